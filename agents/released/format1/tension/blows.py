"""Tension's own features of a fight and of a combatant."""

from .....rules.engine.bits import bit, each, has, size
from .....rules.engine.kernel import compiled
from .....rules.engine.rounds import sheet_of
from .....rules.engine.words import ALLOWED, GUARD, HOLD
from .....rules.tension.engine.forecasts import forecast
from .....rules.tension.engine.menu import ability_refusal
from .....rules.tension.engine.reach import within_reach
from .....rules.tension.engine.records import AbilityRecord, DiceRecord, TensionTables
from .....rules.tension.engine.state import (
    ATTACKER,
    BLOCKING,
    CHARM,
    DIM,
    EVADING,
    ILLUSION,
    NORMAL,
    SHOCK,
    STRIKING,
    STUN,
    WIS,
    TensionState,
    TensionUnit,
)
from .....rules.tension.engine.statuses import LASTING
from .....rules.tension.engine.targets import is_area, struck_by
from .....rules.tension.engine.turns import count_actions
from .....rules.tension.engine.verbs import HEAL, REVIVE
from ...scaling import squashed
from ..columns import SituationRow, UnitRow
from ..estimates import BlowEstimates


@compiled
def readiness(fight: TensionState, tables: TensionTables, who: int) -> tuple[int, int]:
    return arms_of(fight, tables, who), actions_of(fight, tables, who)


@compiled
def arms_of(fight: TensionState, tables: TensionTables, who: int) -> int:
    unit, sheet = fight.units[who], sheet_of(fight, tables, who)
    arms = sheet.forceful_moves & sheet.hostile_moves & ~sheet.interrupt_moves & ~unit.banned
    for move in each(arms):
        stowed = sheet.abilities[move].weapon and move != unit.wielded
        if stowed or ability_refusal(fight, tables, who, move) != ALLOWED:
            arms &= ~bit(move)
    return arms


@compiled
def actions_of(fight: TensionState, tables: TensionTables, who: int) -> int:
    charmed = fight.units[who].statuses[CHARM].degree >= NORMAL
    return 0 if charmed else count_actions(fight, tables, who)


@compiled
def blow(
    fight: TensionState, tables: TensionTables, who: int, arms: int, whom: int
) -> tuple[float, float]:
    damage = drops = 0.0
    for move in each(arms):
        ability = sheet_of(fight, tables, who).abilities[move]
        if has(within_reach(fight, tables, who, ability.melee, is_area(ability)), whom):
            _, removes, kills = odds_of(tables, fight.units[who], ability, fight.units[whom])
            damage, drops = max(damage, removes), max(drops, kills)
    return damage, drops


@compiled
def odds_of(
    tables: TensionTables, unit: TensionUnit, ability: AbilityRecord, target: TensionUnit
) -> tuple[float, float, float]:
    """`forecast`, compiled once and not into each caller."""
    return forecast(tables.house, unit, ability, target)


@compiled
def touched(fight: TensionState, tables: TensionTables, move: int, target: int) -> int:
    if move == HOLD or move >= GUARD or is_swap(fight, tables, move):
        return bit(target)
    return struck_by(
        fight, tables, fight.actor, sheet_of(fight, tables, fight.actor).abilities[move], target
    )


@compiled
def is_swap(fight: TensionState, tables: TensionTables, move: int) -> bool:
    who = fight.actor
    return sheet_of(fight, tables, who).abilities[move].weapon and move != fight.units[who].wielded


@compiled
def hazard_toll(tables: TensionTables, hazard: int, unit: TensionUnit) -> float:
    """The share of its HP that a turn there takes."""
    if tables.hazards[hazard].kills:
        return 1.0
    return min(max(mean_of(tables.hazards[hazard].damage), 0.0) / unit.hp, 1.0)


