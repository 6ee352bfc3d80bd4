"""Turns deeds into effects, statuses and triggers, for abilities and passives alike."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from ...files.names import as_key, slug
from ...language.conditions import SHARED_QUANTITIES
from ..abilities import Skill
from ..combatant import TensionCombatant
from ..mechanics.traits import CustomStatus
from ..words import GROUPS, RESERVED, STATS, STATUSES
from .parts import STATUS_KEYS, TRAITS, Context, Data, Part, Unclear
from .phrases.conditions import IT, UNSAID
from .phrases.nouns import HIS, RECIPIENT
from .vocabulary import OTHER_STATS, USUAL_STATUSES

Recipient = Callable[[Part], str]
"""Gives the `to` of a deed."""

GROUPS_OF_PEOPLE = {"foes": "foes", "allies": "allies", "us": "allies", "source": "source"}
GROUPS_OF_PEOPLE |= {"random foe": "random_foe", "random ally": "random_ally"}
_DURATIONS = {"1 turn": 1, "2 turns": 2, "3 turns": 3, "The whole fight": None}
_RENAMED = {"stun": "Stunned", "burn": "Burning", "poison": "Poisoned", "shock": "Shocked"}
_TITLES = {stat.title() if stat in ("body", "mind") else stat.upper(): stat for stat in STATS}


def whose_party(deed: Part, helps: bool | None, context: Context) -> str:
    """A boss's `whole party` is its foes, and a hero's its allies."""
    options = {"Its user's foes": "foes", "Its user's own side": "allies"}
    return "allies" if helps else context.ask("Whose party?", deed, options)


def own_stat(stat: str, part: Part | None, context: Context) -> str:
    if stat not in OTHER_STATS:
        return stat
    return context.ask(f"Tension has no {stat}. Which stat stands for it?", part, _TITLES)


def add_trait(data: Data, deed: Part, context: Context, shares: bool = False) -> None:
    value: Any = deed.value
    if deed.kind in ("bonuses", "feats"):
        value = {own_stat(name, deed, context): by for name, by in value.items()}
        if not (shares or all(isinstance(by, int) for by in value.values())):
            raise Unclear("only a boost that lasts some turns can be a share of a stat", deed)
    elif deed.kind == "shake_off":
        if not value or "against" not in value:
            raise Unclear("a save needs a stat and a number, as in 'DEX save DC 25'", deed)
        value = value | {"stat": own_stat(value["stat"], deed, context)}
    elif deed.kind == "takes" and None in value.values():
        options = {"Half as much again": 150, "Double": 200}
        value = dict.fromkeys(value, context.ask("How much damage is that?", deed, options))
    elif deed.kind in ("immune", "resists"):
        value = known_statuses(deed, context)
    held = data.setdefault(deed.kind, value)
    if isinstance(held, list):
        data[deed.kind] = list(dict.fromkeys([*held, *value]))
    elif isinstance(value, dict) and all(held.get(name, by) == by for name, by in value.items()):
        data[deed.kind] = held | value
    elif held != value:
        raise Unclear("this is given twice", deed)


def known_statuses(deed: Part, context: Context) -> list[str]:
    """The library's name for each, since players write `Regen` for Regeneration."""
    found = (context.library.find(CustomStatus.shelves, name) for name in deed.value)
    return [one["name"] if one else name for one, name in zip(found, deed.value, strict=True)]


def condition_text(condition: Part, pronoun: str | None, context: Context) -> str:
    """`pronoun` is who `it` must be, or None where it could be either."""
    text: str = condition.value
    if pronoun is None and (IT in text or UNSAID in text):
        options = {"Its user": "self", "The target": "target"}
        pronoun = context.ask("Whom is this about?", condition, options)
    text = text.replace(IT, pronoun or "").replace(UNSAID, pronoun or "")
    for name in re.findall(r"(?:^|and |not )([A-Z][^.]*)\.", text):
        context.remarks.append(f"its condition needs somebody called {name} in the fight")
    return text


def extra_damage(deed: Part) -> Part:
    """A multiplier that hangs on the target or on a chance is more of the same damage."""
    if deed.condition and re.search(
        r"self\.(?:hidden|tension)|target\.Sleep", deed.condition.value
    ):
        raise Unclear("a strike ends this before more damage could ask about it", deed.condition)
    if deed.kind == "bonuses" and deed.value.keys() == {"power"} and deed.helps:
        amount = str(deed.value["power"])
    elif deed.kind == "deals" and deed.value.keys() == {"all"} and deed.helps:
        amount = f"{deed.value['all'] - 100}% of damage".removeprefix("100% of ")
    else:
        raise Unclear("only more damage can hang on a chance, or on the target", deed)
    return replace(
        deed, kind="damage", value={"amount": amount, "extra": True}, who="target", voice="active"
    )


