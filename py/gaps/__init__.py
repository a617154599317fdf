"""Addiction Solitaire and its relatives."""
