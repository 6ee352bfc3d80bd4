"""Training from Python."""

import os
from collections.abc import Sequence

from ..agents.policy import Policy
from ..agents.registry import AgentLike
from ..env.settings import Mix, Pool
from ..rules.encounter import Side
from ..rules.loading import EncounterLike, as_list
from ..rules.setup import Setup
from .folder import RunFolder
from .job import make_job
from .preset import Preset, load_preset, preset_for
from .trainer import Trainer

PathLike = str | os.PathLike[str]


def train(
    encounter: Mix = (),
    *,
    side: str | None = None,
    opponent: Pool = (),
    minutes: float | None = None,
    steps: int | None = None,
    preset: PathLike | Preset | None = None,
    start: AgentLike | None = None,
    seed: int = 0,
    out: PathLike | None = None,
) -> Policy:
    """As `foecraft train`. What is not given comes from the preset. The result is an agent."""
    folder = None if out is None else RunFolder(out)
    if folder:
        folder.check_free()
    settings = preset_for(preset, start).overridden(side=side, minutes=minutes, steps=steps)
    job = make_job(as_list(encounter), settings, as_list(opponent), start, seed)
    trainer = Trainer(job, folder)
    if folder:
        folder.describe(job)
    return trainer.run()


def best_response(
    encounter: EncounterLike | Setup,
    opponent: AgentLike,
    side: Side,
    *,
    steps: int | None = None,
    seed: int = 0,
) -> Policy:
    """A policy for `side`, trained for some seconds against this opponent alone.

    A `Setup` keeps its banned moves. The same arguments give the same policy.
    """
    settings = load_preset("quick").overridden(side=side, steps=steps)
    encounters: Sequence[EncounterLike | Setup] = [encounter]
    policy = Trainer(make_job(encounters, settings, [opponent], None, seed)).run()
    policy.name = "best response"
    return policy
