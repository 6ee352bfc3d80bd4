"""A prompt for the game master's own chat model, and the check of what that answers."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from ruamel.yaml import YAML

from ... import configs
from ..errors import InputError
from ..files.document import Document, parse_document
from ..files.library import Entry, Library, ReadContext
from ..files.model import Fault, keyed
from ..files.names import slug
from ..lint import lint_entry
from ..phrases.naming import split_name
from ..registry import RULESETS
from ..schema import json_schema
from ..sheets import ReadLine

MAX_ANSWER = 200_000  # characters
_NOT_OF_THE_ENTRY = ("line", "kind", "leaves_out", "cannot")
_UNLISTED = ("name", "description", "aliases", "use")


class Proposal(NamedTuple):
    """What an answer makes of one line."""

    line: ReadLine
    entry: Entry | None
    remarks: tuple[str, ...]
    """Why there is no entry, or else what the game master should weigh before accepting it."""


@cache
def _guide(ruleset: str) -> dict[str, Any]:
    path = configs.FOLDER / "prompts" / f"{ruleset}.yaml"
    if not path.exists():
        raise InputError(f"{ruleset.capitalize()} has no prompt for an assistant")
    return YAML(typ="safe").load(path)


def prompt_for(lines: Sequence[ReadLine], library: Library) -> str:
    """It names only the lines that wait, and nothing else of the sheet."""
    guide = _guide(library.ruleset)
    if not (waiting := [line for line in lines if line.waits]):
        raise InputError("no line waits for a reading, so there is nothing to ask")
    listed = (f"{one.number}. [{one.shelf}] {' / '.join(one.text.splitlines())}" for one in waiting)
    return guide["prompt"].format(
        reference="\n".join(reference(library.ruleset)),
        **{shelf: ", ".join(library.names(shelf)) for shelf in guide.get("shelves", ())},
        examples="\n".join(map(json.dumps, guide["examples"])),
        lines="\n".join(listed),
    )


def reference(ruleset: str) -> Iterator[str]:
    """Every key of the models, with its type and its note. None is listed twice."""
    models, guide = json_schema()["$defs"], _guide(ruleset)
    listed: dict[str, set[str]] = {}
    for name, about in guide["models"].items():
        written = next(
            one for one in (models[name], *models[name].get("anyOf", ())) if "properties" in one
        )
        keys = {k: v for k, v in written["properties"].items() if k not in _UNLISTED}
        known = listed.get(about.get("extends"), set())
        listed[name] = known | keys.keys()
        yield f"\n{name}: {about['is']}"
        plain = []
        for key in (key for key in keys if key not in known):
            if note := about.get("keys", {}).get(key):
                yield f"  {key}: {_type(keys[key])}. {note}"
            else:
                plain.append(f"{key}: {_type(keys[key])}")
        yield from ["  " + "; ".join(plain)] if plain else []


def _type(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if "anyOf" in schema:
        options = [
            one for one in schema["anyOf"] if one.get("type") != "null" and "pattern" not in one
        ]
        is_list = options[0].get("type") == "array"
        return _type(options[0]) if is_list else "|".join(dict.fromkeys(map(_type, options)))
    if "enum" in schema or "const" in schema:
        words = map(str, schema.get("enum") or [schema["const"]])
        return "|".join(word for word in words if " " not in word)
    if schema.get("type") == "array":
        return f"[{_type(schema.get('items') or schema['prefixItems'][0])}]"
    if schema.get("type") == "object":
        return f"{{word: {_type(schema['additionalProperties'])}}}"
    return {"integer": "int", "boolean": "true"}.get(schema["type"], "text")


def read_answer(answer: str, lines: Sequence[ReadLine], library: Library) -> list[Proposal]:
    """One for each line that waits. The answer may have talk and code fences around it."""
    if len(answer) > MAX_ANSWER:
        raise InputError(f"the answer is longer than the limit of {MAX_ANSWER:,} characters")
    straight = answer.translate(str.maketrans("“”\xa0", '"" '))
    found = list(_in_json(answer)) or list(_in_json(straight)) or list(_in_yaml(straight))
    if not found:
        raise InputError("this is no answer to the prompt; paste all of the assistant's reply")
    proposals = []
    for line in (line for line in lines if line.waits):
        name = split_name(line.text).name
        # A sheet may have been edited since the prompt was made, so the name counts for most.
        own = [one for one in found if slug(str(one.get("name"))) == slug(name)]
        numbered = [one for one in own or found if str(one["line"]) == str(line.number)]
        fitting = [
            one for one in numbered if own or slug(str(one.get("name", ""))) in slug(line.text)
        ]
        if fitting or own:
            proposals.append(_proposal(line, name, (fitting or own)[-1], library))
        else:
            proposals.append(Proposal(line, None, ("the answer has nothing readable for it",)))
    return proposals


def _in_json(text: str) -> Iterator[dict[str, Any]]:
    decoder, end = json.JSONDecoder(strict=False), 0
    text = re.sub(
        r",(?=\s*[}\]])|\\(?=[_*\[\]<>])", "", text
    )  # last commas, and Markdown's escapes
    for start in re.finditer(r'\{\s*"(?:line|name|kind)"', text):
        if start.start() >= end:
            with suppress(ValueError, RecursionError):
                data, end = decoder.raw_decode(text, start.start())
                yield from [data] if "line" in data else []


def _in_yaml(text: str) -> Iterator[dict[str, Any]]:
    for block in re.findall(r"(?s)```\w*\n(.*?)```", text) or [text]:
        with suppress(InputError):
            data = parse_document(block, "the answer").data
            several = (
                keyed(one)
                for one in (data if isinstance(data, list) else [data])
                if isinstance(one, dict)
            )
            yield from (one for one in several if "line" in one)


def _proposal(line: ReadLine, name: str, said: dict[str, Any], library: Library) -> Proposal:
    if said.get("cannot"):
        return Proposal(
            line, None, (f"the assistant says that it cannot be played: {said['cannot']}",)
        )
    data = {key: value for key, value in said.items() if key not in _NOT_OF_THE_ENTRY}
    try:
        entry = checked(str(said.get("kind")), data | {"name": name}, library)
    except InputError as error:
        return Proposal(line, None, (str(error),))
    left = [f"the assistant leaves out: {said['leaves_out']}"] if said.get("leaves_out") else []
    return Proposal(line, entry, (*left, *(finding.text for finding in lint_entry(entry))))


def checked(noun: str, data: dict[str, Any], library: Library) -> Entry:
    """An entry of a kind that a sheet can list, in which every name stands for something."""
    ruleset = RULESETS[library.ruleset]
    part: Any = ruleset.part(__package__ or "")
    kinds = {kind.noun: kind for kind in (part.MENDED if part else ())}
    if noun.casefold() not in kinds:
        raise InputError(f"its kind is '{noun[:40]}', and must be one of {', '.join(kinds)}")
    document = Document(data, "the reading")
    entry = kinds[noun.casefold()].read(document, ReadContext(library))
    try:
        if isinstance(entry, Entry):
            ruleset.encounter.check_entry(entry, ReadContext(library))
            part.check_names(entry, library)
    except Fault as fault:
        raise document.error(fault.place, str(fault)) from None
    return entry
