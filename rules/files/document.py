"""YAML files as plain data that remembers its line numbers."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError, events
from ruamel.yaml.representer import SafeRepresenter

from ..errors import InputError
from ..limits import MAX_FILE_BYTES, MAX_NESTING, MAX_VALUES
from .disk import read_text, write_whole
from .names import as_key

Place = tuple[str | int, ...]

# Lines above the first key that hold no YAML of their own.
_TITLE = re.compile(r"\A(?:(?![ \t]*(?:[{\[%]|-\s))(?>[ \t]*#.*|[^:\n]*)\n)+(?=[ \t]*\S.*:)")
# Left around a file that was copied from a chat or a forum.
_FENCE = re.compile(r"^(?:```\w*|\[/?code\])$", re.MULTILINE | re.IGNORECASE)
# ruamel leaves these bare where its own parser, or `tidied`, would not give them back.
_MISREAD_UNQUOTED = re.compile(r"\A[?:]|[^\S ]")


class PlacedError(InputError):
    """A fault at one place of a document."""

    def __init__(
        self, message: str, code: str = "", place: Sequence[str | int] = (), cause: str = ""
    ) -> None:
        super().__init__(message, code)
        self.place, self.cause = tuple(place), cause


@dataclass(frozen=True)
class Document:
    """Every value is kept as text, so `name: No` and `name: 007` stay as they were typed."""

    data: Any
    source: str
    lines: dict[Place, int] = field(default_factory=dict)
    title: str = ""
    """The lines above the first key."""

    def error(self, place: Sequence[str | int], cause: str, code: str = "") -> PlacedError:
        steps = tuple(step if isinstance(step, int) else as_key(step) for step in place)
        known = (steps[:end] for end in range(len(steps), -1, -1))
        line = next((self.lines[start] for start in known if start in self.lines), None)
        where = f"{self.source}, line {line}" if line else self.source
        trail = " > ".join(f"#{step + 1}" if isinstance(step, int) else step for step in steps)
        return PlacedError(": ".join(filter(None, (where, trail, cause))), code, steps, cause)

    def check_title(self, keys: Iterable[str]) -> None:
        """A line that starts with a key that the file lacks may have lost its colon.

        Among keys in lower case, a capital marks a title, such as `Ambush at the ford`.
        """
        if not (self.title and isinstance(self.data, dict)):
            return
        lacking, capitals = (
            set(keys) - set(map(as_key, self.data)),
            any(map(str.istitle, self.data)),
        )
        for number, line in enumerate(self.title.split("\n"), 1):
            words = re.sub(r"\W+", "_", as_key(line) + " ")
            for key in lacking if capitals or line.lstrip()[:1].islower() else ():
                if words.startswith(f"{key}_"):
                    cause = f"put a colon after '{key}', or a # before the line if it is a title"
                    raise InputError(f"{self.source}, line {number}: {cause}")


def read_document(path: Path) -> Document:
    return parse_document(read_text(path), str(path))


def parse_document(text: str, source: str) -> Document:
    if len(text) > MAX_FILE_BYTES:
        raise InputError(f"{source}: the text is larger than the limit of 1 MB")
    title, text = _title_and_rest(text)
    # The C parser is ten times as fast, but refuses some YAML 1.2, such as `{if: a:b}`.
    with suppress(YAMLError, UnicodeError):
        return _Builder(YAML(typ="safe").parse(text), source).document(title)
    try:
        return _Builder(YAML(typ="safe", pure=True).parse(text), source).document(title)
    except (YAMLError, AssertionError) as error:  # ruamel asserts on an unknown %YAML version
        raise InputError(_explain(error, text, source)) from None


def tidied(text: str) -> str:
    """Plain YAML from a file as it was saved or pasted. Every line keeps its number."""
    return _title_and_rest(text)[1]


def _title_and_rest(text: str) -> tuple[str, str]:
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    text = re.sub("[\xa0\x85\u2028\u2029]", " ", text)
    text = re.sub(r"(?<=\S)\t+", " ", "\n".join(line.rstrip() for line in text.split("\n")))
    title = found[0] if (found := _TITLE.match(text := _FENCE.sub("", text))) else ""
    return title, "\n" * title.count("\n") + text[len(title) :]


def write_document(path: Path, data: Any) -> None:
    write_whole(path, as_yaml(data))


class _Representer(SafeRepresenter):
    def represent_str(self, data: str) -> Any:
        style = '"' if _MISREAD_UNQUOTED.search(data) else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Representer.add_representer(str, _Representer.represent_str)


class _BlockRepresenter(_Representer):
    def represent(self, data: Any) -> None:
        node = self.represent_data(data)
        node.flow_style = False
        self.serializer.serialize(node)


def as_yaml(data: Any, block: bool = False) -> str:
    """With `block`, even a mapping or a list of plain values has a line for each."""
    yaml = YAML(typ="safe", pure=True)
    yaml.Representer = _BlockRepresenter if block else _Representer
    yaml.sort_base_mapping_type_on_output = False  # pyright: ignore[reportAttributeAccessIssue]
    yaml.width = 100
    text = io.StringIO()
    yaml.dump(data, text)
    return text.getvalue()


def _explain(error: Exception, text: str, source: str) -> str:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        if "\0" in text:
            return f"{source}: not UTF-8 text; save the file as UTF-8"
        return f"{source}: not YAML: {str(error).splitlines()[0]}"
    cause = getattr(error, "problem", "")
    if "'\\t'" in cause:
        cause = "indent with spaces, not tabs"
    elif "mapping values" in cause:
        cause = "check the indentation, put a space after each colon and quote text that holds one"
    return f"{source}, line {mark.line + 1}: not valid YAML: {cause}"


def _with_pairs_joined(text: str) -> str:
    """JSON may spell an emoji as two escapes, which YAML takes for two characters."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


