"""What results add up to: statistics, stars, standings and the daily deals."""
