"""From the name of an agent to a player. An agent is named the same way everywhere."""

import copy
import importlib
import os
import pkgutil
import re
import sys
from collections.abc import Callable
from pathlib import Path

from ..rules.encounter import DIAL
from ..rules.errors import InputError, suggest
from ..rules.files.document import read_document
from .dial import Dialled
from .personas import Auto, InCharacter
from .player import Agent, Plain, Player, UserAgent, mishap
from .policy_file import FILE_NAME, FORMAT, read_policy
from .records import GREEDY, RANDOM
from .script import Script
from .search import Search
from .studied import General, Studied
from .styles.persona_file import Persona, bundled_personas, is_persona
from .tactics_file import read_script

AgentLike = str | os.PathLike[str] | Agent | Player

RUNS_MODEL = "policy.onnx"
"""The agent in the folder of a run that trained a model."""
# A model reads an environment's observations, so it is a plug-in here, as `module:object` is.
_ONNX_LOADER = "foecraft.env.onnx_player:load"
_RELEASED_POLICY = "foecraft.agents.released.policy:Policy"
_HOW_TO_EXPORT = """a saved stable-baselines3 model holds pickles, which can run any code, so \
Foecraft does not open it. If you trust it, export it once in Python, and name the .onnx file:

    from sb3_contrib import MaskablePPO  # or the class that trained it
    from foecraft.training import export_onnx
    export_onnx(MaskablePPO.load("model.zip"), "model.onnx")"""

DEFAULT_AGENT = "auto"
BUILT_IN: dict[str, Callable[[], Player]] = {
    "auto": Auto,
    "random": lambda: Plain("random", RANDOM),
    "script": Script,
    "greedy": lambda: Plain("greedy", GREEDY),
    "search": Search,
    "general": General,
    "guided": lambda: Search(policy=General()),
}


def descriptions() -> dict[str, str]:
    return {
        "auto": "The default. Each combatant's tactics, then its persona or tactician, at its dial",
        "random": "Any legal action, each as likely as another",
        "script": "Follows each combatant's tactics, or else attacks the first foe",
        "greedy": "Takes the action with the most expected damage or healing",
        **{name: persona.description for name, persona in bundled_personas().items()},
        "general": "Plays to win by what it learns of the encounter, with no tactics or persona",
        "search": "The strongest: studies longer, looks deeper. Budgets: search@500, search@50ms",
        "guided": "Search on what general has learned, so it starts sooner",
    }


def make_player(agent: AgentLike, dial: str | None = None) -> Player:
    """From a name, a path, `module:object` or an object with an `act` method.

    A name or a path may end in a dial step, as `berserker@careless`. `dial` replaces that.
    """
    if isinstance(agent, str | os.PathLike):
        player = _named(os.fspath(agent).strip())
    else:
        player = agent if isinstance(agent, Player) else _wrapped(agent, None)
    return player if dial is None else Dialled(player, dial)


def _named(name: str) -> Player:
    key = name.lower()
    if key in BUILT_IN:
        return BUILT_IN[key]()
    if key in bundled_personas():
        return InCharacter(bundled_personas()[key], key)
    if os.path.exists(name):
        return _from_file(Path(name))
    if re.fullmatch(r"\w+(\.\w+)*:\w+", name):
        return _own(_imported(name), name)
    agent, _, setting = (part.strip() for part in name.rpartition("@"))
    if agent and setting[:1].isalpha():
        return Dialled(_named(agent), setting)
    if agent:
        return _with_budget(_named(agent), setting)
    raise InputError(f"unknown agent '{name}', and no such file. {suggest(name, descriptions())}")


def _with_budget(player: Player, budget: str) -> Player:
    if isinstance(player, Dialled):
        return Dialled(_with_budget(player.player, budget), player.step)
    if not isinstance(player, Search):
        steps = ", ".join(DIAL)
        raise InputError(f"only search has a budget; after '{player.name}@' put one of: {steps}")
    if re.fullmatch(r"\d{1,12}", budget):
        return Search(int(budget), policy=player.policy)
    if time := re.fullmatch(r"(\d{1,12}(?:\.\d+)?) ?(m?)s", budget.lower()):
        return Search(milliseconds=float(time[1]) * (1 if time[2] else 1000), policy=player.policy)
    raise InputError(f"cannot read the budget '{budget}'; write search@500 or search@50ms")


def _from_file(path: Path) -> Player:
    model = path / RUNS_MODEL if path.is_dir() else path
    if model.suffix.lower() == ".onnx" and model.exists():
        return pkgutil.resolve_name(_ONNX_LOADER)(model, str(path))
    if path.suffix.lower() == ".zip":
        raise InputError(f"{path}: {_HOW_TO_EXPORT}")
    if path.is_dir() or path.suffix.lower() == ".safetensors":
        return load_policy(path)
    document = read_document(path)
    if is_persona(document):
        return InCharacter(Persona.read(document), str(path))
    return read_script(path)


def load_policy(path: Path) -> Player:
    """From a policy file or a run's folder. Raises InputError."""
    if path.is_dir() and not (path / FILE_NAME).exists():
        raise InputError(f"{path}: this folder holds no {FILE_NAME}")
    file = read_policy(path / FILE_NAME if path.is_dir() else path)
    if (header := file.header()).format < FORMAT:
        return pkgutil.resolve_name(_RELEASED_POLICY)(file, str(path))
    return Studied(header.ruleset, file.weights(), str(path), header.notes)


def _own(agent: object, name: str) -> Player:
    if not isinstance(agent, Player):
        return _wrapped(agent, name)
    player = copy.copy(agent)
    player.name = name
    return player


def _wrapped(agent: object, name: str | None) -> UserAgent:
    if isinstance(agent, type):
        try:
            agent = agent()
        except Exception as error:
            raise InputError(f"cannot make the agent {name or agent}: {mishap(error)}") from error
    if not isinstance(agent, Agent):
        raise InputError(f"{name or agent!r} is no agent: it needs a method act(view, actions)")
    return UserAgent(agent, name)


def _imported(name: str) -> object:
    module, _, attribute = name.partition(":")
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        return getattr(importlib.import_module(module), attribute)
    except Exception as error:
        raise InputError(f"cannot load the agent {name}: {mishap(error)}") from error
