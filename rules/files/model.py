"""The base of every file model, and the kinds of value that files hold."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, wraps
from typing import Annotated, Any, ClassVar, Self, TypeVar, cast

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic.fields import FieldInfo
from pydantic_core import CoreSchema, ErrorDetails

from ..dice import parse_dice
from ..errors import InputError, check_format, known_word, suggest
from ..limits import MAX_NAME, MAX_NUMBER
from .document import Document, Place
from .names import as_key

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])
FORMAT = 1


class Fault(ValueError):
    """Raised in a validator to point at a place below what is being checked, or `beside` it."""

    def __init__(self, cause: str, *place: str | int, code: str = "", beside: bool = False) -> None:
        super().__init__(cause)
        self.place, self.code, self.beside = place, code, beside


class Model(BaseModel):
    """Keys match in any letter case, a blank value is an absent one, and unknown keys fail."""

    __slots__ = ("_remembered",)  # a slot is neither copied, compared nor pickled

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        populate_by_name=True,
        coerce_numbers_to_str=True,
    )
    newest_format: ClassVar[int] = FORMAT
    short_key: ClassVar[str] = ""
    """For one in a list that a file writes as the value of this key, beside the list."""

    @classmethod
    def written_fields(cls) -> dict[str, FieldInfo]:
        """By the keys that a file may write."""
        return {info.alias or name: info for name, info in cls.model_fields.items()}

    @classmethod
    def by_field(cls, data: dict[str, Any]) -> dict[str, Any]:
        """The full mapping, with each key that is no field moved to the field that holds it."""
        return data

    def place_of(self, key: str, own: Place) -> Place:
        """Where a file has one of its keys, given its own place."""
        return own if self.short_key else (*own, key)

    @classmethod
    def expand(cls, written: Any, context: Any) -> Any:
        """Turn a short form into the full mapping. Subclasses add their own forms."""
        return written

    @model_validator(mode="before")
    @classmethod
    def _read(cls, written: Any, info: ValidationInfo) -> Any:
        data = cls.expand(keyed(written) if isinstance(written, dict) else written, info.context)
        if not isinstance(data, dict):
            return data
        known = _keys(cls)
        if "format" in known and re.fullmatch(r"\d{1,4}", str(data.get("format"))):
            # First, because a later format's new keys are not the cause.
            try:
                check_format(int(data["format"]), cls.newest_format)
            except InputError as error:
                raise Fault(str(error), "format") from None
        for key in data:
            if key not in known and key not in cls.model_fields:
                hint = "Put a space after the colon." if ":" in key else suggest(key, known)
                raise Fault(f"unknown key '{key}'. {hint}", key)
        return cls.by_field({key: value for key, value in data.items() if value is not None})

    @classmethod
    def read(cls, document: Document, context: Any = None, at: Place = ()) -> Self:
        """Validate the document, or its part `at`. Raises InputError with line and cause."""
        document.check_title(() if at else _keys(cls))
        data = document.data
        for step in at:
            data = data[step]
        try:
            return cls.model_validate(data, context=context)
        except ValidationError as failure:
            place, cause, code = explain(failure.errors()[0])
            raise document.error((*at, *place), cause, code) from None

    def as_data(self) -> dict[str, Any]:
        """Plain data that reads back equal, with everything from libraries written out."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)

    def changed(self, **changes: Any) -> Self:
        """A validated copy with other values for some keys."""
        return self.read(Document(self.as_data() | changes, getattr(self, "name", "the change")))


def remembered(function: F) -> F:
    """Works a function of a model out once, as models never change. Nor may its result."""

    @wraps(function)
    def recall(model: Any, *arguments: Any, **keywords: Any) -> Any:
        try:
            results = object.__getattribute__(model, "_remembered")
        except AttributeError:
            object.__setattr__(model, "_remembered", results := {})
        if (key := (function, *arguments, *keywords.items())) not in results:
            results[key] = function(model, *arguments, **keywords)
        return results[key]

    return cast(F, recall)


