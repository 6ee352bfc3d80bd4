"""Psy's combat, compiled."""

from ..engine.bits import bit, each, has
from ..engine.journal import note, roll
from ..engine.kernel import compiled
from ..engine.records import NOBODY
from ..engine.rounds import (
    allies_of,
    check_end,
    count_heads,
    foes_of,
    is_one_sided,
    line_up,
    next_in_order,
    open_round,
)
from ..engine.scene import check_goals, first_goal_met, take_arrivals
from ..engine.state import Expectation
from ..engine.words import (
    ABSORBS,
    ACTS,
    ALLOWED,
    DOWN,
    EVADES,
    FAILS,
    FALLS,
    FLED,
    FLEE,
    FLEES,
    FORBIDDEN,
    HEALS,
    HOLD,
    IMPROVISE,
    INJURES,
    LOSES_TURN,
    MISSES,
    NO_TARGET,
    ONGOING,
    PINS,
    SCRATCHES,
    SHIELDS,
    STANDING,
    SURRENDERED,
    SURRENDERS,
    TO_DODGE,
    TO_HIT,
    TURN,
    UNDISCOVERED,
    USED_UP,
)
from .encounter import QUANTITIES
from .records import Attack, PsyState, PsyTables

HARM, PINNED = QUANTITIES.index("harm"), QUANTITIES.index("pinned")


@compiled
def decide(fight: PsyState, tables: PsyTables, move: int, target: int) -> None:
    fight.actions_left = 0
    who = fight.turn
    if move > IMPROVISE:
        note(fight, tables, (FLEES if move == FLEE else SURRENDERS, who, who, 0, 0))
        fight.units[who].presence = FLED if move == FLEE else SURRENDERED
        settle(fight, tables)
    elif move != IMPROVISE:
        note(fight, tables, (ACTS, who, target, move, 0))
        fight.units[who].spent[move] += has(tables.sheets[who].limited_moves, move)
        if has(tables.sheets[who].helping_moves, move):
            _help(fight, tables, move, target)
        elif move != HOLD:
            _attack(fight, tables, move, target)
    _see_to_the_scene(fight, tables)


@compiled
def advance(fight: PsyState, tables: PsyTables) -> None:
    fight.moves = 0
    while fight.outcome == ONGOING:
        if fight.actions_left > 0 and has(fight.standing, fight.turn):
            _offer(fight, tables)
            return
        who = next_in_order(fight)
        if who != NOBODY:
            fight.turn = who
            fight.actions_left = 1
            note(fight, tables, (TURN, who, who, 0, 1))
            if fight.units[who].pinned:
                fight.units[who].pinned = False
                fight.actions_left = 0
                note(fight, tables, (LOSES_TURN, who, who, 0, 0))
        elif open_round(fight, tables):
            _see_to_the_scene(fight, tables)
            for who in each(fight.standing):
                fight.units[who].rank = tables.sheets[who].physical
            line_up(fight)


@compiled
def _see_to_the_scene(fight: PsyState, tables: PsyTables) -> None:
    if tables.has_mechanics and fight.outcome == ONGOING:
        for who in each(take_arrivals(fight, tables)):
            unit = fight.units[who]
            unit.presence = STANDING if unit.hp else DOWN
            unit.waiting = True
        count_heads(fight)
        check_goals(fight, tables)
        check_end(fight, tables)


@compiled
def _offer(fight: PsyState, tables: PsyTables) -> None:
    who = fight.actor = fight.turn
    sheet = tables.sheets[who]
    fight.moves = sheet.usable_moves & ~fight.units[who].banned | bit(HOLD)
    for move in each(fight.moves):
        fight.menu[move] = bit(who) if move == HOLD else foes_of(fight, who)
    for move in each(fight.moves & (sheet.helping_moves | sheet.limited_moves)):
        if has(sheet.helping_moves, move):
            fight.menu[move] = _in_need(fight, sheet.attacks[move], allies_of(fight, who))
        if not fight.menu[move] or _is_used_up(fight, tables, move):
            fight.moves &= ~bit(move)


