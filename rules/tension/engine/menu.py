"""What the one who must decide may do, to whom, and why not."""

from ...engine.bits import bit, each, has, only_if
from ...engine.kernel import compiled, inlined, seldom
from ...engine.rounds import allies_of, foes_of
from ...engine.words import (
    ALLOWED,
    ALREADY_TRIED,
    ATTACK,
    BLOCK,
    DOWN,
    EQUIPMENT,
    ESCAPE,
    EVADE,
    FIRST_INTERACTION,
    FORBIDDEN,
    GUARD,
    HOLD,
    NO_ACTIONS,
    NO_STRIKE,
    NO_TARGET,
    NOT_AN_INTERRUPT,
    NOT_CAUGHT,
    ONCE_A_TURN,
    ONE_SUMMON,
    TENSION,
    TENSION_FULL,
    TOO_LATE,
    USED_UP,
)
from .reach import within_reach
from .state import (
    ALLIES,
    ALLY,
    ATTACKER,
    FALLEN,
    FAR,
    FOE,
    FOES,
    NEAR,
    SELF,
    STRIKING,
    WOUNDED,
    Ability,
    Book,
    Fight,
)
from .stats import lack, reserve


@inlined
def offer_turn(fight: Fight, book: Book) -> None:
    who = fight.turn
    _clear(fight, who, False)
    if fight.actions_left > 0:
        _offer_abilities(fight, book, who, book.sheets[who].ability_moves)
        for move in range(GUARD, FIRST_INTERACTION):
            _offer(fight, move, _plain_targets(fight, book, who, move))
        for move in range(FIRST_INTERACTION, FIRST_INTERACTION + book.interaction_count):
            _offer(fight, move, _interaction_targets(fight, book, who, move))
    fight.moves &= ~fight.units[who].banned | bit(HOLD)


@compiled
def offer_interrupts(fight: Fight, book: Book, who: int) -> bool:
    """Whether it has any besides Pass."""
    unit = fight.units[who]
    _clear(fight, who, True)
    _offer_abilities(
        fight, book, who, book.sheets[who].interrupt_moves & ~unit.tried & ~unit.banned
    )
    return fight.moves != bit(HOLD)


@compiled
def refusal(fight: Fight, book: Book, move: int) -> int:
    who = fight.actor
    unit, sheet = fight.units[who], book.sheets[who]
    if has(fight.moves, move):
        return ALLOWED
    if has(unit.banned, move):
        return FORBIDDEN
    if fight.reacting and not has(sheet.interrupt_moves, move):
        return NOT_AN_INTERRUPT
    if fight.reacting and has(unit.tried, move):
        return ALREADY_TRIED
    if not fight.reacting and fight.actions_left == 0:
        return NO_ACTIONS
    if move < GUARD:
        return ability_refusal(fight, book, who, move) or NO_TARGET
    if move < FIRST_INTERACTION:
        return _plain_refusal(fight, book, who, move) or NO_TARGET
    return USED_UP if _is_used_up(fight, book, move) else NO_TARGET


@inlined
def _clear(fight: Fight, who: int, reacting: bool) -> None:
    fight.actor = who
    fight.reacting = reacting
    fight.moves = bit(HOLD)
    fight.menu[HOLD] = bit(who)


@inlined
def _offer(fight: Fight, move: int, targets: int) -> None:
    fight.menu[move] = targets
    fight.moves |= only_if(bit(move), targets != 0)


@inlined
def _offer_abilities(fight: Fight, book: Book, who: int, moves: int) -> None:
    unit, sheet = fight.units[who], book.sheets[who]
    spares = moves & sheet.weapon_moves & ~bit(unit.wielded)
    for move in each(spares):
        _offer(fight, move, bit(who))  # changing to it
    moves &= ~(spares | unit.lacking | only_if(sheet.answering_moves, fight.phase != STRIKING))
    # Most abilities strike one foe or heal one ally, so their targets are found once for all.
    foes, allies, pools = foes_of(fight, who), allies_of(fight, who), fight.pools
    pools[NEAR] = foes & within_reach(fight, book, who, True, False)
    pools[FAR] = foes & within_reach(fight, book, who, False, False)
    pools[WOUNDED] = allies & fight.wounded
    pooled = 0
    for pool in range(len(pools)):
        pooled |= sheet.pooled_moves[pool]
        fight.moves |= only_if(moves & sheet.pooled_moves[pool], pools[pool] != 0)
    for move in each(moves & pooled):
        fight.menu[move] = pools[sheet.abilities[move].pool]
    others = moves & ~pooled & ~only_if(sheet.cure_moves, not allies & fight.ailing)
    if others:
        _offer_one_by_one(fight, book, who, others)


