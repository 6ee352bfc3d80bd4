"""Whether an optional part of Foecraft is installed."""

from importlib.util import find_spec

from ..rules.errors import missing_extra

_MODULES = {
    "train": ("torch", "stable_baselines3", "sb3_contrib", "tensorboard", "onnx", "onnxruntime"),
    "record": ("minari", "h5py"),
}


def lacking(feature: str, extra: str) -> str | None:
    """How to install the extra, unless it is there."""
    return None if all(map(find_spec, _MODULES[extra])) else missing_extra(feature, extra)
