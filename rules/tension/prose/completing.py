"""Gives their meaning to the phrases that take it from another, such as `+4` or `2 a turn`."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from .dice import bind_dice
from .parts import DEEDS, Part, Parts, opens_as_written

DAMAGE_TYPES = ("physical", "magical")
_STRIKES = ("melee", "ranged", "spells", *DAMAGE_TYPES)
_DEALT = {"dealt", "with", "against", "to", "vs"}
_ENDINGS = ("ends_on", "ends_after")
_EVERY_HIT = (("every", "hit"), ("each", "hit"))
_UNDOING = {"shield": {"set": {"shield": 0}}, "hide": {"reveal": True}}


def complete(parts: Parts, is_ability: bool) -> None:
    bind_dice(parts)
    for price in parts.of("price"):  # `in exchange` is a `but` for its clause, or for the next
        at = parts.index(price)
        parts.remove(price)
        own = [one for one in parts if one.clause == price.clause] or parts[at : at + 1]
        for part in own:
            part.link = "but"
    for half in parts.of("save")[:1]:
        if half.words[:2] == ("for", "half"):  # no save has come yet that could halve it
            half.kind, half.value, half.voice = "deals", {"all": 50}, "bare"
    for part in parts.of("bonuses"):
        if list(part.value) == ["actions"] and "immediately" in part.text.lower():
            part.kind, part.value = "act", part.value["actions"]
    _follow_pairs(parts, is_ability)
    for part in parts.of("damage"):
        part.value.pop("verbless", None)
    _merge_statuses(parts)
    _give_degrees(parts)
    _end_in_time(parts)
    for part in parts.of("more", "each", "tick", "as_long", "most"):
        _follow(parts, part)
    if is_ability:
        if not opens_as_written(parts.of("aim", "object")):
            _lengthen_extra_damage(parts)
        _keep_to_some_foes(parts)
    _join_bonuses(parts)
    _multiply(parts, is_ability)


def _follow(parts: Parts, part: Part) -> None:
    before, after = parts.beside(part)
    turns, bonus = Parts(parts[: parts.index(part)]).of("turns")[-1:], before.of("bonuses")[:1]
    status = before.of("status", "heal", "damage")[:1]
    if part.kind == "more" and not parts.of("heal"):  # `8 damage, +4 if it burns`
        last = Parts(parts[: parts.index(part)]).of("key", "attack", *DEEDS)[-1:]
        if any(one.kind in ("damage", "attack") or "power" in str(one.value) for one in last):
            part.kind = "damage"
    elif part.kind == "each":  # in `each gets light Burn`, it stands for them
        for deed in after.of(*DEEDS)[:1]:
            if deed.voice == "passive" and not deed.is_of_a_strike:
                deed.who = deed.who or "it"
    elif part.kind == "tick" and status:  # `Bleed, 2 a turn` harms, and `Regen, 2 a turn` heals
        part.kind = "heal" if status[0].helps else "damage"
    elif part.kind == "as_long" and turns:
        part.kind, part.value = "turns", turns[0].value
    elif part.kind == "most" and bonus and len(steps := set(bonus[0].value.values())) == 1:
        step = steps.pop()  # `+2 power each time, up to +6`
        if isinstance(step, int) and part.value % step == 0:
            part.kind, part.value = "stacks", abs(part.value // step)


def _follow_pairs(parts: Parts, is_ability: bool) -> None:
    """The second of two shares the first's verb, as in `recovers 10 HP and 1 charge`."""
    for first, second in pairwise(parts):
        is_count = (
            second.kind == "key" and list(second.value) == ["cost"] and len(second.words) == 2
        )
        is_added = second.link in ("+", "plus") or (
            second.link == "and" and "damage" in first.words
        )
        if second.kind == "damage" and "verbless" in second.value:
            if first.kind == "heal":  # `heals an ally for 10 and me for 5`
                second.kind, second.value = "heal", first.value | {"amount": second.value["amount"]}
        elif first.kind == "attack" and second.kind == "damage" and is_added:
            second.value["extra"] = True
        elif second.kind == "heal" and second.value.get("implied"):
            if not is_ability or parts.mentions("crit") is not None:  # it drains beside a strike
                first.value["extra"], second.value = True, {"amount": first.value["amount"]}
        elif (first.kind, second.kind, second.voice) == ("takes", "deals", "bare"):
            if first.sentence == second.sentence and _DEALT.isdisjoint(second.words):
                second.kind = "takes"
        elif first.words[:1] == ("immune",) and (second.kind, second.voice) == ("status", "bare"):
            if second.link == "and" and len(second.words) == 1:  # `immune to fire and Burn`
                second.kind, second.value = "immune", [second.value["name"]]
        elif second.kind == "healed" and first.kind in ("restore", "heal", "cure"):
            second.kind, second.who, second.voice = "heal", first.who, first.voice
        elif (
            is_count
            and (first.kind, second.link) == ("heal", "and")
            and "costs" not in second.words
        ):
            second.kind, second.value = "restore", second.value["cost"]
            second.who, second.voice = first.who, first.voice


