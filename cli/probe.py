"""`foecraft probe`"""

from pathlib import Path
from typing import Annotated

import typer

from ..analysis import probe as tool
from ..analysis.probe import Probe
from ..analysis.probe.report import (
    headline,
    introduce,
    next_steps,
    overview,
    with_advice,
    worth_table,
)
from ..analysis.probe.results import ShortScript
from ..analysis.probe.scripts import Responder
from ..rules.files.disk import numbered, write_whole
from ..rules.loading import find_encounter
from ..rules.shell import command_line
from . import common
from .common import say, say_table
from .reporting import (
    Effort,
    NoReport,
    Report,
    repeating,
    report_path,
    say_ending,
    say_prose,
    stages,
)


def probe(
    encounter: common.EncounterArgument,
    effort: Effort = 1.0,
    train: Annotated[
        bool, typer.Option("--train", help="Also try each script against a policy trained on it.")
    ] = False,
    report: Report = None,
    no_report: NoReport = False,
    seed: common.Seed = 0,
    settings: common.Settings = None,
    workers: common.WorkerCount = None,
    cluster: common.Cluster = None,
    as_json: common.AsJson = False,
) -> None:
    """Find what is broken in an encounter, and the smallest change that mends it.

    It takes a minute or a few. Each side's shortest script is written beside the report, as a
    tactics file.
    """
    loaded = common.load(encounter, settings)
    report = report_path(report, no_report, f"{find_encounter(encounter).stem}-probe.html")

    trainer = _trainer(seed) if train else None

    with stages("Probing") as progress:
        options = {"effort": effort, "seed": seed, "workers": workers, "cluster": cluster}
        result = tool.probe(loaded, train=trainer, progress=progress, **options)
    common.say_json(result.as_json()) if as_json else _say_summary(result)
    again = repeating([encounter], settings)
    if report:
        for script in result.scripts:
            if script.verdict != "lopsided":
                path = _write_script(script, report)
                play = command_line("foecraft", "simulate", *again, f"--{script.side}", path)
                say(f"Play the {script.side} script: {play}", stderr=as_json)
        tool.write_probe_report(report, result, again)
        say(f"Report: {report}", stderr=as_json)
    if not as_json:
        say_ending(result.not_simulated, next_steps(result, again))


def _trainer(seed: int) -> Responder:
    from ..training.api import best_response

    return lambda encounter, opponent, side: best_response(encounter, opponent, side, seed=seed)


def _write_script(script: ShortScript, report: Path) -> Path:
    """A file that says something else may have been edited, so it is kept."""
    text = script.as_yaml()
    paths = numbered(report.with_name(f"{report.stem}-{script.side}.yaml"))
    path = next(one for one in paths if not one.exists() or _holds(one, text))
    write_whole(path, text)
    return path


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_bytes() == text.encode()


def _say_summary(result: Probe) -> None:
    say(f"{result.name}: {headline(result)}")
    for number, (finding, advice) in enumerate(with_advice(result.findings), start=1):
        say(f"\n{number}. {finding.title}")
        say_prose(finding.summary)
        say_prose(f"Fix: {advice}")
    say()
    say_prose(overview(result))
    for script in result.scripts:
        say()
        if script.verdict != "lopsided":
            say_prose(introduce(script))
        say_prose(script.summary)
    headings, rows = worth_table(result.worths, brief=True)
    if rows:
        say()
        say_table(headings, rows)
    say(f"\n{result.fights:,} fights, seed {result.seed}. Ranges allow for all that was tried.")
