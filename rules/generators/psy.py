"""Psy's generated encounters. Of many enemy teams, the one nearest an even fight is kept."""

from collections.abc import Callable, Sequence
from math import log
from typing import Any

from ..psy.encounter import PsyRules
from ..seeds import Chance

Data = dict[str, Any]
Team = Sequence[Data]

RULES = PsyRules()
TRIES = 24
HOLD_OUT, RACE = 1.45, 1.2
"""How many times as long a side lasts as estimated, fitted to fights on training seeds."""
HEROES = ("Ash", "Bryn", "Cole", "Dara", "Eli")
FOES = ("Vex", "Wren", "Xan", "Yara", "Zed")
POWERS: dict[str, Data] = {
    "Flame": {},
    "Hurl": {"mental": True},
    "Dread": {"mental": True, "targets": "mind"},
    "Whisper": {"targets": "mind"},
    "Bind": {"pins": True},
    "Daze": {"pins": True, "targets": "mind"},
    "Burst": {"level": 5, "uses": 2},
    "Mend": {"heals": 3, "uses": 2},
    "Ward": {"wards": 3, "uses": 2},
}


def encounter(seed: int, kind: str, chance: Chance, whole_language: bool) -> Data:
    """Psy has no keys beyond these, so `whole_language` changes nothing."""
    if kind == "mirror":
        both = _team(HEROES[: 1 + seed % 4], chance)
        scene = {"party": both, "enemies": both}
    elif kind == "uneven":
        few = chance.between(1, 3)
        sizes = chance.shuffled([(few, 3, 4), (few + 1, 1, 3)])
        party = _team(HEROES[: sizes[0][0]], chance, *sizes[0][1:])
        scene = _matched(party, lambda: _team(FOES[: sizes[1][0]], chance, *sizes[1][1:]))
    elif kind == "boss":
        party = _team(HEROES[: chance.between(2, 3)], chance, 1, 3)
        scene = _matched(party, lambda: _boss_and_helper(chance))
    else:
        scene = _with_goal(seed % 4, chance)
    rules = {"natural_injury": chance.percent(30), "pins": chance.percent(30)}
    return scene | {"house_rules": rules}


def _team(names: Sequence[str], chance: Chance, low: int = 2, high: int = 4) -> list[Data]:
    """Their difficulties run from `low` to `high`."""

    def character(name: str) -> Data:
        known = chance.shuffled(POWERS)[: chance.between(1, 3)]
        levels = [{"name": power, "level": chance.between(low, high + 1)} for power in known]
        physical, mental = chance.between(low, high), chance.between(low, high)
        powers = [power | POWERS[power["name"]] for power in levels]
        return {"name": name, "physical": physical, "mental": mental, "powers": powers}

    return [character(name) for name in names]


def _boss_and_helper(chance: Chance) -> list[Data]:
    (boss,) = _team(["Horror"], chance, 3, 4)
    boss[chance.pick(("physical", "mental"))] = chance.between(4, 5)
    helpers = _team(FOES[: chance.between(0, 1)], chance, 1, 2)
    return [boss, *(one | {"arrives": "Horror.hp < 50%"} for one in helpers)]


def _with_goal(which: int, chance: Chance) -> Data:
    party = _team(HEROES[: chance.between(2, 3)], chance)

    def enemies() -> list[Data]:
        *first, last = _team(FOES[: chance.between(2, 4)], chance)
        return [*first, last | {"arrives": "enemies < 2"}] if len(first) > 1 else [*first, last]

    scene = _matched(party, enemies, (2.2, 0.6, 0.5, 2.0)[which])
    last = round(HOLD_OUT * _rounds_to_fall(party, scene["enemies"]))
    limit = round(RACE * _rounds_to_fall(scene["enemies"], party))
    goals = (
        {"if": f"round > {last}", "wins": "party"},
        {"if": f"round > {limit}", "wins": "enemies"},
        {"if": f"{HEROES[0]}.down", "wins": "enemies"},
        {"if": f"{FOES[0]}.down", "wins": "party"},
    )
    return scene | {"goals": [goals[which]]}


def _matched(party: Team, draw: Callable[[], Team], share: float = 1.0) -> Data:
    """With enemies who have about this share of the party's strength."""

    def error(enemies: Team) -> float:
        return abs(log(_strength(enemies, party) / _strength(party, enemies) / share))

    return {"party": party, "enemies": min((draw() for _ in range(TRIES)), key=error)}


def _strength(side: Team, foes: Team) -> float:
    """By Lanchester's square law, which holds for those who are there from the start."""
    late = sum("arrives" in one for one in side)
    return (len(side) + 1 - 0.6 * late) / _rounds_to_fall(foes, side)


def _rounds_to_fall(side: Team, foes: Team) -> float:
    help_ = sum(4 for one in side for power in one["powers"] if _helps(power)) / len(side)
    return sum((RULES.out_at + help_ / 2) / sum(_harm(foe, one) for foe in foes) for one in side)


def _helps(power: Data) -> bool:
    return "heals" in power or "wards" in power


def _harm(attacker: Data, target: Data) -> float:
    """What the best of its unlimited attacks is expected to do."""

    def harm(power: Data) -> float:
        force = RULES.force(attacker["mental"]) if power.get("mental") else 0
        hit = (21 - RULES.hit_on + RULES.modifier(power["level"]) + force) / 20
        dodge = RULES.modifier(target["mental" if power.get("targets") else "physical"])
        injury = (RULES.scratch_on - 1 - dodge) / 20
        scratch = (RULES.dodge_on - RULES.scratch_on) / 20
        return hit * (injury * RULES.injury_harm + scratch * RULES.scratch_harm)

    powers = [power for power in attacker["powers"] if "uses" not in power]
    return max(map(harm, [{"level": attacker["physical"]}, *powers]))
