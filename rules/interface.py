"""What compiled agents and tools may ask of a ruleset. The state's record type picks which."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from .engine.chance import draw
from .engine.cloning import clone
from .engine.kernel import JIT, compiled, inlined
from .engine.linking import link
from .engine.records import fields_of
from .engine.state import Book, Preview, State
from .psy import engine as _psy
from .psy.ruleset import PSY
from .tension.engine import menu, quantities, settling, turns
from .tension.engine import preview as odds
from .tension.ruleset import TENSION

F = TypeVar("F", bound=Callable[..., Any])

ENGINES = {"tension": TENSION, "psy": PSY}


def by_ruleset(**versions: Callable[..., Any]) -> Callable[[F], F]:
    """Give a function whose first argument is a fight one compiled body for each ruleset."""
    bodies = {frozenset(fields_of(ENGINES[name].state)): versions[name] for name in ENGINES}

    def replace(signature: F) -> F:
        if not JIT:
            return cast(F, lambda fight, *rest: bodies[frozenset(fight.dtype.names)](fight, *rest))
        link(signature, lambda fight, *_: bodies[frozenset(fight.fields)])
        return signature

    return replace


@by_ruleset(tension=turns.apply, psy=_psy.apply)
def _apply(fight: State, book: Book, move: int, target: int) -> None: ...


@by_ruleset(tension=turns.advance, psy=_psy.advance)
def advance(fight: State, book: Book) -> None:
    """Play on to the next decision. A fight that rests at one stays there."""


@by_ruleset(tension=settling.settle, psy=_psy.settle)
def settle(fight: State, book: Book) -> None:
    """Work out what follows from a state that was built, loaded or edited."""


@by_ruleset(tension=settling.carry_over, psy=_psy.carry_over)
def carry_over(fight: State, book: Book, before: State, who: int) -> None:
    """Give a combatant what lasts from an earlier fight. Settle afterwards."""


@by_ruleset(tension=odds.preview, psy=_psy.preview)
def preview(fight: State, book: Book, move: int, target: int) -> Preview:
    """What a legal action is expected to do."""
    ...


@by_ruleset(tension=odds.plain_strikes, psy=_psy.plain_strikes)
def plain_strikes(fight: State, book: Book) -> int:
    """The actor's moves that strike one foe."""
    ...


@by_ruleset(tension=odds.ready_strike, psy=_psy.ready_strike)
def ready_strike(fight: State, book: Book, move: int) -> Any:
    """For one of `plain_strikes`, all that its previews have in common."""


@by_ruleset(tension=odds.preview_strike, psy=_psy.preview)
def preview_strike(fight: State, book: Book, readied: Any, target: int) -> Preview:
    """As `preview`, in half the time."""
    ...


@by_ruleset(tension=menu.refusal, psy=_psy.refusal)
def refusal(fight: State, book: Book, move: int) -> int:
    """Why one of the actor's moves is not on the menu, as a place in REFUSALS."""
    ...


@by_ruleset(tension=menu.kind_of, psy=_psy.kind_of)
def kind_of(fight: State, book: Book, move: int) -> int:
    """What one of the actor's moves is now, as a place in KINDS."""
    ...


@by_ruleset(tension=quantities.quantity, psy=_psy.quantity)
def quantity(fight: State, book: Book, who: int, which: int) -> int:
    """One of the encounter's `quantities`."""
    ...


@compiled
def set_up(fight: State, book: Book, seed: int, number: int) -> None:
    """Make it fight `number` of the run `seed`, before its first round."""
    clone(fight, book.opening)
    run = draw(seed, 0)
    fight.dice = draw(run, 2 * number)
    fight.whim = draw(run, 2 * number + 1)


@inlined
def start(fight: State, book: Book, seed: int, number: int) -> None:
    set_up(fight, book, seed, number)
    advance(fight, book)


@inlined
def apply(fight: State, book: Book, move: int, target: int) -> None:
    """Take an action from the menu, and play on to the next decision. Nothing is checked."""
    fight.decisions += 1
    _apply(fight, book, move, target)


@inlined
def luck(fight: State) -> int:
    """A random number for the agent that makes this decision. It tells nothing of the dice."""
    return draw(fight.whim, fight.decisions)
