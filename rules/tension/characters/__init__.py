"""Tension's characters outside a fight."""
