"""`foecraft balance`"""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from ..agents.registry import DEFAULT_AGENT
from ..analysis import balance as tool
from ..analysis.balance import Balance, Tuning
from ..analysis.balance.measuring import PLAYS
from ..analysis.balance.report import day_table, downs_table, next_steps, plays_table
from ..analysis.balance.tuning import CHANGEABLE, USUAL_FIGHTS, check_new_files
from ..analysis.day import Between
from ..rules.errors import InputError
from ..rules.files.disk import numbered
from ..rules.loading import find_encounter
from . import common, reporting
from .common import say, say_table
from .reporting import NoReport, Report, repeating, report_path, say_debrief, say_ending, say_prose


def balance(
    encounters: common.EncountersArgument,
    target: Annotated[
        str | None,
        typer.Option(metavar="CHANCE", help="Tune until the party wins this often: 0.75 or 75%."),
    ] = None,
    change: Annotated[
        list[str] | None,
        typer.Option(metavar="WHAT", help="What may be tuned: count,level,dial. All unless given."),
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="An enemy that tuning leaves alone. May be repeated."),
    ] = None,
    party: Annotated[
        str | None,
        typer.Option(
            metavar="PLAY",
            help="The play to tune for: careless, average (unless given), expert, or any agent.",
        ),
    ] = None,
    out: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE",
            help="The new file, one for each encounter. NAME-tuned.yaml unless given.",
        ),
    ] = None,
    enemies: Annotated[str | None, typer.Option(metavar="AGENT", help="Plays the enemies.")] = None,
    fights: Annotated[int, typer.Option(help="How many under each kind of play.")] = 10_000,
    between: reporting.Allowances = None,
    rest_after: reporting.RestAfter = None,
    report: Report = None,
    no_report: NoReport = False,
    seed: common.Seed = 0,
    settings: common.Settings = None,
    workers: common.WorkerCount = None,
    cluster: common.Cluster = None,
    as_json: common.AsJson = False,
) -> None:
    """Say how hard a fight is under careless, average and expert party play.

    Several encounters are one adventuring day, which the first one's party fights in a row.

    With --target, find the smallest change to the enemies that meets it, and write a new encounter
    file. If none can, say why and exit with 1.
    """
    if target is None and (change or keep or out):
        raise InputError("--change, --keep and --out are for tuning; give a --target too")
    stems = [find_encounter(encounter).stem for encounter in encounters]
    report = report_path(report, no_report, f"{stems[0]}{'-day' * (len(stems) > 1)}-balance.html")

    options: dict[str, Any] = {"enemies": enemies or DEFAULT_AGENT, "fights": fights, "seed": seed}
    options |= {"workers": workers, "cluster": cluster}
    options |= {"between": between or (), "rest_after": rest_after or ()}
    breaks = Between.read(between or (), rest_after or (), len(encounters)).flags
    if target is None:
        loaded = common.load_all(encounters, settings)
        with common.progress_bar("Fighting", fights * (len(PLAYS) + bool(party))) as advance:
            result = found = tool.balance(loaded, party=party, progress=advance, **options)
        common.say_json(result.as_json()) if as_json else _say_balance(result)
        again = repeating(encounters, settings) + breaks
    else:
        out = out or _free_names(encounters, stems)
        check_new_files(out, len(encounters))
        options |= {"change": change or CHANGEABLE, "keep": keep or (), "party": party or "average"}
        options["house_rules"] = common.read_settings(settings)
        with common.progress_bar("Tuning", USUAL_FIGHTS + len(PLAYS) * fights) as advance:
            result = tool.tune(encounters, target, progress=advance, **options)
        _finish_tuning(result, out, as_json)
        found, again = result.after, repeating(out, None) + breaks
    if report:
        tool.write_balance_report(report, result, again)
        say(f"Report: {report}", stderr=as_json)
    if not as_json:
        say_ending(found.not_simulated, next_steps(result, again))
    if isinstance(result, tool.Tuning) and not result.reached:
        raise typer.Exit(1)


def _free_names(encounters: list[str], stems: list[str]) -> list[Path]:
    """A bundled encounter's copy goes in the current folder."""
    taken: list[Path] = []
    for encounter, stem in zip(encounters, stems, strict=True):
        names = numbered(Path(encounter).parent / f"{stem.removesuffix('-tuned')}-tuned.yaml")
        taken.append(next(one for one in names if one not in taken and not os.path.lexists(one)))
    return taken


def _say_balance(found: Balance) -> None:
    say(f"{found.name}: {found.verdict}")
    say_prose(found.summary)
    if found.threat_rank:
        ranks = ", ".join(dict.fromkeys(f"{one.name} {one.rank}" for one in found.threats))
        say_prose(f"The book's threat rank is {found.threat_rank} ({ranks}).")
    if found.is_day:
        say_prose(found.between)
    for table in (plays_table, *[day_table] * found.is_day, downs_table):
        say()
        say_table(*table(found))
    for stage in found.plays["average"].encounters:
        if stage.reached:
            say(f"\n{stage.name}, with average play:\n")
            say_debrief(stage.debrief)
    plays = found.plays.values()
    margin = max(max(p.win.high - p.win.value, p.win.value - p.win.low) for p in plays)
    size = f"{found.plays['average'].fights:,} {'days' if found.is_day else 'fights'} each"
    say(f"\n{size}, seed {found.seed}. Wins are good to {100 * margin:.1f} points (95% interval).")


def _finish_tuning(tuning: Tuning, out: list[Path], as_json: bool) -> None:
    if tuning.reached:
        tuning.save(out)
    if as_json:
        file = {"file": None, "files": []}
        file |= {"file": str(out[0]), "files": list(map(str, out))} if tuning.reached else {}
        common.say_json(tuning.before.as_json() | {"tuning": tuning.as_json() | file})
        return
    say(f"Target: the party wins {100 * tuning.target:g}% with {tuning.play} play.")
    say(f"As written: {tuning.win_before.as_percent()}")
    if tuning.changes:
        say(f"{'Tuned' if tuning.reached else 'Nearest'}: {tuning.win.as_percent()}")
    for change in tuning.changes:
        say(f"  {change}")
    if not tuning.reached:
        why = tuning.reason.rpartition(" Try ")[0]  # what to try is said last
        say_prose(f"The target was not met, so no encounter is written. {why}")
        return
    say("" if tuning.changes else "No change is needed.\n")
    _say_balance(tuning.after)
    say(f"New encounter{'s' * (len(out) > 1)}: {', '.join(map(str, out))}")
