"""Tension: the worth of each kind of action."""

from ...rules.engine.bits import bit, each, has, size
from ...rules.engine.kernel import compiled, inlined
from ...rules.engine.rounds import allies_of, foes_of, sheet_of
from ...rules.engine.words import BLOCK, ESCAPE, EVADE, FIRST_INTERACTION, GUARD, HOLD, TENSION
from ...rules.tension.engine.forecasts import forecast
from ...rules.tension.engine.reach import within_reach
from ...rules.tension.engine.state import (
    ALLY,
    ATTACKER,
    INFLICT,
    STRIKING,
    Ability,
    TensionState,
    TensionTables,
)
from ...rules.tension.engine.stats import chance_of, least_roll_for
from ...rules.tension.engine.targets import struck_by
from .effects import backing, benefit, mean_of, of_charges, per_action
from .outlook import Outlook
from .threats import AS_IT_IS, at_hand, danger, mean_damage, peril, relief, strike_of

_BETTER_THAN_NOTHING = 1e-4


@compiled
def worth(
    fight: TensionState, tables: TensionTables, outlook: Outlook, move: int, target: int
) -> float:
    who = fight.actor
    if move == HOLD:
        ready = sheet_of(fight, tables, who).interrupt_moves and not fight.reacting
        return _of_holding(fight, tables, outlook) if ready else 0.0
    if move == GUARD:
        hunted = outlook.gauges[target].hunters
        return _of_guarding(fight, tables, outlook, target) if hunted else 0.0
    if move >= ESCAPE:
        return _of_terrain(fight, tables, outlook, move, target)
    if move > GUARD:
        return _of_bracing(fight, tables, outlook, move)
    ability = sheet_of(fight, tables, who).abilities[move]
    if ability.weapon and move != fight.units[who].wielded:
        return _of_changing(fight, tables, outlook, ability)
    if ability.makes_hit or ability.makes_miss:
        value = _of_steering(fight, tables, outlook, ability, target)
    else:
        value = _of_use(fight, tables, outlook, who, ability, target)
    if ability.interrupt:
        value *= chance_of(tables.house.interrupt_on, tables.house.interrupt_die)
        if fight.reacting and who == fight.turn and fight.phase == STRIKING:
            value -= per_action(outlook, who)  # a held action would only lapse
    if ability.cost or ability.uses >= 0:
        value -= min(outlook.weights.thrift * _spent(fight, outlook, ability), 0.9 * max(value, 0))
    return value


@inlined
def _spent(fight: TensionState, outlook: Outlook, ability: Ability) -> float:
    later = 0.1 * per_action(outlook, fight.actor) * outlook.length if ability.uses >= 0 else 0.0
    return later - of_charges(fight, outlook, fight.actor, -ability.cost)


@compiled
def _of_use(
    fight: TensionState,
    tables: TensionTables,
    outlook: Outlook,
    who: int,
    ability: Ability,
    target: int,
) -> float:
    unit, total = fight.units[who], 0.0
    for whom in each(struck_by(fight, tables, who, ability, target)):
        other, value, takes_effect = fight.units[whom], 0.0, 1.0
        if ability.strikes:
            lands, removes, kills = forecast(tables.house, unit, ability, other)
            gauge = outlook.gauges[whom]
            part = removes / other.hp
            value = removes * gauge.price + outlook.weights.press * part * part * gauge.share
            value = -outlook.weights.damage * value - kills * gauge.bounty
            takes_effect = lands - kills
        if ability.effect_count:
            value += takes_effect * benefit(fight, tables, outlook, ability, whom)
        total += value if other.side == unit.side else -value
    return total


@compiled
def _of_steering(
    fight: TensionState, tables: TensionTables, outlook: Outlook, ability: Ability, ward: int
) -> float:
    """Of making the declared strike hit, or miss `ward`."""
    strike, striker = fight.strike, fight.units[fight.turn]
    declared, total = sheet_of(fight, tables, fight.turn).abilities[striker.declared], 0.0
    for whom in each(strike.targets & fight.standing):
        target, gauge = fight.units[whom], outlook.gauges[whom]
        lands, removes, kills = forecast(tables.house, striker, declared, target)
        stake = (removes * gauge.price + kills * gauge.bounty) / max(lands, 0.05)
        stake += 0.3 * per_action(outlook, fight.turn) * (declared.effect_count > 0)
        stake *= -1.0 if target.side == fight.units[fight.actor].side else 1.0
        if has(strike.sure_misses, whom):
            lands = 0.0
        elif has(strike.sure_hits, whom):
            lands = 1.0
        if ability.makes_hit:
            total += (1.0 - lands) * stake
        elif whom == ward:
            total -= lands * stake
    return total


@compiled
def _of_holding(fight: TensionState, tables: TensionTables, outlook: Outlook) -> float:
    """Of the best interrupt that the strikes to come would allow."""
    who = fight.actor
    unit, sheet, best = fight.units[who], sheet_of(fight, tables, who), 0.0
    for move in each(at_hand(sheet, unit) & sheet.interrupt_moves):
        ability = sheet.abilities[move]
        for ward in each(allies_of(fight, who) if ability.aim == ALLY else bit(who)):
            for foe in each(outlook.gauges[ward].hunters):
                if ability.makes_miss:
                    saved = peril(fight, tables, outlook, ward, bit(foe), AS_IT_IS)
                    best = max(best, saved * backing(outlook, who))
                elif ability.aim == ATTACKER:
                    answer = _of_use(fight, tables, outlook, who, ability, foe)
                    best = max(best, answer * outlook.gauges[foe].focus)
    works = chance_of(tables.house.interrupt_on, tables.house.interrupt_die)
    return outlook.weights.hold * best * works


