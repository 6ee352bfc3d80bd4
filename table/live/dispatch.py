"""Carrying out the GM's commands, and storing what comes of them."""

import secrets
from pathlib import Path
from typing import Any

from ...rules.encounter import Encounter
from ...rules.errors import InputError
from ...rules.fight import Fight
from ...rules.narration import ENDINGS
from ...rules.wording import counted
from ..agent_catalog import AgentCatalog
from ..games import store
from ..games.game import Game, OpenGame
from ..games.records import Attempt, GameHeader, GameSettings, Pending
from ..pasted.inbox import Assign, Paste, assign, paste
from . import review
from .commands import (
    AutoMove,
    Command,
    Die,
    Envelope,
    FightOn,
    Override,
    Prefer,
    SetController,
    Show,
    Travel,
)
from .fight_commands import Act, Begin, FightCommand
from .one_step import Played, play_one
from .playing import overriding, play
from .rolling import showing
from .settings import prefer, set_controller


class Stale(Exception):
    """The command was about a state that the game has since left."""


def start(path: Path, encounter: Encounter[Any], seed: int, settings: GameSettings) -> None:
    """Write a new saved game at `path`."""
    store.create(path)
    header = GameHeader(title=encounter.name, ruleset=encounter.ruleset, settings=settings)
    with store.transaction(path, writing=True) as inside:
        table = OpenGame(Game(path), inside, header)
        attempt = Attempt(command=Begin(seed=seed).model_dump(), parent=None)
        # Poison may be rolled before anyone decides, and there must be a step to show meanwhile.
        first = play_one(attempt, None, Fight(encounter, seed, endless=True), real_dice=())
        assert isinstance(first, Played)
        table.keep(first.step, first.fight)
        table.go_to(first.step)
        if any(first.step.sides[roll.who] in settings.real_dice for roll in first.step.rolls):
            _carry_out(table, attempt)
        _save_header(table)


def apply_command(table: OpenGame, envelope: Envelope, agents: AgentCatalog) -> str | None:
    """Apply the command unless it has been already. Gives a notice for the GM, if there is one."""
    if table.store.has_command(envelope.id):
        return None
    if envelope.revision != table.header.revision:
        raise Stale
    previous = table.head
    notice = _dispatch(table, envelope.command, agents)
    if table.head.id != previous.id:
        review.follow(table, previous)
    table.store.keep_command(envelope.id, envelope.command.model_dump_json(exclude_unset=True))
    _save_header(table)
    return notice


def apply_now(table: OpenGame, command: Command, agents: AgentCatalog, key: str = "") -> None:
    """For a caller that has the game open, and so cannot be behind."""
    key, revision = key or secrets.token_hex(8), table.header.revision
    apply_command(table, Envelope(id=key, revision=revision, command=command), agents)


def _save_header(table: OpenGame) -> None:
    fight = table.fight(table.head)
    table.header.status = ENDINGS[fight.outcome] if fight.outcome else f"Round {fight.round}"
    table.header.revision += 1
    table.store.keep_header(table.header)


def _dispatch(table: OpenGame, command: Command, agents: AgentCatalog) -> str | None:
    header = table.header
    match command:
        case SetController():
            set_controller(table, command, agents)
        case Prefer():
            prefer(table, command)
        case Paste():
            paste(table, command)
        case Assign():
            assign(table, command)
        case Show():
            header.settings.reviewed_to = None
        case FightOn():
            header.settings.fights_on = [*header.settings.fights_on, command.who]
        case Travel():
            notice = _travel(table, command)
            header.rewound = True
            return notice
        case Die():
            return _take_die(table, command.result)
        case Override(step=None):
            return _correct_die(table, command)
        case _ if header.pending:
            raise InputError("A die is waited for. Enter it, or cancel, first.")
        case Override():
            return _carry_out(table, overriding(table, command))
        case AutoMove():
            return _perform(table, _agents_choice(table, agents))
        case _:
            return _perform(table, command)
    return None


def _agents_choice(table: OpenGame, agents: AgentCatalog) -> Act:
    fight = table.fight(table.head)
    if (actor := fight.actor) is None:
        raise InputError("The fight is over.")
    action = agents.choose(fight, table.header.settings.controller(actor.id, actor.side))
    return Act(who=actor.id, move=action.move, target=action.target)


def _perform(table: OpenGame, command: FightCommand) -> str | None:
    if table.head.sides.get(command.actor or "") == "party":
        table.header.settings.reviewed_to = None  # a player who acts has been told what happened
    stored = command.model_dump(exclude_none=True)
    return _carry_out(table, Attempt(command=stored, parent=table.head.id))


def _carry_out(table: OpenGame, attempt: Attempt) -> str | None:
    result = play(table, attempt)
    for played in result.played:
        table.keep(*played)
    table.header.pending, table.header.last_die = result.pending, None
    table.header.rewound = False
    if result.pending:
        return None
    table.go_to(result.played[-1].step)
    if not (lost := sum(table.step(key).tells_something for key in result.dropped)):
        return None
    steps = counted(lost, "later step")
    return f"That roll changes the fight, so {steps} had to go. Undo restores everything."


def _waiting(table: OpenGame) -> Pending:
    if table.header.pending is None:
        raise InputError("No die is waited for.")
    return table.header.pending


def _take_die(table: OpenGame, result: int | None) -> str | None:
    pending = _waiting(table)
    roll = pending.die if result is None else showing(pending.die, result, by_hand=True)
    entered = [*pending.attempt.entered, roll]
    notice = _carry_out(table, pending.attempt.model_copy(update={"entered": entered}))
    if table.header.pending is None:
        table.header.last_die = pending
    return notice


def _correct_die(table: OpenGame, command: Override) -> str | None:
    """A mistyped real die is simply replaced. One that the page rolled is marked as overridden."""
    pending = _waiting(table).model_copy(deep=True)
    if command.roll >= len(pending.rolls):
        raise InputError("That roll is no longer in the log.")
    wrong = pending.rolls[command.roll]
    for rolls in (pending.attempt.entered, pending.attempt.rolls):
        for at, roll in enumerate(rolls):
            if roll.is_same_die(wrong) and roll.result == wrong.result:
                was = roll.was if roll.by_hand else roll.was or roll.result
                rolls[at] = showing(roll, command.result, was=was)
                return _carry_out(table, pending.attempt)
    raise InputError("That roll is no longer in the log.")


def _travel(table: OpenGame, command: Travel) -> str | None:
    header = table.header
    if header.pending and command.type == "undo" and header.pending.attempt.entered:
        header.pending.attempt.entered.pop()
        return _carry_out(table, header.pending.attempt)
    if header.pending and command.type != "redo":
        header.pending = None
    elif command.type == "undo" and header.position > 0:
        header.pending = None if table.can_redo else header.last_die
        header.position -= 1
    elif command.type == "redo" and table.can_redo:
        header.pending = None
        header.position += 1
    else:
        raise InputError(f"There is nothing to {command.type}.")
    return None
