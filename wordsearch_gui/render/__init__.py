"""Draws puzzles, for the window and for pages. Nothing here uses QtWidgets."""
