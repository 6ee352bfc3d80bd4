"""What is known of a fight's difficulty, in figures and in words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...rules.tension.characters.experience import RANKS
from ...rules.wording import as_chance
from ..intervals import Estimate, as_plain

# The least chance of a win under average play, the verdict, and what it means.
_VERDICTS = (
    (0.99, "trivial", "The party is in no real danger."),
    (0.90, "easy", "The party should win."),
    (0.70, "fair", "The party will probably win, but it can lose."),
    (0.45, "hard", "The party is in serious danger."),
    (0.10, "deadly", "The party will probably lose."),
    (0.00, "hopeless", "The party has almost no chance."),
)
_COSTLY = 0.5  # characters down, on average, that keep a sure win from being trivial


@dataclass(frozen=True)
class Fate:
    """How one character ends the fight. What is left is a mean, and counts as 0 when down."""

    name: str
    down: Estimate
    hp_left: float
    max_hp: int
    charges_left: float
    charges: int
    """At the start."""


@dataclass(frozen=True)
class Play:
    """The fight under one kind of party play."""

    name: str
    agent: str
    fights: int
    win: Estimate
    wipe: Estimate
    draw: Estimate
    mean_rounds: float
    party: tuple[Fate, ...]

    @property
    def mean_down(self) -> float:
        return sum(one.down.value for one in self.party)

    @property
    def hp_left(self) -> float:
        """As a share of the party's max HP."""
        return sum(one.hp_left for one in self.party) / sum(one.max_hp for one in self.party)

    @property
    def charges_left(self) -> float | None:
        """As a share of those that the party starts with, if it has any."""
        charges = sum(one.charges for one in self.party)
        return sum(one.charges_left for one in self.party) / charges if charges else None

    def as_json(self) -> dict[str, Any]:
        means = {name: getattr(self, name) for name in ("mean_down", "hp_left", "charges_left")}
        return as_plain(self) | means | {"party": [as_plain(one) for one in self.party]}


@dataclass(frozen=True)
class Threat:
    """An enemy's rank by the book, which looks at levels alone."""

    name: str
    count: int
    level: int
    rank: str


@dataclass(frozen=True)
class Balance:
    name: str
    ruleset: str
    seed: int
    enemies: str
    """The agent that played them."""
    plays: Mapping[str, Play]
    """By name: careless, average and expert, and then any other that was asked for."""
    threats: tuple[Threat, ...]
    """Empty in Psy, which has no ranks."""

    @property
    def threat_rank(self) -> str | None:
        """That of the highest-ranked enemy."""
        return max((one.rank for one in self.threats), key=RANKS.index, default=None)

    @property
    def verdict(self) -> str:
        """trivial, easy, fair, hard, deadly, hopeless or stalemate"""
        return self._judge()[0]

    @property
    def summary(self) -> str:
        """The verdict in a few sentences."""
        careless, average, expert = (self.plays[one] for one in ("careless", "average", "expert"))
        wins, wipes = as_chance(average.win.value), as_chance(average.wipe.value)
        odds = f"With average play it wins {wins} of fights and is wiped out in {wipes}."
        said = [self._judge()[1], odds]
        if expert.win.low - careless.win.high > 0.1:
            low, high = as_chance(careless.win.value), as_chance(expert.win.value)
            said.append(f"Skill matters: careless play wins {low}, and expert play {high}.")
        frailest = max(average.party, key=lambda one: one.down.value)
        if frailest.down.low > average.wipe.high + 0.1:
            chance = as_chance(frailest.down.value)
            said.append(f"{frailest.name} is most at risk, and ends down in {chance}.")
        return " ".join(said)

    def as_json(self) -> dict[str, Any]:
        words = {name: getattr(self, name) for name in ("verdict", "summary", "threat_rank")}
        plays = {name: play.as_json() for name, play in self.plays.items()}
        return vars(self) | words | {"plays": plays, "threats": list(map(as_plain, self.threats))}

    def _judge(self) -> tuple[str, str]:
        average = self.plays["average"]
        if average.draw.value >= 0.5:
            return "stalemate", "The party can seldom finish this fight."
        verdicts = _VERDICTS[1:] if average.mean_down >= _COSTLY else _VERDICTS
        return next((word, gloss) for least, word, gloss in verdicts if average.win.value >= least)
