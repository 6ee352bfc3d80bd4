"""The cache of compiled kernels on disk. Whatever goes wrong with it costs only time."""

import gc
import os
import pickle
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs
from numba.core.compiler_lock import global_compiler_lock

from ..errors import InputError
from ..files.disk import write_whole
from .fingerprint import fingerprint
from .linking import Function, MachineCode

KEPT_DAYS = 14


def cache_folder() -> Path:
    return Path(os.environ.get("FOECRAFT_CACHE") or platformdirs.user_cache_path("foecraft"))


def machine_code(function: Function, args: Any, result: Any = None) -> tuple[MachineCode, str]:
    """As `compile_kernel` gives it, with its symbol, which holds its key."""
    key = fingerprint(function, args, result)
    symbol, path = f"{function.__name__}_{key}", cache_folder() / key / "kernel.nbc"
    with suppress(OSError):
        os.utime(path.parent)  # marks it as used
    with suppress(OSError, EOFError, pickle.UnpicklingError):  # missing, or cut off
        return MachineCode(*pickle.loads(path.read_bytes())), symbol

    from .compiler import compile_kernel

    _say_once("Compiling the engine: up to a minute. Each part is compiled only once.")
    _prune(cache_folder())
    with global_compiler_lock, _collecting_no_garbage():
        code = compile_kernel(function, args, result, symbol)
    try:
        write_whole(path, pickle.dumps(tuple(code)))
    except InputError as error:
        _say_once(
            f"Compiled code cannot be kept ({str(error).rpartition(': ')[2]}), so each run compiles"
            " it again. Set FOECRAFT_CACHE to a folder that can be written."
        )
    return code, symbol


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
