"""Removing things, which keeps them, and bringing them back."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Literal

from ....rules.errors import InputError
from ....rules.files.model import keyed
from ...games.game import summary
from ...games.store import SUFFIX
from .. import library
from ..builder.messages import name_in
from ..campaign import Campaign, Data
from ..encounters.encounter_files import (
    keeping_in_step,
    plain_drafts,
    with_party_changes,
    write_encounter,
)
from ..entries import unused_name
from . import drafts
from .storage import Missing, stem

FOLDER = "removed"
Kind = Literal["party", "encounters", "games", "parties", "library", "drafts"]
_NOUNS = {
    **{"party": "Party member", "encounters": "Encounter", "games": "Fight"},
    **{"parties": "Saved party", "library": "From the library", "drafts": "Draft"},
}
_SUFFIXES = (".yaml", ".yml", ".json", SUFFIX)


def remove_file(campaign: Campaign, kind: Kind, name: str) -> str:
    """Gives the title of what was removed."""
    title, files = _title(campaign, kind, name), campaign.files
    files.move(name, _free(campaign, f"{FOLDER}/{kind}", name))
    return title


def remove_entry(campaign: Campaign, shelf: str, name: str) -> None:
    data = campaign.heading | {shelf: [library.take_out(campaign, shelf, name)]}
    campaign.files.write_data(campaign.files.free_name(f"{FOLDER}/library", name, ".yaml"), data)


def removed(campaign: Campaign) -> list[Data]:
    """The latest first."""
    found = [
        {"id": name, "name": _title(campaign, kind, name), "noun": _NOUNS[kind]}
        | {"ruleset": _ruleset(campaign, kind, name)}
        | {"when": campaign.files.path(name).stat().st_ctime}
        for kind, name in _files(campaign)
    ]
    return sorted(found, key=lambda one: -one["when"])


def restore(campaign: Campaign, name: str) -> str:
    """Gives the title of what came back."""
    kind: Kind | None = next((kind for kind, own in _files(campaign) if own == name), None)
    if kind is None:
        raise Missing("That is no longer among the removed things.")
    title, files = _title(campaign, kind, name), campaign.files
    if kind == "drafts":
        if draft := drafts.read_draft(files, name):
            drafts.bring_back(campaign, draft)
        files.delete(name)
    elif kind == "library":
        title = _shelve(campaign, name)
        files.delete(name)
    else:
        with keeping_in_step(campaign):
            files.move(name, back := _free(campaign, kind, name))
        if kind == "encounters" and (draft := plain_drafts(campaign).get(back)):
            _catch_up(campaign, back, draft)
    return title


def _catch_up(campaign: Campaign, name: str, draft: Data) -> None:
    """The party may have changed while the encounter was away."""
    then = [row["member"] for row in draft["party"] if "member" in row]
    if then and (now := with_party_changes(draft, then, campaign.present())) != draft:
        write_encounter(campaign, name, now)


def _shelve(campaign: Campaign, name: str) -> str:
    data, title = keyed(campaign.files.document(name).data), ""
    for shelf in campaign.kinds.keys() & data.keys():
        for written in data[shelf]:
            own = (name_in(one) for one in campaign.shelves().get(shelf, ()))
            title = unused_name(name_in(written), own)
            library.save_entry(campaign, shelf, keyed(written) | {"name": title}, None)
    return title


def _free(campaign: Campaign, subfolder: str, name: str) -> str:
    """It keeps its file name if it can, since encounters and players' links go by that."""
    path = PurePosixPath(name)
    same = f"{subfolder}/{path.name}"
    if not campaign.files.exists(same):
        return same
    return campaign.files.free_name(subfolder, path.stem, path.suffix)


def _files(campaign: Campaign) -> Iterator[tuple[Kind, str]]:
    for kind in _NOUNS:
        for name in campaign.files.names(f"{FOLDER}/{kind}", *_SUFFIXES):
            yield kind, name  # pyright: ignore[reportReturnType]
    # Earlier versions of the table kept every kind in one folder.
    for name in campaign.files.names(FOLDER, *_SUFFIXES):
        if name.lower().endswith(SUFFIX):
            yield "games", name
        else:
            yield "parties" if "characters" in _data(campaign, name) else "encounters", name


def _ruleset(campaign: Campaign, kind: Kind, name: str) -> str:
    """The table's own folder holds the drafts of every ruleset."""
    draft = drafts.read_draft(campaign.files, name) if kind == "drafts" else None
    return draft.ruleset if draft else campaign.ruleset.name


def _data(campaign: Campaign, name: str) -> Data:
    try:
        data = campaign.files.document(name).data
        return keyed(data) if isinstance(data, dict) else {}
    except (InputError, ValueError):
        return {}


def _title(campaign: Campaign, kind: Kind, name: str) -> str:
    if kind == "games":
        return summary(campaign.files.path(name)).get("title", stem(name))
    if kind == "drafts":
        draft = drafts.read_draft(campaign.files, name)
        return (draft and draft.title) or "Untitled"
    data = _data(campaign, name)
    first = next((one[0] for one in data.values() if one and isinstance(one, list)), None)
    own = data.get("name") if kind in ("encounters", "parties") else name_in(first)
    return str(own or stem(name).replace("-", " ").capitalize())
