"""The ways to cut lines into entries."""
