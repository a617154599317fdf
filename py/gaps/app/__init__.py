"""The game in progress and the player's data, with no browser in sight."""
