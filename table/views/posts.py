"""A round as a forum post."""

from collections.abc import Iterator
from typing import Any

from ...rules.errors import InputError
from ...rules.files.markup import Style, bold, escape
from ..games.game import OpenGame
from ..games.records import Step
from .cards import Card
from .log import Line
from .players_view import scene, story

_LISTS = {
    "plain": ("", "• ", ""),
    "markdown": ("", "* ", ""),
    "bbcode": ("[list]\n", "[*]", "\n[/list]"),
}


def post_of(step: Step) -> int:
    """The number of the round whose post tells that step."""
    return max(step.first_round, 1)


def post(table: OpenGame, number: int | None, style: Style, dice: bool) -> str:
    """Round `number`, or the whole fight, and how things stood at its end.

    The step that ends a round also opens the next, up to its first decision. What happens there,
    such as Burn, is in the earlier post alone: the players need it before they can answer.
    """
    line = table.line(table.head)
    if number is not None and not 1 <= number <= line[-1].round:
        raise InputError(f"This fight has no round {number}.")
    so_far = [step for step in line if number is None or post_of(step) <= number]
    steps = [step for step in so_far if number in (None, post_of(step))]
    rounds: dict[int, list[str]] = {}
    for told in story(table, steps, so_far[-1]):
        if text := _sentences(told, dice):
            rounds.setdefault(told["round"], []).append(text)
    first = number or 1
    blocks = [bold(f"Round {first}: {table.header.title}", style)]
    for at, texts in rounds.items():
        blocks += [bold(f"Round {at}", style)] * (at != first) + [_listed(texts, style)]
    shown = scene(table, so_far[-1])
    for side in ("party", "enemies"):
        if cards := [_standing(card) for card in shown["fighters"] if card["side"] == side]:
            blocks += [bold(side.capitalize(), style), _listed(cards, style)]
    if shown["order"]:
        blocks.append(bold(f"Next: {shown['prompt']}", style))
    return "\n\n".join(blocks) + "\n"


def _sentences(line: Line, dice: bool) -> str:
    def parts() -> Iterator[str]:
        for part in line["parts"][line["kind"] == "round" :]:
            if isinstance(part, str):
                yield part
            elif dice:
                yield _die(part)

    return " ".join(parts())


def _die(die: dict[str, Any]) -> str:
    return f"(d{die['sides']} {die['purpose']}: {die['result']})"


def _standing(card: Card) -> str:
    exact = "hp" in card and card["standing"]
    health = f"{card['hp']}/{card['max_hp']} {card['unit']}" if exact else card["health"]
    return ", ".join([f"{card['name']}: {health}", *(mark["text"] for mark in card["marks"])])


def _listed(texts: list[str], style: Style) -> str:
    """Each line starts with a bullet, so a spreadsheet takes none of them for a formula."""
    opening, bullet, closing = _LISTS[style]
    return opening + "\n".join(bullet + escape(text, style) for text in texts) + closing
