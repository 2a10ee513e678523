"""Lines, their looks and their wording."""
