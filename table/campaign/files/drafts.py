"""Unsaved work. Pages send it as it is typed, so it outlives the page and the server."""

import hashlib
import time
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from ..builder.references import Renaming
from ..campaign import Campaign
from .storage import Files

FOLDER = "drafts"
REMOVED = f"removed/{FOLDER}"


class Draft(BaseModel):
    format: Literal[1] = 1
    key: str
    """Says what it is a draft of. The page chooses it."""
    title: str = ""
    listed: bool = True
    """If not, it is found again only where it was typed."""
    form: str | None = None
    data: Any = None
    page: dict[str, Any] = {}
    """What the page needs besides, to open it again."""
    tab: str = ""
    """The tab that wrote it."""
    stamp: str = ""
    """Rises with every write of a tab."""
    ruleset: str = ""
    when: float = 0


def _name(ruleset: str, key: str) -> str:
    digest = hashlib.sha256(f"{ruleset} {key}".encode()).hexdigest()
    return f"{FOLDER}/{digest[:20]}.json"


def read_draft(files: Files, name: str) -> Draft | None:
    try:
        return Draft.model_validate_json(files.path(name).read_bytes())
    except (OSError, ValidationError):
        return None


def find_draft(campaign: Campaign, key: str) -> Draft | None:
    return read_draft(campaign.files, _name(campaign.ruleset.name, key))


def all_drafts(campaign: Campaign) -> Iterator[Draft]:
    for name in campaign.files.names(FOLDER, ".json"):
        if (draft := read_draft(campaign.files, name)) and draft.ruleset == campaign.ruleset.name:
            yield draft


def keep_draft(campaign: Campaign, draft: Draft, seen: str) -> bool:
    """Whether it took the place of another tab's work, which this tab had not `seen`.

    That work is then among the removed things.
    """
    old = find_draft(campaign, draft.key)
    if old and old.tab == draft.tab and old.stamp > draft.stamp:
        return False  # it was overtaken on its way
    clash = old is not None and old.tab != draft.tab and old.stamp != seen
    if clash:
        set_aside(campaign, draft.key)
    draft = draft.model_copy(update={"ruleset": campaign.ruleset.name, "when": time.time()})
    campaign.files.write(_name(campaign.ruleset.name, draft.key), draft.model_dump_json())
    return clash


def set_aside(campaign: Campaign, key: str) -> Draft | None:
    """Put it among the removed things."""
    if draft := find_draft(campaign, key):
        kept = campaign.files.free_name(REMOVED, draft.title, ".json")
        campaign.files.write(kept, draft.model_dump_json())
        forget_draft(campaign, key)
    return draft


def forget_draft(campaign: Campaign, key: str | None) -> None:
    if key and campaign.files.exists(_name(campaign.ruleset.name, key)):
        campaign.files.delete(_name(campaign.ruleset.name, key))


def bring_back(campaign: Campaign, draft: Draft) -> None:
    set_aside(campaign, draft.key)
    campaign.files.write(_name(campaign.ruleset.name, draft.key), draft.model_dump_json())


def rename_in_drafts(campaign: Campaign, renaming: Renaming) -> None:
    for draft in list(all_drafts(campaign)):
        name = _name(campaign.ruleset.name, draft.key)
        if draft.form and isinstance(draft.data, dict) and campaign.files.exists(name):
            renamed = draft.model_copy(update={"data": renaming.within(draft.form, draft.data)})
            if renamed != draft:
                campaign.files.write(name, renamed.model_dump_json())
