"""Bringing in what was made elsewhere: in another campaign, or outside any."""

from collections.abc import Iterator
from contextlib import suppress

from ...rules.campaign import CAMPAIGN_KEYS
from ...rules.encounter import SIDES
from ...rules.errors import InputError
from . import library, overview, party
from .builder.editing import opened
from .builder.forms import SCENE
from .builder.messages import name_in
from .campaign import Campaign, Data
from .changes import Reply, change, write_encounter
from .encounters.encounter_files import saved_draft, with_campaigns_party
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
                text = ", ".join(one["members"])
                yield one | {"within": "parties", "noun": "Party", "text": text}
        for one in folder.games():
            if one.get("ruleset") == source.ruleset.name:
                about = {"name": one["title"], "noun": "Fight", "text": one["status"]}
                yield {"within": "games", "id": one["id"]} | about


@change
def bring_in(
    campaign: Campaign, folder: DataFolder, source: str, within: str, subject: str
) -> Reply:
    """A fight is moved. Anything else is copied, with all that it takes from its old library."""
    with folder.campaign(source) as other:
        if campaign.one_off or other.ruleset is not campaign.ruleset:
            raise InputError(_OTHER_RULESET)
        if within == "games":
            return _game(campaign, folder, subject)
        copy = {"encounters": _encounter, "party": _members, "parties": _members}.get(
            within, _entry
        )
        return copy(campaign, other, within, subject)


def _entry(campaign: Campaign, source: Campaign, within: str, subject: str) -> Reply:
    form = library.kind_of(source, within).__name__
    data = without(opened(source, form, subject), ["aliases"])
    taken = [name_in(one) for one in campaign.shelves().get(within, ())]
    name, others = unused_name(str(data["name"]), taken), source.shelves()
    del others[within][library.place_of(source, within, subject)]
    library.adopt(campaign, others, form, data)
    library.save_entry(campaign, within, data | {"name": name}, None)
    return Reply(f"Brought {name} into the library.", name)


def _game(campaign: Campaign, folder: DataFolder, subject: str) -> Reply:
    game = folder.game(subject)
    with game.open() as table:
        title, ruleset = table.header.title, table.header.ruleset
    if ruleset != campaign.ruleset.name:
        raise InputError(_OTHER_RULESET)
    moved = folder.move(game.path, campaign.store.folder / "games")
    return Reply(f"Moved the fight {title} into this campaign.", id_of(moved))


def _encounter(campaign: Campaign, source: Campaign, within: str, subject: str) -> Reply:
    draft = saved_draft(source, source.file_of(within, subject))
    draft["party"] = [
        row for row in draft["party"] if row.get("member") not in source.settings.removed
    ]
    draft |= {side: [combatant_data(source, row) for row in draft[side]] for side in SIDES}
    draft = with_campaigns_party(campaign, without(draft, CAMPAIGN_KEYS))
    library.adopt(campaign, source.shelves(), SCENE, draft)
    return Reply(f"Brought in {draft['name']}.", write_encounter(campaign, draft, None))


def _members(campaign: Campaign, source: Campaign, within: str, subject: str) -> Reply:
    form, posted, said = campaign.combatant_form, None, []
    if within == "party":
        members = [opened(source, form, source.written_member(subject))]
        posted = party.posted(source, subject)
    else:
        ruleset, found = read_party(source, subject)
        if ruleset != campaign.ruleset.name:
            raise InputError(_OTHER_RULESET)
        members = [written_out(campaign, one) for one in found]
    for written in members:
        library.adopt(campaign, source.shelves(), form, written)
        key, notes = party.join(campaign, written, posted)
        said += [f"{campaign.member(key).name} joined the party.", *notes]
    return Reply(" ".join(said))
