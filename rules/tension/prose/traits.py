"""Reads what is always in force: a passive, a piece of gear or a home-made status."""

from itertools import pairwise
from typing import Any

from ...files.library import Entry
from ..abilities import Gear, Spell
from .binding import bind, chain, is_trait
from .context import Context
from .drafts import Data, add_trait, condition_text, known_statuses
from .effects import triggers_of
from .facts import Fact
from .keys import take_keys
from .passage import Passage

_AURAS = {"allies": "allies", "others": "allies", "some allies": "allies", "party": "allies"}
_AURAS |= {"foes": "foes", "some foes": "foes"}
_SHARED_BY_AURAS = ("bonuses", "takes", "deals")
_STRIKE_KEYS = ("power", "accuracy", "crit")
_NO_EVENT = "it does not say when; write, for example, 'at the start of each turn, heals 2 HP'"


def traits_data(passage: Passage, kind: type[Entry], context: Context) -> Data:
    deeds = bind(passage, only_is_if=True)
    _carry_events(deeds)
    for deed in deeds:
        if (
            deed.when is None
            and deed.kind == "effect"
            and deed.value[0] == "heal"
            and "damage" in deed.value[1]
        ):
            deed.when = Fact("when", {"when": "hit"}, statement=deed.statement)  # life steal
    lasting = [deed for deed in deeds if _is_constant(deed, deeds)]
    answering = [deed for deed in deeds if deed.when and deed not in lasting]
    for deed in answering:
        _give_numbers(deed, passage)
    data = take_keys(passage, [key for key in kind.model_fields if key != "ability"])
    if triggers := _triggers(answering, passage, context):
        data["triggers"] = triggers
    _add_traits(data, lasting, kind, context)
    if (
        "triggers" in data
        and "if" in data
        and not any(one.words[:2] == ("only", "while") for one in passage.of("if"))
    ):
        context.guesses.append("its condition holds for all of it, what it triggers included")
    bound = {one for deed in passage.facts if deed.acts for one in chain(deed.condition)}
    alone = [fact for fact in passage.of("if") if fact not in bound]
    if alone and "aura" in kind.model_fields and "if" not in data:
        data["if"] = condition_text(alone, "self", context)
    if "turns" in kind.model_fields:
        loose = [fact for fact in passage.of("turns") if not fact.used]
        data |= {"turns": loose[0].use()} if loose else {}
    if "ability" in kind.model_fields:
        data |= cast_by_use(passage, context)
    for deed in deeds:
        if not (deed.used or deed.when or deed.why_not) and deed.kind != "trait":
            deed.why_not = _NO_EVENT
    if any(deed.used and (deed.kind == "damage" or "hurt" in deed.value) for deed in answering):
        for fact in passage.of("key"):  # what a trigger takes is past all defences anyway
            fact.used = fact.used or fact.value == {"damage": "pure"}
    _settle_people(passage, data)
    return data


def cast_by_use(passage: Passage, context: Context) -> Data:
    """The spell that a staff or a ring casts."""
    for fact in passage.of("key"):
        if "ability" in fact.value:
            name, group = fact.value["ability"]
            fact.why_not = f"no library has '{name}'; write, for example, 'casts {name} (power 3)'"
            if spell := context.nested(Spell, name, group):
                fact.use()
                return {"ability": spell}
    return {}


def _carry_events(deeds: list[Fact]) -> None:
    """In `When hit, heals 2. Also gains a shield of 3`, the second sentence goes on the first."""
    for before, deed in pairwise(deeds):
        if deed.when is None and before.when and (deed.kind != "trait" or deed.turns):
            deed.when = before.when
            deed.condition = deed.condition or before.condition


def _is_constant(deed: Fact, deeds: list[Fact]) -> bool:
    if deed.kind != "trait":
        return False
    if deed.when is None:
        return True
    fellows = [one for one in deeds if one.when is deed.when]
    if deed.turns or any(one.kind == "status" for one in fellows):
        return False
    if all(one.kind == "trait" and not one.turns for one in fellows):
        # `When it drops below half HP, +5 power` holds for as long as it stays there.
        crossing = deed.condition is not None and deed.condition.start == deed.when.start
        if crossing:
            deed.when.use()
        return crossing
    return deed.start < deed.when.start


