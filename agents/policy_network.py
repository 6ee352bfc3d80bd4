"""A policy's network, compiled, so that playing one needs no torch.

Every combatant goes through one layer. The actor, the two sides' sums and the situation make a
context. Each legal action is scored from its own features, its target and that context.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ..rules.engine.kernel import compiled, inlined, kernel
from ..rules.engine.records import Array
from ..rules.limits import MAX_COMBATANTS
from .features.batch import ACTOR_UNIT, FIRST_OPTION, FIRST_UNIT, IS_ALLY, TARGET_UNIT
from .features.released.columns import COLUMNS as FEATURES

MAX_WIDTH = 512

Weights = Mapping[str, NDArray[np.float32]]
Net = tuple[Array, Array, Array]
"""The packed weights, where each matrix starts, and room to list a layer's inputs."""


def shapes(width: int) -> dict[str, tuple[int, ...]]:
    """Each matrix is inputs by outputs."""
    situation, unit, option = map(len, FEATURES.values())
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
        "critic": (width, half),
        "critic_bias": (half,),
        "value": (half,),
        "value_bias": (1,),
    }


# Compiled code finds a matrix in one packed table, by its place in this order.
UNIT, UNIT_BIAS, SITUATION, SIDES, CONTEXT_BIAS, CONTEXT, TARGET = range(7)
OPTION, OPTION_BIAS, HIDDEN, HIDDEN_BIAS, SCORE, PRIOR = range(7, 13)


def pack(weights: Weights) -> tuple[NDArray[np.float32], NDArray[np.int64]]:
    """All the weights end to end, and where each matrix starts."""
    parts = [weights[name].ravel() for name in shapes(0)]
    return np.concatenate(parts), np.cumsum([0, *map(len, parts)], dtype=np.int64)


def new_work() -> tuple[NDArray[np.uint64], NDArray[np.float32]]:
    """Room for `score_options` to work in."""
    return np.zeros(3 * MAX_WIDTH, np.uint64), np.zeros(
        (7 + MAX_COMBATANTS) * MAX_WIDTH, np.float32
    )


@kernel
def score_options(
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
) -> None:
    """Score every option of as many decisions as `best` is long, and put each one's best there."""
    net, width = (table, starts, live), starts[UNIT_BIAS + 1] - starts[UNIT_BIAS]
    sides, context = work[: 3 * width], work[3 * width : 4 * width]
    shared, layer = work[4 * width : 5 * width], work[5 * width : 6 * width]
    hidden, codes = work[6 * width : 6 * width + width // 2], work[7 * width :]
    for at in range(len(best)):
        first, count = spans[at, FIRST_UNIT], spans[at + 1, FIRST_UNIT] - spans[at, FIRST_UNIT]
        sides[:] = 0
        for unit in range(count):
            code = codes[unit * width : (unit + 1) * width]
            _copy(code, table[starts[UNIT_BIAS] :])
            _add(code, net, UNIT, units[first + unit])
            _rectify(code)
            side = width if units[first + unit, IS_ALLY] else 2 * width
            _add_row(sides[side : side + width], np.float32(2 / count), code)
        _copy(sides[:width], codes[(spans[at, ACTOR_UNIT] - first) * width :])
        _copy(context, table[starts[CONTEXT_BIAS] :])
        _add(context, net, SITUATION, situations[at])
        _add(context, net, SIDES, sides)
        _rectify(context)
        _copy(shared, table[starts[OPTION_BIAS] :])
        _add(shared, net, CONTEXT, context)
        for unit in range(count):
            code = codes[unit * width : (unit + 1) * width]
            _copy(layer, shared)
            _add(layer, net, TARGET, code)
            _copy(code, layer)
        best[at] = spans[at, FIRST_OPTION]
        for option in range(spans[at, FIRST_OPTION], spans[at + 1, FIRST_OPTION]):
            _copy(layer, codes[(choices[option, TARGET_UNIT] - first) * width :])
            _add(layer, net, OPTION, options[option])
            _rectify(layer)
            _copy(hidden, table[starts[HIDDEN_BIAS] :])
            _add(hidden, net, HIDDEN, layer)
            _rectify(hidden)
            scores[option] = _dot(hidden, table[starts[SCORE] :])
            scores[option] += _dot(options[option], table[starts[PRIOR] :])
            if scores[option] > scores[best[at]]:
                best[at] = option


@inlined
def _add(out: Array, net: Net, matrix: int, inputs: Array) -> None:
    """Most inputs are 0, so the others are listed first, and their rows added four at a time.

    Sums go in a fixed order, so every processor gives the same scores.
    """
    table, starts, live = net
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
