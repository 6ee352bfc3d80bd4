"""`foecraft train`"""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from ..rules.errors import InputError
from ..rules.shell import command_line
from ..training.folder import RunFolder
from ..training.job import TrainedAgent, make_job
from ..training.preset import preset_for
from ..training.trainer import Trainer, TrainingProgress
from . import common
from .common import say

_SIDES = {"party": "the party", "enemies": "the enemies", "both": "either side"}


def train(
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="The run's folder. It then names the agent.")
    ],
    encounters: Annotated[
        list[str] | None,
        typer.Argument(metavar="ENCOUNTER...", help="YAML files, or bundled names."),
    ] = None,
    algo: Annotated[
        str | None,
        typer.Option(
            metavar="study|maskable-ppo",
            help="A long study by default. maskable-ppo is stable-baselines3, and needs torch.",
        ),
    ] = None,
    side: Annotated[
        str | None,
        typer.Option(metavar="party|enemies|both", help="Who learns: enemies by default."),
    ] = None,
    opponent: Annotated[
        list[str] | None,
        typer.Option(
            metavar="AGENT",
            help="greedy by default. `self` is the learner itself. Repeat it for a pool.",
        ),
    ] = None,
    minutes: Annotated[float | None, typer.Option(help="How long to train: 5 by default.")] = None,
    steps: Annotated[int | None, typer.Option(help="Or how many decisions to learn from.")] = None,
    target: Annotated[
        float | None, typer.Option(help="Stop early at this share of wins, as 0.6.")
    ] = None,
    start: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="AGENT",
            help="Go on from an earlier run. maskable-ppo imitates any other agent.",
        ),
    ] = None,
    preset: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help="Such as quick, self-play or fine-tune."),
    ] = None,
    rosters: Annotated[int | None, typer.Option(help="Add so many generated encounters.")] = None,
    seed: Annotated[
        int | None, typer.Option(help="With --steps, one seed gives one agent.")
    ] = None,
    settings: common.Settings = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the run in --out.")] = False,
) -> None:
    """Train an agent to win. Ctrl-C keeps what it has learned."""
    loaded = [common.load(encounter, settings) for encounter in encounters or ()]
    folder = RunFolder(out)
    if resume:
        fixed = encounters, algo, side, target, start, preset, rosters, seed, settings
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
            loaded,
            chosen.overridden(algo=algo, side=side, **changes),
            opponent or (),
            start,
            seed or 0,
        )
    if job.teacher and job.imitates:
        share = job.preset.ppo.imitation
        say(f"It imitates {job.teacher.name} for the first {share:.0%} of the budget.", stderr=True)
    if job.preset.rosters:
        studied = " and studying" if job.studies_rosters else ""
        say(f"Generating{studied} {job.preset.rosters:,} rosters.", stderr=True)
    trainer = Trainer(job, folder)
    where = command_line(out)
    try:
        trained = run_with_progress(trainer)
    except KeyboardInterrupt:
        if not folder.holds_run():
            raise
        say(f"Stopped after {job.steps:,} steps, and saved.", stderr=True)
        say(f"To go on: foecraft train --resume --out {where}", stderr=True)
        raise typer.Exit(130) from None
    result = trainer.final_evaluation(trained)
    rivals = " and ".join(dict.fromkeys(one.name for one in job.evaluation_opponents()))
    say(f"Trained for {job.steps:,} steps.")
    say(f"As {_SIDES[job.preset.side]} against {rivals}: {result.summary()}.")
    say(f"That is in {result.fights:,} fights on new dice. The interval is 95%.")
    say(f"To watch it: {folder.watch_command(job, out, encounters[0] if encounters else None)}")


def run_with_progress(trainer: Trainer, curve: Sequence[float] = ()) -> TrainedAgent:
    with common.progress_bar("Training", 1.0) as advance:
        shown = 0.0

        def show(report: TrainingProgress) -> None:
            nonlocal shown
            advance(report.used - shown)
            shown = report.used
            if report.evaluation:
                result = report.evaluation.summary()
                say(f"{report.used:>6.1%} {report.steps:>13,} steps   {result}", stderr=True)

        return trainer.run(show, curve)
