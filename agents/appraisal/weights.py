"""The numbers with which `tactician` weighs actions. Other personas scale them."""

from collections.abc import Mapping

from ...rules.engine.records import fill
from .outlook import Weights

MEANINGS = {
    "damage": "Taking HP from foes",
    "finish": "Dropping a foe",
    "threat": "Going for those who hit hardest for the HP that they have left",
    "heal": "Restoring HP",
    "revive": "Raising the fallen",
    "cure": "Removing statuses",
    "afflict": "Inflicting statuses that are not yet in place",
    "weaken": "Lowering a foe's stats, or draining its charges",
    "boost": "Raising an ally's stats, or restoring its charges",
    "summon": "Calling a summon",
    "hide": "Turning invisible",
    "reveal": "Finding invisible foes",
    "block": "Blocking when foes are about to strike it",
    "evade": "Evading, likewise",
    "guard": "Taking blows for an ally",
    "tension": "Gathering tension",
    "hold": "Keeping actions for interrupts",
    "cover": "Taking cover",
    "shove": "Putting a foe in a hazard",
    "escape": "Getting out of a hazard",
    "equip": "Changing to a better weapon",
    "thrift": "Saving charges and limited uses",
}

FITTED = {
    "damage": 1.0,
    "finish": 1.27,
    "threat": 0.751,
    "heal": 0.997,
    "revive": 1.2,
    "cure": 0.674,
    "afflict": 0.706,
    "weaken": 0.84,
    "boost": 0.672,
    "summon": 0.438,
    "hide": 0.353,
    "reveal": 0.496,
    "block": 0.402,
    "evade": 0.475,
    "guard": 0.463,
    "tension": 0.43,
    "hold": 0.543,
    "cover": 1.45,
    "shove": 1.52,
    "escape": 1.55,
    "equip": 0.849,
    "thrift": 0.69,
    "head": 0.58,
    "length": 0.688,
    "healer": 0.617,
    "rescue": 0.728,
    "switch": 4.02,
    "wind_up": 0.488,
    "ward": 0.253,
    "tempo": 1.72,
    "fester": 0.867,
    "charm": 0.998,
    "charge": 0.473,
}
"""From benchmarks/fit_tactician.py."""


def write_weights(record: Weights, scales: Mapping[str, float]) -> None:
    fill(record, **{name: fitted * scales.get(name, 1.0) for name, fitted in FITTED.items()})
