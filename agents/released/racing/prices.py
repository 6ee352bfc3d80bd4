"""What each combatant's HP is worth, from the odds that the engine gives it on its next turn.

A side's strength is how many rounds it can keep up its damage while the other side kills it in the
best order (Lanchester's square law). Every worth is in those rounds.
"""

from typing import Annotated

from ....rules.encounter import SIDES
from ....rules.engine.bits import bit, each, has, size
from ....rules.engine.kernel import cold, compiled, inlined
from ....rules.engine.records import NOBODY, Group, Record, Row
from ....rules.engine.rounds import foes_of
from ....rules.engine.scene import first_goal_met
from ....rules.engine.state import EncounterTables, State
from ....rules.engine.words import DOWN, HOLD, ONGOING, STANDING
from ....rules.limits import MAX_COMBATANTS
from ...memory import scratch_like
from ...value.lookahead import step
from .blows import Blows, clear_blows, close_blows, expected, note_blows
from .trials import imagine
from .weights import RaceSettings

_LONGEST = 15.0  # rounds that anyone is taken to last, however safe it looks
_IMPATIENCE = 15.0  # the round by which its own side's HP has lost half its price


class UnitPrice(Record):
    move: int
    """Its most forceful move, or HOLD."""
    threat: float
    """The damage that it deals in a round, or its healing's worth in damage."""
    share: float
    """Its part of its side's threat."""
    exposure: float
    """The damage that it would take in a round if every foe struck it."""
    danger: float
    """The damage in a round from the foes whose best target it is."""
    rounds_per_hp: float
    waste: float
    """The overkill of the blow that drops it, in rounds."""
    price: float
    """The worth of each of its HP."""
    bounty: float
    """The worth of dropping it, besides its HP."""
    urgency: float
    """Its claim to be killed first."""
    most: float
    """Working space for the hardest blow of one foe."""


class Pricing(Record):
    """How a fight stands, as its actor's side sees it."""

    side: int
    pending: Group
    """Those who have yet to act in this round."""
    vital: Group
    """Those whose fall would lose the fight by a goal."""
    can_wait: bool
    """Whether its side would win by a goal, just by lasting some rounds."""
    length: float
    """The rounds that the fight should still last."""
    prices: Annotated[list[float], Row(SIDES)]
    """The mean price of each side's HP."""
    units: Annotated[list[UnitPrice], Row(MAX_COMBATANTS)]
    blows: Blows


@compiled
def take_survey(
    fight: State, tables: EncounterTables, survey: Pricing, weights: RaceSettings
) -> None:
    """Everyone holds for a round on a copy, so that the engine shows what each could do."""
    survey.side, survey.pending, survey.vital = fight.units[fight.actor].side, 0, 0
    for who in range(fight.count):
        unit = survey.units[who]
        unit.move = HOLD
        unit.threat = unit.exposure = unit.danger = unit.most = 0.0
    copy, unseen = scratch_like(fight), fight.standing
    imagine(copy, fight)
    clear_blows(survey.blows)
    while copy.outcome == ONGOING and copy.round_number <= fight.round_number + 1:
        if not copy.reacting and has(unseen, copy.actor):
            unseen &= ~bit(copy.actor)
            if copy.round_number == fight.round_number and copy.actor != fight.turn:
                survey.pending |= bit(copy.actor)
            _measure(copy, tables, survey, weights)
        elif not (unseen or copy.reacting):
            break
        step(copy, tables, HOLD, copy.actor)
    close_blows(copy, fight, survey.blows)
    for side in range(len(SIDES)):
        _set_prices(fight, survey, weights, side)
    waiting_suits = _heed_goals(copy, fight, tables, survey) if tables.goal_count else NOBODY
    ours, theirs = strength(fight, survey, survey.side), strength(fight, survey, 1 - survey.side)
    survey.length = 2.0 * min(ours, theirs)
    # A side that is ahead, or has waited long, should end the fight and not nurse its HP.
    ease = min(theirs / ours, 1.0) ** weights.ease / (1 + (fight.round_number / _IMPATIENCE) ** 2)
    survey.can_wait = waiting_suits == survey.side
    if waiting_suits != NOBODY:
        ease = 3.0 if survey.can_wait else 0.5 * ease
    for who in each(fight.sides[survey.side]):
        survey.units[who].price *= weights.caution * ease
        survey.units[who].bounty *= weights.caution * ease
    survey.prices[survey.side] *= weights.caution * ease


