"""Any agent's fights as a data set for offline learning, in Minari's format."""

import os
import tempfile
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec

from ..agents.registry import AgentLike, make_player
from ..env.settings import EnvSettings, Mix, Pool
from ..env.single import EncounterEnv
from ..rules.errors import InputError
from ..rules.files.names import slug
from ..rules.loading import as_list, load_encounter
from .extras import lacking

MAX_FIGHTS = 1_000_000
_AT_ONCE = 64


def record(
    agent: AgentLike,
    encounter: Mix,
    out: str | os.PathLike[str],
    *,
    side: str = "party",
    opponent: Pool = "greedy",
    fights: int = 1000,
    seed: int = 0,
    progress: Callable[[float], None] = lambda fights: None,
    **settings: Unpack[EnvSettings],
) -> Any:
    """Write a new folder, whole or not at all, and return its `minari.MinariDataset`.

    Episode `n` is what an environment with these settings plays after `reset(seed=seed + n)`.
    """
    if advice := lacking("Recording", "record"):
        raise InputError(advice)
    if not 1 <= fights <= MAX_FIGHTS or not 0 <= seed < 2**62:
        raise InputError(f"record from 1 to {MAX_FIGHTS:,} fights, with a seed of 0 or more")
    if (out := Path(out)).exists():
        raise InputError(f"{out} is there already. Name a new folder")

    import minari
    from minari.dataset.minari_storage import MinariStorage

    player = make_player(agent)
    env = EncounterEnv(encounter, side, opponent, **settings)
    rivals = ", ".join(make_player(one).name for one in as_list(opponent))
    about = {
        "dataset_id": f"foecraft/{slug(player.name) or 'agent'}-v0",
        "algorithm_name": player.name,
        "description": f"As {side}, against {rivals}.",
        "minari_version": minari.__version__,
        "foecraft_layout": asdict(env.layout),
    }
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{out.name}.", dir=out.parent) as draft:
        (folder := Path(draft).absolute() / "set").mkdir()
        spec = _spec(env, encounter, side, opponent, settings)
        storage = MinariStorage.new(folder / "data", env.observation_space, env.action_space, spec)
        storage.update_metadata(about)
        for first in range(0, fights, _AT_ONCE):
            numbers = range(fights)[first : first + _AT_ONCE]
            storage.update_episodes(_episode(env, player, seed + at, at) for at in numbers)
            progress(len(numbers))
        folder.rename(out)
    return minari.MinariDataset(out.absolute() / "data")


def _spec(
    env: EncounterEnv, encounter: Mix, side: str, opponent: Pool, settings: EnvSettings
) -> EnvSpec | None:
    """Its encounters are written out, to need no file. Only a name can stand for an opponent."""
    if not all(isinstance(one, str) for one in as_list(opponent)):
        return None
    spec = gymnasium.spec(f"foecraft/Encounter-v{env.layout.version}")
    encounters = [load_encounter(one).as_data() for one in as_list(encounter)]
    game = {"encounter": encounters, "side": side, "opponent": opponent}
    return replace(spec, kwargs={**spec.kwargs, **game, **settings})


def _episode(env: EncounterEnv, agent: AgentLike, seed: int, number: int) -> Any:
    from minari.data_collector import EpisodeBuffer

    seen, info = env.reset(seed=seed)
    views, masks, steps, ended = [seen], [info["action_mask"]], [], False
    while not ended:
        seen, reward, ended, _, info = env.step(action := env.action_of(agent))
        views.append(seen)
        masks.append(info["action_mask"])
        steps.append((action, reward, ended, False))
    if isinstance(seen, dict):
        observations: Any = {key: np.stack([one[key] for one in views]) for key in seen}
    else:
        observations = np.stack(views)
    columns = map(list, zip(*steps, strict=True))
    return EpisodeBuffer(
        id=number,
        seed=seed,
        observations=observations,
        infos={"action_mask": np.stack(masks)},
        **dict(zip(("actions", "rewards", "terminations", "truncations"), columns, strict=True)),
    )
