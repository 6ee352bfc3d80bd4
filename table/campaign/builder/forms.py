"""The builder's forms, made from the models of the files. The pages know no key of their own.

A form is a list of fields, and each field has a control of one of these kinds: `number`,
`amount` (a number, or dice and the like), `text`, `choice`, `flag`, `condition`, `list`, `map`,
`form` (a model shown in place) and `entry` (a model that a library can hold).
"""

from collections.abc import Iterator, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Self, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from ....rules.encounter import Combatant, Encounter
from ....rules.files.library import Entry
from ....rules.files.model import Model, Percent
from ....rules.files.nesting import Nested
from ....rules.language.amounts import OrAmount
from ....rules.language.conditions import ConditionText
from ....rules.registry import RULESETS
from ....rules.wording import capital
from ..parts import part_for
from ..wording import FieldWording, wording_for

Control = dict[str, Any]
SCENE = "Scene"
"""The form for those keys of an encounter that have no other place in set-up."""
_NOT_IN_THE_SCENE = ("format", "ruleset", "name", "house_rules", "party", "enemies")
_CONDITION = get_args(ConditionText)[-1]
_AS_PERCENT = get_args(Percent)[-2]
_PLAIN = FieldWording(label="")
_LONG_TEXT = 1000
_AMOUNTS = ("1d6", "2d4 + 1")


@cache
def models(ruleset: str) -> dict[str, type[Model]]:
    """Every model that an encounter of the ruleset can hold, by the name of its form."""
    encounter = RULESETS[ruleset].encounter
    found: dict[str, type[Model]] = {SCENE: encounter}
    waiting: list[type[Model]] = [encounter, *encounter.kinds.values()]
    while waiting:
        model = waiting.pop()
        if model is encounter or model.__name__ not in found:
            found.setdefault(SCENE if model is encounter else model.__name__, model)
            for _, info in _fields(model):
                _control(ruleset, info, _PLAIN, waiting)
    return found


@cache
def forms(ruleset: str) -> dict[str, dict[str, Any]]:
    return {name: form(ruleset, model) for name, model in models(ruleset).items()}


def form(ruleset: str, model: type[Model]) -> dict[str, Any]:
    start = wording_for(ruleset).start(model)
    fields = {key: _field(ruleset, model, key, info) for key, info in _fields(model)}
    shown = [key for key in start.shown if key in fields]
    return {
        "noun": getattr(model, "noun", ""),
        "shelves": getattr(model, "shelves", ()),
        "fields": [
            fields[key] | {"shown": key in shown} for key in dict.fromkeys((*shown, *fields))
        ],
        "blank": dict(start.blank),
        "one_of": start.one_of,
    }


def control_for(ruleset: str, info: FieldInfo) -> Control:
    return _control(ruleset, info, _PLAIN, [])


def _fields(model: type[Model]) -> Iterator[tuple[str, FieldInfo]]:
    model.model_rebuild()
    for key, info in model.written_fields().items():
        if not (issubclass(model, Encounter) and key in _NOT_IN_THE_SCENE):
            yield key, info


def _field(ruleset: str, model: type[Model], key: str, info: FieldInfo) -> dict[str, Any]:
    said = wording_for(ruleset).field(key, model)
    return said.model_dump(include={"label", "hint", "group", "displaces"}) | {
        "key": key,
        "required": info.is_required(),
        "default": info.default if isinstance(info.default, int | str) else None,
        "situational": key in part_for(ruleset).situation and issubclass(model, Combatant),
        "control": _control(ruleset, info, said, []),
    }


def _control(ruleset: str, info: FieldInfo, said: FieldWording, met: list[type[Model]]) -> Control:
    """The models that it holds are added to `met`."""

    def build(kind: Any, marks: list[Any]) -> Control:
        origin, inner = get_origin(kind), get_args(kind)
        if origin is Annotated:
            return build(inner[0], [*inner[1:], *marks])
        if origin in (Union, UnionType):
            return build(next(one for one in inner if one is not NoneType), marks)
        if origin is tuple:
            size = None if inner[-1] is Ellipsis else len(inner)
            each = build(inner[0], [])
            noun = "outcome" if each["kind"] == "list" else said.noun
            return {"kind": "list", "of": each, "size": size, "noun": noun}
        if origin is dict:
            return {"kind": "map", "keys": build(inner[0], []), "of": _plain(build(inner[1], []))}
        if amount := next((mark for mark in marks if isinstance(mark, OrAmount)), None):
            examples = (*amount.words, *(said.examples or _AMOUNTS))
            unit = build(amount.number, [])["unit"]
            return {"kind": "amount", "unit": unit, "examples": examples}
        if kind is Self:
            return {"kind": "form", "form": "Effect"}
        nested = next((mark for mark in marks if isinstance(mark, Nested)), None)
        model = Entry.models[nested.ruleset, nested.shelf] if nested else kind
        if isinstance(model, type) and issubclass(model, Model):
            met.append(model)
            if not issubclass(model, Entry):
                return {"kind": "form", "form": model.__name__}
            words = list(said.options.items())
            return {"kind": "entry", "form": model.__name__, "words": words, "nested": bool(nested)}
        return _single(ruleset, kind, list(_flattened(marks)), said)

    if said.otherwise:
        other = _control(
            ruleset, info, said.model_copy(update={"options": {}, "otherwise": ""}), met
        )
        choice = {"kind": "choice", "options": list(said.options.items())}
        return choice | {"otherwise": said.otherwise, "other": other}
    return build(info.annotation, list(info.metadata))


def _plain(control: Control) -> Control:
    """A field's examples are for the keys of its map, and not for the values."""
    return control | {"examples": ()} if "examples" in control else control


def _flattened(marks: list[Any]) -> Iterator[Any]:
    for mark in marks:
        yield from mark.metadata if isinstance(mark, FieldInfo) else [mark]


def _single(ruleset: str, kind: Any, marks: list[Any], said: FieldWording) -> Control:
    def limits(name: str) -> list[Any]:
        return [getattr(mark, name) for mark in marks if hasattr(mark, name)]

    words = get_args(kind) if get_origin(kind) is Literal else next(iter(limits("words")), ())
    if kind is bool:
        return {"kind": "flag"}
    if words or said.options:
        labels = {word: capital(wording_for(ruleset).word(word)) for word in words} | dict(
            said.options
        )
        return {"kind": "choice", "options": list(labels.items()), "unset": said.unset}
    if kind in (int, float):
        return {
            "kind": "number",
            "min": max(limits("ge"), default=None),
            "max": min(limits("le"), default=None),
            "step": 1 if kind is int else "any",
            "unit": "%" if _AS_PERCENT in marks else "",
        }
    if _CONDITION in marks:
        return {"kind": "condition", "impersonal": said.impersonal}
    most = min(limits("max_length"), default=200)
    text = {"kind": "text", "most": most, "long": most > _LONG_TEXT}
    return text | {"examples": said.examples, "names_from": said.names_from}


def fields_by_key(ruleset: str, name: str) -> Mapping[str, Control]:
    """The control of each of a form's fields."""
    return {field["key"]: field["control"] for field in forms(ruleset)[name]["fields"]}
