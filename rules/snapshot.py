"""A fight as versioned JSON that carries its own content."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from .encounter import Member
from .engine.records import NOBODY, Array, copied
from .engine.saving import dump, load
from .engine.words import ONGOING
from .errors import InputError
from .files.document import Document
from .files.model import FORMAT, Format, Model
from .limits import MAX_COMBATANTS
from .loading import read_encounter
from .setup import Setup

_SOURCE = "the saved fight"


class _Snapshot(Model):
    format: Format
    encounter: dict[str, Any]
    members: Annotated[tuple[Member[dict[str, Any]], ...], Field(max_length=MAX_COMBATANTS)]
    state: dict[str, Any]


def capture(setup: Setup, states: Array) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "encounter": setup.encounter.as_data(),
        "members": [member_data(member) for member in setup.members],
        "state": dump(states[0], setup.ruleset.state, setup.saved_names),
    }


def member_data(member: Member[Any]) -> dict[str, Any]:
    return vars(member) | {"combatant": member.combatant.as_data()}


def restore(data: Mapping[str, Any]) -> tuple[Setup, Array]:
    """A member that the state does not mention is as it would be at the start."""
    saved = _Snapshot.read(Document(data, _SOURCE))
    encounter = read_encounter(Document(saved.encounter, _SOURCE), None)
    members = [replace(one, combatant=encounter.admit(one.combatant)) for one in saved.members]
    if len({member.id for member in members}) < len(members):
        raise InputError(f"{_SOURCE}: two members have the same id")
    setup = Setup(encounter, members)
    return setup, restore_state(setup, saved.state)


def restore_state(setup: Setup, state: Mapping[str, Any]) -> Array:
    states = copied(setup.table_array["opening"])
    states["watched"] = True
    load(states[0], setup.ruleset.state, state, setup.saved_names, _SOURCE)
    for member, unit in zip(setup.members, states["units"][0], strict=False):
        if not unit["max_hp"] or unit["hp"] > unit["max_hp"]:
            cause = f"{unit['hp']} HP does not fit a max HP of {unit['max_hp']}"
            raise InputError(f"{member.name}: {cause}")
    is_ongoing = states["outcome"][0] == ONGOING
    if states["turn"][0] == NOBODY and states["round_number"][0] > 0 and is_ongoing:
        raise InputError(f"{_SOURCE}: it does not say whose turn it is")
    return states
