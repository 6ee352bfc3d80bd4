"""Tension's records: the state that changes, and the tables that do not."""

# pyright: reportIncompatibleVariableOverride=false

from typing import Annotated

from ...dice import MAX_KINDS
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
from ...engine.state import Measure, Span
from ...engine.words import GUARD as AFTER_ABILITIES
from ...limits import (
    MAX_AURAS,
    MAX_COMBATANTS,
    MAX_EFFECTS,
    MAX_LIMITED_TRIGGERS,
    MAX_LOOT,
    MAX_QUEUE,
    MAX_STATUSES,
    MAX_TABLE_ROWS,
    MAX_TERRAIN,
    MAX_TRAITS,
)
from ..words import (
    ATTRIBUTES,
    DAMAGE_TYPES,
    DEGREES,
    ENDINGS,
    MODIFIABLE,
    STATS,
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
    range(len(TRIGGER_EVENTS))
)
OF_OWNER, OF_ALLY, OF_FOE = range(3)
BY_HURT, BY_STRUCK, BY_HIT, BY_REFLECTING = range(len(ENDINGS))
CRIT_KIND = 1
"""Among the kinds of a strike, that it is a crit."""

# Each trait that a combatant could have is one bit of its `in_force`, in the order of triggering.
FIRST_STATUS_TRAIT = MAX_TRAITS
FIRST_HAZARD_TRAIT = FIRST_STATUS_TRAIT + MAX_STATUSES
FIRST_AURA = FIRST_HAZARD_TRAIT + MAX_TERRAIN
TRAIT_BITS = FIRST_AURA + MAX_AURAS

POOLS = ("foes in melee reach", "foes in sight", "wounded allies")
NEAR, FAR, WOUNDED = range(len(POOLS))
STANCES = ("none", "blocking", "evading")
OPEN, BLOCKING, EVADING = range(len(STANCES))
PHASES = ("between_turns", "before_turn", "acting", "striking")
BETWEEN_TURNS, BEFORE_TURN, ACTING, STRIKING = range(len(PHASES))


class Status(Record):
    degree: Annotated[int, OneOf(DEGREES)]
    amount: int
    turns: int


class Boost(Record):
    amount: Annotated[int, "signed"]
    turns: int


class TensionUnit(shared.Unit):
    stats: Derived[Annotated[list[int], Row(MODIFIABLE)]]
    """As they are now, with boosts and statuses."""
    ranged_bonus: Derived[int]
    magic_bonus: Derived[int]
    spell_cap: Derived[int]
    afflicted: Derived[int]
    """The set of its statuses."""
    boosted: Derived[int]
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
    hears: Derived[int]
    """The set of its own events for which it has triggers."""
    in_force: Derived[Wide]
    """The set of its traits that hold now."""

    tension: Annotated[int, UpTo(100)]
    kept_tension: Annotated[int, UpTo(100)]
    """Stacks that its action's own effects have given it, which outlast that action."""
    charges: int
    stance: Annotated[int, OneOf(STANCES)]
    held: Annotated[int, UpTo(100)]
    guarding: Who
    wielded: OwnMove
    declared: OwnMove
    """The ability that it is about to resolve."""
    tried: OwnMoves
    """Interrupts used in the open window."""
    cover: int
    hazard: Annotated[int, UpTo(MAX_TERRAIN)]
    """Counted from 1, with 0 for none."""
    invisible: bool
    revealed: bool
    shock_rests: bool
    charmer: Who
    caster: Who
    """Of a summon."""
    winding: OwnMove
    stowed: OwnMoves
    """The pieces of gear that it could put on."""
    practice: int
    """How often it has revealed somebody, which earns skill experience."""
    statuses: Annotated[list[Status], Row(STATUSES)]
    boosts: Annotated[list[Boost], Row(MODIFIABLE)]
    spent: Annotated[list[int], Row(AFTER_ABILITIES), "by move"]


