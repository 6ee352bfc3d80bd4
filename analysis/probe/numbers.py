"""The numbers in an encounter that a designer could change, and the encounter with one changed."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

from ...rules.encounter import Combatant, Encounter, Side
from ...rules.files.model import Model
from ...rules.psy.encounter import Power, PsyCombatant
from ...rules.tension.abilities import Ability, Gear
from ...rules.tension.combatant import TensionCombatant
from ...rules.tension.traits import Passive
from ...rules.tension.words import STATS

Change = Callable[[Any], Any]
"""From a part of an encounter to what replaces it, or to None to look inside it."""

HOUSE = "house_rules"
_MOST_RUNGS = 64
_PERCENTAGES = ("accuracy", "crit", "revives", "cover", "tension_crit")


class Number(NamedTuple):
    owner: str
    key: str
    old: int | None
    rungs: Sequence[int]
    """The values to try, each further from the old one."""
    holder: type[Model] = Model
    side: Side | None = None
    """With none, it changes for all who have it."""

    def size(self, new: int) -> float:
        """Of the change, as a share of the larger value."""
        if self.old is None:
            return 1.0
        return abs(new - self.old) / max(abs(new), abs(self.old))

    def set_to(self, encounter: Encounter[Any], new: int) -> Encounter[Any]:
        """The result is not checked."""
        if self.owner == HOUSE and self.holder is Model:
            return _with_value(encounter, [HOUSE, self.key], new)

        def change(part: Any) -> Any:
            if not (isinstance(part, self.holder) and getattr(part, "name", "") == self.owner):
                return None
            return _with_value(part, self.key.split("."), new)

        return rewritten(encounter, change, self.side)


def rewritten(encounter: Encounter[Any], change: Change, side: Side | None) -> Encounter[Any]:
    if side is None:
        return _walk(encounter, change)
    return encounter.model_copy(update={side: _walk(encounter.side(side), change)})


def _walk(part: Any, change: Change) -> Any:
    if isinstance(part, tuple):
        return tuple(_walk(one, change) for one in part)
    if not isinstance(part, Model):
        return part
    if (new := change(part)) is not None:
        return new
    inner = {key: _walk(one, change) for key, one in part if one and isinstance(one, Model | tuple)}
    return part.model_copy(update=inner)


def _with_value(part: Any, path: Sequence[str], new: int) -> Any:
    """A namesake that lacks the number stays as it is."""
    if not path:
        return new
    if isinstance(part, tuple):
        at = int(path[0])
        return tuple(
            _with_value(one, path[1:], new) if n == at else one for n, one in enumerate(part)
        )
    inner = getattr(part, path[0])
    if inner is None and path[1:]:
        return part
    return part.model_copy(update={path[0]: _with_value(inner, path[1:], new)})


def ladder(key: str, old: int, end: int) -> list[int]:
    """From next to `old` up or down to `end`, in no more steps than a search needs."""
    step = 5 if key.split(".")[-1] in _PERCENTAGES else 1
    values = range(old, end + (1 if end > old else -1), step if end > old else -step)[1:]
    return sorted({*values[:: len(values) // _MOST_RUNGS + 1], *values[-1:]}, reverse=end < old)


def _numbers(part: Any, ends: dict[str, int], side: Side | None = None) -> Iterator[Number]:
    holder = Ability if issubclass(type(part), Ability) else type(part)
    for key, end in ends.items():
        old: Any = part
        for step in key.split("."):
            old = old[int(step)] if step.isdigit() else getattr(old, step)
        if old is not None and (rungs := ladder(key, old, end)):
            yield Number(part.name, key, old, rungs, holder, side)


def house_numbers(encounter: Encounter[Any], ends: dict[str, int]) -> Iterator[Number]:
    for key, end in ends.items():
        old = getattr(encounter.house_rules, key, None)
        if old is not None and (rungs := ladder(key, old, end)):
            yield Number(HOUSE, key, old, rungs)


def weakening(ability: Ability | Power) -> Iterator[Number]:
    if isinstance(ability, Power):
        yield from _numbers(ability, {"level": 1})
        return
    ends = {key: min(getattr(ability, key) or 0, 0) for key in ("power", "heals")}
    if ability.harms or ability.aim in ("foe", "foes"):
        ends |= {"accuracy": min(ability.accuracy, 5), "crit": 0}
    ends |= {"drains": 1, "restores": 1, "revives": 5, "uses": min(ability.uses or 0, 1)}
    ends |= {f"inflicts.{at}.turns": 1 for at in range(len(ability.inflicts))}
    if ability.modifies:
        given = ability.modifies.given()
        ends |= {f"modifies.{key}": 0 for key in given} | {"modifies.turns": 1}
    if ability.noun in ("spell", "skill"):
        ends["cost"] = ability.cost + 10
    yield from _numbers(ability, ends)
    if ability.uses is None and ability.noun != "weapon":
        yield Number(ability.name, "uses", None, (10, 7, 5, 4, 3, 2, 1), Ability)
    if ability.summons:
        yield from weakening_body(ability.summons, None)


def strengthening(ability: Ability | Power) -> Iterator[Number]:
    if isinstance(ability, Power):
        yield from _numbers(ability, {"level": 5})
        return
    ends = {key: (getattr(ability, key) or 0) + _MOST_RUNGS - 1 for key in ("power", "heals")}
    if ability.harms:
        ends |= {"accuracy": max(ability.accuracy, 100), "crit": max(ability.crit, 50)}
    yield from _numbers(ability, ends | {"cost": 0})


def weakening_body(
    combatant: Combatant, side: Side | None, keys: Collection[str] | None = None
) -> Iterator[Number]:
    """Its own numbers, and those of its gear and passives. `keys` keeps only some."""
    found: list[Number] = []
    if isinstance(combatant, PsyCombatant):
        found += _numbers(combatant, {"physical": 1, "mental": 1, "count": 1}, side)
    elif isinstance(combatant, TensionCombatant):
        ends = {f"stats.{stat}": min(getattr(combatant.stats, stat), 1) for stat in STATS[:5]}
        ends |= {"armor": 0, "magic_resist": 0, "max_hp": 1, "count": 1, "cover": 0}
        found += _numbers(combatant, ends, side)
        for part in (*combatant.gear, *combatant.passives):
            found += _numbers(part, dict.fromkeys(_gifts(part), 0), side)
    return (one for one in found if keys is None or one.key.split(".")[-1] in keys)


def _gifts(part: Gear | Passive) -> list[str]:
    if isinstance(part, Gear):
        return [key for key in ("armor", "magic_resist") if getattr(part, key) > 0]
    return [f"bonuses.{key}" for key, amount in part.bonuses.given().items() if amount > 0]


def weakening_action(encounter: Any, kind: str, name: str) -> Iterator[Number]:
    """For an action that everyone has."""
    house = encounter.house_rules
    if kind == "tension":
        keys = ("tension_armor", "tension_magic_resist", "tension_crit", "max_tension")
        yield from house_numbers(encounter, dict.fromkeys(keys, 0))
    elif kind == "block":
        yield from house_numbers(encounter, {"block_divisor": 1})
    elif kind == "evade":
        yield from house_numbers(encounter, {"evade_on": max(house.evade_die, house.evade_on)})
    elif kind == "interact":
        for one in encounter.field.interactions:
            if one.name == name:
                yield from _numbers(one, {"cover": min(one.cover, 5), "uses": 1})
                if one.uses is None:
                    yield Number(name, "uses", None, (3, 2, 1), type(one))
