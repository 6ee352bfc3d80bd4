"""An ordinary attack or heal to put in an ability's place, to see whether it is out of scale.

Forbidding a mage's only spell costs its side dearly, and shows nothing wrong with the spell.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, cached_property
from statistics import median
from typing import Any

from ...rules.encounter import SIDES, Encounter
from ...rules.engine.words import FIRST_ABILITY
from ...rules.psy.encounter import Power
from ...rules.tension.abilities import Ability, Item, Spell
from .abilities import ability_of, is_blow, mean_damage
from .game import Game, Subject
from .numbers import rewritten
from .strategies import other

# Times an ordinary attack's damage. The hardest bundled abilities come to about 1.4.
_STRONG, _TOO_HARD = 1.3, 1.5
_KEPT = ("name", "cost", "uses", "kind", "ability", "weight")
_MIDDLE_LEVEL = 3
_HEALS, _POTION = 3, 20  # what a bundled healer can cast in a fight, and what a Potion heals


class Yardstick:
    """A stand-in for each of the subject's abilities, with the same cost and uses."""

    def __init__(self, game: Game, subject: Subject) -> None:
        self.game, self.subject = game, subject
        self.who, self.move = subject.held(game.setup)[0]
        self._damage, self._power_for = cache(self._damage_at), cache(self._nearest_power)

    def stand_in(self, game: Game, runs_away: bool) -> tuple[Encounter[Any], str]:
        """The game's encounter with the ability replaced, and words for what replaces it."""
        ability = ability_of(self.game.setup, self.who, self.move)
        if isinstance(ability, Ability) and ability.heals is not None and not ability.revives:
            return self._with_ordinary_heal(game.encounter), "an ordinary heal"
        if runs_away:
            power, words = self.even(), "an attack as good as any other here"
        elif self.hits_too_hard(game) or (isinstance(ability, Ability) and ability.power is None):
            power, words = self._power_for(self._usual), "an ordinary attack"
        else:
            power, words = self.strong(), "a strong attack"
        return self.put_in(game.encounter, power), words

    def strong(self) -> int:
        """The power of an attack as good as a sound ability may be."""
        return self._power_for(_STRONG * self._usual)

    def hits_too_hard(self, game: Game) -> bool:
        """On paper, in this or a later version of the encounter."""
        return any(
            is_blow(game.setup, *held) and mean_damage(game, *held) > _TOO_HARD * self._usual
            for held in self.subject.held(game.setup)
        )

    @cached_property
    def _usual(self) -> float:
        game, side = self.game, self.subject.side
        everyone = [who for one in SIDES for who in game.fighters(one)]
        weapons = [hit for who in everyone for hit in self._blows(who, only_weapon=True)]
        usual = max(median(weapons or [0]), *self._blows(self.who, True), self._by_stat())
        # One who acts once to the other side's four has to do four times as much.
        odds = max(len(game.fighters(other(side))) / len(game.fighters(side)), 1)
        return odds * usual

    def even(self) -> int:
        """The power of an attack as good as the best that the other side has."""
        foes = self.game.fighters(other(self.subject.side))
        rivals = [*(hit for who in foes for hit in self._blows(who)), *self._blows(self.who, True)]
        is_weapon = self.game.setup.moves[self.who][self.move].kind == "attack"
        return self._power_for(
            max([*rivals, self._by_stat()] if is_weapon or not rivals else rivals)
        )

    def put_in(self, encounter: Encounter[Any], power: int) -> Encounter[Any]:
        def change(part: Any) -> Any:
            if not isinstance(part, Ability | Power) or part.name not in self.subject.names:
                return None
            if isinstance(part, Power):
                return part.model_copy(update={"level": power})
            kept = {key: getattr(part, key) for key in _KEPT if hasattr(part, key)}
            if part.power is not None:
                kept |= {"damage": part.damage, "ranged": part.ranged}
            crit = 0 if isinstance(part, Spell) else 10
            return type(part).model_construct(**kept, power=power, accuracy=85, crit=crit)

        return rewritten(encounter, change, self.subject.side)

    def _with_ordinary_heal(self, encounter: Encounter[Any]) -> Encounter[Any]:
        wis = self.game.setup.members[self.who].combatant.attribute("wis")

        def change(part: Any) -> Any:
            if not isinstance(part, Ability) or part.name not in self.subject.names:
                return None
            # An item adds no WIS of its own.
            most = wis // 3 + (max(wis, _POTION) if isinstance(part, Item) else 0)
            uses = min(_HEALS if part.uses is None else part.uses, _HEALS)
            less = {"heals": min(part.heals or 0, most), "uses": uses}
            return part.model_copy(update=less | {"modifies": None, "restores": None})

        return rewritten(encounter, change, self.subject.side)

    def _blows(self, who: int, only_weapon: bool = False) -> Iterator[float]:
        setup = self.game.setup
        for move in [FIRST_ABILITY] if only_weapon else setup.moves[who]:
            if is_blow(setup, who, move) and setup.moves[who][move].name not in self.subject.names:
                yield mean_damage(self.game, who, move)

    def _by_stat(self) -> float:
        """What the holder would do with a power of a third of its stat, as the bundled gear has."""
        ability = ability_of(self.game.setup, self.who, self.move)
        if not isinstance(ability, Ability):
            return self._damage(_MIDDLE_LEVEL)
        kind = self.game.setup.moves[self.who][self.move].kind
        aimed = "dex" if ability.ranged and ability.power is not None else "body"
        stat = "wis" if kind in ("cast", "equipment") else aimed
        value = self.game.setup.members[self.who].combatant.attribute(stat)
        return self._damage(value // 3 + (value if kind == "item" else 0))

    def _damage_at(self, power: int) -> float:
        return mean_damage(Game(self.put_in(self.game.encounter, power)), self.who, self.move)

    def _nearest_power(self, damage: float) -> int:
        """The one that comes nearest."""
        is_psy = self.game.encounter.ruleset == "psy"
        powers = range(1, 6) if is_psy else range(-20, 108 + 2 * round(damage))
        at = bisect_left(powers, min(damage, self._damage(powers[-1])), key=self._damage)
        return min(powers[max(at - 1, 0) : at + 1], key=lambda one: abs(self._damage(one) - damage))
