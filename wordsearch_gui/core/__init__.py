"""Values and rules. No Qt, and no files."""
