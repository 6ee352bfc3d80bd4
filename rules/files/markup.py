"""Forum markup: putting text safely into it, and taking text out of it."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

Style = Literal["plain", "bbcode", "markdown"]
STYLES: tuple[Style, ...] = ("plain", "bbcode", "markdown")

# BBCode has no escape that every forum knows, but no forum reads a tag with this invisible
# character in it. A character that it follows is always text.
JOINER = "\u2060"

_CELL = "\ue000"  # stands for the start of a table's cell while a line is taken apart

_INLINE = "b|i|u|s|strike|color|colour|size|font|url|img|sub|sup|highlight|glow|shadow|user"
_BLOCK = r"\*|li|list|ul|ol|table|tr|quote|spoiler|code|center|centre|left|right|align|justify"
_BLOCK += "|indent|hr|br|h[1-6]|heading|pre|divbox"
_TAG = re.compile(rf"\[(/?)({_INLINE}|{_BLOCK}|td|th)(?:=([^\[\]]*)| \w+=[^\[\]]*)?\]", re.I)
_SIGNS_OF_MARKDOWN = re.compile(
    r"\*\*|__\w|~~\w|```|^[> \t]*(?:#{1,6} |\\-|(?:[-*] )?[*_`]\w[\w ]{0,30}:?[*_`]"
    r"|\*\w[^*\n]{1,300}\* *\r?$)",
    re.M,
)
_EMPHASIS = (
    rf"\*\*(?!{JOINER})()",
    rf"(?<!\w)__(?=\S)(.{{1,300}}?)__(?![\w{JOINER}])",
    rf"\*(?![\s{JOINER}])([^*]{{1,300}})(?<!\s)\*(?!{JOINER})",
    rf"(?<!\w)_(?![\s{JOINER}])([^_]{{1,300}})_(?![\w{JOINER}])",
    rf"`(?!{JOINER})([^`]{{1,300}})`(?!{JOINER})",
    r"\[([^\[\]]{1,300})\]\(https?://[^\s()]*\)",
)
_BULLET = re.compile(r"^(?:[-*+](?!\d)|[^\w\s\"“(\[{#=+*-]|\d{1,2}[.)](?=\s)|\s)+")


class Line(NamedTuple):
    number: int
    text: str
    struck: bool = False
    indent: int = 0
    cells: tuple[str, ...] = ()
    """Of a table's row, the empty ones included."""


def escape(text: str, style: Style) -> str:
    """Text that a forum shows as it is, whatever markup it seems to hold."""
    if style == "markdown":
        text = re.sub(r"[\\`*_\[\]<>~|#&$]", r"\\\g<0>", text)
        return re.sub(r"^( *)(\d+(?=[.)](?:\s|$))|(?=[-+=]))", r"\1\2\\", text, flags=re.M)
    return text.replace("[", f"[{JOINER}") if style == "bbcode" else text


def bold(text: str, style: Style) -> str:
    """Escaped, and in bold where the style has it."""
    return {"plain": "{}", "bbcode": "[b]{}[/b]", "markdown": "**{}**"}[style].format(
        escape(text, style)
    )


def style_of(post: str) -> Style:
    if any(not tag[1] for tag in _TAG.finditer(post)):
        return "bbcode"
    return "markdown" if _SIGNS_OF_MARKDOWN.search(post) else "plain"


def shielded(text: str) -> str:
    """For text that `unmarked` will read, which is not told the style and so tries them all."""
    text = re.sub(r"([*`])(?=\1)|(?<=([_~]))\2", lambda sign: sign[0] + JOINER, text)
    return _TAG.sub(lambda tag: tag[0] if _stray(tag) else f"[{JOINER}{tag[0][1:]}", text)


