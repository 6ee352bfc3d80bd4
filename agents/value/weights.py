"""What has been learned, by name, so that it can be saved and taken to another encounter."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .layout import COMMON
from .vectors import WIDTH

Floats = NDArray[np.float32]


class Rows(NamedTuple):
    names: list[str]
    """Of the inputs."""
    numbers: Floats
    """For each its weights, and then how often it was met."""


@dataclass(frozen=True)
class Weights:
    outputs: Floats
    """The network's `strength_output`, `output` and `by_lead`, and then its `steepness`."""
    shared: Rows
    own: Mapping[str, Rows] = field(default_factory=dict)
    idle_moves: Mapping[str, int] = field(default_factory=dict)
    """These two go by the name of a combatant."""


def untrained() -> Weights:
    """They judge by strength alone, as the halves of each layer cancel."""
    random = np.random.default_rng(0)
    signs = np.resize([1.0, -1.0], WIDTH // 2) / np.sqrt(WIDTH)
    outputs = [signs, -signs, signs, -signs, np.zeros(WIDTH), [1.4]]
    halves = random.uniform(-0.3, 0.3, (len(COMMON), WIDTH // 2))
    shared = np.hstack([halves, halves, np.zeros((len(COMMON), 1))])
    return Weights(
        np.concatenate(outputs, dtype=np.float32), Rows(list(COMMON), shared.astype(np.float32))
    )
