"""Where written entries speak of something by its name, so that they can follow a new one."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from ....rules.encounter import SIDES
from ....rules.files.names import as_key, named_in, slug
from ....rules.language.conditions import SUBJECTS
from ....rules.language.mentions import Mention, unquoted, with_mentions
from ....rules.language.quoting import quoted_name
from ....rules.registry import RULESETS
from ..wording import COMBATANTS
from .forms import SCENE, Control, fields_by_key, forms
from .messages import name_in

_IN_CONDITIONS = ("statuses", *COMBATANTS)
_SHARED = (*_IN_CONDITIONS, "hazards", "interactions")
"""A whole encounter knows these, and only its owner an ability."""
_SHELVES_BY_VERB = {
    "cast": ("spells", "powers"),
    "skill": ("skills",),
    "item": ("items",),
    "interact": ("interactions",),
    "equip": ("spells", "weapons", "gear"),
}
# An entry with its numbers, as in `Potion x2` and `Axe 7/80/10`.
_WITH_NUMBERS = re.compile(r"(.+?)( [xX×] ?\d+|[\s(:–-]*\d+ ?/ ?\d+%? ?/ ?\d+%?\)?)")


class NestedPart(NamedTuple):
    """Something inside an entry or an encounter, such as a monster's spell."""

    form: str
    shelves: Sequence[str]
    """One that no library holds, such as a Psy power, has its list's key instead."""
    data: dict[str, Any]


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
    owners: Sequence[str] = ()
    """For a part of an entry or of a member: those that have it, as `holds` takes them."""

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
        inner, owns = self, COMBATANTS[0] in shelves or (outermost and form != SCENE)
        if outermost if self.shelf in _SHARED else owns:
            inner = replace(self, mentions=self.mentions and self._is_meant_in(form, written))
        data = {}
        for key, value in written.items():
            control = controls.get(as_key(key))
            if as_key(key) == "use" and self.shelf in shelves and self.in_library:
                data[key] = self._name(value)
            elif as_key(key) == "do":
                data[key] = inner._action(value)
            else:
                data[key] = inner._value(control, value) if control and value else value
        return data

    def _is_meant_in(self, form: str, written: Any) -> bool:
        """Not if something else in it bears the old name, and will go on doing so."""
        if self.owners and not holds(self.ruleset, form, written, self.owners):
            return False
        return not any(
            self.shelf in one.shelves
            and self._is_old(name_in(one.data))
            and (one.data.get("name") or not self.in_library)
            for one in parts_of(self.ruleset, form, written)
        )

    def _value(self, control: Control, value: Any) -> Any:
        match control["kind"]:
            case "list" if isinstance(value, list):
                return [self._value(control["of"], one) for one in value]
            case "list":
                return self._value(control["of"], value)
            case "map" if isinstance(value, dict):
                keys, each = control["keys"], control["of"]
                return {self._value(keys, k): self._value(each, one) for k, one in value.items()}
            case "form" | "entry":
                return self._within(control["form"], value, nested=control.get("nested", False))
            case "choice" if "other" in control and as_key(value) not in dict(control["options"]):
                return self._value(control["other"], value)
        return self._text(control, value) if self.mentions and isinstance(value, str) else value

    def _text(self, control: Control, text: str) -> str:
        if self.shelf in control.get("names_from", ()):
            is_a_keyword = slug(text) in map(slug, control["examples"])
            return text if is_a_keyword else self._new_for(text) or text
        if self.shelf in _IN_CONDITIONS and "." in text and len(text) <= 200:
            return with_mentions(text, control["kind"] == "condition", self._mention)
        return text

    def _mention(self, mention: Mention) -> str | None:
        subject, quantity = mention
        if self.shelf == "statuses":
            is_ours = self._is_old(unquoted(quantity))
            return f"{subject}.{quoted_name(self.new)}" if is_ours else None
        new = unquoted(subject) not in SUBJECTS and self._new_for(unquoted(subject))
        return f"{quoted_name(new)}.{quantity}" if new else None

    def _action(self, text: Any) -> Any:
        """A tactic's `do`, such as `cast Hex`."""
        verb, _, name = str(text).strip().partition(" ")
        is_ours = self.mentions and self.shelf in _SHELVES_BY_VERB.get(as_key(verb), ())
        return f"{verb} {self.new}" if is_ours and self._is_old(name) else text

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
        found = self.shelf in ("items", "weapons") and _WITH_NUMBERS.fullmatch(str(name))
        return self.new + found[2] if found and self._is_old(found[1]) else self._name(name)


@dataclass(frozen=True)
class Inlining(Renaming):
    """Writes the entry out where only its name stood for it."""

    entry: Any = None

    def _entry(self, name: Any) -> Any:
        return self.entry if self._is_old(name) else name


class _Mentioning(Renaming):
    def _is_meant_in(self, form: str, written: Any) -> bool:
        return True


def confuses(renaming: Renaming, form: str, written: Any) -> bool:
    """Whether it speaks of a combatant by the old name, and the new one means somebody else."""

    def speaks_of(name: str) -> bool:
        marking = _Mentioning(renaming.ruleset, renaming.shelf, name, "?", in_library=False)
        return marking.of(form, written) != written

    parts = parts_of(renaming.ruleset, form, written) if form == SCENE else ()
    names = [slug(name_in(one.data)) for one in parts if renaming.shelf in one.shelves]
    return speaks_of(renaming.old) and (speaks_of(renaming.new) or slug(renaming.new) in names)


@cache
def _controls(ruleset: str, form: str) -> dict[str, Control]:
    controls = dict(fields_by_key(ruleset, form))
    if form != SCENE:
        return controls
    row = {"kind": "entry", "form": RULESETS[ruleset].encounter.kinds["characters"].__name__}
    return controls | {side: {"kind": "list", "of": row} for side in SIDES}


def parts_of(ruleset: str, form: str, written: Any, under: str = "") -> Iterator[NestedPart]:
    """The whole comes first. `under` is the key that holds it."""
    if isinstance(written, list):
        for one in written:
            yield from parts_of(ruleset, form, one, under)
        return
    given = written if isinstance(written, dict) else {"use": written}
    data = {as_key(key): value for key, value in given.items()}
    yield NestedPart(form, forms(ruleset)[form]["shelves"] or (under,), data)
    for key, control in _controls(ruleset, form).items():
        while "of" in control:
            control = control["of"]
        held = data.get(key) or []
        for one in held if isinstance(held, list) else [held]:
            if "form" in control and not (control.get("nested") and isinstance(one, str)):
                yield from parts_of(ruleset, control["form"], one, key)


def holds(ruleset: str, form: str, written: Any, owners: Collection[str]) -> bool:
    """Whether it is made from any of them: entries by name, and members as `party/ID`."""
    names = {
        slug(str(name))
        for one in parts_of(ruleset, form, written)
        for name in (one.data.get("use") or "", f"party/{one.data.get('member')}")
    }
    return not names.isdisjoint(map(slug, owners))
