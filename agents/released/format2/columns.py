"""The features, by name. None depends on the size of a roster or of its numbers.

HP is counted in the mean max HP of those standing, and whatever has no natural bound is
`squashed`. "Own" is the actor's side. A ruleset leaves the features that it lacks at 0.
"""

from typing import Annotated

from ....rules.engine.records import Record, Row
from ....rules.engine.words import KINDS
from ..batch import columns_of


class SituationRow(Record):
    """The fight as a whole. It does not show the round limit, which no table has."""

    reacting: float
    own_turn: float
    spare_actions: float
    """The actions left in this turn after this one."""
    round_number: float
    allies: float
    foes: float
    head_lead: float
    """A lead is (ours - theirs) / (ours + theirs)."""
    hp_lead: float
    offence_lead: float
    race_lead: float
    """The lead in pace, which is the share of the other side's HP that a side takes in a round."""
    late_race_lead: float
    """The same three rounds on, if everybody waits until then."""
    attrition_lead: float
    """The lead in the damage that a side deals before it falls, if its best members fall first."""
    initiative: float
    """The lead in offence, with more weight on those who act sooner."""
    own_pace: float
    foe_pace: float
    own_healing: float
    foe_healing: float
    own_growth: float
    """The HP that summons and arrivals will bring within three rounds."""
    foe_growth: float
    best_worth: float
    best_drops: float
    waiting_wins: float
    """Near 1 if the side would soon win by everybody waiting, as by a goal, and 0 if never."""
    waiting_loses: float
    raced: float
    race_chance: float
    """Whether the evaluator's races were run, and their chance of winning less that of losing."""


class UnitRow(Record):
    """One combatant. Its blow is the best expected damage of one action in its next turn."""

    is_actor: float
    is_ally: float
    has_turn: float
    down: float
    hidden: float
    health: float
    hp: float
    hp_share: float
    shield: float
    blow: float
    offence: float
    """Its blow times its actions."""
    offence_share: float
    late_offence: float
    """Its offence three rounds on, if everybody waits until then."""
    lethality: float
    """Its best chance of dropping a foe with one action."""
    healing: float
    sweeps: float
    tricks: float
    """Its legal abilities that neither take nor give HP."""
    exposure: float
    """The share of its HP that it would lose in a round if every foe struck it."""
    exposure_soon: float
    """The same, from those who act before its next turn."""
    focus: float
    """The same, from those whose best blow is at it."""
    focus_soon: float
    peril: float
    """The chance that one of the blows before its next turn could drop it."""
    priority: float
    """Its offence times its exposure, over the highest on its side."""
    wait: float
    """The share of those standing who act before it."""
    extra_actions: float
    idle: float
    blow_at_actor: float
    incoming: float
    """At an interrupt, the share of its HP that it loses if everybody passes."""
    incoming_drops: float
    drift: float
    """The share of its HP that it gains by the end of the next round if everybody waits."""
    late_drift: float
    """The same, by the end of the third."""
    vital: float
    """Its fall would end the fight, though others of its side stand. -1 if it would win it."""
    fall_harms: float
    """The HP that its fall would cost the other side."""
    fall_brings: float
    """The HP that its fall would bring its own side, as by a rebirth or an arrival."""
    race_health: float
    race_survival: float
    """How it ends those races."""
    price: float
    """The evaluator's price for its HP, over its side's mean."""

    # These come from the ruleset.
    tension: float
    charges: float
    winding: float
    triggers: float
    """Whether it has any that answer what happens to it."""
    blocking: float
    evading: float
    holding: float
    interrupts: float
    guarded: float
    guarding: float
    covered: float
    caught: float
    afflicted: float
    boosted: float
    supports: float
    """The abilities for its own side that it can still pay for."""
    supplies: float
    """The uses left of its limited abilities."""
    summoned: float
    summoner: float


class OptionRow(Record):
    """One legal action."""

    # These come from the engine's preview.
    kinds: Annotated[list[float], Row(KINDS)]
    worth: float
    """Its worth to `greedy`, over that of the best action."""
    is_best: float
    chance: float
    damage: float
    bite: float
    """Its damage over the HP of those struck."""
    drops: float
    healing: float
    offence_worn: float
    """Its bite times their share of their side's offence."""
    offence_dropped: float
    targets: float
    redirected: float
    hostile: float

    # These are the changes, beside doing nothing, by the next decision.
    wins: float
    loses: float
    own_hp: float
    foe_hp: float
    actor_hp: float
    """As a share of what the actor has."""
    own_heads: float
    foe_heads: float
    own_reserves: float
    foe_reserves: float
    lasts: float
    """The chance that it changes something besides HP."""

    # These are the changes in the next turns, and three rounds on, if everybody waits.
    own_offence: float
    foe_offence: float
    own_reach: float
    """In offence against the average foe, and not the best target."""
    foe_reach: float
    own_lethality: float
    foe_lethality: float
    own_late_offence: float
    foe_late_offence: float
    own_drift: float
    foe_drift: float
    own_late_drift: float
    foe_late_drift: float
    own_late_heads: float
    foe_late_heads: float
    tempo: float
    """In the lead in offence, with more weight on those who act sooner."""
    fate: float
    """Toward winning, and away from losing, within those rounds."""
    swing: float
    """All its changes of HP and offence added up, over the worth of the best action."""

    # These come from races that open with it. Whatever is no blow counts as doing nothing.
    is_blow: float
    race_regret: float
    """Its chance of winning, less that of the best blow."""
    race_share: float
    """What it adds to the chance from doing nothing, over what the best blow adds."""

    # These come from the ruleset.
    cost: float
    """As a share of its charges."""
    scarcity: float
    """One over the uses left."""
    interrupt: float


COLUMNS = columns_of(SituationRow, UnitRow, OptionRow)
