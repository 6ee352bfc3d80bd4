"""A campaign's folder, open for one request: its settings, its library and its party."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import Field

from ...rules.encounter import Combatant, HouseRules
from ...rules.files.document import Document
from ...rules.files.library import Entry, Library, Reading
from ...rules.files.model import FORMAT, Fault, Format, Model, Name, keyed, one_of
from ...rules.files.names import slug
from ...rules.loading import Heading
from ...rules.registry import RULESETS
from .builder.messages import FormData
from .files.storage import Files, Missing, stem
from .parts import part_for

SETTINGS = "campaign.yaml"
LIBRARY = "library.yaml"
M = TypeVar("M", bound=Model)
Data = dict[str, Any]


class CampaignSettings(Model):
    """What `campaign.yaml` holds. Members and encounters go by their files' stems."""

    format: Format = FORMAT
    ruleset: Annotated[str, one_of(RULESETS, "ruleset")]
    name: Name
    house_rules: dict[str, Any] = Field(default_factory=dict)
    party: tuple[str, ...] = ()
    """Their order. A file that is not listed comes last, as it does among the `encounters`."""
    absent: tuple[str, ...] = ()
    encounters: tuple[str, ...] = ()


class Campaign:
    """Fights outside any campaign use one too: it is `one_off`, and has no library or party."""

    def __init__(self, folder: Path, one_off: str | None = None) -> None:
        """`one_off` is a ruleset, and `folder` is then the table's own."""
        self.files, self.one_off = Files(folder), one_off is not None
        self._library: Library | None = None
        if one_off:
            self.settings = CampaignSettings(ruleset=one_off, name="One-off fights")
        self.read_again()
        self.ruleset = RULESETS[self.settings.ruleset]
        self.part = part_for(self.ruleset.name)
        self.kinds = self.ruleset.encounter.kinds
        self.combatant_kind: Any = self.kinds["characters"]

    def read_again(self) -> None:
        """For when its files were changed behind its back."""
        self._library = None
        if not self.one_off:
            self.settings = CampaignSettings.read(self.files.document(SETTINGS))

    def as_on_disk(self) -> "Campaign":
        """Without the changes that wait to be committed."""
        return Campaign(self.files.folder, self.ruleset.name if self.one_off else None)

    def change_settings(self, **changes: Any) -> None:
        self.settings = self.read(CampaignSettings, self.settings.as_data() | changes)
        if not self.one_off:
            self.files.write_data(SETTINGS, self.heading | self.settings.as_data())

    @property
    def heading(self) -> Data:
        return {"format": FORMAT, "ruleset": self.ruleset.name}

    def read(self, kind: type[M], written: Any) -> M:
        """Check something from a page. It can name the library's entries, and no file."""
        return kind.read(FormData(written, self.ruleset.name), Reading(self.library))

    def read_strictly(self, kind: type[M], written: Any) -> M:
        """As `read`, and the names inside it must stand for something even outside an encounter."""
        entry = self.read(kind, written)
        try:
            if isinstance(entry, Entry):
                self.ruleset.encounter.check_entry(entry, Reading(self.library))
        except Fault as fault:
            raise FormData(written, self.ruleset.name).error(fault.place, str(fault)) from None
        return entry

    def house(self, overrides: Mapping[str, Any] | None = None) -> HouseRules:
        """The campaign's house rules, with those of one encounter on top."""
        kind: Any = self.ruleset.encounter.model_fields["house_rules"].annotation
        return self.read(kind, keyed(self.settings.house_rules) | keyed(dict(overrides or {})))

    @property
    def library(self) -> Library:
        if self._library is None:
            self._library = Library(self.ruleset.name, [Document(self.shelves(), LIBRARY)])
        return self._library

    def shelves(self) -> dict[str, list[Any]]:
        """The library's entries as they are written. Each is checked only when it is used."""
        if self.one_off or not self.files.exists(LIBRARY):
            return {}
        document = self.files.document(LIBRARY)
        Heading.read(document)
        shelves = {k: v or [] for k, v in keyed(document.data).items() if k not in self.heading}
        for shelf, entries in shelves.items():
            if shelf not in self.kinds or not isinstance(entries, list):
                raise document.error([shelf], "this is not a shelf with a list of entries")
        return {shelf: list(entries) for shelf, entries in shelves.items()}

    def write_shelves(self, shelves: Mapping[str, list[Any]]) -> None:
        self.files.write_data(LIBRARY, self.heading | {k: v for k, v in shelves.items() if v})
        self._library = None

    @contextmanager
    def scene(self, encounter: Mapping[str, Any]) -> Iterator[None]:
        """Meanwhile, the entries that an encounter defines for itself can be named too."""
        own = {shelf: encounter[shelf] for shelf in self.kinds if encounter.get(shelf)}
        usual = self.library
        self._library = Library(self.ruleset.name, [*usual.own, Document(own, "the encounter")])
        try:
            yield
        finally:
            self._library = usual

    def ordered(self, subfolder: str) -> dict[str, str]:
        """The file names in `party` or `encounters`, by id and in the GM's order."""
        found = {stem(name): name for name in self.files.names(subfolder, ".yaml", ".yml")}
        places = {slug(key): at for at, key in enumerate(getattr(self.settings, subfolder))}
        return dict(sorted(found.items(), key=lambda one: places.get(slug(one[0]), len(places))))

    def file_of(self, subfolder: str, key: str) -> str:
        if (name := self.ordered(subfolder).get(key)) is None:
            raise Missing("That is no longer in the campaign. Look under Removed.")
        return name

    def present(self) -> list[str]:
        """The ids of the members who take part in fights."""
        members = () if self.one_off else self.ordered("party")
        return [key for key in members if not self.is_absent(key)]

    def is_absent(self, key: str) -> bool:
        return slug(key) in map(slug, self.settings.absent)

    def written_member(self, key: str) -> Data:
        document = self.files.document(self.file_of("party", key))
        Heading.read(document)
        found = keyed(document.data).get("characters")
        found = found[0] if isinstance(found, list) and len(found) == 1 else found
        if not isinstance(found, dict):
            raise document.error(["characters"], "a member's file holds one character")
        return keyed(found)

    def member(self, key: str) -> Combatant:
        return self.read(self.combatant_kind, self.written_member(key))
