"""A user's own stable-baselines3 model as an agent."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO, RecurrentPPO
from stable_baselines3.common.on_policy_algorithm import OnPolicyAlgorithm
from stable_baselines3.common.utils import obs_as_tensor
from stable_baselines3.common.vec_env import unwrap_vec_normalize
from torch import Tensor

from ..agents.player import Player
from ..env.layout import Layout, Observation, stacked
from ..env.model_player import Memories, Memory, ModelPlayer, Shown
from ..rules.engine.records import Array
from ..rules.errors import InputError
from ..rules.setup import Setup
from .policy import EncounterPolicy
from .sb3_wrappers import Change, Step, infer_layout, unwrap

_GIVE_ENV = "give its wrapped environment too, as in env=VecNormalize.load(path, venv)"


class SB3Player(ModelPlayer):
    def __init__(self, model: Any, env: Any, name: str | None, deterministic: bool) -> None:
        super().__init__(name or type(model).__name__, deterministic)
        env = model.get_env() if env is None else env
        self.model = model
        self._space, self._steps = (model.observation_space, []) if env is None else unwrap(env)
        self._inferred: dict[str, tuple[Layout, list[Step]]] = {}
        self._memories = Memories()
        if _was_normalized(model, env, self._steps):
            raise InputError(f"{self.name} was trained on normalized observations; {_GIVE_ENV}")

    def trained_on(self, ruleset: str) -> tuple[Layout, list[Step]]:
        """Its environment's layout, and what the wrappers did to each observation."""
        if ruleset not in self._inferred:
            layout, stacks = infer_layout(ruleset, self._space, self.model.action_space)
            self._inferred[ruleset] = layout, [*stacks, *self._steps]
        return self._inferred[ruleset]

    def fits_any_size(self, ruleset: str) -> bool:
        return isinstance(self.model.policy, EncounterPolicy) and not self.trained_on(ruleset)[1]

    def layout_for(self, setups: Sequence[Setup]) -> Layout:
        layout = self.trained_on(ruleset := setups[0].encounter.ruleset)[0]
        return layout.resized(setups) if self.fits_any_size(ruleset) else layout

    def answer(self, shown: Shown) -> Array:
        layout, entries, masks, fights, places = shown
        steps, policy = self.trained_on(layout.ruleset)[1], self.model.policy
        remembers = steps or isinstance(self.model, RecurrentPPO)
        memories = self._memories.recall(fights.states, places) if remembers else []
        observations = layout.shaped(entries)
        if steps:
            seen = list(map(layout.shaped, entries))
            for step in steps:
                seen = list(map(step, seen, memories))
            observations = stacked(seen)
        if hasattr(policy, "get_distribution"):
            logits = self._logits(observations, masks, memories)
        else:
            logits = self._exploration_logits(observations)
        # A model that trained without masks may choose what is illegal, and then holds.
        return logits if isinstance(self.model, MaskablePPO) else self.pick(logits, fights, places)

    def _logits(self, observations: Observation, masks: Array, memories: list[Memory]) -> Array:
        policy, states = self.model.policy, None
        policy.set_training_mode(False)
        if isinstance(self.model, RecurrentPPO):
            empty = torch.zeros(2, *policy.lstm_hidden_state_shape, device=policy.device)
            states = torch.cat([memory.get("lstm", empty) for memory in memories], dim=2)
        inputs = (
            obs_as_tensor(observations, policy.device),
            torch.as_tensor(masks).to(policy.device),
        )
        with torch.no_grad():
            logits, after = logits_of(policy, *inputs, states)
        if after is not None:
            for memory, state in zip(memories, after.split(1, 2), strict=True):
                memory["lstm"] = state.clone()
        return logits.cpu().numpy()

    def _exploration_logits(self, observations: Observation) -> Array:
        """A model such as DQN takes its best action, but for a share of random ones."""
        best, _ = self.model.predict(observations, deterministic=True)
        count = int(self.model.action_space.n)
        share = 0.0 if self.deterministic else getattr(self.model, "exploration_rate", 0.0)
        odds = np.full((len(best), count), share / count)
        odds[np.arange(len(best)), best] += 1 - share
        with np.errstate(divide="ignore"):
            return np.log(odds)


def logits_of(
    policy: Any, inputs: Any, masks: Tensor, lstm_states: Tensor | None
) -> tuple[Tensor, Tensor | None]:
    """An actor's logits and, if it is recurrent, its next hidden and cell states as one tensor."""
    if isinstance(policy, EncounterPolicy):
        return policy.network(inputs, masks)[0], None
    if lstm_states is None:
        return policy.get_distribution(inputs).distribution.logits, None
    starts = torch.zeros_like(masks[:, 0], dtype=torch.float32)
    odds, after = policy.get_distribution(inputs, tuple(lstm_states.unbind()), starts)
    return odds.distribution.logits, torch.stack(after)


def _was_normalized(model: Any, env: Any, steps: list[Step]) -> bool:
    """Whether it misses a normalizer. A saved model has lost it, and would silently play badly.

    It does keep its last observation and, under `VecNormalize`, an earlier one as it came.
    """
    if unwrap_vec_normalize(env):
        return False
    last, original = model._last_obs, model._last_original_obs
    if last is None or any(isinstance(step, Change) for step in steps):
        return isinstance(model, OnPolicyAlgorithm) and original is not None
    if isinstance(last, dict) and original is not None:  # it may have normalized only some keys
        return not all(_is_unchanged(key, last[key], original[key]) for key in last)
    # Every observation has an entry of exactly 1: the side of the observer's own row.
    return not any(
        (one == 1).any() for one in (last.values() if isinstance(last, dict) else [last])
    )


def _is_unchanged(key: str, table: Array, original: Array) -> bool:
    """Normalizing leaves no number as it was, but for the 0 of a column that is never used."""
    latest = table[..., -original.shape[-1] :]  # of stacked frames
    alike = latest.shape == original.shape and ((latest == original) & (latest != 0)).any()
    # Two decisions may share no preview, but normalized ones would go below 0.
    return alike or not table.any() or (key == "previews" and table.min() >= 0)


def from_sb3(
    model: Any, name: str | None = None, deterministic: bool = True, *, env: Any = None
) -> Player:
    """An agent for any encounter that fits the model's spaces, or with `EncounterPolicy` for any.

    It repeats its environment's normalizing and stacking of frames. A loaded model has none, so
    give it as `env`. Only MaskablePPO is masked; another's illegal choice is Hold, as in training.
    """
    return SB3Player(model, env, name, deterministic)
