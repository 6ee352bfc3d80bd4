"""Turns deeds into effects, statuses and triggers, each of which may hold the others."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from ...files.names import as_key, slug
from ...language.conditions import SHARED_QUANTITIES
from ...language.quoting import quoted_name
from ..mechanics.traits import CustomStatus
from ..words import GROUPS, RESERVED, STATUSES
from .aiming import has_other, trigger_recipient
from .parts import STATUS_KEYS, TRAITS, Context, Data, Part, Unclear
from .phrases.conditions import IT, UNSAID
from .values import SOME_OF_A_SIDE, add_trait, amount_text, condition_text, instant_effect
from .vocabulary import USUAL_STATUSES

Recipient = Callable[[Part], str]
"""Gives the `to` of a deed."""

NO_ELEMENT = "Damage that comes each turn has no element."
_DURATIONS = {"1 turn": 1, "2 turns": 2, "3 turns": 3, "The whole fight": None}
_RENAMED = {"stun": "Stunned", "burn": "Burning", "poison": "Poisoned"}


def effects_of(deeds: list[Part], to: Recipient, context: Context) -> Iterator[tuple[Part, Data]]:
    """Each effect with the deed that leads it. An effect always names its `to`."""
    for lead, *rest in _grouped(deeds, to, context):
        whom = to(lead)
        if _lasts(lead):
            effect = _lasting([lead, *rest], whom, context)
        elif lead.turns:
            raise Unclear("this happens at once, and cannot last", lead.turns)
        else:
            effect = instant_effect(lead, whom, context)
        if lead.when:  # its chance and its condition have gone into the trigger
            lead = replace(lead, chance=None, condition=None)
        elif _lasts(lead):
            _confirm_settled_once(lead, whom, context)
        effect["to"], chance = whom, {"chance": lead.chance.value} if lead.chance else {}
        if lead.condition:
            subject = "target" if whom == "target" and not lead.helps else None
            subject = "self" if whom == "self" and IT not in lead.condition.value else subject
            if whom == "target" and _may_be_its_users(lead.condition):
                subject = None
            effect["if"] = condition_text(lead.condition, subject, context)
            if lead.kind == "damage" and lead.value.get("extra"):
                effect["if"] = before_the_hit(effect["if"])
            is_another = whom in ("foes", "allies") and not lead.condition.bracketed
            if is_another and re.search(r"(?i)\bthe (target|enemy|foe)\b", lead.condition.text):
                effect["if"] = effect["if"].replace("target.", "other.")
        if some := SOME_OF_A_SIDE.get(whom):
            if "if" in effect:
                raise Unclear("it is not clear whom this is about", lead.condition)
            effect |= some
        if isinstance(effect.get("revive"), str):  # with so many HP, and not a share
            yield lead, effect | {"revive": 1} | chance
            if chance or "if" in effect:
                raise Unclear("only a share of HP can hang on a chance or a condition", lead)
            effect = {"set": {"hp": effect["revive"]}, "to": whom}
        yield lead, effect | chance


def _may_be_its_users(condition: Part) -> bool:
    """As `if below half HP` and `while hidden` may."""
    is_own = re.search(rf"{UNSAID}\.(hp|hidden|tension|charges)", condition.value)
    return bool(is_own) or (UNSAID in condition.value and condition.words[:1] == ("while",))


def _confirm_settled_once(lead: Part, whom: str, context: Context) -> None:
    """A chance, a condition or a random recipient is settled when a status is given."""
    condition = lead.condition if lead.condition and not lead.condition.bracketed else None
    is_standing = condition and (
        condition.words[:1] != ("if",) or (lead.is_of_a_strike and lead.helps)
    )
    if (lead.kind in TRAITS and is_standing) or (
        lead.repeat and (lead.chance or condition or whom.startswith("random"))
    ):
        context.confirm(
            "This would be settled once, and not each time.", condition or lead.chance or lead
        )


def before_the_hit(condition: str) -> str:
    share = r"target\.hp ([<>]=?) (\d+)%"
    condition = re.sub(share, r"target.hp + damage \1 \2% of target.max_hp", condition)
    return re.sub(r"target\.hp (?=[<>])", "target.hp + damage ", condition)


def _lasts(deed: Part) -> bool:
    return deed.kind in ("status", *TRAITS, *STATUS_KEYS) or bool(deed.repeat or deed.when)


def _grouped(deeds: list[Part], to: Recipient, context: Context) -> list[list[Part]]:
    """Deeds that last together are one status or one boost."""
    groups: list[list[Part]] = []
    waiting: list[Part] = []
    for deed in deeds:
        last = groups[-1] if groups and _lasts(groups[-1][0]) else []
        if deed.voice == "leading":  # `its next attack`
            waiting.append(deed)
        elif deed.kind in STATUS_KEYS:
            is_mine = {"i", "im"} & set(deed.words) and deed.value != ["source_down"]
            if not last or (is_mine and (last[0].helps is False or last[0].who == "ally")):
                raise Unclear("it is not clear which status this is about", deed)
            last.append(deed)
        elif last and _lasts(deed) and not waiting and _joins(last, deed, to, context):
            last.append(deed)
        elif (waiting and deed.kind == "takes") or (
            waiting and deed.voice == "active" and not (deed.helps or deed.when)
        ):  # `the next hit I take` is no attack of its own
            break
        elif deed.kind in TRAITS or deed.when or not waiting:
            groups.append([deed, *waiting])
            waiting = []
        else:
            break
    if waiting:
        raise Unclear("a next attack can only be made stronger or surer", waiting[0])
    return groups


def _joins(group: list[Part], deed: Part, to: Recipient, context: Context) -> bool:
    lead = group[0]
    if deed.kind == "status" or len({one.turns.value for one in (*group, deed) if one.turns}) > 1:
        return False
    if lead.kind != "status":
        same = all(getattr(deed, key) is getattr(lead, key) for key in ("chance", "condition"))
        same = same and deed.timing is lead.timing
        return same and bool(deed.turns) == bool(lead.turns) and to(deed) == to(lead)
    if deed.chance not in (None, lead.chance) or deed.condition not in (None, lead.condition):
        return False
    if deed.who not in (None, "it", "his") and to(deed) != to(lead):
        return False
    if deed.helps and lead.helps is False and deed.link in ("and", "but"):
        return False
    name = lead.value["name"]
    if name in STATUSES:
        ticks = name in ("burn", "poison") and deed.repeat and deed.kind in ("damage", "hurt")
        return bool(ticks) or (name == "stun" and deed.value == ["all"])
    known = context.library.find(CustomStatus.shelves, name)
    if name in USUAL_STATUSES or not known or len(group) > 1 or deed.bracketed:
        return not lead.value.get("definition") and not lead.value.get("cited")
    # The library's Blind stands beside a loss of Armor, but gives way to a loss of accuracy.
    same = known.get("triggers" if deed.repeat else deed.kind)
    explains = deed.words[0].endswith("ing") or deed.link in (":", "–", "")
    return explains or bool(same and (deed.kind != "bonuses" or same.keys() & deed.value.keys()))


def _lasting(group: list[Part], whom: str, context: Context) -> Data:
    """A boost, if numbers change for some turns, or else a status."""
    lead, turns = group[0], next((deed.turns for deed in group if deed.turns), None)
    is_named = lead.kind == "status" and not lead.when
    if is_named and (known := _known_status(group, turns, context)):
        return {"inflict": [known]}
    name = lead.value["name"] if is_named else ""
    usual = USUAL_STATUSES.get(_RENAMED.get(name, name), {})
    if is_named and not usual and all(deed.kind in ("status", *STATUS_KEYS) for deed in group):
        raise Unclear(f"it does not say what {name} does", lead)
    lasts = turns and turns.value
    for tick in (one for one in group if one.repeat and one.kind == "damage" and not name):
        if tick.value.get("element", "poison") != "poison":
            context.confirm(NO_ELEMENT, tick)
    if not (turns or any(deed.kind in STATUS_KEYS and deed.kind != "versus" for deed in group)):
        lasts = context.ask("For how long?", lead, _DURATIONS)
    if lasts and all(one.kind == "bonuses" and not (one.when or one.repeat) for one in group):
        return {"modify": _boost(group, whom, context) | {"turns": lasts}}
    status = {"name": _free_name(_RENAMED.get(name, name) or context.name), "group": _group(group)}
    status |= usual | _status_data(group[bool(name) :], whom, context)
    status |= {"forbids": ["all"]} if usual.get("forbids") == ["all"] else {}
    if any(
        one.value == ["hit"] and "next" in one.words and one.words[-1] != "hit" for one in group
    ):
        status["triggers"] = [*status.get("triggers", ()), _counting(status["name"], "miss", 1)]
    when, times, *by = status.pop("ends_after", ("", 0))
    status |= {"versus": f"action.{by[0]}"} if by else {}
    if own := [one for one in status.get("triggers", ()) if (one["when"], 1) == (when, times)]:
        own[0]["effects"].insert(0, {"cure": [status["name"]]})  # nothing runs after a `cancel`
    elif when:
        ending = _counting(status["name"], when, times, *by)
        status["triggers"] = [*status.get("triggers", ()), ending]
    status |= {"aliases": [name]} if name in _RENAMED else {}  # a cure for Poison cures this too
    return {"inflict": [{"status": status | ({"turns": lasts} if lasts else {})}]}


def _counting(name: str, when: str, times: int, by: str = "strike") -> Data:
    """The trigger that ends a status after so many strikes, or so many that land."""
    count = f"{name} Used"
    over = {"if": f"self.{quoted_name(count)} >= {times}"}
    effects = [{"add": {count: 1}}, {"cure": [name]} | over, {"set": {count: 0}} | over]
    return {"when": when, "by": by, "effects": effects if times > 1 else [{"cure": [name]}]}


def _boost(deeds: list[Part], whom: str, context: Context) -> Data:
    data: Data = {}
    for deed in deeds:
        add_trait(data, deed, context, shares=True)
    shares = {key: by for key, by in data["bonuses"].items() if isinstance(by, str)}
    return data["bonuses"] | {
        k: amount_text(deeds[0], by, whom, context) for k, by in shares.items()
    }


def _known_status(group: list[Part], turns: Part | None, context: Context) -> Data | None:
    """The infliction, if the words add nothing to a status of the rules or of a library."""
    lead, *rest = group
    said, name = lead.value, lead.value["name"]
    degree = {key: said[key] for key in ("degree", "d4") if key in said}
    # The rules' Stun only slows, so one that lasts some turns is the player's own.
    is_own = any(deed.kind not in STATUS_KEYS for deed in rest)
    is_own = is_own or (name == "stun" and bool(turns and turns.value) and not degree)
    if degree and (is_own or name not in STATUSES):
        raise Unclear("only the rules' own statuses have degrees", lead)
    listed = said.get("definition") or said.get("cited")
    if is_own or not (name in STATUSES or listed or context.library.find(["statuses"], name)):
        return None
    if rest or (name not in STATUSES and turns and not turns.value):
        if name in USUAL_STATUSES:
            return None
        raise Unclear(f"it is not clear how this changes the usual {name.title()}", lead)
    if name in STATUSES:
        return _of_the_rules({"status": name} | degree, turns, context)
    status = (
        name if said.get("cited") else context.nested(CustomStatus, name, said.get("definition"))
    )
    return {"status": status} | ({"turns": turns.value} if turns else {})


def _of_the_rules(data: Data, turns: Part | None, context: Context) -> Data:
    name = data["status"]
    if not turns or (turns.value is None and name not in ("stun", "charm")):
        return data
    if name != "stun" and turns.value:
        return data | {"turns": turns.value}
    question = f"The rules' {name.title()} cannot last that long. Is it the usual one?"
    return context.ask(question, turns, {"Yes": data})


def _status_data(deeds: list[Part], whom: str, context: Context) -> Data:
    data: Data = {}
    waiting = []
    for deed in deeds:
        if deed.repeat:
            if whom != "self" and isinstance(deed.value, dict) and deed.value.get("amount"):
                deed.value["amount"] = deed.value["amount"].replace("self.", "source.")
            elif whom != "self" and "self." in str(deed.value):
                raise Unclear("it is not clear whose numbers these are", deed)
            plain = {"turns": None, "chance": None, "condition": None, "timing": None}
            waiting.append(replace(deed, when=deed.repeat, repeat=None, who="self", **plain))
        elif deed.when:
            own = None if deed.turns is deeds[0].turns else deed.turns
            waiting.append(replace(deed, turns=own))
        else:
            add_trait(data, deed, context)
    if any(deed.kind in TRAITS for deed in waiting):
        raise Unclear("it is not clear which of the two lasts that long", waiting[0])
    triggers = [*data.get("triggers", ()), *triggers_of(waiting, context)]
    return data | ({"triggers": triggers} if triggers else {})


def _group(deeds: list[Part]) -> str:
    is_mental = any(deed.kind == "must_target" or deed.value == ["cast"] for deed in deeds)
    if is_mental and not deeds[0].helps:
        return "mental"
    wanted = {bool(deed.when) or deed.helps for deed in deeds}
    return "good" if True in wanted and (False not in wanted or deeds[0].helps) else "physical"


def _free_name(name: str) -> str:
    """A status cannot be called by a word of the rules, as a spell can."""
    taken = as_key(name) in (*RESERVED, *GROUPS, *SHARED_QUANTITIES)
    return f"{name} Effect" if taken or not slug(name) else name


def triggers_of(deeds: list[Part], context: Context) -> list[Data]:
    """One for each event. A chance or a condition that all its deeds share is the trigger's."""
    triggers = []
    for when in dict.fromkeys(deed.when for deed in deeds if deed.when):
        own = [replace(deed, when=None) for deed in deeds if deed.when is when]
        if timings := [one.timing for one in own if one.timing and one.timing.value != "then"]:
            raise Unclear(f"it is not clear how this goes with '{when.text}'", timings[0])
        trigger = _event(when, own)
        for side, of in (("allies", "ally"), ("foes", "foe")):
            if "their" in when.words and all(deed.who == side for deed in own):
                trigger["of"], own = of, [replace(deed, who="target") for deed in own]
        if "they" in when.words and trigger["when"] == "struck" and "of" not in trigger:
            own = [replace(one, who="attacker") if one.who == "foes" else one for one in own]
        if chance := _take_shared(own, "chance"):
            trigger["chance"] = chance.value
        is_extra = own[0].kind == "damage" and own[0].value.get("extra")
        if not is_extra and (condition := _take_shared(own, "condition")):
            alone = IT not in condition.value or not has_other(trigger)
            text = condition_text(condition, "self" if alone else None, context)
            trigger["if"] = " and ".join(filter(None, (trigger.get("if"), text)))
        own += _stacking(trigger, own, context)
        effects = list(effects_of(own, partial(trigger_recipient, trigger, context), context))
        # An action has no amount. Foecraft writes `takes an action`, and means that.
        if trigger["when"] == "acts" and "action" not in when.words:
            _refuse_shares(effects, when)
        triggers.append(trigger | {"effects": [effect for _, effect in effects]})
    return triggers


