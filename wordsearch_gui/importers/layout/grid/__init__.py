"""Where the grids in a text lie."""
