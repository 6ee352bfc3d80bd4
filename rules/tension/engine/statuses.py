"""The seven statuses, home-made ones and timed boosts: how they take hold and how they end."""

from ...engine.bits import bit, each, has
from ...engine.expressions import Scope, roll_amount
from ...engine.journal import note, roll
from ...engine.kernel import apart, cold, compiled, inlined
from ...engine.records import NOBODY
from ...engine.rounds import sheet_of
from ...engine.words import (
    AFFLICTS,
    FOR_DEGREE,
    FOR_STRENGTH,
    MODIFIES,
    RECOVERS,
    RESISTS,
    TO_RECOVER,
    TO_TAKE_HOLD,
    WEARS_OFF,
)
from ...limits import MAX_NUMBER
from .records import EffectRecord, TensionTables
from .state import (
    ACTING,
    BODY,
    BURN,
    BY_SOURCE_DOWN,
    CHARM,
    DIM,
    EXPIRES,
    FIRST_CUSTOM,
    GETS_STATUS,
    ILLUSION,
    LOSES_STATUS,
    NO_STAT,
    NONE,
    NORMAL,
    POISON,
    SEVERE,
    SHOCK,
    STUN,
    WIS,
    WOULD_GET_STATUS,
    TensionState,
)
from .stats import passes_check, refresh, roll_all, succeeds, take_stock, trait_of
from .traits import review
from .triggers import before_it_lands, raise_event

LASTING = bit(BURN) | bit(POISON)
REDUCTIONS = bit(STUN) | bit(SHOCK) | bit(DIM) | bit(ILLUSION)
TAKES_HOLD_ON = 3
"""The least d4 on which a home-made status takes hold of one who resists it."""


@compiled
def inflict(
    fight: TensionState, tables: TensionTables, source: int, victim: int, effect: EffectRecord
) -> None:
    """A hazard's source is its victim, so that Body counts for neither."""
    faces, kind = effect.faces, effect.what
    rolled = faces[0]
    if not rolled == faces[1] == faces[2] == faces[3]:
        rolled = faces[roll(fight, tables, source, 4, FOR_DEGREE, victim) - 1]
    if tables.heard and rolled:
        rolled = min(_about_to_get(fight, tables, source, victim, kind, rolled), SEVERE)
    unit = fight.units[victim]
    status = unit.statuses[kind]
    degree = rolled - resistance(fight, tables, victim, kind)
    if rolled == NONE or NONE < degree < status.degree:
        return
    amount = 0
    if degree > NONE and has(REDUCTIONS, kind):
        amount = roll_all(
            fight, tables, source, tables.statuses[kind].dice[degree], FOR_STRENGTH, victim
        )
        amount += edge(fight, tables, source, victim, kind)
    if degree <= NONE or (has(REDUCTIONS, kind) and amount <= 0):
        note(fight, tables, (RESISTS, source, victim, kind, 0))
        return
    turns = effect.turns if kind == CHARM else tables.statuses[kind].turns[degree]
    if effect.is_timed and (status.turns or not status.degree):  # a lasting one stays so
        turns = effect.turns
    status.degree = degree
    status.amount = max(status.amount, amount)
    status.turns = turns
    unit.afflicted |= bit(kind)
    fight.ailing |= bit(victim)
    if kind == SHOCK:
        unit.shock_rests = False
    if kind == CHARM:
        unit.charmer = source
        if degree >= NORMAL:
            unit.held = 0
    note(fight, tables, (AFFLICTS, source, victim, kind * 4 + degree, status.amount))
    if has(REDUCTIONS, kind):
        refresh(fight, tables, victim)
    raise_event(fight, tables, GETS_STATUS, victim, (source, degree, tables.status_kinds[kind]))


@apart
def _about_to_get(
    fight: TensionState, tables: TensionTables, source: int, victim: int, kind: int, number: int
) -> int:
    """The degree or the stacks that triggers leave of it."""
    details = (source, number, tables.status_kinds[kind])
    number = before_it_lands(fight, tables, WOULD_GET_STATUS, victim, details)
    return max(number, 0) if has(fight.standing, victim) else 0


@compiled
def resistance(fight: TensionState, tables: TensionTables, who: int, kind: int) -> int:
    """The degrees that it takes off a status: 0, 1, or SEVERE if it is immune."""
    most = sheet_of(fight, tables, who).resistance[kind]
    for at in each(fight.units[who].in_force):
        trait = trait_of(fight, tables, who, at)
        most = max(most, SEVERE if has(trait.immune, kind) else int(has(trait.resists, kind)))
    return most


