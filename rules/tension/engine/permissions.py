"""Traits that say what an ability costs, and which actions may be taken at whom."""

from ...engine.bits import bit, each, only_if
from ...engine.expressions import holds, roll_amount
from ...engine.kernel import cold, compiled, kernel
from ...engine.records import Array
from ...engine.rounds import sheet_of
from ...engine.words import GUARD
from .occasions import ABILITY_ID, COST, Occasion, set_occasion, source_of, with_fact
from .records import AbilityRecord, TensionTables
from .state import TensionState
from .stats import ability_of, kind_for, trait_of

FIRST_PLAIN_ID = 9_000
"""An action that is no ability is numbered by its kind, from here."""


@cold
def price_of(fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord) -> int:
    """Each trait's `costs` starts from what the one before has made of it."""
    cost = int(ability.cost)
    for at in each(only_if(fight.units[who].in_force, ability.repriced)):
        trait = trait_of(fight, tables, who, at)
        if trait.costs.cases:
            facts = with_fact(ability.facts, COST, cost)
            before = set_occasion(fight, (source_of(fight, who, at) + 1, 0, ability.kinds, facts))
            cost = roll_amount(fight, tables, trait.costs, (who, who, 0), who)
            set_occasion(fight, before)
    return cost


@kernel
def price_of_move(fights: Array, table_array: Array, who: int, move: int) -> int:
    """Only people's views ask this."""
    fight, tables = fights[0], table_array[0]
    return price_of(fight, tables, who, sheet_of(fight, tables, who).abilities[move])


@compiled
def plain_occasion(
    fight: TensionState, tables: TensionTables, who: int, move: int, whom: int
) -> Occasion:
    """Of an action that uses no ability."""
    kind = int(kind_for(fight, tables, who, move))
    return who + 1, whom + 1, int(tables.plain_kinds[kind]), FIRST_PLAIN_ID + kind << ABILITY_ID


@cold
def permitted(
    fight: TensionState, tables: TensionTables, who: int, occasion: Occasion, targets: int
) -> int:
    """Those at whom its own `acts_if` and their `targeted_if` allow the action."""
    before = set_occasion(fight, occasion)
    for whom in each(targets):
        fight.other = whom + 1
        allowed = _all_allow(fight, tables, who, whom, False)
        if not (allowed and (whom == who or _all_allow(fight, tables, whom, who, True))):
            targets &= ~bit(whom)
    set_occasion(fight, before)
    return targets


@compiled
def _all_allow(
    fight: TensionState, tables: TensionTables, owner: int, other: int, is_targeted: bool
) -> bool:
    for at in each(fight.units[owner].in_force):
        trait = trait_of(fight, tables, owner, at)
        fight.source = source_of(fight, owner, at) + 1
        condition = trait.targeted_if if is_targeted else trait.acts_if
        if not holds(fight, tables, condition, (owner, other, 0)):
            return False
    return True


@cold
def restrict_plain_moves(fight: TensionState, tables: TensionTables) -> None:
    """Take off the menu what is not permitted. Changing a weapon counts as a plain move."""
    who = fight.turn
    spares = sheet_of(fight, tables, who).weapon_moves & ~bit(fight.units[who].wielded)
    for move in each(fight.moves & (-bit(GUARD) | spares)):
        occasion = plain_occasion(fight, tables, who, move, who)
        fight.menu[move] = permitted(fight, tables, who, occasion, fight.menu[move])
        fight.moves &= ~only_if(bit(move), not fight.menu[move])


@cold
def answers_declared(
    fight: TensionState, tables: TensionTables, who: int, ability: AbilityRecord
) -> bool:
    """Whether an interrupt that answers any foe's action may answer the one that is declared."""
    actor = int(fight.turn)
    action = ability_of(fight, tables, actor, fight.units[actor].declared)
    before = set_occasion(fight, (who + 1, fight.strike.first + 1, action.kinds, action.facts))
    allowed = holds(fight, tables, ability.gate, (who, actor, 0))
    set_occasion(fight, before)
    return allowed and fight.units[actor].side != fight.units[who].side
