"""Ready-made mechanics, such as a life drain or a second wave, to add to an encounter."""

from functools import cache
from typing import Any

from pydantic import Field
from ruamel.yaml import YAML

from .. import configs
from .encounter import Encounter, Side
from .files.document import Document
from .files.model import FORMAT, Format, Model, Name, Prose
from .language.quoting import quoted_name
from .loading import load_encounter

PLACEHOLDER = "NAME"


class Recipe(Model):
    name: Name
    topic: Name
    summary: Prose
    combatant: dict[str, Any] = Field(default_factory=dict)
    """Keys to add to one combatant."""
    encounter: dict[str, Any] = Field(default_factory=dict)
    """Keys to add to the encounter. In them, PLACEHOLDER stands for that combatant's name."""

    @property
    def shelf(self) -> str | None:
        """Where its entry goes, if the recipe is one entry and nothing else."""
        if self.encounter or len(self.combatant) != 1:
            return None
        ((key, value),) = self.combatant.items()
        return key if isinstance(value, list) and len(value) == 1 else None

    @property
    def entry(self) -> dict[str, Any] | None:
        return self.combatant[self.shelf][0] if self.shelf else None

    def added_to(self, encounter: Encounter[Any], side: Side, index: int) -> Encounter[Any]:
        """The encounter with the recipe given to one of a side's entries. Raises InputError."""
        data = encounter.as_data()
        chosen = data[side][index]
        data[side][index] = _merged(chosen, self.combatant)
        return load_encounter(_merged(data, _with_name(self.encounter, chosen["name"])))


class _Cookbook(Model):
    format: Format = FORMAT
    ruleset: str
    recipes: tuple[Recipe, ...]


@cache
def recipes(ruleset: str) -> tuple[Recipe, ...]:
    """The bundled recipes for a ruleset, which may have none."""
    path = configs.FOLDER / "recipes" / f"{ruleset}.yaml"
    if not path.exists():
        return ()
    # Numbers stay numbers, because a recipe's keys are copied into users' files.
    return _Cookbook.read(Document(YAML(typ="safe").load(path), str(path))).recipes


def _merged(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """Lists and mappings grow by what they lack, and any other value is replaced."""
    merged = old | new
    for key, added in new.items():
        if isinstance(added, list) and isinstance(kept := old.get(key), list):
            merged[key] = [*(one for one in kept if _name(one) not in map(_name, added)), *added]
        elif isinstance(added, dict) and isinstance(kept := old.get(key), dict):
            merged[key] = kept | added
    return merged


def _name(entry: Any) -> Any:
    return entry.get("name", entry) if isinstance(entry, dict) else entry


def _with_name(value: Any, name: str) -> Any:
    if isinstance(value, dict):
        return {key: _with_name(part, name) for key, part in value.items()}
    if isinstance(value, list):
        return [_with_name(part, name) for part in value]
    if value == PLACEHOLDER:
        return name
    return value.replace(PLACEHOLDER, quoted_name(name)) if isinstance(value, str) else value
