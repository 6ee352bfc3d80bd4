"""`foecraft survey`"""

from pathlib import Path
from typing import Annotated, Any

import typer

from ..analysis import survey as tool
from ..analysis.strength import as_figures
from ..analysis.survey import Assessment, Survey, assess
from ..analysis.survey.drafting import SCENARIOS
from ..analysis.survey.report import by_shelf, headline, monster_table, next_steps, tier_table
from ..rules.errors import InputError
from ..rules.wording import capital
from . import common
from .common import say, say_table
from .reporting import Effort, NoReport, Report, report_path, say_ending, say_prose, stages


def survey(
    libraries: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[LIBRARY]...", help="Your own. With none, the bundled content."),
    ] = None,
    entry: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Measure only this: a name, a player's words, or YAML."),
    ] = None,
    shelf: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="What --entry is, such as spells. Without it, survey only these."
        ),
    ] = None,
    level: Annotated[int | None, typer.Option(help="The level of --entry's holder.")] = None,
    ruleset: Annotated[
        str | None, typer.Option(metavar="NAME", help="The libraries' own, or else tension.")
    ] = None,
    effort: Effort = 1.0,
    report: Report = None,
    no_report: NoReport = False,
    seed: common.Seed = 0,
    workers: common.WorkerCount = None,
    cluster: common.Cluster = None,
    as_json: common.AsJson = False,
) -> None:
    """Rate every class, race, spell and monster of a library, or say whether one new entry is fair.

    The bundled library takes minutes, and one entry seconds.
    """
    options: dict[str, Any] = {"library": libraries, "ruleset": ruleset, "effort": effort}
    options |= {"seed": seed, "workers": workers, "cluster": cluster}
    if entry is not None:
        if report or len(shelf or ()) > 1:
            raise InputError("--entry takes one --shelf, and writes no report")

        found = assess(entry, shelf[0] if shelf else None, level=level, **options)
        common.say_json(found.as_json()) if as_json else _say_assessment(found)
        return
    if level is not None:
        raise InputError("--level is for one entry; give --entry too")
    report = report_path(
        report, no_report, f"{libraries[0].stem + '-' if libraries else ''}survey.html"
    )

    with stages("Surveying") as progress:
        result = tool.survey(only=shelf or (), progress=progress, **options)
    common.say_json(result.as_json()) if as_json else _say_survey(result)
    again = list(map(str, libraries or ()))
    if report:
        tool.write_survey_report(report, result, again)
        say(f"Report: {report}", stderr=as_json)
    if not as_json:
        say_ending(result.not_simulated, next_steps(result, again))


def _say_assessment(found: Assessment) -> None:
    say_prose(found.description)
    say()
    say_prose(found.summary)
    if found.by_scenario and found.verdict in ("strong", "ordinary", "weak"):
        rows = [(capital(SCENARIOS[at].words), f"{it:.2f}") for at, it in found.by_scenario.items()]
        say()
        say_table(("Where", "Strength"), [*rows, ("Overall", as_figures(found.strength))])
        say()
    if found.fix:
        say_prose(found.fix.summary)
    say_ending(found.not_simulated)


def _say_survey(result: Survey) -> None:
    say(f"{result.name}: {headline(result)}")
    say_prose("A strength of 1 is ordinary, and 2 makes its holder twice as effective.")
    for number, finding in enumerate(result.findings, start=1):
        say(f"\n{number}. {finding.title}")
        say_prose(finding.summary)
        if finding.fix:
            say_prose(f"Fix: {finding.fix.summary}")
    tables = list(map(tier_table, by_shelf(result).values()))
    for table in tables + [monster_table(result.monsters)] * bool(result.monsters):
        say()
        say_table(*table)
    pairs = f" {result.pairs_tried:,} of {result.pairs:,} pairs were tried." * bool(result.pairs)
    say(f"\n{result.fights:,} fights, seed {result.seed}. Ranges are 95%.{pairs}")
