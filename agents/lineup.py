"""Who plays each combatant of an encounter."""

from collections.abc import Sequence
from typing import Any, Self

from ..rules.engine.kernel import inlined, kernel
from ..rules.engine.records import NOBODY, Array, blank, dotted
from ..rules.engine.state import EncounterTables, State
from ..rules.fight import Fight
from ..rules.interface import luck
from ..rules.setup import Setup
from ..rules.view import Action
from .baselines import choose_at_random, choose_greedily
from .evaluator.values import Evaluation
from .learned.policy_seat import choose_by_policy
from .player import Player
from .script import choose_by_script
from .seats import GREEDY, OUTSIDE, PERSONA, POLICY, RANDOM, Seat, Seating
from .styles.persona_policy import choose_in_character, evaluate_in_full, slip

_NO_EVALUATION = blank(Evaluation, 0)


class Lineup:
    def __init__(self, setup: Setup, players: Sequence[Player]) -> None:
        """`players` has one for each of the setup's members."""
        self.setup, self.players = setup, tuple(players)
        self.seatings = blank(Seating)
        seats = dotted(self.seatings, Seating).seats
        for who, player in enumerate(self.players):
            player.take_seat(seats[who], setup, who)
        self.outside = [seats[who].method == OUTSIDE for who in range(len(self.players))]
        self.slow = any(seats[who].method in (OUTSIDE, POLICY) for who in range(len(self.players)))
        """Whether anybody is a policy or is asked in Python, and so decides slowly."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Lineup, (self.setup, self.players)  # a seat may hold addresses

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


def seat_choice(fight: Fight, seats: Array, at: int = 0) -> tuple[int, int]:
    """What the actor would do in one of these seats."""
    return _consult(fight.states, fight.setup.table_array, seats, at, _NO_EVALUATION, NOBODY, 0)


def after_lapse(fight: Fight, seats: Array, choice: tuple[int, int]) -> tuple[int, int]:
    """What the first seat's dial makes of a choice."""
    move, target = map(int, choice)
    return _consult(fight.states, fight.setup.table_array, seats, 0, _NO_EVALUATION, move, target)


def evaluate(fight: Fight, seats: Array) -> Array:
    """An `Evaluation` by the first seat, in which every legal action has had its trial."""
    evaluations = blank(Evaluation)
    _consult(fight.states, fight.setup.table_array, seats, 0, evaluations, NOBODY, 0)
    return evaluations


@inlined
def choose(fight: State, tables: EncounterTables, seat: Seat) -> tuple[int, int]:
    """The move and target of a seat that is not OUTSIDE."""
    if seat.method == GREEDY:
        move, target = choose_greedily(fight, tables)
    elif seat.method == RANDOM:
        move, target = choose_at_random(fight, luck(fight))
    elif seat.method == PERSONA:
        move, target = choose_in_character(fight, tables, seat)
    elif seat.method == POLICY:
        move, target = choose_by_policy(fight, tables, seat)
    else:
        move, target = choose_by_script(fight, tables, seat)
    return slip(fight, tables, seat, move, target) if seat.slips else (move, target)


@kernel
def _consult(
    fights: Array,
    table_array: Array,
    seats: Array,
    at: int,
    evaluations: Array,
    move: int,
    target: int,
) -> tuple[int, int]:
    """It answers all three questions, as each kernel that reaches the engine is slow to compile."""
    fight, tables, seat = fights[0], table_array[0], seats[at]
    if len(evaluations):
        return evaluate_in_full(fight, tables, seat, evaluations[0])
    return (
        choose(fight, tables, seat) if move == NOBODY else slip(fight, tables, seat, move, target)
    )
