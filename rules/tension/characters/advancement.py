"""New levels, and spending points on stats and proficiencies."""

from collections.abc import Mapping

from ...errors import InputError, known_word
from ...files.names import slug
from ...seeds import Chance
from ..combatant import Stats, TensionCombatant
from ..house import STANDARD, TensionRules
from ..passives import Proficiency
from ..words import STATS


def levels_due(character: TensionCombatant, house: TensionRules = STANDARD) -> int:
    return character.experience // house.level_experience


def level_up(
    character: TensionCombatant, chance: Chance, house: TensionRules = STANDARD
) -> TensionCombatant:
    """Takes every level that its experience pays for. The rest carries over."""
    levels = levels_due(character, house)
    if not levels:
        return character
    gains = {stat: sum(chance.roll(house.level_die) for _ in range(levels)) for stat in STATS}
    return character.changed(
        level=character.level + levels,
        experience=character.experience % house.level_experience,
        points=character.points + levels * house.level_points,
        stats=_raised(character.stats, gains),
    )


def raise_stats(character: TensionCombatant, points: Mapping[str, int]) -> TensionCombatant:
    """Spends points from new levels, one for one."""
    points = {known_word(stat, STATS, "stat"): number for stat, number in points.items()}
    for stat, number in points.items():
        if number < 0:
            raise InputError(f"points cannot be taken back from {stat}")
    if (cost := sum(points.values())) > character.points:
        raise InputError(f"that takes {cost} points, and {character.name} has {character.points}")
    return character.changed(stats=_raised(character.stats, points), points=character.points - cost)


def proficiency_cost(level: int, house: TensionRules = STANDARD) -> int:
    """Points to reach `level` from the one below."""
    return 1 + (level - 1) // house.proficiency_cost_step


def proficiency_points(character: TensionCombatant, house: TensionRules = STANDARD) -> int:
    return character.points + character.skill_experience // house.point_skill_experience


def advance_proficiency(
    character: TensionCombatant, proficiency: Proficiency, house: TensionRules = STANDARD
) -> TensionCombatant:
    """One more level, or the first. Skill experience is spent before points from new levels."""
    held = {slug(known.name): known for known in character.proficiencies}
    known = held.get(slug(proficiency.name))
    if known is None and len(held) >= house.max_proficiencies:
        raise InputError(f"a character has at most {house.max_proficiencies} proficiencies")
    proficiency, level = (known, known.level + 1) if known else (proficiency, 1)
    if proficiency.grants and level > len(proficiency.grants):
        raise InputError(f"{proficiency.name} has no level above {len(proficiency.grants)}")
    cost, points = proficiency_cost(level, house), proficiency_points(character, house)
    if cost > points:
        raise InputError(
            f"level {level} of {proficiency.name} costs {cost}, "
            f"and {character.name} has {points} points"
        )
    earned = min(cost, points - character.points)
    held[slug(proficiency.name)] = proficiency.model_copy(update={"level": level})
    return character.changed(
        proficiencies=tuple(held.values()),
        skill_experience=character.skill_experience - earned * house.point_skill_experience,
        points=character.points - (cost - earned),
    )


def _raised(stats: Stats, gains: Mapping[str, int]) -> dict[str, int]:
    return {stat: value + gains.get(stat, 0) for stat, value in stats}
