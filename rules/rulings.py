"""A game master's changes to a fight in progress.

Each gives a new fight, played on to its next decision, and leaves the old one as it was. The
turn, the order and every duration stay as they are unless the ruling itself changes them.
"""

from dataclasses import replace
from typing import Any

from .encounter import Member, Side, enlist
from .engine.words import OUTCOMES
from .errors import InputError, suggest
from .events import GivenDice
from .fight import Fight
from .limits import MAX_COMBATANTS
from .snapshot import member_data


def add(fight: Fight, combatant: Any, side: Side, dice: GivenDice | None = None) -> Fight:
    """Bring in a combatant, a library name or a mapping. It has its first turn next round."""
    arrivals = enlist([(side, fight.setup.encounter.admit(combatant))], fight.setup.members)
    return _resume(fight, arrivals, {member.id: {"waiting": True} for member in arrivals}, dice)


def remove(fight: Fight, who: str, dice: GivenDice | None = None) -> Fight:
    return change(fight, who, dice, presence="absent")


def change(fight: Fight, who: str, dice: GivenDice | None = None, **state: Any) -> Fight:
    """Set fields of a unit as `to_json` writes them: hp, tension, statuses, side, presence..."""
    member = _member(fight, who)
    if state.get("presence") == "down":
        state["hp"] = 0
    if state.get("presence") == "standing" and not fight.view().fighters[who].standing:
        state["waiting"] = True
    changed = [replace(member, side=state.get("side", member.side))]
    units = {who: state}
    if "side" in state:
        summons = [other for other in fight.setup.members if other.summoner == who]
        changed += [replace(summon, side=state["side"]) for summon in summons]
        units |= {summon.id: {"side": state["side"]} for summon in summons}
    return _resume(fight, changed, units, dice)


def rename(fight: Fight, who: str, name: str) -> Fight:
    member = _member(fight, who)
    return _resume(
        fight, [replace(member, name=member.combatant.changed(name=name).name)], {}, None
    )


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


def end(fight: Fight, outcome: str) -> Fight:
    """End it in a win for `party` or `enemies`, or in a `draw`."""
    if outcome not in OUTCOMES[:-1]:
        raise InputError(f"unknown outcome '{outcome}'. {suggest(outcome, OUTCOMES[:-1])}")
    data = fight.to_json()
    data["state"]["outcome"] = outcome
    return Fight.from_json(data)


def _member(fight: Fight, who: str) -> Member[Any]:
    if who not in fight.setup.ids:
        raise InputError(f"nobody has the id '{who}'. {suggest(who, fight.setup.ids)}")
    return fight.setup.members[fight.setup.ids.index(who)]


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
    return Fight.from_json(data, dice)
