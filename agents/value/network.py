"""The value of a fight: each side's chance to win, from a small network over its state.

Each combatant has a strength: the square root of its pace times the blows that it can still take,
so that sides compare as in Lanchester's square law. A hidden layer for each combatant corrects its
strength, and one over all of them corrects the result. Every input has weights that all combatants
share, and weights of its own for each kind of combatant.
"""

from math import exp, sqrt
from typing import Annotated, NamedTuple

import numpy as np

from ...rules.encounter import SIDES
from ...rules.engine.bits import bit, each, first, has
from ...rules.engine.kernel import compiled, inlined
from ...rules.engine.records import NOBODY, Group, Record, Row, Short, Wide
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import DOWN, MOVES, PARTY
from ...rules.limits import MAX_COMBATANTS
from ..memory import differing_bytes, number_before, reader, scratch
from ..moves import marked
from .layout import (
    ALWAYS,
    ARRIVING,
    CHOICE,
    FALLEN,
    FIRST_HP,
    FIRST_MARK,
    FIRST_ROUND,
    FURTHER_ACTIONS,
    HP_KNOTS,
    MARKS,
    MAX_CHUNKS,
    MAX_INPUTS,
    NUMBER,
    PACE,
    ROUND_KNOTS,
    SET,
    SHARE_OF_HP,
    TIME,
    TOUGHNESS,
    Chunk,
)
from .vectors import Stored, Vector, filled, load, slopes, store, total

Double = Annotated[float, "double"]
LEAK = 0.05
MAX_ROWS = 4096
PLACES = MAX_COMBATANTS + 1
"""The place after the last combatant's has the inputs of the fight as a whole."""
_MOST_ACTIVE = 40
_SIZES = 0.5 * np.log(np.arange(256).clip(1))
"""The input for each size of a number."""


class OwnRow(Record):
    """One kind of combatant's weights for one input."""

    strength: Stored
    ours: Stored
    theirs: Stored
    """Into the hidden layer with which its own side judges the fight, and into the other's."""


class Profile(Record):
    """What is fixed about the sheet at one place."""

    kind: int
    strength: float
    """For each square root of its whole HP."""
    blows: float
    """How many of its foes' actions it can take."""
    per_hp: float
    reserve: float
    """The share of its HP that it is as hard to get past as, besides what it has."""
    reach: float
    """The strength that the hidden layer's output of 1 adds."""
    toughness: float
    pace: float
    idle_moves: Wide
    """The plain actions that a study found no use for."""


class Network(Record):
    rows: Annotated[list[OwnRow], Row(MAX_ROWS)]
    """The first stays 0, for inputs that a study never met."""
    shared: Annotated[list[Stored], Row(MAX_INPUTS)]
    strength_output: Stored
    output: Stored
    by_lead: Stored
    """Into the hidden layer, from the lead in strength."""
    steepness: float
    """How surely a lead wins."""
    usual_rounds: float
    discount: float
    """A win is worth this much less for each round that it is off, so that nobody stalls."""
    whole_hp: Annotated[list[float], Row(SIDES)]
    is_shared_only: bool
    """Whether learning leaves all but the shared weights and the strengths' output alone."""
    row_count: int
    chunk_count: int
    row_visits: Annotated[list[float], Row(MAX_ROWS)]
    shared_visits: Annotated[list[float], Row(MAX_INPUTS)]
    row_of: Annotated[list[Short], Row(PLACES * MAX_INPUTS)]
    """By kind, and then by input."""
    profiles: Annotated[list[Profile], Row(PLACES)]
    chunks: Annotated[list[Chunk], Row(MAX_CHUNKS)]


class Input(Record):
    own: Short
    shared: Short
    amount: float


class Inputs(Record):
    """Those of one combatant that are not 0."""

    sheet: int
    side: int
    life: Double
    """The square root of its share of its HP, or 0 once it is out of the fight."""
    count: int
    items: Annotated[list[Input], Row(_MOST_ACTIVE)]


class Sums(NamedTuple):
    """What one combatant adds to the value, or what all do."""

    party: Vector
    enemies: Vector
    lead: float
    strength: float
    blows: float


class StoredSums(Record):
    party: Stored
    enemies: Stored
    lead: Double
    strength: Double
    blows: Double


class Marks(Record):
    groups: Annotated[list[Group], Row(MARKS)]


class Summary(Record):
    """One state's sums. A state that differs in few combatants is valued quickly from these."""

    marks: Marks
    places: Annotated[list[StoredSums], Row(PLACES)]
    whole: StoredSums


