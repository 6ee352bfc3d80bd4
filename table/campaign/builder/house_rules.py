"""House rules as the pages list them."""

from typing import Any

from .forms import control_for

_AT_A_TABLE = {"max_rounds": "Rounds before a trial fight is a draw; a live one has no limit"}


def all_rules(ruleset: str, usual: Any) -> list[dict[str, Any]]:
    """Each rule with its control. `usual` holds the values that count as unchanged."""
    return [
        {"key": key, "meaning": _meaning(usual, key), "usual": getattr(usual, key)}
        | {"name": key.replace("_", " "), "control": control_for(ruleset, info)}
        for key, info in type(usual).model_fields.items()
    ]


def changed_rules(house: Any, campaigns: Any) -> list[dict[str, Any]]:
    """Those that differ from the book or from the campaign's. `own` marks the latter."""
    book = type(house)()
    return [
        {"meaning": _meaning(house, key), "value": _shown(value), "own": own}
        | {"usual": _shown(getattr(campaigns if own else book, key))}
        for key, value in house
        if (own := value != getattr(campaigns, key)) or value != getattr(book, key)
    ]


def _meaning(house: Any, key: str) -> str:
    return _AT_A_TABLE.get(key) or type(house).model_fields[key].description or key


def _shown(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
