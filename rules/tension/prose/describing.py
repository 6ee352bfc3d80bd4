"""Any entry in plain words, which `reading.py` reads back as the same entry."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from ...encounter import Goal
from ...files.library import Entry, Library
from ...files.model import Model
from ...phrases.conditions import condition_in_words, goal_in_words
from ...phrases.naming import name_in_words
from ...phrases.quoting import as_name, quoted
from ...tactics import Tactic
from ...wording import counted, keys_in_words, listed
from ..abilities import HOSTILE, Ability, Gear, Item, Skill, Weapon
from ..combatant import TensionCombatant
from ..field import Feat, Field, Hazard, Interaction
from ..mechanics.effects import Effect, Infliction
from ..mechanics.traits import CustomStatus, Trigger
from ..traits import CharacterClass, Defences, Passive, Proficiency, Race
from ..words import STATS, STATUSES
from .binding import helps
from .effect_words import (
    TITLES,
    EffectWords,
    ailments_in_words,
    bonuses_in_words,
    kind_in_words,
    label,
    multipliers_in_words,
    times,
)
from .facts import Fact
from .names import in_library, like_in_library
from .vocabulary import ELEMENTS

_AIMS = {"foe": "on a foe", "foes": "on all foes", "attacker": "on the attacker"}
_AIMS |= {"ally": "on an ally", "allies": "on all allies", "self": "on its user"}
_AIMS |= {"fallen": "on a fallen ally"}
_ENDINGS = {"hurt": "is hurt", "struck": "is struck", "hit": "lands a hit"}
_ENDINGS |= {"reflect": "reflects one"}
_SHORT_VERBS = (
    "revive",
    "cure",
    "restore",
    "inflict",
    "drain",
    "modify",
    "reveal",
    "hide",
    "summon",
)
HELD = {"weapon": "weapon", "spare_weapons": "spare weapon", "gear": "gear"}
HELD |= {"spare_gear": "spare gear", "spells": "spell", "skills": "skill", "items": "item"}
HELD |= {"passives": "passive", "race": "race", "character_class": "class"}
HELD |= {"proficiencies": "proficiency"}
"""The keys of a combatant that hold entries, and what one of them is called."""


def describe(entry: Any, named: bool = True, implied: bool = True) -> str:
    """Unless `implied`, an ability's target is said only if its file says it."""
    if isinstance(entry, str):
        return condition_in_words(entry, "it", STATUSES)
    words = "; ".join(filter(None, _statements(entry, implied)))
    name = getattr(entry, "name", None) if named and not isinstance(entry, Infliction) else None
    return ": ".join(filter(None, (name and name_in_words(name), words)))


def _statements(entry: Any, implied: bool) -> Iterable[str]:
    words = EffectWords("its owner", _nested)
    match entry:
        case Ability():
            return _ability(entry, implied)
        case Passive() | Gear() | CustomStatus() | Hazard():
            return _holder(entry)
        case TensionCombatant():
            return _combatant(entry)
        case Race() | CharacterClass() | Proficiency():
            return _source(entry)
        case Trigger():
            return [words.trigger(entry)]
        case Effect():
            return [words.effect(entry, entry.to and words.recipient(entry.to))]
        case Infliction():
            return [words.infliction(entry, None)]
        case Goal():
            return [goal_in_words(entry.condition, entry.wins)]
        case Tactic():
            return [_tactic(entry)]
        case Field() | Interaction():
            return _ground(entry)
    return [keys_in_words(entry.as_data(), named=False)]


@cache
def _bundled(kind: type[Entry], name: str) -> Entry | None:
    return kind.named(name) if Library("tension").find(kind.shelves, name) else None


def _nested(entry: Entry) -> str:
    """A bundled entry needs only its name."""
    if not isinstance(entry, CustomStatus) and _bundled(type(entry), entry.name) == entry:
        return as_name(entry.name)
    return f"{as_name(entry.name)} ({describe(entry, named=False) or 'home-made'})"


def _joined(*parts: Any) -> str:
    return ", ".join(part for part in parts if part)


def _element(element: str | None) -> str:
    return (
        f"{element} element"
        if element in ELEMENTS
        else (element and f"element {label(element)}") or ""
    )


