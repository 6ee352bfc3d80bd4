"""Where written entries speak of something by its name, so that they can follow a new one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from ....rules.encounter import SIDES
from ....rules.files.names import as_key, named_in, slug
from ....rules.language.amounts import parse_amount
from ....rules.language.quoting import quoted_name
from ....rules.registry import RULESETS
from .forms import SCENE, Control, fields_by_key, forms
from .messages import name_in
from .wording import COMBATANTS

_SHARED = ("statuses", *COMBATANTS)
# Where a name can start and end: a combatant before a test's dot, and a status after it.
_SUBJECT = (r"^\s*|\b(?:and|or|not|no)\s+|(?:[(<>=≤≥≠+*/]|\s-|\bof\b)\s*", r"\s*\.")
_STATUS = (r"\.\s*", r"\s*(?:[<>=≤≥≠),+*/]|!=|-(?![a-z])|-(?=\w+\.)|\b(?:and|or)\b|$)")
# An entry with its numbers, as in `Potion x2` and `Axe 7/80/10`.
_WITH_NUMBERS = (r"^", r"$| [xX×] ?\d+$|[\s(:–-]*\d+ ?/ ?\d+%? ?/ ?\d+%?\)?$")


@dataclass(frozen=True)
class Renaming:
    """It follows the forms, so a spell called Fire is told from the element fire."""

    ruleset: str
    shelf: str
    old: str
    new: str
    in_library: bool = True
    """If not, it is a member or a part of one encounter, and `use` still means the library's."""
    mentions: bool = True
    """Whether conditions, amounts and tactics with the old name mean this one."""

    def of(self, form: str, written: Any) -> Any:
        """A copy of `written` that has the new name wherever it used the old one."""
        return self._within(form, written, True) if named_in(written, [self.old]) else written

    def _within(
        self, form: str, written: Any, outermost: bool = False, nested: bool = False
    ) -> Any:
        shelves, controls = forms(self.ruleset)[form]["shelves"], _controls(self.ruleset, form)
        if not isinstance(written, dict):
            if not shelves:
                return self._value(next(iter(controls.values())), written)  # a short form
            is_ours = self.shelf in shelves and (self.mentions if nested else self.in_library)
            return self._entry(written) if is_ours else written
        # Statuses and combatants are known to a whole encounter, and abilities to their owner.
        inner, owns = self, COMBATANTS[0] in shelves or (outermost and form != SCENE)
        if outermost if self.shelf in _SHARED else owns:
            inner = replace(self, mentions=self.mentions and not self._has_namesake(form, written))
        data = {}
        for key, value in written.items():
            control = controls.get(as_key(key))
            if as_key(key) == "use" and self.shelf in shelves and self.in_library:
                data[key] = self._name(value)
            else:
                data[key] = inner._value(control, value) if control and value else value
        return data

    def _has_namesake(self, form: str, written: Any) -> bool:
        """Whether something else in it bears the old name, and will go on doing so."""
        return any(
            self.shelf in shelves and self._is_old(name) and (is_own or not self.in_library)
            for shelves, name, is_own in _entries(self.ruleset, form, written)
        )

    def _value(self, control: Control, value: Any) -> Any:
        match control["kind"]:
            case "list" if isinstance(value, list):
                return [self._value(control["of"], one) for one in value]
            case "list":
                return self._value(control["of"], value)
            case "map" if isinstance(value, dict):
                return {self._value(control["keys"], key): one for key, one in value.items()}
            case "form" | "entry":
                return self._within(control["form"], value, nested=control.get("nested", False))
            case "choice" if "other" in control:
                return self._value(control["other"], value)
        return self._text(control, value) if self.mentions and isinstance(value, str) else value

    def _text(self, control: Control, text: str) -> str:
        if self.shelf in control.get("names_from", ()):
            after_a_verb = "" if self.shelf in _SHARED else r"|^\S+ "  # as in `cast Hex`
            return self._replaced(text, f"^{after_a_verb}", "$")
        if self.shelf in _SHARED and (control["kind"] == "condition" or _is_amount(text)):
            return self._replaced(text, *(_STATUS if self.shelf == "statuses" else _SUBJECT), True)
        return text

    def _replaced(self, text: str, starts: str, ends: str, quoting: bool = False) -> str:
        """The old name may stand between any of the `starts` and any of the `ends`."""
        places = [found.end() for found in re.finditer(starts, text, re.IGNORECASE)]
        for start in reversed(places):
            for end in re.compile(ends, re.IGNORECASE).finditer(text, start):
                before, name = text[:start], text[start : end.start()]
                is_whole = _has_no_open_quote(before) and _has_no_open_quote(name)
                if quoting and not (is_whole and name.count("(") == name.count(")")):
                    continue
                if (new := self._new_for(name)) is not None:
                    text = before + (quoted_name(new) if quoting else new) + text[end.start() :]
                    break
        return text

    def _new_for(self, name: str) -> str | None:
        """Where there are several of one kind, a number follows their name."""
        if self._is_old(name):
            return self.new
        copy = self.shelf in COMBATANTS and re.fullmatch(r"(.+)( \d+)\W*", name)
        return self.new + copy[2] if copy and self._is_old(copy[1]) else None

    def _is_old(self, value: Any) -> bool:
        return isinstance(value, str) and slug(value) == slug(self.old)

    def _name(self, value: Any) -> Any:
        return self.new if self._is_old(value) else value

    def _entry(self, name: Any) -> Any:
        has_numbers = self.shelf in ("items", "weapons") and isinstance(name, str)
        return self._replaced(name, *_WITH_NUMBERS) if has_numbers else self._name(name)


@dataclass(frozen=True)
class Inlining(Renaming):
    """Writes the entry out where only its name stood for it."""

    entry: Any = None

    def _entry(self, name: Any) -> Any:
        return self.entry if self._is_old(name) else name


def _is_amount(text: str) -> bool:
    try:
        return "." in text and len(text) <= 200 and bool(parse_amount(text))
    except ValueError:
        return False


def _has_no_open_quote(text: str) -> bool:
    return text.count('"') % 2 == 0 and text.count("“") == text.count("”")


def _controls(ruleset: str, form: str) -> dict[str, Control]:
    controls = dict(fields_by_key(ruleset, form))
    if form != SCENE:
        return controls
    row = {"kind": "entry", "form": RULESETS[ruleset].encounter.kinds["characters"].__name__}
    return controls | {side: {"kind": "list", "of": row} for side in SIDES}


def _entries(ruleset: str, form: str, written: Any) -> Iterator[tuple[Any, str, bool]]:
    """For each entry in it: its shelves, its name, and whether that is its own or the library's."""
    keys = {as_key(key): written[key] for key in written} if isinstance(written, dict) else {}
    yield forms(ruleset)[form]["shelves"], name_in(keys or written), bool(keys.get("name"))
    for key, control in _controls(ruleset, form).items():
        inner, held = control.get("of", control), keys.get(key) or []
        for one in held if isinstance(held, list) else [held]:
            if "form" in inner and not (inner.get("nested") and isinstance(one, str)):
                yield from _entries(ruleset, inner["form"], one)
