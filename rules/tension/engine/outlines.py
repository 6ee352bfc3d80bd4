"""Actions in round numbers, for agents that play many of them ahead without the engine."""

from ...engine.bits import bit
from ...engine.expressions import holds, mean_amount
from ...engine.kernel import cold, inlined
from ...engine.rounds import sheet_of
from ...engine.state import Outline
from .forecasts import chance_of_each_face, odds_to_land
from .records import AbilityRecord, TensionHouse, TensionTables
from .state import TO_SELF, TO_TARGET, TensionState, TensionUnit
from .stats import ability_of
from .strike import Blow, blow_at, crit_base, healing_by, hit_faces, margin, revival, softened
from .verbs import HEAL, HEAL_EXACTLY, REVIVE


@inlined
def outline(fight: TensionState, tables: TensionTables, move: int, whom: int) -> Outline:
    who = fight.actor
    ability = ability_of(fight, tables, who, move)
    if ability.interrupt or (ability.weapon and move != fight.units[who].wielded):
        return Outline(0.0, 0.0, 0.0, 0.0)
    if not ability.strikes:
        amount = restored_by(fight, tables, ability, whom)
        first = tables.effects[ability.first_effects.start]
        if ability.first_effects.stop and first.kind == REVIVE:
            amount -= revival(fight.units[whom], first.amount) * (fight.units[whom].hp == 0)
        return Outline(1.0, amount, 0.0, amount)
    blow = blow_at(fight, tables, who, ability, whom)
    if ability.has_plain_odds and not fight.altered & (bit(who) | bit(whom)):
        return outline_strike(fight, tables, blow, whom)
    power = int(mean_amount(fight, tables, ability.more_power, (who, whom, 0)))
    one = _outline_blow(tables.house, blow, fight.units[whom], power)
    lands, crits, _ = odds_to_land(fight, tables, who, ability, blow, whom)
    times = float(ability.hits)
    return Outline(lands * blow.damages, times * one.amount, crits, times * one.crit_amount)


@cold
def restored_by(
    fight: TensionState, tables: TensionTables, ability: AbilityRecord, whom: int
) -> float:
    """With each amount at its mean, and before max HP limits it."""
    who, restored = fight.actor, 0.0
    for clauses in (ability.on_hit, ability.on_use):
        for at in range(clauses.start, clauses.stop):
            clause, scope = tables.clauses[at], (who, whom, 0)
            effect, share = (
                tables.effects[clause.effects.start],
                clause.reached * clause.chance / 100,
            )
            reaches = clause.to == TO_TARGET or (clause.to == TO_SELF and whom == who)
            if clause.moves_hp and reaches and holds(fight, tables, clause.condition, scope):
                mean = mean_amount(fight, tables, effect.total, scope)
                if effect.kind == HEAL:
                    restored += healing_by(fight, tables, who, effect, int(mean))
                elif effect.kind == HEAL_EXACTLY:
                    restored += share * mean
                elif effect.kind == REVIVE and fight.units[whom].hp == 0:
                    restored += share * revival(fight.units[whom], effect.amount)
    return restored


@inlined
def outline_strike(fight: TensionState, tables: TensionTables, blow: Blow, whom: int) -> Outline:
    return _outline_blow(tables.house, blow, fight.units[whom], 0)


@inlined
def _outline_blow(house: TensionHouse, blow: Blow, target: TensionUnit, power: int) -> Outline:
    face, hits = chance_of_each_face(house, target), hit_faces(house, blow, target) * blow.damages
    over_defence = margin(blow, target) + power
    plain = softened(house, blow, target, over_defence)
    crit = (2 * crit_base(house, over_defence) + house.crit_die + 1) * house.crit_multiplier >> 1
    crit = softened(house, blow, target, crit)
    return Outline(face * hits, float(plain), face * min(blow.crit_faces, hits), float(crit))


@inlined
def supply(fight: TensionState, tables: TensionTables, move: int) -> tuple[int, int, bool]:
    unit, ability = fight.units[fight.actor], sheet_of(fight, tables, fight.actor).abilities[move]
    if ability.uses >= 0:
        return 1, ability.uses - unit.spent[move], False
    if ability.cooldown:  # about as often as it comes round in a few turns
        return 1 + ability.cooldown, 4 + ability.cooldown, False
    return int(ability.cost), int(unit.charges), ability.cost > 0
