"""What the one who must decide may do, to whom, and why not."""

from ...engine.bits import bit, each, has, only_if
from ...engine.expressions import holds
from ...engine.kernel import apart, cold, compiled, inlined
from ...engine.rounds import allies_of, foes_of, sheet_of
from ...engine.words import (
    ALLOWED,
    ALREADY_TRIED,
    BELOW_MINIMUM,
    BLOCK,
    ESCAPE,
    EVADE,
    FIRST_ABILITY,
    FIRST_INTERACTION,
    FORBIDDEN,
    GUARD,
    HOLD,
    NO_ACTIONS,
    NO_CHARGES,
    NO_STRIKE,
    NO_TARGET,
    NOT_AN_INTERRUPT,
    NOT_CAUGHT,
    ONCE_A_TURN,
    ONE_SUMMON,
    PREVENTED,
    TENSION,
    TENSION_FULL,
    TOO_LATE,
    UNMET,
    USED_UP,
)
from .permissions import answers_declared, price_of, restrict_plain_moves
from .presence import summon_of
from .reach import within_reach
from .records import TensionTables
from .state import CHARM, FAR, NEAR, STRIKING, WOUNDED, TensionState
from .stats import ability_of, kind_for, lack, may_attempt
from .targets import after_taunts, is_area, targets_of

_USUAL_MOVES = 6


@inlined
def offer_turn(fight: TensionState, tables: TensionTables) -> None:
    who = fight.turn
    _clear(fight, who, False)
    if fight.actions_left > 0:
        sheet = sheet_of(fight, tables, who)
        _offer_abilities(fight, tables, who, sheet.ability_moves & ~sheet.answering_moves)
        _offer_plain_moves(fight, tables, who)
        if tables.has_permissions:
            restrict_plain_moves(fight, tables)
    fight.moves &= ~(fight.units[who].banned | fight.units[who].forbidden) | bit(HOLD)


@compiled
def offer_interrupts(fight: TensionState, tables: TensionTables, who: int) -> bool:
    """Whether it has any besides Pass."""
    unit, sheet = fight.units[who], sheet_of(fight, tables, who)
    _clear(fight, who, True)
    moves = sheet.interrupt_moves & ~(unit.tried | unit.banned | unit.forbidden)
    if fight.phase != STRIKING:
        moves &= ~sheet.answering_moves
    elif tables.answers_actions:
        declared = ability_of(fight, tables, fight.turn, fight.units[fight.turn].declared)
        moves &= -1 if declared.strikes else sheet.action_answering_moves
    _offer_abilities(fight, tables, who, moves)
    return fight.moves != bit(HOLD)


@compiled
def refusal(fight: TensionState, tables: TensionTables, move: int) -> int:
    who = fight.actor
    unit, sheet = fight.units[who], sheet_of(fight, tables, who)
    if has(fight.moves, move):
        return ALLOWED
    if has(unit.banned, move):
        return FORBIDDEN
    if has(unit.forbidden, move):
        return PREVENTED
    if fight.reacting and not has(sheet.interrupt_moves, move):
        return NOT_AN_INTERRUPT
    if fight.reacting and has(unit.tried, move):
        return ALREADY_TRIED
    if not fight.reacting and fight.actions_left == 0:
        return NO_ACTIONS
    if move < GUARD:
        return ability_refusal(fight, tables, who, move) or NO_TARGET
    if move == GUARD:
        return NO_TARGET
    if move <= EVADE:
        return TOO_LATE if fight.actions_used >= tables.house.defend_within else PREVENTED
    if move == TENSION:
        is_full = unit.tension >= tables.house.max_tension
        return ONCE_A_TURN if fight.tensed else TENSION_FULL if is_full else PREVENTED
    if move == ESCAPE:
        may = may_attempt(fight, who, tables.hazards[unit.hazard].escape)
        return NOT_CAUGHT if not unit.hazard else PREVENTED if may else BELOW_MINIMUM
    if not may_attempt(fight, who, tables.interactions[move - FIRST_INTERACTION].feat):
        return BELOW_MINIMUM
    return USED_UP if _is_used_up(fight, tables, move) else NO_TARGET


@inlined
def _clear(fight: TensionState, who: int, reacting: bool) -> None:
    fight.actor = who
    fight.reacting = reacting
    fight.moves = bit(HOLD)
    fight.menu[HOLD] = bit(who)


@inlined
def _offer(fight: TensionState, move: int, targets: int) -> None:
    fight.menu[move] = targets
    fight.moves |= only_if(bit(move), targets != 0)


