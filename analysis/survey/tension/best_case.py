"""Fights that give an entry of Tension every chance to matter.

One use of an ability is too little to measure, and is seldom better than an attack. So its holders
get a spare action each turn, in which they use it for free or else do nothing. A passive is held
several times over. The foes are those that the entry is for.
"""

from collections.abc import Sequence
from typing import Any

from ....rules.tension.combatant import TensionCombatant
from ....rules.tension.passives import Passive
from ...solver.strategies import ScriptRule
from ...tension.purposes import plain_damage, verbs
from ...thresholds import LEAST_ATTACK, LEAST_HELP, LEAST_PASSIVE, LEAST_STATUS
from ..drafting import BestCase, DraftedFight, Drafter, ShelfEntry
from .situations import Situation

_COPIES = 5
_DEAR = 4  # charges, above which an ability has to do more
_SPARE_ACTION = Passive.model_validate({"name": "Spare action", "bonuses": {"actions": 1}})
_LAST = "self.spare and self.actions == 1"  # a summon has no spare action
_UNLIMITED = {"uses": None, "cooldown": 0}


def best_case(drafter: Drafter, candidate: ShelfEntry, drafts: Sequence[DraftedFight]) -> BestCase:
    drafts = list(map(Situation(candidate.entry, drafter.library).staged, drafts))
    if (ability := candidate.ability) is None:
        bare = [one.with_each(_emptied, candidate) for one in drafts]
        given = [one.with_each(_with_copies, candidate) for one in bare]
        return BestCase(given, bare, ((), ()), 1 + LEAST_PASSIVE)
    pays = drafter.affords(candidate, max(one.party[0].level for one in drafts))
    free = ability.model_copy(update=_UNLIMITED | ({"cost": 0} if pays else {}))
    if boost := ability.basics.get("modify"):
        tripled = boost.model_copy(update={"modify": _tripled(boost.modify)})
        on_hit = tuple(tripled if one is boost else one for one in ability.on_hit)
        free = free.model_copy(update={"on_hit": on_hit})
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


def _tripled(boost: Any) -> Any:
    """A boost lasts about three turns, so using it every turn shows a third of its worth."""
    sizes = {key: 3 * one for key, one in boost if key != "turns" and isinstance(one, int)}
    return boost.model_copy(update=sizes)


def _least_gain(ability: Any) -> float:
    lasting = verbs(ability) & {"status", "cure", "makes_strike"}
    if ability.windup or lasting or any(e.modify and not e.short_key for e in ability.effects()):
        least = LEAST_STATUS
    else:
        least = LEAST_ATTACK if plain_damage(ability) else LEAST_HELP
    return least * min(max(ability.cost / _DEAR, 1), 3)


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
