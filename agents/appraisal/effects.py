"""Tension: what an ability's effects do for their target. Harm counts below 0."""

from math import sqrt

from ...rules.engine.bits import bit, each, has, size
from ...rules.engine.kernel import compiled, inlined
from ...rules.engine.records import NOBODY
from ...rules.engine.rounds import allies_of, sheet_of
from ...rules.tension.engine.state import (
    ACCURACY,
    ARMOR,
    BURN,
    CHARM,
    CRIT,
    CURE,
    DEX,
    DIM,
    DRAIN,
    HEAL,
    HIDE,
    HYBRID,
    INFLICT,
    MAGIC_RESIST,
    MAGICAL,
    MIND,
    MODIFY,
    NONE,
    PHYSICAL,
    POISON,
    POWER,
    RESTORE,
    REVEAL,
    REVIVE,
    SHOCK,
    SPD,
    STUN,
    SUMMON,
    Ability,
    Dice,
    Effect,
    TensionState,
    TensionTables,
    TensionUnit,
)
from ...rules.tension.engine.stats import reserve
from ...rules.tension.engine.statuses import edge
from ...rules.tension.engine.strike import healing, revival
from .outlook import Outlook
from .threats import danger, gauge_attack, mean_damage, relief

_TURNS_LOST = (0.0, 0.15, 1.0, 1.8)  # in each turn under a Charm, by degree


@compiled
def benefit(
    fight: TensionState, tables: TensionTables, outlook: Outlook, ability: Ability, whom: int
) -> float:
    total = 0.0
    for at in range(ability.effect_count):
        effect = ability.effects[at]
        if effect.kind == REVIVE:
            unit = fight.units[whom]
            hp = revival(unit, effect.amount)
            total += outlook.weights.revive * _recruit(fight, tables, outlook, whom, unit, hp)
        elif has(fight.standing, whom):
            total += _of_effect(fight, tables, outlook, ability, effect, whom)
    return total


@inlined
def _of_effect(
    fight: TensionState,
    tables: TensionTables,
    outlook: Outlook,
    ability: Ability,
    effect: Effect,
    whom: int,
) -> float:
    weights, unit, kind = outlook.weights, fight.units[whom], effect.kind
    if kind == INFLICT:
        return weights.afflict * _of_infliction(fight, tables, outlook, effect, whom)
    if kind == HEAL:
        healed = healing(fight.units[fight.actor], ability, effect.amount, unit)
        return weights.heal * _of_healing(fight, tables, outlook, whom, healed)
    if kind == MODIFY:
        change = float(effect.amount - unit.boosts[effect.what].amount)
        value = _of_change(fight, tables, outlook, whom, effect.what, change)
        weight = weights.boost if effect.amount > 0 else weights.weaken
        return weight * value * min(effect.turns, outlook.length)
    if kind == CURE:
        return weights.cure * _of_cure(fight, tables, outlook, whom, effect.what)
    if kind == DRAIN:
        return weights.weaken * of_charges(fight, outlook, whom, -effect.amount)
    if kind == RESTORE:
        gained = min(effect.amount, reserve(fight, tables, whom) - unit.charges)
        return weights.boost * of_charges(fight, outlook, whom, gained)
    if kind == HIDE:
        return weights.hide * danger(fight, tables, outlook, whom) * backing(outlook, whom)
    if kind == REVEAL and unit.invisible:
        unseen = 1.0 if has(fight.hidden, whom) else 0.1
        return -weights.reveal * unseen * outlook.gauges[whom].output * max(outlook.length, 1.0)
    if kind == SUMMON:
        summon = tables.opening.units[effect.what]
        return weights.summon * _recruit(fight, tables, outlook, effect.what, summon, summon.hp)
    return 0.0


@inlined
def backing(outlook: Outlook, who: int) -> float:
    """The share of its side's threat that goes on while it shelters. Alone, time buys nothing."""
    return 1.0 - outlook.gauges[who].share


@compiled
def _recruit(
    fight: TensionState,
    tables: TensionTables,
    outlook: Outlook,
    who: int,
    unit: TensionUnit,
    hp: int,
) -> float:
    """One more on the actor's side, from the next round."""
    side = fight.units[fight.actor].side
    threat = gauge_attack(fight, tables, outlook, who, unit) if unit.side == side else 0.0
    turns = min(outlook.length, outlook.weights.stay * hp / outlook.camps[1 - side].damage)
    return hp / outlook.camps[side].hp + threat * outlook.camps[1 - side].price * turns


@inlined
def _of_healing(
    fight: TensionState, tables: TensionTables, outlook: Outlook, whom: int, healed: int
) -> float:
    unit, weights = fight.units[whom], outlook.weights
    value = healed / outlook.camps[unit.side].hp
    value += weights.threat * outlook.gauges[whom].share * healed / (unit.hp + healed)
    safer = relief(fight, tables, outlook, whom, (0.0, 1.0 + healed / unit.hp, 1.0))
    return value + weights.rescue * safer


@compiled
def of_charges(fight: TensionState, outlook: Outlook, who: int, change: int) -> float:
    """Each further charge matters less, and less in a short fight."""
    gauge, now = outlook.gauges[who], fight.units[who].charges
    then, needed = max(now + change, 0), outlook.weights.appetite * (outlook.length + 0.5)
    if not gauge.caster:
        return 0.0
    gain = then / (then + needed) - now / (now + needed)
    return outlook.weights.charge * gauge.output * outlook.length * gain


@inlined
def mean_of(dice: Dice) -> float:
    total = float(dice.plus)
    for kind in range(len(dice.counts)):
        total += 0.5 * dice.counts[kind] * (dice.sides[kind] + 1)
    return total


