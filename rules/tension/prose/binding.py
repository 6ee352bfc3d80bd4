"""Ties each subject, object, event, chance, condition and duration to the deeds that it is about.

What is tied is taken out of the parts. What has no sure place stays, for the caller to refuse.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from ..words import STATUSES
from .dice import bind_dice
from .parts import STATUS_KEYS, TRAITS, Context, Part, Parts, Unclear

UNKNOWN = "unknown"
"""The subject of a sentence that began with description."""
_AND = ("and", "+", "plus")
_TAKEN_FROM = ("cure", "steal", "drain", "dispel", "tension")
_STRIKES = ("melee", "ranged", "spells", "physical", "magical")
_MORE = {"+", "more", "extra"}
_ENDINGS = ("ends_on", "ends_after")
_SLOTS = {"if": "condition"}


def bind(parts: Parts, context: Context, is_ability: bool) -> None:
    bind_dice(parts)
    _complete(parts)
    if is_ability:
        _lengthen_extra_damage(parts)
    _join_bonuses(parts)
    _multiply(parts, is_ability)
    _bind_people(parts, context, is_ability)
    _bind_percentages(parts)
    for modifier in parts.of("when", "timing", "repeat", "if", "chance"):
        for deed in (deeds := _scope(parts, modifier, is_ability)):
            attach(deed, _SLOTS.get(modifier.kind, modifier.kind), modifier)
        parts.discard([modifier] if deeds else [])
    for deed in [one for one in parts if one.repeat]:
        is_more = deed.kind == "bonuses" and deed.helps and deed.words[-1] in ("damage", "dmg")
        if is_more and is_ability:  # `and 2 more damage each turn`
            deed.kind, deed.voice = "damage", "active"
            deed.value = {"amount": str(deed.value["power"])}
        if not (is_ability or deed.when or _follows_a_status(parts, deed)):
            deed.when, deed.repeat = deed.repeat, None
    for turns in parts.of("turns"):
        for deed in (deeds := _lasting_for(parts, turns, is_ability)):
            deed.turns = turns
        parts.discard([turns] if deeds else [])
    for word in parts.of("may"):
        _bind_may(parts, word, context)


def _complete(parts: Parts) -> None:
    """Some phrases take their meaning from an earlier one."""
    saves = parts.of("save")
    if [one.words[:2] for one in saves] == [("for", "half")]:  # there is no save to halve it
        saves[0].kind, saves[0].value, saves[0].voice = "deals", {"all": 50}, "bare"
    for more in parts.of("more"):  # `8 damage, +4 if it burns`
        last = [
            one
            for one in parts[: parts.index(more)]
            if one.is_deed or one.kind in ("key", "attack")
        ][-1:]
        is_struck = any(
            one.kind in ("damage", "attack") or "power" in str(one.value) for one in last
        )
        more.kind = "damage" if is_struck and not parts.of("heal") else more.kind
    for each in parts.of("each"):  # in `each gets light Burn`, it stands for them
        later = [one for one in _neighbours(parts, each)[1] if one.is_deed][:1]
        for deed in (one for one in later if one.voice == "passive" and not one.is_of_a_strike):
            deed.who = deed.who or "it"
    for first, second in pairwise(parts):
        if first.kind == "attack" and second.kind == "damage" and second.link in ("+", "plus"):
            second.value["extra"] = True
        if second.kind == "healed" and first.kind in ("restore", "heal", "cure"):
            second.kind, second.who, second.voice = "heal", first.who, first.voice
        is_bare = second.kind == "key" and list(second.value) == ["cost"] and len(second.words) == 2
        if first.kind == "heal" and second.link == "and" and is_bare and second.words[0] != "costs":
            second.kind, second.value = "restore", second.value["cost"]  # `10 HP and 1 charge`
            second.who, second.voice = first.who, first.voice
    for first, second in pairwise(parts.of("status")):
        # `Poisons the foe. Light Poison on a 4` tells of one status twice.
        is_alone = all(
            one.is_deed or one.who or one.kind == "lead_in"
            for one in parts
            if one.clause == first.clause
        )
        is_named = second.bracketed and not first.bracketed and second.clause == first.clause + 1
        is_same = first.value == {"name": second.value["name"]}
        if is_alone and (is_same or (is_named and len(first.value) == 1)):
            first.kind = "aim" if first.who in ("foe", "foes") else "nothing"
    parts.take("nothing")
    for degree in parts.of("degree"):  # `Poison (light, 25%)`
        status = Parts(_neighbours(parts, degree)[0]).of("status")[:1]
        if (
            status
            and degree.bracketed
            and status[0].value.setdefault("degree", degree.value) == degree.value
        ):
            parts.remove(degree)
    charms = [one for one in parts.of("status") if one.value["name"] == "charm"]
    for part in parts.of("charmed", "forbids") if len(charms) == 1 else ():
        if part.kind == "charmed" or (part.value == ["all"] and "degree" not in charms[0].value):
            degree = part.value if part.kind == "charmed" else "normal"
            if charms[0].value.setdefault("degree", degree) == degree:
                parts.remove(part)
    for part in parts.of("tick", "as_long", "most"):
        before = _neighbours(parts, part)[0]
        status, turns, bonus = (
            Parts(before).of(kind)[:1] for kind in ("status", "turns", "bonuses")
        )
        if part.kind == "tick" and status:  # `Bleed, 2 a turn` harms, and `Regen, 2 a turn` heals
            part.kind = "heal" if status[0].helps else "damage"
        elif part.kind == "as_long" and turns:
            part.kind, part.value = "turns", turns[0].value
        elif part.kind == "most" and bonus and [*bonus[0].value.values()] == [1]:
            part.kind = "stacks"  # `+1 power each time, up to +5`


def _lengthen_extra_damage(parts: Parts) -> None:
    """Where nothing is struck, `+1d6 fire damage for 3 turns` comes with each hit of that time."""
    extra = [one for one in parts.of("damage") if one.value.get("extra")]
    for lead in [one for one in parts if one.voice == "leading"]:
        after = _deeds(_neighbours(parts, lead)[1])  # `my next hit poisons`
        extra += [one for one in after if one.kind == "status" and not one.helps]
    strikes = parts.of("attack") or any(one not in extra for one in parts.of("damage"))
    if strikes or parts.mentions("power") or parts.of("repeat") or not parts.of("turns", *_ENDINGS):
        return
    is_of_attacks = parts.of(*_ENDINGS) or any("attacks" in one.words for one in parts.of("who"))
    for part in parts.of("key") if is_of_attacks else ():  # `my next attack cannot miss`
        if part.value.get("accuracy") == 100 or part.value == {"crit": 100}:
            part.kind, part.voice = "bonuses", "passive"
            part.value.pop("sure", None)
    if parts.mentions("applies_to") == ["weapons"]:  # `my weapon gets +3 power`
        parts.take_keys(["applies_to"])
    if extra and not parts.of("when"):
        parts.discard([one for one in parts.of("timing") if one.value == "hit"])
        for deed in extra:
            deed.when, deed.who = Part("when", {"when": "hit"}, text=deed.text), "target"
    as_extra_damage(parts)


def as_extra_damage(parts: Parts) -> None:
    """Only a passive keeps a bonus to one kind of strike. Elsewhere it comes with each such hit."""
    kinds = parts.mentions("applies_to") or [""]
    bonuses = [one for one in parts.of("bonuses") if one.is_of_a_strike]
    if (
        len(kinds) == 1
        and kinds[0] in _STRIKES
        and [[*one.value] for one in bonuses] == [["power"]]
    ):
        parts.take_keys(["applies_to"])
        more, event = bonuses[0], {"when": "hit", "by": kinds[0].removesuffix("s")}
        more.kind, more.value = "damage", {"amount": str(more.value["power"]), "extra": True}
        more.when, more.who = Part("when", event, text=more.text), "target"


def _multiply(parts: Parts, is_ability: bool) -> None:
    """`+4 damage for each stack of Tension`."""
    for per in parts.of("per"):
        deeds = _deeds(_neighbours(parts, per)[0])
        if not deeds or (not is_ability and deeds[0].kind == "bonuses"):
            if deeds and len(deeds) == len(parts.of("bonuses")) == len(_deeds(parts)):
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


def attach(deed: Part, slot: str, modifier: Part) -> None:
    held: Part | None = getattr(deed, slot)
    if held and slot == "condition":
        modifier = Part("if", f"{held.value} and {modifier.value}", text=modifier.text)
    elif held and slot == "chance" and modifier.bracketed:
        modifier = replace(modifier, value=round(held.value * modifier.value / 100))
    elif held and held.value != modifier.value and held.value != "then":
        raise Unclear(f"it is not clear how this goes with '{held.text}'", modifier)
    setattr(deed, slot, modifier)


def _neighbours(parts: Parts, part: Part) -> tuple[list[Part], list[Part]]:
    """Those before it in its sentence, the nearest first, and those after it."""
    at = parts.index(part)
    before, after = parts[:at][::-1], parts[at + 1 :]
    return (
        list(takewhile(lambda one: one.sentence == part.sentence, before)),
        list(takewhile(lambda one: one.sentence == part.sentence, after)),
    )


def _deeds(parts: list[Part], clause: int | None = None) -> list[Part]:
    return [one for one in parts if one.is_deed and clause in (None, one.clause)]


def _bind_people(parts: Parts, context: Context, is_ability: bool) -> None:
    for part in parts.of("object"):
        before = _deeds(_neighbours(parts, part)[0], part.clause)
        fitting = [
            deed
            for deed in before
            if deed.who in (None, "it")
            and deed.kind not in STATUS_KEYS
            # In `+5 damage to one enemy`, the enemy is struck and gains nothing.
            and not (
                is_ability
                and deed.kind in ("deals", "bonuses")
                and deed.voice == "bare"
                and not parts.of("turns")
            )
            and (_is_taken(deed) if part.value == "from" else deed.voice != "passive")
        ]
        for deed in fitting:
            deed.who, deed.voice = part.who, "active"
        if fitting:
            parts.remove(part)
        elif part.value != "from" and not any(deed.kind == "takes" for deed in before):
            part.kind = "aim"
    subject, links = None, {}
    for part in list(parts):
        part.link = links.setdefault(part.clause, part.link)
        if subject and subject.sentence != part.sentence:
            subject = None
        if part.kind == "lead_in":
            is_subject = not any(one.kind == "turns" and one.text == part.text for one in parts)
            subject = Part("who", who=UNKNOWN, sentence=part.sentence) if is_subject else None
        elif part.kind == "who":
            subject = _take_subject(parts, part) or subject
        elif part.kind in ("attack", "look") and subject and subject.who == "self":
            subject = replace(subject, clause=-1)  # what follows is about the strike
        elif part.is_deed and subject and part.kind not in STATUS_KEYS:
            _give_subject(part, subject, context)


def _is_taken(deed: Part) -> bool:
    is_sapped = deed.kind == "bonuses" and deed.voice == "active" and not deed.helps
    return deed.kind in _TAKEN_FROM or is_sapped


def _take_subject(parts: Parts, part: Part) -> Part | None:
    """One who is named and then does or undergoes nothing is whom the ability is aimed at."""
    after = [one for one in _neighbours(parts, part)[1] if one.clause == part.clause]
    if part.who not in (None, "self") and any(deed.when for deed in _deeds(after)):
        parts.insert(parts.index(part), replace(part, kind="aim"))  # whose hits do more
    is_user = part.who in (None, "self", "it")
    if part.value == "thing" and any(one.kind == "summon" for one in parts[: parts.index(part)]):
        raise Unclear("a summon has the sheet that a library gives it", part)
    if not is_user and after and after[0].kind == "attack" and after[0].value != "hits":
        raise Unclear("it is not clear who strikes", part)
    if _deeds(after) or (is_user and after) or part.who in (None, "it") or part.value == "named":
        parts.remove(part)
        return part
    if any(one.kind in ("save", "may") for one in after):
        part.kind = "aim"
        return part
    if any(one.kind == "attack" for one in after):
        raise Unclear("it is not clear who strikes", part)
    part.kind = "aim"
    return None


def _give_subject(deed: Part, subject: Part, context: Context) -> None:
    near = deed.clause == subject.clause
    if deed.when:
        return
    if deed.who is None and deed.voice != "active" and subject.who:
        if subject.who == UNKNOWN and deed.voice != "passive":
            return
        # In `It heals 5`, and `I heal 5` after an ally has been named, the subject is the healer.
        if deed.voice == "either" and (subject.who == "it" or (deed.kind != "heal" and near)):
            deed.who = None if subject.who in ("it", "self") else subject.who
            return
        is_far = not near or deed.kind == "damage"
        if deed.voice in ("either", "bare") and is_far and subject.who == "self":
            return
        deed.who, deed.inherited = subject.who, not near
        if subject.value == "named" and context.own_names:
            context.ask(f"Is {subject.text} this character?", subject, {"Yes": True})
    elif near and subject.who not in (None, "self", "it"):
        is_own = deed.who in ("it", "his") and deed.voice == "bare"
        # As in `the target has a 20% chance to burn`.
        is_own = is_own or bool(
            deed.kind == "status" and not deed.who and deed.words[-1][-1] != "s"
        )
        if not is_own:
            raise Unclear("only an ability's user can do this", deed)
        deed.who = subject.who


def _bind_percentages(parts: Parts) -> None:
    """`30% burn` and `burn (30%)` are chances."""
    for part in parts.of("percent"):
        before, after = _neighbours(parts, part)
        beside = [one for one in (*before[:1], *after[:1]) if one.clause == part.clause]
        beside += [one for one in before if one.kind != "degree"][:1] * part.bracketed
        if any(one.kind in ("status", "steal") for one in beside) and 0 < part.value <= 100:
            part.kind = "chance"


def _scope(parts: Parts, modifier: Part, is_ability: bool) -> list[Part]:
    before, after = _neighbours(parts, modifier)
    behind, ahead = _deeds(before, modifier.clause), _deeds(after, modifier.clause)
    is_chance = modifier.kind == "chance"
    # `20% chance to` and `my attacks` lead up to their deeds wherever they stand.
    if modifier.voice == "kind":
        return ahead[:1]
    opens = (modifier.voice == "attacks" and bool(ahead)) or (
        is_chance and modifier.voice == "active"
    )
    opens = opens or (not behind and bool(ahead))
    if not (opens or behind):
        aside = modifier.bracketed and _deeds(before) and not any(one.bracketed for one in ahead)
        closes = is_chance and _deeds(before) and not _deeds(before)[0].when
        opens = bool(_deeds(after)) and not (aside or closes)
    if not opens:
        return list(_behind(parts, modifier, before, is_ability))
    if is_chance and ahead:
        return [*ahead, *takewhile(_shares_a_chance, _deeds(after)[len(ahead) :])]
    return _deeds(list(takewhile(lambda one: one.kind != modifier.kind or one.bracketed, after)))


def _shares_a_chance(deed: Part) -> bool:
    """`A chance to stun and lower its SPD`, but not `a chance to stun, and lowers its SPD`."""
    return deed.link in _AND and deed.voice != "passive" and not deed.words[0].endswith("s")


def _behind(parts: Parts, modifier: Part, before: list[Part], is_ability: bool) -> Iterator[Part]:
    deeds = _deeds(before)
    if not deeds and len(everything := _deeds(parts)) == 1 and not _has_power(parts):
        deeds = everything
    if not deeds and modifier.voice == "die" and len(parts.of("status")) == 1:
        deeds = parts.of("status")
    deeds = [deed for deed in deeds if deed.kind not in STATUS_KEYS]
    if not deeds or (
        modifier.kind == "repeat" and deeds[0].clause != modifier.clause and is_ability
    ):
        return
    yield (later := deeds[0])
    if modifier.bracketed and not later.bracketed and modifier.kind != "when":
        # `Burn and Poison (20% chance)` was one phrase.
        yield from takewhile(lambda deed: deed.text == later.text, deeds[1:])
        return
    for deed in deeds[1:]:
        if getattr(deed, _SLOTS.get(modifier.kind, modifier.kind)):
            return
        if deed.clause == later.clause:
            if is_ability and deed.text != later.text:
                return
        elif later.link not in _AND:
            return
        elif is_ability and not (deed.kind in TRAITS and later.kind in TRAITS):
            if deed.kind == "status" or (deed.kind == "damage" and later.kind != "heal"):
                return
            raise Unclear(f"it is not clear whether this is also about '{deed.text}'", modifier)
        yield (later := deed)


def _has_power(parts: Parts) -> bool:
    return parts.mentions("power") is not None or any(
        one.kind == "attack" or (one.kind == "damage" and not one.repeat) for one in parts
    )


def _follows_a_status(parts: Parts, deed: Part) -> bool:
    """As the damage does in `hits cause Bleed. It takes 2 damage each turn`."""
    before = _deeds(parts[: parts.index(deed)])[-1:]
    is_its = deed.who in ("it", "target") or any(one.sentence == deed.sentence for one in before)
    return (
        is_its
        and deed.kind in ("damage", "hurt")
        and any(one.kind == "status" and one.when for one in before)
    )


def _lasting_for(parts: Parts, turns: Part, is_ability: bool) -> list[Part]:
    def lasts(deed: Part) -> bool:
        waits = bool(deed.repeat or (is_ability and deed.when))
        return not deed.turns and (deed.kind in (*TRAITS, "status") or waits)

    before, after = _neighbours(parts, turns)
    before = [deed for deed in _deeds(before) if deed.kind not in STATUS_KEYS]
    if turns.words == ("next", "turn") and not (
        before and before[0].kind in ("forbids", "must_target")
    ):
        return []  # a delay, more likely
    if before and lasts(before[0]):
        if turns.voice == "own":  # as in `loses a turn`
            return [
                deed
                for deed in before[:2]
                if deed is before[0]
                or (deed.kind == "status" and lasts(deed) and deed.value["name"] not in STATUSES)
            ]
        prices = [one for one in _deeds(after)[:1] if one.link == "but" and one.kind in TRAITS]
        prices *= len(parts.of("turns")) == 1
        is_price = before[0].who == "self" and before[0].link == "but"
        is_price = is_price and any(
            one.voice == "bare" and one.is_of_a_strike for one in before[1:2]
        )
        if (
            is_ability
            and is_price
            and not (parts.of("blow") or _has_power(parts) or before[1].kind == "deals")
        ):
            raise Unclear(f"it is not clear whether this is also about '{before[1].text}'", turns)
        return _alike(before, lasts, is_ability and (is_price or _has_power(parts))) + prices
    if before and before[0].turns and before[0].turns.value == turns.value:
        return before[:1]
    if before and before[0].clause == turns.clause:
        return []
    if ahead := [deed for deed in _deeds(after) if lasts(deed)]:
        return ahead
    earlier = [deed for deed in _deeds(parts[: parts.index(turns)])[::-1] if lasts(deed)]
    return _alike(earlier, lasts, is_ability and _has_power(parts)) if earlier else []


def _alike(deeds: list[Part], lasts: Callable[[Part], bool], strikes: bool) -> list[Part]:
    """The nearest, and those before it that share its duration."""
    found = deeds[:1]
    for deed in takewhile(lasts, deeds[1:]):
        later = found[-1]
        if deed.kind == "status" and (
            deed.value["name"] in STATUSES or ("good" in deed.value and later.words[0] == "gives")
        ):
            break
        # Beside a strike, a bare `+5 power` may be the strike's own.
        own = strikes and deed.who is None and deed.kind in ("bonuses", "deals", "rolls")
        if own and deed.voice != "active" and (deed.helps != later.helps or later.voice != "bare"):
            break
        is_listed = later.link == "and" and later.who is None
        is_gain = deed.helps and (is_listed or _MORE & set(deed.words))
        is_bare = deed.who is None and deed.voice == "bare" and deed.is_of_a_strike
        if is_bare and later.who not in (None, "self", "his") and later.link != "and":
            break
        if deed.kind == "deals" and (own or (is_bare and not is_gain)):
            break
        found.append(deed)
    return found


def _bind_may(parts: Parts, word: Part, context: Context) -> None:
    """The rules' own statuses may fail by their d4. Other harm needs a number."""
    deed = next(iter(_deeds(_neighbours(parts, word)[1], word.clause)), None)
    parts.remove(word)
    if deed is None or deed.chance:
        return
    by_d4 = deed.kind == "status" and deed.value["name"] in STATUSES[:-1]
    chosen = "chance" not in word.words and not deed.when and (deed.helps or deed.kind == "damage")
    chosen = chosen or (word.words in (("can",), ("may",)) and deed.kind in ("strike", "change"))
    if not (chosen or (by_d4 and "degree" not in deed.value)):
        options = {f"{percent}%": percent for percent in (10, 25, 50, 100)}
        deed.chance = Part("chance", context.ask("How likely is it?", deed, options))
