"""What Tension's models accept or refuse beyond their fields."""

from typing import Any

from ..tension.abilities import Item, Skill, Spell, Weapon
from ..tension.combatant import Stats
from ..tension.mechanics.bonuses import Check
from ..tension.mechanics.effects import VERBS, Effect, Infliction
from ..tension.mechanics.spelling import SHORT_KEYS
from ..tension.words import GRADES, STATUSES


def complete(definitions: dict[Any, Any]) -> None:
    """A short key takes what its verb does."""
    verbs = definitions["Effect"]["properties"]
    for kind in (Weapon, Spell, Skill, Item):
        keys = definitions[kind.__name__]["anyOf"][0]["properties"]
        keys |= {key: verbs[verb] for verb, key in SHORT_KEYS.items()}


def adjusted(model: type, written: dict[str, Any]) -> dict[str, Any]:
    keys = written["properties"]
    if model is Stats:
        del written["required"]  # with `use`, only those that change are given
    if model is Effect:
        written["oneOf"] = [{"required": [verb]} for verb in VERBS]
    if issubclass(model, Check):
        keys["against"]["examples"] = list(GRADES)
    if model is Infliction:
        keys["status"] = {"anyOf": [{"enum": list(STATUSES)}, keys["status"]]}
        return {"anyOf": [written, keys["status"]]}
    return written
