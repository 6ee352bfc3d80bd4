"""A policy's network, compiled, so that playing one needs no torch.

Every combatant goes through one layer. The actor, the two sides' sums and the situation make a
context. Each legal action is scored from its own features, its target and that context.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ...rules.engine.kernel import compiled, inlined, kernel
from ...rules.engine.records import Array
from ...rules.limits import MAX_COMBATANTS
from .batch import ACTOR_UNIT, FIRST_OPTION, FIRST_UNIT, IS_ALLY, TARGET_UNIT, Columns

MAX_WIDTH = 512
INPUTS = 3 * MAX_WIDTH
WORK = (7 + MAX_COMBATANTS) * MAX_WIDTH
"""The most inputs that a layer has, and the numbers that a decision needs room for."""

Weights = Mapping[str, NDArray[np.float32]]
Net = tuple[Array, Array, Array, Array]
"""The packed weights, where each matrix starts, room to list a layer's inputs, and room to work."""


def shapes(width: int, columns: Columns) -> dict[str, tuple[int, ...]]:
    """Each matrix is inputs by outputs."""
    situation, unit, option = map(len, columns.values())
    half = width // 2
    return {
        "unit": (unit, width),
        "unit_bias": (width,),
        "situation": (situation, width),
        "sides": (3 * width, width),
        "context_bias": (width,),
        "context": (width, width),
        "target": (width, width),
        "option": (option, width),
        "option_bias": (width,),
        "hidden": (width, half),
        "hidden_bias": (half,),
        "score": (half,),
        "prior": (option,),
    }


# Compiled code finds a matrix in one packed table, by its place in this order.
UNIT, UNIT_BIAS, SITUATION, SIDES, CONTEXT_BIAS, CONTEXT, TARGET = range(7)
OPTION, OPTION_BIAS, HIDDEN, HIDDEN_BIAS, SCORE, PRIOR = range(7, 13)
# The room to work is divided into stretches of the network's width, with a code for each unit last.
_SIDES, _CONTEXT, _SHARED, _LAYER, _HIDDEN, _CODES = 0, 3, 4, 5, 6, 7


def pack(weights: Weights, columns: Columns) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
    """All the weights end to end, and where each matrix starts."""
    parts = [weights[name].ravel() for name in shapes(0, columns)]
    return np.concatenate(parts), np.cumsum([0, *map(len, parts)], dtype=np.int64)


@kernel
def assess_batch(
    situations: Array,
    units: Array,
    options: Array,
    spans: Array,
    choices: Array,
    table: Array,
    starts: Array,
    live: Array,
    work: Array,
    scores: Array,
    best: Array,
    count: int,
) -> None:
    """Score the options of so many decisions, and find the best of each."""
    net = table, starts, live, work
    for at in range(count):
        first, listed = spans[at, FIRST_UNIT], spans[at + 1, FIRST_UNIT] - spans[at, FIRST_UNIT]
        for unit in range(listed):
            encode_unit(net, unit, listed, units[first + unit])
        encode_context(net, spans[at, ACTOR_UNIT] - first, situations[at])
        encode_targets(net, listed)
        best[at] = spans[at, FIRST_OPTION]
        for option in range(spans[at, FIRST_OPTION], spans[at + 1, FIRST_OPTION]):
            scores[option] = score(net, choices[option, TARGET_UNIT] - first, options[option])
            if scores[option] > scores[best[at]]:
                best[at] = option


@inlined
def _stretch(net: Net, at: int, length: int) -> slice:
    width = net[1][UNIT_BIAS + 1] - net[1][UNIT_BIAS]
    return slice(at * width, (at + length) * width)


@inlined
def _matrix(net: Net, matrix: int) -> slice:
    return slice(net[1][matrix], net[1][matrix + 1])


