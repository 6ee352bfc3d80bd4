"""Where a file's parts hold amounts."""

from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

from ...language.amounts import AmountText, OrAmount
from ..words import GRADES

_TEXT_MARK = get_args(AmountText)[-1]


def amounts_in(part: Any) -> Iterator[tuple[str, str]]:
    """Each of its keys that holds an amount, with the text."""
    for key in _amount_keys(type(part)):
        held = part.__dict__[key]
        for text in held.values() if isinstance(held, dict) else [held]:
            if isinstance(text, str) and text not in GRADES:
                yield key.rstrip("_"), text


@cache
def _amount_keys(model: Any) -> list[str]:
    def marked(hint: Any) -> bool:
        return hint is _TEXT_MARK or isinstance(hint, OrAmount) or any(map(marked, get_args(hint)))

    fields = model.model_fields.items()
    return [key for key, info in fields if any(map(marked, [info.annotation, *info.metadata]))]
