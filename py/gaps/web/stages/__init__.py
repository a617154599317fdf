"""What borrows the table from the player's game: replays, the review and the lesson."""
