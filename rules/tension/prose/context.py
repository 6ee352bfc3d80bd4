"""What the reader of an entry's words may consult."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any

from ...files.library import Entry, Library
from ..abilities import Weapon


@dataclass
class Context:
    library: Library
    name: str
    """Of the entry that is being read."""
    read_nested: Callable[[type[Entry], str, str, "Context"], dict[str, Any] | None]
    """Reads an entry that stands in brackets, from its model, its name and its words."""
    weapon: Weapon | None = None
    """What the character strikes back with."""
    own_names: Collection[str] = ()
    depth: int = 0
    guesses: list[str] = field(default_factory=list)
    """A warning for each thing that the words left open."""

    def nested(self, kind: type[Entry], name: str, group: Any) -> Any:
        """The entry that is written out in the brackets, or else its name if a library has it."""
        if group is not None and (data := self.read_nested(kind, name, group.text, self)):
            return data
        found = group is None and self.library.find(kind.shelves, name)
        return found["name"] if found else None
