"""The page. It reports input to the table, and draws the view that comes back."""
