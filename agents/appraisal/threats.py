"""Tension: how hard each combatant hits, and whom the actor's foes would strike."""

from ...rules.engine.bits import bit, each, has, size
from ...rules.engine.kernel import compiled, inlined
from ...rules.engine.records import NOBODY
from ...rules.engine.rounds import allies_of, foes_of
from ...rules.limits import MAX_NUMBER
from ...rules.tension.engine.reach import within_reach
from ...rules.tension.engine.state import (
    ACCURACY,
    ARMOR,
    CHARM,
    CRIT,
    FOES,
    HYBRID,
    MAGIC_RESIST,
    MAGICAL,
    NO_STAT,
    NORMAL,
    OPEN,
    PHYSICAL,
    POWER,
    SPD,
    WIS,
    Ability,
    Book,
    Fight,
    House,
    Unit,
)
from ...rules.tension.engine.turns import count_actions
from .outlook import LEAST_THREAT, Gauge, Outlook

_PLENTY = 3.0  # uses of an ability that are as good as no limit
_UNCAPPED = 1000.0 * MAX_NUMBER


@compiled
def gauge_all(fight: Fight, book: Book, outlook: Outlook) -> None:
    slowest = _gauge_defences(fight, book.house, outlook)
    for who in each(fight.standing):
        unit, gauge = fight.units[who], outlook.gauges[who]
        speed = unit.stats[SPD]
        quick = speed >= book.house.extra_action_ratio * slowest
        gauge.actions = count_actions(fight, book, who) if quick else min(speed, 1)
        if unit.statuses[CHARM].degree >= NORMAL:
            gauge.actions = 0
        # Whoever cannot act now soon will.
        gauge.threat = gauge_attack(fight, book, outlook, who, unit) * max(gauge.actions, 0.5)
        outlook.camps[unit.side].hits[gauge.damage_type] += gauge.hit * gauge.actions


@inlined
def _gauge_defences(fight: Fight, house: House, outlook: Outlook) -> int:
    """Returns the lowest SPD above 0."""
    slowest = MAX_NUMBER
    for side in range(2):
        camp, members = outlook.camps[side], fight.sides[side] & fight.standing
        armors = resists = 0
        for who in each(members):
            unit, defences = fight.units[who], outlook.gauges[who].defences
            armor = unit.stats[ARMOR] + unit.tension * house.tension_armor
            resist = unit.stats[MAGIC_RESIST] + unit.tension * house.tension_magic_resist
            defences[PHYSICAL], defences[MAGICAL] = armor, resist
            defences[HYBRID] = (armor + resist) >> 1
            armors += armor
            resists += resist
            slowest = min(slowest, unit.stats[SPD] or MAX_NUMBER)
        each_one = 1.0 / size(members)
        camp.defences[PHYSICAL], camp.defences[MAGICAL] = armors * each_one, resists * each_one
        camp.defences[HYBRID] = (armors + resists) * each_one * 0.5
        camp.hits[PHYSICAL] = camp.hits[MAGICAL] = camp.hits[HYBRID] = 0.0
    return slowest


@compiled
def gauge_attack(fight: Fight, book: Book, outlook: Outlook, who: int, unit: Unit) -> float:
    """Note its best strike, and return the threat in one of its actions."""
    sheet, gauge, house = book.sheets[who], outlook.gauges[who], book.house
    usual, foes = outlook.camps[1 - unit.side].defences, fight.sides[1 - unit.side] & fight.standing
    gauge.force = gauge.hit = gauge.crit = gauge.cap = gauge.blow = 0.0
    gauge.damage_type, gauge.stat = PHYSICAL, NO_STAT
    gauge.melee = gauge.caster = False
    shut_out = book.narrow > 0 and within_reach(fight, book, who, True, True) == 0
    steady, best, lasts = LEAST_THREAT, 0.0, 0.0
    for move in each(sheet.forceful_moves & ~sheet.interrupt_moves & ~unit.banned):
        ability = sheet.abilities[move]
        gauge.caster |= ability.cost > 0
        uses = _uses_left(unit, ability, move)
        if uses <= 0.0:
            continue
        if ability.damages:
            force, hit, crit, cap = strike_of(house, unit, ability)
            blow = mean_damage(house, force - usual[ability.damage_type], hit, crit, cap)
            threat = blow * size(foes) if ability.aim == FOES else blow
            threat *= 0.5 if shut_out and ability.melee else 1.0
            if blow > gauge.blow:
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
def _uses_left(unit: Unit, ability: Ability, move: int) -> float:
    in_hand = move if ability.weapon else ability.needs_weapon
    if ability.cost > unit.charges or (in_hand and in_hand != unit.wielded):
        return 0.0
    uses = _PLENTY if ability.uses < 0 else float(ability.uses - unit.spent[move])
    return min(uses, unit.charges / ability.cost) if ability.cost else uses


