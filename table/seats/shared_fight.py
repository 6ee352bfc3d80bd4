"""A fight that is open to the seats: who decides, and how a seat's move gets into it."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from weakref import WeakKeyDictionary

from ...rules.errors import InputError
from ..app_state import AppState
from ..campaign.folder import CAMPAIGNS, id_of
from ..games.game import Game, OpenGame
from ..live.commands import Command
from ..live.dispatch import apply_now
from ..live.fight_commands import Act
from ..live.unattended import play_the_unseen
from .orders import by_answers, by_orders
from .records import Answers, Chooser, LeftOrders, Seat, SeatMove, Sharing
from .view import Decision, LegalAction, SeatView

AFTER_A_START = 600
"""Seconds that players get anyway, since they could not move while the table was down."""
_views = WeakKeyDictionary[Game, tuple[Any, SeatView]]()


class NotAllowed(InputError):
    """Its message is written for a player. No other error's message reaches one."""


class MovedOn(NotAllowed):
    def __init__(self) -> None:
        super().__init__("The fight had moved on, so that was not done.")


def game_of(state: AppState, sharing: Sharing) -> Game:
    path = state.folder.path / CAMPAIGNS / sharing.campaign / "games" / sharing.file
    return state.folder.game(id_of(path))


@contextmanager
def open_shared(
    state: AppState, sharing: Sharing, writing: bool = False
) -> Iterator["SharedFight"]:
    """The game is saved first, so a crash in between forgets no move that was made."""
    with state.seats.fight_locks[sharing.id]:
        kept = state.seats.fight(sharing.id)
        with game_of(state, sharing).open(writing) as table:
            fight = SharedFight(state, table, (kept or sharing).model_copy(deep=True))
            yield fight
        if writing and fight.sharing != kept:
            state.seats.keep_fight(fight.sharing)


