"""Which entries are ordinary for a combatant of Tension: the bundled ones that it could have."""

from collections import defaultdict
from functools import cache
from math import ceil
from typing import Any

from ...rules.files.library import Library
from ...rules.tension.abilities import HOSTILE, Item
from ...rules.tension.combatant import TensionCombatant
from ...rules.tension.encounter import TensionEncounter
from ...rules.tension.house import STANDARD
from ..editing.tree import Data, entries_in
from .purposes import purpose

SPENT_ON_ONE = 0.7
"""The share of its funds that a character spends on one thing, at most."""
_BEST_STAT, _GAINED = 17, 3  # of a bundled character at level 1, and at each further level
_FEW_ITEMS = 3
_MOST = 6


@cache
def bundled(shelf: str) -> tuple[Any, ...]:
    kind = TensionEncounter.kinds[shelf]
    return tuple(kind.named(name) for name in Library("tension").names(shelf))


def level_to_buy(price: int) -> int:
    return max(ceil(price / (SPENT_ON_ONE * STANDARD.funds_per_level)), 1)


def level_of(holder: TensionCombatant) -> int:
    """Its level, or the one that its stats imply, since a file need not give any."""
    return max(holder.level, 1 + (max(dict(holder.stats).values()) - _BEST_STAT) // _GAINED)


def is_ordinary(entry: Any, holder: TensionCombatant | None) -> bool:
    data = entry.as_data()
    if isinstance(entry, Item) and entry.uses is not None and entry.uses <= _FEW_ITEMS:
        data.pop("uses", None)
    least = [level for known, level in _least_levels()[entry.name] if known == data]
    return bool(least) and (holder is None or min(least) <= level_of(holder) + 1)


@cache
def _least_levels() -> defaultdict[str, list[tuple[Data, int]]]:
    """By name, every bundled entry with the level of its owner, or the one that can pay for it."""
    found: defaultdict[str, list[tuple[Data, int]]] = defaultdict(list)
    for shelf in TensionEncounter.kinds:
        for owner in bundled(shelf):
            is_combatant = isinstance(owner, TensionCombatant)
            level = owner.level if is_combatant else level_to_buy(getattr(owner, "price", 0))
            for _, entry in entries_in([owner.as_data()]):
                found[entry["name"]].append((entry, level))
    return found


def stand_ins(shelf: str, entry: Any, holder: TensionCombatant) -> list[Data]:
    level = level_of(holder)
    within_reach = [
        one for one in bundled(shelf) if level_to_buy(getattr(one, "price", 0)) <= level
    ]
    if shelf == "passives":
        plain = [one for one in within_reach if one.is_constant and one.has_only_bonuses]
        return [one.as_data() for one in plain if one.bonuses.given()][:_MOST]
    if shelf == "gear":
        taken = {piece.slot for piece in holder.gear if piece.name != entry.name}
        fits = [one for one in within_reach if one.slot not in taken and not one.ability]
        fits = [one for one in fits if one.armor <= max(entry.armor, 3) and one.has_only_bonuses]
        return [one.as_data() for one in sorted(fits, key=lambda one: -one.price)[: _MOST // 2]]
    if shelf == "weapons":
        fits = [one for one in within_reach if one.ranged == entry.ranged]
        fits = [one for one in fits if one.damage in ("physical", entry.damage)]
        dearest = sorted(fits, key=lambda one: -one.price)[: _MOST // 2]
        return [_plain_attack(entry, level), *(one.as_data() for one in dearest)]
    summons = "summon" in entry.basics
    alike = [one for one in within_reach if purpose(one) == purpose(entry)]
    alike = [one for one in alike if ("summon" in one.basics) == summons] or alike
    alike.sort(key=lambda one: (one.aim != entry.aim, abs(one.cost - entry.cost)))
    if shelf == "items":
        return [one.as_data() | {"uses": _affordable(one, entry, level)} for one in alike[:_MOST]]
    attacks = [_plain_attack(entry, level)] if entry.aim in HOSTILE else []
    return [*attacks, *(one.as_data() for one in alike[:_MOST])]


def _plain_attack(entry: Any, level: int) -> Data:
    """As good as the bundled swords of that level. It meets the defence that the entry meets."""
    attack = {"name": "a plain attack", "power": 5 + 3 * level // 4, "accuracy": 85, "crit": 10}
    if entry.power is not None and entry.damage != "pure":
        attack |= {"damage": entry.damage, "ranged": entry.ranged}
    return attack


def _affordable(item: Item, like: Item, level: int) -> int:
    counts = range(1, min(like.uses or _FEW_ITEMS, _FEW_ITEMS) + 1)
    return max(count for count in counts if level_to_buy(count * item.price) <= level)
