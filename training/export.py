"""A stable-baselines3 model as an ONNX file, with its normalizer, its memory and its layout."""

import io
import os
import warnings
from math import prod
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from gymnasium import wrappers
from sb3_contrib import MaskablePPO, RecurrentPPO
from stable_baselines3.common.vec_env import VecNormalize
from torch import Tensor, nn

from ..env.layout import Layout
from ..env.onnx_player import FLAT, MASK, MEMORY, METADATA_KEY, NEXT_MEMORY, Metadata, OnnxPlayer
from ..rules.errors import InputError
from ..rules.registry import RULESETS
from .sb3_agent import SB3Player, logits_of
from .sb3_wrappers import Stack, Step

Tables = dict[str, Tensor]
"""A flat observation is under the key FLAT."""
_OPSET = 17


class _Memory:
    """Hands out a flat row's parts in turn, and gathers the next row. It is all 0 at first."""

    def __init__(self, rows: Tensor | None, batch: Tensor) -> None:
        self._rows, self._batch, self.size = rows, batch, 0
        self.kept: list[Tensor] = []

    def take(self, shape: Any) -> Tensor:
        shape = [int(length) for length in shape]
        start, self.size = self.size, self.size + prod(shape)
        if self._rows is None:
            return torch.zeros(len(self._batch), *shape)
        return self._rows[:, start : self.size].reshape(-1, *shape)

    def keep(self, part: Tensor) -> None:
        self.kept.append(part.flatten(1))


class _Graph(nn.Module):
    """From an environment's observations to logits or, for a model without masks, to actions."""

    def __init__(self, model: Any, keys: list[str], steps: list[Step]) -> None:
        super().__init__()
        self.policy, self.keys, self.steps = model.policy, keys, steps
        self.masked, self.recurrent = (
            isinstance(model, MaskablePPO),
            isinstance(model, RecurrentPPO),
        )

    def forward(self, mask: Tensor, *inputs: Tensor) -> tuple[Tensor, ...]:
        tables = dict(zip([*self.keys, MEMORY], inputs, strict=False))
        memory = _Memory(tables.pop(MEMORY, None), mask)
        for step in self.steps:
            tables = _repeated(step, tables, memory)
        answers = self._answers(tables.get(FLAT, tables), mask, memory)
        return (answers, torch.cat(memory.kept, 1)) if memory.kept else (answers,)

    def _answers(self, observations: Any, mask: Tensor, memory: _Memory) -> Tensor:
        policy, states = self.policy, None
        if not hasattr(policy, "get_distribution"):
            return policy._predict(observations, deterministic=True)
        if self.recurrent:
            layers, _, width = policy.lstm_hidden_state_shape
            states = memory.take((2, layers, width)).permute(1, 2, 0, 3)
        logits, after = logits_of(policy, observations, mask, states)
        if after is not None:
            memory.keep(after.permute(2, 0, 1, 3))
        return logits if self.masked else logits.argmax(1)


def _repeated(step: Any, tables: Tables, memory: _Memory) -> Tables:
    if isinstance(step, Stack):
        return {key: _stacked(step, key, table, memory) for key, table in tables.items()}
    wrapper = step.wrapper
    if isinstance(wrapper, VecNormalize | wrappers.NormalizeObservation):
        known = wrapper.obs_rms if isinstance(wrapper.obs_rms, dict) else {FLAT: wrapper.obs_rms}
        return tables | {key: _normalized(tables[key], known[key], wrapper) for key in known}
    if isinstance(wrapper, wrappers.FlattenObservation):
        return {FLAT: torch.cat([table.flatten(1) for table in tables.values()], 1)}
    cause = f"the wrapper {type(wrapper).__name__} is Python code, which ONNX cannot hold"
    raise InputError(f"{cause}. Make it part of the policy, or play the model with from_sb3")


def _normalized(table: Tensor, statistics: Any, wrapper: Any) -> Tensor:
    """In the statistics' own precision, as the wrapper does it."""
    mean, spread = map(torch.tensor, (statistics.mean, np.sqrt(statistics.var + wrapper.epsilon)))
    most = getattr(wrapper, "clip_obs", np.inf)
    return ((table.to(mean.dtype) - mean) / spread).float().clamp(-most, most)


def _stacked(stack: Stack, key: str, table: Tensor, memory: _Memory) -> Tensor:
    axis, padding = (
        one[key] if isinstance(one, dict) else one for one in (stack.axis, stack.padding)
    )
    begun = memory.take([1] * table.dim()) > 0
    earlier = memory.take([stack.count - 1, *table.shape[1:]])
    padding = table[:, None] if padding is None else torch.tensor(padding, dtype=table.dtype)
    frames = torch.cat([torch.where(begun, earlier, padding), table[:, None]], 1)
    memory.keep(torch.ones_like(begun, dtype=table.dtype))
    memory.keep(frames[:, 1:])
    return frames if axis is None else torch.cat(frames.unbind(1), axis + (axis >= 0))


def _traced(graph: _Graph, layout: Layout, any_size: bool) -> onnx.ModelProto:
    seen = layout.shaped(torch.zeros(2, layout.observation_size))
    inputs = {MASK: torch.ones(2, layout.action_count, dtype=torch.bool)}
    inputs |= seen if isinstance(seen, dict) else {FLAT: seen}
    with torch.no_grad():
        _, *remembered = graph(*inputs.values())
    outputs = ["logits" if graph.masked else "action"]
    if remembered:
        inputs[MEMORY] = remembered[0]
        outputs.append(NEXT_MEMORY)
    axes = {name: {0: "batch"} for name in (*inputs, *outputs)}
    for name in (MASK, "logits", "combatants", "abilities", "previews") if any_size else ():
        axes[name][1] = f"{name}_rows"
    written: Any = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        # Tracing takes a fraction of a second, so a run can export at every checkpoint.
        torch.onnx.export(
            graph,
            tuple(inputs.values()),
            written,
            input_names=[*inputs],
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=_OPSET,
            dynamo=False,
        )
    return onnx.load_from_string(written.getvalue())


def exported(player: SB3Player, ruleset: str) -> OnnxPlayer:
    """The same player as it is now, without torch."""
    (layout, steps), any_size = player.trained_on(ruleset), player.fits_any_size(ruleset)
    keys = [FLAT] if layout.observation == "flat" else [*layout.column_names()]
    policy, device = player.model.policy, player.model.device
    policy.set_training_mode(False)
    try:
        model = _traced(_Graph(player.model, keys, steps).cpu().eval(), layout, any_size)
    finally:
        policy.to(device)
    metadata = Metadata.of(layout, any_size).model_dump_json(exclude_none=True)
    onnx.helper.set_model_props(model, {METADATA_KEY: metadata})
    return OnnxPlayer(model.SerializeToString(), player.name)


def export_onnx(model: Any, path: str | os.PathLike[str], *, env: Any = None) -> None:
    """Write a file that chooses as `from_sb3(model, env=env)` does. Its path then names it."""
    if Path(path).suffix.lower() != ".onnx":
        raise InputError(f"{path}: the name of an exported model ends in .onnx")
    player, refusals = SB3Player(model, env, None, True), []
    for ruleset in RULESETS:
        try:
            player.trained_on(ruleset)
        except InputError as error:
            refusals.append(str(error))
        else:
            return exported(player, ruleset).save(path)
    raise InputError("; ".join(refusals))
