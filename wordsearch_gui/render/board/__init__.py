"""The grid and its capsules, for the screen and for paper."""
