"""A probe as sentences and tables, for the terminal and for a page."""

import os
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from ...rules.encounter import SIDES
from ...rules.wording import as_chance, counted, listed
from ..findings import Finding
from ..intervals import Estimate
from ..knowledge import knowledge_of
from ..next_steps import ANY_ENCOUNTER, NextStep, step
from ..reports import heat_map, plot_estimates, write_report
from ..thresholds import NEGLIGIBLE
from ..wording import Table, percent, points
from .results import Payoffs, Probe, RatedStrategy, ShortScript, StatChange, Worth


def headline(result: Probe) -> str:
    return counted(len(result.findings), "finding") if result.findings else "nothing found"


def overview(result: Probe) -> str:
    draws = percent(result.draws) if result.draws.value else "none"
    return (
        f"When both sides play well, the party wins {percent(result.wins)} of fights, "
        f"{draws} are draws, and a fight lasts {result.mean_rounds:.1f} rounds. "
        f"Going first is worth {points(result.first_move.edge)} to the {result.first_move.side}."
    )


def introduce(script: ShortScript) -> str:
    if not script.shortfalls:
        return f"Shortest good script for the {script.side}: {script.sentence}"
    return (
        f"No short script is good enough for the {script.side}. The best one found falls "
        f"{points(max(script.shortfalls))} behind strong play: {script.sentence}"
    )


def next_steps(result: Probe, again: Sequence[str] = ANY_ENCOUNTER) -> list[NextStep]:
    """`again` is the words that name the encounter in a command."""
    fixes = list(dict.fromkeys(one.fix.setting for one in result.findings if one.fix))
    steps = []
    if any(one.kind == "lopsided" for one in result.findings):
        text = "Let the enemies be tuned until it is a contest:"
        steps.append(step(text, "balance", *again, "--target", "60%", "--party", "expert"))
    if fixes:
        text = (
            f"Try the {'fixes' if len(fixes) > 1 else 'fix'}, and if you like it, edit your file:"
        )
        steps.append(
            step(text, "probe", *again, *(word for one in fixes for word in ("--set", one)))
        )
    for finding in result.findings:
        if finding.fix is None and finding.kind not in ("dominant", "lopsided"):
            steps.append(NextStep(f"Rework or drop {finding.subject}: no one number mends it."))
    text = "An invention that does no harm here may in another fight. To try one in many:"
    return steps or [
        step("Nothing needs mending. To see how hard it is:", "balance", *again),
        step(text, "survey", "LIBRARY", "--entry", "NAME"),
    ]


def with_advice(findings: Sequence[Finding]) -> Iterator[tuple[Finding, str]]:
    for at, finding in enumerate(findings):
        if finding.fix is None:
            yield finding, "None of the numbers tried removes it by itself."
        elif kin := [one for one in findings[:at] if one.fix == finding.fix]:
            yield finding, f'The same as for "{kin[0].title}".'
        else:
            yield finding, finding.fix.summary


def worth_table(worths: Sequence[Worth], brief: bool = False) -> Table:
    """The brief one has only those that matter, and says whose each is."""
    ranked = sorted(worths, key=lambda one: (SIDES.index(one.side), -one.loss.value, -one.uses))
    if brief:
        rows = [
            [one.name, one.side, _range(one.loss), one.verdict] for one in ranked if one.matters
        ]
        return ["Taken away", "From", "Points lost", "Verdict"], rows
    rows = [
        [
            f"{one.name} (all)" if one.what == "kind" else one.name,
            "" if one.what in ("passive", "gear") else f"{one.uses:.1f}",
            _range(one.loss),
            _range(one.forced, "+") if one.forced else "",
            one.verdict,
        ]
        for one in ranked
        if one.verdict != "not needed"
    ]
    headings = ["Entry or action", "Uses a fight", "Lost without it", "If used at every chance"]
    return [*headings, "Verdict"], rows