def _ability(ability: Ability, implied: bool) -> Iterator[str]:
    usual = {name: field.default for name, field in type(ability).model_fields.items()}
    changed = {name for name, value in ability if value != usual[name]}
    weapon, strikes = isinstance(ability, Weapon), ability.power is not None
    aimed = ability.target or (implied and not (strikes and ability.aim == "foe"))
    yield _joined(
        isinstance(ability, Skill) and ability.interrupt and "an interrupt",
        aimed and _AIMS[ability.aim],
        ability.max_targets and f"up to {ability.max_targets} targets",
        strikes and f"power {ability.power}",
        ("accuracy" in changed or weapon) and f"{ability.accuracy}% to hit",
        ("crit" in changed or weapon) and f"{ability.crit}% crit",
        ability.hits > 1 and f"strikes {times(ability.hits)}",
        ability.ranged and "ranged",
        "damage" in changed and f"{ability.damage} damage",
        _element(ability.element),
        ability.stat and f"adds {TITLES.get(ability.stat, 'no stat')}",
        *multipliers_in_words("deals", ability.deals),
    )
    yield from _ability_effects(ability)
    if isinstance(ability, Skill):
        yield (ability.makes_strike and f"makes the strike {ability.makes_strike}") or ""
        yield ((by := getattr(ability, "by", None)) and f"answers only {kind_in_words(by)}") or ""
    if ability.requires:
        yield f"usable only if {EffectWords('its user', _nested).condition(ability.requires)}"
    yield _joined(
        "cost" in changed and f"costs {counted(ability.cost, 'charge')}",
        "uses" in changed and ability.uses is not None and counted(ability.uses, "use"),
        ability.windup and f"wind-up {counted(ability.windup, 'turn')}",
        ability.cooldown and f"cooldown {counted(ability.cooldown, 'turn')}",
    )
    if isinstance(ability, Weapon | Item):
        yield from _ware(ability)


def _ability_effects(ability: Ability) -> Iterator[str]:
    words, hostile = EffectWords("its user", _nested), ability.aim in HOSTILE
    if (heals := ability.heals) is not None:
        added = f"WIS {'+' if heals >= 0 else 'minus'} {abs(heals)}"
        yield f"heals {heals}" if isinstance(ability, Item) else f"heals {added}"
    for effect in ability.shorthand():
        vanishes = effect.hide and ability.aim == "self"
        yield words.effect(
            effect, "its user" if vanishes else _target_unless_plain(effect, hostile)
        )
    for effect in ability.on_hit:
        if (to := effect.to or "target") != "target":
            drains = effect.verb in ("hurt", "heal", "shield") and "damage" in effect.value
            lead = "" if drains else "on a hit, " if hostile else "and then "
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


def _ware(ware: Weapon | Gear | Item) -> Iterator[str]:
    if ability := getattr(ware, "ability", None):
        yield f"casts {_nested(ability)}"
    like = like_in_library(type(ware), ware.name, Library("tension"))
    kind, tags = getattr(ware, "kind", None), getattr(ware, "tags", ())
    yield _joined(
        kind and f"kind {kind if kind.isalpha() else quoted(kind)}",
        tags and f"tagged {' and '.join(map(label, tags))}",
        ware.price and f"price {ware.price}",
        ware.weight and f"weight {ware.weight}",
        # Or else it would be read as the library's, with other numbers.
        like and _lacks_some_of(ware, like) and "home-made",
    )


def _lacks_some_of(ware: Entry, like: str) -> bool:
    base = _bundled(type(ware), like)
    keys = base.as_data().keys() - {"aliases", "description"} if base else set()
    respelt = (
        in_library(ware.name, (type(ware),), Library("tension")) and base and base.name != ware.name
    )
    return bool(respelt or keys - ware.as_data().keys())


def _holder(entry: Passive | Gear | CustomStatus | Hazard) -> Iterator[str]:
    words = EffectWords("its owner" if isinstance(entry, Passive | Gear) else "its holder", _nested)
    traits = words.traits(entry, getattr(entry, "aura", None))
    if isinstance(entry, Passive):
        yield _passive(entry, traits, words)
    elif isinstance(entry, Gear):
        defences = [f"{TITLES[key]} {by:+}" for key in TITLES if (by := getattr(entry, key, 0))]
        yield _joined(*defences, *(f"bonus {one}" if one[0] in "+-" else one for one in traits))
    elif isinstance(entry, CustomStatus):
        yield _joined(
            f"a {entry.group} status",
            entry.turns and f"lasts {counted(entry.turns, 'turn')}",
            entry.stacks > 1 and f"stacks up to {entry.stacks}",
        )
        yield _joined(
            *traits,
            entry.must_target and "must target the source",
            *(f"ends when it {_ENDINGS[event]}" for event in entry.ends_on),
        )
    else:
        yield _joined(
            entry.damage and f"{entry.damage} damage each turn",
            entry.inflicts and words.infliction(entry.inflicts, None),
            entry.kills and "kills at the start of a turn",
            *traits,
            f"escaped by {_feat(entry.escape)}",
        )
    yield from map(words.trigger, entry.triggers)
    if isinstance(entry, Gear):
        yield from _ware(entry)