class HeldStatus(Record):
    """A home-made status on a combatant."""

    stacks: Annotated[Short, UpTo(100)]
    turns: Short
    """0 where it lasts until it is cured."""
    source: Annotated[Somebody, "short"]


class Extras(Record):
    """What only home-made mechanics need of a combatant. A plain fight never copies it."""

    statuses: Annotated[list[HeldStatus], Row(MAX_STATUSES), Named("statuses")]
    cooldowns: Annotated[list[Short], Row(AFTER_ABILITIES), "by move"]
    """The ends of its own turns that each must still wait."""
    fired: Annotated[list[Short], Row(MAX_LIMITED_TRIGGERS), Named("counters"), "may be gone"]
    """How often each trigger that has `uses` has fired."""
    winding_turns: Short
    winding_target: Annotated[Somebody, "short"]
    own_spent: Annotated[list[Short], Row(AFTER_ABILITIES), "by move", "own form"]
    """What it had spent when it first took another form."""


class Loot(Record):
    thief: Annotated[Somebody, "tiny"]
    form: Annotated[Somebody, "tiny"]
    """The sheet that the item is on."""
    move: Annotated[OwnMove, "tiny"]
    count: Short


class Queued(Record):
    """A trigger that waits for the end of the step."""

    trigger: Annotated[Short, Named("triggers")]
    damage: Short
    owner: Annotated[Tiny, "who", "somebody"]
    target: Annotated[Tiny, "who", "somebody"]
    source: Annotated[Tiny, "who", "somebody"]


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
    step_open: bool
    """Something has happened since triggers, arrivals and goals were last seen to."""
    triggering: Derived[bool]
    """Whether the queue is running."""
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
    """Those with a trait or a shield that changes how strikes by or at them work."""
    watchers: Derived[Annotated[list[Group], Row(TRIGGER_EVENTS)]]
    """Those who have triggers for others' events."""
    pools: Derived[Annotated[list[Group], Row(POOLS)]]
    slowest: Derived[int]
    """No more than the lowest SPD above 0."""
    strike: Strike
    window: Window
    units: Annotated[list[TensionUnit], Row(MAX_COMBATANTS), "by id"]
    extras: Annotated[list[Extras], Row(MAX_COMBATANTS), "by id"]
    loot: Annotated[list[Loot], Row(MAX_LOOT)]
    queue: Annotated[list[Queued], Row(MAX_QUEUE)]


class Dice(Record):
    counts: Annotated[list[int], Row(MAX_KINDS)]
    sides: Annotated[list[int], Row(MAX_KINDS)]
    plus: int


class Effect(Record):
    """One thing that is done to one recipient."""

    kind: int
    what: int
    """The status, set of statuses, attribute, label, strike or summon's place."""
    amount: int
    turns: int
    faces: Annotated[list[int], Row(4)]
    terms: Span
    """Of an amount that has to be worked out."""
    places: Annotated[list[Short], Row(2)]
    """By side, where a form or a summon is kept."""


class Term(Record):
    sign: int
    kind: int
    number: int
    sides: int
    asked: Measure


class Clause(Record):
    """An effect as a file writes it: to whom, if what, at what chance, and what it does."""

    to: int
    chance: int
    revives: bool
    reaches_its_fallen_user: bool
    conditions: Span
    effects: Span


class Multiplier(Record):
    kinds: Wide
    """The kinds of strike that it multiplies."""
    sheets: Group
    """Or the targets, by their tags."""
    numerator: int
    denominator: int


class Trigger(Record):
    when: int
    of: int
    by: Wide
    """The kinds of strike that it answers, or 0 for any."""
    chance: int
    uses: int
    """0 for no limit."""
    counter: int
    """Its place in `fired`."""
    label: int
    conditions: Span
    clauses: Span


