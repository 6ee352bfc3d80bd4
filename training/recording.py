"""Any agent's fights as a data set for offline learning, in Minari's format."""

import copy
import os
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, Unpack

import numpy as np

from ..agents.registry import AgentLike, make_player
from ..env.layout import stacked
from ..env.settings import Mix, Pool, Settings
from ..env.vector import EncounterVectorEnv
from ..rules.errors import InputError
from ..rules.files.names import slug
from ..rules.loading import as_list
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
    **settings: Unpack[Settings],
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

    player, options = make_player(agent), dict[str, Any](settings)
    envs = EncounterVectorEnv(
        min(fights, _AT_ONCE), encounter, side, opponent, "Disabled", **options
    )
    rivals = ", ".join(make_player(one).name for one in as_list(opponent))
    about = {
        "dataset_id": f"foecraft/{slug(player.name) or 'agent'}-v0",
        "algorithm_name": player.name,
        "description": f"As {side}, against {rivals}.",
        "minari_version": minari.__version__,
        "foecraft_layout": asdict(envs.layout),
    }
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{out.name}.", dir=out.parent) as draft:
        (folder := Path(draft).absolute() / "set").mkdir()
        spaces = envs.single_observation_space, envs.single_action_space
        storage = MinariStorage.new(folder / "data", *spaces)
        storage.update_metadata(about)
        for first in range(0, fights, envs.num_envs):
            count = min(envs.num_envs, fights - first)
            storage.update_episodes(_episodes(envs, player, seed + first, first, count))
            progress(count)
        folder.rename(out)
    return minari.MinariDataset(out.absolute() / "data")


def _episodes(
    envs: EncounterVectorEnv, agent: AgentLike, seed: int, first: int, count: int
) -> Iterator[Any]:
    """One fight in each of the first `count` environments."""
    from minari.data_collector import EpisodeBuffer

    def see(at: int) -> None:
        own = {key: it[at] for key, it in seen.items()} if isinstance(seen, dict) else seen[at]
        views[at].append((copy.deepcopy(own), info["action_mask"][at].copy()))

    seen, info = envs.reset(seed=seed)
    views: list[list[Any]] = [[] for _ in range(count)]
    steps: list[list[Any]] = [[] for _ in range(count)]
    playing = list(range(count))
    for at in playing:
        see(at)
    while playing:
        actions = envs.actions_of(agent)
        seen, rewards, ended, _, info = envs.step(actions)
        for at in playing:
            see(at)
            steps[at].append((actions[at], rewards[at], ended[at]))
        playing = [at for at in playing if not ended[at]]
    for at in range(count):
        (observations, masks), columns = zip(*views[at], strict=True), zip(*steps[at], strict=True)
        actions, rewards, terminations = map(list, columns)
        yield EpisodeBuffer(
            id=first + at,
            seed=seed + at,
            observations=stacked(observations),
            actions=actions,
            rewards=rewards,
            terminations=terminations,
            truncations=[False] * len(actions),
            infos={"action_mask": np.stack(masks)},
        )
