"""What is known of a fight's or a day's difficulty, in figures and in words."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ...rules.wording import as_chance, counted
from ..debrief import Debrief
from ..intervals import Estimate, as_plain
from .levels import Threat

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
_SHORT = 10  # rounds; a limit this low is something to last until, and no guard against stalling


@dataclass(frozen=True)
class CharacterResult:
    """How one character ends the fight. What is left is a mean, and counts as 0 when down."""

    name: str
    down: Estimate
    hp_left: float
    max_hp: int
    charges_left: float
    charges: int
    """At the start."""


@dataclass(frozen=True)
class EncounterResult:
    """One encounter of a day, as shares of the days that reach it."""

    name: str
    reached: float
    """As a share of all days."""
    win: float
    draw: float
    mean_rounds: float
    hp_left: float
    """As a share of the party's max HP, before any healing between fights."""
    debrief: Debrief


@dataclass(frozen=True)
class Play:
    """The fight under one kind of party play. A day is won by winning every fight."""

    name: str
    agent: str
    fights: int
    win: Estimate
    loss: Estimate
    wipe: Estimate
    """The losses with nobody left standing. The others are to a goal."""
    draw: Estimate
    mean_rounds: float
    party: tuple[CharacterResult, ...]
    encounters: tuple[EncounterResult, ...]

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
        return as_plain(self, "mean_down", "hp_left", "charges_left")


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
    goals: tuple[str, ...]
    """In words."""
    round_limit: int
    between: str
    """For a day, what the party does between fights."""
    not_simulated: tuple[str, ...]

    @property
    def is_day(self) -> bool:
        return len(self.plays["average"].encounters) > 1

    @property
    def is_endurance(self) -> bool:
        """Whether the file's own short round limit ends the fight, as if to last were the aim."""
        drawn = self.plays["average"].draw.value >= 0.5
        return drawn and self.round_limit <= _SHORT and not self.is_day

    @property
    def threat_rank(self) -> str | None:
        """That of the highest-ranked enemy."""
        return max(self.threats, key=lambda one: one.level).rank if self.threats else None

    @property
    def verdict(self) -> str:
        """trivial, easy, fair, hard, deadly, hopeless or stalemate"""
        return self._judge()[0]

    @property
    def summary(self) -> str:
        """The verdict in a few sentences."""
        average = self.plays["average"]
        careless, expert = (self.plays.get(one, average) for one in ("careless", "expert"))
        said = [self._judge()[1], *self.goals, self._odds(average)]
        if expert.win.low - careless.win.high > 0.1:
            low, high = as_chance(careless.win.value), as_chance(expert.win.value)
            said.append(f"Skill matters: careless play wins {low}, and expert play {high}.")
        frailest = max(average.party, key=lambda one: one.down.value)
        if frailest.down.low > average.wipe.high + 0.1:
            chance = as_chance(frailest.down.value)
            said.append(f"{frailest.name} is most at risk, and ends down in {chance}.")
        if self.is_day and average.win.value < _VERDICTS[0][0]:
            worst = max(average.encounters, key=lambda one: one.reached * (1 - one.win))
            said.append(f"Most lost days end at {worst.name}.")
        return " ".join(said)

    def as_json(self) -> dict[str, Any]:
        return as_plain(self, "verdict", "summary", "threat_rank")

    def _odds(self, play: Play) -> str:
        wins = f"With average play it wins {as_chance(play.win.value)}"
        wins += " of days" if self.is_day else " of fights"
        if self.is_endurance:
            rounds = counted(self.round_limit, "round")
            wins += f", lasts all {rounds} in {as_chance(play.draw.value)} more,"
        elif (goals := play.loss.value - play.wipe.value) > 0:
            wins += f", loses to a goal in {as_chance(goals)},"
        return f"{wins} and is wiped out in {as_chance(play.wipe.value)}."

    def _judge(self) -> tuple[str, str]:
        average = self.plays["average"]
        success = average.win.value + average.draw.value * self.is_endurance
        if average.draw.value >= 0.5 and not self.is_endurance:
            return "stalemate", "The party can seldom finish this fight."
        verdicts = _VERDICTS[1:] if average.mean_down >= _COSTLY else _VERDICTS
        # Two fights that show the same figure get the same verdict.
        shown = int(f"{round(success, 9):.0%}"[:-1]) / 100
        word, gloss = next((word, gloss) for least, word, gloss in verdicts if shown >= least)
        return word, gloss.replace("win", "last") if self.is_endurance else gloss
