"""How many fights an agent gets by default. No clock is read, so a seed always gives one result."""

from collections.abc import Sequence

from ...agents.dial import Dialled
from ...agents.lineup import Lineup
from ...agents.player import Player
from ...agents.search import DEFAULT_ROLLOUTS, Search
from ...rules.setup import Setup

_COMPILED = 2_000  # for each side of a pairing, over all the encounters
_OUTSIDE = 1_200  # in all, for a policy or an agent that is called from Python
_SEARCH = 160  # in all, for search at its default budget: about a minute of one core
_SEARCH_MILLISECONDS = 20


def usual_fights(player: Player, setups: Sequence[Setup], rivals: int) -> int:
    """On each side of each encounter, against each rival."""
    slow = [Lineup.of_sides(setup, player, player).slow for setup in setups]
    share = _in_all(player) / (2 * rivals) if any(slow) else _COMPILED
    return max(round(share / len(setups)), 1)


def _in_all(player: Player) -> float:
    player = player.player if isinstance(player, Dialled) else player
    if not isinstance(player, Search):
        return _OUTSIDE
    effort = player.rollouts / DEFAULT_ROLLOUTS
    if player.milliseconds:
        effort = player.milliseconds / _SEARCH_MILLISECONDS
    return min(_SEARCH / effort, _OUTSIDE)
