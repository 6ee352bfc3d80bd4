"""Many environments at once, each resting where its learner must decide."""

import os
import weakref
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from numbers import Integral
from typing import Any, NamedTuple, Self

import numpy as np
from gymnasium.error import ResetNeeded

from ..agents.player import Fights, Player
from ..rules.encounter import SIDES
from ..rules.engine.records import Array, blank, copied, fill
from ..rules.errors import InputError, known_word
from ..rules.events import events_of
from ..rules.setup import Setup
from ..rules.view import Event
from . import records
from .layout import Layout
from .mix import AgentTable, cumulative_odds, sparse_zeros, stack_tables, with_those_in_use
from .observations.writing import THE_ACTOR, observe
from .records import ANY, NO_MOVE, PLAY_ON, STEP, BatchSettings, EnvRecord
from .stepping import run

LEARNERS = (*SIDES, "either")
MAX_SIZE = 100_000
_WIDE = 4096
_CACHE_BYTES = 4 * 2**20
"""Larger observations are streamed to memory. Smaller ones stay in the cache for their reader."""


class ResetOptions(NamedTuple):
    """What one reset fixes. All that is None is drawn as usual."""

    setup: Setup | None = None
    opponent: Player | None = None
    side: int | None = None
    number: int | None = None
    states: Array | None = None
    """A state of `setup` to play on from, for each environment that is reset."""


