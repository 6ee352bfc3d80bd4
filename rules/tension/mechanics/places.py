"""The places in a fight that are kept for forms, and for what statuses and hazards summon."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ...encounter import Combatant
from ...errors import InputError
from ...files.model import Model, remembered
from ...files.names import slug
from ...files.nesting import parts
from ...roster import SIDES, Member, Side, name_members
from ..abilities import HOSTILE, Ability
from .effects import Effect, flattened

_REACHES = {None: "self", "self": "self", "allies": "allies", "random_ally": "allies"}
_REACHES |= dict.fromkeys(("target", "other", "same", "rest", "everyone"), "anyone")


def missing_places(members: Sequence[Member[Any]], scenery: Sequence[Model]) -> list[Member[Any]]:
    """A form has a place on each side that could take it, so that its own side's agent plays it.

    `scenery` is the encounter's statuses and hazards, which anyone may come to have.
    """
    wanted: list[tuple[Side, Any, str, bool]] = []
    for holder in members:
        for written, sides in _forms(holder.combatant, holder.side):
            form = find_form(written, holder, members, scenery)
            for side in sides:
                wanted.append((side, form, holder.id, True))
    for effect in _effects(scenery):
        for side in SIDES if effect.become or effect.summon else ():
            first = next((one for one in members if one.side == side), members[0])
            form = effect.become and find_form(effect.become, first, members, scenery)
            wanted.append((side, form or effect.summon, first.id, bool(form)))
    added: list[Member[Any]] = []
    for side, combatant, owner, is_form in wanted:
        present = [*members, *added]
        if place_of(combatant, side, present, is_form) is None:
            added += name_members(
                [(side, combatant, owner)], present, form=is_form, shared=not is_form
            )
    return added


def place_of(combatant: Any, side: Side, members: Sequence[Member[Any]], form: bool) -> int | None:
    """Where that form, or that summon of a status or hazard, is kept for the side."""
    for at, member in enumerate(members):
        kept = (member.form if form else member.shared) and member.side == side
        if kept and _have_one_sheet(member.combatant, combatant):
            return at
    return None


def find_form(
    written: Any, holder: Member[Any], members: Sequence[Member[Any]], scenery: Sequence[Model]
) -> Any:
    """A name means one of the holder's own forms, or else anyone in the encounter or bundled."""
    if not isinstance(written, str):
        return written
    by_id, family = {member.id: member for member in members}, [holder]
    while family[-1].summoner in by_id and by_id[family[-1].summoner] not in family:
        family.append(by_id[family[-1].summoner])
    for model in (*(member.combatant for member in (*family[::-1], *members)), *scenery):
        for part, _ in parts(model):
            names = (part.name, *part.aliases) if isinstance(part, Combatant) else ()
            if slug(written) in map(slug, names):
                return part
    try:
        return type(holder.combatant).named(written)
    except InputError as error:
        cause = str(error).partition(": ")[2]
        raise InputError(f"{holder.name} cannot `become` that: {cause}") from None


def _have_one_sheet(one: Any, other: Any) -> bool:
    """Writing a sheet out writes all its later forms too, so that is tried last."""
    if one.name != other.name or one.identity() == other.identity():
        return one.name == other.name
    return one.as_data() | {"count": 1} == other.as_data() | {"count": 1}


def _effects(models: Iterable[Model]) -> Iterator[Effect]:
    for model in models:
        yield from (one for one, _ in parts(model, leaves=(Combatant,)) if isinstance(one, Effect))


def _forms(combatant: Any, side: Side) -> Iterator[tuple[Any, Sequence[Side]]]:
    """Each form that its effects give, with the sides that could take it."""
    sides: dict[str, Sequence[Side]] = {"foes": [SIDES[side == "party"]], "anyone": SIDES}
    for effect, reach in effects_with_reach(combatant):
        if effect.become:
            yield effect.become, sides.get(reach, [side])


@remembered
def effects_with_reach(combatant: Any) -> list[tuple[Effect, str]]:
    """Each of its effects, with whom that could go to: self, allies, foes or anyone."""
    on_target: dict[int, str] = {}
    found = []
    for part, _ in parts(combatant, leaves=(Combatant,)):
        if isinstance(part, Ability):
            reach = "foes" if part.aim in HOSTILE else "self" if part.aim == "self" else "allies"
            aimed = [e for e in flattened(part.on_hit) if e.to is None]
            aimed += [e for e in flattened((*part.on_hit, *part.on_use)) if e.to == "target"]
            on_target |= dict.fromkeys(map(id, aimed), reach)
        elif isinstance(part, Effect):
            found.append((part, on_target.get(id(part), _REACHES.get(part.to, "foes"))))
    return found