@apart
def give_status(
    fight: TensionState, tables: TensionTables, scope: Scope, victim: int, effect: EffectRecord
) -> None:
    """Inflict a home-made status."""
    kind, source = effect.what, scope[0]
    if has(tables.ended_by[BY_SOURCE_DOWN], kind) and not has(fight.standing, source):
        return
    stacks = roll_amount(fight, tables, effect.total, scope, victim)
    stacks = _about_to_get(fight, tables, source, victim, kind, stacks) if stacks else 0
    if not stacks:
        return
    lowered = resistance(fight, tables, victim, kind)
    if lowered == SEVERE or (
        lowered and roll(fight, tables, source, 4, TO_TAKE_HOLD, victim) < TAKES_HOLD_ON
    ):
        note(fight, tables, (RESISTS, source, victim, kind, 0))
        return
    held = fight.extras[victim].statuses[kind - FIRST_CUSTOM]
    held.turns = with_this_turn(fight, victim, effect.turns) if effect.turns else 0
    held.source = source
    total = min(int(held.stacks) + stacks, tables.custom_statuses[kind - FIRST_CUSTOM].stacks)
    note(fight, tables, (AFFLICTS, source, victim, kind * 4, total))
    set_stacks(fight, tables, victim, kind, total)
    raise_event(fight, tables, GETS_STATUS, victim, (source, stacks, tables.status_kinds[kind]))


@compiled
def set_stacks(
    fight: TensionState, tables: TensionTables, who: int, kind: int, stacks: int
) -> None:
    """Of a home-made status, within its limits. At 0 it ends."""
    rule, held = tables.custom_statuses[kind - FIRST_CUSTOM], fight.extras[who].statuses
    stacks = min(max(stacks, rule.fewest), rule.stacks)
    if not stacks:
        shed(fight, tables, who, bit(kind))
        held[kind - FIRST_CUSTOM].turns = held[kind - FIRST_CUSTOM].source = 0
        return
    held[kind - FIRST_CUSTOM].stacks = stacks
    fight.units[who].custom |= bit(kind)
    fight.ailing |= bit(who)
    review(fight, tables, who)
    if rule.stacks != 1 or rule.fewest:
        refresh(fight, tables, who)


@inlined
def with_this_turn(fight: TensionState, who: int, turns: int) -> int:
    """The turn in which it is given does not count, or a one-turn boost could never be used."""
    return turns + int(who == fight.turn and fight.phase >= ACTING and not fight.extra_turn)


