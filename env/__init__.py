"""Encounters as Gymnasium and PettingZoo environments."""

from .aec import EncounterAECEnv
from .layout import Layout
from .model_player import from_model
from .single import EncounterEnv
from .vector import EncounterVectorEnv

__all__ = ["EncounterAECEnv", "EncounterEnv", "EncounterVectorEnv", "Layout", "from_model"]
