"""HTML reports that run no scripts and fetch nothing.

A page extends `base.html`, and uses the macros of `parts.html`.
"""

import os
import re
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from markupsafe import Markup
from numpy.typing import ArrayLike

from ..rules.errors import InputError
from ..rules.files.disk import check_writable, write_whole
from .intervals import Estimate

_TEMPLATES = Path(__file__).parent / "templates"
# Light enough for dark text, and told apart by colour-blind readers.
_HIGH, _LOW = "84 156 214", "240 148 80"


def check_report_path(path: str | os.PathLike[str]) -> None:
    """Call this before the long work. The ending keeps a slip from replacing a user's own file."""
    if Path(path).suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path}: a report's name must end in .html")
    check_writable(Path(path))


def write_report(path: str | os.PathLike[str], template: str, **values: Any) -> None:
    check_report_path(path)
    write_whole(Path(path), _render(template, **values).encode(errors="replace"))


def plot_estimates(
    rows: Sequence[tuple[str, Estimate]],
    axis: str,
    *,
    show: Callable[[float], str] = "{:.0%}".format,
    reference: float | None = None,
    limits: Sequence[float] = (),
    tones: Sequence[str] = (),
) -> Markup:
    """A dot and a bar for each labelled estimate, and a dashed line at `reference`.

    The axis reaches at least to the `limits`. A row's tone is `warn`, `faint` or nothing.
    """
    figures = [*limits, *(part for _, one in rows for part in one), *filter(None, [reference])]
    low, high = min(figures), max(figures)
    lines = [
        (label, show(one.value), one, tones[at] if tones else "")
        for at, (label, one) in enumerate(rows)
    ]

    def place(value: float) -> float:
        return round(100 * (value - low) / (high - low or 1), 1)

    ends = show(low), show(high)
    return _render("plot.html", rows=lines, axis=axis, reference=reference, place=place, ends=ends)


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
        depth = (value - middle) / reach
        shade = f"rgb({_HIGH if depth > 0 else _LOW} / {min(abs(depth), 1):.2f})"
        return None if np.isnan(value) else {"text": show(value), "note": note, "shade": shade}

    cells = [
        [cell(value, notes[down][across] if notes else "") for across, value in enumerate(line)]
        for down, line in enumerate(np.asarray(values, float).reshape(len(rows), len(columns)))
    ]
    return _render("heat.html", corner=corner, columns=columns, lines=zip(rows, cells, strict=True))


def _render(template: str, **values: Any) -> Markup:
    """Every value is escaped, unless it was rendered here."""
    return Markup(_environment().get_template(template).render(values))


@cache
def _environment() -> Any:
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # most runs write no report

    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["percent"] = lambda share, places=0: f"{share:.{places}%}"
    environment.filters["thousands"] = lambda number: f"{number:,.0f}"
    environment.filters["breakable"] = _breakable
    environment.tests["figure"] = lambda cell: bool(re.match(r"[-+−<>]?\d|$", str(cell)))
    return environment


def _breakable(name: object) -> Markup:
    """A name such as `runs/boss@sharp` has no spaces to wrap at."""
    return Markup("<wbr>").join(re.split(r"(?<=\w)(?=[@:/_])", str(name)))
