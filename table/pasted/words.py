"""The words in which players say what they do."""

import re
import unicodedata


def words_of(text: str) -> list[str]:
    """In lower case, without accents, and with numbers apart from letters."""
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text).casefold())
    return re.findall(r"\d+(?:st|nd|rd|th)\b|\d+|[^\W\d_]+", plain)


def stem(word: str) -> str:
    """The same for "stab", "stabs" and "stabbing", and for "second", "two" and "2"."""
    if number := _NUMBERS.get(word) or re.match(r"\d*", word)[0]:  # type: ignore[index]
        return number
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
        "punch kick lunge thrust whack chop cleave smack fire loose"
    ),
    "cast": _stems("cast"),
    "item": _stems("drink drank quaff chug"),
    "hold": _stems("hold held wait pass skip nothing"),
    "guard": _stems("guard protect cover"),
    "block": _stems("block defend brace parry"),
    "evade": _stems("evade dodge"),
    "tension": _stems("tension tense"),
    "escape": _stems("escape"),
    HEALS: _stems("heal cure mend patch"),
}
"""By kind of action, the verbs that mean it without naming an ability."""
NEGATIONS = {"not", "dont", "doesnt", "wont", "cant", "cannot", "never", "instead", "than", "no"}
HEDGES = {"if", "unless", "or", "otherwise", "else", "maybe", "perhaps", "either", "whichever"}
HEDGES |= {"should", "could", "would", "might", "actually", "nevermind", "scratch", "next"}
DETERMINERS = {"the", "that", "this", "those", "its", "their"}
FILLERS = {"the", "of", "a", "an", "and", "to", "on", "in", "at"}
SELF = {"myself", "self", "himself", "herself", "themselves", "themself"}
