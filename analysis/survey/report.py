"""A survey as sentences and tables, for the terminal and for a page."""

import os
from collections.abc import Sequence
from itertools import groupby

from ...rules.wording import counted
from ..next_steps import NextStep, step
from ..reports import plot_estimates, write_report
from ..strength import as_figures
from ..thresholds import TOO_STRONG
from ..wording import Table
from .results import MonsterLevel, Rating, Survey


def headline(result: Survey) -> str:
    return counted(len(result.findings), "finding") if result.findings else "nothing is out of line"


def by_shelf(result: Survey) -> dict[str, list[Rating]]:
    return {shelf: list(own) for shelf, own in groupby(result.ratings, lambda one: one.shelf)}


def tier_table(ratings: Sequence[Rating], described: bool = False) -> Table:
    headings = [ratings[0].shelf.capitalize(), "Tier", "Strength", "Cost", "What it does"]
    rows = [[one.name, one.tier, _strength(one), one.cost, one.description] for one in ratings]
    shown = [0, 1, 2, *[3] * any(one.cost for one in ratings), *[4] * described]
    return [headings[at] for at in shown], [[row[at] for at in shown] for row in rows]


def _strength(rating: Rating) -> str:
    words = {"unknown": "cannot tell", "useless": "useless", "harmful": "harmful"}
    return words.get(rating.verdict) or as_figures(rating.strength)


def monster_table(monsters: Sequence[MonsterLevel]) -> Table:
    rows = [
        [
            one.name,
            str(one.level),
            "{:.1f} ({:.1f} to {:.1f})".format(*one.real_level),
            "" if one.verdict == "ordinary" else f"too {one.verdict}",
        ]
        for one in sorted(monsters, key=lambda one: one.real_level.value)
    ]
    return ["Monster", "Stated level", "Real level", "For its level"], rows


def next_steps(result: Survey, again: Sequence[str] = ()) -> list[NextStep]:
    """`again` is the words that name the libraries in a command."""
    if not result.findings:
        return [step("Nothing needs mending. To look at one of your fights:", "probe", "ENCOUNTER")]
    steps = []
    if fixes := [one.fix.setting for one in result.findings if one.fix]:
        text = "Try a fix in one of your own fights, without editing anything:"
        steps.append(step(text, "balance", "ENCOUNTER", "--set", fixes[0]))
    if open_ones := [one.subject for one in result.findings if not one.fix]:
        steps.append(
            NextStep(f"No one number mends these, so rework them: {'; '.join(open_ones)}.")
        )
    if again:
        return [
            *steps,
            step("Make the changes in your library, and survey it again:", "survey", *again),
        ]
    text = "To change one for your table, put it in a library of yours as `{use: NAME, KEY: NEW}`."
    return [*steps, NextStep(text)]


def write_survey_report(
    path: str | os.PathLike[str], result: Survey, again: Sequence[str] = ()
) -> None:
    shelves = [
        {
            "name": shelf,
            "table": tier_table(ratings, described=True),
            "plot": plot_estimates(
                [(f"{one.tier}: {one.name}", one.strength) for one in ratings],
                "Strength",
                show="{:.2f}".format,
                reference=1,
                tones=["" if one.verdict == "ordinary" else "warn" for one in ratings],
            ),
        }
        for shelf, ratings in by_shelf(result).items()
    ]
    write_report(
        path,
        "survey.html",
        result=result,
        headline=headline(result),
        shelves=shelves,
        monsters=monster_table(result.monsters),
        too_strong=TOO_STRONG,
        steps=next_steps(result, again),
    )