@compiled
def _in_need(fight: PsyState, power: Attack, allies: int) -> int:
    for who in each(allies):
        unit = fight.units[who]
        if not ((power.heals and unit.hp < unit.max_hp) or power.wards > unit.shield):
            allies &= ~bit(who)
    return allies


@compiled
def _is_used_up(fight: PsyState, tables: PsyTables, move: int) -> bool:
    return 0 < tables.sheets[fight.actor].attacks[move].uses <= fight.units[fight.actor].spent[move]


@compiled
def rolls(fight: PsyState, tables: PsyTables, who: int) -> bool:
    return tables.rolling[fight.units[who].side] != 0


@compiled
def _hits(tables: PsyTables, attack: Attack, face: int) -> bool:
    return face + attack.modifier >= tables.house.hit_on


@compiled
def dodge(tables: PsyTables, attack: Attack, whom: int, face: int) -> int:
    """INJURES, SCRATCHES, PINS or EVADES."""
    house, sheet = tables.house, tables.sheets[whom]
    total = face + (sheet.mental_modifier if attack.targets_mind else sheet.physical_modifier)
    if total < house.scratch_on or (house.natural_injury and face < house.scratch_on):
        return INJURES
    return EVADES if total >= house.dodge_on else PINS if attack.pins else SCRATCHES


@compiled
def _harm(tables: PsyTables, result: int) -> int:
    if result == INJURES:
        return tables.house.injury_harm
    return tables.house.scratch_harm if result == SCRATCHES else 0


@compiled
def _attack(fight: PsyState, tables: PsyTables, move: int, whom: int) -> None:
    who, target = fight.turn, fight.units[whom]
    attack = tables.sheets[who].attacks[move]
    result = INJURES
    if rolls(fight, tables, who) and not _hits(
        tables, attack, roll(fight, tables, who, 20, TO_HIT, whom)
    ):
        result = MISSES
    elif rolls(fight, tables, whom):
        result = dodge(tables, attack, whom, roll(fight, tables, whom, 20, TO_DODGE, whom))
    harm = _harm(tables, result)
    absorbed = min(harm, target.shield)
    if absorbed:
        target.shield -= absorbed
        note(fight, tables, (ABSORBS, who, whom, 0, absorbed))
        # What gets through a ward is no lasting injury.
        result, harm = SCRATCHES, harm - absorbed
        target.scratches += harm // max(tables.house.scratch_harm, 1)
    else:
        target.injuries += result == INJURES
        target.scratches += result == SCRATCHES
    if harm or not absorbed:
        note(fight, tables, (result, who, whom, move, harm))
    target.pinned |= result == PINS
    target.hp = max(target.hp - harm, 0)
    if target.hp == 0:
        _count_the_fallen(fight, tables)


@compiled
def _help(fight: PsyState, tables: PsyTables, move: int, whom: int) -> None:
    who, target = fight.turn, fight.units[whom]
    power = tables.sheets[who].attacks[move]
    if rolls(fight, tables, who) and not _hits(
        tables, power, roll(fight, tables, who, 20, TO_HIT, whom)
    ):
        note(fight, tables, (FAILS, who, whom, move, 0))
        return
    if power.heals:
        _heal(fight, tables, who, whom, power.heals)
    if power.wards:
        target.shield = max(target.shield, power.wards)
        note(fight, tables, (SHIELDS, who, whom, 0, target.shield))


