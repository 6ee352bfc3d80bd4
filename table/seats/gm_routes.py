"""The GM's side of seats: giving them out, opening a fight to them, and approving their moves."""

import time
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter
from fastapi import Request as Connection
from pydantic import Field

from ...rules.errors import InputError
from ...rules.files.model import Prose
from ..app_state import AppState, State
from ..campaign import aftermath
from ..campaign.campaign import Campaign
from ..campaign.files.storage import Missing
from ..requests import Key, Request
from .autoplay import Autoplay
from .parts import part_for
from .records import FightTerms, Seat, SeatTerms, Sharing, new_key
from .shared_fight import SharedFight, open_shared
from .sight import Data

router = APIRouter(prefix="/api")
MAX_SEATS = 64


class Opening(Request):
    is_open: bool
    terms: FightTerms


class Verdict(Request):
    proposal: Key
    approved: bool
    note: Annotated[Prose, Field(max_length=500)] = ""


@router.get("/campaigns/{key}/seats")
def seats(state: State, key: str) -> Any:
    with state.folder.campaign(key) as campaign:
        names, part = campaign.member_names(), part_for(campaign.ruleset.name)
    return {
        "seats": [
            seat.terms.model_dump() | {"id": seat.id, "key": seat.key}
            for seat in state.seats.seats(_name_of(campaign))
        ],
        "members": [{"id": member, "name": name} for member, name in names.items()],
        "has_points": bool(part.spending),
        "has_shop": bool(part.shopping),
        **state.reach,
    }


@router.put("/campaigns/{key}/seats/{seat}")
def keep_seat(state: State, key: str, seat: Key, terms: SeatTerms) -> Any:
    """A member has one seat, so it leaves any other."""
    with state.folder.campaign(key) as campaign:
        name = _name_of(campaign)
    with state.seats.changing_seats() as every:
        if seat not in every and len(state.seats.seats(name)) >= MAX_SEATS:
            raise InputError(f"A campaign has at most {MAX_SEATS} seats.")
        for other in every.values():
            if other.campaign == name:
                other.terms.members = [m for m in other.terms.members if m not in terms.members]
        every.setdefault(seat, Seat(id=seat, campaign=name, terms=terms))
        _seat_in(every, name, seat).terms = terms
    return seats(state, key)


@router.post("/campaigns/{key}/seats/{seat}/renew")
def renew(state: State, key: str, seat: Key) -> Any:
    with state.folder.campaign(key) as campaign, state.seats.changing_seats() as every:
        _seat_in(every, _name_of(campaign), seat).key = new_key()
    return seats(state, key)


@router.delete("/campaigns/{key}/seats/{seat}")
def remove(state: State, key: str, seat: Key) -> Any:
    with state.folder.campaign(key) as campaign, state.seats.changing_seats() as every:
        del every[_seat_in(every, _name_of(campaign), seat).id]
    return seats(state, key)


@router.get("/games/{key}/seats")
def fight_seats(state: State, key: str, connection: Connection) -> Any:
    """Null for a fight outside a campaign."""
    if (sharing := _sharing(state, key)) is None:
        return None
    with open_shared(state, sharing) as fight:
        return _shown(fight, connection.app.state.autoplay)


@router.put("/games/{key}/seats")
def open_fight(state: State, key: str, opening: Opening, connection: Connection) -> Any:
    sharing = _required(state, key)
    with open_shared(state, sharing, writing=True) as fight:
        if opening.terms.stand_in_after != fight.sharing.terms.stand_in_after:
            fight.sharing.waiting = None
        fight.sharing.is_open, fight.sharing.terms = opening.is_open, opening.terms
    for other in state.seats.fights(sharing.campaign):
        if opening.is_open and other.is_open and other.id != sharing.id:
            with suppress(InputError), open_shared(state, other, writing=True) as earlier:
                earlier.sharing.is_open = not earlier.sight.is_over
    return fight_seats(state, key, connection)


@router.post("/games/{key}/seats/verdict")
def judge(state: State, key: str, verdict: Verdict, connection: Connection) -> Any:
    with open_shared(state, _required(state, key), writing=True) as fight:
        move = fight.proposal
        if move is None or move.id != verdict.proposal:
            if not (verdict.approved and fight.table.store.has_command(verdict.proposal)):
                raise InputError("That move is not waiting any more.")
        elif verdict.approved:
            fight.carry_out(move)
        else:
            note = verdict.note.strip() or "Choose something else."
            fight.sharing.proposal, fight.sharing.sent_back = None, (move.decision, note)
    return fight_seats(state, key, connection)


@router.post("/games/{key}/seats/resume")
def resume(state: State, key: str, connection: Connection) -> Any:
    with open_shared(state, _required(state, key), writing=True) as fight:
        fight.sharing.resumed_at = fight.table.header.revision
    return fight_seats(state, key, connection)


def _name_of(campaign: Campaign) -> str:
    if campaign.one_off:
        raise InputError("Only a campaign has seats.")
    return campaign.store.folder.name


def _seat_in(every: dict[str, Seat], campaign: str, seat: str) -> Seat:
    if seat not in every or every[seat].campaign != campaign:
        raise Missing("That seat has been removed.")
    return every[seat]


def _sharing(state: AppState, key: str) -> Sharing | None:
    """A fight starts closed, on the terms of the campaign's latest."""
    game = state.folder.game(key)
    if (home := state.folder.campaign_of(game)) is None:
        return None
    name, file = game.path.parent.parent.name, game.path.name
    earlier = state.seats.fights(name)
    if kept := next((one for one in earlier if one.file == file), None):
        return kept
    with state.folder.campaign(home) as campaign:
        results = aftermath.results_of(campaign, game.path)
        members = {who: link.member for who, link in results.links.items()} if results else {}
    terms = earlier[-1].terms.model_copy(update={"lent": {}}) if earlier else FightTerms()
    return Sharing(campaign=name, file=file, members=members, terms=terms, is_open=False)


def _required(state: AppState, key: str) -> Sharing:
    if (sharing := _sharing(state, key)) is None:
        raise InputError("Only a campaign has seats.")
    return sharing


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
    decision, proposal = fight.sight.decision, fight.proposal
    deadline = fight.deadline(decision) if decision and sharing.waiting else None
    return shown | {
        "with_orders": [who for who in holders if fight.orders_of(who)],
        "waits_for": decision.who if decision and holders.get(decision.who) else None,
        "seconds_left": deadline and max(0, round(deadline - time.time())),
        "proposal": proposal and proposal.model_dump(include={"id", "who", "label", "prose", "by"}),
        "stopped": autoplay.why_stopped(fight),
        "failure": autoplay.failure(sharing),
    }
