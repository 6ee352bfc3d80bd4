"""The features of some fights' decisions, with rows only for those standing and legal actions."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...rules.engine.bits import bit, each, first, has, size
from ...rules.engine.cloning import clone
from ...rules.engine.kernel import compiled, kernel
from ...rules.engine.records import Array, Record, blank
from ...rules.engine.state import EncounterTables, State
from ...rules.engine.words import HOLD, MOVES, ONGOING
from ...rules.interface import by_ruleset, kind_of, preview
from ...rules.limits import MAX_COMBATANTS
from ...rules.registry import RULESETS
from ..baselines import worth
from ..player import Fights
from . import gains, psy, tension
from .columns import FEATURES, Option, Situation, Standing, share, squashed
from .outlook import Survey
from .survey import describe_sides, describe_standing, take_survey

# The columns of `Sight.spans` and `Sight.choices`.
FIRST_UNIT, FIRST_OPTION, ACTOR_UNIT = range(3)
MOVE, TARGET, TARGET_UNIT = range(3)
IS_ALLY = FEATURES["unit"].index("is_ally")

_TIE = 1 - 1e-6


class Sight(NamedTuple):
    """Decision `i` owns the units and options from its span up to the next one's."""

    situations: NDArray[np.float32]
    units: NDArray[np.float32]
    options: NDArray[np.float32]
    spans: NDArray[np.int64]
    choices: NDArray[np.int64]
    """For each option its move, its target's place, and the row of the unit that it falls on."""


class Desk(Record):
    survey: Survey
    no_situation: Situation
    no_unit: Standing
    no_option: Option


class Eye:
    """Room to describe so many decisions at once. Each `look` writes over the last one's sight."""

    def __init__(self, ruleset: str, decisions: int) -> None:
        self._twins, self._desks = blank(RULESETS[ruleset].state), blank(Desk)
        # Pages that are never written to take no memory.
        units, options = decisions * MAX_COMBATANTS, decisions * MAX_COMBATANTS * MOVES
        self._rows = blank(Situation, decisions), blank(Standing, units), blank(Option, options)
        self._indexes = np.zeros((decisions + 1, 3), np.int64), np.zeros((options, 3), np.int64)
        floats = (rows.view(np.float32).reshape(len(rows), -1) for rows in self._rows)
        self.whole = Sight._make([*floats, *self._indexes])
        """With the unused rows too."""

    def fill(self, fights: Array, table_array: Array, tables_index: Array, places: Array) -> None:
        """Describe the fights at `places`, no more of them than it has room for."""
        _describe(
            fights,
            table_array,
            tables_index,
            places,
            self._twins,
            self._desks,
            *self._rows,
            *self._indexes,
        )

    def look(self, fights: Fights, places: Array) -> Sight:
        self.fill(fights.states, fights.table_array, fights.tables_index, places)
        whole, count = self.whole, len(places)
        units, options, _ = whole.spans[count]
        ends = count, units, options, count + 1, options
        return Sight._make(rows[:end] for rows, end in zip(whole, ends, strict=True))


@by_ruleset(tension=tension.touched, psy=psy.touched)
def _touched(fight: State, tables: EncounterTables, move: int, target: int) -> int:
    """Those whom an action falls on, after any guard."""
    ...


@by_ruleset(tension=tension.describe_strike, psy=psy.nothing_more)
def _more_of_fight(
    fight: State, tables: EncounterTables, survey: Survey, side: int, out: Situation
) -> None: ...


@by_ruleset(tension=tension.describe_unit, psy=psy.nothing_more)
def _more_of_unit(
    fight: State, tables: EncounterTables, survey: Survey, who: int, out: Standing
) -> None: ...


@by_ruleset(tension=gains.describe_gains, psy=psy.nothing_more)
def _more_of_option(fight: State, scene: object, move: int, target: int, out: Option) -> None: ...


