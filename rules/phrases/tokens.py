"""A player's text as words, numbers and punctuation, each with its place."""

import re
from fractions import Fraction
from typing import NamedTuple

NUMBER, DICE, WORD = "#number", "#dice", "#word"
STATEMENT_ENDS = frozenset(".;!?\n")
CLAUSE_ENDS = STATEMENT_ENDS | frozenset(",()[]{}|/–")
ORNAMENTS = "•·¦\u2190-\u21ff\u2500-\u27bf"
"""Arrows, shapes and stars, as a class of characters. Players part their clauses with them."""

_TOKEN = re.compile(
    r"\b(?:every|some|any)1\b|(?P<dice>\d{0,4}d\d{1,4}\b)|(?P<number>\d+(?:\.\d+)?)|['’]s\b|w/(?!o)|[<>=!]=|[-=>]{1,2}>"
    r"|(?P<word>[^\W\d_]+(?:['’](?!s\b)[^\W\d_]+)?)|\S|[\n\t]",
    re.I,
)
_SAME = {
    **dict.fromkeys(("—", "―", "->", "-->", "=>", ">>", "→", "~", "»"), "–"),
    **{"\t": "|", "【": "(", "】": ")", "（": "(", "）": ")"},
    **{f"{word}1": f"{word}one" for word in ("every", "some", "any")},
    **{"’s": "'s", "w/": "with", "&": "and", "@": "at", "×": "x", "*": "x", "−": "-", "：": ":"},
    **{"“": '"', "”": '"', "≤": "<=", "≥": ">=", "…": ".", "％": "%", "½": "half", "¼": "quarter"},
}
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_UNITS += " fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
NUMBER_WORDS = {word: value for value, word in enumerate(_UNITS.split())}
NUMBER_WORDS |= {word: 10 * value for value, word in enumerate(_TENS.split(), 2)} | {"dozen": 12}
_NEVER_LAST = ("vs", "max", "min", "mag", "m", "lv", "lvl", "prof")
_ABBREVIATIONS = frozenset(("acc", "pow", "pwr", "dmg", "crit", "res", "ch", *_NEVER_LAST))
_LONGEST_NUMBER = 9


class Token(NamedTuple):
    key: str
    """In lower case, with one spelling for each kind of dash, quote and the like."""
    kind: str
    start: int
    end: int
    number: Fraction | None = None


def tokens_of(text: str) -> list[Token]:
    tokens: list[Token] = []
    for found in _TOKEN.finditer(text):
        start, end = found.span()
        key = _SAME.get(found[0].lower(), found[0].lower())
        key = re.sub(f"^[{ORNAMENTS}]$", "|", key)
        if found["number"]:
            tokens.append(Token(key, NUMBER, start, end, _number(key)))
        elif found["word"]:
            _add_word(tokens, Token(re.sub("['’]", "", key), WORD, start, end))
        elif key in ("-", "–"):
            if dash := _dash(key, text[start - 1 : start] if start else "", text[end : end + 1]):
                tokens.append(Token(dash, dash, start, end))
        elif not (key == "." and _abbreviates(tokens)):
            tokens.append(Token(key, DICE if found["dice"] else key, start, end))
    return tokens


def _number(digits: str) -> Fraction | None:
    return Fraction(digits) if len(digits) <= _LONGEST_NUMBER else None


def _add_word(tokens: list[Token], word: Token) -> None:
    """`Eighty five` and `one hundred` are each one number."""
    if (value := NUMBER_WORDS.get(word.key)) is None:
        tokens.append(word)
        return
    before = NUMBER_WORDS.get(tokens[-1].key, 0) if tokens else 0
    if (before >= 20 and 0 < value < 10) or (0 < before < 10 and value == 100):
        total = before + value if value < 10 else before * value
        tokens[-1] = Token(str(total), NUMBER, tokens[-1].start, word.end, Fraction(total))
    else:
        tokens.append(word._replace(kind=NUMBER, number=Fraction(value)))


def _dash(key: str, before: str, after: str) -> str | None:
    """A minus sign, a dash between clauses, or nothing for the hyphen in `wind-up`."""
    joined = before.isalnum() or before == "%"
    if after.isdigit() and not joined:
        return "-"
    if key == "-" and joined and after.isalpha():
        return None
    return "–"


def _abbreviates(tokens: list[Token]) -> bool:
    """The stop in `Acc. 80` ends nothing, but the one in `80 acc.` may."""
    if not tokens or tokens[-1].key not in _ABBREVIATIONS:
        return False
    return tokens[-1].key in _NEVER_LAST or (
        len(tokens) < 2 or tokens[-2].key in CLAUSE_ENDS | {":"}
    )
