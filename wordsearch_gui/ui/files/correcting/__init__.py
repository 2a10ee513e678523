"""Dialogs that put a misreading right."""
