"""Encounters between their files and set-up."""
