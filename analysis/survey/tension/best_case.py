"""Fights that give an entry of Tension every chance to matter.

One use of an ability is too little to measure, and is seldom better than an attack. So its holders
get a spare action each turn, in which they use it for free or else do nothing. Passives, boosts and
statuses count several times over. The foes are those that the entry is for.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ....rules.errors import InputError
from ....rules.tension.combatant import TensionCombatant
from ....rules.tension.passives import Passive
from ...editing.tree import Data
from ...solver.strategies import ScriptRule
from ...tension.purposes import plain_damage, verbs
from ...thresholds import LEAST_ATTACK, LEAST_HELP, LEAST_INDIRECT, LEAST_STATUS
from ..drafting import BestCase, DraftedFight, Drafter, ShelfEntry
from .situations import Situation

_COPIES, _TIMES = 5, 3  # of a passive, and of a boost or a status
_LEAST: dict[str, float] = dict.fromkeys(("status", "modify", "free"), LEAST_STATUS)
_LEAST |= dict.fromkeys(("windup", "cure", "makes_strike", "must_target"), LEAST_INDIRECT)
_LEAST |= dict.fromkeys(("save", "deals"), LEAST_HELP)  # such an attack suits some foes only
_MANY_CHARGES = 4  # charges, above which an ability has to do more
_SPARE_ACTION = Passive.model_validate({"name": "Spare action", "bonuses": {"actions": 1}})
_LAST = "self.spare and self.actions == 1"  # a summon has no spare action
_UNLIMITED = {"uses": None, "cooldown": 0, "recharge": None}


def best_case(drafter: Drafter, candidate: ShelfEntry, drafts: Sequence[DraftedFight]) -> BestCase:
    drafts = list(map(Situation(candidate.entry, drafter.library).staged, drafts))
    if (ability := candidate.ability) is None:
        bare = [one.with_each(_emptied, candidate) for one in drafts]
        given = [one.with_each(_with_copies, candidate) for one in bare]
        return BestCase(given, bare, ((), ()), 1 + LEAST_INDIRECT)
    pays = drafter.affords(candidate, max(one.party[0].level for one in drafts))
    with suppress(InputError):  # a number that is at its limit needs no help
        data = _amplified(candidate.written_out(drafter.library))
        candidate = candidate.reread(data, drafter.library)
    ability = candidate.ability
    free = ability.model_copy(update=_UNLIMITED | ({"cost": 0} if pays else {}))
    if ability is not candidate.entry:
        free = candidate.entry.model_copy(update={"ability": free})
    bare = [one.with_each(_with_spare, _SPARE_ACTION) for one in drafts]
    given = [one.with_each(drafter.given, candidate._replace(entry=free)) for one in bare]
    anyhow, *others = drafter.ways_to_use(candidate)
    afresh = [one for one in others if (one.condition or "").startswith("not ")][:1]
    uses = [one._replace(condition=f"{_LAST} and {one.condition}") for one in afresh]
    wait = ScriptRule("hold", _LAST)
    rules = (*uses, anyhow._replace(condition=_LAST), wait), (wait,)
    return BestCase(given, bare, rules, 1 + _least_gain(ability))


def _amplified(data: Any, key: str = "") -> Any:
    """A boost or a status lasts about three turns, so one use a turn shows a third of its worth."""
    if key in ("inflicts", "inflict"):
        return [stronger for one in data for stronger in _stronger(one)]
    if key == "act":  # an extra turn ends in a spare action too
        return data + 1
    if key in ("modifies", "modify"):
        return {stat: one if stat == "turns" else _TIMES * one for stat, one in data.items()}
    if isinstance(data, dict) and key not in ("summons", "summon", "become"):
        return {inner: _amplified(one, inner) for inner, one in data.items()}
    return [*map(_amplified, data)] if isinstance(data, list) else data


def _stronger(infliction: Data) -> list[Data]:
    """One of the book's statuses is severe, and a home-made one comes with copies."""
    if isinstance(status := infliction["status"], str):
        return [{"status": status, "degree": "severe", "turns": infliction.get("turns")}]
    names = (f"{status['name']} {at}" for at in range(1, _TIMES))
    return [infliction, *(infliction | {"status": status | {"name": name}} for name in names)]


def _least_gain(ability: Any) -> float:
    if ability.free and not (ability.cost or ability.as_data().keys() & _UNLIMITED):
        return LEAST_INDIRECT  # it asks no more of its holder than a passive does
    least = LEAST_ATTACK if plain_damage(ability) else LEAST_HELP
    least = min((_LEAST[key] for key in verbs(ability) & _LEAST.keys()), default=least)
    return least * min(max(ability.cost / _MANY_CHARGES, 1), 3)


def _with_spare(hero: TensionCombatant, action: Passive) -> TensionCombatant:
    """And without its skills, since an interrupt would make waiting worth something."""
    changes = {"passives": (*hero.passives, action), "tags": (*hero.tags, "spare")}
    return hero.model_copy(update=changes | {"skills": (), "proficiencies": ()})


def _emptied(hero: TensionCombatant, candidate: ShelfEntry) -> TensionCombatant:
    if candidate.shelf == "weapons":
        return hero.model_copy(update={"weapon": None})
    slot = candidate.entry.slot if candidate.shelf == "gear" else None
    return hero.model_copy(update={"gear": tuple(one for one in hero.gear if one.slot != slot)})


def _with_copies(hero: TensionCombatant, candidate: ShelfEntry) -> TensionCombatant:
    shelf, entry = candidate
    if shelf == "weapons":
        return hero.model_copy(update={"weapon": entry})
    names = (f"{entry.name} {at}" for at in range(_COPIES))
    copies: list[Any] = [entry.model_copy(update={"name": name}) for name in names]
    return hero.model_copy(update={shelf: (*getattr(hero, shelf), *copies)})
