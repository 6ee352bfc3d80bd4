"""`foecraft check`"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..rules.errors import InputError
from ..rules.wording import counted
from .common import Settings, load, say
from .sheets import check_sheet

if TYPE_CHECKING:
    from ..rules.files.document import Document
    from ..rules.lint import Finding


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
    from ..rules.campaign import SETTINGS, CampaignSettings
    from ..rules.files.document import read_document
    from ..rules.files.model import keyed
    from ..rules.loading import find_encounter
    from ..rules.registry import RULESETS

    path = find_encounter(name)
    if _is_sheet(path):
        return check_sheet(path, settings)
    document = read_document(Path(path))
    keys = set(keyed(document.data)) if isinstance(document.data, dict) else set()
    if path.name == SETTINGS and "enemies" not in keys:
        CampaignSettings.read(document)
        return "a campaign's good settings"
    if not keys & {"party", "enemies"}:
        if keys & {shelf for one in RULESETS.values() for shelf in one.encounter.kinds}:
            return _check_library(document)
        from ..agents.styles.persona_file import Persona, is_persona

        if is_persona(document):
            Persona.read(document)
            return "a good persona"
        if keys & {"tactics", "combatants"}:
            from ..agents.tactics_file import read_script

            read_script(path)
            return "a good tactics file"
    return _check_encounter(name, document, settings)


def _check_library(document: "Document") -> str:
    from ..rules.files.names import as_key
    from ..rules.lint import Finding, lint_entry
    from ..rules.loading import Heading, open_libraries
    from ..rules.registry import RULESETS

    ruleset = Heading.read(document).ruleset
    reading, kinds = open_libraries(ruleset, [document]), RULESETS[ruleset].encounter.kinds
    shelves = {as_key(key): key for key in document.data if as_key(key) in kinds}
    findings = [
        Finding((shelf, at, *found.place), found.text)
        for shelf, key in shelves.items()
        for at in range(len(document.data[key] or ()))
        for found in lint_entry(kinds[shelf].read(document, reading, (key, at)))
    ]
    return _verdict(f"library of {', '.join(sorted(shelves))}", document, findings)


def _check_encounter(name: str, document: "Document", settings: list[str] | None) -> str:
    from ..rules.lint import lint_encounter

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
    what = f"{encounter.ruleset.capitalize()} encounter, {party} against {enemies}"
    return _verdict(what, document, lint_encounter(encounter))


def _verdict(what: str, document: "Document", findings: "Sequence[Finding]") -> str:
    for place, text in findings:
        say(f"Warning: {document.error(place, text)}", stderr=True)
    if findings:
        return f"a legal {what}, with {counted(len(findings), 'warning')} besides any about sheets"
    return f"a good {what}"
