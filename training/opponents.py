"""A run's opponents as its preset writes them down, so that resuming meets the same ones."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..agents.dial import Dialled
from ..agents.player import Player
from ..agents.registry import AgentLike, descriptions, make_player
from ..agents.search import Search
from ..rules.errors import InputError
from .preset import SELF, SearchOpponent

Written = str | SearchOpponent
FOLDER = "opponents"
"""Where a run keeps its copies of the learned agents that it meets or starts from."""
_OBJECT = "python object "


def read_opponent(opponent: AgentLike | Written, run: Path | None = None) -> Player | None:
    """None stands for the learner itself. `run` is the folder that wrote it down, if any."""
    if isinstance(opponent, SearchOpponent):
        others = {"opponent": opponent.opponent, "policy": opponent.policy}
        players = {key: read_opponent(one, run) for key, one in others.items() if one}
        return make_player(
            Search(opponent.rollouts, opponent.milliseconds, **players), opponent.dial
        )
    if not isinstance(opponent, str):
        return make_player(opponent)
    if opponent.strip().lower() == SELF:
        return None
    if opponent.startswith(_OBJECT):
        raise InputError(
            f"the run's opponent was the {opponent}, which no folder can hold. Name the opponents"
            " again with --opponent, such as --opponent mymodule:MyAgent"
        )
    return make_player(run / opponent if run and opponent.startswith(f"{FOLDER}/") else opponent)


def write_opponent(player: Player | None, keep: Callable[[Any], str]) -> Written:
    """What finds the same player from any folder. `keep` stores a learned one and names it."""
    if player is None:
        return SELF
    if isinstance(player, Dialled):
        inner = write_opponent(player.player, keep)
        if isinstance(inner, SearchOpponent):
            return inner.model_copy(update={"dial": player.step})
        return f"{inner}@{player.step}"
    if hasattr(player, "save"):
        return keep(player)
    if isinstance(player, Search) and (player.opponent or player.policy):
        others = {"opponent": player.opponent, "policy": player.policy}
        written = {key: write_opponent(one, keep) for key, one in others.items() if one}
        budget = {"rollouts": player.rollouts, "milliseconds": player.milliseconds}
        return SearchOpponent.model_validate(budget | written)
    name = player.name
    if isinstance(player, Search) or name in descriptions():
        return name
    if os.path.isfile(name):
        return os.path.abspath(name)
    return name if re.fullmatch(r"\w+(\.\w+)*:\w+", name) else _OBJECT + name
