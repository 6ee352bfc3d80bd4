"""One version of the encounter, ready for any pair of strategies."""

import pickle
from collections.abc import Mapping, Sequence
from copy import copy as shallow_copy
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from ...agents.lineup import Lineup
from ...agents.memory import pinned
from ...agents.player import Player
from ...agents.records import AgentRecord, AgentRecords
from ...agents.value.studies import start_from
from ...rules.encounter import Encounter, Member, Side
from ...rules.engine.bits import bit
from ...rules.engine.records import Array, blank, copied, dotted, dtype_of
from ...rules.errors import InputError
from ...rules.limits import MAX_COMBATANTS
from ...rules.setup import Setup
from ..editing.settings import reread
from ..editing.tree import Data
from ..knowledge import Knowledge, knowledge_of
from ..matches import Sample
from ..playing import fighters
from .strategies import Strategy, StrategyMix, StrategyPlayer, other

WayToPlay = StrategyMix | Strategy | Player
LineupMix = Sequence[tuple[Lineup, float]]
"""Lineups and their shares of the fights."""


class Moves(NamedTuple):
    """Some moves in one side's hands, such as an ability, a plain action or every spell."""

    side: Side
    moves: frozenset[tuple[str, str]]
    """Each by its kind and name."""

    def uses(self, sample: Sample) -> float:
        """In a fight, on average."""
        uses = sample.tallies["units"]["uses"][0]
        return sum(int(uses[who, move]) for who, move in self.held(sample.setup)) / sample.fights

    def held(self, setup: Setup) -> list[tuple[int, int]]:
        """The place of each holder, with the move's number."""
        return [
            (who, number)
            for who in setup.places(self.side)
            for number, move in setup.moves[who].items()
            if (move.kind, move.name) in self.moves
        ]


class _SentSetup(Setup):
    """A cluster gets it with each of thousands of short jobs, and should build it only once."""

    @cached_property
    def _packed(self) -> bytes:
        return pickle.dumps(super().__reduce__())

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpack, (self._packed,)

    def banning(self, banned: dict[int, int]) -> "_SentSetup":
        """A copy with other bans, which is far quicker than writing the tables again."""
        copy = object.__new__(_SentSetup)
        vars(copy).update(vars(self), banned=banned, table_array=copied(self.table_array))
        vars(copy).pop("_packed", None)
        for who, moves in banned.items():
            copy.table_array["opening"]["units"]["banned"][0, who] = moves
        return copy


@lru_cache(16)
def _unpack(packed: bytes) -> Setup:
    build, arguments = pickle.loads(packed)
    return build(*arguments)


class _FilledLineup(Lineup):
    """A lineup of compiled agents that are filled in already, since the solver makes thousands."""

    def __init__(self, setup: Setup, agents: Mapping[int, tuple[Player, Array]]) -> None:
        self.setup, self.records, self.outside = setup, pinned(AgentRecords), [False] * len(agents)
        self.slow = False
        self.players = tuple(agents[who][0] for who in range(len(agents)))
        raw = self.records["agents"].view(np.uint8).reshape(MAX_COMBATANTS, -1)
        for who, (_, agent) in agents.items():
            raw[who] = agent.view(np.uint8)


class StrategyGame:
    def __init__(
        self,
        encounter: Encounter[Any],
        members: Sequence[Member[Any]] | None = None,
        banned: Mapping[int, int] | None = None,
        near: "StrategyGame | None" = None,
    ) -> None:
        """Agents play it on what they have learned of a `near` one."""
        self.encounter, self.setup = encounter, _SentSetup(encounter, members, banned)
        if near:
            start_from(self.setup, near.setup)
        self._records: dict[tuple[int, Strategy], tuple[Player, Array]] = {}
        self._teams: dict[tuple[Side, Strategy], dict[int, tuple[Player, Array]]] = {}

    @cached_property
    def data(self) -> Data:
        return self.encounter.as_data()

    @cached_property
    def knowledge(self) -> Knowledge:
        return knowledge_of(self.encounter.ruleset)

    def edited(self, data: Data) -> "StrategyGame | None":
        """The game that an edited copy of its data gives, or None if that is no valid encounter."""
        try:
            return StrategyGame(reread(self.encounter, data), None, self.setup.banned, self)
        except InputError:
            return None

    def without(self, moves: Moves) -> "StrategyGame":
        banned = dict(self.setup.banned)
        for who, move in moves.held(self.setup):
            banned[who] = banned.get(who, 0) | bit(move)
        game = shallow_copy(self)
        game.setup = start_from(self.setup.banning(banned), self.setup)
        game._records, game._teams = {}, {}
        return game

    def fighters(self, side: Side) -> list[int]:
        return fighters(self.setup, side)

    def matchup(self, side: Side, own: WayToPlay, foes: WayToPlay) -> LineupMix:
        """The party's mix is the outer one, so that dice are split alike from either side."""
        party, enemies = (
            [(one, 1.0)] if isinstance(one, Strategy | Player) else one
            for one in ((own, foes) if side == "party" else (foes, own))
        )
        return [
            (self.lineup("party", ours, theirs), share * their_share)
            for ours, share in party
            for theirs, their_share in enemies
        ]

    def lineup(self, side: Side, own: Strategy | Player, foe: Strategy | Player) -> Lineup:
        if isinstance(own, Strategy) and isinstance(foe, Strategy):
            return _FilledLineup(self.setup, self._team(side, own) | self._team(other(side), foe))
        players = [StrategyPlayer(one) if isinstance(one, Strategy) else one for one in (own, foe)]
        return Lineup.of_sides(self.setup, *(players if side == "party" else players[::-1]))

    def _team(self, side: Side, strategy: Strategy) -> dict[int, tuple[Player, Array]]:
        if (side, strategy) not in self._teams:
            self._teams[side, strategy] = {
                who: self._record(who, strategy.for_member(self.setup, who))
                for who in self.setup.places(side)
            }
        return self._teams[side, strategy]

    def _record(self, who: int, strategy: Strategy) -> tuple[Player, Array]:
        if (who, strategy) not in self._records:
            player = StrategyPlayer(strategy)
            if strategy.rules:  # the agent's own part is dear to write, and the same for all
                agent = self._record(who, Strategy(strategy.agent))[1].view(np.uint8).copy()
                agent = agent.view(dtype_of(AgentRecord))
                player.write_rules(dotted(agent, AgentRecord), self.setup, who)
            else:
                player.write_record(
                    dotted(agent := blank(AgentRecord), AgentRecord), self.setup, who
                )
            self._records[who, strategy] = player, agent
        return self._records[who, strategy]
