"""Tension's tables: the records that do not change in a fight."""

# pyright: reportIncompatibleVariableOverride=false

from typing import Annotated

from ...dice import MAX_KINDS
from ...engine import state as shared
from ...engine.records import (
    Group,
    Record,
    Row,
    Short,
    Tiny,
    Wide,
)
from ...engine.state import Amount, Span
from ...engine.words import GUARD as AFTER_ABILITIES
from ...engine.words import KINDS
from ...limits import (
    MAX_COMBATANTS,
    MAX_STATUSES,
    MAX_TABLE_ROWS,
    MAX_TERRAIN,
)
from ..words import (
    DEGREES,
    ENDINGS,
    MODIFIABLE,
    STATS,
    STATUSES,
)
from .state import POOLS, STATUS_COUNT, TRAIT_BITS, TensionState


class DiceRecord(Record):
    counts: Annotated[list[int], Row(MAX_KINDS)]
    sides: Annotated[list[int], Row(MAX_KINDS)]
    plus: int


class EffectRecord(Record):
    """One thing that is done to one recipient."""

    words: Wide
    """For `mend`, those of its ability. For `cooldown`, the kinds of ability that it is for."""
    kind: int
    what: int
    """The status, set of statuses, attribute, label, strike, summon's place or first clause."""
    amount: int
    turns: int
    total: Amount
    """What has to be worked out: HP, a boost or stacks."""
    faces: Annotated[list[Tiny], Row(4)]
    places: Annotated[list[Tiny], Row(2)]
    """By side, where a form or a summon is kept."""
    is_spell: bool
    adds_wis: bool
    is_timed: bool
    """Whether one of the seven lasts its `turns`, and not as the rules say."""
    keeps: bool
    only: Tiny
    """How many of the statuses that it could act on are drawn, or 0 for all."""
    signs: Tiny
    """Which boosts count among its statuses."""


class Clause(Record):
    """An effect as a file writes it: to whom, if what, at what chance, and what it does."""

    to: Tiny
    chance: Tiny
    revives: bool
    reaches_its_fallen_user: bool
    tells_failure: bool
    moves_hp: bool
    pick: Tiny
    """Counted from 1, with 0 for all."""
    leader: Short
    """The clause that its `same` or `rest` speaks of, or else itself."""
    by: Amount
    times: Amount
    reached: Annotated[float, "double"]
    """The chance that the `one_of`s around it lead to it."""
    following: Short
    """The next to run, which skips the other lists of a `one_of`."""
    condition: Span
    effects: Span


class CheckRecord(Record):
    """A save, or a roll to shake off a status."""

    stat: int
    """NO_STAT where there is none."""
    against: Amount
    halves: bool


class Multiplier(Record):
    kinds: Wide
    """The kinds of strike that it multiplies."""
    sheets: Group
    """Or the targets, by their tags."""
    numerator: int
    denominator: int


class TriggerRecord(Record):
    kinds: Wide
    """What its own effects are known by."""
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
    condition: Span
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
    attackers: Annotated[list[int], Row(3)]
    """The same, for strikes at it."""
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
    luck: Tiny
    luck_against: Tiny
    loses_turn: Tiny
    untargetable: bool
    gives_to_foes: bool
    reflects: bool
    alters: bool
    """Whether it changes how a strike works."""
    varies: bool
    """Whether it has `for_each`, `versus` or `attackers`."""
    for_each: Amount
    costs: Amount
    """Each has no `cases` where it is not given."""
    versus: Span
    acts_if: Span
    targeted_if: Span
    condition: Span
    takes: Span
    deals: Span
    triggers: Span


class CustomStatusRule(Record):
    stacks: int
    fewest: int
    turns: int
    shake_off: CheckRecord


class AbilityRecord(Record):
    aim: int
    power: int
    accuracy: int
    crit: int
    magical_halves: int
    """With `armor_halves`, how many halves of each defence count against it."""
    armor_halves: int
    halves_per_stack: int
    """Twice the defence that a stack of tension gives against it."""
    range: int
    """Its place in RANGES."""
    damage_type: int
    stat: int
    cost: int
    uses: int
    """-1 for no limit."""
    needs_weapon: int
    cures: int
    """The set of statuses."""
    hits: int
    """Roughly, where its `hit_count` has to be worked out."""
    max_targets: int
    cooldown: int
    variants: int
    """Where it is with each weapon among `strikes`, if it depends on the one in hand."""
    on_hit: Span
    on_use: Span
    deals: Span
    gate: Span
    """What it requires, but for what that asks of the target."""
    target_filter: Span
    first_effects: Span
    """Of `on_hit`, the effects that its short keys stand for."""
    power_follows_hp: bool
    """Whether its power may ask for the HP that its earlier hits have left."""
    has_plain_odds: bool
    """Whether it is one d20 at each target, with a fixed power and no multiplier of its own."""
    is_elaborate: bool
    """Whether there is more to it than that and its short keys."""
    moves_hp: bool
    """Whether its effects take or restore HP."""
    only_heals: bool
    """Whether they do so only by a fixed `heals`, which is the first of them."""
    puts_on: bool
    free: bool
    must_wait: bool
    """Whether it has a cooldown or a recharge, or is free once a turn."""
    per_fight: bool
    needs_damage: bool
    """Whether a hit for 0 inflicts nothing."""
    from_effect: bool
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
    answers_actions: bool
    """Whether it is an interrupt that answers any ability of a foe's."""
    repeats: bool
    """Whether it copies or repeats, and so is not remembered itself."""
    repriced: bool
    """Whether a trait may change its cost."""
    label: int
    windup: int
    recharge: int
    hit_count: Amount
    more_power: Amount
    save: CheckRecord
    ways_on_hit: int
    ways_on_use: int
    """How many ways the `one_of`s in that list can go."""
    needs_gear: int
    """The move that puts on the gear that it belongs to."""
    takes_off: int
    """For putting on gear, the set of moves whose gear that takes off."""
    kinds: Wide
    """The words that `takes`, `deals` and `by` know it by."""
    facts: Wide
    words: Wide
    """The words that `applies_to` knows it by."""
    answers: Wide
    """The kinds of strike that an interrupt is kept to, or 0."""
    granted_by: Wide
    """The traits of which one must be in force, or 0."""


