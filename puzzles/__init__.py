"""Reading and writing position files, and the bundled library."""
