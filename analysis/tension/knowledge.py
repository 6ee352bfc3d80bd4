"""Tension's answers to what the analyses ask."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import Any

from ...rules.encounter import Encounter
from ...rules.engine.records import Array
from ...rules.engine.words import FIRST_ABILITY
from ...rules.limits import MAX_NUMBER
from ...rules.setup import Setup
from ...rules.tension.combatant import TensionCombatant
from ...rules.tension.engine.state import SPD
from ...rules.tension.words import DEGREES, STATS
from ..editing.tree import Data, Path
from ..knowledge import Knowledge, StatStep, WhenToUse
from . import purposes, stand_ins

_POINTS = 5  # that a character has to spend at a new level
_SHELVES = {"attack": "weapons", "cast": "spells", "equipment": "spells"}
_SHELVES |= {"skill": "skills", "item": "items"}
_ONLY_OUTSIDE_A_FIGHT = {"name", "description", "aliases", "feats", "tags", "price", "ability"}
_TENSION = ("tension_armor", "tension_magic_resist", "tension_crit", "max_tension")


class TensionKnowledge(Knowledge):
    keys = MappingProxyType(
        {
            "weapons": ("weapon", "spare_weapons"),
            "spells": ("spells", "ability"),
            "skills": ("skills", "skill", "grants"),
            "items": ("items",),
            "passives": ("passives", "passive"),
            "gear": ("gear", "spare_gear"),
        }
    )
    left_behind = MappingProxyType({"cover": 0, "hazard": None, "arrives": None})
    rules_behind = MappingProxyType(
        {
            "tension": dict.fromkeys(_TENSION, 0),
            "block": {"block_divisor": 1},
            "evade": {"evade_on": 6},
            "first_mover": {"hp_per_body": 12},
            "cliff": {"extra_action_ratio": 10, "max_actions": 1},
        }
    )
    stat_unit = f"each point, when a level's {_POINTS} points all go to that stat"

    def ability_of(self, setup: Setup, who: int, move: int) -> Any:
        slots = setup.members[who].combatant.slots(setup.encounter.house_rules)
        unarmed = move == FIRST_ABILITY and setup.members[who].combatant.weapon is None
        is_ability = FIRST_ABILITY <= move < FIRST_ABILITY + len(slots) and not unarmed
        return slots[move - FIRST_ABILITY].ability if is_ability else None

    def entries(self, combatant: TensionCombatant) -> Iterator[tuple[str, Any]]:
        for slot in combatant.slots()[combatant.weapon is None :]:
            if slot.kind in _SHELVES:
                yield _SHELVES[slot.kind], slot.ability
        for shelf, parts in (("passives", combatant.all_passives()), ("gear", combatant.gear)):
            for part in parts:
                if part.as_data().keys() - _ONLY_OUTSIDE_A_FIGHT - {"weight"}:
                    yield shelf, part

    def purpose(self, entry: Any) -> str:
        return purposes.purpose(entry)

    def occasions(self, entry: Any, aimed: bool, picks: Sequence[str]) -> Iterator[WhenToUse]:
        return purposes.occasions(entry, aimed, picks)

    def plain_damage(self, entry: Any) -> str | None:
        return "foe" if entry is None else purposes.plain_damage(entry)

    def stand_ins(self, shelf: str, entry: Any, holder: Any) -> list[Data]:
        return stand_ins.stand_ins(shelf, entry, holder)

    def is_ordinary(self, entry: Any, holder: Any) -> bool:
        return stand_ins.is_ordinary(entry, holder)

    def stats(self, combatant: TensionCombatant, encounter: Any) -> dict[Path, int]:
        found: dict[Path, int] = {("stats", stat): value for stat, value in combatant.stats}
        found |= {(key,): getattr(combatant, key) for key in ("armor", "magic_resist", "cover")}
        return found | {("max_hp",): combatant.full_hp(encounter.house_rules)}

    def stat_name(self, path: Path) -> str:
        stat = super().stat_name(path).replace("hp", "HP")
        return stat.capitalize() if stat in STATS[:2] else stat.upper() if stat in STATS else stat

    def spending(self, combatant: TensionCombatant) -> Iterator[StatStep]:
        for stat, value in combatant.stats:
            yield StatStep(self.stat_name((stat,)), ("stats", stat), value, value + _POINTS)

    def cliffs(self, setup: Setup, who: int) -> Iterator[StatStep]:
        members, ratio = setup.members, setup.encounter.house_rules.extra_action_ratio  # pyright: ignore[reportAttributeAccessIssue]
        speeds = setup.table_array["opening"]["units"]["stats"][0, :, SPD].tolist()
        rest = {speeds[at]: one for at, one in enumerate(members) if at != who and not one.summoner}
        foes = [speed for speed, one in rest.items() if one.side != members[who].side]
        spans = {}
        if ahead := [speed for speed in foes if speed >= speeds[who]]:
            spans[max(min(ahead) - 1, 0), min(ahead) + 1] = f"goes before {rest[min(ahead)].name}"
        for speed, other in rest.items():
            if speed and not any(speed < one < ratio * speed for one in rest):
                spans[ratio * speed - 1, ratio * speed] = f"doubles {other.name}: an extra action"
            if speed and not any(speed // ratio < one < speed for one in rest):
                spans[speed // ratio, speed // ratio + 1] = f"costs {other.name} an extra action"
        # Gear and terrain lie between the SPD that is written and the one that it fights with.
        written = members[who].combatant.stats.spd - speeds[who]
        for (low, high), reason in spans.items():
            if low + written >= 0:
                yield StatStep("SPD", ("stats", "spd"), low + written, high + written, reason)

    def harmless_fight(self, party: Encounter[Any]) -> Data:
        """Burn and Poison wait between fights without hurting."""
        dormant = {f"{status}_{one}": "0" for status in ("burn", "poison") for one in DEGREES[1:]}
        idler = {"name": "Nobody", "stats": dict.fromkeys(STATS, 0), "max_hp": MAX_NUMBER}
        return {"enemies": [idler], "house_rules": party.house_rules.as_data() | dormant}

    def remedy(self, entry: Any) -> str | None:
        return purposes.remedy(entry)

    def rest(self, ends: Array, setup: Setup) -> None:
        """As `characters.rest`: items that were used stay gone, and so may Burn and Poison."""
        house: Any = setup.encounter.house_rules
        for who in setup.places("party"):
            combatant, units = setup.members[who].combatant, ends["units"][:, who]
            units["hp"] = units["max_hp"].clip(min=combatant.full_hp(house))  # it may be rolled
            units["charges"] = combatant.full_charges(house)
            ends["extras"]["own_charges"][:, who] = 0
            for move, slot in enumerate(combatant.slots(house), FIRST_ABILITY):
                if slot.kind != "item":
                    units["spent"][:, move] = ends["extras"]["own_spent"][:, who, move] = 0
            if house.rest_cures:
                units["statuses"]["degree"] = 0
