"""The manual, read inside the app."""
