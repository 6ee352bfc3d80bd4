"""The decorators for compiled code, and its cache on disk."""

import hashlib
import itertools
import os
import pickle
import secrets
import sys
import tempfile
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core import bytecode, caching, event
from numba.core import config as _config

from .linking import COLD, INLINED, KernelCompiler, link

F = TypeVar("F", bound=Callable[..., Any])

config: Any = _config  # its settings are made at run time
JIT = not config.DISABLE_JIT
_ROOT = Path(__file__).parents[2]
_LAYERS = ("rules", "agents", "env", "analysis", "training")

# Numba numbers symbols from 1 in each process, so the cached code of two could clash in a third.
bytecode.FunctionIdentity._unique_ids = itertools.count(secrets.randbits(48))


def compiled(function: F) -> F:
    """A function that only compiled code calls. It may neither allocate nor raise."""
    if JIT:
        link(function, lambda *_: function)
    return function


def inlined(function: F) -> F:
    """As `compiled`, for a function that a profile shows to be worth copying into its callers."""
    INLINED.add(function)
    return compiled(function)


def cold(function: F) -> F:
    """As `compiled`, for what most decisions never reach. It is kept out of their way."""
    COLD.add(function)
    return compiled(function)


def kernel(function: F) -> F:
    """A compiled function that Python calls. It releases the GIL and may not allocate."""
    folder = _cache_folder(function.__module__.split(".")[1]) if JIT else None
    before, config.CACHE_LOCATOR_CLASSES = config.CACHE_LOCATOR_CLASSES, f"{__name__}.Locator"
    try:
        options = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
        options |= {"cache": folder is not None, "pipeline_class": KernelCompiler}
        dispatcher: Any = numba.njit(function, **options)
    finally:
        config.CACHE_LOCATOR_CLASSES = before
    if folder:
        dispatcher._cache.load_overload = partial(_load, dispatcher._cache)
    return cast(F, dispatcher)


class Locator(caching._CacheLocator):
    """Finds a kernel's cache by what its sources say, wherever and whenever they were saved."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._module, self._py_file = function.__module__, function.__code__.co_filename

    @classmethod
    def from_function(cls, py_func: Any, py_file: Any) -> Any:
        return cls(py_func)

    def get_cache_path(self) -> Any:
        return str(_cache_folder(self._module.split(".")[1]))

    def get_source_stamp(self) -> Any:
        return 0

    def get_disambiguator(self) -> Any:
        return self._module


def _load(stored: Any, signature: Any, context: Any) -> Any:
    """Numba's own first loads its whole compiler, which is a fifth of a short run."""
    try:
        return stored._load_overload(signature, context)
    except (EOFError, pickle.UnpicklingError):  # cut off, as by a power cut: compile it again
        stored.flush()
        return None


@cache
def _cache_folder(layer: str) -> Path | None:
    # Numba notices edits only in a kernel's own file, and ignores bounds checking.
    digest = hashlib.sha256(f"{numba.__version__} {bool(config.BOUNDSCHECK)}".encode())
    for folder in _LAYERS[: _LAYERS.index(layer) + 1]:
        digest.update(_sources(folder))
    base = os.environ.get("FOECRAFT_CACHE") or platformdirs.user_cache_path("foecraft")
    path = Path(base) / digest.hexdigest()[:16]
    try:
        path.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError:
        return None
    return path


@cache
def _sources(folder: str) -> bytes:
    """The folder's compiled functions and records, and the words and limits that they use."""
    marks = (b"@kernel", b"@compiled", b"@inlined", b"@cold", b"@per_ruleset", b"Record)")
    named = ("words.py", "limits.py", "tactics.py")
    digest = hashlib.sha256()
    for path in sorted((_ROOT / folder).rglob("*.py")):
        source = path.read_bytes()
        if path.parent.name == "engine" or path.name in named or any(m in source for m in marks):
            digest.update(source)
    return digest.digest()


class _Notice(event.Listener):
    said = False

    def on_start(self, event: Any) -> None:
        if not self.said and event.data["dispatcher"].py_func.__module__.startswith("foecraft."):
            self.said = True
            if _cache_folder("rules"):
                later = "Later runs start at once."
            else:
                later = "The cache folder is not writable; set FOECRAFT_CACHE to one that is."
            print(f"Compiling the engine: up to a minute. {later}", file=sys.stderr)

    def on_end(self, event: Any) -> None:
        pass


event.register("numba:compile", _Notice())
