"""`foecraft balance`"""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..rules.errors import InputError
from ..rules.files.disk import numbered
from ..rules.shell import command_line
from . import common
from .common import say, say_table
from .reporting import NoReport, Report, report_path, say_prose

if TYPE_CHECKING:
    from ..analysis.balance import Balance, Tuning


def balance(
    encounter: common.EncounterArgument,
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
        Path | None,
        typer.Option(metavar="FILE", help="The new encounter. NAME-tuned.yaml unless given."),
    ] = None,
    enemies: Annotated[str | None, typer.Option(metavar="AGENT", help="Plays the enemies.")] = None,
    fights: Annotated[int, typer.Option(help="How many under each kind of play.")] = 10_000,
    report: Report = None,
    no_report: NoReport = False,
    seed: common.Seed = 0,
    settings: common.Settings = None,
    workers: common.WorkerCount = None,
    cluster: common.Cluster = None,
    as_json: common.AsJson = False,
) -> None:
    """Say how hard a fight is under careless, average and expert party play.

    With --target, find the smallest change to the enemies that meets it, and write a new encounter
    file. If none can, say why and exit with 1.
    """
    from ..rules.loading import find_encounter

    if target is None and (change or keep or out):
        raise InputError("--change, --keep and --out are for tuning; give a --target too")
    source = find_encounter(encounter)
    report = report_path(report, no_report, f"{source.stem}-balance.html")

    from ..agents.registry import DEFAULT_AGENT
    from ..analysis import balance as tool
    from ..analysis.balance.measuring import PLAYS
    from ..analysis.balance.tuning import LEVERS, check_new_file

    options: dict[str, Any] = {"enemies": enemies or DEFAULT_AGENT, "fights": fights, "seed": seed}
    options |= {"workers": workers, "cluster": cluster}
    if target is None:
        loaded = common.load(encounter, settings)
        with common.progress_bar("Fighting", fights * (len(PLAYS) + bool(party))) as advance:
            result = tool.balance(loaded, party=party, progress=advance, **options)
        common.say_json(result.as_json()) if as_json else _say_balance(result)
    else:
        # A bundled encounter's copy goes in the current folder.
        out = out or _free_name(Path(encounter).parent, source.stem)
        check_new_file(out)
        options |= {"change": change or LEVERS, "keep": keep or (), "party": party or "average"}
        options["house_rules"] = dict(common.key_and_value(one, "--set") for one in settings or ())
        with common.progress_bar("Tuning", None) as advance:
            result = tool.tune(encounter, target, progress=advance, **options)
        _finish_tuning(result, out, as_json)
    if report:
        tool.write_balance_report(report, result)
        say(f"Report: {report}", stderr=as_json)
    if isinstance(result, tool.Tuning) and not result.reached:
        raise typer.Exit(1)


def _free_name(folder: Path, stem: str) -> Path:
    names = numbered(folder / f"{stem.removesuffix('-tuned')}-tuned.yaml")
    return next(name for name in names if not os.path.lexists(name))


def _say_balance(found: "Balance") -> None:
    from ..analysis.balance.report import downs_table, plays_table

    say(f"{found.name}: {found.verdict}")
    say_prose(found.summary)
    if found.threat_rank:
        ranks = ", ".join(dict.fromkeys(f"{one.name} {one.rank}" for one in found.threats))
        say_prose(f"The book's threat rank is {found.threat_rank} ({ranks}).")
    for table in (plays_table, downs_table):
        say()
        say_table(*table(found))
    plays = found.plays.values()
    margin = max(max(p.win.high - p.win.value, p.win.value - p.win.low) for p in plays)
    size = f"{found.plays['average'].fights:,} fights each, seed {found.seed}"
    say(f"\n{size}. Wins are good to {100 * margin:.1f} points (95% interval).")


def _finish_tuning(tuning: "Tuning", out: Path, as_json: bool) -> None:
    if tuning.reached:
        tuning.save(out)
    if as_json:
        file = {"file": str(out) if tuning.reached else None}
        common.say_json(tuning.before.as_json() | {"tuning": tuning.as_json() | file})
        return
    before, after = tuning.before.plays[tuning.play], tuning.after.plays[tuning.play]
    say(f"Target: the party wins {100 * tuning.target:g}% with {tuning.play} play.")
    say(f"As written: {before.win.as_percent()}")
    if tuning.changes:
        say(f"{'Tuned' if tuning.reached else 'Nearest'}: {after.win.as_percent()}")
    for change in tuning.changes:
        say(f"  {change}")
    if not tuning.reached:
        say_prose(f"The target cannot be met, so no encounter is written. {tuning.reason}")
        return
    say("" if tuning.changes else "No change is needed.\n")
    _say_balance(tuning.after)
    agents = ["--party", after.agent, "--enemies", tuning.after.enemies]
    say(f"New encounter: {out}")
    say(f"Check it with: {command_line('foecraft', 'simulate', out, *agents)}")
