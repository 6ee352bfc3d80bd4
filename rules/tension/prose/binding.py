"""Ties each deed in a passage to whom it is for, when, on what condition and for how long.

A deed is a fact that does something: an effect, damage, a trait or a status.
"""

from itertools import groupby
from typing import Any

from .facts import Fact
from .passage import Passage
from .vocabulary import RULE_WORDS, STOCK_STATUSES

FRIENDS = ("self", "ally", "allies", "some allies", "others", "party", "fallen", "random ally")
FOES = ("foe", "foes", "some foes", "attacker", "random foe")
_HELPFUL = ("heal", "shield", "revive", "cure", "restore", "hide", "summon", "become", "flee")
_NEUTRAL = ("ends_on", "stacks", "group", "say")
_NOT_A_CONDITION = (
    "its condition is not one that the rules can check; they can check HP, statuses, tags and "
    "the round, as in 'while below 50% HP'"
)


def helps(deed: Fact) -> bool | None:
    """Whether it is good for whoever gets it. None if it is neither, or both."""
    if deed.kind == "damage":
        return False
    if deed.kind == "status":
        group = deed.value.get("group") or STOCK_STATUSES.get(deed.value["status"], {}).get("group")
        return group == "good"
    verb, value = deed.value
    if verb in ("bonuses", "takes", "deals"):
        usual = 0 if verb == "bonuses" else 100
        signs = {(number > usual) != (verb == "takes") for number in value.values()}
        return signs.pop() if len(signs) == 1 else None
    if verb in _NEUTRAL:
        return None
    return value > 0 if verb == "tension" else verb in (*_HELPFUL, "reflects", "immune", "resists")


def answers_attacker(deed: Fact) -> bool:
    """Whether it is done, for some turns, to whoever strikes: harm that helps its holder."""
    struck = deed.when is not None and deed.when.value["when"] == "struck"
    return struck and deed.turns is not None and deed.who == "attacker"


def is_trait(deed: Fact, *names: str) -> bool:
    return deed.kind == "trait" and deed.value[0] in names


def bind(passage: Passage, only_is_if: bool) -> list[Fact]:
    """Gives the deeds that can be simulated. A passive's `only when` is a plain condition."""
    earlier: list[Fact] = []
    for _, grouped in groupby(passage.facts, key=lambda fact: fact.statement):
        facts = list(grouped)
        deeds = [fact for fact in facts if fact.acts]
        for fact in facts:
            follows = any(one.clause == fact.clause and one.start < fact.start for one in deeds)
            if fact.kind == "requires" and (only_is_if or follows):
                fact.kind = "if"
        _bind_people(facts, passage)
        for fact in facts:
            if fact.kind in _QUALIFIERS:
                _qualify(fact, _scope(fact, deeds, earlier))
        earlier += deeds
    for deed in earlier:
        _as_more_power(deed, always=only_is_if)
    return [deed for deed in earlier if not _is_limited(deed, passage)]


def _as_more_power(deed: Fact, always: bool) -> None:
    """`+2 damage`, in a passive or for some turns, is 2 more power."""
    if deed.kind != "damage" or deed.when or not (always or deed.turns):
        return
    if deed.value.keys() == {"amount", "extra"} and deed.value["amount"].isdecimal():
        deed.kind, deed.value = "trait", ("bonuses", {"power": int(deed.value["amount"])})


_QUALIFIERS = {
    **{"when": "when", "if": "condition", "chance": "chance"},
    **{"turns": "turns", "timing": "timing"},
}


def _qualify(fact: Fact, deeds: list[Fact]) -> None:
    """A deed can have the conditions of its trigger and one of its own, so they form a chain."""
    name = _QUALIFIERS[fact.kind]
    for deed in deeds:
        held: Any = getattr(deed, name)
        if held is not None and fact.kind in ("if", "chance"):
            setattr(fact, name, held)
        if held is None or fact.kind != "turns":
            setattr(deed, name, fact)


