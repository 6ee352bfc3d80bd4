"""The values that deeds give: traits, amounts, conditions, and effects that happen at once."""

import re
from dataclasses import replace
from typing import Any

from ..abilities import Skill
from ..combatant import TensionCombatant
from ..mechanics.traits import CustomStatus
from ..words import STATS
from .parts import Context, Data, Part, Unclear
from .phrases.conditions import IT, UNSAID
from .phrases.nouns import HIS, RECIPIENT
from .vocabulary import OTHER_STATS

GROUPS_OF_PEOPLE = {"foes": "foes", "allies": "allies", "us": "allies", "source": "source"}
GROUPS_OF_PEOPLE |= {"random foe": "random_foe", "random ally": "random_ally"}
SOME_OF_A_SIDE = {
    "others": {"to": "allies", "if": "target.id != self.id"},
    "other foes": {"to": "foes", "if": "target.id != other.id"},
    "another foe": {"to": "foes", "if": "target.id != other.id", "pick": "random"},
    "weakest ally": {"to": "allies", "pick": "lowest"},
    "weakest foe": {"to": "foes", "pick": "lowest"},
}
GROUPS_OF_PEOPLE |= {who: who for who in SOME_OF_A_SIDE}
NO_SAVE = "a save needs a stat and a number, as in 'DEX save DC 25'"
_TITLES = {stat.title() if stat in ("body", "mind") else stat.upper(): stat for stat in STATS}
_ENDED_BY_A_HIT = re.compile(r"self\.(?:hidden|tension)|target\.Sleep")


def whose_party(deed: Part, helps: bool | None, context: Context) -> str:
    """A boss's `whole party` is its foes, and a hero's its allies."""
    options = {"Its user's foes": "foes", "Its user's own side": "allies"}
    return "allies" if helps else context.ask("Whose party?", deed, options)


def own_stat(stat: str, part: Part | None, context: Context) -> str:
    if stat not in OTHER_STATS:
        return stat
    return context.ask(f"Tension has no {stat}. Which stat stands for it?", part, _TITLES)


def add_trait(data: Data, deed: Part, context: Context, shares: bool = False) -> None:
    value: Any = deed.value
    if deed.kind in ("boon", "bane"):
        trigger = {key: one for key, one in value.items() if (key, one) != ("by", "all")}
        data["triggers"] = [*data.get("triggers", ()), trigger]
        return
    if deed.kind in ("bonuses", "feats"):
        value = {own_stat(name, deed, context): by for name, by in value.items()}
        if not (shares or all(isinstance(by, int) for by in value.values())):
            raise Unclear("only a boost that lasts some turns can be a share of a stat", deed)
    elif deed.kind == "shake_off":
        if not value or "against" not in value:
            raise Unclear(NO_SAVE, deed)
        value = value | {"stat": own_stat(value["stat"], deed, context)}
    elif deed.kind == "takes" and None in value.values():
        options = {"Half as much again": 150, "Double": 200}
        value = dict.fromkeys(value, context.ask("How much damage is that?", deed, options))
    elif deed.kind in ("immune", "resists"):
        value = _known_statuses(deed, context)
    held = data.setdefault(deed.kind, value)
    if isinstance(held, list):
        data[deed.kind] = list(dict.fromkeys([*held, *value]))
    elif isinstance(value, dict) and all(held.get(name, by) == by for name, by in value.items()):
        data[deed.kind] = held | value
    elif held != value:
        raise Unclear("this is given twice", deed)


def _known_statuses(deed: Part, context: Context) -> list[str]:
    """The library's name for each, since players write `Regen` for Regeneration."""
    found = (context.library.find(CustomStatus.shelves, name) for name in deed.value)
    return [one["name"] if one else name for one, name in zip(found, deed.value, strict=True)]


