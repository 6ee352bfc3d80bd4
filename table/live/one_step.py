"""From one command to the step that records it. Nothing is stored."""

from collections.abc import Collection
from typing import NamedTuple

from ...rules.encounter import Side
from ...rules.fight import Fight
from ..games.records import Attempt, Pending, Step
from ..views.secrecy import in_sight, invisible_enemies
from .fight_commands import read_fight_command
from .notes import run_down
from .rolling import Guess, roll_out
from .unseen_changes import untold_in


class Played(NamedTuple):
    step: Step
    fight: Fight
    repeats: str | None = None
    """The id of the step that it plays again."""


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
    notes, events = run_down(command.notes(parent.notes if parent else [], before), after.events)
    # Whoever was out of sight both before and after, or arrived so, was never seen.
    lurking = invisible_enemies(after) - in_sight(before)
    told_of = {who for event in after.events for who in (event.who, event.whom)} - lurking
    seen = told_of | in_sight(after)
    met = [who for who in after.setup.ids if who in seen]
    known = dict.fromkeys([*(parent.known if parent else ()), *met])
    step = Step.model_construct(
        parent=attempt.parent,
        command=attempt.command,
        events=events,
        rolls=rolls,
        round=after.round,
        turn=None if after.outcome else after.setup.ids[after.states["turn"][0]],
        reacting=not after.outcome and bool(after.states["reacting"][0]),
        sides={member.id: member.side for member in after.setup.members},
        concealed=sorted(concealed),
        unseen=sorted(concealed | lurking),
        known=[who for who in known if who not in concealed],
        notes=notes,
    )
    step.untold = untold_in(step, parent, before, after)
    return Played(step, after)
