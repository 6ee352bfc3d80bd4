"""The features, by name. None depends on the size of a roster or of its numbers.

"HP" means HP over the mean max HP of those standing. Whatever has no natural bound is `squashed`.
A gain is positive where it helps the actor's side. Psy leaves Tension's features at 0.
"""

from typing import Annotated

from ....rules.engine.records import Record, Row
from ....rules.engine.words import KINDS
from ..batch import columns_of


class SituationRow(Record):
    """The fight as a whole, from the actor's side."""

    reacting: float
    spare_actions: float
    """Left in this turn after this one."""
    round_number: float
    clock: float
    """The share of the round limit that has passed."""
    allies: float
    foes: float
    head_lead: float
    """A lead is (ours - theirs) / (ours + theirs)."""
    hp_lead: float
    offence_lead: float
    race_lead: float
    """In pace: the share of the other side's HP that a side removes in a round."""
    own_pace: float
    foe_pace: float
    initiative: float
    """The lead in offence, with more weight on those who act sooner."""
    best_worth: float
    best_drops: float
    striking: float
    own_strike: float
    strike_damage: float
    strike_drops: float


class UnitRow(Record):
    """One combatant. A blow is the best expected damage of one action against one foe."""

    is_actor: float
    is_ally: float
    has_turn: float
    down: float
    hidden: float
    health: float
    hp: float
    hp_share: float
    blow: float
    offence: float
    """Its mean blow times its actions."""
    offence_share: float
    lethality: float
    """Its best chance of dropping a foe with one action."""
    exposure: float
    """The share of its HP that it would lose in a round if every foe struck it."""
    exposure_soon: float
    """Likewise, from those who act before its next turn."""
    focus: float
    """Likewise, from those whose best blow is at it."""
    focus_soon: float
    peril: float
    """The chance that one of the blows before its next turn could drop it."""
    priority: float
    """Offence times exposure, over the highest on its side."""
    wait: float
    """The share of those standing who act before it."""
    extra_actions: float
    idle: float
    blow_at_actor: float

    tension: float
    charges: float
    blocking: float
    evading: float
    holding: float
    guarded: float
    guarding: float
    covered: float
    caught: float
    bleeding: float
    """The share of its HP that Burn, Poison and a hazard take each turn."""
    stunned: float
    weakened: float
    """By Shock, Dim or Illusion."""
    charmed: float
    boosted: float
    heals: float
    revives: float
    hinders: float
    sweeps: float
    dodges: float
    counters: float
    summoned: float
    summoner: float


class OptionRow(Record):
    """One legal action."""

    kinds: Annotated[list[float], Row(KINDS)]
    worth: float
    """To `greedy`, over that of the best action."""
    is_best: float
    chance: float
    damage: float
    bite: float
    """Damage over the HP of those struck."""
    drops: float
    healing: float
    offence_worn: float
    """The bite times their share of their side's offence."""
    offence_dropped: float
    targets: float
    redirected: float

    cost: float
    """The share of its charges."""
    scarcity: float
    """One over the uses left."""
    tension_spent: float
    interrupt: float
    overheal: float
    revives: float
    cures: float
    summons: float
    hinders: float
    """The chance that a status takes hold."""
    charms: float
    turns_denied: float
    bleeding: float
    offence_gain: float
    defence_gain: float
    safety_gain: float
    """In the chances of being dropped by one blow."""
    tempo_gain: float
    """In offence, from changed counts of actions."""
    speed_gain: float
    charge_gain: float
    duration: float
    damage_swing: float
    """From a guard, or from an interrupt that settles a strike."""
    drop_swing: float


COLUMNS = columns_of(SituationRow, UnitRow, OptionRow)
