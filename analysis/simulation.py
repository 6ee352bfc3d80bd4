"""Who wins an encounter, how often, and what a change of house rules does to that."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..agents.lineup import Lineup
from ..agents.registry import DEFAULT_AGENT, AgentLike, make_player
from ..rules.encounter import Side
from ..rules.engine.records import Array, blank
from ..rules.errors import InputError
from ..rules.files.names import as_key
from ..rules.loading import EncounterLike, as_list, load_encounter
from ..rules.setup import Setup
from .day import as_day
from .intervals import Estimate, difference, rate
from .matches import SCORES, Progress, add_tallies, check_fights, play_matches
from .playing import Tally
from .workers import open_workers

MAX_FIGHTS = 10**10
MAX_VARIANTS = 50
_BLOCK = 250_000  # fights whose outcomes are held at once


@dataclass(frozen=True)
class Stage:
    """One encounter of a run. In a day, only the parties that won so far fight it."""

    name: str
    fights: int
    party_wins: int
    mean_rounds: float
    down: dict[str, float]
    """By name, the share of these fights that the combatant ended down."""
    hp_left: dict[str, float]


@dataclass(frozen=True)
class Simulation:
    """For a day, a fight is the whole day: the party wins by winning every encounter."""

    fights: int
    party_wins: int
    enemy_wins: int
    draws: int
    mean_rounds: float
    stages: tuple[Stage, ...]
    house_rules: Mapping[str, Any] = field(default_factory=dict)
    """Those that `vary` set."""
    change: Estimate | None = None
    """From `vary`: the party's score less its score under the first value, on the same dice."""

    def score(self, side: Side = "party") -> Estimate:
        """Wins plus half the draws, over fights, with a 95% interval."""
        wins = self.party_wins if side == "party" else self.enemy_wins
        return rate(wins + self.draws / 2, self.fights)

    def as_json(self) -> dict[str, Any]:
        counts = ("fights", "party_wins", "enemy_wins", "draws", "mean_rounds")
        data = {name: getattr(self, name) for name in counts}
        data |= {"party_score": self.score().value, "interval": self.score().interval}
        if self.house_rules:
            data["house_rules"] = dict(self.house_rules)
        if self.change:
            data |= {"change": self.change.value, "change_interval": self.change.interval}
        return data | {"encounters": [vars(stage) for stage in self.stages]}


def simulate(
    encounter: EncounterLike | Sequence[EncounterLike],
    party: AgentLike = DEFAULT_AGENT,
    enemies: AgentLike = DEFAULT_AGENT,
    *,
    fights: int = 10_000,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Fight an encounter many times. A list of encounters is one adventuring day."""
    options = {"fights": fights, "seed": seed, "workers": workers, "cluster": cluster}
    return vary(encounter, [{}], party, enemies, progress=progress, **options)[0]


def vary(
    encounter: EncounterLike | Sequence[EncounterLike],
    variants: Sequence[Mapping[str, Any]],
    party: AgentLike = DEFAULT_AGENT,
    enemies: AgentLike = DEFAULT_AGENT,
    *,
    fights: int = 10_000,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> list[Simulation]:
    """Simulate under each set of house rules, on the same dice, and compare with the first."""
    check_fights(fights, MAX_FIGHTS)
    if not 1 <= len(variants) <= MAX_VARIANTS:
        raise InputError(f"from 1 to {MAX_VARIANTS} sets of house rules can be compared")
    loaded = [load_encounter(one) for one in as_list(encounter)]
    players = make_player(party), make_player(enemies)
    days = [as_day([one.with_house_rules(rules) for one in loaded]) for rules in variants]
    matches = [[Lineup.of_sides(Setup(one), *players) for one in day] for day in days]
    tallies = [blank(Tally, len(loaded)) for _ in matches]
    pairs = np.zeros((len(matches), 3, 3), np.int64)  # by this outcome and the first variant's
    with open_workers(workers, cluster) as pool:
        for start in range(0, fights, _BLOCK):
            numbers = range(start, min(start + _BLOCK, fights))
            results = play_matches(matches, seed, numbers, pool, progress)
            for at, result in enumerate(results):
                add_tallies(tallies[at], result.tallies)
                paired = 3 * result.outcomes + results[0].outcomes
                pairs[at] += np.bincount(paired, minlength=9).reshape(3, 3)
    gaps = np.subtract.outer(SCORES["party"], SCORES["party"])
    return [
        Simulation(
            fights,
            *(int(count) for count in pairs[at].sum(axis=1)),
            mean_rounds=int(tallies[at]["rounds"].sum()) / fights,
            stages=tuple(map(_stage, matches[at], tallies[at])),
            house_rules=_as_read(rules, days[at][0].house_rules),
            change=difference(gaps, pairs[at]) if at else None,
        )
        for at, rules in enumerate(variants)
    ]


def _as_read(rules: Mapping[str, Any], house: Any) -> dict[str, Any]:
    return {as_key(key): getattr(house, as_key(key)) for key in rules}


def _stage(lineup: Lineup, tally: Array) -> Stage:
    fights = int(tally["outcomes"].sum())
    named = [(at, one.name) for at, one in enumerate(lineup.setup.members) if not one.summoner]

    def each(count: str) -> dict[str, float]:
        return {name: int(tally["units"][count][at]) / max(fights, 1) for at, name in named}

    name, wins = lineup.setup.encounter.name, int(tally["outcomes"][0])
    rounds = int(tally["rounds"]) / max(fights, 1)
    return Stage(name, fights, wins, rounds, each("downs"), each("hp_left"))
