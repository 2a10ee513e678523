"""What a page holds, said once for the painter, Word and HTML to lay out. No Qt."""
