"""Fights an encounter under careless, average and expert party play."""

import time
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from types import MappingProxyType
from typing import Any

from ...agents.lineup import Lineup
from ...agents.player import Player
from ...agents.registry import DEFAULT_AGENT, AgentLike, make_player
from ...rules.encounter import Encounter
from ...rules.engine.records import Array, blank
from ...rules.errors import InputError, suggest
from ...rules.loading import EncounterLike, load_encounter
from ...rules.setup import Setup
from ...rules.tension.characters.experience import threat_rank
from ...rules.tension.encounter import TensionEncounter
from ..intervals import rate
from ..matches import Progress, add_tallies, check_fights, play_matches
from ..playing import Tally
from ..workers import Workers, open_workers
from .results import Balance, Fate, Play, Threat

PLAYS = MappingProxyType(
    {"careless": "tactician@careless", "average": "tactician@average", "expert": "tactician"}
)
"""The agent behind each kind of party play."""
FIGHTS = 10_000
MAX_FIGHTS = 10_000_000
_QUICK_STOPS = (4, 20, 50, *range(100, 1001, 100))


def balance(
    encounter: EncounterLike,
    *,
    party: AgentLike | None = None,
    enemies: AgentLike = DEFAULT_AGENT,
    fights: int = FIGHTS,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Balance:
    """Fight it so many times under each of PLAYS, and under the agent `party` if one is given."""
    check_fights(fights, MAX_FIGHTS)
    trial = Trial(load_encounter(encounter), party_plays(party), make_player(enemies), seed)
    with open_workers(workers, cluster) as pool:
        return trial.play_to(fights, pool, progress)


def difficulty(encounter: EncounterLike, *, seconds: float = 0.6, seed: int = 0) -> Balance:
    """A quick `balance`: up to 1,000 fights for each play, as many as fit in about that time."""
    started = time.monotonic()
    trial = Trial(load_encounter(encounter), party_plays(), make_player(DEFAULT_AGENT), seed)
    with open_workers() as pool:
        found = trial.play_to(1, pool)
        begun = time.monotonic()  # the first fight pays for loading the engine
        for stop in _QUICK_STOPS:
            found = trial.play_to(stop, pool)
            now = time.monotonic()
            if now + (now - begun) * min(100 / stop, 4) > max(started + seconds, begun + 0.1):
                break
    return found


def party_play(party: AgentLike) -> tuple[str, Player]:
    """From the name of one of PLAYS, or any agent."""
    if isinstance(party, str) and (name := party.strip().lower()) in PLAYS:
        return name, make_player(PLAYS[name])
    try:
        player = make_player(party)
    except InputError:
        if isinstance(party, str) and get_close_matches(party.lower(), PLAYS):
            raise InputError(f"unknown party play '{party}'. {suggest(party, PLAYS)}") from None
        raise
    named = {agent: name for name, agent in PLAYS.items()}
    own = f"{player.name} (your own)" if player.name in PLAYS else player.name
    return named.get(player.name, own), player


def party_plays(party: AgentLike | None = None) -> dict[str, Player]:
    return dict(map(party_play, [*PLAYS] if party is None else [*PLAYS, party]))


class Trial:
    """The fights of one encounter so far. Every play has the same dice, as `simulate` has."""

    def __init__(
        self, encounter: Encounter[Any], plays: Mapping[str, Player], enemies: Player, seed: int
    ) -> None:
        self.setup, self.plays, self.enemies, self.seed = Setup(encounter), plays, enemies, seed
        self.lineups = [Lineup.of_sides(self.setup, one, enemies) for one in plays.values()]
        self.tallies = [blank(Tally) for _ in plays]
        self.fights = 0

    def play_to(self, fights: int, pool: Workers, progress: Progress | None = None) -> Balance:
        results = play_matches(self.lineups, self.seed, range(self.fights, fights), pool, progress)
        for tally, result in zip(self.tallies, results, strict=True):
            add_tallies(tally, result.tallies)
        self.fights, encounter = fights, self.setup.encounter
        tallied = zip(self.plays, self.tallies, strict=True)
        plays = {name: self._play(name, tally[0]) for name, tally in tallied}
        about = encounter.name, encounter.ruleset, self.seed, self.enemies.name
        return Balance(*about, plays, tuple(_threats(encounter)))

    def _play(self, name: str, tally: Array) -> Play:
        members, fights = self.setup.members, self.fights
        party = [who for who in self.setup.places("party") if not members[who].summoner]
        win, wipe, draw = (rate(count, fights) for count in tally["outcomes"])
        fates = tuple(self._fate(who, tally["units"][who]) for who in party)
        rounds = int(tally["rounds"]) / fights
        return Play(name, self.plays[name].name, fights, win, wipe, draw, rounds, fates)

    def _fate(self, who: int, tally: Array) -> Fate:
        start = self.setup.table_array["opening"]["units"][0][who]
        return Fate(
            self.setup.members[who].name,
            down=rate(tally["downs"], self.fights),
            hp_left=int(tally["hp_left"]) / self.fights,
            max_hp=int(start["max_hp"]),
            charges_left=int(tally["charges_left"]) / self.fights,
            charges=int(start["charges"]) if "charges" in self.setup.encounter.quantities else 0,
        )


def _threats(encounter: Encounter[Any]) -> Sequence[Threat]:
    if not isinstance(encounter, TensionEncounter):
        return ()
    levels = [one.level for one in encounter.party for _ in range(one.count)]
    return [
        Threat(
            foe.name, foe.count, foe.level, threat_rank(foe.level, levels, encounter.house_rules)
        )
        for foe in encounter.enemies
    ]
