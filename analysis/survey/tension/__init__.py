"""How a survey measures Tension."""

from .drafter import TensionDrafter

DRAFTER = TensionDrafter
