"""Turns Tension's abilities, effects and traits into the numbers of `v1_rows`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import log2
from typing import Any

from ....rules.language.amounts import Asked, estimate
from ....rules.tension.abilities import HOSTILE, Ability, Skill
from ....rules.tension.combatant import TOTALS, Slot, TensionCombatant
from ....rules.tension.house import TensionRules
from ....rules.tension.mechanics.bonuses import Bonuses, Modifier, Save
from ....rules.tension.mechanics.effects import VERBS, Effect, Infliction
from ....rules.tension.mechanics.statuses import named
from ....rules.tension.mechanics.traits import CustomStatus, Traits, Trigger
from ....rules.tension.mechanics.verbs import HARMS
from ....rules.tension.passives import Passive
from ....rules.tension.words import DEGREES, GRADES, statuses_in
from ..columns import Values
from .v1_rows import ASPECTS, FORBIDDEN_KINDS, FOREVER, TAKEN_KINDS

Terms = Iterator[tuple[str, float]]
"""Columns with numbers to add to them."""

_DEEPEST = 3  # statuses may inflict each other without end
_UNKNOWN_QUANTITY = 3
_TYPICAL_DAMAGE = 16
_A_WEAPONS_ACCURACY = 85
_AN_ACTION = 10.0  # the points that it counts as
_LUCK = {None: 100, "best": 125, "worst": 75, "sure": 140}
"""The multiplier that a die rolled twice counts as."""
_NEAREST_EVENTS = {"targeted": "struck", "would_hurt": "struck", "would_heal": "hurt"}
_NEAREST_EVENTS |= {"round_end": "round_start", "would_act": "turn_start", "acts": "turn_start"}
_NEAREST_EVENTS |= {"miss": "hit", "rolled": "hit", "missed": "struck", "arrives": "fight_start"}
_NEAREST_EVENTS |= dict.fromkeys(("healed", "would_lose_hp"), "hurt") | {"expires": "turn_end"}
_NEAREST_EVENTS |= dict.fromkeys(("would_get_status", "gets_status", "loses_status"), "struck")
_BONUS_ASPECTS = {
    **dict.fromkeys(("body", "mind", "dex", "power"), ("offence", 1.0)),
    **dict.fromkeys(("accuracy", "crit"), ("offence", 0.2)),
    **dict.fromkeys(("armor", "magic_resist", "wis", "cha"), ("defence", 1.0)),
    **{"evasion": ("defence", 0.2), "spd": ("speed", 1.0), "actions": ("speed", _AN_ACTION)},
}
"""What a point of each bonus counts as."""
_DOUBLING = 10.0  # the points that a multiplier of 200% counts as
_YES_OR_NO = ("cure", "hide", "reveal", "summon", "dispel", "steal", "become", "flee")


def total(terms: Iterable[tuple[str, float]], prefix: str = "") -> Values:
    values: Values = {}
    for column, value in terms:
        values[prefix + column] = values.get(prefix + column, 0) + value
    return values


class EntryEncoder:
    """Encodes entries as one combatant would use them, whose stats stand in for a target's."""

    def __init__(
        self, owner: TensionCombatant, house: TensionRules, statuses: Sequence[CustomStatus]
    ) -> None:
        self._owner, self._house, self._statuses = owner, house, statuses

    def ability(self, slot: Slot) -> Values:
        """What its entry says, but for the numbers that its user's sheet changes."""
        ability = slot.ability
        if slot.puts_on and slot.gear:
            gear = slot.gear
            worn = [
                *_boosts(_aspects(gear), True),
                ("boost_defence", gear.armor + gear.magic_resist),
            ]
            return total([*worn, *self._triggers(gear.triggers, True, 1)], "effect_")
        whole = ability.aim in ("foes", "allies")
        values = {
            "area": 1 - 1 / ability.max_targets if ability.max_targets else whole,
            "ranged": ability.ranged,
            "cooldown": ability.cooldown + (100 / ability.recharge - 1 if ability.recharge else 0),
            "windup": ability.windup,
            "requires": bool(ability.requires or slot.granted_by or getattr(ability, "by", None)),
        }
        if isinstance(ability, Skill):
            values["interrupt"] = ability.interrupt
            values["makes_hit"] = {"hit": 1, "miss": -1, None: 0}[ability.makes_strike]
        if ability.power is not None:
            values["magical"] = {"magical": 1, "hybrid": 0.5}.get(ability.damage, 0)
            values["pure"] = ability.damage == "pure"
            values["deals"] = sum(map(_doublings, ability.deals.values()))
        sources = [*filter(None, (slot.weapon, ability))]
        if powers := [one.power for one in sources if isinstance(one.power, str)]:
            values["power"] = sum(map(self.size, powers))
        if ability.save:
            values["accuracy"] = self._chance_to_fail(ability.save)
        terms = [term for one in sources for term in self._ability_effects(one, 0)]
        terms += [("boost_speed", _AN_ACTION)] * ability.free
        return values | total(terms, "effect_")

    def _chance_to_fail(self, save: Save) -> float:
        """As a percentage, in which half damage counts as half a failure."""
        house, against = self._house, save.against
        needed = house.feat_total(str(against)) if against in GRADES else self.size(against)
        fails = min(max((needed - self._typical(save.stat) - 1) / house.feat_die, 0), 1)
        return 100 * (fails + (1 - fails) / 2 * save.halves)

    def trigger(self, trigger: Trigger) -> Values:
        listening = {f"when_{_NEAREST_EVENTS.get(trigger.when, trigger.when)}": 1} | (
            {f"of_{trigger.of}": 1} if trigger.of in ("ally", "foe") else {}
        )
        return listening | total(self._triggers([trigger], True, 0), "trigger_")

    def resistances(self) -> Values:
        return {"resists": _resisted([self._owner, *self._owner.all_passives()])}

    def _ability_effects(self, ability: Ability, depth: int) -> Terms:
        at_friend = ability.aim not in HOSTILE
        for effect in ability.on_hit:
            yield from self._effect(effect, effect.to or "target", at_friend, True, depth)
        for effect in ability.on_use:
            yield from self._effect(effect, effect.to or "self", at_friend, True, depth)

    def _triggers(self, triggers: Sequence[Trigger], ours: bool, depth: int) -> Terms:
        """`ours` says whether their holder is on the encoder's side."""
        for trigger in triggers:
            timed = trigger.when.endswith(("_start", "_end"))
            at_friend = trigger.of == "ally" if trigger.of else timed
            if trigger.condition or trigger.by:
                yield "conditional", 1
            for effect in trigger.effects:
                terms = self._effect(effect, effect.to or "self", at_friend, ours, depth)
                yield from _scaled(terms, trigger.chance / 100)

    def _effect(self, effect: Effect, to: str, at_friend: bool, ours: bool, depth: int) -> Terms:
        """`at_friend` says whether the user's `target` is on the user's own side."""
        for inner in (one for effects in effect.one_of for one in effects):
            terms = self._effect(inner, inner.to or to, at_friend, ours, depth)
            yield from _scaled(terms, effect.chance / 100 / len(effect.one_of))
        to_own_side = at_friend if to == "target" else to in ("self", "allies", "random_ally")
        friend = to == "source" or to_own_side == ours
        if effect.condition:
            yield "conditional", 1
        if to not in ("self", "target"):
            yield "spreads", 1
        yield from _scaled(
            self._verb(effect.verb, effect.value, friend, depth),
            effect.chance / 100 * self.size(effect.times),
        )

    def _verb(self, verb: str, value: Any, friend: bool, depth: int) -> Terms:
        sign = 1 if friend == (VERBS[verb].polarity != HARMS) else -1
        if verb in ("hurt", "heal", "shield"):
            amount, share = self._amount(value)
            yield ("recoil", amount) if verb == "hurt" and friend else (verb, sign * amount)
            yield "of_damage", sign * share
        elif verb == "mend":
            yield "heal", sign * self.size(value)
        elif verb in ("revive", "tension"):
            yield verb, sign * self.size(value)
        elif verb in ("restore", "drain"):
            yield "charges", self.size(value) * (1 if friend == (verb == "restore") else -1)
        elif verb == "modify":
            yield from _boosts(_bonus_aspects(value), friend)
            yield "turns", min(value.turns, FOREVER)
        elif verb == "inflict":
            for infliction in value:
                yield from self._infliction(infliction, friend, depth)
        elif verb == "strike":
            yield from _scaled(self._strike(value, depth), sign)
        elif verb == "act":
            yield from _boosts({"speed": _AN_ACTION * value}, friend)
        elif verb == "repeat":
            yield "strikes", value / 100
        elif verb == "break":
            yield "dispel", sign
        elif verb in ("change", "cancel"):
            kept = self.size(value, _TYPICAL_DAMAGE) if verb == "change" else 0
            yield "shield", sign * max(_TYPICAL_DAMAGE - kept, -_TYPICAL_DAMAGE)
        elif verb in _YES_OR_NO:  # the columns are fixed, so a later verb has none
            yield verb, sign

    def _strike(self, strike: Skill | str, depth: int) -> Terms:
        slot = self._owner.strike_named(strike, self._house) if isinstance(strike, str) else None
        ability = slot.ability if slot else strike
        if isinstance(ability, str):
            yield "strikes", 1  # only a status's holder knows what it is
            return
        accuracy = ability.accuracy + _A_WEAPONS_ACCURACY * bool(ability.with_)
        yield "strikes", self.size(ability.hits) * min(accuracy / 100, 1)
        yield "strike_power", self.size(ability.power or 0)
        if depth < _DEEPEST:
            yield from self._ability_effects(ability, _DEEPEST)

    def _infliction(self, infliction: Infliction, friend: bool, depth: int) -> Terms:
        sign, status = -1 if friend else 1, infliction.status
        if not infliction.is_custom:
            yield status, sign * sum(map(DEGREES.index, infliction.faces)) / 4
            yield "turns", min(infliction.turns or 0, FOREVER)
            return
        if isinstance(status, str):
            status = self._statuses[named(status, self._statuses)[0]]
        turns = min(infliction.turns or status.turns or FOREVER, FOREVER)
        kinds = 4 if "all" in status.forbids else len(status.forbids) + bool(status.must_target)
        yield "turns", turns
        yield "restricts", sign * min(kinds / 4 + status.loses_turn / 100, 1)
        yield "conditional", bool(status.ends_on or status.shake_off)
        yield from _scaled(_boosts(_aspects(status), friend), self.size(infliction.stacks))
        if depth < _DEEPEST:
            yield from self._triggers(status.triggers, friend, depth + 1)

    def _amount(self, text: str) -> tuple[float, float]:
        """Its mean, and the share of the damage dealt that it adds."""
        mean = self.size(text)
        return mean, (self.size(text, damage=_TYPICAL_DAMAGE) - mean) / _TYPICAL_DAMAGE

    def size(self, amount: int | str, damage: float = 0) -> float:
        def value_of(asked: Asked) -> float:
            return damage if asked == (None, "damage") else self._typical(asked.quantity)

        return estimate(amount, value_of)

    def _typical(self, quantity: str) -> float:
        if quantity in TOTALS:
            return self._owner.attribute(quantity)
        if quantity in ("hp", "max_hp", "lost_hp"):
            return self._owner.full_hp(self._house) / (1 if quantity == "max_hp" else 2)
        return _UNKNOWN_QUANTITY


