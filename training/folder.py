"""A run folder: all that it takes to play, resume or repeat a run."""

import os
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from ..agents.learned.policy_file import FILE_NAME, PolicyFile, read_policy, write_policy
from ..agents.learned.policy_network import Weights
from ..agents.policy import Policy
from ..rules.errors import InputError
from ..rules.files.disk import write_whole
from ..rules.files.document import read_document, write_document
from ..rules.files.model import FORMAT, Format, Model
from ..rules.files.names import slug
from ..rules.loading import bundled_encounters, load_encounter
from ..rules.setup import Setup
from ..rules.shell import command_line
from .job import Job, make_job
from .opponents import FOLDER, read_opponent, write_opponent
from .preset import Share, load_preset

_RUN, _PRESET, _START = "run.yaml", "preset.yaml", "start.safetensors"
_CHECKPOINT = "checkpoint.safetensors"
_PACKAGES = ("foecraft", "numba", "numpy", "torch")
_README = """A Foecraft training run. In this folder:

To play it:    {}
To see it:     tensorboard --logdir tensorboard
To go on:      foecraft train --resume --out .
To repeat it:  {} --out again

A run that was given steps, and was not stopped and resumed, repeats exactly on the same kind of
processor with the versions in run.yaml. One that was given minutes depends on the clock.
"""


class _Run(Model):
    format: Format = FORMAT
    seed: int
    encounters: tuple[str, ...] = ()
    versions: dict[str, str] = Field(default_factory=dict)


class _Progress(BaseModel):
    steps: Annotated[int, Field(ge=0)]
    used: Share


class RunFolder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self.tensorboard = self.path / "tensorboard"

    def check_free(self) -> None:
        if (self.path / _CHECKPOINT).exists():
            raise InputError(
                f"{self.path} already holds a run. Add --resume, or name another folder"
            )
        if self.path.exists() and (not self.path.is_dir() or any(self.path.iterdir())):
            raise InputError(f"{self.path} is not an empty folder. Name another")

    def describe(self, job: Job) -> None:
        """The folder gets copies of the encounters and of the starting policy."""
        files = []
        for at, setup in enumerate(job.setups, start=1):
            files.append(_encounter_file(at, setup))
            write_document(self.path / files[-1], setup.encounter.as_data())
        self.write_preset(job)
        command = ["foecraft", "train", *files, "--preset", _PRESET, "--seed", str(job.seed)]
        if job.start:
            job.start.save(self.path / _START)
            command += ["--from", _START]
        run = _Run(
            seed=job.seed,
            encounters=tuple(files),
            versions={name: version(name) for name in _PACKAGES},
        )
        write_document(self.path / _RUN, run.model_dump(mode="json"))
        write_whole(
            self.path / "README.txt",
            _README.format(self.watch_command(job, "."), command_line(*command)),
        )

    def watch_command(self, job: Job, path: str | Path, encounter: str | Path | None = None) -> str:
        """The command that plays the policy at `path`, by default in the run's first encounter."""
        if not encounter and job.setups:
            encounter = Path(path) / _encounter_file(1, job.setups[0])
        bundled = (
            one for one in bundled_encounters() if load_encounter(one).ruleset == job.ruleset
        )
        side = "--party" if job.preset.side == "party" else "--enemies"
        return command_line("foecraft", "fight", encounter or next(bundled, "FILE"), side, path)

    def write_preset(self, job: Job) -> None:
        """Policies among the opponents are copied, since their own files may change or go."""
        names: dict[Policy, str] = {}

        def keep(policy: Policy) -> str:
            if policy not in names:
                names[policy] = f"{FOLDER}/{len(names) + 1}.safetensors"
                policy.save(self.path / names[policy])
            return names[policy]

        opponents = tuple(write_opponent(one, keep) for one in job.opponents)
        preset = job.preset.model_copy(update={"opponents": opponents})
        write_document(self.path / _PRESET, preset.model_dump(mode="json", exclude_none=True))

    def save(self, job: Job, latest: Policy, moments: Weights, played: Policy) -> None:
        progress = _Progress(steps=job.steps, used=job.used).model_dump()
        checkpoint = PolicyFile(job.ruleset, latest.weights, latest.format, progress, moments)
        write_policy(self.path / _CHECKPOINT, checkpoint)
        played.save(self.path / FILE_NAME)

    def reopen(
        self, minutes: float | None = None, steps: int | None = None, opponents: Sequence[str] = ()
    ) -> Job:
        """To finish the run's budget or, given a new one, to train that much more.

        `opponents` replace those that the run had.
        """
        if not (self.path / _CHECKPOINT).is_file():
            raise InputError(f"{self.path}: there is no run to resume here")
        run = _Run.read(read_document(self.path / _RUN))
        saved = read_policy(self.path / _CHECKPOINT)
        try:
            progress = _Progress.model_validate(saved.notes)
        except ValidationError:
            raise InputError(f"{self.path / _CHECKPOINT}: this is not a checkpoint") from None
        more = minutes is not None or steps is not None
        if progress.used >= 1 and not more:
            raise InputError(f"the run in {self.path} is over. Give --minutes or --steps for more")
        preset = load_preset(self.path / _PRESET).overridden(minutes=minutes, steps=steps)
        if more:
            preset = preset.model_copy(update={"target": None})
        encounters = [self.path / file for file in run.encounters]
        start = Policy(saved.ruleset, saved.weights, str(self.path), format=saved.format)
        met = {one: read_opponent(one, self.path) for one in opponents or preset.opponents}
        players = [met[one] for one in opponents or preset.opponents]
        job = make_job(encounters, preset, players, start, run.seed)
        job.steps, job.used, job.moments = progress.steps, progress.used * (not more), saved.extra
        return job


def _encounter_file(number: int, setup: Setup) -> str:
    return f"encounters/{number}-{slug(setup.encounter.name)[:40]}.yaml"
