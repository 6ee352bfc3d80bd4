"""Posting a fight to a chat channel as it goes."""
