"""What we write and read back, exactly and with no guess at a layout."""
