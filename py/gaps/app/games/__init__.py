"""An attempt and its clock, dealing, levels and addresses."""
