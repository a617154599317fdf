"""The table’s ports, as the browser provides them."""
