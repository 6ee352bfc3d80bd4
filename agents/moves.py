"""What agents ask a ruleset about a move. A ruleset with no part here gets the defaults."""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..rules.dispatch import per_ruleset
from ..rules.engine.bits import bit, has
from ..rules.engine.imagined_dice import ROLL_ALL
from ..rules.engine.kernel import inlined
from ..rules.engine.state import EncounterTables, State
from ..rules.engine.words import FIRST_ABILITY, GUARD, HOLD
from ..rules.setup import Setup

PURPOSES = {
    **{word: {word} for word in ("strike", "shoot", "blast")},
    "hinder": {"afflict", "weaken"},
    **{word: {word} for word in ("heal", "revive", "cure", "boost", "summon", "hide", "reveal")},
    "defend": {"block", "evade"},
    **{word: {word} for word in ("parry", "cover", "shove")},
}
"""What a persona's rule may ask for in place of an ability, and the labels that meet it."""
LIMITED = "limited"
"""The label of a move that spends charges or uses."""
UNUSUAL = "unusual"
"""The label of a move of which a preview may not tell all, whatever else it is for."""
INTERRUPTS = {"parry", "interrupt"}
"""The labels of an interrupt that makes a strike miss, and of any other."""
_NAMED_KINDS = ("hold", "guard", "block", "evade", "tension", "escape")
_LABELS: WeakKeyDictionary[Setup, dict[int, dict[int, set[str]]]] = WeakKeyDictionary()


def labels_of(setup: Setup, who: int) -> dict[int, set[str]]:
    """By move, words for what it is for. A persona's weights go by them, but no worth does."""
    known = _LABELS.setdefault(setup, {})
    if who not in known:
        labels = getattr(setup.ruleset.part("foecraft.agents"), "labels", _labels)
        known[who] = {
            number: {move.kind} if move.kind in _NAMED_KINDS else set(labels(setup, who, number))
            for number, move in setup.moves[who].items()
        }
    return known[who]


def _labels(setup: Setup, who: int, move: int) -> Iterator[str]:
    sheet = setup.table_array["sheets"][0, who]
    if has(sheet["hostile_moves"], move):
        yield "strike" if has(sheet["forceful_moves"], move) else "afflict"
    else:
        yield "heal" if has(sheet["forceful_moves"], move) else "boost"


def abilities_of(setup: Setup, who: int) -> int:
    """The set of its spells, skills, items and gear's abilities."""
    moves = setup.moves[who]
    return sum(
        bit(at) for at in moves if FIRST_ABILITY <= at < GUARD and moves[at].kind != "attack"
    )


def moves_for(purpose: str, setup: Setup, who: int) -> int:
    """The set of that combatant's moves that serve one of PURPOSES."""
    labels = labels_of(setup, who)
    return sum(bit(move) for move in labels if move != HOLD and labels[move] & PURPOSES[purpose])


@per_ruleset
def times_used(fight: State, move: int) -> int:
    """How often the actor has made that move in this fight, or 0 where nothing counts that."""
    return 0


class Landing(NamedTuple):
    """The ways in which an action can land. In what is left of the chances, it misses."""

    hit_chance: float
    crit_chance: float
    hit_dice: int
    crit_dice: int
    """The forced dice that make it land so."""
    crit_ratio: float
    """About how many hits a crit is worth, or 0 if there is no telling."""


@inlined
def left_to_the_dice() -> Landing:
    return Landing(1.0, 0.0, ROLL_ALL, ROLL_ALL, 1.0)


@per_ruleset
def ways_to_land(fight: State, tables: EncounterTables, move: int, target: int) -> Landing:
    """Knowing them spares a look-ahead many samples."""
    return left_to_the_dice()


@per_ruleset
def marked(fight: State, tables: EncounterTables) -> tuple[int, int, int, int]:
    """Those who are guarded, aimed at by a wind-up, under a bad status, and under a good one."""
    return 0, 0, 0, 0
