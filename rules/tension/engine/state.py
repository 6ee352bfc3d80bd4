"""Tension's records: the state that changes, and the tables that do not."""

# pyright: reportIncompatibleVariableOverride=false

from typing import Annotated

from ...dice import MAX_KINDS
from ...engine import state as shared
from ...engine.records import (
    Derived,
    Group,
    Line,
    OneOf,
    OwnMove,
    OwnMoves,
    Record,
    Row,
    UpTo,
    Who,
    Wide,
)
from ...engine.words import GUARD as AFTER_ABILITIES
from ...limits import MAX_COMBATANTS, MAX_EFFECTS, MAX_TERRAIN
from ..words import ATTRIBUTES, DAMAGE_TYPES, DEGREES, STATS, STATUSES, TARGETS

BODY, MIND, DEX, WIS, SPD, CHA, ARMOR, MAGIC_RESIST, POWER, ACCURACY, CRIT = range(len(ATTRIBUTES))
NO_STAT = -1
STUN, SHOCK, BURN, POISON, DIM, ILLUSION, CHARM = range(len(STATUSES))
NONE, LIGHT, NORMAL, SEVERE = range(len(DEGREES))
PHYSICAL, MAGICAL, HYBRID, PURE = range(len(DAMAGE_TYPES))
FOE, FOES, ATTACKER, ALLY, ALLIES, SELF, FALLEN = range(len(TARGETS))
REVIVE, HEAL, CURE, RESTORE, INFLICT, DRAIN, MODIFY, REVEAL, HIDE, SUMMON = range(10)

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
    stats: Derived[Annotated[list[int], Row(ATTRIBUTES)]]
    """As they are now, with boosts and statuses."""
    ranged_bonus: Derived[int]
    magic_bonus: Derived[int]
    spell_cap: Derived[int]
    afflicted: Derived[int]
    """The set of its statuses."""
    boosted: Derived[int]
    lacking: Derived[int]
    """The set of moves for which it has no charges, no uses or the wrong weapon."""

    tension: Annotated[int, UpTo(100)]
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
    practice: int
    """How often it has revealed somebody, which earns skill experience."""
    statuses: Annotated[list[Status], Row(STATUSES)]
    boosts: Annotated[list[Boost], Row(ATTRIBUTES)]
    spent: Annotated[list[int], Row(AFTER_ABILITIES), "by move"]


class Strike(Record):
    """The ability that the one whose turn it is has declared, and what interrupts made of it."""

    targets: Group
    sure_hits: Group
    sure_misses: Group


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
    pools: Derived[Annotated[list[Group], Row(POOLS)]]
    slowest: Derived[int]
    """No more than the lowest SPD above 0."""
    strike: Strike
    window: Window
    units: Annotated[list[TensionUnit], Row(MAX_COMBATANTS), "by id"]


class Dice(Record):
    counts: Annotated[list[int], Row(MAX_KINDS)]
    sides: Annotated[list[int], Row(MAX_KINDS)]
    plus: int


class Effect(Record):
    kind: int
    what: int
    """The status, set of statuses, attribute or summon's place."""
    amount: int
    turns: int
    faces: Annotated[list[int], Row(4)]


class Ability(Record):
    aim: int
    pool: int
    power: int
    accuracy: int
    crit: int
    magical_halves: int
    damage_type: int
    stat: int
    cost: int
    uses: int
    """-1 for no limit."""
    needs_weapon: int
    effect_count: int
    cures: int
    """The set of statuses."""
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
    effects: Annotated[list[Effect], Row(MAX_EFFECTS)]


class TensionSheet(shared.SheetRecord):
    ability_moves: Wide
    weapon_moves: Wide
    interrupt_moves: Wide
    answering_moves: Wide
    """Interrupts that need a strike to answer."""
    strike_moves: Wide
    """Strikes at one foe, other than interrupts."""
    cure_moves: Wide
    """Those that only cure."""
    limited_moves: Wide
    pooled_moves: Annotated[list[Wide], Row(POOLS)]
    dearest: int
    """The highest cost of its abilities."""
    own_summons: Group
    summoned: bool
    natural: Annotated[list[int], Row(ATTRIBUTES)]
    """With gear, passives, load and the field."""
    feat_bonus: Annotated[list[int], Row(STATS)]
    resistance: Annotated[list[int], Row(STATUSES)]
    """Degrees taken off."""
    recovery: Annotated[list[int], Row(STATUSES)]
    abilities: Annotated[list[Ability], Row(AFTER_ABILITIES)]
    """By move."""


class Feat(Record):
    stat: int
    """NO_STAT where none is asked for."""
    total: int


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


class TensionTables(shared.EncounterTables):
    opening: TensionState
    sheets: Annotated[list[TensionSheet], Row(MAX_COMBATANTS)]
    house: House
    statuses: Annotated[list[StatusRule], Row(STATUSES)]
    ambushers: int
    """A side, or NOBODY."""
    narrow: int
    interaction_count: int
    interactions: Annotated[list[Interaction], Row(MAX_TERRAIN)]
    hazards: Annotated[list[Hazard], Row(MAX_TERRAIN + 1)]
