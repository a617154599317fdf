"""The board, the bars and the messages, drawn from the view."""