def _give_numbers(deed: Fact, passage: Passage) -> None:
    """`Strikes back with power 4` has numbers that are the strike's own."""
    if deed.kind == "effect" and deed.value[0] == "strike" and deed.value[1].get("counter"):
        deed.value[1]["numbers"] = take_keys(passage, (*_STRIKE_KEYS, "element", "damage"))
    if deed.kind == "effect" and deed.value[0] == "revive" and deed.who is None:
        deed.who = "it" if deed.when and "of" in deed.when.value else "self"


def _triggers(deeds: list[Fact], passage: Passage, context: Context) -> list[Data]:
    events = list(dict.fromkeys(deed.when for deed in deeds if deed.when))
    limits = [fact for fact in passage.of("key") if fact.value.keys() == {"uses"}]
    triggers = []
    for event in events:
        made = triggers_of([deed for deed in deeds if deed.when is event], context)
        own = [one for one in limits if one.statement == event.statement or len(events) == 1]
        triggers += (one | ({"uses": own[0].use()["uses"]} if own else {}) for one in made)
    return triggers


def _add_traits(data: Data, deeds: list[Fact], kind: type[Entry], context: Context) -> None:
    """One passive has one condition and one aura, so the first deed's decide."""
    first: Any = None
    for deed in deeds:
        name, conditions = deed.value[0], chain(deed.condition)
        aura = _AURAS.get(deed.who or "") if name in _SHARED_BY_AURAS else None
        scope = (aura if name in _SHARED_BY_AURAS else first and first[0], conditions)
        if name in ("immune", "resists"):
            deed.value = (name, known_statuses(deed, deed.value[1], context))
        if name == "recovers":
            known = known_statuses(deed, list(deed.value[1]), context)
            deed.value = (name, {status: deed.value[1][status] for status in known})
        if not deed.value[1]:
            continue
        if name not in kind.model_fields:
            deed.why_not = f"a {kind.noun} cannot have this"
        elif deed.chance or (deed.turns and "turns" not in kind.model_fields):
            deed.why_not = "a passive is always in force; for a time, say when it starts as well"
        elif (aura or conditions) and "aura" not in kind.model_fields:
            deed.why_not = "only a passive can have an aura or a condition; list it under Passives"
        elif not aura and deed.who not in (None, "self", "it"):
            deed.why_not = "a passive is for its owner, 'all other allies' or 'all enemies'"
        elif first and (scope[0], [c.value for c in conditions]) != first:
            deed.why_not = "it holds for others, or at other times; make it a passive of its own"
        else:
            first = first or (scope[0], [one.value for one in conditions])
            _add_trait(data, deed, kind)
            data |= {"aura": aura} if aura else {}
            data |= {"if": condition_text(conditions, "self", context)} if conditions else {}
            if deed.who == "party":
                context.guesses.append("an aura goes to the other allies, and not to its owner")


def _add_trait(data: Data, deed: Fact, kind: type[Entry]) -> None:
    """Gear has its defences as keys of its own."""
    if kind is not Gear or not is_trait(deed, "bonuses") or "bonus" in deed.words:
        add_trait(data, deed)
        return
    defences = {key: by for key, by in deed.value[1].items() if key in ("armor", "magic_resist")}
    if all(data.get(key, by) == by for key, by in defences.items()):
        data |= defences
        deed.value = ("bonuses", {k: by for k, by in deed.value[1].items() if k not in defences})
        add_trait(data, deed)


def _settle_people(passage: Passage, data: Data) -> None:
    """Naming the owner changes nothing. Anybody else, outside flavour text, must have been used."""
    for fact in passage.of("mention", "object", "aim", "timing"):
        harmless = fact.who in ("self", "it") or (fact.kind == "timing" and fact.value != "on_use")
        firm = any(one.firm for one in passage.clauses if one.statement == fact.statement)
        in_aura = fact.who is not None and _AURAS.get(fact.who) == data.get("aura", "")
        if harmless or in_aura or not firm:
            fact.use()
