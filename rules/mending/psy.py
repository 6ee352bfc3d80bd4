"""What a line of a Psy sheet may mean: each level that it lacks, and the nearest recipes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ..errors import InputError
from ..files.document import Document
from ..files.library import Library
from ..psy.encounter import Power
from ..psy.prose import words_of_power
from ..sheets import Choice, ReadLine

MENDED = (Power,)
"""What a line may be given as its reading."""
_SIGNS = {
    "heals": r"heal|mend|cure|restor",
    "wards": r"ward|shield|barrier|block|protect|absorb",
    "pins": r"pin|hold|bind|root|freez|paraly|stun|trap",
    "mental": r"mental",
    "targets": r"mind",
}
_LABELS = {"heals": "It heals {}", "wards": "It wards off {}", "pins": "It pins"}
_LABELS |= {"mental": "It needs mental force", "targets": "It targets the mind"}
_USUAL_HARM = 3


def choices_for(line: ReadLine, library: Library) -> list[Choice]:
    name, data, unread, _ = words_of_power(line.text)
    is_ranked = "level" in data or data.get("undiscovered")
    levels = {"": {}} if is_ranked else {f"Level {n}": {"level": n} for n in range(1, 6)}
    choices = []
    for label, keys in _readings(" ... ".join(unread)):
        for rank, level in levels.items():
            with suppress(InputError):
                power: Any = Power.read(
                    Document({"name": name, "level": 1} | data | keys | level, "")
                )
                choices.append(Choice("; ".join(filter(None, (label, rank))), power))
    return choices[:10]


def _readings(unread: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each key that the unread words hint at, with their number, and then none."""
    number = int(found[0]) if (found := re.search(r"\d{1,4}", unread)) else _USUAL_HARM
    for key, sign in _SIGNS.items():
        if re.search(rf"\b(?:{sign})", unread, re.I):
            value = {"heals": number, "wards": number, "targets": "mind"}.get(key, True)
            yield _LABELS[key].format(number), {key: value}
    yield f"Without '{unread[:100]}'" * bool(unread), {}