def effects_of(deeds: list[Part], to: Recipient, context: Context) -> Iterator[tuple[Part, Data]]:
    """Each effect with the deed that leads it. An effect always names its `to`."""
    for lead, *rest in _grouped(deeds, to, context):
        whom = to(lead)
        if lead.kind == "status" or _lasts(lead):
            effect = _lasting([lead, *rest], whom, context)
        elif lead.turns:
            raise Unclear("this happens at once, and cannot last", lead.turns)
        else:
            effect = _instant(lead, whom, context)
        effect["to"] = whom
        if lead.condition:
            subject = "target" if whom == "target" and not lead.helps else None
            subject = "self" if whom == "self" and IT not in lead.condition.value else subject
            effect["if"] = condition_text(lead.condition, subject, context)
            if lead.kind == "damage" and lead.value.get("extra"):
                effect["if"] = _before_the_hit(effect["if"])
        yield lead, effect | ({"chance": lead.chance.value} if lead.chance else {})


def _before_the_hit(condition: str) -> str:
    share = r"target\.hp ([<>]=?) (\d+)%"
    condition = re.sub(share, r"target.hp + damage \1 \2% of target.max_hp", condition)
    return re.sub(r"target\.hp (?=[<>])", "target.hp + damage ", condition)


def _lasts(deed: Part) -> bool:
    return deed.kind in (*TRAITS, *STATUS_KEYS) or bool(deed.repeat or deed.when)


def _grouped(deeds: list[Part], to: Recipient, context: Context) -> list[list[Part]]:
    """Deeds that last together are one status or one boost."""
    groups: list[list[Part]] = []
    waiting: list[Part] = []
    for deed in deeds:
        last = (
            groups[-1]
            if groups and (_lasts(groups[-1][0]) or groups[-1][0].kind == "status")
            else []
        )
        if deed.kind in STATUS_KEYS:
            # `Its next attack` comes before what it is about.
            (
                waiting
                if "next" in deed.words and deed.value == ["hit"] and deed.voice != "bare"
                else last
            ).append(deed)
            if last and {"i", "im"} & set(deed.words) and last[0].helps is False:
                raise Unclear("a status can end only by what happens to its holder", deed)
            if not (last or waiting):
                raise Unclear("there is no status for this to be about", deed)
        elif last and _lasts(deed) and not waiting and _joins(last, deed, to, context):
            last.append(deed)
        else:
            groups.append([deed, *waiting])
            waiting = []
    if waiting or any(
        len(one) > 1 and not (_lasts(one[0]) or one[0].kind == "status") for one in groups
    ):
        raise Unclear("a next attack can only be made stronger or surer")
    return groups


