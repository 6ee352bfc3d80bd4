"""Plots as inline SVG. They are narrow, with labels above their lines, so that they fit a phone."""

import io
import re
import textwrap
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from ..intervals import Estimate

if TYPE_CHECKING:
    from matplotlib.axes import Axes

INK, FAINT, GRID = "#1f2430", "#5b6472", "#e3e6ea"
BLUE, ORANGE, GREY = "#2166ac", "#c2571a", "#8a919c"
_WIDTH = 4.5  # inches
_LABEL_LETTERS = 40
_GAP = 1.6  # lines of text; a label sits nearer its own bar than the one above
_STYLE: dict[Any, Any] = {
    "text.parse_math": False,  # a name such as `$5 or $6` is the user's text
    "svg.fonttype": "none",  # the browser draws the text, so every script has its letters
    "svg.hashsalt": "foecraft",
    "font.size": 11,
    "text.color": INK,
    "axes.labelcolor": FAINT,
    "axes.edgecolor": GRID,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "xtick.color": FAINT,
    "ytick.color": FAINT,
    "grid.color": GRID,
}


def plot_estimates(
    rows: Sequence[tuple[str, Estimate]],
    axis: str,
    *,
    show: Callable[[float], str] = "{:.0%}".format,
    reference: float | None = None,
    limits: tuple[float, float] | None = None,
    colours: Sequence[str] | None = None,
) -> Markup:
    """A dot and a bar for each labelled estimate, and a dashed line at `reference`.

    `axis` says what is measured, and `show` how a value is written.
    """
    labels = [textwrap.wrap(label, _LABEL_LETTERS, max_lines=4) or [""] for label, _ in rows]
    lines = sum(len(label) + _GAP for label in labels) or 1
    with drawing(0.2 * lines + 0.7) as axes:
        top = 0.0
        for at, (label, (_, estimate)) in enumerate(zip(labels, rows, strict=True)):
            colour, level = colours[at] if colours else BLUE, top + len(label) + 0.3
            place = {"transform": axes.get_yaxis_transform(), "va": "top", "in_layout": False}
            axes.text(0, top, "\n".join(label), **place)
            axes.text(1, top, show(estimate.value), ha="right", weight="bold", **place)
            bar = {"linewidth": 7, "alpha": 0.35, "solid_capstyle": "round", "clip_on": False}
            axes.plot(estimate.interval, [level, level], color=colour, **bar)
            axes.plot(estimate.value, level, "o", color=colour, markersize=7, clip_on=False)
            axes.axhline(level, color=GRID, linewidth=1, zorder=0)
            top += len(label) + _GAP
        if reference is not None:
            axes.axvline(reference, color=GREY, linestyle=(0, (3, 3)), linewidth=1, zorder=1)
        axes.margins(x=0.08)
        axes.set(xlabel=axis, yticks=[], ylim=(lines, -0.2), xlim=limits)
        axes.locator_params("x", nbins=5, steps=[1, 2, 2.5, 5, 10] if limits else [1, 2, 5, 10])
        axes.xaxis.set_major_formatter(lambda value, _: show(value))
        return as_svg(axes, axis)


@contextmanager
def drawing(height: float) -> Iterator["Axes"]:
    """Axes in the reports' style, `height` inches tall. Finish with `as_svg` inside the block."""
    from matplotlib import style
    from matplotlib.figure import Figure

    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield Figure(figsize=(_WIDTH, height), layout="constrained").subplots()


def as_svg(axes: "Axes", description: str) -> Markup:
    text = io.StringIO()
    unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    axes.figure.savefig(text, format="svg", transparent=True, metadata=unsigned)  # pyright: ignore[reportAttributeAccessIssue]
    opening, body = text.getvalue().partition("<svg")[2].split(">", 1)
    box = re.findall(r'viewBox="([^"]*)"', opening)[0]
    # Groups have the same ids in every plot, and a page may hold an id only once.
    body = re.sub(r'<g id="[^"]*"', "<g", body)
    start = Markup('<svg class="plot" viewBox="{}" role="img" aria-label="{}">')
    return start.format(box, description) + Markup(body)
