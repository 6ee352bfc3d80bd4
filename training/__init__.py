"""Training policies, and the bridge to stable-baselines3. Nothing else imports torch."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from ..rules.errors import missing_extra

if TYPE_CHECKING:
    from .api import best_response, train
    from .export import export_onnx
    from .policy import EncounterPolicy
    from .sb3_agent import from_sb3
    from .vec_env import EncounterVecEnv

__all__ = [
    "EncounterPolicy",
    "EncounterVecEnv",
    "best_response",
    "export_onnx",
    "from_sb3",
    "train",
]

NEEDS_EXTRA = missing_extra("training", "train")
_HOMES = {
    "EncounterPolicy": "policy",
    "export_onnx": "export",
    "EncounterVecEnv": "vec_env",
    "from_sb3": "sb3_agent",
}


def is_installed() -> bool:
    return all(map(find_spec, ("torch", "stable_baselines3", "sb3_contrib", "tensorboard")))


def __getattr__(name: str) -> Any:
    # On demand, so that a command can check its input before torch has loaded.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if not is_installed():
        raise ImportError(NEEDS_EXTRA)
    return getattr(import_module(f".{_HOMES.get(name, 'api')}", __name__), name)
