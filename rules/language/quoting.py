"""Names in quotes, inside which no sign and no word of the grammar counts."""

import re

from ..files.model import Fault

_QUOTED = re.compile(
    r"\"([^\"]+)\"|“([^”]+)”|(?<=\.)'([^']+)'(?!\w)|(?<![\w.'])'([^']+)'(?=\.)",
)
_SPELLINGS = str.maketrans(
    {"≤": "<=", "≥": ">=", "≠": "!=", "−": "-", "–": "-", "×": "*", "÷": "/"}
)
_FIRST_MASK = 0xF0000  # of Unicode's private characters
_MASKS = re.compile("[\U000f0000-\U000f00ff]")


def quoted_name(name: str) -> str:
    """The name as a condition or an amount can hold it, whatever it is."""
    is_plain = re.fullmatch(r"[^\W\d][\w']*(?: [\w']+)*", name)
    has_keyword = {"and", "or", "not", "no", "every"} & {*name.lower().split()}
    if is_plain and not has_keyword:
        return name
    return f"“{name}”" if '"' in name else f'"{name}"'


class Masked:
    """A text in lower case with single spaces, and with one character for each quoted name."""

    def __init__(self, written: str) -> None:
        if _MASKS.search(written) or re.search(r"[\x00-\x08\x0e-\x1f\x7f-\x9f]", written):
            raise Fault("holds a control character")
        self._names: list[str] = []
        self.text = _QUOTED.sub(self._mask, " ".join(written.lower().split())).translate(_SPELLINGS)

    def _mask(self, quoted: re.Match[str]) -> str:
        self._names.append(quoted[quoted.lastindex or 0])
        return chr(_FIRST_MASK + len(self._names) - 1)

    def name(self, part: str) -> str:
        return self._unmasked(part, "{}").strip()

    def shown(self, part: str) -> str:
        return self._unmasked(part, '"{}"')

    def _unmasked(self, part: str, form: str) -> str:
        return _MASKS.sub(lambda mask: form.format(self._names[ord(mask[0]) - _FIRST_MASK]), part)
