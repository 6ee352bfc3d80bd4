"""Sheets of format 1 may hold an entry's keys in brackets, with the usual values left out."""

import re

from ....phrases.quoting import quoted
from ...prose.lines import has_rules

_KEYS = "power|accuracy|crit|target|element|cost|uses|revives|heals|cures|restores|drains|price"
_DETAIL = re.compile(
    rf"(?:{_KEYS}|weight|kind|makes strike) -?\w+%?|inflicts [\w /]+|[-+]\d+ [\w ]+|\d+ turns"
    r"|\d+ of \d+ left|[a-z]+"
)
_IN_WORDS = {
    r"revives (\d+)": r"revives with \1% HP",
    r"restores (\d+)": r"restores \1 charges",
    r"cures (all|mental|physical)": r"cures \1 statuses",
}


def in_todays_words(text: str, section: str) -> str:
    """`Slow (-8 SPD)` lasted three turns, and what followed a dash was its description."""
    found = re.fullmatch(r"([^:()]+) \(([^()]+)\)(?: - (.+))?", text)
    details = found[2].split(", ") if found else []
    if not found or not all(map(_DETAIL.fullmatch, details)):
        return text
    for old, new in _IN_WORDS.items():
        details = [re.sub(old, new, detail) for detail in details]
    said = ", ".join(details)
    is_used = section in ("spells", "skills") or "item" in details
    if is_used and re.search(r"(?:^|, )[-+]\d", said) and not re.search(r"\d turns", said):
        said += ", 3 turns"
    if is_used and re.search(r"heals|\+\d", said) and not re.search(r"target|power -?\d", said):
        said += ", on an ally"
    if found[3] and not has_rules(found[3]):
        return f"{found[1]} ({said}); described as {quoted(found[3])}"
    return f"{found[1]} ({said})" + (f" - {found[3]}" if found[3] else "")
