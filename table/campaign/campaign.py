"""A campaign's folder, open for one request: its settings, its library and its party."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any, TypeVar

from ...rules.campaign import (
    CAMPAIGN_FORMAT,
    LIBRARY,
    SETTINGS,
    CampaignSettings,
    in_order,
    member_in,
)
from ...rules.encounter import Combatant, HouseRules
from ...rules.errors import InputError
from ...rules.files.document import Document
from ...rules.files.library import Entry, Library, ReadContext
from ...rules.files.model import FORMAT, Fault, Model, keyed
from ...rules.files.rewriting import cached_document
from ...rules.loading import Heading, house_model
from ...rules.readings import READINGS, with_readings
from ...rules.registry import RULESETS
from .builder.forms import models
from .builder.messages import FormData, name_in
from .files.storage import FolderStore, Missing, stem
from .parts import part_for

M = TypeVar("M", bound=Model)
T = TypeVar("T")
Data = dict[str, Any]
_MOST_REMEMBERED = 10_000
_REMEMBERED: dict[Hashable, tuple[Any, list[Any]]] = {}


class _Watched(Library):
    """Notes what is looked up in a library."""

    def __init__(self, library: Library) -> None:
        vars(self).update(vars(library))
        self._library, self.found = library, []

    def find(self, shelves: Sequence[str], name: str) -> Data | None:
        self.found.append(((shelves, name), entry := self._library.find(shelves, name)))
        return entry


class Campaign:
    """Fights outside any campaign use one too: it is `one_off`, and has no library or party."""

    def __init__(self, store: FolderStore, one_off: str | None = None) -> None:
        """`one_off` is a ruleset, and `store` is then that of the table's own folder."""
        self.store, self.one_off = store, one_off is not None
        self._library: Library | None = None
        if one_off:
            self.settings = CampaignSettings(ruleset=one_off, name="One-off fights")
        self.read_again()
        self.ruleset = RULESETS[self.settings.ruleset]
        self.part = part_for(self.ruleset.name)
        self.kinds = self.ruleset.encounter.kinds
        self.combatant_kind: Any = self.kinds["characters"]
        self.combatant_form: str = self.combatant_kind.__name__

    def read_again(self) -> None:
        """For when its files were changed behind its back."""
        self._library = None
        if not self.one_off:
            self.settings = CampaignSettings.read(self.store.document(SETTINGS))

    def change_settings(self, **changes: Any) -> None:
        data = self.settings.as_data() | changes | {"format": CAMPAIGN_FORMAT}
        self.settings = CampaignSettings.read(FormData(data, self.ruleset.name))
        if not self.one_off:
            self.store.write_data(SETTINGS, self.settings.as_data())

    @property
    def heading(self) -> Data:
        return {"format": FORMAT, "ruleset": self.ruleset.name}

    def model(self, form: str) -> type[Model]:
        if form not in models(self.ruleset.name):
            raise Missing("There is no such form. Reload the page.")
        return models(self.ruleset.name)[form]

    def read(self, kind: type[M], written: Any) -> M:
        """Check something from a page. It can name the library's entries, and no file."""
        return kind.read(FormData(written, self.ruleset.name), ReadContext(self.library))

    def read_strictly(self, kind: type[M], written: Any) -> M:
        """As `read`, and the names inside it must stand for something even outside an encounter."""
        entry = self.read(kind, written)
        try:
            if isinstance(entry, Entry):
                self.ruleset.encounter.check_entry(entry, ReadContext(self.library))
        except Fault as fault:
            raise FormData(written, self.ruleset.name).error(fault.place, str(fault)) from None
        return entry

    def house(self, overrides: Mapping[str, Any] | None = None) -> HouseRules:
        """The campaign's house rules, with those of one encounter on top."""
        rules = keyed(self.settings.house_rules) | keyed(dict(overrides or {}))
        return house_model(self.ruleset.name).read(FormData(rules, self.ruleset.name))

    @property
    def library(self) -> Library:
        if self._library is None:
            text = None if self.one_off else self.store.text(LIBRARY)
            library = _library(self.ruleset.name, text, str(self.store.folder / LIBRARY))
            source = str(self.store.folder / READINGS)
            self._library = _with_readings(library, self.store.text(READINGS), source)
        return self._library

    def remembered(self, key: Hashable, work: Callable[[], T]) -> T:
        """What `work` gave for that key, for as long as the entries that it used stay the same."""
        usual = self.library
        if (known := _REMEMBERED.get(key)) and all(
            usual.find(*ask) == one for ask, one in known[1]
        ):
            return known[0]
        self._library = watched = _Watched(usual)
        try:
            result = work()
        finally:
            self._library = usual
        if len(_REMEMBERED) > _MOST_REMEMBERED:
            _REMEMBERED.clear()
        _REMEMBERED[key] = (result, watched.found)
        return result

    def shelves(self) -> dict[str, list[Any]]:
        """The library's entries as they are written. Each is checked only when it is used."""
        return {shelf: list(entries) for shelf, entries in self.library.own[0].data.items()}

    def write_shelves(self, shelves: Mapping[str, list[Any]]) -> None:
        self.store.write_data(LIBRARY, self.heading | {k: v for k, v in shelves.items() if v})
        self._library = None

    @contextmanager
    def scene(self, encounter: Mapping[str, Any] | None) -> Iterator[None]:
        """Meanwhile, the entries that an encounter defines for itself can be named too."""
        own = {key: one for key, one in (encounter or {}).items() if key in self.kinds and one}
        usual = self.library
        if own:
            self._library = Library(self.ruleset.name, [*usual.own, Document(own, "the encounter")])
        try:
            yield
        finally:
            self._library = usual

    def ordered(self, subfolder: str) -> dict[str, str]:
        """The file names in `party` or `encounters`, by id and in the GM's order."""
        if self.one_off and subfolder == "party":
            return {}
        found = {stem(name): name for name in self.store.names(subfolder, ".yaml", ".yml")}
        return {key: found[key] for key in in_order(found, getattr(self.settings, subfolder))}

    def file_of(self, subfolder: str, key: str) -> str:
        for name in self.store.names(subfolder, ".yaml", ".yml"):
            if name.rpartition(".")[0] == f"{subfolder}/{key}":
                return name
        raise Missing("That is no longer in the campaign. Look under Removed.")

    def present(self) -> list[str]:
        """The ids of the members who take part in fights."""
        return [key for key in self.ordered("party") if not self.settings.is_absent(key)]

    def written_member(self, key: str) -> Data:
        document = self.store.document(self.file_of("party", key))
        Heading.read(document)
        return member_in(document)

    def member(self, key: str) -> Combatant:
        written, kind = self.written_member(key), self.combatant_kind
        return self.remembered((kind, repr(written)), lambda: self.read(kind, written))

    def member_names(self) -> dict[str, str]:
        """By id, but for those whose file cannot be read."""
        names = {}
        for key in self.ordered("party"):
            with suppress(InputError):
                names[key] = name_in(self.written_member(key))
        return names


_with_readings = lru_cache(maxsize=8)(with_readings)


@lru_cache(maxsize=8)
def _library(ruleset: str, text: str | None, source: str) -> Library:
    shelves: dict[str, Sequence[Any]] = {}
    if text is not None:
        Heading.read(document := cached_document(text, source))
        shelves = {
            k: v or [] for k, v in keyed(document.data).items() if k not in Heading.model_fields
        }
        for shelf, entries in shelves.items():
            if shelf not in RULESETS[ruleset].encounter.kinds or not isinstance(entries, list):
                raise document.error([shelf], "this is not a shelf with a list of entries")
    return Library(ruleset, [Document(shelves, LIBRARY)])
