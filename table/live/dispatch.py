"""Carrying out commands."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ...rules.encounter import Encounter, Side
from ...rules.errors import InputError
from ...rules.fight import Fight
from ...rules.narration import ENDINGS
from ...rules.wording import counted
from ..agent_catalog import AgentCatalog
from ..games import store
from ..games.game import Game, OpenGame
from ..games.records import Attempt, GameHeader, GameSettings, Pending, Roll, Step
from .commands import Auto, Command, Die, Envelope, Override, Prefer, Reseat, Travel
from .fight_commands import Act, Begin, read_fight_command
from .rolling import roll_of, roll_out


class Stale(Exception):
    """The command was about a state that the game has since left."""


def start(path: Path, encounter: Encounter[Any], seed: int, settings: GameSettings) -> None:
    """Write a new saved game at `path`."""
    store.create(path)
    header = GameHeader(title=encounter.name, ruleset=encounter.ruleset, settings=settings)
    with store.transaction(path, writing=True) as inside:
        table = OpenGame(Game(path), inside, header)
        attempt = Attempt(deed=Begin(seed=seed).model_dump(), parent=None)
        opening = Fight(encounter, seed, endless=True)
        # Poison may be rolled before anyone decides, and there must be a step to show meanwhile.
        first = _attempt(table, attempt, [], opening)
        assert isinstance(first, Step)
        table.go_to(first)
        if any(first.sides[roll.who or ""] in settings.real_dice for roll in first.rolls):
            _carry_out(table, attempt)
        _sign(table)


def obey(table: OpenGame, envelope: Envelope, agents: AgentCatalog) -> str | None:
    """Apply the command unless it has been already. Gives a notice for the GM, if there is one."""
    if table.store.has_command(envelope.id):
        return None
    if envelope.revision != table.header.revision:
        raise Stale
    notice = _dispatch(table, envelope.command, agents)
    table.store.keep_command(envelope.id, envelope.command.model_dump_json(exclude_unset=True))
    _sign(table)
    return notice


def _sign(table: OpenGame) -> None:
    fight = table.fight(table.head)
    table.header.status = ENDINGS[fight.outcome] if fight.outcome else f"Round {fight.round}"
    table.header.revision += 1
    table.store.keep_header(table.header)


def _dispatch(table: OpenGame, command: Command, agents: AgentCatalog) -> str | None:
    match command:
        case Reseat():
            return _reseat(table, command, agents)
        case Prefer():
            return _prefer(table, command)
        case Travel():
            return _travel(table, command)
        case Die():
            return _take_die(table, command.result)
        case _ if table.header.pending:
            raise InputError("A die is waited for. Enter it, or cancel, first.")
        case Override():
            return _override(table, command)
        case Auto():
            deed = _agents_choice(table, agents)
        case _:
            deed = command
    return _carry_out(table, Attempt(deed=deed.model_dump(exclude_none=True), parent=table.head.id))


def _agents_choice(table: OpenGame, agents: AgentCatalog) -> Act:
    fight = table.fight(table.head)
    if (actor := fight.actor) is None:
        raise InputError("The fight is over.")
    action = agents.choose(fight, table.header.settings.seat(actor.id, actor.side))
    return Act(who=actor.id, move=action.move, target=action.target)


def _carry_out(table: OpenGame, attempt: Attempt) -> str | None:
    real_dice = table.header.settings.real_dice
    step = _attempt(table, attempt, real_dice)
    table.header.pending = step if isinstance(step, Pending) else None
    if isinstance(step, Pending):
        return None
    later = [table.step(key) for key in attempt.later]
    while later and (again := _repeat(table, later[0], step)):
        step = again
        later.pop(0)
    table.go_to(step)
    if not later:
        return None
    steps = counted(len(later), "later step")
    return f"That roll changes the fight, so {steps} had to go. Undo restores everything."


def _repeat(table: OpenGame, earlier: Step, parent: Step) -> Step | None:
    """The same deed with the same dice after another step, if it can still be done."""
    attempt = Attempt(deed=earlier.deed, parent=parent.id, remembered=earlier.rolls)
    try:
        step = _attempt(table, attempt, table.header.settings.real_dice)
    except store.StoreError:
        raise
    except InputError:
        return None
    return step if isinstance(step, Step) else None


def _attempt(
    table: OpenGame, attempt: Attempt, real_dice: list[Side], before: Fight | None = None
) -> Step | Pending:
    try:
        deed = read_fight_command(attempt.deed)
    except ValidationError:
        raise InputError("This Foecraft cannot play that step again.") from None
    parent = table.step(attempt.parent) if attempt.parent else None
    before = before or table.fight(parent or table.line(table.head)[0])
    result = roll_out(deed, before, attempt, real_dice)
    if isinstance(result, Pending):
        return result
    after, rolls = result
    concealed = deed.concealed(set(parent.concealed if parent else ()), before, after)
    # Whoever was out of sight both before and after, or arrived so, was never seen.
    lurking = invisible_enemies(after) - (before.names.keys() - invisible_enemies(before))
    step = Step(
        parent=attempt.parent,
        deed=attempt.deed,
        events=after.events,
        rolls=rolls,
        round=after.round,
        sides={member.id: member.side for member in after.setup.members},
        concealed=sorted(concealed),
        unseen=sorted(concealed | lurking),
    )
    table.keep(step, after)
    return step


def invisible_enemies(fight: Fight) -> set[str]:
    fighters = fight.view().fighters.values()
    return {one.id for one in fighters if one.hidden and one.side == "enemies"}


def _take_die(table: OpenGame, result: int | None) -> str | None:
    if (pending := table.header.pending) is None:
        raise InputError("No die is waited for.")
    roll = roll_of(pending.die)
    if result is not None:
        roll = _showing(roll, result, by_hand=True)
    pending.attempt.rolls.append(roll)
    return _carry_out(table, pending.attempt)


def _override(table: OpenGame, command: Override) -> str | None:
    line = table.line(table.head)
    at = next((at for at, step in enumerate(line) if step.id == command.step), None)
    if at is None or command.roll >= len(line[at].rolls):
        raise InputError("That roll is no longer in the log.")
    step, number = line[at], command.roll
    old = step.rolls[number]
    first = old.was or old.result
    new = _showing(old, command.result, was=None if first == command.result else first)
    attempt = Attempt(
        deed=step.deed,
        parent=step.parent,
        rolls=[*step.rolls[:number], new],
        remembered=step.rolls[number + 1 :],
        later=[one.id for one in line[at + 1 :]],
    )
    return _carry_out(table, attempt)


def _showing(roll: Roll, result: int, **marks: Any) -> Roll:
    if not 1 <= result <= roll.sides:
        raise InputError(f"A d{roll.sides} shows a number from 1 to {roll.sides}, not {result}.")
    return roll.model_copy(update={"result": result, **marks})


def _travel(table: OpenGame, command: Travel) -> None:
    header = table.header
    if header.pending and command.type != "redo":
        header.pending = None
    elif command.type == "undo" and header.position > 0:
        header.position -= 1
    elif command.type == "redo" and can_redo(table):
        header.position += 1
    else:
        raise InputError(f"There is nothing to {command.type}.")


def can_redo(table: OpenGame) -> bool:
    return not table.header.pending and table.header.position < table.store.last_position()


def _reseat(table: OpenGame, command: Reseat, agents: AgentCatalog) -> None:
    settings, fight = table.header.settings, table.fight(table.head)
    changes = command.model_dump(include={"control", "agent", "dial"}, exclude_unset=True)
    if "agent" in changes:
        agents.check(command.agent, table.header.ruleset)
    if command.who is None:
        settings.sides[command.side] = settings.sides[command.side].model_copy(update=changes)
        for member in fight.setup.members:
            if member.side == command.side and (own := settings.seats.get(member.id)):
                settings.seats[member.id] = {k: v for k, v in own.items() if k not in changes}
    elif command.who in fight.names:
        settings.seats[command.who] = settings.seats.get(command.who, {}) | changes
    else:
        raise InputError("That combatant is not in this fight.")


def _prefer(table: OpenGame, command: Prefer) -> None:
    settings = table.header.settings
    settings.pace = command.pace or settings.pace
    if command.real_dice is not None:
        settings.real_dice = command.real_dice
    if command.paused is not None:
        settings.curtain = table.head.id if command.paused else None