network_at, new_summary = reader(Network), scratch(Summary)
_new_inputs, _new_marks = scratch(Inputs), scratch(Marks)


@inlined
def mark(fight: State, tables: EncounterTables, marks: Marks) -> None:
    pending, at = 0, fight.position
    while fight.order[at] != NOBODY:
        pending |= bit(fight.order[at])
        at += 1
    groups = marks.groups
    groups[0], groups[1] = bit(fight.actor), pending & fight.standing
    groups[2], groups[3], groups[4], groups[5] = marked(fight, tables)


@inlined
def _add(inputs: Inputs, own: int, shared: int, amount: float) -> None:
    item = inputs.items[min(inputs.count, _MOST_ACTIVE - 1)]
    item.own, item.shared, item.amount = own, shared, amount
    inputs.count = min(inputs.count + 1, _MOST_ACTIVE)


@compiled
def encode(
    fight: State, tables: EncounterTables, net: Network, marks: Marks, who: int, inputs: Inputs
) -> None:
    """A field is an input by how it differs from that of the same sheet at the opening."""
    inputs.count, inputs.life = 0, 0.0
    if who == fight.count:
        inputs.sheet, inputs.side = who, PARTY
        knot = FIRST_ROUND + min(fight.round_number, ROUND_KNOTS) - 1
        _add(inputs, ALWAYS, ALWAYS, 1.0)
        _add(inputs, TIME, TIME, _SIZES[min(fight.round_number, len(_SIZES) - 1)])
        _add(inputs, knot, knot, 1.0)
        return
    unit = fight.units[who]
    inputs.sheet, inputs.side, profile = unit.form, unit.side, net.profiles[unit.form]
    if has(fight.standing | fight.awaited, who):
        inputs.life = sqrt((unit.hp + unit.shield) * profile.per_hp + profile.reserve)
        place = FIRST_HP + min(unit.hp / unit.max_hp, 0.9999) * (HP_KNOTS - 1)
        knot = int(place)
        _add(inputs, knot, knot, knot + 1 - place)
        _add(inputs, knot + 1, knot + 1, place - knot)
        _add(inputs, SHARE_OF_HP, SHARE_OF_HP, 3.2 * (unit.hp / unit.max_hp - 0.5))
        _add(inputs, TOUGHNESS, TOUGHNESS, profile.toughness)
        _add(inputs, PACE, PACE, profile.pace)
        for at in range(len(MARKS)):
            if has(marks.groups[at], who):
                _add(inputs, FIRST_MARK + at, FIRST_MARK + at, 1.0)
        if unit.arriving:
            _add(inputs, ARRIVING, ARRIVING, 1.0)
        if who == fight.actor and fight.actions_left > 1:
            _add(inputs, FURTHER_ACTIONS, FURTHER_ACTIONS, fight.actions_left - 1.0)
    elif unit.presence == DOWN:
        _add(inputs, FALLEN, FALLEN, 1.0)
    for at in range(net.chunk_count):
        chunk = net.chunks[at]
        start, origin = chunk.start + who * chunk.stride, chunk.start + unit.form * chunk.stride
        changed = differing_bytes(fight, start, tables.opening, origin) & chunk.read[unit.form]
        while changed:
            field = chunk.fields[first(changed)]
            changed &= -2 << (field.end - 1)
            now = number_before(fight, start + field.end, field.width)
            before = number_before(tables.opening, origin + field.end, field.width)
            own, shared = int(field.first), int(field.shared)
            if field.kind == NUMBER:
                step = 0 if now > before else 2
                _add(inputs, own + step, shared + step, 1.0)
                if now - before > 1 or before - now > 1:
                    size = _SIZES[min(max(now - before, before - now), len(_SIZES) - 1)]
                    _add(inputs, own + step + 1, shared + step + 1, size)
            elif field.kind == CHOICE:
                step = 1 + min(max(now, 0), MOVES - 1)
                _add(inputs, own, shared, 1.0)
                _add(inputs, own + step, shared + step, 1.0)
            elif field.kind == SET:
                members = (now ^ before) & (bit(MOVES) - 1)
                for member in each(members):
                    _add(inputs, own + member, shared + member, 0.4)


@inlined
def row_number(net: Network, inputs: Inputs, item: Input) -> int:
    return net.profiles[inputs.sheet].kind * MAX_INPUTS + item.own


