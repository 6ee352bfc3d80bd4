"""Takes an entry's own keys from a passage."""

from collections.abc import Collection
from typing import Any

from .passage import Passage

MARKS = ("wielded", "left", "to_advance", "granted", "noun", "triple")
"""What a line says of its character's copy of an entry, or of the line itself."""


def take_keys(passage: Passage, allowed: Collection[str]) -> dict[str, Any]:
    """A phrase is used only if all that it says fits, and agrees with what came before."""
    data: dict[str, Any] = {}
    for fact in passage.of("key"):
        values = {key: value for key, value in fact.value.items() if key not in MARKS}
        if fact.used or not values or any(key not in allowed for key in values):
            continue
        if clash := [key for key, value in values.items() if data.get(key, value) != value]:
            fact.why_not = f"{clash[0].replace('_', ' ')} is given twice, and the first is used"
        else:
            data |= values
            fact.use()
    return data
