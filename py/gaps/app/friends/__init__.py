"""Sharing, challenges and standings."""
