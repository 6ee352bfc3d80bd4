"""Writes a checked Tension encounter into the tables that the engine reads."""
