"""A saved game, open: its steps, and the fight as it stood after each."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...rules.fight import Fight
from .records import GameHeader, Step
from .store import Store, StoreError, transaction

_FIGHTS_KEPT = 8


class Game:
    """Only steps are cached, and they never change, so other programs may use the file too."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.steps: dict[str, Step] = {}
        self.fights: dict[str, Fight] = {}
        self._lock = threading.Lock()

    @contextmanager
    def open(self, writing: bool = False) -> Iterator["OpenGame"]:
        with self._lock, transaction(self.path, writing) as store:
            yield OpenGame(self, store, store.header())


class OpenGame:
    """A game during one transaction. The fights that it gives are shared: never play them on."""

    def __init__(self, game: Game, store: Store, header: GameHeader) -> None:
        self.game, self.store, self.header = game, store, header

    @property
    def head(self) -> Step:
        return self.step(self.store.head(self.header.position))

    def step(self, key: str) -> Step:
        if key not in self.game.steps:
            self.game.steps[key] = self.store.step(key)
        return self.game.steps[key]

    def line(self, last: Step) -> list[Step]:
        """The steps from the start of the fight up to `last`."""
        steps = {last.id: last}
        while last.parent:
            last = self.step(last.parent)
            if last.id in steps:
                raise StoreError(f"{self.game.path}: the saved game is damaged")
            steps[last.id] = last
        return list(reversed(steps.values()))

    def fight(self, step: Step) -> Fight:
        fight = self.game.fights.pop(step.id, None)
        return self._remember(step, fight or Fight.from_json(self.store.snapshot(step.id)))

    def keep(self, step: Step, fight: Fight) -> None:
        self.store.keep_step(step, fight.to_json())
        self.game.steps[step.id] = step
        self._remember(step, fight)

    def go_to(self, step: Step) -> None:
        """Make it the latest, as one move that can be undone."""
        self.header.position += 1
        self.store.keep_head(self.header.position, step.id)

    def _remember(self, step: Step, fight: Fight) -> Fight:
        fights = self.game.fights
        fights[step.id] = fight
        if len(fights) > _FIGHTS_KEPT:
            del fights[next(iter(fights))]
        return fight
