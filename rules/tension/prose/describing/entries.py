"""Any entry in plain words."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from ....encounter import Goal
from ....files.library import Entry
from ....files.model import Model
from ....limits import MAX_NUMBER
from ....phrases.conditions import condition_in_words, goal_in_words
from ....phrases.naming import name_in_words
from ....phrases.quoting import as_name, quoted
from ....tactics import Tactic
from ....wording import counted, keys_in_words, listed
from ...abilities import Ability, Gear
from ...combatant import TensionCombatant
from ...field import Feat, Field, Hazard, Interaction
from ...mechanics.effects import Effect, Infliction
from ...mechanics.traits import CustomStatus, Trigger
from ...passives import CharacterClass, Defences, Passive, Proficiency, Race
from ...words import STATS, STATUSES
from ..vocabulary import ELEMENTS
from .abilities import ability_in_words, ware_in_words
from .effects import (
    TITLES,
    EffectWords,
    ailments_in_words,
    bonuses_in_words,
    bundled_entry,
    element_in_words,
    joined,
    label,
    resistances_in_words,
)

_ENDINGS = {"hurt": "it is hurt", "struck": "it is struck", "hit": "it lands a hit"}
_ENDINGS |= {"reflect": "it reflects one", "source_down": "the source goes down"}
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
            return ability_in_words(entry, implied, _nested)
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


def _nested(entry: Entry) -> str:
    """A bundled entry needs only its name."""
    if not isinstance(entry, CustomStatus) and bundled_entry(type(entry), entry.name) == entry:
        return as_name(entry.name)
    return f"{as_name(entry.name)} ({describe(entry, named=False) or 'home-made'})"


def _holder(entry: Passive | Gear | CustomStatus | Hazard) -> Iterator[str]:
    words = EffectWords("its owner" if isinstance(entry, Passive | Gear) else "its holder", _nested)
    traits = words.traits(entry, getattr(entry, "aura", None))
    traits += () if isinstance(entry, Passive) else resistances_in_words(entry)
    if isinstance(entry, Passive):
        yield _passive(entry, traits, words)
    elif isinstance(entry, Gear):
        defences = [f"{TITLES[key]} {by:+}" for key in TITLES if (by := getattr(entry, key, 0))]
        bonuses = (re.sub(r"(?<=\d) (?=Armor|Magic)", " bonus ", one) for one in traits)
        yield joined(*defences, *bonuses, _kept_to(entry.applies_to))
    elif isinstance(entry, CustomStatus):
        yield joined(
            "a counter" if entry.group == "counter" else f"a {entry.group} status",
            entry.turns and f"lasts {counted(entry.turns, 'turn')}",
            (entry.stacks or 1) > 1 and f"stacks up to {entry.stacks}",
            -MAX_NUMBER < entry.fewest < 0 and f"stacks down to {entry.fewest}",
        )
        yield joined(
            *traits,
            entry.must_target and "must target the source",
            *(f"ends when {_ENDINGS[event]}" for event in entry.ends_on),
        )
        if entry.shake_off:
            save = words.save(entry.shake_off).replace("the target", "the source")
            yield f"{save} at the end of each turn ends it"
    else:
        yield joined(
            entry.damage and f"{entry.damage} damage each turn",
            entry.inflicts and words.infliction(entry.inflicts, None),
            entry.kills and "kills at the start of a turn",
            *traits,
            f"escaped by {_feat(entry.escape)}",
        )
    yield from map(words.trigger, entry.triggers)
    if isinstance(entry, Gear):
        yield from ware_in_words(entry, _nested)


def _passive(passive: Passive, traits: list[str], words: EffectWords) -> str:
    return joined(
        passive.condition and f"only while {words.condition(passive.condition)}",
        *traits,
        _kept_to(passive.applies_to),
        *(f"{by:+} on {TITLES[stat]} feats" for stat, by in passive.feats.items()),
        *_defences(passive),
    )


def _kept_to(applies_to: tuple[str, ...]) -> str:
    plain = ("melee", "ranged", "spells", "skills", "weapons", "bow", "dagger", "axe", "mace")
    plain += ("spear", "staff", "swords", "longsword", "shortsword", "unarmed", *ELEMENTS)
    uses = [use if use in plain else f"the kind {quoted(use)}" for use in applies_to]
    return f"with {' or '.join(uses)} only" if uses else ""


def _defences(holder: Defences) -> Iterator[str]:
    yield from resistances_in_words(holder)
    for word, chance in holder.recovers.items():
        yield f"{chance}% chance each turn to recover from {ailments_in_words([word])}"


def _held(holder: Model) -> Iterator[str]:
    for key, noun in HELD.items():
        held = getattr(holder, key, None) or ()
        yield from (
            f"{noun} {_nested(one)}" for one in ([held] if isinstance(held, Entry) else held)
        )


def _combatant(who: TensionCombatant) -> Iterator[str]:
    yield joined(
        who.count > 1 and f"{who.count} of them",
        f"level {who.level}",
        who.max_hp and f"{who.max_hp} HP",
        *(f"{TITLES[stat]} {getattr(who.stats, stat)}" for stat in STATS),
        who.armor and f"natural Armor {who.armor}",
        who.magic_resist and f"natural Magic Resist {who.magic_resist}",
        element_in_words(who.element),
        who.tags and f"tagged {' and '.join(map(label, who.tags))}",
        *_defences(who),
    )
    yield from _held(who)
    yield joined(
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
        yield joined(given, element_in_words(source.element))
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
        yield joined(
            gives + _minimum(ground.minimum),
            ground.feat and f"takes {_feat(ground.feat)}",
            ground.uses and counted(ground.uses, "use"),
        )
        return
    yield joined(
        element_in_words(ground.element),
        ground.bonuses.given() and f"{bonuses_in_words(ground.bonuses)} for that element",
        ground.bonuses.discount and f"its spells cost {ground.bonuses.discount} less",
        ground.narrow and f"only {ground.narrow} of each side can melee",
    )
    for terrain in ground.terrain:
        whom = f"those tagged {terrain.tag}" if terrain.tag else "everyone"
        yield f"{bonuses_in_words(terrain)} for {whom}" if terrain.given() else ""
    for part in (*ground.hazards, *ground.interactions):
        yield f"{part.name} ({describe(part, named=False)})"
