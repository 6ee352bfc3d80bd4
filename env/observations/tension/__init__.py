"""Tension's part of the observations."""

from .v0 import V0_ROWS, fill_v0

__all__ = ["V0_ROWS", "fill_v0"]
