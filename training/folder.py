"""A run folder: all that it takes to play, resume or repeat a run."""

import os
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from ..agents.policy import Policy
from ..agents.policy_file import FILE_NAME, read_policy, write_policy
from ..agents.policy_network import Weights
from ..rules.errors import InputError
from ..rules.files.disk import write_whole
from ..rules.files.document import read_document, write_document
from ..rules.files.model import FORMAT, Format, Model
from ..rules.files.names import slug
from ..rules.shell import command_line
from .job import Job, make_job
from .plan import Share, load_preset

_RUN, _PRESET, _START = "run.yaml", "preset.yaml", "start.safetensors"
_CHECKPOINT = "checkpoint.safetensors"
_PACKAGES = ("foecraft", "numba", "numpy", "sb3-contrib", "torch")
_README = """A Foecraft training run. In this folder:

To play it:    foecraft fight ENCOUNTER --enemies .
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
            files.append(f"encounters/{at}-{slug(setup.encounter.name)[:40]}.yaml")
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
        write_whole(self.path / "README.txt", _README.format(command_line(*command)))

    def write_preset(self, job: Job) -> None:
        write_document(self.path / _PRESET, job.preset.model_dump(mode="json", exclude_none=True))

    def save(self, job: Job, policy: Policy, moments: Weights) -> None:
        progress = _Progress(steps=job.steps, used=job.used).model_dump()
        write_policy(self.path / _CHECKPOINT, job.ruleset, {**policy.weights, **moments}, progress)
        policy.save(self.path / FILE_NAME)

    def reopen(self, minutes: float | None = None, steps: int | None = None) -> Job:
        """To finish the run's budget or, given a new one, to train that much more."""
        if not (self.path / _CHECKPOINT).is_file():
            raise InputError(f"{self.path}: there is no run to resume here")
        run = _Run.read(read_document(self.path / _RUN))
        ruleset, weights, notes, moments = read_policy(self.path / _CHECKPOINT)
        try:
            progress = _Progress.model_validate(notes)
        except ValidationError:
            raise InputError(f"{self.path / _CHECKPOINT}: this is not a checkpoint") from None
        more = minutes is not None or steps is not None
        if progress.used >= 1 and not more:
            raise InputError(f"the run in {self.path} is over. Give --minutes or --steps for more")
        preset = load_preset(self.path / _PRESET).overridden(minutes=minutes, steps=steps)
        if more:
            preset = preset.model_copy(update={"target": None})
        encounters = [self.path / file for file in run.encounters]
        job = make_job(encounters, preset, (), Policy(ruleset, weights, str(self.path)), run.seed)
        job.steps, job.used, job.moments = progress.steps, progress.used * (not more), dict(moments)
        return job
