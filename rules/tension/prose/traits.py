"""Reads what is always in force: a passive, a piece of gear or a home-made status."""

import re
from dataclasses import replace
from itertools import pairwise

from ...files.library import Entry
from ..abilities import Gear
from .binding import UNKNOWN, bind
from .completing import DAMAGE_TYPES, keep_to_a_kind
from .effects import triggers_of
from .parts import DEEDS, OF_A_STRIKE, STATUS_KEYS, TRAITS, Context, Data, Part, Parts, Unclear, key
from .values import add_trait, condition_text, extra_damage, refuse_crit_factor

_AURAS = {"allies": "allies", "others": "allies", "party": "allies", "foes": "foes"}
_SHARED_BY_AURAS = ("bonuses", "takes", "deals")
_USES = {"spell": "spells", "melee": "melee", "ranged": "ranged"}


def traits_data(parts: Parts, kind: type[Entry], context: Context) -> Data:
    for lead_in in parts.take("lead_in"):
        if _may_be_a_condition(lead_in, parts):
            raise Unclear("what comes before this may be a condition", lead_in)
    if kind is Gear and parts.of("bonuses"):  # in `2 Armor, 2 SPD, 5% crit`, all are bonuses
        for part in parts.of("worn") + [
            one for one in parts.of("key") if list(one.value) == ["crit"]
        ]:
            part.kind, part.voice = "bonuses", "bare"
    for part in [one for one in parts.of("key") if one.value.get("sure")]:
        part.kind, part.value, part.voice = "rolls", "sure", "passive"
    keep_to_a_kind(parts, *[DAMAGE_TYPES] * ("applies_to" in kind.model_fields))
    for kin in parts.of("kin"):
        kin.kind = "who"
    if not parts.of("when", "timing"):  # a passive is for the whole fight anyway
        parts.discard([one for one in parts.of("turns") if one.value is None])
    for timing in [one for one in parts.of("timing") if one.value in ("hit", "kill")]:
        timing.kind, timing.value = "when", {"when": timing.value}
    parts.take("each")
    bind(parts, context, is_ability=False)
    if not any(one.is_of_a_strike for one in parts.of(*DEEDS)):  # or `to me` would turn it round
        parts.discard([part for part in parts.of("aim") if part.who == "self"])
    deeds = parts.take(*DEEDS)
    deeds = [_with_event(deed, parts, len(deeds) == 1) for deed in deeds]
    if parts.mentions("versus") and len(deeds) > 1:
        raise Unclear("this holds for other strikes than the rest; make two passives", deeds[-1])
    _give_counter_its_numbers(deeds, parts)
    data = parts.take_keys(kind.model_fields.keys() - {"ability"})
    answering = _answering(deeds)
    for first, second in pairwise(deeds):  # `heals 3 on a kill and gains +1 SPD`
        is_joined = first.sentence == second.sentence and second.link == "and"
        is_gained = second.kind == "bonuses" and second.words[0].startswith(("gain", "get", "lose"))
        if is_joined and is_gained and first in answering and not second.when:
            raise Unclear("it is not clear whether this always holds", second)
    is_daily = parts.mentions("uses") == 1 and not parts.mentions("per")
    if answering and parts.take_keys(["consumed", *["uses"] * is_daily]):
        context.confirm("It would work once in each fight.", None)
        parts.append(key(uses=1, per="fight"))
    _limit_uses(answering, parts)
    if answering:
        data["triggers"] = triggers_of(answering, context)
    if parts.mentions("damage") == "pure" and any(deed.kind == "damage" for deed in answering):
        parts.take_keys(["damage"])  # what a trigger takes is past all defences anyway
    _add_traits(data, [deed for deed in deeds if deed not in answering], kind, context)
    if "if" in data and not all(deed.condition for deed in answering):
        raise Unclear("a passive has one condition for all of it; make two passives of this")
    for loose in parts.of("requires"):
        if "aura" in kind.model_fields and "if" not in data:
            data["if"] = condition_text(loose, "self", context)
            parts.remove(loose)
    if "turns" in kind.model_fields:
        turns = {one.value for one in parts.take("turns")} | {
            one.turns.value for one in deeds if one.turns and one not in answering
        }
        data |= {"turns": max(turns)} if len(turns) == 1 else {}
    return data


