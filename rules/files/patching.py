"""Changes some values in a YAML or JSON file, and leaves every other character as it was."""

import json
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML, YAMLError
from ruamel.yaml.nodes import MappingNode, ScalarNode, SequenceNode

from .names import as_key

Edit = tuple[int, int, str]  # a stretch of the text, and what replaces it


def patched(text: str, shelf: str, old: dict[str, Any], new: dict[str, Any]) -> str | None:
    """The file's one entry, alone or on its `shelf`, with what differs between `old` and `new`.

    An entry may name others from a library, so the result must be read again to be sure of it.
    """
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    text = text.removeprefix(mark)
    try:
        node = YAML(typ="safe", pure=True).compose(text)
    except YAMLError:
        return None
    if isinstance(node, MappingNode):
        node = _values(node).get(shelf, node)
    node = node.value[0] if isinstance(node, SequenceNode) and node.value else node
    if not isinstance(node, MappingNode):
        return None
    for start, end, words in sorted(_edits(text, node, old, new), reverse=True):
        text = text[:start] + words + text[end:]
    return mark + text


def _values(node: Any) -> dict[str, Any]:
    return {as_key(key.value): value for key, value in node.value}


def _end(node: Any) -> int:
    """A block's own end lies past the comments and blank lines that follow it."""
    if isinstance(node, ScalarNode) or node.flow_style or not node.value:
        return node.end_mark.index
    return _end(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])


def _edits(text: str, node: Any, old: Any, new: Any) -> Iterator[Edit]:
    if old == new:
        return
    line_end = "\r\n" if "\r\n" in text else "\n"
    if (
        isinstance(node, MappingNode)
        and node.value
        and isinstance(old, dict)
        and isinstance(new, dict)
    ):
        values = _values(node)
        for key in (key for key in old | new if old.get(key) != new.get(key)):
            if as_key(key) in values:
                yield from _edits(text, values[as_key(key)], old.get(key), new.get(key))
                continue
            first = node.value[0][0].start_mark
            pair = f"{_json(key) if text[first.index] == chr(34) else key}: {_json(new.get(key))}"
            yield _appended(text, node, pair, first.column, line_end)
    elif (
        isinstance(node, SequenceNode)
        and isinstance(old, list)
        and isinstance(new, list)
        and 0 < len(node.value) == len(old) <= len(new)
    ):
        for child, was, becomes in zip(node.value, old, new, strict=False):
            yield from _edits(text, child, was, becomes)
        if added := new[len(old) :]:
            glue = ", " if node.flow_style else f"{line_end}{' ' * node.start_mark.column}- "
            words = ("" if node.flow_style else "- ") + glue.join(map(_json, added))
            yield _appended(text, node, words, node.start_mark.column, line_end)
    else:
        start = node.start_mark.index
        # A list may stand level with its key, where a value on one line may not.
        indent = "  " if isinstance(node, SequenceNode) and not node.flow_style else ""
        gap = " " if text[start - 1 : start] == ":" and start == _end(node) else ""
        yield start, _end(node), gap + indent + _json(new)


def _appended(text: str, node: Any, words: str, column: int, line_end: str) -> Edit:
    end = _end(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])
    if node.flow_style:
        return end, end, f", {words}"
    while text[end : end + 1] not in ("", "\r", "\n"):  # past a comment on that line
        end += 1
    return end, end, f"{line_end}{' ' * column}{words}"


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
