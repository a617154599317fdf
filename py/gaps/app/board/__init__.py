"""The hand on the board: selection, marks, the preview, and what is spoken."""
