"""How hard a fight is, and the smallest change that makes it as hard as the GM wants."""

from .measuring import PLAYS, balance, difficulty
from .report import write_balance_report
from .results import Balance, Fate, Play, Threat
from .tuning import Tuning, tune

__all__ = [
    "PLAYS",
    "Balance",
    "Fate",
    "Play",
    "Threat",
    "Tuning",
    "balance",
    "difficulty",
    "tune",
    "write_balance_report",
]
