"""Describes decisions in the features of policy format 1."""

import numpy as np

from ....rules.engine.bits import each, first, has, size
from ....rules.engine.cloning import clone
from ....rules.engine.kernel import compiled, kernel
from ....rules.engine.records import Array, Record, blank
from ....rules.engine.state import EncounterTables, State
from ....rules.interface import kind_of, preview_blows
from ...baselines import worth
from ...player import Fights
from ..batch import (
    ACTOR_UNIT,
    FIRST_OPTION,
    FIRST_UNIT,
    MOVE,
    TARGET,
    TARGET_UNIT,
    FeatureExtractor,
    listed_units,
    place_among,
)
from ..scaling import share, squashed
from .columns import COLUMNS, OptionRow, SituationRow, UnitRow
from .estimates import BlowEstimates
from .parts import describe_gains, describe_strike, describe_unit, touched
from .survey import describe_sides, describe_standing, take_survey

_TIE = 1 - 1e-6


class Workspace(Record):
    survey: BlowEstimates
    no_situation: SituationRow
    no_unit: UnitRow
    no_option: OptionRow


class ReleasedExtractor(FeatureExtractor):
    rows, columns = (SituationRow, UnitRow, OptionRow), COLUMNS

    def fill(self, fights: Fights, places: Array) -> None:
        scratch = np.empty(1, fights.states.dtype), blank(Workspace)
        arrays = fights.states, fights.table_array, fights.tables_index
        _describe(*arrays, places, *scratch, *self._outputs)


@kernel
def _describe(
    fights: Array,
    table_array: Array,
    tables_index: Array,
    places: Array,
    twins: Array,
    workspaces: Array,
    situations: Array,
    units: Array,
    options: Array,
    spans: Array,
    choices: Array,
) -> None:
    twin, work = twins[0], workspaces[0]
    survey = work.survey
    unit = option = 0
    for at in range(len(places)):
        fight, tables = fights[places[at]], table_array[tables_index[places[at]]]
        situations[at] = work.no_situation
        clone(twin, fight)
        take_survey(twin, tables, survey)
        listed = listed_units(fight)
        spans[at, ACTOR_UNIT] = unit + place_among(listed, fight.actor)
        for move in each(fight.moves):
            for target in each(fight.menu[move]):
                options[option] = work.no_option
                struck = _describe_option(fight, tables, survey, (move, target), options[option])
                describe_gains(fight, (fight, twin, tables, survey), move, target, options[option])
                choices[option, MOVE], choices[option, TARGET] = move, target
                choices[option, TARGET_UNIT] = unit + place_among(listed, struck)
                option += 1
        for who in each(listed):
            units[unit] = work.no_unit
            _describe_unit(fight, tables, survey, who, units[unit])
            unit += 1
        spans[at + 1, FIRST_UNIT], spans[at + 1, FIRST_OPTION] = unit, option
        describe_sides(fight, survey, situations[at])
        describe_strike(fight, tables, survey, fight.units[fight.actor].side, situations[at])
        _compare(options[spans[at, FIRST_OPTION] : option], survey, situations[at])


@compiled
def _describe_unit(
    fight: State, tables: EncounterTables, survey: BlowEstimates, who: int, out: UnitRow
) -> None:
    out.is_ally = fight.units[who].side == fight.units[fight.actor].side
    if has(fight.standing, who):
        describe_standing(fight, survey, who, out)
        describe_unit(fight, tables, survey, who, out)
    else:
        out.down = 1.0


@compiled
def _describe_option(
    fight: State,
    tables: EncounterTables,
    survey: BlowEstimates,
    choice: tuple[int, int],
    out: OptionRow,
) -> int:
    """Returns the one whom it falls on: for an area, the actor."""
    move, target = choice
    odds, reached = preview_blows(fight, tables, move, target), touched(fight, tables, move, target)
    out.kinds[kind_of(fight, tables, move)] = 1.0
    out.worth = worth(odds)
    out.chance = odds.chance
    out.damage = squashed(3.0 * odds.damage / survey.scale)
    out.drops = squashed(odds.drops)
    out.healing = squashed(3.0 * odds.healing / survey.scale)
    out.targets = squashed((size(reached) - 1) / 2)
    hp = offence = 0.0
    for whom in each(reached & fight.standing if odds.damage else 0):
        hp += fight.units[whom].hp
        offence += survey.estimates[whom].offence_share
    out.bite = share(odds.damage, hp)
    out.offence_worn = squashed(4.0 * out.bite * offence)
    out.offence_dropped = squashed(3.0 * share(odds.drops * offence, size(reached)))
    struck = first(reached) if size(reached) == 1 else target
    out.redirected = struck != target and target != fight.actor
    return struck


@compiled
def _compare(options: Array, survey: BlowEstimates, out: SituationRow) -> None:
    best = 0.0
    for option in options:
        best = max(best, option.worth)
        out.best_drops = max(out.best_drops, option.drops)
    out.best_worth = squashed(2.0 * best / survey.scale)
    for option in options:
        option.worth = share(option.worth, best)
        option.is_best = option.worth > _TIE
