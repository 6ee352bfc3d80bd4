"""All that the Gymnasium, PettingZoo and stable-baselines3 environments share."""

import copy
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, Self

import numpy as np
from gymnasium.error import ResetNeeded

from ..agents.player import Player
from ..agents.registry import AgentLike, make_player
from ..rules.encounter import SIDES
from ..rules.engine.records import Array
from ..rules.engine.words import OUTCOMES
from ..rules.errors import InputError, known_word, suggest
from ..rules.loading import as_list
from ..rules.narration import describe, narrate
from .batch import Batch
from .layout import Layout
from .mix import set_up_mix
from .options import read_options
from .records import ENDED, READY
from .rewards import read_rewards
from .settings import RENDER_MODES, EnvSettings, Info, Mix, Pool, VectorSettings

_SIDES, _OUTCOMES = np.array(SIDES, object), np.array(OUTCOMES, object)
_OF_LAYOUT = ("max_combatants", "max_abilities", "version", "observation", "can_flee")


class EnvCore:
    """A batch made from a user's arguments, which it checks. `at` is the place of one fight."""

    def __init__(
        self,
        encounter: Mix,
        size: int | None,
        side: str,
        opponents: Sequence[Player],
        settings: Mapping[str, Any],
        restarts: bool = False,
    ) -> None:
        """`size` is None for an environment that is no vector."""
        known = (EnvSettings if size is None else VectorSettings).__annotations__
        for key in settings.keys() - known:
            raise TypeError(f"unknown argument '{key}'. {suggest(key, ['opponent', *known])}")
        self.strict, self.tells_events = settings.get("strict"), settings.get("events")
        mode = settings.get("render_mode")
        self.render_mode = None if mode is None else known_word(mode, RENDER_MODES, "render mode")
        if self.render_mode == "human" and size is not None:
            raise InputError("a vector environment renders only as 'ansi' or 'rgb_array'")
        self._restarts, self._house_rules = restarts, settings.get("house_rules")
        self._adviser: tuple[AgentLike, Player] | None = None
        setups = set_up_mix(as_list(encounter), self._house_rules)
        self.layout = Layout.fitting(setups, **_some(settings, _OF_LAYOUT))
        self.batch = Batch(
            setups,
            1 if size is None else size,
            self.layout,
            side,
            opponents,
            threads=_count(settings, "threads", 256) or 1,
            max_steps=_count(settings, "max_episode_steps", 2**31 - 1) or 0,
            restarts=restarts,
            watched=bool(self.render_mode or self.tells_events),
            rewards=read_rewards(**_some(settings, ("reward", "shaping", "gamma"))),
        )

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_adviser": None}

    def reset(
        self, seed: Any, random: np.random.Generator, options: Info | None, only: Array = None
    ) -> None:
        """`only` is a mask. At the first reset, `random` seeds any fight that has no seed."""
        batch, seeds = self.batch, self._seeds(seed)
        places = batch.places if only is None or not batch.started else batch.places[only]
        chosen = read_options(options, batch, self._house_rules) if options else None
        if chosen and chosen.states is not None:
            chosen = chosen._replace(states=(states := chosen.states.repeat(len(places))))
            for row, at in enumerate(places.tolist()):
                if (own := seeds[at]) is not None:
                    _redraw_dice(states[row : row + 1], np.random.default_rng(int(own) % 2**63))
        if not batch.started and None in seeds:
            drawn = enumerate(seeds, int(random.integers(2**63)))
            seeds = [other if own is None else own for other, own in drawn]
        batch.reset(seeds, places, chosen)
        if self.render_mode == "human":
            self.render(0)

    def step(self, action: Any) -> Any:
        """Step the only fight, and return its `EnvRecord`."""
        batch, number = self.batch, self.layout.checked(action)
        if batch.envs["phase"][0] == ENDED:
            raise ResetNeeded("the fight is over, so call reset()")
        if self.strict and batch.started and not batch.masks[0, number]:
            raise InputError(self._refusal(number))
        batch.step(number)
        if self.render_mode == "human":
            self.render(0)
        return batch.envs[0]

    def step_all(self, actions: Array) -> None:
        batch = self.batch
        if actions.shape != batch.places.shape:
            raise InputError(f"expected {len(batch.places)} actions, not the shape {actions.shape}")
        self.layout.checked(actions.item(actions.argmin()))
        self.layout.checked(actions.item(actions.argmax()))
        if not self._restarts:
            # Unless strict, they wait for the rest, so that a batch can be played to its end.
            waiting = batch.waiting()
            if waiting.any() if self.strict else waiting.all():
                raise ResetNeeded(f"environment {waiting.argmax()}: the fight is over, so reset it")
        if self.strict:
            legal = batch.masks[batch.places, actions]
            for at in np.flatnonzero((legal == 0) & (batch.envs["phase"] == READY)):
                raise InputError(f"environment {at}: {self._refusal(actions[at])}")
        batch.step(actions)

    def results(self) -> dict[str, Array]:
        """What `info` says of each environment's fight, where that is `done`."""
        results = self.batch.envs["result"]
        told = {key: results[key].copy() for key in results.dtype.names}
        return told | {
            "outcome": _OUTCOMES.take(told["outcome"]),
            "side": _SIDES.take(told["side"]),
        }

    def info(self, at: int) -> Info:
        """What every step and reset says of a fight."""
        return {"action_mask": self.batch.masks[at].copy(), **self.events_info(at)}

    def events_info(self, at: int) -> Info:
        return {"events": self.batch.events(at)} if self.tells_events else {}

    def set_encounters(self, encounter: Mix, weights: Sequence[float] | None) -> None:
        self.batch.set_encounters(set_up_mix(as_list(encounter), self._house_rules), weights)

    def actions_of(self, agent: AgentLike, places: Array) -> Array:
        if not self._adviser or self._adviser[0] != agent:
            self._adviser = agent, make_player(agent)
        return self.batch.actions_of(self._adviser[1], places)

    def copy(self, random: np.random.Generator) -> Self:
        """The same fights with other dice to come, in these episodes and in later ones."""
        twin = copy.copy(self)
        twin.batch = self.batch.copy()
        _redraw_dice(twin.batch.fights.states, random)
        twin.batch.envs["seed"] = random.integers(2**63, size=len(twin.batch.envs))
        if twin.render_mode == "human":
            twin.render_mode = "ansi"  # a planner's trials are not to be printed
        return twin

    def render(self, at: int) -> Any:
        if self.render_mode is None:
            return None
        fight, events = self.batch.fights.fight(at).copy(), self.batch.events(at)
        if self.render_mode == "rgb_array":
            from .picture import draw_frame

            return draw_frame(fight, events)
        lines = [*narrate(events, fight.names), "", describe(fight.view())]
        text = "\n".join(lines).lstrip() + "\n"
        return text if self.render_mode == "ansi" else print(text)

    def _seeds(self, seed: Any) -> Sequence[int | None]:
        """The run of each environment. One seed stands for itself and those that follow it."""
        size = len(self.batch.places)
        if seed is None:
            return [None] * size
        if isinstance(seed, Integral):
            return [*range(int(seed), int(seed) + size)]
        seeds = list(seed) if isinstance(seed, Sequence | np.ndarray) else []
        if len(seeds) != size or not all(isinstance(one, Integral | None) for one in seeds):
            raise InputError(f"a seed is a whole number, or a list of {size} of them")
        return seeds

    def _refusal(self, action: int) -> str:
        return f"action {action} ({self.layout.action_names()[action]}) is not legal now"


def players_of(opponent: Pool) -> list[Player]:
    if not (pool := as_list(opponent)):
        raise InputError("name at least one opponent")
    return [make_player(one) for one in pool]


def _redraw_dice(states: Array, random: np.random.Generator) -> None:
    """Give each of these fights new future dice, and its agents new luck."""
    states["dice"], states["agent_rng"] = random.integers(2**63, size=(2, len(states)))


def _some(settings: Mapping[str, Any], keys: Sequence[str]) -> dict[str, Any]:
    return {key: settings[key] for key in keys if key in settings}


def _count(settings: Mapping[str, Any], key: str, most: int) -> int | None:
    value = settings.get(key)
    if value is not None and not (isinstance(value, Integral) and 1 <= int(value) <= most):
        raise InputError(f"{key} must be a whole number from 1 to {most:,}, not {value!r}")
    return None if value is None else int(value)
