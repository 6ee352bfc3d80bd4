"""A combatant that searches before it acts, but only among the actions that are in character."""

from typing import TYPE_CHECKING

from ...rules.fight import Fight
from ...rules.setup import Setup
from ..action_values import ActionValues, Choice, action_values
from ..advice import grounds
from ..dial import Dialled
from ..lineup import seat_choice
from ..personas import Auto, InCharacter
from ..player import Player, Rating, seat_for
from ..search import Search

if TYPE_CHECKING:
    from .persona_file import Persona

EFFORT = 40_000
"""Rollouts times the square of the number standing, as that is about what they cost."""
MOST_ROLLOUTS = 2_000
LIKING = 0.6
"""With weights of its own, it weighs only actions that it likes this much beside its favourite."""


def thoughtful(player: Player) -> Player:
    """The same character, searching for under 200 ms. Other players come back as they are."""
    if isinstance(player, Dialled):
        return Dialled(thoughtful(player.player), player.step)
    return Thoughtful(player) if isinstance(player, Auto | InCharacter) else player


class Thoughtful(Player):
    """Its budget is in rollouts and not in time, so that a fight that is taken back repeats."""

    def __init__(self, player: Player) -> None:
        self.player, self.name = player, player.name

    def persona_of(self, setup: Setup, who: int) -> "Persona | None":
        return self.player.persona_of(setup, who)

    def decide(self, fight: Fight) -> Choice:
        return self.rate(fight)[0][:2]

    def rate(self, fight: Fight) -> list[Rating]:
        who = int(fight.states["actor"][0])
        seats = seat_for(self.player, fight, who)
        found, first = action_values(fight, seats), seat_choice(fight, seats)
        persona = self.persona_of(fight.setup, fight.form_of(who))
        open_to_it = _in_character(found, has_taste=bool(persona and persona.weights))
        if first not in open_to_it or len(open_to_it) == 1:
            ratings = [Rating(*first)]
        else:
            standing = int(fight.states["standing"][0]).bit_count()
            cost = standing**2 * (2 if fight.setup.table_array["has_mechanics"][0] else 1)
            ratings = Search(min(EFFORT // cost, MOST_ROLLOUTS)).compare(fight, open_to_it)
        return [ratings[0]._replace(note=grounds(self.player, fight, found)), *ratings[1:]]


def _in_character(found: ActionValues, has_taste: bool) -> dict[Choice, float]:
    """The worths of the actions that its rules allow and that it likes, best first."""
    liked = {one: it.worth * it.taste for one, it in found.values.items() if it.allowed}
    best = max(liked.values(), default=0.0)
    if has_taste and best > 0:
        liked = {one: worth for one, worth in liked.items() if worth >= LIKING * best}
    return dict(sorted(liked.items(), key=lambda pair: -pair[1]))
