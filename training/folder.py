"""A run folder: all that it takes to play, resume or repeat a run."""

import json
import os
import shutil
import warnings
from collections.abc import Sequence
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field
from safetensors import SafetensorError, safe_open

from ..agents.registry import RUNS_MODEL, make_player
from ..env.onnx_player import OnnxPlayer
from ..rules.errors import InputError
from ..rules.files.disk import write_whole
from ..rules.files.document import read_document, write_document
from ..rules.files.model import FORMAT, Format, Model
from ..rules.files.names import slug
from ..rules.loading import bundled_encounters, load_encounter
from ..rules.setup import Setup
from ..rules.shell import command_line
from .evaluation import Evaluation
from .job import POLICY, WEIGHTS, TrainingJob, make_job
from .opponents import FOLDER, read_opponent, write_opponent
from .preset import PPO, SearchOpponent, Share, load_preset

_RUN, _PRESET, _START, _CURVE = "run.yaml", "preset.yaml", "start", "progress.csv"
_OLD_CHECKPOINT, _OLD_POLICY = "checkpoint.safetensors", "policy-0.1.safetensors"
_PACKAGES = ("foecraft", "numba", "numpy")
_README = """A Foecraft training run. In this folder:

To play it:    {}
To go on:      foecraft train --resume --out .
To repeat it:  {} --out again

A run that was given steps, and was not stopped and resumed, repeats exactly on the same kind of
processor with the versions in run.yaml. One that was given minutes depends on the clock.
"""


class _RunFile(Model):
    format: Format = FORMAT
    seed: int
    encounters: tuple[str, ...] = ()
    teacher: str | SearchOpponent | None = None
    """Whom it has yet to finish imitating."""
    steps: Annotated[int, Field(ge=0)] | None = None
    """A run of Foecraft 0.1 has this and `used` in its checkpoint instead."""
    used: Share = 0.0
    versions: dict[str, str] = Field(default_factory=dict)


