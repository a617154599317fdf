"""An attempt and its clock, dealing, levels, addresses and hints."""
