"""The rules. No I/O, clock or global randomness."""