def _passive(passive: Passive, traits: list[str], words: EffectWords) -> str:
    plain = ("melee", "ranged", "spells", "skills", "weapons", "bow", "dagger", "axe", "mace")
    plain += ("spear", "staff", "longsword", "shortsword", "unarmed", *ELEMENTS)
    uses = [use if use in plain else f"the kind {quoted(use)}" for use in passive.applies_to]
    return _joined(
        passive.condition and f"only while {words.condition(passive.condition)}",
        *traits,
        uses and f"with {' or '.join(uses)} only",
        *(f"{by:+} on {TITLES[stat]} feats" for stat, by in passive.feats.items()),
        *_defences(passive),
    )


def _defences(holder: Defences) -> Iterator[str]:
    if holder.resists:
        yield f"resists {ailments_in_words(holder.resists)}"
    if holder.immune:
        yield f"immune to {ailments_in_words(holder.immune)}"
    for word, chance in holder.recovers.items():
        yield f"{chance}% chance each turn to recover from {ailments_in_words([word])}"


def _held(holder: Model) -> Iterator[str]:
    for key, noun in HELD.items():
        held = getattr(holder, key, None) or ()
        yield from (
            f"{noun} {_nested(one)}" for one in ([held] if isinstance(held, Entry) else held)
        )


def _combatant(who: TensionCombatant) -> Iterator[str]:
    yield _joined(
        who.count > 1 and f"{who.count} of them",
        f"level {who.level}",
        who.max_hp and f"{who.max_hp} HP",
        *(f"{TITLES[stat]} {getattr(who.stats, stat)}" for stat in STATS),
        who.armor and f"natural Armor {who.armor}",
        who.magic_resist and f"natural Magic Resist {who.magic_resist}",
        _element(who.element),
        who.tags and f"tagged {' and '.join(map(label, who.tags))}",
        *_defences(who),
    )
    yield from _held(who)
    yield _joined(
        who.hp is not None and f"starts with {who.hp} HP",
        who.charges is not None and f"starts with {counted(who.charges, 'charge')}",
        *(f"starts with {degree} {name.title()}" for name, degree in who.statuses.items()),
        who.invisible and "starts invisible",
        who.cover and f"starts with {who.cover}% cover",
        who.hazard and f"starts in {as_name(who.hazard)}",
        who.arrives and f"arrives when {condition_in_words(who.arrives, 'its owner', STATUSES)}",
        who.persona and f"persona {label(who.persona)}",
        who.dial and f"dial {who.dial}",
    )
    yield from map(_tactic, who.tactics)


def _tactic(tactic: Tactic) -> str:
    words = f"tactic {quoted(tactic.do)}" + (f" on {quoted(tactic.target)}" * bool(tactic.target))
    words += f" with a {tactic.chance}% chance" * (tactic.chance != 100)
    if tactic.condition:
        words += f" if {condition_in_words(tactic.condition, 'its owner', STATUSES)}"
    return words


def _source(source: Race | CharacterClass | Proficiency) -> Iterator[str]:
    """A race, a class or a proficiency, by what it grants."""
    if isinstance(source, Race):
        given = source.modifiers.given() and f"{bonuses_in_words(source.modifiers)} at creation"
        yield _joined(given, _element(source.element))
    if isinstance(source, Proficiency):
        yield f"level {source.level}"
        for at, grant in enumerate(source.grants):
            if one := grant.skill or grant.passive:
                yield f"{'later ' * (at >= source.level)}grants {one.noun} {_nested(one)}"
    yield from _held(source)


def _feat(feat: Feat) -> str:
    return f"a {TITLES[feat.stat]} feat of {feat.grade.title()} grade{_minimum(feat.minimum)}"


def _minimum(minimum: dict[str, int]) -> str:
    needs = [f"{TITLES[stat]} {least}" for stat, least in minimum.items()]
    return f" (needs {listed(needs)})" if needs else ""


def _ground(ground: Field | Interaction) -> Iterator[str]:
    if isinstance(ground, Interaction):
        gives = (
            f"puts a foe in {ground.hazard}" if ground.hazard else f"gives {ground.cover}% cover"
        )
        yield _joined(
            gives + _minimum(ground.minimum),
            ground.feat and f"takes {_feat(ground.feat)}",
            ground.uses and counted(ground.uses, "use"),
        )
        return
    yield _joined(
        _element(ground.element),
        ground.bonuses.given() and f"{bonuses_in_words(ground.bonuses)} for that element",
        ground.bonuses.discount and f"its spells cost {ground.bonuses.discount} less",
        ground.narrow and f"only {ground.narrow} of each side can melee",
    )
    for terrain in ground.terrain:
        whom = f"those tagged {terrain.tag}" if terrain.tag else "everyone"
        yield f"{bonuses_in_words(terrain)} for {whom}" if terrain.given() else ""
    for part in (*ground.hazards, *ground.interactions):
        yield f"{part.name} ({describe(part, named=False)})"
