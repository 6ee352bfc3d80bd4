"""A round as a forum post."""

from collections.abc import Iterator
from typing import Any

from ...rules.errors import InputError
from ...rules.files.markup import Style, bold, escape
from ..games.game import OpenGame
from .cards import Card
from .log import Line
from .players_view import scene, story

_LISTS = {
    "plain": ("", "• ", ""),
    "markdown": ("", "* ", ""),
    "bbcode": ("[list]\n", "[*]", "\n[/list]"),
}


def post(table: OpenGame, number: int | None, style: Style, dice: bool) -> str:
    """Round `number`, or the whole fight, and how things stood at its end."""
    steps = table.line(table.head)
    if number is not None:
        if not 1 <= number <= steps[-1].round:
            raise InputError(f"This fight has no round {number}.")
        last = next((at for at, step in enumerate(steps) if step.round > number), len(steps))
        steps = [step for step in steps[: last + 1] if step.round >= number]
    rounds: dict[int, list[str]] = {}
    for line in story(table, steps):
        if line["round"] >= (number or 1) and (text := _sentences(line, dice)):
            rounds.setdefault(line["round"], []).append(text)
    # The step that ends a round also opens the next, whose Poison is in the HP shown below.
    first = number or 1
    blocks = [bold(f"Round {first}: {table.header.title}", style)]
    for at, texts in rounds.items():
        blocks += [bold(f"Round {at}", style)] * (at != first) + [_listed(texts, style)]
    shown = scene(table, steps[-1])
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
