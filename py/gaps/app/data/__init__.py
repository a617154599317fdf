"""Players, export and import, and other tabs."""
