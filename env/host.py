"""All that the Gymnasium, PettingZoo and stable-baselines3 environments share."""

import copy
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, Self

import numpy as np
from gymnasium.error import ResetNeeded

from ..agents.registry import AgentLike, make_player
from ..rules.encounter import SIDES
from ..rules.engine.records import Array
from ..rules.engine.words import ONGOING, OUTCOMES
from ..rules.errors import InputError, suggest
from ..rules.fight import Fight
from ..rules.loading import as_list
from ..rules.narration import describe, narrate
from ..rules.view import Action
from .batch import Seed, place_of
from .chooser import Chooser
from .layout import Layout
from .mix import set_up_mix
from .observed_batch import ObservedBatch
from .options import read_options, redraw_dice
from .settings import RENDER_MODES, Info, Mix, Pool, Settings, VectorSettings, pool_of
from .slots import ENDED, READY

_SIDES, _OUTCOMES = np.array(SIDES, object), np.array(OUTCOMES, object)


class Host:
    """A batch made from a user's arguments. Its methods take the place of a fight as `at`."""

    def __init__(
        self,
        encounter: Mix,
        size: int | None,
        side: str,
        opponents: Sequence[AgentLike],
        restart: str,
        settings: Mapping[str, Any],
    ) -> None:
        """`size` is None for an environment that is no vector."""
        known = (Settings if size is None else VectorSettings).__annotations__
        for key in settings.keys() - known:
            raise TypeError(f"unknown argument '{key}'. {suggest(key, ['opponent', *known])}")
        self.strict, self.tells_events = settings.get("strict"), settings.get("events")
        self.render_mode: str | None = None
        if (mode := settings.get("render_mode")) is not None:
            self.render_mode = RENDER_MODES[place_of(mode, RENDER_MODES, "render mode")]
        if self.render_mode == "human" and size is not None:
            raise InputError("a vector environment renders only as 'ansi' or 'rgb_array'")
        self._restarts = restart != "never"
        self._house_rules = settings.get("house_rules")
        setups = set_up_mix(as_list(encounter), self._house_rules)
        shape = ("max_combatants", "max_abilities", "version", "observation", "can_flee")
        self.layout = Layout.fitting(setups, **{k: settings[k] for k in shape if k in settings})
        self.batch = ObservedBatch(
            setups,
            1 if size is None else size,
            self.layout,
            watched=bool(self.render_mode or self.tells_events),
            max_steps=_count(settings, "max_episode_steps", 2**31 - 1) or 0,
            threads=_count(settings, "threads", 256) or 1,
            side=side,
            opponents=opponents,
            restart=restart,
            reward=settings.get("reward"),
            shaping=settings.get("shaping", 0.0),
            gamma=settings.get("gamma", 0.99),
        )
        self._teacher: tuple[Any, Chooser] | None = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_teacher": None}

    def reset(
        self, seed: Any, random: np.random.Generator, options: Info | None, only: Array = None
    ) -> None:
        """`random` seeds any fight that has neither a seed nor a run to go on with."""
        batch = self.batch
        start = read_options(options, batch, self._house_rules) if options else None
        seed = self._checked_seed(seed)
        if start and start.states is not None:
            places = batch.places if only is None or not batch.started else batch.places[only]
            start = start._replace(states=_copies(start.states, seed, places))
        if not batch.started:
            if isinstance(seed, Sequence):
                seed = [int(random.integers(2**63)) if one is None else one for one in seed]
            elif seed is None:
                seed = int(random.integers(2**63))
        batch.reset(seed, only, start)
        if self.render_mode == "human":
            self.render(0)

    def step(self, action: Any) -> Any:
        """Step the only fight, and return its slot."""
        batch, number = self.batch, self.layout.checked(action)
        if batch.slots["phase"][0] == ENDED:
            raise ResetNeeded("the fight is over, so call reset()")
        if self.strict and batch.started and not batch.masks[0, number]:
            raise InputError(self._refusal(number))
        batch.act(number)
        if self.render_mode == "human":
            self.render(0)
        return batch.slots[0]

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
            for at in np.flatnonzero((legal == 0) & (batch.slots["phase"] == READY)):
                raise InputError(f"environment {at}: {self._refusal(actions[at])}")
        batch.act(actions)

    def endings(self, ended: Array) -> dict[str, Array]:
        """What `info` says of fights that have ended, from their `Ending` records."""
        encounters, opponents = ended["encounter"].copy(), ended["opponent"].copy()
        encounters[encounters >= len(self.batch.encounter_odds)] = -1
        opponents[opponents >= len(self.batch.opponent_odds)] = -1
        return {
            "outcome": _OUTCOMES.take(ended["outcome"]),
            "is_success": ended["outcome"] == ended["side"],
            "side": _SIDES.take(ended["side"]),
            "rounds": ended["rounds"].copy(),
            "encounter": encounters,
            "opponent": opponents,
        }

    def info(self, at: int) -> Info:
        """What every step and reset says of a fight."""
        return {"action_mask": self.batch.masks[at].copy(), **self.events_info(at)}

    def events_info(self, at: int) -> Info:
        return {"events": self.batch.events(at)} if self.tells_events else {}

    def set_encounters(self, encounter: Mix, weights: Sequence[float] | None = None) -> None:
        self.batch.set_encounters(set_up_mix(as_list(encounter), self._house_rules), weights)

    def set_opponents(self, opponent: Pool, weights: Sequence[float] | None = None) -> None:
        self.batch.set_opponents(pool_of(opponent), weights)

    def fight(self, at: int) -> Fight:
        self.batch.require_reset()
        return self.batch.fights.fight(at).copy()

    def legal_actions(self, at: int) -> dict[int, Action]:
        fight = self.fight(at)
        legal = [] if fight.outcome else np.flatnonzero(self.batch.masks[at]).tolist()
        return {number: self.layout.action(fight, number) for number in legal}

    def actions_of(self, agent: AgentLike, places: Array) -> Array:
        """The number of the action that the agent would take in each of those fights."""
        self.batch.require_reset()
        if not self._teacher or self._teacher[0] != agent:
            self._teacher = agent, Chooser(make_player(agent))
        fights = self.batch.fights
        ongoing = places[fights.states["outcome"][places] == ONGOING]
        numbers = np.zeros(len(fights.states), np.int64)
        choices = self._teacher[1].choices(fights, ongoing)
        numbers[ongoing] = self.layout.encode(fights[:3], ongoing, *choices)
        return numbers[places]

    def copy(self, random: np.random.Generator) -> Self:
        """The same fights with other dice to come, in these episodes and in later ones."""
        self.batch.require_reset()
        twin = copy.copy(self)
        twin.batch = self.batch.copy()
        redraw_dice(twin.batch.states, random)
        twin.batch.slots["seed"] = random.integers(2**63, size=len(twin.batch.slots))
        if twin.render_mode == "human":
            twin.render_mode = "ansi"  # a planner's trials are not to be printed
        return twin

    def render(self, at: int) -> Any:
        if self.render_mode is None:
            return None
        fight, events = self.fight(at), self.batch.events(at)
        if self.render_mode == "rgb_array":
            from .picture import draw_frame

            return draw_frame(fight, events)
        lines = [*narrate(events, fight.names), "", describe(fight.view())]
        text = "\n".join(lines).lstrip() + "\n"
        return text if self.render_mode == "ansi" else print(text)

    def _checked_seed(self, seed: Any) -> Seed:
        size = len(self.batch.places)
        if seed is None:
            return None
        if isinstance(seed, Integral):
            return int(seed)
        seeds = list(seed) if isinstance(seed, Sequence | np.ndarray) else []
        if len(seeds) != size or not all(isinstance(one, Integral | None) for one in seeds):
            raise InputError(f"a seed is a whole number, or a list of {size} of them")
        return seeds

    def _refusal(self, action: int) -> str:
        return f"action {action} ({self.layout.action_names()[action]}) is not legal now"


def _copies(states: Array, seed: Seed, places: Array) -> Array:
    """A given fight for each place. It keeps its own dice where there is no seed."""
    copies = states.repeat(len(places))
    for row, at in enumerate(places.tolist()):
        own = seed[at] if isinstance(seed, Sequence) else None if seed is None else seed + at
        if own is not None:
            redraw_dice(copies[row : row + 1], np.random.default_rng(int(own) % 2**63))
    return copies


def _count(settings: Mapping[str, Any], key: str, most: int) -> int | None:
    value = settings.get(key)
    if value is not None and not (isinstance(value, Integral) and 1 <= int(value) <= most):
        raise InputError(f"{key} must be a whole number from 1 to {most:,}, not {value!r}")
    return None if value is None else int(value)
