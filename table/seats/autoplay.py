"""Whatever needs nobody: monsters on autopilot, players' orders, and stand-ins."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ...rules.errors import InputError
from ..app_state import AppState
from ..campaign.files.storage import Missing
from ..games.records import Controller
from ..live.commands import Die
from ..live.unattended import automatic_move, play_the_unseen
from .records import Seat, Sharing
from .shared_fight import SharedFight, open_shared
from .view import Decision, LegalAction

MOST_ROUNDS_ALONE = 30
_LOOK_EVERY = 1.0  # seconds; `foecraft play` and the clock give no notice
_RETRY_AFTER = 30.0


class Autoplay:
    def __init__(self, state: AppState) -> None:
        self.state = state
        self._streaks: dict[str, tuple[Any, int]] = {}
        """By fight, how it stood after the latest move made here, and the round of the first."""
        self._failures: dict[str, tuple[str, float]] = {}
        self._stopping = False

    @contextmanager
    def running(self) -> Iterator[None]:
        changed = self.state.seats.changed
        self.state.folder.listeners.append(lambda _: changed.set())
        thread = threading.Thread(target=self._run, daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopping = True
            changed.set()
            thread.join(2)  # it may be waiting for the compiler

    def play_each_once(self) -> bool:
        """One move in each open fight, so that none holds up another. Says whether any moved."""
        return sum(self._try(one) for one in self.state.seats.fights() if one.is_open) > 0

    def why_stopped(self, fight: SharedFight) -> str | None:
        """For the GM, who can have it go on."""
        sharing = fight.sharing
        if fight.view.is_over or sharing.resumed_at == fight.table.header.revision:
            return None
        if fight.table.header.rewound:
            return "Since you undid something, nobody moves by themselves."
        if fight.view.round - self._alone_since(fight) >= MOST_ROUNDS_ALONE:
            return f"The fight has played itself for {MOST_ROUNDS_ALONE} rounds, and has stopped."
        return None

    def failure(self, sharing: Sharing) -> str | None:
        return self._failures.get(sharing.id, (None,))[0]

    def _run(self) -> None:
        changed = self.state.seats.changed
        while not self._stopping:
            changed.clear()
            if self.play_each_once():
                time.sleep(0.002)  # lets a waiting request have the game
            else:
                changed.wait(_LOOK_EVERY)

    def _try(self, sharing: Sharing) -> bool:
        if time.monotonic() < self._failures.get(sharing.id, ("", 0))[1]:
            return False
        try:
            with open_shared(self.state, sharing, writing=True) as fight:
                moved = self._play(fight)
        except Missing:  # removed, and perhaps to be brought back
            return False
        except Exception as error:
            if not isinstance(error, InputError):
                logging.getLogger(__name__).exception("A fight could not play on by itself")
            self._failures[sharing.id] = (str(error), time.monotonic() + _RETRY_AFTER)
            return False
        self._failures.pop(sharing.id, None)
        return moved

    def _play(self, fight: SharedFight) -> bool:
        if not fight.sharing.is_open or self.why_stopped(fight):
            fight.sharing.waiting = None
            return False
        since, revision = self._alone_since(fight), fight.table.header.revision
        _move(fight)
        if moved := fight.table.header.revision != revision:
            self._streaks[fight.sharing.id] = (_standing(fight), since)
        return moved

    def _alone_since(self, fight: SharedFight) -> int:
        after, since = self._streaks.get(fight.sharing.id, (None, 0))
        return since if after == _standing(fight) else fight.view.round


def _standing(fight: SharedFight) -> Any:
    return fight.table.header.revision, fight.sharing.resumed_at


def _move(fight: SharedFight) -> None:
    table, agents, terms = fight.table, fight.state.agents, fight.sharing.terms
    play_the_unseen(table, agents, terms.morale)
    answers = terms.monsters_answer and not fight.proposal
    if answers and (move := automatic_move(table, agents, terms.morale)):
        return fight.apply_command(move)
    view = fight.view
    if view.decision and (seat := fight.seat_of(view.decision.who)) and not fight.proposal:
        return _for_the_player(fight, view.decision, seat)
    fight.sharing.waiting = None


def _for_the_player(fight: SharedFight, decision: Decision, seat: Seat) -> None:
    sharing, who, number = fight.sharing, decision.who, fight.view.round
    if isinstance(option := fight.prepared(decision), LegalAction):
        orders = fight.orders_of(who) if decision.kind == "turn" else None
        return fight.submit(decision, option, by="orders", prose=orders.prose if orders else "")
    deadline = fight.deadline(decision)
    goes_on = fight.is_stood_in_for(who) and fight.note_on(decision) is None
    is_late = deadline is not None and (goes_on or time.time() >= deadline)
    if decision.kind == "die" and (is_late or fight.is_away(who) or seat.preferences.table_rolls):
        fight.apply_command(Die(type="die"))
        sharing.waiting = None
        if is_late:
            sharing.away[who] = (number, "stand-in")
    elif is_late:
        fight.submit(decision, _stand_ins_choice(fight, decision, seat), by="stand-in")
    elif sharing.waiting is None or sharing.waiting[0] != decision.id:
        sharing.waiting = (decision.id, time.time())


def _stand_ins_choice(fight: SharedFight, decision: Decision, seat: Seat) -> LegalAction:
    """The agent knows of hidden enemies. Where it would strike one, it strikes one in sight."""
    now = fight.table.fight(fight.table.head)
    wanted = fight.state.agents.choose(now, Controller(agent=seat.preferences.style))
    return max(
        decision.options,
        key=lambda one: (one.action.move == wanted.move, one.action == wanted),
    )
