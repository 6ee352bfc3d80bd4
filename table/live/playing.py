"""Playing a command and, after an override, playing again what followed it. Nothing is stored."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from ...rules.encounter import Side
from ...rules.errors import InputError
from ...rules.fight import Fight
from ..games.game import OpenGame
from ..games.records import Attempt, Pending, Roll, Step
from ..games.store import StoreError
from ..views.secrecy import in_sight, invisible_enemies
from .commands import Override
from .fight_commands import Act, read_fight_command
from .rolling import Guess, roll_out, showing, with_targets


class Played(NamedTuple):
    step: Step
    fight: Fight


@dataclass
class Result:
    played: list[Played] = field(default_factory=list)
    pending: Pending | None = None
    """Set if a real die is needed after those steps."""
    dropped: list[str] = field(default_factory=list)
    """The ids of earlier steps that no longer fit."""


def play(table: OpenGame, attempt: Attempt, guess: Guess | None = None) -> Result:
    """The attempt, and then each of its later steps that can still be done."""
    real_dice = table.header.settings.real_dice
    parent = table.step(attempt.parent) if attempt.parent else None
    before = table.fight(parent or table.line(table.head)[0])
    result = Result(dropped=list(attempt.dropped))
    later = [table.step(key) for key in attempt.later]
    outcome = play_one(attempt, parent, before, real_dice, guess)
    while isinstance(outcome, Played):
        result.played.append(now := outcome)
        outcome = None
        while not outcome and (step := next((s for s in later if _fits(table, s, now)), None)):
            later.remove(step)
            again = Attempt(command=step.command, parent=now.step.id, rolls=_rolls_of(table, step))
            try:
                outcome = play_one(again, now.step, now.fight, real_dice, guess)
            except StoreError:
                raise
            except InputError:
                result.dropped.append(step.id)
    if outcome:
        outcome.attempt.later = [step.id for step in later]
        outcome.attempt.dropped = result.dropped
        result.pending = outcome
    else:
        result.dropped += [step.id for step in later]
    return result


def play_one(
    attempt: Attempt,
    parent: Step | None,
    before: Fight,
    real_dice: Collection[Side],
    guess: Guess | None = None,
) -> Played | Pending:
    command = read_fight_command(attempt.command)
    result = roll_out(command, before, attempt, real_dice, guess)
    if isinstance(result, Pending):
        return result
    after, rolls = result
    concealed = command.concealed(set(parent.concealed if parent else ()), before, after)
    # Whoever was out of sight both before and after, or arrived so, was never seen.
    lurking = invisible_enemies(after) - in_sight(before)
    told_of = {who for event in after.events for who in (event.who, event.whom)} - lurking
    seen = told_of | in_sight(after)
    met = [who for who in after.names if who in seen]
    known = dict.fromkeys([*(parent.known if parent else ()), *met])
    step = Step(
        parent=attempt.parent,
        command=attempt.command,
        events=after.events,
        rolls=rolls,
        round=after.round,
        sides={member.id: member.side for member in after.setup.members},
        concealed=sorted(concealed),
        unseen=sorted(concealed | lurking),
        known=[who for who in known if who not in concealed],
    )
    return Played(step, after)


def overriding(table: OpenGame, command: Override) -> Attempt:
    line = table.line(table.head)
    at = next((at for at, step in enumerate(line) if step.id == command.step), None)
    if at is None or command.roll >= len(line[at].rolls):
        raise InputError("That roll is no longer in the log.")
    rolls = list(_rolls_of(table, line[at]))
    old = rolls[command.roll]
    first = old.was or old.result
    rolls[command.roll] = showing(
        old, command.result, was=None if first == command.result else first
    )
    return Attempt(
        command=line[at].command,
        parent=line[at].parent,
        rolls=rolls,
        dice_used=int(table.fight(table.head).states["rolled"][0]),
        later=[step.id for step in line[at + 1 :]],
    )


def _rolls_of(table: OpenGame, step: Step) -> list[Roll]:
    if all(roll.strike is not None for roll in step.rolls):
        return step.rolls
    before = table.fight(table.step(step.parent) if step.parent else step)
    return with_targets(read_fight_command(step.command), before, step.rolls)


def _fits(table: OpenGame, step: Step, now: Played) -> bool:
    """A ruling fits anywhere. A decision needs the same round, turn and ability as it had."""
    try:
        command = read_fight_command(step.command)
    except InputError:
        return False
    if command.actor is None or step.parent is None:
        return True
    actor = now.fight.actor
    if actor is None or (actor.id, now.step.round) != (command.actor, step.first_round):
        return False
    then = table.fight(table.step(step.parent))
    move = command.move if isinstance(command, Act) else None
    return _decision(then, move) == _decision(now.fight, move)


def _decision(fight: Fight, move: int | None) -> tuple[object, ...]:
    view = fight.view()
    offered = [*fight.actions(), *(action for action, _ in fight.refusals())]
    return view.turn, view.reacting, {action.name for action in offered if action.move == move}