class _Builder:
    """Builds data from the parser's events, so that a limit stops the reading when it is hit."""

    def __init__(self, stream: Iterator[Any], source: str) -> None:
        self.stream = stream
        self.source = source
        self.lines: dict[Place, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def document(self, title: str) -> Document:
        data = None
        for event in self.stream:
            if isinstance(event, events.DocumentStartEvent):
                content = self.value(next(self.stream), ())
                if data is not None and content is not None:
                    raise self.error(event, "a second document starts here; keep one in a file")
                data = data if content is None else content
        if data is None:
            raise InputError(f"{self.source}: the file is empty", "empty")
        return Document(data, self.source, self.lines, title)

    def error(self, event: Any, cause: str) -> InputError:
        return InputError(f"{self.source}, line {event.start_mark.line + 1}: {cause}")

    def count(self, event: Any, values: int) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            raise self.error(event, f"more than the limit of {MAX_VALUES:,} values, with aliases")

    def value(self, event: Any, place: Place) -> Any:
        if len(place) > MAX_NESTING:
            raise self.error(event, f"nested deeper than the limit of {MAX_NESTING} levels")
        self.lines.setdefault(place, event.start_mark.line + 1)
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(event, f"the alias *{event.anchor} is unknown or inside itself")
            value, size = self.anchors[event.anchor]
            self.count(event, size)
            return value
        before = self.values
        self.count(event, 1)
        if isinstance(event, events.ScalarEvent):
            blank = not event.style and event.value in ("", "~", "null")
            value = None if blank else _with_pairs_joined(event.value)
        elif isinstance(event, events.SequenceStartEvent):
            value = [self.value(item, (*place, at)) for at, item in enumerate(self.children())]
        else:
            value = self.mapping(place)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - before)
        return value

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            yield event

    def mapping(self, place: Place) -> dict[str, Any]:
        pairs: dict[str, tuple[str, Any]] = {}
        for event in self.children():
            if not isinstance(event, events.ScalarEvent):
                raise self.error(event, "a key must be plain text")
            key = as_key(event.value)
            if key in pairs:
                raise self.error(event, f"the key '{event.value}' is repeated")
            self.lines[*place, key] = event.start_mark.line + 1
            pairs[key] = (event.value, self.value(next(self.stream), (*place, key)))
            if key == "<<" and not isinstance(pairs[key][1], dict):
                raise self.error(event, "<< takes one alias of a mapping")
        _, merged = pairs.pop("<<", ("", {}))
        return {k: v for k, v in merged.items() if as_key(k) not in pairs} | dict(pairs.values())
