"""Tension's numbering, and the records of all that changes in a fight."""

# pyright: reportIncompatibleVariableOverride=false

from typing import Annotated

from ...engine import state as shared
from ...engine.records import (
    Derived,
    Group,
    Line,
    Named,
    OneOf,
    OwnMove,
    OwnMoves,
    Record,
    Row,
    Short,
    Somebody,
    Tiny,
    UpTo,
    Who,
    Wide,
)
from ...engine.words import GUARD as AFTER_ABILITIES
from ...limits import (
    MAX_AURAS,
    MAX_COMBATANTS,
    MAX_LIMITED_TRIGGERS,
    MAX_LOOT,
    MAX_QUEUE,
    MAX_STATUSES,
    MAX_TERRAIN,
    MAX_TRAITS,
)
from ..words import (
    AT_ONCE_EVENTS,
    ATTRIBUTES,
    DAMAGE_TYPES,
    DEGREES,
    ENDINGS,
    LISTENERS,
    MODIFIABLE,
    RECIPIENTS,
    STATUSES,
    TARGETS,
    TRIGGER_EVENTS,
)

BODY, MIND, DEX, WIS, SPD, CHA, ARMOR, MAGIC_RESIST, POWER, ACCURACY, CRIT = range(len(ATTRIBUTES))
EVASION, ACTIONS = range(len(ATTRIBUTES), len(MODIFIABLE))
NO_STAT = -1
STUN, SHOCK, BURN, POISON, DIM, ILLUSION, CHARM = range(len(STATUSES))
FIRST_CUSTOM = len(STATUSES)
"""Home-made statuses are numbered after the seven."""
STATUS_COUNT = FIRST_CUSTOM + MAX_STATUSES
NONE, LIGHT, NORMAL, SEVERE = range(len(DEGREES))
PHYSICAL, MAGICAL, HYBRID, PURE = range(len(DAMAGE_TYPES))
FOE, FOES, ATTACKER, ALLY, ALLIES, SELF, FALLEN = range(len(TARGETS))
FIGHT_START, ROUND_START, TURN_START, TURN_END, ON_HIT, ON_STRUCK, ON_HURT, ON_DOWN, ON_KILL = (
    range(9)
)
TARGETED, WOULD_HURT, WOULD_HEAL, ROUND_END, WOULD_ACT, ON_ACT, ON_MISS, ON_MISSED = range(9, 17)
ON_HEALED, WOULD_LOSE_HP, ON_ARRIVAL, WOULD_GET_STATUS = range(17, 21)
GETS_STATUS, LOSES_STATUS, EXPIRES, ROLLED = range(21, len(TRIGGER_EVENTS))
RUN_AT_ONCE = sum(1 << TRIGGER_EVENTS.index(event) for event in AT_ONCE_EVENTS)
STRIKERS_EVENTS = 1 << ROLLED | 1 << ON_MISS
TARGETS_EVENTS = sum(
    1 << event for event in (TARGETED, WOULD_HURT, WOULD_LOSE_HP, WOULD_GET_STATUS, ON_MISSED)
)
"""Those of either that a plain strike does not allow for."""
WATCHER_ROWS = 12
"""Events share these, to keep the state small."""
OF_OWNER, OF_ALLY, OF_FOE, OF_ANYONE, OF_SOURCE, OF_TARGET = range(1 + len(LISTENERS))
TO_TARGET, TO_SELF, TO_SOURCE, TO_OTHER, TO_SAME, TO_REST = range(6)
TO_EVERYONE, TO_FOES, TO_ALLIES, TO_RANDOM_FOE, TO_RANDOM_ALLY = range(6, len(RECIPIENTS))
MEMORIES = ("last", "copied")
LAST, COPIED = range(len(MEMORIES))
BY_HURT, BY_STRUCK, BY_HIT, BY_REFLECTING, BY_SOURCE_DOWN = range(len(ENDINGS))
BEST, WORST, SURE = 1, 2, 4
"""As bits, so that the first two together are neither."""
CRIT_KIND, STRIKE_KIND, MISS_KIND = 1, 2, 4
"""Among the kinds of what happens, that it is a crit, a strike, or a roll that misses."""

# Each trait that a combatant could have is one bit of its `in_force`, in the order of triggering.
FIRST_STATUS_TRAIT = MAX_TRAITS
FIRST_HAZARD_TRAIT = FIRST_STATUS_TRAIT + MAX_STATUSES
FIRST_AURA = FIRST_HAZARD_TRAIT + MAX_TERRAIN
TRAIT_BITS = FIRST_AURA + MAX_AURAS

