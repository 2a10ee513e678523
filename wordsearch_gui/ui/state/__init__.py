"""What is open and what is shown of it. Widgets observe this, never each other."""
