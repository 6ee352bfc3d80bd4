"""A JSON Schema of encounter and library files, for editors to complete and check them."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from ..encounter import Combatant, Encounter
from ..files.library import Entry, Library
from ..files.model import FORMAT
from ..registry import RULESETS

_TEXT = {"type": "string"}


def json_schema() -> dict[str, Any]:
    """One schema for all rulesets. It knows keys and words in lower case only."""
    generator = _Generator()
    models = [
        model
        for kind in (one.encounter for one in RULESETS.values())
        for model in (kind, *kind.kinds.values())
    ]
    for model in models:
        model.model_rebuild()
    refs, definitions = generator.generate_definitions(
        [(model, "validation", model.__pydantic_core_schema__) for model in dict.fromkeys(models)]
    )
    for part in filter(None, (one.part(__name__) for one in RULESETS.values())):
        part.complete(definitions)
    branches = []
    for ruleset, encounter in ((name, one.encounter) for name, one in RULESETS.items()):
        shelves = {
            shelf: {"type": "array", "items": refs[kind, "validation"]}
            for shelf, kind in encounter.kinds.items()
        }
        library = {"format": True, "ruleset": True} | shelves
        either = {
            "if": {"anyOf": [{"required": ["party"]}, {"required": ["enemies"]}]},
            "then": refs[encounter, "validation"],
            "else": {"properties": library, "additionalProperties": False},
        }
        branches.append({"if": {"properties": {"ruleset": {"const": ruleset}}}, "then": either})
    return {
        "$schema": generator.schema_dialect,
        "title": "Foecraft encounter or library",
        "type": "object",
        "required": ["ruleset"],
        "properties": {"format": {"const": FORMAT}, "ruleset": {"enum": list(RULESETS)}},
        "allOf": branches,
        "$defs": _tightened(definitions),
    }


def _tightened(schema: Any) -> Any:
    """Pydantic misnames a limit that is put on top of a validator, so editors would ignore it."""
    if isinstance(schema, list):
        return [_tightened(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    names = {"le": "maximum", "ge": "minimum"} | (
        {"maxLength": "maxItems"} if "items" in schema else {}
    )
    limits = {names[key]: limit for key, limit in schema.items() if key in names}
    return {key: _tightened(part) for key, part in schema.items() if key not in names} | limits


class _Generator(GenerateJsonSchema):
    """Adds the forms that the models expand before they validate."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model, written = schema["cls"], super().model_schema(schema)
        keys = written["properties"]
        for part in filter(None, (one.part(__name__) for one in RULESETS.values())):
            written = part.adjusted(model, written)
        if issubclass(model, Encounter):
            keys["library"] = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}
            for side in ("party", "enemies"):
                keys[side]["minItems"] = 1
            keys |= {
                "campaign": _TEXT,
                "left_out": keys["library"],
                "own_party": {"type": "boolean"},
            }
            written["required"] = ["enemies"]
            written["anyOf"] = [{"required": ["party"]}, {"required": ["campaign"]}]
        if not issubclass(model, Entry):
            return written
        # Any text may name an entry of the user's own library; ours are offered as examples.
        name = _TEXT | {"examples": Library(model.ruleset).names(*model.shelves)}
        sources = {"use": name} | ({"sheet": _TEXT} if issubclass(model, Combatant) else {})
        if issubclass(model, Combatant):
            sources["member"], keys["even_if_absent"] = _TEXT, {"type": "boolean"}
        keys.update(sources)
        if required := written.pop("required", None):
            written["anyOf"] = [{"required": required}, *({"required": [key]} for key in sources)]
        return {"anyOf": [written, name]}
