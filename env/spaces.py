"""The spaces that fit some encounters, and what their numbers mean in any one fight."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from numbers import Integral
from operator import index
from typing import Any, Self

import numpy as np
from gymnasium import spaces

from ..rules.engine import words
from ..rules.engine.kernel import kernel
from ..rules.engine.records import Array, blank
from ..rules.errors import InputError
from ..rules.fight import Fight
from ..rules.limits import MAX_ABILITIES, MAX_COMBATANTS, MAX_TERRAIN
from ..rules.setup import Setup
from ..rules.view import Action
from .entries import LIMIT, PARTS, entries_of, entry_count
from .numbering import Grid, decode, is_legal, row_of, rows_for, write_mask
from .observing import observe


@dataclass(frozen=True)
class Layout:
    """These three fix both spaces. It reads any fight of its ruleset that is no larger."""

    ruleset: str
    max_combatants: int
    max_abilities: int

    def __post_init__(self) -> None:
        if self.ruleset not in PARTS:
            raise InputError(f"unknown ruleset '{self.ruleset}'. Choose from: {', '.join(PARTS)}.")
        for name, most in ("max_combatants", MAX_COMBATANTS), ("max_abilities", MAX_ABILITIES):
            if not (isinstance(value := getattr(self, name), Integral) and 1 <= int(value) <= most):
                raise InputError(f"{name} must be a whole number from 1 to {most}, not {value!r}")

    @classmethod
    def fitting(
        cls,
        setups: Sequence[Setup],
        max_combatants: int | None = None,
        max_abilities: int | None = None,
    ) -> Self:
        """The smallest that holds them all, but for a size that is given."""
        combatants, abilities = map(max, zip(*map(_sizes, setups), strict=True))
        return cls(
            setups[0].encounter.ruleset,
            combatants if max_combatants is None else max_combatants,
            abilities if max_abilities is None else max_abilities,
        )

    @classmethod
    def of_spaces(cls, ruleset: str, observation_space: Any, action_space: Any) -> Self:
        """The one that a model with these spaces was trained on. No two have the same spaces."""
        for sizes in product(range(1, MAX_COMBATANTS + 1), range(1, MAX_ABILITIES + 1)):
            layout = cls(ruleset, *sizes)
            fits = observation_space.shape == (layout.observation_size,)
            if fits and action_space == layout.action_space():
                return layout
        raise InputError(f"these are not the spaces of a {ruleset} encounter's environment")

    def observation_space(self) -> spaces.Box:
        return spaces.Box(-LIMIT, LIMIT, (self.observation_size,), np.float32)

    def action_space(self) -> "spaces.Discrete[Any]":
        return spaces.Discrete(self.action_count)

    def observation_names(self) -> list[str]:
        """One for each entry, such as `scene.enemies`, `combatant_0.hp` or `ability_2.power`."""
        return list(self._entries)

    def action_names(self) -> list[str]:
        """One for each action, such as `block` or `ability_2.combatant_5`."""
        return [name for _, name in self._actions]

    def observe(self, fight: Fight, place: int | None = None) -> tuple[Array, Array]:
        """The observation and int8 mask of the actor, or of the combatant at `place`."""
        self.check(fight.setup)
        me = fight.states["actor"][0] if place is None else range(len(fight.setup.ids))[place]
        observation = np.empty(self.observation_size, np.float32)
        mask = np.empty(self.action_count, np.int8)
        _observe(
            fight.states, fight.setup.table_array, self.grids, max(int(me), 0), observation, mask
        )
        return observation, mask

    def action(self, fight: Fight, number: int) -> Action:
        """What a number means in a fight under way. One that is not legal means Hold or Pass."""
        self.check(fight.setup)
        if fight.outcome:
            raise InputError("the fight is over")
        return fight.action(*_decode(fight.states, self.grids, self.checked(number)))

    def number(self, fight: Fight, action: Action) -> int:
        """The number of one of `fight.actions()`."""
        self.check(fight.setup)
        if action not in fight.actions():
            raise InputError(f"'{action.label}' is not a legal action now")
        return int(_encode(fight.states, self.grids, action.move, action.place))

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
        return entry_count(self.ruleset, self.max_combatants, self.max_abilities)

    @cached_property
    def action_count(self) -> int:
        return len(self._actions)

    @cached_property
    def grids(self) -> Array:
        grids, moves = blank(Grid), [move for move, _ in self._actions]
        grids["combatants"] = self.max_combatants
        grids["moves"][0, : len(moves)] = moves
        grids["starts"][0, moves] = [moves.index(move) for move in moves]
        grids["scales"][0, : self.observation_size] = [1 / unit for unit in self._entries.values()]
        return grids

    @cached_property
    def _entries(self) -> dict[str, int]:
        scene, figure, ability = map(entries_of, PARTS[self.ruleset])
        owners = [("scene", scene)]
        owners += [(f"combatant_{row}", figure) for row in range(self.max_combatants)]
        owners += [(f"ability_{at}", ability) for at in range(self.max_abilities)]
        return {f"{owner}.{name}": unit for owner, part in owners for name, unit in part.items()}

    @cached_property
    def _actions(self) -> list[tuple[int, str]]:
        def aimed(move: int, name: str) -> list[tuple[int, str]]:
            return [(move, f"{name}.combatant_{row}") for row in range(self.max_combatants)]

        actions = [(words.HOLD, "hold")]
        for at in range(self.max_abilities):
            actions += aimed(words.FIRST_ABILITY + at, f"ability_{at}")
        if self.ruleset == "tension":
            actions += aimed(words.GUARD, "guard")
            actions += enumerate(("block", "evade", "tension", "escape"), words.BLOCK)
            for at in range(MAX_TERRAIN):
                actions += aimed(words.FIRST_INTERACTION + at, f"interaction_{at}")
        return actions


def _sizes(setup: Setup) -> tuple[int, int]:
    abilities = max(move for moves in setup.moves for move in moves if move < words.GUARD)
    return len(setup.members), abilities


@kernel
def _observe(
    fights: Array, table_array: Array, grids: Array, me: int, observation: Array, mask: Array
) -> None:
    observe(fights[0], table_array[0], grids[0], me, observation)
    write_mask(fights[0], grids[0], me, mask)


@kernel
def _decode(fights: Array, grids: Array, action: int) -> tuple[int, int]:
    move, target = decode(fights[0], grids[0], action)
    if not is_legal(fights[0], move, target):
        move, target = words.HOLD, fights[0].actor
    return move, target


@kernel
def _encode(fights: Array, grids: Array, move: int, target: int) -> int:
    rows = rows_for(fights[0], grids[0], fights[0].actor)
    return grids[0].starts[move] + row_of(rows, target)
