"""Brings a player's own sheet up to date, and leaves every other character of it as it was.

Each edit is tried and then read back, since only the reader knows what a number on a line is.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

from ....errors import InputError
from ....files.library import Entry, Library
from ....files.markup import Style, escape, style_of
from ....files.posts import Post, first_right
from ...combatant import TensionCombatant
from ...house import STANDARD, TensionRules
from .derived import as_written, figures_of
from .figures import Figure, read_figure
from .form import TITLES
from .layout import SheetLayout, lay_out
from .list_updating import ListUpdate, has_coins
from .reading import SheetReader
from .writing import SheetWriter, statuses_in_words, write_sheet

_SOURCE = "the sheet"
_ANCHORS = ("experience", "level", "hp", "name")
"""A line that the sheet lacks goes under the first of these that stands on a line of its own."""
_THE_GMS = ("persona", "dial", "tactics", "description", "aliases")


def sheet_for(
    character: TensionCombatant,
    style: Style = "plain",
    library: Library | None = None,
    house: TensionRules | None = None,
    original: str | None = None,
) -> str:
    """The `original` with small edits if they will do, or else a new sheet."""
    under = (library or Library("tension"), house or STANDARD)
    edited = original and updated_sheet(original, character, *under)
    return edited or write_sheet(character, style, *under)


def updated_sheet(
    text: str, after: TensionCombatant, library: Library, house: TensionRules
) -> str | None:
    """None if no small edits make it read as that character."""
    with suppress(InputError):
        reader = SheetReader(text, _SOURCE, library, house)
        before = reader.read()
        text = _with_heading(text, before, after, SheetWriter(after, library, house, ()))
        if "extra" not in reader.layout.fields:  # how it is played is the GM's, and not on it
            after = after.model_copy(update={key: getattr(before, key) for key in _THE_GMS})
        text = ListUpdate(text, before, after, library, house).run()
        old, new = figures_of(before, house), figures_of(after, house)
        for key in new:
            text = _with_figure(text, key, *new[key]) if new[key] != old[key] else text
        if after.statuses != before.statuses:
            text = _with_statuses(text, after)
        read = SheetReader(text, _SOURCE, library, house).read()
        for key in ("armor", "magic_resist"):  # without a line, these follow from the gear
            if read.attribute(key) != after.attribute(key):
                text = _with_field(text, key, str(after.attribute(key)))
                read = SheetReader(text, _SOURCE, library, house).read()
        if _standing(read, house) == _standing(after, house):
            return text
    return None


@lru_cache(maxsize=4)
def _layout(text: str) -> SheetLayout:
    """Each edit starts from the draft that the last one has just read back."""
    return lay_out(text, _SOURCE)


def _with_heading(
    text: str, before: TensionCombatant, after: TensionCombatant, writer: SheetWriter
) -> str:
    """The name, the player, the gender, the race and the class."""
    for key in ("name", "player", "gender", "race", "class"):
        old, new = (
            getattr(who, "character_class" if key == "class" else key) for who in (before, after)
        )
        if old == new:
            continue
        words = writer.entry(new, key) if isinstance(new, Entry) else new or ""
        words, post = escape(words, style_of(text)), Post(text)
        if (line := _layout(text).fields.get(key)) is None:
            text = _with_field(text, key, words)
        elif line.text in post.line(line.number):
            text = post.with_line(
                line.number, words.join(post.line(line.number).rsplit(line.text, 1))
            )
        else:
            text = post.with_line(line.number, post.labelled_like(line.number, TITLES[key], words))
    return text


def _standing(who: TensionCombatant, house: TensionRules) -> dict[str, Any]:
    """A character as a sheet can tell it: by its totals, and by what is left of each item."""
    idle = {"stats", "shortfall", "spent", "spare_weapons", "spare_gear", "gear", "notes"}
    kept = {key: value for key, value in who if key not in idle}
    carried = [(item, who.uses_left(item)) for item in who.items]
    return (
        kept
        | figures_of(who, house)
        | {
            "items": {
                repr(item.model_copy(update={"uses": left})) for item, left in carried if left != 0
            },
            "left": {
                s.ability.name: who.uses_left(s.ability) for s in who.slots() if s.kind != "item"
            },
            **{
                key: sorted(map(repr, getattr(who, key)))
                for key in ("spare_weapons", "spare_gear", "gear")
            },
        }
    )


def _with_figure(text: str, key: str, value: int, out_of: int | None) -> str:
    layout = _layout(text)
    if (figure := read_figure(layout, key)) is None:
        implied = key in ("armor", "magic_resist", "max_hp", "power_cap") or value == out_of
        if implied or (key == "funds" and has_coins(layout)):
            return text
        return _with_field(text, key, as_written(value, out_of or None))

    def moved(text: str, by: int, goal: Figure, suffix: str = "") -> str:
        drafts = Post(text).with_a_number_moved(figure.number, by, suffix) if by or suffix else ()
        return first_right(drafts, lambda draft: read_figure(_layout(draft), key) == goal) or text

    if out_of is None or (
        figure.out_of is None and (value == out_of or (key == "hp" and "max_hp" in layout.fields))
    ):
        return moved(text, value - figure.value, figure._replace(value=value))
    if figure.out_of is None:
        goal = figure._replace(value=value, out_of=out_of)
        return moved(text, value - figure.value, goal, f"/{out_of}")
    text = moved(text, out_of - figure.out_of, figure._replace(out_of=out_of))
    return moved(text, value - figure.value, figure._replace(value=value, out_of=out_of))


def _with_field(text: str, key: str, value: str) -> str:
    """Fills in the form's blank line, or else adds a line."""
    layout, post = _layout(text), Post(text)

    def drafts() -> Iterator[str]:
        if number := layout.blanks.get(key):
            line = post.line(number)
            if filler := re.search(
                r"(?i)\b(?:none|n/a|nothing)\b|(?<=[: ])[-–—?]{1,3}(?= ?$)", line
            ):
                yield post.with_line(number, line[: filler.start()] + value + line[filler.end() :])
            yield post.with_words_added(number, f" {value}")
        numbers = [layout.fields[one].number for one in _ANCHORS if one in layout.fields]
        alone = (n for n in numbers if not re.search(r"(?i)\||\t|\[/?t[dhr]", post.line(n)))
        for number in (*alone, post.last_line):
            yield post.with_lines_after(number, post.labelled_like(number, TITLES[key], value))

    def values(of: str) -> dict[str, str]:
        return {name: line.text for name, line in _layout(of).fields.items()}

    goal = values(text) | {key: value}
    return first_right(drafts(), lambda draft: values(draft) == goal) or text


def _with_statuses(text: str, after: TensionCombatant) -> str:
    words = statuses_in_words(after)
    if (line := _layout(text).fields.get("statuses")) is None:
        return _with_field(text, "statuses", words)
    # Whatever else the player has written on the line stays.
    pieces = [piece.strip() for piece in re.split(r"[,;/&]| and ", line.text)]
    others = [piece for piece in pieces if piece and not re.search("(?i)burn|poison", piece)]
    value = ", ".join(filter(None, (words, *others))) or "none"
    post = Post(text)
    return post.with_line(line.number, post.line(line.number).replace(line.text, value, 1))
