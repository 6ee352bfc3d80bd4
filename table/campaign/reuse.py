"""Bringing in what was made elsewhere: in another campaign, or outside any."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from ...rules.campaign import CAMPAIGN_KEYS
from ...rules.encounter import SIDES
from ...rules.errors import InputError
from . import library, overview, party
from .builder.editing import opened
from .builder.forms import SCENE
from .builder.messages import name_in
from .campaign import Campaign, Data
from .changes import Change, Reply, write_encounter
from .encounters.encounter_files import open_saved, with_campaigns_party, with_party
from .encounters.review import combatant_data
from .entries import unused_name, without, written_out
from .files.saved_parties import read_party, saved_parties
from .folder import DataFolder, id_of

_OTHER_RULESET = "That is for another ruleset."


def elsewhere(folder: DataFolder, own: str, ruleset: str) -> Iterator[Data]:
    """All that a campaign of this ruleset could bring in, by where it is."""
    for key in (ruleset, *folder.campaigns()):
        with suppress(InputError), folder.campaign(key) as source:
            if key != own and source.ruleset.name == ruleset:
                things = [one for one in _things(folder, source) if "error" not in one]
                yield {"id": key, "name": source.settings.name, "things": things}


def _things(folder: DataFolder, source: Campaign) -> Iterator[Data]:
    for one in overview.encounters(source):
        yield one | {"within": "encounters", "noun": "Encounter", "text": one.get("enemies")}
    for key, name in source.member_names().items():
        yield {"within": "party", "id": key, "name": name, "noun": "Party member"}
    for shelf, entries in source.shelves().items():
        for name in map(name_in, entries):
            yield {"within": shelf, "id": name, "name": name, "noun": shelf.capitalize()}
    if source.one_off:
        for one in saved_parties(source):
            if one.get("ruleset") == source.ruleset.name:
                yield one | {
                    "within": "parties",
                    "noun": "Party",
                    "text": ", ".join(one["members"]),
                }
        for one in folder.games():
            if one.get("ruleset") == source.ruleset.name:
                about = {"name": one["title"], "noun": "Fight", "text": one["status"]}
                yield {"within": "games", "id": one["id"]} | about


class BringIn(Change):
    """A fight is moved. Anything else is copied, with all that it takes from its old library."""

    type: Literal["bring_in"]
    source: str
    within: str
    subject: str

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        with folder.campaign(self.source) as source:
            if campaign.one_off or source.ruleset is not campaign.ruleset:
                raise InputError(_OTHER_RULESET)
            if self.within == "games":
                return self._game(folder, campaign)
            if self.within == "encounters":
                return self._encounter(source, campaign)
            if self.within in ("party", "parties"):
                return self._members(source, campaign)
            return self._entry(source, campaign)

    def _entry(self, source: Campaign, campaign: Campaign) -> Reply:
        form = library.kind_of(source, self.within).__name__
        data = without(opened(source, form, self.subject), ["aliases"])
        taken = [name_in(one) for one in campaign.shelves().get(self.within, ())]
        name, others = unused_name(str(data["name"]), taken), source.shelves()
        del others[self.within][library.place_of(source, self.within, self.subject)]
        library.adopt(campaign, others, form, data)
        library.save_entry(campaign, self.within, data | {"name": name}, None)
        return Reply(f"Brought {name} into the library.", name)

    def _game(self, folder: DataFolder, campaign: Campaign) -> Reply:
        game = folder.game(self.subject)
        with game.open() as table:
            title, ruleset = table.header.title, table.header.ruleset
        if ruleset != campaign.ruleset.name:
            raise InputError(_OTHER_RULESET)
        moved = folder.move(game.path, campaign.store.folder / "games")
        return Reply(f"Moved the fight {title} into this campaign.", id_of(moved))

    def _encounter(self, source: Campaign, campaign: Campaign) -> Reply:
        draft = with_party(source, open_saved(source, source.file_of("encounters", self.subject)))
        draft["party"] = [
            row for row in draft["party"] if row.get("member") not in source.settings.removed
        ]
        draft |= {side: [combatant_data(source, row) for row in draft[side]] for side in SIDES}
        draft = with_campaigns_party(campaign, without(draft, CAMPAIGN_KEYS))
        library.adopt(campaign, source.shelves(), SCENE, draft)
        return Reply(f"Brought in {draft['name']}.", write_encounter(campaign, draft, None))

    def _members(self, source: Campaign, campaign: Campaign) -> Reply:
        form, posted, said = campaign.combatant_kind.__name__, None, []
        if self.within == "party":
            members = [opened(source, form, source.written_member(self.subject))]
            posted = party.posted(source, self.subject)
        else:
            ruleset, found = read_party(source, self.subject)
            if ruleset != campaign.ruleset.name:
                raise InputError(_OTHER_RULESET)
            members = [written_out(campaign, one) for one in found]
        for written in members:
            library.adopt(campaign, source.shelves(), form, written)
            key, notes = party.join(campaign, written, posted)
            said += [f"{campaign.member(key).name} joined the party.", *notes]
        return Reply(" ".join(said))