def write_probe_report(
    path: str | os.PathLike[str], result: Probe, again: Sequence[str] = ANY_ENCOUNTER
) -> None:
    telling = [one for one in result.builds if one.change.low * one.change.high > 0]
    builds = [list(rows) for _, rows in groupby(telling, lambda one: one.combatant)]
    cliffs = [
        [one.combatant, f"{one.stat} {one.old} to {one.new}", one.reason, _range(one.change, "+")]
        for one in result.cliffs
    ]
    stalls = [
        [one.side.capitalize(), one.description, percent(one.draws), percent(one.score)]
        for one in result.stalls
        if one.draws.value >= 0.01
    ]
    write_report(
        path,
        "probe.html",
        result=result,
        findings=list(with_advice(result.findings)),
        headline=headline(result),
        steps=next_steps(result, again),
        introduce=introduce,
        stat_unit=knowledge_of(result.ruleset).stat_unit,
        percent=percent,
        points=points,
        sides=[_side(result, script) for script in result.scripts],
        matrix=_matrix(result.payoffs),
        stalls=(["Side", "Its best try", "Draws", "Its score"], stalls),
        builds=builds and _builds(builds),
        cliffs=(["Combatant", "Change", "What happens", "Points gained"], cliffs),
    )


def _range(estimate: Estimate, sign: str = "") -> str:
    value, low, high = (round(100 * part) for part in estimate)
    return f"{value:{sign}} ({low} to {high})"


def _points(share: float) -> str:
    return str(round(100 * share))


def _side(result: Probe, script: ShortScript) -> dict[str, Any]:
    side = script.side
    worths = [one for one in result.worths if one.side == side]
    weighty = [one for one in worths if one.matters]
    weighty = sorted(weighty, key=lambda one: -one.loss.value)[:8]
    trials = [
        [
            one.opponent,
            as_chance(one.script),
            as_chance(one.rival),
            _range(one.shortfall),
            f"{one.fights:,}",
        ]
        for one in script.trials
    ]
    contenders = result.payoffs.party if side == "party" else result.payoffs.enemies
    return {
        "name": side,
        "script": script,
        "trials": (["Against", "Script", script.rival, "Behind by", "Fights"], trials),
        "plot": weighty
        and plot_estimates(
            [(one.name, one.loss) for one in weighty],
            "Points lost without it",
            show=_points,
            limits=(0, 1),
            tones=["warn" if one.verdict == "essential" else "" for one in weighty],
        ),
        "spare": [one.name for one in worths if one.verdict == "not needed" and one.what != "kind"],
        "worths": worth_table(worths),
        "plans": (["Strategy", "What it does", "Best mix", "Beaten by"], [*map(_plan, contenders)]),
    }


def _plan(one: RatedStrategy) -> list[str]:
    mix = one.dominated_by
    parts = [name if len(mix) == 1 else f"{share:.0%} {name}" for name, share in mix.items()]
    beaten = f"{listed(parts)}, by at least {points(one.margin)}" if one.margin else ""
    return [one.name, one.description, f"{one.share:.0%}" if one.share > 0.005 else "", beaten]


def _matrix(payoffs: Payoffs) -> str:
    """Nothing, where the choice of strategy makes no difference."""
    if max(map(max, payoffs.scores)) - min(map(min, payoffs.scores)) < NEGLIGIBLE:
        return ""
    notes = [
        [f"{_points(low)} to {_points(high)}" for low, high in zip(*row, strict=True)]
        for row in zip(payoffs.lows, payoffs.highs, strict=True)
    ]
    rows, columns = ([one.name for one in side] for side in (payoffs.party, payoffs.enemies))
    return heat_map(
        rows, columns, payoffs.scores, corner="Party ↓  Enemies →", show=as_chance, notes=notes
    )


def _builds(rows: Sequence[Sequence[StatChange]]) -> str:
    """A cell is blank where the points surely buy nothing, or the dice leave that open."""
    stats = list(dict.fromkeys(one.stat for row in rows for one in row))
    cells = [
        [next((one for one in row if one.stat == stat), None) for stat in stats] for row in rows
    ]
    values = [[_each_point(one).value if one else float("nan") for one in row] for row in cells]
    notes = [
        ["{1:.1f} to {2:.1f}".format(*_each_point(one)) if one else "" for one in row]
        for row in cells
    ]
    reach = max(5, 0, *(abs(_each_point(one).value) for row in rows for one in row))
    names = [row[0].combatant for row in rows]
    return heat_map(names, stats, values, show="{:+.1f}".format, middle=0, reach=reach, notes=notes)


def _each_point(build: StatChange) -> Estimate:
    return Estimate(*(round(100 * part / (build.new - build.old), 1) + 0 for part in build.change))
