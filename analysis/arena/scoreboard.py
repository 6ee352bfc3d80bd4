"""Adds up a round robin's fights as they come in, in memory that does not grow with them."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from ...rules.encounter import SIDES
from ...rules.setup import Setup
from ..matches import Sample
from .ratings import standings
from .results import Arena, EncounterScores, Entrant, HeadToHead

_BLOCKS = 1_000


class Scoreboard:
    def __init__(self, names: Sequence[str], encounters: int, resample: str, seed: int) -> None:
        self.names, self.encounters, self.resample, self.seed = names, encounters, resample, seed
        agents = len(names)
        blocks = encounters if resample == "encounters" else _BLOCKS
        self.points = np.zeros((blocks, agents, agents))
        self.counts = np.zeros((agents, agents, 3), np.int64)  # wins, losses and draws
        self.rounds = np.zeros((agents, agents))
        self.kinds: list[Counter[str]] = [Counter() for _ in names]
        self.abilities: list[Counter[str]] = [Counter() for _ in names]
        self.seconds, self.decisions = [0.0] * agents, [0] * agents
        self.by_encounter: list[EncounterScores] = []

    def add_encounter(self, setup: Setup, results: Mapping[tuple[int, int], Sample]) -> None:
        """`results` are by who played the party and who the enemies."""
        blocks = self._blocks(max(len(one.outcomes) for one in results.values()))
        means, others = np.zeros(len(self.names)), len(self.names) - 1
        for (party, enemies), result in results.items():
            wins, losses, draws = result.tallies["outcomes"][0]
            self.counts[party, enemies] += wins, losses, draws
            self.counts[enemies, party] += losses, wins, draws
            self.rounds[(party, enemies), (enemies, party)] += result.tallies["rounds"][0]
            for side, agent, foe in zip(SIDES, (party, enemies), (enemies, party), strict=True):
                scores = result.scores(side)
                np.add.at(self.points[:, agent, foe], blocks[: len(scores)], scores / 2)
                means[agent] += scores.mean() / 2 / others
                for who in setup.places(side):
                    self._add_uses(agent, setup, who, result)
        party_score = float(np.mean([one.scores("party").mean() for one in results.values()]))
        by_agent = dict(zip(self.names, means.tolist(), strict=True))
        self.by_encounter.append(EncounterScores(setup.encounter.name, party_score, by_agent))

    def add_self_play(self, agent: int, result: Sample) -> None:
        self.seconds[agent] += result.seconds
        self.decisions[agent] += result.decisions

    def close(self, descriptions: Sequence[str], not_simulated: tuple[str, ...]) -> Arena:
        rounds = (self.rounds / np.maximum(self.counts.sum(axis=2), 1)).tolist()
        ratings, means, scores = standings(self.points, self.seed)
        order = sorted(range(len(self.names)), key=lambda at: -round(ratings[at].value, 3))
        entrants = {
            self.names[at]: Entrant(
                self.names[at],
                descriptions[at],
                ratings[at],
                means[at],
                self.seconds[at] / self.decisions[at] if self.decisions[at] else None,
                _shares(self.kinds[at]),
                _shares(self.abilities[at]),
                {
                    self.names[foe]: HeadToHead(
                        scores[at, foe], *self.counts[at, foe].tolist(), mean_rounds=rounds[at][foe]
                    )
                    for foe in order
                    if foe != at
                },
            )
            for at in order
        }
        return Arena(self.seed, self.resample, entrants, tuple(self.by_encounter), not_simulated)

    def _blocks(self, seeds: int) -> np.ndarray:
        """Where each seed of the next encounter is counted. Blocks are what is resampled."""
        at = len(self.by_encounter)
        if self.resample == "encounters":
            return np.full(seeds, at)
        own = np.arange(seeds) * self.encounters + at
        # Seeds past the blocks share them at random, so that no block is all one encounter's.
        shared = np.random.default_rng(at).integers(_BLOCKS, size=seeds)
        return np.where(own < _BLOCKS, own, shared)

    def _add_uses(self, agent: int, setup: Setup, who: int, result: Sample) -> None:
        uses = result.tallies["units"]["uses"][0, who].tolist()
        for number, move in setup.moves[who].items():
            if uses[number]:
                self.kinds[agent][move.kind] += uses[number]
                self.abilities[agent][move.name] += uses[number]


def _shares(counts: Counter[str]) -> dict[str, float]:
    total = counts.total()
    return {name: count / total for name, count in counts.most_common()}
