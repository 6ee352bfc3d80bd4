"""Who can hurt whom, and who acts first: the features that both rulesets have."""

from ....rules.engine.bits import bit, each, has, size
from ....rules.engine.kernel import compiled
from ....rules.engine.records import NOBODY
from ....rules.engine.rounds import foes_of
from ....rules.engine.state import EncounterTables, State
from ..scaling import lead, share, squashed
from .columns import SituationRow, UnitRow
from .estimates import BlowEstimates
from .parts import blow, readiness


@compiled
def take_survey(twin: State, tables: EncounterTables, survey: BlowEstimates) -> None:
    total = 0
    for who in each(twin.standing):
        total += twin.units[who].max_hp
        _weigh_blows(twin, tables, survey, who)
    survey.scale = total / size(twin.standing)
    _count_waits(twin, survey)
    for side in survey.sides:
        side.hp = side.offence = side.initiative = side.priority = 0.0
    for who in each(twin.standing):
        _weigh_danger(twin, survey, who)
        unit, estimate = twin.units[who], survey.estimates[who]
        side, offence = survey.sides[unit.side], estimate.actions * estimate.mean_blow
        side.hp += unit.hp
        side.offence += offence
        side.initiative += offence * (1 - estimate.wait / size(twin.standing))
        side.priority = max(side.priority, offence * estimate.danger / unit.hp)
    for who in each(twin.standing):
        estimate, side = survey.estimates[who], survey.sides[twin.units[who].side]
        estimate.offence_share = share(estimate.actions * estimate.mean_blow, side.offence)


@compiled
def _weigh_blows(twin: State, tables: EncounterTables, survey: BlowEstimates, who: int) -> None:
    estimate = survey.estimates[who]
    estimate.arms, estimate.actions = readiness(twin, tables, who)
    estimate.favourite = NOBODY
    best = total = lethality = 0.0
    for foe in each(foes_of(twin, who)):
        damage, drops = blow(twin, tables, who, estimate.arms, foe)
        estimate.blows[foe], estimate.drops[foe] = damage, drops
        total += damage
        lethality = max(lethality, drops)
        worth = damage + drops * twin.units[foe].max_hp
        if worth > best:
            best, estimate.favourite = worth, foe
    estimate.mean_blow = total / size(foes_of(twin, who))
    estimate.lethality = lethality


@compiled
def _count_waits(fight: State, survey: BlowEstimates) -> None:
    """The next round is taken to keep this one's order, with newcomers last."""
    left, wait = fight.standing, 0
    for next_round in range(2):
        at = 0 if next_round else fight.position
        while fight.order[at] != NOBODY:
            who = fight.order[at]
            if has(left, who) and (next_round or not fight.units[who].waiting):
                survey.estimates[who].wait = wait
                left &= ~bit(who)
                wait += 1
            at += 1
    for who in each(left):
        survey.estimates[who].wait = wait


@compiled
def _weigh_danger(fight: State, survey: BlowEstimates, who: int) -> None:
    own = survey.estimates[who]
    own.danger = own.danger_soon = own.focus = own.focus_soon = own.risk = 0.0
    own.survival = 1.0
    for foe in each(foes_of(fight, who)):
        theirs = survey.estimates[foe]
        soon = theirs.actions if theirs.wait < own.wait else 0
        soon += fight.actions_left if foe == fight.turn else 0
        own.danger += theirs.actions * theirs.blows[who]
        own.danger_soon += soon * theirs.blows[who]
        own.risk += theirs.actions * theirs.drops[who]
        for _ in range(soon):
            own.survival *= 1 - theirs.drops[who]
        if theirs.favourite == who:
            own.focus += theirs.actions * theirs.blows[who]
            own.focus_soon += soon * theirs.blows[who]


@compiled
def describe_sides(fight: State, survey: BlowEstimates, out: SituationRow) -> None:
    side = fight.units[fight.actor].side
    ours, theirs = survey.sides[side], survey.sides[1 - side]
    foes = size(foes_of(fight, fight.actor))
    allies = size(fight.standing) - foes
    own_pace, foe_pace = share(ours.offence, theirs.hp), share(theirs.offence, ours.hp)
    out.reacting = fight.reacting
    out.spare_actions = 0.0 if fight.reacting else squashed(max(fight.actions_left - 1.0, 0.0))
    out.round_number = squashed(fight.round_number / 8)
    out.clock = min(share(fight.round_number, fight.round_limit), 1.0)
    out.allies, out.foes = squashed(allies / 3), squashed(foes / 3)
    out.head_lead = lead(allies, foes)
    out.hp_lead = lead(ours.hp, theirs.hp)
    out.offence_lead = lead(ours.offence, theirs.offence)
    out.race_lead = lead(own_pace, foe_pace)
    out.own_pace, out.foe_pace = squashed(2.0 * own_pace), squashed(2.0 * foe_pace)
    out.initiative = lead(ours.initiative, theirs.initiative)


@compiled
def describe_standing(fight: State, survey: BlowEstimates, who: int, out: UnitRow) -> None:
    unit, estimate = fight.units[who], survey.estimates[who]
    side, offence = survey.sides[unit.side], estimate.actions * estimate.mean_blow
    out.is_actor = who == fight.actor
    out.has_turn = who == fight.turn and fight.reacting
    out.hidden = has(fight.hidden, who)
    out.health = unit.hp / unit.max_hp
    out.hp = squashed(unit.hp / survey.scale)
    out.hp_share = unit.hp / side.hp
    out.blow = squashed(3.0 * estimate.mean_blow / survey.scale)
    out.offence = squashed(3.0 * offence / survey.scale)
    out.offence_share = estimate.offence_share
    out.lethality = estimate.lethality
    out.exposure = squashed(estimate.danger / unit.hp)
    out.exposure_soon = squashed(estimate.danger_soon / unit.hp)
    out.focus = squashed(estimate.focus / unit.hp)
    out.focus_soon = squashed(estimate.focus_soon / unit.hp)
    out.peril = 1 - estimate.survival
    out.priority = share(offence * estimate.danger / unit.hp, side.priority)
    out.wait = estimate.wait / size(fight.standing)
    out.extra_actions = squashed(max(estimate.actions - 1.0, 0.0))
    out.idle = estimate.actions == 0
    if has(foes_of(fight, fight.actor), who):
        out.blow_at_actor = share(estimate.blows[fight.actor], fight.units[fight.actor].hp)
