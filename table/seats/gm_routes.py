"""The GM's side of seats: giving them out, opening a fight to them, and approving their moves."""

import time
from contextlib import suppress
from typing import Any

from fastapi import APIRouter
from fastapi import Request as Connection

from ...rules.errors import InputError
from ..app_state import AppState, State
from ..campaign import aftermath
from ..campaign.campaign import Campaign
from ..campaign.files.storage import Missing
from ..requests import Key
from ..routing import route
from .autoplay import Autoplay
from .between_fights import permissions
from .records import FightTerms, Seat, SeatTerms, Sharing, ShortProse, new_key
from .shared_fight import SharedFight, open_shared
from .view import Data

router = APIRouter(prefix="/api")
MAX_SEATS = 64


@route(router, "GET", "/campaigns/{key}/seats")
def seats(state: AppState, campaign: Campaign) -> Data:
    names, own = campaign.member_names(), state.seats.seats(_name_of(campaign))
    return state.reach | {
        "seats": [seat.terms.model_dump() | {"id": seat.id, "key": seat.key} for seat in own],
        "members": [{"id": member, "name": name} for member, name in names.items()],
        "has_points": "may_spend" in permissions(campaign),
        "has_shop": "may_shop" in permissions(campaign),
    }


@router.put("/campaigns/{key}/seats/{id}")
def keep_seat(state: State, key: str, id: Key, terms: SeatTerms) -> Any:
    """A member has one seat, so it leaves any other."""
    with state.folder.campaign(key) as campaign:
        name = _name_of(campaign)
        with state.seats.changing_seats() as every:
            if id not in every and len(state.seats.seats(name)) >= MAX_SEATS:
                raise InputError(f"A campaign has at most {MAX_SEATS} seats.")
            for other in (one for one in every.values() if one.campaign == name):
                other.terms.members = [m for m in other.terms.members if m not in terms.members]
            every.setdefault(id, Seat(id=id, campaign=name, terms=terms))
            _seat_in(every, campaign, id).terms = terms
        return seats(state, campaign)


@route(router, "POST", "/campaigns/{key}/seats/{id}/renew")
def renew(state: AppState, campaign: Campaign, id: Key) -> None:
    with state.seats.changing_seats() as every:
        _seat_in(every, campaign, id).key = new_key()


@route(router, "DELETE", "/campaigns/{key}/seats/{id}")
def remove(state: AppState, campaign: Campaign, id: Key) -> None:
    with state.seats.changing_seats() as every:
        del every[_seat_in(every, campaign, id).id]


@route(router, "GET", "/games/{key}/seats")
def fight_seats(state: AppState, key: str, connection: Connection) -> Data | None:
    """Null for a fight outside a campaign."""
    if state.folder.campaign_of(state.folder.game(key)) is None:
        return None
    with open_shared(state, _sharing(state, key)) as fight:
        return _shown(fight, connection.app.state.autoplay)


@route(router, "PUT", "/games/{key}/seats")
def open_fight(
    state: AppState, key: str, connection: Connection, is_open: bool, terms: FightTerms
) -> Data | None:
    with open_shared(state, sharing := _sharing(state, key), writing=True) as fight:
        if terms.stand_in_after != fight.sharing.terms.stand_in_after:
            fight.sharing.waiting = None
        fight.sharing.is_open, fight.sharing.terms = is_open, terms
    for other in state.seats.fights(sharing.campaign):
        if is_open and other.is_open and other.id != sharing.id:
            with suppress(InputError), open_shared(state, other, writing=True) as earlier:
                earlier.sharing.is_open = not earlier.view.is_over
    return fight_seats(state, key, connection)


@route(router, "POST", "/games/{key}/seats/verdict")
def judge(
    state: AppState,
    key: str,
    connection: Connection,
    proposal: Key,
    approved: bool,
    note: ShortProse = "",
) -> Data | None:
    with open_shared(state, _sharing(state, key), writing=True) as fight:
        move = fight.proposal
        if move is None or move.id != proposal:
            if not (approved and fight.table.store.has_command(proposal)):
                raise InputError("That move is not waiting any more.")
        elif approved:
            fight.carry_out(move)
        else:
            note = note.strip() or "Choose something else."
            fight.sharing.proposal, fight.sharing.sent_back = None, (move.decision, note)
    return fight_seats(state, key, connection)


@route(router, "POST", "/games/{key}/seats/resume")
def resume(state: AppState, key: str, connection: Connection) -> Data | None:
    with open_shared(state, _sharing(state, key), writing=True) as fight:
        fight.sharing.resumed_at = fight.table.header.revision
    return fight_seats(state, key, connection)


def _name_of(campaign: Campaign) -> str:
    if campaign.one_off:
        raise InputError("Only a campaign has seats.")
    return campaign.store.folder.name


def _seat_in(every: dict[str, Seat], campaign: Campaign, seat: str) -> Seat:
    if seat not in every or every[seat].campaign != _name_of(campaign):
        raise Missing("That seat has been removed.")
    return every[seat]


def _sharing(state: AppState, key: str) -> Sharing:
    """A fight starts closed, on the terms of the campaign's latest."""
    game = state.folder.game(key)
    if (home := state.folder.campaign_of(game)) is None:
        raise InputError("Only a campaign has seats.")
    name, file = game.path.parent.parent.name, game.path.name
    earlier = state.seats.fights(name)
    if kept := next((one for one in earlier if one.file == file), None):
        return kept
    with state.folder.campaign(home) as campaign:
        results = aftermath.results_of(campaign, game.path)
        members = {who: link.member for who, link in results.links.items()} if results else {}
    terms = earlier[-1].terms.model_copy(update={"lent": {}}) if earlier else FightTerms()
    return Sharing(campaign=name, file=file, members=members, terms=terms, is_open=False)


def _shown(fight: SharedFight, autoplay: Autoplay) -> Data:
    sharing, head = fight.sharing, fight.table.head
    holders = {who: fight.seat_of(who) for who, side in head.sides.items() if side == "party"}
    shown = {
        "is_open": sharing.is_open,
        "terms": sharing.terms,
        "seats": [{"id": seat.id, "name": seat.terms.name} for seat in fight.seats],
        "holders": {who: seat and seat.id for who, seat in holders.items()},
    }
    if not sharing.is_open:
        return shown
    decision, proposal = fight.view.decision, fight.proposal
    deadline = fight.deadline(decision) if decision and sharing.waiting else None
    return shown | {
        "with_orders": [who for who in holders if fight.orders_of(who)],
        "waits_for": decision.who if decision and holders.get(decision.who) else None,
        "seconds_left": deadline and max(0, round(deadline - time.time())),
        "proposal": proposal and proposal.model_dump(include={"id", "who", "label", "prose", "by"}),
        "stopped": autoplay.why_stopped(fight),
        "failure": autoplay.failure(sharing),
    }
