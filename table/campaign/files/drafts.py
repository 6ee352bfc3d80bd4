"""Unsaved work. Pages send it as it is typed, so it outlives the page and the server."""

import secrets
import time
from typing import Any

from pydantic import BaseModel

from ..campaign import Campaign
from ..merging import Base
from .history import DRAFT


class Draft(BaseModel):
    key: str
    """Says what it is a draft of. The page chooses it."""
    title: str = ""
    listed: bool = True
    """If not, it is found again only where it was typed."""
    form: str | None = None
    data: Any = None
    base: Base | None = None
    page: dict[str, Any] = {}
    """What the page needs besides, to open it again."""
    tab: str = ""
    """The tab that wrote it."""
    stamp: str = ""
    """Rises with every write of a tab."""
    ruleset: str = ""
    when: float = 0


def find_draft(campaign: Campaign, key: str) -> Draft | None:
    return (found := campaign.store.get(_kind(campaign.ruleset.name), key)) and Draft(**found)


def all_drafts(campaign: Campaign) -> list[Draft]:
    return [Draft(**one) for one in campaign.store.all(_kind(campaign.ruleset.name)).values()]


def keep_draft(campaign: Campaign, draft: Draft, seen: str = "") -> dict[str, bool]:
    """It `clashed` if it took the place of another tab's work, which this tab had not `seen`.

    That work is then among the removed things.
    """
    old = find_draft(campaign, draft.key)
    if old and old.tab == draft.tab and old.stamp > draft.stamp:
        return {"clashed": False}  # it was overtaken on its way
    clash = old is not None and old.tab != draft.tab and old.stamp != seen
    if clash:
        set_aside(campaign, draft.key)
    now = {"ruleset": campaign.ruleset.name, "when": time.time()}
    write_draft(campaign, draft.model_copy(update=now))
    return {"clashed": clash}


def write_draft(campaign: Campaign, draft: Draft) -> None:
    campaign.store.put(_kind(draft.ruleset), draft.key, draft.model_dump())


def move_draft(campaign: Campaign, old: str, new: str) -> None:
    if draft := find_draft(campaign, old):
        forget_draft(campaign, old)
        set_aside(campaign, new)
        write_draft(campaign, draft.model_copy(update={"key": new}))


def set_aside(campaign: Campaign, key: str) -> Draft | None:
    """Put it among the removed things."""
    if draft := find_draft(campaign, key):
        keep_removed(campaign, draft)
        forget_draft(campaign, key)
    return draft


def keep_removed(campaign: Campaign, draft: Draft) -> None:
    about = {"within": "drafts", "key": draft.key, "name": draft.title or "Untitled"}
    about |= {"ruleset": draft.ruleset, "when": time.time(), "content": draft.model_dump()}
    campaign.store.put("removed", DRAFT + secrets.token_hex(8), about)


def forget_draft(campaign: Campaign, id: str, seen: str | None = None) -> None:
    """Given the stamp that a tab has `seen`, what another tab has typed since then stays."""
    if (draft := find_draft(campaign, id)) and seen in (None, draft.stamp):
        campaign.store.put(_kind(draft.ruleset), id, None)


def _kind(ruleset: str) -> str:
    """The table's own folder holds the drafts of every ruleset."""
    return f"{ruleset} drafts"
