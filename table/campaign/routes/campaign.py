"""A campaign's lists, its changes and its drafts, and a fight's results on their way into it."""

from typing import Any, Literal

from fastapi import APIRouter

from ....rules.files.markup import Style
from ...app_state import AppState, State
from ...live.routes import current_fight
from ...routing import route
from .. import changes, library, overview, party, reuse
from ..aftermath import Aftermath, Awards
from ..builder.house_rules import all_rules
from ..campaign import Campaign, Data
from ..files import drafts, history, removed
from ..files.saved_parties import party_choices
from ..resuming import current_draft

router = APIRouter(prefix="/api")
_OWN = "/campaigns/{key}"
AnyChange = changes.any_change()  # only now, as `reuse` adds one
route(router, "PUT", f"{_OWN}/draft")(drafts.keep_draft)
route(router, "DELETE", f"{_OWN}/draft")(drafts.forget_draft)
route(router, "GET", f"{_OWN}/draft")(current_draft)
route(router, "GET", f"{_OWN}/member")(party.member_page)


@router.post(f"{_OWN}/changes")
def change(state: State, key: str, asked: AnyChange) -> Any:  # pyright: ignore[reportInvalidTypeForm]
    with state.folder.campaign(key) as campaign:
        return changes.carry_out(campaign, state.folder, **dict(asked))


@route(router, "GET", _OWN)
def about(state: AppState, campaign: Campaign) -> Data:
    return overview.overview(state.folder, campaign)


@route(router, "GET", f"{_OWN}/encounters")
def encounters(campaign: Campaign) -> Data:
    bundled = [one for one in overview.bundled() if one["ruleset"] == campaign.ruleset.name]
    return {"own": list(overview.encounters(campaign)), "bundled": bundled}


@route(router, "GET", _OWN + "/shelves/{shelf}")
def entries(campaign: Campaign, shelf: str, own: bool = False) -> list[Data]:
    return (library.own_entries if own else library.all_entries)(campaign, shelf)


@route(router, "GET", f"{_OWN}/rules")
def rules(campaign: Campaign, book: bool = False) -> list[Data]:
    """Each is usual as the campaign has it, or else as the `book` does."""
    house = campaign.house()
    return all_rules(campaign.ruleset.name, type(house)() if book else house)


@route(router, "GET", f"{_OWN}/parties")
def parties(state: AppState, campaign: Campaign) -> list[Data]:
    with state.folder.campaign(campaign.ruleset.name) as one_off:
        return list(party_choices(one_off, campaign))


@route(router, "GET", f"{_OWN}/sheet")
def sheet(campaign: Campaign, id: str, style: Style | Literal["posted"]) -> Data:
    text = party.sheet(campaign, id, style)
    is_changed = style == "posted" and text != party.posted(campaign, id)
    is_new = is_changed and text == party.sheet(campaign, id, "plain")
    note = "The changes would not fit into the player's own text, so this is written afresh."
    return {"text": text, "note": note if is_new else ""}


@route(router, "GET", f"{_OWN}/history")
def past(campaign: Campaign) -> Data:
    return {"changes": list(history.latest(campaign.store)), "removed": removed.removed(campaign)}


@route(router, "GET", f"{_OWN}/elsewhere")
def elsewhere(state: AppState, key: str, campaign: Campaign) -> list[Data]:
    return list(reuse.elsewhere(state.folder, key, campaign.ruleset.name))


@route(router, "GET", "/games/{key}/campaign")
def campaign_of(state: AppState, key: str) -> Data:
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
