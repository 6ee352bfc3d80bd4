"""The `options` of `reset`, which choose one episode's fight."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, TypeVar

from ..agents.registry import make_player
from ..rules.encounter import SIDES
from ..rules.errors import InputError, known_word, suggest
from ..rules.fight import Fight
from .batch import Batch, ResetOptions
from .mix import set_up_mix

T = TypeVar("T")
_OPTIONS = ("encounter", "opponent", "side", "fight")


def read_options(
    options: Mapping[str, Any], batch: Batch, house_rules: Mapping[str, Any] | None
) -> ResetOptions:
    """Raises InputError for an option that is unknown or cannot be used."""
    for key in options:
        if key not in _OPTIONS:
            raise InputError(f"unknown option '{key}'. {suggest(str(key), _OPTIONS)}")
    encounter, opponent, side, fight = map(options.get, _OPTIONS)
    if not batch.opponents and (opponent is not None or side is not None):
        raise InputError("here the learner plays both sides, so there is no side or opponent")
    chosen = _given_fight(fight)
    if encounter is not None:
        if chosen.setup:
            raise InputError("a fight brings its own encounter, so give only one of the two")
        drawn = batch.setups[: len(batch.encounter_odds)]
        setup = _listed(encounter, drawn, "encounter") or set_up_mix([encounter], house_rules)[0]
        chosen = chosen._replace(setup=setup)
    if opponent is not None:
        drawn = batch.opponents[: len(batch.opponent_odds)]
        player = _listed(opponent, drawn, "opponent") or make_player(opponent)
        chosen = chosen._replace(opponent=player)
    if side is not None:
        chosen = chosen._replace(side=SIDES.index(side := known_word(side, SIDES, "side")))
        if batch.side not in (side, "either"):
            raise InputError("to change sides, make the environment with side='either'")
    return chosen


def _given_fight(fight: Any) -> ResetOptions:
    if fight is None:
        return ResetOptions()
    if isinstance(fight, Mapping):
        fight = Fight.from_json(fight)
    if isinstance(fight, Fight):
        return ResetOptions(fight.setup, states=fight.states)
    if isinstance(fight, Integral) and 0 <= int(fight) < 2**62:
        return ResetOptions(number=int(fight))
    raise InputError(f"the option 'fight' is a Fight, its JSON or its number, not {fight!r}")


def _listed(choice: Any, known: Sequence[T], what: str) -> T | None:
    """The one at that place in the environment's list, if the choice is a number."""
    if not isinstance(choice, Integral):
        return None
    if not 0 <= int(choice) < len(known):
        raise InputError(f"there is no {what} {choice}: the list runs from 0 to {len(known) - 1}")
    return known[int(choice)]
