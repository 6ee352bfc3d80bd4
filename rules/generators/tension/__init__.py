"""Tension's generated encounters."""

from .scenes import encounter

__all__ = ["encounter"]
