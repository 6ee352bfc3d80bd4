"""The numbers with which `tactician` weighs actions. Other personas scale them."""

from collections.abc import Mapping

from ...rules.engine.records import fields_of, fill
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

FITTED = dict.fromkeys(fields_of(Weights), 1.0) | {
    "finish": 0.5,
    "head": 0.3,
    "length": 0.7,
    "healer": 0.6,
    "switch": 0.7,
    "thrift": 0.5,
    "heal": 0.8,
    "ward": 0.5,
    "reveal": 0.5,
    "summon": 0.7,
    "revive": 0.7,
    "charge": 0.5,
}


def write_weights(record: Weights, scales: Mapping[str, float]) -> None:
    fill(record, **{name: fitted * scales.get(name, 1.0) for name, fitted in FITTED.items()})
