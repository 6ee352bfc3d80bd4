"""The agents that a table offers, and the one that plays each combatant."""

import threading
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..agents.lineup import Lineup
from ..agents.personas import check_personas, tactician
from ..agents.player import Player
from ..agents.registry import DEFAULT_AGENT, descriptions, make_player
from ..agents.search import DEFAULT_ROLLOUTS, Search
from ..agents.studied import General
from ..agents.styles.persona_file import bundled_personas
from ..agents.value.studies import value_for
from ..rules.encounter import Encounter, Member
from ..rules.errors import InputError, suggest
from ..rules.fight import Fight
from ..rules.files.names import slug
from ..rules.view import Action
from .games.records import Controller, GameSettings

_SEARCH_EFFORT = 64_000  # rollouts times the square of the combatants
_FOR_A_GM = {
    "auto": "As its own entry says: its tactics, then its persona, at its skill",
    "search": "The strongest: it plays each option out many times before it chooses",
}


class Assignment(NamedTuple):
    controller: Controller
    player: Player
    stand_in: str | None = None
    """Tells the GM who plays in its place and why, if the controller's own agent cannot."""


class AgentCatalog:
    """Pages and saved games only choose among these, so they cannot make it load code."""

    def __init__(self, extra: Sequence[str] = ()) -> None:
        self._about = descriptions() | _FOR_A_GM | dict.fromkeys(extra, "Your own agent")
        self._players = {name: make_player(name) for name in self._about}
        self._twins = {name: make_player(name) for name in extra}
        """For trial fights, as the GM's own agent may keep notes of the real one."""
        self._own, self._persona_files = set(extra), set(extra)

    def trust(self, encounter: Encounter[Any]) -> None:
        """Pages may name the persona files of an encounter that the GM opened."""
        self._persona_files |= _personas_in(encounter)

    def check_personas(self, encounter: Encounter[Any]) -> None:
        """Before any is read, since an error in a file quotes it."""
        for name in sorted(_personas_in(encounter) - self._persona_files):
            if slug(name) not in bundled_personas():
                hint = f"{suggest(name, bundled_personas())} For a file, start with --agent FILE."
                raise InputError(f"unknown persona '{name}'. {hint}")
        check_personas(encounter)

    def offered(self, fight: Fight) -> list[dict[str, str]]:
        """Those that can play somebody in this fight. The GM's own are listed with why not."""
        # A page asks as it opens the fight, so the study is over before the first click.
        threading.Thread(target=value_for, args=[fight.setup], daemon=True).start()
        offers = []
        for name, player in self._players.items():
            causes = (_objection(player, fight, at) for at in range(len(fight.setup.members)))
            if None in causes:
                offers.append({"name": name, "description": self._about[name]})
            elif name in self._own:
                cause = f"It cannot play in this fight: {_objection(player, fight, 0)}"
                offers.append({"name": name, "description": cause})
        return offers

    def check(self, agent: str, fight: Fight, members: Sequence[Member[Any]]) -> None:
        if agent not in self._players:
            raise InputError(f"unknown agent '{agent}'. {suggest(agent, self._players)}")
        for member in members if agent != DEFAULT_AGENT else ():
            if cause := _objection(self._players[agent], fight, fight.setup.ids.index(member.id)):
                raise InputError(f"The agent {agent} cannot play {member.name}: {cause}")

    def assignments(self, fight: Fight, settings: GameSettings) -> list[Assignment]:
        """One for each of the fight's members."""
        return [
            self.assignment(settings.controller(member.id, member.side), fight, place)
            for place, member in enumerate(fight.setup.members)
        ]

    def assignment(self, controller: Controller, fight: Fight, place: int) -> Assignment:
        """A saved game plays on even if its agent, or a combatant's persona, is no longer here."""
        named = (
            _search_for(fight)
            if controller.agent == "search"
            else self._players.get(controller.agent)
        )
        cause = _objection(named, fight, place) if named else "the table was started without it"
        if named and cause is None:
            return Assignment(controller, make_player(named, controller.dial))
        player, instead = self._players[DEFAULT_AGENT], "Its own persona"
        if _objection(player, fight, place):
            player, instead = tactician(), "Tactician"
        missing = (
            "Its own persona"
            if controller.agent == DEFAULT_AGENT
            else f"The agent {controller.agent}"
        )
        notice = f"{missing} cannot play it: {str(cause).rstrip('.')}. {instead} stands in."
        return Assignment(controller, make_player(player, controller.dial), notice)

    def for_trials(self, assignment: Assignment) -> Player:
        twin = None if assignment.stand_in else self._twins.get(assignment.controller.agent)
        return make_player(twin, assignment.controller.dial) if twin else assignment.player

    def decider(self, fight: Fight, controller: Controller) -> Player:
        """The player who makes, or suggests, the decision at hand."""
        return self.assignment(controller, fight, fight.form_of(fight.states["actor"][0])).player

    def choose(self, fight: Fight, controller: Controller) -> Action:
        players = [self._players["random"]] * len(fight.setup.members)  # only one is asked
        actor = int(fight.states["actor"][0])
        players[actor] = players[fight.form_of(actor)] = self.decider(fight, controller)
        return Lineup(fight.setup, players).act(fight.copy())


def _personas_in(encounter: Encounter[Any]) -> set[str]:
    return {name for member in encounter.roster() if (name := member.combatant.persona)}


def _search_for(fight: Fight) -> Search:
    """It waits for no longer study. A limit in time would make Undo lead to other choices."""
    rollouts = min(DEFAULT_ROLLOUTS, _SEARCH_EFFORT // len(fight.setup.members) ** 2)
    return Search(rollouts, policy=General())


def _objection(player: Player, fight: Fight, place: int) -> str | None:
    """Why it cannot play that combatant."""
    try:
        player.check(fight.setup, fight.form_of(place))
    except InputError as error:
        return str(error)
    return None