@compiled
def encode_unit(net: Net, unit: int, count: int, features: Array) -> None:
    """A decision begins with this, for each of its `count` units in order."""
    table, _, _, work = net
    if unit == 0:
        work[_stretch(net, _SIDES, 3)][:] = 0
    code = work[_stretch(net, _CODES + unit, 1)]
    _layer(code, table[_matrix(net, UNIT_BIAS)], net, UNIT, features)
    side = work[_stretch(net, _SIDES + (1 if features[IS_ALLY] else 2), 1)]
    _add_row(side, np.float32(2 / count), code)


@compiled
def encode_context(net: Net, actor: int, situation: Array) -> None:
    table, _, _, work = net
    context = work[_stretch(net, _CONTEXT, 1)]
    _copy(work[_stretch(net, _SIDES, 1)], work[_stretch(net, _CODES + actor, 1)])
    _copy(context, table[_matrix(net, CONTEXT_BIAS)])
    _add(context, net, SITUATION, situation)
    _add(context, net, SIDES, work[_stretch(net, _SIDES, 3)])
    _rectify(context)


@compiled
def encode_targets(net: Net, count: int) -> None:
    """Replace each unit's code with what every option that falls on it starts from."""
    table, _, _, work = net
    shared, layer = work[_stretch(net, _SHARED, 1)], work[_stretch(net, _LAYER, 1)]
    _copy(shared, table[_matrix(net, OPTION_BIAS)])
    _add(shared, net, CONTEXT, work[_stretch(net, _CONTEXT, 1)])
    for unit in range(count):
        code = work[_stretch(net, _CODES + unit, 1)]
        _copy(layer, shared)
        _add(layer, net, TARGET, code)
        _copy(code, layer)


@compiled
def score(net: Net, unit: int, features: Array) -> np.float32:
    table, _, _, work = net
    layer, last = work[_stretch(net, _LAYER, 1)], table[_matrix(net, SCORE)]
    hidden = work[_stretch(net, _HIDDEN, 1)][: len(last)]
    _layer(layer, work[_stretch(net, _CODES + unit, 1)], net, OPTION, features)
    _layer(hidden, table[_matrix(net, HIDDEN_BIAS)], net, HIDDEN, layer)
    return _dot(hidden, last) + _dot(features, table[_matrix(net, PRIOR)])


@inlined
def _layer(out: Array, bias: Array, net: Net, matrix: int, inputs: Array) -> None:
    _copy(out, bias)
    _add(out, net, matrix, inputs)
    _rectify(out)


@compiled
def _add(out: Array, net: Net, matrix: int, inputs: Array) -> None:
    """Most inputs are 0, so the others are listed first, and their rows added four at a time.

    Sums go in a fixed order, so every processor gives the same scores.
    """
    table, starts, live, _ = net
    count = 0
    for at in range(len(inputs)):
        live[count] = at
        count += inputs[at] != 0
    rows, width = table[starts[matrix] :], np.uint64(len(out))
    for at in range(0, count - 3, 4):
        a, b, c, d = live[at], live[at + 1], live[at + 2], live[at + 3]
        times = inputs[a], inputs[b], inputs[c], inputs[d]
        for column in range(width):
            out[column] += (
                times[0] * rows[a * width + column] + times[1] * rows[b * width + column]
            ) + (times[2] * rows[c * width + column] + times[3] * rows[d * width + column])
    for at in range(count - count % 4, count):
        _add_row(out, inputs[live[at]], rows[live[at] * width :])


@inlined
def _add_row(out: Array, times: np.float32, row: Array) -> None:
    for at in range(len(out)):
        out[at] += times * row[at]


@inlined
def _copy(out: Array, row: Array) -> None:
    for at in range(len(out)):
        out[at] = row[at]


@inlined
def _rectify(out: Array) -> None:
    for at in range(len(out)):
        out[at] = out[at] if out[at] > 0 else np.float32(0)


@compiled
def _dot(inputs: Array, row: Array) -> np.float32:
    total = np.float32(0)
    for at in range(len(inputs)):
        total += inputs[at] * row[at]
    return total