class RunFolder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = Path(path)
        self._run: _RunFile | None = None

    def holds_run(self) -> bool:
        return (self.path / _RUN).is_file()

    def check_free(self) -> None:
        if self.holds_run():
            raise InputError(
                f"{self.path} already holds a run. Add --resume, or name another folder"
            )
        if self.path.exists() and (not self.path.is_dir() or any(self.path.iterdir())):
            raise InputError(f"{self.path} is not an empty folder. Name another")

    def describe(self, job: TrainingJob) -> None:
        """The folder gets copies of the encounters and learned agents, as theirs may change."""
        opponents = tuple(write_opponent(one, self._keep) for one in job.opponents)
        if self._run is None:
            self._run = self._describe_new(job)
        elif self._run.steps is None and not (self.path / _OLD_POLICY).exists():
            write_whole(self.path / _OLD_POLICY, (self.path / POLICY).read_bytes())
        preset = job.preset.model_copy(update={"opponents": opponents})
        unused = set() if preset.algo == PPO else {"ppo", "selves"}
        data = preset.model_dump(mode="json", exclude=unused, exclude_none=True)
        write_document(self.path / _PRESET, data)

    def write_progress(self, job: TrainingJob) -> None:
        """It is written last, so a folder that has it can be resumed."""
        assert self._run
        progress: dict[str, Any] = {"steps": job.steps, "used": job.used}
        if not job.imitates:
            progress["teacher"] = None
        self._run = self._run.model_copy(update=progress)
        write_document(self.path / _RUN, self._run.model_dump(mode="json", exclude_none=True))

    def note(self, steps: int, evaluation: Evaluation) -> None:
        """Add a row to the curve."""
        wins, draws, rounds, fights = evaluation
        with (self.path / _CURVE).open("a") as file:
            if not file.tell():
                print("steps,fights,wins,wins_low,wins_high,draws,rounds", file=file)
            print(
                steps, fights, *(f"{it:.4f}" for it in (*wins, draws, rounds)), sep=",", file=file
            )

    def watch_command(
        self, job: TrainingJob, path: str | Path, encounter: str | Path | None = None
    ) -> str:
        """The command that plays the agent at `path`, by default in the run's first encounter."""
        if not encounter and job.setups:
            encounter = Path(path) / _encounter_file(1, job.setups[0])
        bundled = (
            one for one in bundled_encounters() if load_encounter(one).ruleset == job.ruleset
        )
        side = "--party" if job.preset.side == "party" else "--enemies"
        return command_line("foecraft", "fight", encounter or next(bundled, "FILE"), side, path)

    def reopen(
        self, minutes: float | None = None, steps: int | None = None, opponents: Sequence[str] = ()
    ) -> TrainingJob:
        """To finish the run's budget or, given a new one, to train that much more.

        `opponents` replace those that the run had.
        """
        if not self.holds_run():
            raise InputError(f"{self.path}: there is no run to resume here")
        run = self._run = _RunFile.read(read_document(self.path / _RUN))
        taken, used = self._old_progress() if run.steps is None else (run.steps, run.used)
        more = minutes is not None or steps is not None
        if used >= 1 and not more:
            raise InputError(f"the run in {self.path} is over. Give --minutes or --steps for more")
        preset = load_preset(self.path / _PRESET).overridden(minutes=minutes, steps=steps)
        if more:
            preset = preset.model_copy(update={"target": None})
        encounters = [self.path / file for file in run.encounters]
        met = {one: read_opponent(one, self.path) for one in opponents or preset.opponents}
        players = [met[one] for one in opponents or preset.opponents]
        job = make_job(encounters, preset, players, self.path, run.seed)
        if run.steps is None:  # what it learned cannot be carried on, so its budget starts anew
            warnings.warn(f"the policy of Foecraft 0.1 is kept as {_OLD_POLICY}", stacklevel=1)
            self._run = run.model_copy(update={"teacher": job.teacher and _OLD_POLICY})
            return job
        if not job.weights and preset.algo == PPO:
            raise InputError(f"{self.path}: the run cannot go on without its {WEIGHTS}")
        if run.teacher == _OLD_POLICY:
            job.teacher = make_player(self.path / _OLD_POLICY)
        elif run.teacher:
            job.teacher = read_opponent(run.teacher, self.path)
        job.steps, job.used = taken, 0.0 if more else used
        return job

    def _describe_new(self, job: TrainingJob) -> _RunFile:
        files = [_encounter_file(at, setup) for at, setup in enumerate(job.setups, start=1)]
        for file, setup in zip(files, job.setups, strict=True):
            write_document(self.path / file, setup.encounter.as_data())
        command = ["foecraft", "train", *files, "--preset", _PRESET, "--seed", str(job.seed)]
        start = job.start and (_START if job.weights else write_opponent(job.start, self._keep))
        if job.weights:
            for name in (WEIGHTS, RUNS_MODEL):
                write_whole(self.path / _START / name, job.weights.with_name(name).read_bytes())
        if isinstance(start, str):
            command += ["--from", start]
        readme = _README.format(self.watch_command(job, "."), command_line(*command))
        write_whole(self.path / "README.txt", readme)
        packages = _PACKAGES + (("torch", "sb3-contrib") if job.preset.algo == PPO else ())
        return _RunFile(
            seed=job.seed,
            encounters=tuple(files),
            teacher=job.teacher and start,
            steps=0,
            versions={name: version(name) for name in packages},
        )

    def _keep(self, player: Any) -> str:
        """Copy a learned agent under a name from its content, so that none replaces another."""
        suffix = ".onnx" if isinstance(player, OnnxPlayer) else ".safetensors"
        player.save(draft := self.path / FOLDER / f"new{suffix}")
        name = f"{FOLDER}/{sha256(draft.read_bytes()).hexdigest()[:8]}{suffix}"
        shutil.move(draft, self.path / name)
        return name

    def _old_progress(self) -> tuple[int, float]:
        try:
            with safe_open(self.path / _OLD_CHECKPOINT, "numpy") as file:
                notes = json.loads(file.metadata()["foecraft"])["notes"]
            return int(notes["steps"]), float(notes["used"])
        except (OSError, SafetensorError, ValueError, LookupError, TypeError):
            raise InputError(f"{self.path / _OLD_CHECKPOINT}: this is not a checkpoint") from None


def _encounter_file(number: int, setup: Setup) -> str:
    return f"encounters/{number}-{slug(setup.encounter.name)[:40]}.yaml"