def aura_points(traits: Traits, for_allies: bool) -> float:
    return sum(_aspects(traits).values()) * (1 if for_allies else -1)


def multiplier_values(traits: Traits) -> Values:
    terms = [("deals", _doublings(percent)) for percent in _dealt(traits)]
    for kind, percent in _taken(traits):
        doublings = _doublings(percent)
        if kind == "all" or kind in TAKEN_KINDS:
            terms += [(f"takes_{one}", doublings) for one in TAKEN_KINDS if kind in (one, "all")]
        else:
            terms.append(("weakness" if doublings > 0 else "resistance", abs(doublings)))
    return total(terms)


def _dealt(traits: Traits) -> list[int]:
    """Its multipliers, with those that its luck and its granted skills count as."""
    return [*traits.deals.values(), _LUCK[traits.rolls], *[_LUCK["best"]] * len(traits.grants)]


def _taken(traits: Traits) -> list[tuple[str, int]]:
    return [
        *traits.takes.items(),
        ("all", 0 if traits.untargetable else _LUCK[traits.rolled_against]),
    ]


def restriction_values(traits: Traits) -> Values:
    kinds = (kind if kind in FORBIDDEN_KINDS else "other" for kind in traits.forbids)
    values = total((f"forbids_{kind}", 1) for kind in kinds) | {"reflects": bool(traits.reflects)}
    values["forbids_all"] = values.get("forbids_all", 0) + traits.loses_turn / 100
    if not isinstance(traits, Passive):  # whose resistances are on its owner's sheet
        values["resists"] = _resisted([traits])
    if isinstance(traits, CustomStatus):
        values["must_target"] = bool(traits.must_target)
        values["ends_early"] = bool(traits.ends_on or traits.shake_off)
    return values


