"""Where each die of a deed comes from: the page, a real die, or the roll before an override."""

from ...rules.encounter import Side
from ...rules.events import GivenDice
from ...rules.fight import Fight
from ...rules.view import Event
from ..games.records import Attempt, Pending, Roll
from .fight_commands import BaseFightCommand


def roll_of(die: Event) -> Roll:
    return Roll(who=die.who, sides=die.sides, purpose=die.what, result=die.amount)


def roll_out(
    deed: BaseFightCommand, fight: Fight, attempt: Attempt, real_dice: list[Side]
) -> tuple[Fight, list[Roll]] | Pending:
    """The fight after the deed and all its rolls, or else the first real die that it lacks."""
    rolls, remembered = list(attempt.rolls), list(attempt.remembered)
    while True:
        # The engine rolls whatever is not given, which shows what dice the deed goes on to need.
        after = deed.perform(fight, GivenDice([roll.result for roll in rolls], asked_of=()))
        sides = {member.id: member.side for member in after.setup.members}
        dice = [(at, event) for at, event in enumerate(after.events) if event.kind == "roll"]
        for at, die in dice[len(rolls) :]:
            if kept := next((roll for roll in remembered if roll.is_for(die)), None):
                remembered.remove(kept)
            elif sides[die.who or ""] in real_dice:
                so_far = attempt.model_copy(update={"rolls": rolls, "remembered": remembered})
                return Pending(attempt=so_far, die=die, events=after.events[:at])
            rolls.append(kept or roll_of(die))
            if rolls[-1].result != die.amount:
                break
        else:
            return after, rolls
