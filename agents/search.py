"""Search: the look-ahead on a longer study, with its best few actions played on in rollouts."""

import threading
import time
from collections.abc import Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from ..rules.encounter import SIDES, Side
from ..rules.engine.records import Array, dotted
from ..rules.errors import InputError
from ..rules.fight import Fight
from ..rules.setup import Setup
from .action_values import Choice, action_values
from .choosing import ROLL_OUT
from .lineup import Lineup
from .memory import pinned
from .player import Player, RankedAction
from .queries import ask, new_query
from .records import OUTSIDE, PERSONA, AgentRecord, AgentRecords
from .studied import General, Studied
from .value.rollouts import Rollouts
from .value.studies import THOROUGH, USUAL, value_against, value_for
from .value.study import faces_a_script, plain_records
from .value.value import Value

DEFAULT_ROLLOUTS = 600
MAX_ROLLOUTS = 1_000_000
MAX_MILLISECONDS = 60_000
_SHORTLIST = 6  # actions that are given a win chance
_WIDTH, DEPTH = 3, 6  # the actions that are played on, and the decisions of a rollout
_HOPELESS = 0.05  # so far behind the best action's worth, that one is not played on
_PRIOR_COUNT = 8  # rollouts that are taken to have shown nothing, so that a few cannot mislead
_PREPARING = threading.RLock()
_CHUNK = 500  # rollouts in one compiled call, so that Ctrl-C is heard


class _Preparation(NamedTuple):
    """What search keeps for one encounter."""

    value: Value
    models: list[list[Array]]
    """For each side, the records that its rollouts take turns among."""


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
        """`milliseconds` replaces `rollouts`. It studies against an `opponent`, and expects it in
        rollouts, where `policy` plays its own side. The look-ahead stands in for a player that is
        not compiled. `general` or a saved study as `policy` also gives the value.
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

    def write_record(self, agent: AgentRecord, setup: Setup, who: int) -> None:
        self.check(setup, who)
        agent.method = OUTSIDE
        self._prepared(setup).value.attach(agent)

    def decide(self, fight: Fight) -> Choice:
        return self.rate(fight)[0][:2]

    def rate(self, fight: Fight) -> list[RankedAction]:
        value, models = self._prepared(fight.setup)
        agents = value.agents
        started, values = time.perf_counter(), action_values(fight, agents).values
        shortlist = list(values)[:_SHORTLIST]
        contenders = [
            one
            for one in shortlist[:_WIDTH]
            if values[one].worth > values[shortlist[0]].worth - _HOPELESS
        ]
        side = fight.states["units"]["side"][0, fight.states["actor"][0]]
        results = _RolloutResults(fight, agents, models[side], shortlist)
        halvings, behind = (len(contenders) - 1).bit_length(), shortlist[len(contenders) :]
        for halving in range(1, halvings + 1):
            if self.milliseconds:
                while time.perf_counter() < started + self.milliseconds * halving / halvings / 1e3:
                    results.play(contenders, results.least)
            else:
                results.play(contenders, self.rollouts // (halvings * len(contenders) * DEPTH))
            contenders.sort(key=lambda one: -values[one].worth - results.gain(one))
            kept = (len(contenders) + 1) // 2
            behind[:0], contenders = contenders[kept:], contenders[:kept]
        leader = min(max(values[contenders[0]].win_chance + results.gain(contenders[0]), 0.0), 1.0)
        return [
            RankedAction(
                *one,
                win_chance=min(max(values[one].win_chance + results.gain(one), 0.0), leader),
            )
            for one in contenders + behind
        ]

    def _prepared(self, setup: Setup) -> _Preparation:
        with _PREPARING:
            if setup not in self._known:
                self._known[setup] = self._prepare(setup)
            return self._known[setup]

    def _prepare(self, setup: Setup) -> _Preparation:
        if isinstance(self.policy, General):
            value, own = self.policy.value_in(setup), None
        else:
            value, own = value_for(setup, USUAL if self.opponent else THOROUGH), self.policy
        foes = [_records_of(setup, self.opponent, value)]
        if not self.opponent:
            foes += [plain_records(setup, with_tactics) for with_tactics in (False, True)]
        elif not isinstance(self.policy, Studied):
            value = value_against(setup, foes[0])
        ours = _records_of(setup, own, value)
        models = []
        for at, side in enumerate(SIDES):
            expected = foes[-1:] if faces_a_script(setup, at) else foes
            models.append([_joined(setup, side, ours, one) for one in expected])
        return _Preparation(value, models)


def _records_of(setup: Setup, player: Player | None, value: Value) -> Array:
    records = (
        Lineup(setup, [player] * len(setup.members)).records if player else pinned(AgentRecords)
    )
    for agent in dotted(records, AgentRecords).agents[: len(setup.members)]:
        if agent.method == OUTSIDE:
            agent.method = PERSONA
            value.attach(agent)
    return records


def _joined(setup: Setup, side: Side, own: Array, foes: Array) -> Array:
    records = pinned(AgentRecords)
    for who, member in enumerate(setup.members):
        records["agents"][0, who] = (own if member.side == side else foes)["agents"][0, who]
    return records


class _RolloutResults:
    """The rollouts of one decision."""

    def __init__(
        self, fight: Fight, agents: Array, models: list[Array], choices: Sequence[Choice]
    ) -> None:
        self._arrays, records = (fight.states, fight.setup.table_array, agents), pinned(Rollouts)
        self._rollouts, self._query = dotted(records, Rollouts), new_query(ROLL_OUT, records)
        self._records, self.least = records, len(models)
        self._rollouts.depth, self._rollouts.model_count = DEPTH, len(models)
        self._rollouts.models[: len(models)] = [one.ctypes.data for one in models]
        self._played, self._gains = 0, dict.fromkeys(choices, 0.0)
        self._counts = dict.fromkeys(choices, 0)

    def play(self, contenders: Sequence[Choice], count: int) -> None:
        rollouts, end = self._rollouts, self._played + count
        for first in range(self._played, end, _CHUNK):
            for one in contenders:
                (rollouts.move, rollouts.target), rollouts.first = one, first
                rollouts.count = min(end - first, _CHUNK)
                ask(*self._arrays, self._query)
                self._gains[one] += float(rollouts.gain)
                self._counts[one] += int(rollouts.count)
        self._played = end

    def gain(self, choice: Choice) -> float:
        """It counts for less while it rests on few rollouts."""
        return self._gains[choice] / (self._counts[choice] + _PRIOR_COUNT)
