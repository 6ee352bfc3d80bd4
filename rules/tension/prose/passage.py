"""The words after an entry's name, as clauses. A clause gives all of its parts, or none."""

from collections.abc import Collection, Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby, takewhile
from typing import NamedTuple

from ...phrases.scanning import Match, Scan
from ...phrases.spelling import meant
from ...phrases.tokens import CLAUSE_ENDS, DICE, NUMBER, STATEMENT_ENDS, WORD, Token, tokens_of
from .flavour import REASONS, only_describes, only_looks
from .parts import Part, Parts
from .phrases import grammar
from .vocabulary import JOINERS, SOFT, TERMS

MAX_TOKENS = 1_500
"""A longer passage is prose or a mistake, and is searched for no phrases."""
_BREAKS = CLAUSE_ENDS | JOINERS | REASONS | {":", "+", "plus"}
_AFTER_A_NAME = ("can", "cannot", "cant", "may", "will", "would", "must", "also")
_LABELS = ("kind", "tagged", "element", "persona", "status", "dial", "and", "summons", "summon")


class Unread(NamedTuple):
    """Words that are not played."""

    text: str
    words: frozenset[str]


@dataclass
class _Clause:
    sentence: int
    stretch: int
    """A sentence has several where dashes, bars or colons part it."""
    link: str
    bracketed: bool
    tokens: list[Token] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    is_whole: bool = True
    tail: tuple[int, int] | None = None
    """Where, in its tokens and its parts, a clause of its own could begin after unknown words."""

    @property
    def is_firm(self) -> bool:
        """Whether it says more than a word of description could say by chance."""
        return self.is_whole and any(
            part.is_deed
            or (
                part.kind == "key" and part.value.keys() - {"ranged", "element", "damage", "figure"}
            )
            or part.kind in ("attack", "save", "requires", "turns")
            for part in self.parts
        )


@dataclass
class Passage:
    parts: Parts
    unread: list[Unread]
    """What may be a rule. With any of these there is no entry."""
    described: list[Unread]
    starts_with_rule: bool = False


def read_passage(text: str, own_names: Collection[str] = ()) -> Passage:
    """`own_names` are those by which a sheet may speak of its character."""
    tokens, matches = _scanned(text, frozenset(own_names))
    clauses = [half for whole in _clauses(text, tokens, matches) for half in _halves(whole)]
    passage = Passage(Parts(), [], [], bool(clauses) and clauses[0].is_firm)
    read = {token.key for clause in clauses if clause.is_firm for token in clause.tokens}
    leads = True
    for stretch in _stretches(clauses):
        first_rule = next((at for at, one in enumerate(stretch) if one.is_firm), len(stretch))
        # A word that stands among unknown ones is as unknown as they are.
        known = max((at + 1 for at in range(first_rule) if not stretch[at].is_whole), default=0)
        if known and not any(one.is_firm or (leads and not one.link) for one in stretch):
            known = len(stretch)
        if known:
            tokens = [token for clause in stretch[:known] for token in clause.tokens]
            joined = known < len(stretch)
            tokens += [
                Token(one.link, WORD, 0, 0) for one in stretch[1:known] if one.link.isalpha()
            ]
            describes = (leads or not joined) and only_describes(tokens, leads, read)
            (passage.described if describes else passage.unread).append(
                _unread(text, stretch[:known], with_stop=not joined)
            )
            if joined:
                passage.parts.append(
                    replace(stretch[known].parts[0], kind="lead_in", value=tokens[0].key)
                )
        for clause in stretch[known:]:
            explains = clause.link in REASONS
            if clause.is_whole and not explains and _looks_fit(clause, leads, read, passage):
                passage.parts += clause.parts
            elif (explains or _is_a_remark(clause)) and only_describes(clause.tokens, explains, ()):
                passage.described.append(_unread(text, [clause]))
            else:
                passage.unread.append(_unread(text, [clause]))
            leads = leads and (clause.bracketed or not any(map(_does, clause.parts)))
    passage.parts.take("nothing")
    return passage


def _is_a_remark(clause: _Clause) -> bool:
    """As `it's a real rock` is. A clause with no subject of its own goes on with a rule."""
    return [token.key for token in clause.tokens[:2]] in (
        ["it", "'s"],
        ["its", "a"],
        ["she", "'s"],
        ["he", "'s"],
    )


def _stretches(clauses: list[_Clause]) -> Iterator[list[_Clause]]:
    """An opening such as `Once per battle,` stands apart from what follows it."""
    opening = list(
        takewhile(
            lambda one: (
                one.is_firm and all(part.kind == "key" and not _does(part) for part in one.parts)
            ),
            clauses,
        )
    )
    yield from [opening] if opening else []
    yield from (list(one) for _, one in groupby(clauses[len(opening) :], lambda one: one.stretch))


def _does(part: Part) -> bool:
    return part.is_deed or (part.kind == "key" and "power" in part.value)


def _looks_fit(clause: _Clause, leads: bool, read: set[str], passage: Passage) -> bool:
    """A bolt or a cloud is how it looks, unless it comes as one more thing that it does."""
    for look in (part for part in clause.parts if part.kind == "look"):
        others = read - set(look.words) | {w for p in clause.parts if p.is_deed for w in p.words}
        words = [word for word in look.words if word not in ("summons", "summon")]
        if not (leads or clause.is_firm or clause.link != ".") or not only_looks(words, others):
            return False
        if unknown := [word for word in words if word.isalpha() and not grammar().knows(word)]:
            passage.described.append(Unread(" ".join(unknown), frozenset(unknown)))
    return True


