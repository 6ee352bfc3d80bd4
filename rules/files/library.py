"""Named content, ours or the user's, and the entries that may be taken from it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self

from ... import configs
from ..errors import suggest
from ..limits import MAX_ENTRIES
from .document import Document, read_document
from .model import Fault, Model, Name, Prose, Several, keyed
from .names import as_key, named_in, slug

Shelf = dict[str, dict[str, Any]]
_NOT_ABILITIES = {"name", "aliases", "description", "tactics"}


class Library:
    """Entries by shelf and name. A user's entry hides ours of the same name."""

    def __init__(self, ruleset: str, own: Sequence[Document] = ()) -> None:
        self.ruleset = ruleset
        self.own = tuple(own)
        self.readings: Mapping[str, tuple[str, dict[str, Any]]] = {}
        """The game master's, of players' words: see `rules/readings.py`."""
        self._shelves: dict[str, Shelf] = {}
        self._own_names: dict[str, set[str]] = {}

    def shelf(self, name: str) -> Shelf:
        if name not in self._shelves:
            shelf = _bundled(self.ruleset, name)
            self._own_names[name] = set()
            for document in self.own:
                own = _index(keyed(document.data).get(name) or (), shelf)
                # An alias follows its name to the entry that has replaced it.
                shelf = {key: own.get(slug(old["name"]), old) for key, old in shelf.items()} | own
                self._own_names[name] |= own.keys()
            self._shelves[name] = shelf
        return self._shelves[name]

    def names(self, *shelves: str) -> list[str]:
        entries = (entry for shelf in shelves for entry in self.shelf(shelf).values())
        return list(dict.fromkeys(entry["name"] for entry in entries))

    def find(self, shelves: Sequence[str], name: str) -> dict[str, Any] | None:
        """The entry as it was written, from the first shelf that has it; the user's come first."""
        key = slug(name)
        stocked = [shelf for shelf in shelves if key in self.shelf(shelf)]
        own = [shelf for shelf in stocked if key in self._own_names[shelf]]
        return self.shelf((own or stocked)[0])[key] if stocked else None


@dataclass
class ReadContext:
    """What a file model may consult while it is validated."""

    library: Library
    read_sheet: Callable[[str], dict[str, Any]] | None = None
    """Gives the combatant on the sheet of that file name. None where files may not be opened."""
    folder: Path | None = None
    """Where the files that it names are."""
    summoned: bool = False
    listed: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The statuses that the encounter itself lists, as they are written."""
    forms: dict[str, Any] = field(default_factory=dict)
    """By name, as written: the combatant that is being read, and its forms so far."""
    form_depth: int = 0
    keeps_forms: bool = False
    """Whether the name of a form stays a name, for the encounter to look up."""
    entries: int = 0
    """Read so far. Names multiply as aliases do, so a small file can stand for millions."""
    warnings: list[str] = field(default_factory=list)


class Entry(Model):
    """Written out, named from a library, or `{use: NAME}` with overrides."""

    ruleset: ClassVar[str]
    shelves: ClassVar[tuple[str, ...]]
    noun: ClassVar[str]
    models: ClassVar[dict[tuple[str, str], type["Entry"]]] = {}
    """By ruleset and shelf."""

    name: Name
    description: Prose = ""
    aliases: Several[Name] = ()

    @classmethod
    def __pydantic_init_subclass__(cls, **_: Any) -> None:
        for shelf in getattr(cls, "shelves", ()) if hasattr(cls, "ruleset") else ():
            Entry.models.setdefault((cls.ruleset, shelf), cls)

    @classmethod
    def name_in(cls, written: Any) -> str:
        """The name that an entry will have, before it is read."""
        data = keyed(written) if isinstance(written, dict) else {"use": written}
        return str(data.get("name") or data.get("use"))

    @classmethod
    def named(cls, name: str, library: Library | None = None) -> Self:
        return cls.read(Document(name, cls.noun), ReadContext(library or Library(cls.ruleset)))

    @classmethod
    def expand(cls, written: Any, context: ReadContext | None) -> Any:
        if context:
            context.entries += 1
            if context.entries > MAX_ENTRIES:
                raise Fault(f"more than the limit of {MAX_ENTRIES:,} entries, with those named")
        data = {"use": written} if isinstance(written, str) else written
        if not isinstance(data, dict):
            return data
        library = context.library if context else Library(cls.ruleset)
        place = () if isinstance(written, str) else ("use",)
        seen: list[dict[str, Any]] = []
        while (name := data.get("use")) is not None:
            base = library.find(cls.shelves, name) if isinstance(name, str) else None
            if base is None:
                hint = suggest(str(name), library.names(*cls.shelves))
                raise Fault(f"unknown {cls.noun} '{name}'. {hint}", *place)
            if any(base is other for other in seen):
                raise Fault(f"the {cls.noun} '{name}' is based on itself", *place)
            seen.append(base)
            data = overridden(base, {key: value for key, value in data.items() if key != "use"})
        return data


def in_library(kind: type[Entry], name: str, reading: ReadContext) -> bool:
    return reading.library.find(kind.shelves, name) is not None


def overridden(base: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    """An override replaces its key's whole value, except in `stats`, which change one by one."""
    data = {**base, **overrides}
    if isinstance(base.get("stats"), dict) and isinstance(overrides.get("stats"), dict):
        data["stats"] = keyed(base["stats"]) | keyed(overrides["stats"])
    if "name" in overrides and "aliases" not in overrides:
        data.pop("aliases", None)
    if isinstance(tactics := base.get("tactics"), list) and "tactics" not in overrides:
        data["tactics"] = [one for one in tactics if not _is_for_replaced(one, base, data)]
    return data


