"""The computer player, and the hints and reviews built on it."""
