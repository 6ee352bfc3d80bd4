"""The lists on the first page and on a campaign's page."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from ...rules.campaign import SETTINGS, CampaignSettings, takes_part
from ...rules.encounter import SIDES
from ...rules.errors import InputError
from ...rules.files.document import read_document
from ...rules.loading import BUNDLED, Heading, bundled_encounters
from ...rules.narration import ENDINGS
from ...rules.registry import RULESETS
from . import party
from .builder.messages import name_in
from .campaign import Campaign, Data
from .encounters.encounter_files import draft_of_document, open_saved, saved_encounters, with_party
from .files.drafts import all_drafts
from .files.history import revision
from .files.removed import removed
from .files.saved_parties import saved_parties
from .folder import DataFolder
from .wording import wording_for


def home(folder: DataFolder) -> Data:
    shown: Data = {"encounters": [], "drafts": []}
    for ruleset in RULESETS:
        with folder.campaign(ruleset) as campaign:
            for key, found in (("encounters", encounters(campaign)), ("drafts", drafts(campaign))):
                shown[key] += [one | {"ruleset": ruleset} for one in found]
            shown |= {"parties": list(saved_parties(campaign)), "removed": removed(campaign)}
    # A file whose ruleset cannot be read is listed under each.
    shown["encounters"] = list({one["id"]: one for one in shown["encounters"]}.values())
    return shown | {
        "folder": str(folder.path),
        "rulesets": [{"name": name, "about": wording_for(name).about} for name in RULESETS],
        "campaigns": [_heading(folder, key, path) for key, path in folder.campaigns().items()],
        "removed_campaigns": [
            {"id": key, "name": _name_of(path)} for key, path in folder.campaigns(True).items()
        ],
        "games": list(folder.games()),
        "bundled": bundled(),
    }


def _name_of(path: Path) -> str:
    try:
        return CampaignSettings.read(read_document(path / SETTINGS)).name
    except InputError:
        return path.name


def _heading(folder: DataFolder, key: str, path: Path) -> Data:
    try:
        with folder.campaign(key) as campaign:
            names = list(campaign.member_names().values())
            about = {"name": campaign.settings.name, "ruleset": campaign.ruleset.name}
            return {"id": key, "party": names, "fights": len(folder.game_files(path))} | about
    except InputError as error:
        return {"id": key, "name": path.name, "error": str(error)}


def overview(folder: DataFolder, campaign: Campaign) -> Data:
    shown = {
        "name": campaign.settings.name,
        "ruleset": campaign.ruleset.name,
        "one_off": campaign.one_off,
        "folder": str(campaign.store.folder),
        "revision": revision(campaign.store),
        "drafts": drafts(campaign),
    }
    if campaign.one_off:
        return shown | {"party": [], "games": []}
    return shown | {
        "party": party.members(campaign),
        "party_offers": party.offers(campaign, campaign.part.party_offers),
        "earnings": dict(campaign.part.earnings),
        "games": games(folder, campaign),
        "house_rules": campaign.house().as_data(),
        "shelves": {shelf: len(entries) for shelf, entries in campaign.shelves().items()},
    }


def games(folder: DataFolder, campaign: Campaign) -> list[Data]:
    """A fight that is over is `waiting` until the party has had its results."""
    results, found = campaign.store.all("results"), list(folder.games(campaign.store.folder))
    owed = {key for key, one in results.items() if one["links"] and not one["given"]}
    for game in found:
        game["over"] = game.get("status") in ENDINGS.values()
        game["waiting"] = game["over"] and Path(game["file"]).stem in owed
    return found


def drafts(campaign: Campaign) -> list[Data]:
    """The latest first."""
    found = sorted((one for one in all_drafts(campaign) if one.listed), key=lambda one: -one.when)
    return [one.model_dump(include={"key", "title", "form", "when"}) for one in found]


def encounters(campaign: Campaign) -> Iterator[Data]:
    members = list(campaign.ordered("party"))
    for key, name in saved_encounters(campaign).items():
        try:
            draft = with_party(campaign, open_saved(campaign, name), members)
            here = [row for row in draft["party"] if takes_part(row, members, campaign.settings)]
            yield {"id": key} | _outline(draft | {"party": here})
        except InputError as error:
            yield {"id": key, "name": key, "error": str(error)}


def _outline(draft: Data) -> Data:
    def count(row: Data) -> int:
        return int(text) if (text := str(row.get("count"))[:4]).isdecimal() else 1

    foes = [
        name_in(row) + (f" ×{count(row)}" if count(row) > 1 else "") for row in draft["enemies"]
    ]
    return {
        "name": str(draft["name"]),
        "description": str(draft.get("description") or ""),
        "enemies": ", ".join(foes),
        "sizes": [sum(map(count, draft[side])) for side in SIDES],
    }


@cache
def bundled() -> list[Data]:
    found = []
    for name in bundled_encounters():
        document = read_document(BUNDLED / f"{name}.yaml")
        about = {"id": name, "ruleset": Heading.read(document).ruleset}
        found.append(about | _outline(draft_of_document(document)))
    return found
