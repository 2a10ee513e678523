"""Answers on the user's own picture."""
