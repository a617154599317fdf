"""Help during play: hints, the guided puzzles, and the warning that a move loses."""
