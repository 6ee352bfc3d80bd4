"""Search: the look-ahead on a longer study, with its best few actions played on in rollouts."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from ..rules.engine.records import Array, blank, dotted
from ..rules.errors import InputError
from ..rules.fight import Fight
from ..rules.setup import Setup
from .action_values import Choice, action_values
from .choosing import ROLL_OUT
from .lineup import Lineup
from .memory import pinned
from .player import Player, Rating
from .requests import ask, new_request
from .seats import OUTSIDE, PERSONA, Seat, Seating
from .studied import General
from .value.rollouts import Rollouts
from .value.studies import THOROUGH, value_for
from .value.study import plain_seatings
from .value.value import Value

DEFAULT_ROLLOUTS = 2000
MAX_ROLLOUTS = 1_000_000
MAX_MILLISECONDS = 60_000
Q = {"width": 6, "depth": 6, "shrink": 8, "models": "sgt", "margin": 0.1, "scale": 1}
DEPTH = 6
_CHUNK = 500  # rollouts in one compiled call, so that Ctrl-C is heard


class _Preparation(NamedTuple):
    """What search keeps for one encounter."""

    seats: Array
    models: list[list[Array]]
    """For each side, the seatings that its rollouts take turns among."""


class Search(Player):
    """With a budget in rollouts, the same fight always gets the same decision."""

    def __init__(
        self,
        rollouts: int = DEFAULT_ROLLOUTS,
        milliseconds: float | None = None,
        *,
        opponent: Player | None = None,
        policy: Player | None = None,
    ) -> None:
        """`milliseconds` replaces `rollouts`. In rollouts `opponent` plays the other side and
        `policy` its own. The look-ahead stands in for a player that is not compiled. `general` or a
        saved study as `policy` also gives the value, in place of a longer study.
        """
        if not 1 <= rollouts <= MAX_ROLLOUTS:
            raise InputError(f"search takes from 1 to {MAX_ROLLOUTS:,} rollouts, not {rollouts:,}")
        if milliseconds is not None and not 0 < milliseconds <= MAX_MILLISECONDS:
            limit = f"above 0 and up to {MAX_MILLISECONDS:,} ms"
            raise InputError(f"search takes a time {limit}, not {milliseconds:g} ms")
        self.rollouts, self.milliseconds = rollouts, milliseconds
        self.opponent, self.policy = opponent, policy
        budget = f"{milliseconds:g}ms" if milliseconds else rollouts
        name = "guided" if type(policy) is General else "search"
        self.name = name if budget == DEFAULT_ROLLOUTS else f"{name}@{budget}"
        self._known: WeakKeyDictionary[Setup, _Preparation] = WeakKeyDictionary()

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_known"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _known=WeakKeyDictionary())

    def check(self, setup: Setup, who: int) -> None:
        if self.policy:
            self.policy.check(setup, who)

    def take_seat(self, seat: Seat, setup: Setup, who: int) -> None:
        self.check(setup, who)
        seat.method = OUTSIDE
        self._value_in(setup).lend(seat)

    def decide(self, fight: Fight) -> Choice:
        return self.rate(fight)[0][:2]

    def rate(self, fight: Fight) -> list[Rating]:
        seats, models = self._prepared(fight.setup)
        started, values = time.perf_counter(), action_values(fight, seats).values
        best = max(one.worth for one in values.values())
        field = [one for one in values if values[one].worth >= best - Q["margin"]][: Q["width"]]
        side = fight.states["units"]["side"][0, fight.states["actor"][0]]
        race = _Race(fight, seats, models[side], list(values))
        heats, behind = (len(field) - 1).bit_length(), []
        for heat in range(1, heats + 1):
            if self.milliseconds:
                while time.perf_counter() < started + self.milliseconds * heat / heats / 1e3:
                    race.play(field, race.least)
            else:
                race.play(field, int(self.rollouts * Q["scale"]) // (heats * len(field) * DEPTH))
            field.sort(key=lambda one: -values[one].worth - race.gain(one))
            kept = (len(field) + 1) // 2
            behind[:0], field = field[kept:], field[:kept]
        leader = values[field[0]].win_chance + race.gain(field[0])
        return [
            Rating(*one, win_chance=min(values[one].win_chance + race.gain(one), leader))
            for one in field + behind
        ]

    def _value_in(self, setup: Setup) -> Value:
        if isinstance(self.policy, General):
            return self.policy.value_in(setup)
        return value_for(setup, THOROUGH)

    def _prepared(self, setup: Setup) -> _Preparation:
        if (known := self._known.get(setup)) is None:
            value = self._value_in(setup)
            own = _seats_of(setup, None if isinstance(self.policy, General) else self.policy, value)
            if self.opponent:
                foes = [_seats_of(setup, self.opponent, value)]
            else:
                kinds = {
                    "s": _seats_of(setup, None, value),
                    "g": plain_seatings(setup, False),
                    "t": plain_seatings(setup, True),
                }
                foes = [kinds[one] for one in Q["models"]]
            models = [
                [_joined(setup, side, own, one) for one in foes] for side in ("party", "enemies")
            ]
            known = self._known[setup] = _Preparation(value.seats, models)
        return known


def _seats_of(setup: Setup, player: Player | None, value: Value) -> Array:
    seatings = Lineup(setup, [player] * len(setup.members)).seatings if player else blank(Seating)
    for seat in dotted(seatings, Seating).seats[: len(setup.members)]:
        if seat.method == OUTSIDE:
            seat.method = PERSONA
            value.lend(seat)
    return seatings


def _joined(setup: Setup, side: Any, own: Array, foes: Array) -> Array:
    seatings = pinned(Seating)
    for who, member in enumerate(setup.members):
        seatings["seats"][0, who] = (own if member.side == side else foes)["seats"][0, who]
    return seatings


class _Race:
    """The rollouts of one decision."""

    def __init__(
        self, fight: Fight, seats: Array, models: list[Array], choices: Sequence[Choice]
    ) -> None:
        self._arrays, records = (fight.states, fight.setup.table_array, seats), pinned(Rollouts)
        self._rollouts, self._request = dotted(records, Rollouts), new_request(ROLL_OUT, records)
        self._records, self.least = records, len(models)
        self._rollouts.depth, self._rollouts.model_count = DEPTH, len(models)
        self._rollouts.models[: len(models)] = [one.ctypes.data for one in models]
        self._played, self._gains = 0, dict.fromkeys(choices, 0.0)
        self._counts = dict.fromkeys(choices, 0)

    def play(self, field: Sequence[Choice], count: int) -> None:
        rollouts, end = self._rollouts, self._played + count
        for first in range(self._played, end, _CHUNK):
            for one in field:
                (rollouts.move, rollouts.target), rollouts.first = one, first
                rollouts.count = min(end - first, _CHUNK)
                ask(*self._arrays, self._request)
                self._gains[one] += float(rollouts.gain)
                self._counts[one] += int(rollouts.count)
        self._played = end

    def gain(self, choice: Choice) -> float:
        """It counts for less while it rests on few rollouts."""
        return self._gains[choice] / (self._counts[choice] + Q["shrink"])
