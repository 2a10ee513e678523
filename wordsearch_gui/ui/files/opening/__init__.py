"""Opening, pasting and dropping."""
