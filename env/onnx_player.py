"""An ONNX file as an agent. It needs onnxruntime, and neither torch nor pickle."""

import os
from collections.abc import Sequence
from dataclasses import asdict
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self

import numpy as np

from ..rules.engine.records import Array
from ..rules.errors import InputError, missing_extra
from ..rules.files.disk import write_whole
from ..rules.files.document import parse_document
from ..rules.files.model import FORMAT, Format, Model
from ..rules.setup import Setup
from .layout import Layout
from .model_player import ModelInput, ModelPlayer

METADATA_KEY = "foecraft"
FLAT, MASK, MEMORY, NEXT_MEMORY = "observation", "action_mask", "memory", "next_memory"
"""The names of a graph's inputs and outputs, beside the keys of the tables."""
_MAX_BYTES = 256 * 2**20
_TYPES = {"tensor(bool)": bool, "tensor(double)": np.float64, "tensor(int8)": np.int8}


class OnnxMetadata(Model):
    """A `Layout`'s fields. A graph that takes fights of any size leaves out the two sizes."""

    format: Format = FORMAT
    ruleset: str
    max_combatants: int | None = None
    max_abilities: int | None = None
    version: int = 0
    observation: str = "flat"
    can_flee: bool = False

    @classmethod
    def of(cls, layout: Layout, any_size: bool) -> Self:
        unsized = {"max_combatants": None, "max_abilities": None} if any_size else {}
        return cls.model_validate(asdict(layout) | unsized)


class OnnxPlayer(ModelPlayer):
    def __init__(self, content: bytes, name: str) -> None:
        """Raises InputError for what is no such model."""
        super().__init__(name, deterministic=True)
        self._content = content
        written = self._session.get_modelmeta().custom_metadata_map.get(METADATA_KEY)
        if written is None:
            raise InputError(
                f"{name}: its metadata has no '{METADATA_KEY}' entry to give its layout. Export it"
                " with foecraft.training.export_onnx, or see 'ONNX' in docs/environment.md"
            )
        given = OnnxMetadata.read(parse_document(written, f"{name}, metadata"))
        self._any_size = given.max_combatants is None and given.max_abilities is None
        sizes: dict[str, Any] = {"max_combatants": 1, "max_abilities": 1} if self._any_size else {}
        try:
            self.layout = Layout(**given.model_dump(exclude={"format"}) | sizes)
        except InputError as error:
            raise InputError(f"{name}, metadata: {error}") from None
        inputs = self._session.get_inputs()
        self._inputs = {one.name: _TYPES.get(one.type, np.float32) for one in inputs}
        self._memory_size = next((one.shape[1:] for one in inputs if one.name == MEMORY), [])
        if not all(isinstance(length, int) for length in self._memory_size):
            raise InputError(f"{name}: the input '{MEMORY}' needs a fixed size for each fight")
        tables = [FLAT] if given.observation == "flat" else [*self.layout.column_names()]
        if unknown := sorted(self._inputs.keys() - {*tables, MASK, MEMORY}):
            known = ", ".join([*tables, MASK, MEMORY])
            raise InputError(f"{name}: unknown input '{unknown[0]}'. A graph may take: {known}")

    def __getstate__(self) -> dict[str, Any]:
        return {key: it for key, it in super().__getstate__().items() if key != "_session"}

    @property
    def ruleset(self) -> str:
        return self.layout.ruleset

    def save(self, path: str | os.PathLike[str]) -> None:
        write_whole(Path(path), self._content)

    def layout_for(self, setups: Sequence[Setup]) -> Layout:
        return self.layout.resized(setups) if self._any_size else self.layout

    def answer(self, given: ModelInput) -> Array:
        seen = given.observations
        inputs = (seen if isinstance(seen, dict) else {FLAT: seen}) | {MASK: given.masks}
        if MEMORY not in self._inputs:
            return self._run(inputs, 1)[0]
        if (memory := self.memories.recall(given)) is None:
            memory = np.zeros((len(given.masks), *self._memory_size), np.float32)
        answers, after = self._run(inputs | {MEMORY: memory}, 2)
        self.memories.keep(given, memory, after)
        return answers

    def _run(self, given: dict[str, Array], count: int) -> Any:
        """The first outputs of the graph."""
        inputs = {key: np.ascontiguousarray(given[key], kind) for key, kind in self._inputs.items()}
        try:
            return self._session.run(
                [self._session.get_outputs()[0].name, NEXT_MEMORY][:count], inputs
            )
        except Exception as error:  # onnxruntime's errors have no class in common
            raise InputError(f"the model {self.name} failed: {error}") from None

    @cached_property
    def _session(self) -> Any:
        if not find_spec("onnxruntime"):
            raise InputError(missing_extra(f"Playing {self.name}", "onnx"))
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # the matrices are small, and results then repeat exactly
        options.log_severity_level = 4  # its errors are raised too
        try:
            return onnxruntime.InferenceSession(self._content, options, ["CPUExecutionProvider"])
        except Exception as error:
            raise InputError(f"{self.name}: cannot be read as an ONNX model: {error}") from None


def load(path: Path, name: str) -> OnnxPlayer:
    """`make_player` comes here for a file that ends in .onnx."""
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise InputError(f"{path}: the model is larger than the limit of 256 MB")
        return OnnxPlayer(path.read_bytes(), name)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None
