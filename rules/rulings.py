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
from .snapshot import member_data
from .view import Event


def add(fight: Fight, combatant: Any, side: Side, dice: GivenDice | None = None) -> Fight:
    """Bring in a combatant, a library name or a mapping. It has its first turn next round."""
    arrivals = enlist([(side, fight.setup.encounter.admit(combatant))], fight.setup.members)
    return _resume(fight, arrivals, {member.id: {"waiting": True} for member in arrivals}, dice)


def change(fight: Fight, who: str, dice: GivenDice | None = None, **fields: Any) -> Fight:
    """Set fields of a unit as `to_json` writes them: hp, tension, statuses, side, presence...

    It also takes a `name`, and `stats`: totals as a sheet shows them, with gear and passives and
    without statuses or the field.
    """
    return change_all(fight, {who: fields}, dice)


def change_all(
    fight: Fight, changes: Mapping[str, Mapping[str, Any]], dice: GivenDice | None = None
) -> Fight:
    """`change` for several combatants by id, all at the same moment."""
    members: dict[str, Member[Any]] = {}
    units: dict[str, dict[str, Any]] = {}
    for who, fields in changes.items():
        members[who] = _changed_member(fight, _member(fight, who), fields)
        units[who] = _changed_unit(fight, who, fields)
    for summon in fight.setup.members:
        if side := changes.get(summon.summoner or "", {}).get("side"):
            members[summon.id] = replace(members.get(summon.id, summon), side=side)
            units[summon.id] = units.get(summon.id, {}) | {"side": side}
    return _resume(fight, list(members.values()), units, dice)


def implied_hp(fight: Fight, who: str, fields: Mapping[str, Any]) -> int:
    """The HP that follows from other changes, such as a lower max HP or one more wound."""
    now = fight.view().fighters[who]
    hp = fight.setup.ruleset.editor.implied_hp(fight.setup.encounter, now, fields)
    return max(min(hp, fields.get("max_hp", now.max_hp)), 0)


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


def give(fight: Fight, who: str, shelf: str, written: Any, dice: GivenDice | None = None) -> Fight:
    """Add an entry, a library name or a mapping, to a combatant's items, spells or the like."""
    member, editor = _member(fight, who), fight.setup.ruleset.editor
    if shelf not in editor.gifts:
        raise InputError(f"{member.name} cannot be given {shelf}. {suggest(shelf, editor.gifts)}")
    return rewrite(fight, who, editor.with_gift(member.combatant, shelf, written), dice)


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


def _changed_member(fight: Fight, member: Member[Any], fields: Mapping[str, Any]) -> Member[Any]:
    editor, combatant = fight.setup.ruleset.editor, member.combatant
    if stats := fields.get("stats"):
        known = editor.stats(combatant)
        for stat, total in stats.items():
            if stat not in known:
                raise InputError(f"unknown stat '{stat}'. {suggest(stat, known)}")
            if total < 0:
                raise InputError(f"{stat} cannot be below 0")
        combatant = editor.with_stats(combatant, stats, fight.view().fighters[member.id].max_hp)
    if "max_hp" in fields:
        combatant = editor.with_max_hp(combatant, fields["max_hp"])
    if combatant is not member.combatant:
        member = replace(member, combatant=fight.setup.encounter.admit(combatant))
    if "name" in fields:
        member = replace(member, name=_free_name(fight, member, fields["name"]))
    return replace(member, side=fields.get("side", member.side))


def _changed_unit(fight: Fight, who: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    now = fight.view().fighters[who]
    unit = {key: value for key, value in fields.items() if key not in ("name", "stats")}
    unit.setdefault("hp", implied_hp(fight, who, unit))
    if unit.get("presence") == "down":
        unit["hp"] = 0
    if unit.get("presence") == "standing" and not now.standing:
        if not unit["hp"]:
            raise InputError(f"{now.name} cannot stand at 0 of {now.max_hp}")
        unit["waiting"] = True
    return unit


def _ended_by_itself(fight: Fight) -> bool:
    """Whether the rules ended it, with a goal or a beaten side, and not a ruling."""
    data = fight.to_json()
    data["state"]["outcome"] = "ongoing"
    return Fight.from_json(data).outcome == fight.outcome


def _resume(
    fight: Fight, changed: list[Member[Any]], units: dict[str, Any], dice: GivenDice | None
) -> Fight:
    members = {member.id: member for member in (*fight.setup.members, *changed)}
    if len(members) > MAX_COMBATANTS:
        raise InputError(f"a fight has room for {MAX_COMBATANTS} combatants, with summons")
    data = fight.to_json()
    data["members"] = [member_data(member) for member in members.values()]
    state = data["state"]
    if fight.outcome and _ended_by_itself(fight):
        state["outcome"] = "ongoing"  # the ruling may undo what ended it
    for who, fields in units.items():
        state["units"][who] = state["units"].get(who, {}) | fields
    resumed = Fight.from_json(data, dice)
    if resumed.outcome == fight.outcome:
        resumed.events = [event for event in resumed.events if event.kind != "ends"]
    return resumed
