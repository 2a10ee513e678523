"""Loading, saving, watching and recovering."""
