"""What each verb of an effect does to one recipient."""

from ...engine.bits import bit, each, first, has, only_if, size
from ...engine.expressions import roll_amount
from ...engine.journal import note
from ...engine.kernel import apart, cold, inlined
from ...engine.records import NOBODY
from ...engine.rounds import sheet_of
from ...engine.words import (
    ABSENT,
    BECOMES,
    CANCELS,
    CHANGES,
    COPIES,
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
    REDIRECTS,
    REPEATS,
    RESTORES,
    REVEALS,
    REVIVES,
    SAYS,
    SHIELDS,
    STEALS,
    STRIKES,
    SUMMONS,
)
from ...limits import MAX_LOOT, MAX_NUMBER
from ..mechanics.effects import VERBS
from .adjusting import (
    OF_STATUSES,
    OF_TENSION,
    RAISED,
    boosts_among,
    change_cooldowns,
    chosen_statuses,
    number_of,
    prolong,
    reorder,
    set_number,
    transfer,
)
from .presence import (
    about_to_lose,
    enter,
    heal,
    hurt,
    leave,
    note_interrupts,
    roll_max_hp,
    set_hp,
    summon_of,
)
from .records import EffectRecord, TensionTables
from .resolving import resolve
from .state import COPIED, LAST, STRIKE_KIND, STRIKING, TensionState
from .stats import ability_of, armed, reserve, set_visibility, take_stock
from .statuses import boost, end_boosts, give_status, inflict, shed
from .strike import healing_by, revival
from .targets import is_area, struck_by, targets_of
from .traits import is_helpless, put_in_force, review
from .triggers import AT_ONCE, FLAG_BITS, GLANCED, IN_ACTION, REPEATED, Context, one_called

_number = list(VERBS).index
HURT, HEAL_EXACTLY, HEAL, SHIELD = map(_number, ("hurt", "heal", "mend", "shield"))
REVIVE, INFLICT, CURE, MODIFY = map(_number, ("revive", "inflict", "cure", "modify"))
RESTORE, DRAIN, HIDE, REVEAL = map(_number, ("restore", "drain", "hide", "reveal"))
SUMMON, SHIFT_TENSION, DISPEL, STEAL = map(_number, ("summon", "tension", "dispel", "steal"))
STRIKE, BECOME, FLEE, SAY = map(_number, ("strike", "become", "flee", "say"))
ACT, BREAK, CHANGE, CANCEL, ONE_OF = map(_number, ("act", "break", "change", "cancel", "one_of"))
SET, ADD, TRANSFER, PROLONG = map(_number, ("set", "add", "transfer", "prolong"))
COOLDOWN, ORDER, COPY, REPEAT = map(_number, ("cooldown", "order", "copy", "repeat"))
REDIRECT = _number("redirect")
GIVE_STATUS = len(VERBS)
"""`inflict` with a home-made status."""


@apart
def take_effect(
    fight: TensionState, tables: TensionTables, effect: EffectRecord, context: Context, whom: int
) -> None:
    who, kind, unit = context[0], effect.kind, fight.units[whom]
    scope = (who, context[1], context[2])
    if kind == SAY:
        note(fight, tables, (SAYS, who, whom, effect.what, 0))
    elif kind == CANCEL and not context[5] & AT_ONCE:
        _stop_action(fight, tables, who)
    elif kind == CHANGE or kind == CANCEL:
        fight.pending = roll_amount(fight, tables, effect.total, scope, context[1])
        fight.cancelled |= kind == CANCEL
        told, event = CHANGES if kind == CHANGE else CANCELS, context[5] >> FLAG_BITS
        note(fight, tables, (told, who, who, event, fight.pending))
    elif not has(fight.standing, whom) and not _is_counting(tables, effect):
        _affect_the_fallen(fight, tables, effect, who, whom)
    elif kind == HEAL or kind == HEAL_EXACTLY:
        amount = roll_amount(fight, tables, effect.total, scope, whom)
        amount = healing_by(fight, tables, who, effect, amount) if kind == HEAL else amount
        heal(fight, tables, whom, (who, _share_of(fight, context, amount), context[4]))
    elif kind == INFLICT or kind == GIVE_STATUS:
        if context[5] & GLANCED and whom == context[1]:
            return
        if kind == INFLICT:
            inflict(fight, tables, who, whom, effect)
        else:
            give_status(fight, tables, scope, whom, effect)
    elif kind == HURT:
        amount = _share_of(fight, context, roll_amount(fight, tables, effect.total, scope, whom))
        kinds = context[4] & ~STRIKE_KIND
        amount = about_to_lose(fight, tables, whom, (who, amount, kinds))
        note(fight, tables, (HURTS, who, whom, 0, amount))
        hurt(fight, tables, whom, (who, amount, kinds))
    elif kind == MODIFY:
        boost(fight, tables, scope, whom, effect)
    elif kind == CURE:
        kinds = chosen_statuses(fight, tables, effect, who, whom)[0] if effect.only else effect.what
        shed(fight, tables, whom, kinds)
    elif kind == SHIELD:
        amount = roll_amount(fight, tables, effect.total, scope, whom)
        unit.shield = max(unit.shield, min(amount, MAX_NUMBER))
        fight.altered |= bit(whom)
        note(fight, tables, (SHIELDS, who, whom, 0, unit.shield))
    else:
        _take_rare_effect(fight, tables, effect, context, whom)


@inlined
def _is_counting(tables: TensionTables, effect: EffectRecord) -> bool:
    """A counter can be changed on one who is down."""
    changes = (effect.kind == SET or effect.kind == ADD) and effect.what >= OF_STATUSES
    return changes and has(tables.counters, effect.what - OF_STATUSES)


