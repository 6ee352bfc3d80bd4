"""Characters made from a seed, by the steps that a player would take."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from ...errors import InputError
from ...files.library import Entry
from ...seeds import Chance
from ..abilities import Gear, Item, Spell, Weapon
from ..combatant import TensionCombatant
from ..house import STANDARD, TensionRules
from ..passives import CharacterClass, Proficiency, Race
from .advancement import advance_proficiency, level_up, raise_stats
from .creation import Ware, assign_rolls, buy, create_character, price, roll_stats

E = TypeVar("E", bound=Entry)

MAX_LEVEL = 100
# Named here, so that more content in the library leaves every seed's character as it is.
CLASSES = ("Fighter", "Marksman", "Magus", "Healer", "Rogue")
RACES = ("Human", "Dryad", "Elf", "Dwarf", "Halfling", "Orc", "Drakeling", "Merfolk")
NAME_STARTS = ("Al", "Bre", "Cor", "Da", "El", "Fen", "Gal", "Hes", "Is", "Jo", "Kel", "Ly", "Mor")
NAME_ENDS = ("a", "dan", "eth", "ia", "ick", "mar", "na", "ric", "sa", "ton", "vin", "wen", "ys")
POINT_SHARES = (4, 3, 2, 1, 1, 0)  # from the most favoured stat down
MAX_SPELLS = 6


def generate_character(
    seed: int,
    level: int = 1,
    character_class: str | None = None,
    house: TensionRules = STANDARD,
) -> TensionCombatant:
    """The same arguments always give the same character."""
    chance = Chance(f"character {seed}")
    calling = bundled(CharacterClass, character_class or chance.pick(CLASSES))
    name = chance.pick(NAME_STARTS) + chance.pick(NAME_ENDS)
    race = bundled(Race, chance.pick(RACES))
    hero = raised(name, level, race, calling, chance, house)

    # Ten foes of its own rank make a level, and they give skill experience too.
    fights = (level - 1) * house.level_experience // max(1, house.experience_b)
    hero = hero.changed(
        funds=house.starting_funds + (level - 1) * house.funds_per_level,
        skill_experience=min(9_999, fights * house.skill_experience_b),
        spells=_spells(_picks(calling, Spell), level, chance),
    )
    hero = _outfitted(hero, calling, chance, house)
    return _trained(hero, calling, chance, house)


def raised(
    name: str, level: int, race: Race, calling: CharacterClass, chance: Chance, house: TensionRules
) -> TensionCombatant:
    """Rolled and brought up to `level`, with its points spent on the stats that it favours."""
    if not 1 <= level <= MAX_LEVEL:
        raise InputError(f"a generated level is from 1 to {MAX_LEVEL}, not {level}")
    favours = list(calling.favours)
    if len(favours) > 2 and chance.percent(50):
        at = chance.between(1, len(favours) - 2)
        favours[at], favours[at + 1] = favours[at + 1], favours[at]
    rolls = assign_rolls(roll_stats(chance, house), favours)
    character = create_character(name, rolls, race, calling, house)
    experience = (level - 1) * house.level_experience
    character = level_up(character.model_copy(update={"experience": experience}), chance, house)
    shares = [stat for stat, share in zip(rolls, POINT_SHARES, strict=True) for _ in range(share)]
    return raise_stats(character, Counter(chance.pick(shares) for _ in range(character.points)))


@cache
def bundled(kind: type[Entry], name: str) -> Any:
    return kind.named(name)


def _picks(calling: CharacterClass, kind: type[E]) -> list[E]:
    return [bundled(kind, name) for name in calling.picks.get(kind.shelves[0], ())]


def _spells(suited: Sequence[Spell], level: int, chance: Chance) -> list[Spell]:
    """One of the class's two staples, and more of the rest with each few levels."""
    if not suited:
        return []
    staple = suited[0] if suited[0].helps else chance.pick(suited[:2])
    others = [spell for spell in suited if spell is not staple and spell.cost <= 2 + level // 2]
    return [staple, *chance.shuffled(others)][: min(MAX_SPELLS, chance.between(2, 3) + level // 5)]


def _outfitted(
    hero: TensionCombatant, calling: CharacterClass, chance: Chance, house: TensionRules
) -> TensionCombatant:
    cha, capacity = hero.attribute("cha"), hero.capacity(house)

    def with_one(wares: Sequence[Ware], share: int, dearest: int) -> TensionCombatant:
        """Buys one of the `dearest` few that fit its capacity and that percent of its funds."""
        budget, room = hero.funds * share // 100, capacity - hero.load()
        fitting = [w for w in wares if price(w, cha, house) <= budget and w.weight <= room]
        fitting.sort(key=lambda ware: ware.price)
        return buy(hero, chance.pick(fitting[-dearest:]), house) if fitting else hero

    weapons, gear, items = _picks(calling, Weapon), _picks(calling, Gear), _picks(calling, Item)
    suits = [piece for piece in gear if "suit" in piece.tags]
    hero = with_one(suits, 65 if hero.level == 1 else 80, 1 + chance.percent(25))
    hero = with_one(weapons, 90, 3)
    for tag in ("shield", "trinket"):
        if chance.percent(50):
            hero = with_one([piece for piece in gear if tag in piece.tags], 70, 2)
    if hero.weapon and chance.percent(20):
        hero = with_one([spare for spare in weapons if spare.name != hero.weapon.name], 70, 3)
    for _ in range(chance.between(0, 3)):
        hero = with_one(items, 100, 4)
    return hero


def _trained(
    hero: TensionCombatant, calling: CharacterClass, chance: Chance, house: TensionRules
) -> TensionCombatant:
    """Learns its weapon and a few other things, a level of each in turn."""
    suited = _picks(calling, Proficiency)
    kind = hero.weapon.kind if hero.weapon else None
    arms = {weapon.kind for weapon in _picks(calling, Weapon)}
    own = [skill for skill in suited if kind in _kinds(skill)]
    general = [skill for skill in suited if not _kinds(skill) & arms]
    chosen = [*own, *chance.shuffled(general)][: chance.between(2, 4)]
    for _ in range(max((len(skill.grants) for skill in chosen), default=0)):
        for skill in chosen:
            with suppress(InputError):  # out of points, or of room for another ability
                hero = advance_proficiency(hero, skill, house)
    return hero


def _kinds(proficiency: Proficiency) -> set[str]:
    passives = (grant.passive for grant in proficiency.grants if grant.passive)
    return {word for passive in passives for word in passive.applies_to}
