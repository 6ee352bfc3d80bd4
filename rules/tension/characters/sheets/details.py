"""One entry of a sheet, such as `Firebolt (power 8, cost 2) - hurls fire`, in its parts."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ....files.names import as_key
from ...words import ATTRIBUTES, DAMAGE_TYPES, DEGREES, GROUPS, STATUSES, TARGETS
from .form import NUMBER_LABELS, QUOTED, label_key, masked, unquoted

Details = dict[str, Any]

_NUMBERS = {key: NUMBER_LABELS[key] for key in (*ATTRIBUTES[:8], "to_advance", "level")} | {
    "power": "(?:base )?(?:spell )?power|pow|pwr|atk|dmg",
    "accuracy": "accuracy|acc|(?:to )?hit(?: chance| rate)?",
    "crit": "crit(?:ical)?(?: rate| chance)?|crt",
    "cost": "costs?|charges?",
    "uses": "uses?",
    "turns": "turns?",
    "weight": "weight",
    **{key: key for key in ("price", "heals", "restores", "revives", "drains")},
}
_KEY = "|".join(_NUMBERS.values())
_FIGURE = r"([-+−]?\d{1,9})(?: ?%)?"
_TRIPLE = r"(\d+) ?[/-] ?(\d+)%? ?[/-] ?(\d+)%?"
_COUNTS = {word: n for n, word in enumerate(("two", "three", "four", "five", "six"), 2)}
_STATUS = "|".join(STATUSES)


def _number(label: str, figure: str) -> Details:
    return {label_key(label, _NUMBERS) or "": figure.replace("−", "-")}


_PHRASES: dict[str, Callable[..., Details]] = {
    _TRIPLE: lambda p, a, c: {"power": p, "accuracy": a, "crit": c},
    r"(?:heals?|restores?):? (?:for )?(\d{1,9}) ?(?:hp|health)": lambda hp: {"heals": hp},
    r"(\d{1,9}) of (\d{1,9}) left": lambda left, uses: {"left": left, "uses": uses},
    r"(?:[x×*]|qty:?) ?(\d{1,9})|(\d{1,9}) ?[x×]": lambda a, b: {"count": a or b},
    r"costs?:? (\d+) charges?": lambda cost: {"cost": cost},
    rf"({_KEY}) ?[:=]? ?{_FIGURE}": _number,
    rf"(?:for )?{_FIGURE} ?({_KEY})": lambda figure, label: _number(label, figure),
    r"(\d{1,9})$": lambda figure: {"figure": figure},
    "(ranged|thrown|melee)": lambda word: {"ranged": word != "melee"},
    "(interrupt|reveals|hides)": lambda word: {word: True},
    rf"(?:(?:damage|type):? )?({'|'.join(DAMAGE_TYPES)})(?: damage)?": lambda d: {"damage": d},
    rf"targets?:? ({'|'.join(sorted(TARGETS, reverse=True))})": lambda who: {"target": who},
    "aoe|all (?:foes|enemies)": lambda: {"target": "foes"},
    r"(element|kind):? (\w+)": lambda key, word: {key: word},
    rf"inflicts ({_STATUS}) d4 ((?:(?:{'|'.join(DEGREES)})/?){{4}})": lambda status, faces: {
        "inflicts": [{"status": status, "d4": faces.split("/")}]
    },
    rf"(?:inflicts|causes):? (?:({'|'.join(DEGREES[1:])}) )?({_STATUS})": lambda degree, status: {
        "inflicts": [{"status": status, "degree": degree}]
    },
    rf"cures:? ({_STATUS}|{'|'.join(GROUPS)})": lambda status: {"cures": [status]},
    "(weapon|gear|item|spell|skill)": lambda noun: {"noun": noun},
    "(equipped|wielded|spare)": lambda word: {"wielded": word != "spare"},
    "(?:from )?(?:race|racial|class|proficiency)": lambda: {"granted": True},
}
_PATTERNS = [(re.compile(rf"(?:{p})(?:\s+|$)"), make) for p, make in _PHRASES.items()]
_BREAK = re.compile(r"[()\[\],;|\t–—]|(?:^| )-(?: |$)|\.(?: (?=\D)|$)|^ ?[:=]| / (?=\D)")
_NAME_END = re.compile(
    r"[(\[{:,\t–—=]| -|-(?: |$)| [x×*] ?\d+\b|(?<=[a-z]{3})[x×]\d+$| \d+ ?[x×]$| \+\d"
    r"|[ -]\d+ ?/ ?\d| \d+-\d+%?-\d| (?:level|lvl?)\.? ?\d",
    re.I,
)


@dataclass
class Parts:
    name: str
    rest: str
    phrases: list[tuple[int, int, Details]]  # each with its place in `rest`
    whole: dict[str, Any] | None = None  # a full definition, in braces

    def mentions(self, key: str) -> Any:
        return next((found[key] for _, _, found in self.phrases if key in found), None)

    def take(self, fits: Callable[[str, Any], bool]) -> tuple[Details, str]:
        """The details whose every key fits, and the words left over."""
        details: Details = {}
        words, at = "", 0
        for start, end, found in self.phrases:
            if all(fits(*pair) for pair in found.items()) and (both := _merged(details, found)):
                details = both
                words, at = words + self.rest[at:start], end
        words = re.sub(r"[(\[][\s,;|/]*[)\]]", "", words + self.rest[at:])
        words = re.sub(r"(?<=[(,;])(?: ?[,;])+ ?|[,;] ?(?=\))", " ", words)
        words = re.sub(r"(?<=\() | (?=\))", "", words)
        words = re.sub(r"^(?:[\s,;:=|.–—]|-(?!\d))+", "", words).rstrip(" \t,;:|–—-")
        return details, words[1:-1].strip() if re.fullmatch(r"\([^()]*\)", words) else words


def parts_of(text: str) -> Parts:
    whole = None
    if (brace := masked(text).find("{")) > 0 and (whole := as_mapping(text[brace:])) is not None:
        text = text[:brace].rstrip()
    count = ""
    text = re.sub(
        rf"^\(?({_TRIPLE}|(?i:level|lvl?\.?) ?\d+)\)? (?P<name>[^(,]+)", r"\g<name> (\1)", text
    )
    if (first := text.partition(" ")[0]).casefold() in _COUNTS and text.endswith("s"):
        text = f"{_COUNTS[first.casefold()]}{text[len(first) :]}"
    if counted := re.match(r"(?:\((\d+)\)|[x×](\d+)|(\d+) ?[x×]?) (?=[^\W\d]|\")", text, re.I):
        count, text = f", x{counted[1] or counted[2] or counted[3]}", text[counted.end() :]
    quote = re.match(f"{QUOTED}|“[^“”]*”", text)
    found = _NAME_END.search(text, quote.end() if quote else 1)
    end = found.start() if found else len(text)
    rest = text[end:] + count
    edges = [0, *(edge for gap in _BREAK.finditer(rest) for edge in gap.span()), len(rest)]
    spans = zip(edges[::2], edges[1::2], strict=True)
    phrases = [(start, end, read) for start, end in spans if (read := _details(rest[start:end]))]
    return Parts(unquoted(text[:end].strip()), rest, phrases, whole)


def as_mapping(text: str) -> dict[str, Any] | None:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return {as_key(key): value for key, value in data.items()} if isinstance(data, dict) else None


def is_details(text: str) -> bool:
    """Whether the text starts with details, and so names nothing."""
    return bool(_details(_BREAK.split(text.lstrip("(["))[0]))


def _details(chunk: str) -> Details | None:
    """None unless the whole chunk is understood: half a sentence would be misread."""
    chunk = chunk.strip().casefold()
    details: Details | None = {}
    while chunk and details is not None:
        for pattern, make in _PATTERNS:
            if found := pattern.match(chunk):
                details, chunk = _merged(details, make(*found.groups())), chunk[found.end() :]
                break
        else:
            return None
    return details


def _merged(details: Details, more: Details) -> Details | None:
    """None if they give one key two values."""
    merged = dict(details)
    for key, value in more.items():
        if isinstance(value, list):
            merged[key] = merged.get(key, []) + value
        elif merged.setdefault(key, value) != value:
            return None
    return merged
