"""Where each die of a command comes from: the page, a real die, or the roll before an override."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from ...rules.encounter import Side
from ...rules.engine.words import FOR_DAMAGE, FOR_FEAT, PURPOSES, TO_HIT, TO_INTERRUPT, TO_RECOVER
from ...rules.errors import InputError
from ...rules.events import GivenDice
from ...rules.fight import Fight
from ...rules.view import Event
from ..games.records import Attempt, Pending, Roll
from .base_command import BaseFightCommand, twin

Guess = Callable[[Roll], int]
"""Stands in for real dice where an outcome is only foreseen."""
_NOT_OF_A_STRIKE = {PURPOSES[one] for one in (FOR_DAMAGE, FOR_FEAT, TO_INTERRUPT, TO_RECOVER)}


def roll_out(
    command: BaseFightCommand,
    fight: Fight,
    attempt: Attempt,
    real_dice: Collection[Side],
    guess: Guess | None = None,
) -> tuple[Fight, list[Roll]] | Pending:
    """The fight after the command and all its rolls, or else the first real die that it lacks."""
    fight = twin(fight)
    fight.states["rolled"] = max(int(fight.states["rolled"][0]), attempt.dice_used)
    if as_before := _with_the_same_dice(command, fight, attempt.rolls):
        return as_before, attempt.rolls
    settled, by_page = [*attempt.rolls, *attempt.entered], []
    rolls: list[Roll] = []
    while True:
        # The engine rolls whatever is not given, which shows what dice the command goes on to need.
        after = command.perform(fight, _given(rolls))
        sides = {member.id: member.side for member in after.setup.members}
        for at, event in _dice(after)[len(rolls) :]:
            die = _roll_of(event, rolls)
            if kept := next((roll for roll in settled if roll.is_same_die(die)), None):
                settled.remove(kept)
                die = _with_face_of(kept, die)
            elif sides[die.who] not in real_dice:
                by_page.append(die)
            elif guess:
                die = showing(die, guess(die))
            else:
                so_far = attempt.model_copy(update={"rolls": [*attempt.rolls, *by_page]})
                return Pending(attempt=so_far, die=die, events=after.events[:at], rolls=rolls)
            rolls.append(die)
            if die.result != event.amount:
                break
        else:
            return after, rolls


def _with_the_same_dice(command: BaseFightCommand, fight: Fight, rolls: list[Roll]) -> Fight | None:
    """Most steps that are played again need just the dice that they had, so that is tried first."""
    try:
        after = command.perform(fight, _given(rolls)) if rolls else None
    except InputError:
        return None
    dice = _dice(after) if after else []
    same = len(dice) == len(rolls) and all(
        roll.strike is not None and roll.is_same_die(_roll_of(event, rolls[:at]))
        for at, (roll, (_, event)) in enumerate(zip(rolls, dice, strict=True))
    )
    return after if same else None


def with_targets(command: BaseFightCommand, fight: Fight, rolls: list[Roll]) -> list[Roll]:
    """Dice of format 1 do not say whose they are. Playing their step again shows it."""
    try:
        after = command.perform(fight, _given(rolls))
    except InputError:
        return rolls
    found: list[Roll] = []
    for old, (_, event) in zip(rolls, _dice(after), strict=False):
        found.append(_with_face_of(old, _roll_of(event, found)))
    return found


def showing(roll: Roll, result: int, **marks: Any) -> Roll:
    if not 1 <= result <= roll.sides:
        raise InputError(f"A d{roll.sides} shows a number from 1 to {roll.sides}, not {result}.")
    return roll.model_copy(update={"result": result, **marks})


def _roll_of(die: Event, earlier: Sequence[Roll]) -> Roll:
    # A die that does not decide a strike stays the same die however many strikes there are.
    purposes = [*(roll.purpose for roll in earlier if roll.against == die.against), die.what]
    return Roll(
        who=die.who or "",
        sides=die.sides,
        purpose=die.what,
        result=die.amount,
        against=die.against,
        strike=0 if die.what in _NOT_OF_A_STRIKE else purposes.count(PURPOSES[TO_HIT]),
    )


def _with_face_of(old: Roll, die: Roll) -> Roll:
    return die.model_copy(update=old.model_dump(include={"result", "by_hand", "was"}))


def _given(rolls: Sequence[Roll]) -> GivenDice:
    return GivenDice([roll.result for roll in rolls], asked_of=())


def _dice(fight: Fight) -> list[tuple[int, Event]]:
    return [(at, event) for at, event in enumerate(fight.events) if event.kind == "roll"]
