"""A round as a forum post, in as many parts as a limit on its length calls for."""

import re
import textwrap
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from ...rules.errors import InputError
from ...rules.files.markup import JOINER, Style, bold, escape
from ..games.game import OpenGame
from ..games.records import Step
from .cards import Card
from .log import Line
from .players_view import scene, story
from .secrecy import meets_the_party
from .waiting import without_the_wait

SHORTEST_PART = 200
_LISTS = {
    "plain": ("", "• ", ""),
    "markdown": ("", "* ", ""),
    "bbcode": ("[list]\n", "[*]", "\n[/list]"),
}


class PostLine(NamedTuple):
    """One line of a post, before it has any markup."""

    text: str
    heading: bool = False


def latest_post(line: Sequence[Step], concealed: Collection[str]) -> int:
    """The number of the last post that has something to tell."""
    numbers = [number for step, number in _numbered(line, concealed) if step.tells_something]
    return numbers[-1] if numbers else 1


def post(
    table: OpenGame,
    number: int | None,
    style: Style,
    dice: bool,
    limit: int | None = None,
    until: Step | None = None,
) -> list[str]:
    """Round `number`, or the whole fight, and how things stood at its end.

    The step that ends a round also opens the next, up to its first decision. What happens there,
    such as Burn, is in the earlier post alone: the players need it before they can answer.
    """
    line = table.line(until or without_the_wait(table, table.head))
    if number is not None and not 1 <= number <= max(line[-1].round, table.head.round):
        raise InputError(f"This fight has no round {number}.")
    so_far = [one for one in _numbered(line, table.head.concealed) if one[1] <= (number or one[1])]
    steps, last = [step for step, at in so_far if number in (None, at)], so_far[-1][0]
    rows = [PostLine(f"Round {number or 1}: {table.header.title}", heading=True)]
    rows += story_rows(story(table, steps, last), number or 1, dice)
    shown = scene(table, last)
    for side in ("party", "enemies"):
        if cards := [
            PostLine(_standing(card)) for card in shown["fighters"] if card["side"] == side
        ]:
            rows += [PostLine(side.capitalize(), heading=True), *cards]
    if shown["notes"]:
        rows += [PostLine("Notes", heading=True), *map(PostLine, shown["notes"])]
    if shown["order"]:
        rows.append(PostLine(f"Next: {shown['prompt']}", heading=True))
    return in_parts(rows, style, limit)


def story_rows(lines: Sequence[Line], number: int, dice: bool) -> Iterator[PostLine]:
    """Each round after round `number` has a heading, if it has something to tell."""
    for line in lines:
        if text := _sentences(line, dice):
            if line["round"] > number:
                number = line["round"]
                yield PostLine(f"Round {number}", heading=True)
            yield PostLine(text)


def in_parts(rows: Sequence[PostLine], style: Style, limit: int | None) -> list[str]:
    """Each part has whole lines and whole markup, and a heading stays with its first line."""
    if limit is None:
        return [_marked_up(rows, style)]
    parts: list[list[PostLine]] = [[]]
    for row in (piece for whole in rows for piece in _pieces(whole, style, limit)):
        part = parts[-1]
        if _length(_marked_up([*part, row], style)) <= limit:
            part.append(row)
        elif part[-1].heading and _length(_marked_up([part[-1], row], style)) <= limit:
            parts.append([part.pop(), row])
        else:
            parts.append([row])
    return [_marked_up(part, style) for part in parts]


def _pieces(row: PostLine, style: Style, limit: int) -> list[PostLine]:
    """Only a line that is too long for a part of its own is broken, and then between words."""
    pieces, width = [row], limit
    while any(_length(_marked_up([piece], style)) > limit for piece in pieces):
        width = width * 3 // 4
        pieces = [row._replace(text=text) for text in textwrap.wrap(row.text, width)]
    return pieces


def _length(text: str) -> int:
    """As browsers count, to whom an emoji is two characters. No site counts more."""
    return len(text.encode("utf-16-le")) // 2


def _numbered(line: Sequence[Step], concealed: Collection[str]) -> Iterator[tuple[Step, int]]:
    """Each step, with the round whose post tells it. A move that nobody saw begins no post."""
    number = 1
    for step in line:
        unseen = {*step.unseen, *concealed}
        if step.actor not in unseen or meets_the_party(step, unseen):
            number = max(step.first_round, 1)
        yield step, number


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


def _marked_up(rows: Sequence[PostLine], style: Style) -> str:
    """Each line of a list starts with a bullet, so a spreadsheet takes none for a formula."""
    opening, bullet, closing = _LISTS[style]
    blocks = []
    for heading, run in groupby(rows, lambda row: row.heading):
        # The invisible character keeps "@everyone", and "<@123>", from calling anybody.
        texts = [re.sub(r"@(?=\S)", f"@{JOINER}", row.text) for row in run]
        if heading:
            blocks += [bold(text, style) for text in texts]
        else:
            lines = (bullet + escape(text, style) for text in texts)
            blocks.append(opening + "\n".join(lines) + closing)
    return "\n\n".join(blocks) + "\n"
