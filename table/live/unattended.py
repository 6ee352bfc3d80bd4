"""The moves that are made for players who take their own turns, with no GM to click."""

from ..agent_catalog import AgentCatalog
from ..games.game import OpenGame
from ..views.secrecy import is_rolled_unseen
from ..views.waiting import waits_on_the_unseen
from .commands import AutoMove, Command, Die
from .dispatch import apply_now
from .fight_commands import Act, Edit
from .morale import broken_morale

MOST_AUTOMATIC_MOVES = 1000


def automatic_move(table: OpenGame, agents: AgentCatalog, morale: bool = True) -> Command | None:
    """That of one on autopilot. With `morale`, one whose morale has broken leaves on its turn."""
    fight, head, settings = table.fight(table.head), table.head, table.header.settings
    actor = None if table.header.pending else fight.actor
    if actor is None or settings.controller(actor.id, actor.side).control != "automatic":
        return None
    for one in broken_morale(fight, agents.assignments(fight, settings), settings):
        if morale and one["who"] == head.turn and not head.reacting:
            return Edit(type="edit", who=one["who"], presence=one["presence"])
    return AutoMove(type="auto")


def play_the_unseen(table: OpenGame, agents: AgentCatalog, morale: bool = True) -> None:
    """In the same save as the move before, so that no player can ever see the fight wait."""
    for _ in range(MOST_AUTOMATIC_MOVES):
        if (move := _unseen_move(table, agents, morale)) is None:
            return
        apply_now(table, move, agents)


def _unseen_move(table: OpenGame, agents: AgentCatalog, morale: bool) -> Command | None:
    head, pending = table.head, table.header.pending
    if pending:
        return Die(type="die") if is_rolled_unseen(pending.die, head) else None
    actor = table.fight(head).actor
    if actor is None or not waits_on_the_unseen(table, head):
        return None
    if actor.side == "party" and actor.id not in head.concealed:
        return Act(who=actor.id, move=0)
    return automatic_move(table, agents, morale)
