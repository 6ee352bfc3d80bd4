"""The words after an entry's name, as clauses. A clause gives all of its parts, or none."""

import re
from collections.abc import Collection, Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import dropwhile, groupby
from typing import NamedTuple

from ...phrases.grammar import words_of
from ...phrases.scanning import Match, Scan, is_spaced
from ...phrases.spelling import meant
from ...phrases.tokens import CLAUSE_ENDS, DICE, NUMBER, STATEMENT_ENDS, WORD, Token, tokens_of
from .flavour import (
    CROWDS,
    FOES,
    FRIENDS,
    Standing,
    has_rule_word,
    is_a_cry,
    is_plain,
    only_describes,
    topics_of,
)
from .parts import Part, Parts
from .phrases import grammar
from .vocabulary import JOINERS, NO_SLIPS, PEOPLES, REASONS, SOFT, SPELLINGS, TERMS

MAX_TOKENS = 1_500
"""A longer passage is prose or a mistake, and is searched for no phrases."""
_BREAKS = CLAUSE_ENDS | JOINERS | REASONS | {":", "+", "plus"}
_AFTER_A_NAME = ("can", "cannot", "cant", "may", "will", "would", "must", "also", "doesnt")
_BEFORE_A_NAME = words_of("at on to hit~ attack~ strike~ miss~ target~ touch~ hurt~ heal~ give~")
_LABELS = ("kind", "tagged", "element", "persona", "status", "dial", "summons", "summon", "casts")
_FACES = re.compile(r"(?<=\s)(?:[:;]-?[()3DPp]|<3|x[dD]|\^_?\^|uwu)(?=\s|$)")
_ANOTHER = {"he": "they", "him": "them", "his": "their"}
_SPOKEN = re.compile(r'(?<![a-z] )["“]([^"“”]{1,300}[.!?])["”]')
_LED = ("damage", "deals", "bonuses", "chance")
_SIDES = ("foes", "allies", "us", "party")
# In `hits a sleeping foe`, nobody is put to sleep.
_IN_A_STATE = re.compile(
    r"\b(?:an?|any|one|all|each|every|the|to|on) (\w+(?:ing|ed)) (?:foe|enem|target|oppon|all[yi])"
)
_AFTER_A_COUNT = re.compile(r"\d\) ?: ?[-+]")  # `Arrows (10): +2 damage` is no sum
# Such a blow may do its owner no damage.
_AT_ITS_GEAR = re.compile(r"(?i)\b(?:strike|hit|attack)s? (?:\w+ )?\w+['’]s (?:weapon|shield|armo)")
_WHOLE_SIDE = re.compile(r"(?i)\b(?:all|every\w*|each|whole|entire|side|team|party)\b")


class Unread(NamedTuple):
    """Words that are not played."""

    text: str
    words: frozenset[str]
    people: frozenset[str] = frozenset()
    """An ally, or all of a side, where the words speak of them."""


@dataclass
class _Clause:
    sentence: int
    stretch: int
    """A sentence has several where dashes, bars or colons part it."""
    link: str
    bracketed: bool
    pieces: list[tuple[list[Token], list[Part] | None]] = field(default_factory=list)
    """Each phrase with its parts, and each word that is in none with None."""

    @property
    def tokens(self) -> list[Token]:
        return [token for tokens, _ in self.pieces for token in tokens]

    @property
    def parts(self) -> list[Part]:
        return [part for _, parts in self.pieces for part in parts or ()]

    @property
    def is_whole(self) -> bool:
        return self.link not in REASONS and all(parts is not None for _, parts in self.pieces)

    @property
    def is_firm(self) -> bool:
        return self.is_whole and any(map(_is_firm, self.parts))


def _is_firm(part: Part) -> bool:
    """Whether it says more than a word of description could say by chance."""
    if part.kind == "key":
        return bool(part.value.keys() - {"element", "damage", "figure"})
    return part.is_deed or part.kind in ("attack", "save", "requires", "turns", "die", "use")


@dataclass
class Passage:
    parts: Parts
    unread: list[Unread]
    """What may be a rule. With any of these there is no entry."""
    described: list[Unread]
    starts_with_rule: bool = False
    said: str = ""
    """The keys of all its words, read or not."""
    has_loose_he: bool = False
    """Whether `he` or `she` comes after a foe or an ally, and so may stand for that one."""

    @property
    def words(self) -> set[str]:
        return set(self.said.split(" "))