class Batch:
    """`states[at]`, under `table_array[tables_index[at]]`, and `envs[at]` describe one fight.

    Each step and reset leaves a new array of flat `observations`, and refills `masks`. Every fight
    ends in a step that is `done`. One that is over before the learner's first move is shown too,
    with only Hold on its menu, so that none goes uncounted.
    """

    def __init__(
        self,
        setups: Sequence[Setup],
        size: int,
        layout: Layout,
        side: str,
        opponents: Sequence[Player],
        threads: int = 1,
        observed: bool = True,
        **settings: Any,
    ) -> None:
        """`settings` are fields of `BatchSettings`. With no opponents, the learner plays all.

        A batch that is not `observed` only plays, and writes neither observations nor masks.
        """
        if not (isinstance(size, Integral) and 1 <= size <= MAX_SIZE):
            raise InputError(f"a batch holds from 1 to {MAX_SIZE:,} fights, not {size!r}")
        side = "either" if side == "both" else side  # as a training run says it
        self.layout, self.side = layout, known_word(side, LEARNERS, "side")
        self.envs, self.settings = blank(EnvRecord, size), blank(BatchSettings)
        fill(self.settings, side=LEARNERS.index(self.side), unopposed=not opponents, **settings)
        self.envs["wanted"] = ANY
        self.places, self.started = np.arange(size), False
        self.setups = self._checked(setups)
        """The encounters that are drawn from, and after them any that are only still in play."""
        self.opponents = list(opponents)
        """The opponents, in the same order."""
        self.encounter_odds = cumulative_odds(len(setups), None, "encounter")
        self.opponent_odds = cumulative_odds(len(opponents) or 1, None, "opponent")
        # Huge pages are quicker, but a fight uses little of the room that its record has.
        zeros = sparse_zeros if size > _WIDE else np.zeros
        self.states: Array = zeros(size, setups[0].new_states().dtype)
        self.tables_index = np.zeros(size, np.int32)
        self.observations = np.zeros((size * observed, layout.observation_size), np.float32)
        self.masks = np.zeros((size, layout.action_count), np.int8)
        self._watched, self._threads = bool(settings.get("watched")), min(threads, size)
        self._journals: dict[int, tuple[Setup, Array]] = {}
        self._observed, self.settings["actions"] = observed, layout.action_table
        self.__setstate__({})

    def __getstate__(self) -> dict[str, Any]:
        # An agent may hold an address, and the tables are mostly empty.
        return vars(self) | dict.fromkeys(("_agents", "_adviser", "_released", "table_array"))

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._released: deque[Array] = deque(maxlen=2)
        self._agents = AgentTable(self.setups, self.opponents, self.side)
        self._build_tables()

    def copy(self) -> Self:
        """Its fights go on alone, with the same dice. It is quick, as the tables are shared."""
        twin = object.__new__(type(self))
        own = {
            name: copied(vars(self)[name]) for name in ("states", "envs", "tables_index", "masks")
        }
        vars(twin).update(vars(self), _journals=dict(self._journals), **own)
        if self._watched:
            twin._build_tables()  # they hold the journals, which a step writes
        return twin

    @property
    def fights(self) -> Fights:
        self.require_reset()
        return Fights(self.states, self.table_array, self.tables_index, self.setups)

    def set_encounters(self, setups: Sequence[Setup], weights: Sequence[float] | None) -> None:
        odds = cumulative_odds(len(setups), weights, "encounter")
        self._use_setups(setups)
        self.encounter_odds = odds

    def set_opponents(self, players: Sequence[Player], weights: Sequence[float] | None) -> None:
        odds = cumulative_odds(len(players), weights, "opponent")
        self._use_opponents(players)
        self.opponent_odds = odds

    def reset(
        self, seeds: Sequence[int | None], places: Array, options: ResetOptions | None = None
    ) -> None:
        """Start a fight at each of these places. One that has a seed starts that run anew."""
        if options and options.setup and options.setup not in self.setups:
            self._use_setups([*self.setups[: len(self.encounter_odds)], options.setup])
        if options and options.opponent and options.opponent not in self.opponents:
            self._use_opponents([*self.opponents[: len(self.opponent_odds)], options.opponent])
        envs, seeded = self.envs, [at for at in places.tolist() if seeds[at] is not None]
        if seeded:
            envs["seed"][seeded] = [int(seeds[at] or 0) % 2**63 for at in seeded]
            envs["number"][seeded] = -1
        if options:
            setup, opponent, side, number, states = options
            envs["wanted"][places] = (
                ANY if side is None else side,
                self.setups.index(setup) if setup else ANY,
                self.opponents.index(opponent) if opponent else ANY,
            )
            if number is not None:
                envs["number"][places] = number - 1
            if states is not None:
                self.states[places], envs["loaded"][places] = states, True
        self.started, self.observations = True, self._new_observations()
        self.restart(places)
        if len(places) < len(self.places):
            self._play(PLAY_ON, np.setdiff1d(self.places, places, assume_unique=True))

    def restart(self, places: Array) -> None:
        """Start those environments' next fights, as part of the step that has just been taken."""
        self.envs["phase"][places] = records.DUE
        (self._play_watched if self._watched else self._play)(PLAY_ON, places)

    def step(self, actions: Array) -> None:
        """By numbers from the action space. One that is not legal becomes Hold."""
        self.require_reset()
        self.envs["move"], self.observations = actions, self._new_observations()
        if self._watched:
            self._play_watched(STEP, self.places)
        elif self._threads == 1:
            self._play(STEP, self.places)
        elif self._step_on_threads():
            self._play(PLAY_ON, self.places)

    def waiting(self) -> Array:
        """Which episodes are over, and have not been followed by the next."""
        return self.envs["phase"] == records.ENDED

    def events(self, at: int) -> list[Event]:
        """What happened in an environment's latest step or reset."""
        return events_of(*self._journals[at])

    def actions_of(self, player: Player, places: Array) -> Array:
        """The number of the action that the player would take in each of those fights."""
        fights = self.fights
        if not self._adviser or self._adviser[0] is not player:
            self._adviser = player, AgentTable(self.setups, [player])
        self._run(records.ADVISE, places, self._adviser[1])
        moves, targets = self.envs["advised_move"][places], self.envs["advised_target"][places]
        if (outside := moves == NO_MOVE).any():
            moves[outside], targets[outside] = player.decide_many(fights, places[outside])
        return self.layout.encode(fights, places, moves, targets)

    def require_reset(self) -> None:
        if not self.started:
            raise ResetNeeded("call reset() first")

    def _new_observations(self) -> Array:
        """Wide ones reuse the memory of those that nobody holds any more, as new pages are slow."""
        if (last := self.observations).nbytes <= _CACHE_BYTES:
            return np.empty_like(last)
        memory = self._released.pop() if self._released else np.empty(last.size, np.float32)
        owner = np.frombuffer(memory.data, np.float32)  # the base of every view that is made of it
        weakref.finalize(owner, self._released.append, memory)
        return owner.reshape(last.shape)

    def _run(self, task: int, places: Array, agents: AgentTable) -> int:
        fights = self.states, self.table_array, self.tables_index
        match = (agents.records, agents.index), (self.encounter_odds, self.opponent_odds)
        return run(task, places, fights, self.envs, self.settings, *match)

    def _observe(self, places: Array) -> None:
        if self._observed:
            fights = self.states, self.table_array, self.tables_index
            streams = self.observations.nbytes > _CACHE_BYTES
            scratch = np.empty(self.layout.observation_size * streams, np.float32)
            outputs = self.observations, self.masks, places
            observe(fights, places, THE_ACTOR, self._constants, outputs, scratch)

    def _play(self, task: int, places: Array) -> None:
        playing = places
        while self._run(task, playing, self._agents):
            task, playing = PLAY_ON, self._ask_opponents(playing)
        self._observe(places)

    def _play_watched(self, task: int, places: Array) -> None:
        """The fights of one encounter share a journal, so they take turns."""
        for turn, at in enumerate(places.tolist()):
            try:
                self._play(task, places[turn : turn + 1])
            finally:
                journal = self.table_array["journal"][encounter := self.tables_index[at]]
                entries = journal["entries"][: journal["length"]].copy()
                self._journals[at] = self.setups[encounter], entries
                journal["length"] = journal["rolls"] = 0

    def _step_on_threads(self) -> bool:
        """Returns whether any fight waits for an outside agent, which only this thread may ask."""
        own, *others = np.array_split(self.places, self._threads)
        pool = _thread_pool(len(others), os.getpid())
        jobs = [pool.submit(self._step_part, places) for places in others]
        try:
            asking = self._step_part(own)
        finally:
            wait(jobs)
        return any([asking, *(job.result() for job in jobs)])

    def _step_part(self, places: Array) -> int:
        if not (asking := self._run(STEP, places, self._agents)):
            self._observe(places)
        return asking

    def _ask_opponents(self, places: Array) -> Array:
        """Get a move for each of those fights that waits for one, and return their places."""
        envs = self.envs
        asking = places[envs["phase"][places] == records.ASKING]
        opponents = envs["opponent"][asking]
        for opponent in set(opponents.tolist()):
            its = asking[opponents == opponent]
            answers = self.opponents[opponent].decide_many(self.fights, its)
            envs["move"][its], envs["target"][its] = answers
            envs["phase"][its] = records.MOVING
        return asking

    def _checked(self, setups: Sequence[Setup]) -> list[Setup]:
        for setup in setups:
            self.layout.check(setup)
            if setup.encounter.house_rules.morale and not self.layout.can_flee:
                cause = "has the house rule morale, so make the environment with can_flee=True"
                raise InputError(f"'{setup.encounter.name}' {cause}")
        return list(setups)

    def _use_setups(self, given: Sequence[Setup]) -> None:
        """Like `_use_opponents`, it changes nothing if one is refused."""
        setups, index = self._checked(given), self.tables_index
        if self.started:
            setups, index = with_those_in_use(setups, self.setups, index)
        self._agents = AgentTable(setups, self.opponents, self.side, self._agents)
        self.setups, self.tables_index[:] = setups, index
        self._build_tables()

    def _use_opponents(self, given: Sequence[Player]) -> None:
        players, index = list(given), self.envs["opponent"]
        if self.started:
            players, index = with_those_in_use(players, self.opponents, index)
        self._agents = AgentTable(self.setups, players, self.side, self._agents)
        self.opponents, self.envs["opponent"] = players, index

    def _build_tables(self) -> None:
        self.table_array = stack_tables(self.setups)
        self._constants = self.layout.constants(self.setups)
        self._adviser: tuple[Player, AgentTable] | None = None


@cache
def _thread_pool(count: int, process: int) -> ThreadPoolExecutor:
    """There is one for each process, because a forked one inherits no threads."""
    return ThreadPoolExecutor(count, "foecraft-env")
