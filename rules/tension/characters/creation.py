"""A new character, and the shop."""

from collections.abc import Mapping, Sequence

from ...errors import InputError, known_word, suggest
from ...files.document import Document
from ...files.library import Library
from ...seeds import Chance
from ..abilities import Gear, Item, Weapon
from ..combatant import TensionCombatant, with_item
from ..house import STANDARD, TensionRules
from ..passives import CharacterClass, Race
from ..words import GEAR_SLOTS, STATS

Ware = Weapon | Gear | Item
WARES = (Weapon, Gear, Item)


def roll_stats(chance: Chance, house: TensionRules = STANDARD) -> list[int]:
    return [chance.roll(house.creation_die) for _ in STATS]


def assign_rolls(rolls: Sequence[int], priorities: Sequence[str]) -> dict[str, int]:
    """The best roll to the first stat of `priorities`, and so on. Stats left out come last."""
    if len(rolls) != len(STATS):
        raise InputError(f"a character needs {len(STATS)} rolls, not {len(rolls)}")
    order = dict.fromkeys(known_word(stat, STATS, "stat") for stat in (*priorities, *STATS))
    return dict(zip(order, sorted(rolls, reverse=True), strict=True))


def create_character(
    name: str,
    rolls: Mapping[str, int],
    race: Race,
    character_class: CharacterClass,
    house: TensionRules = STANDARD,
) -> TensionCombatant:
    """A level 1 character with its starting funds, from a roll for each stat."""
    if sorted(rolls) != sorted(STATS):
        raise InputError(f"a character needs one roll for each of {', '.join(STATS)}")
    for roll in rolls.values():
        if not 1 <= roll <= house.creation_die:
            raise InputError(f"{roll} cannot be rolled on a d{house.creation_die}")
    raised = {stat: max(roll, house.minimum(stat)) for stat, roll in rolls.items()}
    data = {
        "name": name,
        "race": race,
        "class": character_class,
        "stats": {stat: max(0, raised[stat] + getattr(race.modifiers, stat)) for stat in STATS},
        "armor": max(0, race.modifiers.armor),
        "magic_resist": max(0, race.modifiers.magic_resist),
        "funds": house.starting_funds,
    }
    return TensionCombatant.read(Document(data, "the new character"))


def discount(cha: int, house: TensionRules = STANDARD) -> int:
    """Percent off every price."""
    return min(cha // house.discount_cha, house.max_discount)


def price(ware: Ware, cha: int, house: TensionRules = STANDARD) -> int:
    """What a buyer with that CHA pays. An item's price is for one, and its `uses` are bought."""
    each = ware.price - ware.price * discount(cha, house) // 100
    return each * quantity(ware)


def quantity(ware: Ware) -> int:
    return ware.uses if isinstance(ware, Item) and ware.uses is not None else 1


def find_ware(name: str, library: Library | None = None) -> Ware:
    """A weapon, piece of gear or item by name. `Potion x2` is two."""
    library = library or Library("tension")
    single = Item.split_count(name)[0]
    for kind in WARES:
        if library.find(kind.shelves, single if kind is Item else name):
            return kind.named(name, library)
    known = library.names(*(kind.shelves[0] for kind in WARES))
    raise InputError(f"the shop has no '{name}'. {suggest(single, known)}")


def buy(
    character: TensionCombatant, ware: Ware, house: TensionRules = STANDARD, *, wield: bool = False
) -> TensionCombatant:
    """A second weapon is a spare, unless `wield`. It may buy past its capacity."""
    if not ware.price:
        raise InputError(f"{ware.name} is not for sale")
    if not quantity(ware):
        raise InputError(f"buy at least one {ware.name}")
    cost = price(ware, character.attribute("cha"), house)
    if cost > character.funds:
        raise InputError(
            f"{ware.name} costs {cost}, and {character.name} has {character.funds} in Funds"
        )
    funds = character.funds - cost
    if isinstance(ware, Item):
        return character.changed(items=with_item(character.items, ware), funds=funds)
    if isinstance(ware, Gear):
        return _wearing(character, ware).changed(funds=funds)
    if character.weapon is None:
        return character.changed(weapon=ware, funds=funds)
    held, spare = (ware, character.weapon) if wield else (character.weapon, ware)
    spares = (*character.spare_weapons, spare)
    return character.changed(weapon=held, spare_weapons=spares, funds=funds)


def _wearing(character: TensionCombatant, piece: Gear) -> TensionCombatant:
    """A piece that it replaces becomes a spare."""
    doffed = [old for old in character.gear if old.slot == piece.slot in GEAR_SLOTS]
    if piece in doffed:
        raise InputError(f"{character.name} wears {piece.name} already")
    return character.changed(
        gear=(*(old for old in character.gear if old not in doffed), piece),
        spare_gear=(*character.spare_gear, *doffed),
        # What the sheet fell short by was the old piece's, as far as that piece gave it.
        shortfall={
            key: still
            for key, short in character.shortfall.items()
            if (still := short - sum(getattr(old, key, 0) for old in doffed)) > 0
        },
    )
