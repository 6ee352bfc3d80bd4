"""A fight's difficulty as tables, for the terminal and for a page."""

import os
from collections.abc import Sequence

from ...rules.wording import as_chance
from ..next_steps import ANY_ENCOUNTER, NextStep, step
from ..reports import heat_map, plot_estimates, write_report
from ..wording import Table
from .measuring import FIGHTS
from .results import Balance
from .tuning import Tuning


def plays_table(found: Balance) -> Table:
    """It has a column for losses to a goal only where there are any."""
    plays = found.plays.values()
    to_goals = [play.loss.value - play.wipe.value for play in plays]
    columns = {
        "Party play": [play.name for play in plays],
        "Wins": [as_chance(play.win.value) for play in plays],
        "Lost to a goal": [as_chance(share) for share in to_goals if any(to_goals)],
        "Wipe": [as_chance(play.wipe.value) for play in plays],
        "Draw": [as_chance(play.draw.value) for play in plays],
        "Rounds": [f"{play.mean_rounds:.1f}" for play in plays],
        "HP left": [f"{play.hp_left:.0%}" for play in plays],
        "Charges left": [
            f"{one.charges_left:.0%}" for one in plays if one.charges_left is not None
        ],
    }
    shown = {heading: cells for heading, cells in columns.items() if cells}
    return list(shown), [list(row) for row in zip(*shown.values(), strict=True)]


def day_table(found: Balance, play: str = "average") -> Table:
    rows = [
        [
            stage.name,
            *map(as_chance, (stage.reached, stage.win, stage.draw)),
            f"{stage.mean_rounds:.1f}",
            f"{stage.hp_left:.0%}",
        ]
        for stage in found.plays[play].encounters
    ]
    return [f"With {play} play", "Reached", "Then won", "Draw", "Rounds", "HP left"], rows


def next_steps(result: Balance | Tuning, again: Sequence[str] = ANY_ENCOUNTER) -> list[NextStep]:
    """`again` is the words that name the encounters: after tuning, the new ones."""
    if isinstance(result, Tuning):
        if not result.reached:
            return [NextStep(result.reason[result.reason.rindex("Try ") :])]
        play = result.after.plays[result.play]
        options = ["--party", play.agent, "--enemies", result.after.enemies]
        options += ["--fights", str(play.fights)] * (play.fights != FIGHTS)
        return [step("Play the tuned version. To check its figure:", "simulate", *again, *options)]
    steps = []
    if result.is_endurance:
        goal = f"goals: [{{if: round > {result.round_limit}, wins: party}}]"
        steps.append(NextStep("If lasting is the aim, write that in place of `max_rounds`:", goal))
    elif result.verdict == "stalemate" and not result.is_day:
        steps.append(step("Find out why it does not end:", "probe", *again))
    if result.is_day and not {"--between", "--rest-after"} & set(again):
        text = "If the party may heal between fights, say so:"
        steps.append(step(text, "balance", *again, "--between", "heal,items"))
    if result.verdict == "fair":
        steps.append(
            step("Play it as it is. For a harder one:", "balance", *again, "--target", "60%")
        )
    elif not result.is_endurance:
        text = "For one that the party wins four times in five:"
        steps.append(step(text, "balance", *again, "--target", "80%"))
    return steps


def downs_table(found: Balance) -> Table:
    ends = zip(*(play.party for play in found.plays.values()), strict=True)
    rows = [[one[0].name, *(as_chance(end.down.value) for end in one)] for one in ends]
    return ["Ends down", *found.plays], rows


def write_balance_report(
    path: str | os.PathLike[str], result: Balance | Tuning, again: Sequence[str] = ANY_ENCOUNTER
) -> None:
    """Of a tuning that reached its target, the page describes the new encounter."""
    tuning = result if isinstance(result, Tuning) else None
    found = result
    if isinstance(found, Tuning):
        found = found.after if found.reached else found.before
    plays = list(found.plays.values())
    focus = found.plays[tuning.play if tuning else "average"]
    wins = [(f"{play.name} play", play.win) for play in plays]
    if tuning and tuning.reached and tuning.changes:
        wins.append((f"{focus.name} play, before tuning", tuning.win_before))
    downs = list(zip(*([end.down.value for end in play.party] for play in plays), strict=True))
    left = [
        [
            end.name,
            f"{end.hp_left:.0f} of {end.max_hp}",
            f"{end.charges_left:.1f} of {end.charges}" if end.charges else "",
        ][: 2 if focus.charges_left is None else 3]
        for end in focus.party
    ]
    write_report(
        path,
        "balance.html",
        found=found,
        tuning=tuning,
        focus=focus,
        chance=as_chance,
        plays=plays_table(found),
        day=day_table(found, focus.name),
        steps=next_steps(result, again),
        left=(["Character", "HP", "Charges"][: len(left[0])], left),
        threats=[(one.name, one.count, one.level, one.rank) for one in found.threats],
        wins=plot_estimates(
            wins,
            "Chance that the party wins",
            show=as_chance,
            limits=(0, 1),
            reference=tuning.target if tuning else None,
            tones=[*[""] * len(plays), "faint"],
        ),
        downs=heat_map(
            [end.name for end in focus.party],
            list(found.plays),
            downs,
            show=as_chance,
            middle=0,
            reach=-1,
        ),
    )
