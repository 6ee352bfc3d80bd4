"""Those who would rather stop fighting."""

from typing import Any

from ...agents import advice
from ...rules.fight import Fight
from ..agent_catalog import Assignment
from ..games.records import GameSettings

_QUITTING = {"flee": ("Let it flee", "fled"), "surrender": ("Let it surrender", "surrendered")}


def broken_morale(
    fight: Fight, assignments: list[Assignment], settings: GameSettings
) -> list[dict[str, Any]]:
    """But for heroes whom people play, and those whom the GM has told to fight on."""
    broken = []
    for one, (controller, player, _) in zip(fight.setup.members, assignments, strict=True):
        if (one.side, controller.control) == ("party", "manual") or one.id in settings.fights_on:
            continue
        if wish := advice.morale(player, fight, one.id):
            label, presence = _QUITTING[wish.action]
            broken.append(
                {"who": one.id, "text": wish.reason, "label": label, "presence": presence}
            )
    return broken
