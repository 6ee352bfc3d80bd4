"""What a Tension combatant takes away from a fight."""

from collections.abc import Mapping
from typing import Any

from ..engine.words import FIRST_ABILITY
from ..limits import MAX_ABILITIES, MAX_NUMBER
from .combatant import TensionCombatant, with_item


def after_fight(setup: Any, saved: Mapping[str, Any], who: int) -> TensionCombatant:
    """It is in its own form again, with its wounds, what it has spent and what it has stolen."""
    member, house, keys = (
        setup.members[who],
        setup.encounter.house_rules,
        setup.saved_names.moves[who],
    )
    combatant: TensionCombatant = member.combatant
    unit = saved["units"][member.id]
    changed_form = unit["form"] != member.id
    used = saved["extras"][member.id]["own_spent"] if changed_form else unit["spent"]
    spent = {
        slot.ability.name: min(used[keys[move]], slot.ability.uses)
        for move, slot in enumerate(combatant.slots(house), FIRST_ABILITY)
        if slot.ability.uses and used.get(keys[move])
        if slot.ability.per == "rest" and combatant.is_own(slot)
    }
    if isinstance(combatant.max_hp, str) and not changed_form:
        combatant = combatant.changed(max_hp=unit["max_hp"], hp=None)
    hp, charges, statuses = unit["hp"], unit["charges"], unit["statuses"]
    if changed_form and (kept := saved["extras"][member.id]["own_charges"]):
        charges = kept - 1
    practised = unit["practice"] * house.practice_skill_experience
    combatant = combatant.changed(
        skill_experience=min(combatant.skill_experience + practised, MAX_NUMBER),
        hp=min(hp, MAX_NUMBER) if hp < combatant.full_hp(house) else None,
        charges=min(charges, MAX_NUMBER) if charges < combatant.full_charges(house) else None,
        spent=spent,
        statuses={
            name: statuses[name]["degree"]
            for name in ("burn", "poison")
            if name in statuses and not statuses[name]["turns"]
        },
        cover=None,
        hazard=None,
    )
    for loot in saved.get("loot", ()):
        if loot["thief"] == member.id and loot["move"]:
            place = setup.ids.index(loot["form"])
            move = next(
                at for at, key in setup.saved_names.moves[place].items() if key == loot["move"]
            )
            item = setup.members[place].combatant.slots(house)[move - FIRST_ABILITY].ability
            combatant = _with_loot(combatant, item, loot["count"])
    return combatant


def _with_loot(combatant: TensionCombatant, item: Any, count: int) -> TensionCombatant:
    """What does not fit among its abilities is noted under its equipment."""
    items = with_item(combatant.items, item.changed(uses=count))
    if len(items) == len(combatant.items) or len(combatant.slots()) < MAX_ABILITIES:
        return combatant.changed(items=items)
    notes = (*combatant.notes.get("equipment", ()), f"{item.name} x{count}")
    return combatant.changed(notes=combatant.notes | {"equipment": notes})
