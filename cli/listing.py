"""`foecraft list`"""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any

import typer

from ..rules.encounter import Encounter
from ..rules.errors import InputError, known_word, suggest
from ..rules.files.document import Document
from ..rules.files.library import Library
from ..rules.files.names import as_key
from ..rules.loading import bundled_encounters, house_model, load_encounter
from ..rules.real_levels import real_level
from ..rules.registry import RULESETS
from .common import AsJson, say, say_json, say_table

Records = Sequence[dict[str, Any]]


def listing(
    what: Annotated[
        str,
        typer.Argument(help="encounters, agents, rules, monsters, spells, weapons... or schema."),
    ] = "encounters",
    ruleset: Annotated[str | None, typer.Option(help="Only tension's, or only psy's.")] = None,
    as_json: AsJson = False,
) -> None:
    """List what comes with Foecraft: encounters, monsters, agents, house rules and more."""
    rulesets = list(RULESETS) if ruleset is None else [known_word(ruleset, RULESETS, "ruleset")]
    shelves = list(
        dict.fromkeys(shelf for name in rulesets for shelf in RULESETS[name].encounter.kinds)
    )
    topics = ["encounters", "agents", "rules", "schema", *shelves]
    topic = as_key(what)
    if topic not in topics:
        raise InputError(f"cannot list '{what}'. {suggest(what, topics)}")
    if topic == "schema":
        from ..rules.schema import json_schema

        say_json(json_schema())
        return
    if topic == "agents":
        tables = {"": _agents()}
    else:
        rows = {"encounters": _encounters, "rules": _rules}.get(topic, lambda r: _shelf(r, topic))
        tables = {name: found for name in rulesets if (found := rows(name))}
    if as_json:
        say_json([({"ruleset": key} if key else {}) | row for key in tables for row in tables[key]])
        return
    for key, table in tables.items():
        if key:
            say(f"{key.capitalize()}\n")
        shown = [_for_reading(row) for row in table]
        say_table(
            [name.replace("_", " ").capitalize() for name in shown[0]],
            [_cells(row) for row in shown],
        )
        say()
    if topic == "encounters":
        say(f"You can also list: {', '.join(topics[1:])}.")


def _for_reading(row: dict[str, Any]) -> dict[str, Any]:
    """An entry's words say its numbers, but a combatant's would fill the screen."""
    if "does" not in row:
        return row
    if row.keys() & {"level", "physical"} and "description" in row:
        return {key: value for key, value in row.items() if key != "does"}
    return {"name": row["name"], "what it does": row["does"]}


def _cells(row: dict[str, Any]) -> list[Any]:
    return [str(cell).lower() if isinstance(cell, bool) else cell for cell in row.values()]


def _agents() -> Records:
    from ..agents.registry import descriptions

    return [{"name": name, "description": text} for name, text in descriptions().items()]


def _encounters(ruleset: str) -> Records:
    return [
        {
            "name": name,
            "sides": "v".join(str(sum(e.count for e in side)) for side in (one.party, one.enemies)),
            "description": one.description or one.name,
        }
        for name in bundled_encounters()
        if (one := _bundled(name)).ruleset == ruleset
    ]


@cache
def _bundled(name: str) -> Encounter[Any]:
    return load_encounter(name)


def _rules(ruleset: str) -> Records:
    rules = house_model(ruleset).model_fields.items()
    return [{"rule": key, "default": it.default, "meaning": it.description} for key, it in rules]


def _shelf(ruleset: str, shelf: str) -> Records:
    kind = RULESETS[ruleset].encounter.kinds.get(shelf)
    if kind is None:
        return []
    entries = [kind.read(Document(name, shelf)) for name in Library(ruleset).names(shelf)]
    shown = ("name", "level", "physical", "mental", "power", "accuracy", "crit", "cost")
    shown += ("armor", "price", "description")
    keys = [key for key in shown if any(getattr(entry, key, None) for entry in entries)]
    if shelf in ("monsters", "characters"):
        keys = [key for key in keys if key != "armor"]  # without its gear, it would mislead
    describe = RULESETS[ruleset].describe
    levels = [real_level(entry) if shelf == "monsters" else None for entry in entries]
    return [
        {key: _or_blank(getattr(entry, key)) for key in keys}
        | ({"fights_like_level": _or_blank(level)} if any(levels) else {})
        | {"does": describe(entry, named=False)}
        for entry, level in zip(entries, levels, strict=True)
    ]


def _or_blank(value: Any) -> Any:
    return "" if value is None else value
