"""Triggers that can never fire, and statuses that are not what they seem."""

from collections.abc import Iterator
from functools import partial
from math import inf

from ...files.names import as_key
from ...language.conditions import Condition, parse_conditions
from ...tension.combatant import TensionCombatant
from ...tension.mechanics.traits import CustomStatus, Trigger
from ...tension.words import STATUSES
from ..findings import Finding, Site
from ..ranges import SLIVER, Range, verdict, widest
from .effects import DAMAGE_EVENTS
from .survey import Survey, kinds_of


def trigger_findings(site: Site, survey: Survey) -> Iterator[Finding]:
    if never := _why_never(site, survey):
        key, why = never
        yield site.finding(f"this trigger can never fire: {why}", key)
    trigger: Trigger = site.part
    if trigger.when == "down" and not trigger.of and (lost := _own_status_asked(trigger, survey)):
        cause = f"one who is down has lost its statuses, so `self.{lost}` is always 0 here"
        yield site.finding(f"{cause}; ask for it under `when: hurt` instead", "if")


def _why_never(site: Site, survey: Survey) -> tuple[str, str] | None:
    trigger: Trigger = site.part
    in_status = isinstance(site.holders[0], CustomStatus)
    owner = None if in_status else site.nearest(TensionCombatant)
    if trigger.chance == 0:
        return "chance", "its chance is 0"
    if trigger.when == "fight_start":
        summoned = any(key in site.place for key in ("summon", "summons", "become"))
        late = owner and owner.arrives and verdict(owner.arrives, _first_round) is not True
        if in_status or summoned or late:
            why = f"{'the status' if in_status else 'its owner'} comes after the fight has started"
            return "when", f"{why}; use `when: turn_start` with `uses: 1`"
    if trigger.of == "ally" and owner and not survey.has_allies(site):
        return "of", f"{owner.name} has no ally, and `of: ally` means another"
    if trigger.when == "hit" and trigger.by and trigger.by != "crit" and not trigger.of and owner:
        strikes = [slot.ability for slot in owner.slots() if slot.ability.strikes]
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


def _own_status_asked(trigger: Trigger, survey: Survey) -> str | None:
    words = [one.quantity for one in parse_conditions(trigger.condition) if one.subject == "self"]
    return next((word for word in words if word in STATUSES or survey.status_named(word)), None)


def status_findings(site: Site, survey: Survey) -> Iterator[Finding]:
    status: CustomStatus = site.part
    names = {as_key(name) for name in (status.name, *status.aliases)}
    counted = bool(names & survey.asked)
    if survey.encounter and not names & survey.inflicted:
        yield site.finding(f"nothing here inflicts {status.name}, so nobody ever has it")
    elif status.has_only_bonuses and not (status.bonuses.given() or status.must_target):
        if survey.encounter and not counted:
            cause = f"{status.name} does nothing, as its name means nothing to the rules"
            yield site.finding(f"{cause}; give it a trait, such as `forbids: all`")
    elif status.stacks > 1 and not (status.bonuses.given() or counted):
        cause = "only `bonuses` count once for each stack, so more stacks change nothing"
        meant = f"use them in an amount, as in `hurt: 200% of self.{status.name}`"
        yield site.finding(f"{cause}; {meant}", "stacks")
    if "group" not in status.model_fields_set and _only_helps(status, survey):
        cause = f"{status.name} only helps, yet counts as a physical ailment and is aimed at foes"
        yield site.finding(f"{cause}; give it `group: good`")


def _only_helps(status: CustomStatus, survey: Survey) -> bool:
    effects = [effect for trigger in status.triggers for effect in trigger.effects]
    welcome = [
        *(value > 0 for value in status.bonuses.given().values()),
        *(percent < 100 for percent in status.takes.values()),
        *(percent > 100 for percent in status.deals.values()),
        *(effect.to in (None, "self") and survey.helps(effect) for effect in effects),
        *([True] if status.reflects else []),
    ]
    return bool(welcome) and all(welcome) and not (status.forbids or status.must_target)
