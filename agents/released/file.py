"""The weights in a policy file of format 1 or 2."""

import numpy as np

from ...rules.errors import InputError
from ..policy_file import Header, PolicyFile
from .formats import EXTRACTORS
from .network import MAX_WIDTH, Weights, shapes

_READS = {"situation": "situation", "unit": "unit", "option": "option", "prior": "option"}
"""The weights whose rows are features, and which features."""


class _FeaturesHeader(Header):
    features: dict[str, list[str]]


def weights_in(file: PolicyFile) -> Weights:
    """Features are matched by name, and one that the policy never saw gets no weight."""
    header = file.header(_FeaturesHeader)
    weights, columns = {}, EXTRACTORS[header.format].columns
    for group, names in header.features.items():
        if unknown := [name for name in names if name not in columns.get(group, ())]:
            raise InputError(f"{file.path}: the feature '{unknown[0]}' is none of its format's")
    width = file.tensors["unit_bias"].size if "unit_bias" in file.tensors else 0
    if not 2 <= width <= MAX_WIDTH:
        raise InputError(
            f"{file.path}: the network must be from 2 to {MAX_WIDTH} wide, not {width}"
        )
    for name, shape in shapes(width, columns).items():
        weights[name] = np.zeros(shape, np.float32)
        if group := _READS.get(name):
            rows = [columns[group].index(one) for one in header.features.get(group, [])]
        else:
            rows = list(range(shape[0]))
        weights[name][rows] = file.tensor(name, (len(rows), *shape[1:]))
    return weights
