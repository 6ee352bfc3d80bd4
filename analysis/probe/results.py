"""What a probe returns. Scores are shares from 0 to 1, and effects are differences of them."""

from collections.abc import Mapping
from dataclasses import dataclass, is_dataclass
from typing import Any

from ...rules.encounter import Side
from ...rules.files.document import as_yaml
from ..intervals import Estimate, as_plain

_TITLES = {
    "dominant": "Dominant strategy",
    "essential": "Essential",
    "useless": "Useless",
    "stalemate": "Stalemate",
    "first_mover": "Decided by the order",
    "cliff": "On a cliff",
    "lopsided": "Lopsided",
}


@dataclass(frozen=True)
class Fix:
    owner: str
    """An ability, a combatant, or `house_rules`."""
    number: str
    old: int | None
    """None for uses that had no limit."""
    new: int
    effect: Estimate
    """The finding's effect, measured again after the change."""
    summary: str


@dataclass(frozen=True)
class Finding:
    kind: str
    """essential, dominant, useless, stalemate, first_mover, cliff or lopsided."""
    subject: str
    sides: tuple[Side, ...]
    effect: Estimate
    measure: str
    """What the effect is of."""
    summary: str
    fix: Fix | None = None
    """None where no one number that was tried removes it."""

    @property
    def title(self) -> str:
        return f"{_TITLES[self.kind]}: {self.subject}"


@dataclass(frozen=True)
class Worth:
    side: Side
    name: str
    what: str
    """ability, action or kind."""
    uses: float
    """In one fight of strong play."""
    loss: Estimate
    """Of score when it is forbidden, after the side adapts."""
    forced: Estimate | None
    """The change of score when it is used at every chance. None for a kind or a weapon in hand."""
    verdict: str
    """essential, useful, unclear, not needed, or overused where the side does better without."""

    @property
    def matters(self) -> bool:
        return self.what != "kind" and self.verdict in ("essential", "useful")


@dataclass(frozen=True)
class Trial:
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
    verdict: str
    """dominant, not dominant, undecided, or lopsided where anything wins, or nothing does."""
    summary: str
    rival: str
    """What it was compared with: `search@N`, or a compiled rival where search was not run."""
    trials: tuple[Trial, ...]

    def as_yaml(self) -> str:
        """The text of a tactics file."""
        return as_yaml(dict(self.tactics_file))


@dataclass(frozen=True)
class Contender:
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
    party: tuple[Contender, ...]
    enemies: tuple[Contender, ...]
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

    def as_json(self) -> dict[str, Any]:
        return _plain(self)


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        fields = as_plain(value).items()
        return {key.replace("effect_interval", "interval"): _plain(one) for key, one in fields}
    return [_plain(one) for one in value] if isinstance(value, tuple | list) else value
