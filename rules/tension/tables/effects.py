"""Lists of effects, as rows of the tables."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import prod
from typing import Any, NamedTuple

from ...encounter import SIDES
from ...engine.records import NOBODY, fill
from ...engine.state import Span
from ...errors import InputError
from ...language.amounts import parse_amount, rough
from ...limits import MAX_CASES
from ...table_writer import as_set
from ..engine import records, state, verbs
from ..engine.settling import CHARM_TURNS
from ..mechanics.bonuses import Check
from ..mechanics.effects import VERBS, Effect, Infliction
from ..mechanics.places import find_form, place_of
from ..words import DEGREES, GRADES, MODIFIABLE, RECIPIENTS, STATS, STATUSES
from .writer import Writer

Holder = int | None
"""The place whose sheet has the effect, or None for a status's or a hazard's."""
Operation = dict[str, Any]
"""The fields of a `records.Effect`, with its `total` as it is written."""
MOVING_HP = (verbs.HURT, verbs.HEAL, verbs.HEAL_EXACTLY, verbs.REVIVE, verbs.STRIKE)


class Clause(NamedTuple):
    """A `records.Clause` that has yet to be written."""

    operations: Sequence[Operation]
    to: str = "target"
    condition: str | None = None
    chance: int = 100
    lists: Sequence[Sequence["Clause"]] = ()
    tells_failure: bool = False
    is_basic: bool = False


def clauses_of(
    writer: Writer, effects: Sequence[Effect], holder: Holder, usually_to: str
) -> list[Clause]:
    clauses = []
    for effect in effects:
        steps = list(operations(writer, effect, holder))
        if effect.short_key:  # conditions are looked at again after each step
            clauses += (Clause([step], is_basic=True) for step in steps)
            continue
        to = (effect.to or usually_to) if VERBS[effect.verb].has_recipient else ""
        lists = [clauses_of(writer, one, holder, usually_to) for one in effect.one_of]
        clauses.append(
            Clause(steps, to, effect.condition, effect.chance, lists, bool(effect.revive))
        )
    return clauses


def every_operation(clauses: Sequence[Clause]) -> Iterator[Operation]:
    for clause in clauses:
        yield from clause.operations
        for inner in clause.lists:
            yield from every_operation(inner)


def ways_through(clauses: Sequence[Clause]) -> int:
    """The ways that a preview must follow, which are none if no HP moves."""
    if all(one["kind"] not in MOVING_HP for one in every_operation(clauses)):
        return 0
    ways = prod(len(clause.lists) + 1 for clause in _every_clause(clauses))
    if ways > MAX_CASES:
        raise InputError(f"the `one_of`s in one list are past the limit of {MAX_CASES:,} ways")
    return ways


def _every_clause(clauses: Sequence[Clause]) -> Iterator[Clause]:
    for clause in clauses:
        yield clause
        for inner in clause.lists:
            yield from _every_clause(inner)


def write_clauses(writer: Writer, span: Span, clauses: Sequence[Clause]) -> None:
    if not clauses:
        return
    if (key := repr(clauses)) not in writer.spans:
        rows = writer.reserve("clauses", sum(1 for _ in _every_clause(clauses)))
        _write_list(writer, clauses, rows.start, rows.stop, 1.0)
        writer.spans[key] = rows.start, rows.stop
    span.start, span.stop = writer.spans[key]


def _write_list(
    writer: Writer, clauses: Sequence[Clause], at: int, afterwards: int, reached: float
) -> int:
    """From row `at` on. The last is followed by `afterwards`. Gives the next free row."""
    for number, clause in enumerate(clauses, 1):
        record, kind = writer.tables.clauses[at], clause.operations[0]["kind"]
        end = at + sum(1 for _ in _every_clause([clause]))
        fill(
            record,
            to=RECIPIENTS.index(clause.to or "self"),
            chance=clause.chance,
            revives=kind == verbs.REVIVE,
            reaches_its_fallen_user=not clause.to or kind in (verbs.BECOME, verbs.SAY),
            tells_failure=clause.tells_failure,
            moves_hp=kind in MOVING_HP,
            reached=reached,
            following=afterwards if number == len(clauses) else end,
        )
        writer.write_condition(record.condition, clause.condition)
        rows = writer.reserve("effects", len(clause.operations), record.effects)
        for row, operation in zip(rows, clause.operations, strict=True):
            write_effect(writer, writer.tables.effects[row], operation)
        at += 1
        for row, inner in zip(rows, clause.lists, strict=False):
            writer.tables.effects[row].what = at if inner else record.following
            share = reached * clause.chance / 100 / len(clause.lists)
            at = _write_list(writer, inner, at, record.following, share)
    return at


def write_effect(writer: Writer, record: records.Effect, operation: Operation) -> None:
    fields = dict(operation)
    total = parse_amount(fields.pop("total", 0))
    writer.write_amount(record.total, total, floored=fields["kind"] != verbs.MODIFY)
    if "strike" in fields:
        writer.strike_effects.append((record, fields.pop("strike")))
    if "words" in fields:
        writer.heals.append((record, fields.pop("words")))
    fill(record, **fields)


def operations(writer: Writer, effect: Effect, holder: Holder) -> Iterator[Operation]:
    """What carries it out."""
    kind, value = list(VERBS).index(effect.verb), effect.value
    if effect.inflict:
        yield from (infliction(writer, one) for one in effect.inflict)
    elif effect.modify:
        for name, amount in effect.modify.amounts().items():
            fields = {"what": MODIFIABLE.index(name), "turns": effect.modify.turns}
            yield fields | {"kind": kind, "total": amount, "amount": rough(amount)}
    elif effect.one_of:
        yield from [{"kind": kind}] * len(effect.one_of)
    elif effect.cure:
        yield {"kind": kind, "what": writer.status_set(effect.cure)}
    elif effect.say:
        yield {"kind": kind, "what": writer.label(effect.say)}
    elif effect.strike:
        yield {"kind": kind, "strike": writer.strike_number(effect.strike, holder)}
    elif effect.summon or effect.become:
        places = _places(writer, effect, holder)
        yield {"kind": kind, "places": places, "what": max(*places, 0)}
    else:
        size = {"total" if isinstance(value, str) else "amount": value}
        yield {"kind": kind, "adds_wis": kind == verbs.HEAL} | size


def infliction(writer: Writer, written: Infliction) -> Operation:
    if written.is_custom:
        at = writer.custom_status(written)
        fields = {"turns": written.turns or writer.statuses[at].turns or 0, "total": written.stacks}
        return fields | {"kind": verbs.GIVE_STATUS, "what": state.FIRST_CUSTOM + at}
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


def without_strikes(effects: Sequence[Effect]) -> list[Effect]:
    """For an ability that is itself a `strike` effect's."""
    return [
        effect.model_copy(update={"one_of": tuple(map(without_strikes, effect.one_of))})
        for effect in effects
        if not effect.strike
    ]


def write_check(writer: Writer, record: records.Check, check: Check | None) -> None:
    record.stat = STATS.index(check.stat) if check else state.NO_STAT
    if check:
        house, against = writer.encounter.house_rules, check.against
        total = house.feat_total(str(against)) if against in GRADES else against
        writer.write_amount(record.against, parse_amount(total))
        record.halves = getattr(check, "halves", False)


def write_multipliers(
    writer: Writer, span: Span, *several: Mapping[str, int], by_tag: bool
) -> None:
    """With `by_tag`, a kind may also be a tag of the target."""
    pairs = [pair for multipliers in several for pair in multipliers.items()]
    for at, (kind, percent) in zip(
        writer.reserve("multipliers", len(pairs), span), pairs, strict=True
    ):
        members = enumerate(writer.members if by_tag else ())
        ratio = Fraction(percent, 100)
        fill(
            writer.tables.multipliers[at],
            kinds=writer.kind_set([kind]),
            sheets=as_set(place for place, one in members if kind in one.combatant.all_tags()),
            numerator=ratio.numerator,
            denominator=ratio.denominator,
        )
