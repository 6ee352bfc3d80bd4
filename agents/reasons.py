"""What an action would do, as a sentence made from the fight's own numbers."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from ..rules.engine.bits import each
from ..rules.engine.records import dotted
from ..rules.engine.state import Preview
from ..rules.engine.words import BLOCK, ESCAPE, EVADE, FIRST_INTERACTION, GUARD, HOLD, TENSION
from ..rules.fight import Fight
from ..rules.tension.encounter import TensionEncounter
from ..rules.tension.engine import state
from ..rules.tension.engine.forecasts import forecast
from ..rules.tension.engine.stats import chance_of, reserve
from ..rules.tension.engine.statuses import REDUCTIONS, edge
from ..rules.tension.engine.targets import is_area, struck_by
from ..rules.tension.words import ATTRIBUTES, STATUSES
from ..rules.view import Action
from ..rules.wording import as_chance, counted, listed
from .appraisal.outlook import Outlook
from .appraisal.threats import mean_damage

_STAT_NAMES = {
    "dex": "DEX",
    "wis": "WIS",
    "spd": "SPD",
    "cha": "CHA",
    "body": "Body",
    "mind": "Mind",
}


def _amount(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0") if value < 10 else f"{value:.0f}"


def explain(fight: Fight, action: Action, outlook: Outlook) -> str:
    """Such as "Bolt on Aria: 80% to hit, 14 damage expected, 45% to drop Aria"."""
    odds = fight.preview(action)
    if fight.setup.encounter.ruleset == "tension":
        parts = _Tension(fight, outlook).clauses(action, odds)
    elif action.move == HOLD:
        parts = ["does nothing"]
    else:
        parts = [f"{as_chance(odds.chance)} to land", f"{_amount(odds.damage)} harm expected"]
        name = fight.setup.members[action.place].name
        parts += [f"{as_chance(odds.drops)} to put {name} out"] if odds.drops else []
    return f"{action.label}: {', '.join(dict.fromkeys(parts))}"


class _Tension:
    """Reads the records with the engine's own functions, which also run as plain Python."""

    def __init__(self, fight: Fight, outlook: Outlook) -> None:
        self.setup, self.outlook = fight.setup, outlook
        self.fight = dotted(fight.states, state.TensionState)
        self.tables = dotted(fight.setup.table_array, state.TensionTables)
        self.who, self.house = int(self.fight.actor), self.tables.house
        self.unit = self.fight.units[self.who]

    def name(self, who: int) -> str:
        return self.setup.members[who].name

    def clauses(self, action: Action, odds: Preview) -> Iterator[str]:
        move = action.move
        if move == HOLD:
            yield self._holding()
        elif move >= ESCAPE:
            yield self._terrain(move, action.place, odds)
        elif move >= GUARD:
            yield from self._bracing(move, action.place)
        else:
            ability = self.tables.sheets[self.fight.units[self.who].form].abilities[move]
            if ability.weapon and move != self.unit.wielded:
                yield f"takes an action, for power {ability.power} at {ability.accuracy}% accuracy"
            else:
                yield from self._using(ability, action.place, odds)
                yield from self._costs(ability, move)

    def _holding(self) -> str:
        if self.fight.reacting:
            return "uses no interrupt now"
        skills = [
            self.setup.moves[self.fight.units[self.who].form][move].name
            for move in each(self.tables.sheets[self.fight.units[self.who].form].interrupt_moves)
        ]
        left = counted(self.fight.actions_left, "action")
        return (
            f"keeps {left} for {listed(skills)}" if skills else f"ends the turn with {left} unused"
        )

    def _terrain(self, move: int, target: int, odds: Preview) -> str:
        hazards = cast(TensionEncounter, self.setup.encounter).field.hazards
        chance = as_chance(odds.chance)
        if move == ESCAPE:
            return f"{chance} to get out of {hazards[self.unit.hazard - 1].name}"
        interaction = self.tables.interactions[move - FIRST_INTERACTION]
        if interaction.hazard:
            return f"{chance} to put {self.name(target)} in {hazards[interaction.hazard - 1].name}"
        return f"{chance} to get cover that takes {interaction.cover}% off foes' accuracy"

    def _bracing(self, move: int, target: int) -> Iterator[str]:
        house = self.house
        if move == GUARD:
            hp = self.fight.units[target].hp
            yield f"takes the strikes at {self.name(target)} ({hp} HP left)"
        elif move == BLOCK:
            cut = "halves" if house.block_divisor == 2 else f"divides by {house.block_divisor}"
            yield f"{cut} all damage until the next turn"
        elif move == EVADE:
            yield f"{as_chance(chance_of(house.evade_on, house.evade_die))} to avoid each strike"
        elif move == TENSION:
            stacks = self.unit.tension + 1
            yield f"{counted(stacks, 'stack')} for +{stacks * house.tension_crit}% crit"
            armor, resist = stacks * house.tension_armor, stacks * house.tension_magic_resist
            yield f"+{armor} armor and +{resist} magic resist"
        prey = self.outlook.gauges[target]
        if hunters := list(each(prey.hunters)):
            damage = sum(
                hunter.actions
                * mean_damage(
                    house,
                    hunter.force - prey.defences[hunter.damage_type],
                    *(hunter.hit, hunter.crit, hunter.cap),
                )
                for hunter in (self.outlook.gauges[foe] for foe in hunters)
            )
            foes = listed([self.name(foe) for foe in hunters])
            yield f"with about {damage:.0f} damage likely from {foes}"

    def _using(self, ability: state.Ability, target: int, odds: Preview) -> Iterator[str]:
        fight, house = self.fight, self.house
        targets = list(each(struck_by(fight, self.tables, self.who, ability, target)))
        area, several = is_area(ability), len(targets) > 1
        works = chance_of(house.interrupt_on, house.interrupt_die) if ability.interrupt else 1.0
        if ability.makes_hit or ability.makes_miss:
            strike = self.setup.moves[fight.turn][fight.units[fight.turn].declared].name
            result = "hit" if ability.makes_hit else "miss"
            yield f"{as_chance(works)} to make {self.name(fight.turn)}'s {strike} {result}"
        elif ability.strikes:
            if not area and targets[0] != target:
                yield f"{self.name(targets[0])} guards and takes it"
            whom = f" each of {len(targets)} foes" if several else ""
            yield f"{as_chance(odds.chance)} to hit{whom}"
        elif ability.interrupt:
            yield f"{as_chance(works)} to work"
        if ability.damages:
            yield f"{_amount(odds.damage)} damage expected"
        lands = dict.fromkeys(targets, works)
        for whom in targets if ability.strikes else ():
            hits, _, drops = forecast(house, self.unit, ability, fight.units[whom])
            lands[whom] *= hits - drops
            if drops > 0:
                yield f"{as_chance(works * drops)} to drop {self.name(whom)}"
        for effect in ability.effects[: ability.effect_count]:
            yield from self._effect(effect, lands, odds.healing / (works or 1.0))

    def _effect(
        self, effect: state.Effect, lands: dict[int, float], healed: float
    ) -> Iterator[str]:
        units, kind = self.fight.units, effect.kind
        names = listed([self.name(whom) for whom in lands])
        if kind == state.INFLICT:
            yield self._infliction(effect, lands)
        elif kind == state.HEAL:
            left = [f"{units[whom].hp} of {units[whom].max_hp} left" for whom in lands]
            yield f"restores {healed:.0f} HP" + (f" ({left[0]})" if len(left) == 1 else " in all")
        elif kind == state.REVIVE:
            yield f"raises {names} with {healed:.0f} HP"
        elif kind == state.CURE:
            kinds = {at for whom in lands for at in each(units[whom].afflicted & effect.what)}
            if kinds:
                yield f"cures {listed([STATUSES[at].capitalize() for at in sorted(kinds)])}"
        elif kind == state.MODIFY:
            stat = ATTRIBUTES[effect.what]
            word = _STAT_NAMES.get(stat, stat.replace("_", " "))
            size = f"{effect.amount:+}{'%' if effect.what > state.POWER else ''}"
            renews = all(units[whom].boosts[effect.what].amount == effect.amount for whom in lands)
            yield f"{'renews ' if renews else ''}{size} {word} for {counted(effect.turns, 'turn')}"
        elif kind == state.DRAIN:
            drained = sum(min(effect.amount, units[whom].charges) for whom in lands)
            yield f"drains {counted(drained, 'charge')}"
        elif kind == state.RESTORE:
            room = (reserve(self.fight, self.tables, whom) - units[whom].charges for whom in lands)
            gained = sum(max(min(effect.amount, one), 0) for one in room)
            yield f"restores {counted(gained, 'charge')}"
        elif kind == state.SUMMON:
            hp = self.tables.opening.units[effect.what].hp
            yield f"calls {self.name(effect.what)}, with {hp} HP, to fight from the next round"
        elif kind == state.HIDE:
            yield f"makes {names} invisible"
        elif unseen := sum(units[whom].invisible for whom in lands):
            yield f"reveals {counted(unseen, 'invisible foe')}"

    def _infliction(self, effect: state.Effect, lands: dict[int, float]) -> str:
        status = STATUSES[effect.what].capitalize()
        chance = sum(lands[whom] * self._takes_hold(effect, whom) for whom in lands) / len(lands)
        again = all(self.fight.units[whom].statuses[effect.what].degree for whom in lands)
        verb = "renew or worsen" if again else "inflict"
        return f"{as_chance(chance)} to {verb} {status}{' on each' * (len(lands) > 1)}"

    def _takes_hold(self, effect: state.Effect, whom: int) -> float:
        kind, total = effect.what, 0.0
        least = max(self.fight.units[whom].statuses[kind].degree, 1)
        for face in effect.faces:
            degree = face - self.tables.sheets[self.fight.units[whom].form].resistance[kind]
            if degree >= least and kind in each(REDUCTIONS):
                needed = 1 - edge(self.fight, self.tables, self.who, whom, kind)
                total += _chance_to_reach(self.tables.statuses[kind].dice[degree], needed)
            else:
                total += degree >= least
        return total / len(effect.faces)

    def _costs(self, ability: state.Ability, move: int) -> Iterator[str]:
        if ability.cost:
            yield f"for {ability.cost} of {counted(self.unit.charges, 'charge')}"
        if ability.uses >= 0:
            yield f"{counted(ability.uses - self.unit.spent[move], 'use')} left"


def _chance_to_reach(dice: state.Dice, needed: int) -> float:
    totals = {int(dice.plus): 1.0}
    for count, sides in zip(dice.counts, dice.sides, strict=True):
        for _ in range(count):
            rolled: Counter[int] = Counter()
            for total, chance in totals.items():
                rolled.update(dict.fromkeys(range(total + 1, total + sides + 1), chance / sides))
            totals = rolled
    return sum(chance for total, chance in totals.items() if total >= needed)
