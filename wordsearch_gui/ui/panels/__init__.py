"""The panels beside the grid that work only while they are on show."""
