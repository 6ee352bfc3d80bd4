"""The numbers with which `tactician` weighs actions, and a persona's changes to them."""

from collections.abc import Mapping
from statistics import fmean
from typing import Annotated

from ...rules.engine.bits import bit
from ...rules.engine.records import Record, Row, Wide, fill
from ...rules.engine.words import MOVES
from ...rules.setup import Setup
from ..moves import INTERRUPTS, LIMITED, PLAIN, labels_of

_OWN_FIELDS = ("damage", "finish", "threat", "heal", "equip", "thrift", "variety", "spread")
_BY_LABEL = {
    *("revive", "cure", "afflict", "weaken", "boost", "summon", "hide", "reveal", "block"),
    *("evade", "guard", "tension", "hold", "cover", "shove", "escape"),
}
PERSONA_WEIGHTS = (*_OWN_FIELDS, *sorted(_BY_LABEL))
"""The weights that a persona may give. `variety` and `spread` are 0 unless given, the rest 1."""


class Weights(Record):
    """Those down to `spread` are a persona's, as docs/agents.md describes them."""

    damage: float
    finish: float
    threat: float
    heal: float
    equip: float
    thrift: float
    variety: float
    spread: float

    any_hp: float
    """The price of anyone's HP, beside that for its place in the best order of kills."""
    focus: float
    """How sharply that order is drawn."""
    hardest: float
    """How far a combatant's threat is its hardest blow, and not its mean over the foes."""
    least_share: float
    """The threat that everyone is taken to have, as a part of its side's mean."""
    healer: float
    """The threat in a point of healing."""
    waste: float
    """The part of a last blow that is lost as overkill."""
    head: float
    """The worth of dropping someone, in rounds of its threat."""
    dent: float
    press: float
    """The worth of the part of its HP that a blow takes from someone, and of that part squared."""
    tempo: float
    """What it adds to drop a foe who has yet to act in this round."""
    need: float
    """How much more healing is worth to one who has lost more."""
    area: float
    """What touching many adds, as there will be fewer to touch later."""
    ease: float
    """How fast its own side's HP gets cheaper as that side pulls ahead."""
    caution: float
    """The price of its own side's HP beside the foes'."""
    our_blows: float
    their_blows: float
    """The weight of each side's blows in a forecast, at the mean price of their targets' HP."""
    their_aim: float
    """The further weight of the foes' blows, at the price of the very one whom they strike."""
    fade: float
    """How long a combatant who is being worn down keeps its whole effect in a forecast."""
    later: float
    """The weight of a forecast's last turns, for each further round that the fight should last."""
    doubt: float
    routine_trials: float
    """In a routine fight, the factor on the hope that picks what is tried, and the most trials."""
    rivals: float
    liking: float
    """How many actions are raced, and the least share of the best one's worth that they have."""
    trust: float
    trust_in_trials: float
    """The chance of winning a race that a round's worth counts for, and one found by a trial."""
    decided: float
    """How far from even the first race may end, before the others are spared."""
    race_heal: float
    race_finish: float
    """In a race, how much its own side makes of healing, and of a drop."""
    race_kept: float
    """The part of a heal that counts as HP, if it is still unspent at the end."""
    race_rounds: float
    race_turns: float
    """The most that a race lasts, though it always has one round."""
    race_sharpness: float
    """How surely a lead wins, at the end of a race."""

    plain_moves: Wide
    """Those that only deal damage or heal, so that a preview tells all."""
    limited_moves: Wide
    interrupt_moves: Wide
    scales: Annotated[list[float], Row(MOVES)]
    """By move, the weight of what it does besides damage and healing."""


FITTED = {
    **{"damage": 1.0, "finish": 2.6, "threat": 1.0, "heal": 1.3, "equip": 1.3, "thrift": 0.046},
    **{"any_hp": 0.35, "focus": 3.0, "hardest": 0.4, "least_share": 0.22, "healer": 0.55},
    **{"waste": 0.33, "head": 0.8, "dent": 0.2, "press": 0.6, "tempo": 0.2},
    **{"need": 1.5, "area": 0.6, "ease": 0.14, "caution": 0.75, "our_blows": 0.65},
    **{"their_blows": 1.1, "their_aim": 0.5, "fade": 2.6, "later": 0.25},
    **{"revive": 1.1, "summon": 2.0, "afflict": 0.85, "weaken": 1.05, "boost": 0.75, "hide": 0.2},
    **{"block": 0.8, "evade": 0.7, "guard": 0.45, "tension": 0.3, "hold": 0.8, "cover": 0.65},
    **{"shove": 1.7, "escape": 1.5, "doubt": 0.4, "routine_trials": 1},
    **{"race_heal": 1.0, "race_finish": 1.5, "race_rounds": 4, "race_sharpness": 2.0},
    **{"race_kept": 0.3, "race_turns": 11},
    **{"rivals": 4, "liking": 0.01, "trust": 0.1, "trust_in_trials": 0.4, "decided": 0.3},
}
"""Tuned on training rosters. benchmarks/fit_tactician.py goes on from these."""

_DEFAULTS = dict.fromkeys(PERSONA_WEIGHTS, 1.0) | FITTED
_ABOUT_EQUAL = 0.75


def fitted_weights(record: Weights, scales: Mapping[str, float] = {}) -> dict[str, float]:
    """Fill in those that depend on no combatant, and return every weight by name."""
    scales = {"variety": 0.0, "spread": 0.0, **scales}
    values = {name: value * scales.get(name, 1.0) for name, value in _DEFAULTS.items()}
    # A race knows nothing of character, so it may only settle what a persona finds about equal.
    if values["variety"] or values["spread"]:
        values["rivals"] = 1
    elif any(scale != 1.0 for name, scale in scales.items() if name not in ("variety", "spread")):
        values["liking"] = _ABOUT_EQUAL
    fill(record, **{name: value for name, value in values.items() if name not in _BY_LABEL})
    return values


def write_weights(record: Weights, scales: Mapping[str, float], setup: Setup, who: int) -> None:
    """Fill in one combatant's weights. `scales` are a persona's."""
    values = fitted_weights(record, scales)
    record.scales[:] = move_scales(values, setup, who)
    plain = limited = interrupts = 0
    for move, labels in labels_of(setup, who).items():
        plain |= bit(move) * (labels <= PLAIN)
        limited |= bit(move) * (LIMITED in labels)
        interrupts |= bit(move) * bool(labels & INTERRUPTS)
    fill(record, plain_moves=plain, limited_moves=limited, interrupt_moves=interrupts)


def move_scales(values: Mapping[str, float], setup: Setup, who: int) -> list[float]:
    """For each move, the mean of the weights that its labels name."""
    scales = [1.0] * MOVES
    for move, labels in labels_of(setup, who).items():
        if named := sorted(labels & (_BY_LABEL | {"equip"})):
            scales[move] = fmean([values.get(label, 1.0) for label in named])
    return scales
