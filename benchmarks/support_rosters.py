"""Mirror matches with much armor, in which support and control have time to pay.

They are drawn from the roles and abilities of the six model-written samples in `rosters/`.
"""

from functools import cache
from pathlib import Path
from typing import Any

from foecraft.rules import Encounter, load_encounter
from foecraft.rules.files.document import read_document
from foecraft.rules.seeds import Chance

SAMPLES = Path(__file__).with_name("rosters")
_CASTER = {"mind": (18, 26), "wis": (20, 26)}
_ROLES = {"Warden": {"body": (21, 27)}, "Archer": {"dex": (20, 26)}, "Priest": _CASTER}
_ROLES["Witch"] = _CASTER
_USUAL = dict.fromkeys(("mind", "dex", "wis", "cha"), (10, 16)) | {
    "body": (17, 23),
    "spd": (11, 20),
}


@cache
def _kits() -> dict[str, dict[str, Any]]:
    kits: dict[str, dict[str, Any]] = {role: {} for role in _ROLES}
    for path in sorted(SAMPLES.glob("*.yaml")):
        for member in read_document(path).data["party"]:
            abilities = member.get("skills") or member["spells"]
            kits[member["name"].split()[1]] |= {one["name"]: one for one in abilities}
    return kits


def _member(chance: Chance, number: int) -> dict[str, Any]:
    role = chance.pick(list(_ROLES))
    kit = dict(_kits()[role])
    spark = [kit.pop("Spark") | {"power": chance.between(0, 2)}] if "Spark" in kit else []
    weapon = {
        "name": "Arm",
        "power": 0 if spark else chance.between(1, 4),
        "ranged": role == "Archer",
    }
    return {
        "name": f"{role} {number}",
        "stats": {stat: chance.between(*span) for stat, span in (_USUAL | _ROLES[role]).items()},
        "armor": chance.between(9, 16),
        "magic_resist": chance.between(8, 14),
        "weapon": weapon | {"accuracy": 5 * chance.between(15, 18), "crit": chance.pick([0, 5])},
        "spells" if spark else "skills": spark
        + chance.shuffled(kit.values())[: chance.between(2, 3)],
    }


def support_roster(seed: int) -> Encounter[Any]:
    chance = Chance(seed)
    team = [_member(chance, number + 1) for number in range(chance.between(2, 4))]
    sides = {
        side: [one | {"name": f"{colour} {one['name']}"} for one in team]
        for side, colour in (("party", "Red"), ("enemies", "Blue"))
    }
    return load_encounter({"ruleset": "tension", "name": f"Support {seed}"} | sides)
