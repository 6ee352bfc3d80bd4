"""Encounters as Gymnasium and PettingZoo environments."""
