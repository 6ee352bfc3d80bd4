"""A campaign's lists, its changes and its drafts, and a fight's results on their way into it."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body
from fastapi.responses import JSONResponse

from ....rules.errors import InputError
from ....rules.files.markup import Style
from ...app_state import State
from ...live.routes import current_fight
from ...requests import Request
from .. import changes, library, overview, party
from ..aftermath import Aftermath, Awards
from ..campaign import Campaign
from ..changes import Change, Reply
from ..files import drafts, history, removed
from ..folder import DataFolder
from ..merging import Conflict
from ..resuming import current_draft
from ..reuse import BringIn, elsewhere

router = APIRouter(prefix="/api")


class GiveResults(Change):
    type: Literal["results"]
    game: str
    awards: Awards

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        game = folder.game(self.game)
        if campaign.one_off or game.path.parent.parent != campaign.store.folder:
            raise InputError("That fight is not in this campaign.")
        with game.open() as table:
            fight = table.fight(table.head).copy()
        return Reply(Aftermath(campaign, game.path, fight, self.awards).give())


class KeptDraft(Request):
    draft: drafts.Draft
    seen: str = ""
    """The stamp of the draft that the page last loaded."""


@router.get("/campaigns/{key}")
def campaign(state: State, key: str) -> Any:
    with state.folder.campaign(key) as campaign:
        return overview.overview(state.folder, campaign)


@router.post("/campaigns/{key}/changes")
def change(
    state: State,
    key: str,
    change: Annotated[changes.AnyChange | BringIn | GiveResults, Body(discriminator="type")],
) -> Any:
    """The answer leaves only after the change is on disk."""
    try:
        with state.folder.campaign(key) as campaign:
            return changes.carry_out(campaign, state.folder, change)
    except Conflict as conflict:
        return JSONResponse({"error": str(conflict)}, 409)


@router.get("/campaigns/{key}/encounters")
def encounters(state: State, key: str) -> Any:
    with state.folder.campaign(key) as campaign:
        bundled = [one for one in overview.bundled() if one["ruleset"] == campaign.ruleset.name]
        return {"own": list(overview.encounters(campaign)), "bundled": bundled}


@router.get("/campaigns/{key}/shelves/{shelf}")
def shelf(state: State, key: str, shelf: str, own: bool = False) -> Any:
    with state.folder.campaign(key) as campaign:
        return (library.own_entries if own else library.all_entries)(campaign, shelf)


@router.get("/campaigns/{key}/member")
def member(state: State, key: str, id: str) -> Any:
    with state.folder.campaign(key) as campaign:
        return party.member_page(campaign, id)


@router.get("/campaigns/{key}/sheet")
def sheet(state: State, key: str, id: str, style: Style | Literal["posted"]) -> Any:
    with state.folder.campaign(key) as campaign:
        text = party.sheet(campaign, id, style)
        is_new = style == "posted" and party.posted(campaign, id) != text == party.sheet(
            campaign, id, "plain"
        )
        note = "The changes would not fit into the player's own text, so this is written afresh."
        return {"text": text, "note": note if is_new else ""}


@router.get("/campaigns/{key}/history")
def past(state: State, key: str) -> Any:
    with state.folder.campaign(key) as campaign:
        return {
            "changes": list(history.latest(campaign.store)),
            "removed": removed.removed(campaign),
        }


@router.get("/campaigns/{key}/elsewhere")
def things_elsewhere(state: State, key: str) -> Any:
    with state.folder.campaign(key) as campaign:
        return list(elsewhere(state.folder, key, campaign.ruleset.name))


@router.get("/campaigns/{key}/draft")
def draft(state: State, key: str, id: str) -> Any:
    with state.folder.campaign(key) as campaign:
        return current_draft(campaign, id)


@router.put("/campaigns/{key}/draft")
def keep_draft(state: State, key: str, kept: KeptDraft) -> Any:
    with state.folder.campaign(key) as campaign:
        return {"clashed": drafts.keep_draft(campaign, kept.draft, kept.seen)}


@router.delete("/campaigns/{key}/draft")
def forget_draft(state: State, key: str, id: str, seen: str | None = None) -> Any:
    with state.folder.campaign(key) as campaign:
        drafts.forget_draft(campaign, id, seen)


@router.get("/games/{key}/campaign")
def campaign_of(state: State, key: str) -> Any:
    """Where a fight belongs: a campaign's id, or the name of its ruleset."""
    game = state.folder.game(key)
    with game.open() as table:
        ruleset = table.header.ruleset
    return {"campaign": state.folder.campaign_of(game) or ruleset, "ruleset": ruleset}


@router.post("/games/{key}/aftermath")
def aftermath(state: State, key: str, awards: Awards | None = None) -> Any:
    game, fight = state.folder.game(key), current_fight(state, key)[0]
    encounter = fight.setup.encounter
    with state.folder.campaign(state.folder.campaign_of(game) or encounter.ruleset) as campaign:
        shown = Aftermath(campaign, game.path, fight, awards).shown()
    return shown | {"house_rules": encounter.house_rules.as_data()}
