"""A round robin as tables, as a spreadsheet and as a page."""

import csv
import io
import os
import re
from collections.abc import Sequence
from math import nan
from pathlib import Path

from ...rules.engine.words import KINDS
from ...rules.errors import InputError
from ...rules.files.disk import check_writable, write_whole
from ...rules.wording import as_chance
from ..intervals import Estimate
from ..next_steps import ANY_ENCOUNTER, NextStep, step
from ..reports import heat_map, plot_estimates, write_report
from .ratings import MEAN_RATING
from .results import Arena
from .tournament import MAX_FIGHTS


def standings_table(result: Arena) -> tuple[list[str], list[list[str]]]:
    rows = [
        [
            one.name,
            f"{one.rating.value:.0f}",
            f"{one.rating.low:.0f}–{one.rating.high:.0f}",
            f"{one.score.value:.1%}",
            *(as_chance(one.record[share]) for share in ("win_rate", "draw_rate")),
            f"{one.record['mean_rounds']:.1f}",
            _duration(one.seconds_per_decision),
        ]
        for one in result.agents.values()
    ]
    return ["Agent", "Rating", "Range", "Score", "Wins", "Draws", "Rounds", "Per decision"], rows


def next_steps(result: Arena, again: Sequence[str] = ANY_ENCOUNTER) -> list[NextStep]:
    """`again` is the words that name the encounters in a command, the first one first."""
    best = next(iter(result.agents.values()))
    steps = [
        step(f"Watch {best.name} play the enemies:", "fight", again[0], "--enemies", best.name)
    ]
    if close := best.rivals_level:
        more = min(2 * best.against[close[0]].fights // len(result.encounters), MAX_FIGHTS)
        agents = ["--agents", f"{best.name},{close[0]}", "--fights", more]
        steps.append(
            step(f"Tell it apart from {close[0]} with more fights:", "arena", *again, *agents)
        )
    return steps


def kinds_used(result: Arena) -> list[str]:
    """The most used first."""
    totals = {kind: sum(a.actions.get(kind, 0) for a in result.agents.values()) for kind in KINDS}
    return sorted((kind for kind in KINDS if totals[kind]), key=lambda kind: -totals[kind])


def check_csv_path(path: Path) -> None:
    if path.suffix.lower() != ".csv":
        raise InputError(f"{path}: a spreadsheet's name must end in .csv")
    check_writable(path)


def write_arena_csv(path: str | os.PathLike[str], result: Arena) -> None:
    """A row for each agent."""
    check_csv_path(Path(path))
    estimated = ["rating", "score", *(f"vs {name}" for name in result.agents)]
    text = io.StringIO()
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow(
        [
            *("agent", "fights", "seconds per decision"),
            *(f"{name}{end}" for name in estimated for end in ("", " low", " high")),
            *(f"share of {kind}" for kind in KINDS),
            *("win rate", "draw rate", "mean rounds"),
        ]
    )
    for name, one in result.agents.items():
        scores = [None if name == foe else result.score(name, foe) for foe in result.agents]
        sheet.writerow(
            [
                *(_as_text(name), one.fights, one.seconds_per_decision),
                *(part for found in (one.rating, one.score, *scores) for part in _cells(found)),
                *(round(one.actions.get(kind, 0), 5) for kind in KINDS),
                *(round(figure, 5) for figure in one.record.values()),
            ]
        )
    # Excel reads other letters rightly only after a byte-order mark.
    encoding = "ascii" if text.getvalue().isascii() else "utf-8-sig"
    write_whole(Path(path), text.getvalue().encode(encoding, errors="replace"))


def write_arena_report(
    path: str | os.PathLike[str], result: Arena, again: Sequence[str] = ANY_ENCOUNTER
) -> None:
    names, entrants, kinds = list(result.agents), result.agents.values(), kinds_used(result)
    scores = [[None if a == b else result.score(a, b) for b in names] for a in names]
    write_report(
        path,
        "arena.html",
        result=result,
        steps=next_steps(result, again),
        described=[(one.name, one.description) for one in entrants],
        standings=standings_table(result),
        ratings=plot_estimates(
            [(one.name, one.rating) for one in entrants],
            "Rating",
            show="{:.0f}".format,
            reference=MEAN_RATING,
        ),
        matrix=heat_map(
            names,
            names,
            [[one.value if one else nan for one in row] for row in scores],
            corner="against",
            notes=[[_range(one) if one else "" for one in row] for row in scores],
        ),
        actions=heat_map(
            kinds,
            names,
            [[one.actions.get(kind, nan) for one in entrants] for kind in kinds],
            show=as_chance,
            middle=0,
            reach=0.8,
        ),
        grounds=heat_map(
            [one.name for one in result.encounters],
            names,
            [[one.scores[name] for name in names] for one in result.encounters],
        ),
    )


def _range(estimate: Estimate) -> str:
    return f"{100 * estimate.low:.0f} to {100 * estimate.high:.0f}"


def _duration(seconds: float | None) -> str:
    if seconds is None:
        return ""
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{float(f'{seconds * scale:.2g}'):g} {unit}"


def _cells(estimate: Estimate | None) -> list[float | None]:
    return [round(part, 5) for part in estimate] if estimate else [None] * 3


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts as a formula does."""
    return f"'{name}" if re.match(r"\s*[-=+@＝＋－＠]", name) else name
