"""A game master's changes to a fight in progress.

Each gives a new fight, played on to its next decision, and leaves the old one as it was. The
turn, the order and every duration stay as they are unless the ruling itself changes them.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .encounter import Member, Side, enlist
from .engine.words import OUTCOMES
from .errors import InputError, suggest
from .events import GivenDice
from .fight import Fight
from .files.names import slug
from .limits import MAX_COMBATANTS
from .psy.encounter import PsyRules
from .psy.ruleset import PsyFighter
from .snapshot import member_data
from .tension.combatant import TOTALS, TensionCombatant
from .tension.encounter import TensionEncounter
from .tension.words import STATS
from .view import Event, Fighter


def add(fight: Fight, combatant: Any, side: Side, dice: GivenDice | None = None) -> Fight:
    """Bring in a combatant, a library name or a mapping. It has its first turn next round."""
    arrivals = enlist([(side, fight.setup.encounter.admit(combatant))], fight.setup.members)
    return _resume(fight, arrivals, {member.id: {"waiting": True} for member in arrivals}, dice)


def change(
    fight: Fight,
    who: str,
    dice: GivenDice | None = None,
    *,
    name: str | None = None,
    stats: Mapping[str, int] | None = None,
    **state: Any,
) -> Fight:
    """Set fields of a unit as `to_json` writes them: hp, tension, statuses, side, presence...

    `stats` are totals as a sheet shows them: with gear and passives, without statuses or field.
    """
    member, now = _member(fight, who), fight.view().fighters[who]
    if name is not None:
        member = replace(member, name=_free_name(fight, member, name))
    if stats:
        restated = _restated(member.combatant, stats, now.max_hp)
        member = replace(member, combatant=fight.setup.encounter.admit(restated))
    state = _implied(fight, now, state) | state
    if state.get("presence") == "down":
        state["hp"] = 0
    if state.get("presence") == "standing" and not now.standing:
        if not state.get("hp", now.hp):
            raise InputError(f"{member.name} needs some HP to stand")
        state["waiting"] = True
    changed = [replace(member, side=state.get("side", member.side))]
    units = {who: state}
    if "side" in state:
        summons = [other for other in fight.setup.members if other.summoner == who]
        changed += [replace(summon, side=state["side"]) for summon in summons]
        units |= {summon.id: {"side": state["side"]} for summon in summons}
    return _resume(fight, changed, units, dice)


def sheet_stats(combatant: Any) -> dict[str, int]:
    """The numbers that `change` takes as `stats`."""
    if isinstance(combatant, TensionCombatant):
        return {stat: combatant.attribute(stat) for stat in TOTALS}
    return {"physical": combatant.physical, "mental": combatant.mental}


def rewrite(fight: Fight, who: str, combatant: Any, dice: GivenDice | None = None) -> Fight:
    """Give it other stats or abilities. Its HP, max HP, charges and statuses stay."""
    member = _member(fight, who)
    changed = [replace(member, combatant=fight.setup.encounter.admit(combatant))]
    kept = [other for other in fight.setup.members if other.summoner == who]
    for at, summon in enumerate(() if member.summoner else changed[0].combatant.summons()):
        if at < len(kept):
            changed.append(replace(kept[at], combatant=summon))
        else:
            newcomer = enlist([(member.side, summon)], [*fight.setup.members, *changed])[0]
            changed.append(replace(newcomer, summoner=who))
    return _resume(fight, changed, {}, dice)


def give(fight: Fight, who: str, shelf: str, name: str, dice: GivenDice | None = None) -> Fight:
    """Add one of the library's `items`, `spells` or `skills` to what a Tension combatant has."""
    member = _member(fight, who)
    if not isinstance(owner := member.combatant, TensionCombatant):
        raise InputError("only Tension has items, spells and skills")
    gift: Any = TensionEncounter.kinds[shelf].named(name)
    held = {slug(one.name): one for one in getattr(owner, shelf)}
    old = held.get(slug(gift.name))
    if shelf == "items" and old and old.uses is not None:
        gift = old.changed(uses=old.uses + 1)
    elif any(slug(slot.ability.name) == slug(gift.name) for slot in owner.slots()):
        raise InputError(f"{member.name} already has {gift.name}")
    held[slug(gift.name)] = gift
    return rewrite(fight, who, owner.changed(**{shelf: list(held.values())}), dice)


