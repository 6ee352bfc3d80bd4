"""Tension's warnings."""

from collections.abc import Iterator, Sequence

from ...tension.abilities import Ability
from ...tension.encounter import TensionEncounter
from ...tension.mechanics.bonuses import Check
from ...tension.mechanics.effects import Effect, Infliction
from ...tension.mechanics.traits import CustomStatus, Traits, Trigger
from ..findings import LintWarning, Site
from .abilities import ability_findings, check_findings
from .context import LintContext
from .effects import effect_findings, infliction_findings
from .traits import status_findings, trait_findings, trigger_findings
from .words import word_findings

_CHECKS = {
    Ability: ability_findings,
    Effect: effect_findings,
    Infliction: infliction_findings,
    Check: check_findings,
    Traits: trait_findings,
    Trigger: trigger_findings,
    CustomStatus: status_findings,
    object: word_findings,
}


def findings(sites: Sequence[Site], encounter: TensionEncounter | None) -> Iterator[LintWarning]:
    context = LintContext(sites, encounter)
    for site in sites:
        for kind, check in _CHECKS.items():
            if isinstance(site.part, kind):
                yield from check(site, context)
