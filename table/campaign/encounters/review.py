"""From a draft to an encounter that can be fought, and what set-up shows of it."""

from dataclasses import dataclass, field
from typing import Any

from ....rules.encounter import SIDES, Combatant, Encounter
from ....rules.errors import InputError
from ....rules.files.library import overridden
from ....rules.files.model import Model
from ....rules.lint import lint_encounter
from ....rules.wording import capital
from ..builder.house_rules import changed_rules
from ..builder.messages import FormError, name_in, sentence
from ..campaign import Campaign, Data
from ..entries import in_form_words, shortened, summary, without, written_out
from .encounter_files import as_row, differences


@dataclass
class Resolved:
    encounter: Encounter[Any]
    draft: Data
    """The draft without what does not fit, as it is saved."""
    notes: list[str] = field(default_factory=list)
    """What was left out, and why."""


def resolve(campaign: Campaign, draft: Data) -> Resolved:
    """A tactic or a starting position that no longer fits the scene is left out, with a note."""
    if not all(draft[side] for side in SIDES):
        raise InputError("Put somebody on each side first.")
    house, notes = campaign.house(draft.get("house_rules")), []
    draft = draft | {side: list(draft[side]) for side in SIDES}
    while True:
        sides = {side: [combatant_data(campaign, row) for row in draft[side]] for side in SIDES}
        data = campaign.heading | draft | sides | {"house_rules": house.as_data()}
        try:
            return Resolved(campaign.read(campaign.ruleset.encounter, data), draft, notes)
        except FormError as error:
            if len(error.place) < 3 or error.place[0] not in SIDES:
                raise
            side, at = str(error.place[0]), int(error.place[1])
            changes, note = _mend(campaign, draft, draft[side][at], error, house)
            draft[side][at] = draft[side][at] | changes
            notes.append(note)


def _mend(
    campaign: Campaign, draft: Data, row: Data, error: FormError, house: Any
) -> tuple[Data, str]:
    try:
        one = read_row(campaign, draft, row)
    except InputError:
        raise error from None
    key = str(error.place[2])
    if key == "tactics" and len(error.place) > 3:
        tactics = [tactic.as_data() for tactic in one.tactics]
        skipped = tactics.pop(int(error.place[3]))["do"]
        return {key: tactics}, f"{one.name} skips the tactic “{skipped}”. {sentence(error.cause)}"
    if note := campaign.part.excess(one, house).get(key):
        return {key: None}, note
    if key in campaign.part.tied_to_the_field and getattr(one, key):
        return {key: None}, f"{one.name} does not start in {getattr(one, key)} on this field."
    raise error


def combatant_data(campaign: Campaign, row: Data) -> Data:
    if "member" not in row:
        return row
    return overridden(campaign.written_member(str(row["member"])), without(row, ["member"]))


def read_row(campaign: Campaign, draft: Data, row: Data) -> Combatant:
    with campaign.scene(draft):
        return campaign.read(campaign.combatant_kind, combatant_data(campaign, row))


def review(campaign: Campaign, draft: Data) -> Data:
    """Every row is shown even while the whole has a fault."""
    house = campaign.house(draft.get("house_rules"))
    shown: Data = {
        side: [_row(campaign, draft, row, house) for row in draft[side]] for side in SIDES
    }
    shown |= {"rules": changed_rules(house, campaign.house()), "notes": [], "unsimulated": []}
    if not all(draft[side] for side in SIDES):
        return shown | {"ready": False}
    try:
        found = resolve(campaign, draft)
    except InputError as error:
        return shown | {"ready": False, "fault": str(error)}
    doubts = in_form_words(campaign, found.encounter, lint_encounter(found.encounter))
    unsimulated = campaign.ruleset.not_simulated(found.encounter)
    return shown | {"ready": True, "notes": found.notes + doubts, "unsimulated": unsimulated}


def _row(campaign: Campaign, draft: Data, row: Data, house: Any) -> Data:
    try:
        one = read_row(campaign, draft, row)
    except InputError as error:
        return {"name": name_in(row) or row.get("member", ""), "count": 1, "fault": str(error)}
    if excess := campaign.part.excess(one, house):
        one = one.model_copy(update=dict.fromkeys(excess))
    arrives = getattr(one, "arrives", None)
    return summary(campaign, one, house) | {
        "count": one.count,
        "concealed": one.concealed,
        "arrives": arrives and capital(f"arrives when {campaign.ruleset.describe(arrives)}"),
    }


def redrafted(campaign: Campaign, before: Resolved, after: Encounter[Any]) -> Data:
    """The draft of an encounter that was changed as a whole. Rows keep their library names."""
    draft = before.draft | _differences(campaign, before.encounter, after)
    for side in SIDES:
        waiting = list(zip(before.encounter.side(side), before.draft[side], strict=True))
        draft[side] = []
        for one in after.side(side):
            namesakes = [pair for pair in waiting if pair[0].name == one.name]
            if not namesakes:
                draft[side].append(as_row(shortened(campaign, one)))
                continue
            old, row = namesakes[0]
            draft[side].append(row | _differences(campaign, old, one))
            if len(namesakes) > 1:
                waiting.remove(namesakes[0])
    return draft | {"house_rules": differences(campaign.house(), after.house_rules)}


def _differences(campaign: Campaign, before: Model, after: Model) -> Data:
    old, new, short = before.as_data(), after.as_data(), written_out(campaign, after)
    return {key: short.get(key) for key in old | new if old.get(key) != new.get(key)}
