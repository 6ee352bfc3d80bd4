"""The exact odds of a legal action, as things stand."""

from ...dispatch import compiled_once
from ...engine.bits import bit, each, has, size
from ...engine.kernel import cold, inlined
from ...engine.rounds import sheet_of
from ...engine.state import Expectation
from ...engine.words import ESCAPE, FIRST_INTERACTION, GUARD, HOLD
from .courses import expect_in_full
from .forecasts import forecast, forecast_blow, forecast_one_hit
from .outlines import restored_by
from .reach import after_guard
from .records import AbilityRecord, TensionTables
from .state import TensionState
from .stats import ability_of, chance_of, least_roll_for
from .strike import Blow, blow_of, healing_by
from .targets import first_struck, struck_by


@inlined
def preview(fight: TensionState, tables: TensionTables, move: int, target: int) -> Expectation:
    sheet = sheet_of(fight, tables, fight.actor)
    if has(sheet.plain_heals, move):
        healed = _healed(fight, tables, sheet.abilities[move], target)
        return Expectation(1.0, 0.0, healed, 0.0, 0.0)
    return Expectation(*_preview(fight, tables, move, target, 1))


@inlined
def preview_blows(
    fight: TensionState, tables: TensionTables, move: int, target: int
) -> Expectation:
    return Expectation(*_preview(fight, tables, move, target, 0))


@compiled_once
def _preview(
    fight: TensionState, tables: TensionTables, move: int, target: int, with_effects: int
) -> tuple[float, float, float, float, float]:
    who, house = fight.actor, tables.house
    if move == HOLD or move >= GUARD:
        return _chance_of_feat(fight, tables, move), 0.0, 0.0, 0.0, 0.0
    ability = ability_of(fight, tables, who, move)
    if ability.weapon and move != fight.units[who].wielded:
        return 1.0, 0.0, 0.0, 0.0, 0.0
    targets = struck_by(fight, tables, who, ability, target)
    works = chance_of(house.interrupt_on, house.interrupt_die) if ability.interrupt else 1.0
    altered = fight.altered if ability.has_plain_odds else -1
    has_effects = with_effects != 0 and ability.moves_hp and not ability.only_heals
    chance = damage = healed = drops = bounty = 0.0
    if has_effects or ability.hit_count.fixed != 1:
        chance, damage, healed, drops, bounty = expect_in_full(
            fight, tables, move, targets, first_struck(fight, ability, targets, target), has_effects
        )
    else:
        for whom in each(targets):
            unit = fight.units[whom]
            if ability.strikes:
                if altered & (bit(who) | bit(whom)):
                    lands, removes, kills = forecast_one_hit(fight, tables, who, ability, whom)
                else:
                    lands, removes, kills = forecast(house, fight.units[who], ability, unit)
                chance, damage = chance + lands, damage + removes
                drops, bounty = drops + kills, bounty + kills * unit.max_hp
                continue
            chance += 1.0
            if ability.only_heals:
                healed += _healed(fight, tables, ability, whom)
            elif ability.moves_hp:
                healed += min(restored_by(fight, tables, ability, whom), unit.max_hp - unit.hp)
    chance = chance / size(targets) if size(targets) > 1 else chance
    return works * chance, works * damage, works * healed, works * drops, works * bounty


@inlined
def _healed(fight: TensionState, tables: TensionTables, ability: AbilityRecord, whom: int) -> float:
    heals, unit = tables.effects[ability.first_effects.start], fight.units[whom]
    return float(min(healing_by(fight, tables, fight.actor, heals, 0), unit.max_hp - unit.hp))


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


@cold
def _chance_of_feat(fight: TensionState, tables: TensionTables, move: int) -> float:
    if move < ESCAPE:
        return 1.0
    if move == ESCAPE:
        feat = tables.hazards[fight.units[fight.actor].hazard].escape
    else:
        feat = tables.interactions[move - FIRST_INTERACTION].feat
    return chance_of(least_roll_for(fight, tables, fight.actor, feat), tables.house.feat_die)
