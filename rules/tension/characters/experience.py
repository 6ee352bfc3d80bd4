"""Threat ranks, and what a fight earns."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ...errors import InputError
from ..combatant import TensionCombatant
from ..house import STANDARD, TensionRules

RANKS = "FEDCBAS"


class Award(NamedTuple):
    """What each member of the party gets."""

    experience: int
    skill_experience: int
    ranks: tuple[str, ...] = ()  # one for each defeated enemy


def threat_rank(level: int, party_levels: Sequence[int], house: TensionRules = STANDARD) -> str:
    if not party_levels:
        raise InputError("a threat rank needs a party")
    above = int(level - Fraction(sum(party_levels), len(party_levels)))  # rounds toward zero
    reached = [rank for rank in RANKS[1:] if above >= getattr(house, f"rank_{rank.lower()}_from")]
    return reached[-1] if reached else RANKS[0]


def award_for(
    party: Sequence[TensionCombatant],
    defeated: Sequence[TensionCombatant],
    house: TensionRules = STANDARD,
) -> Award:
    """Leave summons out of both lists: they earn nothing and give nothing."""
    levels = [member.level for member in party for _ in range(member.count)]
    ranks = [threat_rank(foe.level, levels, house) for foe in defeated for _ in range(foe.count)]
    return award_of(ranks, house)


def award_of(ranks: Sequence[str], house: TensionRules = STANDARD) -> Award:
    """For defeating one enemy of each of these threat ranks."""
    if unknown := set(ranks) - set(RANKS):
        raise InputError(f"unknown threat rank '{min(unknown)}'. Choose from: {', '.join(RANKS)}.")
    return Award(
        sum(getattr(house, f"experience_{rank.lower()}") for rank in ranks),
        sum(getattr(house, f"skill_experience_{rank.lower()}") for rank in ranks),
        tuple(ranks),
    )


def receive(character: TensionCombatant, award: Award) -> TensionCombatant:
    """Adds the experience. Levels are taken with `level_up`, since they need dice."""
    return character.changed(
        experience=character.experience + award.experience,
        skill_experience=character.skill_experience + award.skill_experience,
    )
