"""Pointer, keys and controls, turned into actions."""
