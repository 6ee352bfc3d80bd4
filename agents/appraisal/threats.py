"""Tension: how hard each combatant hits, and whom the actor's foes would strike."""

from ...rules.engine.bits import bit, each, has, size
from ...rules.engine.kernel import compiled, inlined
from ...rules.engine.records import NOBODY
from ...rules.engine.rounds import allies_of, foes_of, sheet_of
from ...rules.tension.engine.reach import within_reach
from ...rules.tension.engine.state import (
    ARMOR,
    CHARM,
    FOES,
    HYBRID,
    MAGIC_RESIST,
    MAGICAL,
    NO_STAT,
    NORMAL,
    OPEN,
    PHYSICAL,
    WIS,
    Ability,
    House,
    TensionSheet,
    TensionState,
    TensionTables,
    TensionUnit,
)
from ...rules.tension.engine.strike import blow_of
from ...rules.tension.engine.turns import count_actions
from .outlook import LEAST_THREAT, Gauge, Outlook

Plight = tuple[float, float, float]
"""More defence, how many times the damage it could bear, and the share of hits that land."""
AS_IT_IS = (0.0, 1.0, 1.0)

_HUGE = 2**40
_PLENTY = 3.0  # uses of an ability that are as good as no limit
_STRAY = 0.3  # of an even share of the foes' strikes, for one who is nobody's first choice


@compiled
def gauge_all(fight: TensionState, tables: TensionTables, outlook: Outlook) -> None:
    _gauge_defences(fight, tables.house, outlook)
    for who in each(fight.standing):
        unit, gauge = fight.units[who], outlook.gauges[who]
        charmed = unit.statuses[CHARM].degree >= NORMAL
        gauge.actions = 0 if charmed else count_actions(fight, tables, who)
        # Whoever cannot act now soon will.
        gauge.threat = gauge_attack(fight, tables, outlook, who, unit) * max(gauge.actions, 0.5)
        gauge.damage = gauge.blow * max(gauge.actions, 0.5)
        outlook.camps[unit.side].hits[gauge.damage_type] += gauge.hit * gauge.actions


@inlined
def _gauge_defences(fight: TensionState, house: House, outlook: Outlook) -> None:
    for side in range(2):
        camp, members = outlook.camps[side], fight.sides[side] & fight.standing
        armors, resists, least_armor, least_resist = 0, 0, _HUGE, _HUGE
        for who in each(members):
            unit, defences = fight.units[who], outlook.gauges[who].defences
            armor = unit.stats[ARMOR] + unit.tension * house.tension_armor
            resist = unit.stats[MAGIC_RESIST] + unit.tension * house.tension_magic_resist
            defences[PHYSICAL], defences[MAGICAL] = armor, resist
            defences[HYBRID] = (armor + resist) >> 1
            armors += armor
            resists += resist
            least_armor, least_resist = min(least_armor, armor), min(least_resist, resist)
        # Strikes seek out the soft, so the defence that they meet is below the mean.
        soft, usual = outlook.weights.soft, camp.defences
        each_one = (1.0 - soft) / size(members)
        usual[PHYSICAL] = armors * each_one + soft * least_armor
        usual[MAGICAL] = resists * each_one + soft * least_resist
        usual[HYBRID] = 0.5 * (usual[PHYSICAL] + usual[MAGICAL])
        camp.hits[PHYSICAL] = camp.hits[MAGICAL] = camp.hits[HYBRID] = 0.0


@compiled
def gauge_attack(
    fight: TensionState, tables: TensionTables, outlook: Outlook, who: int, unit: TensionUnit
) -> float:
    """Note its best strike, and return the threat in one of its actions."""
    sheet, gauge, house = sheet_of(fight, tables, who), outlook.gauges[who], tables.house
    usual, foes = outlook.camps[1 - unit.side].defences, fight.sides[1 - unit.side] & fight.standing
    gauge.force = gauge.hit = gauge.crit = gauge.cap = gauge.blow = 0.0
    gauge.damage_type, gauge.stat = PHYSICAL, NO_STAT
    gauge.melee, gauge.caster = False, sheet.dearest > 0
    shut_out = tables.narrow > 0 and within_reach(fight, tables, who, True, True) == 0
    steady, best, lasts = LEAST_THREAT, 0.0, 0.0
    for move in each(at_hand(sheet, unit) & sheet.forceful_moves & ~sheet.interrupt_moves):
        ability = sheet.abilities[move]
        uses = _PLENTY if ability.uses < 0 else float(ability.uses - unit.spent[move])
        uses = min(uses, unit.charges / ability.cost) if ability.cost else uses
        if ability.damages:
            force, hit, crit, cap = strike_of(house, unit, ability)
            blow = mean_damage(house, force - usual[ability.damage_type], hit, crit, cap)
            threat = blow * size(foes) if ability.aim == FOES else blow
            threat *= 0.5 if shut_out and ability.melee else 1.0
            if blow > gauge.blow or gauge.hit == 0.0:
                gauge.force, gauge.hit, gauge.crit, gauge.cap = force, hit, crit, cap
                gauge.blow, gauge.damage_type = blow, ability.damage_type
                gauge.stat, gauge.melee = ability.stat, ability.melee
        else:
            healing = ability.effects[0].amount + (0 if ability.consumable else unit.stats[WIS])
            threat = outlook.weights.healer * min(healing, unit.max_hp)
        if uses >= _PLENTY:
            steady = max(steady, threat)
        elif threat > best:
            best, lasts = threat, uses
    return steady + max(best - steady, 0.0) * lasts / _PLENTY