def condition_text(condition: Part, pronoun: str | None, context: Context) -> str:
    """`pronoun` is who `it` must be, or None where it could be either."""
    text: str = condition.value
    if pronoun is None and (IT in text or UNSAID in text):
        options = {"Its user": "self", "The target": "target"}
        pronoun = context.ask("Whom is this about?", condition, options)
    text = text.replace(IT, pronoun or "").replace(UNSAID, pronoun or "")
    for name in re.findall(r"(?:^|and |not )([A-Z][^.]*)\.", text):
        context.remarks.append(f"its condition needs somebody called {name} in the fight")
    return text


def amount_text(deed: Part, amount: str, whom: str, context: Context) -> str:
    recipient = "self" if whom == "self" else "target"
    if HIS in amount and whom != "self":
        owner = context.ask("Whose HP?", deed, {"Its user's": "self", "The target's": "target"})
        amount = amount.replace(HIS, owner)
    return amount.replace(HIS, "self").replace(RECIPIENT, recipient)


def refuse_crit_factor(deed: Part) -> None:
    """`Crits deal triple damage` counts the doubling that every crit has."""
    if deed.kind == "deals" and not {"more", "extra", "+"} & set(deed.words):
        raise Unclear("a crit doubles the damage already; say how much more it deals", deed)


def extra_damage(deed: Part) -> Part:
    """A multiplier that hangs on the target or on a chance is more of the same damage."""
    if deed.condition and _ENDED_BY_A_HIT.search(deed.condition.value):
        raise Unclear("a strike ends this before more damage could ask about it", deed.condition)
    if deed.kind == "bonuses" and deed.value.keys() == {"power"} and deed.helps:
        amount = str(deed.value["power"])
    elif deed.kind == "deals" and deed.value.keys() == {"all"} and deed.helps:
        amount = f"{deed.value['all'] - 100}% of damage".removeprefix("100% of ")
    else:
        raise Unclear("only more damage can hang on a chance, or on the target", deed)
    value = {"amount": amount, "extra": True}
    return replace(deed, kind="damage", value=value, who="target", voice="active")


def instant_effect(deed: Part, whom: str, context: Context) -> Data:
    kind, value = deed.kind, deed.value
    if kind == "damage" and value.get("instead"):
        raise Unclear("it is not clear when it deals this", deed)
    if kind == "effect":
        return value
    if kind == "damage" and "self.tension" in value["amount"]:
        raise Unclear("a strike ends this before more damage could ask about it", deed)
    if kind in ("damage", "heal", "hurt", "shield"):
        amount = value["amount"] if isinstance(value, dict) else value
        if amount is None:
            raise Unclear("it does not say how much it heals", deed)
        amount = amount_text(deed, amount, whom, context)
        sort = {
            key: value[key] for key in ("element", "damage") if kind == "damage" and key in value
        }
        if sort and sort != {"damage": "pure"} and whom != "self" and "." not in amount:
            # Only a strike has an element or meets a defence, so that the fireproof are not burnt.
            strike = {"name": context.name, "power": amount, "stat": "none", "damage": "pure"}
            return {"strike": strike | sort}
        return {"hurt" if kind == "damage" else kind: amount}
    if kind == "revive" and value is None:
        options = {f"{percent}%": percent for percent in (10, 25, 50, 100)}
        value = context.ask("With how much of its HP?", deed, options)
    elif kind == "cure":
        value = _known_statuses(deed, context)
    elif kind in ("summon", "become"):
        value = context.nested(TensionCombatant, *value)
    elif kind == "strike":
        value = _strike(deed, context)
    return {kind: value}


def _strike(deed: Part, context: Context) -> Data | str:
    if named := deed.value.get("named"):
        return context.nested(Skill, *named) if named[1] else named[0]
    data = {"name": context.name} | deed.value.get("keys", {})
    data |= {} if "power" in data else {"with": "weapon"}
    return data | ({"deals": {"all": deed.value["factor"]}} if deed.value["factor"] != 100 else {})
