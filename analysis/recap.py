"""How one fight went: the party's chance round by round, and what moved it most."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from ..agents.advice import win_chance
from ..rules.fight import Fight
from ..rules.narration import narrate, passages
from ..rules.view import Action, Event

_MOST_MOMENTS = 5
_LEAST_SWING = 0.05


class Step(NamedTuple):
    before: Fight
    action: Action | None
    """None for a game master's ruling."""
    events: Sequence[Event]


@dataclass(frozen=True)
class Moment:
    step: int
    round: int
    kind: str
    """roll, choice or ruling."""
    text: str
    before: float
    after: float


@dataclass(frozen=True)
class Recap:
    """Chances are the party's, with a draw as half a win."""

    rounds: dict[int, float]
    """As each round opens."""
    end: float
    moments: tuple[Moment, ...]

    def as_json(self) -> dict[str, Any]:
        rounds = [{"round": number, "chance": chance} for number, chance in self.rounds.items()]
        return {"rounds": rounds, "end": self.end, "moments": list(map(asdict, self.moments))}


def recap(steps: Sequence[Step], last: Fight) -> Recap:
    """`last` is the fight after the last step."""
    chances = [win_chance(one, rollouts=100) for one in (*(step.before for step in steps), last)]
    rounds: dict[int, float] = {}
    moments = []
    for at, step in enumerate(steps):
        rounds.setdefault(step.before.round, chances[at])
        rolled = any(event.kind == "roll" for event in step.events)
        kind = "ruling" if step.action is None else "roll" if rolled else "choice"
        moments.append(
            Moment(at, step.before.round, kind, _told(step, last), *chances[at : at + 2])
        )
    moments = [one for one in moments if abs(one.after - one.before) >= _LEAST_SWING]
    largest = sorted(moments, key=lambda one: -abs(one.after - one.before))[:_MOST_MOMENTS]
    return Recap(rounds, chances[-1], tuple(one for one in moments if one in largest))


def _told(step: Step, last: Fight) -> str:
    deeds = [one for one in passages(step.events) if one[0].kind not in ("round", "turn", "ends")]
    return " ".join(narrate((event for deed in deeds for event in deed), last.names))
