"""Entries in plain words."""

from .entries import describe

__all__ = ["describe"]
