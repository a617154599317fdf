"""Boards as people write them down. Nothing that is stored goes through it."""
