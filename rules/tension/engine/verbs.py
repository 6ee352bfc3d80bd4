"""What each verb of an effect does to one recipient."""

from ...engine.bits import bit, each, has, only_if
from ...engine.expressions import roll_amount
from ...engine.journal import note
from ...engine.kernel import apart, cold, inlined
from ...engine.rounds import sheet_of
from ...engine.words import (
    ABSENT,
    BECOMES,
    CANCELS,
    CHANGES,
    DISPELS,
    DOWN,
    DRAINS,
    FIRST_ABILITY,
    FLED,
    FLEES,
    HASTENS,
    HIDES,
    HOLD,
    HURTS,
    LOSES_WINDUP,
    RESTORES,
    REVEALS,
    REVIVES,
    SAYS,
    SHIELDS,
    STEALS,
    STRIKES,
    SUMMONS,
    TENSION_SHIFTS,
)
from ...limits import MAX_LOOT, MAX_NUMBER
from ..mechanics.effects import VERBS
from .presence import enter, heal, hurt, leave, note_interrupts, roll_max_hp, set_hp, summon_of
from .records import Effect, TensionTables
from .resolving import resolve
from .state import TensionState
from .stats import armed, reserve, set_visibility, take_stock
from .statuses import boost, end_boosts, give_status, inflict, shed
from .strike import healing_by, revival
from .traits import is_helpless, put_in_force, review
from .triggers import GLANCED, IN_ACTION, Context

_number = list(VERBS).index
HURT, HEAL_EXACTLY, HEAL, SHIELD = map(_number, ("hurt", "heal", "mend", "shield"))
REVIVE, INFLICT, CURE, MODIFY = map(_number, ("revive", "inflict", "cure", "modify"))
RESTORE, DRAIN, HIDE, REVEAL = map(_number, ("restore", "drain", "hide", "reveal"))
SUMMON, SHIFT_TENSION, DISPEL, STEAL = map(_number, ("summon", "tension", "dispel", "steal"))
STRIKE, BECOME, FLEE, SAY = map(_number, ("strike", "become", "flee", "say"))
ACT, BREAK, CHANGE, CANCEL, ONE_OF = map(_number, ("act", "break", "change", "cancel", "one_of"))
GIVE_STATUS = len(VERBS)
"""`inflict` with a home-made status."""


@inlined
def take_effect(
    fight: TensionState, tables: TensionTables, effect: Effect, context: Context, whom: int
) -> None:
    who, kind, unit = context[0], effect.kind, fight.units[whom]
    scope = (who, context[1], context[2])
    if kind == SAY:
        note(fight, tables, (SAYS, who, whom, effect.what, 0))
    elif kind == CHANGE or kind == CANCEL:
        fight.pending = roll_amount(fight, tables, effect.total, scope, context[1])
        fight.cancelled |= kind == CANCEL
        note(fight, tables, (CHANGES if kind == CHANGE else CANCELS, who, who, 0, fight.pending))
    elif not has(fight.standing, whom):
        _affect_the_fallen(fight, tables, effect, who, whom)
    elif kind == HEAL or kind == HEAL_EXACTLY:
        amount = roll_amount(fight, tables, effect.total, scope, whom)
        amount = healing_by(fight, tables, who, effect, amount) if kind == HEAL else amount
        heal(fight, tables, whom, (who, amount, context[4]))
    elif kind == INFLICT or kind == GIVE_STATUS:
        if context[5] & GLANCED and whom == context[1]:
            return
        if kind == INFLICT:
            inflict(fight, tables, who, whom, effect)
        else:
            give_status(fight, tables, scope, whom, effect)
    elif kind == HURT:
        amount = roll_amount(fight, tables, effect.total, scope, whom)
        note(fight, tables, (HURTS, who, whom, 0, amount))
        hurt(fight, tables, whom, amount, who)
    elif kind == MODIFY:
        boost(fight, tables, scope, whom, effect)
    elif kind == CURE:
        shed(fight, tables, whom, effect.what)
    elif kind == SHIELD:
        amount = roll_amount(fight, tables, effect.total, scope, whom)
        unit.shield = max(unit.shield, min(amount, MAX_NUMBER))
        fight.altered |= bit(whom)
        note(fight, tables, (SHIELDS, who, whom, 0, unit.shield))
    else:
        _take_rare_effect(fight, tables, effect, who, whom, context[5] & IN_ACTION)


