"""A forum post as tidy lines, within the limits of a sheet, and edits that leave the rest alone."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from ..errors import InputError
from ..phrases.tokens import NUMBER_WORDS
from .markup import Line, unmarked

MAX_SHEET = 100_000
MAX_LINE = 10_000
MAX_LINES = 2_000
_MOST_TRIED = 60
_FIGURE = re.compile(
    rf"(?<![\d#])(?:\d{{1,3}}(?:,\d{{3}}){{1,2}}|\d{{1,9}})(?!\d)|\b(?:{'|'.join(NUMBER_WORDS)})\b",
    re.I,
)
_NOT_A_NAME = re.compile(r"[\d!?:@\t]|\w{3}\.|^(?:hi|hey|hello|here|my|stats?)\b", re.I)
_SHEET_WORDS = re.compile(r"(?i)(?:['’]s)?\W{0,4}\b(?:character(?: sheet)?|sheet|profile)\b\W{0,4}")
DECORATION = " \t-–—=~#*_:|.•·[]<>{}━─═★☆◆►◄«»"


def post_lines(text: str, source: str) -> list[Line]:
    """Without markup. Raises InputError for a post that is past a limit."""
    if len(text) > MAX_SHEET:
        raise InputError(f"{source}: a sheet has at most {MAX_SHEET:,} characters")
    for number, line in enumerate(re.split(r"\r\n|[\r\n]", text), 1):
        place = f"{source}, line {number}"
        if len(line) > MAX_LINE:
            raise InputError(f"{place}: a line has at most {MAX_LINE:,} characters")
        if re.search(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]", line):
            raise InputError(f"{place}: holds a control character; save the sheet as UTF-8 text")
    if len(shown := unmarked(text)) > MAX_LINES:
        raise InputError(f"{source}: a sheet has at most {MAX_LINES:,} lines")
    return shown


def title_name(text: str) -> str | None:
    """The name in a title such as `== Kael Dunn ==`, if it can be nothing else."""
    name = _SHEET_WORDS.sub("", text[:200]).strip(DECORATION)
    words = name.split()
    capitals = words and words[0][0].isupper() and not words[-1][0].islower()
    return name if capitals and len(words) <= 6 and not _NOT_A_NAME.search(name) else None


def first_right(drafts: Iterable[str], is_right: Callable[[str], bool]) -> str | None:
    """The first edit that reads as it should. Only the reader knows what a number on a line is."""
    for draft in drafts:
        with suppress(InputError):
            if is_right(draft):
                return draft
    return None


class Post:
    """A post's text. Each edit gives the new text, with every other character as it was."""

    def __init__(self, text: str) -> None:
        self.text = text
        ends = list(re.finditer(r"\r\n|[\r\n]", text))
        self.line_end = ends[0][0] if ends else "\n"
        self._starts = [0, *(end.end() for end in ends)]
        self._ends = [*(end.start() for end in ends), len(text)]

    def line(self, number: int) -> str:
        return self.text[self._starts[number - 1] : self._ends[number - 1]]

    @property
    def last_line(self) -> int:
        return len(self._starts) - (len(self._starts) > 1 and self._starts[-1] == len(self.text))

    def with_line(self, number: int, line: str) -> str:
        return self.text[: self._starts[number - 1]] + line + self.text[self._ends[number - 1] :]

    def without_line(self, number: int) -> str:
        after = self._starts[number] if number < len(self._starts) else len(self.text)
        return self.text[: self._starts[number - 1]] + self.text[after:]

    def with_lines_after(self, number: int, *lines: str) -> str:
        return self.with_line(number, self.line_end.join([self.line(number), *lines]))

    def with_words_added(self, number: int, words: str) -> str:
        """At the end of the line, but inside any closing tags or table borders."""
        line = self.line(number)
        end = len(line.rstrip(" \t|"))
        while closer := re.search(
            r"\[/(?!b\]|i\]|u\]|url\])\w{1,10}\]$", line[max(0, end - 14) : end]
        ):
            end -= len(closer[0])
        return self.with_line(number, line[:end] + words + line[end:])

    def with_entry_replaced(self, first: int, last: int, old: str, new: str) -> Iterator[str]:
        """The text with other words, or none, for the entry that stands as `old` on those lines."""
        line = self.line(first)
        if first == last and old in line and not new:
            yield from [self.without_line(first)] * (not line.replace(old, "").strip(DECORATION))
            for part in (f"{old}, ", f", {old}"):
                yield self.with_line(first, line.replace(part, "", 1))
        elif first == last and old in line:
            yield self.with_line(first, line.replace(old, new, 1))
        post = self
        for _ in range(first, last):
            post = Post(post.without_line(first + 1))
        yield (
            post.with_line(first, self.listed_like(first, new)) if new else post.without_line(first)
        )

    def with_a_number_moved(self, number: int, by: int, after: str = "") -> Iterator[str]:
        """The text with each number in turn raised `by`, from that line onward and then above it.

        Only reading the result can tell which number was meant, since `[size=18]` has one too.
        """
        start = self._starts[number - 1]
        found = list(_FIGURE.finditer(self.text, start, start + 2 * MAX_LINE))
        earlier = _FIGURE.finditer(self.text, max(0, start - 2_000), start)
        for figure in [*found[:_MOST_TRIED], *list(earlier)[::-1][:_MOST_TRIED]]:
            old = NUMBER_WORDS.get(figure[0].lower())
            new = (int(figure[0].replace(",", "")) if old is None else old) + by
            if new >= 0:
                written = f"{new:,}" if "," in figure[0] else str(new)
                yield self.text[: figure.start()] + written + after + self.text[figure.end() :]

    def labelled_like(self, number: int, label: str, value: str) -> str:
        """A new line with the same bullet and bold type as that one."""
        like = re.match(
            r"[>\s]{0,8}(?:[-*•] )?(?:(\[b\]|\*\*)(?=\w))?",
            self.line(number).lstrip("\ufeff"),
            re.I,
        )
        closer = "" if not like or not like[1] else "**" if like[1] == "**" else "[/b]"
        return f"{like[0] if like else ''}{label}:{closer} {value}"

    def listed_like(self, number: int, words: str) -> str:
        """A new entry with the same bullet as that line."""
        bullet = re.match(r"[>\s]{0,8}(?:\[\*\] ?|[-*+•] )?", self.line(number))
        return f"{bullet[0] if bullet else ''}{words}"
