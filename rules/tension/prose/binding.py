"""Ties each subject, object, event, chance, condition and duration to the deeds that it is about.

What is tied is taken out of the parts. What has no sure place stays, for the caller to refuse.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import takewhile

from ..words import STATUSES
from .completing import complete
from .parts import STATUS_KEYS, TRAITS, Context, Part, Parts, Unclear

UNKNOWN = "unknown"
"""The subject of a sentence that began with description."""
_AND = ("and", "+", "plus")
_TAKEN_FROM = ("cure", "steal", "drain", "dispel", "tension")
_MORE = {"+", "more", "extra"}
_BARE_VERBS = ("deal", "do", "gain", "get", "take", "lose", "recover", "regain")
_SLOTS = {"if": "condition"}


def bind(parts: Parts, context: Context, is_ability: bool) -> None:
    complete(parts, is_ability)
    _bind_people(parts, context, is_ability)
    _bind_percentages(parts)
    _bind_to_events(parts)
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


def attach(deed: Part, slot: str, modifier: Part) -> None:
    held: Part | None = getattr(deed, slot)
    if held and slot == "condition":
        modifier = Part("if", f"{held.value} and {modifier.value}", text=modifier.text)
    elif held and slot == "chance" and modifier.bracketed and deed.when:
        modifier = replace(modifier, value=round(held.value * modifier.value / 100))
    elif held and slot == "when" and modifier.value.items() <= held.value.items():
        return  # `melee attackers take 2 when they hit me`
    elif held and held.value != modifier.value and held.value != "then":
        raise Unclear(f"it is not clear how this goes with '{held.text}'", modifier)
    setattr(deed, slot, modifier)


def _deeds(parts: list[Part], clause: int | None = None) -> list[Part]:
    return [one for one in parts if one.is_deed and clause in (None, one.clause)]


def _bind_people(parts: Parts, context: Context, is_ability: bool) -> None:
    for part in parts.of("object"):
        before = _deeds(parts.beside(part)[0], part.clause)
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
    after = [one for one in parts.beside(part)[1] if one.clause == part.clause]
    if part.who not in (None, "self") and any(deed.when for deed in _deeds(after)):
        parts.insert(parts.index(part), replace(part, kind="aim"))  # whose hits do more
    is_user = part.who in (None, "self", "it")
    if part.value == "thing" and any(one.kind == "summon" for one in parts[: parts.index(part)]):
        raise Unclear("a summon has the sheet that a library gives it", part)
    if not is_user and after and after[0].kind == "attack" and after[0].value != "hits":
        raise Unclear("it is not clear who strikes", part)
    is_user = is_user and (after or part.words[0] in ("i", "he", "she"))
    if _deeds(after) or is_user or part.who in (None, "it") or part.value == "named":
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
        before, after = parts.beside(part)
        beside = [one for one in (*before[:1], *after[:1]) if one.clause == part.clause]
        beside += [one for one in before if one.kind != "degree"][:1] * part.bracketed
        if any(one.kind in ("status", "steal") for one in beside) and 0 < part.value <= 100:
            part.kind = "chance"


def _bind_to_events(parts: Parts) -> None:
    """In `when hit, with a 50% chance, X (25% chance)`, the first is the whole trigger's."""
    for event in parts.of("when", "repeat"):
        after = parts.beside(event)[1]
        for one in takewhile(lambda part: not part.is_deed, after):
            is_twice = any(other.kind == one.kind and other.bracketed for other in after)
            is_free = one.kind not in event.value and "{" not in str(one.value)
            if one.kind in ("if", "chance") and is_twice and is_free and not one.bracketed:
                event.value[one.kind] = one.value
                parts.remove(one)


def _scope(parts: Parts, modifier: Part, is_ability: bool) -> list[Part]:
    before, after = parts.beside(modifier)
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
    if modifier.kind == "when" and not (_deeds(before) or _deeds(after) or is_ability):
        # `When I fall, I explode. 3d6 to all foes.`
        later = _deeds([one for one in parts if one.sentence > modifier.sentence])
        deeds = [one for one in later if one.sentence == later[0].sentence]
        if deeds and not any(one.kind in TRAITS for one in deeds):
            return deeds
    if not opens:
        return list(_behind(parts, modifier, before, is_ability))
    if is_chance and ahead:
        deeds = [*ahead, *takewhile(_shares_a_chance, _deeds(after)[len(ahead) :])]
        for deed in _deeds(after)[len(deeds) :][:1]:
            if deed.link == "and" and deed.words[0] in _BARE_VERBS and not deed.inherited:
                raise Unclear(f"it is not clear whether this is also about '{deed.text}'", modifier)
        return deeds
    return _deeds(list(takewhile(lambda one: one.kind != modifier.kind or one.bracketed, after)))


def _shares_a_chance(deed: Part) -> bool:
    """`A chance to stun and lower its SPD`, but not `a chance to stun, and lowers its SPD`."""
    return deed.link in _AND and deed.voice != "passive" and not deed.words[0].endswith("s")


