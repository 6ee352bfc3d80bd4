"""Many fights at once, each resting where its learner must decide."""

import mmap
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded

from ..agents.player import Fights, Player
from ..agents.registry import DEFAULT_AGENT, AgentLike, make_player
from ..agents.seats import Seat
from ..rules.encounter import SIDES
from ..rules.engine.records import Array, blank, dotted, fill
from ..rules.errors import InputError, suggest
from ..rules.loading import EncounterLike, load_encounter
from ..rules.setup import Setup
from .slots import ANSWERS, ASKING, BY_MOVE, BY_NUMBER, DUE, MOVING, RESET, RESTARTS, Plan, Slot
from .spaces import Layout
from .stepping import run

LEARNERS = (*SIDES, "either")
MAX_SIZE = 100_000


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
        shaping: float = 0.0,
        gamma: float = 1.0,
        layout: Layout | None = None,
    ) -> None:
        """With no opponents the learner moves for both sides, and `side` only earns the reward.

        With a layout, each step and reset leaves new `observations`, and refills `masks`.
        """
        if not 1 <= size <= MAX_SIZE:
            raise InputError(f"a batch holds from 1 to {MAX_SIZE:,} fights, not {size:,}")
        if not (np.isfinite(shaping) and shaping >= 0 and 0 <= gamma <= 1):
            raise InputError("shaping must be 0 or more, and gamma from 0 to 1")
        self.side = LEARNERS[place_of(side, LEARNERS, "side")]
        self.slots, self._plans = blank(Slot, size), blank(Plan)
        fill(self._plans, side=LEARNERS.index(self.side), unopposed=not opponents)
        fill(self._plans, restart=place_of(restart, RESTARTS, "restart"))
        fill(self._plans, shaping=shaping, gamma=gamma)
        self.layout = layout
        self.observations = np.zeros((size, layout.observation_size) if layout else (0, 0), "f4")
        self.masks = np.zeros((size, layout.action_count) if layout else (0, 0), np.int8)
        if layout:
            self._plans["grid"] = layout.grids
        self.setups = set_up_mix(encounters)
        self.states = self.setups[0].new_states(size)
        self.tables_index = np.zeros(size, np.int32)
        self.opponents: list[Player] = []
        self.started = False
        self._seat_numbers: dict[bytes, int] = {blank(Seat).tobytes(): 0}
        self._seated: dict[tuple[Setup, Player], list[int]] = {}
        self.set_encounters(self.setups)
        self.set_opponents(opponents, weights)

    @property
    def fights(self) -> Fights:
        return Fights(self.states, self.table_array, self.tables_index, self.setups)

    def set_encounters(self, encounters: Sequence[EncounterLike | Setup]) -> None:
        """Draw new fights from these. Those under way go on, so `table_array` may hold more."""
        setups = set_up_mix(encounters)
        if setups[0].ruleset is not self.setups[0].ruleset:
            raise InputError(f"this batch keeps to {self.setups[0].encounter.ruleset} encounters")
        if self.layout:
            for setup in setups:
                self.layout.check(setup)
        self._plans["encounters"] = len(setups)
        self.setups = self._keeping_in_use(setups, self.setups, self.tables_index)
        self.table_array = _shelve(self.setups)
        self._seat()

    def set_opponents(
        self, opponents: Sequence[AgentLike], weights: Sequence[float] | None = None
    ) -> None:
        """Draw new fights' opponents from these, evenly unless weighted. Fights under way go on."""
        players = [make_player(opponent) for opponent in opponents]
        if self._plans["unopposed"][0] != (not players):
            raise InputError("a batch keeps having opponents, or having none")
        shares = np.ones(len(players)) if weights is None else np.asarray(weights, float)
        usable = shares.shape == (len(players),) and (shares >= 0).all()
        if players and not (usable and 0 < shares.sum() < np.inf):
            raise InputError("give each opponent a weight of 0 or more, and one more than 0")
        totals = np.cumsum(shares if players else [1.0])
        self._odds = totals / totals[-1]
        if players:
            self.opponents = self._keeping_in_use(players, self.opponents, self.slots["opponent"])
        self._seat()

    def reset(self, seed: int | None = None, only: Array | None = None) -> None:
        """Start a fight in every slot, or `only` those of a mask. A seed starts the run anew."""
        chosen = slice(None) if only is None or not self.started else only
        if seed is not None or not self.started:
            size = len(self.slots)
            self._plans["seed"] = int(seed or 0) % 2**63
            self.slots["number"][chosen] = np.arange(-size, 0)[chosen]
        self.slots["phase"][chosen] = DUE
        self.started = True
        self._run(RESET)

    def step(self, moves: Array, targets: Array) -> tuple[Array, Array]:
        """New arrays of the rewards, and of which fights ended: see `slots["ended"]` for how.

        What is not on a fight's menu becomes Hold, and is flagged in `slots["illegal"]`.
        """
        self.slots["move"], self.slots["target"] = moves, targets
        self._run(BY_MOVE)
        return self.slots["reward"].copy(), self.slots["done"].copy()

    def act(self, actions: Array) -> None:
        """Step by numbers that are known to be in the layout's action space."""
        self.slots["move"] = actions
        self._run(BY_NUMBER)

    def _run(self, brings: int) -> None:
        if not self.started:
            raise ResetNeeded("call reset() before step()")
        self.observations = np.empty_like(self.observations)
        arrays = (self.states, self.table_array, self.tables_index, self.slots, self._plans)
        seating = (self._seats, self._seat_index, self._odds)
        while run(*arrays, *seating, self.observations, self.masks, brings):
            brings = ANSWERS
            self._ask_opponents()

    def _ask_opponents(self) -> None:
        slots = self.slots
        asking = np.flatnonzero(slots["phase"] == ASKING)
        opponents = slots["opponent"][asking]
        for opponent in set(opponents.tolist()):
            places = asking[opponents == opponent]
            answers = self.opponents[opponent].decide_many(self.fights, places)
            slots["move"][places], slots["target"][places] = answers
            slots["phase"][places] = MOVING

    def _keeping_in_use(self, new: list[Any], old: list[Any], index: Array) -> list[Any]:
        """`new`, and then those of `old` that `index` points to. It is made to point there."""
        if not self.started:
            return new
        kept = new + [old[at] for at in np.unique(index) if old[at] not in new]
        places = {one: at for at, one in enumerate(kept)}
        index[:] = [places[old[at]] for at in index]
        return kept

    def _seat(self) -> None:
        """A seat is large and most are alike, so each different one is kept once."""
        shape = len(self.setups), max(len(self.opponents), 1), self.states["units"].shape[1]
        self._seat_index = np.zeros(shape, np.int32)
        known, self._seated = self._seated, {}
        for tables, setup in enumerate(self.setups):
            for opponent, player in enumerate(self.opponents):
                numbers = known.get((setup, player)) or self._take_seats(setup, player)
                self._seated[setup, player] = numbers
                self._seat_index[tables, opponent, : len(numbers)] = numbers
        self._seats = np.frombuffer(bytearray().join(self._seat_numbers), blank(Seat).dtype)

    def _take_seats(self, setup: Setup, player: Player) -> list[int]:
        seats, numbers = blank(Seat, len(setup.members)), self._seat_numbers
        for who, member in enumerate(setup.members):
            if member.side != self.side:
                player.take_seat(dotted(seats, Seat, who), setup, who)
        return [numbers.setdefault(seat.tobytes(), len(numbers)) for seat in seats]


