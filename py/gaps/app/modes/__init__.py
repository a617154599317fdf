"""What has the table: the player’s game, a replay, Review or the lesson."""
