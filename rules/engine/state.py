"""The fields that every ruleset's records start with. Agents may read these directly."""

from typing import Annotated, NamedTuple

from ..encounter import SIDES
from ..limits import MAX_CASES, MAX_COMBATANTS, MAX_GOALS, MAX_TABLE_ROWS
from .records import (
    Derived,
    Group,
    Line,
    OneOf,
    OwnMoves,
    Record,
    Row,
    SavedAs,
    Short,
    Somebody,
    Tiny,
    UpTo,
    Who,
    Wide,
)
from .words import MOVES, OUTCOMES, PRESENCES

MAX_ROLLS = 4096  # in one step
MAX_EVENTS = 8192


class Unit(Record):
    rank: Derived[Wide]
    """Its claim to act early, as of the start of the round."""
    forms: Group
    """The places of the forms that it has taken. It answers to their names too."""
    side: Annotated[int, OneOf(SIDES)]
    presence: Annotated[int, OneOf(PRESENCES)]
    form: Somebody
    """The place whose sheet it has: its own, until it becomes something else."""
    hp: int
    max_hp: int
    shield: int
    banned: OwnMoves
    """Moves kept off its menu, to measure what they are worth."""
    waiting: bool
    """Joined during this round, and so has no turn in it."""
    arriving: bool
    """Absent until its `arrives` holds."""


class State(Record):
    """All that changes in a fight. It rests only where somebody must decide, or at the end."""

    dice: Wide
    """The stream that the fight's rolls come from. No agent may read it."""
    rolled: Wide
    agent_rng: Annotated[Wide, SavedAs("whim")]
    """The stream that agents draw from."""
    decisions: Wide
    outcome: Annotated[int, OneOf(OUTCOMES)]
    round_number: int
    round_limit: int
    """0 for none."""
    turn: Who
    actions_left: int
    position: Annotated[int, UpTo(MAX_COMBATANTS)]
    """The place in `order` of the next to have a turn."""
    order: Line

    actor: Derived[Who]
    """Who must decide. Not the same as `turn` at an interrupt."""
    reacting: Derived[bool]
    source: Derived[Tiny]
    other: Derived[Tiny]
    """Whom these two words mean, plus 1. Like the next two, they are 0 while the fight rests."""
    kinds: Derived[Wide]
    facts: Derived[Wide]
    """The words and the numbers of the `action`."""
    watched: Derived[bool]
    """Whether it uses the journal in its tables."""
    count: Derived[int]
    standing: Derived[Group]
    hidden: Derived[Group]
    awaited: Derived[Group]
    sides: Derived[Annotated[list[Group], Row(SIDES)]]
    moves: Derived[Wide]
    """The set of legal moves."""
    menu: Derived[Annotated[list[Group], Row(MOVES)]]
    """The legal targets of each legal move. An area or untargeted move has only the actor."""

    units: Annotated[list[Unit], Row(MAX_COMBATANTS), "by id"]


class JournalEntry(Record):
    kind: int
    who: int
    whom: int
    what: int
    amount: int
    form: Short
    """That `who` had, which says what its moves are."""
    against: Short
    """Whom a roll is against, or NOBODY."""


class Journal(Record):
    """The given dice and the events of one step of a watched fight."""

    given: Annotated[list[int], Row(MAX_ROLLS)]
    """Results in the order of rolling. At 0 the die comes from the seed."""
    asks: Annotated[list[int], Row(SIDES)]
    """Sides whose dice must be given."""
    rolls: int
    length: int
    stuck_at: int
    """How many entries there were after the first roll that was not given or not possible."""
    entries: Annotated[list[JournalEntry], Row(MAX_EVENTS)]


class Span(Record):
    """Some rows of one of the encounter's lists. Both ends are 0 where there are none."""

    start: Short
    stop: Short


class Term(Record):
    """One step of working out an amount or a condition."""

    op: Tiny
    subject: Tiny
    kind: Tiny
    """Of the quantity that it asks for, or the purpose of its dice."""
    comparison: Tiny
    sides: Tiny
    """Of its dice. For a quantity, how it is tallied over a group, or 0."""
    every: bool
    value: Short
    """A number, a count of dice, or the terms to jump over."""
    which: Wide
    """The ruleset's number for a quantity, the sheets that have a tag, or dice's `outcomes`."""
    named: Group


class Outcome(Record):
    """A total of some dice. The row before their first has the count of them as its value."""

    value: int
    chance: Annotated[float, "double"]


class Amount(Record):
    fixed: int
    """What it is, where it has no terms."""
    cases: int
    """The ways that its dice can fall."""
    terms: Span


class GoalRecord(Record):
    condition: Span
    wins: int
    label: int


class SheetRecord(Record):
    """What does not change about a combatant."""

    aimed_moves: Wide
    """Those for which a target is chosen."""
    forceful_moves: Wide
    """Those that can remove or restore HP: by a strike's power, or by help."""
    indirect_moves: Wide
    """Those that do so only by their effects."""
    hostile_moves: Wide
    kinds: Annotated[list[int], Row(MOVES)]
    """Each move's place in KINDS."""
    arrives: Span


class EncounterTables(Record):
    """What never changes in an encounter. Only a watched fight writes here, in the journal."""

    has_mechanics: bool
    """Whether it uses any home-made mechanics. If not, the engine skips all that serves them."""
    morale: bool
    """Whether that house rule lets the actor flee or surrender."""
    form_places: Group
    summon_places: Group
    goal_count: int
    goals: Annotated[list[GoalRecord], Row(MAX_GOALS)]
    opening: State
    sheets: Annotated[list[SheetRecord], Row(MAX_COMBATANTS)]
    terms: Annotated[list[Term], Row(4 * MAX_TABLE_ROWS)]
    outcomes: Annotated[list[Outcome], Row(2 * MAX_CASES)]
    journal: Journal


class Expectation(NamedTuple):
    """What an action is expected to do, after any guard. Areas add up over their targets."""

    chance: float
    """Of hitting at least once, or of working at all. For an area, the mean over its targets."""
    damage: float
    """HP removed, without overkill or what a shield takes."""
    healing: float
    drops: float
    """The chance of dropping the target. For an area, the number that it is expected to drop."""
    bounty: float
    """Each target's max HP times the chance of dropping it."""


class Outline(NamedTuple):
    """An action at one combatant, in round numbers that hold whatever HP it has by then."""

    chance: float
    amount: float
    """The HP that an ordinary hit removes or restores."""
    crit_chance: float
    """Part of `chance`."""
    crit_amount: float
