"""A weapon, a spell, a skill or an item in plain words."""

from collections.abc import Callable, Iterator
from typing import Any

from ....files.library import Entry, Library
from ....phrases.quoting import quoted
from ....wording import counted
from ...abilities import HOSTILE, Ability, Gear, Item, Skill, Weapon
from ...mechanics.effects import Effect
from ..binding import helps
from ..facts import Fact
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
_SHORT_VERBS = ("revive", "cure", "restore", "inflict", "drain", "modify", "reveal", "hide")


def ability_in_words(ability: Ability, implied: bool, nested: Nested) -> Iterator[str]:
    usual = {name: field.default for name, field in type(ability).model_fields.items()}
    changed = {name for name, value in ability if value != usual[name]}
    weapon, strikes = isinstance(ability, Weapon), ability.power is not None
    aimed = ability.target or (implied and not (strikes and ability.aim == "foe"))
    yield joined(
        isinstance(ability, Skill) and ability.interrupt and "an interrupt",
        aimed and _AIMS[ability.aim],
        ability.max_targets and f"up to {ability.max_targets} targets",
        strikes and f"power {ability.power}",
        ("accuracy" in changed or weapon) and f"{ability.accuracy}% to hit",
        ("crit" in changed or weapon) and f"{ability.crit}% crit",
        ability.hits != 1 and f"strikes {times(ability.hits)}",
        ability.ranged and "ranged",
        "damage" in changed and f"{ability.damage} damage",
        element_in_words(ability.element),
        ability.stat and f"adds {TITLES.get(ability.stat, 'no stat')}",
        *multipliers_in_words("deals", ability.deals if strikes else {}),
    )
    yield from _effects(ability, nested)
    if isinstance(ability, Skill):
        yield joined(
            ability.makes_strike and f"makes the strike {ability.makes_strike}",
            ability.by and f"answers only {kind_in_words(ability.by)}",
        )
    if ability.requires:
        yield f"usable only if {EffectWords('its user', nested).condition(ability.requires)}"
    yield joined(
        "cost" in changed and f"costs {counted(ability.cost, 'charge')}",
        "uses" in changed and ability.uses is not None and counted(ability.uses, "use"),
        ability.windup and f"wind-up {counted(ability.windup, 'turn')}",
        ability.cooldown and f"cooldown {counted(ability.cooldown, 'turn')}",
    )
    if isinstance(ability, Weapon | Item):
        yield from ware_in_words(ability, nested)


def _effects(ability: Ability, nested: Nested) -> Iterator[str]:
    words, hostile = EffectWords("its user", nested), ability.aim in HOSTILE
    if (heals := ability.heals) is not None:
        added = f"WIS + {heals}".replace("+ -", "minus ")
        yield f"heals {heals}" if isinstance(ability, Item) else f"heals {added}"
    for effect in ability.shorthand():
        vanishes = effect.hide and ability.aim == "self"
        yield words.effect(
            effect, "its user" if vanishes else _target_unless_plain(effect, hostile)
        )
    for effect in ability.on_hit:
        if (to := effect.to or "target") != "target":
            drains = effect.verb in ("hurt", "heal", "shield") and "damage" in effect.value
            lead = "on a hit, " if hostile else "and then "
            lead = "and then " if to == ability.aim else "" if drains else lead
            yield lead + words.effect(effect, words.recipient(to))
        else:
            short = effect.verb in _SHORT_VERBS and effect.chance == 100 and not effect.condition
            whom = _target_unless_plain(effect, hostile)
            yield "and then " * short + words.effect(effect, whom, exact=not hostile)
    for effect in ability.on_use:
        lead = "hit or miss" if hostile else "on use"
        yield f"{lead}, {words.effect(effect, words.recipient(effect.to or 'self'))}"


def _target_unless_plain(effect: Effect, hostile: bool) -> str | None:
    """Help for a foe, or harm for a friend, would be taken for the user's."""
    if effect.verb == "modify":
        helpful = helps(Fact("trait", ("bonuses", effect.value.given())))
    elif effect.verb == "inflict":
        groups = {getattr(one.status, "group", one.is_custom) for one in effect.value}
        helpful = None if True in groups or len(groups) > 1 else groups == {"good"}
    else:
        helpful = helps(Fact("effect", (effect.verb, effect.value)))
    return None if helpful is (not hostile) else "the target"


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