def _scope(fact: Fact, deeds: list[Fact], earlier: list[Fact]) -> list[Fact]:
    """The deeds that a qualifier such as `for 3 turns` or `when hit` speaks of."""
    before = [deed for deed in deeds if deed.start < fact.start]
    after = [deed for deed in deeds if deed.start >= fact.start]
    beside = [deed for deed in before if deed.clause == fact.clause]
    ahead = [deed for deed in after if deed.clause == fact.clause]
    latest = [deed for deed in earlier if deed.statement == earlier[-1].statement]
    if fact.kind == "turns":
        if beside:
            return [one for one in before if one in beside or one.kind == "trait"]
        return ahead or before or after or earlier
    if fact.kind == "chance" and ahead:
        return ahead
    if fact.bracketed and before and not ahead and not before[-1].bracketed:
        return [deed for deed in before if deed.clause == before[-1].clause]
    open_beside = [deed for deed in beside if getattr(deed, _QUALIFIERS[fact.kind]) is None]
    if open_beside and not (ahead and ahead[0].start == fact.start):
        return open_beside[-1:] if fact.kind == "chance" else open_beside
    return after or beside or before[-1:] or latest


def _bind_people(facts: list[Fact], passage: Passage) -> None:
    subject: Fact | None = None
    previous: Fact | None = None
    for at, fact in enumerate(facts):
        if fact.kind == "mention":
            subject, previous = fact, None
        if not fact.acts:
            continue
        if subject and not _is_subject(subject, fact, passage):
            subject = None
        if fact.who is None:
            named = _object_after(facts, at)
            if subject and fact.receives:
                fact.who, subject.used = subject.who, True
            elif named:
                fact.who, named.used = named.who, True
            elif subject and _suits(subject.who, fact):
                fact.who, fact.inferred, subject.used = subject.who, True, True
            elif previous and previous.who and helps(fact) in (helps(previous), None):
                # The subject of `I take 5 damage and stun` is not the one who is stunned.
                if previous.who != "self" or helps(fact) is not False or fact.receives:
                    chained = fact.kind == previous.kind == "trait" and not previous.inferred
                    fact.who, fact.inferred = previous.who, not chained
            elif previous and previous.clause == fact.clause and fact.receives:
                fact.who = previous.who if fact.kind == previous.kind == "trait" else None
        previous = fact


def _is_subject(subject: Fact, deed: Fact, passage: Passage) -> bool:
    """In `The caster hurls a rock, -3 armor`, the caster is the subject of something else."""
    if subject.used:
        return True
    return subject.clause == deed.clause and (
        subject.who not in ("self", "it") or passage.adjoin(subject, deed)
    )


def _object_after(facts: list[Fact], at: int) -> Fact | None:
    """`+2 Armor and +2 power to all allies` is for the allies throughout."""
    for fact in facts[at + 1 : at + 12]:
        if fact.clause != facts[at].clause or fact.kind == "mention":
            return None
        if fact.acts and (fact.who or helps(fact) != helps(facts[at])):
            return None
        if fact.kind == "object":
            return fact
    return None


def _suits(who: str | None, deed: Fact) -> bool:
    return who not in (FOES if helps(deed) else FRIENDS)


def _is_limited(deed: Fact, passage: Passage) -> bool:
    """What hangs on a condition that is not understood must not be played as if it had none."""
    own = passage.clauses[deed.clause]
    if deed.kind == "damage" and deed.opening.isdecimal():  # as in `Absorbs 10 fire damage`
        return any(one.key in RULE_WORDS and one.start < deed.start for one in own.spare)
    nearby = passage.clauses[max(0, deed.clause - 1) : deed.clause + 2]
    for clause in nearby:
        near = clause is own or (clause.part == own.part and not clause.firm)
        narrowed = clause.opens_a_condition or (deed.kind == "trait" and own.narrows(deed))
        if near and narrowed and (deed.kind != "damage" or deed.receives):
            deed.why_not = _NOT_A_CONDITION
            return True
    return False


def chain(qualifier: Fact | None) -> list[Fact]:
    """A deed's conditions, or its chances, from the first that was written."""
    if qualifier is None:
        return []
    return [*chain(qualifier.condition or qualifier.chance), qualifier]
