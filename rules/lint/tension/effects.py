"""Effects that go to the wrong one, or do not do what they seem to."""

from collections.abc import Iterator, Sequence

from ...files.names import as_key
from ...language.conditions import asked_in
from ...tension.abilities import HOSTILE, Ability
from ...tension.field import Hazard
from ...tension.mechanics.effects import VERBS, Effect, Infliction, flattened
from ...tension.mechanics.traits import CustomStatus, Trigger
from ...tension.mechanics.verbs import HARMS, HELPS
from ...tension.words import CHANGEABLE
from ..findings import LintWarning, Site
from .context import LintContext, as_listed, uses_damage

DAMAGE_EVENTS = ("hit", "struck", "hurt", "down", "kill", "healed", *CHANGEABLE)
DAMAGE_EVENTS += ("gets_status", "loses_status", "expires")
_BLOWS = ("hit", "struck", "hurt", "targeted", "would_hurt")


def effect_findings(site: Site, context: LintContext) -> Iterator[LintWarning]:
    effect: Effect = site.part
    if effect.short_key:
        yield from _gift_to_a_foe(site, context)
        return
    holder, key, earlier = _position(site)
    if effect.chance == 0:
        yield site.finding("at a `chance` of 0 it never happens", "chance")
    if len(effect.one_of) == 1:
        cause = "`one_of` picks one of its lists, and here there is only one, so all of it happens"
        yield site.finding(f"{cause}; write it as `one_of: [[FIRST], [SECOND]]`", "one_of")
    if _asks_for_damage(effect) and not _has_damage(holder):
        cause = "`damage` is the HP that a hit or an event took, and here that is always 0"
        yield site.finding(cause, effect.verb)
    elif _asks_for_damage(effect) and any(_surely_cancels(one) for one in earlier):
        yield site.finding("after `cancel`, `damage` is 0; put this before it", effect.verb)
    if (
        effect.pick
        and (effect.to or key) in ("target", "on_hit", "effects", "on_use")
        and not _is_an_areas(effect, holder, key)
    ):
        yield site.finding("there is only one to pick from; add `to: foes` or `to: allies`", "pick")
    for name in effect.counted if context.encounter else ():
        if as_key(name) not in context.asked and not context.status_named(name):
            yield site.finding(f"nothing asks for the counter {name}; is it misspelt?", effect.verb)
    if (
        effect.summon
        and effect.summon.count > 1
        and (site.nearest(CustomStatus) or site.nearest(Hazard))
    ):
        yield site.finding("a status or a hazard summons only one at a time", "summon", "count")
    if not VERBS[effect.verb].has_recipient:
        return
    if effect.verb in ("strike", "steal") and (effect.to or key) in ("self", "on_use", "effects"):
        yield site.finding(f"`{effect.verb}` goes to its own user here; add `to: target`")
    elif isinstance(holder, Trigger):
        yield from _in_trigger(site, holder, earlier, context)
        yield from _outlasts_the_turn(site, holder, context)
    elif holder.aim in HOSTILE and effect.to is None:
        if key == "on_hit" and context.polarity(effect) == HELPS:
            cause = f"in `on_hit`, `{effect.verb}` goes to the foe"
            yield site.finding(f"{cause}; add `to: self`, or `to: target` if that is meant")
        elif key == "on_use" and context.polarity(effect) == HARMS and not _may_be_a_cost(effect):
            yield _harms_itself(site)
    if effect.to == "random_ally" and not context.has_allies(site):
        yield site.finding("it has no ally, and a `random ally` is never itself", "to")


def _gift_to_a_foe(site: Site, context: LintContext) -> Iterator[LintWarning]:
    effect, ability = site.part, site.holders[0]
    if ability.aim in HOSTILE and HELPS in context.polarities(effect):
        cause = f"`{effect.short_key}` goes to the target, so {ability.name} helps the foe"
        meant = as_listed(effect, to="self")
        yield site.finding(f"{cause}; to help its user, write `{meant}`")
    if uses_damage(effect) and ability.power is None:
        yield site.finding("nothing has been hit yet, so `damage` is always 0 here")


def infliction_findings(site: Site, context: LintContext) -> Iterator[LintWarning]:
    given: Infliction = site.part
    status = context.status(given) if given.is_custom else None
    if status and status.most_stacks == 1 != given.stacks:
        cause = f"{status.name} never has more than 1 stack"
        yield site.finding(
            f"{cause}; give the status itself `stacks`, the most it can have", "stacks"
        )


