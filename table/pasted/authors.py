"""Parting a stretch of a thread or a channel into posts, each with its author."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from ...rules.files.markup import unmarked
from .words import words_of

_QUOTE = re.compile(r"\[quote\b[^\]]{0,200}\](?:(?!\[quote\b).)*?\[/quote\]", re.I | re.S)
_DEEPEST_QUOTE = 5
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATE = rf"\d{{1,4}}[/.-]\d\d?[/.-]\d{{1,4}}|{_MONTH} \d\d?\b|\d\d?(?:st|nd|rd|th)? {_MONTH}"
_DAY = r"today|yesterday|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b"
_TIME = r"\d\d?:\d\d(?::\d\d)? ?(?:[ap]m)?|\d+ (?:minute|hour|day)s? ago"
_STAMP = rf"(?:(?:{_DAY}|{_DATE}|\d{{4}}|at|on)[ ,]+){{0,6}}(?:{_TIME}|{_DATE}(?:,? \d{{4}})?)"
_HEADINGS = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"(?:post(?:ed)? )?(?:by )?(?P<name>.{{1,60}}?) ?[—–»·|,(\[-]? {_STAMP}[)\]]?:?(?P<rest>)",
        r"(?P<name>.{1,60}?) (?:wrote|said|says|posted):(?P<rest>.*)",
        rf"(?:\[{_STAMP}\] ?)?[<\[](?P<name>[^<>\[\]:]{{1,60}})[>\]]:?(?P<rest>.*)",
        rf"(?:\[?{_STAMP}\]? ?)?(?P<name>[^:.!?\"“]{{1,60}}?)(?::| [—–-] )(?P<rest>.*)",
        r"(?P<name>[^:.!?]{1,60})(?P<rest>)",
    )
]
# What stands before a colon inside a post, and so is nobody's name.
_LABELS = {"action", "actions", "move", "target", "targets", "ooc", "ic", "edit", "ps", "hp", "mp"}
_LABELS |= {"spell", "skill", "item", "attack", "cast", "roll", "summary", "status", "turn", "note"}
_LABELS |= {"first", "second", "then", "round", "charges", "tension", "joined", "posts", "location"}
_TITLES = {"the", "of", "sir", "lady", "lord"}


@dataclass
class AuthoredText:
    who: str | None
    """The id of its author's character, if that can be told."""
    handle: str | None
    """The name over it, if it has one."""
    text: str = ""


def part_into_posts(
    pasted: str, party: Mapping[str, str], handles: Mapping[str, str]
) -> list[AuthoredText]:
    """`party` has the characters' names by id, and `handles` the ids by players' own names."""
    for _ in range(_DEEPEST_QUOTE):
        pasted = _QUOTE.sub("", pasted)
    authors = _Authors(party, handles)
    posts = [AuthoredText(None, None)]
    for line in (one.text for one in unmarked(pasted) if not one.struck):
        if heading := authors.heading(line):
            posts.append(heading)
            continue
        last = posts[-1]
        # Under a character's name, a line about another is still the first one's.
        if (subject := authors.subject(line)) and not (last.who and last.handle):
            if not (last.handle or last.who == subject):
                posts.append(last := AuthoredText(None, None))
            last.who = last.who or subject
        last.text = f"{last.text}\n{line}".strip()
    return [post for post in posts if post.text]


class _Authors:
    def __init__(self, party: Mapping[str, str], handles: Mapping[str, str]) -> None:
        names = {who: tuple(words_of(name)) for who, name in party.items()}
        shared = Counter(word for name in names.values() for word in set(name))
        self.known: dict[tuple[str, ...], str] = {
            (word,): who
            for who, name in names.items()
            for word in name
            if shared[word] == 1 and word.isalpha() and word not in _TITLES
        }
        self.known |= {tuple(words_of(one)): who for one, who in handles.items() if who in party}
        self.known |= {name: who for who, name in names.items()}

    def heading(self, line: str) -> AuthoredText | None:
        for pattern in _HEADINGS:
            if not (found := pattern.fullmatch(line)):
                continue
            name, rest = found["name"].strip(), found["rest"].strip()
            if who := self._named(name):
                return AuthoredText(who, name, rest)
            words = words_of(name)
            is_dated = pattern in _HEADINGS[:2] and len(words) <= 4
            is_one_word = pattern is _HEADINGS[3] and " " not in name and line[len(name)] != " "
            if (is_dated or is_one_word) and words and words[0] not in _LABELS:
                return AuthoredText(None, name, rest)
        return None

    def subject(self, line: str) -> str | None:
        """The character with whose name the line starts, as in "Kain swings"."""
        words = tuple(words_of(line[:200]))
        starts = (words[:length] for length in range(len(words) - 1, 0, -1))
        return next((self.known[start] for start in starts if start in self.known), None)

    def _named(self, heading: str) -> str | None:
        """Such as "Kain", "bob (Kain)", "Kain / bob" or "bob as Kain"."""
        pieces = [tuple(words_of(one)) for one in re.split(r"[()\[\]|/]| as ", heading)]
        found = {self.known[piece] for piece in pieces if piece in self.known}
        is_short = all(piece in self.known or len(piece) <= 2 for piece in pieces)
        return found.pop() if len(found) == 1 and is_short else None
