"""A fight's difficulty as tables, for the terminal and for a page."""

import os

from ...rules.wording import as_chance
from ..reports import heat_map, plot_estimates, write_report
from ..reports.plots import BLUE, GREY
from .results import Balance
from .tuning import Tuning

Table = tuple[list[str], list[list[str]]]


def plays_table(found: Balance) -> Table:
    headings = ["Party play", "Wins", "Wipe", "Draw", "Rounds", "HP left", "Charges left"]
    rows = [
        [
            play.name,
            *(as_chance(one.value) for one in (play.win, play.wipe, play.draw)),
            f"{play.mean_rounds:.1f}",
            *(f"{left:.0%}" for left in (play.hp_left, play.charges_left) if left is not None),
        ]
        for play in found.plays.values()
    ]
    return headings[: len(rows[0])], rows


def downs_table(found: Balance) -> Table:
    fates = zip(*(play.party for play in found.plays.values()), strict=True)
    rows = [[one[0].name, *(as_chance(fate.down.value) for fate in one)] for one in fates]
    return ["Ends down", *found.plays], rows


def write_balance_report(path: str | os.PathLike[str], result: Balance | Tuning) -> None:
    """Of a tuning that reached its target, the page describes the new encounter."""
    tuning = result if isinstance(result, Tuning) else None
    found = result
    if isinstance(found, Tuning):
        found = found.after if found.reached else found.before
    plays = list(found.plays.values())
    focus = found.plays[tuning.play if tuning else "average"]
    wins = [(f"{play.name} play", play.win) for play in plays]
    if tuning and tuning.reached and tuning.changes:
        wins.append((f"{focus.name} play, before tuning", tuning.before.plays[focus.name].win))
    downs = list(zip(*([fate.down.value for fate in play.party] for play in plays), strict=True))
    left = [
        [
            fate.name,
            f"{fate.hp_left:.0f} of {fate.max_hp}",
            f"{fate.charges_left:.1f} of {fate.charges}" if fate.charges else "",
        ][: 2 if focus.charges_left is None else 3]
        for fate in focus.party
    ]
    write_report(
        path,
        "balance.html",
        found=found,
        tuning=tuning,
        focus=focus,
        chance=as_chance,
        plays=plays_table(found),
        left=(["Character", "HP", "Charges"][: len(left[0])], left),
        threats=[(one.name, one.count, one.level, one.rank) for one in found.threats],
        wins=plot_estimates(
            wins,
            "Chance that the party wins",
            show=as_chance,
            limits=(0, 1),
            reference=tuning.target if tuning else None,
            colours=[*[BLUE] * len(plays), GREY],
        ),
        downs=heat_map(
            [fate.name for fate in focus.party],
            list(found.plays),
            downs,
            show=as_chance,
            middle=0,
            reach=-1,
        ),
    )
