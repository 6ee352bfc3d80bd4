"""A model that was trained in an environment, as an agent anywhere else."""

from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..agents.player import Fights, Player
from ..agents.records import OUTSIDE, AgentRecord
from ..rules.engine.records import Array
from ..rules.errors import InputError
from ..rules.fight import Fight
from ..rules.setup import Setup
from .layout import ONLY_PLACE, Layout, Observation, alone
from .observations.writing import Constants

ModelFunction = Callable[[Observation, Array], Any]
"""From a batch of observations and boolean masks to an action, or a row of logits, for each."""
_FEWEST_REMEMBERED = 1024


class ModelInput(NamedTuple):
    """The decisions at `places`, with an observation and a boolean mask for each."""

    layout: Layout
    observations: Observation
    masks: Array
    fights: Fights
    places: Array


class Memories:
    """A row of floats for each side of each fight that a model is playing, all 0 at first.

    Nobody tells an agent that a fight has begun, so fights are told apart by their agents' stream.
    A decision that is asked again gets the same memory, and an earlier one starts afresh.
    """

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[int, ...], tuple[int, Array, Array]] = OrderedDict()
        """The latest decision, and the memory before and after it."""
        self._room = _FEWEST_REMEMBERED

    def recall(self, given: ModelInput) -> Array | None:
        """None until it has kept any, as their size is not yet known."""
        if not self._kept:
            return None
        empty, rows = np.zeros_like(next(iter(self._kept.values()))[2]), []
        for key, decision in _keys(given):
            last, before, after = self._kept.get(key, (decision, empty, empty))
            rows.append(after if last < decision else before if last == decision else empty)
        return np.stack(rows)

    def keep(self, given: ModelInput, before: Array | None, after: Array) -> None:
        rows: Array = np.zeros_like(after) if before is None else before
        for (key, decision), old, new in zip(_keys(given), rows, after, strict=True):
            self._kept[key] = decision, old.copy(), new.copy()
            self._kept.move_to_end(key)
        self._room = max(self._room, 8 * len(given.fights.states))
        while len(self._kept) > self._room:
            self._kept.popitem(last=False)


def _keys(given: ModelInput) -> Iterator[tuple[tuple[int, ...], int]]:
    for at in given.places.tolist():
        state = given.fights.states[at]
        side = state["units"]["side"][state["actor"]]
        yield (at, int(state["agent_rng"]), int(side)), int(state["decisions"])


class ModelPlayer(Player):
    """It sees each decision as its environment would have shown it."""

    thread_safe = False

    def __init__(self, name: str, deterministic: bool) -> None:
        self.name, self.deterministic, self.memories = name, deterministic, Memories()
        self._known: tuple[list[Setup], Layout, Constants] | None = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_known": None}

    def layout_for(self, setups: Sequence[Setup]) -> Layout:
        """The layout in which it is shown these encounters."""
        raise NotImplementedError

    def answer(self, given: ModelInput) -> Array:
        """An action, or a row of logits, for each decision."""
        raise NotImplementedError

    def write_record(self, agent: AgentRecord, setup: Setup, who: int) -> None:
        self._fitting([setup])
        agent.method = OUTSIDE

    def decide(self, fight: Fight) -> tuple[int, int]:
        moves, targets = self.decide_many(alone(fight), ONLY_PLACE)
        return int(moves[0]), int(targets[0])

    def decide_many(self, fights: Fights, places: Array) -> tuple[Array, Array]:
        places = np.asarray(places, np.int64)
        if not self._known or self._known[0] != list(fights.setups):
            layout = self._fitting(fights.setups)
            self._known = list(fights.setups), layout, layout.constants(fights.setups)
        _, layout, constants = self._known
        entries, masks = layout.observe_many(fights, places, constants)
        legal = masks.view(bool)
        answers = self.answer(
            given := ModelInput(layout, layout.shaped(entries), legal, fights, places)
        )
        if answers.shape == legal.shape:
            answers = self.pick(np.where(legal, answers, -np.inf), given)
        elif answers.shape != legal.shape[:1]:
            cause = f"the shape {legal.shape[:1]} for actions or {legal.shape} for logits"
            raise InputError(f"the model {self.name} must return {cause}, not {answers.shape}")
        for extreme in (answers.min(), answers.max()):
            layout.checked(extreme.item())
        return layout.decode(fights, places, answers)

    def pick(self, logits: Array, given: ModelInput) -> Array:
        """Samples come from each fight's own stream for agents, so a seed repeats them."""
        if np.isnan(logits).any():
            raise InputError(f"the model {self.name} returned a logit that is not a number")
        if not self.deterministic:
            states, places = given.fights.states, given.places
            seeds = np.c_[states["agent_rng"][places], states["decisions"][places]]
            noise = [np.random.default_rng(seed).gumbel(size=logits.shape[1]) for seed in seeds]
            logits = logits + np.array(noise)
        return logits.argmax(axis=1)

    def _fitting(self, setups: Sequence[Setup]) -> Layout:
        try:
            layout = self.layout_for(setups)
            for setup in setups:
                layout.check(setup)
        except InputError as error:
            raise InputError(f"the model {self.name} does not fit: {error}") from None
        return layout


class _FunctionPlayer(ModelPlayer):
    def __init__(
        self, model: ModelFunction, layout: Layout, name: str, deterministic: bool
    ) -> None:
        super().__init__(name, deterministic)
        self.model, self.layout = model, layout

    def layout_for(self, setups: Sequence[Setup]) -> Layout:
        return self.layout

    def answer(self, given: ModelInput) -> Array:
        return np.asarray(self.model(given.observations, given.masks))


def from_model(
    model: ModelFunction, layout: Layout, name: str | None = None, deterministic: bool = True
) -> Player:
    """An agent for any encounter that fits the layout. An illegal action becomes Hold.

    Of a row of logits it takes the best legal action or, unless `deterministic`, samples one.
    """
    name = name or getattr(model, "__name__", type(model).__name__)
    return _FunctionPlayer(model, layout, str(name), deterministic)
