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
    "finish": 1.71,
    "threat": 0.684,
    "heal": 0.982,
    "revive": 1.52,
    "cure": 1.07,
    "afflict": 0.844,
    "weaken": 0.918,
    "boost": 1.02,
    "summon": 1.06,
    "hide": 0.255,
    "reveal": 0.743,
    "block": 1.25,
    "evade": 0.707,
    "guard": 1.3,
    "tension": 0.662,
    "hold": 0.669,
    "cover": 2.12,
    "shove": 1.93,
    "escape": 2.05,
    "equip": 2.28,
    "thrift": 0.282,
    "head": 0.357,
    "length": 0.579,
    "soft": 0.466,
    "healer": 0.68,
    "rescue": 0.465,
    "switch": 1.05,
    "reprieve": 0.315,
    "press": 0.114,
    "appetite": 1.43,
    "stay": 2.49,
    "wind_up": 0.383,
    "ward": 0.254,
    "tempo": 1.04,
    "fester": 1.07,
    "charm": 0.966,
    "charge": 1.33,
}
"""From benchmarks/fit_tactician.py."""


def write_weights(record: Weights, scales: Mapping[str, float]) -> None:
    fill(record, **{name: fitted * scales.get(name, 1.0) for name, fitted in FITTED.items()})
