"""The numbers on a sheet, read only where they can mean one thing."""

import re
from typing import NamedTuple

from ....files.markup import Line
from .form import TITLES
from .layout import SheetLayout

_WHOLE = r"\d{1,3}(?:,\d{3})+|\d{1,10}"
_SUM = rf"(?:{_WHOLE})(?: ?[-+−] ?\d{{1,9}})*"
_VALUE = re.compile(rf"(?:[^=]*= ?)?({_SUM})(?: ?(?:/|(?:out )?of) ?(\d{{1,9}}))?(\D*)", re.I)
_WITH_MAXIMUM = ("hp", "experience", "charges", "skill_experience")
_IDLE_REMARK = r"\(?(?:natural|total|full|hp|e?xp|gold|gp?|coins?|charges?|points?)?\)?"
FIXED = "(fixed)"


class Figure(NamedTuple):
    number: int  # of its line
    value: int
    out_of: int | None
    remark: str


def read_figure(layout: SheetLayout, key: str) -> Figure | None:
    if key not in layout.fields:
        if key in layout.wordy and layout.wordy[key].text.casefold() != "full":
            raise _unclear(layout, key, layout.wordy[key])
        return None
    line = layout.fields[key]
    text = line.text.strip(" *_`\"“”'$")
    text = re.sub(r"^[(\[](\d+(?: ?/ ?\d+)?)[)\]]$", r"\1", text)
    if key in _WITH_MAXIMUM:
        text = re.sub(r"(?i)\((?:max\.?:? ?(\d+)|(\d+) max)\)", r"/\1\2", text)
        now = r"(?i)^(\d+) ?\((?:(?:current(?:ly)?|now):? ?(\d+)|(\d+) (?:left|remaining))\)"
        text = re.sub(now, r"\2\3/\1", text)
    remarks = re.findall(r"\([^()]*\)", text)
    found = _VALUE.fullmatch(re.sub(r"\([^()]*\)", " ", text).strip())
    if (
        found is None
        or (found[2] and key not in _WITH_MAXIMUM)
        or any(re.fullmatch(r"\( ?\d+ ?\)", remark) for remark in remarks)
        or re.match(r"(?i)k\b| ?(?:[%×*]|x\b)", found[3])
    ):
        raise _unclear(layout, key, line)
    terms = re.findall(r"[-+]?\d+", re.sub("[, ]", "", found[1]).replace("−", "-"))
    if "=" not in text and any(term.startswith("-") for term in terms):  # a range, or a sum?
        raise _unclear(layout, key, line)
    remarks.append(found[3].strip(" .,;:|-–—*_"))
    kept = [remark for remark in remarks if not re.fullmatch(_IDLE_REMARK, remark, re.I)]
    out_of = int(found[2]) if found[2] else None
    return Figure(line.number, sum(map(int, terms)), out_of, " ".join(kept))


def _unclear(layout: SheetLayout, key: str, line: Line) -> Exception:
    cause = f"{TITLES[key]} is '{line.text[:40]}'; write its total as one whole number, 0 or more"
    return layout.error(line.number, cause)
