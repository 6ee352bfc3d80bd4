"""The seven statuses and timed boosts: how they take hold and how they end."""

from ...engine.bits import bit, each, has
from ...engine.journal import note, roll
from ...engine.kernel import compiled
from ...engine.records import NOBODY
from ...engine.words import (
    AFFLICTS,
    FOR_DEGREE,
    FOR_STRENGTH,
    MODIFIES,
    RECOVERS,
    RESISTS,
    TO_RECOVER,
    WEARS_OFF,
)
from .state import (
    BEFORE_TURN,
    BODY,
    BURN,
    CHARM,
    DIM,
    ILLUSION,
    NONE,
    NORMAL,
    POISON,
    SHOCK,
    STUN,
    WIS,
    Effect,
    TensionState,
    TensionTables,
)
from .stats import refresh, roll_all

LASTING = bit(BURN) | bit(POISON)
REDUCTIONS = bit(STUN) | bit(SHOCK) | bit(DIM) | bit(ILLUSION)


@compiled
def inflict(
    fight: TensionState, tables: TensionTables, source: int, victim: int, effect: Effect
) -> None:
    """A hazard's source is its victim, so that Body counts for neither."""
    faces, kind = effect.faces, effect.what
    rolled = faces[0]
    if not rolled == faces[1] == faces[2] == faces[3]:
        rolled = faces[roll(fight, tables, source, 4, FOR_DEGREE) - 1]
    unit = fight.units[victim]
    status = unit.statuses[kind]
    degree = rolled - tables.sheets[victim].resistance[kind]
    if rolled == NONE or NONE < degree < status.degree:
        return
    amount = 0
    if degree > NONE and has(REDUCTIONS, kind):
        amount = roll_all(fight, tables, source, tables.statuses[kind].dice[degree], FOR_STRENGTH)
        amount += edge(fight, tables, source, victim, kind)
    if degree <= NONE or (has(REDUCTIONS, kind) and amount <= 0):
        note(fight, tables, (RESISTS, source, victim, kind, 0))
        return
    status.degree = degree
    status.amount = max(status.amount, amount)
    status.turns = effect.turns if kind == CHARM else tables.statuses[kind].turns[degree]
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
    for kind in each(kinds & unit.afflicted):
        status = unit.statuses[kind]
        status.degree = status.amount = status.turns = 0
        if has(fight.standing, who):
            note(fight, tables, (RECOVERS, who, who, kind, 0))
    unit.afflicted &= ~kinds
    if not unit.afflicted:
        fight.ailing &= ~bit(who)
    if has(kinds, CHARM):
        unit.charmer = NOBODY
    if has(kinds, SHOCK):
        unit.shock_rests = False
    refresh(fight, tables, who)


@compiled
def boost(
    fight: TensionState, tables: TensionTables, source: int, who: int, effect: Effect
) -> None:
    unit = fight.units[who]
    unit.boosts[effect.what].amount = effect.amount
    # The turn in which it is given does not count, or a one-turn boost could never be used.
    own_turn = who == fight.turn and fight.phase != BEFORE_TURN
    unit.boosts[effect.what].turns = effect.turns + (1 if own_turn else 0)
    unit.boosted |= bit(effect.what)
    note(fight, tables, (MODIFIES, source, who, effect.what, effect.amount))
    refresh(fight, tables, who)


@compiled
def count_down(fight: TensionState, tables: TensionTables, who: int) -> None:
    """The last step of its turn."""
    unit, recovery = fight.units[who], tables.sheets[who].recovery
    over, changed = 0, has(unit.afflicted, SHOCK)
    for kind in each(unit.afflicted):
        status = unit.statuses[kind]
        if kind == SHOCK:
            unit.shock_rests = not unit.shock_rests
        elif status.turns > 0:
            status.turns -= max(fight.actions_used, 1) if kind == STUN else 1
            if status.turns <= 0:
                over |= bit(kind)
                continue
        if recovery[kind] and roll(fight, tables, who, 20, TO_RECOVER) > 20 - recovery[kind] // 5:
            over |= bit(kind)
    for attribute in each(unit.boosted):
        unit.boosts[attribute].turns -= 1
        if unit.boosts[attribute].turns <= 0:
            unit.boosts[attribute].amount = 0
            unit.boosted &= ~bit(attribute)
            changed = True
            note(fight, tables, (WEARS_OFF, who, who, attribute, 0))
    if over or changed:
        shed(fight, tables, who, over)
