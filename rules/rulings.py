"""A game master's changes to a fight in progress.

Each gives a new fight, played on to its next decision, and leaves the old one as it was. The
turn, the order and every duration stay as they are unless the ruling itself changes them.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from .encounter import Member, Side, enlist
from .engine.bits import each
from .engine.records import NOBODY
from .engine.saving import dump
from .engine.words import OUTCOMES
from .errors import InputError, known_word, suggest
from .events import GivenDice
from .fight import Fight
from .files.names import slug
from .limits import MAX_COMBATANTS
from .snapshot import member_data, restore, restore_state
from .view import Event


def add(fight: Fight, combatant: Any, side: Side, dice: GivenDice | None = None) -> Fight:
    """Bring in a combatant, a library name or a mapping. It has its first turn next round."""
    newcomer = fight.setup.encounter.admit(combatant).model_copy(update={"arrives": None})
    arrivals = enlist([(side, newcomer)], fight.setup.members)
    return _resume(fight, arrivals, {member.id: {"waiting": True} for member in arrivals}, dice)


def change(fight: Fight, who: str, dice: GivenDice | None = None, **fields: Any) -> Fight:
    """Set fields of a unit as `to_json` writes them: hp, tension, statuses, side, presence...

    It also takes a `name`, fields of its `extras`, and `stats`: totals as the sheet of its present
    form shows them, with gear and passives and without statuses or the field. With `hp_change`,
    one who stands is then hurt or healed as by an effect, which wakes sleepers and fires triggers.
    """
    return change_all(fight, {who: fields}, dice)


def change_all(
    fight: Fight, changes: Mapping[str, Mapping[str, Any]], dice: GivenDice | None = None
) -> Fight:
    """`change` for several combatants by id, all at the same moment."""
    members: dict[str, Member[Any]] = {}
    units: dict[str, dict[str, Any]] = {}
    for who, fields in changes.items():
        member, wearer = _member(fight, who), _sheet_holder(fight, who)
        members[wearer.id] = _with_new_sheet(fight, who, fields)
        member = members.get(who, member)
        if "name" in fields:
            member = replace(member, name=_free_name(fight, member, fields["name"]))
        members[who] = replace(member, side=fields.get("side", member.side))
        units[who] = _changed_unit(fight, who, fields)
    for who, fields in changes.items():
        for summon in _summons(fight, who) if "side" in fields else ():
            members[summon.id] = replace(members.get(summon.id, summon), side=fields["side"])
            units[summon.id] = units.get(summon.id, {}) | {"side": fields["side"]}
    return _resume(fight, list(members.values()), units, dice)


def implied_hp(fight: Fight, who: str, fields: Mapping[str, Any]) -> int:
    """The HP that follows from other changes, such as a lower max HP or one more wound."""
    now = fight.view().fighters[who]
    hp = fight.setup.ruleset.editor.implied_hp(fight.setup.encounter, now, fields)
    return max(min(hp, fields.get("max_hp", now.max_hp)), 0)


def rewrite(fight: Fight, who: str, combatant: Any, dice: GivenDice | None = None) -> Fight:
    """Give it other stats or abilities. Its HP, max HP, charges and statuses stay."""
    member = replace(_sheet_holder(fight, who), combatant=fight.setup.encounter.admit(combatant))
    # Places for any further summons are added when the fight is set up again.
    kept = zip(_summons(fight, member.id), member.combatant.summons(), strict=False)
    return _resume(fight, [member, *(replace(old, combatant=new) for old, new in kept)], {}, dice)


def give(fight: Fight, who: str, shelf: str, written: Any, dice: GivenDice | None = None) -> Fight:
    """Add an entry, a library name or a mapping, to a combatant's items, spells or the like."""
    member, editor = _member(fight, who), fight.setup.ruleset.editor
    if shelf not in editor.gifts:
        raise InputError(f"{member.name} cannot be given {shelf}. {suggest(shelf, editor.gifts)}")
    return rewrite(
        fight, who, editor.with_gift(_sheet_holder(fight, who).combatant, shelf, written), dice
    )


def still_to_act(fight: Fight) -> list[str]:
    """Those whose turn in this round is yet to begin, in order."""
    state = fight.states[0]
    order, standing = state["order"].tolist(), set(each(state["standing"]))
    rest = () if fight.outcome else order[state["position"] : order.index(NOBODY)]
    able = (who for who in rest if who in standing and not state["units"][who]["waiting"])
    return [fight.setup.ids[who] for who in able]


def reorder(fight: Fight, who: str, before: str | None, dice: GivenDice | None = None) -> Fight:
    """In this round, give it its turn just before another's, or else last.

    Before the one whose turn it is, it acts now, and that turn goes on afterwards. One who has had
    its turn, or who has only just joined, gets one more.
    """
    view, name = fight.view(), _member(fight, who).name
    if view.outcome or not view.fighters[who].standing:
        raise InputError(f"{name} is not fighting.")
    if before == who:
        raise InputError(f"{name} cannot act before itself.")
    state, rest = saved_state(fight), still_to_act(fight)
    if view.turn and view.turn in (who, before):
        if view.reacting:
            raise InputError("Somebody may interrupt. Settle that first.")
        fight.setup.ruleset.editor.put_off_turn(state)
        rest.insert(0, view.turn)
    rest = [one for one in rest if one != who]
    if before is not None and before not in rest:
        raise InputError(f"{_member(fight, before).name} has no turn to come in this round.")
    rest.insert(rest.index(before) if before else len(rest), who)
    past = [one for one in state["order"][: state["position"]] if one not in rest]
    state |= {"order": past + rest, "position": len(past)}
    state["units"][who]["waiting"] = False
    return _with_state(fight, state, dice)