def _merge_statuses(parts: Parts) -> None:
    """`Poisons the foe. Light Poison on a 4` and `blinds (light Illusion)` tell of one twice."""
    for first, second in pairwise(parts.of("status")):
        clause = [one for one in parts if one.clause == first.clause]
        is_alone = all(one.is_deed or one.who or one.kind == "lead_in" for one in clause)
        is_named = second.bracketed and not first.bracketed and second.clause == first.clause + 1
        is_same = first.value["name"] == second.value["name"]
        objects = [one.who for one in parts.of("object") if one.clause == second.clause]
        if "self" in objects or first.text.endswith("by the d4"):
            continue  # there are two
        if len(first.value) == 1 and is_alone + is_named + is_same >= 2:
            first.kind = "aim" if first.who in ("foe", "foes") else "nothing"
    parts.take("nothing")


def _give_degrees(parts: Parts) -> None:
    """`Poison (light, 25%)` has its degree, and so has a Charm whose victim is said not to act."""
    charms = [one for one in parts.of("status") if one.value["name"] == "charm"]
    for part in () if parts.of("status") else parts.of("degree"):
        if part.words == ("light",) and (parts.mentions("power") or parts.of("damage")):
            part.kind, part.value = "key", {"element": "light"}
    for part in parts.of("degree", "charmed", "forbids"):
        if part.kind == "degree":
            statuses, degree = parts.beside(part)[0].of("status")[:1] * part.bracketed, part.value
        elif part.kind == "charmed":
            statuses, degree = charms, part.value
        else:
            statuses, degree = charms * (part.value == ["all"]), "normal"
        if len(statuses) == 1 and statuses[0].value.setdefault("degree", degree) == degree:
            parts.remove(part)


def _end_in_time(parts: Parts) -> None:
    """A shield or invisibility has no turns of its own, so a status takes it away."""
    if [one.kind for one in parts.of(*DEEDS)] == ["shield"]:  # which ends with the fight anyway
        parts.discard([one for one in parts.of("turns") if one.value is None])
    for turns in [one for one in parts.of("turns") if one.value]:
        before = Parts(parts[: parts.index(turns)]).of(*DEEDS)[-1:]
        for deed in before or parts.beside(turns)[1].of(*DEEDS)[:1]:
            if deed.kind in _UNDOING and turns.voice != "own":
                ending = {"when": "expires", "effects": [_UNDOING[deed.kind]]}
                parts.insert(
                    parts.index(deed) + 1, replace(deed, kind="boon", value=ending, link="")
                )


