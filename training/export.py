"""A stable-baselines3 model as an ONNX file, with its normalizer, its memory and its layout."""

import io
import os
import warnings
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from ..env.layout import Layout
from ..env.onnx_player import (
    MASK,
    MEMORY,
    METADATA_KEY,
    NEXT_MEMORY,
    OnnxMetadata,
    OnnxPlayer,
)
from ..rules.errors import InputError
from ..rules.registry import RULESETS
from .preprocessing import PythonWrapper, as_tables
from .sb3_agent import ModelGraph, SB3Player

_OPSET = 17


class _BestAction(nn.Module):
    """For a model without masks. Given its logits, a player would take the best legal action."""

    def __init__(self, graph: ModelGraph) -> None:
        super().__init__()
        self.graph = graph

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        scores, *memory = self.graph(*inputs)
        return scores.argmax(1), *memory


def _traced(graph: nn.Module, layout: Layout, any_size: bool) -> onnx.ModelProto:
    inputs = {MASK: torch.ones(2, layout.action_count, dtype=torch.bool)}
    inputs |= as_tables(layout.shaped(torch.zeros(2, layout.observation_size)))
    with torch.no_grad():
        _, *remembered = graph(*inputs.values())
    outputs = ["action" if isinstance(graph, _BestAction) else "logits"]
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
    (layout, graph), any_size = player.trained_on(ruleset), player.fits_any_size(ruleset)
    for step in graph.steps:
        if isinstance(step, PythonWrapper):
            cause = (
                f"the wrapper {type(step.wrapper).__name__} is Python code, which ONNX cannot hold"
            )
            raise InputError(
                f"{cause}. Make it part of the policy, or play the model with from_sb3"
            )
    policy, device = player.model.policy, player.model.device
    policy.set_training_mode(False)
    try:
        model = _traced(
            (graph if player.masked else _BestAction(graph)).cpu().eval(), layout, any_size
        )
    finally:
        policy.to(device)
    metadata = OnnxMetadata.of(layout, any_size).model_dump_json(exclude_none=True)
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
