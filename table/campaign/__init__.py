"""The campaign: its files, set-up, and what happens between fights."""
