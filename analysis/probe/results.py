"""What a probe returns. Scores are shares from 0 to 1, and effects are differences of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...rules.encounter import Side
from ...rules.files.document import as_yaml
from ..findings import Finding
from ..intervals import Estimate, as_plain
from ..thresholds import NEGLIGIBLE


@dataclass(frozen=True)
class Worth:
    side: Side
    name: str
    what: str
    """ability, passive, gear, action or kind."""
    uses: float
    """In one fight of strong play."""
    loss: Estimate
    """Of score when it is forbidden, after the side adapts."""
    forced: Estimate | None
    """The change of score when it is used at every chance. None for a kind or a weapon in hand."""
    verdict: str
    """As its finding, essential or useless; else useful, unclear, not needed or overused."""

    @property
    def matters(self) -> bool:
        return self.verdict in ("essential", "useless") or (
            self.what != "kind" and self.verdict == "useful"
        )


@dataclass(frozen=True)
class ScriptTrial:
    opponent: str
    fights: int
    script: float
    rival: float
    shortfall: Estimate
    """The rival's score less the script's."""


@dataclass(frozen=True)
class ShortScript:
    side: Side
    sentence: str
    tactics_file: Mapping[str, Any]
    rules: int
    score: Estimate
    """Against strong play."""
    gain: Estimate
    """Over only attacking."""
    behind: Estimate
    """Strong play's score less the script's, against the same foes."""
    verdict: str
    """dominant, not dominant, undecided, or lopsided where anything wins, or nothing does."""
    summary: str
    rival: str
    """What it was compared with: `search@N`, or a compiled rival where search was not run."""
    trials: tuple[ScriptTrial, ...]

    @property
    def shortfalls(self) -> list[Estimate]:
        """How far it is behind, against each opponent where that is too far."""
        gaps = (self.behind, *(trial.shortfall for trial in self.trials))
        return [gap for gap in gaps if gap.low > NEGLIGIBLE or gap.value > 2 * NEGLIGIBLE]

    def as_yaml(self) -> str:
        """The text of a tactics file."""
        return as_yaml(dict(self.tactics_file))


@dataclass(frozen=True)
class RatedStrategy:
    name: str
    description: str
    share: float
    """In the equilibrium."""
    dominated_by: Mapping[str, float]
    """A mix of the others that does better against every opponent, or nothing."""
    margin: Estimate | None
    """That mix's least lead."""


@dataclass(frozen=True)
class Payoffs:
    party: tuple[RatedStrategy, ...]
    enemies: tuple[RatedStrategy, ...]
    scores: tuple[tuple[float, ...], ...]
    """The party's, by its strategy and then the enemies'."""
    lows: tuple[tuple[float, ...], ...]
    highs: tuple[tuple[float, ...], ...]
    fights: int


@dataclass(frozen=True)
class Stall:
    """What a side gets by playing for a draw, against the best answer found."""

    side: Side
    description: str
    draws: Estimate
    score: Estimate


@dataclass(frozen=True)
class FirstMove:
    side: Side
    edge: Estimate
    """Its score, less its score when the other side goes first."""
    method: str


@dataclass(frozen=True)
class StatChange:
    side: Side
    combatant: str
    stat: str
    old: int
    new: int
    change: Estimate
    """Of that side's score."""
    reason: str = ""
    """For a cliff, what happens there."""


@dataclass(frozen=True)
class Probe:
    name: str
    ruleset: str
    seed: int
    effort: float
    fights: int
    """In all."""
    score: Estimate
    """The party's, when both sides play strongly."""
    wins: Estimate
    draws: Estimate
    mean_rounds: float
    findings: tuple[Finding, ...]
    worths: tuple[Worth, ...]
    scripts: tuple[ShortScript, ...]
    payoffs: Payoffs
    stalls: tuple[Stall, ...]
    first_move: FirstMove
    builds: tuple[StatChange, ...]
    """The same budget of points, spent on each stat in turn."""
    cliffs: tuple[StatChange, ...]
    not_simulated: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        return as_plain(self)