def unmarked(post: str) -> list[Line]:
    """The lines of a post without BBCode or Markdown. A table's cells are parted by tabs."""
    post = re.sub("[\ufeff\u200b\u200e\u200f\xad\ue000]", "", unicodedata.normalize("NFC", post))
    markdown = _SIGNS_OF_MARKDOWN.search(post) is not None
    opened: Counter[str] = Counter()
    lines: list[Line] = []
    for number, written in _with_whole_rows(re.split(r"\r\n|[\r\n]", post)):
        written = re.sub(r"^(?:\s*>)+", "", written)
        shown, struck = _untagged(_without_markdown(written) if markdown else written, opened)
        for text, gone in (*((piece, False) for piece in shown.splitlines()), (struck, True)):
            text = re.sub(r"[^\S\t]", " ", text.replace(JOINER, ""))
            if line := _line(number, text, gone):
                lines.append(line)
    return lines


def _line(number: int, text: str, struck: bool) -> Line | None:
    bare = text.strip()
    if bare.startswith("|"):
        text = _CELL + bare[1:].removesuffix("|").replace("|", _CELL)
    if _CELL in text:
        cells = tuple(cell.strip() for cell in text.split(_CELL)[1:])
        return Line(number, "\t".join(cells).strip(), struck, 0, cells) if any(cells) else None
    indent = len(text[: len(text) - len(text.lstrip())].expandtabs(4))
    return Line(number, bare, struck, indent) if bare else None


def _with_whole_rows(lines: list[str]) -> Iterator[tuple[int, str]]:
    """A table's row is one line, unless its cells have several lines and so only lay out a page."""
    row: list[tuple[int, str]] = []
    for number, line in enumerate(lines, 1):
        tags = re.findall(r"\[(/?)tr\]", line, re.I)
        is_cells = re.fullmatch(r"(?:\[t[dh]\b.*\[/t[dh]\])?(?:\[/tr\].*)?", line.strip(), re.I)
        if row and is_cells:
            row.append((number, line.strip()))
        else:
            yield from row
            row = [(number, line)]
        if (tags and tags[-1] == "/") or not (tags or len(row) > 1):
            yield row[0][0], "".join(text for _, text in row)
            row = []
    yield from row


def without_bullet(text: str) -> str:
    return _BULLET.sub("", text)


def _stray(tag: re.Match[str]) -> bool:
    """A closing tag such as [/b], which is text unless something opened it."""
    return bool(tag[1]) and tag[2].lower() in _INLINE.split("|")


def _without_markdown(line: str) -> str:
    line = re.sub(r"\\([!-/:-@\[-`{-~])|\\$", lambda sign: (sign[1] or "") + JOINER, line)
    line = re.sub(r"^\s*```\w*\s*$|```", "", line)
    line = re.sub(r"~~([^~]{1,300})~~", r"[s]\1[/s]", line)
    for pattern in _EMPHASIS:
        line = re.sub(pattern, r"\1", line)
    return re.sub(r"&#?\w{1,8};", lambda name: html.unescape(name[0]).strip("\u200b"), line)


def _untagged(line: str, opened: Counter[str]) -> tuple[str, str]:
    """What is shown, and what is struck out. `opened` carries open tags from line to line."""
    parts = ["", ""]
    at = 0
    for tag in (*_TAG.finditer(line), None):
        parts[opened["s"] + opened["strike"] > 0] += line[at : tag.start() if tag else None]
        if tag is None:
            break
        at, name = tag.end(), tag[2].lower()
        if _stray(tag) and not opened[name]:
            parts[0] += tag[0]
            continue
        opened[name] += -1 if tag[1] else 1
        if name in ("td", "th"):
            parts[0] += "" if tag[1] else _CELL
        elif name in ("*", "li") and not tag[1]:
            depth = min(opened["list"] + opened["ul"] + opened["ol"], 8)
            parts[0] += f"\n{'  ' * (depth - 1)}• "
        elif name not in _INLINE.split("|"):
            title = (tag[3] or "").strip("\"'") if name == "spoiler" else ""
            parts[0] += f"\n{title}\n"
    return parts[0], parts[1]