def _unread(text: str, clauses: list[_Clause], with_stop: bool = False) -> Unread:
    tokens = [token for clause in clauses for token in clause.tokens]
    start, end = tokens[0].start, tokens[-1].end
    words = text[start : end + (with_stop and text[end : end + 1] in (".", "!", "?"))]
    words += ")" * (words.count("(") > words.count(")"))
    return Unread(words, frozenset(token.key for token in tokens))


@lru_cache(maxsize=512)
def _scanned(text: str, own_names: frozenset[str]) -> tuple[list[Token], list[Match]]:
    """An update reads a sheet many times."""
    typed = tokens_of(text)
    if len(typed) > MAX_TOKENS:
        return typed, []
    tokens = [
        token._replace(key=_key(text, typed, at, own_names)) for at, token in enumerate(typed)
    ]
    return tokens, Scan(grammar(), text, tokens).cover("part")


def _key(text: str, tokens: list[Token], at: int, own_names: frozenset[str]) -> str:
    """A slip of the keyboard is mended, and a name is told from a word."""
    token = tokens[at]
    typed = text[token.start : token.end]
    before = tokens[at - 1].key if at else "."
    if token.kind != WORD or (before in _LABELS and before != "and"):
        return token.key
    if typed in own_names:
        return "user"
    if grammar().knows(token.key):
        return token.key
    if word := meant(token.key, TERMS):
        return word
    # A name is followed by what one person does or has.
    after = tokens[at + 1].key if at + 1 < len(tokens) else ""
    goes_on = after.endswith("s") or after in _AFTER_A_NAME
    is_name = typed.istitle() and not typed.endswith(("ly", "ing", "ed", "times"))
    # On a sheet, another name in mid-sentence is somebody else's.
    may_be_own = not own_names or before in _BREAKS
    is_plain = only_describes([token], True, ())
    return "named" if goes_on and is_name and may_be_own and is_plain else token.key


def _clauses(text: str, tokens: list[Token], matches: list[Match]) -> Iterator[_Clause]:
    """Punctuation inside a phrase ends nothing."""
    starts = {match.start: match for match in matches}
    sentence = stretch = depth = count = at = 0
    clause, link = None, "."
    while at < len(tokens):
        token, match = tokens[at], starts.get(at)
        purpose = token.key == "to" and at + 1 in starts and _is_verb(starts[at + 1].value)
        is_sign = token.key == "+" and any(
            one.kind in (NUMBER, DICE) for one in tokens[at + 1 : at + 2]
        )
        if token.key == ":" or (
            match is None and not is_sign and (token.key in _BREAKS or purpose)
        ):
            depth += (token.key in tuple("([{")) - (token.key in tuple(")]}") and depth > 0)
            ends = token.key in STATEMENT_ENDS and not (depth and token.key == ";")
            # What stands in brackets right after the name is a heading of its own.
            heading = token.key in ")]" and not stretch and tokens[0].key in "(["
            sentence += ends
            stretch += ends or heading or token.key in "|–:"
            link = "." if ends else link if link == "." and clause is None else token.key
            yield from [clause] if clause and clause.tokens else []
            clause = None
            if match is None:
                at += 1
                continue
        if clause is None:
            clause, count = _Clause(sentence, stretch, link, depth > 0), count + 1
        covered = [one for one in tokens[at : match.end if match else at + 1] if one.key != ":"]
        at = match.end if match else at + 1
        if match:
            parts = _placed(match, covered, clause, count, text)
            if not (clause.is_whole or clause.tail) and _opens_a_clause(parts):
                clause.tail = len(clause.tokens), len(clause.parts)
            clause.parts += parts
        elif token.kind not in (WORD, NUMBER, DICE, "'s") and token.key not in "%+-<>=x":
            continue  # a quote, an emoji or the like
        elif token.key not in SOFT:
            clause.is_whole, clause.tail = False, None
        clause.tokens += covered
    yield from [clause] if clause and clause.tokens else []


def _is_verb(value: Part | list[Part]) -> bool:
    first = value[0] if isinstance(value, list) else value
    return first.kind == "attack" or (first.is_deed and first.voice != "bare")


def _opens_a_clause(parts: list[Part]) -> bool:
    """`...at one enemy`, `...that deals` and `...heals an ally` follow whatever does so."""
    first = parts[0]
    aimed = any(part.who not in (None, "self", "it", "his") for part in parts)
    if first.kind in ("object", "attack", "key"):
        return aimed or first.value == "weapon"
    if first.is_deed and first.voice != "bare":
        return first.words[0].endswith("ing") or first.voice == "active" or aimed
    return first.value == "thing" or (first.kind == "damage" and first.words[0] == "for")


def _halves(clause: _Clause) -> list[_Clause]:
    if clause.tail is None or all(one.kind == "who" for one in clause.parts[clause.tail[1] :]):
        return [clause]
    tokens, parts = clause.tail
    rest = replace(clause, tokens=clause.tokens[tokens:], parts=clause.parts[parts:], is_whole=True)
    return [replace(clause, tokens=clause.tokens[:tokens]), replace(rest, link="")]


def _placed(
    match: Match, tokens: list[Token], clause: _Clause, count: int, text: str
) -> list[Part]:
    parts = match.value if isinstance(match.value, list) else [match.value]
    return [
        replace(
            part,
            value=deepcopy(part.value),
            text=text[tokens[0].start : tokens[-1].end],
            words=tuple(token.key for token in tokens if token.key not in SOFT),
            sentence=clause.sentence,
            clause=count,
            link="" if clause.parts or at else clause.link,
            bracketed=clause.bracketed,
        )
        for at, part in enumerate(parts)
    ]
