"""What it is worth to go first."""

from typing import Any

from ...rules.encounter import Encounter, Side
from ...rules.fight import Fight
from ...rules.wording import capital
from .fixes import Alarm, Reading
from .game import Bout, Game
from .lab import Lab
from .numbers import house_numbers
from .one_sided import weakenings
from .results import Finding, FirstMove
from .solving import Solved
from .strategies import Order, Strategy, always, other, role_of
from .wording import points, the
from .worth import CONFIRMING

_DECISIVE = 0.70  # in a mirror, 85% to 15%


def measure_first_move(lab: Lab, solved: Solved) -> FirstMove:
    game = solved.game
    order = [game.setup.ids.index(key) for key in Fight(game.encounter).view().order]
    side = game.setup.members[order[0]].side
    if _is_tied(game.encounter, side):
        members = sorted(game.setup.members, key=lambda one: (bool(one.summoner), one.side == side))
        flipped = Game(game.encounter, members)
        method, second = "ties in the order go the other way", solved.carried_to(lab, flipped).bout
    else:
        method = f"those ahead of {the(other(side))} wait out round 1"
        second = _waiting(solved, side, order)
    first, late = lab.play([solved.bout, second], lab.dice(CONFIRMING))
    return FirstMove(side, lab.gap(first.scores(side), late.scores(side)), method)


def find_first_mover(solved: Solved, measured: FirstMove) -> Alarm | None:
    effect, over, words = _reading(measured)
    if over <= 0 or effect.low < _DECISIVE / 2:
        return None
    summary = f"Whoever goes first wins. {capital(words)}."
    sides = (measured.side,)
    finding = Finding(
        "first_mover", "going first", sides, effect, "the first mover's edge", summary
    )
    encounter = solved.game.encounter
    tougher = {"hp_per_body": 12, "out_at": 60, "injury_harm": 1}
    numbers = [*house_numbers(encounter, tougher), *weakenings(solved.game, measured.side, False)]
    return Alarm(finding, lambda lab, after: _reading(measure_first_move(lab, after)), [numbers])


def _reading(measured: FirstMove) -> Reading:
    words = f"going first is worth {points(measured.edge)} to {the(measured.side)}"
    return Reading(measured.edge, measured.edge.value - _DECISIVE, words)


def _is_tied(encounter: Encounter[Any], first: Side) -> bool:
    """Whether that side goes first only because of its place in the file."""
    if getattr(encounter, "ambush", None):
        return False
    swapped = encounter.model_copy(update={"party": encounter.enemies, "enemies": encounter.party})
    view = Fight(swapped).view()
    return view.fighters[view.order[0]].side == first


def _waiting(solved: Solved, side: Side, order: list[int]) -> Bout:
    setup = solved.game.setup
    first_foe = next(at for at, who in enumerate(order) if setup.members[who].side != side)
    roles = dict.fromkeys(role_of(setup, who) for who in order[:first_foe])
    waits = tuple(Order("hold", "round == 1", None, role) for role in roles)
    best = solved.best_editable(side)
    late = Strategy(best.agent, waits + best.orders)
    return solved.game.bout(side, always(late), solved.mixes[other(side)])
