"""Making puzzles in the window."""