@seldom
def _offer_one_by_one(fight: Fight, book: Book, who: int, moves: int) -> None:
    for move in each(moves):
        ability = book.sheets[who].abilities[move]
        if ability_refusal(fight, book, who, move) == ALLOWED:
            targets = targets_of(fight, book, who, ability)
            _offer(fight, move, bit(who) if targets and is_area(ability) else targets)


@inlined
def is_area(ability: Ability) -> bool:
    return ability.aim == FOES or ability.aim == ALLIES


@inlined
def ability_refusal(fight: Fight, book: Book, who: int, move: int) -> int:
    sheet = book.sheets[who]
    if sheet.abilities[move].summons and sheet.own_summons & fight.standing:
        return ONE_SUMMON
    if has(sheet.answering_moves, move) and fight.phase != STRIKING:
        return NO_STRIKE
    return lack(fight.units[who], sheet.abilities[move], move)


@inlined
def targets_of(fight: Fight, book: Book, who: int, ability: Ability) -> int:
    """Those whom it can choose among or, for an area, all whom it would touch."""
    if ability.aim == FOE or ability.aim == FOES:
        area = ability.aim == FOES or not ability.strikes
        reach = foes_of(fight, who) & within_reach(fight, book, who, ability.melee, area)
        return reach if ability.strikes else _affected(fight, book, ability, reach)
    if ability.aim == ALLY and not ability.interrupt:
        return _affected(fight, book, ability, allies_of(fight, who))
    return _rarer_targets(fight, book, who, ability)


@seldom
def _rarer_targets(fight: Fight, book: Book, who: int, ability: Ability) -> int:
    friends = bit(who) if ability.aim == SELF else allies_of(fight, who)
    if ability.makes_hit:
        return friends & bit(fight.turn)
    if ability.makes_miss:
        return friends & fight.strike.targets
    if ability.aim == ATTACKER:
        reach = within_reach(fight, book, who, ability.melee, False)
        return (
            reach & foes_of(fight, who) & bit(fight.turn) if has(fight.strike.targets, who) else 0
        )
    if ability.aim == FALLEN:
        fallen = 0
        for ally in each(fight.sides[fight.units[who].side] & ~fight.standing):
            if fight.units[ally].presence == DOWN:
                fallen |= bit(ally)
        return fallen
    return _affected(fight, book, ability, friends)


@inlined
def _affected(fight: Fight, book: Book, ability: Ability, group: int) -> int:
    """Those on whom at least one of its effects would not be wasted."""
    if ability.always_acts:
        return group
    affected = (fight.wounded if ability.heals else 0) | (~fight.hidden if ability.hides else 0)
    for who in each(group if ability.restores or ability.reveals else group & fight.ailing):
        unit = fight.units[who]
        drained = ability.restores and unit.charges < reserve(fight, book, who)
        if drained or unit.afflicted & ability.cures or (ability.reveals and unit.invisible):
            affected |= bit(who)
    return group & affected


@inlined
def _plain_refusal(fight: Fight, book: Book, who: int, move: int) -> int:
    unit = fight.units[who]
    if (move == BLOCK or move == EVADE) and fight.actions_used >= book.house.defend_within:
        return TOO_LATE
    if move == TENSION and fight.tensed:
        return ONCE_A_TURN
    if move == TENSION and unit.tension >= book.house.max_tension:
        return TENSION_FULL
    return NOT_CAUGHT if move == ESCAPE and not unit.hazard else ALLOWED


@inlined
def _plain_targets(fight: Fight, book: Book, who: int, move: int) -> int:
    if move == GUARD:
        return allies_of(fight, who) & ~bit(who)
    return 0 if _plain_refusal(fight, book, who, move) else bit(who)


@compiled
def _is_used_up(fight: Fight, book: Book, move: int) -> bool:
    at = move - FIRST_INTERACTION
    return 0 <= book.interactions[at].uses <= fight.interactions_used[at]


@seldom
def _interaction_targets(fight: Fight, book: Book, who: int, move: int) -> int:
    interaction = book.interactions[move - FIRST_INTERACTION]
    if _is_used_up(fight, book, move):
        return 0
    if not interaction.hazard:
        return bit(who) if fight.units[who].cover < interaction.cover else 0
    targets = 0
    for foe in each(foes_of(fight, who) & within_reach(fight, book, who, True, False)):
        if fight.units[foe].hazard != interaction.hazard:
            targets |= bit(foe)
    return targets


@inlined
def kind_of(fight: Fight, book: Book, move: int) -> int:
    """Choosing a weapon that is not in hand changes equipment."""
    kind = book.sheets[fight.actor].kinds[move]
    return EQUIPMENT if kind == ATTACK and move != fight.units[fight.actor].wielded else kind