def saved_state(fight: Fight) -> dict[str, Any]:
    """The `state` of `to_json`."""
    return dump(fight.states[0], fight.setup.ruleset.state, fight.setup.saved_names)


def end(fight: Fight, outcome: str) -> Fight:
    """End it in a win for `party` or `enemies`, or in a `draw`."""
    outcome = known_word(outcome, OUTCOMES[:-1], "outcome")
    ended = _with_state(fight, saved_state(fight) | {"outcome": outcome})
    ended.events = [Event("ends", what=outcome)]
    return ended


def _member(fight: Fight, who: str) -> Member[Any]:
    if who not in fight.setup.ids:
        raise InputError(f"nobody has the id '{who}'. {suggest(who, fight.setup.ids)}")
    return fight.setup.members[fight.setup.ids.index(who)]


def _sheet_holder(fight: Fight, who: str) -> Member[Any]:
    """The member whose sheet it now uses: itself, or the form that it has taken."""
    return fight.setup.members[fight.form_of(fight.setup.ids.index(_member(fight, who).id))]


def _summons(fight: Fight, who: str) -> list[Member[Any]]:
    members = fight.setup.members
    return [one for one in members if one.summoner == who and not (one.form or one.shared)]


def _free_name(fight: Fight, member: Member[Any], written: str) -> str:
    name = member.combatant.changed(name=written).name
    if any(slug(one.name) == slug(name) for one in fight.setup.members if one.id != member.id):
        raise InputError(f"somebody in this fight is already called {name}")
    return name


def _with_new_sheet(fight: Fight, who: str, fields: Mapping[str, Any]) -> Member[Any]:
    member = _sheet_holder(fight, who)
    editor, combatant = fight.setup.ruleset.editor, member.combatant
    if stats := fields.get("stats"):
        known = editor.stats(combatant)
        for stat, total in stats.items():
            if stat not in known:
                raise InputError(f"unknown stat '{stat}'. {suggest(stat, known)}")
            if total < 0:
                raise InputError(f"{stat} cannot be below 0")
        combatant = editor.with_stats(combatant, stats, fight.view().fighters[who].max_hp)
    if "max_hp" in fields and not member.form:
        combatant = editor.with_max_hp(combatant, fields["max_hp"])
    if combatant is member.combatant:
        return member
    return replace(member, combatant=fight.setup.encounter.admit(combatant))


def _changed_unit(fight: Fight, who: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    now = fight.view().fighters[who]
    unit = {key: value for key, value in fields.items() if key not in ("name", "stats")}
    unit.setdefault("hp", implied_hp(fight, who, unit))
    if "presence" in unit:
        unit["arriving"] = False
    if unit.get("presence") == "down":
        unit["hp"] = 0
    if unit.get("presence") == "standing" and not now.standing:
        if not unit["hp"]:
            raise InputError(f"{now.name} cannot stand at 0 of {now.max_hp}")
        unit["waiting"] = True
    return unit


def _ended_by_itself(fight: Fight) -> bool:
    """Whether the rules ended it, with a goal or a beaten side, and not a ruling."""
    state = saved_state(fight) | {"outcome": "ongoing"}
    return state["turn"] is not None and _with_state(fight, state).outcome == fight.outcome


def _with_state(fight: Fight, state: Mapping[str, Any], dice: GivenDice | None = None) -> Fight:
    return Fight.resumed(fight.setup, restore_state(fight.setup, state), dice)


def _resume(
    fight: Fight, changed: list[Member[Any]], units: dict[str, Any], dice: GivenDice | None
) -> Fight:
    members = {member.id: member for member in (*fight.setup.members, *changed)}
    if len(members) > MAX_COMBATANTS:
        raise InputError(f"a fight has room for {MAX_COMBATANTS} combatants, with summons")
    state, encounter = saved_state(fight), fight.setup.encounter
    if fight.outcome and _ended_by_itself(fight):
        state["outcome"] = "ongoing"  # the ruling may undo what ended it
    hp = {who: fields.pop("hp_change") for who, fields in units.items() if "hp_change" in fields}
    for who, fields in units.items():
        if extras := fields.pop("extras", None):
            state.setdefault("extras", {}).setdefault(who, {}).update(extras)
            encounter = fight.setup.ruleset.editor.ready_for(encounter, fight.setup.members, extras)
        state["units"][who] = state["units"].get(who, {}) | fields
    if encounter == fight.setup.encounter and tuple(members.values()) == fight.setup.members:
        loaded = fight.setup, restore_state(fight.setup, state)  # the same tables will do
    else:
        places = [member_data(member) for member in members.values()]
        content = {"encounter": encounter.as_data(), "members": places, "state": state}
        loaded = restore(fight.to_json() | content)
    resumed = Fight.resumed(*loaded, dice, hp)
    if resumed.outcome == fight.outcome:
        resumed.events = [
            event for event in resumed.events if event.kind not in ("goal_met", "ends")
        ]
    return resumed
