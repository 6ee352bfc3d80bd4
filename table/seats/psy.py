"""Psy at a player's seat. It has no points and no shop."""

from types import MappingProxyType
from typing import Any

from .parts import SeatPart

_MEDIUM = {"physical": 3, "mental": 3}


class PsySeats(SeatPart):
    plain_foe = MappingProxyType(_MEDIUM)
    wounded_ally = MappingProxyType(_MEDIUM | {"injuries": 2})
    about_odds = "against a foe of medium difficulty"

    def unusable(self, sheet: Any) -> set[str]:
        return {power.name for power in sheet.powers if power.undiscovered}


PART = PsySeats()
