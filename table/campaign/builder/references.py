"""Where written entries name a library's entry, so that it can be renamed or found in use."""

import re
from dataclasses import dataclass
from typing import Any

from ....rules.encounter import SIDES
from ....rules.files.names import as_key, slug
from ....rules.registry import RULESETS
from .forms import SCENE, Control, fields_by_key, forms


@dataclass(frozen=True)
class Renaming:
    """It follows the forms, so a spell called Fire is told from the element fire."""

    ruleset: str
    shelf: str
    old: str
    new: str

    def within(self, form: str, written: Any) -> Any:
        """A copy of `written` that has the new name wherever it used the old one."""
        ours = self.shelf in forms(self.ruleset)[form]["shelves"]
        controls = fields_by_key(self.ruleset, form)
        if form == SCENE:
            rows = {"kind": "list", "of": {"kind": "entry", "form": _combatant_form(self.ruleset)}}
            controls = {**controls, **dict.fromkeys(SIDES, rows)}
        if not isinstance(written, dict):
            if forms(self.ruleset)[form]["shelves"]:
                return self._entry(written) if ours else written
            return self._value(next(iter(controls.values())), written)  # a short form
        data = {}
        for key, value in written.items():
            if as_key(key) == "use" and ours:
                data[key] = self._name(value)
            else:
                control = controls.get(as_key(key))
                data[key] = self._value(control, value) if control and value else value
        return data

    def _value(self, control: Control, value: Any) -> Any:
        named = self.shelf in control.get("names_from", ())
        match control["kind"]:
            case "list" if isinstance(value, list):
                return [self._value(control["of"], one) for one in value]
            case "list":
                return self._value(control["of"], value)
            case "map" if isinstance(value, dict):
                return {self._value(control["keys"], key): one for key, one in value.items()}
            case "form" | "entry":
                return self.within(control["form"], value)
            case "text" if named:
                verb, _, rest = str(value).partition(" ")  # as in a tactic's `cast Hex`
                return f"{verb} {self.new}" if self._is_old(rest) else self._name(value)
            case "condition":
                return self._condition(str(value))
        return value

    def _condition(self, text: str) -> str:
        """A combatant stands before a test's dot, and a status after it."""
        name = r"[\s_-]+".join(map(re.escape, self.old.split()))
        if self.shelf == "statuses":
            pattern = rf"(?<=\.) ?{name}(?= *(?:[<>=!]|and\b|$))"
        elif self.shelf in ("monsters", "characters"):
            pattern = rf"(?:^|(?<=\band )|(?<=\bnot )){name}(?=(?: \d+)? ?\.)"
        else:
            return text
        return re.sub(pattern, lambda _: self.new, text, flags=re.IGNORECASE)

    def _is_old(self, value: Any) -> bool:
        return isinstance(value, str) and slug(value) == slug(self.old)

    def _name(self, value: Any) -> Any:
        return self.new if self._is_old(value) else value

    def _entry(self, name: Any) -> Any:
        return self._name(name)


@dataclass(frozen=True)
class Inlining(Renaming):
    """Writes the entry out where only its name stood for it."""

    entry: Any

    def _entry(self, name: Any) -> Any:
        return self.entry if self._is_old(name) else name


def _combatant_form(ruleset: str) -> str:
    return RULESETS[ruleset].encounter.kinds["characters"].__name__
