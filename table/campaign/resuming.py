"""Opening something to edit: as it is now, with what its draft had changed."""

from typing import Any

from . import renames
from .campaign import Campaign, Data
from .encounters.encounter_files import check_shape, stored_form, with_party
from .files import history
from .files.drafts import Draft, find_draft
from .merging import Base, Merge, Preference


def current_draft(campaign: Campaign, id: str) -> Draft | None:
    """With the names of today."""
    if (draft := find_draft(campaign, id)) and draft.form and draft.base:
        renamings = renames.since(campaign, draft.base.revision)

        def renamed(written: Any) -> Any:
            return renames.followed(renamings, draft.form or "", written)

        draft.data, draft.base.data = renamed(draft.data), renamed(draft.base.data)
        draft.base.revision = history.revision(campaign.store)
        draft.page |= {k: renamed(v) for k, v in draft.page.items() if k in ("written", "replaces")}
    return draft


def resume_form(campaign: Campaign, draft: Draft | None, now: Data, prefer: Preference) -> Data:
    """`conflicts` are what has been changed both in the draft and since it."""
    shown = _opened(campaign, draft, now, now)
    if not (draft and draft.base):
        return shown | {"conflicts": []}
    merge = Merge(campaign.ruleset.name, draft.base.data, draft.data, now, prefer)
    return shown | {"data": merge.data, "conflicts": merge.conflicts}


def resume_encounter(campaign: Campaign, draft: Draft | None, saved: Data | None) -> Data:
    """A draft that conflicts with the `saved` encounter stays as it is, until Save asks."""
    base = saved or {}
    data = check_shape(draft.data) if draft else base
    if saved and draft and draft.base:
        old, mine, now = (stored_form(campaign, one) for one in (draft.base.data, data, saved))
        merge = Merge(campaign.ruleset.name, old, mine, now, "mine")
        if merge.conflicts:
            base = draft.base.data
        elif merge.data is not mine and old != now:
            data = check_shape(merge.data)
    return _opened(campaign, draft, base, with_party(campaign, data))


def _opened(campaign: Campaign, draft: Draft | None, base: Data, data: Data) -> Data:
    renamed = draft.base.renames if draft and draft.base else ()
    since = Base(revision=history.revision(campaign.store), data=base, renames=renamed)
    return {"base": since, "data": data, "stamp": draft and draft.stamp}
