"""Abilities that help the wrong side, have keys that are ignored, or can never be used."""

from collections.abc import Iterator

from ...tension.abilities import HOSTILE, Ability, Spell
from ...tension.combatant import TensionCombatant
from ..findings import Finding, Site
from .survey import Survey


def ability_findings(site: Site, survey: Survey) -> Iterator[Finding]:
    ability: Ability = site.part
    if ability.aim in HOSTILE:
        yield from _gifts_to_foes(site, survey)
    yield from _ignored_keys(site)
    owner = site.holders[0] if site.holders else None
    if survey.encounter and isinstance(owner, TensionCombatant) and isinstance(ability, Spell):
        field = survey.encounter.field
        discount = field.bonuses.discount if ability.element == field.element else 0
        reserve = owner.full_charges(survey.encounter.house_rules)
        if ability.cost - discount > reserve:
            cause = f"{ability.name} costs {ability.cost} charges and {owner.name} has {reserve}"
            yield site.finding(f"{cause}, so it is never cast; lower `cost` or raise Mind", "cost")


def _gifts_to_foes(site: Site, survey: Survey) -> Iterator[Finding]:
    ability: Ability = site.part
    changes = ability.modifies.given() if ability.modifies else {}
    if gains := ", ".join(f"{key}: {value}" for key, value in changes.items() if value > 0):
        cause = f"`modifies` goes to the target, so {ability.name} strengthens the foe"
        meant = f"on_hit: [{{modify: {{{gains}}}, to: self}}]"
        yield site.finding(f"{cause}; to strengthen its user, write `{meant}`", "modifies")
    for infliction in ability.inflicts:
        if survey.is_good(infliction):
            cause = f"{ability.name} gives {infliction.name}, which is good, to the foe"
            meant = f"on_hit: [{{inflict: {infliction.name}, to: self}}]"
            yield site.finding(f"{cause}; to give it to its user, write `{meant}`", "inflicts")


def _ignored_keys(site: Site) -> Iterator[Finding]:
    ability: Ability = site.part
    if ability.accuracy < 100 and not ability.strikes:
        cause = f"{ability.name} is no strike, so it always works and `accuracy` is ignored"
        verb = "heal: self.wis" if ability.heals is not None else "..."
        meant = f"on_hit: [{{{verb}, chance: {ability.accuracy}}}]"
        yield site.finding(f"{cause}; to let it fail, write its effect as `{meant}`", "accuracy")
    for key in ("crit", "stat", "deals"):
        if getattr(ability, key) and ability.power is None:
            cause = f"{ability.name} has no `power`, so it does no damage and `{key}` is ignored"
            yield site.finding(cause + ("; give it `power: 0`" if ability.strikes else ""), key)
