"""`foecraft check`"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from ..rules.campaign import SETTINGS, CampaignSettings
from ..rules.errors import InputError
from ..rules.files.disk import read_text
from ..rules.files.document import Document, read_document
from ..rules.files.library import Library
from ..rules.files.model import keyed
from ..rules.files.names import as_key
from ..rules.lint import LintWarning, lint_encounter, lint_entry
from ..rules.loading import Heading, find_encounter, open_libraries
from ..rules.readings import with_readings
from ..rules.registry import RULESETS
from ..rules.wording import counted
from .common import Settings, for_each, load, say
from .sheets import open_sheet


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...")], settings: Settings = None
) -> None:
    """Check encounters, libraries, tactics files, personas and character sheets for mistakes."""
    if not for_each(files, lambda name: say(f"{name}: {_summary(name, settings)}")):
        raise typer.Exit(2)


def _is_sheet(path: Path) -> bool:
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        return False
    return not re.search(r"(?im)^\W*(?:ruleset|tactics|combatants)\W*:", read_text(path))


def _summary(name: str, settings: list[str] | None) -> str:
    path = find_encounter(name)
    if _is_sheet(path):
        sheet = open_sheet(path, settings)
        for warning in sheet.warnings:
            say(f"Warning: {warning}", stderr=True)
        return f"a good sheet for {sheet.character.name}"
    document = read_document(path)
    keys = set(keyed(document.data)) if isinstance(document.data, dict) else set()
    if path.name == SETTINGS and "enemies" not in keys:
        CampaignSettings.read(document)
        return "a campaign's good settings"
    if "readings" in keys:
        with_readings(Library(""), read_text(path), name)
        return "a good file of readings"
    if not keys & {"party", "enemies"}:
        if keys & {shelf for one in RULESETS.values() for shelf in one.encounter.kinds}:
            return _check_library(document)
        from ..agents.styles.persona_file import Persona, is_persona  # the agents load Numba
        from ..agents.tactics_file import TacticsFile, read_script

        if is_persona(document):
            Persona.read(document)
            return "a good persona"
        # The probe's script "always attack" has no rules.
        if keys & {"tactics", "combatants"} or (keys and keys <= TacticsFile.model_fields.keys()):
            read_script(path)
            return "a good tactics file"
    return _check_encounter(name, document, settings)


def _check_library(document: Document) -> str:
    ruleset = Heading.read(document).ruleset
    reading, kinds = open_libraries(ruleset, [document]), RULESETS[ruleset].encounter.kinds
    shelves = {as_key(key): key for key in document.data if as_key(key) in kinds}
    findings = [
        LintWarning((shelf, at, *found.place), found.text)
        for shelf, key in shelves.items()
        for at in range(len(document.data[key] or ()))
        for found in lint_entry(kinds[shelf].read(document, reading, (key, at)))
    ]
    return _verdict(f"library of {', '.join(sorted(shelves))}", document, findings)


def _check_encounter(name: str, document: Document, settings: list[str] | None) -> str:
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


def _verdict(what: str, document: Document, findings: Sequence[LintWarning]) -> str:
    for place, text in findings:
        say(f"Warning: {document.error(place, text)}", stderr=True)
    if findings:
        return f"a legal {what}, with {counted(len(findings), 'warning')}"
    return f"a good {what}"
