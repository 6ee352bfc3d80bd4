"""Which kind of entry a line is, and what a library adds to its words."""

from collections.abc import Set
from typing import Any

from ...files.library import Entry, Library
from ...files.names import slug
from ..abilities import Gear, Item, Skill, Spell, Weapon
from ..mechanics.spelling import SHORT_KEYS
from ..passives import Passive
from .names import SHOT, in_library, weapon_like
from .parts import DEEDS, TRAITS, Context, Data, Parts, Unclear
from .passage import Passage
from .vocabulary import NAMES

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
_DOING = (
    *(
        "power",
        "with",
        *SHORT_KEYS.values(),
        "on_hit",
        "on_use",
        "makes_strike",
        "ability",
        "armor",
    ),
    *("magic_resist", "triggers", *TRAITS),
)
"""The keys that say what an entry does."""
_OF_THE_MAKE = ("name", "kind", "ranged", "tags", "price", "weight", "power", "accuracy", "crit")


def kind_of(
    name: str, passage: Passage, kinds: tuple[type[Entry], ...], library: Library
) -> type[Entry] | None:
    """None where the words give no sign, as for a rope."""
    parts = passage.parts
    if said := [kind for kind in kinds if parts.mentions("noun") == kind.noun]:
        return said[0]
    if len(kinds) == 1:
        return kinds[0]
    if Weapon in kinds:
        known = in_library(name, kinds, library)
        return known[0] if known else _ware(name, passage, library)
    if parts.mentions("interrupt") or parts.mentions("makes_strike"):
        return Skill
    if _is_always_on(parts):
        return Passive
    defined = parts.mentions("power") is not None or parts.of("attack", *DEEDS)
    known = None if defined else in_library(name, kinds, library)
    return known[0] if known else kinds[0]


def may_be_used_up(name: str, passage: Passage, library: Library) -> bool:
    """Damage alone does not tell a weapon from a bomb."""
    if any(passage.parts.mentions(key) is not None for key in ("noun", "accuracy", "crit", "kind")):
        return False
    words = passage.words | set(slug(name).split("-"))
    is_known = in_library(name, (Weapon,), library) or weapon_like(name, library)
    return not (is_known or words & NAMES["weapons"] or SHOT.search(name))


def _is_always_on(parts: Parts) -> bool:
    """Players list under Skills what nobody ever has to use."""
    used = ("cost", "cooldown", "windup", "recharge", "free")
    if any(parts.mentions(key) is not None for key in used) or not parts.of(*DEEDS):
        return False
    if events := parts.of("when") + [
        one for one in parts.of("timing") if one.value == "kill" and one is parts[0]
    ]:
        leads = not parts.of("turns") or parts.index(events[0]) < parts.index(parts.of("turns")[0])
        own_hit = events[0].value == {"when": "hit"} and events[0].clause > 1
        boosts = parts.of("turns") and any(one.is_of_a_strike for one in parts.of(*DEEDS))
        leads = leads and not any(
            parts.index(one) < parts.index(events[0]) for one in parts.of("attack")
        )
        # In `+50% damage. On a miss, ...`, the numbers are those of its own strike.
        earlier = [one for one in parts.of(*DEEDS) if one.sentence < events[0].sentence]
        leads = leads and not any(one.is_of_a_strike for one in earlier)
        return leads and not own_hit and not (boosts and events[0].voice == "attacks")
    if parts.of("turns", "aim", "attack", "ends_on") or parts.mentions("power") is not None:
        return False
    deeds = {part.kind for part in parts.of(*DEEDS)}
    return deeds <= {"immune", "resists"} or (
        deeds <= {"bonuses", "takes"} and any("target." not in one.value for one in parts.of("if"))
    )


