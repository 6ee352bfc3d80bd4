"""A fight as a frame of video: a card for each combatant, and the latest step's story."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from ..rules.encounter import SIDES
from ..rules.fight import Fight
from ..rules.narration import ENDINGS, narrate, notes
from ..rules.view import Event, Fighter, View

WIDTH, HEIGHT = 960, 640  # multiples of 16, as video codecs want
_MARGIN, _GAP, _HEADER, _STORY = 20, 6, 56, 464
_COLUMN, _TALLEST_CARD, _STORY_LINE = 370, 76, 20
_PAPER, _CARD, _TRACK = "#14171f", "#232836", "#11141b"
_INK, _FAINT, _GOLD = "#eef1f7", "#96a0b5", "#ffd166"
_HARM, _HELP = "#ff6b6b", "#6fdc9a"
_SIDE_COLOURS = {"party": "#5aa9f0", "enemies": "#f0955a"}
_LINKS = {
    **dict.fromkeys(("hits", "crits", "injures", "scratches"), _HARM),
    **dict.fromkeys(("misses", "evades"), _FAINT),
    **dict.fromkeys(("heals", "revives"), _HELP),
}
"""The colour of the arrow that each kind of event draws."""


class _Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


def draw_frame(fight: Fight, events: Sequence[Event]) -> NDArray[np.uint8]:
    """An RGB array of `HEIGHT` by `WIDTH`."""
    image, view = Image.new("RGB", (WIDTH, HEIGHT), _PAPER), fight.view()
    pen, boxes = ImageDraw.Draw(image), _arrange(view)
    status = ENDINGS[view.outcome] if view.outcome else f"{view.me.name} decides"
    _write(pen, (_MARGIN, 28), fight.setup.encounter.name, 20, _COLUMN, bold=True)
    _write(pen, (WIDTH / 2, 28), f"Round {view.round}", 20, 160, anchor="mm")
    _write(pen, (WIDTH - _MARGIN, 28), status, 20, _COLUMN, _GOLD, anchor="rm")
    for key, box in boxes.items():
        _draw_card(pen, box, view.fighters[key], key == view.actor)
    _draw_arrows(pen, boxes, events)
    _draw_story(pen, narrate(events, fight.names))
    return np.array(image)


def _arrange(view: View) -> dict[str, _Box]:
    """The party on the left and the enemies on the right. A crowd takes two columns a side."""
    boxes, room = {}, _STORY - _HEADER - _GAP
    for side, left in zip(SIDES, (_MARGIN, WIDTH - _MARGIN - _COLUMN), strict=True):
        everyone = view.fighters.values()
        shown = [one.id for one in everyone if one.side == side and one.presence != "absent"]
        columns = 1 if len(shown) <= 8 else 2
        rows = max(-(-len(shown) // columns), 1)
        width, height = (_COLUMN + _GAP) / columns, min(room / rows, _TALLEST_CARD + _GAP)
        for at, key in enumerate(shown):
            x = left + at // rows * width
            y = _HEADER + (room - rows * height) / 2 + at % rows * height
            boxes[key] = _Box(x, y, x + width - _GAP, y + height - _GAP)
    return boxes


def _draw_card(pen: ImageDraw.ImageDraw, box: _Box, fighter: Fighter, deciding: bool) -> None:
    left, right, height = box.left + 10, box.right - 10, box.bottom - box.top
    size, roomy = round(min(max(height / 3.5, 10), 17)), height >= 42
    pen.rounded_rectangle(box, 6, _CARD, _GOLD if deciding else None, 2)
    ink = _INK if fighter.standing else _FAINT
    line, bar = (box.top + height * share for share in ((0.24, 0.52) if roomy else (0.36, 0.78)))
    health = f"{fighter.hp}/{fighter.max_hp}" if fighter.standing else fighter.presence
    room = right - left - _font(size, False).getlength(health) - 8
    _write(pen, (left, line), fighter.name, size, room, ink, bold=fighter.standing)
    _write(pen, (right, line), health, size, right - left, ink, anchor="rm")
    half = max(height * 0.07, 1)
    pen.rectangle((left, bar - half, right, bar + half), _TRACK)
    if fighter.standing:
        full = left + (right - left) * fighter.hp / fighter.max_hp
        pen.rectangle((left, bar - half, full, bar + half), _SIDE_COLOURS[fighter.side])
        if roomy:
            place = (left, box.top + height * 0.79)
            _write(pen, place, notes(fighter), max(size - 3, 10), right - left, _FAINT)


def _draw_arrows(pen: ImageDraw.ImageDraw, boxes: dict[str, _Box], events: Sequence[Event]) -> None:
    """An arrow for each blow and each cure, and beside each card what they came to."""
    totals: dict[str, int] = {}
    for event in events:
        if (colour := _LINKS.get(event.kind)) and event.who in boxes and event.whom in boxes:
            start, end = _port(boxes[event.who], 4), _port(boxes[event.whom], 50)
            if (start[0] < WIDTH / 2) != (end[0] < WIDTH / 2):
                _draw_arrow(pen, start, end, colour, 4 if event.kind == "crits" else 2)
            change = {_HARM: -event.amount, _HELP: event.amount}.get(colour, 0)
            totals[event.whom] = totals.get(event.whom, 0) + change
    levels: dict[tuple[float, float], int] = {}
    for key, total in totals.items():
        place = _port(boxes[key], 25)  # a crowd's two columns share these
        levels[place] = levels.get(place, 0) + total
    for place, total in levels.items():
        colour = _HARM if total < 0 else _HELP if total else _FAINT
        _write(pen, place, f"{total:+}" if total else "0", 16, 60, colour, True, "mm")


def _port(box: _Box, distance: int) -> tuple[float, float]:
    """A point in the middle strip, level with the card."""
    x = _MARGIN + _COLUMN + distance
    return x if box.left < WIDTH / 2 else WIDTH - x, (box.top + box.bottom) / 2


def _draw_arrow(pen: ImageDraw.ImageDraw, start: Any, end: Any, colour: str, width: int) -> None:
    tip, tail = complex(*end), complex(*start)
    back = (tail - tip) / abs(tail - tip) * 12
    pen.line((start, ((tip + back).real, (tip + back).imag)), colour, width)
    corners = tip, tip + back * (1 + 0.45j), tip + back * (1 - 0.45j)
    pen.polygon([(corner.real, corner.imag) for corner in corners], colour)


def _draw_story(pen: ImageDraw.ImageDraw, lines: list[str]) -> None:
    pen.rounded_rectangle((_MARGIN, _STORY, WIDTH - _MARGIN, HEIGHT - 12), 6, _CARD)
    room = (HEIGHT - 12 - _STORY - 4) // _STORY_LINE
    if len(lines) > room:  # the first line is the learner's own move
        lines = [lines[0], "…", *lines[2 - room :]]
    for at, line in enumerate(lines):
        place = (_MARGIN + 10, _STORY + 12 + at * _STORY_LINE)
        _write(pen, place, line, 14, WIDTH - 2 * _MARGIN - 20)


def _write(
    pen: ImageDraw.ImageDraw,
    place: tuple[float, float],
    text: str,
    size: int,
    room: float,
    colour: str = _INK,
    bold: bool = False,
    anchor: str = "lm",
) -> None:
    """One line of text, cut short where it is wider than `room`."""
    font, text = _font(size, bold), " ".join(text.split())
    while len(text) > 1 and (width := font.getlength(text)) > room:
        text = text[: max(min(int(len(text) * room / width), len(text) - 2), 0)] + "…"
    pen.text(place, text, colour, font, anchor)


@cache
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    """Matplotlib's own font is on every install, and has more scripts than Pillow's."""
    name = "DejaVuSans-Bold.ttf" if bold else "DejaVuSans.ttf"
    return ImageFont.truetype(str(Path(matplotlib.get_data_path(), "fonts/ttf", name)), size)
