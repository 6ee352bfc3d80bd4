"""`foecraft check`"""

import re
from pathlib import Path
from typing import Annotated

import typer

from ..rules.errors import InputError
from .common import Settings, load, say
from .sheets import check_sheet


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...")], settings: Settings = None
) -> None:
    """Check encounters, libraries, tactics files, personas and character sheets for mistakes."""
    failed = False
    for name in files:
        try:
            say(f"{name}: {_summary(name, settings)}")
        except InputError as error:
            say(f"Error: {error}", stderr=True)
            failed = True
    if failed:
        raise typer.Exit(2)


def _is_sheet(path: Path) -> bool:
    from ..rules.files.disk import read_text

    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        return False
    return not re.search(r"(?im)^\W*(?:ruleset|tactics|combatants)\W*:", read_text(path))


def _summary(name: str, settings: list[str] | None) -> str:
    from ..rules.files.document import read_document
    from ..rules.files.model import keyed
    from ..rules.loading import Heading, find_encounter, open_libraries
    from ..rules.registry import RULESETS

    path = find_encounter(name)
    if _is_sheet(path):
        return check_sheet(path, settings)
    document = read_document(Path(path))
    keys = set(keyed(document.data)) if isinstance(document.data, dict) else set()
    shelves = {
        shelf
        for encounter in (one.encounter for one in RULESETS.values())
        for shelf in encounter.kinds
    }
    if not keys & {"party", "enemies"}:
        if keys & shelves:
            open_libraries(Heading.read(document).ruleset, [document])
            return f"a good library of {', '.join(sorted(keys & shelves))}"
        from ..agents.persona_file import Persona, is_persona

        if is_persona(document):
            Persona.read(document)
            return "a good persona"
        if keys & {"tactics", "combatants"}:
            from ..agents.tactics_file import read_script

            read_script(path)
            return "a good tactics file"
    encounter = load(name, settings)
    if any(member.combatant.persona for member in encounter.roster()):
        from ..agents.personas import check_personas

        try:
            check_personas(encounter)
        except InputError as error:
            raise InputError(f"{name}: {error}") from None
    party, enemies = (
        sum(one.count for one in side) for side in (encounter.party, encounter.enemies)
    )
    return f"a good {encounter.ruleset.capitalize()} encounter, {party} against {enemies}"
