"""Changing how the GM runs a fight: who plays whom, whose dice are real, and what players see."""

from ...rules.errors import InputError
from ..agent_catalog import AgentCatalog
from ..games.game import OpenGame
from .commands import Prefer, Reseat


def reseat(table: OpenGame, command: Reseat, agents: AgentCatalog) -> None:
    settings, fight = table.header.settings, table.fight(table.head)
    changes = command.model_dump(exclude={"type", "who", "side"}, exclude_unset=True)
    seated = [
        member
        for member in fight.setup.members
        if (member.id == command.who if command.who else member.side == command.side)
    ]
    if command.who and not seated:
        raise InputError("That combatant is not in this fight.")
    if "agent" in changes:
        agents.check(command.agent, fight, seated)
    if command.who:
        settings.seats[command.who] = settings.seats.get(command.who, {}) | changes
        return
    settings.sides[command.side] = settings.sides[command.side].model_copy(update=changes)
    for member in seated:
        if own := settings.seats.get(member.id):
            settings.seats[member.id] = {k: v for k, v in own.items() if k not in changes}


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
