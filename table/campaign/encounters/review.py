"""From a draft to an encounter that can be fought, and what set-up shows of it."""

from dataclasses import dataclass
from typing import Any

from ....rules.campaign import CAMPAIGN_KEYS, MEMBER_KEYS, Omission, as_row, read_fitted, takes_part
from ....rules.encounter import SIDES, Encounter
from ....rules.errors import InputError
from ....rules.files.library import ReadContext, overridden
from ....rules.files.model import Model
from ....rules.lint import lint_encounter
from ....rules.loading import as_list
from ..builder.house_rules import changed_rules
from ..builder.messages import FormData, in_plain_words, name_in
from ..campaign import Campaign, Data
from ..entries import in_form_words, shortened, summary, without, written_out
from ..files.storage import Missing
from ..wording import wording_for
from .encounter_files import ROW_ID, differences


@dataclass
class Resolved:
    encounter: Encounter[Any]
    draft: Data
    places: dict[str, list[int]]
    """By side, where in the draft its combatants stand. A member who is away is not among them."""
    omissions: list[Omission]

    def rows(self, side: str) -> list[Data]:
        return [self.draft[side][at] for at in self.places[side]]

    @property
    def fitted(self) -> Data:
        """The draft without what was left out of its rows."""
        sides = {side: list(self.draft[side]) for side in SIDES}
        for one in (one for one in self.omissions if one.place):
            side, at, key = one.place
            row = self.places[str(side)][int(at)]
            sides[str(side)][row] = sides[str(side)][row] | {key: one.rest}
        return self.draft | sides


def resolve(campaign: Campaign, draft: Data) -> Resolved:
    """What does not fit the scene, or speaks of a member who is away, is left out."""
    members, places = campaign.ordered("party"), {}
    for row in draft["party"]:
        if "member" in row and row["member"] not in (*members, *campaign.settings.removed):
            raise Missing(f"“{row['member']}” is no longer in the campaign. Take that row out.")
    data = campaign.heading | without(draft, CAMPAIGN_KEYS)
    for side in SIDES:
        here = [takes_part(row, members, campaign.settings) for row in draft[side]]
        places[side] = [at for at, is_here in enumerate(here) if is_here]
        data[side] = [combatant_data(campaign, draft[side][at]) for at in places[side]]
    if not all(places.values()):
        raise InputError("Put somebody on each side first.")
    data["house_rules"] = campaign.house(draft.get("house_rules")).as_data()

    def away() -> list[str]:
        out = [row for at, row in enumerate(draft["party"]) if at not in places["party"]]
        fighting = [row.get("member") for row in draft["party"] if row not in out]
        names = without(campaign.member_names() | campaign.settings.removed, fighting)
        return [*names.values(), *map(name_in, out)]

    document, reading = FormData(data, campaign.ruleset.name), ReadContext(campaign.library)
    encounter, omissions = read_fitted(campaign.ruleset.encounter, document, reading, away)
    return Resolved(encounter, draft, places, omissions)


def combatant_data(campaign: Campaign, row: Data) -> Data:
    if "member" not in row:
        return without(row, [ROW_ID])
    return overridden(campaign.written_member(str(row["member"])), without(row, MEMBER_KEYS))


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
    notes = [in_plain_words(one.note, campaign.ruleset.name) for one in found.omissions]
    notes += in_form_words(campaign, found.encounter, lint_encounter(found.encounter))
    unsimulated = campaign.ruleset.not_simulated(found.encounter)
    return shown | {"ready": True, "notes": notes, "unsimulated": unsimulated}


def _row(campaign: Campaign, draft: Data, row: Data, house: Any) -> Data:
    own = without(row, MEMBER_KEYS) if "member" in row else {}
    wording = wording_for(campaign.ruleset.name)
    marks: Data = {"changed": [wording.field(key).label for key in own], "count": 1}
    marks["away"] = not takes_part(row, campaign.ordered("party"), campaign.settings)
    if name := campaign.settings.removed.get(row.get("member", "")):
        return marks | {"name": name, "text": "No longer in the party."}
    try:
        with campaign.scene(draft):
            one = campaign.read(campaign.combatant_kind, combatant_data(campaign, row))
    except InputError as error:
        return marks | {"name": name_in(row) or row.get("member", ""), "fault": str(error)}
    if excess := campaign.part.excess(one, house):
        one = one.model_copy(update=dict.fromkeys(excess))
    if arrives := getattr(one, "arrives", None):
        marks["arrives"] = f"Arrives when {campaign.ruleset.describe(arrives)}"
    marks |= {"count": one.count, "concealed": one.concealed, "dial": one.dial}
    return summary(campaign, one, house) | marks | {"down": not campaign.part.health(one, house)}


def redrafted(campaign: Campaign, before: Resolved, after: Encounter[Any]) -> Data:
    """The draft of an encounter that was changed as a whole. Rows keep their library names."""
    draft = before.draft | _differences(campaign, before.encounter, after)
    if after.goals[: len(old := before.encounter.goals)] == old:
        added = [goal.as_data() for goal in after.goals[len(old) :]]  # some may be left out today
        draft |= {"goals": [*as_list(before.draft.get("goals") or []), *added]} if added else {}
    for side in SIDES:
        waiting = list(zip(before.encounter.side(side), before.rows(side), strict=True))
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
        for at, row in enumerate(before.draft[side]):
            if at not in before.places[side]:
                draft[side].insert(at, row)
    return draft | {"house_rules": differences(campaign.house(), after.house_rules)}


def _differences(campaign: Campaign, before: Model, after: Model) -> Data:
    old, new, short = before.as_data(), after.as_data(), written_out(campaign, after)
    return {key: short.get(key) for key in old | new if old.get(key) != new.get(key)}
