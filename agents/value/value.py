"""A network that is laid out for one encounter."""

import re
from functools import cache, lru_cache
from typing import Any

import numpy as np

from ...rules.engine.bits import bit
from ...rules.engine.records import Array, blank, dotted
from ...rules.ruleset import Ruleset
from ...rules.setup import Setup
from ..choosing import MEASURE
from ..memory import pinned
from ..moves import INTERRUPTS, LIMITED, labels_of
from ..queries import ask, code_for, new_query
from ..records import AgentRecord
from .layout import MAX_CHUNKS, MAX_INPUTS, layout_of
from .network import MAX_ROWS, PLACES, Network
from .vectors import WIDTH
from .weights import Rows, Weights

UNHEEDED = {"dial": None, "persona": None}
"""A combatant's keys that a study does not read."""
_SCENE = ""
"""The name that the inputs of the fight as a whole go by."""
_NAMED = re.compile(r"\{(\w+)\[(\d+)\]\}")


class Value:
    """It holds nothing of its `Setup`, so that it can be kept for as long as that is."""

    def __init__(self, setup: Setup, weights: Weights) -> None:
        self.network, self.code = pinned(Network), code_for(setup.ruleset)
        self._rows = self.network["rows"].view(np.float32).reshape(MAX_ROWS, -1)
        self._shared = self.network["shared"].view(np.float32).reshape(MAX_INPUTS, -1)
        self._row_of = self.network["row_of"].reshape(PLACES, -1)
        self._names = [*(member.combatant.name for member in setup.members), _SCENE]
        self._inputs, self._ids = _input_names(setup)
        self.kinds = _kinds(setup)
        self._lay_out(setup)
        self.start = weights
        self._load(weights)
        self.agents = blank(AgentRecord)
        """One that only gives the code and the network."""
        self.attach(dotted(self.agents, AgentRecord))
        ask(setup.new_states(), setup.table_array, self.agents, new_query(MEASURE))

    def attach(self, agent: AgentRecord) -> None:
        """The agent can be used for as long as this is kept."""
        agent.code, agent.network = self.code, self.network.ctypes.data

    def weights(self, only_shared: bool = False) -> Weights:
        """Those that it started from, with all that it has learned since."""
        net, outputs, onto = self.network[0], self._outputs(), self.start
        met = np.flatnonzero(self._shared.any(axis=1))
        if only_shared:  # an encounter's own statuses and triggers mean nothing in another
            met = met[["{" not in self._inputs[at] for at in met]]
        shared = Rows(
            [self._inputs[at] for at in met],
            np.column_stack([self._shared[met], net["shared_visits"][met]]),
        )
        own, idle = dict(onto.own), dict(onto.idle_moves)
        for name, profile in zip(() if only_shared else self._names, net["profiles"], strict=False):
            met = np.flatnonzero(numbers := self._row_of[profile["kind"]])
            rows = np.column_stack([self._rows[numbers[met]], net["row_visits"][numbers[met]]])
            own[name] = Rows([self._inputs[at] for at in met], rows)
            idle[name] = int(profile["idle_moves"])
        return Weights(outputs.copy(), _merged(onto.shared, shared), own, idle)

    def _outputs(self) -> Array:
        start = self.network.dtype.fields["strength_output"][1] // 4
        return self.network.view(np.float32)[start : start + 3 * WIDTH + 1]

    def _lay_out(self, setup: Setup) -> None:
        layout, net = layout_of(setup.ruleset), self.network[0]
        has_mechanics = bool(setup.table_array["has_mechanics"][0])
        count = len(layout.rows) if has_mechanics else layout.rows.count("units")
        net["chunks"], net["chunk_count"], net["row_count"] = layout.chunks, count, 1
        net["profiles"]["kind"][: len(self._names)] = [*self.kinds, len(setup.members)]
        for who in range(len(setup.members)):
            labels = labels_of(setup, who)
            limited = sum(bit(move) for move in labels if LIMITED in labels[move])
            holds = any(INTERRUPTS & one for one in labels.values())
            net["chunks"]["read"][:, who] = _watched(setup.ruleset, limited, holds)

    def _load(self, weights: Weights) -> None:
        net = self.network[0]
        self._outputs()[:] = weights.outputs
        ids, numbers = self._known(weights.shared)
        self._shared[ids], net["shared_visits"][ids] = numbers[:, :-1], numbers[:, -1]
        for name, profile in zip(self._names, net["profiles"], strict=False):
            profile["idle_moves"] = weights.idle_moves.get(name, 0)
            if name in weights.own and not self._row_of[profile["kind"]].any():
                ids, numbers = self._known(weights.own[name])
                rows = np.arange(net["row_count"], min(net["row_count"] + len(ids), MAX_ROWS))
                self._row_of[profile["kind"], ids[: len(rows)]] = rows
                numbers, net["row_count"] = numbers[: len(rows)], net["row_count"] + len(rows)
                self._rows[rows], net["row_visits"][rows] = numbers[:, :-1], numbers[:, -1]

    def _known(self, rows: Rows) -> tuple[Array, Array]:
        """The numbers of those inputs that this encounter has, and their rows."""
        ids = np.array([self._ids.get(name, -1) for name in rows.names], int)
        return ids[ids >= 0], rows.numbers[ids >= 0]


def _merged(old: Rows, new: Rows) -> Rows:
    known = set(new.names)
    kept = [at for at, name in enumerate(old.names) if name not in known]
    return Rows(
        new.names + [old.names[at] for at in kept], np.vstack([new.numbers, old.numbers[kept]])
    )


def _kinds(setup: Setup) -> list[int]:
    """For each place, the first that has the same sheet under any name. They learn as one."""
    sheets: list[Any] = []
    for member in setup.members:
        # With goals, the sides do not want the same of it.
        side = member.side if setup.table_array["goal_count"][0] else None
        sheets.append((side, vars(member.combatant) | UNHEEDED | {"name": "", "count": 1}))
    return [sheets.index(one) for one in sheets]


@cache
def _watched(ruleset: Ruleset, limited_moves: int, holds: bool) -> Array:
    """Counts that limit nothing are left out, since they would only be noise to learn from."""
    watched = [0] * MAX_CHUNKS
    for (name, *rest), chunk, bits in layout_of(ruleset).fields:
        if limited_moves >> int(rest[0]) & 1 if name == "spent" else holds or name != "held":
            watched[chunk] |= bits
    return np.array(watched, np.uint64).view(np.int64)


def _input_names(setup: Setup) -> tuple[list[str], dict[str, int]]:
    lists = setup.writer.saved_names
    named = tuple((key, tuple(lists[key])) for key in lists if isinstance(key, str))
    return _named_inputs(setup.ruleset, named)


@lru_cache(64)
def _named_inputs(
    ruleset: Ruleset, named: tuple[tuple[str, tuple[str, ...]], ...]
) -> tuple[list[str], dict[str, int]]:
    """A home-made status goes by its own name, whatever its number in this encounter."""
    lists = dict(named)

    def own_name(found: re.Match[str]) -> str:
        return (
            f"{{{found[1]}: {names[0]}}}"
            if (names := lists.get(found[1], ())[int(found[2]) :])
            else found[0]
        )

    names = [
        _NAMED.sub(own_name, name) if "{" in name else name for name in layout_of(ruleset).names
    ]
    return names, {name: at for at, name in enumerate(names)}
