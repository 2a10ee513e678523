"""The grid, the picture, and what keys and the mouse do to them."""
