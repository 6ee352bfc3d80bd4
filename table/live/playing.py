"""Playing a command and, after an override, playing again what followed it. Nothing is stored."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import takewhile

from ...rules.errors import InputError
from ...rules.rulings import still_to_act
from ..games.game import OpenGame
from ..games.records import Attempt, DieRoll, Pending, Step
from ..games.store import StoreError
from .commands import Override
from .fight_commands import read_fight_command
from .one_step import Played, play_one
from .rolling import Guess, showing, with_targets

# A step that opens with one of these names the move that was chosen.
_CHOICES = ("acts", "swaps", "interrupts", "winds_up")


@dataclass
class PlayResult:
    played: list[Played] = field(default_factory=list)
    pending: Pending | None = None
    """Set if a real die is needed after those steps."""
    dropped: list[str] = field(default_factory=list)
    """The ids of earlier steps that no longer fit."""


def play(table: OpenGame, attempt: Attempt, guess: Guess | None = None) -> PlayResult:
    """The attempt, and then each of its later steps that can still be done."""
    real_dice = table.header.settings.real_dice
    parent = table.step(attempt.parent) if attempt.parent else None
    before = table.fight(parent or table.line(table.head)[0])
    result = PlayResult(dropped=list(attempt.dropped))
    later = {key: table.step(key) for key in attempt.later}
    outcome = play_one(attempt, parent, before, real_dice, guess)
    while isinstance(outcome, Played):
        result.played.append(now := outcome)
        outcome = None
        result.dropped += [later.pop(key).id for key in _missed(later.values(), now)]
        while not outcome and (step := _next(table, later.values(), now)):
            del later[step.id]
            rolls = _rolls_of(table, step)
            again = Attempt(command=step.command, parent=now.step.id, rolls=rolls)
            try:
                outcome = play_one(again, now.step, now.fight, real_dice, guess)
            except StoreError:
                raise
            except InputError:
                result.dropped.append(step.id)
            if isinstance(outcome, Played):
                outcome = outcome._replace(repeats=step.id)
    if outcome:
        outcome.attempt.later, outcome.attempt.dropped = list(later), result.dropped
        result.pending = outcome
    else:
        result.dropped += later
    return result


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


def _rolls_of(table: OpenGame, step: Step) -> list[DieRoll]:
    if all(roll.strike is not None for roll in step.rolls):
        return step.rolls
    before = table.fight(table.step(step.parent) if step.parent else step)
    return with_targets(read_fight_command(step.command), before, step.rolls)


def _missed(later: Collection[Step], now: Played) -> list[str]:
    """The decisions of rounds that are over."""
    past = takewhile(lambda step: step.first_round < now.step.round, later)
    return [step.id for step in past if step.actor]


def _next(table: OpenGame, later: Collection[Step], now: Played) -> Step | None:
    """A ruling waits for its round, and for the decisions that it followed."""
    ruling, waits = None, False
    for step in takewhile(lambda step: step.first_round <= now.step.round, later):
        if step.actor is None:
            if not waits:
                return step
            ruling = ruling or step
            continue
        then = table.step(step.parent or "")
        if _fits(step, then, now):
            return ruling or step
        ahead = then.turn in still_to_act(now.fight) or then.turn == now.step.turn == step.actor
        waits = waits or ahead or now.fight.outcome is not None
    return None


def _fits(step: Step, then: Step, now: Played) -> bool:
    """A decision needs the same combatant, turn and ability as it had after the step `then`."""
    actor, fight = now.fight.actor, now.fight
    if actor is None or actor.id != step.actor:
        return False
    if (then.turn, then.reacting) != (now.step.turn, now.step.reacting):
        return False
    chosen = next((event for event in step.events if event.kind != "describes"), None)
    if not step.command.get("move") or chosen is None or chosen.kind not in _CHOICES:
        return True
    move = fight.moves_of(fight.setup.ids.index(actor.id)).get(step.command["move"])
    return move is not None and move.name == chosen.what
