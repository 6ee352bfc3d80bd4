"""What an encounter can be built from, and an encounter as the set-up page holds it."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from ...rules.encounter import SIDES, Combatant, Encounter
from ...rules.errors import InputError
from ...rules.files.document import Document, parse_document, read_document
from ...rules.files.library import Library
from ...rules.files.model import keyed
from ...rules.loading import (
    Heading,
    bundled_encounters,
    load_encounter,
    open_libraries,
    read_encounter,
)
from ...rules.narration import title
from ...rules.psy.encounter import DIFFICULTIES, PsyCombatant
from ...rules.registry import RULESETS
from ...rules.tension.characters.recovery import rest
from ...rules.tension.characters.sheets.reading import parse_sheet
from ...rules.tension.combatant import TensionCombatant
from ...rules.tension.house import STANDARD
from ...rules.tension.words import ATTRIBUTES, STATS, STATUSES
from ...rules.wording import capital, counted
from .folder import DataFolder

Data = dict[str, Any]
_AT_A_TABLE = {"max_rounds": "Rounds before a trial fight is a draw; a live one has no limit"}


def read_draft(data: Data) -> Encounter[Any]:
    """Without a folder, so that a page cannot name a library or a sheet file."""
    return read_encounter(Document(data, "the encounter"), None)


def as_draft(encounter: Encounter[Any]) -> Data:
    house = encounter.house_rules
    sides = {side: [entry(one, house) for one in encounter.side(side)] for side in SIDES}
    return {"name": encounter.name} | encounter.as_data() | sides


def entry(combatant: Combatant, house: Any = STANDARD) -> Data:
    """Its `data`, to be sent back, and a line about it."""
    data = combatant.as_data()
    return {"name": combatant.name, "count": data.pop("count", 1), "data": data} | _about(
        combatant, house
    )


def _about(one: Any, house: Any) -> Data:
    if isinstance(one, PsyCombatant):
        facts = [
            f"{key} {DIFFICULTIES[getattr(one, key) - 1].replace('_', ' ')}"
            for key in ("physical", "mental")
        ]
        facts += [counted(one.injuries, "injury", "injuries")] * (one.injuries > 0)
        abilities = [power.name for power in one.powers if not power.undiscovered]
    else:
        full = one.full_hp(house)
        facts = [f"level {one.level}", f"{full} HP" if one.hp is None else f"{one.hp}/{full} HP"]
        facts += [f"{degree} {title(status)}" for status, degree in one.statuses.items()]
        abilities = [slot.ability.name for slot in one.slots(house)]
    summary = " · ".join(map(capital, facts))
    return {"summary": summary, "abilities": abilities, "description": one.description}


def read_combatant(ruleset: str, written: Data | str) -> Combatant:
    """From a library name or a mapping."""
    combatant = _kind(ruleset).read(Document(written, "the combatant"))
    assert isinstance(combatant, Combatant)
    return combatant


def read_pasted(ruleset: str, text: str) -> tuple[Combatant, tuple[str, ...]]:
    """A character, and warnings about what its sheet says."""
    if ruleset == "tension":
        return parse_sheet(text)
    combatant = _kind(ruleset).read(parse_document(text, "the sheet"))
    assert isinstance(combatant, Combatant)
    return combatant, ()


def _kind(ruleset: str) -> Any:
    return RULESETS[ruleset].encounter.kinds["monsters"]


@cache
def stock(ruleset: str) -> Data:
    """The bundled content and the words that the page's forms offer."""
    house: Any = RULESETS[ruleset].encounter.model_fields["house_rules"].annotation
    library, rules = Library(ruleset), house.model_fields.items()
    return {
        **{
            shelf: [entry(read_combatant(ruleset, name)) for name in library.names(shelf)]
            for shelf in ("monsters", "characters")
        },
        **{shelf: library.names(shelf) for shelf in ("fields", "items", "spells", "skills")},
        "rules": [
            {"key": k, "default": it.default, "meaning": _AT_A_TABLE.get(k, it.description)}
            for k, it in rules
        ],
        "stats": _titled(STATS),
        "attributes": _titled(ATTRIBUTES),
        "statuses": _titled(STATUSES),
    }


def _titled(words: tuple[str, ...]) -> list[tuple[str, str]]:
    return [(word, title(word)) for word in words]


@cache
def bundled() -> list[Data]:
    return [{"id": name} | _heading(load_encounter(name)) for name in bundled_encounters()]


def saved_encounters(shelf: DataFolder) -> Iterator[Data]:
    for key, path in shelf.files("encounters").items():
        try:
            yield {"id": key, "file": path.name} | _heading(load_encounter(path))
        except InputError as error:
            yield {"id": key, "name": path.stem, "error": str(error)}


def _heading(encounter: Encounter[Any]) -> Data:
    sizes = [sum(one.count for one in encounter.side(side)) for side in SIDES]
    return encounter.model_dump(include={"name", "description", "ruleset"}) | {"sizes": sizes}


def saved_parties(shelf: DataFolder) -> Iterator[Data]:
    for key, path in shelf.files("parties").items():
        heading = {"id": key, "name": path.stem.replace("-", " ").capitalize()}
        try:
            yield heading | _party(path)
        except InputError as error:
            yield heading | {"error": str(error)}


def _party(path: Path) -> Data:
    """A saved party is a library file of characters."""
    document = read_document(path)
    ruleset = Heading.read(document).ruleset
    reading = open_libraries(ruleset, [document])
    members = [
        _kind(ruleset).read(Document(written, document.source), reading)
        for written in keyed(document.data).get("characters") or ()
    ]
    rested = [rest(one) for one in members if isinstance(one, TensionCombatant)]
    return {
        "ruleset": ruleset,
        "members": [entry(one) for one in members],
        "rested": [entry(one) for one in rested],
    }
