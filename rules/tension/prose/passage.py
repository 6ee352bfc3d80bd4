"""The words after an entry's name: their facts, and which of the words were never used."""

from collections.abc import Collection, Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from ...phrases.scanning import Match, Scan
from ...phrases.spelling import meant
from ...phrases.tokens import CLAUSE_ENDS, DICE, NUMBER, STATEMENT_ENDS, WORD, Token, tokens_of
from . import vocabulary
from .facts import Fact
from .phrases import grammar

_ABOUT_PEOPLE = ("aim", "mention", "object")
MAX_TOKENS = 1_500
"""A longer passage is prose or a mistake, and is searched for no phrases."""
_MOST_MENDED = 100
_TRIMMED = " \t\n,;:|/–—-"


class Unread(NamedTuple):
    """Words that may be a rule, and are not simulated."""

    text: str
    why: str


@dataclass
class Clause:
    statement: int
    part: int
    """A statement's parts are its table cells, or what stands between dashes."""
    bracketed: bool
    tokens: list[Token] = field(default_factory=list)
    spare: list[Token] = field(default_factory=list)
    """Those that no phrase covers, without the words that only join."""
    facts: list[Fact] = field(default_factory=list)

    @property
    def firm(self) -> list[Fact]:
        """The facts that flavour text would not hold by chance."""
        return [fact for fact in self.facts if _is_firm(fact)]

    @property
    def opens_a_condition(self) -> bool:
        words = {token.key for token in self.spare}
        opening = next((one.key for one in self.tokens if one.key not in vocabulary.SOFT), "")
        placed = bool(words) and opening in vocabulary.PLACES and not self.facts
        return placed or not words.isdisjoint(vocabulary.CONDITIONAL)

    def narrows(self, fact: Fact) -> bool:
        """Whether unknown words follow it as `at night` or `with swords` would."""
        after = [one.key for one in self.tokens if one.start >= fact.end]
        unknown = any(one.start >= fact.end for one in self.spare)
        return unknown and after[0] in vocabulary.PLACES


def _is_firm(fact: Fact) -> bool:
    if fact.kind == "key":
        return not fact.value.keys() <= {"ranged", "element", "damage", "hits"}
    return fact.kind not in (*_ABOUT_PEOPLE, "nothing", "timing")


def _respelt(token: Token, is_own_name: bool) -> Token:
    if is_own_name:
        return token._replace(key="user")
    if token.kind != WORD or grammar().knows(token.key):
        return token
    return token._replace(key=meant(token.key, vocabulary.TERMS) or token.key)


@lru_cache(maxsize=512)
def _scanned(text: str, own_names: frozenset[str]) -> tuple[list[Token], list[Token], list[Match]]:
    """The tokens as typed and as respelt, and their phrases. An update reads a sheet many times."""
    typed = tokens_of(text)
    tokens = [_respelt(token, text[token.start : token.end] in own_names) for token in typed]
    matches = Scan(grammar(), text, tokens).cover("fact") if len(tokens) <= MAX_TOKENS else []
    return typed, tokens, matches


