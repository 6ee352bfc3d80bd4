"""Tension's combat, compiled."""
