"""Position files and the bundled library."""
