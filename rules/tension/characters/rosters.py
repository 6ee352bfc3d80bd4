"""Whole encounters made from a seed, for training, probing and benchmarks.

A seed's encounter is the same in every version of Python.
"""

from typing import Any

from ...errors import known_word
from ...files.document import Document
from ...seeds import Chance
from ..combatant import TensionCombatant
from ..encounter import TensionEncounter
from .heroes import generate_character
from .monsters import ELEMENTS, generate_monster

KINDS = ("mirror", "uneven", "boss")
TOP_LEVEL = 20


def generate_encounter(seed: int, kind: str = "mirror") -> TensionEncounter:
    """`mirror` has the same team of 2 to 5 on both sides. In `uneven`, the smaller side has the
    higher level. `boss` is 3 to 5 characters against one strong monster and up to two minions.
    """
    kind = known_word(kind, KINDS, "kind of encounter")
    chance = Chance(f"{kind} {seed}")
    level = chance.between(1, TOP_LEVEL)
    data: dict[str, Any] = {"name": f"{kind.capitalize()} {seed}"}
    if kind == "mirror":
        # The size goes round with the seed, so that any run of seeds has as many of each.
        data["party"] = data["enemies"] = _team(2 + seed % 4, level, 40, chance)
    elif kind == "uneven":
        few = chance.between(1, 4)
        many = few + chance.between(1, 2)
        higher = level + 1 + (level + 6) * (many - few) // (2 * many)
        sides = chance.shuffled([(few, higher), (many, level)])
        data["party"] = _team(*sides[0], 10, chance)
        data["enemies"] = _team(*sides[1], 80, chance)
        data["ambush"] = chance.pick((None, None, None, "party", "enemies"))
    else:
        size, minions = chance.between(3, 5), chance.between(0, 2)
        boss = generate_monster(_seed(chance), level + 3 + level // 4, boss_for=size - minions + 1)
        data["party"] = _team(size, level, 0, chance)
        data["enemies"] = [boss, *_team(minions, max(1, level * 3 // 4), 100, chance)]
    if chance.percent(30):
        data["field"] = _field(level, chance)
    return TensionEncounter.read(Document(data, data["name"]))


def _seed(chance: Chance) -> int:
    return chance.roll(2**48)


def _team(size: int, level: int, monsters: int, chance: Chance) -> list[TensionCombatant]:
    """Within a level of `level`, and about `monsters` percent of them monsters."""
    team = []
    for _ in range(size):
        generate = generate_monster if chance.percent(monsters) else generate_character
        team.append(generate(_seed(chance), max(1, level + chance.between(-1, 1))))
    return team


def _field(level: int, chance: Chance) -> dict[str, Any]:
    bonus = 2 + level // 4
    grade = ("easy", "average", "trained", "challenging")[min(3, level // 5)]
    pit = {
        "name": "Brambles",
        "damage": f"1d6+{level // 2}",
        "escape": {"stat": "spd", "grade": grade},
    }
    shove = {"name": "Shove", "feat": {"stat": "body", "grade": grade}, "hazard": "Brambles"}
    affinity = {"power": bonus, "spd": bonus, "accuracy": 5, "discount": chance.between(0, 1)}
    element = chance.pick(tuple(ELEMENTS.values()))
    return chance.pick(
        (
            {"name": "Wellspring", "element": element, "bonuses": affinity},
            {"name": "Mire", "terrain": [{"spd": -bonus}, {"tag": "heavy", "spd": -bonus}]},
            {"name": "Defile", "narrow": chance.between(1, 2)},
            {"name": "Ruins", "interactions": {"name": "Take cover", "cover": 25, "uses": 3}},
            {"name": "Thicket", "hazards": pit, "interactions": shove},
        )
    )
