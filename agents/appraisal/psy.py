"""Psy has only attacks, so all that matters is whom to attack and with what."""

from ...rules.engine.bits import each
from ...rules.engine.kernel import compiled
from ...rules.psy.engine import PsyState, PsyTables, preview
from .outlook import LEAST_THREAT, Outlook


@compiled
def gauge_all(fight: PsyState, tables: PsyTables, outlook: Outlook) -> None:
    for who in each(fight.standing):
        sheet, faces = tables.sheets[who], 0
        for move in each(sheet.usable_moves & ~fight.units[who].banned):
            faces = max(faces, 21 + sheet.attacks[move].modifier - tables.house.hit_on)
        hit = min(faces, 20) / 20 if tables.rolling[fight.units[who].side] else 1.0
        # Under the standard rules a hit on a medium target does 1 harm on average.
        outlook.gauges[who].threat = outlook.gauges[who].damage = max(hit, LEAST_THREAT)


@compiled
def find_hunters(fight: PsyState, tables: PsyTables, outlook: Outlook) -> None:
    """Nobody can defend, so it does not matter who is in danger."""


@compiled
def worth(fight: PsyState, tables: PsyTables, outlook: Outlook, move: int, target: int) -> float:
    odds, gauge = preview(fight, tables, move, target), outlook.gauges[target]
    return outlook.weights.damage * odds.damage * gauge.price + odds.drops * gauge.bounty
