"""What a round robin found. A score is wins plus half the draws, over fights."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..intervals import Estimate, as_plain

_LOPSIDED = 0.95


@dataclass(frozen=True)
class HeadToHead:
    """One agent's fights against another, on both sides of every encounter."""

    score: Estimate
    wins: int
    losses: int
    draws: int
    mean_rounds: float

    @property
    def fights(self) -> int:
        return self.wins + self.losses + self.draws

    def as_json(self) -> dict[str, Any]:
        return as_plain(self, "fights")


@dataclass(frozen=True)
class Entrant:
    name: str
    description: str
    rating: Estimate
    """On the Elo scale. The entrants' mean is 1500."""
    score: Estimate
    """The mean of its scores against the others."""
    seconds_per_decision: float | None
    """Processor time in fights against itself, the engine's work included."""
    actions: Mapping[str, float]
    """Each kind's share of its actions. Passing at an interrupt is not one."""
    abilities: Mapping[str, float]
    """Likewise, by name."""
    against: Mapping[str, HeadToHead]

    @property
    def fights(self) -> int:
        return sum(one.fights for one in self.against.values())

    @property
    def rivals_level(self) -> list[str]:
        """Those from whom its fights do not tell it apart."""
        return [
            name for name, one in self.against.items() if one.score.low <= 0.5 <= one.score.high
        ]

    @property
    def record(self) -> dict[str, float]:
        """Its wins and draws as shares of all its fights, and their mean length."""
        pairings = self.against.values()
        return {
            "win_rate": sum(one.wins for one in pairings) / self.fights,
            "draw_rate": sum(one.draws for one in pairings) / self.fights,
            "mean_rounds": sum(one.mean_rounds * one.fights for one in pairings) / self.fights,
        }


@dataclass(frozen=True)
class EncounterScores:
    """How the agents did in one of the encounters."""

    name: str
    party_score: float
    """Whoever played it."""
    scores: Mapping[str, float]
    """By agent, the mean of its scores against the others."""

    @property
    def lopsided(self) -> bool:
        """One side wins whoever plays it, so every agent scores about a half."""
        return not 1 - _LOPSIDED < self.party_score < _LOPSIDED

    def as_json(self) -> dict[str, Any]:
        return as_plain(self, "lopsided")


@dataclass(frozen=True)
class Arena:
    seed: int
    resample: str
    """What the intervals allow for: `dice`, or the choice of `encounters` too."""
    agents: Mapping[str, Entrant]
    """By name, from the highest rating down."""
    encounters: tuple[EncounterScores, ...]
    not_simulated: tuple[str, ...]

    @property
    def fights(self) -> int:
        return sum(one.fights for one in self.agents.values()) // 2

    def score(self, agent: str, against: str) -> Estimate:
        return self.agents[agent].against[against].score

    @property
    def summary(self) -> str:
        best = next(iter(self.agents.values()))
        level = best.rivals_level
        worse = [name for name, one in best.against.items() if one.score.high < 0.5]
        said = f"{best.name} has the highest rating"
        said += "." if level or worse else ", and clearly beats every other agent."
        if worse:
            said += f" Yet it loses to {', '.join(worse)}."
        if level:
            said += f" These fights do not tell it apart from {', '.join(level)}."
        if lopsided := [one.name for one in self.encounters if one.lopsided]:
            named = ", ".join(lopsided) if len(lopsided) <= 3 else f"{len(lopsided)} encounters"
            said += f" In {named} one side nearly always wins, which pulls scores towards 50%."
        return said

    def as_json(self) -> dict[str, Any]:
        matrix = [
            [None if name == other else self.score(name, other).value for other in self.agents]
            for name in self.agents
        ]
        agents = [as_plain(one, "fights") | one.record for one in self.agents.values()]
        return as_plain(self, "fights", "summary") | {"agents": agents, "matrix": matrix}