def _joins(group: list[Part], deed: Part, to: Recipient, context: Context) -> bool:
    lead = group[0]
    if deed.kind == "status" or len({one.turns.value for one in (*group, deed) if one.turns}) > 1:
        return False
    if lead.kind != "status":
        same = (deed.chance, deed.condition, deed.timing) == (
            lead.chance,
            lead.condition,
            lead.timing,
        )
        return same and bool(deed.turns) == bool(lead.turns) and to(deed) == to(lead)
    if deed.chance not in (None, lead.chance) or deed.condition not in (None, lead.condition):
        return False
    if deed.who not in (None, "it", "his") and to(deed) != to(lead):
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
    lead, traits = group[0], [deed for deed in group if deed.kind != "status"]
    turns = next((deed.turns for deed in group if deed.turns), None)
    said = lead.value if lead.kind == "status" else {}
    name = said.get("name", context.name)
    defined = any(deed.kind not in STATUS_KEYS for deed in traits)
    if name == "stun" and turns and turns.value and not said.keys() & {"degree", "d4"}:
        defined = True  # the rules' Stun only slows, and for no number of turns
    if said and name in STATUSES and not defined:
        return {"inflict": [_of_the_rules(lead, traits, turns, context)]}
    if said.keys() & {"degree", "d4"}:
        raise Unclear("only the rules' own statuses have degrees", lead)
    name = _RENAMED.get(name, name) if said else name
    known = context.library.find(CustomStatus.shelves, name)
    if said and not defined and (said.get("definition") or said.get("cited") or known):
        if not traits and (turns is None or turns.value):
            status = (
                name
                if said.get("cited")
                else context.nested(CustomStatus, name, said.get("definition"))
            )
            return {"inflict": [{"status": status} | ({"turns": turns.value} if turns else {})]}
        if name not in USUAL_STATUSES:
            raise Unclear(f"it is not clear how this changes the library's {name}", lead)
    usual = USUAL_STATUSES.get(name, {}) if said else {}
    if not (defined or usual):
        raise Unclear(f"it does not say what {name} does", lead)
    if (
        not said
        and turns
        and turns.value
        and all(one.kind == "bonuses" and not (one.when or one.repeat) for one in group)
    ):
        boost: Data = {}
        for deed in group:
            add_trait(boost, deed, context, shares=True)
        changes = {
            key: by if isinstance(by, int) else amount_text(lead, by, whom, context)
            for key, by in boost["bonuses"].items()
        }
        return {"modify": changes | {"turns": turns.value}}
    data = usual | _status_data(traits, whom, context)
    if usual.get("forbids") == ["all"]:
        data["forbids"] = ["all"]
    ends = any(deed.kind in ("ends_on", "shake_off", "stacks") for deed in traits)
    lasts = (
        turns.value if turns else None if ends else context.ask("For how long?", lead, _DURATIONS)
    )
    if not said and data.keys() == {"bonuses"} and lasts:
        return {"modify": data["bonuses"] | {"turns": lasts}}
    status = {"name": _free_name(name), "group": _group(group)} | data
    if said.get("name") in _RENAMED:  # so that a cure for Poison cures this too
        status["aliases"] = [said["name"]]
    return {"inflict": [{"status": status | ({"turns": lasts} if lasts else {})}]}


def _of_the_rules(lead: Part, traits: list[Part], turns: Part | None, context: Context) -> Data:
    name = lead.value["name"]
    data = {"status": name} | {
        key: lead.value[key] for key in ("degree", "d4") if key in lead.value
    }
    if traits:
        raise Unclear(f"{name.title()} ends and stacks as the rules say", traits[0])
    if not turns or (turns.value is None and name not in ("stun", "charm")):
        return data
    if name == "charm" and turns.value:
        return data | {"turns": turns.value}
    options = {f"The rules' {name.title()}": data}
    if name in ("burn", "poison"):
        tick = [{"when": "turn_start", "effects": [{"hurt": "1d4 + 1"}]}]
        status = {"name": _RENAMED[name], "turns": turns.value, "triggers": tick}
        options["1d4 + 1 damage each turn, for that long"] = {"status": status}
    return context.ask(
        f"The rules' {name.title()} has no number of turns. Which is it?", turns, options
    )


def _status_data(deeds: list[Part], whom: str, context: Context) -> Data:
    data: Data = {}
    waiting = []
    for deed in deeds:
        if deed.repeat:
            if whom != "self" and "self." in str(deed.value):
                raise Unclear("a status cannot use the numbers of whoever gave it", deed)
            plain = {"turns": None, "chance": None, "condition": None, "timing": None}
            waiting.append(replace(deed, when=deed.repeat, repeat=None, who="self", **plain))
        elif deed.when:
            waiting.append(
                replace(deed, turns=None if deed.turns is deeds[0].turns else deed.turns)
            )
        else:
            add_trait(data, deed, context)
    if any(deed.kind in TRAITS for deed in waiting):
        raise Unclear("it is not clear which of the two lasts that long", waiting[0])
    return data | ({"triggers": triggers_of(waiting, context)} if waiting else {})


def _group(deeds: list[Part]) -> str:
    if any(deed.kind == "must_target" or deed.value == ["cast"] for deed in deeds):
        return "mental"
    wanted = {bool(deed.when) or deed.helps for deed in deeds}
    return "good" if True in wanted and (False not in wanted or deeds[0].helps) else "physical"


def _free_name(name: str) -> str:
    """A status cannot be called by a word of the rules, as a spell can."""
    taken = as_key(name) in (*RESERVED, *GROUPS, *SHARED_QUANTITIES)
    return f"{name} Effect" if taken or not slug(name) else name


def amount_text(deed: Part, amount: str, whom: str, context: Context) -> str:
    recipient = "self" if whom == "self" else "target"
    if HIS in amount and whom != "self":
        owner = context.ask("Whose HP?", deed, {"Its user's": "self", "The target's": "target"})
        amount = amount.replace(HIS, owner)
    return amount.replace(HIS, "self").replace(RECIPIENT, recipient)


