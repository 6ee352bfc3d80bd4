"""The bundled monsters that fight well below their stated level, as `foecraft survey` measured."""

import json
from functools import cache
from typing import Any

from .. import configs


def real_level(entry: Any) -> int | None:
    """For one of those, while its numbers are unchanged."""
    level = _measured(getattr(entry, "ruleset", "")).get(entry.name)
    if level is None:
        return None
    own, bundled = (one.as_data() | {"count": 1} for one in (entry, entry.named(entry.name)))
    return level if own == bundled else None


@cache
def _measured(ruleset: str) -> dict[str, int]:
    path = configs.FOLDER / "real-levels" / f"{ruleset}.json"
    return json.loads(path.read_bytes()) if path.exists() else {}
