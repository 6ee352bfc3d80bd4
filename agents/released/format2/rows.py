"""Turns a survey and trials into rows of features. Each row must be all zeros beforehand."""

from ....rules.engine.bits import bit, each, first, has, size
from ....rules.engine.kernel import compiled
from ....rules.engine.rounds import allies_of, foes_of
from ....rules.engine.state import EncounterTables, State
from ....rules.interface import kind_of, preview_blows
from ...baselines import worth
from ..scaling import lead, share, squashed
from . import trials as measure
from .columns import OptionRow, SituationRow, UnitRow
from .parts import describe_condition, describe_cost, reached
from .races import describe_opening, describe_race, describe_racer, race_each_blow
from .survey import TrialEstimates
from .trials import Copies, Trials, try_action, try_nothing

_TIE = 1 - 1e-6


@compiled
def describe_situation(fight: State, survey: TrialEstimates, out: SituationRow) -> None:
    side = fight.units[fight.actor].side
    ours, theirs = survey.sides[side], survey.sides[1 - side]
    allies, foes = allies_of(fight, fight.actor), foes_of(fight, fight.actor)
    own_pace, foe_pace = share(ours.offence, theirs.hp), share(theirs.offence, ours.hp)
    out.reacting = fight.reacting
    out.own_turn = fight.units[fight.turn].side == side
    out.spare_actions = 0.0 if fight.reacting else squashed(max(fight.actions_left - 1.0, 0.0))
    out.round_number = min(fight.round_number / 10, 3.0)
    out.allies, out.foes = squashed(size(allies) / 3), squashed(size(foes) / 3)
    out.head_lead = lead(size(allies), size(foes))
    out.hp_lead = lead(ours.hp, theirs.hp)
    out.offence_lead = lead(ours.offence, theirs.offence)
    out.race_lead = lead(own_pace, foe_pace)
    out.late_race_lead = lead(
        ours.late_offence * ours.late_hp, theirs.late_offence * theirs.late_hp
    )
    out.attrition_lead = lead(_attrition(fight, survey, allies), _attrition(fight, survey, foes))
    out.initiative = lead(ours.initiative, theirs.initiative)
    out.own_pace, out.foe_pace = squashed(2.0 * own_pace), squashed(2.0 * foe_pace)
    out.own_healing = squashed(2.0 * ours.healing / survey.scale)
    out.foe_healing = squashed(2.0 * theirs.healing / survey.scale)
    out.own_growth = squashed(ours.growth / survey.scale)
    out.foe_growth = squashed(theirs.growth / survey.scale)
    out.best_worth = squashed(2.0 * survey.actor.worth / survey.scale)
    out.best_drops = squashed(survey.actor.lethality)
    soon = 4.0 / (4.0 + survey.rounds_to_fate)
    out.waiting_wins = soon if survey.fate == side else 0.0
    out.waiting_loses = soon if survey.fate == 1 - side else 0.0
    describe_race(survey.races, out)


@compiled
def _attrition(fight: State, survey: TrialEstimates, members: int) -> float:
    """The damage that they deal while all their foes bring them down in the best order."""
    total = 0.0
    for who in each(members):
        offence, rounds = _lasting_offence(survey, who), _rounds_to_fall(fight, survey, who)
        total += offence * rounds
        for other in each(members & (bit(who) - 1)):
            theirs = _lasting_offence(survey, other) * rounds
            total += min(offence * _rounds_to_fall(fight, survey, other), theirs)
    # Over their HP at the other side's, so that the two sides' figures can be compared.
    return share(total, survey.sides[1 - fight.units[first(members)].side].hp) if members else 0.0


@compiled
def _lasting_offence(survey: TrialEstimates, who: int) -> float:
    own = survey.units[who]
    return (own.actions * own.blow + own.late_offence) / 2


@compiled
def _rounds_to_fall(fight: State, survey: TrialEstimates, who: int) -> float:
    unit = fight.units[who]
    # One who cannot be reached just now is still taken to come within reach.
    return unit.hp / max(survey.units[who].danger, survey.sides[1 - unit.side].late_offence / 4, 1)


@compiled
def describe_unit(
    fight: State, tables: EncounterTables, survey: TrialEstimates, who: int, out: UnitRow
) -> None:
    unit, own, scale = fight.units[who], survey.units[who], survey.scale
    out.is_ally = unit.side == fight.units[fight.actor].side
    if not has(fight.standing, who):
        out.down = 1.0
        return
    side, offence = survey.sides[unit.side], own.actions * own.blow
    out.is_actor = who == fight.actor
    out.has_turn = who == fight.turn and fight.reacting
    out.hidden = has(fight.hidden, who)
    out.health = unit.hp / unit.max_hp
    out.hp = squashed(unit.hp / scale)
    out.hp_share = unit.hp / side.hp
    out.shield = squashed(3.0 * unit.shield / scale)
    out.blow = squashed(3.0 * own.blow / scale)
    out.offence = squashed(3.0 * offence / scale)
    out.offence_share = share(offence, side.offence)
    out.late_offence = squashed(3.0 * own.late_offence / scale)
    out.lethality = squashed(own.lethality)
    out.healing = squashed(3.0 * own.healing / scale)
    out.sweeps = share(own.sweep, own.blow)
    out.tricks = squashed(own.tricks / 2)
    out.exposure = squashed(own.danger / unit.hp)
    out.exposure_soon = squashed(own.danger_soon / unit.hp)
    out.focus = squashed(own.focus / unit.hp)
    out.focus_soon = squashed(own.focus_soon / unit.hp)
    out.peril = 1 - own.survival
    out.priority = share(offence * own.danger / unit.hp, side.priority)
    out.wait = own.wait / size(fight.standing)
    out.extra_actions = squashed(max(own.actions - 1.0, 0.0))
    out.idle = own.actions == 0
    out.blow_at_actor = squashed(share(own.blow_at_actor, fight.units[fight.actor].hp))
    out.incoming, out.incoming_drops = squashed(2.0 * own.incoming / unit.hp), own.incoming_drops
    out.drift = squashed(2.0 * own.drift / unit.hp)
    out.late_drift = squashed(2.0 * own.late_drift / unit.hp)
    out.vital = own.vital
    out.fall_harms = squashed(2.0 * own.fall_harms / scale)
    out.fall_brings = squashed(own.fall_brings / scale)
    describe_racer(fight, survey.races, who, out)
    describe_condition(fight, tables, who, out)


