"""A model that was trained in an environment, as an agent anywhere else."""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..agents.player import Fights, Player
from ..agents.records import OUTSIDE, AgentRecord
from ..rules.engine.records import Array
from ..rules.errors import InputError
from ..rules.fight import Fight
from ..rules.setup import Setup
from .layout import Layout, Observation

Model = Callable[[Observation, Array], Any]
"""From a batch of observations and boolean masks to an action, or a row of logits, for each."""
Memory = dict[Any, Any]
"""What a model keeps between its decisions in one fight. Its values are replaced, not changed."""
_FEWEST_REMEMBERED = 1024


class Shown(NamedTuple):
    """The decisions at `places`, with a row of flat `entries` and boolean `masks` for each."""

    layout: Layout
    entries: Array
    masks: Array
    fights: Fights
    places: Array


class _Known(NamedTuple):
    setups: list[Setup]
    layout: Layout
    constants: tuple[Array, ...]


class ModelPlayer(Player):
    """It sees each decision as its environment would have shown it."""

    thread_safe = False

    def __init__(self, name: str, deterministic: bool) -> None:
        self.name, self.deterministic = name, deterministic
        self._known: _Known | None = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_known": None}

    def layout_for(self, setups: Sequence[Setup]) -> Layout:
        """The layout in which it is shown these encounters."""
        raise NotImplementedError

    def answer(self, shown: Shown) -> Array:
        """An action, or a row of logits, for each decision."""
        raise NotImplementedError

    def write_record(self, agent: AgentRecord, setup: Setup, who: int) -> None:
        self._fitting([setup])
        agent.method = OUTSIDE

    def decide(self, fight: Fight) -> tuple[int, int]:
        only = Fights(fight.states, fight.setup.table_array, np.zeros(1, np.int32), [fight.setup])
        moves, targets = self.decide_many(only, np.arange(1))
        return int(moves[0]), int(targets[0])

    def decide_many(self, fights: Fights, places: Array) -> tuple[Array, Array]:
        known, places = self._known, np.asarray(places, np.int64)
        if not known or known.setups != list(fights.setups):
            layout = self._fitting(fights.setups)
            known = self._known = _Known(
                list(fights.setups), layout, layout.constants(fights.setups)
            )
        layout = known.layout
        entries = np.empty((len(places), layout.observation_size), np.float32)
        masks = np.empty((len(places), layout.action_count), np.int8)
        layout.write(fights[:3], known.constants, places, (entries, masks, np.arange(len(places))))
        legal = masks.view(bool)
        answers = self.answer(Shown(layout, entries, legal, fights, places))
        if answers.shape == legal.shape:
            answers = self.pick(np.where(legal, answers, -np.inf), fights, places)
        elif answers.shape != legal.shape[:1]:
            cause = f"the shape {legal.shape[:1]} for actions or {legal.shape} for logits"
            raise InputError(f"the model {self.name} must return {cause}, not {answers.shape}")
        for extreme in (answers.min(), answers.max()):
            layout.checked(extreme.item())
        return layout.decode(fights[:3], places, answers)

    def pick(self, logits: Array, fights: Fights, places: Array) -> Array:
        """Samples come from each fight's own stream for agents, so a seed repeats them."""
        if np.isnan(logits).any():
            raise InputError(f"the model {self.name} returned a logit that is not a number")
        if not self.deterministic:
            seeds = np.c_[fights.states["agent_rng"][places], fights.states["decisions"][places]]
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


class _Remembered(NamedTuple):
    decision: int
    before: Memory
    after: Memory


class Memories:
    """A memory for each side of each fight that a model is playing.

    Nobody tells an agent that a fight has begun, so fights are told apart by their agents' stream.
    A decision that is asked again gets the same memory, and an earlier one starts afresh.
    """

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[int, ...], _Remembered] = OrderedDict()
        self._room = _FEWEST_REMEMBERED

    def recall(self, states: Array, places: Array) -> list[Memory]:
        """Each fight's memory as it was after its last decision, to be updated in place."""
        self._room, memories = max(self._room, 8 * len(states)), []
        for at in places.tolist():
            state = states[at]
            key = at, int(state["agent_rng"]), int(state["units"]["side"][state["actor"]])
            decision, last, before = int(state["decisions"]), self._kept.pop(key, None), {}
            if last and last.decision <= decision:
                before = last.after if last.decision < decision else last.before
            memories.append(dict(before))
            self._kept[key] = _Remembered(decision, before, memories[-1])
        while len(self._kept) > self._room:
            self._kept.popitem(last=False)
        return memories


class _FunctionPlayer(ModelPlayer):
    def __init__(self, model: Model, layout: Layout, name: str, deterministic: bool) -> None:
        super().__init__(name, deterministic)
        self.model, self.layout = model, layout

    def layout_for(self, setups: Sequence[Setup]) -> Layout:
        return self.layout

    def answer(self, shown: Shown) -> Array:
        return np.asarray(self.model(self.layout.shaped(shown.entries), shown.masks))


def from_model(
    model: Model, layout: Layout, name: str | None = None, deterministic: bool = True
) -> Player:
    """An agent for any encounter that fits the layout. An illegal action becomes Hold.

    Of a row of logits it takes the best legal action or, unless `deterministic`, samples one.
    """
    name = name or getattr(model, "__name__", type(model).__name__)
    return _FunctionPlayer(model, layout, str(name), deterministic)
