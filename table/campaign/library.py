"""The GM's own monsters, spells and other entries."""

from collections.abc import Mapping
from typing import Any

from ...rules.errors import InputError
from ...rules.files.library import Entry, Library
from ...rules.files.names import as_key, slug
from ...rules.wording import listed
from . import renames
from .builder.editing import opened
from .builder.messages import name_in
from .builder.references import Renaming
from .campaign import Campaign, Data
from .entries import summary_of, unused_name, without
from .files.storage import Missing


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


def own_names(campaign: Campaign, kind: type[Entry]) -> list[str]:
    return [name_in(one) for shelf in kind.shelves for one in campaign.shelves().get(shelf, ())]


def save_entry(campaign: Campaign, shelf: str, written: Data, replaces: str | None) -> str:
    """Gives its name. Whatever named the entry that it `replaces` now names this one."""
    kind, shelves = kind_of(campaign, shelf), campaign.shelves()
    written = without(written, campaign.part.situation if kind is campaign.combatant_kind else ())
    name = campaign.read(kind, written).name
    if slug(name) != slug(replaces or ""):
        _check_name(campaign, kind, name, replaces)
    entries = shelves.setdefault(shelf, [])
    at = place_of(campaign, shelf, replaces) if replaces else len(entries)
    entries[at : at + 1] = [{"name": name} | without(written, ["name"])]
    campaign.write_shelves(shelves)
    if replaces:
        renames.rename(campaign, Renaming(campaign.ruleset.name, shelf, replaces, name))
    campaign.read_strictly(kind, name)  # only now, since a status may name itself
    return name


def _check_name(campaign: Campaign, kind: type[Entry], name: str, replaces: str | None) -> None:
    """Only a new entry with a ready-made one's very name takes its place."""
    if slug(name) in map(slug, own_names(campaign, kind)):
        raise InputError(f"You have one called {name} already. Give this one another name.")
    other = Library(campaign.ruleset.name).find(kind.shelves, name)
    if other and (replaces or as_key(other["name"]) != as_key(name)):
        cause = f"{name} would be taken for the ready-made {other['name']}."
        raise InputError(f"{cause} Give this one another name.")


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
            if _uses(campaign, form, written, shelf, name):
                campaign.write_shelves(own | {shelf: [*own.get(shelf, ()), entry]})
                adopt(campaign, others, campaign.kinds[shelf].__name__, entry)


def take_out(campaign: Campaign, shelf: str, name: str) -> Any:
    """Gives the entry as it was written. One that is in use stays, unless ours can stand in."""
    shelves, at = campaign.shelves(), place_of(campaign, shelf, name)
    written = shelves[shelf].pop(at)
    campaign.write_shelves(shelves)
    if campaign.library.find(kind_of(campaign, shelf).shelves, name) is None:
        holders = renames.holders(campaign, [name])
        if users := [
            one.title for one in holders if _uses(campaign, one.form, one.written, shelf, name)
        ]:
            raise InputError(f"{name} is used by {listed(users)}. Take it out there first.")
    return written


def _uses(campaign: Campaign, form: str, written: Any, shelf: str, name: str) -> bool:
    return Renaming(campaign.ruleset.name, shelf, name, "").of(form, written) != written