@inlined
def strike_of(house: House, unit: Unit, ability: Ability) -> tuple[float, float, float, float]:
    """Its force before defences, its chances to hit and to crit, and its most damage."""
    force = ability.power + unit.stats[POWER]
    force += 0 if ability.stat == NO_STAT else unit.stats[ability.stat]
    accuracy = ability.accuracy + unit.stats[ACCURACY]
    if ability.ranged:
        accuracy += unit.magic_bonus if ability.spell else unit.ranged_bonus
    hit = min(max(accuracy, 0), 100)
    crit = min(max(ability.crit + unit.stats[CRIT] + unit.tension * house.tension_crit, 0), hit)
    cap = float(unit.spell_cap) if ability.spell else _UNCAPPED
    return float(force), 0.01 * hit, 0.01 * crit, cap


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
def find_hunters(fight: Fight, book: Book, outlook: Outlook) -> None:
    for who in each(fight.standing):
        outlook.gauges[who].hunters = 0
    ours = allies_of(fight, fight.actor)
    for foe in each(foes_of(fight, fight.actor)):
        hunter = outlook.gauges[foe]
        best, second, prey = 0.0, 0.0, NOBODY
        for who in each(ours & within_reach(fight, book, foe, hunter.melee, False)):
            unit = fight.units[who]
            value = lure(book.house, hunter, outlook.gauges[who], 0.0, unit.hp, 1.0)
            value *= (1.0 if unit.stance == OPEN else 0.5) * (1.0 - 0.01 * min(unit.cover, 100))
            second = max(second, min(value, best))
            if value > best:
                best, prey = value, who
        hunter.best, hunter.second = best, second
        if prey != NOBODY and hunter.actions:
            outlook.gauges[prey].hunters |= bit(foe)


@inlined
def lure(house: House, hunter: Gauge, prey: Gauge, ward: float, hp: int, taken: float) -> float:
    """A strike's worth, were the prey to have `ward` more defence and take that share of damage."""
    margin = hunter.force - prey.defences[hunter.damage_type] - ward
    plain, critical = plain_and_crit(house, margin, hunter.cap)
    kill = hp * prey.price + prey.bounty
    on_hit = kill if plain * taken >= hp else plain * taken * prey.price
    on_crit = kill if critical * taken >= hp else critical * taken * prey.price
    return (hunter.hit - hunter.crit) * on_hit + hunter.crit * on_crit


@compiled
def relief(
    fight: Fight, book: Book, outlook: Outlook, who: int, change: tuple[float, int, float, float]
) -> float:
    """What its hunters lose in a round by a change: more defence, more HP, the share of damage
    that it takes and the share of hits that land."""
    ward, healed, taken, landing = change
    prey, total = outlook.gauges[who], 0.0
    for foe in each(prey.hunters):
        hunter = outlook.gauges[foe]
        left = landing * lure(book.house, hunter, prey, ward, fight.units[who].hp + healed, taken)
        left = max(left, outlook.weights.switch * hunter.second)
        total += hunter.actions * max(hunter.best - left, 0.0)
    return total


@inlined
def danger(fight: Fight, book: Book, outlook: Outlook, who: int) -> float:
    """What foes stand to gain from it in a round, as their first choice or by chance."""
    side = fight.units[who].side
    stray = outlook.camps[1 - side].threat * outlook.camps[side].price / size(allies_of(fight, who))
    if has(fight.hidden, who):
        return 0.0
    return 0.3 * stray + relief(fight, book, outlook, who, (0.0, 0, 1.0, 0.0))
