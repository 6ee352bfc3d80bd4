"""Psy's part in the features."""

from ....rules.engine.kernel import compiled
from ....rules.psy.records import PsyState, PsyTables
from ..scaling import share
from .columns import OptionRow


@compiled
def describe_cost(fight: PsyState, tables: PsyTables, move: int, out: OptionRow) -> None:
    who = fight.actor
    out.scarcity = share(1, tables.sheets[who].attacks[move].uses - fight.units[who].spent[move])