@compiled
def _heal(fight: PsyState, tables: PsyTables, who: int, whom: int, amount: int) -> None:
    target, house = fight.units[whom], tables.house
    healed = min(amount, target.max_hp - target.hp)
    target.hp += healed
    # Scratches go first, and what is left of an injury that is partly healed is scratches.
    harm = target.max_hp - target.hp
    target.injuries = min(target.injuries, harm // max(house.injury_harm, 1))
    target.scratches = (harm - target.injuries * house.injury_harm) // max(house.scratch_harm, 1)
    note(fight, tables, (HEALS, who, whom, 0, healed))


@compiled
def change_hp(fight: PsyState, tables: PsyTables, who: int, amount: int) -> None:
    """Harm is so many injuries, and what is left over is scratches."""
    unit, injury = fight.units[who], max(tables.house.injury_harm, 1)
    if amount >= 0:
        _heal(fight, tables, who, who, amount)
        return
    harm = min(-amount, unit.hp)
    unit.hp -= harm
    unit.injuries += harm // injury
    unit.scratches += harm % injury // max(tables.house.scratch_harm, 1)


@compiled
def settle(fight: PsyState, tables: PsyTables) -> None:
    _count_the_fallen(fight, tables)
    is_decided = is_one_sided(fight) or first_goal_met(fight, tables) != NOBODY
    if is_decided and fight.round_number > 0:
        _see_to_the_scene(fight, tables)


@compiled
def _count_the_fallen(fight: PsyState, tables: PsyTables) -> None:
    for who in range(fight.count):
        unit = fight.units[who]
        if unit.presence == STANDING and unit.hp == 0:
            unit.presence = DOWN
            unit.shield = 0
            unit.pinned = False
            note(fight, tables, (FALLS, who, who, 0, 0))
        elif unit.presence == DOWN and unit.hp > 0:
            unit.presence = STANDING
            unit.waiting = True
    count_heads(fight)
    if not tables.has_mechanics:
        check_end(fight, tables)


@compiled
def preview(fight: PsyState, tables: PsyTables, move: int, whom: int) -> Expectation:
    if move == HOLD:
        return Expectation(1.0, 0.0, 0.0, 0.0, 0.0)
    attack, target = tables.sheets[fight.actor].attacks[move], fight.units[whom]
    hits = lands = damage = drops = 0
    for face in range(1, 21):
        hits += _hits(tables, attack, face) or not rolls(fight, tables, fight.actor)
        result = dodge(tables, attack, whom, face) if rolls(fight, tables, whom) else INJURES
        lands += result != EVADES
        harm = max(_harm(tables, result) - target.shield, 0)
        damage += min(harm, target.hp)
        drops += harm >= target.hp
    if attack.heals or attack.wards:
        return Expectation(
            hits / 20, 0.0, hits / 20 * min(attack.heals, target.max_hp - target.hp), 0.0, 0.0
        )
    each_way = hits / 400
    bounty = each_way * drops * target.max_hp
    return Expectation(each_way * lands, each_way * damage, 0.0, each_way * drops, bounty)


@compiled
def supply(fight: PsyState, tables: PsyTables, move: int) -> tuple[int, int, bool]:
    uses = tables.sheets[fight.actor].attacks[move].uses
    return int(uses > 0), max(uses - fight.units[fight.actor].spent[move], 0), False


@compiled
def refusal(fight: PsyState, tables: PsyTables, move: int) -> int:
    if has(fight.moves, move):
        return ALLOWED
    if has(fight.units[fight.actor].banned, move):
        return FORBIDDEN
    if not has(tables.sheets[fight.actor].usable_moves, move):
        return UNDISCOVERED
    return USED_UP if _is_used_up(fight, tables, move) else NO_TARGET


@compiled
def quantity(fight: PsyState, tables: PsyTables, who: int, which: int) -> int:
    unit, sheet = fight.units[who], tables.sheets[who]
    if which == HARM or which == PINNED:
        return unit.max_hp - unit.hp if which == HARM else int(unit.pinned)
    hp, injuries, scratches = unit.hp, unit.injuries, unit.scratches
    return (hp, hp, injuries, scratches, sheet.physical, sheet.mental, unit.shield)[which]


@compiled
def carry_over(fight: PsyState, tables: PsyTables, before: PsyState, who: int) -> None:
    """Injuries stay, and scratches are gone."""
    unit = fight.units[who]
    unit.injuries = before.units[who].injuries
    unit.hp = max(unit.max_hp - unit.injuries * tables.house.injury_harm, 0)
