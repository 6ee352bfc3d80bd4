"""Brings the entries on a player's own sheet up to date: counts, levels, purchases and edits."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from ....errors import InputError
from ....files.library import Entry, Library
from ....files.markup import escape, style_of
from ....files.names import slug
from ....files.posts import Post
from ...abilities import Ability, Gear, Item, Weapon
from ...combatant import TensionCombatant
from ...house import TensionRules
from ...passives import Proficiency
from ..advancement import proficiency_cost
from .entries import COINS
from .layout import SheetLayout
from .lists import ListRow
from .reading import SheetReader
from .writing import SheetWriter

_MOST_TRIED = 40
_LEFT = re.compile(r" \(\d{1,4} of \d{1,4} left\)")
_IN_USE = re.compile(r"(?i)\b(?:equipped|wielded|worn|wearing|in hand)\b")
_SPARE = re.compile(r"(?i)\b(?:spare|unequipped|not worn|backup|stowed|sheathed)\b")
_SECTIONS = {"weapon": "equipment", "spare_weapons": "equipment", "gear": "equipment"}
_SECTIONS |= {"spare_gear": "equipment", "items": "equipment"}
_SECTIONS |= {key: key for key in ("passives", "skills", "spells", "proficiencies")}


def _entries(who: TensionCombatant) -> Iterator[tuple[str, Entry]]:
    for key in _SECTIONS:
        held = getattr(who, key) or ()
        yield from ((key, entry) for entry in ([held] if isinstance(held, Entry) else held))


def _kind(entry: Entry) -> str:
    """The entry without an item's count or a proficiency's level, which have edits of their own."""
    counted = {"uses"} if isinstance(entry, Item) else {"level"}
    return type(entry).__name__ + entry.model_dump_json(exclude=counted)


def _kinds(who: TensionCombatant) -> Counter[str]:
    return Counter(_kind(entry) for _, entry in _entries(who))


def has_coins(layout: SheetLayout) -> bool:
    lines = layout.sections.get("equipment", ())
    return any(COINS.fullmatch(piece.strip()) for one in lines for piece in one.text.split(","))


class ListUpdate:
    def __init__(
        self,
        text: str,
        before: TensionCombatant,
        after: TensionCombatant,
        library: Library,
        house: TensionRules,
    ) -> None:
        self.before, self.after = before, after
        self.library, self.house = library, house
        self.text = text
        self.reader, self.now = self._read(text)

    def run(self) -> str:
        if (coins := self.reader.lists.coins) and (by := self.after.funds - self.now.funds):
            drafts = Post(self.text).with_a_number_moved(coins.number, by)
            self._try(drafts, lambda who, _: who.funds == self.after.funds)
        for key, entry in _entries(self.now):
            self._follow(key, entry)
        self._add_new_entries()
        self._put_in_use()
        for item in {slug(one.name): one for one in (*self.now.items, *self.after.items)}.values():
            self._count(item)
        for slot in self.after.slots():
            if slot.kind != "item" and slot.ability.uses is not None:
                self._uses_left(slot.ability)
        for known in self.after.proficiencies:
            self._level(known)
        return self.text

    def _read(self, text: str) -> tuple[SheetReader, TensionCombatant]:
        reader = SheetReader(text, "the sheet", self.library, self.house)
        return reader, reader.read()

    def _try(self, drafts: Iterable[str], is_right: Callable[[Any, SheetReader], bool]) -> None:
        for draft in drafts:
            with suppress(InputError):
                reader, who = self._read(draft)
                if is_right(who, reader):
                    self.text, self.reader, self.now = draft, reader, who
                    return

    def _rows(self, name: str, reader: SheetReader | None = None) -> list[ListRow]:
        rows = (reader or self.reader).lists.rows
        return [row for row in rows if row.found.entry and slug(row.found.entry.name) == slug(name)]

    def _marked(self, row: ListRow, words: str) -> Iterator[str]:
        """With the words right after the entry's name, or else at the end of its line."""
        post, number = Post(self.text), row.listed.number
        line = post.line(number)
        alone = [one for one in self.reader.lists.rows if one.listed.number == number] == [row]
        if alone and "\n" not in row.listed.text:
            yield post.with_words_added(number, words)
        if found := re.search(re.escape(row.found.name) + r"(?:\*\*|\[/\w{1,8}\])*", line):
            yield post.with_line(number, line[: found.end()] + words + line[found.end() :])

    def _with_entry(self, section: str, words: str) -> Iterator[str]:
        """Under the section's last entry, or else under its heading, or else under a new one."""
        post, layout = Post(self.text), self.reader.layout
        words = escape(words, style_of(self.text))
        for last in layout.sections.get(section, [])[-1:]:
            line = f"- {words}" if last.inline else post.listed_like(last.number, words)
            yield post.with_lines_after(last.last or last.number, line)
        if number := layout.headings.get(section):
            yield post.with_lines_after(number, f"- {words}")
        yield post.with_lines_after(post.last_line, f"{section.capitalize()}:", f"- {words}")

    def _follow(self, key: str, old: Entry) -> None:
        """Changes the words of an entry that has been edited, renamed, swapped or taken away."""
        held, wanted = _kinds(self.now), _kinds(self.after)
        row = next((one for one in self._rows(old.name) if one.found.entry == old), None)
        if row is None or _kind(old) in wanted:
            return
        fresh = [
            one
            for _, one in _entries(self.after)
            if type(one) is type(old) and _kind(one) not in held
        ]
        new = next((one for one in fresh if one.name == old.name), None)
        new = new or next(
            (one for one in fresh if _kind(one.changed(name=old.name)) == _kind(old)), None
        )
        if isinstance(old, Item) and new is None:
            return  # its count goes to 0
        if new is None and key == "weapon" and self.after.weapon in fresh:
            new = self.after.weapon
        goal = held - Counter([_kind(old)]) + Counter([_kind(new)] if new else [])
        self._try(self._rewordings(row, key, old, new), lambda who, _: _kinds(who) == goal)

    def _rewordings(self, row: ListRow, key: str, old: Entry, new: Entry | None) -> Iterator[str]:
        """The smallest first: its name, then its numbers, and last the whole of it."""
        post, listed, words = Post(self.text), row.listed, ""
        if new:
            renamed = post.line(listed.number).replace(row.found.name, new.name, 1)
            texts = [self.text if new.name == old.name else post.with_line(listed.number, renamed)]
            for name, was in old:
                now = getattr(new, name)
                if type(was) is type(now) is int and was != now and len(texts) < _MOST_TRIED:
                    moved = (
                        Post(text).with_a_number_moved(listed.number, now - was) for text in texts
                    )
                    texts = [text for each in moved for text in islice(each, 6)]
            yield from texts[:_MOST_TRIED]
            words = escape(self._words(key, new), style_of(self.text))
        last = listed.last or listed.number
        yield from post.with_entry_replaced(listed.number, last, listed.text, words)

    def _words(self, key: str, entry: Entry) -> str:
        writer = SheetWriter(self.after.changed(spent={}), self.library, self.house, ())
        return writer.entry(entry, _SECTIONS[key], *["spare"] * key.startswith("spare"))

    def _add_new_entries(self) -> None:
        def count(who: TensionCombatant, entry: Entry) -> int:
            return sum(
                (type(one), one.name) == (type(entry), entry.name) for _, one in _entries(who)
            )

        for key, entry in _entries(self.after):
            if (held := count(self.now, entry)) >= count(self.after, entry):
                continue
            if isinstance(entry, Item) and not self.after.uses_left(entry):
                continue
            is_learned = isinstance(entry, Proficiency)
            words = f"{entry.name} - Level {entry.level}" if is_learned else self._words(key, entry)
            drafts = self._with_entry(_SECTIONS[key], words)
            self._try(drafts, lambda who, _, entry=entry, held=held: count(who, entry) > held)

    def _put_in_use(self) -> None:
        """Marks what has been put away as a spare, and what has been taken up as equipped."""
        in_use = (self.after.weapon, *self.after.gear)
        for spare in (True, False):
            for at in range(len(self.reader.lists.rows)):
                row = self.reader.lists.rows[at]
                if not isinstance(entry := row.found.entry, Weapon | Gear):
                    continue
                is_spare = row.found.standing == "a spare"
                unmarked = is_spare and "wielded" not in row.found.marks and isinstance(entry, Gear)
                newly = unmarked and entry not in self.before.spare_gear
                if spare and entry not in in_use and (not is_spare or newly):
                    self._mark(at, _IN_USE, "spare")
                elif (
                    not spare
                    and is_spare
                    and entry in in_use
                    and entry not in (self.now.weapon, *self.now.gear)
                ):
                    self._mark(at, _SPARE, "equipped")

    def _mark(self, at: int, old: re.Pattern[str], word: str) -> None:
        post, row = Post(self.text), self.reader.lists.rows[at]
        number = row.listed.number
        drafts = [post.with_line(number, old.sub(word, post.line(number), count=1))]

        def is_right(_: Any, reader: SheetReader) -> bool:
            found = reader.lists.rows[at].found
            return found.entry == row.found.entry and found.marks.get("wielded") is (
                word != "spare"
            )

        self._try([*drafts, *self._marked(row, f" ({word})")], is_right)

    def _count(self, item: Item) -> None:
        def left(who: TensionCombatant) -> int:
            return sum(who.uses_left(one) or 0 for one in who.items if one.name == item.name)

        for row in reversed(self._rows(item.name)):
            had = left(self.now)
            own = row.found.marks.get("left", getattr(row.found.entry, "uses", 0)) or 0
            if not (by := max(left(self.after) - had, -own)):
                continue
            post, number = Post(self.text), row.listed.number
            drafts = [
                *islice(post.with_a_number_moved(number, by), 6),
                *self._marked(row, f" x{own + by}"),
            ]
            if "left" in row.found.marks:  # `1 of 3 left` cannot rise above its 3
                plain = re.sub(r"\d+ of \d+ left", f"x{own + by}", post.line(number))
                drafts.append(post.with_line(number, plain))
            self._try(
                drafts,
                lambda who, _, goal=had + by: left(who) == goal and _same_but_items(who, self.now),
            )

    def _uses_left(self, ability: Ability) -> None:
        left = self.after.uses_left(ability)
        if not (by := (left or 0) - (self.now.uses_left(ability) or 0)):
            return
        post, mark = Post(self.text), f" ({left} of {ability.uses} left)"
        drafts: list[str] = []
        holders = [
            row
            for row in self.reader.lists.rows
            if getattr(row.found.entry, "ability", None) == ability
        ]
        for row in self._rows(ability.name)[:1] or holders[:1]:
            number = row.listed.number
            if left == ability.uses:
                drafts.append(post.with_line(number, _LEFT.sub("", post.line(number))))
            if row.found.marks.get("left") is not None:
                drafts += [*post.with_a_number_moved(number, by)][:20]
            drafts += self._marked(row, mark)
        drafts += self._with_entry("skills", f"{ability.name} (from proficiency, {mark[2:]}")

        def is_right(who: TensionCombatant, _: Any) -> bool:
            same = [slot.ability for slot in who.slots()] == [s.ability for s in self.now.slots()]
            return same and who.uses_left(ability) == left and who.notes == self.now.notes

        self._try(drafts, is_right)

    def _level(self, known: Proficiency) -> None:
        rows = [row for row in self._rows(known.name) if row.section == "proficiencies"]
        if not rows or not (by := known.level - getattr(rows[0].found.entry, "level", 0)):
            return
        row, post, number = rows[0], Post(self.text), rows[0].listed.number
        roman = re.sub(r"\b(?:I{1,3}|I?VI?)\b", str(known.level), post.line(number))
        drafts = [*islice(post.with_a_number_moved(number, by), 6), post.with_line(number, roman)]
        drafts += self._marked(row, f" (level {known.level})")
        self._try(drafts, lambda who, _: known in who.proficiencies)
        cost = proficiency_cost(known.level + 1, self.house)
        if (written := row.found.marks["to_advance"]) not in (None, cost):

            def is_right(who: TensionCombatant, reader: SheetReader) -> bool:
                costs = [
                    one.found.marks.get("to_advance") for one in self._rows(known.name, reader)
                ]
                return cost in costs and who == self.now

            moved = Post(self.text).with_a_number_moved(number, cost - written)
            self._try(islice(moved, 6), is_right)


def _same_but_items(one: TensionCombatant, other: TensionCombatant) -> bool:
    def rest(who: TensionCombatant) -> Any:
        items = [item.model_copy(update={"uses": 0}) for item in who.items]
        return items, [value for key, value in who if key not in ("items", "spent")]

    return rest(one) == rest(other)
