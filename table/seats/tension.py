"""Tension at a player's seat."""

from types import MappingProxyType
from typing import Any

from ...rules.limits import MAX_NUMBER
from ...rules.tension.words import STATS
from .parts import SeatPart

_BARE = {"stats": dict.fromkeys(STATS, 1), "max_hp": MAX_NUMBER}


class TensionSeats(SeatPart):
    spending = ("LevelUp", "RaiseStat", "Train")
    shopping = ("Buy",)
    plain_foe = MappingProxyType(_BARE)
    wounded_ally = MappingProxyType(_BARE | {"hp": 1})
    about_odds = "before defences and statuses"

    def interrupts(self, sheet: Any, house: Any) -> set[str]:
        abilities = (slot.ability for slot in sheet.slots(house))
        return {one.name for one in abilities if getattr(one, "interrupt", False)}

    def not_yet_lent(self, sheet: Any, fighter: Any) -> set[str]:
        in_force = {*fighter.statuses, fighter.hazard}
        return {
            slot.ability.name
            for slot in sheet.slots()
            if not sheet.is_own(slot) and not any(one.name in in_force for one in slot.granted_by)
        }


PART = TensionSeats()
