"""The public benchmark: fixed encounters to train on, and others on which any agent is scored."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..agents.registry import AgentLike, make_player
from ..analysis.intervals import Estimate, as_plain, rate
from ..rules.encounter import SIDES, Encounter
from ..rules.engine.words import DRAW
from ..rules.errors import InputError, known_word
from ..rules.registry import RULESETS
from ..rules.seeds import TEST_SEEDS, TRAINING_SEEDS, TUNING_SEEDS
from ..rules.setup import Setup
from .evaluation import play_out
from .rosters import roster, suites_of

SPLITS = {"train": TRAINING_SEEDS[:400], "validation": TUNING_SEEDS[:32], "test": TEST_SEEDS}
DEFAULT_RULESET, DEFAULT_FIGHTS, _MAX_FIGHTS = next(iter(RULESETS)), 50, 2000
_DICE = 1 << 59  # apart from any that a run trains or is evaluated on


@dataclass(frozen=True)
class SuiteScore:
    encounters: int
    fights: int
    score: Estimate
    """A win is 1 and a draw a half."""
    wins: float
    draws: float


@dataclass(frozen=True)
class Benchmark:
    agent: str
    ruleset: str
    split: str
    suites: dict[str, SuiteScore]
    overall: SuiteScore

    @property
    def score(self) -> Estimate:
        return self.overall.score

    def as_json(self) -> dict[str, Any]:
        suites = {name: as_plain(one) for name, one in self.suites.items()}
        named = {"agent": self.agent, "ruleset": self.ruleset, "split": self.split}
        return named | as_plain(self.overall) | {"suites": suites}


def benchmark_encounters(
    split: str = "train", suite: str | None = None, ruleset: str = DEFAULT_RULESET
) -> list[Encounter[Any]]:
    """Those of `train`, `validation` or `test`, in one suite or in all. They never change."""
    ruleset, seeds = (
        known_word(ruleset, RULESETS, "ruleset"),
        SPLITS[known_word(split, SPLITS, "split")],
    )
    return [roster(ruleset, one, seed) for one in _suites(ruleset, suite) for seed in seeds]


def benchmark(
    agent: AgentLike,
    *,
    split: str = "test",
    suite: str | None = None,
    ruleset: str = DEFAULT_RULESET,
    fights: int = DEFAULT_FIGHTS,
    seed: int = 0,
    progress: Callable[[float], None] = lambda share: None,
) -> Benchmark:
    """It has `fights` against `greedy` from each side of each encounter, so `greedy` scores 0.5."""
    if not 1 <= fights <= _MAX_FIGHTS:
        raise InputError(f"fights must be from 1 to {_MAX_FIGHTS:,} for each side, not {fights:,}")
    player, ruleset = make_player(agent), known_word(ruleset, RULESETS, "ruleset")
    split, suites = known_word(split, SPLITS, "split"), _suites(ruleset, suite)
    endings, greedy = {name: [] for name in suites}, [make_player("greedy")]
    setups = {name: [*map(Setup, benchmark_encounters(split, name, ruleset))] for name in suites}
    for name in suites:
        for setup in setups[name]:
            player.check(setup, 0)  # so that one that it cannot play is named before any is fought
    for name in suites:
        for at, setup in enumerate(setups[name]):
            # Both sides get the same dice, which cancels much of their luck.
            dice = _DICE + ((seed % 2**20) << 32) + at * _MAX_FIGHTS
            for side in SIDES:
                endings[name].append(play_out(player, [setup], side, greedy, dice, fights))
            progress(1 / len(suites) / len(setups[name]))
    scores = {name: _score(ended) for name, ended in endings.items()}
    overall = _score([one for ended in endings.values() for one in ended])
    return Benchmark(player.name, ruleset, split, scores, overall)


def _score(batches: list[Any]) -> SuiteScore:
    ended = np.concatenate(batches)
    wins, draws = int(ended["is_success"].sum()), int((ended["outcome"] == DRAW).sum())
    count = len(ended)
    return SuiteScore(
        len(batches) // 2, count, rate(wins + draws / 2, count), wins / count, draws / count
    )


def _suites(ruleset: str, suite: str | None) -> tuple[str, ...]:
    known = suites_of(ruleset)
    return known if suite is None else (known_word(suite, known, "suite"),)