@compiled
def edge(fight: TensionState, tables: TensionTables, source: int, victim: int, kind: int) -> int:
    """What the two combatants' stats add to a status's reduction."""
    stats = fight.units[victim].stats
    if kind == STUN:
        return fight.units[source].stats[BODY] - stats[BODY]
    if kind == DIM:
        return -stats[WIS]
    if kind == ILLUSION:
        return -5 * (stats[WIS] // tables.house.illusion_wis)
    return 0


@compiled
def shed(fight: TensionState, tables: TensionTables, who: int, kinds: int) -> None:
    unit = fight.units[who]
    custom = kinds & unit.custom
    for kind in each(kinds & unit.afflicted | custom):
        if tables.heard and has(fight.standing, who):
            _raise_for_status(fight, tables, LOSES_STATUS, who, kind)
        if kind < FIRST_CUSTOM:
            status = unit.statuses[kind]
            status.degree = status.amount = status.turns = 0
        else:
            held = fight.extras[who].statuses[kind - FIRST_CUSTOM]
            held.stacks = held.turns = held.source = 0
        if has(fight.standing, who) and not has(tables.counters, kind):
            note(fight, tables, (RECOVERS, who, who, kind, 0))
    unit.afflicted &= ~kinds
    unit.custom &= ~kinds
    if not (unit.afflicted or unit.custom):
        fight.ailing &= ~bit(who)
    if has(kinds, CHARM):
        unit.charmer = NOBODY
    if has(kinds, SHOCK):
        unit.shock_rests = False
    if custom or tables.has_changing_traits:
        review(fight, tables, who)
    refresh(fight, tables, who)


@apart
def _raise_for_status(
    fight: TensionState, tables: TensionTables, event: int, who: int, kind: int
) -> None:
    """While it still has the status, so that the status's own triggers hear of it."""
    source, number = int(who), 0
    if kind < FIRST_CUSTOM:
        number = int(fight.units[who].statuses[kind].degree)
    else:
        held = fight.extras[who].statuses[kind - FIRST_CUSTOM]
        source, number = int(held.source), max(int(held.stacks), 0)
    raise_event(fight, tables, event, who, (source, number, tables.status_kinds[kind]))


@inlined
def end_statuses(fight: TensionState, tables: TensionTables, who: int, event: int) -> None:
    """Those whose `ends_on` has this event."""
    if fight.units[who].custom & tables.ended_by[event]:
        shed(fight, tables, who, tables.ended_by[event])


@cold
def end_statuses_from(fight: TensionState, tables: TensionTables, source: int) -> None:
    """Those that last only while their giver stands."""
    for who in each(fight.standing & fight.ailing):
        for kind in each(fight.units[who].custom & tables.ended_by[BY_SOURCE_DOWN]):
            if fight.extras[who].statuses[kind - FIRST_CUSTOM].source == source:
                shed(fight, tables, who, bit(kind))


@compiled
def boost(
    fight: TensionState, tables: TensionTables, scope: Scope, who: int, effect: EffectRecord
) -> None:
    unit, amount = fight.units[who], roll_amount(fight, tables, effect.total, scope, who)
    if not amount:
        return
    amount = unit.boosts[effect.what].amount = min(max(amount, -MAX_NUMBER), MAX_NUMBER)
    unit.boosts[effect.what].turns = with_this_turn(fight, who, effect.turns)
    unit.boosted |= bit(effect.what)
    note(fight, tables, (MODIFIES, scope[0], who, effect.what, amount))
    refresh(fight, tables, who)


@compiled
def end_boosts(fight: TensionState, who: int, attributes: int) -> None:
    """Refresh its stats afterwards."""
    unit = fight.units[who]
    for attribute in each(attributes):
        unit.boosts[attribute].amount = unit.boosts[attribute].turns = 0
    unit.boosted &= ~attributes


@compiled
def count_down(fight: TensionState, tables: TensionTables, who: int) -> None:
    """The last step of its turn."""
    unit, extras = fight.units[who], fight.extras[who]
    over, changed = 0, has(unit.afflicted, SHOCK)
    for kind in each(unit.afflicted | unit.custom):
        runs_out = False
        if kind >= FIRST_CUSTOM:
            held = extras.statuses[kind - FIRST_CUSTOM]
            runs_out = held.turns == 1
            held.turns = max(held.turns - 1, 0)
        elif unit.statuses[kind].turns > 0:
            unit.statuses[kind].turns -= max(fight.actions_used, 1) if kind == STUN else 1
            runs_out = unit.statuses[kind].turns <= 0
        if kind == SHOCK:
            unit.shock_rests = not unit.shock_rests
        if runs_out and tables.heard:
            _raise_for_status(fight, tables, EXPIRES, who, kind)
        if runs_out or _recovers(fight, tables, who, kind):
            over |= bit(kind)
    for attribute in each(unit.boosted):
        unit.boosts[attribute].turns -= 1
        if unit.boosts[attribute].turns <= 0:
            end_boosts(fight, who, bit(attribute))
            changed = True
            note(fight, tables, (WEARS_OFF, who, who, attribute, 0))
    for move in each(unit.cooling):
        extras.cooldowns[move] -= 1
        if extras.cooldowns[move] == 0:
            unit.cooling &= ~bit(move)
            take_stock(fight, tables, who)
    if over or changed:
        shed(fight, tables, who, over)


@inlined
def _recovers(fight: TensionState, tables: TensionTables, who: int, kind: int) -> bool:
    chance = sheet_of(fight, tables, who).recovery[kind]
    for at in each(fight.units[who].in_force):
        chance = max(chance, trait_of(fight, tables, who, at).recovery[kind])
    if chance > 0 and succeeds(fight, tables, who, chance, TO_RECOVER, who):
        return True
    if kind < FIRST_CUSTOM:
        return False
    check = tables.custom_statuses[kind - FIRST_CUSTOM].shake_off
    scope = (who, int(fight.extras[who].statuses[kind - FIRST_CUSTOM].source), 0)
    return check.stat != NO_STAT and passes_check(fight, tables, who, check, scope, TO_RECOVER)