def _position(site: Site) -> tuple[Ability | Trigger, str, list[Effect]]:
    """Its ability or trigger, the key of its list there, and the effects that come before it."""
    place, earlier = site.place, []
    for holder in site.holders:
        if not isinstance(holder, Effect):
            key, at = str(place[-2]), int(place[-1])
            listed = [one for one in getattr(holder, key) if not one.short_key]
            return holder, key, [*listed[:at], *earlier]
        earlier = [*holder.one_of[int(place[-2])][: int(place[-1])], *earlier]
        place = place[:-3]
    raise AssertionError("every effect stands in an ability or a trigger")


def _in_trigger(
    site: Site, trigger: Trigger, earlier: Sequence[Effect], context: LintContext
) -> Iterator[LintWarning]:
    effect: Effect = site.part
    in_status = isinstance(site.holders[site.holders.index(trigger) + 1], CustomStatus)
    own_down = trigger.when == "down" and trigger.of is None
    to_self = effect.to in (None, "self")
    to_fallen = own_down if to_self else effect.to == "target" and _target_is_down(trigger)
    answers_a_blow = not in_status and trigger.when in _BLOWS
    revived = any(other.revive for other in flattened(earlier))
    revives = any(other.revive for other in flattened(trigger.effects))
    polarity = context.polarity(effect)
    if effect.to == "source" and not in_status:
        yield site.finding("only a status has a `source`; use `self` or `target`", "to")
    elif to_fallen and not revived and effect.verb not in ("revive", "become", "say"):
        meant = "put `{revive: 50}` before it" if polarity == HELPS else "add `to: foes`"
        yield site.finding(f"it goes to one who is down, so it is skipped; {meant}")
    elif own_down and to_self and effect.become and not revives:
        yield site.finding("it takes the form but stays down; add `{revive: 100}` after it")
    elif effect.revive and to_self and not own_down and not any(e.hurt for e in flattened(earlier)):
        yield site.finding("its owner is standing when this runs; to rise again, use `when: down`")
    elif effect.to is None and answers_a_blow and polarity == HARMS and not effect.tension:
        yield _harms_itself(site)


def _outlasts_the_turn(site: Site, trigger: Trigger, context: LintContext) -> Iterator[LintWarning]:
    """The turn in which something is given does not count towards its `turns`."""
    effect: Effect = site.part
    whose_turn = ("target",) if trigger.of else (None, "self", "target")
    if trigger.when != "turn_start" or effect.to not in whose_turn:
        return
    chance = trigger.chance * effect.chance // 100
    sometimes = chance < 100 or trigger.condition or effect.condition
    cause = "given as a turn starts, {} lasts for that turn and the next"
    elsewhere = "for one turn only, give it at `round_start`"
    if effect.modify and effect.modify.turns == 1 and sometimes:
        yield site.finding(f"{cause.format('this')}; {elsewhere}")
    for given in effect.inflict:
        status = context.status(given) if given.is_custom else None
        if not status or (given.turns or status.turns) != 1:
            continue
        if "all" in status.forbids and chance < 100:
            meant = f"for a chance to lose a turn, write the trait `loses_turn: {chance}`"
            yield site.finding(f"{cause.format(status.name)}, so two turns are lost; {meant}")
        elif sometimes:
            yield site.finding(f"{cause.format(status.name)}; {elsewhere}")


def _is_an_areas(effect: Effect, holder: Ability | Trigger, key: str) -> bool:
    is_several = isinstance(holder, Ability) and (
        holder.max_targets or holder.aim in ("foes", "allies")
    )
    return bool(is_several and key == "on_use" and effect.to)


def _harms_itself(site: Site) -> LintWarning:
    cause = f"without `to`, `{site.part.verb}` goes to its own user here"
    return site.finding(f"{cause}; add `to: target`, or `to: self` if that is meant")


def _may_be_a_cost(effect: Effect) -> bool:
    return bool(effect.hurt or effect.tension)


def _surely_cancels(effect: Effect) -> bool:
    return effect.cancel and effect.chance == 100 and not effect.condition


def _target_is_down(trigger: Trigger) -> bool:
    return trigger.when == ("down" if trigger.of else "kill")


def _asks_for_damage(effect: Effect) -> bool:
    in_amount = any(map(uses_damage, filter(None, (effect, effect.modify, *effect.inflict))))
    return in_amount or (None, "damage") in asked_in(effect.condition)


def _has_damage(holder: Ability | Trigger) -> bool:
    return holder.when in DAMAGE_EVENTS if isinstance(holder, Trigger) else holder.power is not None