@inlined
def at_hand(sheet: TensionSheet, unit: TensionUnit) -> int:
    """The set of abilities that it has the means to use."""
    stowed = sheet.weapon_moves & ~bit(unit.wielded)
    return sheet.ability_moves & ~(stowed | unit.lacking | unit.banned)


@inlined
def strike_of(
    house: House, unit: TensionUnit, ability: Ability
) -> tuple[float, float, float, float]:
    """Its force before defences, its chances to hit and to crit, and its most damage."""
    blow = blow_of(house, unit, ability)
    hit = 0.01 * min(max(blow.accuracy, 0), 100)
    return float(blow.force), hit, min(0.05 * blow.crit_faces, hit), float(blow.cap)


@inlined
def plain_and_crit(house: House, margin: float, cap: float) -> tuple[float, float]:
    """The damage of a hit, and about the mean damage of a crit."""
    plain = max(margin, 0.0)
    crit = max((plain if house.crit_pierces else margin) + 0.5 * (house.crit_die + 1), 0.0)
    return min(plain, cap), min(crit * house.crit_multiplier, cap)


@inlined
def mean_damage(house: House, margin: float, hit: float, crit: float, cap: float) -> float:
    plain, critical = plain_and_crit(house, margin, cap)
    return (hit - crit) * plain + crit * critical


@compiled
def find_hunters(fight: TensionState, tables: TensionTables, outlook: Outlook) -> None:
    for who in each(fight.standing):
        outlook.gauges[who].hunters = 0
    ours = allies_of(fight, fight.actor)
    for foe in each(foes_of(fight, fight.actor)):
        hunter = outlook.gauges[foe]
        best, second, prey = 0.0, 0.0, NOBODY
        for who in each(ours & within_reach(fight, tables, foe, hunter.melee, False)):
            unit = fight.units[who]
            quarry = outlook.gauges[who]
            part, kills = _toll(tables.house, hunter, quarry.defences[hunter.damage_type], unit.hp)
            value = part * quarry.price + kills * quarry.bounty
            value *= (1.0 if unit.stance == OPEN else 0.5) * (1.0 - 0.01 * min(unit.cover, 100))
            second = max(second, min(value, best))
            if value > best:
                best, prey = value, who
        if prey != NOBODY and hunter.actions:
            hunter.focus = max(1.0 - outlook.weights.switch * second / best, 0.0)
            outlook.gauges[prey].hunters |= bit(foe)


@inlined
def _toll(house: House, hunter: Gauge, defence: float, hp: float) -> tuple[float, float]:
    """The HP that one strike takes, and about its chance to take all."""
    plain, critical = plain_and_crit(house, hunter.force - defence, hunter.cap)
    hit, crit = hunter.hit - hunter.crit, hunter.crit
    kills = hit * (plain >= hp) + crit * (critical >= hp)
    return hit * min(plain, hp) + crit * min(critical, hp), kills


@compiled
def peril(
    fight: TensionState,
    tables: TensionTables,
    outlook: Outlook,
    who: int,
    hunters: int,
    how: Plight,
) -> float:
    """What its side stands to lose if those foes strike it before its next turn."""
    more_defence, toughness, landing = how
    prey, unit, spared, blow = outlook.gauges[who], fight.units[who], 1.0, 0.0
    hp = unit.hp * toughness
    for foe in each(hunters):
        hunter = outlook.gauges[foe]
        defence = prey.defences[hunter.damage_type] + more_defence
        part = hunter.focus * landing * _toll(tables.house, hunter, defence, hp)[0] / hp
        for _ in range(hunter.actions):
            spared *= 1.0 - part
        blow = max(
            blow, hunter.hit * min(hunter.force - prey.defences[hunter.damage_type], hunter.cap)
        )
    # However little HP it has, taking that costs a foe a whole blow.
    stake, doom = max(unit.hp, blow) * outlook.camps[unit.side].price, 1.0 - spared
    return doom * (stake + doom * outlook.weights.reprieve * prey.output)


@compiled
def relief(
    fight: TensionState, tables: TensionTables, outlook: Outlook, who: int, how: Plight
) -> float:
    """How much less its peril would be."""
    hunters = outlook.gauges[who].hunters
    if not hunters:
        return 0.0
    now = peril(fight, tables, outlook, who, hunters, AS_IT_IS)
    return now - peril(fight, tables, outlook, who, hunters, how)


@compiled
def danger(fight: TensionState, tables: TensionTables, outlook: Outlook, who: int) -> float:
    """What foes stand to gain from it in a round, as their first choice or by chance."""
    if has(fight.hidden, who):
        return 0.0
    side = fight.units[who].side
    even = outlook.camps[1 - side].threat * outlook.camps[side].price / size(allies_of(fight, who))
    return _STRAY * even + peril(fight, tables, outlook, who, outlook.gauges[who].hunters, AS_IT_IS)
