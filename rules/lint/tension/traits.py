"""Triggers that can never fire, and statuses that are not what they seem."""

from collections.abc import Iterator
from functools import partial
from math import inf

from ...files.names import as_key
from ...language.conditions import Condition
from ...tension.combatant import TensionCombatant
from ...tension.mechanics.effects import Effect, flattened
from ...tension.mechanics.traits import CustomStatus, Traits, Trigger
from ...tension.mechanics.verbs import HELPS
from ...tension.passives import Passive
from ...tension.words import STATUSES
from ..findings import LintWarning, Site, simple_tests
from ..ranges import SLIVER, Range, verdict, widest
from .context import LintContext, kinds_of
from .effects import DAMAGE_EVENTS


def trigger_findings(site: Site, context: LintContext) -> Iterator[LintWarning]:
    if never := _why_never(site, context):
        key, why = never
        yield site.finding(f"this trigger can never fire: {why}", key)
    trigger: Trigger = site.part
    if trigger.when == "down" and not trigger.of and (lost := _own_status_asked(trigger, context)):
        cause = f"one who is down has lost its statuses, so `self.{lost}` is always 0 here"
        yield site.finding(f"{cause}; ask for it under `when: hurt` instead", "if")


def _why_never(site: Site, context: LintContext) -> tuple[str, str] | None:
    trigger: Trigger = site.part
    in_status = isinstance(site.holders[0], CustomStatus)
    owner = None if in_status else site.nearest(TensionCombatant)
    if trigger.chance == 0:
        return "chance", "its chance is 0"
    if trigger.when == "fight_start":
        summoned = any(
            isinstance(one, Effect) and (one.summon or one.become) for one in site.holders
        )
        late = owner and owner.arrives and verdict(owner.arrives, _first_round) is not True
        if in_status or summoned or late:
            why = f"{'the status' if in_status else 'its owner'} comes after the fight has started"
            return "when", f"{why}; use `when: {'gets_status' if in_status else 'arrives'}`"
    if trigger.of == "ally" and owner and not context.has_allies(site):
        return "of", f"{owner.name} has no ally, and `of: ally` means another"
    if trigger.when == "hit" and trigger.by in context.kinds and not trigger.of and owner:
        strikes = [slot.ability for slot in owner.slots() if slot.ability.strikes]
        strikes += context.granted
        if all(trigger.by not in kinds_of(ability) for ability in strikes):
            return "by", f"{owner.name} has no {trigger.by} strike; for one at it, use `struck`"
    text = trigger.condition
    possible = text and verdict(text, widest) is not False
    if text and possible and verdict(text, partial(_when_it_runs, trigger)) is False:
        hint = "; for a fall, use `when: down`" if _needs_a_fall(text) else ""
        return "if", f"`{text}` cannot hold at `{trigger.when}`{hint}"
    return None


def _first_round(asked: Condition) -> Range:
    return (1, 1) if asked[:2] == (None, "round") else widest(asked)


def _standing(asked: Condition) -> Range:
    if asked.subject == "self" and asked.quantity in ("down", "fled"):
        return 0, 0
    if asked[:2] == ("self", "hp"):
        return SLIVER if asked.percent else 1, widest(asked)[1]
    return widest(asked)


def _needs_a_fall(text: str) -> bool:
    return verdict(text, _standing) is False


def _when_it_runs(trigger: Trigger, asked: Condition) -> Range:
    if asked[:2] == (None, "damage"):
        return 0, inf if trigger.when in DAMAGE_EVENTS else 0
    if asked[:2] == (None, "round") and trigger.when == "fight_start":
        return 1, 1
    return widest(asked) if trigger.when == "down" and not trigger.of else _standing(asked)


def _own_status_asked(trigger: Trigger, context: LintContext) -> str | None:
    words = [one.quantity for one in simple_tests(trigger.condition) if one.subject == "self"]
    return next((word for word in words if word in STATUSES or context.status_named(word)), None)


def trait_findings(site: Site, context: LintContext) -> Iterator[LintWarning]:
    traits: Traits = site.part
    if 0 < (chance := traits.loses_turn) <= 3:
        cause = f"`loses_turn: {chance}` is a chance of {chance}% each turn"
        meant = f"to lose turns for sure, give a status `forbids: all` and `turns: {chance}`"
        yield site.finding(f"{cause}; {meant}", "loses_turn")
    holds_for_good = isinstance(traits, Passive) and not traits.condition
    if traits.untargetable and holds_for_good and context.encounter and not context.encounter.goals:
        cause = "its owner can never be struck but still stands, so its side cannot be beaten"
        yield site.finding(f"{cause}; give the passive `if: allies > 0`", "untargetable")


def status_findings(site: Site, context: LintContext) -> Iterator[LintWarning]:
    status: CustomStatus = site.part
    names = {as_key(name) for name in (status.name, *status.aliases)}
    counted = bool(names & context.asked)
    if context.encounter and not names & context.inflicted:
        yield site.finding(f"nothing here inflicts {status.name}, so nobody ever has it")
    elif status.has_only_bonuses and not (status.bonuses.given() or status.must_target):
        if context.encounter and not counted:
            cause = f"{status.name} does nothing, as its name means nothing to the rules"
            yield site.finding(f"{cause}; give it a trait, such as `forbids: all`")
    elif status.most_stacks > 1 and not (status.bonuses.given() or counted):
        cause = "only `bonuses` count once for each stack, so more stacks change nothing"
        meant = f"use them in an amount, as in `hurt: 200% of self.{status.name}`"
        yield site.finding(f"{cause}; {meant}", "stacks")
    if "group" not in status.model_fields_set and _only_helps(status, context):
        cause = f"{status.name} only helps, yet counts as a physical ailment and is aimed at foes"
        yield site.finding(f"{cause}; give it `group: good`")


def _only_helps(status: CustomStatus, context: LintContext) -> bool:
    effects = [effect for trigger in status.triggers for effect in flattened(trigger.effects)]
    welcome = [
        *(value > 0 for value in status.bonuses.given().values()),
        *(percent < 100 for percent in status.takes.values()),
        *(percent > 100 for percent in status.deals.values()),
        *(effect.to in (None, "self") and context.polarity(effect) == HELPS for effect in effects),
        *(True for gift in (status.reflects, status.grants, status.immune, status.resists) if gift),
        *([status.rolls != "worst"] if status.rolls else []),
        *([status.rolled_against == "worst"] if status.rolled_against else []),
    ]
    hinders = (
        status.acts_if
        or status.costs
        or status.attackers
        or status.forbids
        or status.must_target
        or status.loses_turn
        or status.shake_off
    )
    return bool(welcome) and all(welcome) and not hinders
