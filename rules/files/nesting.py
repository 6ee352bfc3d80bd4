"""Entries inside other entries: a summon in a spell, a skill in an effect."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import GetCoreSchemaHandler, ValidationInfo
from pydantic_core import core_schema

from .document import Place
from .library import Entry, Reading
from .model import Model

Reader = Callable[[type[Entry], Any, Reading | None], Any]
"""From the entry's model and what was written, the entry or else a name that stands for it."""


@dataclass(frozen=True)
class Nested:
    """Marks a field that holds an entry of that shelf.

    The entry's model is looked up when it is first needed, so two models can hold each other
    although only one of their modules imports the other.
    """

    ruleset: str
    shelf: str
    read: Reader

    def __get_pydantic_core_schema__(self, _: Any, handler: GetCoreSchemaHandler) -> Any:
        kind = Entry.models[self.ruleset, self.shelf]

        def read(written: Any, info: ValidationInfo) -> Any:
            return written if isinstance(written, kind) else self.read(kind, written, info.context)

        return core_schema.with_info_plain_validator_function(
            read,
            json_schema_input_schema=handler.generate_schema(kind),
            serialization=core_schema.plain_serializer_function_ser_schema(_as_data),
        )


def _as_data(held: Any) -> Any:
    return held.as_data() if isinstance(held, Model) else held


def parts(
    model: Model, place: Place = (), leaves: tuple[type, ...] = ()
) -> Iterator[tuple[Any, Place]]:
    """The model and all inside it, each with its place. Inner `leaves` are not looked into."""
    yield model, place
    for name, value in model.__dict__.items():
        if not value or isinstance(value, str | int):
            continue
        several = isinstance(value, tuple)
        for at, inner in enumerate(value if several else (value,)):
            if isinstance(inner, Model):
                where = (*place, name, at) if several else (*place, name)
                if isinstance(inner, leaves):
                    yield inner, where
                else:
                    yield from parts(inner, where, leaves)
