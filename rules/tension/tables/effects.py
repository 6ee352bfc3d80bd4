"""Lists of effects, as rows of the tables."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import prod
from typing import Any, NamedTuple

from ...encounter import SIDES
from ...engine.records import NOBODY, fill
from ...engine.state import Span
from ...engine.words import FOR_TIMES
from ...errors import InputError
from ...language.amounts import parse_amount, rough
from ...limits import MAX_CASES
from ...table_writer import as_set
from ..engine import adjusting, records, state, verbs
from ..engine.settling import CHARM_TURNS
from ..mechanics.adjustments import Prolonging, Transfer
from ..mechanics.bonuses import Check
from ..mechanics.effects import VERBS, Effect, Infliction
from ..mechanics.places import find_form, place_of
from ..mechanics.statuses import named
from ..words import (
    DEGREES,
    FOLLOWING,
    GRADES,
    MODIFIABLE,
    PICKS,
    RECIPIENTS,
    SETTABLE,
    STATS,
    STATUSES,
)
from .writer import Writer

Holder = int | None
"""The place whose sheet has the effect, or None for a status's or a hazard's."""
Operation = dict[str, Any]
"""The fields of a `records.EffectRecord`, with its `total` as it is written."""
_MOVING_HP = (verbs.HURT, verbs.HEAL, verbs.HEAL_EXACTLY, verbs.REVIVE, verbs.STRIKE)
_SETTABLE_WORDS = {
    "hp": "HP",
    "max_hp": "max HP",
    "charges": "count of charges",
    "actions": "count of actions",
}
_OF_THE_FALLEN = (verbs.BECOME, verbs.SAY, verbs.SET, verbs.ADD)
_SIGNED = (verbs.MODIFY, verbs.SHIFT_TENSION, verbs.SET, verbs.ADD, verbs.PROLONG, verbs.COOLDOWN)
_ON_ACTIONS = (verbs.COOLDOWN, verbs.ORDER, verbs.COPY, verbs.REPEAT, verbs.REDIRECT)


class UnwrittenClause(NamedTuple):
    """A `records.Clause` that has yet to be written."""

    operations: Sequence[Operation]
    to: str = "target"
    condition: str | None = None
    chance: int = 100
    lists: Sequence[Sequence["UnwrittenClause"]] = ()
    tells_failure: bool = False
    is_basic: bool = False
    pick: str | None = None
    by: str = ""
    times: int | str = 1


def clauses_of(
    writer: Writer, effects: Sequence[Effect], holder: Holder, usually_to: str
) -> list[UnwrittenClause]:
    clauses = []
    for effect in effects:
        steps = list(operations(writer, effect, holder))
        if effect.short_key:  # conditions are looked at again after each step
            clauses += (UnwrittenClause([step], is_basic=True) for step in steps)
            continue
        is_aimed = VERBS[effect.verb].has_recipient or effect.to in FOLLOWING
        clause = UnwrittenClause(
            steps,
            (effect.to or usually_to) if is_aimed else "",
            effect.condition,
            effect.chance,
            [clauses_of(writer, one, holder, usually_to) for one in effect.one_of],
            tells_failure=bool(effect.revive),
            pick=effect.pick,
            by=effect.by or "target.hp",
            times=effect.times,
        )
        clauses.append(clause)
    return clauses


def every_operation(clauses: Sequence[UnwrittenClause]) -> Iterator[Operation]:
    for clause in clauses:
        yield from clause.operations
        for inner in clause.lists:
            yield from every_operation(inner)


def moves_hp(operation: Operation) -> bool:
    if operation["kind"] in (verbs.SET, verbs.ADD):
        return operation["what"] == adjusting.OF_HP
    return operation["kind"] in _MOVING_HP


def ways_through(clauses: Sequence[UnwrittenClause]) -> int:
    """The ways that a preview must follow, which are none if no HP moves."""
    if not any(map(moves_hp, every_operation(clauses))):
        return 0
    ways = prod(len(clause.lists) + 1 for clause in _every_clause(clauses))
    if ways > MAX_CASES:
        raise InputError(f"the `one_of`s in one list are past the limit of {MAX_CASES:,} ways")
    return ways


def _every_clause(clauses: Sequence[UnwrittenClause]) -> Iterator[UnwrittenClause]:
    for clause in clauses:
        yield clause
        for inner in clause.lists:
            yield from _every_clause(inner)


def write_clauses(writer: Writer, span: Span, clauses: Sequence[UnwrittenClause]) -> None:
    if not clauses:
        return
    if (key := repr(clauses)) not in writer.spans:
        rows = writer.reserve("clauses", sum(1 for _ in _every_clause(clauses)))
        _write_list(writer, clauses, rows.start, rows.stop, 1.0, rows.start)
        writer.spans[key] = rows.start, rows.stop
    span.start, span.stop = writer.spans[key]


def _write_list(
    writer: Writer,
    clauses: Sequence[UnwrittenClause],
    at: int,
    afterwards: int,
    reached: float,
    leader: int,
) -> int:
    """From row `at` on. The last is followed by `afterwards`. Gives the next free row."""
    for number, clause in enumerate(clauses, 1):
        record, kind = writer.tables.clauses[at], clause.operations[0]["kind"]
        end = at + sum(1 for _ in _every_clause([clause]))
        leader = leader if clause.to in FOLLOWING or clause.lists else at
        if clause.pick:
            writer.write_amount(record.by, parse_amount(clause.by), floored=False)
        writer.write_amount(record.times, parse_amount(clause.times), FOR_TIMES)
        fill(
            record,
            pick=1 + PICKS.index(clause.pick) if clause.pick else 0,
            leader=leader if clause.to in FOLLOWING else at,
            to=RECIPIENTS.index(clause.to or "self"),
            chance=clause.chance,
            revives=kind == verbs.REVIVE,
            reaches_its_fallen_user=not clause.to or kind in _OF_THE_FALLEN,
            tells_failure=clause.tells_failure,
            moves_hp=moves_hp(clause.operations[0]),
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
            at = _write_list(writer, inner, at, record.following, share, leader)
    return at


def write_effect(writer: Writer, record: records.EffectRecord, operation: Operation) -> None:
    fields = dict(operation)
    total = parse_amount(fields.pop("total", 0))
    writer.write_amount(record.total, total, floored=fields["kind"] not in _SIGNED)
    if "strike" in fields:
        writer.strike_effects.append((record, fields.pop("strike")))
    if "words" in fields:
        writer.heals.append((record, fields.pop("words")))
    if "kinds" in fields:
        fields["words"] = fields.pop("kinds")
    fill(record, **fields)


def operations(writer: Writer, effect: Effect, holder: Holder) -> Iterator[Operation]:
    """What carries it out."""
    kind = list(VERBS).index(effect.verb)
    if kind in _ON_ACTIONS:
        writer.tables.follows_actions = writer.tables.has_action_verbs = True
    writer.delays |= kind == verbs.COOLDOWN
    return (
        {"kind": kind, "only": effect.only or 0} | fields
        for fields in _fields(writer, effect, holder)
    )


def _fields(writer: Writer, effect: Effect, holder: Holder) -> Iterator[Operation]:
    value = effect.value
    if effect.inflict:
        yield from (infliction(writer, one) for one in effect.inflict)
    elif effect.modify:
        for name, amount in effect.modify.amounts().items():
            fields = {"what": MODIFIABLE.index(name), "turns": effect.modify.turns}
            yield fields | {"total": amount, "amount": rough(amount)}
    elif effect.set_ or effect.add:
        yield from (_number(writer, name) | {"total": value[name]} for name in value)
    elif effect.one_of:
        yield from [{}] * len(effect.one_of)
    elif effect.cure:
        yield {"what": writer.status_set(effect.cure)}
    elif effect.transfer:
        yield _statuses(writer, value) | {
            "amount": RECIPIENTS.index(value.giver),
            "keeps": value.keep,
        }
    elif effect.prolong:
        yield _statuses(writer, value) | {"total": value.turns}
    elif effect.cooldown:
        yield {"kinds": writer.kind_set([value.of] * (value.of != "last")), "total": value.turns}
    elif effect.say or effect.order:
        yield {"what": writer.label(value), "amount": 1 if value == "first" else -1}
    elif effect.strike:
        yield {"strike": writer.strike_number(effect.strike, holder)}
    elif effect.summon or effect.become:
        places, count = (
            _places(writer, effect, holder),
            value.count if effect.summon and holder is not None else 1,
        )
        yield {"places": places, "what": max(*places, 0), "amount": count}
    elif effect.mend is not None:
        yield {"adds_wis": True, "total" if isinstance(value, str) else "amount": value}
    elif value is True:
        yield {}
    else:
        what = adjusting.OF_TENSION if effect.tension else 0
        yield {"total": value, "amount": value if isinstance(value, int) else 0, "what": what}


def _number(writer: Writer, name: str) -> Operation:
    """Which one `set` or `add` changes, and its label."""
    if name in SETTABLE:
        return {
            "what": SETTABLE.index(name),
            "amount": writer.label(_SETTABLE_WORDS.get(name, name)),
        }
    kind = state.FIRST_CUSTOM + named(name, writer.statuses)[0]
    return {"what": adjusting.OF_STATUSES + kind, "amount": writer.label(writer.status_names[kind])}


def _statuses(writer: Writer, given: Transfer | Prolonging) -> Operation:
    """Boosts count as good statuses, and penalties among `all`."""
    signs = adjusting.RAISED * ("good" in given.statuses) + adjusting.LOWERED * (
        "all" in given.statuses
    )
    return {"what": writer.status_set(given.statuses), "signs": signs}


def infliction(writer: Writer, written: Infliction) -> Operation:
    if written.is_custom:
        at = writer.custom_status(written)
        fields = {"turns": written.turns or writer.statuses[at].turns or 0, "total": written.stacks}
        return fields | {"kind": verbs.GIVE_STATUS, "what": state.FIRST_CUSTOM + at}
    return {
        "kind": verbs.INFLICT,
        "what": STATUSES.index(written.status),
        "turns": written.turns or CHARM_TURNS,
        "is_timed": bool(written.turns),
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


def write_check(writer: Writer, record: records.CheckRecord, check: Check | None) -> None:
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
        writer.multiplied.add(kind)
        ratio = Fraction(percent, 100)
        fill(
            writer.tables.multipliers[at],
            kinds=writer.kind_set([kind]),
            sheets=as_set(place for place, one in members if kind in one.combatant.all_tags()),
            numerator=ratio.numerator,
            denominator=ratio.denominator,
        )