class TensionSheet(shared.SheetRecord):
    ability_moves: Wide
    weapon_moves: Wide
    interrupt_moves: Wide
    answering_moves: Wide
    """Interrupts that need a strike to answer."""
    action_answering_moves: Wide
    plain_moves: Wide
    """Strikes at one foe that are no interrupts, hit once with a d20, and only so take HP."""
    plain_heals: Wide
    """Those that only heal one ally, by a fixed amount."""
    cure_moves: Wide
    """Those that only cure."""
    limited_moves: Wide
    pooled_moves: Annotated[list[Wide], Row(POOLS)]
    pool_of: Annotated[list[Tiny], Row(AFTER_ABILITIES)]
    """By move."""
    dearest: int
    """The highest cost of its abilities."""
    label: int
    level: int
    max_hp: Amount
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
    renewed: Annotated[list[Wide], Row(2)]
    """Of those that it could come to have, the ones that count for a round, and for a turn."""
    traits: Annotated[list[Short], Row(TRAIT_BITS)]
    """For each bit of `in_force`, its row in the encounter's traits."""
    named_strikes: Annotated[list[Short], Row(MAX_STATUSES)]
    """Its row in `strikes` for each name that a status or hazard strikes with, or 0."""
    abilities: Annotated[list[AbilityRecord], Row(AFTER_ABILITIES)]
    """By move."""


class FeatRecord(Record):
    stat: int
    """NO_STAT where none is asked for."""
    total: int
    minimum: Annotated[list[int], Row(STATS)]


class HazardRecord(Record):
    damage: DiceRecord
    infliction: EffectRecord
    kills: bool
    escape: FeatRecord


class InteractionRecord(Record):
    feat: FeatRecord
    cover: int
    hazard: int
    uses: int


class StatusRule(Record):
    """Both by degree."""

    dice: Annotated[list[DiceRecord], Row(DEGREES)]
    turns: Annotated[list[int], Row(DEGREES)]


class TensionHouse(Record):
    """The house rules that act during a fight, under their own names."""

    mind_per_charge: int
    base_charges: int
    spell_cap_per_mind: int
    extra_action_ratio: int
    max_actions: int
    inherit_actions: bool
    crit_pierces: bool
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
    evading_face: Annotated[float, "double"]
    """The chance that a d20 shows a given face, and that one who is evading fails to."""
    blocked_multiplier: int
    """What a block leaves of `crit_multiplier`, or 0 if that is no whole number."""


class TensionTables(shared.EncounterTables):
    opening: TensionState
    sheets: Annotated[list[TensionSheet], Row(MAX_COMBATANTS)]
    house: TensionHouse
    statuses: Annotated[list[StatusRule], Row(STATUSES)]
    ambushers: int
    """A side, or NOBODY."""
    ambushing: Group
    """Those of that side who take part."""
    has_changing_traits: bool
    """Whether any passive has a condition, and so may come or go at any change."""
    has_auras: bool
    has_lost_turns: bool
    has_varying_traits: bool
    has_permissions: bool
    """Whether any trait has `acts_if` or `targeted_if`."""
    has_action_verbs: bool
    """Whether any effect works on actions, as `copy` and `order` do."""
    follows_actions: bool
    """Whether anything hears of actions, asks about them or changes them."""
    answers_actions: bool
    renews: bool
    """Whether any trigger's `uses` are for a round or a turn."""
    is_elaborate: bool
    """Whether anything could come between a plain strike's rolls."""
    has_own_order: bool
    order_once: bool
    order: Amount
    heard: int
    """The set of events for which there is any trigger."""
    timed: Wide
    """The set of events at which `timed_event` has anything to do."""
    checks_every_step: bool
    """Whether it has goals, arrivals or passives with a condition."""
    narrow: int
    interaction_count: int
    interactions: Annotated[list[InteractionRecord], Row(MAX_TERRAIN)]
    hazards: Annotated[list[HazardRecord], Row(MAX_TERRAIN + 1)]
    custom_statuses: Annotated[list[CustomStatusRule], Row(MAX_STATUSES)]
    status_kinds: Annotated[list[Wide], Row(STATUS_COUNT)]
    plain_kinds: Annotated[list[Wide], Row(KINDS)]
    hazard_kinds: Wide
    """What each status, each plain action and a hazard are known by."""
    counters: int
    """The set of statuses in that group."""
    good_statuses: int
    taunts: int
    """The set of statuses with `must_target`."""
    ended_by: Annotated[list[int], Row(ENDINGS)]
    """For each event, the set of statuses that it ends."""
    traits: Annotated[list[Trait], Row(MAX_TABLE_ROWS // 2)]
    triggers: Annotated[list[TriggerRecord], Row(MAX_TABLE_ROWS)]
    multipliers: Annotated[list[Multiplier], Row(MAX_TABLE_ROWS)]
    clauses: Annotated[list[Clause], Row(2 * MAX_TABLE_ROWS)]
    effects: Annotated[list[EffectRecord], Row(2 * MAX_TABLE_ROWS)]
    strikes: Annotated[list[AbilityRecord], Row(8 * MAX_COMBATANTS)]
    """What `strike` effects use, and abilities' `variants`. The first row stands for nothing."""