def _behind(parts: Parts, modifier: Part, before: list[Part], is_ability: bool) -> Iterator[Part]:
    deeds = _deeds(before)
    if not deeds and len(everything := _deeds(parts)) == 1 and not parts.has_power:
        deeds = everything
    if not deeds and modifier.voice == "die" and len(parts.of("status")) == 1:
        deeds = parts.of("status")
    deeds = [deed for deed in deeds if deed.kind not in STATUS_KEYS]
    if not deeds or (
        modifier.kind == "repeat" and deeds[0].clause != modifier.clause and is_ability
    ):
        return
    yield (later := deeds[0])
    is_its_own = modifier.kind == "repeat" and later.who == "self" and not later.inherited
    if modifier.bracketed and not later.bracketed and modifier.kind != "when":
        # `Burn and Poison (20% chance)` was one phrase.
        yield from takewhile(
            lambda one: (one.text, one.clause) == (later.text, later.clause), deeds[1:]
        )
        return
    for deed in deeds[1:]:
        if getattr(deed, _SLOTS.get(modifier.kind, modifier.kind)):
            return
        if deed.clause == later.clause:
            if is_ability and deed.text != later.text:
                return
        elif later.link not in _AND:
            return
        elif not is_ability and deed.voice == "bare" and deed.kind in TRAITS and is_its_own:
            return  # `3 Armor, and the wearer heals 1 a turn`
        elif is_ability and not (deed.kind in TRAITS and later.kind in TRAITS):
            is_struck = deed.kind == "damage" or (deed.is_of_a_strike and deed.voice == "bare")
            is_steady = modifier.kind == "repeat" and deed.kind in TRAITS
            if deed.kind == "status" or is_steady or (is_struck and later.kind != "heal"):
                return
            raise Unclear(f"it is not clear whether this is also about '{deed.text}'", modifier)
        yield (later := deed)


def _follows_a_status(parts: Parts, deed: Part) -> bool:
    """As the damage does in `hits cause Bleed. It takes 2 damage each turn`."""
    before = _deeds(parts[: parts.index(deed)])[-1:]
    is_its = deed.who in ("it", "target") or any(one.sentence == deed.sentence for one in before)
    return (
        is_its
        and deed.kind in ("damage", "hurt")
        and any(one.kind == "status" and one.when not in (None, deed.repeat) for one in before)
    )


def _lasting_for(parts: Parts, turns: Part, is_ability: bool) -> list[Part]:
    def lasts(deed: Part) -> bool:
        waits = bool(deed.repeat or (is_ability and deed.when))
        return not deed.turns and (deed.kind in (*TRAITS, "status") or waits)

    before, after = parts.beside(turns)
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
            and not (parts.of("blow") or parts.has_power or before[1].kind == "deals")
        ):
            raise Unclear(f"it is not clear whether this is also about '{before[1].text}'", turns)
        return _alike(before, lasts, is_ability and (is_price or parts.has_power)) + prices
    if before and before[0].turns and before[0].turns.value == turns.value:
        return before[:1]
    if before and before[0].clause == turns.clause:
        return []
    if ahead := [deed for deed in _deeds(after) if lasts(deed)]:
        return ahead
    earlier = [deed for deed in _deeds(parts[: parts.index(turns)])[::-1] if lasts(deed)]
    if earlier:
        return _alike(earlier, lasts, is_ability and parts.has_power)
    # `Thorns cover an ally for 3 turns. It gains 2 Armor.`
    later = _deeds(parts[parts.index(turns) :])
    is_all = len(parts.of("turns")) == 1 and not parts.has_power and all(map(lasts, later))
    return later if is_all else []


def _alike(deeds: list[Part], lasts: Callable[[Part], bool], strikes: bool) -> list[Part]:
    """The nearest, and those before it that share its duration."""
    found = deeds[:1]
    for deed in takewhile(lasts, deeds[1:]):
        later = found[-1]
        if deed.words[:2] == later.words[:2] == ("applies", "status"):
            break
        if deed.chance is not later.chance or (
            later.kind == "status"
            and deed.kind != "status"
            and deed.is_of_a_strike
            and deed.voice == "bare"
        ):
            break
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
        is_at_another = later.voice == "active" or later.who not in (None, "self", "his")
        own = own or (deed.who is None and is_at_another and later.helps is False)
        if deed.kind == "deals" and (own or (is_bare and not is_gain)):
            break
        found.append(deed)
    return found


def _bind_may(parts: Parts, word: Part, context: Context) -> None:
    """The rules' own statuses may fail by their d4. Other harm needs a number."""
    deed = next(iter(_deeds(parts.beside(word)[1], word.clause)), None)
    parts.remove(word)
    if deed is None or deed.chance:
        return
    by_d4 = deed.kind == "status" and deed.value["name"] in STATUSES[:-1]
    by_d4 = by_d4 and not (deed.value["name"] == "stun" and deed.turns)  # that one is home-made
    is_luck = not {"chance", "might"}.isdisjoint(word.words)
    chosen = not (is_luck or deed.when) and (deed.helps or deed.kind == "damage")
    chosen = chosen or (word.words in (("can",), ("may",)) and deed.kind in ("strike", "change"))
    if not (chosen or (by_d4 and "degree" not in deed.value)):
        options = {f"{percent}%": percent for percent in (10, 25, 50, 100)}
        deed.chance = Part("chance", context.ask("How likely is it?", deed, options))
