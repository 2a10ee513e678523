"""One picture: its grids and their lists, read together."""
