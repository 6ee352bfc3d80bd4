"""A matrix as a table of shaded cells, which wraps, scrolls and is read aloud as a table is."""

from collections.abc import Callable, Sequence

import numpy as np
from markupsafe import Markup
from numpy.typing import ArrayLike

from .page import render

# Light enough for dark text, and told apart by colour-blind readers.
_HIGH, _LOW = "84 156 214", "240 148 80"


def heat_map(
    rows: Sequence[str],
    columns: Sequence[str],
    values: ArrayLike,
    *,
    corner: str = "",
    show: Callable[[float], str] = "{:.0%}".format,
    middle: float = 0.5,
    reach: float = 0.5,
    notes: Sequence[Sequence[str]] | None = None,
) -> Markup:
    """White at `middle`, full blue `reach` above it, full orange as far below. NaN is left blank.

    A negative `reach` swaps the colours. `notes` are written small under the values.
    """

    def cell(value: float, note: str) -> dict[str, str] | None:
        if np.isnan(value):
            return None
        depth = (value - middle) / reach
        shade = f"rgb({_HIGH if depth > 0 else _LOW} / {min(abs(depth), 1):.2f})"
        return {"text": show(value), "note": note, "shade": shade}

    cells = [
        [cell(value, notes[down][across] if notes else "") for across, value in enumerate(line)]
        for down, line in enumerate(np.asarray(values, float).reshape(len(rows), len(columns)))
    ]
    lines = zip(rows, cells, strict=True)
    return Markup(render("heat.html", corner=corner, columns=columns, lines=lines))
