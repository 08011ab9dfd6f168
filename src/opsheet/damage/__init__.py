"""Find broken rendering in pages, and repair it from evidence."""
