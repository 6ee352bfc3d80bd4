"""Who can hurt whom, and who acts first: the features that both rulesets have."""

from ...rules.engine.bits import bit, each, has, size
from ...rules.engine.kernel import compiled
from ...rules.engine.records import NOBODY
from ...rules.engine.rounds import foes_of
from ...rules.engine.state import EncounterTables, State
from ...rules.interface import by_ruleset
from . import psy, tension
from .columns import Situation, Standing, lead, share, squashed
from .outlook import Survey


@by_ruleset(tension=tension.readiness, psy=psy.readiness)
def _readiness(fight: State, tables: EncounterTables, who: int) -> tuple[int, int]:
    """The damaging moves that it could use on its turn, and how many actions it would have."""
    ...


@by_ruleset(tension=tension.blow, psy=psy.blow)
def _blow(
    fight: State, tables: EncounterTables, who: int, arms: int, whom: int
) -> tuple[float, float]:
    """The best expected damage of those moves, and their best chance to drop the target."""
    ...


@compiled
def take_survey(twin: State, tables: EncounterTables, survey: Survey) -> None:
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
        unit, outlook = twin.units[who], survey.outlooks[who]
        side, offence = survey.sides[unit.side], outlook.actions * outlook.mean_blow
        side.hp += unit.hp
        side.offence += offence
        side.initiative += offence * (1 - outlook.wait / size(twin.standing))
        side.priority = max(side.priority, offence * outlook.danger / unit.hp)
    for who in each(twin.standing):
        outlook, side = survey.outlooks[who], survey.sides[twin.units[who].side]
        outlook.offence_share = share(outlook.actions * outlook.mean_blow, side.offence)


@compiled
def _weigh_blows(twin: State, tables: EncounterTables, survey: Survey, who: int) -> None:
    outlook = survey.outlooks[who]
    outlook.arms, outlook.actions = _readiness(twin, tables, who)
    outlook.favourite = NOBODY
    best = total = lethality = 0.0
    for foe in each(foes_of(twin, who)):
        damage, drops = _blow(twin, tables, who, outlook.arms, foe)
        outlook.blows[foe], outlook.drops[foe] = damage, drops
        total += damage
        lethality = max(lethality, drops)
        worth = damage + drops * twin.units[foe].max_hp
        if worth > best:
            best, outlook.favourite = worth, foe
    outlook.mean_blow = total / size(foes_of(twin, who))
    outlook.lethality = lethality


@compiled
def _count_waits(fight: State, survey: Survey) -> None:
    """The next round is taken to keep this one's order, with newcomers last."""
    left, wait = fight.standing, 0
    for next_round in range(2):
        at = 0 if next_round else fight.position
        while fight.order[at] != NOBODY:
            who = fight.order[at]
            if has(left, who) and (next_round or not fight.units[who].waiting):
                survey.outlooks[who].wait = wait
                left &= ~bit(who)
                wait += 1
            at += 1
    for who in each(left):
        survey.outlooks[who].wait = wait


@compiled
def _weigh_danger(fight: State, survey: Survey, who: int) -> None:
    own = survey.outlooks[who]
    own.danger = own.danger_soon = own.focus = own.focus_soon = own.risk = 0.0
    own.survival = 1.0
    for foe in each(foes_of(fight, who)):
        theirs = survey.outlooks[foe]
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
def describe_sides(fight: State, survey: Survey, out: Situation) -> None:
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
def describe_standing(fight: State, survey: Survey, who: int, out: Standing) -> None:
    unit, outlook = fight.units[who], survey.outlooks[who]
    side, offence = survey.sides[unit.side], outlook.actions * outlook.mean_blow
    out.is_actor = who == fight.actor
    out.has_turn = who == fight.turn and fight.reacting
    out.hidden = has(fight.hidden, who)
    out.health = unit.hp / unit.max_hp
    out.hp = squashed(unit.hp / survey.scale)
    out.hp_share = unit.hp / side.hp
    out.blow = squashed(3.0 * outlook.mean_blow / survey.scale)
    out.offence = squashed(3.0 * offence / survey.scale)
    out.offence_share = outlook.offence_share
    out.lethality = outlook.lethality
    out.exposure = squashed(outlook.danger / unit.hp)
    out.exposure_soon = squashed(outlook.danger_soon / unit.hp)
    out.focus = squashed(outlook.focus / unit.hp)
    out.focus_soon = squashed(outlook.focus_soon / unit.hp)
    out.peril = 1 - outlook.survival
    out.priority = share(offence * outlook.danger / unit.hp, side.priority)
    out.wait = outlook.wait / size(fight.standing)
    out.extra_actions = squashed(max(outlook.actions - 1.0, 0.0))
    out.idle = outlook.actions == 0
    if has(foes_of(fight, fight.actor), who):
        out.blow_at_actor = share(outlook.blows[fight.actor], fight.units[fight.actor].hp)
