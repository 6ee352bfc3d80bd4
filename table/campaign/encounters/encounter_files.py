"""A campaign's encounter files, and the drafts that set-up makes of them.

A draft has an encounter file's keys, with three differences. It names no library. A party member
is `{member: ID}` where the file has `{sheet: ../party/ID.yaml}`. Its `house_rules` are only those
that differ from the campaign's, where the file has them all.
"""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import Any

from ....rules.encounter import SIDES, Encounter
from ....rules.errors import InputError
from ....rules.files.document import Document
from ....rules.files.model import Fault, keyed
from ....rules.files.names import slug
from ....rules.loading import ContentWarning, Heading, read_encounter
from ..builder.messages import name_in
from ..campaign import LIBRARY, Campaign, Data
from ..entries import without, written_out
from ..files.storage import stem

_LIBRARY = f"../{LIBRARY}"


def saved_encounters(campaign: Campaign) -> dict[str, str]:
    """File names by id. The table's own folder holds those of every ruleset."""
    found = campaign.ordered("encounters")
    if not campaign.one_off:
        return found
    return {key: name for key, name in found.items() if not _of_another_ruleset(campaign, name)}


def _of_another_ruleset(campaign: Campaign, name: str) -> bool:
    try:
        return Heading.read(campaign.files.document(name)).ruleset != campaign.ruleset.name
    except InputError:
        return False


def open_saved(campaign: Campaign, key: str) -> Data:
    name = campaign.file_of("encounters", key)
    document = campaign.files.document(name)
    if _is_plain(campaign, document):
        draft = draft_of_document(document)
    else:
        with warnings.catch_warnings(action="ignore", category=ContentWarning):
            encounter = read_encounter(document, campaign.files.path(name).parent)
        draft = draft_of(campaign, encounter)
    own = campaign.read(type(campaign.house()), draft.get("house_rules") or {})
    return {"name": key} | draft | {"house_rules": differences(campaign.house(), own)}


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
        data = without(data, ("format", "ruleset", "library"))
        for side in SIDES:
            if not isinstance(rows := data.get(side) or [], list):
                raise Fault("must be a list", side)
            data[side] = [as_row(written) for written in rows]
    except Fault as fault:
        raise document.error(fault.place, str(fault)) from None
    return data


def as_row(written: Any) -> Data:
    row = keyed(written) if isinstance(written, dict) else {"use": written}
    if row.get("sheet"):
        return {"member": stem(str(row["sheet"]))} | without(row, ["sheet"])
    return row


def _is_plain(campaign: Campaign, document: Document) -> bool:
    """Whether it names no files but the campaign's library and its members."""
    heading = Heading.read(document)
    if heading.ruleset != campaign.ruleset.name:
        return False
    sides = (keyed(document.data).get(side) for side in SIDES)
    rows = [row for side in sides if isinstance(side, list) for row in side]
    sheets = [str(sheet) for row in rows if isinstance(row, dict) if (sheet := _sheet(row))]
    if campaign.one_off:
        return not (heading.library or sheets)
    ours = all(str(PurePosixPath(sheet).parent) == "../party" for sheet in sheets)
    return ours and set(heading.library) <= {_LIBRARY}


def _sheet(row: Data) -> Any:
    return next((value for key, value in row.items() if slug(key) == "sheet"), None)


def write_encounter(campaign: Campaign, name: str, draft: Data) -> None:
    def written(row: Data) -> Any:
        if "member" in row:
            file = campaign.ordered("party").get(row["member"], f"party/{row['member']}.yaml")
            return {"sheet": f"../{file}"} | without(row, ["member"])
        return row["use"] if row.keys() == {"use"} else row

    data = campaign.heading | {"name": draft.get("name")}
    data |= {} if campaign.one_off else {"library": _LIBRARY}
    data |= without(draft, SIDES) | {
        "house_rules": campaign.house(draft.get("house_rules")).as_data()
    }
    data = {key: value for key, value in data.items() if value not in (None, "", [], {})}
    campaign.files.write_data(name, data | {side: [*map(written, draft[side])] for side in SIDES})


def plain_drafts(campaign: Campaign) -> dict[str, Data]:
    """By file name, the encounters that follow the campaign. A damaged file is left alone."""
    drafts = {}
    for key, name in saved_encounters(campaign).items():
        try:
            if _is_plain(campaign, campaign.files.document(name)):
                drafts[name] = open_saved(campaign, key)
        except InputError:
            continue
    return drafts


@contextmanager
def keeping_in_step(campaign: Campaign) -> Iterator[None]:
    """Every encounter file follows the changes made meanwhile to the party or the house rules."""
    drafts, party, house = plain_drafts(campaign), campaign.present(), campaign.house()
    yield
    for name, draft in drafts.items():
        followed = with_party_changes(draft, party, campaign.present())
        if followed != draft or campaign.house() != house:
            write_encounter(campaign, name, followed)


def with_party_changes(draft: Data, before: Sequence[str], after: Sequence[str]) -> Data:
    """Members who joined or left do so here too. An encounter with a party of its own keeps it."""
    rows: list[Data] = draft["party"]
    if before and rows and not any("member" in row for row in rows):
        return draft
    rows = [row for row in rows if row.get("member") in after or row.get("member") not in before]
    placed = [row["member"] for row in rows if row.get("member") in after]
    rows += [{"member": key} for key in after if key not in before and key not in placed]
    if placed == [key for key in before if key in placed]:  # else it has an order of its own
        members = (row for row in rows if row.get("member") in after)
        ranked = iter(sorted(members, key=lambda row: after.index(row["member"])))
        rows = [next(ranked) if row.get("member") in after else row for row in rows]
    return draft | {"party": rows}


def with_campaigns_party(campaign: Campaign, draft: Data) -> Data:
    """The campaign's party takes the place of the draft's, but for those whom its scene names."""
    if not campaign.present():
        return draft
    scene = slug(str(without(draft, ["party", "name", "description", "enemies"])))
    guests = [row for row in draft["party"] if name_in(row) and slug(name_in(row)) in scene]
    return draft | {"party": [*({"member": key} for key in campaign.present()), *guests]}


def check_shape(draft: Mapping[str, Any]) -> Data:
    """A page's draft, with both sides as lists of mappings."""
    sides = {side: draft.get(side) or [] for side in SIDES}
    rules = draft.get("house_rules") or {}
    if not (all(isinstance(rows, list) for rows in sides.values()) and isinstance(rules, dict)):
        raise InputError("That is not an encounter.")
    rows = {
        side: [row if isinstance(row, dict) else {"use": row} for row in sides[side]]
        for side in SIDES
    }
    return without(draft, ("format", "ruleset")) | rows
