"""A grammar of phrases, which `scanning.py` looks for in a text.

A pattern is written with:

    heal           that word, in any letter case
    heal~          heal, heals, healed or healing
    ','            a punctuation mark
    HEAL           any of the ways of saying that, from `add_words`
    <amount>       a phrase of that rule, whose value goes to the pattern's function as `amount`
    <to:who>       the same, as `to`; with <:who> the value is left out
    a | b  (a b)   either; a group
    [a]  {a}       optional; repeated, where the values named `more` arrive as a list
    a & [b] & {c}  in any order, where c may stand anywhere but first
    ^  $           the start and the end of a clause

Lark reads the patterns. It does not read the players' text, of which only parts fit any grammar.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from lark import Lark, Transformer

from .tokens import DICE, NUMBER, WORD

Rules = dict[str, Mapping[Any, Any]]

_MOST_REMEMBERED = 50_000

_NOTATION = r"""
?either: unordered ("|" unordered)*
?unordered: sequence ("&" sequence)*
?sequence: part+
?part: "(" either ")" | "[" either "]" -> optional | "{" either "}" -> repeated
    | LITERAL -> literal | RULE -> rule | CAPTURE -> capture | EDGE -> edge
LITERAL: /[a-z0-9]+~?|[%+]|'[^ ]+?'/
RULE: /[A-Z][A-Z_]*/
CAPTURE: /<[a-z0-9_:]+>/
EDGE: "^" | "$"
%ignore /\s+/
"""
# The rules that look at the text itself, and the kinds of token that each can start with.
BUILT_IN = {
    "number": {NUMBER},
    "dice": {DICE},
    "word": {WORD},
    "name": {WORD, '"'},
    "quoted": {'"'},
    "group": {"("},
}


@dataclass(eq=False)
class Node:
    kind: str
    parts: tuple["Node", ...] = ()
    words: frozenset[str] = frozenset()
    rule: str = ""
    label: str = ""
    first: frozenset[str] | None = None
    """The keys and kinds of token that it can start with. It has "" if it can match nothing."""

    def all_words(self) -> Iterator[str]:
        yield from self.words
        for part in self.parts:
            yield from part.all_words()


class _Patterns(Transformer[Any, Node]):
    def either(self, parts: list[Node]) -> Node:
        words = frozenset(word for part in parts for word in part.words)
        others = [part for part in parts if not part.words]
        return Node("either", (*others, *([Node("literal", words=words)] if words else [])))

    def sequence(self, parts: list[Node]) -> Node:
        return Node("sequence", tuple(parts))

    def unordered(self, parts: list[Node]) -> Node:
        return Node("unordered", tuple(parts))

    def optional(self, parts: list[Node]) -> Node:
        return Node("either", (parts[0], Node("sequence")))

    def repeated(self, parts: list[Node]) -> Node:
        return Node("repeated", tuple(parts))

    def literal(self, parts: list[str]) -> Node:
        word = parts[0][1:-1] if parts[0].startswith("'") else parts[0]
        return Node("literal", words=_inflected(word[:-1]) if "~" in word else frozenset([word]))

    def rule(self, parts: list[str]) -> Node:
        return Node("rule", rule=str(parts[0]))

    def capture(self, parts: list[str]) -> Node:
        names = parts[0][1:-1].split(":")
        return Node("rule", rule=names[-1], label=names[0])

    def edge(self, parts: list[str]) -> Node:
        return Node(str(parts[0]))


def _inflected(word: str) -> frozenset[str]:
    stem = word.removesuffix("e")
    endings = [f"{word}s", f"{stem}es", f"{stem}ed", f"{stem}ing"]
    endings += [f"{word}{word[-1]}ed", f"{word}{word[-1]}ing"]
    endings += [f"{word[:-1]}ies", f"{word[:-1]}ied"] if word.endswith("y") else []
    return frozenset([word, *endings])


def words_of(written: str) -> frozenset[str]:
    """The words of a list that is parted by spaces, where `heal~` stands for all its forms."""
    forms = (_inflected(word[:-1]) if "~" in word else [word] for word in written.split())
    return frozenset(word for several in forms for word in several)


@cache
def _notation() -> Lark:
    return Lark(_NOTATION, start="either", parser="lalr", transformer=_Patterns())


@dataclass
class Grammar:
    soft: frozenset[str]
    """Words that may stand anywhere in a phrase and change nothing, such as `the`."""
    rules: dict[str, list[tuple[Node, Any]]] = field(default_factory=dict)
    _words: set[str] = field(default_factory=set)
    _beginning: dict[tuple[str, frozenset[str]], list[tuple[Node, Any]]] = field(
        default_factory=dict
    )

    def add(self, rule: str, patterns: Mapping[str, Any]) -> None:
        """Each pattern has its value, or a function that gives it. None refuses the match."""
        parsed: Any = _notation().parse
        added = [(parsed(pattern), value) for pattern, value in patterns.items()]
        self.rules.setdefault(rule, []).extend(added)
        self._words.update(word for node, _ in added for word in node.all_words())

    def add_words(self, **rules: str) -> None:
        """Rules that are only ways of saying one thing."""
        for rule, pattern in rules.items():
            self.add(rule, {pattern: True})

    def add_meanings(self, rule: str, meanings: Mapping[Any, str]) -> None:
        """A rule whose value is the key under which the matching pattern stands."""
        self.add(rule, {pattern: meaning for meaning, pattern in meanings.items()})

    def knows(self, word: str) -> bool:
        return word in self._words or word in self.soft

    def patterns_from(self, rule: str, starts: frozenset[str]) -> list[tuple[Node, Any]]:
        """Those of a rule that can begin with one of these keys or kinds of token."""
        if (found := self._beginning.get((rule, starts))) is None:
            found = [one for one in self.rules[rule] if not self.first(one[0]).isdisjoint(starts)]
            if len(self._beginning) < _MOST_REMEMBERED:
                self._beginning[rule, starts] = found
        return found

    def first(self, node: Node) -> frozenset[str]:
        if node.first is None:
            node.first = frozenset(self._find_first(node))
        return node.first

    def _find_first(self, node: Node) -> Iterable[str]:
        if node.kind == "rule":
            patterns = () if node.rule in BUILT_IN else self.rules[node.rule]
            firsts = (self.first(pattern) for pattern, _ in patterns)
            return frozenset(BUILT_IN.get(node.rule, ())).union(*firsts)
        if node.kind == "either":
            return frozenset().union(*map(self.first, node.parts))
        if node.kind == "unordered":
            return frozenset().union(*map(self.first, node.parts)) - {""}
        found = set(node.words) or {""}
        for part in node.parts:
            if "" in found:
                found = (found - {""}) | self.first(part)
        return found | {""} if node.kind == "repeated" else found
