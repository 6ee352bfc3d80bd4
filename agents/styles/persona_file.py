"""A style of fighting, as a file describes it."""

import os
from functools import cache
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from ... import configs
from ...rules.errors import InputError, suggest
from ...rules.files.document import Document, read_document
from ...rules.files.model import FORMAT, Fault, Format, Model, Name, Prose, Several, one_of
from ...rules.files.names import as_key, is_yaml, slug
from ...rules.registry import RULESETS
from ...rules.tactics import PLAIN_VERBS, Tactic
from ..moves import PURPOSES
from ..records import MAX_PERSONA_RULES
from .preferences import WEIGHTS

_FOLDER = configs.FOLDER / "personas"
Scale = Annotated[float, Field(ge=0, le=100, allow_inf_nan=False)]


class PersonaRule(Tactic):
    """A tactic that may give a purpose in place of an ability, so that it suits anybody."""

    plain_verbs = (*PLAIN_VERBS, *PURPOSES)

    why: Name | None = None


class MoraleRule(Tactic):
    """When a combatant would rather stop fighting."""

    plain_verbs = ("flee", "surrender")
    naming_verbs = ()

    why: Name | None = None

    @model_validator(mode="after")
    def _check_target(self) -> Self:
        if self.target or any(subject == "target" for subject, _ in self.asked):
            raise Fault(f"'{self.verb}' has no target", "target" if self.target else "if")
        return self


class Persona(Model):
    format: Format = FORMAT
    persona: Name
    description: Prose = ""
    rules: Annotated[Several[PersonaRule], Field(max_length=MAX_PERSONA_RULES)] = ()
    weights: dict[Annotated[str, one_of(WEIGHTS, "weight")], Scale] = Field(default_factory=dict)
    morale: Annotated[Several[MoraleRule], Field(max_length=MAX_PERSONA_RULES)] = ()

    @model_validator(mode="after")
    def _check(self) -> Self:
        known = {
            name: None for ruleset in RULESETS.values() for name in ruleset.encounter.quantities
        }
        for key, rules in (("rules", self.rules), ("morale", self.morale)):
            for at, rule in enumerate(rules):
                rule.check_quantities(known, key, at)
        return self


def is_persona(document: Document) -> bool:
    """Rather than a tactics file, even where its `persona` key was forgotten."""
    keys = set(map(as_key, document.data)) if isinstance(document.data, dict) else set()
    return bool(keys & {"persona", "rules", "weights", "morale"})


@cache
def bundled_personas() -> dict[str, Persona]:
    paths = sorted(_FOLDER.glob("*.yaml"))
    return {path.stem: Persona.read(read_document(path)) for path in paths}


def find_persona(name: str) -> Persona:
    """By a bundled name, or the path of its YAML file."""
    if slug(name) in bundled_personas():
        return bundled_personas()[slug(name)]
    if is_yaml(name) and os.path.isfile(name):
        return Persona.read(read_document(Path(name)))
    hint = suggest(name, bundled_personas())
    raise InputError(f"unknown persona '{name}', and no such file. {hint}")
