"""Actions in round numbers, for agents that play many of them ahead without the engine."""

from ...engine.kernel import inlined
from ...engine.rounds import sheet_of
from ...engine.state import Outline
from .forecasts import chance_of_each_face
from .preview import restored_by_lists
from .records import TensionTables
from .state import TensionState
from .strike import Blow, blow_at, crit_base, hit_faces, margin, passive_power, potency, softened
from .verbs import HEAL


@inlined
def outline(fight: TensionState, tables: TensionTables, move: int, whom: int) -> Outline:
    who = fight.actor
    ability = sheet_of(fight, tables, who).abilities[move]
    if ability.interrupt or (ability.weapon and move != fight.units[who].wielded):
        return Outline(0.0, 0.0, 0.0, 0.0)
    if not ability.strikes:
        amount = 0.0
        for at in range(ability.effect_count):
            if ability.effects[at].kind == HEAL:
                power = ability.effects[at].amount + passive_power(fight, tables, who, ability)
                amount += potency(fight.units[who], ability, power)
        if ability.on_hit.stop or ability.on_use.stop:
            amount += restored_by_lists(fight, tables, ability, whom)
        return Outline(1.0, amount, 0.0, amount)
    one = outline_strike(fight, tables, blow_at(fight, tables, who, ability, whom), whom)
    times = float(ability.hits)
    return Outline(one.chance, times * one.amount, one.crit_chance, times * one.crit_amount)


@inlined
def outline_strike(fight: TensionState, tables: TensionTables, blow: Blow, whom: int) -> Outline:
    house, target = tables.house, fight.units[whom]
    face, hits = chance_of_each_face(house, target), hit_faces(house, blow, target) * blow.damages
    over_defence = margin(blow, target)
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
