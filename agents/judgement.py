"""How a persona chooses, and how the dial makes any agent slip."""

from ..rules.engine.bits import bit, each
from ..rules.engine.chance import draw, fraction
from ..rules.engine.kernel import compiled, inlined
from ..rules.engine.records import NOBODY
from ..rules.engine.rounds import sheet_of
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import BLOCK, HOLD, TENSION
from ..rules.interface import kind_of, luck
from .appraisal.interface import survey, worth
from .appraisal.outlook import Outlook, new_outlook
from .script import ANY_KIND, ANYONE, first_rule_to_fire, pick_target, targets_meeting
from .seats import Rule, Seat

_WORTHWHILE = 1e-9
_WORST = -1e30
_DITHERING = 0.05  # of the worth of the action that a lapse replaces


@compiled
def choose_in_character(fight: State, tables: EncounterTables, seat: Seat) -> tuple[int, int]:
    """Its own tactics, then the persona's rules, then the action of most worth."""
    if seat.rule_count:
        at, move, target = first_rule_to_fire(fight, tables, seat)
        if at != NOBODY:
            return move, target
    outlook = new_outlook()
    survey(fight, tables, outlook, seat.weights)
    if seat.habit_count:
        at, move, target = first_habit_to_fire(fight, tables, seat, outlook)
        if at != NOBODY:
            return move, target
    best, best_move, best_target = _WORST, HOLD, fight.actor
    for move in each(fight.moves):
        for target in each(fight.menu[move]):
            value = worth(fight, tables, outlook, move, target)
            if value > best + _WORTHWHILE:
                best, best_move, best_target = value, move, target
    return best_move, best_target


@compiled
def first_habit_to_fire(
    fight: State, tables: EncounterTables, seat: Seat, outlook: Outlook
) -> tuple[int, int, int]:
    """Its place, or NOBODY; and the best move and target that it allows."""
    for at in range(seat.habit_count):
        habit = seat.habits[at]
        # A rule that gives only a purpose never wastes an action on it.
        best = _WORTHWHILE if habit.kind == ANY_KIND else _WORST
        best_move, best_target = NOBODY, NOBODY
        for move in each(habit.moves & fight.moves & ~(bit(HOLD) if fight.reacting else 0)):
            for target in each(_targets_of(fight, tables, habit, move)):
                value = worth(fight, tables, outlook, move, target)
                if value > best:
                    best, best_move, best_target = value, move, target
        if best_move != NOBODY:
            return at, best_move, best_target
    return NOBODY, HOLD, fight.actor


@inlined
def _targets_of(fight: State, tables: EncounterTables, habit: Rule, move: int) -> int:
    wanted = (
        sheet_of(fight, tables, fight.actor).kinds[move] if habit.kind == ANY_KIND else habit.kind
    )
    targets = targets_meeting(fight, tables, habit, move)
    if not targets or kind_of(fight, tables, move) != wanted:
        return 0
    return targets if habit.among == ANYONE else bit(pick_target(fight, habit, targets))


@compiled
def slip(
    fight: State, tables: EncounterTables, seat: Seat, move: int, target: int
) -> tuple[int, int]:
    """The chosen action or, in a lapse, one that looks less good but still has some point."""
    stream = luck(fight)
    if fraction(draw(stream, 1)) >= seat.slips:
        return move, target
    outlook = new_outlook()
    survey(fight, tables, outlook, seat.weights)
    chosen = worth(fight, tables, outlook, move, target)
    taken, total, drawn = (move, target), 1.0, 1
    if chosen <= _WORTHWHILE:
        return taken
    for other in each(fight.moves):
        hesitant = BLOCK <= other <= TENSION or (other == HOLD and fight.reacting)
        for whom in each(fight.menu[other] & ~(bit(target) if other == move else 0)):
            share = worth(fight, tables, outlook, other, whom) / chosen
            share = max(share, _DITHERING) if hesitant else share
            if _DITHERING <= share <= 1.0:
                odds = share**seat.care
                total += odds
                drawn += 1
                if fraction(draw(stream, drawn)) * total < odds:
                    taken = other, whom
    return taken
