"""Tension in a campaign."""

from .part import TensionPart

PART = TensionPart()
