"""Which text on a page belongs to which grid. No pixels."""