def _lengthen_extra_damage(parts: Parts) -> None:
    """Where nothing is struck, `+1d6 fire damage for 3 turns` comes with each hit of that time."""
    extra = [one for one in parts.of("damage") if one.value.get("extra")]
    for lead in [one for one in parts if one.voice == "leading"]:
        after = parts.beside(lead)[1].of(*DEEDS)  # `my next hit poisons`
        extra += [one for one in after if one.kind == "status" and not one.helps]
    extra += [one for one in parts.of("heal") if "damage" in str(one.value["amount"])]
    for lead in parts.of("who", "timing"):  # `their attacks poison`, and `every hit poisons`
        if {"attacks", "hits"} & set(lead.words[1:]) or lead.words in _EVERY_HIT:
            after = parts.beside(lead)[1].of("status")
            extra += [one for one in after if not (one.helps or one in extra)]
    strikes = parts.of("attack") or any(one not in extra for one in parts.of("damage"))
    if strikes or parts.mentions("power") or parts.of("repeat") or not parts.of("turns", *_ENDINGS):
        return
    is_of_attacks = parts.of(*_ENDINGS) or any("attacks" in one.words for one in parts.of("who"))
    for part in parts.of("key") if is_of_attacks else ():  # `my next attack cannot miss`
        if part.value.get("sure"):
            part.kind, part.value, part.voice = "rolls", "sure", "passive"
        elif part.value in ({"accuracy": 100}, {"crit": 100}):
            part.kind, part.voice = "bonuses", "passive"
    if parts.mentions("applies_to") == ["weapons"]:  # `my weapon gets +3 power`
        parts.take_keys(["applies_to"])
    if extra and not parts.of("when"):
        event = Part("when", {"when": "hit"}, text=extra[0].text)
        parts.discard([one for one in parts.of("timing") if one.value == "hit"])
        for deed in extra:
            deed.when, deed.who = event, "self" if deed.kind == "heal" else "target"
    keep_to_a_kind(parts)


def _keep_to_some_foes(parts: Parts) -> None:
    """In `+3 damage against undead for 3 turns`, each strike of that time is asked."""
    if parts.of("turns") and len(parts.of(*DEEDS)) == 1 and not parts.of("attack", "when"):
        for deed, foes in pairwise(parts):
            is_against = foes.kind == "if" and foes.words[0] in ("against", "vs", "versus")
            if is_against and deed.is_of_a_strike and deed.helps and "{" not in foes.value:
                foes.kind = "versus"


def keep_to_a_kind(parts: Parts, lacking: Collection[str] = _STRIKES) -> None:
    """For those kinds of strike that the entry has no `applies_to` for."""
    uses = parts.mentions("applies_to") or [""]
    changed = [one for one in parts.of(*DEEDS) if one.is_of_a_strike]
    if len(uses) > 1 or uses[0] not in lacking or len(changed) != 1:
        return
    parts.take_keys(["applies_to"])
    (deed,), kind = changed, uses[0].removesuffix("s")
    if deed.kind == "deals" and list(deed.value) == ["all"]:
        deed.value = {kind: deed.value["all"]}
    else:
        versus = replace(deed, kind="versus", value=f"action.{kind}", link="")
        parts.insert(parts.index(deed) + 1, versus)


def _multiply(parts: Parts, is_ability: bool) -> None:
    """`+4 damage for each stack of Tension`."""
    for per in parts.of("per"):
        deeds = parts.beside(per)[0].of(*DEEDS)
        if not deeds or (not is_ability and deeds[0].kind == "bonuses"):
            if deeds and len(deeds) == len(parts.of("bonuses")) == len(parts.of(*DEEDS)):
                per.kind, per.value = "key", {"for_each": per.value}
            continue
        deed = deeds[0]
        names = ["amount"] * (deed.kind in ("damage", "heal"))
        for name in list(deed.value) if deed.kind == "bonuses" else names:
            if str(deed.value[name]).isdigit():
                deed.value[name] = f"{per.value} * {deed.value[name]}".removesuffix(" * 1")
                parts.discard([per])


def _join_bonuses(parts: Parts) -> None:
    """`Gives it +2 DEX and -1 SPD` is one deed."""
    for second in parts.of("bonuses", "likewise"):
        first = parts[max(parts.index(second) - 1, 0)]
        if second.kind == "likewise" and first.kind == "bonuses" and "by" in first.words:
            second.kind, second.voice = "bonuses", "bare"  # `raises DEX by 2 and SPD by 1`
            second.value = {name: by if first.helps else -by for name, by in second.value.items()}
        is_listed = first.kind == "bonuses" and second.voice == "bare" and second.link == "and"
        if is_listed and first.voice == "active" and not first.value.keys() & second.value.keys():
            first.value |= second.value
            parts.remove(second)
            for later in (one for one in parts if one.clause == second.clause):
                later.clause = first.clause
