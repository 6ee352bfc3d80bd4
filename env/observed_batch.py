"""A batch that takes numbered actions, and leaves observations, masks and events."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import cache
from typing import Any, Self

import numpy as np

from ..rules.engine.records import Array, fill
from ..rules.errors import InputError
from ..rules.events import events_of
from ..rules.setup import Setup
from ..rules.view import Event
from .batch import Batch
from .layout import Layout
from .slots import ANSWERS, BY_NUMBER, DUE, RESET


class ObservedBatch(Batch):
    """Each step and reset leaves a new array of flat `observations`, and refills `masks`."""

    def __init__(
        self,
        setups: Sequence[Setup],
        size: int,
        layout: Layout,
        *,
        watched: bool = False,
        max_steps: int = 0,
        threads: int = 1,
        **settings: Any,
    ) -> None:
        """A watched batch keeps each step's events, and must not restart in the same step."""
        self.layout, self._watched = layout, watched
        for setup in setups:
            self._check(setup)
        super().__init__(setups, size, **settings)
        fill(self.settings, grid=layout.grids, watched=watched, max_steps=max_steps)
        self.observations = np.zeros((size, layout.observation_size), np.float32)
        self.masks = np.zeros((size, layout.action_count), np.int8)
        self._threads = min(threads, size)
        self._journals: dict[int, tuple[Setup, Array]] = {}

    def copy(self) -> Self:
        twin = super().copy()
        twin.masks, twin._journals = self.masks.copy(), dict(self._journals)
        if self._watched:
            twin._build_tables()  # they hold the journals, which a step writes
        return twin

    def act(self, actions: Array) -> None:
        """Step by numbers that are known to be in the layout's action space."""
        self.require_reset()
        self.slots["move"] = actions
        self._run(BY_NUMBER, self.places)

    def restart(self, places: Array) -> None:
        """Start those slots' next fights, as part of the step that has just been taken."""
        self.slots["phase"][places] = DUE
        self._play(RESET, places)
        self._observe(places)

    def events(self, at: int) -> list[Event]:
        """What happened in a slot's latest step or reset."""
        return events_of(*self._journals[at])

    def _run(self, brings: int, places: Array) -> None:
        self.observations = np.empty_like(self.observations)
        if self._threads > 1 and brings == BY_NUMBER and not self._watched:
            if not self._step_on_threads():
                return
            brings, places = ANSWERS, self._ask_opponents(places)
        self._play(brings, places)
        self._observe(self.places)

    def _play(self, brings: int, places: Array) -> None:
        if not self._watched:
            super()._run(brings, places)
            return
        # The fights of one encounter share a journal, so they take turns.
        journals = self.table_array["journal"]
        for turn, at in enumerate(places.tolist()):
            try:
                super()._run(brings, places[turn : turn + 1])
            finally:
                encounter = self.tables_index[at]
                journal = journals[encounter]
                entries = journal["entries"][: journal["length"]].copy()
                self._journals[at] = self.setups[encounter], entries
                journal["length"] = journal["rolls"] = 0

    def _step_on_threads(self) -> bool:
        """Returns whether any slot still waits for an outside agent, which only we may ask."""
        size, count = len(self.places), self._threads
        own, *others = (
            self.places[at * size // count : (at + 1) * size // count] for at in range(count)
        )
        jobs = [_helpers(count - 1, os.getpid()).submit(self._step_part, one) for one in others]
        try:
            asking = self._step_part(own)
        finally:
            wait(jobs)
        return any([asking, *(job.result() for job in jobs)])

    def _step_part(self, places: Array) -> int:
        if not (asking := self._run_compiled(BY_NUMBER, places)):
            self._observe(places)
        return asking

    def _observe(self, places: Array) -> None:
        fights = self.states, self.table_array, self.tables_index
        self.layout.write(fights, self._constants, places, (self.observations, self.masks, places))

    def _check(self, setup: Setup) -> None:
        self.layout.check(setup)
        if setup.encounter.house_rules.morale and not self.layout.can_flee:
            cause = "has the house rule morale, so make the environment with can_flee=True"
            raise InputError(f"'{setup.encounter.name}' {cause}")

    def _build_tables(self) -> None:
        super()._build_tables()
        self._constants = self.layout.constants(self.setups)


@cache
def _helpers(count: int, process: int) -> ThreadPoolExecutor:
    """There is a pool for each process, because a forked one inherits no threads."""
    return ThreadPoolExecutor(count, "foecraft-env")
