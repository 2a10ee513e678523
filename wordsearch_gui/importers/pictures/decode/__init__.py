"""A picture file's bytes as pixels."""
