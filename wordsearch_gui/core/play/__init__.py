"""The rules of playing a puzzle by hand."""
