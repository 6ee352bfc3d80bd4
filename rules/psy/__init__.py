"""Psy's ruleset."""
