"""Seeded random numbers (SplitMix64), the same with the JIT on and off."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .bits import first
from .kernel import JIT, compiled, inlined

u64: Callable[[Any], Any] = np.uint64 if JIT else lambda value: int(value) % 2**64

STEP = u64(0x9E3779B97F4A7C15)
_FIRST = u64(0xBF58476D1CE4E5B9)
_SECOND = u64(0x94D049BB133111EB)


@inlined
def scramble(value: int) -> int:
    """A number that looks unrelated to `value`. It is never negative."""
    mixed = u64(value)
    mixed = u64((mixed ^ (mixed >> u64(30))) * _FIRST)
    mixed = u64((mixed ^ (mixed >> u64(27))) * _SECOND)
    return np.int64((mixed ^ (mixed >> u64(31))) >> u64(1))  # pyright: ignore[reportReturnType]


@inlined
def draw(stream: int, number: int) -> int:
    """The `number`th value of a stream. It can name a further stream."""
    return scramble(u64(u64(stream) + u64(u64(number) * STEP)))


@inlined
def below(luck: int, limit: int) -> int:
    """A drawn value as a number from 0 to `limit` - 1."""
    return (luck >> 32) * int(limit) >> 31


@compiled
def fraction(luck: int) -> float:
    """A drawn value as a number from 0 up to 1."""
    return (luck >> 10) / 2.0**53


@inlined
def nth(group: int, skipped: int) -> int:
    for step in range(max(skipped, 4)):  # the same few steps each time are quicker than fewer
        group &= group - (step < skipped)
    return first(group)
