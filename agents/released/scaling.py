"""Ways to keep a feature small, whatever the size of a roster or of its numbers."""

from ...rules.engine.kernel import inlined


@inlined
def squashed(value: float) -> float:
    """The value is much the same while it is small, and never passes 3 either way."""
    return value / (1.0 + abs(value) / 3.0)


@inlined
def share(part: float, whole: float) -> float:
    return part / whole if whole > 0 else 0.0


@inlined
def lead(ours: float, theirs: float) -> float:
    return share(ours - theirs, ours + theirs)