def keyed(mapping: dict[Any, Any]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for written, value in mapping.items():
        if (key := as_key(written)) in data:
            raise Fault(f"the key '{written}' is repeated", key)
        data[key] = value
    return data


@cache
def _keys(model: type[Model]) -> tuple[str, ...]:
    return tuple(model.written_fields())


_CAUSES = {
    "missing": "is missing",
    "int_parsing": "must be a whole number",
    "int_type": "must be a whole number",
    "int_from_float": "must be a whole number",
    "int_parsing_size": "is far too large",
    "float_parsing": "must be a number",
    "float_type": "must be a number",
    "bool_parsing": "must be true or false",
    "string_type": "must be text",
    "model_type": "must be a set of `key: value` pairs",
    "dict_type": "must be a set of `key: value` pairs",
    "tuple_type": "must be a list",
    "less_than_equal": "must be at most {le:,}",
    "greater_than_equal": "must be at least {ge:,}",
    "too_long": "is past the limit of {max_length} entries",
    "too_short": "needs at least {min_length} entries",
    "string_too_long": "is past the limit of {max_length} characters",
    "literal_error": "must be {expected}",
}


def explain(error: ErrorDetails) -> tuple[Place, str, str]:
    place = tuple(step for step in error["loc"] if step != "[key]")
    details = error.get("ctx", {})
    if isinstance(raised := details.get("error"), Exception):
        place = place[:-1] if getattr(raised, "beside", False) else place
        return (*place, *getattr(raised, "place", ())), str(raised), getattr(raised, "code", "")
    cause = _CAUSES[error["type"]].format(**details) if error["type"] in _CAUSES else error["msg"]
    if isinstance(given := error["input"], str | int | float):
        cause += f", not '{str(given)[:40]}'"
    return place, cause, error["type"]


def _word(value: Any) -> Any:
    return as_key(value) if isinstance(value, str) else value


def _figure(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("must be a whole number")
    return value.replace("−", "-").strip() if isinstance(value, str) else value


def _percent(value: Any) -> Any:
    return value.strip().removesuffix("%") if isinstance(value, str) else value


def _name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name:
        raise ValueError("a name cannot be blank")
    return _prose(name)


def _prose(text: str) -> str:
    if re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise ValueError("holds a control character")
    return text


def _dice(text: str) -> str:
    parse_dice(text)
    return "".join(text.lower().split())


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | dict | BaseModel) else value


@dataclass(frozen=True)
class InSchema:
    """Tells editors' JSON Schema what a validator accepts, given the schema of the plain type."""

    change: Callable[[dict[str, Any]], dict[str, Any]]

    def __get_pydantic_json_schema__(
        self, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        return self.change(handler(core))


def _percent_schema(number: dict[str, Any]) -> dict[str, Any]:
    return {"anyOf": [number, {"type": "string", "pattern": r"^[+-]?\d{1,4} ?%$"}]}


@dataclass(frozen=True)
class _KnownWord(AfterValidator):
    words: Iterable[str] = field(hash=False)

    def __get_pydantic_json_schema__(
        self, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        spaced = [word.replace("_", " ") for word in self.words if word.startswith("random_")]
        return {"enum": [*self.words, *spaced]}


def one_of(words: Iterable[str], what: str) -> AfterValidator:
    """Accept any of `words`, in any letter case."""
    # A mapping is kept as it is, since the rulesets' may grow.
    known = words if isinstance(words, Mapping) else tuple(words)
    return _KnownWord(lambda written: known_word(written, known, what), known)


AnyCase = BeforeValidator(_word)
Number = Annotated[int, Field(ge=0, le=MAX_NUMBER), BeforeValidator(_figure)]
Positive = Annotated[int, Field(ge=1, le=MAX_NUMBER), BeforeValidator(_figure)]
Bonus = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER), BeforeValidator(_figure)]
_AS_PERCENT = BeforeValidator(_percent)
Percent = Annotated[Number, _AS_PERCENT, InSchema(_percent_schema)]
PercentBonus = Annotated[Bonus, _AS_PERCENT, InSchema(_percent_schema)]
Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_name)]
Prose = Annotated[str, Field(max_length=10_000), AfterValidator(_prose)]
Word = Annotated[Name, AnyCase]
DiceText = Annotated[str, AfterValidator(_dice)]
Format = Annotated[int, Field(ge=1, le=FORMAT)]
Several = Annotated[
    tuple[T, ...],
    Field(max_length=64),
    BeforeValidator(_listed),
    InSchema(lambda many: {"anyOf": [many, many["items"]]}),
]
"""A list, or one entry on its own."""