def read_passage(text: str, own_names: Collection[str] = ()) -> Passage:
    """`own_names` are those by which a sheet may speak of its character."""
    text, cries = _without_cries(text)
    tokens, matches = _scanned(text, frozenset(own_names))
    clauses = [part for whole in _clauses(text, tokens, matches) for part in _parted(whole)]
    passage = Passage(Parts(), [], cries, bool(clauses) and clauses[0].is_firm)
    passage.said = " ".join(token.key for token in tokens)
    later = dropwhile(lambda token: token.key not in FOES | FRIENDS, tokens)
    passage.has_loose_he = any(token.key in ("he", "she") for token in later)
    topics = topics_of(part for clause in clauses if clause.is_firm for part in clause.parts)
    leads = True
    last = next((one for one in reversed(clauses) if one.is_firm), None)
    for _, stretch in groupby(clauses, lambda one: one.stretch):
        runs = _runs(list(stretch), leads)
        for at, run in enumerate(runs):
            if all(clause.is_whole for clause in run):
                for clause in run:
                    _add_read(passage, text, clause, leads, topics)
                    leads = leads and (clause.bracketed or not any(map(_does, clause.parts)))
                    leads = leads and clause is not last
            else:
                later = runs[at + 1] if at + 1 < len(runs) else []
                after = run[0].link if run[0].link in REASONS or (at and not leads) else None
                _add_unread(passage, text, run, later, Standing(leads, after), topics)
    passage.parts.take("nothing")
    return passage


def _without_cries(text: str) -> tuple[str, list[Unread]]:
    """A sentence in quotes is spoken, so its `hurt` is no rule, unless it speaks of the game."""
    cries = []
    for found in _SPOKEN.finditer(text):
        keys = [token.key for token in tokens_of(found[1])]
        if is_a_cry(keys, ()) and not FOES.union(FRIENDS, CROWDS).intersection(keys):
            cries.append(Unread(found[1], frozenset()))
            text = text.replace(found[0], ".".ljust(len(found[0])))
    return text, cries


def _runs(stretch: list[_Clause], leads: bool) -> list[list[_Clause]]:
    """Its clauses, in runs that are read and runs that are not.

    A stray word of the rules that stands among unknown ones is as unknown as they are.
    """
    is_read = [clause.is_whole for clause in stretch]
    for is_firm, group in groupby(range(len(stretch)), lambda at: stretch[at].is_firm):
        places = list(group)
        if is_firm or not (unknown := [at for at in places if not is_read[at]]):
            continue
        first = unknown[0] if places[0] else 0
        is_aim = leads and any(not stretch[at].link for at in places[1:])
        last = unknown[-1] if places[-1] + 1 < len(stretch) or is_aim else places[-1]
        for at in range(first, last + 1):
            is_idle = stretch[at].is_whole and all(p.kind == "nothing" for p in stretch[at].parts)
            is_read[at] = is_idle and not unknown[0] < at < unknown[-1]
    groups = groupby(zip(stretch, is_read, strict=True), lambda pair: pair[1])
    return [[clause for clause, _ in group] for _, group in groups]


def _does(part: Part) -> bool:
    return part.is_deed or (part.kind == "key" and "power" in part.value)


def _add_read(passage: Passage, text: str, clause: _Clause, leads: bool, topics: set[str]) -> None:
    """A bolt or a cloud is how it looks, unless it comes as one more thing that it does."""
    statuses = {word for part in clause.parts if part.kind == "status" for word in part.words}
    states = _IN_A_STATE.findall(" ".join(token.key for token in clause.tokens))
    is_across = any(_AFTER_A_COUNT.search(part.text) for part in clause.parts)
    is_at_gear = _AT_ITS_GEAR.search(text[clause.tokens[0].start : clause.tokens[-1].end])
    if is_across or is_at_gear or statuses.intersection(states):
        passage.unread.append(_unread(text, [clause]))
        return
    for look in (part for part in clause.parts if part.kind == "look"):
        words = [word for word in look.words if word.isalpha()]
        unknown = [word for word in words if not grammar().knows(word)]
        sights = set(words) - {"ranged", "melee", "atk", "x", "against", "summons", "summon"}
        is_more = not (leads or clause.is_firm or clause.link != ".")
        if is_more or has_rule_word(sights, topics):
            passage.unread.append(_unread(text, [clause]))
            return
        passage.described += [Unread(" ".join(unknown), frozenset(unknown))] * bool(unknown)
    passage.parts += clause.parts