POOLS = ("foes in melee reach", "foes in sight", "wounded allies")
NEAR, FAR, WOUNDED = range(len(POOLS))
RANGES = ("close", "ranged weapon", "ranged magic")
STANCES = ("none", "blocking", "evading")
OPEN, BLOCKING, EVADING = range(len(STANCES))
PHASES = ("between_turns", "before_turn", "acting", "striking")
BETWEEN_TURNS, BEFORE_TURN, ACTING, STRIKING = range(len(PHASES))


class Status(Record):
    amount: int
    degree: Annotated[Short, OneOf(DEGREES)]
    turns: Short


class Boost(Record):
    amount: Annotated[Short, "signed"]
    turns: Short


class TensionUnit(shared.Unit):
    in_force: Derived[Wide]
    """The set of its traits that hold now."""
    stats: Derived[Annotated[list[int], Row(MODIFIABLE)]]
    """As they are now, with boosts and statuses."""
    accuracies: Derived[Annotated[list[int], Row(RANGES)]]
    """Its accuracy, with what DEX adds at range."""
    spell_cap: Derived[int]
    lacking: Derived[int]
    """The set of moves for which it has no charges, no uses or the wrong weapon."""
    forbidden: Derived[int]
    """The set of moves that its traits forbid."""
    forbids: Derived[int]
    """The same, as a set of KINDS."""
    custom: Derived[int]
    """The set of its home-made statuses."""
    cooling: Derived[int]
    """The set of moves that are in their cooldown."""
    afflicted: Derived[int]
    """The set of its statuses."""
    boosted: Derived[Short]
    hears: Derived[int]
    """The set of its own events for which it has triggers."""

    charges: int
    cover: int
    tried: OwnMoves
    """Interrupts used in the open window."""
    recharging: OwnMoves
    used_freely: OwnMoves
    """Its free abilities that it has used in this turn."""
    stowed: OwnMoves
    """The pieces of gear that it could put on."""
    practice: int
    """How often it has revealed somebody, which earns skill experience."""
    tension: Annotated[Short, UpTo(100)]
    kept_tension: Annotated[Short, UpTo(100)]
    """Stacks that its action's own effects have given it, which outlast that action."""
    held: Annotated[Short, UpTo(100)]
    wielded: Annotated[OwnMove, "short"]
    guarding: Annotated[Who, "tiny"]
    charmer: Annotated[Who, "tiny"]
    caster: Annotated[Who, "tiny"]
    """Of a summon."""
    declared: Annotated[OwnMove, "tiny"]
    """The ability that it is about to resolve."""
    winding: Annotated[OwnMove, "short"]
    stance: Annotated[Tiny, OneOf(STANCES)]
    hazard: Annotated[Tiny, UpTo(MAX_TERRAIN)]
    """Counted from 1, with 0 for none."""
    put_off: Annotated[Tiny, UpTo(100)]
    """The actions left in a turn that a game master has put off for another's."""
    extra_actions: Annotated[Tiny, UpTo(100)]
    """Of the extra turn that it is owed."""
    unrolled: bool
    """Whether the dice of its max HP are still to be rolled."""
    invisible: bool
    revealed: bool
    shock_rests: bool
    spent: Annotated[list[Short], Row(AFTER_ABILITIES), "by move"]
    boosts: Annotated[list[Boost], Row(MODIFIABLE)]
    statuses: Annotated[list[Status], Row(STATUSES)]


class HeldStatus(Record):
    """A home-made status on a combatant."""

    stacks: Annotated[Short, "signed"]
    turns: Short
    """0 where it lasts until it is cured."""
    source: Annotated[Somebody, "short"]


class Remembered(Record):
    """An ability that was used, on the sheet that has it."""

    form: Annotated[Somebody, "tiny"]
    move: Annotated[OwnMove, "tiny"]
    target: Annotated[Somebody, "tiny"]