@inlined
def _measure(copy: State, tables: EncounterTables, survey: Pricing, weights: RaceSettings) -> None:
    """Note what the copy's actor could do to each foe."""
    me, actions, noted = survey.units[copy.actor], copy.actions_left, survey.blows
    best, hardest, healing, victims = 0.0, 0.0, 0.0, 0
    turn = note_blows(copy, tables, noted)
    for place in range(turn.start, turn.stop):
        move, moved, force, touched = noted.moves[place], 0.0, 0.0, 0
        for at in range(move.start, move.stop):
            blow = noted.blows[at]
            unit = copy.units[blow.whom]
            more, drops = expected(blow, unit.max_hp - unit.hp if move.heals else unit.hp)
            moved = moved * move.is_area + more
            if move.heals:
                healing = max(healing, moved)
                continue
            force = force * move.is_area + more + drops * unit.max_hp
            touched = touched * move.is_area | bit(blow.whom)
            survey.units[blow.whom].most = max(survey.units[blow.whom].most, moved)
            if force > best:
                best, hardest, victims, me.move = force, moved, touched, move.move
        for who in each(touched * move.is_area):
            survey.units[who].most = max(survey.units[who].most, moved)
    foes, total = foes_of(copy, copy.actor), 0.0
    for who in each(foes):
        foe = survey.units[who]
        total += foe.most
        foe.exposure += actions * foe.most
        foe.danger += actions * hardest * has(victims, who) / max(size(victims), 1)
        foe.most = 0.0
    blow = weights.hardest * hardest + (1 - weights.hardest) * total / size(foes)
    me.threat = actions * max(blow, weights.healer * healing)


@compiled
def _set_prices(fight: State, survey: Pricing, weights: RaceSettings, side: int) -> None:
    """Those who are not standing get their side's mean, in case they join."""
    members = fight.sides[side] & fight.standing
    each_one, each_foe = 1.0 / size(members), 1.0 / size(fight.standing & ~members)
    threat, exposure, health = 1e-3, 0.0, 0.0
    for who in each(members):
        threat += survey.units[who].threat
        exposure += survey.units[who].exposure * each_one
        health += fight.units[who].hp * each_one
    survey.prices[side] = 1.0 / max(exposure, health / _LONGEST)
    per_threat = 1.0 / (threat * (1.0 + weights.least_share))
    for who in each(fight.sides[side]):
        unit, stands = survey.units[who], has(members, who)
        hp = max(fight.units[who].hp if stands else fight.units[who].max_hp, 1)
        unit.share = (unit.threat + weights.least_share * threat * each_one) * per_threat
        unit.share = unit.share if stands and threat > 1e-2 else each_one
        taken = max(unit.exposure, 0.25 * exposure) if stands else exposure
        unit.rounds_per_hp, unit.waste = 1.0 / max(taken, hp / _LONGEST), weights.waste * each_foe
        unit.urgency = (unit.share / (hp * unit.rounds_per_hp + unit.waste)) ** weights.focus
    for who in each(fight.sides[side]):
        # Its HP shields its own threat, and that of those who are best killed after it.
        unit = survey.units[who]
        behind = unit.share
        for other in each(members & ~bit(who)):
            ally = survey.units[other]
            behind += ally.share * unit.urgency / (unit.urgency + ally.urgency + 1e-30)
        worth = (weights.any_hp + weights.threat * behind) / (weights.any_hp + 1.0)
        unit.price = worth * survey.prices[side]
        unit.bounty = worth * unit.waste + weights.head * unit.share


@cold
def _heed_goals(copy: State, fight: State, tables: EncounterTables, survey: Pricing) -> int:
    """Reprice those whose fall would end the fight. Returns the side that waiting suits, if any."""
    imagine(copy, fight)
    for who in each(fight.standing):
        unit, estimate = copy.units[who], survey.units[who]
        unit.hp, unit.presence, copy.standing = 0, DOWN, fight.standing & ~bit(who)
        goal = first_goal_met(copy, tables)
        unit.hp, unit.presence, copy.standing = fight.units[who].hp, STANDING, fight.standing
        if goal != NOBODY and tables.goals[goal].wins == unit.side:
            estimate.price, estimate.bounty = 0.0, -2.0
        elif goal != NOBODY:
            survey.vital |= bit(who)
    for who in each(survey.vital):
        # The sooner it can fall, beside the rest of its side, the more of the fight it stands for.
        estimate, side = survey.units[who], fight.units[who].side
        lasts = fight.units[who].hp * estimate.rounds_per_hp + estimate.waste
        whole = min(2.0 * _strength_in_full(fight, survey, side) / lasts, 3.0)
        estimate.price = max(estimate.price, whole * estimate.rounds_per_hp)
        estimate.bounty += 1.0
    for ahead in range(1, int(_LONGEST)):
        copy.round_number = fight.round_number + ahead
        goal = first_goal_met(copy, tables)
        if goal != NOBODY:
            winner = tables.goals[goal].wins
            return winner if ahead < 1.5 * strength(fight, survey, 1 - winner) else NOBODY
    return NOBODY


@compiled
def strength(fight: State, survey: Pricing, side: int) -> float:
    """The strength of a side in this state, which may be later than the survey's."""
    total = _strength_in_full(fight, survey, side)
    for who in each(survey.vital & fight.sides[side] & fight.standing):
        unit = survey.units[who]
        total = min(total, fight.units[who].hp * unit.rounds_per_hp + unit.waste)
    return total


@compiled
def _strength_in_full(fight: State, survey: Pricing, side: int) -> float:
    total, rest = 0.0, fight.sides[side] & fight.standing
    for who in each(fight.sides[side] & fight.standing):
        unit = survey.units[who]
        lasts = fight.units[who].hp * unit.rounds_per_hp + unit.waste
        total += unit.share * lasts
        rest &= ~bit(who)
        for other in each(rest):
            ally = survey.units[other]
            its = fight.units[other].hp * ally.rounds_per_hp + ally.waste
            total += min(unit.share * its, ally.share * lasts)
    return total