@inlined
def layers_of(net: Network, inputs: Inputs) -> tuple[Vector, Vector, Vector]:
    """Its own hidden layer, and what it adds to its side's and to the other's."""
    strength = ours = theirs = filled(0.0)
    for at in range(inputs.count):
        item = inputs.items[at]
        row = net.rows[net.row_of[row_number(net, inputs, item)]]
        strength = strength + (load(row.strength) + load(net.shared[item.shared])) * item.amount
        ours, theirs = ours + load(row.ours) * item.amount, theirs + load(row.theirs) * item.amount
    return strength, ours, theirs


@inlined
def leaky(layer: Vector) -> Vector:
    return layer * slopes(layer, LEAK)


@compiled
def sums_of(net: Network, inputs: Inputs) -> Sums:
    profile, (layer, ours, theirs) = net.profiles[inputs.sheet], layers_of(net, inputs)
    plain, blows = profile.strength * inputs.life, profile.blows * inputs.life * inputs.life
    strength = plain + profile.reach * total(leaky(layer) * load(net.strength_output))
    if inputs.side == PARTY:
        return Sums(ours, theirs, strength, plain, blows)
    return Sums(theirs, ours, -strength, plain, blows)


@inlined
def no_sums() -> Sums:
    return Sums(filled(0.0), filled(0.0), 0.0, 1e-3, 1e-3)


@inlined
def plus(one: Sums, other: Sums, sign: float) -> Sums:
    return Sums(
        one.party + other.party * sign,
        one.enemies + other.enemies * sign,
        one.lead + other.lead * sign,
        one.strength + other.strength * sign,
        one.blows + other.blows * sign,
    )


@inlined
def _keep(place: StoredSums, sums: Sums) -> None:
    store(place.party, sums.party)
    store(place.enemies, sums.enemies)
    place.lead, place.strength, place.blows = sums.lead, sums.strength, sums.blows


@inlined
def _kept(place: StoredSums) -> Sums:
    return Sums(load(place.party), load(place.enemies), place.lead, place.strength, place.blows)


@inlined
def per_lead(sums: Sums) -> float:
    """The more blows a fight has still to run, the less of a lead luck can undo."""
    return sqrt(max(sums.blows, 1e-3)) / max(sums.strength, 1e-3)


@inlined
def lead_of(sums: Sums, side: int) -> float:
    return sums.lead * per_lead(sums) * (1.0 if side == PARTY else -1.0)


@inlined
def hidden_layer(net: Network, sums: Sums, side: int) -> tuple[Vector, float]:
    """As that side sees the fight, with its lead."""
    lead = lead_of(sums, side)
    return (sums.party if side == PARTY else sums.enemies) + load(net.by_lead) * lead, lead


@inlined
def chance_of(net: Network, sums: Sums, side: int) -> float:
    layer, lead = hidden_layer(net, sums, side)
    odds = net.steepness * lead + total(leaky(layer) * load(net.output))
    return 1.0 / (1.0 + exp(-min(max(odds, -25.0), 25.0)))


@compiled
def summarise(fight: State, tables: EncounterTables, net: Network, summary: Summary) -> None:
    inputs, whole = _new_inputs(), no_sums()
    mark(fight, tables, summary.marks)
    for who in range(fight.count + 1):
        encode(fight, tables, net, summary.marks, who, inputs)
        sums = sums_of(net, inputs)
        _keep(summary.places[who], sums)
        whole = plus(whole, sums, 1.0)
    _keep(summary.whole, whole)


@inlined
def sums_near(
    fight: State, tables: EncounterTables, net: Network, known: State, summary: Summary
) -> tuple[Sums, int]:
    """With the set of those who differ. `summary` is that of `known`."""
    inputs, marks, changed = _new_inputs(), _new_marks(), 0
    mark(fight, tables, marks)
    for at in range(len(MARKS)):
        changed |= marks.groups[at] ^ summary.marks.groups[at]
    changed |= bit(fight.actor) * (fight.actions_left != known.actions_left)
    changed |= bit(fight.count) * (fight.round_number != known.round_number)
    for at in range(net.chunk_count):
        start, stride = int(net.chunks[at].start), int(net.chunks[at].stride)
        for who in range(fight.count):
            place = start + who * stride
            differences = differing_bytes(fight, place, known, place)
            changed |= bit(who) * (differences & net.chunks[at].read[fight.units[who].form] != 0)
    for who in range(fight.count if tables.form_places else 0):
        changed |= bit(who) * (fight.units[who].form != known.units[who].form)
    whole = _kept(summary.whole)
    for who in each(changed):
        encode(fight, tables, net, marks, who, inputs)
        whole = plus(plus(whole, sums_of(net, inputs), 1.0), _kept(summary.places[who]), -1.0)
    return whole, changed


@inlined
def whole_of(summary: Summary) -> Sums:
    return _kept(summary.whole)
