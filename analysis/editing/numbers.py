"""The numbers of an entry that a designer could change, and the values to try for each.

Nothing here knows what an entry does. A number is weakened by moving it towards the value at
which it would do nothing, or, if it is a limit such as a cost, by raising it.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from ...rules.files.model import Model
from .tree import Data, Path, dotted, entries_in, find, key_of, leaves, value_at, with_value

HOUSE = "house_rules"
LIMITS = {"cost": 12, "cooldown": 5, "windup": 3}
"""Keys that weaken an entry as they rise, with how far they may."""

_NOT_NUMBERS = {"name", "description", "aliases", "if", "requires", "arrives", "say", "tactics"}
_NOT_IN_A_FIGHT = {"price", "weight", "feats", "picks", "funds", "experience", "skill_experience"}
_AT_LEAST_ONE = {"turns", "hits", "stacks", "uses", "max_targets", "count", "max_hp"}
_RANKS = {"level", "physical", "mental"}  # from 1 to 5
_CHANCES = {"accuracy", "crit", "chance", "evasion", "cover", "recovers", "loses_turn", "recharge"}
_MULTIPLIERS = {"takes", "deals"}
_PERCENTAGES = _CHANCES | _MULTIPLIERS | {"revives", "revive", "repeat"}
_ADDED_TO_A_STAT = {"power", "heals"}
_FEWER_USES = (5, 3, 2, 1)
_MOST_VALUES = 16
_FIRST_TERM = re.compile(r"(?<![\w.])\d+")  # of an amount, such as `2d6 + 3` or `50% of damage`


class EntryNumber(NamedTuple):
    owner: str
    """The name of an entry, or HOUSE."""
    path: Path
    old: int | None
    """None for a limit that it does not have yet."""
    values: Sequence[int]
    """Those to try, each further from the old one."""
    text: str = "{}"
    """How a value is written, where the number is part of an amount."""
    within: Path = ()
    """With none, it changes for all who have it."""
    under: tuple[str, ...] = ()
    """The keys that its owner can stand under, since a passive and a status may share a name."""
    summoner: str = ""
    """For a summon or a form, the entry that brings it, since another fighter may have its name."""

    @property
    def key(self) -> str:
        return ".".join(step for step in self.path if isinstance(step, str))

    @property
    def noun(self) -> str:
        """Its last key or two, such as "crit" or "takes fire"."""
        *outer, last = self.key.split(".")
        kept = [key for key in outer[-1:] if key in (*_MULTIPLIERS, "recovers")]
        return " ".join((*kept, last)).replace("_", " ")

    def size(self, new: int) -> float:
        """The change, as a share of the larger value."""
        if not self.old:
            return 1.0
        return abs(new - self.old) / max(abs(new), abs(self.old))

    def set_in(self, data: Data, new: int) -> Data:
        """The result is not checked."""
        value = new if self.text == "{}" else self.text.format(new)
        owners = find(data, self.owner, self.within, self.under)
        for owner in [(HOUSE,)] if self.owner == HOUSE else owners:
            # A namesake that lacks the number stays as it is.
            if len(self.path) == 1 or value_at(data, owner + self.path[:-1]) is not None:
                data = with_value(data, owner + self.path, value)
        return data

    def setting(self, new: int) -> str:
        """What follows `--set` to make the change."""
        names = (*self.within[:1], self.summoner, self.owner)
        owner = () if self.owner == HOUSE else filter(None, names)
        return f"{dotted((*owner, *self.path))}={self.text.format(new)}"

    def in_words(self, new: int) -> str:
        what = (
            f"the house rule {self.key}" if self.owner == HOUSE else f"{self.owner}'s {self.noun}"
        )
        old = "no limit" if self.old is None else self.shown(self.old)
        return f"Change {what} from {old} to {self.shown(new)}."

    def shown(self, value: int) -> str:
        is_percentage = self.text == "{}" and _PERCENTAGES & set(self.path)
        return f"{value}%" if is_percentage else self.text.format(value)

    def first_that(self, mends: Callable[[int], bool]) -> int | None:
        """The place in `values` of the least change that will do, found by bisection."""
        if not (self.values and mends(self.values[-1])):
            return None
        return bisect_left(self.values, True, hi=len(self.values) - 1, key=mends)

    def as_far_as(self, is_legal: Callable[[int], bool]) -> "EntryNumber":
        """Without the values at its far end that a file may not have."""
        if not self.values or is_legal(self.values[-1]):
            return self
        legal = bisect_left(self.values, True, key=lambda new: not is_legal(new))
        return self._replace(values=self.values[:legal])


def ladder(path: Path, old: int, end: int) -> list[int]:
    """From next to `old` up or down to `end`, in no more steps than a search needs."""
    step = 5 if _PERCENTAGES & set(path) or "crit" in key_of(path) else 1
    way = 1 if end > old else -1
    values = range(old, end + way, way * step)[1:]
    if len(values) <= _MOST_VALUES:
        return list(values)
    # A number that is ten times too large needs the fine steps near its far end.
    shares = [(at / _MOST_VALUES) ** 2 for at in range(_MOST_VALUES)]
    places = {round(share * (len(values) - 1)) for share in shares}
    if abs(end) < abs(old):
        places = {len(values) - 1 - place for place in places}
    return [values[place] for place in sorted(places | {len(values) - 1})]


def numbers_of(entry: Model, under: tuple[str, ...] = (), *, weaker: bool) -> list[EntryNumber]:
    """Those that would make it weaker, or else stronger: its own, and then those of its parts."""
    data, name = entry.as_data(), getattr(entry, "name", "")
    # A file leaves out the values that are usual, but they can be changed too.
    usual = {key: getattr(entry, key, None) for key in ("cost", "uses", "power")}
    if getattr(entry, "power", None) is not None or "inflict" in getattr(entry, "basics", ()):
        usual["accuracy"] = getattr(entry, "accuracy", None)
    data = {key: value for key, value in usual.items() if value} | data | {"name": name}
    found = list(_numbers_in(data, weaker))
    if weaker and hasattr(entry, "uses") and usual["uses"] is None and "weapon" not in under:
        found.append(EntryNumber(name, ("uses",), None, _FEWER_USES))
    found = [number._replace(under=under) for number in found]
    for path, part in entries_in(data):
        where = {"under": (key_of(path),), "summoner": name if "stats" in part else ""}
        found += [one._replace(**where) for one in _numbers_in(part, weaker)]
    return found


def _numbers_in(data: Data, weaker: bool) -> Iterator[EntryNumber]:
    for path, value in leaves(data):
        if (_NOT_NUMBERS | _NOT_IN_A_FIGHT) & set(path) or isinstance(value, bool):
            continue
        if path == ("level",) and "stats" in data:  # a creature's level is only a label
            continue
        text, term = "{}", _FIRST_TERM.search(value) if isinstance(value, str) else None
        if term:
            text, value = _template(value, term), int(term[0])
        if isinstance(value, int):
            end = _weakest(path, value, text) if weaker else _strongest(path, value)
            if values := ladder(path, value, end):
                yield EntryNumber(data["name"], path, value, values, text)
    for at, trigger in enumerate(data.get("triggers", ()) if weaker else ()):
        if "uses" not in trigger:
            yield EntryNumber(data["name"], ("triggers", at, "uses"), None, _FEWER_USES)
        if "chance" not in trigger:
            path = ("triggers", at, "chance")
            yield EntryNumber(data["name"], path, 100, ladder(path, 100, 5))


def house_numbers(house: Any, ends: dict[str, int]) -> list[EntryNumber]:
    """House rules, each to be moved towards its end."""
    old = {key: getattr(house, key) for key in ends}
    found = [
        EntryNumber(HOUSE, (key,), old[key], ladder((key,), old[key], ends[key])) for key in ends
    ]
    return [number for number in found if number.values]


def _template(amount: str, term: re.Match[str]) -> str:
    before, after = (
        part.replace("{", "{{").replace("}", "}}")
        for part in (amount[: term.start()], amount[term.end() :])
    )
    return f"{before}{{}}{after}"


def _weakest(path: Path, old: int, text: str) -> int:
    key = key_of(path)
    if key in LIMITS:
        return old + LIMITS[key]
    if _MULTIPLIERS & set(path):
        return 100
    if key in _AT_LEAST_ONE | _RANKS or "stats" in path or "{}d" in text:
        return min(old, 1)
    if len(path) == 1 and key in _ADDED_TO_A_STAT:
        return min(old, -10)
    return min(old, 5) if key in ("chance", "revives", "revive") or path == ("accuracy",) else 0


def _strongest(path: Path, old: int) -> int:
    key = key_of(path)
    if key in LIMITS or (old < 0 and (len(path) > 1 or key not in _ADDED_TO_A_STAT)):
        return 0 if key in LIMITS else 4 * old
    if key in _RANKS:
        return max(old, 5)
    return max(old, 100) if key in _CHANCES | {"revives", "revive"} else max(4 * old, old + 60, 10)