class SharedFight:
    def __init__(self, state: AppState, table: OpenGame, sharing: Sharing) -> None:
        self.state, self.table, self.sharing = state, table, sharing
        self.seats = state.seats.seats(sharing.campaign)

    @property
    def view(self) -> SeatView:
        """Every phone asks each second, so it is worked out once for each state of the game."""
        table = self.table
        now = (table.head.id, table.header.model_dump_json())
        if (kept := _views.get(table.game)) is None or kept[0] != now:
            kept = _views[table.game] = (now, SeatView(table, self.state.seats.digest))
        return kept[1]

    def seat_of(self, who: str) -> Seat | None:
        """A summon goes with its summoner."""
        if who in self.sharing.terms.lent:
            return next((s for s in self.seats if s.id == self.sharing.terms.lent[who]), None)
        if member := self.sharing.members.get(who):
            return next((seat for seat in self.seats if member in seat.terms.members), None)
        roster = self.table.fight(self.table.head).setup.members
        summoner = next((one.summoner for one in roster if one.id == who), None)
        return self.seat_of(summoner) if summoner else None

    def characters(self, seat: Seat) -> list[str]:
        """Those of the seat's who are in sight and on the party's side. The GM plays any other."""
        party = (who for who, card in self.view.cards.items() if card["side"] == "party")
        return [who for who in party if (holder := self.seat_of(who)) and holder.id == seat.id]

    def is_for(self, seat: Seat) -> bool:
        """Whether one of its characters takes part, even out of sight."""
        holders = map(self.seat_of, (*self.sharing.members, *self.sharing.terms.lent))
        return any(holder and holder.id == seat.id for holder in holders)

    def decision_for(self, seat: Seat) -> Decision | None:
        decision = self.view.decision
        return decision if decision and decision.who in self.characters(seat) else None

    @property
    def proposal(self) -> SeatMove | None:
        """While it is still legal. A ruling can have given its move another number."""
        decision = self.view.decision
        if decision and (move := self.proposed_for(decision)):
            for one in decision.options:
                if (one.label, one.action.target) == (move.label, move.target):
                    return move.model_copy(update={"move": one.action.move})
        return None

    def proposed_for(self, decision: Decision) -> SeatMove | None:
        move = self.sharing.proposal
        return move if move and move.decision == decision.occasion else None

    def note_on(self, decision: Decision) -> str | None:
        """What the GM said on refusing a move for it."""
        sent_back = self.sharing.sent_back
        return sent_back[1] if sent_back and sent_back[0] == decision.occasion else None

    def deadline(self, decision: Decision) -> float | None:
        """When the stand-in takes it."""
        after, waiting = self.sharing.terms.stand_in_after, self.sharing.waiting
        if after is None or self.proposal:
            return None
        since = waiting[1] if waiting and waiting[0] == decision.id else time.time()
        return max(since + after, self.state.started + min(after, AFTER_A_START))

    def is_stood_in_for(self, who: str) -> bool:
        """Once time has run out, nobody waits for that character again in the same round."""
        return self.sharing.away.get(who) == (self.view.round, "stand-in")

    def is_away(self, who: str) -> bool:
        """Whether its player is not expected at their phone."""
        moved_alone = who in self.sharing.away and self.sharing.away[who][0] == self.view.round
        orders = self.orders_of(who)
        return moved_alone or (orders is not None and orders.not_in != self.view.round)

    def orders_of(self, who: str) -> LeftOrders | None:
        """Those that are not used up."""
        orders = self.sharing.orders.get(who)
        if orders is None or orders.every_turn or orders.used_in is None:
            return orders
        return orders if (orders.used_in, who) == (self.view.round, self.view.turn) else None

    def answers_of(self, who: str) -> Answers:
        seat = self.seat_of(who)
        return (seat and seat.answers.get(self.sharing.members.get(who, who))) or Answers()

    def prepared(self, decision: Decision) -> LegalAction | str | None:
        """What the player left for this decision, or why their orders cannot be followed."""
        if decision.kind == "die" or self.note_on(decision) is not None:
            return None
        if decision.kind == "interrupt":
            return by_answers(self.answers_of(decision.who), decision, self.view)
        orders = self.orders_of(decision.who)
        if orders is None or orders.not_in == self.view.round:
            return None
        return by_orders(orders.rules, decision, self.view)

    def submit(
        self, decision: Decision, option: LegalAction, by: Chooser, prose: str = "", key: str = ""
    ) -> None:
        """Passing up an interrupt needs no approval."""
        action = option.action
        move = SeatMove(
            id=key or secrets.token_hex(8),
            decision=decision.occasion,
            who=decision.who,
            move=action.move,
            target=action.target,
            label=option.label,
            prose=prose,
            by=by,
        )
        passes = decision.kind == "interrupt" and action.kind == "hold" and not move.prose
        if self.sharing.terms.approval and not passes:
            self.sharing.proposal = move
        else:
            self.carry_out(move)

    def carry_out(self, move: SeatMove) -> None:
        sharing, view = self.sharing, self.view
        own_turn = view.decision is not None and view.decision.kind == "turn"
        orders = self.orders_of(move.who) if own_turn else None
        act = Act(who=move.who, move=move.move, target=move.target, prose=move.prose or None)
        self.apply_command(act, move.id)
        sharing.proposal = sharing.sent_back = sharing.waiting = None
        if move.by == "player":
            sharing.away.pop(move.who, None)
        elif move.by == "stand-in" or (move.move and not self.is_stood_in_for(move.who)):
            sharing.away[move.who] = (view.round, move.by)
        if orders is None or orders.not_in == view.round:
            return
        if move.by == "orders":
            orders.used_in, orders.prose = view.round, ""
        elif orders.every_turn:
            orders.not_in = view.round
        else:
            del sharing.orders[move.who]

    def apply_command(self, command: Command, key: str = "") -> None:
        apply_now(self.table, command, self.state.agents, key)
        play_the_unseen(self.table, self.state.agents, self.sharing.terms.morale)