def _add_unread(
    passage: Passage,
    text: str,
    run: list[_Clause],
    later: list[_Clause],
    standing: Standing,
    topics: set[str],
) -> None:
    """`later` are the clauses that are read right after it."""
    parts = [part for clause in later for part in clause.parts]
    keys = [key for one in run for key in (one.link, *(t.key for t in one.tokens)) if key]
    keys, start = keys[bool(run[0].link) :], run[0].tokens[0].start
    # An aside in brackets, or one that only numbers follow, leads up to nothing.
    says_how = any(part.is_deed for part in parts) and not run[0].bracketed
    if later and (standing.leads or says_how or not later[0].link):
        standing = standing._replace(before=later[0].link)
        passage.parts += [
            replace(one, kind="lead_in", value=keys, link=later[0].link) for one in parts[:1]
        ]
    if standing.before == "" and not standing.leads and parts[0].kind == "turns":
        describes = False  # whatever lasts so long is a rule
    elif standing.leads and text[start - 1 : start] in ('"', "“"):
        describes = is_a_cry(keys, topics)
    else:
        describes = only_describes(keys, standing, topics)
    words = _unread(text, run, with_stop=standing.before is None)
    (passage.described if describes else passage.unread).append(words)


def _unread(text: str, clauses: list[_Clause], with_stop: bool = False) -> Unread:
    tokens = [token for clause in clauses for token in clause.tokens]
    start, end = tokens[0].start, tokens[-1].end
    words = text[start : end + (with_stop and text[end : end + 1] in (".", "!", "?"))]
    words += ")" * (words.count("(") > words.count(")"))
    people = (
        part.who
        for clause in clauses
        for part in clause.parts
        if part.who == "ally" or (part.who in _SIDES and _WHOLE_SIDE.search(part.text))
    )
    return Unread(words, frozenset(token.key for token in tokens), frozenset(map(str, people)))


@lru_cache(maxsize=512)
def _scanned(text: str, own_names: frozenset[str]) -> tuple[list[Token], list[Match]]:
    """An update reads a sheet many times."""
    typed = tokens_of(_FACES.sub(lambda face: " " * len(face[0]), text))
    if len(typed) > MAX_TOKENS:
        return typed, []
    tokens = [
        token._replace(key=_key(text, typed, at, own_names)) for at, token in enumerate(typed)
    ]
    if {"i", "my", "im"} & {token.key for token in tokens}:  # then `he` is somebody else
        tokens = [token._replace(key=_ANOTHER.get(token.key, token.key)) for token in tokens]
    for at in range(1, len(tokens)):  # `Captain Orrell` is one name
        first = tokens[at - 1]
        if tokens[at].key == "named" and _may_be_a_name(text, first):
            tokens[at - 1] = first._replace(key="the")
    scan = Scan(grammar(), text, tokens)
    matches = scan.cover("part")
    read = {at for match in matches for at in range(match.start, match.end)}
    is_whole = all(at in read or one.key in SOFT | _BREAKS for at, one in enumerate(tokens))
    return tokens, matches if is_whole else scan.cover("part", "loose")


def _may_be_a_name(text: str, token: Token) -> bool:
    typed = text[token.start : token.end]
    is_word = grammar().knows(token.key) or typed.endswith(("ly", "ing", "ed", "times"))
    return token.kind == WORD and typed.istitle() and not is_word and is_plain(token.key)


def _key(text: str, tokens: list[Token], at: int, own_names: frozenset[str]) -> str:
    """A slip of the keyboard is mended, and a name is told from a word."""
    token = tokens[at]
    before = tokens[at - 1].key if at else "."
    if token.kind != WORD or before in _LABELS:
        return token.key
    after = tokens[at + 1].key if at + 1 < len(tokens) else ""
    if text[token.start : token.end] in own_names:
        return "user"
    if token.key == "a" and tokens[at - 1].kind == NUMBER and after in ("turn", "round"):
        return "per"  # or `3 a turn` would be 3 turns
    if token.key in SPELLINGS or grammar().knows(token.key):
        return SPELLINGS.get(token.key, token.key)
    if token.key in PEOPLES or re.search(
        "(?:folk|kin|born)$(?<!skin)(?<!bodkin)(?<!stubborn)", token.key
    ):
        return "kinsfolk"
    if token.key not in NO_SLIPS and (word := meant(token.key, TERMS)):
        return word
    # A name is followed by what one person does or has.
    goes_on = after.endswith("s") or after in _AFTER_A_NAME
    # On a sheet, another name in mid-sentence is somebody else's.
    is_own = goes_on and before in _BREAKS if own_names else goes_on or before in _BEFORE_A_NAME
    return "named" if is_own and _may_be_a_name(text, token) else token.key


