"""Where the grids in a picture lie."""
