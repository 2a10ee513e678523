"""The workspace in which puzzles are made from a list."""
