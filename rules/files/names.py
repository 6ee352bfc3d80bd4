"""How typed names are compared."""

import re
import unicodedata
from functools import lru_cache


def as_key(text: object) -> str:
    """`Magic Resist` and `magic-resist` are both the key `magic_resist`."""
    return _as_key(str(text))


@lru_cache(maxsize=4096)
def _as_key(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip().casefold())


@lru_cache(maxsize=4096)
def slug(name: str) -> str:
    """`L. Sword` and `l_sword` are both the name `l-sword`."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("'", "").replace("’", "")
    return re.sub(r"[\W_]+", "-", plain).strip("-") or plain.strip()


def is_yaml(name: object) -> bool:
    """Whether it names a file, and not something bundled."""
    return isinstance(name, str) and name.lower().endswith((".yaml", ".yml"))
