"""Reports, exports and prints."""