def _may_be_a_condition(lead_in: Part, parts: Parts) -> bool:
    """As `Wielding a torch, +2 Armor` and `Kicks deal 2 more damage` have."""
    first = lead_in.value[0]
    if lead_in.link == ",":
        is_state = first == "with" or first.endswith(("ing", "ed")) or len(lead_in.value) < 4
        return is_state and first not in ("as", "being", "thanks", "born", "raised", "trained")
    deeds = [one for one in parts.of(*DEEDS) if one.clause == lead_in.clause]
    is_subject = not (lead_in.link or first.endswith("ly")) and lead_in.value[-1] not in (
        "to",
        "that",
        "which",
    )
    # `Her scales` and `years of work` are always there, but `rage gives` only while it lasts.
    is_own = first in ("his", "her", "my", "their") or any(one[-1] == "s" for one in lead_in.value)
    return is_subject and any(
        not (is_own and (one.voice == "active" or one.who))
        and one.kind not in ("immune", "resists")
        for one in deeds[:1]
    )


def _with_event(deed: Part, parts: Parts, alone: bool) -> Part:
    """Some deeds say by themselves when they happen, and some events are only a way of speaking."""
    event: Data = deed.when.value if deed.when else {}
    if deed.is_of_a_strike and not deed.turns and deed.who in (None, "self", "it"):
        by, always = event.get("by", ""), deed.when and deed.when.voice == "attacks"
        on_target = deed.condition and "target." in deed.condition.value
        if by == "crit":
            refuse_crit_factor(deed)
        is_a_kinds = deed.words[0] in _USES and deed.words[-1] in ("damage", "dmg")
        is_a_kinds = is_a_kinds or (by and always and deed.when and deed.when.words[0] == by)
        is_bare = deed.kind == "deals" and deed.voice == "bare" and "dealt" not in deed.words
        is_a_kinds = is_a_kinds or (is_bare and "all" not in deed.value)
        if is_a_kinds and not deed.helps:  # `melee attacks deal 2 less damage`
            raise Unclear("it is not clear whether this damage is dealt or taken", deed)
        is_sure = alone and not (deed.when or deed.chance)
        if deed.condition and on_target and is_sure and deed.value.keys() & {"accuracy", "crit"}:
            parts.append(key(versus=deed.condition.value))
            return replace(deed, condition=None)
        if deed.chance or on_target or by == "crit" or (event.get("when") == "hit" and not always):
            deed = extra_damage(deed)
        elif always:
            parts += [key(applies_to=[_USES.get(by, by)])] if by else []
            deed.when = None
    if "crossing" in event and deed.kind in TRAITS and not (deed.turns or parts.mentions("uses")):
        condition = Part("if", "self.hp {} {}%".format(*event["crossing"]))
        return replace(deed, when=None, condition=condition)
    opening = deed.condition and re.fullmatch(r"round <= (\d+)", deed.condition.value)
    if opening and event.get("when") == "fight_start" and not deed.turns:
        return replace(deed, condition=None, turns=Part("turns", int(opening[1])))
    steals = deed.kind == "heal" and "damage" in str(deed.value["amount"])
    adds = deed.kind == "damage" and deed.value.get("extra") and deed.voice != "passive"
    if adds and deed.when is None and deed.voice == "bare" and "element" in deed.value:
        raise Unclear("write 'on a hit' for more damage, or 'power with' for that element's", deed)
    if deed.when is None and (steals or adds):
        deed.when = Part("when", {"when": "hit"})
    elif deed.when is None and deed.kind == "cancel" and deed.chance:
        deed.when = Part("when", {"when": "struck"})
    return deed


def _answering(deeds: list[Part]) -> list[Part]:
    """Those that wait for an event, with what goes on to say what their status does."""
    found: list[Part] = []
    for before, deed in zip([None, *deeds], deeds, strict=False):
        explains = before in found and (deed.repeat or deed.kind in STATUS_KEYS)
        if before and deed.when is None and explains:
            deed.when = before.when
        if deed.when:
            found.append(deed)
    return found