class Passage:
    def __init__(self, text: str, own_names: Collection[str] = ()) -> None:
        """`own_names` are those by which a sheet may speak of its character."""
        self.text = text
        self.clauses: list[Clause] = []
        self.facts: list[Fact] = []
        typed, tokens, matches = _scanned(text, frozenset(own_names))
        self._sort(typed, matches)
        if weak := [fact for fact in self.facts if fact.weak and self._is_flavour(fact)]:
            starts = {fact.start for fact in weak}
            self.clauses, self.facts = [], []
            self._sort(typed, [one for one in matches if typed[one.start].start not in starts])
        for slip, token in zip(typed, tokens, strict=True):
            if slip.key != token.key and token.key != "user":
                for fact in (
                    one for one in self.facts[:_MOST_MENDED] if one.start <= slip.start < one.end
                ):
                    fact.guess = fact.guess or f"'{slip.key}' is read as '{token.key}'"

    def _is_flavour(self, fact: Fact) -> bool:
        clause = self.clauses[fact.clause]
        return bool(clause.spare) or clause.tokens[0].key in ("a", "an")

    def add(self, fact: Fact) -> None:
        self.facts.append(fact)
        self.clauses[fact.clause].facts.append(fact)

    def of(self, *kinds: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.kind in kinds]

    def mentions(self, key: str) -> Any:
        """The first value that is given for a key, used or not."""
        return next((fact.value[key] for fact in self.of("key") if key in fact.value), None)

    def words_of(self, fact: Fact) -> str:
        return self.text[fact.start : fact.end].strip(_TRIMMED)

    def adjoin(self, first: Fact, second: Fact) -> bool:
        """Whether nothing unknown stands between two facts of one clause."""
        spare = self.clauses[first.clause].spare
        return not any(first.end <= token.start < second.start for token in spare)

    def _sort(self, tokens: list[Token], matches: list[Match]) -> None:
        """Parts the tokens into clauses. Punctuation inside a phrase ends nothing."""
        starts = {match.start: match for match in matches}
        statement = part = depth = at = 0
        clause = None
        while at < len(tokens):
            token, match = tokens[at], starts.get(at)
            if match is None and token.key in CLAUSE_ENDS:
                opened, closed = token.key in "([{", token.key in ")]}" and depth > 0
                # What stands in brackets right after the name is a heading of its own.
                heading = closed and depth == 1 and statement == 0 and tokens[0].key in "(["
                depth += opened - closed
                ends = heading or (token.key in STATEMENT_ENDS and not depth)
                statement += ends
                part += ends or token.key in "|–"
                clause, at = None, at + 1
                continue
            if clause is None:
                self.clauses.append(clause := Clause(statement, part, depth > 0))
            covered = tokens[at : match.end if match else at + 1]
            clause.tokens += covered
            at += len(covered)
            if match:
                self._add(match.value, covered, clause)
            elif token.kind in (WORD, NUMBER, DICE, "%") and not (
                token.key in vocabulary.GLUE or token.key in vocabulary.SOFT
            ):
                clause.spare.append(token)

    def _add(self, value: Fact | list[Fact], tokens: list[Token], clause: Clause) -> None:
        words = tuple(one.key for one in tokens if one.key not in vocabulary.SOFT) or ("",)
        for fact in value if isinstance(value, list) else [value]:
            placed = replace(
                fact,
                value=deepcopy(fact.value),
                start=tokens[0].start,
                end=tokens[-1].end,
                clause=len(self.clauses) - 1,
                statement=clause.statement,
                bracketed=clause.bracketed,
                words=words,
                used=fact.kind == "nothing",
            )
            self.add(placed)

    def leftovers(self, strict: bool) -> tuple[list[Unread], str]:
        """What may be a rule and was not used, and the flavour text.

        Unless `strict`, unknown words that lead up to a fact are flavour, as in `Hurls a rock for
        5 damage`. In a passive they could be a condition.
        """
        unread: list[Unread] = []
        flavour: list[str] = []
        begun = False
        counts = {n for fact in self.of("key") if fact.used for n in _numbers(fact.value)} | {1}
        for _, grouped in groupby(self.clauses, key=lambda clause: clause.part):
            clauses = list(grouped)
            firm = [fact for clause in clauses for fact in clause.firm]
            doubts = [
                (clause, why)
                for clause in clauses
                if (why := self._doubt(clause, firm, begun, strict, counts)) is not None
            ]
            if doubts and not any(fact.used for fact in firm):
                why = next((why for _, why in doubts if why), "")
                unread.append(Unread(self._text(clauses), why))
            elif firm:
                unread += (Unread(self._text([clause]), why) for clause, why in doubts)
                doubted = {id(clause) for clause, _ in doubts}
                plain = (one for one in clauses if one.spare and not one.facts)
                flavour += (self._text([one]) for one in plain if id(one) not in doubted)
            elif any(clause.spare for clause in clauses):
                flavour.append(self._text(clauses, with_stop=True))
            begun = begun or any(not fact.bracketed for fact in firm)
        return unread, " ".join(flavour)

    def _doubt(
        self, clause: Clause, firm: list[Fact], begun: bool, strict: bool, counts: set[int]
    ) -> str | None:
        """Why a clause is not wholly understood, which may be blank; or None if it is."""
        if unused := [fact for fact in clause.facts if not fact.used]:
            return next((fact.why_not for fact in unused if fact.why_not), "")
        if not clause.spare:
            return None
        for token in clause.spare:
            counted = token.kind == NUMBER and token.key.isalpha() and token.number in counts
            word = meant(token.key, vocabulary.TERMS) if firm and token.kind == WORD else None
            if (word or token.key) in vocabulary.RULE_WORDS or (
                token.kind in (NUMBER, DICE) and not counted
            ):
                return ""
        if firm:
            after = clause.spare[-1].start > (clause.firm or firm)[0].start
            return "" if after or clause.opens_a_condition or (strict and clause.firm) else None
        words = {token.key for token in clause.tokens}
        hints = vocabulary.PEOPLE | vocabulary.CONDITIONAL
        return "" if begun and (len(clause.tokens) <= 2 or words & hints) else None

    def _text(self, clauses: list[Clause], with_stop: bool = False) -> str:
        start, end = clauses[0].tokens[0].start, clauses[-1].tokens[-1].end
        text = self.text[start:end]
        text += ")" * (text.count("(") > text.count(")"))
        stop = self.text[end : end + 1]
        return text.lstrip(_TRIMMED[:-1]) + (stop if with_stop and stop in (".", "!", "?") else "")


def _numbers(values: dict[str, Any]) -> Iterator[int]:
    return (value for value in values.values() if type(value) is int)
