"""Word files, with native equations, tables and styles."""