def _resisted(sources: Sequence[Any]) -> float:
    immune = statuses_in(tuple(word for one in sources for word in one.immune))
    words = (w for one in sources for w in (*one.resists, *getattr(one, "recovers", ())))
    return len(immune) + len(statuses_in(tuple(words)) - immune) / 2


def _bonus_aspects(bonuses: Bonuses | Modifier) -> Values:
    given = ((*_BONUS_ASPECTS[name], amount) for name, amount in bonuses.given().items())
    return total((aspect, worth * amount) for aspect, worth, amount in given)


def _aspects(traits: Traits) -> Values:
    """How much better its traits make their holder, in points of a stat."""
    offence = _DOUBLING * sum(map(_doublings, _dealt(traits)))
    taken = sum(_doublings(percent) for _, percent in _taken(traits))
    defence = _DOUBLING * (bool(traits.reflects) - taken)
    return total(
        [*_bonus_aspects(traits.bonuses).items(), ("offence", offence), ("defence", defence)]
    )


def _boosts(aspects: Mapping[str, float], friend: bool) -> Terms:
    for aspect in ASPECTS:
        points = aspects.get(aspect, 0)
        yield (f"boost_{aspect}", points) if friend else (f"weaken_{aspect}", -points)


def _doublings(percent: int) -> float:
    """0% counts as a sixteenth."""
    return log2(max(percent / 100, 1 / 16))


def _scaled(terms: Terms, factor: float) -> Terms:
    return ((column, factor * value) for column, value in terms)
