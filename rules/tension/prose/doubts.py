"""Phrases that are each understood, but have no sure meaning where they stand together."""

import re
from itertools import groupby, pairwise, product

from ...files.library import Entry
from ..abilities import Ability, Weapon
from .parts import DEEDS, Context, Parts, Unclear

_PEOPLE = ("who", "object", "aim")
_OF_THE_STRIKE = ("key", "attack", "aim", "look")
_OWN = ("my", "his", "her", "their", "your")
_TO_A_TOTAL = re.compile(r"(?i)(?<!\bup )(?<!equal )(?<!\d )\bto (?:just |only )?[1-9]")
_LATER = re.compile(r"\b(?:then|afterwards?|after that|finally)\b")


def refuse_doubtful(parts: Parts, said: str, kind: type[Entry], context: Context) -> None:
    """`said` is all of the words, in their order."""
    clauses = [Parts(group) for _, group in groupby(parts, lambda one: one.clause)]
    _drop_restated_shares(parts, clauses)
    _refuse_new_totals(parts)
    _refuse_two_recipients(clauses)
    _refuse_loose_objects(clauses)
    if issubclass(kind, Ability):
        _refuse_keys_that_hang(parts, clauses)
        _refuse_unclear_saves(parts, context)
        _refuse_later_things(parts, said, context)
    else:
        _refuse_spreading_kinds(parts)
    if kind is Weapon:
        _ask_about_ammunition(parts, context)
    parts.take("success")


def _drop_restated_shares(parts: Parts, clauses: list[Parts]) -> None:
    """In `resists fire, so I take half`, the half is of fire and not of all damage."""
    for first, second in pairwise(clauses):
        if second[0].link == "," and second[0].who in (None, "others", "foes"):
            continue  # Foecraft writes two shares so
        for share, again in product(first.of("takes", "deals"), second.of("takes", "deals")):
            is_alone = len(second.of("who")) + 1 == len(second) and "all" not in again.words
            is_wider = list(again.value) == ["all"] and "all" not in share.value
            is_same = share.kind == again.kind and {*share.value.values()} == {
                *again.value.values()
            }
            if is_alone and is_wider and is_same:
                parts.discard(second)


def _refuse_new_totals(parts: Parts) -> None:
    """`Raises Armor to 10` is no bonus of 10."""
    for part in parts.of("bonuses", "takes", "deals", "heal", "restore", "drain", "hurt"):
        if _TO_A_TOTAL.search(part.text) and "max_hp" not in str(part.value):
            raise Unclear("say by how much it changes, and not what it becomes", part)


def _refuse_two_recipients(clauses: list[Parts]) -> None:
    """A deed has one, so the other of `I and an ally` would be lost."""
    for first, second in pairwise(clauses):
        is_listed = second[0].link == "and" and second[0].kind in _PEOPLE
        is_listed = is_listed and (first[-1].who or second[0].words == ("all",))
        is_lone = any(
            not one.of(*DEEDS, "key", "attack", "look", "save") for one in (first, second)
        )
        if is_listed and is_lone and first[-1].who != second[0].who:
            raise Unclear("write what happens to each of them by itself", second[0])


def _refuse_loose_objects(clauses: list[Parts]) -> None:
    for clause in clauses:
        for first, second in pairwise(clause):
            if second.kind not in _PEOPLE:
                continue
            # In `heals me 2 for each foe`, the foes are counted.
            if first.is_deed and first.who == "self" and second.words[0] == "for":
                raise Unclear("it is not clear what is counted", second)
            is_at_user = (second.kind, second.who) == ("object", "self")
            if first.is_of_a_strike and is_at_user and second.words[0] not in ("to", "for"):
                raise Unclear("it is not clear whose strikes these are", second)


def _refuse_keys_that_hang(parts: Parts, clauses: list[Parts]) -> None:
    """A key holds for every use, so `never misses if it is stunned` cannot be one."""
    for at, clause in enumerate(clauses):
        for first, second in pairwise(clause):  # `25% chance to hit twice` is no accuracy
            is_more = second.who in ("foes", "area", "another foe", "other foes")
            is_more = is_more or (second.kind == "key" and "hits" in second.value)
            is_chance = first.kind == "key" and {"chance", "to"} <= set(first.words)
            if is_chance and is_more and parts.without(clause).has_power:
                raise Unclear("only an effect can hang on a chance", first)
        if not (conditions := clause.of("if")):
            continue
        is_alone = len(clause) == len(conditions)
        leads = is_alone and clause[0].link == "." and at + 1 < len(clauses)
        governed = clauses[at + 1] if leads else clauses[at - 1] if is_alone and at else clause
        is_of_the_strike = governed.of(*_OF_THE_STRIKE) and not governed.of(*DEEDS)
        if is_of_the_strike and parts.without(governed).has_power:
            raise Unclear("only an effect or more damage can hang on a condition", conditions[0])


def _refuse_unclear_saves(parts: Parts, context: Context) -> None:
    """A save is the target's, and its success is the ability's failure."""
    for save in parts.of("save")[:1]:
        before = [one for one in parts.beside(save)[0] if one.kind == "who"][:1]
        if parts.of("success") or any(
            one.who == "self" and one.clause == save.clause for one in before
        ):
            raise Unclear("only a target can roll a save, and success spares it", save)
        is_an_order = save.words[0] in ("make", "roll") and not before
        if is_an_order and not ({"save", "saving"} & set(save.words) or parts.of("timing")):
            context.confirm("The target would roll this, and success would spare it.", save)


def _refuse_later_things(parts: Parts, said: str, context: Context) -> None:
    for turns in parts.of("turns")[:1]:
        later = Parts(parts[parts.index(turns) :])
        found = [one for one in parts.beside(turns)[1].of("look") if one.words[0] in _OWN]
        if found and turns.link:
            raise Unclear("write 'my attacks' for what the strikes of that time do", found[0])
        # Foecraft writes `; and then` between things that happen at once.
        _, _, after = said.replace("; and then", ";").partition(" ".join(turns.words[-2:]))
        if later.of(*DEEDS) and _LATER.search(after):
            context.confirm("All of it would happen at once, and none when the time is up.", turns)


def _refuse_spreading_kinds(parts: Parts) -> None:
    """All the bonuses of one entry are kept to the same strikes."""
    bonuses = [one for one in parts if one.is_deed and one.is_of_a_strike]
    for uses in (one for one in parts.of("key") if "applies_to" in one.value):
        before = [one for one in bonuses if parts.index(one) < parts.index(uses)]
        is_apart = any(one.sentence != uses.sentence for one in before)
        is_repeated = sum(one.value == uses.value for one in parts.of("key")) == len(bonuses)
        if len(bonuses) > 1 and before and (is_apart or before != bonuses) and not is_repeated:
            raise Unclear("this holds for other strikes than the rest; make two passives", uses)


def _ask_about_ammunition(parts: Parts, context: Context) -> None:
    for count, look in pairwise(list(parts)):
        if count.kind == "key" and look.kind == "look" and look.words[0].isdigit():
            options = {"Ammunition, which is not counted": [count, look], "Its hits": []}
            parts.discard(context.ask("What are these?", count, options))