def _refuse_shares(effects: list[tuple[Part, Data]], when: Part) -> None:
    for deed, effect in effects:
        if any("damage" in effect.get(verb, "") for verb in ("hurt", "heal", "shield")):
            raise Unclear(f"'{when.text}' has no amount that this could be a share of", deed)


def _stacking(trigger: Data, deeds: list[Part], context: Context) -> list[Part]:
    """A bonus for the whole fight, which can be earned again, may or may not add up."""
    last, is_once = deeds[-1], trigger["when"] == "fight_start" or trigger.get("uses") == 1
    if is_once or last.kind != "bonuses" or not last.turns or last.turns.value:
        return []
    options = {"Yes": [Part("stacks", 100)], "No": []}
    return context.ask("Does it add up when it happens again?", last, options)


def _take_shared(deeds: list[Part], slot: str) -> Part | None:
    """One that stands in brackets is its own deed's."""
    shared = getattr(deeds[0], slot)
    if not shared or shared.bracketed or any(getattr(one, slot) is not shared for one in deeds):
        return None
    for deed in deeds:
        setattr(deed, slot, None)
    return shared


def _event(when: Part, deeds: list[Part]) -> Data:
    event = dict(when.value)
    kinds = {deed.kind for deed in deeds}
    if crossing := event.pop("crossing", None):
        sign, share = crossing
        before = f"self.hp + damage {'>=' if sign == '<' else '>'} {share}% of self.max_hp"
        event["if"] = f"self.hp {sign} {share}%" + f" and {before}" * (not event.get("uses"))
    if event["when"] in ("fatal", "down") and kinds & {"change", "cancel"} and "of" not in event:
        return event | {"when": "would_hurt", "if": "damage >= self.hp"}
    if event["when"] == "fatal":
        if "revive" not in kinds:
            raise Unclear("it is not clear whether it still goes down", when)
        return event | {"when": "down"}
    if event["when"] in ("struck", "hurt") and "cancel" in kinds:
        misses = not any("damage" in deed.words for deed in deeds) and event["when"] == "struck"
        return event | {"when": "targeted" if misses else "would_hurt"}
    return event
