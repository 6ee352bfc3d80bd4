"""What the forms call the keys and words of files. Each ruleset's file adds to `shared.yaml`."""

from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from ruamel.yaml import YAML

from ....agents.styles.persona_file import bundled_personas
from ....rules.wording import capital
from ..parts import part_for

COMBATANTS = ("monsters", "characters")


class FieldWording(BaseModel, extra="forbid"):
    """How a form shows one key. In a file, a text alone is its label."""

    label: str
    hint: str = ""
    group: str = ""
    """The heading under which the menu of further keys offers it."""
    examples: tuple[str, ...] = ()
    noun: str = ""
    """What one part of its list is called."""
    options: dict[Any, str] = {}
    """Labels by value, where the key takes one of a few values that need saying differently."""
    unset: str = "As usual"
    """What a choice is called while it has no value."""
    otherwise: str = ""
    """The label of a last option, which opens the key's own control."""
    impersonal: bool = False
    """Whether its condition belongs to nobody, and so can only speak of others by name."""
    names_from: tuple[str, ...] = ()
    """The shelves whose entries its text may name."""
    displaces: tuple[str, ...] = ()
    """The keys that go when it is added, as they would mean something else or nothing."""


class FormStart(BaseModel, extra="forbid"):
    shown: tuple[str, ...] = ()
    """The keys that it shows even while they are empty, in this order."""
    blank: dict[str, Any] = {}
    """What a new entry holds."""
    one_of: tuple[str, ...] = ()
    """The keys of which it has exactly one."""


class RulesetWording(BaseModel, extra="forbid"):
    about: str = ""
    """One line that helps a GM to choose the ruleset."""
    sheet_example: str = ""
    word_examples: dict[str, str] = {}
    """By shelf, for those whose entries can be typed in words."""
    measurable: tuple[str, ...] = ()
    """The shelves whose entries "Is this fair?" can measure."""
    flags: tuple[str, ...] = ()
    """The quantities of conditions that are either so or not."""
    causes: dict[str, str] = {}
    """What to say in place of a fault that only makes sense in a file, by its code."""
    words: dict[str, str]
    """How the words of files are shown, where that is not as they are written."""
    fields: dict[str, FieldWording]
    """By key, or by `Model.key` where one model differs."""
    forms: dict[str, FormStart]
    """By the name of a model, or of one of its bases."""

    def word(self, word: str) -> str:
        return self.words.get(word) or word.replace("_", " ")

    def field(self, key: str, model: type | None = None) -> FieldWording:
        names = [f"{base.__name__}.{key}" for base in (model.__mro__ if model else ())]
        found = (self.fields[name] for name in (*names, key) if name in self.fields)
        return next(found, None) or FieldWording(label=capital(self.word(key)))

    def start(self, model: type) -> FormStart:
        found = (self.forms[base.__name__] for base in model.__mro__ if base.__name__ in self.forms)
        return next(found, FormStart())


@cache
def wording_for(ruleset: str) -> RulesetWording:
    personas = {name: name.capitalize() for name in bundled_personas()}
    data = {"fields": {"persona": {"options": personas}}}
    for layer in (_file("shared"), part_for(ruleset).wording(), _file(ruleset)):
        data = _merged(data, layer)
    return RulesetWording.model_validate(data)


def _file(name: str) -> dict[str, Any]:
    path = Path(__file__).with_name(f"{name}.yaml")
    data = YAML(typ="safe").load(path) if path.is_file() else {}
    fields = data.get("fields", {}).items()
    return data | {"fields": {k: {"label": v} if isinstance(v, str) else v for k, v in fields}}


def _merged(under: Any, over: Any) -> Any:
    if isinstance(under, dict) and isinstance(over, dict):
        return under | {key: _merged(under.get(key), one) for key, one in over.items()}
    return over
