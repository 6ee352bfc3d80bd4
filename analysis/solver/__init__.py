"""Finds strong play for both sides of an encounter, as rules in the tactics language."""
