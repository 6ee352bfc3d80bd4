"""Where each die of a command comes from: the page, a real die, or the roll before an override."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import Any

from ...rules.encounter import Side
from ...rules.engine.words import (
    FOR_DAMAGE,
    FOR_FEAT,
    PURPOSES,
    TO_HIT,
    TO_INTERRUPT,
    TO_RECOVER,
    TO_SAVE,
)
from ...rules.errors import InputError
from ...rules.events import GivenDice
from ...rules.fight import Fight
from ..games.records import Attempt, DieRoll, Pending
from .base_command import BaseFightCommand, twin

Guess = Callable[[DieRoll], int]
"""Stands in for real dice where an outcome is only foreseen."""
_NOT_OF_A_STRIKE = {PURPOSES[one] for one in (FOR_DAMAGE, FOR_FEAT, TO_INTERRUPT, TO_RECOVER)}
_OPEN_A_STRIKE = {PURPOSES[TO_HIT], PURPOSES[TO_SAVE]}


def roll_out(
    command: BaseFightCommand,
    fight: Fight,
    attempt: Attempt,
    real_dice: Collection[Side],
    guess: Guess | None = None,
) -> tuple[Fight, list[DieRoll]] | Pending:
    """The fight after the command and all its rolls, or else the first real die that it lacks."""
    fight = twin(fight)
    fight.states["rolled"] = max(int(fight.states["rolled"][0]), attempt.dice_used)
    if as_before := _with_the_same_dice(command, fight, attempt.rolls):
        return as_before, attempt.rolls
    settled, by_page = [*attempt.rolls, *attempt.entered], []
    rolls: list[DieRoll] = []
    while True:
        # The engine rolls whatever is not given, which shows what dice the command goes on to need.
        after = command.perform(fight, _given(rolls))
        sides = {member.id: member.side for member in after.setup.members}
        for at, rolled in _dice(after)[len(rolls) :]:
            die = rolled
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
            if die.result != rolled.result:
                break
        else:
            return after, rolls


def _with_the_same_dice(
    command: BaseFightCommand, fight: Fight, rolls: list[DieRoll]
) -> Fight | None:
    """Most steps that are played again need just the dice that they had, so that is tried first."""
    try:
        after = command.perform(fight, _given(rolls)) if rolls else None
    except InputError:
        return None
    dice = _dice(after) if after else []
    same = len(dice) == len(rolls) and all(
        roll.strike is not None and roll.is_same_die(die)
        for roll, (_, die) in zip(rolls, dice, strict=True)
    )
    return after if same else None


def with_targets(command: BaseFightCommand, fight: Fight, rolls: list[DieRoll]) -> list[DieRoll]:
    """Dice of format 1 do not say whose they are. Playing their step again shows it."""
    try:
        after = command.perform(fight, _given(rolls))
    except InputError:
        return rolls
    return [_with_face_of(old, die) for old, (_, die) in zip(rolls, _dice(after), strict=False)]


def showing(roll: DieRoll, result: int, **marks: Any) -> DieRoll:
    if not 1 <= result <= roll.sides:
        raise InputError(f"A d{roll.sides} shows a number from 1 to {roll.sides}, not {result}.")
    return roll.model_copy(update={"result": result, **marks})


def _with_face_of(old: DieRoll, die: DieRoll) -> DieRoll:
    return die.model_copy(update=old.model_dump(include={"result", "by_hand", "was"}))


def _given(rolls: Sequence[DieRoll]) -> GivenDice:
    return GivenDice([roll.result for roll in rolls], asked_of=())


def _dice(fight: Fight) -> list[tuple[int, DieRoll]]:
    """Each die of the latest step, with its place among the events."""
    dice: list[tuple[int, DieRoll]] = []
    strikes = Counter[str | None]()
    for at, event in enumerate(fight.events):
        if event.kind != "roll":
            continue
        # Where the better or the worse of two dice counts, nothing comes between them.
        last = dice[-1][1] if dice and dice[-1][0] == at - 1 else None
        first = last and not last.again and (last.purpose, last.against)
        again = event.what == PURPOSES[TO_HIT] and first == (event.what, event.against)
        strikes[event.against] += event.what in _OPEN_A_STRIKE and not again
        # A die that does not decide a strike stays the same die however many strikes there are.
        strike = 0 if event.what in _NOT_OF_A_STRIKE else strikes[event.against]
        die = {"sides": event.sides, "purpose": event.what, "result": event.amount}
        roll = DieRoll(
            who=event.who or "", against=event.against, strike=strike, again=again, **die
        )
        dice.append((at, roll))
    return dice
