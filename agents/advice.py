"""For a game master: what a player would do and why, who is winning, and who would rather run."""

from dataclasses import dataclass

from ..rules.encounter import SIDES, Side
from ..rules.engine.bits import size
from ..rules.engine.records import NOBODY, Array, dotted
from ..rules.engine.words import STANDING
from ..rules.errors import InputError, suggest
from ..rules.fight import Fight
from ..rules.tactics import Tactic
from ..rules.view import Action
from ..rules.wording import as_chance
from .dial import LAPSE
from .lineup import Lineup, seat_choice
from .opinion import Opinion, first_habit_to_hold, opinion, seat_for
from .personas import Auto, write_habits
from .player import Player, Rating
from .reasons import explain
from .rollouts import ANY_ACTION, Rollouts, seating_of
from .seats import OUTSIDE, Seat

_HORIZON = 20  # rounds, since a live fight has no limit of its own


@dataclass(frozen=True)
class Option:
    action: Action
    reason: str
    win_chance: float | None = None
    """For the actor's side, where the player has worked one out."""


@dataclass(frozen=True)
class Suggestion:
    action: str
    """flee or surrender"""
    reason: str


def rank(player: Player, fight: Fight) -> list[Option]:
    """Every legal action, best first. The first is the one that the player would take."""
    if fight.outcome:
        return []
    seats = seat_for(player, fight, int(fight.states["actor"][0]))
    view = opinion(fight, seats)
    ratings = player.rate(fight) or [_choice(player, fight, seats, view)]
    rated = {rating[:2] for rating in ratings}
    options = []
    for rating in (*ratings, *(Rating(*one) for one in view.worths if one not in rated)):
        action = fight.action(rating.move, rating.place)
        reason = explain(fight, action, view.outlook)
        if rating.win_chance is not None:
            # An estimate proves no certainty.
            reason += f"; {as_chance(min(max(rating.win_chance, 0.001), 0.999))} to win"
        reason += f". {rating.note}" if rating.note else ""
        options.append(Option(action, reason, rating.win_chance))
    return options


def _choice(player: Player, fight: Fight, seats: Array, view: Opinion) -> Rating:
    if seats["method"][0] == OUTSIDE:
        return Rating(*player.decide(fight))
    taken = seat_choice(fight, seats)
    seats["slips"] = 0
    if taken != seat_choice(fight, seats):
        return Rating(*taken, note=LAPSE)
    if view.rule != NOBODY:
        return Rating(*taken, note=f"By rule {view.rule + 1} of its tactics")
    persona = player.persona_of(fight.setup, int(fight.states["actor"][0]))
    if persona and view.habit != NOBODY:
        habit = persona.rules[view.habit]
        return Rating(*taken, note=f"{persona.persona}: {habit.why or _as_written(habit)}")
    return Rating(*taken)


def _as_written(rule: Tactic) -> str:
    action = " ".join(filter(None, (rule.do, rule.target)))
    return f"{action} if {rule.condition}" if rule.condition else action


def win_chance(
    fight: Fight, side: Side = "party", *, lineup: Lineup | None = None, rollouts: int = 1000
) -> float:
    """Wins plus half the draws, in rollouts by the lineup's players or else by `auto`."""
    if side not in SIDES:
        raise InputError(f"unknown side '{side}'. {suggest(side, SIDES)}")
    if rollouts < 1:
        raise InputError(f"a win chance needs at least 1 rollout, not {rollouts}")
    if fight.outcome:
        return 0.5 if fight.outcome == "draw" else float(fight.outcome == side)
    players = lineup.players if lineup else [Auto()] * len(fight.setup.members)
    seating = seating_of(fight.setup, players)
    sums = Rollouts(fight, SIDES.index(side), seating, seating, _HORIZON).play(
        [ANY_ACTION], rollouts
    )
    return float(sums[0, 0]) / rollouts


def morale(player: Player, fight: Fight, who: str | int) -> Suggestion | None:
    """Whether that combatant, by id or place, would rather stop fighting. The engine never does."""
    setup = fight.setup
    if who not in (setup.ids if isinstance(who, str) else range(len(setup.ids))):
        raise InputError(f"unknown combatant '{who}'. {suggest(str(who), setup.ids)}")
    place = setup.ids.index(who) if isinstance(who, str) else who
    persona, unit = player.persona_of(setup, place), fight.states["units"][0, place]
    if not persona or fight.outcome or unit["presence"] != STANDING:
        return None
    seats = seat_for(None, fight, place)
    write_habits(dotted(seats, Seat), persona.morale, setup, place)
    at = first_habit_to_hold(fight.states, setup.table_array, seats, place)
    if at == NOBODY:
        return None
    qualm, name = persona.morale[at], setup.members[place].name
    standing = fight.states["sides"][0] & fight.states["standing"][0]
    ours, theirs = size(standing[unit["side"]]), size(standing[1 - unit["side"]])
    state = f"{name} has {unit['hp']} of {unit['max_hp']} HP, with {ours} standing against {theirs}"
    why = qualm.why or _as_written(qualm)
    return Suggestion(qualm.verb, f"{state}. {persona.persona}: {why}")
