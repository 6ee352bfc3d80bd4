"""How one fight went: the party's chance round by round, and what moved it most.

The agents' value finds the steps that may have mattered, and trial fights then measure them. In a
fight too long for that, the value's own figures are given.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from ..agents.action_values import action_values
from ..agents.advice import trial_fights
from ..agents.lineup import Lineup
from ..agents.personas import Auto
from ..rules.engine.words import PARTY
from ..rules.fight import Fight
from ..rules.narration import narrate, passages
from ..rules.setup import Setup
from ..rules.view import Action, Event
from .intervals import as_plain

_MOST_MOMENTS, _MOST_MEASURED = 5, 7
_LEAST_SWING = 0.1
_WORK = 1_500_000  # decisions in all trial fights, times the combatants
_FEWEST_TRIALS, _MOST_TRIALS = 60, 400  # for one chance
_BATCH = 4  # trial fights from one throw of an action's dice
_SCORES = {"party": 1.0, "enemies": 0.0, "draw": 0.5}


class PlayedStep(NamedTuple):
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
    """For a choice, the chance after the best action."""
    after: float


@dataclass(frozen=True)
class Recap:
    """Chances are the party's if `auto` plays on, with a draw as half a win."""

    rounds: dict[int, float]
    """As each round opens."""
    end: float
    moments: tuple[Moment, ...]

    def as_json(self) -> dict[str, Any]:
        rounds = [{"round": number, "chance": chance} for number, chance in self.rounds.items()]
        return {"rounds": rounds, "end": self.end, "moments": as_plain(self.moments)}


class _Point(NamedTuple):
    """A state, or an action in it whose dice are still to be rolled."""

    fight: Fight
    estimate: float
    action: Action | None = None


def recap(steps: Sequence[PlayedStep], last: Fight) -> Recap:
    """`last` is the fight after the last step."""
    states = [*(step.before for step in steps), last]
    options = list(map(_options, states))
    points = [own[0]._replace(action=None) for own in options]
    openings: dict[int, _Point] = {}
    swings = []
    for at, step in enumerate(steps):
        openings.setdefault(step.before.round, points[at])
        swings += [(at, *one) for one in _swings(step, options[at], points[at + 1])]
    swings.sort(key=lambda one: -abs(one[2].estimate - one[3].estimate))
    chances = (len(openings) + 2 * _MOST_MEASURED) * max(len(steps), 1)
    trials = _TrialFights(min(_WORK // (chances * len(last.setup.members)), _MOST_TRIALS))
    moments = []
    for at, kind, old, new in swings[:_MOST_MEASURED]:
        before, after = trials.chance(old), trials.chance(new)
        if (after - before) * (new.estimate - old.estimate) > 0:  # or it may be the trials' luck
            text = _told(kind, steps[at], old, last)
            moments.append(Moment(at, states[at].round, kind, text, before, after))
    moments.sort(key=lambda one: -abs(one.after - one.before))
    large = [one for one in moments[:_MOST_MOMENTS] if abs(one.after - one.before) >= _LEAST_SWING]
    rounds = {number: trials.chance(point) for number, point in openings.items()}
    in_order = sorted(large, key=lambda one: (one.step, one.kind))
    return Recap(rounds, trials.chance(points[-1]), tuple(in_order))


def _options(fight: Fight) -> list[_Point]:
    """Each legal action, the best for the actor's side first."""
    if fight.outcome:
        return [_Point(fight, _SCORES[fight.outcome])]
    is_party = fight.states["units"]["side"][0, fight.states["actor"][0]] == PARTY
    values = sorted(action_values(fight).values.items(), key=lambda one: -one[1].win_chance)
    return [
        _Point(fight, one.win_chance if is_party else 1 - one.win_chance, fight.action(*choice))
        for choice, one in values
    ]


def _swings(
    step: PlayedStep, options: Sequence[_Point], after: _Point
) -> Iterator[tuple[str, _Point, _Point]]:
    taken = next((one for one in options if one.action == step.action), None)
    if step.action is None or taken is None:  # running away is on no menu
        yield "choice" if step.action else "ruling", options[0]._replace(action=None), after
        return
    if taken is not options[0]:
        yield "choice", options[0], taken
    if any(event.kind == "roll" for event in step.events):
        yield "roll", taken, after


def _told(kind: str, step: PlayedStep, instead: _Point, last: Fight) -> str:
    if kind == "choice" and (who := step.before.actor) and step.action and instead.action:
        return f"{who.name} chose {step.action.label}, and not {instead.action.label}."
    deeds = [one for one in passages(step.events) if one[0].kind not in ("round", "turn", "ends")]
    return " ".join(narrate((event for deed in deeds for event in deed), last.names))


class _TrialFights:
    def __init__(self, count: int) -> None:
        self.count, self._lineup = count, cache(self._new_lineup)

    def chance(self, point: _Point) -> float:
        """Every point has the same dice, so that two differ less by luck."""
        if point.fight.outcome:
            return point.estimate
        found = point.estimate if self.count < _FEWEST_TRIALS else self._measured(point)
        return min(max(found, 0.001), 0.999)  # no estimate shows that it is certain

    def _measured(self, point: _Point) -> float:
        random, outcomes = Random(0), []
        for _ in range(self.count // _BATCH):
            fight = point.fight.copy()
            for stream in ("dice", "agent_rng"):
                fight.states[stream] = random.getrandbits(62)
            if point.action:
                fight.apply(point.action)
            outcomes += islice(trial_fights(fight, self._lineup(fight.setup)), _BATCH)
        return sum(map(_SCORES.__getitem__, outcomes)) / len(outcomes)

    @staticmethod
    def _new_lineup(setup: Setup) -> Lineup:
        return Lineup.of_sides(setup, Auto(), Auto())