def _is_for_replaced(tactic: Any, base: Mapping[str, Any], data: Mapping[str, Any]) -> bool:
    """Whether it names an ability that the overrides have taken away."""
    does = keyed(tactic).get("do") if isinstance(tactic, dict) else ""
    if not (ability := str(does).split(maxsplit=1)[1:]):
        return False
    had, has = (
        named_in([one[key] for key in one.keys() - _NOT_ABILITIES], ability) for one in (base, data)
    )
    return bool(had and not has)


@cache
def _bundled(ruleset: str, shelf: str) -> Shelf:
    # One file a shelf, so that a command parses only what its encounter names.
    path: Path = configs.FOLDER / ruleset / f"{shelf}.yaml"
    return _index(read_document(path).data[shelf], {}) if path.exists() else {}


def _index(entries: Any, earlier: Shelf) -> Shelf:
    named = [_amended(keyed(entry), earlier) for entry in entries if isinstance(entry, dict)]
    named = [entry for entry in named if isinstance(entry.get("name"), str)]
    shelf = {slug(entry["name"]): entry for entry in named}
    for entry in named:
        for alias in _aliases(entry):
            shelf.setdefault(slug(alias), entry)
    return shelf


def _amended(entry: dict[str, Any], earlier: Shelf) -> dict[str, Any]:
    """`{use: Goblin, armor: 9}`, with no other name, changes the Goblin that came earlier."""
    base = earlier.get(slug(str(entry.get("use") or "")))
    if base is None or slug(str(entry.get("name") or base["name"])) != slug(base["name"]):
        return entry
    return overridden(base, {key: entry[key] for key in entry if key not in ("use", "name")})


def _aliases(entry: Mapping[str, Any]) -> Iterator[str]:
    written = entry.get("aliases") or ()
    yield from map(str, [written] if isinstance(written, str) else written)


def check_library(
    document: Document,
    reading: ReadContext,
    kinds: Mapping[str, type[Entry]],
    check: Callable[[Entry, ReadContext], None],
) -> None:
    """Validate every entry of a library file where it stands, used or not."""
    document.check_title(kinds)
    for written, entries in document.data.items():
        shelf = as_key(written)
        if shelf in ("format", "ruleset") or entries is None:
            continue
        if shelf not in kinds:
            raise document.error([shelf], f"unknown key '{written}'. {suggest(shelf, kinds)}")
        if not isinstance(entries, list):
            raise document.error([shelf], "must be a list")
        names: set[str] = set()
        for at in range(len(entries)):
            entry = kinds[shelf].read(document, reading, (written, at))
            try:
                check(entry, reading)
            except Fault as fault:
                raise document.error([shelf, at, *fault.place], str(fault)) from None
            if reading.library.shelf(shelf).get(slug(entry.name)) is None:
                raise document.error([shelf, at], "needs a `name` of its own")
            if slug(entry.name) in names:
                raise document.error([shelf, at], f"the name '{entry.name}' is repeated")
            names.add(slug(entry.name))
