"""Effects that go to the wrong one, or to one whom they cannot reach."""

from collections.abc import Iterator, Sequence

from ...language.amounts import asked_by, parse_amount
from ...language.conditions import asked_in
from ...tension.abilities import HOSTILE, Ability
from ...tension.mechanics.amounts import amounts_in
from ...tension.mechanics.effects import Effect
from ...tension.mechanics.traits import CustomStatus, Trigger
from ..findings import Finding, Site
from .survey import Survey

DAMAGE_EVENTS = ("hit", "struck", "hurt", "down", "kill", "would_hurt", "would_heal")


def effect_findings(site: Site, survey: Survey) -> Iterator[Finding]:
    effect: Effect = site.part
    if isinstance(site.holders[0], Effect):
        return  # in a `one_of`
    holder, key, at = site.holders[0], str(site.place[-2]), int(site.place[-1])
    earlier = getattr(holder, key)[:at]
    if effect.chance == 0:
        yield site.finding("at a `chance` of 0 it never happens", "chance")
    if _uses_damage(effect) and not _has_damage(holder):
        cause = "`damage` is the HP that a hit or an event took, and here that is always 0"
        yield site.finding(cause, effect.verb)
    if effect.verb in ("strike", "steal") and (effect.to or key) in ("self", "on_use", "effects"):
        yield site.finding(f"`{effect.verb}` goes to its own user here; add `to: target`")
    elif isinstance(holder, Trigger):
        yield from _in_trigger(site, holder, earlier, survey)
    elif holder.aim in HOSTILE and effect.to is None:
        if key == "on_hit" and survey.helps(effect):
            cause = f"in `on_hit`, `{effect.verb}` goes to the foe"
            yield site.finding(f"{cause}; add `to: self`, or `to: target` if that is meant")
        elif key == "on_use" and survey.harms(effect) and effect.verb != "hurt":
            yield _harms_itself(site)
    if effect.to == "random_ally" and not survey.has_allies(site):
        yield site.finding("it has no ally, and a `random ally` is never itself", "to")


def _in_trigger(
    site: Site, trigger: Trigger, earlier: Sequence[Effect], survey: Survey
) -> Iterator[Finding]:
    effect: Effect = site.part
    in_status = isinstance(site.holders[1], CustomStatus)
    own_down = trigger.when == "down" and trigger.of is None
    to_self = effect.to in (None, "self")
    to_fallen = own_down if to_self else effect.to == "target" and _target_is_down(trigger)
    answers_a_blow = not in_status and trigger.when in ("hit", "struck", "hurt")
    revived = any(other.revive for other in earlier)
    if effect.to == "source" and not in_status:
        yield site.finding("only a status has a `source`; use `self` or `target`", "to")
    elif to_fallen and not revived and effect.verb not in ("revive", "become", "say"):
        meant = "put `{revive: 50}` before it" if survey.helps(effect) else "add `to: foes`"
        yield site.finding(f"it goes to one who is down, so it is skipped; {meant}")
    elif own_down and to_self and effect.become and not any(e.revive for e in trigger.effects):
        yield site.finding("it takes the form but stays down; add `{revive: 100}` after it")
    elif effect.revive and to_self and not own_down and not any(other.hurt for other in earlier):
        yield site.finding("its owner is standing when this runs; to rise again, use `when: down`")
    elif effect.to is None and answers_a_blow and survey.harms(effect):
        yield _harms_itself(site)


def _harms_itself(site: Site) -> Finding:
    cause = f"without `to`, `{site.part.verb}` goes to its own user here"
    return site.finding(f"{cause}; add `to: target`, or `to: self` if that is meant")


def _target_is_down(trigger: Trigger) -> bool:
    return trigger.when == ("down" if trigger.of else "kill")


def _uses_damage(effect: Effect) -> bool:
    amounts = [one for _, text in amounts_in(effect) for one in asked_by(parse_amount(text))]
    return (None, "damage") in (*amounts, *asked_in(effect.condition))


def _has_damage(holder: Ability | Trigger) -> bool:
    return holder.when in DAMAGE_EVENTS if isinstance(holder, Trigger) else holder.power is not None
