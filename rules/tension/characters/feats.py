"""Feats: a stat and a d20 against a grade."""

from fractions import Fraction
from typing import NamedTuple

from ...errors import InputError, known_word
from ..combatant import TensionCombatant
from ..house import STANDARD, TensionRules
from ..words import GRADES, STATS


class FeatResult(NamedTuple):
    total: int
    grades: tuple[str, ...]  # those that it reaches


def feat_score(character: TensionCombatant, stat: str, house: TensionRules = STANDARD) -> int:
    """What the character adds to the die: the stat, and its proficiencies' bonus."""
    value = character.attribute(stat := known_word(stat, STATS, "stat"))
    if stat == "spd" and character.load() > character.capacity(house):
        value //= house.overloaded_divisor
    return value + character.feat_bonus(stat)


def feat_chances(score: int, house: TensionRules = STANDARD) -> dict[str, Fraction]:
    """The exact chance of success at each grade."""
    faces = range(1, house.feat_die + 1)
    return {
        grade: Fraction(sum(score + face >= house.feat_total(grade) for face in faces), len(faces))
        for grade in GRADES
    }


def feat_result(score: int, die: int, house: TensionRules = STANDARD) -> FeatResult:
    if not 1 <= die <= house.feat_die:
        raise InputError(f"{die} cannot be rolled on a d{house.feat_die}")
    total = score + die
    return FeatResult(total, tuple(g for g in GRADES if total >= house.feat_total(g)))