def _give_counter_its_numbers(deeds: list[Part], parts: Parts) -> None:
    for deed in [one for one in deeds if one.kind == "strike" and "factor" in one.value][:1]:
        deed.value["keys"] = parts.take_keys(OF_A_STRIKE)
        parts.take("attack")
        for damage in [one for one in deeds if one.kind == "damage" and one.clause == deed.clause]:
            if damage.value.keys() == {"amount"}:
                deed.value["keys"]["power"] = damage.value["amount"]
                deeds.remove(damage)
        if deed.value["keys"] and "power" not in deed.value["keys"]:
            raise Unclear("a counter has a power of its own, or else is the weapon's strike", deed)


def _limit_uses(deeds: list[Part], parts: Parts) -> None:
    """A trigger's uses are for one fight, so it has no way to count those of a day."""
    events = list(dict.fromkeys(deed.when for deed in deeds if deed.when))
    for limit in [one for one in parts.of("key") if "uses" in one.value]:
        own = [one for one in events if one.sentence == limit.sentence] or events
        if len(own) == 1 and limit.value.get("per") in ("fight", "round", "turn"):
            own[0].value |= limit.value
            parts.remove(limit)


def _add_traits(data: Data, deeds: list[Part], kind: type[Entry], context: Context) -> None:
    """One passive has one condition and one aura."""
    scopes = set()
    for deed in deeds:
        aura = _AURAS.get(deed.who or "")
        if deed.kind not in (*TRAITS, *STATUS_KEYS):
            raise Unclear(
                "it does not say when; write, for example, 'at the start of each turn'", deed
            )
        if deed.kind == "deals" and deed.voice == "bare" and deed.words[0] in ("half", "50"):
            raise Unclear("it is not clear whether this damage is dealt or taken", deed)
        if deed.kind not in (*kind.model_fields, "boon", "bane"):
            raise Unclear(f"a {kind.noun} cannot have this", deed)
        if deed.chance or deed.timing or (deed.turns and "turns" not in kind.model_fields):
            raise Unclear(
                f"a {kind.noun} is always in force, unless it says when this starts", deed
            )
        if (aura or deed.condition) and "aura" not in kind.model_fields:
            raise Unclear("only a passive can have an aura or a condition", deed)
        if deed.who not in (None, "self", "it", "his", UNKNOWN) and not (
            aura and deed.kind in _SHARED_BY_AURAS
        ):
            raise Unclear(
                "a passive is for its owner, or gives numbers to all other allies or all foes", deed
            )
        if deed.who == "party":
            question = "An aura goes to the other allies, and not to its owner. Is that so here?"
            context.ask(question, deed, {"Yes": True})
        if aura and deed.condition and "{" in deed.condition.value:
            raise Unclear("an aura's condition can only be about its owner", deed.condition)
        condition = deed.condition and condition_text(deed.condition, "self", context)
        if deed.kind in _SHARED_BY_AURAS:
            scopes.add((aura, condition))
        if len(scopes) > 1 or data.setdefault("if", condition) != condition:
            raise Unclear("this holds for others, or at other times; make two passives", deed)
        data |= {"aura": aura} if aura else {}
        if kind is Gear and deed.kind == "bonuses" and "bonus" not in deed.words:
            for name in deed.value.keys() & {"armor", "magic_resist"}:
                if data.setdefault(name, by := deed.value.pop(name)) != by:
                    raise Unclear("this is given twice", deed)
        if deed.value != {}:
            add_trait(data, deed, context)
    if data.get("if") is None:
        data.pop("if", None)
    narrowed = data.get("bonuses", {}).keys() & OF_A_STRIKE or "deals" in data
    is_mixed = "triggers" in data and kind is not Gear
    if set(data.get("applies_to", ())) & set(DAMAGE_TYPES):
        raise Unclear("only one bonus can be kept to a type of damage")
    if "applies_to" in data and (not narrowed or is_mixed):
        raise Unclear("only power, accuracy, crit and damage can be kept to some kinds of strike")
