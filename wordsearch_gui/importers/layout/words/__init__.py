"""Weighs the readings of a list."""
