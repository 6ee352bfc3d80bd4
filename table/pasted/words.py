"""The words in which players say what they do."""

import re
import unicodedata
from functools import lru_cache


def words_of(text: str) -> list[str]:
    """In lower case, without accents, and with numbers apart from letters."""
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text).casefold())
    return re.findall(r"\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+", plain)


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """The same for "stab", "stabs" and "stabbing", and for "second", "two" and "2"."""
    if word[0].isdecimal() or word in _NUMBERS:
        return _NUMBERS.get(word) or word.rstrip("stndrh")
    word = re.sub(r"(?<=\w\w)(?:ies|ied)$", "y", word)
    word = re.sub(r"(?<=\w{3})(?:ing|ed|es|(?<!s)s|e)$", "", word)
    return re.sub(r"(?<=\w\w)(\w)\1$", r"\1", word)


def _stems(words: str) -> set[str]:
    return set(map(stem, words.split()))


_NUMBERS = {
    word: str(number)
    for words in (
        "one two three four five six seven eight nine ten eleven twelve",
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    )
    for number, word in enumerate(words.split(), 1)
}
HEALS = "heals"
"""Stands beside the kinds of action, for any that restores HP."""
VERBS = {
    "attack": _stems(
        "attack hit strike struck slash stab swing swung shoot shot smash bash hack cut slice "
        "punch kick lunge thrust whack charge kill chop cleave smack fire loose"
    ),
    "cast": _stems("cast"),
    "item": _stems("drink drank quaff chug"),
    "hold": _stems("hold held wait pass skip nothing"),
    "guard": _stems("guard protect cover"),
    "block": _stems("block defend brace parry shield"),
    "evade": _stems("evade dodge"),
    "tension": _stems("tension tense"),
    "escape": _stems("escape"),
    HEALS: _stems("heal cure mend patch"),
}
"""By kind of action, the verbs that mean it without naming an ability."""
NEGATIONS = {"not", "dont", "doesnt", "wont", "cant", "cannot", "never", "instead", "than", "no"}
PLAIN = _stems(
    "i ill im will my his her their a an the on at to with against into in and then up use using "
    "number draw take make action target move ooc turn twice x please spell skill"
)
"""Beside names and verbs, the only words of a post that leaves no room for doubt."""
DETERMINERS = {"the", "that", "this", "those", "its", "their"}
FILLERS = {"the", "of", "a", "an", "and", "to", "on", "in", "at"}
SELF = {"myself", "self", "himself", "herself", "themselves", "themself"}
