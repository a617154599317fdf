"""Hints, chains, Review and the simulated players. It returns facts, not sentences."""
