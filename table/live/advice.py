"""What the agents make of a fight: suggestions, and the party's chances."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import Any

from ...agents import advice
from ...agents.lineup import Lineup
from ...agents.personas import tactician
from ...agents.player import seat_for
from ...agents.registry import DEFAULT_AGENT, make_player
from ...agents.seats import POLICY
from ...analysis.balance.measuring import PLAYS
from ...rules.encounter import SIDES, Encounter, Member
from ...rules.fight import Fight
from ...rules.wording import as_chance, capital, listed
from ..agent_catalog import AgentCatalog, Seating
from ..games.records import GameSettings, Seat

SUGGESTIONS = 3
_FEWEST_TRIALS, _MOST_TRIALS = 100, 1000
_TRIAL_EFFORT = 4000  # trial fights times combatants


def suggestions(fight: Fight, settings: GameSettings, agents: AgentCatalog) -> list[dict[str, Any]]:
    if (actor := fight.actor) is None:
        return []
    player = agents.decider(fight, settings.seat(actor.id, actor.side))
    return [
        {
            "move": option.action.move,
            "target": option.action.target,
            "label": option.action.label,
            "reason": capital(option.reason.removeprefix(f"{option.action.label}: ")),
        }
        for option in advice.rank(player, fight)[:SUGGESTIONS]
    ]


def meter(
    fight: Fight, settings: GameSettings, agents: AgentCatalog, has_begun: bool = False
) -> dict[str, Any]:
    """The party's win chance, measured as set-up measures it, and why the two may differ."""
    seated = list(zip(fight.setup.members, agents.seatings(fight, settings), strict=True))
    average = make_player(PLAYS["average"])
    players = [average if _is_a_person(*one) else one[1].player for one in seated]
    # A learned policy is too slow for hundreds of fights at every move.
    players = [
        tactician() if seat_for(player, fight, at)["method"][0] == POLICY else player
        for at, player in enumerate(players)
    ]
    cost = len(players) * (2 if fight.setup.table_array["has_mechanics"][0] else 1)
    trials = min(max(_TRIAL_EFFORT // cost, _FEWEST_TRIALS), _MOST_TRIALS)
    chance = advice.win_chance(fight, lineup=Lineup(fight.setup, players), rollouts=trials, draws=0)
    chance = min(max(chance, 0.001), 0.999)  # trial fights cannot show that anything is certain
    margin = max(round(196 * sqrt(chance * (1 - chance) / trials)), 1)
    return {
        "chance": chance,
        "text": as_chance(chance),
        "method": f"From {trials:,} trial fights, give or take {margin} in 100. Heroes whom "
        "people play are taken at average play, as in set-up's figure.",
        "differences": list(_differences(seated, has_begun)),
    }


def warm_up(encounter: Encounter[Any], agents: AgentCatalog) -> None:
    """Load, or compile, all that a fight in this encounter's ruleset would wait for."""
    fight = Fight.from_json(Fight(encounter, endless=True).to_json())
    fight.refusals()
    fight.preview(fight.actions()[-1])
    for agent in agents.offered(fight):
        seat = Seat(agent=agent["name"], dial="average")
        suggestions(fight, GameSettings(sides=dict.fromkeys(SIDES, seat)), agents)
    meter(fight, GameSettings(), agents)
    advice.morale(make_player("coward"), fight, 0)
    fight.apply(agents.choose(fight, Seat()))


def _is_a_person(member: Member[Any], seating: Seating) -> bool:
    seat = seating.seat
    return member.side == "party" and seat.control != "automatic" and _is_its_own(seat)


def _is_its_own(seat: Seat) -> bool:
    return seat.agent == DEFAULT_AGENT and seat.dial is None


def _differences(seated: Sequence[tuple[Member[Any], Seating]], has_begun: bool) -> Iterator[str]:
    if has_begun:
        yield "It starts from how the fight stands now, and set-up's figure from the beginning."
    reseated = [
        member.name
        for member, seating in seated
        if not member.summoner
        if not (
            _is_a_person(member, seating) if member.side == "party" else _is_its_own(seating.seat)
        )
    ]
    if reseated:
        yield f"You have changed who plays {listed(reseated)}."
    seats = [seating.seat for member, seating in seated if member.side == "enemies"]
    if any(seat.thinks and seat.control != "manual" for seat in seats):
        yield (
            "The enemies think ahead at the table, but not in trial fights, so both figures "
            "flatter the party. Untick Thinks ahead under Dice and autopilot to play them alike."
        )