@compiled
def strike_at(fight: TensionState, tables: TensionTables, whom: int) -> tuple[float, float, float]:
    """The declared strike's chance of landing now, and its damage and drop chance if it does."""
    striker = fight.units[fight.turn]
    ability = sheet_of(fight, tables, fight.turn).abilities[striker.declared]
    lands, damage, drops = odds_of(tables, striker, ability, fight.units[whom])
    if lands == 0:
        return 0.0, 0.0, 0.0
    sure = has(fight.strike.sure_hits, whom)
    chance = 0.0 if has(fight.strike.sure_misses, whom) else 1.0 if sure else lands
    return chance, damage / lands, drops / lands


@compiled
def describe_strike(
    fight: TensionState, tables: TensionTables, survey: BlowEstimates, side: int, out: SituationRow
) -> None:
    if fight.phase != STRIKING:
        return
    out.striking = 1.0
    out.own_strike = fight.units[fight.turn].side == side
    damage = drops = 0.0
    for whom in each(fight.strike.targets & fight.standing):
        chance, removes, kills = strike_at(fight, tables, whom)
        damage += chance * removes
        drops += chance * kills
    out.strike_damage = squashed(3.0 * damage / survey.scale)
    out.strike_drops = squashed(drops)


@compiled
def describe_unit(
    fight: TensionState, tables: TensionTables, survey: BlowEstimates, who: int, out: UnitRow
) -> None:
    unit, sheet = fight.units[who], sheet_of(fight, tables, who)
    statuses = unit.statuses
    out.tension = squashed(unit.tension / 3)
    out.charges = squashed(unit.charges / 6)
    out.blocking, out.evading = unit.stance == BLOCKING, unit.stance == EVADING
    out.holding = unit.held > 0 and sheet.interrupt_moves != 0
    for guard in each(fight.guards):
        if fight.units[guard].guarding == who:
            out.guarded = 1.0
    out.guarding = has(fight.guards, who)
    out.covered = squashed(unit.cover / 30)
    out.caught = unit.hazard > 0
    toll = hazard_toll(tables, unit.hazard, unit) if unit.hazard else 0.0
    for kind in each(unit.afflicted & LASTING):
        toll += mean_of(tables.statuses[kind].dice[statuses[kind].degree]) / unit.hp
    out.bleeding = squashed(3.0 * toll)
    out.stunned = statuses[STUN].degree / 2
    out.weakened = (statuses[SHOCK].degree + statuses[DIM].degree + statuses[ILLUSION].degree) / 3
    out.charmed = statuses[CHARM].degree / 2
    out.boosted = squashed(size(unit.boosted) / 2)
    out.summoned = sheet.summoned
    out.summoner = sheet.own_summons & fight.standing != 0
    for move in each(sheet.ability_moves & ~unit.banned):
        ability = sheet.abilities[move]
        if ability.cost <= unit.charges and not 0 <= ability.uses <= unit.spent[move]:
            _describe_talent(tables, unit, ability, survey, out)


@compiled
def _describe_talent(
    tables: TensionTables,
    unit: TensionUnit,
    ability: AbilityRecord,
    survey: BlowEstimates,
    out: UnitRow,
) -> None:
    if ability.makes_miss:
        out.dodges = 1.0
    elif ability.aim == ATTACKER:
        out.counters = 1.0
    elif ability.strikes:
        out.hinders = max(out.hinders, 0.0 if ability.first_effects.stop == 0 else 1.0)
        out.sweeps = max(out.sweeps, 1.0 if is_area(ability) else 0.0)
    for at in range(ability.first_effects.start, ability.first_effects.stop):
        effect = tables.effects[at]
        if effect.kind == REVIVE:
            out.revives = 1.0
        elif effect.kind == HEAL:
            amount = full_healing(unit, ability, effect.amount)
            out.heals = max(out.heals, squashed(2.0 * amount / survey.scale))


@compiled
def full_healing(healer: TensionUnit, ability: AbilityRecord, power: int) -> int:
    """On somebody with room for all of it."""
    return max(power if ability.consumable else min(healer.stats[WIS] + power, healer.spell_cap), 0)


@compiled
def mean_of(dice: DiceRecord) -> float:
    total = float(dice.plus)
    for kind in range(len(dice.counts)):
        total += 0.5 * dice.counts[kind] * (dice.sides[kind] + 1)
    return total
