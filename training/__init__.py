"""Training agents, scoring them, and the bridge to stable-baselines3, which alone imports torch."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .extras import lacking

if TYPE_CHECKING:
    from .api import best_response, train
    from .export import export_onnx
    from .policy import EncounterPolicy, tuned_settings
    from .recording import record
    from .sb3_agent import from_sb3
    from .scoring import Benchmark, benchmark, benchmark_encounters
    from .vec_env import EncounterVecEnv

__all__ = [
    "Benchmark",
    "EncounterPolicy",
    "EncounterVecEnv",
    "benchmark",
    "benchmark_encounters",
    "best_response",
    "export_onnx",
    "from_sb3",
    "record",
    "train",
    "tuned_settings",
]

_HOMES = {
    "api": ("best_response", "train"),
    "scoring": ("Benchmark", "benchmark", "benchmark_encounters"),
    "recording": ("record",),
}
_HOMES_WITH_TORCH = {
    "export": ("export_onnx",),
    "policy": ("EncounterPolicy", "tuned_settings"),
    "sb3_agent": ("from_sb3",),
    "vec_env": ("EncounterVecEnv",),
}


def __getattr__(name: str) -> Any:
    # On demand, as torch is slow to load and may not be there.
    for home, names in (_HOMES | _HOMES_WITH_TORCH).items():
        if name in names:
            if home in _HOMES_WITH_TORCH and (advice := lacking(name, "train")):
                raise ImportError(advice)
            return getattr(import_module(f".{home}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
