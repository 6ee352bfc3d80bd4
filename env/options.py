"""The `options` of `reset`, which choose one episode's fight."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, TypeVar

import numpy as np

from ..agents.registry import make_player
from ..rules.encounter import SIDES
from ..rules.engine.records import Array
from ..rules.errors import InputError, suggest
from ..rules.fight import Fight
from .batch import Batch, Start, place_of
from .mix import set_up_mix

T = TypeVar("T")
_OPTIONS = ("encounter", "opponent", "side", "fight")


def read_options(
    options: Mapping[str, Any], batch: Batch, house_rules: Mapping[str, Any] | None
) -> Start:
    """Raises InputError for an option that is unknown or cannot be used."""
    for key in options:
        if key not in _OPTIONS:
            raise InputError(f"unknown option '{key}'. {suggest(str(key), _OPTIONS)}")
    encounter, opponent, side, fight = map(options.get, _OPTIONS)
    if not batch.opponents and (opponent is not None or side is not None):
        raise InputError("here the learner plays both sides, so there is no side or opponent")
    start = _given_fight(fight)
    if encounter is not None:
        if start.setup:
            raise InputError("a fight brings its own encounter, so give only one of the two")
        drawn = batch.setups[: len(batch.encounter_odds)]
        setup = _listed(encounter, drawn, "encounter") or set_up_mix([encounter], house_rules)[0]
        start = start._replace(setup=setup)
    if opponent is not None:
        drawn = batch.opponents[: len(batch.opponent_odds)]
        player = _listed(opponent, drawn, "opponent") or make_player(opponent)
        start = start._replace(opponent=player)
    if side is not None:
        start = start._replace(side=(wanted := place_of(side, SIDES, "side")))
        if batch.side not in (SIDES[wanted], "either"):
            raise InputError("to change sides, make the environment with side='either'")
    return start


def redraw_dice(states: Array, random: np.random.Generator) -> None:
    """Give each of these fights new future dice, and its agents new luck."""
    states["dice"], states["agent_rng"] = random.integers(2**63, size=(2, len(states)))


def _given_fight(fight: Any) -> Start:
    if fight is None:
        return Start()
    if isinstance(fight, Mapping):
        fight = Fight.from_json(fight)
    if isinstance(fight, Fight):
        return Start(fight.setup, states=fight.states)
    if isinstance(fight, Integral) and 0 <= int(fight) < 2**62:
        return Start(number=int(fight))
    raise InputError(f"the option 'fight' is a Fight, its JSON or its number, not {fight!r}")


def _listed(choice: Any, known: Sequence[T], what: str) -> T | None:
    """The one at that place in the environment's list, if the choice is a number."""
    if not isinstance(choice, Integral):
        return None
    if not 0 <= int(choice) < len(known):
        raise InputError(f"there is no {what} {choice}: the list runs from 0 to {len(known) - 1}")
    return known[int(choice)]
