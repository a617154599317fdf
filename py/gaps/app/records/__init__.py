"""What results add up to: statistics, stars, skill, the level and the daily deals."""
