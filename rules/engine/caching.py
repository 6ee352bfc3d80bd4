"""The cache of compiled kernels on disk. Whatever goes wrong with it costs only time."""

import gc
import os
import pickle
import re
import shutil
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import platformdirs
from numba.core import event

from .fingerprint import fingerprint
from .linking import Function, cfunc, config, jit, renamed

KEPT_DAYS = 14
_SETTING_LOCK = threading.Lock()

Builder = Callable[[Function, bool], Any]
"""Compiles a function, with or without Numba's cache."""


def cache_folder() -> Path:
    return Path(os.environ.get("FOECRAFT_CACHE") or platformdirs.user_cache_path("foecraft"))


def cached_kernel(function: Function, kinds: tuple[Any, ...]) -> Any:
    """A dispatcher that has the kernel for arguments of these types."""

    def build(copy: Function, cache: bool) -> Any:
        dispatcher = jit(copy, cache)
        try:
            dispatcher.compile(kinds)
        except OSError as error:
            if kinds not in dispatcher.overloads:
                raise
            _warn(error)  # only saving it failed
        return dispatcher

    return _load_or_compile(function, kinds, build)


def cached_callback(function: Function, signature: Any) -> Any:
    return _load_or_compile(function, signature.args, partial(cfunc, signature))


def _load_or_compile(function: Function, kinds: tuple[Any, ...], build: Builder) -> Any:
    """What `build` makes of a function for arguments of these types, through the cache."""
    key = fingerprint(function, kinds)
    base = cache_folder()
    copy: Any = renamed(function, key)
    copy.cache_folder = base / key
    with event.install_listener("numba:run_pass", _Compiling(base)), _collecting_no_garbage():
        try:
            with suppress(OSError):
                os.utime(copy.cache_folder)  # marks it as used
            try:
                return _build_cached(copy, build)
            except (EOFError, pickle.UnpicklingError):  # cut off, as by a power cut
                shutil.rmtree(copy.cache_folder)
                return _build_cached(copy, build)
        except OSError as error:
            _warn(error)
            return build(copy, False)


@contextmanager
def _collecting_no_garbage() -> Iterator[None]:
    """The compiler makes millions of objects, and looking them over took a tenth of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _build_cached(function: Any, build: Builder) -> Any:
    """Numba's setting is ours only until it has been read, so a user's own code never sees it."""
    if not hasattr(config, "CACHE_LOCATOR_CLASSES"):  # Numba's own key would miss edits
        return build(function, False)
    with ExitStack() as setting:
        setting.enter_context(_SETTING_LOCK)
        setting.callback(setattr, config, "CACHE_LOCATOR_CLASSES", config.CACHE_LOCATOR_CLASSES)
        config.CACHE_LOCATOR_CLASSES = f"{__name__}.Locator"
        function.on_located = setting.close
        return build(function, True)


class Locator:
    """Tells Numba a kernel's folder. Its name is the whole key, so the rest is constant."""

    def __init__(self, function: Any, source: str) -> None:
        self._folder, self._py_file = function.cache_folder, source

    @classmethod
    def from_function(cls, function: Any, source: str) -> "Locator":
        function.on_located()
        return cls(function, source)

    def ensure_cache_path(self) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)

    def get_cache_path(self) -> str:
        return str(self._folder)

    def get_source_stamp(self) -> int:
        return 0

    def get_disambiguator(self) -> str:
        return "kernel"


class _Compiling(event.Listener):
    """Numba calls this when it has not found a kernel in the cache."""

    def __init__(self, base: Path) -> None:
        self._base = base

    def on_start(self, event: Any) -> None:
        _say_once("Compiling the engine: up to a minute. Each part is compiled only once.")
        _prune(self._base)

    def on_end(self, event: Any) -> None:
        pass


def _warn(error: OSError) -> None:
    _say_once(
        f"Compiled code cannot be kept ({error.strerror}), so each run compiles it again."
        " Set FOECRAFT_CACHE to a folder that can be written."
    )


@cache
def _say_once(text: str) -> None:
    with suppress(OSError):  # standard error may be a file on the same full disk
        print(text, file=sys.stderr)


@cache
def _prune(base: Path) -> None:
    """Remove the kernels that have not been used for KEPT_DAYS, and nothing else of the user's."""
    oldest = time.time() - KEPT_DAYS * 24 * 3600
    with suppress(OSError):
        for folder in base.iterdir():
            with suppress(OSError):  # another process may be removing it too
                if re.fullmatch("[0-9a-f]{16}", folder.name) and _is_stale(folder, oldest):
                    shutil.rmtree(folder)


def _is_stale(folder: Path, oldest: float) -> bool:
    return folder.stat().st_mtime < oldest and all(
        {".nbi", ".nbc"} & set(path.suffixes) and path.stat().st_atime < oldest
        for path in folder.iterdir()
    )