@apart
def _take_rare_effect(
    fight: TensionState, tables: TensionTables, effect: Effect, who: int, whom: int, in_action: int
) -> None:
    kind, unit = effect.kind, fight.units[whom]
    if kind == STRIKE:
        row = strike_row(fight, tables, effect, who)
        if (
            row
            and has(fight.standing | fight.dying, who)
            and (in_action or not is_helpless(fight, who))
        ):
            ability = armed(fight, tables, who, tables.strikes[row])
            note(fight, tables, (STRIKES, who, whom, ability.label, 0))
            resolve(fight, tables, who, ability, (bit(whom), whom, 0, 0), in_action)
    elif kind == DRAIN or kind == RESTORE:
        room = unit.charges if kind == DRAIN else reserve(fight, tables, whom) - unit.charges
        amount = max(min(effect.amount, room), 0)
        unit.charges += -amount if kind == DRAIN else amount
        take_stock(fight, tables, whom)
        note(fight, tables, (DRAINS if kind == DRAIN else RESTORES, who, whom, 0, amount))
    elif kind == HIDE:
        set_visibility(fight, whom, True, False)
        note(fight, tables, (HIDES, who, whom, 0, 0))
    elif kind == REVEAL and unit.invisible:
        set_visibility(fight, whom, False, False)
        fight.units[who].practice += 1
        note(fight, tables, (REVEALS, who, whom, 0, 0))
    elif kind == SUMMON:
        _summon(fight, tables, whom, int(effect.places[unit.side]))
    elif kind == SHIFT_TENSION:
        most = tables.house.max_tension
        unit.tension = min(max(unit.tension + effect.amount, 0), most)
        if whom == who and in_action:
            unit.kept_tension = min(unit.kept_tension + max(effect.amount, 0), unit.tension)
        note(fight, tables, (TENSION_SHIFTS, who, whom, 0, unit.tension))
    elif kind == DISPEL:
        note(fight, tables, (DISPELS, who, whom, 0, 0))
        raised = 0
        for attribute in each(unit.boosted):
            raised |= only_if(bit(attribute), unit.boosts[attribute].amount > 0)
        end_boosts(fight, whom, raised)
        unit.shield = 0
        shed(fight, tables, whom, tables.good_statuses)
    elif kind == STEAL:
        _steal(fight, tables, who, whom)
    elif kind == BECOME:
        _become(fight, tables, whom, int(effect.places[unit.side]))
    elif kind == FLEE:
        note(fight, tables, (FLEES, whom, whom, 0, 0))
        leave(fight, tables, whom, FLED)
    elif kind == ACT and not has(fight.had_extra, whom):
        fight.had_extra |= bit(whom)
        fight.owed |= bit(whom)
        unit.extra_actions = effect.amount
        note(fight, tables, (HASTENS, who, whom, 0, effect.amount))
    elif kind == BREAK and unit.winding:
        note(fight, tables, (LOSES_WINDUP, whom, whom, unit.winding, 0))
        unit.winding = HOLD


@inlined
def strike_row(fight: TensionState, tables: TensionTables, effect: Effect, who: int) -> int:
    """Its ability's row in `strikes`, or 0. One that a status makes depends on who has that."""
    named = sheet_of(fight, tables, who).named_strikes
    return int(named[effect.amount] if effect.amount else effect.what)


