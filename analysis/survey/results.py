"""What a survey returns. A strength of 1 is ordinary, and 2 makes its holder twice as effective."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..findings import Finding, Fix
from ..intervals import Estimate, as_plain
from ..thresholds import FAIR, TOO_STRONG

_TIERS = ((TOO_STRONG, "S"), (FAIR, "A"), (1 / FAIR, "B"), (1 / TOO_STRONG, "C"), (0, "D"))


@dataclass(frozen=True)
class Rating:
    shelf: str
    name: str
    description: str
    cost: str
    strength: Estimate
    """Beside its peer, or else beside a hero as drafted."""
    adds: Estimate
    """Its strength beside having nothing, in its best case. Measured where it may be useless."""
    by_scenario: Mapping[str, float]
    by_level: Mapping[int, float]
    peers: tuple[str, ...]
    tier: str
    verdict: str
    """strong, ordinary, weak, useless, harmful or unknown."""


def tier_of(strength: float, verdict: str) -> str:
    """The top and the bottom tier hold the findings, and nothing else."""
    tier = next(letter for least, letter in _TIERS if strength >= least)
    if verdict == "ordinary":
        return {"S": "A", "D": "C"}.get(tier, tier)
    return {"strong": "S", "unknown": "?"}.get(verdict, "D")


@dataclass(frozen=True)
class MonsterLevel:
    name: str
    level: int
    """The one that its entry states."""
    real_level: Estimate
    verdict: str


@dataclass(frozen=True)
class Survey:
    name: str
    ruleset: str
    seed: int
    effort: float
    fights: int
    findings: tuple[Finding, ...]
    ratings: tuple[Rating, ...]
    """By shelf, and then from the strongest down."""
    monsters: tuple[MonsterLevel, ...]
    pairs_tried: int
    pairs: int
    not_simulated: tuple[str, ...]
    """What could not be measured, each with the cause."""

    def as_json(self) -> dict[str, Any]:
        return as_plain(self)


@dataclass(frozen=True)
class Assessment:
    """The survey's measure of one entry."""

    name: str
    shelf: str
    description: str
    level: int | None
    """None in a ruleset without levels."""
    strength: Estimate
    """For a monster, its real level over its stated one."""
    by_scenario: Mapping[str, float]
    peers: tuple[str, ...]
    verdict: str
    summary: str
    fix: Fix | None
    fair: Mapping[str, Any] | None
    """The entry with the fix made, as a file would have it."""
    findings: tuple[Finding, ...]
    not_simulated: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        return as_plain(self)
