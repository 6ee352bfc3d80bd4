"""Each encounter's value. It is studied when first needed, and then kept in memory and on disk."""

import hashlib
import json
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary, WeakValueDictionary

from ... import configs
from ...rules.encounter import SIDES
from ...rules.engine.caching import KEPT_DAYS, cache_folder
from ...rules.engine.kernel import JIT
from ...rules.engine.records import Array
from ...rules.errors import InputError
from ...rules.setup import Setup
from ..memory import version_at
from ..policy_file import read_policy, write_policy
from ..queries import code_for
from .study import Study
from .value import UNHEEDED, Value
from .weights import Weights, untrained

USUAL, THOROUGH = 1, 6
"""The lengths of studies."""
PRIORS = configs.FOLDER / "policies"
"""The weights that every study starts from, under the name of each ruleset."""
_MOST_KEPT, _MOST_STORED = 64, 200  # studies in memory, and on disk

_VALUES: WeakKeyDictionary[Setup, dict[float, Value]] = WeakKeyDictionary()
_GIVEN: WeakKeyDictionary[Setup, Callable[[], Weights]] = WeakKeyDictionary()
_STUDIED: OrderedDict[str, Weights] = OrderedDict()
_STUDYING: WeakValueDictionary[str, Any] = WeakValueDictionary()
_LOCK = threading.Lock()


@cache
def prior(ruleset: str) -> Weights:
    path = PRIORS / f"{ruleset}.safetensors"
    return read_policy(path).weights() if path.exists() else untrained()


def value_for(setup: Setup, length: float = USUAL) -> Value:
    """It lasts as long as the setup. Added members and banned moves need no study of their own."""
    known = _VALUES.setdefault(setup, {})
    if length not in known:
        known.setdefault(length, Value(setup, weights_for(setup, length)))
    return known[length]


def skip_study(setup: Setup) -> Setup:
    """Have it played on the prior alone, as where it gets too few fights for a study to pay."""
    _GIVEN[setup] = partial(prior, setup.encounter.ruleset)
    return setup


def start_from(setup: Setup, near: Setup, share: float = 0.0) -> Setup:
    """Have it played on what is known of a near encounter, and that share of a study more."""
    if share:
        weights = _studied(setup, weights_for(near), share, 1.0 - share)
        _GIVEN[setup] = lambda: weights
    else:  # nobody may ever need them
        _GIVEN[setup] = lambda: value_for(near).start
    return setup


def value_against(setup: Setup, foes: Array) -> Value:
    """Studied further, against these pinned records alone. Only the caller keeps it."""
    return Value(setup, _studied(setup, weights_for(setup), USUAL, 0.0, foes))


def weights_for(setup: Setup, length: float = USUAL) -> Weights:
    ruleset = setup.encounter.ruleset
    if setup in _GIVEN:
        return _GIVEN[setup]()
    if not JIT:
        return prior(ruleset)
    code = version_at(code_for(setup.ruleset)), _source_of(ruleset)
    key = hashlib.sha256(repr((_content_of(setup), length, code)).encode()).hexdigest()[:32]
    with _LOCK:
        lock = _STUDYING.setdefault(key, threading.Lock())
    with lock:
        weights = _STUDIED.get(key) or _stored(key)
        if weights is None:
            weights = _studied(Setup(setup.encounter), prior(ruleset), length, 0.0)
            _store(key, ruleset, weights)
        with _LOCK:
            _STUDIED[key] = weights
            _STUDIED.move_to_end(key)
            if len(_STUDIED) > _MOST_KEPT:
                _STUDIED.popitem(last=False)
    return weights


def _studied(
    setup: Setup, start: Weights, length: float, progress: float, foes: Array = None
) -> Weights:
    if not JIT:  # plain Python would take hours
        return start
    digest = hashlib.sha256(_content_of(setup).encode()).digest()
    study = Study(setup, start, int.from_bytes(digest[:7]))
    study.run(length, progress, foes)
    return study.value.weights()


def _content_of(setup: Setup) -> str:
    """Without what no study heeds. The seed comes from this, so a new title changes no result."""
    data: dict[str, Any] = setup.encounter.as_data() | {"name": "", "description": ""}
    sides = {side: [one | UNHEEDED for one in data[side]] for side in SIDES}
    return json.dumps(data | sides, sort_keys=True)


@cache
def _source_of(ruleset: str) -> bytes:
    """Of all that a study rests on besides its compiled code."""
    paths = [*sorted(Path(__file__).parent.glob("*.py")), *PRIORS.glob(f"{ruleset}.safetensors")]
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).digest()


def _stored(key: str) -> Weights | None:
    path = cache_folder() / "studies" / f"{key}.safetensors"
    with suppress(InputError):
        return read_policy(path).weights()


def _store(key: str, ruleset: str, weights: Weights) -> None:
    """A cache that cannot be written costs only time."""
    folder = cache_folder() / "studies"
    with suppress(InputError, OSError):
        write_policy(folder / f"{key}.safetensors", ruleset, weights, {})
        _prune(folder)


@cache
def _prune(folder: Path) -> None:
    files = sorted(folder.glob("*.safetensors"), key=lambda path: -path.stat().st_mtime)
    for at, path in enumerate(files):
        if at >= _MOST_STORED or path.stat().st_mtime < time.time() - KEPT_DAYS * 24 * 3600:
            path.unlink()


class SentWeights(NamedTuple):
    """What a worker in another process needs, so that it does not study again."""

    weights: dict[float, Weights | None]
    """None stands for the prior, which it has."""

    def unpack(self, setup: Setup) -> None:
        for length, weights in self.weights.items():
            if length not in _VALUES.setdefault(setup, {}):
                _VALUES[setup][length] = Value(setup, weights or prior(setup.encounter.ruleset))


def weights_to_send(setup: Setup) -> SentWeights:
    known, at_hand = prior(setup.encounter.ruleset), _VALUES.get(setup, {}).items()
    return SentWeights({key: None if one.start is known else one.start for key, one in at_hand})
