"""The exact odds of a legal action, as things stand."""

from ...engine.bits import bit, each, size
from ...engine.expressions import holds, mean_amount
from ...engine.kernel import cold, inlined
from ...engine.rounds import sheet_of
from ...engine.state import Expectation
from ...engine.words import ESCAPE, FIRST_INTERACTION, GUARD, HOLD
from .effects import TO_SELF, TO_TARGET
from .forecasts import forecast_at, forecast_blow
from .reach import after_guard
from .records import Ability, TensionTables
from .state import TensionState
from .stats import chance_of, least_roll_for
from .strike import Blow, blow_of, healing, passive_power, revival
from .targets import struck_by
from .verbs import HEAL, HEAL_EXACTLY, REVIVE


@inlined
def preview(fight: TensionState, tables: TensionTables, move: int, target: int) -> Expectation:
    who, house = fight.actor, tables.house
    if move == HOLD or move >= GUARD:
        return Expectation(_chance_of_feat(fight, tables, move), 0.0, 0.0, 0.0, 0.0)
    ability = sheet_of(fight, tables, who).abilities[move]
    if ability.weapon and move != fight.units[who].wielded:
        return Expectation(1.0, 0.0, 0.0, 0.0, 0.0)
    targets = struck_by(fight, tables, who, ability, target)
    works = chance_of(house.interrupt_on, house.interrupt_die) if ability.interrupt else 1.0
    chance = damage = healed = drops = bounty = 0.0
    for whom in each(targets):
        if ability.strikes:
            lands, removes, kills = forecast_at(fight, tables, who, ability, whom)
            chance += lands
            damage += removes
            drops += kills
            bounty += kills * fight.units[whom].max_hp
        else:
            chance += 1.0
            healed += _restored(fight, tables, ability, whom)
    chance = chance / size(targets) if size(targets) > 1 else chance
    return Expectation(
        works * chance, works * damage, works * healed, works * drops, works * bounty
    )


@inlined
def plain_strikes(fight: TensionState, tables: TensionTables) -> int:
    who = fight.actor
    unit, sheet = fight.units[who], sheet_of(fight, tables, who)
    if fight.altered and fight.altered & fight.standing & (~fight.sides[unit.side] | bit(who)):
        return 0
    return sheet.plain_moves & (~sheet.weapon_moves | bit(unit.wielded))


@inlined
def ready_strike(fight: TensionState, tables: TensionTables, move: int) -> Blow:
    ability = sheet_of(fight, tables, fight.actor).abilities[move]
    return blow_of(tables.house, fight.units[fight.actor], ability)


@inlined
def preview_strike(
    fight: TensionState, tables: TensionTables, blow: Blow, target: int
) -> Expectation:
    struck = fight.units[after_guard(fight, tables, fight.actor, blow.melee, target)]
    lands, removes, kills = forecast_blow(tables.house, blow, struck)
    return Expectation(lands, removes, 0.0, kills, kills * struck.max_hp)


@inlined
def _restored(fight: TensionState, tables: TensionTables, ability: Ability, whom: int) -> float:
    who, target, restored = fight.actor, fight.units[whom], 0.0
    for at in range(ability.effect_count):
        effect = ability.effects[at]
        if effect.kind == REVIVE:
            restored += revival(target, effect.amount)
        elif effect.kind == HEAL:
            power = effect.amount + passive_power(fight, tables, who, ability)
            restored += healing(fight.units[who], ability, power, target)
    if ability.on_hit.stop or ability.on_use.stop:
        restored += restored_by_lists(fight, tables, ability, whom)
    return min(restored, target.max_hp - target.hp)


@cold
def restored_by_lists(
    fight: TensionState, tables: TensionTables, ability: Ability, whom: int
) -> float:
    who, restored = fight.actor, 0.0
    for clauses in (ability.on_hit, ability.on_use):
        for at in range(clauses.start, clauses.stop):
            clause = tables.clauses[at]
            effect, share = tables.effects[clause.effects.start], clause.chance / 100
            reaches = clause.to == TO_TARGET or (clause.to == TO_SELF and whom == who)
            if reaches and holds(fight, tables, clause.conditions, (who, whom, 0)):
                if effect.kind == HEAL_EXACTLY:
                    restored += share * mean_amount(fight, tables, effect.total, (who, whom, 0))
                elif effect.kind == REVIVE and fight.units[whom].hp == 0:
                    restored += share * revival(fight.units[whom], effect.amount)
    return restored


@cold
def _chance_of_feat(fight: TensionState, tables: TensionTables, move: int) -> float:
    if move < ESCAPE:
        return 1.0
    if move == ESCAPE:
        feat = tables.hazards[fight.units[fight.actor].hazard].escape
    else:
        feat = tables.interactions[move - FIRST_INTERACTION].feat
    return chance_of(least_roll_for(fight, tables, fight.actor, feat), tables.house.feat_die)
