"""Tension's columns in `Encounter-v1`. They name the language's verbs, and never any content."""

from typing import Annotated

from ....rules.engine.records import Record, Row
from ....rules.limits import MAX_TERRAIN
from ..columns import Per
from ..v1 import PlaceColumns, V1AbilityRow
from .v0 import STATUSES, TensionCombatantRow, TensionSceneRow

ASPECTS = ("offence", "defence", "speed")
TAKEN_KINDS = ("physical", "magical", "melee", "ranged", "spell")
FORBIDDEN_KINDS = ("attack", "cast", "skill", "other", "all")
EVENTS = ("fight_start", "round_start", "turn_start", "turn_end")
EVENTS += ("hit", "struck", "hurt", "down", "kill")
FOREVER = 10
"""Stands for the turns of what lasts until it is cured. No duration is shown as more."""
TRAITS, TRIGGERS, HAZARDS = range(3)
"""The lists in Tension's `EncounterValues.traits`."""
_INTERACTIONS = [str(at) for at in range(MAX_TERRAIN)]


class EffectColumns(Record):
    """What a list of effects comes to, each weighed by its chance.

    A column is positive for its usual recipient, such as a heal for a friend or a Stun for a foe,
    and negative for the other. A home-made status counts as its bonuses, its limits and one firing
    of its triggers. An amount is its mean on its user's sheet, or for a status that is held, on the
    first combatant's.
    """

    hurt: Annotated[float, Per(20)]
    recoil: Annotated[float, Per(20)]
    """`hurt` that goes to its own side."""
    heal: Annotated[float, Per(20)]
    shield: Annotated[float, Per(20)]
    of_damage: float
    """The share of the damage dealt that those four amounts add."""
    revive: Annotated[float, Per(100)]
    cure: float
    dispel: float
    steal: float
    strikes: float
    """How many hits its `strike` effects are expected to land."""
    strike_power: Annotated[float, Per(20)]
    become: float
    summon: float
    flee: float
    hide: float
    reveal: float
    tension: Annotated[float, Per(4)]
    charges: Annotated[float, Per(4)]
    boost: Annotated[list[float], Row([f"boost_{one}" for one in ASPECTS]), Per(10)]
    """For friends. A point is 1 of a stat or 5% of a chance. An action or a doubling is 10."""
    weaken: Annotated[list[float], Row([f"weaken_{one}" for one in ASPECTS]), Per(10)]
    """For foes, in the same points."""
    statuses: Annotated[list[float], Row(STATUSES), Per(3)]
    """The mean degree of each."""
    restricts: float
    """1 for all actions, and less for some kinds or for the choice of target."""
    turns: Annotated[float, Per(5)]
    spreads: float
    """Whether any goes to others than the user and its target."""
    conditional: float


class TensionV1SceneRow(TensionSceneRow):
    covers: Annotated[list[float], Row([f"cover_{at}" for at in _INTERACTIONS]), Per(20)]
    """The cover that each interaction gives."""
    hazards: Annotated[list[float], Row([f"hazard_{at}" for at in _INTERACTIONS]), Per(20)]
    """The mean damage of the hazard that it puts in, plus 1."""
    uses: Annotated[list[float], Row([f"uses_{at}" for at in _INTERACTIONS])]
    """What is left of it, up to 4, over 5. It is 1 for no limit."""


class TensionV1CombatantRow(PlaceColumns, TensionCombatantRow):
    evasion: Annotated[float, Per(20)]
    extra_actions: Annotated[float, Per(2)]
    shield: Annotated[float, Per(20)]
    hazard_damage: Annotated[float, Per(20)]
    """Its hazard's mean."""
    winding: Annotated[float, Per(2)]
    """The turns until its wind-up resolves."""
    wound_up_at: float
    """Whether a wind-up is aimed at it."""
    compels: float
    """Whether it has charmed the observer, or made the observer aim at it."""
    status_turns: Annotated[list[float], Row([f"{one}_turns" for one in STATUSES]), Per(5)]
    """Turns left are 10 at most, and 10 for what lasts until it is cured."""
    boost_turns: Annotated[float, Per(5)]
    weaken_turns: Annotated[float, Per(5)]
    good_stacks: Annotated[float, Per(3)]
    """Of its home-made statuses, as are the next three."""
    good_turns: Annotated[float, Per(5)]
    bad_stacks: Annotated[float, Per(3)]
    bad_turns: Annotated[float, Per(5)]

    takes: Annotated[list[float], Row([f"takes_{one}" for one in TAKEN_KINDS])]
    """From here on, the traits that it has now. A multiplier is its logarithm to base 2."""
    weakness: float
    """Its multipliers above 100% for any other kind, such as an element."""
    resistance: float
    deals: float
    forbids: Annotated[list[float], Row([f"forbids_{one}" for one in FORBIDDEN_KINDS])]
    """How many traits forbid each."""
    reflects: float
    must_target: float
    ends_early: float
    """How many of its statuses an event can end."""
    resists: Annotated[float, Per(7)]
    """How many statuses it is immune to. One that it only resists counts as half."""
    aura: Annotated[float, Per(10)]
    """The points that its auras give its allies and take from its foes."""
    dormant: float
    """How many of its passives wait for their condition."""
    when: Annotated[list[float], Row([f"when_{one}" for one in EVENTS])]
    """How many of its triggers can still answer each event."""
    of_ally: float
    of_foe: float
    trigger: EffectColumns


class TensionV1AbilityRow(V1AbilityRow):
    uses: float
    """What is left, up to 4, over 5. It is 1 for no limit."""
    cooldown_left: float
    """The turns, over 3."""
    wielded: float
    declared: float
    """Whether it is being wound up, or is the strike that an interrupt answers."""

    cost: Annotated[float, Per(10)]
    power: Annotated[float, Per(20)]
    """With the stat that adds to it."""
    accuracy: Annotated[float, Per(100)]
    crit: Annotated[float, Per(100)]
    hits: Annotated[float, Per(4)]
    area: float
    """1 for all, or else `1 - 1 / max_targets`."""
    magical: float
    """A half for hybrid damage."""
    pure: float
    ranged: float
    spell: float
    deals: float
    interrupt: float
    makes_hit: float
    """It is -1 where it makes a strike miss."""
    cooldown: Annotated[float, Per(3)]
    windup: Annotated[float, Per(2)]
    requires: float
    effect: EffectColumns


V1_ROWS = TensionV1SceneRow, TensionV1CombatantRow, TensionV1AbilityRow
