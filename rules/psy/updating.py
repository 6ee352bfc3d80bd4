"""Brings a player's own sheet up to date, and leaves every other character of it as it was.

Each edit is tried and then read back, since only the reader knows what a word on a line is.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from ..errors import InputError
from ..files.markup import escape, style_of
from ..files.posts import Post
from ..sheets import ReadLine, SheetReading
from .encounter import Power, PsyCombatant, difficulty_in_words
from .prose import describe

_FIELDS = ("name", "player", "physical", "mental", "injuries")
_UNDISCOVERED = re.compile(r"(?i)\b(?:undiscovered|not (?:yet )?discovered|unknown|locked)\b")
_AS_AN_ASIDE = re.compile(r"(?i)[,;] *(?:undiscovered|not (?:yet )?discovered)\b")
ReadSheet = Callable[[str], SheetReading]


def updated_post(text: str, who: PsyCombatant, read: ReadSheet) -> str | None:
    """None if no small edits make it read as that character."""
    wanted = _facts(who)
    for key in dict.fromkeys((*wanted, *_facts(read(text).character))):
        found = read(text)
        if (facts := _facts(found.character)).get(key) == wanted.get(key):
            continue
        goal = {key: one for key, one in (facts | {key: wanted.get(key)}).items() if one}
        edits = _field_edits if key in _FIELDS else _power_edits
        for draft in edits(Post(text), found, key, facts.get(key), wanted.get(key)):
            with suppress(InputError):
                if _facts(read(draft).character) == goal:
                    text = draft
                    break
        else:
            return None
    return text


def _facts(who: Any) -> dict[str, Any]:
    facts = {key: getattr(who, key) for key in _FIELDS}
    facts |= {f"power {one.name}": one for one in who.powers}
    return {key: fact for key, fact in facts.items() if fact}


def _field_edits(post: Post, found: SheetReading, key: str, old: Any, new: Any) -> Iterator[str]:
    fields = {one.description.split(" ")[0].lower(): one for one in found.lines if not one.entry}
    words = escape(str(new or 0), style_of(post.text))
    if (line := fields.get(key)) is None:
        last = max(fields[one].number for one in ("physical", "mental"))
        for number in (last, post.last_line):
            yield post.with_lines_after(number, post.labelled_like(last, key.title(), words))
    elif key in ("name", "player"):
        yield post.with_line(line.number, post.line(line.number).replace(old, words))
        yield post.without_line(line.number)
    else:
        yield from _level_edits(post, line.number, old or 0, new or 0)


def _level_edits(post: Post, number: int, old: int, new: int) -> Iterator[str]:
    """A level may be a word, a number or both, and its line may hold another."""
    texts = [post.text]
    if 0 < min(old, new) <= max(old, new) <= 5:
        line, word = post.line(number), difficulty_in_words(new)
        for was in re.finditer(difficulty_in_words(old).replace(" ", "[ _-]"), line, re.IGNORECASE):
            spelt = word.capitalize() if was[0][0].isupper() else word
            texts.insert(
                -1, post.with_line(number, line[: was.start()] + spelt + line[was.end() :])
            )
    for text in texts:
        yield from Post(text).with_a_number_moved(number, new - old)
        yield text


def _power_edits(
    post: Post, found: SheetReading, _: str, old: Power | None, new: Power | None
) -> Iterator[str]:
    words = new and ", ".join(filter(None, (describe(new), new.description)))
    words = escape(words or "", style_of(post.text))
    powers = [line for line in found.lines if line.entry]
    if old is None:
        for last in powers[-1:]:
            yield post.with_lines_after(_last(last), post.listed_like(last.number, words))
        yield post.with_lines_after(post.last_line, "Powers:", f"- {words}")
        return
    line = next(one for one in powers if one.entry == old)
    for number in range(line.number, _last(line) + 1) if new else ():
        assert new
        yield post.with_line(number, _AS_AN_ASIDE.sub("", post.line(number)))
        for level in (f"level {new.level}", "discovered"):
            yield post.with_line(number, _UNDISCOVERED.sub(level, post.line(number)))
        yield from _level_edits(post, number, old.level, new.level)
    yield from post.with_entry_replaced(line.number, _last(line), line.text, words)


def _last(line: ReadLine) -> int:
    return line.number + line.text.count("\n")
