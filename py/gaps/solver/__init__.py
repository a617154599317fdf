"""The search: a board and a budget in, a line and a verdict out."""
