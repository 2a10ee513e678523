"""Ink, geometry and the models."""
