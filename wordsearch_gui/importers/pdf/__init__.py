"""PDF files. Their scanned pages go to `pictures`."""