def _ware(name: str, passage: Passage, library: Library) -> type[Entry] | None:
    parts = passage.parts
    if marks := parts.of("use"):  # what follows is the spell that it casts
        parts = Parts(parts[: parts.index(marks[0])]) or parts
    counted = parts.mentions("count") or parts.mentions("uses") or parts.mentions("consumed")
    deeds = parts.of(*DEEDS)
    if parts.mentions("crit") is not None and parts.mentions("power") is not None:
        return Weapon
    if NAMES["used up"] & set(slug(name).split("-")):
        return Item
    if parts.mentions("power") is not None or (parts.of("damage") and not parts.of("when")):
        return Item if counted or NAMES["used up"] & passage.words else Weapon
    defends = any(one.value.keys() & {"armor", "magic_resist"} for one in parts.of("bonuses"))
    if not defends and len(name.split()) == 2 and weapon_like(name, library):
        return Weapon
    lasts = all(deed.kind in TRAITS for deed in deeds) and not parts.of("turns")
    waits = parts.of("when") or (parts.of("repeat") and not parts.of("turns"))
    waits = waits or any(one.value == "kill" for one in parts.of("timing"))
    if defends and parts.of("repeat") and not counted:  # `Armor +3; each round, ... for 1 turn`
        waits = waits or all(one.sentence > deeds[0].sentence for one in parts.of("turns"))
    if parts.mentions("ability") or (deeds and (lasts or waits)):
        return Item if parts.of("turns") and counted else Gear
    return (
        Item
        if deeds or parts.of("healed")
        else Gear
        if parts.mentions("own") and "no" in passage.words
        else None
    )


def completed(data: Data, kind: type[Entry], own: bool, words: Set[str], context: Context) -> Data:
    """The player's words beat a library's entry, and what is `own` takes nothing from one."""
    known = None if own else in_library(context.name, (kind,), context.library)
    base = context.library.find(kind.shelves, known[1]) if known else None
    doing = {key for key in _DOING if data.get(key) not in (None, {}, [])}
    if kind is Weapon and not own:
        is_shot = "ranged" not in data and not base and words & NAMES["shot"]
        is_shot = is_shot and not (
            SHOT.search(context.name) or weapon_like(context.name, context.library)
        )
        return _weapon(data | ({"ranged": True} if is_shot else {}), doing, base, context)
    if doing == {"power"} and kind is not Weapon and not _harms_clearly(data):
        return _bare_power(data, base, context)
    if base is None:
        if not (doing or own):
            raise Unclear("it is not known what it does")
        return data
    if not doing:
        data.pop("needs_target", None)
        return {"use": base["name"]} | {key: data[key] for key in data if key != "name"}
    if kind not in (Gear, Item):
        return data
    made = {key: base[key] for key in ("tags", "price", "weight") if key in base}
    return made | data | {"name": base["name"]}


def _weapon(data: Data, doing: set[str], base: Data | None, context: Context) -> Data:
    """A library's weapon lends its make, and also its effects unless the words give others."""
    name = context.name
    if base is None and (like := weapon_like(name, context.library)):
        base = context.library.find(Weapon.shelves, like)
        if "kind" not in data:
            context.remarks.append(f"it is taken for a kind of {like}; if not, add 'home-made'")
    elif base is not None:
        data["name"] = base["name"]
    if base is None:
        if not doing:
            raise Unclear("it is not known what it does")
        if "ranged" not in data and SHOT.search(name):
            data["ranged"] = True
            context.remarks.append("it is taken to be ranged; if it is not, add 'melee'")
        return data
    if doing - {"power", "deals"}:
        return {key: base[key] for key in _OF_THE_MAKE if key in base} | data
    own_name = {} if data["name"] != base["name"] else {"name": None}
    return {"use": base["name"]} | {k: v for k, v in data.items() if k not in own_name}


def _harms_clearly(data: Data) -> bool:
    signs = ("crit", "hits", "max_targets", "damage", "element", "deals", "stat", "save", "harms")
    hostile = data.get("target") in ("foe", "foes", "attacker")
    return hostile or any(data.get(key) for key in signs) or data.get("accuracy", 100) < 100


def _bare_power(data: Data, base: Any, context: Context) -> Data:
    """Players give a healing or a warding spell a power too, and that is no damage."""
    words = set(slug(context.name).split("-"))
    if words & NAMES["attack"] or (base and "power" in base):
        return data
    healing = {"heals": data["power"]} | {
        k: v for k, v in data.items() if k not in ("power", "needs_target")
    }
    if words & NAMES["healing"] or (base and "heals" in base):
        return healing
    if base or words & NAMES["support"]:
        options = {"It deals damage": data, "It heals": healing}
        return context.ask("It is not known what it does. What is its power for?", None, options)
    return data
