"""Psy's part in the features."""

from ....rules.engine.bits import each
from ....rules.engine.kernel import compiled
from ....rules.psy.engine import preview
from ....rules.psy.records import PsyState, PsyTables


@compiled
def readiness(fight: PsyState, tables: PsyTables, who: int) -> tuple[int, int]:
    return tables.sheets[who].usable_moves & ~fight.units[who].banned, 1


@compiled
def blow(twin: PsyState, tables: PsyTables, who: int, arms: int, whom: int) -> tuple[float, float]:
    actor, twin.actor = twin.actor, who
    damage = drops = 0.0
    for move in each(arms):
        odds = preview(twin, tables, move, whom)
        damage, drops = max(damage, odds.damage), max(drops, odds.drops)
    twin.actor = actor
    return damage, drops
