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
    "finish": 1.66,
    "threat": 0.671,
    "heal": 1.03,
    "revive": 1.46,
    "cure": 0.88,
    "afflict": 0.759,
    "weaken": 0.777,
    "boost": 0.789,
    "summon": 0.695,
    "hide": 0.278,
    "reveal": 0.616,
    "block": 1.31,
    "evade": 0.712,
    "guard": 1.29,
    "tension": 0.524,
    "hold": 0.684,
    "cover": 1.56,
    "shove": 2.23,
    "escape": 2.9,
    "equip": 1.98,
    "thrift": 0.356,
    "head": 0.378,
    "length": 0.523,
    "soft": 0.4,
    "healer": 0.501,
    "rescue": 0.543,
    "switch": 0.978,
    "reprieve": 0.3,
    "press": 0.109,
    "appetite": 1.48,
    "stay": 1.29,
    "wind_up": 0.442,
    "ward": 0.195,
    "tempo": 1.16,
    "fester": 0.949,
    "charm": 0.835,
    "charge": 1.06,
}
"""From benchmarks/fit_tactician.py."""


def write_weights(record: Weights, scales: Mapping[str, float]) -> None:
    fill(record, **{name: fitted * scales.get(name, 1.0) for name, fitted in FITTED.items()})
