"""Quotes, which hold a name or a value that would be misread bare."""

import json
import re
from collections.abc import Iterator


def quotes_in(text: str) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch in double quotes, found in one pass."""
    opened = None
    for sign in re.finditer(r'\\.|"', text):
        if sign[0] == '"' and opened is None:
            opened = sign.start()
        elif sign[0] == '"' and opened is not None:
            yield opened, sign.end()
            opened = None


def quoted(value: object) -> str:
    """As JSON, with nothing in it that a forum would drop or close up."""
    text = json.dumps(value, ensure_ascii=False)
    text = re.sub("(?<= ) ", r"\\u0020", text)
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)


def unquoted(text: str) -> str:
    if next(quotes_in(text), None) == (0, len(text)):
        try:
            return json.loads(text)
        except ValueError:
            return text[1:-1]
    return text[1:-1] if re.fullmatch("“[^“”]*”", text) else text


def as_name(name: str) -> str:
    """Bare if it is a few plain words with capitals, or else in quotes."""
    words = name.split(" ")
    plain = all(re.fullmatch(r"[^\W\d_]+(?:-[A-Z][a-z]+|'s)?", word) for word in words)
    capitals = all(word[:1].isupper() or word in ("of", "the") for word in words)
    ends = name[:1].isupper() and words[-1][:1].isupper() and not name.endswith("'s")
    return name if plain and capitals and ends and len(words) <= 4 else quoted(name)


def masked(text: str) -> str:
    """As long as the text, with what is inside quotes or brackets blotted out."""
    letters, depth = list(text), 0
    for start, end in quotes_in(text):
        letters[start + 1 : end - 1] = "\0" * (end - start - 2)
    if not re.search(r"[(\[{]", text):
        return "".join(letters)
    for at, letter in enumerate(letters):
        depth -= letter in ")]}" and depth > 0
        letters[at] = "\0" if depth else letter
        depth += letter in "([{"
    return "".join(letters)
