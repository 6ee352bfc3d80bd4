"""Tension's rosters without home-made mechanics."""

from ..rules.tension.characters.rosters import KINDS, generate_encounter
from ..rules.tension.encounter import TensionEncounter


def plain_roster(seed: int) -> TensionEncounter:
    return generate_encounter(seed, ("mirror", *KINDS)[seed // 4 % 4])
