"""What only a weapon, a piece of gear or an item can say: how many there are, and what it casts."""

from ...files.library import Entry
from ..abilities import Item, Spell
from .abilities import AbilityReader
from .names import in_library
from .parts import DEEDS, Context, Data, Parts, Unclear

_SURELY_A_COUNT = 9
_LIMITS = ("uses", "per", "cooldown")


def take_count(parts: Parts, kind: type[Entry], context: Context) -> Data:
    """How many of an item are carried."""
    if kind is not Item:
        if parts.mentions("count") == 1:
            parts.take_keys(["count"])
        return {}
    parts.take_keys(["consumed"])
    for charges in parts.of("key"):
        if list(charges.value) == ["cost"] and charges.words[1:] == ("charges",):
            charges.value = {"count": charges.value["cost"]}  # its own, and not its user's
    if parts.mentions("per") and parts.mentions("count") not in (None, parts.mentions("uses")):
        raise Unclear("an item has either a count or uses in each fight")
    for alone in () if parts.of(*DEEDS) else parts.of("healed"):
        alone.kind = "heal"  # `Potion: 20 HP`
    if parts and parts[0].kind == "attack" and parts[0].words[-1] == "it":
        parts.discard([one for one in parts if one.text == parts[0].text])  # `crush it to heal 5`
    if parts.mentions("uses") == 1 and parts.mentions("count") and not parts.mentions("per"):
        parts.take_keys(["uses"])  # `x3, single use`
    if parts.mentions("count") and not parts.of("damage"):
        parts.take("each")  # `x3, restores 2 charges each`
    said = parts.take_keys(["count"]) or parts.take_keys(["figure"])
    known = in_library(context.name, (kind,), context.library)
    price = known and (context.library.find(kind.shelves, known[1]) or {}).get("price")
    number = said.get("count", said.get("figure"))
    if "figure" in said and str(number) == str(price):
        cause = f"{number} is also its price in the shop, so it is read as one"
        context.remarks.append(f"{cause}; for {number} of them, write 'x{number}'")
        return {"uses": 1}
    if "figure" in said and said["figure"] > _SURELY_A_COUNT:
        cause = f"{number} is read as how many there are, and not as a price"
        context.remarks.append(f"{cause}; write 'x{number}' or 'price {number}'")
    return {"uses": number} if said else {}


def take_cast(parts: Parts, kind: type[Entry], context: Context) -> Data:
    """The spell that a ware casts is named, or is all that follows a word such as `Use:`."""
    if parts.of("timing", "when") or not parts.of("heal", "cure", "damage", "shield", "turns"):
        parts.discard([one for one in parts.of("use") if one.value])  # `Ability:` is only a label
    marks = parts.of("use") + [one for one in parts.of("key") if "ability" in one.value]
    if "ability" in kind.model_fields and not parts.of("status"):
        parts.take("degree")  # `light` and `heavy` are its weight
    if not (marks and "ability" in kind.model_fields):
        parts.take("use")
        return {}
    own = Parts(parts[min(map(parts.index, marks)) :])
    own[:0] = [one for one in parts.of("key") if "per" in one.value and one not in own]
    parts.discard(own)
    own.take("use")
    own.take_keys(["cost"] * (own.mentions("cost") == 0))
    if named := own.take_keys(["ability"]):
        spell, limits = context.nested(Spell, *named["ability"]), own.take_keys(_LIMITS)
        parts += own
        spell = {"use": spell} if limits and isinstance(spell, str) else spell
        return {"ability": spell | limits if limits else spell}
    for heal in own.of("heal"):  # as an item heals
        heal.value["exact"] = "self.wis" not in str(heal.value["amount"])
    spell = {"name": context.name} | AbilityReader(own, Spell, context).read()
    own.finish("spell")
    return {"ability": {"target": spell.pop("needs_target")} | spell}
