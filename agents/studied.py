"""Players that go by a learned value alone, with no tactics and no persona."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from ..rules.setup import Setup
from .player import Player
from .policy_file import check_ruleset, write_policy
from .records import PERSONA, AgentRecord
from .value.studies import value_for
from .value.value import Value
from .value.weights import Weights

_LAID_OUT: WeakKeyDictionary[Setup, dict["Studied", Value]] = WeakKeyDictionary()
"""An agent points at its network, so that is kept for as long as its encounter can be played."""


class General(Player):
    """Plays on the study that every encounter gets."""

    name = "general"

    def value_in(self, setup: Setup) -> Value:
        return value_for(setup)

    def check(self, setup: Setup, who: int) -> None:
        pass

    def write_record(self, agent: AgentRecord, setup: Setup, who: int) -> None:
        agent.method, agent.is_thorough = PERSONA, True
        self.value_in(setup).attach(agent)


class Studied(General):
    """Plays on a study that was made beforehand, and can be saved."""

    def __init__(
        self, ruleset: str, weights: Weights, name: str = "policy", notes: Mapping[str, Any] = {}
    ) -> None:
        self.ruleset, self.weights, self.name, self.notes = ruleset, weights, name, dict(notes)

    def save(self, path: str | os.PathLike[str]) -> None:
        write_policy(Path(path), self.ruleset, self.weights, self.notes)

    def check(self, setup: Setup, who: int) -> None:
        check_ruleset(self.name, self.ruleset, setup.encounter.ruleset)

    def value_in(self, setup: Setup) -> Value:
        self.check(setup, 0)
        known = _LAID_OUT.setdefault(setup, {})
        return known.get(self) or known.setdefault(self, Value(setup, self.weights))
