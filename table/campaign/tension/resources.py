"""The numbers that a fight changes on a Tension character, so that two changes can add up."""

from collections.abc import Mapping
from typing import Any

from ....rules.files.document import Document
from ....rules.limits import MAX_ABILITIES, MAX_NUMBER
from ....rules.tension.combatant import TensionCombatant
from ....rules.tension.house import TensionRules
from ..parts import CampaignPart, Resource
from .activities import title

_PLAIN = ("experience", "skill_experience", "funds", "armor", "magic_resist")
_GONE = {"hp": ("HP lost", "HP healed"), "charges": ("charges used", "charges back")}
_SHELVES = {"attack": "weapons", "cast": "spells", "skill": "skills", "equipment": "spells"}


class TensionResources(CampaignPart):
    resource_keys = ("hp", "charges", "spent", "items", "stats", *_PLAIN)

    def resources(self, one: TensionCombatant, house: TensionRules) -> dict[Resource, int]:
        """HP, charges and uses count what is gone, and items what is left."""
        hp = 0 if one.hp is None else one.full_hp(house) - one.hp
        charges = 0 if one.charges is None else one.full_charges(house) - one.charges
        resources = {Resource("hp"): hp, Resource("charges"): charges}
        for slot in one.slots(house):
            name, left = slot.ability.name, one.uses_left(slot.ability)
            if slot.kind == "item":
                resources[Resource("items", name)] = 1 if left is None else left
            elif left is not None:
                resources[Resource(_SHELVES[slot.kind], name)] = (slot.ability.uses or 0) - left
        numbers = dict(one.stats) | {key: getattr(one, key) for key in _PLAIN}
        return resources | {Resource(key): number for key, number in numbers.items()}

    def with_resources(
        self,
        data: dict[str, Any],
        resources: Mapping[Resource, int],
        fighter: TensionCombatant,
        house: TensionRules,
    ) -> TensionCombatant:
        numbers = {key: resources[Resource(key)] for key in _PLAIN}
        numbers["stats"] = {stat: resources[Resource(stat)] for stat in data["stats"]}  # pyright: ignore[reportArgumentType]
        one = fighter.read(Document(data | numbers | {"spent": {}}, fighter.name))
        items, notes, spent = list(one.items), one.notes, {}
        for item in fighter.items:
            new = resources.get(Resource("items", item.name), 0)
            if new and all(held.name != item.name for held in items):
                if len(one.slots()) + len(items) - len(one.items) < MAX_ABILITIES:
                    items.append(item.changed(uses=item.uses and new))
                else:
                    listed = (*notes.get("equipment", ()), f"{item.name} x{new}")
                    notes = notes | {"equipment": listed}
        for at, item in enumerate(items):
            left = resources[Resource("items", item.name)]
            if item.uses is not None and left > item.uses:
                items[at] = item.changed(uses=min(left, MAX_NUMBER))
            elif item.uses is not None:
                spent[item.name] = item.uses - left
        for slot in one.slots(house):
            if slot.kind != "item" and slot.ability.uses:
                gone = resources.get(Resource(_SHELVES[slot.kind], slot.ability.name), 0)
                spent[slot.ability.name] = min(gone, slot.ability.uses)
        full = {"hp": one.full_hp(house), "charges": one.full_charges(house)}
        left = {
            k: max(0, n - resources[Resource(k)]) if resources[Resource(k)] else None
            for k, n in full.items()
        }
        spent = {name: gone for name, gone in spent.items() if gone}
        return one.changed(items=items, notes=notes, spent=spent, **left)

    def change_in_words(self, resource: Resource, by: int) -> str:
        if resource.key in _GONE:
            return f"{abs(by)} {_GONE[resource.key][by < 0]}"
        if resource.name:
            gained = (by > 0) == (resource.key == "items")
            return f"{abs(by)} {resource.name} {'gained' if gained else 'used'}"
        return f"{by:+} {title(resource.key)}"
