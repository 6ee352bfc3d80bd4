"""Lists of effects, as rows of the tables."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from ...encounter import SIDES
from ...engine.records import NOBODY, fill
from ...engine.state import Span
from ...language.amounts import parse_amount
from ...table_writer import as_set
from ..engine import state, verbs
from ..engine.settling import CHARM_TURNS
from ..mechanics.effects import VERBS, Effect, Infliction
from ..mechanics.places import find_form, place_of
from ..words import DEGREES, MODIFIABLE, RECIPIENTS, STATUSES
from .writer import Writer

Holder = int | None
"""The place whose sheet has the effect, or None for a status's or a hazard's."""


def write_clauses(
    writer: Writer, span: Span, effects: Sequence[Effect], holder: Holder, usually_to: str
) -> None:
    if not effects:
        return
    is_personal = any(effect.summon or effect.strike or effect.become for effect in effects)
    key = (holder, id(effects), usually_to) if is_personal else (repr(effects), usually_to)
    if not is_personal and key in writer.spans:
        span.start, span.stop = writer.spans[key]
        return
    for at, effect in zip(writer.reserve("clauses", len(effects), span), effects, strict=True):
        clause = writer.tables.clauses[at]
        fill(clause, to=RECIPIENTS.index(effect.to or usually_to), chance=effect.chance)
        clause.revives = bool(effect.revive)
        clause.reaches_its_fallen_user = bool(effect.become or effect.say)
        writer.write_condition(clause.conditions, effect.condition)
        steps = list(operations(writer, effect, holder))
        rows = writer.reserve("effects", len(steps), clause.effects)
        for row, fields in zip(rows, steps, strict=True):
            fill(record := writer.tables.effects[row], **fields)
            if effect.verb in ("hurt", "heal", "shield"):
                writer.write_amount(record.total, parse_amount(effect.value))
            elif effect.strike:
                writer.strikes.append((record, effect.strike, holder))
    writer.spans[key] = span.start, span.stop


def operations(writer: Writer, effect: Effect, holder: Holder) -> Iterator[dict[str, Any]]:
    """The fields of each `records.Effect` that carries it out."""
    if effect.inflict:
        yield from (infliction(writer, one) for one in effect.inflict)
    elif effect.modify:
        for name, amount in effect.modify.given().items():
            what, turns = MODIFIABLE.index(name), effect.modify.turns
            yield {"kind": verbs.MODIFY, "what": what, "amount": amount, "turns": turns}
    else:
        fields: dict[str, Any] = {"kind": list(VERBS).index(effect.verb)}
        if type(effect.value) is int:
            fields["amount"] = effect.value
        elif effect.cure:
            fields["what"] = writer.status_set(effect.cure)
        elif effect.say:
            fields["what"] = writer.label(effect.say)
        elif effect.summon or effect.become:
            fields["places"] = _places(writer, effect, holder)
            fields["what"] = max(*fields["places"], 0)
        yield fields


def infliction(writer: Writer, written: Infliction) -> dict[str, Any]:
    if written.is_custom:
        at = writer.custom_status(written)
        turns = written.turns or writer.statuses[at].turns or 0
        return {"kind": verbs.GIVE_STATUS, "what": state.FIRST_CUSTOM + at, "turns": turns}
    return {
        "kind": verbs.INFLICT,
        "what": STATUSES.index(written.status),
        "turns": written.turns or CHARM_TURNS,
        "faces": [DEGREES.index(face) for face in written.faces],
    }


def _places(writer: Writer, effect: Effect, holder: Holder) -> list[int]:
    """Where its summon or form is kept for each side. Failing that, the other side's will do."""
    members, owner = writer.members, writer.members[holder or 0]
    if effect.summon and holder is not None:
        kept = [
            at
            for at, one in enumerate(members)
            if one.summoner == owner.id and not (one.form or one.shared)
        ]
        pairs = zip(owner.combatant.summons(), kept, strict=False)
        return [next((at for summon, at in pairs if summon is effect.summon), NOBODY)] * 2
    scenery = [*writer.statuses, writer.encounter.field]
    wanted = effect.summon or find_form(effect.become, owner, members, scenery)
    places = [place_of(wanted, side, members, bool(effect.become)) for side in SIDES]
    either = next((place for place in places if place is not None), NOBODY)
    return [either if place is None else place for place in places]


def write_multipliers(
    writer: Writer, span: Span, multipliers: Mapping[str, int], by_tag: bool
) -> None:
    """With `by_tag`, a kind may also be a tag of the target."""
    rows = writer.reserve("multipliers", len(multipliers), span)
    for at, (kind, percent) in zip(rows, multipliers.items(), strict=True):
        members = enumerate(writer.members if by_tag else ())
        ratio = Fraction(percent, 100)
        fill(
            writer.tables.multipliers[at],
            kinds=writer.kind_set([kind]),
            sheets=as_set(place for place, one in members if kind in one.combatant.all_tags()),
            numerator=ratio.numerator,
            denominator=ratio.denominator,
        )
