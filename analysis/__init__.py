"""Many fights, and what they show."""

from .intervals import Estimate
from .simulation import Simulation, simulate, vary

__all__ = ["Estimate", "Simulation", "simulate", "vary"]
