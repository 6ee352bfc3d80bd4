"""For a game master: what a player would do and why, who is winning, and who would rather run."""

from dataclasses import dataclass

from ..rules.encounter import SIDES, Side
from ..rules.engine.bits import size
from ..rules.engine.kernel import kernel
from ..rules.engine.records import NOBODY, Array
from ..rules.engine.words import STANDING
from ..rules.errors import InputError, suggest
from ..rules.fight import Fight
from ..rules.tactics import Tactic
from ..rules.view import Action
from ..rules.wording import as_chance
from .action_values import ActionValues, action_values
from .dial import LAPSE
from .evaluator.reasons import Reasons
from .lineup import Lineup, seat_choice
from .personas import Auto, InCharacter
from .player import Player, Rating, seat_for
from .rollouts import ANY_PLAN, DRAWS, WINS, Rollouts, seating_of
from .seats import OUTSIDE
from .styles.persona_policy import first_qualm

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
    found, reasons = action_values(fight, seats), Reasons(fight)
    ratings = player.rate(fight) or [_choice(player, fight, seats, found)]
    rated = {rating[:2] for rating in ratings}
    options = []
    for rating in (*ratings, *(Rating(*one) for one in found.values if one not in rated)):
        action, value = fight.action(rating.move, rating.place), found.values[rating[:2]]
        reason = reasons.explain(action, value.spared, value.dealt)
        if rating.win_chance is not None:
            # An estimate proves no certainty.
            reason += f"; {as_chance(min(max(rating.win_chance, 0.001), 0.999))} to win"
        reason += f". {rating.note}" if rating.note else ""
        options.append(Option(action, reason, rating.win_chance))
    return options


def _choice(player: Player, fight: Fight, seats: Array, found: ActionValues) -> Rating:
    if seats["method"][0] == OUTSIDE:
        return Rating(*player.decide(fight))
    taken = seat_choice(fight, seats)
    seats["slips"] = 0
    if taken != seat_choice(fight, seats):
        return Rating(*taken, note=LAPSE)
    return Rating(*taken, note=grounds(player, fight, found))


def grounds(player: Player, fight: Fight, found: ActionValues) -> str:
    """The tactic or the persona's rule behind a choice in character, or nothing."""
    if found.rule != NOBODY:
        return f"By rule {found.rule + 1} of its tactics"
    persona = player.persona_of(fight.setup, fight.form_of(fight.states["actor"][0]))
    if persona and found.habit != NOBODY:
        habit = persona.rules[found.habit]
        return f"{persona.persona}: {habit.why or _as_written(habit)}"
    return ""


def _as_written(rule: Tactic) -> str:
    action = " ".join(filter(None, (rule.do, rule.target)))
    return f"{action} if {rule.condition}" if rule.condition else action


def win_chance(
    fight: Fight,
    side: Side = "party",
    *,
    lineup: Lineup | None = None,
    rollouts: int = 1000,
    draws: float = 0.5,
) -> float:
    """The score in rollouts by the lineup's players or else by `auto`. `draws` is a draw's."""
    if side not in SIDES:
        raise InputError(f"unknown side '{side}'. {suggest(side, SIDES)}")
    if rollouts < 1:
        raise InputError(f"a win chance needs at least 1 rollout, not {rollouts}")
    if fight.outcome:
        return draws if fight.outcome == "draw" else float(fight.outcome == side)
    players = lineup.players if lineup else [Auto()] * len(fight.setup.members)
    seating = seating_of(fight.setup, players)
    sums = Rollouts(fight, SIDES.index(side), (seating, seating), _HORIZON).play(
        [ANY_PLAN], rollouts
    )
    return float(sums[0, WINS] + draws * sums[0, DRAWS]) / rollouts


def morale(player: Player, fight: Fight, who: str | int) -> Suggestion | None:
    """Whether that combatant, by id or place, would rather stop fighting."""
    setup = fight.setup
    if who not in (setup.ids if isinstance(who, str) else range(len(setup.ids))):
        raise InputError(f"unknown combatant '{who}'. {suggest(str(who), setup.ids)}")
    place = setup.ids.index(who) if isinstance(who, str) else who
    persona, unit = player.persona_of(setup, fight.form_of(place)), fight.states["units"][0, place]
    if not persona or fight.outcome or unit["presence"] != STANDING:
        return None
    seats = seat_for(InCharacter(persona), fight, place)
    at = _first_qualm(fight.states, setup.table_array, seats, place)
    if at == NOBODY:
        return None
    qualm, name = persona.morale[at], setup.members[place].name
    standing = fight.states["sides"][0] & fight.states["standing"][0]
    ours, theirs = size(standing[unit["side"]]), size(standing[1 - unit["side"]])
    state = f"{name} is at {unit['hp']} of {unit['max_hp']}, with {ours} standing against {theirs}"
    why = qualm.why or _as_written(qualm)
    return Suggestion(qualm.verb, f"{state}. {persona.persona}: {why}")


@kernel
def _first_qualm(fights: Array, table_array: Array, seats: Array, who: int) -> int:
    return first_qualm(fights[0], table_array[0], seats[0], who)