class Trait(Record):
    """A passive, a piece of gear, a home-made status, a hazard or an aura."""

    applies: Wide
    """The kinds of ability that its `strike_bonuses` and `deals` are kept to, or 0."""
    gives: Wide
    """The aura that it spreads, as a bit of `in_force`."""
    namesakes: Wide
    """The auras that do not add up with that one."""
    bonuses: Annotated[list[int], Row(MODIFIABLE)]
    strike_bonuses: Annotated[list[int], Row(3)]
    """A passive's power, accuracy and crit, which items do not get."""
    changes: int
    """The set of attributes for which it has a bonus."""
    forbids: int
    hears: int
    watches: int
    resists: int
    immune: int
    recovery: Annotated[list[Short], Row(STATUS_COUNT)]
    feat_bonus: Annotated[list[Short], Row(STATS)]
    put_on_by: int
    """For gear that can be taken off, the move that puts it on."""
    gives_to_foes: bool
    reflects: bool
    alters: bool
    """Whether it changes how a strike works."""
    conditions: Span
    takes: Span
    deals: Span
    triggers: Span


class CustomStatusRule(Record):
    stacks: int
    turns: int


class Ability(Record):
    aim: int
    power: int
    accuracy: int
    crit: int
    magical_halves: int
    """With `armor_halves`, how many halves of each defence count against it."""
    armor_halves: int
    damage_type: int
    stat: int
    cost: int
    uses: int
    """-1 for no limit."""
    needs_weapon: int
    effect_count: int
    cures: int
    """The set of statuses."""
    hits: int
    max_targets: int
    cooldown: int
    on_hit: Span
    on_use: Span
    deals: Span
    gate: Span
    """What it requires, but for what that asks of the target."""
    target_filter: Span
    is_elaborate: bool
    """Whether it has several hits, `max_targets` or multipliers of its own."""
    puts_on: bool
    free: bool
    """Comes from a `strike` effect, and so raises no `hit` or `struck`."""
    reflectable: bool
    unusual: bool
    """Whether it is an interrupt, winds up or puts on gear, and so is not simply declared."""
    weapon: bool
    spell: bool
    consumable: bool
    ranged: bool
    melee: bool
    strikes: bool
    """Is rolled against a foe."""
    damages: bool
    charms: bool
    summons: bool
    heals: bool
    restores: bool
    reveals: bool
    hides: bool
    always_acts: bool
    """Has an effect that no target is past needing."""
    interrupt: bool
    makes_hit: bool
    makes_miss: bool
    label: int
    windup: int
    needs_gear: int
    """The move that puts on the gear that it belongs to."""
    takes_off: int
    """For putting on gear, the set of moves whose gear that takes off."""
    kinds: Wide
    """The words that `takes`, `deals` and `by` know it by."""
    words: Wide
    """The words that `applies_to` knows it by."""
    answers: Wide
    """The kinds of strike that an interrupt is kept to, or 0."""
    effects: Annotated[list[Effect], Row(MAX_EFFECTS)]


class TensionSheet(shared.SheetRecord):
    ability_moves: Wide
    weapon_moves: Wide
    interrupt_moves: Wide
    answering_moves: Wide
    """Interrupts that need a strike to answer."""
    strike_moves: Wide
    """Strikes at one foe, other than interrupts."""
    plain_moves: Wide
    """Those of them that hit once, with no multiplier of their own."""
    cure_moves: Wide
    """Those that only cure."""
    limited_moves: Wide
    pooled_moves: Annotated[list[Wide], Row(POOLS)]
    pool_of: Annotated[list[Tiny], Row(AFTER_ABILITIES)]
    """By move."""
    dearest: int
    """The highest cost of its abilities."""
    label: int
    full_charges: int
    stowed: int
    own_summons: Group
    summoned: bool
    natural: Annotated[list[int], Row(MODIFIABLE)]
    """With gear, passives, load and the field."""
    feat_bonus: Annotated[list[int], Row(STATS)]
    resistance: Annotated[list[int], Row(STATUS_COUNT)]
    """Degrees taken off."""
    recovery: Annotated[list[int], Row(STATUS_COUNT)]
    constant_traits: Wide
    changing_traits: Wide
    """Those that have a condition, or can be taken off."""
    aura_traits: Wide
    counters: Wide
    """The places in `fired` of its triggers."""
    traits: Annotated[list[Short], Row(TRAIT_BITS)]
    """For each bit of `in_force`, its row in the encounter's traits."""
    named_strikes: Annotated[list[Short], Row(MAX_STATUSES)]
    """Its row in `strikes` for each name that a status or hazard strikes with, or 0."""
    abilities: Annotated[list[Ability], Row(AFTER_ABILITIES)]
    """By move."""


