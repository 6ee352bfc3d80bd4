"""`foecraft train`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .. import training
from ..rules.errors import InputError
from ..rules.shell import command_line
from . import common
from .common import say

if TYPE_CHECKING:
    from ..agents.policy import Policy
    from ..training.trainer import Report, Trainer

_SIDES = {"party": "the party", "enemies": "the enemies", "both": "either side"}


def train(
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The run's folder. It then names the agent.")
    ],
    encounters: Annotated[
        list[str] | None,
        typer.Argument(metavar="ENCOUNTER...", help="YAML files, or bundled names."),
    ] = None,
    side: Annotated[
        str | None,
        typer.Option(metavar="party|enemies|both", help="Who learns: enemies by default."),
    ] = None,
    opponent: Annotated[
        list[str] | None,
        typer.Option(
            metavar="AGENT",
            help="greedy by default. `self` is itself and its past selves. Repeat it for a pool.",
        ),
    ] = None,
    minutes: Annotated[float | None, typer.Option(help="How long to train: 5 by default.")] = None,
    steps: Annotated[int | None, typer.Option(help="Or how many decisions to learn from.")] = None,
    target: Annotated[
        float | None, typer.Option(help="Stop early at this share of wins, as 0.6.")
    ] = None,
    start: Annotated[
        str | None, typer.Option("--from", metavar="POLICY", help="Fine-tune this, as `general`.")
    ] = None,
    preset: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="Such as quick, self-play or fine-tune."),
    ] = None,
    rosters: Annotated[int | None, typer.Option(help="Add so many generated encounters.")] = None,
    seed: Annotated[
        int | None, typer.Option(help="With --steps, one seed gives one policy.")
    ] = None,
    settings: common.Settings = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in --out.")] = False,
) -> None:
    """Train a policy to win. Ctrl-C keeps what it has learned."""
    check_extra()
    loaded = [common.load(encounter, settings) for encounter in encounters or ()]

    from ..training.folder import RunFolder
    from ..training.job import make_job
    from ..training.preset import preset_for

    folder = RunFolder(out)
    if resume:
        fixed = encounters, side, target, start, preset, rosters, seed, settings
        if any(option not in (None, []) for option in fixed):
            raise InputError(
                "a resumed run keeps its settings; give only --minutes, --steps or --opponent"
            )
        job = folder.reopen(minutes, steps, opponent or ())
    else:
        folder.check_free()
        chosen = preset_for(preset, start)
        changes = {"minutes": minutes, "steps": steps, "target": target, "rosters": rosters}
        job = make_job(
            loaded, chosen.overridden(side=side, **changes), opponent or (), start, seed or 0
        )
    if job.preset.rosters:
        say(f"Generating {job.preset.rosters:,} rosters.", stderr=True)

    from ..training.trainer import Trainer

    trainer = Trainer(job, folder)
    folder.write_preset(job) if resume else folder.describe(job)
    where = command_line(out)
    try:
        run_with_progress(trainer)
    except KeyboardInterrupt:
        say(f"Stopped after {job.steps:,} steps, and saved.", stderr=True)
        say(f"To go on: foecraft train --resume --out {where}", stderr=True)
        raise typer.Exit(130) from None
    result = trainer.final_evaluation()
    judges = " and ".join(dict.fromkeys(one.name for one in job.judges()))
    say(f"Trained for {job.steps:,} steps.")
    say(f"As {_SIDES[job.preset.side]} against {judges}: {result.summary()}.")
    say(f"That is in {result.fights:,} fights on new dice. The interval is 95%.")
    say(f"To watch it: {folder.watch_command(job, out, encounters[0] if encounters else None)}")


def check_extra() -> None:
    if not training.is_installed():
        raise InputError(training.NEEDS_EXTRA)


def run_with_progress(trainer: "Trainer") -> "Policy":
    with common.progress_bar("Training", 1.0) as advance:
        shown = 0.0

        def show(report: "Report") -> None:
            nonlocal shown
            advance(report.used - shown)
            shown = report.used
            if report.evaluation:
                result = report.evaluation.summary()
                say(f"{report.used:>5.0%} {report.steps:>13,} steps   {result}", stderr=True)

        return trainer.run(show)
