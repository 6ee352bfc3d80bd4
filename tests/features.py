"""Reads a scene's features by name."""

import numpy as np
from scenes import fighter

from foecraft.agents.features.columns import COLUMNS
from foecraft.agents.features.extractor import TrialExtractor
from foecraft.agents.player import Fights
from foecraft.rules.fight import Fight

CLUB = {"name": "Club", "power": 10, "accuracy": 100, "crit": 0}
"""It always deals 20."""


def sure(name, **keys):
    return fighter(name, **{"weapon": CLUB} | keys)


def extract(fight, with_options=True):
    fights = Fights(fight.states, fight.setup.table_array, np.zeros(1, np.int32), [fight.setup])
    return TrialExtractor(1).extract(fights, np.zeros(1, np.int64), np.array([with_options]))


class Seen:
    def __init__(self, party, enemies, then=(), **keys):
        fight = Fight({"ruleset": "tension", "party": party, "enemies": enemies} | keys)
        for label in then:
            fight.apply(next(one for one in fight.actions() if one.label == label))
        batch, standing = extract(fight), fight.view().fighters.values()
        self.situation = self._named("situation", batch.situations[0])
        names = [one.name for one in standing if one.standing]
        self.units = {
            n: self._named("unit", row) for n, row in zip(names, batch.units, strict=True)
        }
        rows = zip(fight.actions(), batch.options, strict=True)
        self.options = {action.label: self._named("option", row) for action, row in rows}

    @staticmethod
    def _named(group, row):
        return dict(zip(COLUMNS[group], row.tolist(), strict=True))
