"""Many fights at once, each resting where its learner must decide."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, NamedTuple, Self

import numpy as np
from gymnasium.error import ResetNeeded

from ..agents.player import Fights, Player
from ..agents.registry import DEFAULT_AGENT, AgentLike, make_player
from ..rules.encounter import SIDES
from ..rules.engine.records import Array, blank, fill
from ..rules.errors import InputError, suggest
from ..rules.loading import EncounterLike
from ..rules.setup import Setup
from .mix import (
    AgentTable,
    cumulative_odds,
    set_up_mix,
    sparse_zeros,
    stack_tables,
    with_those_in_use,
)
from .rewards import read_rewards
from .slots import (
    ANSWERS,
    ASKING,
    BY_MOVE,
    DUE,
    ENDED,
    LOADED,
    MOVING,
    RESET,
    RESTARTS,
    BatchSettings,
    Slot,
)
from .stepping import draw_matches, run

LEARNERS = (*SIDES, "either")
MAX_SIZE = 100_000
_WIDE = 4096

Seed = int | Sequence[int | None] | None
"""The run of each slot. One seed stands for itself and those that follow it."""


class Start(NamedTuple):
    """What one reset fixes. All that is None is drawn as usual."""

    setup: Setup | None = None
    opponent: Player | None = None
    side: int | None = None
    number: int | None = None
    states: Array | None = None
    """A state of `setup` to play on from, for each slot that is reset."""


class Batch:
    """`states[at]`, under `table_array[tables_index[at]]`, and `slots[at]` describe one fight.

    Every fight ends in a step that is `done`. One that is over before the learner's first move
    is shown too, with only Hold on its menu, so that none goes uncounted.
    """

    def __init__(
        self,
        encounters: Sequence[EncounterLike | Setup],
        size: int,
        *,
        side: str = "party",
        opponents: Sequence[AgentLike] = (DEFAULT_AGENT,),
        weights: Sequence[float] | None = None,
        restart: str = "same-step",
        reward: Mapping[str, float] | None = None,
        shaping: float = 0.0,
        gamma: float = 1.0,
    ) -> None:
        """With no opponents the learner moves for both sides, and `side` only earns the reward."""
        if not (isinstance(size, Integral) and 1 <= size <= MAX_SIZE):
            raise InputError(f"a batch holds from 1 to {MAX_SIZE:,} fights, not {size!r}")
        self.side = LEARNERS[place_of(side, LEARNERS, "side")]
        self.slots, self.settings = blank(Slot, size), blank(BatchSettings)
        fill(self.settings, side=LEARNERS.index(self.side), unopposed=not opponents)
        fill(self.settings, restart=place_of(restart, RESTARTS, "restart"))
        fill(self.settings, rewards=read_rewards(reward, shaping, gamma))
        self.places = np.arange(size)
        self.started = False
        self.setups = set_up_mix(encounters)
        """The encounters that are drawn from, and after them any that are only still in play."""
        self.opponents = [make_player(opponent) for opponent in opponents]
        """The opponents, in the same order."""
        self.encounter_odds = cumulative_odds(len(self.setups), None, "encounter")
        self.opponent_odds = cumulative_odds(len(opponents) or 1, weights, "opponent")
        # Huge pages are quicker, but a fight uses little of the room that its record has.
        zeros = sparse_zeros if size > _WIDE else np.zeros
        self.states: Array = zeros(size, self.setups[0].new_states().dtype)
        self.tables_index = np.zeros(size, np.int32)
        self._build_tables()
        self._agent_table = AgentTable(self.setups, self.opponents, self.side, {})

    def __getstate__(self) -> dict[str, Any]:
        # An agent may hold an address, and the tables are mostly empty.
        return {
            key: it for key, it in vars(self).items() if key not in ("_agent_table", "table_array")
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._build_tables()
        self._agent_table = AgentTable(self.setups, self.opponents, self.side, {})

    def copy(self) -> Self:
        """Its fights go on alone, with the same dice. It is quick, as the tables are shared."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.states, twin.slots = self.states.copy(), self.slots.copy()
        twin.tables_index, twin.settings = self.tables_index.copy(), self.settings.copy()
        return twin

    @property
    def fights(self) -> Fights:
        return Fights(self.states, self.table_array, self.tables_index, self.setups)

    def set_encounters(
        self, encounters: Sequence[EncounterLike | Setup], weights: Sequence[float] | None = None
    ) -> None:
        """Draw new fights from these, evenly unless weighted. Fights under way go on."""
        setups = set_up_mix(encounters)
        odds = cumulative_odds(len(setups), weights, "encounter")
        self._use_setups(setups)
        self.encounter_odds = odds

    def set_opponents(
        self, opponents: Sequence[AgentLike], weights: Sequence[float] | None = None
    ) -> None:
        """Draw new fights' opponents from these, evenly unless weighted. Fights under way go on."""
        if self.settings["unopposed"][0] != (not opponents):
            raise InputError("a batch keeps having opponents, or having none")
        if players := [make_player(opponent) for opponent in opponents]:
            odds = cumulative_odds(len(players), weights, "opponent")
            self._use_opponents(players)
            self.opponent_odds = odds

    def reset(self, seed: Seed = None, only: Array = None, start: Start | None = None) -> None:
        """Start a fight in every slot, or `only` those of a mask. A seed starts their run anew."""
        places = self.places if only is None or not self.started else self.places[only]
        if start:
            self._admit(start)
        if seed is not None or not self.started:
            self._seed(0 if seed is None else seed, places)
        self.slots["phase"][places] = DUE
        if start:
            self._match(start, places)
        self.started = True
        self._run(RESET, places)

    def step(self, moves: Array, targets: Array) -> tuple[Array, Array]:
        """New arrays of the rewards, and of which fights ended: see `slots["ended"]` for how.

        What is not on a fight's menu becomes Hold, and is flagged in `slots["illegal"]`.
        """
        self.require_reset()
        self.slots["move"], self.slots["target"] = moves, targets
        self._run(BY_MOVE, self.places)
        return self.slots["reward"].copy(), self.slots["done"].copy()

    def waiting(self) -> Array:
        """Which fights are over, and have not been followed by the next."""
        return self.slots["phase"] == ENDED

    def require_reset(self) -> None:
        if not self.started:
            raise ResetNeeded("call reset() first")

    def _run(self, brings: int, places: Array) -> None:
        while self._run_compiled(brings, places):
            brings, places = ANSWERS, self._ask_opponents(places)

    def _run_compiled(self, brings: int, places: Array) -> int:
        arrays = (self.states, self.table_array, self.tables_index, self.slots, self.settings)
        chosen = (self._agent_table.agents, self._agent_table.index)
        odds = self.encounter_odds, self.opponent_odds
        return run(*arrays, *chosen, *odds, places, brings)

    def _ask_opponents(self, places: Array) -> Array:
        """Get a move for each of those slots that waits for one, and return their places."""
        slots = self.slots
        asking = places[slots["phase"][places] == ASKING]
        opponents = slots["opponent"][asking]
        for opponent in set(opponents.tolist()):
            its = asking[opponents == opponent]
            answers = self.opponents[opponent].decide_many(self.fights, its)
            slots["move"][its], slots["target"][its] = answers
            slots["phase"][its] = MOVING
        return asking

    def _seed(self, seed: int | Sequence[int | None], places: Array) -> None:
        seeds = seed if isinstance(seed, Sequence) else range(seed, seed + len(self.slots))
        seeded = [at for at in places.tolist() if seeds[at] is not None]
        self.slots["seed"][seeded] = [int(seeds[at] or 0) % 2**63 for at in seeded]
        self.slots["number"][seeded] = -1

    def _admit(self, start: Start) -> None:
        """Make room for a start's encounter and opponent, without drawing them later."""
        if start.setup and start.setup not in self.setups:
            self._use_setups([*self.setups[: len(self.encounter_odds)], start.setup])
        if start.opponent and start.opponent not in self.opponents:
            self._use_opponents([*self.opponents[: len(self.opponent_odds)], start.opponent])

    def _match(self, start: Start, places: Array) -> None:
        slots = self.slots
        if start.number is not None:
            slots["number"][places] = start.number - 1
        odds = self.encounter_odds, self.opponent_odds
        draw_matches(self.tables_index, slots, self.settings, odds, places)
        if start.setup:
            self.tables_index[places] = self.setups.index(start.setup)
        if start.opponent:
            slots["opponent"][places] = self.opponents.index(start.opponent)
        if start.side is not None:
            slots["side"][places] = start.side
        if start.states is not None:
            self.states[places], slots["phase"][places] = start.states, LOADED

    def _check(self, setup: Setup) -> None:
        if setup.ruleset is not self.setups[0].ruleset:
            raise InputError(f"this batch keeps to {self.setups[0].encounter.ruleset} encounters")

    def _use_setups(self, setups: list[Setup]) -> None:
        """Like `_use_opponents`, it changes nothing if one is refused."""
        for setup in setups:
            self._check(setup)
        index = self.tables_index
        if self.started:
            setups, index = with_those_in_use(setups, self.setups, index)
        self._agent_table = AgentTable(setups, self.opponents, self.side, self._agent_table.written)
        self.setups, self.tables_index[:] = setups, index
        self._build_tables()

    def _use_opponents(self, players: list[Player]) -> None:
        index = self.slots["opponent"]
        if self.started:
            players, index = with_those_in_use(players, self.opponents, index)
        self._agent_table = AgentTable(self.setups, players, self.side, self._agent_table.written)
        self.opponents, self.slots["opponent"] = players, index

    def _build_tables(self) -> None:
        self.table_array = stack_tables(self.setups)


def place_of(word: str, known: Sequence[str], what: str) -> int:
    if (key := str(word).strip().lower()) not in known:
        raise InputError(f"unknown {what} '{word}'. {suggest(str(word), known)}")
    return known.index(key)
