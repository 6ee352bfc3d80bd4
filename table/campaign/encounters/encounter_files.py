"""A campaign's encounter files, and the drafts that set-up makes of them.

A file names the campaign, and holds only what is the encounter's own. A draft has the same keys,
but lists every member who takes part.
"""

import warnings
from collections.abc import Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from ....rules.campaign import LIBRARY, SETTINGS, as_row, party_rows, selection, takes_part
from ....rules.encounter import SIDES, Encounter
from ....rules.errors import InputError
from ....rules.files.document import Document
from ....rules.files.model import Fault, keyed
from ....rules.files.names import slug
from ....rules.loading import ContentWarning, Heading, read_encounter
from ..builder.messages import name_in
from ..campaign import Campaign, Data
from ..entries import without, written_out
from ..files.storage import stem

_CAMPAIGN = f"../{SETTINGS}"
ROW_ID = "row"
"""The key under which a page tells its rows apart. No file holds it."""


def saved_encounters(campaign: Campaign) -> dict[str, str]:
    """File names by id. The table's own folder holds those of every ruleset."""
    found = campaign.ordered("encounters")
    for key, name in list(found.items()) if campaign.one_off else ():
        with suppress(InputError):
            if Heading.read(campaign.store.document(name)).ruleset != campaign.ruleset.name:
                del found[key]
    return found


def open_saved(campaign: Campaign, name: str) -> Data:
    """The encounter in that file, with only its own rows of the party."""
    document = campaign.store.document(name)
    if (data := own_data(campaign, document)) is None:
        with warnings.catch_warnings(action="ignore", category=ContentWarning):
            encounter = read_encounter(document, (campaign.store.folder / name).parent)
        data = _without_copies(campaign, draft_of(campaign, encounter))
    return {"name": stem(name)} | data


def saved_draft(campaign: Campaign, name: str) -> Data:
    return with_party(campaign, open_saved(campaign, name))


def own_data(campaign: Campaign, document: Document) -> Data | None:
    """None if it names any file besides the campaign's own."""
    heading, data = Heading.read(document), draft_of_document(document)
    sheets = [row for side in SIDES for row in data[side] if row.get("sheet")]
    own = {None} if campaign.one_off else {None, _CAMPAIGN, f"../{LIBRARY}", "../party"}
    named = {heading.campaign, *heading.library}
    named |= {str(PurePosixPath(str(row["sheet"])).parent) for row in sheets}
    if heading.ruleset != campaign.ruleset.name or not named <= own:
        return None
    for side in SIDES if sheets else ():
        data[side] = [
            {"member": stem(str(row.pop("sheet")))} | row if row.get("sheet") else row
            for row in data[side]
        ]
    return data if heading.campaign or campaign.one_off else _without_copies(campaign, data)


def _without_copies(campaign: Campaign, data: Data) -> Data:
    """For a file that names no campaign, and so lists all of its party and its house rules."""
    own = campaign.read(type(campaign.house()), data.get("house_rules") or {})
    data = data | {"house_rules": differences(campaign.house(), own)}
    here = [row["member"] for row in data["party"] if "member" in row]
    data["left_out"] = [key for key in campaign.present() if key not in here and data["party"]]
    data["party"] = [
        row | {"even_if_absent": True}
        if campaign.settings.is_absent(row.get("member", ""))
        else row
        for row in data["party"]
    ]
    return stored_form(campaign, data)


def differences(usual: Any, own: Any) -> Data:
    return {key: value for key, value in own.model_dump().items() if value != getattr(usual, key)}


def draft_of(campaign: Campaign, encounter: Encounter[Any]) -> Data:
    if encounter.ruleset != campaign.ruleset.name:
        own, other = campaign.ruleset.name.capitalize(), encounter.ruleset.capitalize()
        raise InputError(f"That encounter is for {other}, and this campaign is for {own}.")
    data = {"name": encounter.name} | written_out(campaign, encounter)
    return draft_of_document(Document(data, encounter.name))


def draft_of_document(document: Document) -> Data:
    try:
        data = {key: value for key, value in keyed(document.data).items() if value is not None}
        for side in SIDES:
            if not isinstance(rows := data.get(side) or [], list):
                raise Fault("must be a list", side)
            data[side] = [*map(as_row, rows)]
    except Fault as fault:
        raise document.error(fault.place, str(fault)) from None
    return without(data, Heading.model_fields)


def with_party(campaign: Campaign, data: Data, members: list[str] | None = None) -> Data:
    """The draft with today's party. One who is away stays listed only if they were changed here."""
    members = list(campaign.ordered("party")) if members is None else members
    rows = party_rows(data, members, campaign.settings)
    rows = [row for row in rows if len(row) > 1 or takes_part(row, members, campaign.settings)]
    return data | {"party": rows}


def stored_form(campaign: Campaign, draft: Data) -> Data:
    """Without the members who would stand there anyway, and without what is empty."""
    draft = check_shape(draft)
    data = draft | {side: [without(row, [ROW_ID]) for row in draft[side]] for side in SIDES}
    rows, present = data["party"], campaign.present()
    here = [key for key in campaign.ordered("party") if any(r.get("member") == key for r in rows)]
    chosen = selection(data)
    left_out = [key for key in chosen.left_out if slug(key) not in map(slug, here)]
    # It keeps a party of its own from when the last member is taken out until all are back.
    begins = rows and not here and left_out and set(present) <= set(left_out)
    is_own = begins or (chosen.own_party and not (here and set(present) <= set(here)))
    data |= {"own_party": True if is_own else None, "left_out": None if is_own else left_out}
    short = data | {"party": [row for row in rows if row.keys() != {"member"}]}
    if with_party(campaign, short, here) == with_party(campaign, data, here):
        data = short
    return {key: one for key, one in data.items() if key in SIDES or one not in (None, "", [], {})}


def file_data(campaign: Campaign, stored: Data) -> Data:
    data = campaign.heading | {"name": stored.get("name")}
    data |= {} if campaign.one_off else {"campaign": _CAMPAIGN}
    for side in SIDES:
        stored = stored | {side: [r["use"] if r.keys() == {"use"} else r for r in stored[side]]}
    data |= without(stored, SIDES) | {side: stored[side] for side in SIDES}
    return {key: value for key, value in data.items() if value not in (None, [])}


def with_campaigns_party(campaign: Campaign, draft: Data) -> Data:
    """The campaign's party takes the place of the draft's, but for those whom its scene names."""
    if not campaign.present():
        return draft
    scene = slug(str(without(draft, ["party", "name", "description", "enemies"])))
    guests = [row for row in draft["party"] if name_in(row) and slug(name_in(row)) in scene]
    return with_party(campaign, draft | {"party": guests})


def check_shape(draft: Mapping[str, Any]) -> Data:
    """A page's draft, with both sides as lists of mappings."""
    rules = draft.get("house_rules") or {}
    if not isinstance(rules, dict) or not all(isinstance(draft.get(s) or [], list) for s in SIDES):
        raise InputError("That is not an encounter.")
    sides = {side: [*map(as_row, draft.get(side) or [])] for side in SIDES}
    return without(draft, ("format", "ruleset")) | sides
