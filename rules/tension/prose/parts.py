"""What a phrase says, and what the reader may consult or ask while it makes an entry of that."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any

from ...files.library import Entry, Library
from ..words import STATUSES
from .vocabulary import GOOD_STATUSES

Data = dict[str, Any]

TRAITS = ("bonuses", "takes", "deals", "forbids", "reflects", "immune", "resists", "recovers")
TRAITS += ("feats", "rolls", "rolled_against", "untargetable", "loses_turn", "must_target")
TRAITS += ("costs", "attackers", "acts_if", "boon", "bane")
"""The last two are whole triggers, which their holder would and would not want."""
OF_A_STRIKE = {"power", "accuracy", "crit"}
STATUS_KEYS = ("ends_on", "ends_after", "stacks", "shake_off", "group", "versus")
_HARM = ("damage", "hurt", "drain", "reveal", "dispel", "steal", "strike", "break", "order")
_HELP = ("heal", "shield", "revive", "cure", "restore", "hide", "summon", "act")
_HELP += ("cancel", "change", "become", "flee", "say", "effect")
DEEDS = (*_HARM, *_HELP, "tension", "status", *TRAITS, *STATUS_KEYS)


@dataclass(eq=False)
class Part:
    kind: str
    """A deed (one of DEEDS), a modifier of deeds, `key`, `who`, `aim`, `object` or `look`."""
    value: Any = None
    who: str | None = None
    voice: str = "active"
    """An `active` deed is done to its object, and a `passive` one happens to its subject. An
    `either` one is passive if it has no object, and a `bare` one has no verb. A `leading` part
    comes before the deed that it is about."""

    text: str = ""
    words: tuple[str, ...] = ()
    sentence: int = 0
    clause: int = 0
    link: str = ""
    """The mark or the conjunction that stands before it."""
    bracketed: bool = False

    inherited: bool = False
    """Whether its `who` is the subject of an earlier clause."""
    when: "Part | None" = None
    repeat: "Part | None" = None
    chance: "Part | None" = None
    condition: "Part | None" = None
    timing: "Part | None" = None
    turns: "Part | None" = None

    @property
    def is_deed(self) -> bool:
        return self.kind in DEEDS

    @property
    def moment(self) -> str | None:
        """Within an ability: on a `hit`, a `kill`, its `use` or a `failed` save, or just `then`."""
        return self.timing.value if self.timing else None

    @property
    def is_of_a_strike(self) -> bool:
        """Whether it changes only the numbers that a strike has."""
        return self.kind == "deals" or (self.kind == "bonuses" and self.value.keys() <= OF_A_STRIKE)

    @property
    def helps(self) -> bool | None:
        """Whether whoever it happens to would want it. None where that cannot be told."""
        kind, value = self.kind, self.value
        if kind in ("bonuses", "feats"):
            return _agreed(not str(by).startswith("-") for by in value.values())
        if kind == "attackers":
            return _agreed(by < 0 for by in value.values())
        if kind in ("takes", "deals"):
            return _agreed((by is None or by > 100) == (kind == "deals") for by in value.values())
        if kind in ("rolls", "rolled_against"):
            return (value != "worst") == (kind == "rolls")
        if kind == "status":
            name = value["name"]
            known = name in STATUSES or name in GOOD_STATUSES or "good" not in value
            return name in GOOD_STATUSES if known else value["good"]
        if kind in STATUS_KEYS:
            return None
        harms = kind in (*_HARM, "forbids", "loses_turn", "must_target", "acts_if", "bane")
        return value > 0 if kind == "tension" else not harms


def _agreed(verdicts: Any) -> bool | None:
    found = set(verdicts)
    return found.pop() if len(found) == 1 else None


def key(**values: Any) -> Part:
    """Some of the entry's own keys."""
    return Part("key", values)


def opens_as_written(aims: list[Part]) -> bool:
    """Whether it opens as Foecraft writes a sheet, with `on a foe` or the like."""
    return any(one.words[:1] == ("on",) and one.clause < 3 for one in aims)


class Parts(list[Part]):
    """Each must be taken by something that plays it, or else there is no entry."""

    def of(self, *kinds: str) -> list[Part]:
        return [part for part in self if part.kind in kinds]

    def take(self, *kinds: str) -> list[Part]:
        taken = self.of(*kinds)
        self[:] = (part for part in self if part.kind not in kinds)
        return taken

    def discard(self, parts: Collection[Part]) -> None:
        self[:] = self.without(parts)

    def beside(self, part: Part) -> tuple["Parts", "Parts"]:
        """Those before it in its sentence, the nearest first, and those after it."""
        at = self.index(part)
        before, after = (
            Parts(takewhile(lambda one: one.sentence == part.sentence, side))
            for side in (self[:at][::-1], self[at + 1 :])
        )
        return before, after

    def take_keys(self, names: Collection[str]) -> Data:
        data: Data = {}
        for part in self.of("key"):
            for name in [name for name in part.value if name in names]:
                value = part.value.pop(name)
                if data.setdefault(name, value) != value:
                    raise Unclear(f"its {name.replace('_', ' ')} is given twice", part)
            if not part.value:
                self.remove(part)
        return data

    def mentions(self, name: str) -> Any:
        """The first value that is given for a key."""
        return next((part.value[name] for part in self.of("key") if name in part.value), None)

    def without(self, parts: Collection[Part]) -> "Parts":
        return Parts(part for part in self if part not in parts)

    @property
    def has_power(self) -> bool:
        """Whether they strike: with a power, an attack, or damage that comes at once."""
        return self.mentions("power") is not None or any(
            one.kind == "attack" or (one.kind == "damage" and not one.repeat) for one in self
        )

    def finish(self, noun: str) -> None:
        for part in self:
            raise Unclear(f"it is not clear what these words do in a {noun}", part)


class Unclear(Exception):
    """The words have no sure reading. With `options`, `why` is a question and they answer it."""

    def __init__(self, why: str, part: Part | None = None, options: Collection[str] = ()) -> None:
        super().__init__(why)
        self.why = why
        self.text = part.text if part else ""
        self.options = tuple(options)


@dataclass
class Context:
    library: Library
    name: str
    """Of the entry that is being read."""
    read_nested: Callable[[type[Entry], str, str, "Context"], Data]
    """Reads an entry that stands in brackets, from its model, its name and its words."""
    own_names: Collection[str] = ()
    answers: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """The game master's, by the words that were asked about and the question."""
    depth: int = 0
    remarks: list[str] = field(default_factory=list)
    """What the game master should know of an entry that is played as it is written."""

    def ask(self, question: str, part: Part | None, options: Mapping[str, Any]) -> Any:
        """The value of the option that the game master chose."""
        if (answer := self.answers.get((part.text if part else "", question))) is None:
            raise Unclear(question, part, options)
        return options[answer]

    def confirm(self, difference: str, part: Part | None) -> None:
        """The rules come close to what is said, and the game master says if that will do."""
        self.ask(f"{difference} Will that do?", part, {"Yes": True})

    def nested(self, kind: type[Entry], name: str, group: Any) -> Any:
        """The entry that is written out in the brackets, or else its name in a library."""
        if group is not None:
            return self.read_nested(kind, name, group.text, self)
        for spelling in (name, name.removesuffix("s")):
            if found := self.library.find(kind.shelves, spelling):
                return found["name"]
        raise Unclear(f"no library has a {kind.noun} called {name}")
