"""A way of playing one side: rules in the tactics language, and who decides when none fires."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from ...agents.player import Player
from ...agents.records import AgentRecord
from ...agents.registry import make_player
from ...agents.script import write_rules
from ...rules.encounter import SIDES, Side
from ...rules.limits import MAX_TACTICS
from ...rules.setup import Setup
from ...rules.tactics import Tactic

ATTACK, TACTICIAN = "script", "tactician"
"""The agents that take rules first. With none that fires, `script` attacks the first foe."""


class ScriptRule(NamedTuple):
    do: str
    condition: str | None = None
    target: str | None = None
    role: str | None = None
    """The name of the combatants who follow it. With none, all who can."""


class Strategy(NamedTuple):
    agent: str
    rules: tuple[ScriptRule, ...] = ()

    @property
    def takes_rules(self) -> bool:
        return self.agent in (ATTACK, TACTICIAN)

    def for_member(self, setup: Setup, who: int) -> "Strategy":
        """Only the rules that this combatant follows."""
        role, can = role_of(setup, who), commands(setup, who)
        own = [one for one in self.rules if one.role in (None, role) and one.do in can]
        return Strategy(self.agent, tuple(one._replace(role=None) for one in own[:MAX_TACTICS]))


StrategyMix = tuple[tuple[Strategy, float], ...]
"""Strategies and their shares of the fights, the largest first."""


def other(side: Side) -> Side:
    return SIDES[1 - SIDES.index(side)]


def role_of(setup: Setup, who: int) -> str:
    """Copies share a role, and so their rules."""
    return setup.members[who].combatant.name


def command(kind: str, name: str) -> str:
    """What a rule's `do` says for a move. A weapon's is the change to it."""
    if kind in ("attack", "cast", "skill", "equipment", "item", "interact"):
        return f"{'equip' if kind in ('attack', 'equipment') else kind} {name}"
    return kind


def commands(setup: Setup, who: int) -> Collection[str]:
    return {"attack", *(command(move.kind, move.name) for move in setup.moves[who].values())}


@lru_cache(4096)
def as_tactic(rule: ScriptRule) -> Tactic:
    return Tactic.model_validate({"if": rule.condition, "do": rule.do, "target": rule.target})


class StrategyPlayer(Player):
    def __init__(self, strategy: Strategy) -> None:
        self.strategy, self.name = strategy, strategy.agent

    def write_record(self, agent: AgentRecord, setup: Setup, who: int) -> None:
        make_player(self.strategy.agent).write_record(agent, setup, who)
        self.write_rules(agent, setup, who)

    def write_rules(self, agent: AgentRecord, setup: Setup, who: int) -> None:
        if self.strategy.takes_rules:
            rules = self.strategy.for_member(setup, who).rules
            write_rules(agent, [as_tactic(rule) for rule in rules], setup, who)
