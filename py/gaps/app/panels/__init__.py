"""What each dialog holds, as facts."""
