"""The search for the phrases of a grammar that cover most of a text."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from .grammar import BUILT_IN, Grammar, Node
from .quoting import quotes_in, unquoted
from .tokens import CLAUSE_ENDS, NUMBER, WORD, Token, tokens_of

MOST_REPEATS = 12
MOST_SKIPPED = 4
LONGEST_NAME = 8  # words

_FRACTION = re.compile(r"[1-4]/[2-5]\b")
# Among words in any order, one of these at the end belongs to what follows: `+2 Armor for all`.
_LEAD_ON = frozenset(("to", "for", "by", "on", "in", "all", "any", "with", "as", "that", "from"))

Captures = tuple[tuple[str, Any], ...]


class Match(NamedTuple):
    start: int
    end: int
    """Places in the list of tokens."""
    value: Any


class Scan:
    """One text, with every match that has been tried at each place, so that none is tried twice."""

    def __init__(self, grammar: Grammar, text: str, tokens: list[Token] | None = None) -> None:
        self.grammar = grammar
        self.text = text
        self.tokens = tokens_of(text) if tokens is None else tokens
        self._known: dict[tuple[str, int], dict[int, Any]] = {}
        self._reach = [list(self._reachable(at)) for at in range(len(self.tokens) + 1)]
        self._starts = [
            frozenset(["", *(name for at in reach for name in self._names_of(at))])
            for reach in self._reach
        ]
        self._quotes = dict(quotes_in(text))
        self._closers = _closers(self.tokens, self._quotes)
        self._ending = {token.end: at + 1 for at, token in enumerate(self.tokens)}

    def cover(self, rule: str, last_resort: str = "") -> list[Match]:
        """The phrases that leave the fewest words unread, and of those the fewest phrases.

        One of the rule `last_resort` is taken only where it reads words that no others do.
        """
        count = len(self.tokens)
        weights = [0]
        for token in self.tokens:
            idle = token.key in self.grammar.soft or token.key in CLAUSE_ENDS
            idle = idle or (token.key == "+" and is_spaced(self.text, token))
            weights.append(weights[-1] + (0 if idle else 3 if token.kind == NUMBER else 2))
        scores = [(0, 0)] * (count + 1)
        chosen: list[Match | None] = [None] * (count + 1)
        for at in reversed(range(count)):
            scores[at] = scores[at + 1]
            sure = self._rule(rule, at)
            loose = self._rule(last_resort, at) if last_resort else {}
            for end, value in sorted((loose | sure).items(), reverse=True):
                cost = 1 if end in sure else count
                score = (scores[end][0] + weights[end] - weights[at], scores[end][1] - cost)
                if score > scores[at] or (score == scores[at] and chosen[at] is None):
                    scores[at], chosen[at] = score, Match(at, end, value)
        matches, at = [], 0
        while at < count:
            match = chosen[at]
            matches += [match] if match else []
            at = match.end if match else at + 1
        return matches

    def whole(self, rule: str) -> Any:
        """The value of the rule if it matches all of the text, or else None."""
        return self._rule(rule, 0).get(len(self.tokens))

    def _names_of(self, at: int) -> tuple[str, ...]:
        key, kind = self.tokens[at][:2]
        return (key, kind) if self.grammar.knows(key) else (kind,)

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
        if rule in BUILT_IN:
            for place in self._reach[at]:
                found |= dict(self._built_in(rule, place)) | found
            return found
        for pattern, meaning in self.grammar.patterns_from(rule, self._starts[at]):
            for end, captures in self._match(pattern, at).items():
                if end > at and end not in found:
                    value = _call(meaning, captures) if callable(meaning) else meaning
                    if value is not None:
                        found[end] = value
        return found

    def _match(self, node: Node, at: int) -> dict[int, Captures]:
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
                    if not (part.first or self.grammar.first(part)).isdisjoint(self._starts[at]):
                        found = self._match(part, at) | found
                return found
            case "sequence":
                found = {at: ()}
                for part in node.parts:
                    if not (found := self._continued(found, part)):
                        break
                return found
            case "unordered":
                return self._in_any_order(node.parts, at)
            case "repeated":
                found = latest = {at: ()}
                for _ in range(MOST_REPEATS):
                    if not (latest := self._continued(latest, node.parts[0])):
                        break
                    found = latest | found
                return found
        beside = at - 1 if node.kind == "^" else at
        while node.kind == "$" and beside < len(self.tokens) and self._is_filler(beside):
            beside += 1
        edge = not 0 <= beside < len(self.tokens) or self.tokens[beside].key in CLAUSE_ENDS
        if node.kind == "$" and edge and _FRACTION.match(self.text, self.tokens[at - 1].start):
            return {}
        edge = edge or (node.kind == "$" and self.tokens[beside].key == "but")
        return {at: ()} if edge or (node.kind == "^" and self.tokens[beside].key == ":") else {}

    def _in_any_order(self, parts: tuple[Node, ...], at: int) -> dict[int, Captures]:
        needed = {part for part in parts if "" not in self.grammar.first(part)}
        found: dict[int, Captures] = {}
        ways: dict[tuple[int, frozenset[Node]], Captures] = {(at, frozenset()): ()}
        for _ in range(MOST_REPEATS):
            begun, ways = ways, {}
            for (place, used), captures in begun.items():
                for part in (one for one in parts if one not in used):
                    if (is_filler := part.kind == "repeated") and place == at:
                        continue
                    for end, more in self._match(
                        part.parts[0] if is_filler else part, place
                    ).items():
                        if end > place:
                            ways.setdefault(
                                (end, used if is_filler else used | {part}), captures + more
                            )
            whole = {end: taken for (end, used), taken in ways.items() if needed <= used}
            found = {
                end: whole[end] for end in whole if self.tokens[end - 1].key not in _LEAD_ON
            } | found
        return found

    def _is_filler(self, at: int) -> bool:
        return self.tokens[at].kind == WORD and self.tokens[at].key in self.grammar.soft

    def _continued(self, begun: dict[int, Captures], part: Node) -> dict[int, Captures]:
        found: dict[int, Captures] = {}
        # Of two ways to one place, that which has taken more values is kept.
        ways = begun.items() if len(begun) == 1 else sorted(begun.items(), key=_fewer_values)
        for at, captures in ways:
            for end, more in self._match(part, at).items():
                found.setdefault(end, captures + more)
        return found

    def _built_in(self, rule: str, at: int) -> Iterator[tuple[int, Any]]:
        token = self.tokens[at]
        if token.kind not in BUILT_IN[rule]:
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


def is_spaced(text: str, token: Token) -> bool:
    """A plus between spaces may only mean `and`."""
    return text[token.start - 1 : token.end + 1] == f" {token.key} "


class Excerpt(NamedTuple):
    """What stands in a pair of brackets. It is cut out only if it is read."""

    whole: str
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.whole[self.start : self.end]


def _fewer_values(way: tuple[int, Captures]) -> int:
    return -len(way[1])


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
