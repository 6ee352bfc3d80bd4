"""Who could come to have a status or be in a hazard, and so needs room for the skills it grants."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ...errors import InputError
from ...files.model import Model
from ...files.names import slug
from ...files.nesting import parts
from ...limits import MAX_ABILITIES
from ...roster import Member
from .effects import Effect, Infliction
from .places import effects_with_reach
from .traits import CustomStatus, Traits


def with_granted_skills(
    members: Sequence[Member[Any]], statuses: Sequence[CustomStatus], hazards: Sequence[Traits]
) -> list[Member[Any]]:
    """A status that only a game master could give goes to whoever has room for its skills."""
    held: list[list[Traits]] = [[] for _ in members]
    for trait in (one for one in (*statuses, *hazards) if one.grants):
        everyone = range(len(members))
        is_status = isinstance(trait, CustomStatus)
        holders = set(_holders(trait, members, [*statuses, *hazards]) if is_status else everyone)
        for at in holders or everyone:
            member = members[at]
            count = len(member.combatant.open_to([*held[at], trait]).slots())
            if count <= MAX_ABILITIES:
                held[at].append(trait)
            elif holders:
                cause = f"{member.name} could have {count} abilities with those that are granted"
                raise InputError(f"{cause}, which is more than the limit of {MAX_ABILITIES}")
    return [
        replace(member, combatant=member.combatant.open_to(traits)) if traits else member
        for member, traits in zip(members, held, strict=True)
    ]


def _holders(
    status: CustomStatus, members: Sequence[Member[Any]], scenery: Sequence[Model]
) -> Iterator[int]:
    def gives_it(part: Any) -> bool:
        names = map(slug, (status.name, *status.aliases))
        if isinstance(part, Effect):
            given = (*(one.name for one in part.inflict), *part.counted)
            return bool(part.transfer or set(names) & set(map(slug, given)))
        return isinstance(part, Infliction) and slug(part.name) in names

    if any(gives_it(part) for model in scenery for part, _ in parts(model)):
        yield from range(len(members))
    for giver in members:
        for effect, reach in effects_with_reach(giver.combatant):
            for at, one in enumerate(members if gives_it(effect) else ()):
                # A status stays through a change of form.
                is_self = one is giver or one.form or (giver.form and one.id == giver.summoner)
                kin = "foes" if one.side != giver.side else "self" if is_self else "allies"
                if reach in (kin, "anyone") or (reach, kin) == ("allies", "self"):
                    yield at
