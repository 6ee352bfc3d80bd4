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
from .seats import OUTSIDE, Seating
from .value.studies import Shipment, shipment_of


class Lineup:
    def __init__(self, setup: Setup, players: Sequence[Player]) -> None:
        """`players` has one for each of the setup's members."""
        self.setup, self.players = setup, tuple(players)
        self.seatings = pinned(Seating)
        seats = dotted(self.seatings, Seating).seats
        for who, player in enumerate(self.players):
            player.take_seat(seats[who], setup, who)
        self.outside = [seats[who].method == OUTSIDE for who in range(len(self.players))]
        self.slow = any(self.outside)
        """Whether anybody is asked in Python."""

    def __reduce__(self) -> tuple[Any, ...]:
        """A seat holds addresses, so it is taken anew."""
        return _unpack, (self.setup, self.players, shipment_of(self.setup))

    @classmethod
    def of_sides(cls, setup: Setup, party: Player, enemies: Player) -> Self:
        return cls(setup, [party if one.side == "party" else enemies for one in setup.members])

    def decide(self, fight: Fight) -> tuple[int, int]:
        """The move and the target's place that the actor's player chooses."""
        who = fight.form_of(fight.states["actor"][0])
        if self.outside[who]:
            return self.players[who].decide(fight)
        return seat_choice(fight, self.seatings["seats"][0], int(who))

    def act(self, fight: Fight) -> Action:
        return fight.action(*self.decide(fight))


def _unpack(setup: Setup, players: Sequence[Player], shipment: Shipment) -> Lineup:
    shipment.unpack(setup)
    return Lineup(setup, players)


def seat_choice(fight: Fight, seats: Array, at: int = 0) -> tuple[int, int]:
    """What the actor would do in one of these seats."""
    return _choose(fight.states, fight.setup.table_array, seats, at)


@kernel
def _choose(fights: Array, table_array: Array, seats: Array, at: int) -> tuple[int, int]:
    return choose(fights[0], table_array[0], seats[at])
