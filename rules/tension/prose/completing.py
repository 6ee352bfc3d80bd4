"""Fills in what a player's words leave to a library, and what a name implies."""

from typing import Any

from ...files.library import Entry
from ...files.names import slug
from ..abilities import Gear, Item, Skill, Spell, Weapon
from ..mechanics.traits import CustomStatus
from ..passives import Passive
from . import vocabulary
from .context import Context
from .names import SHOT, in_library, weapon_like
from .passage import Passage

Data = dict[str, Any]
_DOING = (
    *("power", "heals", "revives", "cures", "restores", "inflicts", "drains", "modifies"),
    *("reveals", "hides", "summons", "on_hit", "on_use", "makes_strike", "ability"),
    *("armor", "magic_resist", "bonuses", "takes", "deals", "forbids", "reflects", "triggers"),
    *("resists", "immune", "recovers", "feats", "must_target"),
)
"""The keys that say what an entry does."""
_OF_THE_MAKE = ("name", "kind", "ranged", "tags", "price", "weight", "power", "accuracy", "crit")
_IN_FIVES = ("accuracy", "crit", "evasion", "chance", "revive", "revives")
_SURELY_A_COUNT = 9


def completed(data: Data, passage: Passage, kind: type[Entry], context: Context) -> Data | None:
    """None if nothing is known of what it does. The player's words beat a library's entry."""
    own = [fact.use() for fact in passage.of("key") if "own" in fact.value]
    known = None if own else in_library(context.name, (kind,), context.library)
    base = context.library.find(kind.shelves, known[1]) if known else None
    if kind is Item:
        _take_count(data, passage, base, context)
    elif (count := passage.mentions("count")) is not None and kind in (Weapon, Gear):
        next(fact for fact in passage.of("key") if "count" in fact.value).used = count == 1
    doing = {key for key in _DOING if data.get(key) not in (None, {}, [])}
    if kind is Weapon and not own:
        return _weapon(data, doing, base, context)
    if doing == {"power"} and kind is not Weapon and not _harms_clearly(data, passage):
        return _bare_power(data, base, context)
    if base is None:
        return data if doing or own else None
    if not doing or (kind is not Passive and doing == {"deals"}):
        return {"use": base["name"]} | {key: data[key] for key in data if key != "name"}
    if kind in (Spell, Skill, Passive, CustomStatus):
        return data
    return (
        {key: base[key] for key in ("tags", "price", "weight") if key in base}
        | data
        | {"name": base["name"]}
    )


def _weapon(data: Data, doing: set[str], base: Data | None, context: Context) -> Data | None:
    """A library's weapon lends its make, and also its effects unless the words give others."""
    name = context.name
    if base is None and (like := weapon_like(name, context.library)):
        base = context.library.find(Weapon.shelves, like)
        if "kind" not in data:
            context.guesses.append(f"it is taken for a kind of {like}; if not, add 'home-made'")
    elif base is not None:
        data["name"] = base["name"]
    if base is None:
        if "ranged" not in data and SHOT.search(name):
            data["ranged"] = True
            context.guesses.append("it is taken to be ranged; if it is not, add 'melee'")
        return data if doing else None
    if doing - {"power", "deals"}:
        return {key: base[key] for key in _OF_THE_MAKE if key in base} | data
    own_name = {} if data["name"] != base["name"] else {"name": None}
    return {"use": base["name"]} | {k: v for k, v in data.items() if k not in own_name}


def _harms_clearly(data: Data, passage: Passage) -> bool:
    signs = ("crit", "hits", "max_targets", "damage", "element", "deals", "stat")
    hostile = data.get("target") in ("foe", "foes", "attacker") or passage.of("damage")
    return bool(hostile or any(data.get(key) for key in signs) or data.get("accuracy", 100) < 100)


def _bare_power(data: Data, base: Data | None, context: Context) -> Data | None:
    """Players give a healing or a warding spell a power too, and that is no damage."""
    words = set(slug(context.name).split("-"))
    if words & vocabulary.ATTACK_NAMES or (base and "power" in base):
        return data
    if words & vocabulary.HEALING_NAMES or (base and "heals" in base):
        context.guesses.append("it is taken to heal; if it harms, add 'on a foe'")
        data.pop("needs_target", None)
        return {"heals": data.pop("power")} | data
    return None if base or words & vocabulary.SUPPORT_NAMES else data


def _take_count(data: Data, passage: Passage, base: Data | None, context: Context) -> None:
    for fact in passage.of("key"):
        number = fact.value.get("count", fact.value.get("figure"))
        if number is None or "uses" in data:
            continue
        data["uses"] = number
        fact.use()
        if "figure" in fact.value and base and str(number) == str(base.get("price")):
            data["uses"] = 1
            cause = f"{number} is also its price in the shop, so it is read as one"
            context.guesses.append(f"{cause}; for {number} of them, write 'x{number}'")
        elif "figure" in fact.value and number > _SURELY_A_COUNT:
            cause = f"{number} is read as how many there are, and not as a price"
            context.guesses.append(f"{cause}; write 'x{number}' or 'price {number}'")


def in_fives(data: Any, guesses: list[str], key: str = "") -> Any:
    """A d20 rolls only multiples of 5%."""
    if isinstance(data, dict):
        inner = "chance" if key == "recovers" else ""
        return {name: in_fives(one, guesses, inner or name) for name, one in data.items()}
    if isinstance(data, list):
        return [in_fives(one, guesses) for one in data]
    if key in _IN_FIVES and type(data) is int and data % 5:
        nearest = 5 * round(data / 5) or (5 if data > 0 else -5)
        guesses.append(
            f"a d20 cannot roll {data}%, which is not a multiple of 5; {nearest}% is used"
        )
        return nearest
    return data