def set_up_mix(
    encounters: Sequence[EncounterLike | Setup], house_rules: Mapping[str, Any] | None = None
) -> list[Setup]:
    setups = [
        one if isinstance(one, Setup) else Setup(load_encounter(one, house_rules))
        for one in encounters
    ]
    if not setups:
        raise InputError("a mix needs at least one encounter")
    if len(rulesets := sorted({setup.encounter.ruleset for setup in setups})) > 1:
        raise InputError(f"a mix keeps to one ruleset, but this has {' and '.join(rulesets)}")
    return setups


def place_of(word: str, known: Sequence[str], what: str) -> int:
    if (key := str(word).strip().lower()) not in known:
        raise InputError(f"unknown {what} '{word}'. {suggest(str(word), known)}")
    return known.index(key)


def _shelve(setups: Sequence[Setup]) -> Array:
    """The table_array in one array. Journals and spare sheets are not copied, so stay unpaged."""
    dtype = setups[0].table_array.dtype
    # NumPy's own zeros come in huge pages, which one touched byte would bring in whole.
    memory = mmap.mmap(-1, len(setups) * dtype.itemsize, access=mmap.ACCESS_COPY)
    table_array: Array = np.frombuffer(memory, dtype)
    for tables, setup in zip(table_array, setups, strict=True):
        source, count = setup.table_array[0], len(setup.members)
        tables["sheets"][:count] = source["sheets"][:count]
        for name in set(source.dtype.names) - {"sheets", "journal"}:
            tables[name] = source[name]
    return table_array
