"""A user's own stable-baselines3 model as an agent."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from sb3_contrib import MaskablePPO, RecurrentPPO
from stable_baselines3.common.base_class import BaseAlgorithm
from stable_baselines3.common.on_policy_algorithm import OnPolicyAlgorithm
from stable_baselines3.common.vec_env import unwrap_vec_normalize
from torch import Tensor, nn

from ..agents.player import Player
from ..env.layout import Layout
from ..env.model_player import ModelInput, ModelPlayer
from ..env.onnx_player import FLAT, MEMORY
from ..rules.engine.records import Array
from ..rules.errors import InputError
from ..rules.setup import Setup
from .policy import EncounterPolicy
from .preprocessing import FrameStack, MemoryRows, Preprocessor, as_tables, infer_layout, unwrap

_GIVE_ENV = "give its wrapped environment too, as in env=VecNormalize.load(path, venv)"


class ModelGraph(nn.Module):
    """From a mask, the tables and any memory, to a score for each action and the next memory."""

    def __init__(self, model: Any, layout: Layout, steps: list[Preprocessor]) -> None:
        super().__init__()
        self.policy, self.steps = model.policy, steps
        self.keys = [*as_tables(layout.shaped(np.empty(layout.observation_size)))]
        self.recurrent = isinstance(model, RecurrentPPO)

    def forward(self, mask: Tensor, *inputs: Tensor) -> tuple[Tensor, ...]:
        tables, device = dict(zip([*self.keys, MEMORY], inputs, strict=False)), self.policy.device
        memory = MemoryRows(tables.pop(MEMORY, None), len(mask))
        for step in self.steps:
            tables = step(tables, memory)
        tables = {key: table.to(device) for key, table in tables.items()}
        scores = self._scores(tables.get(FLAT, tables), mask.to(device), memory).cpu()
        return (scores, torch.cat(memory.kept, 1).float()) if memory.kept else (scores,)

    def _scores(self, seen: Any, mask: Tensor, memory: MemoryRows) -> Tensor:
        policy = self.policy
        if isinstance(policy, EncounterPolicy):
            return policy.network(seen, mask)[0]
        if not hasattr(policy, "get_distribution"):  # as DQN's, which gives only its best action
            best = policy._predict(seen, deterministic=True)
            return (best[:, None] == torch.arange(mask.shape[1], device=mask.device)).float()
        if not self.recurrent:
            return policy.get_distribution(seen).distribution.logits
        layers, _, width = policy.lstm_hidden_state_shape
        states = memory.take((2, layers, width)).permute(1, 2, 0, 3).contiguous().to(mask.device)
        starts = torch.zeros_like(mask[:, 0], dtype=torch.float32)
        odds, after = policy.get_distribution(seen, tuple(states.unbind()), starts)
        memory.keep(torch.stack(after).permute(2, 0, 1, 3).cpu())
        return odds.distribution.logits


class SB3Player(ModelPlayer):
    def __init__(self, model: Any, env: Any, name: str | None, deterministic: bool) -> None:
        if not isinstance(model, BaseAlgorithm):
            raise InputError(f"{model!r} is no model. Load one first, as in MaskablePPO.load(path)")
        super().__init__(name or type(model).__name__, deterministic)
        env = model.get_env() if env is None else env
        self.model, self.masked = model, isinstance(model, MaskablePPO)
        self._space, self._steps = (model.observation_space, []) if env is None else unwrap(env)
        self._trained: dict[str, tuple[Layout, ModelGraph]] = {}
        if _was_normalized(model, env, self._steps):
            raise InputError(f"{self.name} was trained on normalized observations; {_GIVE_ENV}")

    def trained_on(self, ruleset: str) -> tuple[Layout, ModelGraph]:
        """Its environment's layout, and the model with what its wrappers did."""
        if ruleset not in self._trained:
            layout, stacks = infer_layout(ruleset, self._space, self.model.action_space)
            self._trained[ruleset] = layout, ModelGraph(self.model, layout, stacks + self._steps)
        return self._trained[ruleset]

    def fits_any_size(self, ruleset: str) -> bool:
        graph = self.trained_on(ruleset)[1]
        return isinstance(graph.policy, EncounterPolicy) and not graph.steps

    def layout_for(self, setups: Sequence[Setup]) -> Layout:
        layout = self.trained_on(ruleset := setups[0].encounter.ruleset)[0]
        return layout.resized(setups) if self.fits_any_size(ruleset) else layout

    def answer(self, given: ModelInput) -> Array:
        graph = self.trained_on(given.layout.ruleset)[1]
        graph.policy.set_training_mode(False)
        inputs = [given.masks, *as_tables(given.observations).values()]
        if (memory := self.memories.recall(given)) is not None:
            inputs.append(memory)
        with torch.no_grad():
            logits, *kept = (one.numpy() for one in graph(*map(torch.as_tensor, inputs)))
        if kept:
            self.memories.keep(given, memory, kept[0])
        if not hasattr(graph.policy, "get_distribution"):
            share = 0.0 if self.deterministic else getattr(self.model, "exploration_rate", 0.0)
            with np.errstate(divide="ignore"):
                logits = np.log(logits * (1 - share) + share / logits.shape[1])
        # A model that trained without masks may choose what is illegal, and then holds.
        return logits if self.masked else self.pick(logits, given)


def _was_normalized(model: Any, env: Any, steps: list[Preprocessor]) -> bool:
    """Whether it misses a normalizer. A saved model has lost it, and would silently play badly.

    It does keep its last observation and, under `VecNormalize`, an earlier one as it came.
    """
    if unwrap_vec_normalize(env):
        return False
    last, original = model._last_obs, model._last_original_obs
    if last is None or not all(isinstance(step, FrameStack) for step in steps):
        return isinstance(model, OnPolicyAlgorithm) and original is not None
    if isinstance(last, dict) and original is not None:  # it may have normalized only some keys
        return not all(_is_unchanged(key, last[key], original[key]) for key in last)
    # Every observation has an entry of exactly 1: the side of the observer's own row.
    return not any((table == 1).any() for table in as_tables(last).values())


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
