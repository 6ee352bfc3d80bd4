"""Which home-made statuses a fight has, and which of them a word means."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ...encounter import Combatant
from ...errors import suggest
from ...files.document import Place
from ...files.library import Library
from ...files.model import Fault, Model
from ...files.names import slug
from ...files.nesting import parts
from ...language.naming import is_near_miss
from ..words import AILMENTS, GROUPS, STATUSES
from .adjustments import Prolonging, Transfer
from .effects import Effect, Infliction
from .traits import CustomStatus

_NAMING_KEYS = ("cure", "resists", "immune", "recovers")


def gather_statuses(
    listed: Sequence[CustomStatus],
    holders: Iterable[Model],
    library: Library,
    counters: bool = True,
) -> list[CustomStatus]:
    """Those listed, those written out where they are given, the library's, then counters."""
    found, unread, wanted = list(listed), [*listed, *holders], []
    counted: list[str] = []
    read: set[tuple[int, ...]] = set()  # a form or a summon is met inside its owner first
    while unread or wanted:
        if not unread:
            name = wanted.pop(0)
            if not named(name, found) and library.find(("statuses",), name):
                found.append(CustomStatus.named(name, library))
                unread.append(found[-1])
            continue
        holder = unread.pop(0)
        if isinstance(holder, Combatant) and holder.identity() in read:
            continue
        for part, _ in parts(holder):
            if isinstance(part, Combatant):
                read.add(part.identity())
            if isinstance(part, Effect):
                wanted += part.counted
                counted += part.counted
            elif isinstance(part, Infliction) and part.is_custom:
                if isinstance(part.status, str):
                    wanted.append(part.status)
                elif part.status.as_data() not in (one.as_data() for one in found):
                    found.append(part.status)
    for name in counted if counters else ():
        found += [] if named(name, found) else [CustomStatus.counter(name)]
    return found


def named(word: str, statuses: Sequence[CustomStatus]) -> list[int]:
    """The places of those with that name. Two players may each have brought a Sleep."""
    names = ((one.name, *one.aliases) for one in statuses)
    return [at for at, known in enumerate(names) if slug(word) in map(slug, known)]


def covered(word: str, statuses: Sequence[CustomStatus]) -> list[int]:
    """The places of those that a name or a group covers. `all` leaves the good ones alone."""
    if word not in GROUPS:
        return named(word, statuses)
    groups = ("physical", "mental") if word == "all" else (word,)
    return [at for at, one in enumerate(statuses) if one.group in groups]


def status_words(part: Any) -> Iterator[tuple[str, str]]:
    """Each status or group that a part of a file names, with the key that it stands under."""
    if isinstance(part, Infliction):
        yield part.name, "status"
    if isinstance(part, Transfer | Prolonging):
        yield from ((word, "statuses") for word in part.statuses)
    for key in _NAMING_KEYS:
        for word in part.__dict__.get(key) or ():
            yield word, key


def check_status_words(part: Any, known: Sequence[str], place: Place, strict: bool) -> None:
    """Unless `strict`, a status may be made elsewhere, so only a near miss is a fault."""
    for word, key in status_words(part):
        choices = [*STATUSES, *known]
        choices += (*GROUPS, *AILMENTS) if key != "status" else ()
        if slug(word) not in map(slug, choices) and (strict or is_near_miss(word, choices)):
            noun = "status" if key == "status" else "status or group"
            where = place if key == "status" else part.place_of(key, place)
            raise Fault(f"unknown {noun} '{word}'. {suggest(word, choices)}", *where)
    if strict and isinstance(part, Infliction) and part.is_custom and (part.d4 or part.degree):
        raise Fault(f"{part.name} is home-made, so it has no degree and rolls no d4", *place)
