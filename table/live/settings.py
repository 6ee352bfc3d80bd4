"""Changing how the GM runs a fight: who plays whom, whose dice are real, and what players see."""

from ...rules.errors import InputError
from ..agent_catalog import AgentCatalog
from ..games.game import OpenGame
from .commands import Prefer, SetController


def set_controller(table: OpenGame, command: SetController, agents: AgentCatalog) -> None:
    settings, fight = table.header.settings, table.fight(table.head)
    changes = command.model_dump(exclude={"type", "who", "side"}, exclude_unset=True)
    assigned = [
        member
        for member in fight.setup.members
        if (member.id == command.who if command.who else member.side == command.side)
    ]
    if command.who and not assigned:
        raise InputError("That combatant is not in this fight.")
    if "agent" in changes:
        agents.check(command.agent, fight, assigned)
    if command.who:
        settings.controllers[command.who] = settings.controllers.get(command.who, {}) | changes
        return
    settings.sides[command.side] = settings.sides[command.side].model_copy(update=changes)
    for member in assigned:
        if own := settings.controllers.get(member.id):
            settings.controllers[member.id] = {k: v for k, v in own.items() if k not in changes}


def prefer(table: OpenGame, command: Prefer) -> None:
    settings = table.header.settings
    settings.pace = command.pace or settings.pace
    if command.real_dice is not None:
        settings.real_dice = command.real_dice
    if command.paused is not None:
        shown = settings.held_at or table.head.id
        settings.paused_at = shown if command.paused else None
    if command.review is not None:
        settings.review = command.review
        settings.reviewed_to = settings.reviewed_to if command.review else None
