"""Describes decisions in the features of policy format 2."""

import numpy as np

from ....rules.engine.bits import each
from ....rules.engine.kernel import kernel
from ....rules.engine.records import Array, Record, blank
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
from .columns import COLUMNS, OptionRow, SituationRow, UnitRow
from .rows import describe_option, describe_situation, describe_unit, prepare_options
from .survey import TrialEstimates, take_survey
from .trials import Trials


class Workspace(Record):
    survey: TrialEstimates
    trials: Trials
    no_situation: SituationRow
    no_unit: UnitRow
    no_option: OptionRow


class TrialExtractor(FeatureExtractor):
    rows, columns = (SituationRow, UnitRow, OptionRow), COLUMNS

    def __init__(self, decisions: int) -> None:
        super().__init__(decisions)
        self._workspaces = blank(Workspace)

    def fill(self, fights: Fights, places: Array) -> None:
        scratch = np.empty(1, fights.states.dtype), self._workspaces
        arrays = fights.states, fights.table_array, fights.tables_index
        _describe(*arrays, places, *scratch, *self._outputs)


@kernel
def _describe(
    fights: Array,
    table_array: Array,
    tables_index: Array,
    places: Array,
    spares: Array,
    workspaces: Array,
    situations: Array,
    units: Array,
    options: Array,
    spans: Array,
    choices: Array,
) -> None:
    work, unit, option = workspaces[0], 0, 0
    for at in range(len(places)):
        fight, tables = fights[places[at]], table_array[tables_index[places[at]]]
        copies, listed = (fight, spares[0], tables), listed_units(fight)
        spans[at, ACTOR_UNIT] = unit + place_among(listed, fight.actor)
        situations[at] = work.no_situation
        take_survey(copies, work.trials.forecast, work.survey)
        describe_situation(fight, work.survey, situations[at])
        prepare_options(copies, work.survey, work.trials)
        for move in each(fight.moves):
            for target in each(fight.menu[move]):
                options[option] = work.no_option
                row = options[option]
                whom = describe_option(copies, work.survey, work.trials, (move, target), row)
                choices[option, MOVE], choices[option, TARGET] = move, target
                choices[option, TARGET_UNIT] = unit + place_among(listed, whom)
                option += 1
        for who in each(listed):
            units[unit] = work.no_unit
            describe_unit(fight, tables, work.survey, who, units[unit])
            unit += 1
        spans[at + 1, FIRST_UNIT], spans[at + 1, FIRST_OPTION] = unit, option