@compiled
def _of_bracing(fight: TensionState, tables: TensionTables, outlook: Outlook, move: int) -> float:
    """Block, Evade or Tension."""
    who, house, weights = fight.actor, tables.house, outlook.weights
    me, value = outlook.gauges[who], 0.0
    if me.hunters:
        ward = 0.5 * (house.tension_armor + house.tension_magic_resist) if move == TENSION else 0.0
        toughness = float(house.block_divisor) if move == BLOCK else 1.0
        landing = 1.0 - chance_of(house.evade_on, house.evade_die) if move == EVADE else 1.0
        value = relief(fight, tables, outlook, who, (ward, toughness, landing))
    if move != TENSION:
        value *= (weights.block if move == BLOCK else weights.evade) * backing(outlook, who)
        # It ends the turn, so it competes with every action that is left.
        return (value + _BETTER_THAN_NOTHING * (weights.block > 0)) / fight.actions_left
    camp = outlook.camps[1 - fight.units[who].side]
    margin = me.force - camp.defences[me.damage_type]
    crit = min(me.crit + 0.01 * house.tension_crit, me.hit)
    keener = mean_damage(house, margin, me.hit, crit, me.cap) - me.blow
    value = value * backing(outlook, who) if fight.actions_left == 1 else 0.0
    return weights.tension * (value + weights.wind_up * keener * camp.price + _BETTER_THAN_NOTHING)


@compiled
def _of_guarding(fight: TensionState, tables: TensionTables, outlook: Outlook, ward: int) -> float:
    who, drawn = fight.actor, 0
    for guard in each(fight.guards):
        if guard == who or fight.units[guard].guarding == ward:
            return 0.0
    for foe in each(outlook.gauges[ward].hunters):
        if has(within_reach(fight, tables, foe, outlook.gauges[foe].melee, False), who):
            drawn |= bit(foe)
    own = outlook.gauges[who].hunters
    saved = peril(fight, tables, outlook, ward, drawn, AS_IT_IS)
    saved -= peril(fight, tables, outlook, who, own | drawn, AS_IT_IS)
    saved += peril(fight, tables, outlook, who, own, AS_IT_IS)
    return outlook.weights.guard * saved * backing(outlook, who)


@compiled
def _of_changing(
    fight: TensionState, tables: TensionTables, outlook: Outlook, weapon: Ability
) -> float:
    """Of taking up another weapon, over the best that it can do without."""
    who = fight.actor
    unit, sheet = fight.units[who], sheet_of(fight, tables, who)
    now = 0.0
    for move in each(at_hand(sheet, unit) & sheet.forceful_moves & ~sheet.interrupt_moves):
        ability = sheet.abilities[move]
        if ability.uses < 0:
            now = max(now, _usual_damage(fight, tables, outlook, ability))
    gain = _usual_damage(fight, tables, outlook, weapon) - now
    return outlook.weights.equip * gain * outlook.camps[1 - unit.side].price * outlook.length


@compiled
def _usual_damage(
    fight: TensionState, tables: TensionTables, outlook: Outlook, ability: Ability
) -> float:
    unit = fight.units[fight.actor]
    if not ability.damages or not within_reach(fight, tables, fight.actor, ability.melee, True):
        return 0.0
    force, hit, crit, cap = strike_of(tables.house, unit, ability)
    margin = force - outlook.camps[1 - unit.side].defences[ability.damage_type]
    return mean_damage(tables.house, margin, hit, crit, cap)


@compiled
def _of_terrain(
    fight: TensionState, tables: TensionTables, outlook: Outlook, move: int, target: int
) -> float:
    who, weights = fight.actor, outlook.weights
    turns, caught = max(outlook.length, 1.0), fight.units[who].hazard
    interaction = tables.interactions[max(move - FIRST_INTERACTION, 0)]
    feat = tables.hazards[caught].escape if move == ESCAPE else interaction.feat
    chance = chance_of(least_roll_for(fight, tables, who, feat), tables.house.feat_die)
    if move == ESCAPE:
        return weights.escape * chance * _of_hazard(fight, tables, outlook, who, caught, turns)
    if interaction.hazard:
        # It is hurt once for certain, and then either stays or spends an action to get out.
        once = _of_hazard(fight, tables, outlook, target, interaction.hazard, 1.0)
        stays = _of_hazard(fight, tables, outlook, target, interaction.hazard, turns)
        return weights.shove * chance * min(stays, once + per_action(outlook, target))
    gain = 0.01 * min(interaction.cover - fight.units[who].cover, 100)
    turns = 1.0 / size(foes_of(fight, who)) if outlook.gauges[who].melee else turns
    return weights.cover * chance * gain * danger(fight, tables, outlook, who) * turns


@compiled
def _of_hazard(
    fight: TensionState,
    tables: TensionTables,
    outlook: Outlook,
    whom: int,
    which: int,
    turns: float,
) -> float:
    hazard, gauge, hp = tables.hazards[which], outlook.gauges[whom], fight.units[whom].hp
    damage = turns * (mean_of(hazard.damage) + 2.0 * (hazard.infliction.kind == INFLICT))
    if hazard.kills or damage >= hp:
        return hp * gauge.price + gauge.bounty
    return damage * gauge.price
