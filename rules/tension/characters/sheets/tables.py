"""Rewrites a table's rows as the lines that they stand for, cell by cell."""

import re
from collections.abc import Iterator

from ....files.markup import Line
from .form import HEADINGS, LABELS, NUMBER_LABELS, is_blank, label_key

_STAT_TITLE = "stats?|attributes?|abilit(?:y|ies)|"
_TOTALS = ("total|final|current", "score|value|points|rating", "base|roll(?:ed)?")
"""The titles of the column that holds a stat, from the surest down."""
_ENTRY_TITLE = "name|spell|skill|abilit(?:y|ies)|passive|item|weapon|gear|equipment|proficiency"
_UNLABELLED = "effects?|description|desc|notes?|details|special|text|flavou?r|stats"


def without_tables(lines: list[Line]) -> tuple[list[Line], list[tuple[int, str]]]:
    """The lines, and a warning for each column of numbers that is not used."""
    rewritten: list[Line] = []
    warnings: list[tuple[int, str]] = []
    at = 0
    while at < len(lines):
        titles, end = _cells(lines[at]), at + 1
        is_header = len(titles) > 1 and not re.search(r"\d", lines[at].text)
        while is_header and end < len(lines) and _is_row(lines[end], len(titles)):
            end += 1
        rows = list(_rows(lines[at], lines[at + 1 : end], warnings)) if end > at + 1 else []
        rewritten += rows or lines[at:end]
        at = end
    return rewritten, warnings


def _cells(line: Line) -> list[str]:
    return [cell.strip(" :") for cell in line.cells or re.split(r"[\t|]", line.text)]


def _is_row(line: Line, width: int) -> bool:
    return not line.struck and (len(_cells(line)) == width or 1 < len(line.cells) < width)


def _rows(header: Line, rows: list[Line], warnings: list[tuple[int, str]]) -> Iterator[Line]:
    titles = _cells(header)
    labelled = all(label_key(title, LABELS) for title in titles)
    if labelled and not (label_key(titles[0], LABELS) == "name" and len(rows) > 1):
        for title, cell in zip(titles, _cells(rows[0]), strict=False):
            yield Line(rows[0].number, f"{title}: {cell}")
        yield from without_tables(rows[1:2])[0] + rows[2:]
    elif all(label_key(_cells(row)[0], NUMBER_LABELS) for row in rows):
        yield from _stats(header, rows, warnings)
    elif re.fullmatch(f"(?:{_ENTRY_TITLE})s?(?: name)?", titles[0], re.I):
        if any(names and re.fullmatch(names, titles[0], re.I) for names in HEADINGS.values()):
            yield Line(header.number, f"{titles[0]}:")
        yield from (_entry(titles, row) for row in rows)


def _stats(header: Line, rows: list[Line], warnings: list[tuple[int, str]]) -> Iterator[Line]:
    titles = _cells(header)
    if not re.fullmatch(_STAT_TITLE, titles[0], re.I):
        return
    named = (at for kind in _TOTALS for at, t in enumerate(titles) if re.fullmatch(kind, t, re.I))
    if (column := next(named, 1 if len(titles) == 2 else None)) is None:
        return
    if others := [title for at, title in enumerate(titles) if at not in (0, column)]:
        cause = f"'{titles[column]}' is read as each stat's total, with nothing added"
        warnings.append((rows[0].number, f"{cause} for '{others[0][:40]}'"))
    for row in rows:
        cells = _cells(row)
        yield Line(row.number, f"{cells[0]}: {''.join(cells[column : column + 1])}")


def _entry(titles: list[str], row: Line) -> Line:
    name, *cells = _cells(row)
    said = [
        cell if re.fullmatch(_UNLABELLED, title, re.I) else f"{title}: {cell}"
        for title, cell in zip(titles[1:], cells, strict=False)
        if not is_blank(cell)
    ]
    return Line(row.number, f"- {name} | {' | '.join(said)}".rstrip(" |"))
