"""How hard a fight is, and the smallest change that makes it as hard as the GM wants."""

from .measuring import balance
from .report import write_balance_report
from .results import Balance, Play
from .tuning import Tuning, tune

__all__ = ["Balance", "Play", "Tuning", "balance", "tune", "write_balance_report"]
