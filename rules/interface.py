"""What compiled agents and tools may ask of a ruleset. The state's record type picks which.

A ruleset's engine must have `decide`, `advance`, `settle` and `preview`. The rest have defaults.
"""

from typing import Any

from .dispatch import compiled_once, per_ruleset
from .engine.bits import has
from .engine.chance import draw
from .engine.cloning import clone
from .engine.kernel import compiled, inlined
from .engine.rounds import sheet_of
from .engine.state import EncounterTables, Expectation, Outline, State
from .engine.words import ALLOWED, NO_TARGET

_ADVANCE, _SETTLE, _CHANGE_HP = -1, -2, -3


@per_ruleset
def _decide(fight: State, tables: EncounterTables, move: int, target: int) -> None:
    """Take the action. It need not advance."""


@per_ruleset
def _advance(fight: State, tables: EncounterTables) -> None: ...


@per_ruleset
def _settle(fight: State, tables: EncounterTables) -> None: ...


@per_ruleset
def _change_hp(fight: State, tables: EncounterTables, who: int, amount: int) -> None:
    unit = fight.units[who]
    unit.hp = min(max(unit.hp + amount, 0), unit.max_hp)


@compiled_once
def _run(fight: State, tables: EncounterTables, move: int, who: int, amount: int) -> None:
    """The one way into all that changes a fight, so that it is compiled only once."""
    if move >= 0:
        _decide(fight, tables, move, who)
    if move >= _ADVANCE:
        _advance(fight, tables)
    elif move == _SETTLE:
        _settle(fight, tables)
    else:
        _change_hp(fight, tables, who, amount)


@inlined
def advance(fight: State, tables: EncounterTables) -> None:
    """Play on to the next decision. A fight that rests at one stays there."""
    _run(fight, tables, _ADVANCE, 0, 0)


@inlined
def settle(fight: State, tables: EncounterTables) -> None:
    """Work out what follows from a state that was built, loaded or edited."""
    _run(fight, tables, _SETTLE, 0, 0)


@inlined
def change_hp(fight: State, tables: EncounterTables, who: int, amount: int) -> None:
    """A game master hurts or heals one who stands, as an effect would. Settle afterwards."""
    _run(fight, tables, _CHANGE_HP, who, amount)


@per_ruleset
def carry_over(fight: State, tables: EncounterTables, before: State, who: int) -> None:
    """Give a combatant what lasts from an earlier fight. Settle afterwards."""
    fight.units[who].hp = before.units[who].hp


@per_ruleset
def preview(fight: State, tables: EncounterTables, move: int, target: int) -> Expectation:
    """What a legal action is expected to do. It may change the fight until it returns."""
    ...


@per_ruleset
def preview_blows(fight: State, tables: EncounterTables, move: int, target: int) -> Expectation:
    """As `preview`, without what a strike's effects add. Stored policies were trained on this."""
    return preview(fight, tables, move, target)


@per_ruleset
def plain_strikes(fight: State, tables: EncounterTables) -> int:
    """The actor's moves that strike one foe."""
    return 0


@per_ruleset
def ready_strike(fight: State, tables: EncounterTables, move: int) -> Any:
    """For one of `plain_strikes`, all that its previews have in common."""
    return move


@per_ruleset
def preview_strike(fight: State, tables: EncounterTables, readied: Any, target: int) -> Expectation:
    """As `preview`, in half the time."""
    return preview(fight, tables, readied, target)


@per_ruleset
def outline(fight: State, tables: EncounterTables, move: int, whom: int) -> Outline:
    """For a legal move that can remove or restore HP, and one of those whom it could touch."""
    odds = preview(fight, tables, move, whom)
    amount = (odds.damage + odds.healing) / max(odds.chance, 1e-9)
    return Outline(odds.chance, amount, 0.0, amount)


@per_ruleset
def outline_strike(fight: State, tables: EncounterTables, readied: Any, whom: int) -> Outline:
    """As `outline`, in half the time."""
    return outline(fight, tables, readied, whom)


@per_ruleset
def supply(fight: State, tables: EncounterTables, move: int) -> tuple[int, int, bool]:
    """What a legal move costs, out of how much, and whether the actor's other moves share that."""
    return 0, 0, False


@per_ruleset
def refusal(fight: State, tables: EncounterTables, move: int) -> int:
    """Why one of the actor's moves is not on the menu, as a place in REFUSALS."""
    return ALLOWED if has(fight.moves, move) else NO_TARGET


@per_ruleset
def kind_of(fight: State, tables: EncounterTables, move: int) -> int:
    """What one of the actor's moves is now, as a place in KINDS."""
    return sheet_of(fight, tables, fight.actor).kinds[move]


@per_ruleset
def quantity(fight: State, tables: EncounterTables, who: int, which: int) -> int:
    """One of the encounter's `quantities`."""
    return 0


@compiled
def set_up(fight: State, tables: EncounterTables, seed: int, number: int) -> None:
    """Make it fight `number` of the run `seed`, before its first round."""
    clone(fight, tables.opening)
    run = draw(seed, 0)
    fight.dice = draw(run, 2 * number)
    fight.agent_rng = draw(run, 2 * number + 1)


@inlined
def start(fight: State, tables: EncounterTables, seed: int, number: int) -> None:
    set_up(fight, tables, seed, number)
    advance(fight, tables)


@inlined
def apply(fight: State, tables: EncounterTables, move: int, target: int) -> None:
    """Take an action from the menu, and play on to the next decision. Nothing is checked."""
    fight.decisions += 1
    _run(fight, tables, move, target, 0)


@inlined
def luck(fight: State) -> int:
    """A random number for the agent that makes this decision. It tells nothing of the dice."""
    return draw(fight.agent_rng, fight.decisions)
