"""Conditions as they are written: `self.hp < 30% and (round >= 3 or no foe.poison)`."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Annotated, NamedTuple, TypeAlias

from pydantic import AfterValidator, Field

from ..files.model import Fault, Prose
from ..files.names import as_key
from .amounts import (
    GROUP_SUBJECTS,
    TALLIED,
    Amount,
    Asked,
    asked_by,
    check_depth,
    check_size,
    has_dice,
    nodes,
    read_amount,
    refuse_asking,
    within_limit,
)
from .amounts import TOTALS as TOTALS
from .quoting import Masked

SUBJECTS = ("self", "ally", "foe", "target")
SHARED_QUANTITIES = ("hp", "max_hp", "lost_hp", "down", "fled")
"""What can be asked of a combatant in every ruleset."""
EVERY = "every"
COMPARISONS = ("<", "<=", "==", "!=", ">=", ">", EVERY)


class Condition(NamedTuple):
    """The usual test: one quantity against a number. Its first two fields are those of `Asked`."""

    subject: str | None
    quantity: str
    comparison: str
    value: int
    percent: bool


class Comparison(NamedTuple):
    left: Amount
    comparison: str
    right: Amount


class Compound(NamedTuple):
    word: str
    """`and` or `or` for several parts. `not`, `no` or `every` for one."""
    parts: tuple["Test", ...]


Test: TypeAlias = Condition | Comparison | Compound

_SHARES = ("hp", "lost_hp", "shield")
_EVERY = re.compile(r"every (?:(\d{1,4}) )?rounds?")
_COMPARISON = re.compile(r"([<>=!]=|[<>=])")
_USUAL = re.compile(
    r"(?P<asked>(?:(?P<subject>[^<>=]+)\.)?(?P<quantity>[^<>=.]+?))"
    r"(?: ?(?P<comparison>[<>=!]=|[<>=]) ?(?P<value>\d{1,9}) ?(?P<percent>%)?)?"
)
_ARITHMETIC = re.compile(r"[+*/%()]|\s-|-\s|^-|-(?:self|target)\.")


@lru_cache(maxsize=1024)
def parse_test(text: str) -> Test:
    masked = Masked(text)
    test = _joined(masked.text, "or", masked, 0)
    check_size(_size(test))
    return test


def conjuncts(text: str | None) -> tuple[Test, ...]:
    """The tests that `and` joins. All must hold."""
    if text is None:
        return ()
    test = parse_test(text)
    return test.parts if isinstance(test, Compound) and test.word == "and" else (test,)


def tests_in(test: Test) -> Iterator[Condition | Comparison]:
    if isinstance(test, Compound):
        for part in test.parts:
            yield from tests_in(part)
    else:
        yield test


def asked_in(written: Test | str | None) -> list[Asked]:
    """Every quantity and total that a condition reads."""
    if written is None:
        return []
    found: list[Asked] = []
    for test in tests_in(parse_test(written) if isinstance(written, str) else written):
        if isinstance(test, Condition):
            found.append(Asked(test.subject, test.quantity))
        else:
            found += [*asked_by(test.left), *asked_by(test.right)]
    return found


def refuse_words(text: str | None, words: Collection[str], why: str, *place: str | int) -> None:
    """Raise a Fault if the condition uses one of these subjects or totals."""
    refuse_asking(asked_in(text), words, why, *place)


def _size(test: Test) -> int:
    """The rows that it takes in the tables, at most."""
    if isinstance(test, Compound):
        return sum(map(_size, test.parts)) + max(len(test.parts) - 1, 1)
    return 1 if isinstance(test, Condition) else 2 + len([*nodes(test.left), *nodes(test.right)])


def _joined(text: str, word: str, masked: Masked, depth: int) -> Test:
    check_depth(depth)
    parts = tuple(
        _joined(part, "and", masked, depth) if word == "or" else _test(part.strip(), masked, depth)
        for part in _split(text, word)
    )
    return parts[0] if len(parts) == 1 else Compound(word, parts)


def _split(text: str, word: str) -> list[str]:
    """A name may hold the word too, as in `Salt and Pepper.down` and `self.Fight or Flight`."""
    parts, start = [], 0
    for joint in re.finditer(rf"(?<=[ )]){word}(?=[ (])", text):
        part = text[start : joint.start()]
        if part.count("(") <= part.count(")") and _is_a_test(part):
            parts.append(part)
            start = joint.end()
    if word == "or" and parts and not _is_a_test(text[start:]):
        return [*parts[:-1], parts[-1] + word + text[start:]]
    return [*parts, text[start:]]


def _is_a_test(part: str) -> bool:
    last = re.split(r"[ )](?:and|or)[ (]", part.strip())[-1].strip("() ")
    return bool(
        re.search(r"[.<>=]", last) or _EVERY.match(last) or last.removeprefix("not ") in TOTALS
    )


def _inside_brackets(text: str) -> str | None:
    """What stands between brackets that enclose the whole of it."""
    depth = 0
    for at, sign in enumerate(text):
        depth += (sign == "(") - (sign == ")")
        if depth <= 0:
            return text[1:-1] if at == len(text) - 1 > 0 and text[0] == "(" else None
    return None


def _test(text: str, masked: Masked, depth: int) -> Test:
    if (inside := _inside_brackets(text)) is not None:
        return _joined(inside.strip(), "or", masked, depth + 1)
    if every := _EVERY.fullmatch(text):
        if int(every[1] or 1) == 0:
            raise Fault("`every` needs 1 round or more")
        return Condition(None, "round", EVERY, int(every[1] or 1), False)
    if quantified := re.fullmatch(r"(no|every) ((?:ally|foe) ?\..*)", text):
        return Compound(quantified[1], (_single(quantified[2], masked, depth),))
    if not (negated := re.fullmatch(r"not(?: |(?=\())(.*)", text)):
        return _single(text, masked, depth)
    if _inside_brackets(negated[1]) is not None:
        return Compound("not", (_test(negated[1], masked, depth),))
    test = _single(negated[1], masked, depth)
    if _COMPARISON.search(text) or not isinstance(test, Condition):
        raise _unreadable(text, masked)
    return test._replace(comparison="==")


def _single(text: str, masked: Masked, depth: int) -> Condition | Comparison:
    usual = _USUAL.fullmatch(text)
    if usual and not _ARITHMETIC.search(usual["asked"]):
        return _usual(usual, masked)
    try:
        sides = _COMPARISON.split(text)
        if len(sides) != 3:
            raise _unreadable(text, masked)
        left, right = (read_amount(side, masked, depth) for side in sides[::2])
    except Fault as fault:
        # A name may have signs of its own, as in `Goblin (elite).hp < 50%`.
        if usual and usual["subject"] and fault.code != "limit" and _may_be_names(usual):
            return _usual(usual, masked)
        if fault.code == "limit":
            raise
        raise _unreadable(text, masked) from None
    if has_dice(left) or has_dice(right):
        raise Fault("a condition cannot roll dice; give the effect or the trigger a `chance`")
    if {*GROUP_SUBJECTS} <= {one.subject for one in (*asked_by(left), *asked_by(right))}:
        raise Fault("one comparison can ask about an `ally` or a `foe`, but not about both")
    return Comparison(left, _comparison(sides[1]), right)


def _may_be_names(usual: re.Match[str]) -> bool:
    names = usual["subject"], usual["quantity"]
    balanced = all(name.count("(") == name.count(")") for name in names)
    return balanced and not re.search(r"\b(?:self|target|ally|foe)\.", usual["subject"])


def _usual(match: re.Match[str], masked: Masked) -> Condition:
    subject = match["subject"] and masked.name(match["subject"])
    quantity = as_key(masked.name(match["quantity"]))
    if subject is None and quantity not in TOTALS:
        raise Fault(f"whose '{quantity}'? Write self.{quantity}, or ally., foe. or target.")
    if match["percent"] and quantity not in _SHARES:
        raise Fault("only hp, lost_hp and shield can be compared with a percentage")
    if match["percent"] and subject in TALLIED:
        raise Fault(f"`{subject}` is one number, so it cannot be compared with a percentage")
    if not match["comparison"]:
        return Condition(subject, quantity, ">", 0, False)
    comparison, value = _comparison(match["comparison"]), within_limit(match["value"])
    return Condition(subject, quantity, comparison, value, bool(match["percent"]))


def _comparison(written: str) -> str:
    return "==" if written == "=" else written


def _unreadable(text: str, masked: Masked) -> Fault:
    examples = "self.hp < 30%, not target.poison, target.dex < self.dex, every 2 rounds"
    return Fault(f"cannot read the condition '{masked.shown(text)}'; write it as in: {examples}")


def _readable(text: str) -> str:
    parse_test(text)
    return text


ConditionText = Annotated[Prose, Field(max_length=200), AfterValidator(_readable)]
CONDITION_KEYS = {"condition": "if"} | {
    key: key for key in ("requires", "arrives", "versus", "acts_if", "targeted_if")
}
"""By the models' field."""


def conditions_in(part: object) -> Iterator[tuple[str, str]]:
    """Each of a mapping's keys that holds a condition, with the text."""
    keys = vars(part)
    return ((key, keys[field]) for field, key in CONDITION_KEYS.items() if keys.get(field))
