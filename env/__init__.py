"""Encounters as Gymnasium and PettingZoo environments."""

from .aec import EncounterAECEnv
from .single import EncounterEnv
from .spaces import Layout
from .vector import EncounterVectorEnv

__all__ = ["EncounterAECEnv", "EncounterEnv", "EncounterVectorEnv", "Layout"]
