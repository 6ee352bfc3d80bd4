"""Encounters and entries as plain data, whose parts can be found, swapped and rescaled by name."""
