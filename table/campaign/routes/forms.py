"""The routes of the builder's forms. None of them changes anything.

A `scene` holds the keys of the encounter that the entry is in, besides the sides.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from fastapi import APIRouter

from ....analysis.survey import assess
from ....rules.campaign import MEMBER_KEYS, as_row
from ....rules.errors import InputError
from ....rules.files.library import Entry
from ....rules.files.names import is_yaml
from ....rules.files.nesting import parts
from ....rules.lint import lint_entry
from ....rules.wording import capital
from ...app_state import AppState
from ...routing import route
from ..builder.editing import opened
from ..builder.forms import forms
from ..builder.messages import in_plain_words, name_in
from ..builder.references import Inlining, Renaming
from ..campaign import Campaign, Data
from ..encounters.review import combatant_data
from ..entries import changes_from, in_form_words, summary, without
from ..merging import Merge, PartRename, Preference
from ..renames import with_renamed_parts
from ..resuming import current_draft, resume_form

router = APIRouter(prefix="/api/campaigns/{key}")


@route(router, "POST", "/open")
def open_form(campaign: Campaign, form: str, written: Any, scene: Data | None = None) -> Data:
    with campaign.scene(scene):
        data = combatant_data(campaign, written) if isinstance(written, dict) else written
        return opened(campaign, form, data)


@route(router, "POST", "/edit")
def edit(
    campaign: Campaign,
    form: str,
    draft: str,
    written: Any = None,
    scene: Data | None = None,
    prefer: Preference = "theirs",
) -> Data:
    """Without anything `written` it is a new one."""
    campaign.model(form)
    now, kept = forms(campaign.ruleset.name)[form]["blank"], current_draft(campaign, draft)
    try:
        if written is not None:
            now = open_form(campaign, form, written, scene)
    except InputError:
        if not (kept and kept.base):
            raise
        now = kept.base.data  # what it was made from has gone
    return resume_form(campaign, kept, now, prefer)


@route(router, "POST", "/renamed")
def renamed(campaign: Campaign, form: str, written: Any, shelf: str, old: str, new: str) -> Any:
    """A part of `written` has been given a new name, there alone."""
    campaign.model(form)
    return Renaming(campaign.ruleset.name, shelf, old, new, in_library=False).of(form, written)


@route(router, "POST", "/read")
def read_back(
    campaign: Campaign,
    form: str,
    written: Any,
    scene: Data | None = None,
    renames: Sequence[PartRename] = (),
) -> Data:
    """What it does in words, or its fault."""
    kind, written = campaign.model(form), with_renamed_parts(campaign, form, written, renames)
    with campaign.scene(scene):
        try:
            entry = campaign.read_strictly(kind, written)
        except InputError as error:
            return {"fault": str(error)}
        shown = summary(campaign, entry, campaign.house(scene and scene.get("house_rules")))
    warnings = in_form_words(campaign, entry, lint_entry(entry) if isinstance(entry, Entry) else ())
    in_full = capital(campaign.ruleset.describe(entry, False))
    return shown | {"in_full": in_full, "warnings": warnings}


@route(router, "POST", "/close")
def close_form(
    campaign: Campaign,
    form: str,
    written: Any,
    data: Data,
    before: Data | None = None,
    scene: Data | None = None,
    renames: Sequence[PartRename] = (),
) -> Data:
    """The edited `data`, still tied to the library's entry or the member that `written` names.

    The form opened with `before`, and what it came from may have changed since.
    """
    kind, origin = campaign.model(form), as_row(written)
    if before is not None and written:
        now = open_form(campaign, form, written, scene)
        data = Merge(campaign.ruleset.name, before, data, now, "mine").data
    data = with_renamed_parts(campaign, form, data, renames)
    if fault := read_back(campaign, form, data, scene).get("fault"):
        raise InputError(fault)
    with campaign.scene(scene):
        if member := origin.get("member"):
            own = opened(campaign, form, campaign.written_member(str(member)))
            return {k: origin[k] for k in MEMBER_KEYS if k in origin} | changes_from(own, data)
        use = str(origin.get("use") or "")
        if not (use and campaign.library.find(getattr(kind, "shelves", ()), use)):
            return data
        changes = changes_from(opened(campaign, form, {"use": use}), data)
        return {"use": use} | without(changes, ["aliases"] if "name" in changes else [])


@route(router, "POST", "/in-full")
def in_full(campaign: Campaign, form: str, written: Any) -> Data:
    """Its data with all that it takes from the library, even what it names inside an effect."""
    data = campaign.read(campaign.model(form), written).as_data()
    for shelf, entries in (one for own in campaign.library.own for one in own.data.items()):
        for name in map(name_in, entries if isinstance(entries, list) else [entries]):
            with suppress(InputError):
                entry = campaign.read(campaign.kinds[shelf], name).as_data()
                inlining = Inlining(campaign.ruleset.name, shelf, name, name, entry=entry)
                data = inlining.of(form, data)
    return data


@route(router, "POST", "/assess")
def fairness(
    state: AppState,
    key: str,
    shelf: str,
    form: str,
    written: Any,
    scene: Data | None = None,
    renames: Sequence[PartRename] = (),
) -> Data:
    """`changes` are those of its keys that would make it fair, where a fix was found."""
    # The campaign is closed again, so that trial fights hold up no other request.
    with state.folder.campaign(key) as campaign, campaign.scene(scene):
        kind, written = campaign.model(form), with_renamed_parts(campaign, form, written, renames)
        entry = campaign.read(kind, in_full(campaign, form, written))
    if any(is_yaml(getattr(part, "persona", None)) for part, _ in parts(entry)):
        raise InputError("One whose persona is a file cannot be measured here.")
    try:
        found = assess(entry, shelf, ruleset=campaign.ruleset.name)
    except InputError as error:
        raise InputError(in_plain_words(str(error), campaign.ruleset.name)) from None
    own = entry.as_data()
    fair = dict(found.fair or own)
    changes = {name: fair.get(name) for name in own | fair if own.get(name) != fair.get(name)}
    return {"verdict": found.verdict, "summary": found.summary, "changes": changes}