@kernel
def _describe(
    fights: Array,
    table_array: Array,
    tables_index: Array,
    places: Array,
    twins: Array,
    desks: Array,
    situations: Array,
    units: Array,
    options: Array,
    spans: Array,
    choices: Array,
) -> None:
    twin, desk = twins[0], desks[0]
    survey = desk.survey
    unit = option = 0
    for at in range(len(places)):
        fight, tables = fights[places[at]], table_array[tables_index[places[at]]]
        situations[at] = desk.no_situation
        if fight.outcome != ONGOING:
            # A batch shows its learner a fight that ended before it could move.
            units[unit], options[option] = desk.no_unit, desk.no_option
            spans[at, ACTOR_UNIT] = choices[option, TARGET_UNIT] = unit
            choices[option, MOVE], choices[option, TARGET] = HOLD, fight.actor
            unit, option = unit + 1, option + 1
            spans[at + 1, FIRST_UNIT], spans[at + 1, FIRST_OPTION] = unit, option
            continue
        clone(twin, fight)
        take_survey(twin, tables, survey)
        listed = fight.standing | bit(fight.actor)
        for move in each(fight.moves):
            listed |= fight.menu[move]
        spans[at, ACTOR_UNIT] = unit + _place_among(listed, fight.actor)
        for move in each(fight.moves):
            for target in each(fight.menu[move]):
                options[option] = desk.no_option
                struck = _describe_option(fight, tables, survey, (move, target), options[option])
                _more_of_option(fight, (fight, twin, tables, survey), move, target, options[option])
                choices[option, MOVE], choices[option, TARGET] = move, target
                choices[option, TARGET_UNIT] = unit + _place_among(listed, struck)
                option += 1
        for who in each(listed):
            units[unit] = desk.no_unit
            _describe_unit(fight, tables, survey, who, units[unit])
            unit += 1
        spans[at + 1, FIRST_UNIT], spans[at + 1, FIRST_OPTION] = unit, option
        describe_sides(fight, survey, situations[at])
        _more_of_fight(fight, tables, survey, fight.units[fight.actor].side, situations[at])
        _compare(options[spans[at, FIRST_OPTION] : option], survey, situations[at])


@compiled
def _place_among(group: int, who: int) -> int:
    return size(group & (bit(who) - 1))


@compiled
def _describe_unit(
    fight: State, tables: EncounterTables, survey: Survey, who: int, out: Standing
) -> None:
    out.is_ally = fight.units[who].side == fight.units[fight.actor].side
    if has(fight.standing, who):
        describe_standing(fight, survey, who, out)
        _more_of_unit(fight, tables, survey, who, out)
    else:
        out.down = 1.0


@compiled
def _describe_option(
    fight: State, tables: EncounterTables, survey: Survey, choice: tuple[int, int], out: Option
) -> int:
    """Returns the one whom it falls on: for an area, the actor."""
    move, target = choice
    odds, touched = preview(fight, tables, move, target), _touched(fight, tables, move, target)
    out.kinds[kind_of(fight, tables, move)] = 1.0
    out.worth = worth(odds)
    out.chance = odds.chance
    out.damage = squashed(3.0 * odds.damage / survey.scale)
    out.drops = squashed(odds.drops)
    out.healing = squashed(3.0 * odds.healing / survey.scale)
    out.targets = squashed((size(touched) - 1) / 2)
    hp = offence = 0.0
    for whom in each(touched & fight.standing if odds.damage else 0):
        hp += fight.units[whom].hp
        offence += survey.outlooks[whom].offence_share
    out.bite = share(odds.damage, hp)
    out.offence_worn = squashed(4.0 * out.bite * offence)
    out.offence_dropped = squashed(3.0 * share(odds.drops * offence, size(touched)))
    struck = first(touched) if size(touched) == 1 else target
    out.redirected = struck != target and target != fight.actor
    return struck


@compiled
def _compare(options: Array, survey: Survey, out: Situation) -> None:
    best = 0.0
    for option in options:
        best = max(best, option.worth)
        out.best_drops = max(out.best_drops, option.drops)
    out.best_worth = squashed(2.0 * best / survey.scale)
    for option in options:
        option.worth = share(option.worth, best)
        option.is_best = option.worth > _TIE
