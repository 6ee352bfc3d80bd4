"""Training from Python."""

import os
from collections.abc import Sequence

from ..agents.registry import AgentLike
from ..env.settings import Mix, Pool
from ..rules.encounter import Side
from ..rules.loading import EncounterLike, as_list
from ..rules.setup import Setup
from .folder import RunFolder
from .job import TrainedAgent, make_job
from .preset import Preset, load_preset, preset_for
from .trainer import Trainer

PathLike = str | os.PathLike[str]


def train(
    encounter: Mix = (),
    *,
    algo: str | None = None,
    side: str | None = None,
    opponent: Pool = (),
    minutes: float | None = None,
    steps: int | None = None,
    preset: PathLike | Preset | None = None,
    start: AgentLike | None = None,
    seed: int = 0,
    out: PathLike | None = None,
) -> TrainedAgent:
    """As `foecraft train`. What is not given comes from the preset. The result is an agent."""
    folder = None if out is None else RunFolder(out)
    if folder:
        folder.check_free()
    settings = preset_for(preset, start)
    settings = settings.overridden(algo=algo, side=side, minutes=minutes, steps=steps)
    job = make_job(as_list(encounter), settings, as_list(opponent), start, seed)
    return Trainer(job, folder).run()


def best_response(
    encounter: EncounterLike | Setup,
    opponent: AgentLike,
    side: Side,
    *,
    steps: int | None = None,
    seed: int = 0,
) -> TrainedAgent:
    """An agent for `side` that has studied for some seconds against this opponent alone.

    A `Setup` keeps its banned moves. The same arguments give the same agent.
    """
    settings = load_preset("quick").overridden(side=side, steps=steps)
    encounters: Sequence[EncounterLike | Setup] = [encounter]
    policy = Trainer(make_job(encounters, settings, [opponent], None, seed)).run()
    policy.name = "best response"
    return policy
