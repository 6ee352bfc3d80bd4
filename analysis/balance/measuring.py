"""Fights an encounter under careless, average and expert party play."""

import time
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from types import MappingProxyType
from typing import Any

import numpy as np

from ...agents.lineup import Lineup
from ...agents.player import Player
from ...agents.registry import DEFAULT_AGENT, AgentLike, make_player
from ...rules.encounter import Encounter
from ...rules.engine.records import Array, blank
from ...rules.engine.words import DRAW, PARTY
from ...rules.errors import InputError, suggest
from ...rules.loading import EncounterLike, as_list, load_encounter
from ...rules.registry import RULESETS
from ...rules.setup import Setup
from ...rules.wording import capital
from ..day import Between, as_day, fights_of
from ..debrief import WATCHED, Debrief
from ..intervals import rate
from ..matches import Progress, check_fights, play_matches
from ..playing import fighters, max_hp
from ..simulation import not_simulated
from ..tallies import Tally, add_tallies
from ..workers import Workers, open_workers
from .levels import levels_of
from .results import Balance, CharacterResult, EncounterResult, Play

PLAYS = MappingProxyType(
    {"careless": "tactician@careless", "average": "tactician@average", "expert": "tactician"}
)
"""The agent behind each kind of party play."""
FIGHTS = 10_000
MAX_FIGHTS = 10_000_000
_QUICK_STOPS = (4, 20, 50, *range(100, 1001, 100))


def balance(
    encounter: EncounterLike | Sequence[EncounterLike],
    *,
    party: AgentLike | None = None,
    enemies: AgentLike = DEFAULT_AGENT,
    fights: int = FIGHTS,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    between: str | Sequence[str] = (),
    rest_after: Collection[int] = (),
    progress: Progress | None = None,
) -> Balance:
    """Fight it so many times under each of PLAYS, and under the agent `party` if one is given.

    A list of encounters is one adventuring day.
    """
    check_fights(fights, MAX_FIGHTS)
    day = [load_encounter(one) for one in as_list(encounter)]
    breaks = Between.read(between, rest_after, len(day))
    measurement = Measurement(day, breaks, party_plays(party), make_player(enemies), seed)
    with open_workers(workers, cluster) as pool:
        return measurement.play_to(fights, pool, progress)


def difficulty(encounter: EncounterLike, *, seconds: float = 0.6, seed: int = 0) -> Balance:
    """A quick `balance`: up to 1,000 fights for each play, as many as fit in about that time."""
    started = time.monotonic()
    day = [load_encounter(encounter)]
    measurement = Measurement(day, Between(), party_plays(), make_player(DEFAULT_AGENT), seed)
    with open_workers() as pool:
        found = measurement.play_to(1, pool)
        begun = time.monotonic()  # the first fight pays for loading the engine
        for stop in _QUICK_STOPS:
            found = measurement.play_to(stop, pool)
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


class Measurement:
    """The fights of one day so far. Every play has the same dice, as `simulate` has."""

    def __init__(
        self,
        encounters: Sequence[Encounter[Any]],
        between: Between,
        plays: Mapping[str, Player],
        enemies: Player,
        seed: int,
    ) -> None:
        self.day, self.between = as_day(encounters), between
        self.plays, self.enemies, self.seed = plays, enemies, seed
        self.matches = [between.lineups(self.day, one, enemies) for one in plays.values()]
        self.tallies = [blank(Tally, len(stages)) for stages in self.matches]
        self.fights = 0

    def play_to(self, fights: int, pool: Workers, progress: Progress | None = None) -> Balance:
        numbers = range(self.fights, fights)
        results = play_matches(self.matches, self.seed, numbers, pool, progress, WATCHED)
        for tally, result in zip(self.tallies, results, strict=True):
            add_tallies(tally, result.tallies)
        self.fights, first = fights, self.day[0]
        tallied = zip(self.plays, map(fights_of, self.matches, self.tallies), strict=True)
        describe = RULESETS[first.ruleset].describe
        return Balance(
            *(", then ".join(one.name for one in self.day), first.ruleset),
            *(self.seed, self.enemies.name),
            plays={name: self._play(name, stages) for name, stages in tallied},
            threats=tuple(threat for one in self.day for threat in levels_of(one).threats(one)),
            goals=tuple(
                f"{capital(describe(goal)).rstrip('.')}." for one in self.day for goal in one.goals
            ),
            round_limit=first.house_rules.max_rounds,
            between=self.between.in_words if len(self.day) > 1 else "",
            not_simulated=not_simulated(self.day),
        )

    def _play(self, name: str, stages: Sequence[tuple[Lineup, Array]]) -> Play:
        setup, fights = stages[0][0].setup, self.fights
        tallies = np.array([tally for _, tally in stages])
        party = fighters(setup, "party")
        _, losses, draws = tallies["outcomes"].sum(axis=0)
        counts = (fights - losses - draws, losses, tallies["wipes"].sum(), draws)
        win, loss, wipe, draw = (rate(count, fights) for count in counts)
        ends = tuple(self._character(setup, who, tallies["day_ends"][:, who]) for who in party)
        results = tuple(self._encounter(*stage, party) for stage in stages)
        rounds = int(tallies["rounds"].sum()) / fights
        return Play(
            name, self.plays[name].name, fights, win, loss, wipe, draw, rounds, ends, results
        )

    def _character(self, setup: Setup, who: int, endings: Array) -> CharacterResult:
        start = setup.table_array["opening"]["units"][0][who]
        return CharacterResult(
            setup.members[who].name,
            down=rate(endings["downs"].sum(), self.fights),
            hp_left=int(endings["hp_left"].sum()) / self.fights,
            max_hp=int(start["max_hp"]),
            charges_left=int(endings["charges_left"].sum()) / self.fights,
            charges=int(start["charges"]) if "charges" in setup.encounter.quantities else 0,
        )

    def _encounter(self, lineup: Lineup, tally: Array, party: list[int]) -> EncounterResult:
        reached = int(tally["outcomes"].sum())
        full = max_hp(lineup.setup)[party].sum()
        left = tally["units"]["hp_left"][party].sum() / full
        sums = (tally["outcomes"][PARTY], tally["outcomes"][DRAW], tally["rounds"], left)
        win, draw, rounds, hp = (float(total) / max(reached, 1) for total in sums)
        debrief = Debrief.of(lineup.setup, tally)
        return EncounterResult(
            lineup.setup.encounter.name, reached / self.fights, win, draw, rounds, hp, debrief
        )
