"""Abilities that help the wrong side, have keys that are ignored, or can never be used."""

from collections.abc import Iterator

from ...tension.abilities import HOSTILE, Ability, Spell
from ...tension.combatant import TensionCombatant
from ...tension.mechanics.bonuses import Check
from ...tension.mechanics.effects import flattened
from ..findings import LintWarning, Site
from .context import LintContext, as_listed, uses_damage


def ability_findings(site: Site, context: LintContext) -> Iterator[LintWarning]:
    ability: Ability = site.part
    yield from _ignored_keys(site)
    yield from _misread_numbers(site)
    owner = site.holders[0] if site.holders else None
    if context.encounter and isinstance(owner, TensionCombatant) and isinstance(ability, Spell):
        field = context.encounter.field
        discount = field.bonuses.discount if ability.element == field.element else 0
        reserve = owner.full_charges(context.encounter.house_rules)
        if ability.cost - discount > reserve:
            cause = f"{ability.name} costs {ability.cost} charges and {owner.name} has {reserve}"
            yield site.finding(f"{cause}, so it is never cast; lower `cost` or raise Mind", "cost")


def _ignored_keys(site: Site) -> Iterator[LintWarning]:
    ability: Ability = site.part
    if ability.accuracy < 100 and not ability.strikes:
        cause = f"{ability.name} is no strike, so it always works and `accuracy` is ignored"
        first = next(iter(ability.basics.values()), None)
        meant = f"write `{as_listed(first, chance=ability.accuracy)}`" if first else "use `chance`"
        yield site.finding(f"{cause}; to let it fail, {meant}", "accuracy")
    if ability.save:
        for key, usual in (("accuracy", 0 if ability.with_ else 100), ("crit", 0)):
            if getattr(ability, key) != usual:
                yield site.finding(f"a `save` replaces the roll to hit, so `{key}` is ignored", key)
    if ability.power is None:
        yield from _keys_of_damage(site)


def _keys_of_damage(site: Site) -> Iterator[LintWarning]:
    """For an ability without `power`. What a `hurt` takes is no strike's damage."""
    ability: Ability = site.part
    given = [key for key in ("crit", "stat", "deals") if getattr(ability, key)]
    given += ["halves"] if ability.save and ability.save.halves else []
    aimed = [one for one in flattened(ability.on_hit) if one.to in (None, "target")]
    aimed += [one for one in flattened(ability.on_use) if one.to in ("target", "foes")]
    hurt = next((one.hurt for one in aimed if one.hurt and ability.aim in HOSTILE), None)
    if hurt:
        is_typed = ability.damage not in (type(ability).model_fields["damage"].default, "pure")
        given += ["element"] * bool(ability.element) + ["damage"] * is_typed
    for key in given:
        cause = f"{ability.name} has no `power`, so it does no damage and `{key}` is ignored"
        meant = "; give it `power: 0`" if ability.strikes else ""
        if hurt:
            cause = (
                f"`hurt` takes HP past defences, weaknesses and immunities, so `{key}` is ignored"
            )
            meant = f"; for a strike's damage, write `power: {hurt}` with `stat: none`"
        yield site.finding(cause + meant, "save" if key == "halves" else key)


def _misread_numbers(site: Site) -> Iterator[LintWarning]:
    ability: Ability = site.part
    if (chance := ability.recharge) and chance <= 6:
        cause = f"`recharge: {chance}` is a chance of {chance}% each turn"
        meant = f"for {chance} or more on a d6, write `recharge: {round((7 - chance) / 0.06)}`"
        yield site.finding(f"{cause}; to wait, write `cooldown: {chance}`, or {meant}", "recharge")
    if ability.with_ and not ability.save and 50 < ability.accuracy < 100:
        cause = "with the weapon, `accuracy` is added to the weapon's own"
        yield site.finding(f"{cause}; for a wilder swing, write `accuracy: -15`", "accuracy")
    if key := uses_damage(ability):
        yield site.finding("nothing has been hit yet, so `damage` is always 0 here", key)


def check_findings(site: Site, context: LintContext) -> Iterator[LintWarning]:
    check: Check = site.part
    scores = [getattr(one.stats, check.stat) for one in context.opponents(site)]
    if scores and isinstance(check.against, int) and min(scores) + 1 >= check.against:
        cause = (
            f"this is d20 + the whole stat, and the lowest here is {min(scores)}, so nobody fails"
        )
        even = sum(scores) // len(scores) + 11
        yield site.finding(f"{cause}; `against: {even}` is an even chance", "against")
