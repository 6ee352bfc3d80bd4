"""What the agents make of a fight: suggestions, and the party's chances."""

import time
from collections.abc import Iterator, Sequence
from typing import Any

from ...agents import advice
from ...agents.lineup import Lineup
from ...agents.registry import DEFAULT_AGENT, make_player
from ...analysis.balance.measuring import PLAYS
from ...analysis.intervals import rate
from ...rules.encounter import Encounter, Member
from ...rules.fight import Fight
from ...rules.wording import as_chance, capital, counted, listed
from ..agent_catalog import AgentCatalog, Assignment
from ..games.records import Controller, GameSettings

SUGGESTIONS = 3
_FEWEST_TRIALS, _MOST_TRIALS = 50, 1000
_TRIAL_EFFORT = 20_000  # trial fights times the square of the combatants
_MOST_SECONDS = 2.0  # with an agent that is asked in Python, and may be slow


def suggestions(fight: Fight, settings: GameSettings, agents: AgentCatalog) -> list[dict[str, Any]]:
    if (actor := fight.actor) is None:
        return []
    player = agents.decider(fight, settings.controller(actor.id, actor.side))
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
    assigned = list(zip(fight.setup.members, agents.assignments(fight, settings), strict=True))
    average = make_player(PLAYS["average"])
    players = [average if _is_a_person(*one) else agents.for_trials(one[1]) for one in assigned]
    lineup, wins, trials = Lineup(fight.setup, players), 0, 0
    wanted = min(max(_TRIAL_EFFORT // len(players) ** 2, _FEWEST_TRIALS), _MOST_TRIALS)
    deadline = time.monotonic() + _MOST_SECONDS
    for trials, outcome in enumerate(advice.trial_fights(fight, lineup), start=1):
        wins += outcome == "party"
        if trials == wanted or (lineup.slow and time.monotonic() > deadline):
            break
    found = rate(wins, trials)
    chance = min(max(found.value, 0.001), 0.999)  # trial fights cannot show that it is certain
    return {
        "chance": chance,
        "text": as_chance(chance),
        "method": f"From {counted(trials, 'trial fight')}: likely {as_chance(found.low)} to "
        f"{as_chance(found.high)}. Heroes whom people play are taken at average play, as in "
        "set-up's figure.",
        "differences": list(_differences(assigned, has_begun)),
    }


def warm_up(encounter: Encounter[Any], agents: AgentCatalog) -> None:
    """Load, or compile, all that a fight in this encounter's ruleset would wait for."""
    fight = Fight.from_json(Fight(encounter, endless=True).to_json())
    fight.refusals()
    fight.preview(fight.actions()[-1])
    suggestions(fight, GameSettings(), agents)
    meter(fight, GameSettings(), agents)
    advice.morale(make_player("coward"), fight, 0)
    fight.apply(agents.choose(fight, Controller()))


def _is_a_person(member: Member[Any], assignment: Assignment) -> bool:
    controller = assignment.controller
    return member.side == "party" and controller.control != "automatic" and _is_its_own(controller)


def _is_its_own(controller: Controller) -> bool:
    return controller.agent == DEFAULT_AGENT and controller.dial is None


def _differences(
    assigned: Sequence[tuple[Member[Any], Assignment]], has_begun: bool
) -> Iterator[str]:
    if has_begun:
        yield "It starts from how the fight stands now, and set-up's figure from the beginning."
    changed = [
        member.name
        for member, assignment in assigned
        if not member.summoner
        if not (
            _is_a_person(member, assignment)
            if member.side == "party"
            else _is_its_own(assignment.controller)
        )
    ]
    if changed:
        yield f"You have changed who plays {listed(changed)}."
