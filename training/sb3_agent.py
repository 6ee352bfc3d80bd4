"""A user's own stable-baselines3 model as an agent."""

import warnings
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO, RecurrentPPO
from stable_baselines3.common.on_policy_algorithm import OnPolicyAlgorithm
from stable_baselines3.common.vec_env import unwrap_vec_normalize

from ..agents.player import Fights, Player
from ..env.layout import Layout, Observation
from ..env.model_player import Memories, Memory, ModelPlayer
from ..rules.engine.records import Array
from ..rules.errors import InputError
from .sb3_wrappers import Change, Step, infer_layout, unwrap

_GIVE_ENV = "give from_sb3 its wrapped environment, as in env=VecNormalize.load(path, venv)"


class _SB3Player(ModelPlayer):
    def __init__(self, model: Any, env: Any, name: str, deterministic: bool) -> None:
        super().__init__(name, deterministic)
        self.model = model
        self._space, self._steps = (model.observation_space, []) if env is None else unwrap(env)
        self._inferred: dict[str, tuple[Layout, list[Step]]] = {}
        self._memories = Memories()
        if not any(isinstance(step, Change) for step in self._steps):
            _check_unchanged(model, env, name)

    def layout_for(self, ruleset: str) -> Layout:
        if ruleset not in self._inferred:
            self._inferred[ruleset] = infer_layout(ruleset, self._space, self.model.action_space)
        return self._inferred[ruleset][0]

    def answer(self, entries: Array, masks: Array, fights: Fights, places: Array) -> Array:
        layout, inferred = self._inferred[fights.setups[0].encounter.ruleset]
        steps, recurrent = [*inferred, *self._steps], isinstance(self.model, RecurrentPPO)
        memories = self._memories.recall(fights.states, places) if steps or recurrent else []
        observations = layout.shaped(entries)
        if steps:
            seen = list(map(layout.shaped, entries))
            for step in steps:
                seen = list(map(step, seen, memories))
            observations = _batched(seen)
        if hasattr(self.model.policy, "get_distribution"):
            logits = self._logits(observations, memories)
        else:
            logits = self._exploration_logits(observations)
        # A model that trained without masks may choose what is illegal, and then holds.
        return logits if isinstance(self.model, MaskablePPO) else self.pick(logits, fights, places)

    def _logits(self, observations: Observation, memories: list[Memory]) -> Array:
        policy = self.model.policy
        policy.set_training_mode(False)
        inputs = policy.obs_to_tensor(observations)[0]
        with torch.no_grad():
            if isinstance(self.model, RecurrentPPO):
                empty = torch.zeros(2, *policy.lstm_hidden_state_shape, device=policy.device)
                states = torch.cat([memory.get("lstm", empty) for memory in memories], dim=2)
                starts = torch.zeros(len(memories), device=policy.device)
                odds, after = policy.get_distribution(inputs, tuple(states), starts)
                for memory, state in zip(memories, torch.stack(after).split(1, 2), strict=True):
                    memory["lstm"] = state.clone()
            else:
                odds = policy.get_distribution(inputs)
        return odds.distribution.logits.cpu().numpy()

    def _exploration_logits(self, observations: Observation) -> Array:
        """A model such as DQN takes its best action, but for a share of random ones."""
        best, _ = self.model.predict(observations, deterministic=True)
        count = int(self.model.action_space.n)
        share = 0.0 if self.deterministic else getattr(self.model, "exploration_rate", 0.0)
        odds = np.full((len(best), count), share / count)
        odds[np.arange(len(best)), best] += 1 - share
        with np.errstate(divide="ignore"):
            return np.log(odds)


def _batched(observations: list[Observation]) -> Observation:
    if isinstance(observations[0], dict):
        return {key: np.stack([one[key] for one in observations]) for key in observations[0]}
    return np.stack(observations)


def _check_unchanged(model: Any, env: Any, name: str) -> None:
    """A saved model has lost its wrappers, and without them it would silently play badly."""
    last = getattr(model, "_last_obs", None)
    if last is None:
        was_wrapped = isinstance(model, OnPolicyAlgorithm) and model._last_original_obs is not None
        if was_wrapped and unwrap_vec_normalize(env) is None:
            warnings.warn(f"{name} was trained under VecNormalize; {_GIVE_ENV}", stacklevel=4)
    # Every observation has an entry of exactly 1: the side of the observer's own row.
    elif not any((one == 1).any() for one in (last.values() if isinstance(last, dict) else [last])):
        raise InputError(f"{name} was trained on normalized observations; {_GIVE_ENV}")


def from_sb3(
    model: Any, name: str | None = None, deterministic: bool = True, *, env: Any = None
) -> Player:
    """An agent for any encounter that fits the spaces of the environment that the model learned in.

    It repeats that environment's normalizing and stacking of frames. A loaded model has none, so
    give it as `env`. Only MaskablePPO is masked; another's illegal choice is Hold, as in training.
    """
    env = model.get_env() if env is None else env
    return _SB3Player(model, env, name or type(model).__name__, deterministic)