@cold
def _affect_the_fallen(
    fight: TensionState, tables: TensionTables, effect: Effect, who: int, whom: int
) -> None:
    unit = fight.units[whom]
    # A fallen summon is gone for others, but may still rise by a trigger of its own.
    lingers = whom == who and unit.presence == ABSENT and unit.hp == 0 and unit.caster >= 0
    if not (unit.presence == DOWN or (lingers and has(fight.standing, unit.caster))):
        return
    if effect.kind == REVIVE:
        enter(fight, tables, whom, revival(unit, effect.amount))
        note(fight, tables, (REVIVES, who, whom, 0, unit.hp))
    elif effect.kind == BECOME and whom == who:
        _become(fight, tables, whom, int(effect.places[unit.side]))


@cold
def _summon(fight: TensionState, tables: TensionTables, caster: int, who: int) -> None:
    if who < 0 or tables.sheets[caster].summoned or has(fight.standing, who):
        return
    if summon_of(fight, tables, caster):
        return
    side = fight.units[caster].side
    fight.units[who] = tables.opening.units[who]
    if tables.has_mechanics:
        fight.extras[who] = tables.opening.extras[who]
    summon = fight.units[who]
    summon.side = side
    summon.caster = caster
    fight.sides[side] |= bit(who)
    fight.sides[1 - side] &= ~bit(who)
    set_visibility(fight, who, summon.invisible, False)
    note_interrupts(fight, tables, who)
    put_in_force(fight, tables, who, summon.in_force)
    fight.ailing |= only_if(bit(who), summon.afflicted != 0)
    if summon.unrolled:
        roll_max_hp(fight, tables, who)
    enter(fight, tables, who, summon.hp)
    note(fight, tables, (SUMMONS, caster, who, 0, 0))


@cold
def _steal(fight: TensionState, tables: TensionTables, thief: int, whom: int) -> None:
    unit, sheet = fight.units[whom], sheet_of(fight, tables, whom)
    for move in each(only_if(sheet.ability_moves, thief != whom)):
        item = sheet.abilities[move]
        if item.consumable and unit.spent[move] < item.uses:
            unit.spent[move] += 1
            take_stock(fight, tables, whom)
            note(fight, tables, (STEALS, thief, whom, item.label, 1))
            _add_loot(fight, thief, unit.form, move)
            return


@cold
def _add_loot(fight: TensionState, thief: int, form: int, move: int) -> None:
    for at in range(fight.loot_count):
        loot = fight.loot[at]
        if loot.thief == thief and loot.form == form and loot.move == move:
            loot.count += 1
            return
    if fight.loot_count < MAX_LOOT:
        loot = fight.loot[fight.loot_count]
        loot.thief, loot.form, loot.move, loot.count = thief, form, move, 1
        fight.loot_count += 1


@cold
def _become(fight: TensionState, tables: TensionTables, who: int, form: int) -> None:
    unit, extras = fight.units[who], fight.extras[who]
    fresh, sheet = fight.units[form], tables.sheets[form]
    for move in range(len(unit.spent)):
        if unit.form == who:
            extras.own_spent[move] = min(unit.spent[move], MAX_NUMBER)
        unit.spent[move] = extras.cooldowns[move] = 0
    if unit.form == who:
        extras.own_charges = min(unit.charges, MAX_NUMBER) + 1
    for counter in each(sheet.counters):
        extras.fired[counter] = 0
    unit.form = form
    unit.forms |= bit(form)
    unit.max_hp, unit.banned, unit.stowed = fresh.max_hp, fresh.banned, sheet.stowed
    unit.charges = sheet.full_charges
    unit.wielded = FIRST_ABILITY
    unit.declared = unit.winding = HOLD
    unit.cooling = unit.tried = unit.recharging = unit.used_freely = 0
    unit.in_force = -1  # the same bits now mean other traits
    set_hp(fight, who, min(unit.hp, unit.max_hp))
    note_interrupts(fight, tables, who)
    note(fight, tables, (BECOMES, who, who, sheet.label, 0))
    review(fight, tables, who)
