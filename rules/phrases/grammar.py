"""A grammar of phrases, and the search for those that cover most of a text.

A pattern is written with:

    heal           that word, in any letter case
    heal~          heal, heals, healed or healing
    ','            a punctuation mark
    HEAL           any of the ways of saying that, from `add_words`
    <amount>       a phrase of that rule, whose value goes to the pattern's function as `amount`
    <to:who>       the same, as `to`; with <:who> the value is left out
    a | b  (a b)   either; a group
    [a]  {a}       optional; repeated, where the values named `more` arrive as a list
    ^  $           the start and the end of a clause

Lark reads the patterns. It does not read the players' text, of which only parts fit any grammar.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from lark import Lark, Transformer

from .quoting import quotes_in, unquoted
from .tokens import CLAUSE_ENDS, DICE, NUMBER, WORD, Token, tokens_of

MOST_REPEATS = 12
MOST_SKIPPED = 4
LONGEST_NAME = 8  # words

_NOTATION = r"""
?either: sequence ("|" sequence)*
?sequence: part+
?part: "(" either ")" | "[" either "]" -> optional | "{" either "}" -> repeated
    | LITERAL -> literal | RULE -> rule | CAPTURE -> capture | EDGE -> edge
LITERAL: /[a-z0-9]+~?|[%+]|'[^ ]+?'/
RULE: /[A-Z][A-Z_]*/
CAPTURE: /<[a-z_:]+>/
EDGE: "^" | "$"
%ignore /\s+/
"""
# The rules that look at the text itself, and the kinds of token that each can start with.
_BUILT_IN = {
    "number": {NUMBER},
    "dice": {DICE},
    "word": {WORD},
    "name": {WORD, '"'},
    "quoted": {'"'},
    "group": {"("},
}

Captures = tuple[tuple[str, Any], ...]


@dataclass(eq=False)
class _Node:
    kind: str
    parts: tuple["_Node", ...] = ()
    words: frozenset[str] = frozenset()
    rule: str = ""
    label: str = ""
    first: frozenset[str] | None = None
    """The keys and kinds of token that it can start with. It has "" if it can match nothing."""


class _Patterns(Transformer[Any, _Node]):
    def either(self, parts: list[_Node]) -> _Node:
        words = frozenset(word for part in parts for word in part.words)
        others = [part for part in parts if not part.words]
        return _Node("either", (*others, *([_Node("literal", words=words)] if words else [])))

    def sequence(self, parts: list[_Node]) -> _Node:
        return _Node("sequence", tuple(parts))

    def optional(self, parts: list[_Node]) -> _Node:
        return _Node("either", (parts[0], _Node("sequence")))

    def repeated(self, parts: list[_Node]) -> _Node:
        return _Node("repeated", tuple(parts))

    def literal(self, parts: list[str]) -> _Node:
        word = parts[0].strip("'")
        return _Node("literal", words=_inflected(word[:-1]) if "~" in word else frozenset([word]))

    def rule(self, parts: list[str]) -> _Node:
        return _Node("rule", rule=str(parts[0]))

    def capture(self, parts: list[str]) -> _Node:
        names = parts[0][1:-1].split(":")
        return _Node("rule", rule=names[-1], label=names[0])

    def edge(self, parts: list[str]) -> _Node:
        return _Node(str(parts[0]))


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


class Match(NamedTuple):
    start: int
    end: int
    """Places in the list of tokens."""
    value: Any


@dataclass
class Grammar:
    soft: frozenset[str]
    """Words that may stand anywhere in a phrase and change nothing, such as `the`."""
    rules: dict[str, list[tuple[_Node, Any]]] = field(default_factory=dict)

    def add(self, rule: str, patterns: Mapping[str, Any]) -> None:
        """Each pattern has its value, or a function that gives it. None refuses the match."""
        parsed: Any = _notation().parse
        self.rules.setdefault(rule, []).extend((parsed(p), value) for p, value in patterns.items())

    def add_words(self, **rules: str) -> None:
        """Rules that are only ways of saying one thing."""
        for rule, pattern in rules.items():
            self.add(rule, {pattern: True})

    def add_meanings(self, rule: str, meanings: Mapping[Any, str]) -> None:
        """A rule whose value is the key under which the matching pattern stands."""
        self.add(rule, {pattern: meaning for meaning, pattern in meanings.items()})

    def first(self, node: _Node) -> frozenset[str]:
        if node.first is None:
            node.first = frozenset(self._find_first(node))
        return node.first

    def _find_first(self, node: _Node) -> Iterable[str]:
        if node.kind == "rule":
            patterns = () if node.rule in _BUILT_IN else self.rules[node.rule]
            firsts = (self.first(pattern) for pattern, _ in patterns)
            return frozenset(_BUILT_IN.get(node.rule, ())).union(*firsts)
        if node.kind == "either":
            return frozenset().union(*map(self.first, node.parts))
        found = set(node.words) or {""}
        for part in node.parts:
            if "" in found:
                found = (found - {""}) | self.first(part)
        return found | {""} if node.kind == "repeated" else found


class Scan:
    """One text, with every match that has been tried at each place, so that none is tried twice."""

    def __init__(self, grammar: Grammar, text: str, tokens: list[Token] | None = None) -> None:
        self.grammar = grammar
        self.text = text
        self.tokens = tokens_of(text) if tokens is None else tokens
        self._known: dict[tuple[str, int], dict[int, Any]] = {}
        self._reach = [list(self._reachable(at)) for at in range(len(self.tokens) + 1)]
        self._starts = [
            {"", *(name for at in reach for name in self.tokens[at][:2])} for reach in self._reach
        ]
        self._quotes = dict(quotes_in(text))
        self._closers = _closers(self.tokens, self._quotes)
        self._ending = {token.end: at + 1 for at, token in enumerate(self.tokens)}

    def cover(self, rule: str) -> list[Match]:
        """The phrases that leave the fewest words unread, and of those the fewest phrases."""
        count = len(self.tokens)
        weights = [0]
        for token in self.tokens:
            idle = token.key in self.grammar.soft or token.key in CLAUSE_ENDS
            weights.append(weights[-1] + (0 if idle else 3 if token.kind == NUMBER else 2))
        scores = [(0, 0)] * (count + 1)
        chosen: list[Match | None] = [None] * (count + 1)
        for at in reversed(range(count)):
            scores[at] = scores[at + 1]
            for end, value in sorted(self._rule(rule, at).items(), reverse=True):
                score = (scores[end][0] + weights[end] - weights[at], scores[end][1] - 1)
                if score > scores[at] or (score == scores[at] and chosen[at] is None):
                    scores[at], chosen[at] = score, Match(at, end, value)
        matches, at = [], 0
        while at < count:
            matches += filter(None, [match := chosen[at]])
            at = match.end if match else at + 1
        return matches

    def whole(self, rule: str) -> Any:
        """The value of the rule if it matches all of the text, or else None."""
        return self._rule(rule, 0).get(len(self.tokens))

    def _reachable(self, at: int) -> Iterator[int]:
        for place in range(at, min(at + MOST_SKIPPED + 1, len(self.tokens))):
            yield place
            if self.tokens[place].key not in self.grammar.soft:
                return

    def _rule(self, rule: str, at: int) -> dict[int, Any]:
        """Its value by where it ends. Of two matches that end together, the earlier pattern's."""
        if (known := self._known.get((rule, at))) is not None:
            return known
        found = self._known[rule, at] = {}
        if rule in _BUILT_IN:
            for place in self._reach[at]:
                found |= dict(self._built_in(rule, place)) | found
            return found
        for pattern, meaning in self.grammar.rules[rule]:
            for end, captures in self._match(pattern, at).items():
                if end > at and end not in found:
                    value = _call(meaning, captures) if callable(meaning) else meaning
                    if value is not None:
                        found[end] = value
        return found

    def _match(self, node: _Node, at: int) -> dict[int, Captures]:
        if (node.first or self.grammar.first(node)).isdisjoint(self._starts[at]):
            return {}
        match node.kind:
            case "literal":
                return {p + 1: () for p in self._reach[at] if self.tokens[p].key in node.words}
            case "rule":
                values = self._rule(node.rule, at).items()
                return {end: ((node.label, v),) if node.label else () for end, v in values}
            case "either":
                found: dict[int, Captures] = {}
                for part in node.parts:
                    found = self._match(part, at) | found
                return found
            case "sequence":
                found = {at: ()}
                for part in node.parts:
                    if not (found := self._continued(found, part)):
                        break
                return found
            case "repeated":
                found = latest = {at: ()}
                for _ in range(MOST_REPEATS):
                    if not (latest := self._continued(latest, node.parts[0])):
                        break
                    found = latest | found
                return found
        beside = at - 1 if node.kind == "^" else at
        edge = not 0 <= beside < len(self.tokens) or self.tokens[beside].key in CLAUSE_ENDS
        return {at: ()} if edge or (node.kind == "^" and self.tokens[beside].key == ":") else {}

    def _continued(self, begun: dict[int, Captures], part: _Node) -> dict[int, Captures]:
        found: dict[int, Captures] = {}
        for at, captures in sorted(begun.items(), key=lambda one: -len(one[1])):
            for end, more in self._match(part, at).items():
                found.setdefault(end, captures + more)
        return found

    def _built_in(self, rule: str, at: int) -> Iterator[tuple[int, Any]]:
        token = self.tokens[at]
        if token.kind not in _BUILT_IN[rule]:
            return
        if token.kind == '"':
            if (end := self._quotes.get(token.start, -1)) in self._ending:
                yield self._ending[end], unquoted(self.text[token.start : end])
        elif rule == "group":
            if (closer := self._closers.get(at)) is not None:
                yield closer + 1, Excerpt(self.text, token.end, self.tokens[closer].start)
        elif rule == "name":
            yield from self._names(at)
        elif rule == "number":
            yield from [] if token.number is None else [(at + 1, token.number)]
        elif token.key not in self.grammar.soft:
            yield at + 1, token.key

    def _names(self, at: int) -> Iterator[tuple[int, str]]:
        """A name is words with capitals, which `of` or `the` may join."""
        start = self.tokens[at].start
        for place in range(at, min(at + LONGEST_NAME, len(self.tokens))):
            token = self.tokens[place]
            if token.kind in (WORD, NUMBER) and self.text[token.start].isupper():
                yield place + 1, self.text[start : token.end]
            elif place == at or token.key not in ("of", "the", "'s"):
                return


class Excerpt(NamedTuple):
    """What stands in a pair of brackets. It is cut out only if it is read."""

    whole: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.whole[self.start : self.end]


def _call(meaning: Callable[..., Any], captures: Captures) -> Any:
    values: dict[str, Any] = {}
    for label, value in captures:
        values[label] = [*values.get(label, ()), value] if label == "more" else value
    return meaning(**values)


def _closers(tokens: list[Token], quotes: Mapping[int, int]) -> dict[int, int]:
    """Where each round bracket is closed. Those in quotes are text."""
    closers, opened, quoted_to = {}, [], 0
    for at, token in enumerate(tokens):
        if token.start < quoted_to:
            continue
        if token.start in quotes:
            quoted_to = quotes[token.start]
        elif token.key == "(":
            opened.append(at)
        elif token.key == ")" and opened:
            closers[opened.pop()] = at
    return closers