class Feat(Record):
    stat: int
    """NO_STAT where none is asked for."""
    total: int
    minimum: Annotated[list[int], Row(STATS)]


class Hazard(Record):
    damage: Dice
    infliction: Effect
    kills: bool
    escape: Feat


class Interaction(Record):
    feat: Feat
    cover: int
    hazard: int
    uses: int


class StatusRule(Record):
    """Both by degree."""

    dice: Annotated[list[Dice], Row(DEGREES)]
    turns: Annotated[list[int], Row(DEGREES)]


class House(Record):
    """The house rules that act during a fight, under their own names."""

    mind_per_charge: int
    base_charges: int
    spell_cap_per_mind: int
    extra_action_ratio: int
    max_actions: int
    inherit_actions: bool
    crit_pierces: bool
    status_needs_damage: bool
    defend_within: int
    block_divisor: int
    evade_die: int
    evade_on: int
    interrupt_die: int
    interrupt_on: int
    max_tension: int
    tension_crit: int
    tension_armor: int
    tension_magic_resist: int
    ranged_weapon_dex: int
    ranged_magic_dex: int
    crit_die: int
    crit_multiplier: int
    illusion_wis: int
    charm_cha: int
    charm_wis: int
    feat_die: int
    crit_way: Annotated[float, "double"]
    """The chance of each face of the crit's die."""


class TensionTables(shared.EncounterTables):
    opening: TensionState
    sheets: Annotated[list[TensionSheet], Row(MAX_COMBATANTS)]
    house: House
    statuses: Annotated[list[StatusRule], Row(STATUSES)]
    ambushers: int
    """A side, or NOBODY."""
    ambushing: Group
    """Those of that side who take part."""
    has_changing_traits: bool
    """Whether any passive has a condition, and so may come or go at any change."""
    checks_every_step: bool
    """Whether it has goals, arrivals or passives with a condition."""
    narrow: int
    interaction_count: int
    interactions: Annotated[list[Interaction], Row(MAX_TERRAIN)]
    hazards: Annotated[list[Hazard], Row(MAX_TERRAIN + 1)]
    custom_statuses: Annotated[list[CustomStatusRule], Row(MAX_STATUSES)]
    good_statuses: int
    taunts: int
    """The set of statuses with `must_target`."""
    ended_by: Annotated[list[int], Row(ENDINGS)]
    """For each event, the set of statuses that it ends."""
    traits: Annotated[list[Trait], Row(MAX_TABLE_ROWS // 2)]
    triggers: Annotated[list[Trigger], Row(MAX_TABLE_ROWS)]
    multipliers: Annotated[list[Multiplier], Row(MAX_TABLE_ROWS)]
    clauses: Annotated[list[Clause], Row(MAX_TABLE_ROWS)]
    effects: Annotated[list[Effect], Row(MAX_TABLE_ROWS)]
    terms: Annotated[list[Term], Row(MAX_TABLE_ROWS)]
    strikes: Annotated[list[Ability], Row(3 * MAX_COMBATANTS)]
    """What `strike` effects use. As in `triggers`, the first row stands for nothing."""
