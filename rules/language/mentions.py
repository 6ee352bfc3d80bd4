"""Where a condition or an amount speaks of somebody, so that only those words can be replaced."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ..files.names import as_key
from .amounts import Asked, asked_by, parse_amount
from .conditions import asked_in
from .quoting import Masked


class Mention(NamedTuple):
    """The two sides of `Aria.hp`, as they are written."""

    subject: str
    quantity: str


def with_mentions(text: str, is_condition: bool, replaced: Callable[[Mention], str | None]) -> str:
    """Each mention gives way to what `replaced` says. Text that cannot be read stays as it is."""
    try:
        asked = asked_in(text) if is_condition else asked_by(parse_amount(text))
    except ValueError:
        return text
    done = ""
    for one in asked:
        if found := one.subject and _first(text, one):
            start, end, mention = found
            done, text = done + text[:start] + (replaced(mention) or text[start:end]), text[end:]
    return done + text


def unquoted(name: str) -> str:
    """In lower case, as the grammar reads it."""
    masked = Masked(f"{name.strip()}.")
    return masked.name(masked.text[:-1])


def _first(text: str, asked: Asked) -> tuple[int, int, Mention] | None:
    for dot in (at for at, sign in enumerate(text) if sign == "."):
        subject = _spelling(asked.subject or "", (text[at:dot] for at in reversed(range(dot))))
        quantity = _spelling(asked.quantity, (text[dot + 1 : at + 1] for at in range(len(text))))
        if subject and quantity:
            return dot - len(subject), dot + 1 + len(quantity), Mention(subject, quantity)
    return None


def _spelling(name: str, candidates: Iterable[str]) -> str | None:
    return next((one for one in candidates if as_key(unquoted(one)) == as_key(name)), None)
