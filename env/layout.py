"""The spaces that fit some encounters, and what their numbers mean in any one fight."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from numbers import Integral
from operator import index
from typing import Any, Self
from weakref import WeakKeyDictionary

import numpy as np
from gymnasium import spaces

from ..agents.player import Fights
from ..rules.engine import words
from ..rules.engine.records import Array, blank
from ..rules.errors import InputError, suggest
from ..rules.fight import Fight
from ..rules.limits import MAX_ABILITIES, MAX_COMBATANTS, MAX_TERRAIN
from ..rules.registry import RULESETS
from ..rules.setup import Setup
from ..rules.view import Action, View
from .numbering import ActionTable, convert
from .observations import v0, v1
from .observations.columns import LIMIT, ObservationTable, own
from .observations.writing import THE_ACTOR, Constants, constants_for, observe

Observation = Any
"""A flat array, or a dictionary of tables."""
_VERSIONS = {0: v0, 1: v1}
_WITHDRAWALS = [(words.FLEE, "flee"), (words.SURRENDER, "surrender")]
_SHAPES = ("flat", "dict")
_ONLY_TABLES, ONLY_PLACE = np.zeros(1, np.int32), np.arange(1)
_CONSTANTS: WeakKeyDictionary[Setup, dict["Layout", Constants]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Layout:
    """These fix both spaces. It reads any fight of its ruleset that is no larger."""

    ruleset: str
    max_combatants: int
    max_abilities: int
    version: int = 0
    observation: str = "flat"
    can_flee: bool = False
    """Whether it has the two actions that the house rule `morale` allows."""

    def __post_init__(self) -> None:
        if self.ruleset not in RULESETS:
            known = ", ".join(RULESETS)
            raise InputError(f"unknown ruleset '{self.ruleset}'. Choose from: {known}.")
        for name, most in ("max_combatants", MAX_COMBATANTS), ("max_abilities", MAX_ABILITIES):
            if not (isinstance(value := getattr(self, name), Integral) and 1 <= int(value) <= most):
                raise InputError(f"{name} must be a whole number from 1 to {most}, not {value!r}")
        if self.version not in _VERSIONS:
            raise InputError(f"the version is 0 or 1, not {self.version!r}")
        if self.observation not in _SHAPES:
            hint = suggest(str(self.observation), _SHAPES)
            raise InputError(f"unknown observation '{self.observation}'. {hint}")

    @classmethod
    def fitting(
        cls,
        setups: Sequence[Setup],
        max_combatants: int | None = None,
        max_abilities: int | None = None,
        version: int = 0,
        observation: str = "flat",
        can_flee: bool | None = None,
    ) -> Self:
        """The smallest that holds them all, but for a size that is given."""
        combatants, abilities = map(max, zip(*map(_sizes, setups), strict=True))
        return cls(
            setups[0].encounter.ruleset,
            combatants if max_combatants is None else max_combatants,
            abilities if max_abilities is None else max_abilities,
            version,
            observation,
            any(one.encounter.house_rules.morale for one in setups)
            if can_flee is None
            else can_flee,
        )

    @classmethod
    def of_spaces(cls, ruleset: str, observation_space: Any, action_space: Any) -> Self:
        """The one that a model with these spaces was trained on. No two have the same spaces."""
        for layout in cls.with_actions(ruleset, action_space):
            if shapes_of(layout.observation_space()) == shapes_of(observation_space):
                return layout
        raise InputError(f"these are not the spaces of a {ruleset} encounter's environment")

    @classmethod
    def with_actions(cls, ruleset: str, action_space: Any) -> Iterator[Self]:
        """Every layout that has this action space."""
        count = getattr(action_space, "n", None)
        for sizes in product(range(1, MAX_COMBATANTS + 1), range(1, MAX_ABILITIES + 1)):
            fewest = cls(ruleset, *sizes).action_count
            if count in (fewest, fewest + len(_WITHDRAWALS)):
                for kind in product(_VERSIONS, _SHAPES):
                    yield cls(ruleset, *sizes, *kind, can_flee=bool(count > fewest))

    def resized(self, setups: Sequence[Setup]) -> Self:
        """The smallest of its kind that holds these."""
        fitted = self.fitting(setups, version=self.version, observation=self.observation)
        return replace(fitted, ruleset=self.ruleset, can_flee=fitted.can_flee and self.can_flee)

    def observation_space(self) -> "spaces.Space[Any]":
        def box(entries: Array) -> spaces.Box:
            return spaces.Box(-LIMIT, LIMIT, entries.shape, np.float32)

        shaped = self.shaped(np.empty(self.observation_size))
        if isinstance(shaped, dict):
            return spaces.Dict([(key, box(table)) for key, table in shaped.items()])
        return box(shaped)

    def action_space(self) -> "spaces.Discrete[Any]":
        return spaces.Discrete(self.action_count)

    def observation_names(self) -> list[str]:
        """One for each flat entry, such as `scene.enemies` or `combatant_0.hp`."""
        tables = self._tables
        return [f"{row}.{name}" for one in tables for row in one.rows for name in one.columns]

    def column_names(self) -> dict[str, list[str]]:
        """The columns of each table, under its key in a `dict` observation."""
        return {table.key: list(table.columns) for table in self._tables}

    def action_names(self) -> list[str]:
        """One for each action, such as `block` or `ability_2.combatant_5`."""
        return [name for _, name in self._actions]

    def observe(self, fight: Fight | View, place: int | None = None) -> tuple[Observation, Array]:
        """The observation and int8 mask of the actor, or of the combatant at `place`."""
        entries, mask = self.observe_flat(fight, place)
        return self.shaped(entries), mask

    def action(self, fight: Fight | View, number: int) -> Action:
        """What a number means in a fight under way. One that is not legal means Hold or Pass."""
        fight = self._fitting(fight)
        if fight.outcome:
            raise InputError("the fight is over")
        moves, targets = self.decode(alone(fight), ONLY_PLACE, [self.checked(number)])
        return fight.action(int(moves[0]), int(targets[0]))

    def number(self, fight: Fight | View, action: Action) -> int:
        """The number of one of the fight's legal actions."""
        fight = self._fitting(fight)
        if not isinstance(action, Action):
            raise InputError(f"{action!r} is no Action. Give one of the fight's actions()")
        number = int(self.encode(alone(fight), ONLY_PLACE, [action.move], [action.place])[0])
        if fight.outcome or self.action(fight, number) != action:
            raise InputError(f"'{action.label}' is not a legal action now")
        return number

    def observe_flat(self, fight: Fight | View, place: int | None = None) -> tuple[Array, Array]:
        fight = self._fitting(fight)
        observer = THE_ACTOR if place is None else range(len(fight.setup.ids))[place]
        known = _CONSTANTS.setdefault(fight.setup, {})
        constants = known.get(self) or known.setdefault(self, self.constants([fight.setup]))
        entries, masks = self.observe_many(alone(fight), ONLY_PLACE, constants, observer)
        return entries[0], masks[0]

    def observe_many(
        self, fights: Fights, places: Array, constants: Constants, observer: int = THE_ACTOR
    ) -> tuple[Array, Array]:
        """A flat observation and a mask for each place."""
        entries = np.empty((len(places), self.observation_size), np.float32)
        masks = np.empty((len(places), self.action_count), np.int8)
        outputs = entries, masks, np.arange(len(places))
        observe(fights[:3], places, observer, constants, outputs, np.empty(0, np.float32))
        return entries, masks

    def encode(self, fights: Fights, places: Array, moves: Array, targets: Array) -> Array:
        """The number of each move and target at those places, or 0 where it is not legal."""
        choices = np.zeros((len(places), 3), np.int64)
        choices[:, 1], choices[:, 2] = moves, targets
        convert(fights[:3], places, self.action_table, choices, False)
        return choices[:, 0].copy()

    def decode(self, fights: Fights, places: Array, numbers: Array) -> tuple[Array, Array]:
        """The moves and the targets that numbers from the action space mean at those places."""
        choices = np.zeros((len(places), 3), np.int64)
        choices[:, 0] = numbers
        convert(fights[:3], places, self.action_table, choices, True)
        return choices[:, 1], choices[:, 2]

    def constants(self, setups: Sequence[Setup]) -> Constants:
        """What compiled code needs to observe these encounters, worked out once."""
        return constants_for(self.action_table, self.version, self._tables, setups)

    def shaped(self, entries: Array) -> Observation:
        """One flat observation or a batch of them, as this layout gives it. Nothing is copied."""
        if self.observation == "flat":
            return entries
        batch = entries.shape[:-1]
        return {key: entries[..., part].reshape(batch + shape) for key, part, shape in self._parts}

    def check(self, setup: Setup) -> None:
        name, ruleset = setup.encounter.name, setup.encounter.ruleset
        if ruleset != self.ruleset:
            raise InputError(f"'{name}' is a {ruleset} encounter, not a {self.ruleset} one")
        for key, needed in zip(("max_combatants", "max_abilities"), _sizes(setup), strict=True):
            if needed > (pinned := getattr(self, key)):
                raise InputError(f"'{name}' needs {key} of {needed} or more, but it is {pinned}")

    def checked(self, number: Any) -> int:
        """A number outside the action space is a fault of the caller's, not a move."""
        try:
            if 0 <= (whole := index(number)) < self.action_count:
                return whole
        except TypeError:
            pass
        last = self.action_count - 1
        raise InputError(f"an action is a whole number from 0 to {last}, not {number!r}")

    @cached_property
    def observation_size(self) -> int:
        return sum(table.size for table in self._tables)

    @cached_property
    def action_count(self) -> int:
        return len(self._actions)

    @cached_property
    def action_table(self) -> Array:
        table, moves = blank(ActionTable), [move for move, _ in self._actions]
        table["combatants"], table["can_flee"] = self.max_combatants, self.can_flee
        table["moves"][0, : len(moves)] = moves
        table["starts"][0, moves] = [moves.index(move) for move in moves]
        return table

    def _fitting(self, fight: Fight | View) -> Fight:
        whole = fight.fight if isinstance(fight, View) else fight
        self.check(whole.setup)
        return whole

    @cached_property
    def _tables(self) -> list[ObservationTable]:
        sizes = self.max_combatants, self.max_abilities
        return _VERSIONS[self.version].tables_of(self.ruleset, *sizes)

    @cached_property
    def _parts(self) -> list[tuple[str, slice, tuple[int, ...]]]:
        """Each table's key, its entries in a flat observation, and its shape."""
        parts, start = [], 0
        for table in self._tables:
            rows = () if table.key == "scene" else (len(table.rows),)
            parts.append((table.key, slice(start, start + table.size), (*rows, len(table.columns))))
            start += table.size
        return parts

    @cached_property
    def _actions(self) -> list[tuple[int, str]]:
        def aimed(move: int, name: str) -> list[tuple[int, str]]:
            return [(move, f"{name}.combatant_{row}") for row in range(self.max_combatants)]

        actions = [(words.HOLD, "hold")]
        for at in range(self.max_abilities):
            actions += aimed(words.FIRST_ABILITY + at, f"ability_{at}")
        if not own(self.ruleset, "ONLY_ABILITIES", False):
            actions += aimed(words.GUARD, "guard")
            actions += enumerate(("block", "evade", "tension", "escape"), words.BLOCK)
            for at in range(MAX_TERRAIN):
                actions += aimed(words.FIRST_INTERACTION + at, f"interaction_{at}")
        return actions + _WITHDRAWALS if self.can_flee else actions


def shapes_of(space: Any) -> Any:
    """The shape of a space, or of each space in a `Dict`."""
    if isinstance(space, spaces.Dict):
        return {key: part.shape for key, part in space.items()}
    return space.shape


def _sizes(setup: Setup) -> tuple[int, int]:
    abilities = max(move for moves in setup.moves for move in moves if move < words.GUARD)
    return len(setup.members), max(abilities, 1)


def alone(fight: Fight) -> Fights:
    """It is at ONLY_PLACE."""
    return Fights(fight.states, fight.setup.table_array, _ONLY_TABLES, [fight.setup])
