"""A weapon, a spell, a skill or an item in plain words."""

from collections.abc import Callable, Iterator
from typing import Any

from ....files.library import Entry, Library
from ....language.amounts import Asked, asked_by, parse_amount
from ....phrases.quoting import quoted
from ....wording import counted
from ...abilities import HOSTILE, Ability, Gear, Item, Skill, Weapon
from ...mechanics.amounts import amounts_in
from ...mechanics.effects import Effect
from ...mechanics.verbs import HARMS, HELPS
from ..names import in_library, like_in_library
from .effects import (
    TITLES,
    EffectWords,
    bundled_entry,
    element_in_words,
    joined,
    kind_in_words,
    label,
    multipliers_in_words,
    times,
)

Nested = Callable[[Any], str]
_AIMS = {"foe": "on a foe", "foes": "on all foes", "attacker": "on the attacker"}
_AIMS |= {"ally": "on an ally", "allies": "on all allies", "self": "on its user"}
_AIMS |= {"fallen": "on a fallen ally"}


def ability_in_words(ability: Ability, implied: bool, nested: Nested) -> Iterator[str]:
    words = EffectWords("its user", nested, adds_wis=not isinstance(ability, Item))
    usual = {name: field.default for name, field in type(ability).model_fields.items()}
    changed = {name for name, value in ability if value != usual[name]}
    changed |= ability.model_fields_set & {"damage"} if ability.with_ else set()
    strikes = ability.power is not None
    aimed = ability.target or (implied and not (strikes and ability.aim == "foe"))
    yield joined(
        isinstance(ability, Skill) and ability.interrupt and "an interrupt",
        ability.free and "a free action",
        ability.no_roll and "needs no roll",
        aimed and _AIMS[ability.aim],
        ability.max_targets and f"up to {ability.max_targets} targets",
        *_rolls(ability, changed, words),
        ability.hits != 1 and f"strikes {_hits(ability.hits, words)}",
        ability.ranged and "ranged",
        "damage" in changed and f"{ability.damage} damage",
        element_in_words(ability.element),
        ability.stat and f"adds {TITLES.get(ability.stat, 'no stat')}",
        *multipliers_in_words("deals", ability.deals if strikes else {}),
    )
    if save := ability.save:
        yield f"{words.save(save)} {'for half damage' if save.halves else 'negates'}"
    yield from _effects(ability, words)
    if isinstance(ability, Skill):
        yield joined(
            ability.makes_strike and f"makes the strike {ability.makes_strike}",
            ability.answers == "action" and "answers any ability of a foe",
            ability.by and f"answers only {kind_in_words(ability.by)}",
        )
    if ability.requires:
        yield f"usable only if {words.condition(ability.requires)}"
    limited = ability.uses is not None and changed & {"uses", "per"}
    yield joined(
        "cost" in changed and f"costs {counted(ability.cost, 'charge')}",
        limited and counted(ability.uses or 0, "use") + " per fight" * (ability.per == "fight"),
        ability.windup and f"wind-up {counted(ability.windup, 'turn')}",
        ability.cooldown and f"cooldown {counted(ability.cooldown, 'turn')}",
        ability.recharge and f"{ability.recharge}% chance to recharge each turn",
    )
    if isinstance(ability, Weapon | Item):
        yield from ware_in_words(ability, nested)


def _rolls(ability: Ability, changed: set[str], words: EffectWords) -> Iterator[str]:
    """Its power, accuracy and crit. A save takes the place of the last two."""
    numbers = ("power",) if ability.save else ("power", "accuracy", "crit")
    if ability.with_:
        yield "strikes with its weapon"
        yield from (words.change(key, by) for key in numbers if (by := getattr(ability, key)))
        return
    if ability.power is not None:
        yield words.sized("power", ability.power)
    for key, unit in (("accuracy", "to hit"), ("crit", "crit")):
        if key in numbers and (key in changed or isinstance(ability, Weapon)):
            yield f"{getattr(ability, key)}% {unit}"


def _hits(hits: int | str, words: EffectWords) -> str:
    return times(hits) if isinstance(hits, int) else words.so_many(hits, "times")


def _effects(ability: Ability, words: EffectWords) -> Iterator[str]:
    hostile = ability.aim in HOSTILE
    for at, effect in enumerate(ability.on_hit):
        if (to := effect.to or "target") == "target":
            follows = not effect.short_key and (at or ability.power is not None)
            lead = "and then " if follows and effect.chance == 100 and not effect.condition else ""
            yield lead + words.effect(effect, _target_unless_plain(effect, ability), not hostile)
        else:
            lead = "on a hit, " if hostile else "and then "
            lead = "and then " if to == ability.aim else "" if _uses_damage(effect) else lead
            yield lead + words.among_others(effect, None)
    for effect in ability.on_use:
        lead = "hit or miss" if hostile else "on use"
        yield f"{lead}, {words.among_others(effect, words.owner)}"


def _uses_damage(effect: Effect) -> bool:
    amounts = (parse_amount(text) for _, text in amounts_in(effect))
    return any(Asked(None, "damage") in asked_by(amount) for amount in amounts)


def _target_unless_plain(effect: Effect, ability: Ability) -> str | None:
    """Help for a foe, or harm for a friend, would be taken for the user's."""
    expected = HARMS if ability.aim in HOSTILE else HELPS
    return None if effect.polarity == expected else "the target"


def ware_in_words(ware: Weapon | Gear | Item, nested: Nested) -> Iterator[str]:
    if ability := getattr(ware, "ability", None):
        yield f"casts {nested(ability)}"
    like = like_in_library(type(ware), ware.name, Library("tension"))
    kind, tags = getattr(ware, "kind", None), getattr(ware, "tags", ())
    yield joined(
        kind and f"kind {kind if kind.isalpha() else quoted(kind)}",
        tags and f"tagged {' and '.join(map(label, tags))}",
        ware.price and f"price {ware.price}",
        ware.weight and f"weight {ware.weight}",
        # Or else it would be read as the library's, with other numbers.
        like and _lacks_some_of(ware, like) and "home-made",
    )


def _lacks_some_of(ware: Entry, like: str) -> bool:
    base = bundled_entry(type(ware), like)
    keys = base.as_data().keys() - {"aliases", "description"} if base else set()
    respelt = (
        in_library(ware.name, (type(ware),), Library("tension")) and base and base.name != ware.name
    )
    return bool(respelt or keys - ware.as_data().keys())
