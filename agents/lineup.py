"""Who plays each combatant of an encounter."""

from collections.abc import Sequence
from typing import Any, Self

from ..rules.engine.kernel import kernel
from ..rules.engine.records import Array, dotted
from ..rules.fight import Fight
from ..rules.setup import Setup
from ..rules.view import Action
from .choosing import choose
from .memory import pinned
from .player import Player
from .records import OUTSIDE, AgentRecords
from .value.studies import SentWeights, weights_to_send


class Lineup:
    def __init__(self, setup: Setup, players: Sequence[Player]) -> None:
        """`players` has one for each of the setup's members."""
        self.setup, self.players = setup, tuple(players)
        self.records = pinned(AgentRecords)
        agents = dotted(self.records, AgentRecords).agents
        for who, player in enumerate(self.players):
            player.write_record(agents[who], setup, who)
        self.outside = [agents[who].method == OUTSIDE for who in range(len(self.players))]
        self.slow = any(self.outside)
        """Whether anybody is asked in Python."""

    def __reduce__(self) -> tuple[Any, ...]:
        """A record holds addresses, so it is written anew."""
        return _unpack, (self.setup, self.players, weights_to_send(self.setup))

    @classmethod
    def of_sides(cls, setup: Setup, party: Player, enemies: Player) -> Self:
        return cls(setup, [party if one.side == "party" else enemies for one in setup.members])

    def decide(self, fight: Fight) -> tuple[int, int]:
        """The move and the target's place that the actor's player chooses."""
        who = fight.form_of(fight.states["actor"][0])
        if self.outside[who]:
            return self.players[who].decide(fight)
        return compiled_choice(fight, self.records["agents"][0], int(who))

    def act(self, fight: Fight) -> Action:
        return fight.action(*self.decide(fight))


def _unpack(setup: Setup, players: Sequence[Player], sent: SentWeights) -> Lineup:
    sent.unpack(setup)
    return Lineup(setup, players)


def compiled_choice(fight: Fight, agents: Array, at: int = 0) -> tuple[int, int]:
    """What the actor would do by one of these records."""
    return _choose(fight.states, fight.setup.table_array, agents, at)


@kernel
def _choose(fights: Array, table_array: Array, agents: Array, at: int) -> tuple[int, int]:
    return choose(fights[0], table_array[0], agents[at])