def end(fight: Fight, outcome: str) -> Fight:
    """End it in a win for `party` or `enemies`, or in a `draw`."""
    if outcome not in OUTCOMES[:-1]:
        raise InputError(f"unknown outcome '{outcome}'. {suggest(outcome, OUTCOMES[:-1])}")
    data = fight.to_json()
    data["state"]["outcome"] = outcome
    ended = Fight.from_json(data)
    ended.events = [Event("ends", what=outcome)]
    return ended


def _member(fight: Fight, who: str) -> Member[Any]:
    if who not in fight.setup.ids:
        raise InputError(f"nobody has the id '{who}'. {suggest(who, fight.setup.ids)}")
    return fight.setup.members[fight.setup.ids.index(who)]


def _free_name(fight: Fight, member: Member[Any], written: str) -> str:
    name = member.combatant.changed(name=written).name
    if any(slug(one.name) == slug(name) for one in fight.setup.members if one.id != member.id):
        raise InputError(f"somebody in this fight is already called {name}")
    return name


def _restated(combatant: Any, stats: Mapping[str, int], max_hp: int) -> Any:
    known = sheet_stats(combatant)
    for stat, total in stats.items():
        if stat not in known:
            raise InputError(f"unknown stat '{stat}'. {suggest(stat, known)}")
        if total < 0:
            raise InputError(f"{stat} cannot be below 0")
    if not isinstance(combatant, TensionCombatant):
        return combatant.changed(**stats)
    own = {stat: total - combatant.added_to(stat) for stat, total in stats.items()}
    short = {stat: gap for stat, gap in combatant.shortfall.items() if stat not in own}
    return combatant.changed(
        stats=dict(combatant.stats) | {k: max(n, 0) for k, n in own.items() if k in STATS},
        **{defence: max(n, 0) for defence, n in own.items() if defence not in STATS},
        shortfall=short | {stat: -n for stat, n in own.items() if n < 0},
        max_hp=max_hp if stats.get("body") == 0 else combatant.max_hp,
        # What it started with may not fit the new stats, and the fight's state has replaced it.
        hp=None,
        charges=None,
    )


def _implied(fight: Fight, now: Fighter, state: Mapping[str, Any]) -> dict[str, int]:
    """The HP that follows from a lower max HP, or from Psy's injuries and scratches."""
    hp, house = now.hp, fight.setup.encounter.house_rules
    wounds = state.keys() & {"injuries", "scratches"}
    if wounds and isinstance(now, PsyFighter) and isinstance(house, PsyRules):
        harm = state.get("injuries", now.injuries) * house.injury_harm
        hp = now.max_hp - harm - state.get("scratches", now.scratches) * house.scratch_harm
    hp = max(min(hp, state.get("max_hp", now.max_hp)), 0)
    return {} if hp == now.hp else {"hp": hp}


def _resume(
    fight: Fight, changed: list[Member[Any]], units: dict[str, Any], dice: GivenDice | None
) -> Fight:
    members = {member.id: member for member in (*fight.setup.members, *changed)}
    if len(members) > MAX_COMBATANTS:
        raise InputError(f"a fight has room for {MAX_COMBATANTS} combatants, with summons")
    data = fight.to_json()
    data["members"] = [member_data(member) for member in members.values()]
    state = data["state"]
    sides = {unit["side"] for unit in state["units"].values() if unit["presence"] == "standing"}
    if len(sides) < 2:
        state["outcome"] = "ongoing"  # it was fought to its end, and the ruling may undo that
    for who, fields in units.items():
        state["units"][who] = state["units"].get(who, {}) | fields
    resumed = Fight.from_json(data, dice)
    if resumed.outcome == fight.outcome:
        resumed.events = [event for event in resumed.events if event.kind != "ends"]
    return resumed