@inlined
def _offer_abilities(fight: TensionState, tables: TensionTables, who: int, moves: int) -> None:
    """Most abilities strike one foe or heal one ally, so their targets are found once for all."""
    unit, sheet, pools = fight.units[who], sheet_of(fight, tables, who), fight.pools
    foes, allies = foes_of(fight, who), allies_of(fight, who)
    pools[NEAR] = pools[FAR] = foes & ~(fight.hidden | fight.untargetable)
    if tables.narrow | (unit.afflicted & bit(CHARM)) | (unit.custom & tables.taunts):
        _narrow_pools(fight, tables, who)
    pools[WOUNDED] = allies & fight.wounded
    spares = moves & sheet.weapon_moves & ~bit(unit.wielded)
    moves &= ~(spares | unit.lacking)
    offered = pooled = 0
    for pool in range(len(pools)):
        pooled |= sheet.pooled_moves[pool]
        offered |= only_if(sheet.pooled_moves[pool], pools[pool] != 0)
    fight.moves |= moves & offered
    # A loop of a fixed length is quicker than one that skips the moves which are not offered.
    for move in range(FIRST_ABILITY, _USUAL_MOVES):
        fight.menu[move] = pools[sheet.pool_of[move]]
    others = moves & ~(pooled & (bit(_USUAL_MOVES) - 1))
    others &= ~only_if(sheet.cure_moves, not allies & fight.ailing)
    if others | spares:
        _offer_one_by_one(fight, tables, who, others, spares)


@cold
def _narrow_pools(fight: TensionState, tables: TensionTables, who: int) -> None:
    for pool in (NEAR, FAR):
        foes = foes_of(fight, who) & within_reach(fight, tables, who, pool == NEAR, False)
        fight.pools[pool] = after_taunts(fight, tables, who, foes)


@apart
def _offer_one_by_one(
    fight: TensionState, tables: TensionTables, who: int, moves: int, spares: int
) -> None:
    for move in each(spares):
        _offer(fight, move, bit(who))  # changing to it
    for move in each(moves):
        ability = ability_of(fight, tables, who, move)
        if has(fight.moves, move):
            fight.menu[move] = fight.pools[sheet_of(fight, tables, who).pool_of[move]]
        elif ability_refusal(fight, tables, who, move) == ALLOWED:
            targets = targets_of(fight, tables, who, ability)
            _offer(fight, move, bit(who) if targets and is_area(ability) else targets)


@compiled
def ability_refusal(fight: TensionState, tables: TensionTables, who: int, move: int) -> int:
    sheet = sheet_of(fight, tables, who)
    ability = sheet.abilities[move]
    if ability.summons and (tables.sheets[who].summoned or summon_of(fight, tables, who)):
        return ONE_SUMMON
    if has(sheet.answering_moves, move) and fight.phase != STRIKING:
        return NO_STRIKE
    if ability.answers_actions:
        if not answers_declared(fight, tables, who, ability):
            return UNMET
    elif not holds(fight, tables, ability.gate, (who, who, 0)):
        return UNMET
    if ability.repriced and price_of(fight, tables, who, ability) > fight.units[who].charges:
        return NO_CHARGES
    return lack(fight.units[who], ability, move)


@inlined
def _offer_plain_moves(fight: TensionState, tables: TensionTables, who: int) -> None:
    unit, house, menu = fight.units[who], tables.house, fight.menu
    _offer(fight, GUARD, allies_of(fight, who) & ~bit(who))
    menu[BLOCK] = menu[EVADE] = menu[TENSION] = bit(who)
    fight.moves |= only_if(bit(BLOCK) | bit(EVADE), fight.actions_used < house.defend_within)
    fight.moves |= only_if(bit(TENSION), (unit.tension < house.max_tension) & (not fight.tensed))
    if unit.hazard | tables.interaction_count:
        _offer_terrain(fight, tables, who)


@cold
def _offer_terrain(fight: TensionState, tables: TensionTables, who: int) -> None:
    hazard = fight.units[who].hazard
    if hazard and may_attempt(fight, who, tables.hazards[hazard].escape):
        _offer(fight, ESCAPE, bit(who))
    for move in range(FIRST_INTERACTION, FIRST_INTERACTION + tables.interaction_count):
        _offer(fight, move, _interaction_targets(fight, tables, who, move))


@compiled
def _is_used_up(fight: TensionState, tables: TensionTables, move: int) -> bool:
    at = move - FIRST_INTERACTION
    return 0 <= tables.interactions[at].uses <= fight.interactions_used[at]


@inlined
def _interaction_targets(fight: TensionState, tables: TensionTables, who: int, move: int) -> int:
    interaction = tables.interactions[move - FIRST_INTERACTION]
    if _is_used_up(fight, tables, move) or not may_attempt(fight, who, interaction.feat):
        return 0
    if not interaction.hazard:
        return bit(who) if fight.units[who].cover < interaction.cover else 0
    targets = 0
    for foe in each(foes_of(fight, who) & within_reach(fight, tables, who, True, False)):
        if fight.units[foe].hazard != interaction.hazard:
            targets |= bit(foe)
    return targets


@inlined
def kind_of(fight: TensionState, tables: TensionTables, move: int) -> int:
    return kind_for(fight, tables, fight.actor, move)
