"""The key under which a kernel is cached: a hash of all that its machine code is made from.

Numba's own key notices edits only in the kernel's file. This one follows the names in the kernel
to every function and constant that it reaches, in any package, and to nothing else.
"""

import hashlib
import inspect
import sys
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from functools import cache
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, cast

import llvmlite
import numba
import numpy as np

from .linking import ELSEWHERE, HINTS, LINKED, Function, codegen, config
from .records import Record, dtype_of

_COMPILER = ("compiler.py", "lowering.py", "ranges.py")
_VERSIONED = {"numba", "numpy", "llvmlite", *sys.stdlib_module_names}
_PLAIN = (int, float, complex, str, bytes, type(None), Enum, np.generic, np.dtype)


def fingerprint(kernel: Function, kinds: tuple[Any, ...], result: Any = None) -> str:
    """Sixteen hexadecimal digits for a kernel and the Numba types of its arguments and result."""
    versions = sys.version_info[:3], numba.__version__, llvmlite.__version__, np.__version__
    settings = bool(config.BOUNDSCHECK), int(config.OPT), codegen().magic_tuple()
    compiler = [_file_hash(str(Path(__file__).with_name(name))) for name in _COMPILER]
    reached = _Walk({fight for kind in kinds for fight in _fights_in(kind)}).function(kernel)
    text = repr((versions, settings, compiler, [str(kind) for kind in (*kinds, result)], reached))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@cache
def _fights_in(kind: Any) -> set[Any]:
    """The types of fight within an argument's type. They say which rulesets a kernel runs."""
    if isinstance(kind, numba.types.Array | numba.types.CPointer):
        return _fights_in(kind.dtype)
    parts = cast(Any, kind).types if isinstance(kind, numba.types.BaseTuple) else ()
    if isinstance(kind, numba.types.Record):
        if {"dice", "units"} <= kind.fields.keys():
            return {kind}
        parts = [field.type for field in kind.fields.values()]
    return set().union(*map(_fights_in, parts))


class _Walk:
    """Describes code, and the values that Numba freezes into it, as nested plain values."""

    def __init__(self, fights: set[Any]) -> None:
        self._fights = sorted(fights, key=str)
        self._seen: dict[int, int] = {}

    def function(self, function: Function) -> Any:
        if id(function) in self._seen:
            return "function", self._seen[id(function)]
        self._seen[id(function)] = len(self._seen)
        code, scope = function.__code__, function.__globals__
        names = list(_names_in(code))
        used = [cell.cell_contents for cell in function.__closure__ or ()]
        used += [function.__defaults__, *(scope.get(name) for name in names)]
        choose = LINKED.get(function)
        if choose and not self._fights:
            raise TypeError(f"{function.__name__} needs a fight among the kernel's arguments")
        bodies = [self.function(choose(fight)) for fight in self._fights] if choose else []
        values = [self._value(value, names) for value in used]
        return self._value(code, names), HINTS.get(function), values, bodies

    def _value(self, value: Any, names: list[str]) -> Any:
        """`names` are those in the code that uses the value, which may be its attributes."""
        if isinstance(value, _PLAIN):
            return repr(value)
        if isinstance(value, tuple):
            return getattr(value, "_fields", ()), [self._value(part, names) for part in value]
        if isinstance(value, frozenset):
            return sorted(map(repr, value))
        if isinstance(value, np.ndarray):
            return repr(value.dtype), value.shape, hashlib.sha256(value.tobytes()).digest()
        if isinstance(value, CodeType):
            constants = self._value(value.co_consts, names)
            return value.co_code, value.co_names, value.co_argcount, constants
        if isinstance(value, ModuleType):
            return self._module(value, names)
        if isinstance(value, type):
            return _class(value)
        return self._callable(value) if callable(value) else type(value).__name__

    def _module(self, module: ModuleType, names: list[str]) -> Any:
        if _is_versioned(module.__name__):
            return module.__name__
        return [
            self._value(vars(module).get(name), [other for other in names if other != name])
            for name in names
        ]

    def _callable(self, value: Any) -> Any:
        if isinstance(value, FunctionType) and value in ELSEWHERE:
            # Its symbol holds its own key. It must be loaded before any code that calls it.
            return [ELSEWHERE[value][1](fight) for fight in self._fights]
        if isinstance(value, FunctionType) and value in LINKED:
            return self.function(value)
        plain = inspect.unwrap(value)  # such as what `numba.njit` was given
        if not isinstance(plain, FunctionType) or _is_versioned(plain.__module__):
            return getattr(plain, "__module__", ""), getattr(plain, "__name__", "")
        # Its compiled form is not this body but is written beside it, as those in `bits` are.
        return _file_hash(plain.__code__.co_filename), self.function(plain)


def _class(kind: type) -> Any:
    if issubclass(kind, Record):
        return repr(dtype_of(kind))
    if issubclass(kind, Enum):
        return [repr(member) for member in kind]
    return kind.__module__, kind.__qualname__, getattr(kind, "_fields", ())


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _is_versioned(module: str | None) -> bool:
    """Whether it is in a library whose version is part of the key."""
    return (module or "").partition(".")[0] in _VERSIONED


@cache
def _file_hash(path: str) -> bytes:
    with suppress(OSError):  # code that was typed at a prompt has no file
        return hashlib.sha256(Path(path).read_bytes()).digest()
    return b""
