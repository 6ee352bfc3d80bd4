"""What a seat's key opens. The guard has checked it, and has put the seat in the request."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from ...agents.styles.persona_file import bundled_personas
from ...rules.files.model import Name
from ..app_state import AppState
from ..campaign.files.storage import Missing
from ..guard import SEAT_ROUTES
from ..live.commands import Die
from ..requests import Key
from ..routing import route
from .between_fights import CharacterPage, campaign_of, characters
from .records import Answers, LeftOrders, Orders, Seat, SeatPreferences, Sharing, ShortProse
from .shared_fight import MovedOn, NotAllowed, SharedFight, open_shared
from .view import Data, Decision

router = APIRouter(prefix=SEAT_ROUTES)
_OWN_STYLE = {"auto": "As the character's own tactics say, or else sensibly"}


@route(router, "GET")
def about(state: AppState, seat: Seat) -> Data:
    with campaign_of(state, seat) as campaign:
        title, own = campaign.settings.name, characters(campaign, seat)
    styles = _OWN_STYLE | {name: one.description for name, one in bundled_personas().items()}
    shown = {"name": seat.terms.name, "campaign": title, "characters": own, "styles": styles}
    return shown | {"preferences": seat.preferences}


@route(router, "PUT", "/preferences")
def prefer(state: AppState, seat: Seat, style: Name = "auto", table_rolls: bool = False) -> None:
    if style not in (*_OWN_STYLE, *bundled_personas()):
        raise NotAllowed("There is no such style.")
    with state.seats.changing_seats() as seats:
        seats[seat.id].preferences = SeatPreferences(style=style, table_rolls=table_rolls)


@route(router, "GET", "/fights")
def fights(state: AppState, seat: Seat, seen: str = "") -> Any:
    """With the `version` that the page has `seen`, an unchanged answer is sent short."""
    shown = _each_fight(state, seat)
    answer = {"version": (version := state.seats.digest(shown)), "now": time.time()}
    return JSONResponse(answer if version == seen else answer | {"fights": shown})


@route(router, "POST", "/move")
def move(
    state: AppState,
    seat: Seat,
    fight: Key,
    id: Key,
    decision: Key,
    option: Key,
    prose: ShortProse = "",
) -> Any:
    with _changing(state, seat, fight) as shared:
        if not shared.table.store.has_command(key := state.seats.digest(seat.id, id)):
            at_hand = _at_hand(shared, seat, decision)
            if (chosen := next((one for one in at_hand.options if one.id == option), None)) is None:
                raise NotAllowed("That is not one of your actions now.")
            shared.submit(at_hand, chosen, "player", prose.strip(), key)
    return fights(state, seat)


@route(router, "POST", "/take-back")
def take_back(state: AppState, seat: Seat, fight: Key, id: Key, decision: Key) -> Any:
    """A move that waits for approval."""
    with _changing(state, seat, fight) as shared:
        occasion = _at_hand(shared, seat, decision).occasion
        shared.sharing.proposal, shared.sharing.sent_back = None, (occasion, "")
    return fights(state, seat)


@route(router, "POST", "/die")
def die(
    state: AppState, seat: Seat, fight: Key, id: Key, decision: Key, result: int | None = None
) -> Any:
    """Without a `result`, the table rolls."""
    with _changing(state, seat, fight) as shared:
        if not shared.table.store.has_command(key := state.seats.digest(seat.id, id)):
            if (sides := _at_hand(shared, seat, decision).shown.get("sides")) is None:
                raise NotAllowed("No die is waited for.")
            if result is not None and not 1 <= result <= sides:
                raise NotAllowed(f"A d{sides} shows a number from 1 to {sides}.")
            shared.apply_command(Die(type="die", result=result), key)
    return fights(state, seat)


@route(router, "PUT", "/orders")
def leave_orders(state: AppState, seat: Seat, fight: Key, who: Key, orders: Orders | None) -> Any:
    with _changing(state, seat, fight) as shared:
        who = _character(shared, seat, who)
        shared.sharing.orders.pop(who, None)
        if orders and orders.rules:
            not_in = shared.view.round if shared.view.turn == who else None
            shared.sharing.orders[who] = LeftOrders(**dict(orders), not_in=not_in)
    return fights(state, seat)


@route(router, "PUT", "/answers")
def leave_answers(state: AppState, seat: Seat, fight: Key, who: Key, answers: Answers) -> Any:
    with _changing(state, seat, fight) as shared, state.seats.changing_seats() as seats:
        who = _character(shared, seat, who)
        seats[seat.id].answers[shared.sharing.members.get(who, who)] = answers
    return fights(state, seat)


@route(router, "GET", "/character")
def character(state: AppState, seat: Seat, id: str) -> Data:
    is_fighting = _is_fighting(state, seat, id)
    with campaign_of(state, seat) as campaign:
        return CharacterPage(state, campaign, seat, id, is_fighting).shown()


@route(router, "POST", "/spend")
def spend(state: AppState, seat: Seat, id: Key, member: str, offer: Key) -> Data:
    is_fighting = _is_fighting(state, seat, member)
    with campaign_of(state, seat) as campaign:
        page = CharacterPage(state, campaign, seat, member, is_fighting)
        return {"said": page.take(state.seats.digest(seat.id, id), offer)}


def _open_to(state: AppState, seat: Seat) -> list[Sharing]:
    return [one for one in reversed(state.seats.fights(seat.campaign)) if one.is_open]


def _each_fight(state: AppState, seat: Seat) -> list[Data]:
    """Those with one of the seat's characters in them, the latest first."""
    shown = []
    for sharing in _open_to(state, seat):
        with suppress(Missing), open_shared(state, sharing) as fight:
            if fight.is_for(seat):
                shown.append(_shown(fight, seat))
    return shown