@inlined
def _share_of(fight: TensionState, context: Context, amount: int) -> int:
    return int(amount) * int(fight.share) // 100 if context[5] & REPEATED else int(amount)


@apart
def _take_rare_effect(
    fight: TensionState, tables: TensionTables, effect: EffectRecord, context: Context, whom: int
) -> None:
    who, kind, unit, in_action = context[0], effect.kind, fight.units[whom], context[5] & IN_ACTION
    amount = roll_amount(fight, tables, effect.total, (who, context[1], context[2]), whom)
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
        amount = max(min(amount, room), 0)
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
        _summon(fight, tables, whom, int(effect.places[unit.side]), effect.amount)
    elif kind == SET or kind == ADD or kind == SHIFT_TENSION:
        base = 0 if kind == SET else number_of(fight, whom, effect.what)
        set_number(fight, tables, effect, who, whom, base + amount)
        if effect.what == OF_TENSION and whom == who and in_action:
            unit.kept_tension = min(unit.kept_tension + max(amount, 0), unit.tension)
    elif kind == TRANSFER:
        transfer(fight, tables, effect, who, one_called(fight, context, effect.amount), whom)
    elif kind == PROLONG:
        prolong(fight, tables, effect, who, whom, amount)
    elif kind == COOLDOWN:
        change_cooldowns(fight, tables, effect, whom, amount)
    elif kind == ORDER:
        reorder(fight, tables, effect, whom)
    elif kind == COPY:
        _copy(fight, tables, who, whom)
    elif kind == REPEAT and (in_action or not is_helpless(fight, who)):
        _repeat(fight, tables, who, whom, effect.amount, in_action)
    elif kind == REDIRECT:
        _redirect(fight, tables, who, whom, context[5] & AT_ONCE)
    elif kind == DISPEL:
        note(fight, tables, (DISPELS, who, whom, 0, 0))
        end_boosts(fight, whom, boosts_among(fight, whom, RAISED))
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


@cold
def _stop_action(fight: TensionState, tables: TensionTables, who: int) -> None:
    """The one that is declared. What it has cost stays paid."""
    if fight.units[fight.turn].declared != HOLD:
        fight.units[fight.turn].declared, fight.strike.targets = HOLD, 0
        note(fight, tables, (CANCELS, who, who, 0, 0))


@cold
def _redirect(
    fight: TensionState, tables: TensionTables, who: int, whom: int, is_rolled_next: int
) -> None:
    """The strike that is about to be rolled, or else a declared ability that has one target."""
    strike, move = fight.strike, fight.units[fight.turn].declared
    if is_rolled_next:
        fight.redirected = whom + 1
    elif (
        fight.phase != STRIKING
        or move == HOLD
        or size(strike.targets) != 1
        or is_area(ability_of(fight, tables, fight.turn, move))
    ):
        return
    else:
        strike.sure_hits = only_if(bit(whom), strike.sure_hits != 0)
        strike.targets, strike.first = bit(whom), whom
    note(fight, tables, (REDIRECTS, who, whom, 0, 0))


@cold
def _copy(fight: TensionState, tables: TensionTables, who: int, whom: int) -> None:
    last = fight.extras[whom].remembered[LAST]
    sheet = tables.sheets[last.form]
    if has(sheet.ability_moves, last.move):
        fight.extras[who].remembered[COPIED] = last
        note(fight, tables, (COPIES, who, whom, sheet.abilities[last.move].label, 0))


@cold
def _repeat(
    fight: TensionState, tables: TensionTables, who: int, whom: int, share: int, in_action: int
) -> None:
    """What it has copied, or else what it last used: at `whom`, its old target, or the first."""
    memories = fight.extras[who].remembered
    memory = memories[COPIED if memories[COPIED].move else LAST]
    sheet = tables.sheets[memory.form]
    if fight.share or not (has(fight.standing, who) and has(sheet.ability_moves, memory.move)):
        return
    ability = sheet.abilities[memory.move]
    if memory.form == fight.units[who].form:
        ability = armed(fight, tables, who, ability)
    legal = 0 if ability.interrupt else targets_of(fight, tables, who, ability)
    if legal:
        whom = first(legal & bit(whom) or legal & bit(memory.target) or legal)
        note(fight, tables, (REPEATS, who, NOBODY if is_area(ability) else whom, ability.label, 0))
        aim = (struck_by(fight, tables, who, ability, whom), whom, 0, 0)
        fight.share = share
        resolve(fight, tables, who, ability, aim, in_action | REPEATED)
        fight.share = 0


@inlined
def strike_row(fight: TensionState, tables: TensionTables, effect: EffectRecord, who: int) -> int:
    """Its ability's row in `strikes`, or 0. One that a status makes depends on who has that."""
    named = sheet_of(fight, tables, who).named_strikes
    return int(named[effect.amount] if effect.amount else effect.what)


@cold
def _affect_the_fallen(
    fight: TensionState, tables: TensionTables, effect: EffectRecord, who: int, whom: int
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
def _summon(fight: TensionState, tables: TensionTables, caster: int, who: int, places: int) -> None:
    """One that has several `places` takes the first that is free, whatever else was summoned."""
    last = who + places - 1
    while 0 <= who < last and has(fight.standing, who):
        who += 1
    if who < 0 or tables.sheets[caster].summoned or has(fight.standing, who):
        return
    if places == 1 and summon_of(fight, tables, caster):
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
        extras.own_charges = unit.charges + 1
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
