"""What a seat's key opens. The guard has checked it, and has put the seat in the request."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any

from fastapi import APIRouter, Depends
from fastapi import Request as Connection
from fastapi.responses import JSONResponse
from pydantic import Field

from ...agents.styles.persona_file import bundled_personas
from ..app_state import AppState, State
from ..campaign.files.storage import Missing
from ..guard import SEAT_ROUTES
from ..live.commands import Die
from ..requests import Key, Request
from .between_fights import CharacterPage, campaign_of, characters
from .records import Answers, LeftOrders, Orders, PlayersProse, Preferences, Seat, Sharing
from .shared_fight import MovedOn, NotAllowed, SharedFight, open_shared
from .sight import Data, Decision

router = APIRouter(prefix=SEAT_ROUTES)
_OWN_STYLE = {"auto": "As the character's own tactics say, or else sensibly"}


async def _seat(connection: Connection) -> Seat:
    return connection.state.seat


Own = Annotated[Seat, Depends(_seat)]


class InFight(Request):
    fight: Key


class Deciding(InFight):
    id: Key
    decision: Key


class Choice(Deciding):
    option: Key
    prose: PlayersProse = ""


class Roll(Deciding):
    result: int | None = None
    """Without one, the table rolls."""


class NewOrders(InFight):
    who: Key
    orders: Orders | None


class NewAnswers(InFight):
    who: Key
    answers: Answers


class Spending(Request):
    id: Key
    member: Annotated[str, Field(max_length=200)]
    offer: Key


@router.get("")
def about(state: State, seat: Own) -> Any:
    with campaign_of(state, seat) as campaign:
        title, own = campaign.settings.name, characters(campaign, seat)
    styles = _OWN_STYLE | {name: one.description for name, one in bundled_personas().items()}
    shown = {"name": seat.terms.name, "campaign": title, "characters": own, "styles": styles}
    return shown | {"preferences": seat.preferences}


@router.put("/preferences")
def prefer(state: State, seat: Own, preferences: Preferences) -> Any:
    if preferences.style not in (*_OWN_STYLE, *bundled_personas()):
        raise NotAllowed("There is no such style.")
    with state.seats.changing_seats() as seats:
        seats[seat.id].preferences = preferences


@router.get("/fights")
def fights(state: State, seat: Own, seen: str = "") -> Any:
    """With the `version` that the page has `seen`, an unchanged answer is sent short."""
    shown = _each_fight(state, seat)
    answer = {"version": (version := state.seats.digest(shown)), "now": time.time()}
    return JSONResponse(answer if version == seen else answer | {"fights": shown})


@router.post("/move")
def move(state: State, seat: Own, choice: Choice) -> Any:
    with _changing(state, seat, choice) as fight:
        key = state.seats.digest(seat.id, choice.id)
        if not fight.table.store.has_command(key):
            decision = _at_hand(fight, seat, choice)
            option = next((one for one in decision.options if one.id == choice.option), None)
            if option is None:
                raise NotAllowed("That is not one of your actions now.")
            fight.submit(decision, option, "player", choice.prose.strip(), key)
    return fights(state, seat)


@router.post("/take-back")
def take_back(state: State, seat: Own, asked: Deciding) -> Any:
    """A move that waits for approval."""
    with _changing(state, seat, asked) as fight:
        decision = _at_hand(fight, seat, asked)
        fight.sharing.proposal, fight.sharing.sent_back = None, (decision.id, "")
    return fights(state, seat)


@router.post("/die")
def die(state: State, seat: Own, roll: Roll) -> Any:
    with _changing(state, seat, roll) as fight:
        key = state.seats.digest(seat.id, roll.id)
        if not fight.table.store.has_command(key):
            if (sides := _at_hand(fight, seat, roll).shown.get("sides")) is None:
                raise NotAllowed("No die is waited for.")
            if roll.result is not None and not 1 <= roll.result <= sides:
                raise NotAllowed(f"A d{sides} shows a number from 1 to {sides}.")
            fight.obey(Die(type="die", result=roll.result), key)
    return fights(state, seat)


@router.put("/orders")
def leave_orders(state: State, seat: Own, asked: NewOrders) -> Any:
    with _changing(state, seat, asked) as fight:
        who = _character(fight, seat, asked.who)
        fight.sharing.orders.pop(who, None)
        if asked.orders and asked.orders.rules:
            not_in = fight.sight.round if fight.sight.turn == who else None
            fight.sharing.orders[who] = LeftOrders(**dict(asked.orders), not_in=not_in)
    return fights(state, seat)


@router.put("/answers")
def leave_answers(state: State, seat: Own, asked: NewAnswers) -> Any:
    with _changing(state, seat, asked) as fight:
        who = _character(fight, seat, asked.who)
        with state.seats.changing_seats() as seats:
            seats[seat.id].answers[fight.sharing.members.get(who, who)] = asked.answers
    return fights(state, seat)


@router.get("/character")
def character(state: State, seat: Own, id: str) -> Any:
    is_fighting = _is_fighting(state, seat, id)
    with campaign_of(state, seat) as campaign:
        return CharacterPage(state, campaign, seat, id, is_fighting).shown()


@router.post("/spend")
def spend(state: State, seat: Own, asked: Spending) -> Any:
    is_fighting = _is_fighting(state, seat, asked.member)
    with campaign_of(state, seat) as campaign:
        page = CharacterPage(state, campaign, seat, asked.member, is_fighting)
        return {"said": page.take(state.seats.digest(seat.id, asked.id), asked.offer)}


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
                if not fight.sight.is_over:
                    return True
    return False


@contextmanager
def _changing(state: AppState, seat: Seat, asked: InFight) -> Iterator[SharedFight]:
    for sharing in _open_to(state, seat):
        if state.seats.digest(sharing.id) == asked.fight:
            with open_shared(state, sharing, writing=True) as fight:
                yield fight
            return
    raise MovedOn


def _at_hand(fight: SharedFight, seat: Seat, asked: Deciding) -> Decision:
    decision = fight.decision_for(seat)
    if decision is None or decision.id != asked.decision:
        raise MovedOn
    return decision


def _character(fight: SharedFight, seat: Seat, handle: str) -> str:
    for who in fight.characters(seat):
        if fight.sight.handles[who] == handle:
            return who
    raise NotAllowed("That is not one of your characters.")


def _shown(fight: SharedFight, seat: Seat) -> Data:
    sight, terms, decision = fight.sight, fight.sharing.terms, fight.decision_for(seat)
    return sight.view | {
        "id": fight.state.seats.digest(fight.sharing.id),
        "is_over": sight.is_over,
        "approval": terms.approval,
        "stand_in_after": terms.stand_in_after,
        "fighters": [card | {"id": sight.handles[who]} for who, card in sight.cards.items()],
        "characters": [_with_plans(fight, who) for who in fight.characters(seat)],
        "decision": decision and _asked(fight, decision),
    }


def _with_plans(fight: SharedFight, who: str) -> Data:
    orders = fight.orders_of(who)
    return {
        "id": fight.sight.handles[who],
        "repertoire": fight.sight.repertoire(who),
        "orders": orders and orders.model_dump(by_alias=True, include=set(Orders.model_fields)),
        "answers": fight.answers_of(who).model_dump(by_alias=True),
    }


def _asked(fight: SharedFight, decision: Decision) -> Data:
    prepared, proposal, waiting = fight.prepared(decision), fight.proposal, fight.sharing.waiting
    return decision.shown | {
        "id": decision.id,
        "who": fight.sight.handles[decision.who],
        "kind": decision.kind,
        "asks_again": prepared if isinstance(prepared, str) else None,
        "sent_back": fight.note_on(decision),
        "proposal": proposal and proposal.model_dump(include={"label", "prose", "by"}),
        "deadline": fight.deadline(decision) if waiting and waiting[0] == decision.id else None,
    }
