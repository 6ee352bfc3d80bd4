"""Tells what kind of entry a line is, where its section allows several."""

from ...files.library import Entry, Library
from ...files.names import slug
from ...phrases.grammar import words_of
from ..abilities import Gear, Item, Skill, Spell, Weapon
from ..passives import Passive
from .binding import FOES, helps, is_trait
from .names import in_library, weapon_like
from .passage import Passage

KINDS: dict[str, tuple[type[Entry], ...]] = {
    "equipment": (Weapon, Gear, Item),
    "weapons": (Weapon,),
    "gear": (Gear,),
    "items": (Item,),
    "passives": (Passive,),
    "skills": (Skill, Spell, Passive),  # a skill may be made in place of a spell
    "spells": (Spell, Skill, Passive),
}
"""By a sheet's section or a library's shelf. The first is the usual one."""
_USED_UP = words_of(
    "potion~ bomb~ scroll~ elixir~ flask~ tonic~ vial~ grenade~ salve~ herb~ bandage~ draught~ "
    "brew~ antidote~ ration~"
)
_ACTIVE_KEYS = ("cost", "cooldown", "windup", "interrupt", "accuracy")


def kind_of(
    name: str, passage: Passage, kinds: tuple[type[Entry], ...], library: Library
) -> type[Entry] | None:
    """None where the words give no sign, as for a rope."""
    if said := [kind for kind in kinds if passage.mentions("noun") == kind.noun]:
        return said[0]
    if len(kinds) == 1:
        return kinds[0]
    if Weapon in kinds:
        known = in_library(name, kinds, library)
        return known[0] if known else _ware(name, passage, library)
    if passage.mentions("interrupt"):
        return Skill
    if kinds[0] is Skill and _is_always_on(passage):
        return Passive
    defined = passage.mentions("power") is not None or any(fact.acts for fact in passage.facts)
    known = None if defined else in_library(name, kinds, library)
    return known[0] if known else kinds[0]


def _is_always_on(passage: Passage) -> bool:
    """Players list under Skills what nobody ever has to use."""
    if any(is_trait(fact, "ends_on") for fact in passage.facts):
        return False
    if passage.of("turns", "aim", "requires") or any(map(passage.mentions, _ACTIVE_KEYS)):
        return False
    events = [fact.value["when"] for fact in passage.of("when")]
    deeds = [fact for fact in passage.facts if fact.acts]
    if passage.mentions("power") is not None or (passage.of("damage") and "struck" not in events):
        return "struck" in events
    if events:
        return bool(deeds)
    if any(fact.who in FOES or fact.who == "target" for fact in passage.facts):
        return False
    traits = all(fact.kind == "trait" and helps(fact) is not False for fact in deeds)
    boosts = all(is_trait(one, "bonuses") and "evasion" not in one.value[1] for one in deeds)
    marked = passage.of("if") or passage.mentions("applies_to")
    return bool(deeds) and traits and bool(marked or not boosts)


def _ware(name: str, passage: Passage, library: Library) -> type[Entry] | None:
    counted = passage.mentions("count") or passage.mentions("uses")
    deeds = [fact for fact in passage.facts if fact.acts]
    if passage.mentions("crit") is not None and passage.mentions("power") is not None:
        return Weapon
    if _USED_UP & set(slug(name).split("-")):
        return Item
    if passage.mentions("power") is not None or (passage.of("damage") and not passage.of("when")):
        return Item if counted else Weapon
    defends = any(
        is_trait(one, "bonuses") and {"armor", "magic_resist"} & {*one.value[1]} for one in deeds
    )
    if not defends and len(name.split()) == 2 and weapon_like(name, library):
        return Weapon
    lasts = all(deed.kind == "trait" for deed in deeds) and not passage.of("turns")
    if passage.mentions("ability") or (deeds and (lasts or passage.of("when"))):
        return Item if passage.of("turns") and counted else Gear
    return Item if deeds else None
