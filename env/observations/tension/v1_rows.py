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
    """Sums of effects, weighed by their chances. Each is positive for its usual recipient.

    A home-made status counts as its bonuses, its limits and one firing of its triggers. Amounts are
    means on the user's sheet or, for a held status, the first combatant's.
    """

    hurt: Annotated[float, Per(20)]
    recoil: Annotated[float, Per(20)]
    """`hurt` to its own side."""
    heal: Annotated[float, Per(20)]
    shield: Annotated[float, Per(20)]
    of_damage: float
    """The share of damage dealt that those four add."""
    revive: Annotated[float, Per(100)]
    cure: float
    dispel: float
    steal: float
    strikes: float
    """Expected hits."""
    strike_power: Annotated[float, Per(20)]
    become: float
    summon: float
    flee: float
    hide: float
    reveal: float
    tension: Annotated[float, Per(4)]
    charges: Annotated[float, Per(4)]
    boost: Annotated[list[float], Row([f"boost_{one}" for one in ASPECTS]), Per(10)]
    """A point is 1 of a stat or 5% of a chance; an action or a doubling is 10."""
    weaken: Annotated[list[float], Row([f"weaken_{one}" for one in ASPECTS]), Per(10)]
    statuses: Annotated[list[float], Row(STATUSES), Per(3)]
    """Mean degrees."""
    restricts: float
    """1 for all actions."""
    turns: Annotated[float, Per(5)]
    spreads: float
    """Beyond user and target."""
    conditional: float


class TensionV1SceneRow(TensionSceneRow):
    covers: Annotated[list[float], Row([f"cover_{at}" for at in _INTERACTIONS]), Per(20)]
    """By interaction."""
    hazards: Annotated[list[float], Row([f"hazard_{at}" for at in _INTERACTIONS]), Per(20)]
    """Mean damage plus 1."""
    uses: Annotated[list[float], Row([f"uses_{at}" for at in _INTERACTIONS])]
    """As an ability's."""


class TensionV1CombatantRow(PlaceColumns, TensionCombatantRow):
    evasion: Annotated[float, Per(20)]
    extra_actions: Annotated[float, Per(2)]
    shield: Annotated[float, Per(20)]
    hazard_damage: Annotated[float, Per(20)]
    """Mean."""
    winding: Annotated[float, Per(2)]
    """Turns left."""
    wound_up_at: float
    compels: float
    """It has charmed or taunted the observer."""
    status_turns: Annotated[list[float], Row([f"{one}_turns" for one in STATUSES]), Per(5)]
    """Turns stop at 10, which also means until cured."""
    boost_turns: Annotated[float, Per(5)]
    weaken_turns: Annotated[float, Per(5)]
    good_stacks: Annotated[float, Per(3)]
    """This and the next three are of home-made statuses."""
    good_turns: Annotated[float, Per(5)]
    bad_stacks: Annotated[float, Per(3)]
    bad_turns: Annotated[float, Per(5)]

    takes: Annotated[list[float], Row([f"takes_{one}" for one in TAKEN_KINDS])]
    """From here on, its present traits; multipliers are base-2 logarithms."""
    weakness: float
    """To other kinds, such as elements."""
    resistance: float
    deals: float
    forbids: Annotated[list[float], Row([f"forbids_{one}" for one in FORBIDDEN_KINDS])]
    """Counts."""
    reflects: float
    must_target: float
    ends_early: float
    """Statuses that an event can end."""
    resists: Annotated[float, Per(7)]
    """Immunities, and half for each resistance."""
    aura: Annotated[float, Per(10)]
    """Points given to allies and taken from foes."""
    dormant: float
    """Passives whose condition is unmet."""
    when: Annotated[list[float], Row([f"when_{one}" for one in EVENTS])]
    """Triggers that can still fire."""
    of_ally: float
    of_foe: float
    trigger: EffectColumns


class TensionV1AbilityRow(V1AbilityRow):
    uses: float
    """0.2 for each, up to 4; unlimited is 1."""
    cooldown_left: float
    """Turns over 3."""
    wielded: float
    declared: float
    """Being wound up, or answered by an interrupt."""

    cost: Annotated[float, Per(10)]
    power: Annotated[float, Per(20)]
    """With its stat."""
    accuracy: Annotated[float, Per(100)]
    crit: Annotated[float, Per(100)]
    hits: Annotated[float, Per(4)]
    area: float
    """1 for all, or else `1 - 1 / max_targets`."""
    magical: float
    """Hybrid is a half."""
    pure: float
    ranged: float
    spell: float
    deals: float
    interrupt: float
    makes_hit: float
    """Or -1 for a miss."""
    cooldown: Annotated[float, Per(3)]
    windup: Annotated[float, Per(2)]
    requires: float
    effect: EffectColumns


V1_ROWS = TensionV1SceneRow, TensionV1CombatantRow, TensionV1AbilityRow
