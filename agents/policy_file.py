"""A policy on disk: one safetensors file, with its description as JSON in the header."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

import numpy as np
from pydantic import BaseModel, Field, ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from ..rules.engine.words import MOVES
from ..rules.errors import InputError
from ..rules.files.disk import write_whole
from ..rules.registry import RULESETS
from .value.vectors import WIDTH
from .value.weights import Floats, Rows, Weights

FILE_NAME = "policy.safetensors"
"""In a run's folder."""
FORMAT = 3
MAX_BYTES = 32_000_000
_KEY = "foecraft"


class _Version(BaseModel):
    format: int


class Header(_Version):
    """What every format has."""

    ruleset: str
    notes: dict[str, Any] = {}


H = TypeVar("H", bound=_Version)


class _StudyHeader(Header):
    shared: list[str]
    own: dict[str, list[str]]
    """The inputs that the tensors of these names have a row for, in order."""
    idle_moves: dict[str, Annotated[int, Field(ge=0, lt=1 << MOVES)]]


class PolicyFile(NamedTuple):
    path: Path
    text: str
    tensors: dict[str, Floats]

    def header(self, model: type[H] = Header) -> H:
        try:
            return model.model_validate_json(self.text)
        except ValidationError:
            raise InputError(f"{self.path}: the policy's description is damaged") from None

    def tensor(self, name: str, shape: tuple[int, ...]) -> Floats:
        tensor = self.tensors.get(name)
        if tensor is None or tensor.shape != shape or not np.isfinite(tensor).all():
            raise InputError(f"{self.path}: the policy's weights '{name}' are missing or damaged")
        return tensor

    def weights(self) -> Weights:
        """Of a file of today's format."""
        header = self.header(_StudyHeader)
        counts = [len(names) for names in header.own.values()]
        parts = np.split(self.tensor("own", (sum(counts), 3 * WIDTH + 1)), np.cumsum(counts))
        own = {
            key: Rows(header.own[key], part) for key, part in zip(header.own, parts, strict=False)
        }
        shared = Rows(header.shared, self.tensor("shared", (len(header.shared), WIDTH + 1)))
        return Weights(self.tensor("outputs", (3 * WIDTH + 1,)), shared, own, header.idle_moves)


def read_policy(path: Path) -> PolicyFile:
    """Of any format that this release knows. Raises InputError."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: the file is larger than the limit of 32 MB for a policy")
        with safe_open(path, "numpy") as file:
            text, names = (file.metadata() or {}).get(_KEY), file.keys()
            if text is None:
                raise InputError(f"{path}: this safetensors file is not a Foecraft policy")
            _check_header(PolicyFile(path, text, {}))
            if any(file.get_slice(name).get_dtype() != "F32" for name in names):
                raise InputError(f"{path}: a policy holds only 32-bit floats")
            return PolicyFile(path, text, {name: file.get_tensor(name) for name in names})
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror or error}") from None
    except SafetensorError as error:
        raise InputError(f"{path}: the policy file is cut off or damaged ({error})") from None


def _check_header(file: PolicyFile) -> None:
    path, header = file.path, file.header(_Version)
    if not 1 <= header.format <= FORMAT:
        cause = f"this Foecraft reads policies up to format {FORMAT}, not {header.format}"
        raise InputError(f"{path}: {cause}")
    if (ruleset := file.header().ruleset) not in RULESETS:
        raise InputError(f"{path}: the policy is for an unknown ruleset, '{ruleset}'")


def write_policy(path: Path, ruleset: str, weights: Weights, notes: Mapping[str, Any]) -> None:
    header = _StudyHeader(
        format=FORMAT,
        ruleset=ruleset,
        notes=dict(notes),
        shared=weights.shared.names,
        own={name: rows.names for name, rows in weights.own.items()},
        idle_moves=dict(weights.idle_moves),
    )
    own = [np.zeros((0, 3 * WIDTH + 1), np.float32), *(one.numbers for one in weights.own.values())]
    tensors = {"outputs": weights.outputs, "shared": weights.shared.numbers, "own": np.vstack(own)}
    write_whole(path, save(tensors, {_KEY: header.model_dump_json()}))


def check_ruleset(name: str, own: str, wanted: str) -> None:
    if own != wanted:
        own, wanted = own.capitalize(), wanted.capitalize()
        raise InputError(f"the policy {name} plays {own}, but this encounter is {wanted}")