def _clauses(text: str, tokens: list[Token], matches: list[Match]) -> Iterator[_Clause]:
    """Punctuation inside a phrase ends nothing."""
    starts = {match.start: match for match in matches}
    sentence = stretch = depth = count = at = 0
    clause, link = None, "."
    while at < len(tokens):
        token, match = tokens[at], starts.get(at)
        purpose = token.key == "to" and at + 1 in starts and _is_verb(starts[at + 1].value)
        is_sign = token.key == "+" and not is_spaced(text, token)
        if token.key == ":" or (
            match is None and not is_sign and (token.key in _BREAKS or purpose)
        ):
            depth += (token.key in tuple("([{")) - (token.key in tuple(")]}") and depth > 0)
            ends = token.key in STATEMENT_ENDS and not (depth and token.key == ";")
            # What stands in brackets right after the name is a heading of its own.
            heading = token.key in ")]" and not stretch and tokens[0].key in "(["
            sentence += ends
            stretch += ends or heading or token.key in "|–:"
            is_kept = clause is None and link in (".", "but") and token.key != "but"
            link = "." if ends else link if is_kept else token.key
            yield from [clause] if clause and clause.pieces else []
            clause = None
            if match is None:
                at += 1
                continue
        if clause is None:
            clause, count = _Clause(sentence, stretch, link, depth > 0), count + 1
        covered = [one for one in tokens[at : match.end if match else at + 1] if one.key != ":"]
        at = match.end if match else at + 1
        if match:
            clause.pieces.append((covered, _placed(match, covered, clause, count, text)))
        elif token.kind in (WORD, NUMBER, DICE, "'s") or token.key in "%+-<>=x":  # not an emoji
            clause.pieces.append((covered, [] if token.key in SOFT else None))
    yield from [clause] if clause and clause.pieces else []


def _is_verb(value: Part | list[Part]) -> bool:
    first = value[0] if isinstance(value, list) else value
    return first.kind == "attack" or (first.is_deed and first.voice != "bare")


def _opens_a_clause(parts: list[Part]) -> bool:
    """`...at one enemy`, `...that deals` and `...heals an ally` follow whatever does so."""
    if not (parts and (first := parts[0]).words):
        return False
    aimed = any(part.who not in (None, "self", "it", "his") for part in parts)
    if first.kind in ("object", "attack", "key", "aim"):
        is_led = first.words[0] in ("for", "with", "at") and first.value != "swings"
        is_led = is_led or first.words[0] in ("power", "base")
        return aimed or first.value == "weapon" or (is_led and first.kind == "key")
    if first.is_deed and first.voice != "bare":
        return True
    if first.who == "it" and len(parts) == 1 and first.kind == "who":  # `so hard it loses`
        return True
    is_led = first.words[0] in ("for", "with") and first.kind in (*_LED, "turns", "nothing")
    return first.value == "thing" or is_led


def _parted(clause: _Clause) -> list[_Clause]:
    """Unknown words that lead up to a rule, or are an aside after one, make a clause."""
    pieces = clause.pieces
    firm = [at for at, (_, parts) in enumerate(pieces) if any(map(_is_firm, parts or ()))]
    unknown = [at for at, (_, parts) in enumerate(pieces) if parts is None]
    if not unknown or clause.link in REASONS:
        return [clause]
    end = next((at for at in unknown if _is_aside(clause, at, firm)), len(pieces))
    lead = max((at + 1 for at in unknown if at < end), default=0)
    opening = (at for at in range(lead, end) if _opens_a_clause(pieces[at][1] or []))
    start = next(opening, end) if lead else 0
    if 0 < start < end and _is_an_object(pieces[start - 1][0][-1], pieces[start][1] or []):
        return [clause]
    if all(part.kind == "who" for _, parts in pieces[start:end] for part in parts or ()):
        return [clause]
    cuts = (pieces[:start], pieces[start:end], pieces[end:])
    links = (clause.link, "" if start else clause.link, "")
    return [
        replace(clause, pieces=cut, link=link) for cut, link in zip(cuts, links, strict=True) if cut
    ]


def _is_an_object(before: Token, parts: list[Part]) -> bool:
    """In `worsens Burn`, the status is no verb."""
    is_plain_form = parts[0].kind == "status" and not parts[0].words[0].endswith(("s", "ing", "ed"))
    return is_plain_form and parts[0].voice == "active" and before.key != "to"


def _is_aside(clause: _Clause, at: int, firm: list[int]) -> bool:
    """As `like a wolf` and `as the cold bites` are. `With a torch` may be a condition."""
    read = [part for _, parts in clause.pieces[:at] for part in parts or ()]
    keys = [token.key for tokens, _ in clause.pieces[at : at + 2] for token in tokens]
    if read and read[-1].kind in ("nothing", "turns") and {"action", "turn"} & set(read[-1].words):
        if read[-1].kind == "turns" and read[-1].voice != "own":
            return False
        return keys[0].endswith("ing") or keys[0] == "to"
    if not firm or firm[-1] >= at:
        return False
    is_done = read[-1].kind in ("damage", "heal", "status", "object", "aim", "attack")
    asides = r"(?:like|thanks to|as (?:the|he|she|it|i|his|her|my)|from (?:his|her|my|years))\b"
    return bool(re.match(asides + r"|with an?\b" * is_done, " ".join(keys)))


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
