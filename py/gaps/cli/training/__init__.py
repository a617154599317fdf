"""Makes the deals and fits the computer player’s tables."""
