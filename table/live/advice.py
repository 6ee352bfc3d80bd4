"""What the agents make of a fight: suggestions, the party's chances and morale."""

from typing import Any

from ...agents import advice
from ...agents.lineup import Lineup
from ...rules.fight import Fight
from ...rules.wording import as_chance, capital
from ..agent_catalog import AgentCatalog
from ..games.records import GameSettings

SUGGESTIONS = 3
ROLLOUTS = 400
_QUITTING = {"flee": ("Let it flee", "fled"), "surrender": ("Let it surrender", "surrendered")}


def suggestions(fight: Fight, settings: GameSettings, agents: AgentCatalog) -> list[dict[str, Any]]:
    if (actor := fight.actor) is None:
        return []
    seat = settings.seat(actor.id, actor.side)
    player = agents.player(seat, fight, fight.setup.ids.index(actor.id))
    return [
        {
            "move": option.action.move,
            "target": option.action.target,
            "label": option.action.label,
            "reason": capital(option.reason.removeprefix(f"{option.action.label}: ")),
        }
        for option in advice.rank(player, fight)[:SUGGESTIONS]
    ]


def outlook(fight: Fight, settings: GameSettings, agents: AgentCatalog) -> dict[str, Any]:
    members = fight.setup.members
    seats = [settings.seat(member.id, member.side) for member in members]
    players = [agents.player(seat, fight, place) for place, seat in enumerate(seats)]
    qualms = []
    for member, seat, player in zip(members, seats, players, strict=True):
        played_by_a_person = member.side == "party" and seat.control == "manual"
        if not played_by_a_person and (qualm := advice.morale(player, fight, member.id)):
            label, presence = _QUITTING[qualm.action]
            qualms.append(
                {"who": member.id, "text": qualm.reason, "label": label, "presence": presence}
            )
    chance = advice.win_chance(fight, lineup=Lineup(fight.setup, players), rollouts=ROLLOUTS)
    # Trial fights cannot show that anything is certain.
    return {"win": _chance(min(max(chance, 0.001), 0.999)), "morale": qualms}


def _chance(chance: float) -> dict[str, Any]:
    return {"chance": chance, "text": as_chance(chance)}
