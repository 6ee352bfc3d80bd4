"""How the evaluator's races end from this state, and after each blow that the actor could deal."""

from typing import Annotated

from ....rules.engine.bits import each
from ....rules.engine.kernel import compiled, inlined
from ....rules.engine.records import NOBODY, Record, Row, blank, dotted, fill
from ....rules.engine.state import EncounterTables, State
from ....rules.limits import MAX_COMBATANTS
from ..racing.blows import MOST_BLOWS
from ..racing.lanes import if_above, load, mean
from ..racing.prices import Pricing, take_survey
from ..racing.races import ANY_BLOW, RaceState, blow_for, run_race, set_aims
from ..racing.weights import RaceSettings
from ..scaling import share, squashed
from .columns import OptionRow, SituationRow, UnitRow

_DICE = (0x2545F4914F6CDD1D, 0x5851F42D4C957F7B, 0x14057B7EF76781A7)
"""They are the same in every fight, so that features hold no luck."""
_NEAR = 0.04  # a blow this close to the best in its first race gets the others too

# Saved policies rest on these, so they do not follow `tactician`'s.
_WEIGHTS = blank(RaceSettings)
fill(
    dotted(_WEIGHTS, RaceSettings),
    **{"threat": 1.0, "any_hp": 0.35, "focus": 3.0, "hardest": 0.4, "least_share": 0.22},
    **{"healer": 0.55, "waste": 0.33, "head": 0.8, "ease": 0.14, "caution": 0.75},
    **{"race_heal": 1.0, "race_finish": 1.5, "race_sharpness": 2.0},
    **{"race_rounds": 3, "race_turns": 3 * MAX_COMBATANTS},
)


class Races(Record):
    survey: Pricing
    race: RaceState
    chance: float
    """Of winning, if the actor takes whichever blow looks best."""
    usual: Annotated[list[float], Row(len(_DICE))]
    """The same on each set of dice."""
    idle: float
    best: float
    gains: Annotated[list[float], Row(MOST_BLOWS)]
    """What doing nothing, the best blow and each blow add to that chance."""
    health: Annotated[list[float], Row(MAX_COMBATANTS)]
    survival: Annotated[list[float], Row(MAX_COMBATANTS)]


@compiled
def race_on(fight: State, tables: EncounterTables, out: Races) -> None:
    """Nothing is raced at an interrupt, or in a fight that is too large."""
    take_survey(fight, tables, out.survey, _WEIGHTS[0])
    out.chance, part = 0.0, 1.0 / len(_DICE)
    for who in each(fight.standing):
        out.health[who] = out.survival[who] = 0.0
    if not out.survey.blows.is_whole:
        return
    set_aims(fight, out.survey, _WEIGHTS[0])
    for at in range(len(_DICE)):
        out.usual[at] = _race(fight, out, ANY_BLOW, at)
        out.chance += part * out.usual[at]
        for who in each(fight.standing):
            hp = load(out.race.hp[who])
            out.health[who] += part * mean(hp) / out.race.full[who]
            out.survival[who] += part * mean(if_above(hp, 0.0, 1.0, 0.0))


@compiled
def race_each_blow(fight: State, out: Races) -> None:
    """It goes on from `race_on`."""
    noted = out.survey.blows
    if not noted.is_whole:
        return
    out.idle = leading = _race(fight, out, NOBODY, 0) - out.usual[0]
    turn, out.best = noted.turns[0], -1.0
    for place in range(turn.start, turn.stop):
        move = noted.moves[place]
        for blow in range(move.start, move.start + 1 if move.is_area else move.stop):
            out.gains[blow] = _race(fight, out, blow, 0) - out.usual[0]
            leading = max(leading, out.gains[blow])
    for place in range(turn.start, turn.stop):
        move = noted.moves[place]
        for blow in range(move.start, move.start + 1 if move.is_area else move.stop):
            if leading - out.gains[blow] < min(_NEAR, 0.6 * (leading - out.idle)):
                for at in range(1, len(_DICE)):
                    out.gains[blow] += _race(fight, out, blow, at) - out.usual[at]
                out.gains[blow] /= len(_DICE)
            out.best = max(out.best, out.gains[blow])
    out.best = max(out.best, out.idle)


@inlined
def _race(fight: State, races: Races, opening: int, dice: int) -> float:
    return run_race(fight, races.survey, _WEIGHTS[0], races.race, opening, _DICE[dice])


@inlined
def describe_race(races: Races, out: SituationRow) -> None:
    if races.survey.blows.is_whole:
        out.raced, out.race_chance = 1.0, 2.0 * races.chance - 1.0


@inlined
def describe_racer(fight: State, races: Races, who: int, out: UnitRow) -> None:
    out.race_health, out.race_survival = races.health[who], races.survival[who]
    price = races.survey.prices[fight.units[who].side]
    out.price = squashed(share(races.survey.units[who].price, price))


@inlined
def describe_opening(races: Races, move: int, target: int, out: OptionRow) -> None:
    if races.survey.blows.is_whole:
        blow = blow_for(races.survey.blows, move, target)
        gain = races.idle if blow == NOBODY else races.gains[blow]
        out.is_blow = blow != NOBODY
        out.race_regret = squashed(20.0 * (gain - races.best))
        out.race_share = squashed(share(gain - races.idle, races.best - races.idle + 1e-3))