class Extras(Record):
    """What only home-made mechanics need of a combatant. A plain fight never copies it."""

    statuses: Annotated[list[HeldStatus], Row(MAX_STATUSES), Named("statuses")]
    cooldowns: Annotated[list[Short], Row(AFTER_ABILITIES), "by move"]
    """The ends of its own turns that each must still wait."""
    fired: Annotated[list[Short], Row(MAX_LIMITED_TRIGGERS), Named("counters"), "may be gone"]
    """How often each trigger that has `uses` has fired."""
    last_queued: Derived[Short]
    """As `Queued.earlier`, for the next of its triggers."""
    winding_turns: Short
    winding_target: Annotated[Somebody, "short"]
    initiative: int
    """Its result for the order plus 1, where that stands for the fight."""
    own_spent: Annotated[list[Short], Row(AFTER_ABILITIES), "by move", "own form"]
    """What it had spent when it first took another form."""
    own_charges: int
    """Its charges then plus 1, or 0 in a fight that was saved without them."""
    paid: Short
    """The charges that its latest ability took."""
    lead: Annotated[Tiny, "signed", UpTo(1)]
    """1 if it comes first in the next round, and -1 if last."""
    remembered: Annotated[list[Remembered], Row(MEMORIES)]


class Loot(Record):
    thief: Annotated[Somebody, "tiny"]
    form: Annotated[Somebody, "tiny"]
    """The sheet that the item is on."""
    move: Annotated[OwnMove, "tiny"]
    count: Short


class Queued(Record):
    """A trigger that waits for the end of the step."""

    trigger: Annotated[Short, Named("triggers")]
    earlier: Derived[Short]
    """While the queue runs, how long it was when this owner's last trigger before had joined."""
    damage: Short
    owner: Annotated[Tiny, "who", "somebody"]
    target: Annotated[Tiny, "who", "somebody"]
    source: Annotated[Tiny, "who", "somebody"]
    other: Annotated[Tiny, "who", "somebody"]
    kinds: Wide
    facts: Wide


class Strike(Record):
    """The ability that the one whose turn it is has declared, and what interrupts made of it."""

    targets: Group
    sure_hits: Group
    sure_misses: Group
    first: Somebody
    """The chosen target, who is struck before the others."""


class Window(Record):
    """A round of asking for interrupts."""

    open: bool
    asking: Annotated[int, UpTo(MAX_COMBATANTS)]
    passed: Group
    users: Group
    queue: Line


class TensionState(shared.State):
    phase: Annotated[int, OneOf(PHASES)]
    actions_used: int
    tensed: bool
    acted: Group
    """Those whose turn in this round has begun."""
    had_extra: Group
    """Those who have been given an extra turn in this round."""
    extra_turn: bool
    step_open: bool
    """Something has happened since triggers, arrivals and goals were last seen to."""
    triggering: Derived[bool]
    """Whether the queue is running."""
    answering: Derived[bool]
    """Whether triggers are running before something lands."""
    cancelled: Derived[bool]
    redirected: Derived[Tiny]
    """Whom the strike that is about to be rolled goes to instead, plus 1."""
    share: Derived[Short]
    """The percentage at which an ability is being repeated, or 0."""
    pending: Derived[int]
    """The number that is about to land."""
    dying: Derived[Group]
    """The owner of the trigger that is running, if it answers that owner's own `down`."""
    extra_count: Derived[int]
    loot_count: Derived[int]
    queued: Derived[int]
    quiet_rounds: int
    """Rounds begun since the last decision."""
    interactions_used: Annotated[list[int], Row(MAX_TERRAIN)]
    guards: Derived[Group]
    interrupters: Derived[Group]
    """Those who know an interrupt skill."""
    # Shortcuts for the loops that run at every decision.
    wounded: Derived[Group]
    ailing: Derived[Group]
    """Those who have a status."""
    quick: Derived[Group]
    """Those who know an interrupt that answers no strike."""
    guarded: Derived[Group]
    """At least those who have a guard."""
    holding: Derived[Group]
    """At least those who hold actions."""
    altered: Derived[Group]
    """At least those whose trait, shield or need of a d100 changes strikes by or at them."""
    wary: Derived[Group]
    """Those with a trigger for one of their own TARGETS_EVENTS."""
    untargetable: Derived[Group]
    owed: Derived[Group]
    """Those who have `extra_actions`."""
    watchers: Derived[Annotated[list[Group], Row(WATCHER_ROWS)]]
    """Those who have triggers for others' events."""
    pools: Derived[Annotated[list[Group], Row(POOLS)]]
    is_ranked: Derived[bool]
    """Whether `order` holds for the next round too, but for those who have fallen."""
    slowest: Derived[int]
    """No more than the lowest SPD above 0."""
    strike: Strike
    window: Window
    units: Annotated[list[TensionUnit], Row(MAX_COMBATANTS), "by id"]
    extras: Annotated[list[Extras], Row(MAX_COMBATANTS), "by id"]
    loot: Annotated[list[Loot], Row(MAX_LOOT)]
    queue: Annotated[list[Queued], Row(MAX_QUEUE)]
