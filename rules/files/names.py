"""How typed names are compared."""

import json
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile

_RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d")


def as_key(text: object) -> str:
    """`Magic Resist` and `magic-resist` are both the key `magic_resist`."""
    return _as_key(str(text))


@lru_cache(maxsize=4096)
def _as_key(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().casefold())


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """`L. Sword` and `l_sword` are both the name `l-sword`. A plus or an accent makes another."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("'", "").replace("’", "")
    words = re.sub(r"[\W_]+", _between_letters, plain.replace("+", " plus "))
    return words.strip("-") or plain.strip()


def _between_letters(gap: re.Match[str]) -> str:
    """Combining marks belong to the letter before them, but for those that only pick a glyph."""
    marks = takewhile(lambda sign: unicodedata.category(sign) in ("Mn", "Mc"), gap[0])
    kept = "".join(sign for sign in marks if not "\ufe00" <= sign <= "\ufe0f")
    return kept + "-" * (kept != gap[0])


def named_in(data: object, names: Iterable[str]) -> list[str]:
    """Those of the names that plain data may hold. It is quick, and can give too many."""
    text = _searchable(json.dumps(data, ensure_ascii=False, default=str))
    return [name for name in names if _sought(name) in text]


@lru_cache(maxsize=4096)
def _searchable(text: str) -> str:
    return f"{slug.__wrapped__(text)}-"


@lru_cache(maxsize=4096)
def _sought(name: str) -> str:
    if not re.search(r"[^\W_]", key := slug(name)):
        return ""  # it is all signs, which the text has lost
    return f"{key}-" if key[-1].isdigit() else key


def file_stem(title: str) -> str:
    """For a file's name on any system."""
    letters = "".join(letter for letter in slug(title) if letter.isalnum() or letter == "-")
    stem = letters.encode()[:100].decode(errors="ignore") or "unnamed"  # the limit is in bytes
    return f"{stem}-1" if _RESERVED_BY_WINDOWS.fullmatch(stem) else stem


def is_yaml(name: object) -> bool:
    """Whether it names a file, and not something bundled."""
    return isinstance(name, str) and name.lower().endswith((".yaml", ".yml"))
