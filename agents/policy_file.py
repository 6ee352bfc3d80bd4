"""A policy on disk: one safetensors file, with its description as JSON in the header."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from ..rules.errors import InputError
from ..rules.files.disk import write_whole
from ..rules.registry import RULESETS
from .features.released.columns import COLUMNS as FEATURES
from .policy_network import MAX_WIDTH, Weights, shapes

FORMAT = 1
FILE_NAME = "policy.safetensors"
MAX_BYTES = 32_000_000
_KEY = "foecraft"
_READS = {"situation": "situation", "unit": "unit", "option": "option", "prior": "option"}
"""The weights whose rows are features, and which features."""


class _Header(BaseModel):
    format: int
    ruleset: str
    features: dict[str, list[str]]
    notes: dict[str, Any] = {}


def write_policy(path: Path, ruleset: str, weights: Weights, notes: Mapping[str, Any]) -> None:
    """Tensors besides the network's may ride along, for a run that is to be resumed."""
    header = _Header(format=FORMAT, ruleset=ruleset, features=FEATURES, notes=dict(notes))
    write_whole(path, save(dict(weights), {_KEY: header.model_dump_json()}))


def read_policy(path: Path) -> tuple[str, Weights, dict[str, Any], Weights]:
    """The ruleset, the weights, the notes and any extra tensors. Raises InputError."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: the file is larger than the limit of 32 MB for a policy")
        with safe_open(path, "numpy") as file:
            header = _read_header(path, (file.metadata() or {}).get(_KEY))
            names = file.keys()
            if any(file.get_slice(name).get_dtype() != "F32" for name in names):
                raise InputError(f"{path}: a policy holds only 32-bit floats")
            tensors = {name: file.get_tensor(name) for name in names}
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror or error}") from None
    except SafetensorError as error:
        raise InputError(f"{path}: the policy file is cut off or damaged ({error})") from None
    weights = _checked(path, header, tensors)
    extra = {name: tensor for name, tensor in tensors.items() if name not in weights}
    return header.ruleset, weights, header.notes, extra


def _read_header(path: Path, text: str | None) -> _Header:
    if text is None:
        raise InputError(f"{path}: this safetensors file is not a Foecraft policy")
    try:
        version = json.loads(text)["format"]
        header = _Header.model_validate_json(text) if version == FORMAT else None
    except (ValueError, ValidationError, LookupError, TypeError, RecursionError):
        raise InputError(f"{path}: the policy's description is damaged") from None
    if header is None:
        raise InputError(f"{path}: this Foecraft reads policies of format {FORMAT}, not {version}")
    if header.ruleset not in RULESETS:
        raise InputError(f"{path}: the policy is for an unknown ruleset, '{header.ruleset}'")
    for group, names in header.features.items():
        if unknown := [name for name in names if name not in FEATURES.get(group, ())]:
            raise InputError(f"{path}: the feature '{unknown[0]}' needs a newer Foecraft")
    return header


def _checked(path: Path, header: _Header, tensors: Weights) -> Weights:
    """Features are matched by name, and one that the policy never saw gets no weight."""
    width = tensors["unit_bias"].size if "unit_bias" in tensors else 0
    if not 2 <= width <= MAX_WIDTH:
        raise InputError(f"{path}: the network must be from 2 to {MAX_WIDTH} wide, not {width}")
    weights = {}
    for name, shape in shapes(width).items():
        group = _READS.get(name)
        known = header.features.get(group, []) if group else []
        stored = (len(known), *shape[1:]) if group else shape
        tensor = tensors.get(name)
        if tensor is None or tensor.shape != stored or not np.isfinite(tensor).all():
            raise InputError(f"{path}: the policy's weights '{name}' are missing or damaged")
        weights[name] = np.zeros(shape, np.float32)
        weights[name][[FEATURES[group].index(one) for one in known] if group else ...] = tensor
    return weights
