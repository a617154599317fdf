"""What the table says unasked: at a start, during a game, and at its end."""
