"""Parts a line into an entry's name and the words about it."""

import re
from typing import NamedTuple

from .quoting import quoted, quotes_in, unquoted
from .tokens import NUMBER_WORDS, ORNAMENTS

_TRIPLE = r"\d{1,4} ?[/-] ?\d{1,4}%? ?[/-] ?\d{1,4}%?"
_LEADING = re.compile(rf"\(?({_TRIPLE}|(?:level|lvl?\.?) ?\d{{1,4}})\)? (?=[^\W\d])", re.I)
_COUNT = re.compile(r"(?:\((\d{1,9})\)|[x×](\d{1,9})|(\d{1,9}) ?[x×]?) (?=[^\W\d]|\")", re.I)
_LABEL = re.compile(
    r"(?:(spell|skill|passive|power|ability) ?#?\d{0,2} ?:"
    r"|[(\[](spell|skill|passive)[)\]]) (?=[A-Z])",
    re.I,
)
_NAME_END = re.compile(
    r"[(\[{:,;|\t\n–—=→]| -|-(?: |$)| (?:/+|~|>+) | ?\.{3}| [x×*] ?\d{1,9}\b"
    r"|(?<=[a-z]{3})[x×]\d{1,9}$"
    r"| \d{1,9} ?[x×]$| \+\d|[ -]\d{1,9} ?/ ?\d| \d{1,9}-\d{1,9}%?-\d| (?:level|lvl?)\.? ?\d"
    rf"|(?<=\w{{3}})[.!]+(?: |$)|[【（]| [{ORNAMENTS}]",
    re.I,
)
_SURE_END = re.compile(rf" ?(?:[:|\t–—=~]|- |--|//|\.{{4}}|[{ORNAMENTS}])")
_DECORATED = re.compile(r"^[~*]*(\w[^~*:\n]{0,79})(?<=\w)(?:\*+~|~)[~*]*(?: (?=\w)|$|(?=\s))")
_SMALL_WORDS = frozenset(("a", "an", "and", "at", "for", "from", "in", "of", "on", "the", "to"))


class Named(NamedTuple):
    name: str
    rest: str
    is_quoted: bool = False

    @property
    def is_a_sentence(self) -> bool:
        """Whether the line starts with no name at all, and so goes on with the one above."""
        words = self.name.split()
        is_marked = self.rest[:1] == ":" or (len(words) < 5 and _SURE_END.match(self.rest))
        if self.is_quoted:
            return not self.rest and self.name.endswith((".", "!"))
        plain = [word for word in words[1:] if word.islower() and word not in _SMALL_WORDS]
        return len(words) > 2 and bool(plain) and not is_marked


def split_name(text: str) -> Named:
    """`2x Potion`, `6/85/10 Longsword` and `Spell: Bolt` put their details after the name."""
    text, moved = text.strip(), ""
    if (found := _LABEL.match(text)) and (found[2] or _NAME_END.search(text, found.end())):
        text, noun = text[found.end() :], (found[1] or found[2]).lower()
        moved = f"; {noun}" if noun in ("spell", "skill", "passive") else ""
    if found := _LEADING.match(text):
        text, moved = text[found.end() :], f"{moved}, {found[1]}"
    first, _, others = text.partition(" ")
    if 1 < NUMBER_WORDS.get(first.lower(), 0) <= 12 and text.endswith("s") and ":" not in text:
        text = f"{NUMBER_WORDS[first.lower()]} {others}"
    if found := _COUNT.match(text):
        text, moved = text[found.end() :], f"{moved}, x{found[1] or found[2] or found[3]}"
    start, end = next(quotes_in(text), (-1, 0))
    if start == 0:
        return Named(unquoted(text[:end]), text[end:] + moved, True)
    if found := re.match(r"[“\[<«]([^”\]>»]{1,80})[”\]>»]", text):
        return Named(found[1].strip(), text[found.end() :] + moved, True)
    text = _DECORATED.sub(r"\1 – ", text)
    end = found.start() if (found := _NAME_END.search(text, 1)) else len(text)
    return Named(text[:end].strip(), text[end:] + moved)


def name_in_words(name: str) -> str:
    """Bare, unless it would not be read back whole."""
    plain = not re.search(r"\d|\"", name) and len(name.split()) <= 4
    return name if plain and split_name(f"{name}: x")[:2] == (name, ": x") else quoted(name)
