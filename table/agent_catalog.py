"""The agents that a table offers, and the one in each seat."""

from collections.abc import Sequence
from typing import Any

from ..agents.lineup import Lineup
from ..agents.opinion import seat_for
from ..agents.persona_file import bundled_personas
from ..agents.personas import check_personas, tactician
from ..agents.player import Player
from ..agents.registry import DEFAULT_AGENT, descriptions, make_player
from ..agents.search import DEFAULT_ROLLOUTS, Search
from ..rules.encounter import Encounter
from ..rules.errors import InputError, suggest
from ..rules.fight import Fight
from ..rules.files.names import slug
from ..rules.view import Action
from .games.records import Seat

SAMPLES = {"tension": "duel", "psy": "psy-duel"}
_SEARCH_EFFORT = 4000  # rollouts times combatants
_FOR_A_GM = {
    "auto": "As its own entry says: its tactics, then its persona, at its skill",
    "search": "The strongest: it plays each option out many times before it chooses",
}


class AgentCatalog:
    """Pages and saved games only choose among these, so they cannot make it load code."""

    def __init__(self, extra: Sequence[str] = ()) -> None:
        self._about = descriptions() | _FOR_A_GM | dict.fromkeys(extra, "Your own agent")
        self._players = {name: make_player(name) for name in self._about}
        self._persona_files = set(extra)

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

    def offered(self, ruleset: str) -> list[dict[str, str]]:
        sample = Fight(SAMPLES[ruleset])
        return [
            {"name": name, "description": self._about[name]}
            for name, player in self._players.items()
            if _can_play(player, sample, 0)
        ]

    def check(self, agent: str, ruleset: str) -> None:
        known = [one["name"] for one in self.offered(ruleset)]
        if agent not in known:
            raise InputError(f"unknown agent '{agent}'. {suggest(agent, known)}")

    def player(self, seat: Seat, fight: Fight, place: int) -> Player:
        """A saved game plays on even if its agent, or a combatant's persona, is no longer here."""
        named = _search_for(fight) if seat.agent == "search" else self._players.get(seat.agent)
        wanted = (named, self._players[DEFAULT_AGENT])
        able = (one for one in wanted if one and _can_play(one, fight, place))
        return make_player(next(able, None) or tactician(), seat.dial)

    def choose(self, fight: Fight, seat: Seat) -> Action:
        place = int(fight.states["actor"][0])
        others = [self._players["random"]] * len(fight.setup.members)  # never asked
        others[place] = self.player(seat, fight, place)
        return Lineup(fight.setup, others).act(fight.copy())


def _personas_in(encounter: Encounter[Any]) -> set[str]:
    return {name for member in encounter.roster() if (name := member.combatant.persona)}


def _search_for(fight: Fight) -> Search:
    """A crowd gets fewer rollouts. A limit in time would make Undo lead to other choices."""
    return Search(min(DEFAULT_ROLLOUTS, _SEARCH_EFFORT // len(fight.setup.members)))


def _can_play(player: Player, fight: Fight, place: int) -> bool:
    try:
        seat_for(player, fight, place)
    except InputError:
        return False
    return True
