"""A policy on disk: one safetensors file, with its description as JSON in the header."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from ...rules.errors import InputError
from ...rules.files.disk import write_whole
from ...rules.registry import RULESETS
from ..features.sets import EXTRACTORS, FORMAT
from .policy_network import MAX_WIDTH, Weights, shapes

FILE_NAME = "policy.safetensors"
MAX_BYTES = 32_000_000
_KEY = "foecraft"
_READS = {"situation": "situation", "unit": "unit", "option": "option", "prior": "option"}
_READS["value_prior"] = "situation"
"""The weights whose rows are features, and which features."""
_SINCE_FORMAT_2 = ("foe_value", "foe_value_bias", "value_prior")


class PolicyFile(NamedTuple):
    ruleset: str
    weights: Weights
    format: int
    """It says which features the weights read."""
    notes: Mapping[str, Any]
    extra: Weights
    """Tensors besides the network's may ride along, for a run that is to be resumed."""


class _Header(BaseModel):
    format: int
    ruleset: str
    features: dict[str, list[str]]
    notes: dict[str, Any] = {}


def write_policy(path: Path, policy: PolicyFile) -> None:
    header = _Header(
        format=policy.format,
        ruleset=policy.ruleset,
        features=EXTRACTORS[policy.format].columns,
        notes=dict(policy.notes),
    )
    write_whole(path, save({**policy.weights, **policy.extra}, {_KEY: header.model_dump_json()}))


def read_policy(path: Path) -> PolicyFile:
    """Raises InputError."""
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
    return PolicyFile(header.ruleset, weights, header.format, header.notes, extra)


def _read_header(path: Path, text: str | None) -> _Header:
    if text is None:
        raise InputError(f"{path}: this safetensors file is not a Foecraft policy")
    try:
        version = json.loads(text)["format"]
        header = _Header.model_validate_json(text) if version in EXTRACTORS else None
    except (ValueError, ValidationError, LookupError, TypeError, RecursionError):
        raise InputError(f"{path}: the policy's description is damaged") from None
    if header is None:
        raise InputError(
            f"{path}: this Foecraft reads policies up to format {FORMAT}, not {version}"
        )
    if header.ruleset not in RULESETS:
        raise InputError(f"{path}: the policy is for an unknown ruleset, '{header.ruleset}'")
    columns = EXTRACTORS[header.format].columns
    for group, names in header.features.items():
        if unknown := [name for name in names if name not in columns.get(group, ())]:
            raise InputError(f"{path}: the feature '{unknown[0]}' needs a newer Foecraft")
    return header


def _checked(path: Path, header: _Header, tensors: Weights) -> Weights:
    """Features are matched by name, and one that the policy never saw gets no weight."""
    width = tensors["unit_bias"].size if "unit_bias" in tensors else 0
    if not 2 <= width <= MAX_WIDTH:
        raise InputError(f"{path}: the network must be from 2 to {MAX_WIDTH} wide, not {width}")
    weights, columns = {}, EXTRACTORS[header.format].columns
    for name, shape in shapes(width, columns).items():
        group = _READS.get(name)
        known = header.features.get(group, []) if group else []
        stored = (len(known), *shape[1:]) if group else shape
        tensor = tensors.get(name)
        if tensor is None and header.format == 1 and name in _SINCE_FORMAT_2:
            tensor = np.zeros(stored, np.float32)
        if tensor is None or tensor.shape != stored or not np.isfinite(tensor).all():
            raise InputError(f"{path}: the policy's weights '{name}' are missing or damaged")
        weights[name] = np.zeros(shape, np.float32)
        weights[name][[columns[group].index(one) for one in known] if group else ...] = tensor
    return weights