@compiled
def prepare_options(copies: Copies, survey: TrialEstimates, trials: Trials) -> None:
    """Call it once for a decision, before `describe_option`."""
    try_nothing(copies, trials)
    race_each_blow(copies[0], survey.races)


@compiled
def describe_option(
    copies: Copies, survey: TrialEstimates, trials: Trials, choice: tuple[int, int], out: OptionRow
) -> int:
    """Returns the one whom it falls on, which for an area is the actor."""
    (fight, _, tables), (move, target) = copies, choice
    odds, group = preview_blows(fight, tables, move, target), reached(fight, tables, move, target)
    out.kinds[kind_of(fight, tables, move)] = 1.0
    out.worth = min(max(share(worth(odds), survey.actor.worth), -1.0), 1.0)
    out.is_best = out.worth > _TIE
    out.chance = odds.chance
    out.damage = squashed(3.0 * odds.damage / survey.scale)
    out.drops = squashed(odds.drops)
    out.healing = squashed(3.0 * odds.healing / survey.scale)
    out.targets = squashed(max(size(group) - 1, 0) / 2)
    struck = group & foes_of(fight, fight.actor)
    out.hostile = struck != 0
    hp = offence = 0.0
    for whom in each(struck):
        own = survey.units[whom]
        hp += fight.units[whom].hp
        offence += share(own.actions * own.blow, survey.sides[fight.units[whom].side].offence)
    out.bite = squashed(share(odds.damage, hp))
    out.offence_worn = squashed(4.0 * out.bite * offence)
    out.offence_dropped = squashed(3.0 * share(odds.drops * offence, size(struck)))
    victim = first(struck) if size(struck) == 1 else target
    out.redirected = victim != target and target != fight.actor
    describe_opening(survey.races, move, target, out)
    describe_cost(fight, tables, move, out)
    try_action(copies, move, target, odds, trials)
    _describe_gain(fight, survey, trials, out)
    return victim


@compiled
def _describe_gain(fight: State, survey: TrialEstimates, trials: Trials, out: OptionRow) -> None:
    actor, per_hp = fight.units[fight.actor], 3.0 / survey.scale
    own, foe = trials.gain.sides[actor.side].values, trials.gain.sides[1 - actor.side].values
    out.wins, out.loses = own[measure.WINS], foe[measure.WINS]
    out.own_hp, out.foe_hp = squashed(per_hp * own[measure.HP]), squashed(per_hp * foe[measure.HP])
    out.actor_hp = squashed(2.0 * share(own[measure.ACTOR_HP], actor.hp))
    out.own_heads, out.foe_heads = squashed(own[measure.HEADS]), squashed(foe[measure.HEADS])
    out.own_reserves = squashed(own[measure.RESERVES] / 3)
    out.foe_reserves = squashed(foe[measure.RESERVES] / 3)
    out.lasts = trials.lasting
    out.own_offence = squashed(2.0 * per_hp * own[measure.OFFENCE])
    out.foe_offence = squashed(2.0 * per_hp * foe[measure.OFFENCE])
    out.own_reach = squashed(2.0 * per_hp * own[measure.REACH])
    out.foe_reach = squashed(2.0 * per_hp * foe[measure.REACH])
    out.own_lethality = squashed(own[measure.LETHALITY])
    out.foe_lethality = squashed(foe[measure.LETHALITY])
    out.own_late_offence = squashed(2.0 * per_hp * own[measure.LATE_OFFENCE])
    out.foe_late_offence = squashed(2.0 * per_hp * foe[measure.LATE_OFFENCE])
    out.own_drift = squashed(per_hp * own[measure.DRIFT])
    out.foe_drift = squashed(per_hp * foe[measure.DRIFT])
    out.own_late_drift = squashed(per_hp * own[measure.LATE_DRIFT])
    out.foe_late_drift = squashed(per_hp * foe[measure.LATE_DRIFT])
    out.own_late_heads = squashed(own[measure.LATE_HEADS])
    out.foe_late_heads = squashed(foe[measure.LATE_HEADS])
    out.tempo = squashed(2.0 * per_hp * (own[measure.TEMPO] - foe[measure.TEMPO]))
    out.fate = own[measure.LATE_WINS] - foe[measure.LATE_WINS]
    swing = 0.0
    for at in (
        measure.HP,
        measure.OFFENCE,
        measure.DRIFT,
        measure.LATE_OFFENCE,
        measure.LATE_DRIFT,
    ):
        swing += own[at] - foe[at]
    out.swing = squashed(swing / max(survey.actor.worth, survey.scale / 10))