def _is_fighting(state: AppState, seat: Seat, member: str) -> bool:
    for sharing in _open_to(state, seat):
        if member in sharing.members.values():
            with suppress(Missing), open_shared(state, sharing) as fight:
                if not fight.view.is_over:
                    return True
    return False


@contextmanager
def _changing(state: AppState, seat: Seat, key: str) -> Iterator[SharedFight]:
    for sharing in _open_to(state, seat):
        if state.seats.digest(sharing.id) == key:
            with open_shared(state, sharing, writing=True) as fight:
                yield fight
            return
    raise MovedOn


def _at_hand(fight: SharedFight, seat: Seat, key: str) -> Decision:
    decision = fight.decision_for(seat)
    if decision is None or decision.id != key:
        raise MovedOn
    return decision


def _character(fight: SharedFight, seat: Seat, handle: str) -> str:
    for who in fight.characters(seat):
        if fight.view.handles[who] == handle:
            return who
    raise NotAllowed("That is not one of your characters.")


def _shown(fight: SharedFight, seat: Seat) -> Data:
    view, terms, decision = fight.view, fight.sharing.terms, fight.decision_for(seat)
    return view.shared | {
        "id": fight.state.seats.digest(fight.sharing.id),
        "is_over": view.is_over,
        "approval": terms.approval,
        "stand_in_after": terms.stand_in_after,
        "fighters": [card | {"id": view.handles[who]} for who, card in view.cards.items()],
        "characters": [_with_plans(fight, who) for who in fight.characters(seat)],
        "decision": decision and _asked(fight, decision),
    }


def _with_plans(fight: SharedFight, who: str) -> Data:
    orders = fight.orders_of(who)
    return {
        "id": fight.view.handles[who],
        "repertoire": fight.view.repertoire(who),
        "orders": orders and orders.model_dump(by_alias=True, include=set(Orders.model_fields)),
        "answers": fight.answers_of(who).model_dump(by_alias=True),
    }


def _asked(fight: SharedFight, decision: Decision) -> Data:
    prepared, proposal, waiting = fight.prepared(decision), fight.proposal, fight.sharing.waiting
    if not proposal and (lapsed := fight.proposed_for(decision)):
        prepared = f"The fight has changed since you asked for {lapsed.label}. Choose again."
    return decision.shown | {
        "id": decision.id,
        "who": fight.view.handles[decision.who],
        "kind": decision.kind,
        "asks_again": prepared if isinstance(prepared, str) else None,
        "sent_back": fight.note_on(decision),
        "proposal": proposal and proposal.model_dump(include={"label", "prose", "by"}),
        "deadline": fight.deadline(decision) if waiting and waiting[0] == decision.id else None,
    }
