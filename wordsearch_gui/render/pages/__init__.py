"""Worksheets, keys and books."""
