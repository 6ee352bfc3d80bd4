"""Entries inside other entries: a summon in a spell, a skill in an effect."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Any, Self, get_args

from pydantic import GetCoreSchemaHandler, ValidationInfo
from pydantic_core import core_schema

from .document import Place
from .library import Entry, ReadContext
from .model import Model, remembered

Reader = Callable[[type[Entry], Any, ReadContext | None], Any]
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


@remembered
def parts(model: Model, leaves: tuple[type, ...] = ()) -> Sequence[tuple[Any, Place]]:
    """The model and all inside it, each with its place. Inner `leaves` are not looked into."""
    found: list[tuple[Any, Place]] = []
    _gather(model, (), leaves, found)
    return found


def _gather(model: Model, place: Place, leaves: tuple[type, ...], found: list[Any]) -> None:
    found.append((model, place))
    if place and leaves and not set(leaves).isdisjoint(type(model).__mro__):
        return
    for name in _holding_fields(type(model)):
        if value := model.__dict__[name]:
            _gather_held(value, model.place_of(name, place), leaves, found)


def _gather_held(value: Any, place: Place, leaves: tuple[type, ...], found: list[Any]) -> None:
    if type(value) is tuple:
        listed = count()
        for inner in value:
            key = getattr(inner, "short_key", "")
            _gather_held(
                inner, (*place[:-1], key) if key else (*place, next(listed)), leaves, found
            )
    elif Model in type(value).__mro__:  # far quicker than isinstance
        _gather(value, place, leaves, found)


@cache
def _holding_fields(kind: type[Model]) -> list[str]:
    """Those that could hold a model. Looking at the others made reading four times as slow."""

    def may_hold(hint: Any) -> bool:
        is_model = hint in (Any, Self) or (isinstance(hint, type) and issubclass(hint, Model))
        return is_model or any(map(may_hold, get_args(hint)))

    return [name for name, field in kind.model_fields.items() if may_hold(field.annotation)]
