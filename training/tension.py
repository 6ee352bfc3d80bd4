"""Tension's own rosters: its generator's and the bundled ones, often varied as people do."""

from contextlib import suppress
from functools import cache
from typing import Any

from ..rules.errors import InputError
from ..rules.files.library import Library
from ..rules.loading import bundled_encounters, load_encounter
from ..rules.seeds import Chance
from ..rules.tension.abilities import Item, Skill, Spell
from ..rules.tension.characters.heroes import bundled
from ..rules.tension.characters.rosters import (
    KINDS,
    TRAINING_SEEDS,
    generate_encounter,
)
from ..rules.tension.combatant import TensionCombatant
from ..rules.tension.encounter import TensionEncounter

_MIX = ("mirror",) * 10 + ("uneven",) * 5 + ("boss",) * 3 + ("bundled",) * 3
_BORROWED = {"spells": Spell, "skills": Skill, "items": Item}


def training_roster(chance: Chance) -> TensionEncounter:
    kind, number = chance.pick(_MIX), chance.pick(TRAINING_SEEDS)
    encounter = chance.pick(_bundled()) if kind == "bundled" else generate_encounter(number, kind)
    if kind == "bundled" or chance.percent(60):
        with suppress(InputError):  # past a limit, so it stays as it was
            return _roughened(encounter, Chance(f"rough {number}"))
    return encounter


def tuning_roster(seed: int) -> TensionEncounter:
    return generate_encounter(seed, ("mirror", *KINDS)[seed // 4 % 4])


@cache
def _bundled() -> list[TensionEncounter]:
    """The mirror matches are left out, because scores are measured on them."""
    loaded = (load_encounter(name) for name in bundled_encounters() if "mirror" not in name)
    return [one for one in loaded if isinstance(one, TensionEncounter)]


@cache
def _names(shelf: str) -> list[str]:
    return sorted(Library("tension").names(shelf))


def _roughened(encounter: TensionEncounter, chance: Chance) -> TensionEncounter:
    """Authors give less armor, wider gaps in SPD and odder abilities than the generator does."""
    armor, hp = chance.pick((0, 30, 60, 100, 100, 125)), chance.pick((70, 100, 100, 100, 150, 250))
    stream = chance.roll(2**48)
    changes: dict[str, Any] = {}
    for side in ("party", "enemies"):
        own = Chance(stream)  # so that a mirror stays one
        changes[side] = [_varied(one, armor, hp, encounter, own) for one in encounter.side(side)]
    if chance.percent(15):
        changes["ambush"] = chance.pick(("party", "enemies"))
    varied = encounter.changed(**changes)
    if chance.percent(20):
        rule = chance.pick(("inherit_actions", "crit_pierces", "status_needs_damage"))
        flipped = not getattr(varied.house_rules, rule)
        return varied.with_house_rules({rule: flipped})
    return varied


def _varied(
    one: TensionCombatant, armor: int, hp: int, encounter: TensionEncounter, chance: Chance
) -> TensionCombatant:
    speed = max(one.stats.spd * chance.pick((45, 70, 100, 100, 100, 100, 150, 220)) // 100, 1)
    changes: dict[str, Any] = {
        "stats": one.stats.model_copy(update={"spd": speed}),
        "gear": (),
        "armor": one.attribute("armor") * armor // 100,
        "magic_resist": one.attribute("magic_resist") * armor // 100,
        "max_hp": one.full_hp(encounter.house_rules) * hp // 100,
        "hp": None,
    }
    for shelf, kind in _BORROWED.items():
        known, extra = getattr(one, shelf), bundled(kind, chance.pick(_names(shelf)))
        if chance.percent(35) and all(extra.name != ability.name for ability in known):
            changes[shelf] = (*known, extra)
    with suppress(InputError):  # too many abilities
        return one.changed(**changes)
    return one
