"""Tension's body for each function of `rules/interface.py`."""

from .menu import kind_of, refusal
from .outlines import outline, outline_strike, supply
from .preview import plain_strikes, preview, preview_blows, preview_strike, ready_strike
from .quantities import quantity
from .settling import carry_over, change_hp, settle
from .turns import advance, decide

__all__ = [
    "advance",
    "carry_over",
    "change_hp",
    "decide",
    "kind_of",
    "outline",
    "outline_strike",
    "plain_strikes",
    "preview",
    "preview_blows",
    "preview_strike",
    "quantity",
    "ready_strike",
    "refusal",
    "settle",
    "supply",
]
