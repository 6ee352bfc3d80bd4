"""Tension's warnings."""

from collections.abc import Iterator, Sequence

from ...tension.abilities import Ability
from ...tension.encounter import TensionEncounter
from ...tension.mechanics.effects import Effect
from ...tension.mechanics.traits import CustomStatus, Trigger
from ..findings import Finding, Site
from .abilities import ability_findings
from .effects import effect_findings
from .survey import Survey
from .traits import status_findings, trigger_findings
from .words import word_findings

_CHECKS = {
    Ability: ability_findings,
    Effect: effect_findings,
    Trigger: trigger_findings,
    CustomStatus: status_findings,
    object: word_findings,
}


def findings(sites: Sequence[Site], encounter: TensionEncounter | None) -> Iterator[Finding]:
    survey = Survey(sites, encounter)
    for site in sites:
        for kind, check in _CHECKS.items():
            if isinstance(site.part, kind):
                yield from check(site, survey)
