"""Saved games: what they hold, and how they are stored."""
