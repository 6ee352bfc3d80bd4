"""`foecraft arena`"""

from pathlib import Path
from typing import Annotated

import typer

from ..analysis import arena as tool
from ..analysis.arena import Arena
from ..analysis.arena.report import check_csv_path, kinds_used, next_steps, standings_table
from ..rules.wording import as_chance
from . import common
from .common import say, say_table
from .reporting import NoReport, Report, repeating, report_path, say_ending, say_prose

_USUAL = "random,script,greedy,tactician"


def arena(
    encounters: common.EncountersArgument,
    agents: Annotated[
        list[str] | None,
        typer.Option(
            metavar="A,B,C",
            help=f"Names, policy or tactics files, or module:object. Unless given: {_USUAL}.",
        ),
    ] = None,
    fights: Annotated[
        int | None,
        typer.Option(
            help="For each pair, side and encounter. Unless given, slow agents get fewer."
        ),
    ] = None,
    resample: Annotated[
        str, typer.Option(help="What the intervals allow for: dice, or encounters too.")
    ] = "dice",
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row for each agent here.")
    ] = None,
    report: Report = None,
    no_report: NoReport = False,
    seed: common.Seed = 0,
    settings: common.Settings = None,
    workers: common.WorkerCount = None,
    cluster: common.Cluster = None,
    as_json: common.AsJson = False,
) -> None:
    """Rate agents in a round robin: every pair, on both sides, on the same dice."""
    loaded = common.load_all(encounters, settings)
    report = report_path(report, no_report, "arena.html")

    if csv:
        check_csv_path(csv)
    entered = [name for listed in agents or [_USUAL] for name in listed.split(",") if name.strip()]
    options = {"fights": fights, "seed": seed, "workers": workers, "cluster": cluster}
    with common.progress_bar("Fighting", 1) as advance:
        result = tool.arena(loaded, entered, resample=resample, progress=advance, **options)
    if as_json:
        common.say_json(result.as_json())
    else:
        _say_result(result)
    if csv:
        tool.write_arena_csv(csv, result)
        say(f"Spreadsheet: {csv}", stderr=as_json)
    again = repeating(encounters, settings)
    if report:
        tool.write_arena_report(report, result, again)
        say(f"Report: {report}", stderr=as_json)
    if not as_json:
        say_ending(result.not_simulated, next_steps(result, again))


def _say_result(result: Arena) -> None:
    grounds = result.encounters
    where = grounds[0].name if len(grounds) == 1 else f"{len(grounds)} encounters"
    say(f"{where}: {result.fights:,} fights, seed {result.seed}. Intervals are 95%.")
    say_prose(result.summary)
    say()
    say_table(*standings_table(result))
    say()
    for one in result.agents.values():
        say_prose(f"{one.name}: {one.description}")
    say()
    # Columns go by number, so that long names leave them room.
    numbers = [f"#{place}" for place in range(1, len(result.agents) + 1)]
    scores = [
        [
            f"{number} {name}",
            *(
                "" if name == foe else f"{result.score(name, foe).value:.0%}"
                for foe in result.agents
            ),
        ]
        for number, name in zip(numbers, result.agents, strict=True)
    ]
    say_table(["Score against", *numbers], scores)
    say()
    uses = [
        [kind, *(as_chance(one.actions.get(kind, 0)) for one in result.agents.values())]
        for kind in kinds_used(result)
    ]
    say_table(["Share of actions", *numbers], uses)
    say()
