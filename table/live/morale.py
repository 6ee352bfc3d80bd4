"""Those who would rather stop fighting."""

from typing import Any

from ...agents import advice
from ...rules.fight import Fight
from ..agent_catalog import AgentCatalog, Assignment
from ..games.game import OpenGame
from ..games.records import GameSettings
from .commands import AutoMove
from .fight_commands import Edit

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


def unattended_move(table: OpenGame, agents: AgentCatalog) -> AutoMove | Edit:
    """With no GM to ask, one whose morale has broken leaves the fight on its own turn."""
    fight, head, settings = table.fight(table.head), table.head, table.header.settings
    for one in broken_morale(fight, agents.assignments(fight, settings), settings):
        if one["who"] == head.turn and not head.reacting:
            return Edit(type="edit", who=one["who"], presence=one["presence"])
    return AutoMove(type="auto")
