"""A saved game, open: its steps, and the fight as it stood after each."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...rules.fight import Fight
from .records import GameHeader, Step
from .store import DamagedGame, Store, StoreError, reading, transaction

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

    @property
    def can_redo(self) -> bool:
        return not self.header.pending and self.header.position < self.store.last_position()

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
                raise DamagedGame(self.game.path, "its steps go round in a circle")
            steps[last.id] = last
        return list(reversed(steps.values()))

    def fight(self, step: Step) -> Fight:
        return self._remember(step, self.game.fights.pop(step.id, None) or self._load(step))

    def keep(self, step: Step, fight: Fight) -> None:
        self.store.keep_step(step, fight.to_json())
        self.game.steps[step.id] = step
        self._remember(step, fight)

    def go_to(self, step: Step) -> None:
        """Make it the latest, as one move that can be undone."""
        self.header.position += 1
        self.store.keep_head(self.header.position, step.id)

    def _load(self, step: Step) -> Fight:
        with reading(self.game.path):
            snapshot = self.store.snapshot(step.id)
            if not snapshot["state"]["units"].keys() >= step.sides.keys():
                raise ValueError("a combatant is missing")
            return Fight.from_json(snapshot)

    def _remember(self, step: Step, fight: Fight) -> Fight:
        fights = self.game.fights
        fights[step.id] = fight
        if len(fights) > _FIGHTS_KEPT:
            del fights[next(iter(fights))]
        return fight


def summary(path: Path) -> dict[str, str]:
    """Its title, ruleset and status for a list of games, or else the `error` that it opens with."""
    try:
        with transaction(path) as store:
            return store.header().model_dump(include={"title", "ruleset", "status"})
    except StoreError as error:
        return {"error": str(error)}
