"""Finds the form's labels in a line, and brings each label together with its value."""

import re

from ....files.markup import Line, without_bullet
from . import form
from .form import LABELS, NUMBER_LABELS, TEXT_LABELS, label_key

_NUMBERED = "|".join(NUMBER_LABELS.values())
_SEPARATOR = r"(?: *(?:[:：=\t–—]|-(?!\d)|(?<! )-|\.{2,})(?:\s*[-–—=](?!\d))?)"
FIELD = re.compile(
    rf"(?<![^\s,;|/•·])(?:(?P<label>{'|'.join(LABELS.values())})(?: ?\(\0*\))?{_SEPARATOR}"
    rf"|(?P<bare>{_NUMBERED})(?= *(?:\(\0*\) *)?[-+−]?\d))",
    re.I,
)
EMPTY_SLOT = re.compile(r"\((?:\d|proficiency \d name)\)[\s:–—-]*$", re.I)
_LONGEST_ROW = 400


def tidy(text: str) -> str:
    if EMPTY_SLOT.match(text):
        return "(1) -"
    text = re.sub(r"(?<=\w) {2,}(?=\w)", " ", form.without_hints(text))
    return re.sub(r"\s{2,}", lambda gap: "\t" if "\t" in gap[0] else " ", text)


def labels_first(text: str) -> str:
    """`18 Body`, `Body (18)`, `[Body: 18]` and `Body/Mind: 18/11` all become `Body: 18`."""
    if len(text) > _LONGEST_ROW:
        return text
    number = r"\d{1,9}(?:/\d{1,9})?"
    for shape in (
        rf"(?P<value>{number}) ?(?P<label>{_NUMBERED})\b",
        rf"(?P<label>{_NUMBERED}) ?(?:[(\[]|; ?)(?P<value>{number})[)\]]?",
        rf"[(\[](?P<label>{_NUMBERED}):? ?(?P<value>{number})[)\]]",
    ):
        if not re.sub(rf"(?:{shape})[\s,;|/]*", "", text, flags=re.I):
            return re.sub(shape, r"\g<label>: \g<value>", text, flags=re.I)
    labels, _, values = (re.split(r" ?/ ?", part.strip()) for part in text.partition(":"))
    if len(labels) == len(values) > 1 and all(label_key(a, NUMBER_LABELS) for a in labels):
        return ", ".join(f"{a}: {b}" for a, b in zip(labels, values, strict=True))
    return text


def with_values(lines: list[Line]) -> list[Line]:
    """Joins labels to values that stand on the line below, as in a table of stats."""
    joined: list[Line] = []
    for line in lines:
        above = joined[-1].text if joined and not (line.struck or joined[-1].struck) else ""
        labels = re.split(r"\s*[\t|/,]\s*" if re.search(r"[\t|/,]", above) else " ", above)
        values = re.split(r"[\s|,]+" if re.search(r"\s", line.text) else "/", line.text)
        label = without_bullet(above).strip(" :#")
        if len(labels) == len(values) > 1 and all(label_key(a, NUMBER_LABELS) for a in labels):
            text = ", ".join(f"{a}: {b}" for a, b in zip(labels, values, strict=True))
        elif (re.fullmatch(r"[\d/ ]+", line.text) and label_key(label, NUMBER_LABELS)) or (
            label_key(label, TEXT_LABELS)
            and line.number == joined[-1].number + 1
            and re.fullmatch(r"\w[^:\t\d]*", line.text)
            and not FIELD.match(line.text)
            and not any(re.match(rf"(?:{h})\b", line.text, re.I) for h in form.HEADINGS.values())
        ):
            text = f"{label}: {line.text}"
        else:
            joined.append(line)
            continue
        joined[-1] = Line(line.number, text)
    return joined
