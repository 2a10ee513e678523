"""The pages of one file, read as a book."""