@compiled
def _of_infliction(
    fight: TensionState, tables: TensionTables, outlook: Outlook, effect: Effect, whom: int
) -> float:
    """Only what it adds to a status already in place."""
    kind, rule = effect.what, tables.statuses[effect.what]
    status, resisted = (
        fight.units[whom].statuses[kind],
        sheet_of(fight, tables, whom).resistance[kind],
    )
    total, value, valued = 0.0, 0.0, NONE
    for face in range(4):
        degree = effect.faces[face] - resisted
        if degree <= NONE or degree < status.degree:
            continue
        if degree != valued:
            valued = degree
            if kind == CHARM:
                lost = _TURNS_LOST[degree] * min(effect.turns, outlook.length + 0.5)
                more = lost - _TURNS_LOST[status.degree] * status.turns
            elif kind == BURN or kind == POISON:
                more = mean_of(rule.dice[degree]) - mean_of(rule.dice[status.degree])
            else:
                more = mean_of(rule.dice[degree]) - status.amount
                more += edge(fight, tables, fight.actor, whom, kind)
            value = _of_status(
                fight, tables, outlook, whom, (kind, rule.turns[degree]), max(more, 0)
            )
        total += 0.25 * value
    return total


@compiled
def _of_cure(
    fight: TensionState, tables: TensionTables, outlook: Outlook, whom: int, kinds: int
) -> float:
    unit, total = fight.units[whom], 0.0
    for kind in each(kinds & unit.afflicted):
        status = unit.statuses[kind]
        amount = float(status.amount)
        if kind == CHARM:
            amount = _TURNS_LOST[status.degree] * status.turns
        elif kind == BURN or kind == POISON:
            amount = mean_of(tables.statuses[kind].dice[status.degree])
        total += _of_status(fight, tables, outlook, whom, (kind, status.turns), -amount)
    return total


@compiled
def _of_status(
    fight: TensionState,
    tables: TensionTables,
    outlook: Outlook,
    whom: int,
    status: tuple[int, int],
    more: float,
) -> float:
    """`more` is in turns lost to a Charm, damage each turn, or points off a stat."""
    kind, turns = status
    gauge, weights = outlook.gauges[whom], outlook.weights
    span = min(turns or outlook.length, outlook.length)
    if kind == CHARM:
        return -weights.charm * more * gauge.output
    if kind == BURN or kind == POISON:
        return -weights.fester * min(more * span, fight.units[whom].hp) * gauge.price
    stat = SPD if kind == STUN else DEX if kind == SHOCK else MIND if kind == DIM else ACCURACY
    span *= 0.5 if kind == SHOCK else 1.0
    return span * _of_change(fight, tables, outlook, whom, stat, -more)


@compiled
def _of_change(
    fight: TensionState,
    tables: TensionTables,
    outlook: Outlook,
    whom: int,
    stat: int,
    change: float,
) -> float:
    """For one turn."""
    unit, gauge = fight.units[whom], outlook.gauges[whom]
    if stat < POWER:
        change = max(change, -unit.stats[stat])
    if change == 0.0:
        return 0.0
    if stat == SPD:
        now = float(unit.stats[SPD])
        gain = _tempo(fight, tables, outlook, whom, now + change)
        return outlook.weights.tempo * (gain - _tempo(fight, tables, outlook, whom, now))
    if stat == ARMOR or stat == MAGIC_RESIST:
        hits = outlook.camps[1 - unit.side].hits
        blunted = hits[PHYSICAL if stat == ARMOR else MAGICAL] + 0.5 * hits[HYBRID]
        drawn = 1.0 if gauge.hunters else 1.0 / sqrt(size(allies_of(fight, whom)))
        return outlook.weights.ward * min(change * blunted * drawn, unit.hp) * gauge.price
    margin = gauge.force - outlook.camps[1 - unit.side].defences[gauge.damage_type]
    hit, crit, cap = float(gauge.hit), float(gauge.crit), float(gauge.cap)
    if stat == POWER or stat == gauge.stat:
        margin += change
    elif stat == ACCURACY:
        hit = min(max(hit + 0.01 * change, 0.0), 1.0)
    elif stat == CRIT:
        crit = max(crit + 0.01 * change, 0.0)
    elif stat == MIND and cap == unit.spell_cap:
        cap += change * tables.house.spell_cap_per_mind
    blow = mean_damage(tables.house, margin, hit, min(crit, hit), cap)
    return (blow - gauge.blow) * max(gauge.actions, 0.5) * outlook.camps[1 - unit.side].price


@compiled
def _tempo(
    fight: TensionState, tables: TensionTables, outlook: Outlook, whom: int, speed: float
) -> float:
    """At that SPD, the worth of its actions and of any that the next faster gains over it."""
    if speed < 1.0:
        return 0.0
    slower, faster = 0, NOBODY
    for other in each(fight.standing & ~bit(whom)):
        its = fight.units[other].stats[SPD]
        if its < speed:
            slower = max(slower, its)
        elif its > speed and (faster == NOBODY or its < fight.units[faster].stats[SPD]):
            faster = other
    ratio = tables.house.extra_action_ratio
    value = per_action(outlook, whom) * (2.0 if 0 < ratio * slower <= speed else 1.0)
    if faster != NOBODY and fight.units[faster].stats[SPD] >= ratio * speed:
        friendly = fight.units[faster].side == fight.units[whom].side
        value += per_action(outlook, faster) * (1.0 if friendly else -1.0)
    return value


@inlined
def per_action(outlook: Outlook, who: int) -> float:
    return outlook.gauges[who].output / max(outlook.gauges[who].actions, 0.5)
