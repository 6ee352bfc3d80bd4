"""The GM's own monsters, spells and other entries."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from ...rules.errors import InputError
from ...rules.files.library import Entry
from ...rules.files.names import slug
from ...rules.wording import listed
from .builder.editing import opened
from .builder.forms import SCENE
from .builder.messages import name_in
from .builder.references import Renaming
from .campaign import Campaign, Data
from .encounters.encounter_files import plain_drafts, write_encounter
from .encounters.review import resolve
from .entries import summary_of, unused_name, without
from .files.drafts import rename_in_drafts
from .files.storage import Missing
from .party import write_member


def kind_of(campaign: Campaign, shelf: str) -> type[Entry]:
    if shelf not in campaign.kinds:
        raise Missing(f"{campaign.ruleset.name.capitalize()} has no {shelf}.")
    return campaign.kinds[shelf]


def own_entries(campaign: Campaign, shelf: str) -> list[Data]:
    kind, house = kind_of(campaign, shelf), campaign.house()
    return [
        summary_of(campaign, kind, name_in(written), house) | {"id": name_in(written), "own": True}
        for written in campaign.shelves().get(shelf, ())
    ]


def all_entries(campaign: Campaign, shelf: str) -> list[Data]:
    """The GM's own come first, and then the bundled ones."""
    own, kind, house = own_entries(campaign, shelf), kind_of(campaign, shelf), campaign.house()
    taken = {slug(entry["id"]) for entry in own}
    names = (name for name in campaign.library.names(shelf) if slug(name) not in taken)
    return own + [summary_of(campaign, kind, name, house) | {"id": name} for name in names]


def place_of(campaign: Campaign, shelf: str, name: str) -> int:
    names = [slug(name_in(written)) for written in campaign.shelves().get(shelf, ())]
    if slug(name) not in names:
        raise Missing(f"{name} is no longer in the library. Look under Removed.")
    return names.index(slug(name))


def save_entry(campaign: Campaign, shelf: str, written: Data, replaces: str | None) -> str:
    """Gives its name. Whatever named the entry that it `replaces` now names this one."""
    kind, shelves = kind_of(campaign, shelf), campaign.shelves()
    written = without(written, campaign.part.situation if kind is campaign.combatant_kind else ())
    name = campaign.read(kind, written).name
    others = {slug(name_in(one)) for each in kind.shelves for one in shelves.get(each, ())}
    if slug(name) in others - {slug(replaces or "")}:
        raise InputError(f"You have one called {name} already. Give this one another name.")
    entries = shelves.setdefault(shelf, [])
    at = place_of(campaign, shelf, replaces) if replaces else len(entries)
    entries[at : at + 1] = [{"name": name} | without(written, ["name"])]
    with breaking_nothing(campaign):
        campaign.write_shelves(shelves)
        if replaces and replaces != name:
            _rename_everywhere(campaign, Renaming(campaign.ruleset.name, shelf, replaces, name))
        campaign.read_strictly(kind, name)  # only now, since a status may name itself
    return name


def copy_entry(campaign: Campaign, shelf: str, name: str) -> str:
    kind = kind_of(campaign, shelf)
    data = without(opened(campaign, kind.__name__, {"use": name}), ["aliases"])
    free = unused_name(name, campaign.library.names(*kind.shelves))
    return save_entry(campaign, shelf, data | {"name": free}, None)


def adopt(campaign: Campaign, others: Mapping[str, list[Any]], form: str, written: Any) -> None:
    """Add those entries of another library that `written` needs, and that this one lacks."""
    for shelf, entries in others.items():
        for entry in entries:
            name, own = name_in(entry), campaign.shelves()
            if slug(name) in (slug(name_in(one)) for one in own.get(shelf, ())):
                continue
            if Renaming(campaign.ruleset.name, shelf, name, "").within(form, written) != written:
                campaign.write_shelves(own | {shelf: [*own.get(shelf, ()), entry]})
                adopt(campaign, others, campaign.kinds[shelf].__name__, entry)


def take_out(campaign: Campaign, shelf: str, name: str) -> Any:
    """Gives the entry as it was written. One that is in use stays, unless ours can stand in."""
    shelves = campaign.shelves()
    written = shelves[shelf].pop(place_of(campaign, shelf, name)) if shelf in shelves else None
    if written is None:
        raise Missing(f"{name} is no longer in the library. Look under Removed.")
    with breaking_nothing(campaign):
        campaign.write_shelves(shelves)
        if campaign.library.find(kind_of(campaign, shelf).shelves, name) is None:
            renaming = Renaming(campaign.ruleset.name, shelf, name, "")
            if users := [one.title for one in _users(campaign) if one.renamed(renaming)]:
                raise InputError(f"{name} is used by {listed(users)}. Take it out there first.")
    return written


@dataclass(frozen=True)
class _User:
    """Something that can name the library's entries."""

    title: str
    form: str
    written: Any
    check: Callable[[], Any]
    write: Callable[[Any], None]

    def renamed(self, renaming: Renaming) -> Any:
        """None if it does not use the name."""
        data = renaming.within(self.form, self.written)
        return None if data == self.written else data

    def fault(self) -> str | None:
        try:
            self.check()
        except InputError as error:
            return str(error)
        return None


def _users(campaign: Campaign) -> Iterator[_User]:
    def shelve(shelf: str, at: int, written: Any) -> None:
        shelves = campaign.shelves()
        shelves[shelf][at] = written
        campaign.write_shelves(shelves)

    for shelf, entries in campaign.shelves().items():
        for at, written in enumerate(entries):
            kind, name = campaign.kinds[shelf], name_in(written)
            check = partial(campaign.read_strictly, kind, {"use": name})
            yield _User(name, kind.__name__, written, check, partial(shelve, shelf, at))
    for key in campaign.ordered("party"):
        try:
            written = campaign.written_member(key)
        except InputError:
            continue
        check, write = partial(campaign.member, key), partial(write_member, campaign, key)
        yield _User(name_in(written), campaign.combatant_kind.__name__, written, check, write)
    for name, draft in plain_drafts(campaign).items():
        check, write = partial(resolve, campaign, draft), partial(write_encounter, campaign, name)
        yield _User(f"the encounter {draft['name']}", SCENE, draft, check, write)


def _rename_everywhere(campaign: Campaign, renaming: Renaming) -> None:
    for user in list(_users(campaign)):
        if (data := user.renamed(renaming)) is not None:
            user.write(data)
    rename_in_drafts(campaign, renaming)


@contextmanager
def breaking_nothing(campaign: Campaign) -> Iterator[None]:
    """Refuses the changes made meanwhile if something that could be read no longer can."""
    yield
    if faults := {user.title: fault for user in _users(campaign) if (fault := user.fault())}:
        for user in _users(campaign.as_on_disk()):
            if user.title in faults and not user.fault():
                raise InputError(f"That would not work for {user.title}. {faults[user.title]}")
