"""Removing things, which keeps them, and bringing them back."""

import secrets
import time
from typing import Any

from pydantic import BaseModel

from ....rules.campaign import as_row, member_in
from ....rules.files.model import keyed
from ...games.game import summary
from .. import library, party, renames
from ..builder.messages import name_in
from ..campaign import Campaign, Data
from ..entries import unused_name, without
from . import drafts, history
from .storage import FolderStore, Missing, stem

_NOUNS = {
    **{"party": "Party member", "encounters": "Encounter", "games": "Fight"},
    **{"parties": "Saved party", "drafts": "Draft"},
}


class Removed(BaseModel):
    within: str
    """One of `_NOUNS`, or a shelf of the library."""
    key: str
    """Its file's name, where it had one."""
    name: str
    ruleset: str
    when: float
    revision: int = 0
    content: Any = None
    """A file's text, an entry or a draft. A fight's file stays where it is."""


def remove(campaign: Campaign, within: str, subject: str) -> str:
    """Gives the name of what was removed."""
    store, key, content = campaign.store, f"{within}/{subject}", None
    if within in ("party", "encounters"):
        key = campaign.file_of(within, subject)
    elif within in _NOUNS and (key not in store.names(within, "") or key in removed_games(store)):
        raise Missing("That is not among this folder's saved files.")
    name = title_of(store, within, key) if within in _NOUNS else subject
    if within not in _NOUNS:
        content = library.take_out(campaign, within, subject)
    elif within != "games":
        content = store.text(key)
        store.write(key, None)
    if within == "party":
        campaign.change_settings(removed=campaign.settings.removed | {subject: name})
    keep(campaign, within=within, key=key, name=name, content=content, when=time.time())
    return name


def keep(campaign: Campaign, **about: Any) -> None:
    now = {"ruleset": campaign.ruleset.name, "revision": history.revision(campaign.store)}
    campaign.store.put("removed", secrets.token_hex(8), Removed(**now | about).model_dump())


def removed(campaign: Campaign) -> list[Data]:
    """The latest first."""
    found = [
        without(one, ["content"])
        | {"id": key, "noun": _NOUNS.get(one["within"], "From the library")}
        for key, one in campaign.store.all("removed").items()
    ]
    return sorted(found, key=lambda one: -one["when"])


def removed_games(store: FolderStore) -> set[str]:
    return {one["key"] for one in store.all("removed").values() if one["within"] == "games"}


def restore(campaign: Campaign, key: str) -> str:
    """Gives the name of what came back. It has followed every rename meanwhile."""
    if (found := campaign.store.get("removed", key)) is None:
        raise Missing("That is no longer among the removed things.")
    thing, store = Removed(**found), campaign.store
    renamings = renames.since(campaign, thing.revision)
    store.put("removed", key, None)
    if thing.within == "drafts":
        drafts.set_aside(campaign, thing.key)
        drafts.write_draft(campaign, drafts.Draft(**thing.content))
    elif thing.within not in _NOUNS:
        kind = library.kind_of(campaign, thing.within)
        written = renames.followed(renamings, kind.__name__, keyed(thing.content))
        name = unused_name(name_in(written), library.own_names(campaign, kind))
        return library.save_entry(campaign, thing.within, written | {"name": name}, None)
    elif thing.within != "games":
        name, taken = thing.key, campaign.member_names().values()
        if store.text(name) is not None:
            name = store.free_name(thing.within, stem(name), set())
        store.write(name, thing.content)
        renames.follow_in_file(campaign, name, renamings)
        renames.check_files(campaign)
        if thing.within == "party":
            return party.welcome_back(campaign, stem(name), taken)
    return thing.name


def title_of(store: FolderStore, within: str, name: str) -> str:
    if within == "games":
        return summary(store.folder / name).get("title", stem(name))
    try:
        document = store.document(name)
        own = name_in(member_in(document) if within == "party" else as_row(document.data))
    except ValueError:
        own = None
    return str(own or stem(name).replace("-", " ").capitalize())
