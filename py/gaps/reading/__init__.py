"""Boards and deals' names as people write them. Nothing that is stored goes through it."""
