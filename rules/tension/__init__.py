"""The Tension ruleset."""
