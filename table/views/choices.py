"""The decision at hand: each move, its targets and its odds, or why it is not allowed."""

from collections.abc import Iterator
from typing import Any

from ...rules.fight import Fight
from ...rules.narration import title
from ...rules.tension.ruleset import TensionFighter
from ...rules.view import Action, Fighter
from ...rules.wording import as_chance, counted
from .cards import costs

_PLAIN_KINDS = ("hold", "guard", "block", "evade", "tension")
_PLAIN = {
    "Hold": "End the turn, keeping actions for interrupts",
    "Pass": "Do nothing",
    "Guard": "Take the blows aimed at an ally",
    "Block": "Soften every hit; ends the turn",
    "Evade": "Roll to avoid every hit; ends the turn",
    "Tension": "One more stack: crit and defence",
}


def moves(fight: Fight) -> list[dict[str, Any]]:
    """In the order of the sheet, with Hold or Pass last."""
    listed: dict[int, dict[str, Any]] = {}
    me = fight.view().me
    for action in fight.actions():
        if action.move not in listed:
            listed[action.move] = _move(fight, me, action) | {"targets": []}
        listed[action.move]["targets"].append({"id": action.target, "odds": odds(fight, action)})
    for action, reason in fight.refusals():
        # At an interrupt, the many moves that are not interrupts would only be in the way.
        if not fight.states["reacting"][0] or _is_interrupt(fight, action):
            listed[action.move] = _move(fight, me, action) | {"refusal": reason}
    return [listed[number] for number in sorted(listed, key=lambda n: (n == 0, n))]


def odds(fight: Fight, action: Action) -> list[str]:
    if action.kind in _PLAIN_KINDS:
        return []
    preview = fight.preview(action)
    told = []
    ability = _ability(fight, action)
    strikes = action.kind == "attack" or (ability.power is not None if ability else preview.damage)
    strikes = strikes and not _is_a_change_of_weapon(action)
    if strikes or preview.chance < 1:
        told.append(f"{as_chance(preview.chance)} to {'hit' if strikes else 'work'}")
    if strikes:
        harm = "harm" if fight.setup.encounter.ruleset == "psy" else "damage"
        told.append(f"{preview.damage:.1f} average {harm}")
    if preview.healing:
        told.append(f"heals {preview.healing:.3g}")
    if preview.drops:
        told.append(f"{as_chance(preview.drops)} to drop")
    return told


def _is_a_change_of_weapon(action: Action) -> bool:
    return action.label != action.name and action.target is None


def _move(fight: Fight, me: Fighter, action: Action) -> dict[str, Any]:
    return {
        "move": action.move,
        "kind": action.kind,
        "name": action.label if _is_a_change_of_weapon(action) else action.name,
        "note": " · ".join(_notes(fight, me, action)),
    }


def _notes(fight: Fight, me: Fighter, action: Action) -> Iterator[str]:
    if action.kind in _PLAIN_KINDS:
        yield _PLAIN[action.name]
    elif action.kind == "interact":
        yield "Terrain"
    if (ability := _ability(fight, action)) is None:
        return
    if cost := int(costs(fight, me.id)[action.move]):
        yield counted(cost, "charge")
    if isinstance(me, TensionFighter) and action.name in me.uses:
        yield f"{me.uses[action.name]} left"
    if ability.aim in ("foes", "allies"):
        yield f"All {ability.aim}"
    yield from (title(infliction.status) for infliction in ability.inflicts)
    if ability.modifies:
        yield from (f"{n:+} {title(key)}" for key, n in ability.modifies.given().items())
    if ability.cures:
        yield "Cures " + ", ".join(ability.cures)
    if ability.summons:
        yield f"Summons {ability.summons.name}"
    if makes := getattr(ability, "makes_strike", None):
        yield f"Makes a strike {makes}"


def _ability(fight: Fight, action: Action) -> Any:
    """Tension's abilities have more to tell than their names."""
    if fight.actor is None or fight.setup.encounter.ruleset != "tension":
        return None
    slots = fight.actor.combatant.slots(fight.setup.encounter.house_rules)
    return slots[action.move - 1].ability if 1 <= action.move <= len(slots) else None


def _is_interrupt(fight: Fight, action: Action) -> bool:
    return getattr(_ability(fight, action), "interrupt", False)