def _instant(deed: Part, whom: str, context: Context) -> Data:
    kind, value = deed.kind, deed.value
    if kind == "damage" and value.get("instead"):
        raise Unclear("it is not clear when it deals this", deed)
    if kind in ("damage", "heal", "hurt", "shield"):
        amount = value["amount"] if isinstance(value, dict) else value
        if amount is None:
            raise Unclear("it does not say how much it heals", deed)
        amount = amount_text(deed, amount, whom, context)
        if kind == "damage" and "element" in value and whom != "self" and "." not in amount:
            # Only a strike has an element, so that the fireproof are not burnt.
            strike = {"name": context.name, "power": amount, "stat": "none", "damage": "pure"}
            return {"strike": strike | {"element": value["element"]}}
        return {"hurt" if kind == "damage" else kind: amount}
    if kind == "revive" and value is None:
        options = {f"{percent}%": percent for percent in (10, 25, 50, 100)}
        value = context.ask("With how much of its HP?", deed, options)
    elif kind == "cure":
        value = known_statuses(deed, context)
    elif kind in ("summon", "become"):
        value = context.nested(TensionCombatant, *value)
    elif kind == "strike":
        value = _strike(deed, context)
    return {kind: value}


def _strike(deed: Part, context: Context) -> Data | str:
    if named := deed.value.get("named"):
        return context.nested(Skill, *named) if named[1] else named[0]
    data = {"name": context.name} | deed.value.get("keys", {})
    data |= {} if "power" in data else {"with": "weapon"}
    return data | ({"deals": {"all": deed.value["factor"]}} if deed.value["factor"] != 100 else {})


def triggers_of(deeds: list[Part], context: Context) -> list[Data]:
    """One for each event. A chance or a condition that all its deeds share is the trigger's."""
    triggers = []
    for when in dict.fromkeys(deed.when for deed in deeds if deed.when):
        own = [replace(deed, when=None) for deed in deeds if deed.when is when]
        trigger = _event(when, own)
        for side, of in (("allies", "ally"), ("foes", "foe")):
            if "their" in when.words and all(deed.who == side for deed in own):
                trigger["of"], own = of, [replace(deed, who="target") for deed in own]
        first = own[0]
        if (
            first.chance
            and not first.chance.bracketed
            and all(deed.chance is first.chance for deed in own)
        ):
            trigger["chance"] = first.chance.value
            own = [replace(deed, chance=None) for deed in own]
        is_extra = first.kind == "damage" and first.value.get("extra")
        if (
            first.condition
            and not (is_extra or first.condition.bracketed)
            and all(one.condition is first.condition for one in own)
        ):
            alone = IT not in first.condition.value or not _has_other(trigger)
            text = condition_text(first.condition, "self" if alone else None, context)
            trigger["if"] = " and ".join(filter(None, (trigger.get("if"), text)))
            own = [replace(deed, condition=None) for deed in own]
        effects = effects_of(own, lambda deed, at=trigger: _answers(deed, at, context), context)
        triggers.append(trigger | {"effects": [effect for _, effect in effects]})
    return triggers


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


def _has_other(event: Data) -> bool:
    return "of" in event or not event["when"].endswith(("_start", "_end"))


def _answers(deed: Part, event: Data, context: Context) -> str:
    """Whom a trigger's deed goes to."""
    who, of, when = deed.who, event.get("of"), event["when"]
    if who == "party":
        return whose_party(deed, deed.helps, context)
    if who == "self" or who in GROUPS_OF_PEOPLE:
        return GROUPS_OF_PEOPLE.get(who, "self")
    if who == "target" or (
        who == "attacker" and not of and when not in ("hit", "kill") and _has_other(event)
    ):
        return "target"
    if (who == "foe" and _has_other(event) and of != "ally") or (who == "ally" == of):
        return "target"
    if who in (None, "it", "his"):
        if deed.helps and (of != "ally" or (deed.voice == "passive" and who != "it")):
            return "self"
        if (deed.helps and who == "it") or (not deed.helps and of == "foe" and who == "it"):
            return "target"
        if not deed.helps and not of:
            if deed.voice == "passive" and (who != "it" or not _has_other(event)):
                return "self"
            if when == "hit" or (when == "struck" and (who == "it" or deed.voice == "active")):
                return "target"
    options = {"Its owner": "self"} | ({"The other one": "target"} if _has_other(event) else {})
    return context.ask("Whom does this happen to?", deed, options | {"All foes": "foes"})
