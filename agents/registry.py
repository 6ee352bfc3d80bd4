"""From the name of an agent to a player. An agent is named the same way everywhere."""

import importlib
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

from ..rules.errors import InputError, suggest
from .player import Agent, Guest, Plain, Player
from .script import Script
from .seats import GREEDY, RANDOM
from .tactics_file import read_script

AgentLike = str | os.PathLike[str] | Agent | Player

DEFAULT_AGENT = "script"
BUILT_IN: dict[str, Callable[[], Player]] = {
    "random": lambda: Plain("random", RANDOM),
    "script": Script,
    "greedy": lambda: Plain("greedy", GREEDY),
}


def descriptions() -> dict[str, str]:
    return {
        "random": "Any legal action, each as likely as another",
        "script": "Follows each combatant's tactics, or else attacks the first foe",
        "greedy": "Takes the action with the most expected damage or healing",
    }


def make_player(agent: AgentLike) -> Player:
    """From a name, a path, `module:object` or an object with an `act` method."""
    if isinstance(agent, Player):
        return agent
    if not isinstance(agent, str | os.PathLike):
        return _guest(agent, None)
    name = os.fspath(agent).strip()
    if name.lower() in BUILT_IN:
        return BUILT_IN[name.lower()]()
    if os.path.exists(name):
        return read_script(Path(name))
    if re.fullmatch(r"\w+(\.\w+)*:\w+", name):
        return _guest(_imported(name), name)
    raise InputError(f"unknown agent '{name}', and no such file. {suggest(name, BUILT_IN)}")


def _guest(agent: object, name: str | None) -> Guest:
    if isinstance(agent, type):
        agent = agent()
    if not isinstance(agent, Agent):
        raise InputError(f"{name or agent!r} is no agent: it needs a method act(view, actions)")
    return Guest(agent, name)


def _imported(name: str) -> object:
    module, _, attribute = name.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        return getattr(importlib.import_module(module), attribute)
    except (ImportError, AttributeError, SyntaxError) as error:
        raise InputError(f"cannot load the agent {name}: {error}") from None
