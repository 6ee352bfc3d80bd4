"""One step of gradient descent on the network, toward the values that a state should have."""

from math import sqrt
from typing import Annotated

from ...rules.encounter import SIDES
from ...rules.engine.bits import has
from ...rules.engine.chance import draw, fraction
from ...rules.engine.kernel import cold, compiled, inlined
from ...rules.engine.records import Record, Row
from ...rules.engine.words import ENEMIES, PARTY
from .network import (
    LEAK,
    MAX_ROWS,
    PLACES,
    Double,
    Inputs,
    Network,
    Sums,
    chance_of,
    hidden_layer,
    layers_of,
    leaky,
    no_sums,
    per_lead,
    plus,
    row_number,
    sums_of,
)
from .vectors import WIDTH, Stored, Vector, filled, load, slopes, store

# Each part's learning rate, as a multiple of the study's.
_SHARED, _OWN, _VIEWS = 0.6, 0.4, 12.0
_OUTPUT, _STRENGTH_OUTPUT, _BY_LEAD, _STEEPNESS = 0.27, 0.015, 0.07, 0.07
_PER_VISIT = 0.0007
_FIRST_SPREAD = 0.22  # of a new row's random weights


class Example(Record):
    targets: Annotated[list[Double], Row(SIDES)]
    count: int
    places: Annotated[list[Inputs], Row(PLACES)]


@compiled
def sums_in(net: Network, example: Example) -> Sums:
    whole = no_sums()
    for at in range(example.count):
        whole = plus(whole, sums_of(net, example.places[at]), 1.0)
    return whole


@inlined
def _move(place: Stored, change: Vector) -> None:
    store(place, load(place) + change)


@inlined
def _learn_output(net: Network, sums: Sums, side: int, error: float) -> tuple[Vector, float]:
    """Returns the error at that side's hidden layer, and at its lead."""
    (layer, lead), output = hidden_layer(net, sums, side), load(net.output)
    at_layer = output * slopes(layer, LEAK) * error
    at_lead = net.steepness * error
    net.steepness = max(net.steepness + _STEEPNESS * error * lead, 0.3)
    if not net.is_shared_only:
        _move(net.output, leaky(layer) * (_OUTPUT * error))
        _move(net.by_lead, at_layer * (_BY_LEAD * lead))
    return at_layer, at_lead


@compiled
def learn(net: Network, example: Example, sides: int, rate: float) -> None:
    """The loss is the cross-entropy of these sides' chances. A common input moves less."""
    sums, party, enemies, at_lead = sums_in(net, example), filled(0.0), filled(0.0), 0.0
    if has(sides, PARTY):
        error = rate * (example.targets[PARTY] - chance_of(net, sums, PARTY))
        party, at_lead = _learn_output(net, sums, PARTY, error)
    if has(sides, ENEMIES):
        error = rate * (example.targets[ENEMIES] - chance_of(net, sums, ENEMIES))
        enemies, against = _learn_output(net, sums, ENEMIES, error)
        at_lead -= against
    # Steps are scaled to move the odds as far in any fight, whatever its size and length.
    spread = 1.0
    for at in range(example.count):
        reach = net.profiles[example.places[at].sheet].reach
        spread += (reach * per_lead(sums) * net.steepness) ** 2
    at_lead *= per_lead(sums) / spread
    crowding = _VIEWS / example.count**0.7
    for at in range(example.count):
        inputs = example.places[at]
        error = at_lead * net.profiles[inputs.sheet].reach
        if inputs.side == PARTY:
            _learn_inputs(net, inputs, error, party * crowding, enemies * crowding)
        else:
            _learn_inputs(net, inputs, -error, enemies * crowding, party * crowding)


@compiled
def _learn_inputs(net: Network, inputs: Inputs, error: float, ours: Vector, theirs: Vector) -> None:
    layer = layers_of(net, inputs)[0]
    at_layer = load(net.strength_output) * slopes(layer, LEAK) * error
    _move(net.strength_output, leaky(layer) * (_STRENGTH_OUTPUT * error))
    for at in range(inputs.count):
        item = inputs.items[at]
        net.shared_visits[item.shared] += item.amount * item.amount
        share = item.amount / sqrt(1.0 + net.shared_visits[item.shared] * _PER_VISIT)
        _move(net.shared[item.shared], at_layer * (_SHARED * share))
        if net.is_shared_only:
            continue
        number = net.row_of[row_number(net, inputs, item)]
        if not number and net.row_count < MAX_ROWS:
            number = net.row_of[row_number(net, inputs, item)] = _new_row(net)
        if number:
            row = net.rows[number]
            net.row_visits[number] += item.amount * item.amount
            share = item.amount / sqrt(1.0 + net.row_visits[number] * _PER_VISIT)
            _move(row.strength, at_layer * (_OWN * share))
            _move(row.ours, ours * share)
            _move(row.theirs, theirs * share)


@cold
def _new_row(net: Network) -> int:
    """A layer's halves start alike and have opposite outputs, so random weights add nothing."""
    number = int(net.row_count)
    net.row_count += 1
    for at in range(WIDTH):
        lot = 2 * (number * WIDTH + at % (WIDTH // 2))
        net.rows[number].ours.numbers[at] = _FIRST_SPREAD * (fraction(draw(0, lot)) - 0.5)
        net.rows[number].theirs.numbers[at] = _FIRST_SPREAD * (fraction(draw(0, lot + 1)) - 0.5)
    return number
