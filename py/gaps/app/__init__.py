"""The table, with no browser: actions in, a view out."""
