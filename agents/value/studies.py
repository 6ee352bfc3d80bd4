"""Each encounter's value. It is studied when first needed, and then kept in memory and on disk."""

import hashlib
import json
import threading
import time
from collections import OrderedDict
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary, WeakValueDictionary

from ... import configs
from ...rules.engine.caching import KEPT_DAYS, cache_folder
from ...rules.engine.kernel import JIT
from ...rules.errors import InputError
from ...rules.setup import Setup
from ..memory import version_at
from ..policy_file import read_policy, write_policy
from ..requests import code_for
from .study import Effort, Study, usual_pairings
from .value import Value
from .weights import Weights, untrained

USUAL, THOROUGH = Effort(3_000, 10_000_000), Effort(24_000, 80_000_000)
PRIORS = configs.FOLDER / "policies"
"""The weights that every study starts from, under the name of each ruleset."""
_MOST_KEPT, _MOST_STORED = 64, 300  # studies in memory, and on disk

_VALUES: WeakKeyDictionary[Setup, dict[Effort, Value]] = WeakKeyDictionary()
_GIVEN: WeakKeyDictionary[Setup, Weights] = WeakKeyDictionary()
_STUDIED: OrderedDict[str, Weights] = OrderedDict()
_STUDYING: WeakValueDictionary[str, Any] = WeakValueDictionary()
_LOCK = threading.Lock()


@cache
def prior(ruleset: str) -> Weights:
    path = PRIORS / f"{ruleset}.safetensors"
    return read_policy(path).weights() if path.exists() else untrained()


def value_for(setup: Setup, effort: Effort = USUAL) -> Value:
    """It lasts as long as the setup. Added members and banned moves need no study of their own."""
    known = _VALUES.setdefault(setup, {})
    if effort not in known:
        known.setdefault(effort, Value(setup, weights_for(setup, effort)))
    return known[effort]


def skip_study(setup: Setup) -> Setup:
    """Have it played on the prior alone, as where it gets too few fights for a study to pay."""
    _GIVEN[setup] = prior(setup.encounter.ruleset)
    return setup


def start_from(setup: Setup, near: Setup, share: float = 0.0) -> Setup:
    """Have it played on what is known of a near encounter, and that share of a study more."""
    weights = weights_for(near)
    effort = Effort(*(round(share * part) for part in USUAL))
    _GIVEN[setup] = _studied(setup, weights, effort, 1.0 - share) if effort.fights else weights
    return setup


def weights_for(setup: Setup, effort: Effort = USUAL) -> Weights:
    ruleset = setup.encounter.ruleset
    if setup in _GIVEN or not JIT:  # plain Python would take hours
        return _GIVEN.get(setup) or prior(ruleset)
    content = json.dumps(setup.encounter.as_data(), default=str)
    code = version_at(code_for(setup.ruleset)), _source_of(ruleset)
    key = hashlib.sha256(repr((content, effort, code)).encode()).hexdigest()[:32]
    with _LOCK:
        lock = _STUDYING.setdefault(key, threading.Lock())
    with lock:
        weights = _STUDIED.get(key) or _stored(key)
        if weights is None:
            weights = _studied(Setup(setup.encounter), prior(ruleset), effort, 0.0)
            _store(key, ruleset, weights)
        with _LOCK:
            _STUDIED[key] = weights
            _STUDIED.move_to_end(key)
            if len(_STUDIED) > _MOST_KEPT:
                _STUDIED.popitem(last=False)
    return weights


def _studied(setup: Setup, start: Weights, effort: Effort, progress: float) -> Weights:
    """Its seed is the encounter's tables, so that a new name or description changes no result."""
    digest = hashlib.sha256(setup.table_array["opening"].tobytes()).digest()
    study = Study(setup, start, int.from_bytes(digest[:7]))
    study.run(usual_pairings(setup), effort, progress)
    return study.value.weights()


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


class Shipment(NamedTuple):
    """What a worker in another process needs, so that it does not study again."""

    weights: dict[Effort, Weights | None]
    """None stands for the prior, which it has."""

    def unpack(self, setup: Setup) -> None:
        for effort, weights in self.weights.items():
            if effort not in _VALUES.setdefault(setup, {}):
                _VALUES[setup][effort] = Value(setup, weights or prior(setup.encounter.ruleset))


def shipment_of(setup: Setup) -> Shipment:
    known, at_hand = prior(setup.encounter.ruleset), _VALUES.get(setup, {}).items()
    return Shipment({key: None if one.start is known else one.start for key, one in at_hand})
