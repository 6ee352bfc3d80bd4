"""Plain English that every folder needs."""

from collections.abc import Iterable, Mapping
from typing import Any


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def title(word: str) -> str:
    """A stat's or status's key as players write it."""
    if not word.islower():
        return word  # a home-made name, as it was written
    return word.upper() if word in ("dex", "wis", "spd", "cha") else word.replace("_", " ").title()


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(names: Iterable[str], joint: str = "and") -> str:
    *most, last = names
    return f"{', '.join(most)} {joint} {last}" if most else last


def as_chance(share: float) -> str:
    """Whole percentages, but what sometimes happens is never 0% or 100%."""
    share = round(share, 9)
    return "<1%" if 0 < share <= 0.005 else ">99%" if 0.995 <= share < 1 else f"{share:.0%}"


def keys_in_words(data: Mapping[str, Any], named: bool = True) -> str:
    """An entry's keys and values as they are, for what has no better description."""

    def value(one: Any) -> str:
        if isinstance(one, Mapping):
            return f"({keys_in_words(one)})"
        return ", ".join(map(value, one)) if isinstance(one, list) else str(one)

    words = ", ".join(
        key.replace("_", " ") + ("" if one is True else f" {value(one)}")
        for key, one in data.items()
        if key not in ("name", "description", "aliases")
    )
    name = data.get("name") if named else None
    return ": ".join(filter(None, (name, words)))
