"""A saved game, open: its steps, and the fight as it stood after each."""

import hashlib
import json
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from ...rules.engine.saving import dump
from ...rules.fight import Fight
from ...rules.setup import Setup
from ...rules.snapshot import restore_state
from .records import GameHeader, Step
from .store import DamagedGame, GameStore, StoreError, reading, transaction

_KEPT = 8
Kept = TypeVar("Kept")


class Content:
    """A fight's encounter and members, which most steps leave as they are."""

    def __init__(self, fight: Fight) -> None:
        self.setup: Setup = fight.setup
        self.text = json.dumps({key: one for key, one in fight.to_json().items() if key != "state"})
        self.digest = hashlib.sha256(self.text.encode()).hexdigest()
        self._saved_names = replace(self.setup.saved_names, latest={})

    def state_of(self, fight: Fight) -> dict[str, Any]:
        return dump(fight.states[0], self.setup.ruleset.state, self._saved_names)


class Game:
    """Only what never changes is cached, so other programs may use the file too."""

    def __init__(self, path: Path, listeners: Sequence[Callable[["Game"], None]] = ()) -> None:
        """The `listeners` are called once each change is on disk. They must not wait or raise."""
        self.path, self.listeners = path, listeners
        self.steps: dict[str, Step] = {}
        self.fights: dict[str, Fight] = {}
        self.setups: dict[str, Setup] = {}
        """By the digest of their content."""
        self.content: Content | None = None
        """That of the step which was kept last."""
        self._lock = threading.Lock()

    @contextmanager
    def open(self, writing: bool = False) -> Iterator["OpenGame"]:
        with self._lock, transaction(self.path, writing) as store:
            table = OpenGame(self, store, store.header())
            revision = table.header.revision
            yield table
        for listener in self.listeners if table.header.revision != revision else ():
            listener(self)


class OpenGame:
    """A game during one transaction. The fights that it gives are shared: never play them on."""

    def __init__(self, game: Game, store: GameStore, header: GameHeader) -> None:
        self.game, self.store, self.header = game, store, header
        self._supposed: dict[str, tuple[Step, Fight]] = {}

    @property
    def head(self) -> Step:
        return self.step(self.store.head(self.header.position))

    @property
    def released(self) -> Step:
        """The latest step that the GM does not hold back from the players."""
        held_at = self.header.settings.held_at
        return self.step(held_at) if held_at else self.head

    @property
    def can_redo(self) -> bool:
        at_rest = self.header.pending in (None, self.header.last_die)
        return at_rest and self.header.position < self.store.last_position()

    def step(self, key: str) -> Step:
        if key in self._supposed:
            return self._supposed[key][0]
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
        if step.id in self._supposed:
            return self._supposed[step.id][1]
        fights = self.game.fights
        return _remember(fights, step.id, fights.get(step.id) or self._load(step))

    def suppose(self, step: Step, fight: Fight) -> None:
        """It can be shown like any other step during this transaction, and is then forgotten."""
        self._supposed[step.id] = (step, fight)

    def keep(self, step: Step, fight: Fight, repeats: str | None = None) -> None:
        game = self.game
        if game.content is None or game.content.setup is not fight.setup:
            game.content = Content(fight)
        self.store.keep_content(game.content.digest, game.content.text)
        self.store.keep_step(step, game.content.digest, game.content.state_of(fight), repeats)
        game.steps[step.id] = step
        _remember(game.setups, game.content.digest, fight.setup)
        _remember(game.fights, step.id, fight)

    def go_to(self, step: Step) -> None:
        """Make it the latest, as one move that can be undone."""
        self.header.position += 1
        self.store.keep_head(self.header.position, step.id)

    def _load(self, step: Step) -> Fight:
        with reading(self.game.path):
            digest, state = self.store.state(step.id)
            if not state["units"].keys() >= step.sides.keys():
                raise ValueError("a combatant is missing")
            if setup := self.game.setups.get(digest):
                fight = Fight.resumed(setup, restore_state(setup, state))
            else:
                fight = Fight.from_json(self.store.content(digest) | {"state": state})
            _remember(self.game.setups, digest, fight.setup)
            return fight


def _remember(cache: dict[str, Kept], key: str, value: Kept) -> Kept:
    """The one that was used longest ago makes room."""
    cache.pop(key, None)
    cache[key] = value
    if len(cache) > _KEPT:
        del cache[next(iter(cache))]
    return value


def summary(path: Path) -> dict[str, str]:
    """Its title, ruleset and status for a list of games, or else the `error` that it opens with."""
    try:
        with transaction(path) as store:
            return store.header().model_dump(include={"title", "ruleset", "status"})
    except StoreError as error:
        return {"error": str(error)}
