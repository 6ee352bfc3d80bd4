"""Effects, triggers and traits in plain words."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, reduce
from typing import Any

from ....files.library import Entry, Library
from ....language.amounts import Amount, Operation, asked_by, estimate, parse_amount, signed_terms
from ....phrases.conditions import amount_in_words, condition_in_words, quantity_in_words
from ....phrases.quoting import as_name, quoted
from ....wording import counted, listed, title
from ...mechanics.adjustments import Delay, Prolonging, Transfer
from ...mechanics.bonuses import Bonuses, Check, Modifier
from ...mechanics.effects import VERBS, Effect, Infliction
from ...mechanics.traits import Resistances, Traits, Trigger, VaryingTraits
from ...words import DAMAGE_TYPES, GRADES, STATUSES
from ..vocabulary import ELEMENTS, TAGS
from ..vocabulary import STATUSES as STATUS_WORDS

TITLES = {"body": "Body", "mind": "Mind", "armor": "Armor", "magic_resist": "Magic Resist"}
TITLES |= {stat: stat.upper() for stat in ("dex", "wis", "spd", "cha")}
_RECIPIENTS = {"target": "the target", "source": "the source", "foes": "all foes"}
_RECIPIENTS |= {"allies": "all allies", "random_foe": "a random foe"}
_RECIPIENTS |= {"random_ally": "a random ally", "other": "the other one", "everyone": "everyone"}
_RECIPIENTS |= {"same": "each one so reached", "rest": "each one passed over"}
_LISTENERS = {None: "it", "ally": "an ally", "foe": "a foe", "anyone": "anyone"}
_LISTENERS |= {"source": "the source", "target": "its target"}
_EVENTS = {
    "fight_start": "at the start of the fight",
    "round_start": "at the start of each round",
    "turn_start": "at the start of {whose} turn",
    "turn_end": "at the end of {whose} turn",
    "hit": "when {who} lands a hit",
    "struck": "when {who} is struck",
    "hurt": "when {who} is hurt",
    "down": "when {who} goes down",
    "kill": "when {who} defeats a foe",
    "targeted": "when {who} is targeted",
    "would_hurt": "when {who} is about to take damage",
    "would_heal": "when {who} is about to be healed",
    "round_end": "at the end of each round",
    "would_act": "when {who} is about to act",
    "acts": "when {who} takes an action",
    "miss": "when {who} misses",
    "missed": "when {who} is missed",
    "healed": "when {who} is healed",
    "would_lose_hp": "when {who} is about to lose HP",
    "arrives": "when {who} enters the fight",
    "would_get_status": "when {who} is about to get a status",
    "gets_status": "when {who} gets {status}",
    "loses_status": "when {who} loses {status}",
    "rolled": "when {who} has rolled to hit",
    "expires": "when {status} runs out on {who}",
}
_PREPOSITIONS = {"hit": "with", "miss": "with", "acts": "with", "would_act": "with"}
_PREPOSITIONS |= {"rolled": "with"}
_PREPOSITIONS |= {"would_hurt": "from", "would_lose_hp": "from"}
_ACTIONS = {"attack": "an attack", "cast": "a cast", "skill": "a skill", "item": "an item"}
_ACTIONS |= {"strike": "a strike", "weapon": "a weapon", "ailment": "an ailment", "miss": "a miss"}
_PICKED = {"all foes": "foe", "all allies": "ally", "everyone": "combatant"}
_NUMBERS = {"would_heal": "the healing", "healed": "the healing", "rolled": "the roll"}
_NUMBERS |= {event: "its strength" for event in _EVENTS if "status" in event or event == "expires"}
_BANS = {"all": "act", "cast": "cast spells", "skill": "use skills", "item": "use items"}
_BANS |= {"equipment": "use equipment", "tension": "build tension"}
_GROUPS = {"all": "all statuses", "physical": "physical statuses", "mental": "mental statuses"}
_GROUPS |= {"good": "good statuses by name"}
_LUCK = {"best": "better", "worst": "worse"}
_PERCENTAGES = ("accuracy", "crit", "evasion")


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def label(word: str) -> str:
    return word if word.isalpha() and len(word) > 3 else quoted(word)


def bonuses_in_words(bonuses: Bonuses) -> str:
    return " and ".join(_bonus(name, f"{by:+}") for name, by in bonuses.given().items())


def _bonus(name: str, signed: str) -> str:
    name_of = "action" if (name, signed[1:]) == ("actions", "1") else TITLES.get(name, name)
    return f"{signed}{'%' * (name in _PERCENTAGES)} {name_of}"


def _is_plain(amount: Amount) -> bool:
    """Whether it is only numbers and dice that are added up, and so reads as a number does."""
    terms = (term for _, term in signed_terms(amount))
    return not asked_by(amount) and not any(isinstance(term, Operation) for term in terms)


def kind_in_words(kind: str) -> str:
    if kind in (*ELEMENTS, *DAMAGE_TYPES, "melee", "ranged"):
        return f"{kind} strikes"
    if kind in _ACTIONS:
        return _ACTIONS[kind]
    return {"spell": "spells", "all": "all strikes", "crit": "a crit"}.get(
        kind, f"the kind {quoted(kind)}"
    )


def multipliers_in_words(verb: str, multipliers: Mapping[str, int]) -> Iterator[str]:
    for kind, percent in multipliers.items():
        share = {0: "no" if kind != "all" else "0%", 50: "half", 200: "double", 300: "triple"}.get(
            percent, f"{percent}%"
        )
        if kind == "all":
            yield f"{verb} {share} damage"
        elif verb.startswith("take"):
            yield f"{verb} {share} damage from {kind_in_words(kind)}"
        elif kind in (*ELEMENTS, *DAMAGE_TYPES, "melee", "ranged", "spell"):
            yield f"{verb} {share} damage with {kind_in_words(kind)}"
        else:
            whom = f"{kind} foes" if kind in TAGS else f"those tagged {label(kind)}"
            yield f"{verb} {share} damage to {whom}"


def ailments_in_words(words: Iterable[str]) -> str:
    bundled = Library("tension").find

    def one(word: str) -> str:
        name = word.replace("_", " ").title()
        known = word in STATUSES or (name in STATUS_WORDS and bundled(("statuses",), word))
        return _GROUPS.get(word) or (name if known else f"the status {as_name(name)}")

    return listed(map(one, words))


def resistances_in_words(holder: Resistances) -> Iterator[str]:
    if holder.resists:
        yield f"resists {ailments_in_words(holder.resists)}"
    if holder.immune:
        yield f"immune to {ailments_in_words(holder.immune)}"


@dataclass
class _Value:
    """What follows a verb. The verb's wording says how to put it, as in `{value:charge}`."""

    words: "EffectWords"
    value: Any
    whom: str | None

    def __format__(self, form: str) -> str:
        words, value = self.words, self.value
        if form == "quoted":
            return quoted(value)
        if form == "tension":
            verb = "gain" if estimate(value) > 0 else "lose"
            size = f"{abs(value)} tension" if isinstance(value, int) else ""
            size = size or f"tension equal to {words.size_of(value)[1]}"
            return f"{verb}{_ending(self.whom)} {size}"
        if form in ("set", "add"):
            return " and ".join(self._number(form, *pair) for pair in value.items())
        if form == "bare":
            return value
        if form == "amount":
            return words.amount(value)
        if form == "mended":
            added = re.sub(r"\+ (-|minus )", "minus ", f"WIS + {words.amount(value)}")
            return added if words.adds_wis else words.amount(value)
        if form in ("HP", "points", "of"):
            amount = words.amount(value)
            if _is_plain(parse_amount(value)):
                return f"of {amount}" if form == "of" else f"{amount} HP"
            return {"HP": "HP equal to ", "points": "", "of": "equal to "}[form] + amount
        if form and isinstance(value, str):
            return words.so_many(value, f"{form}s")
        return counted(value, form) if form else self._by_type()

    def _number(self, verb: str, name: str, amount: int | str) -> str:
        number = f"{self.whom or 'the target'}'s {quantity_in_words(name, name)}".replace(
            "s's", "s'"
        )
        if verb == "set":
            return f"sets {number} to {self.words.amount(amount)}"
        lowers, size = self.words.size_of(amount)
        return f"{'lowers' if lowers else 'raises'} {number} by {size}"

    def _by_turns(self, turns: int | str) -> str:
        lowers, size = self.words.size_of(turns)
        return f"{'shorter' if lowers else 'longer'} by {size} {'turn' if size == '1' else 'turns'}"

    def _by_type(self) -> str:
        words = self.words
        match self.value:
            case Modifier() as modifier:
                return words.modifier(modifier)
            case Transfer() as moved:
                verb, giver = "spreads" if moved.keep else "moves", words.recipient(moved.giver)
                return f"{verb} {ailments_in_words(moved.statuses)} from {giver}"
            case Prolonging() as longer:
                held = f"{ailments_in_words(longer.statuses)} on {self.whom or 'the target'}"
                return f"makes {held} {self._by_turns(longer.turns)}"
            case Delay() as delay:
                which = {"all": "every ability", "last": "the last ability"}.get(delay.of)
                ability = (
                    f"{which or quoted(delay.of.replace('_', ' '))} of {self.whom or 'the target'}"
                )
                return f"makes the wait for {ability} {self._by_turns(delay.turns)}"
            case Entry() as entry:
                return words.nested(entry)
            case (Infliction(), *_):
                return " and ".join(words.infliction(one, self.whom) for one in self.value)
            case (tuple(), *_):
                lists = ([words.among_others(e, self.whom) for e in one] for one in self.value)
                return " or ".join(f"({' and '.join(one) or 'nothing'})" for one in lists)
            case tuple():
                return ailments_in_words(self.value)
            case str():
                return as_name(self.value)
        return str(self.value)


def _ending(whom: str | None) -> str:
    return "" if (whom or "").startswith("all ") else "s"


@dataclass(frozen=True)
class EffectWords:
    """`owner` is what `self` is called. `nested` gives an entry inside another, with its name."""

    owner: str
    nested: Callable[[Any], str]
    damage: str = "the damage"
    """What the quantity `damage` is called."""
    adds_wis: bool = True

    def condition(self, text: str) -> str:
        return condition_in_words(text, self.owner, STATUSES).replace("the damage", self.damage)

    def amount(self, written: int | str) -> str:
        words = amount_in_words(parse_amount(written), str(written), self.owner)
        return words.replace("the damage", self.damage)

    def sized(self, noun: str, written: int | str) -> str:
        """`power 3d6`, or `power equal to its user's level`."""
        joint = " " if _is_plain(parse_amount(written)) else " equal to "
        return noun + joint + self.amount(written)

    def so_many(self, written: int | str, things: str) -> str:
        """`1d4 stacks`, or `as many stacks as its user's level`."""
        amount, plain = self.amount(written), _is_plain(parse_amount(written))
        return f"{amount} {things}" if plain else f"as many {things} as {amount}"

    def save(self, check: Check) -> str:
        is_grade = check.against in GRADES
        needed = str(check.against).title() if is_grade else self.amount(check.against)
        return f"a {TITLES[check.stat]} save against {needed}"

    def change(self, name: str, written: int | str) -> str:
        """Of one of a combatant's numbers."""
        if isinstance(written, int):
            return _bonus(name, f"{written:+}")
        lowers, size = self.size_of(written)
        amount = parse_amount(written)
        if _is_plain(amount):
            is_sum = sum(term != 0 for _, term in signed_terms(amount)) > 1
            return _bonus(name, "+-"[lowers] + (f"({size})" if is_sum else size))
        return f"a {'penalty' if lowers else 'bonus'} to {TITLES.get(name, name)} equal to {size}"

    def size_of(self, written: int | str) -> tuple[bool, str]:
        """Whether a change is plainly one downwards, and then its size without the sign."""
        if isinstance(written, int):
            return written < 0, str(abs(written))
        amount = parse_amount(written)
        terms = [(sign, term) for sign, term in signed_terms(amount) if term != 0]
        if lowers := bool(terms) and all(sign < 0 for sign, _ in terms):
            amount = reduce(lambda left, right: Operation("+", left, right), (t for _, t in terms))
        return lowers, amount_in_words(amount, written, self.owner)

    def modifier(self, modifier: Modifier) -> str:
        changes = " and ".join(self.change(name, by) for name, by in modifier.amounts().items())
        return f"{changes} for {counted(modifier.turns, 'turn')}"

    def effect(self, effect: Effect, whom: str | None, exact: bool = False) -> str:
        """`whom` is the recipient, or None where that goes without saying."""

        whom = self._picked(effect, whom) if effect.pick else whom

        def beside(preposition: str = "") -> str:
            return f" {preposition} {whom}".replace("  ", " ") if whom else ""

        places = {
            **{"named": whom or "the target", "s": _ending(whom), "exactly": "exactly " * exact},
            **{"whom": beside(), "to": beside("to"), "from": beside("from")},
            "on": beside("on") * (whom != self.owner),
            "behalf": beside("on behalf of") * (whom != self.owner),
            "value": _Value(self, effect.value, whom),
        }
        words = VERBS[effect.verb].wording.format_map(places)
        limits = [f"{effect.chance}% chance"] * (effect.chance != 100)
        limits += [f"if {self.condition(effect.condition)}"] if effect.condition else []
        limits += [f"only {effect.only} of them, at random"] if effect.only else []
        if effect.times != 1:
            limits.append(self.so_many(effect.times, "times"))
        return f"{words} ({', '.join(limits)})" if limits else words

    def _picked(self, effect: Effect, among: str | None) -> str:
        one = _PICKED.get(among or "", "one of them")
        if effect.pick == "random":
            return f"any {one}, at random"
        compared = self.amount(effect.by or "target.hp").removeprefix("the target's ")
        return f"the {one} with the {effect.pick} {compared}"

    def among_others(self, effect: Effect, usual: str | None) -> str:
        """In a list whose effects go to `usual`, unless they say otherwise."""
        return self.effect(effect, self.recipient(effect.to) if effect.to else usual)

    def recipient(self, to: str) -> str:
        return _RECIPIENTS.get(to, self.owner)

    def infliction(self, one: Infliction, whom: str | None) -> str:
        lasting = f" for {counted(one.turns, 'turn')}" if one.turns else ""
        on = f" on {whom}" if whom else ""
        if not one.is_custom:
            roll = f" by the d4 {'/'.join(one.d4)}" if one.d4 else ""
            roll = roll or " by the d4" * (not one.degree and one.status != "charm")
            status = " ".join(filter(None, (one.degree, one.status.title())))
            return f"inflicts {status}{roll}{on}{lasting}"
        if one.stacks != 1:
            lasting += f" ({self.so_many(one.stacks, 'stacks')})"
        if isinstance(one.status, str):
            return f"applies the status {as_name(one.status)}{on}{lasting}"
        verb = "gives" if one.status.group == "good" else "inflicts"
        return f"{verb} {self.nested(one.status)}{on.replace('on', 'to', verb == 'gives')}{lasting}"

    def trigger(self, trigger: Trigger) -> str:
        who, status = (
            _LISTENERS[trigger.of],
            "this status" if self.owner == "its holder" else "a status",
        )
        status = "a status" if trigger.by or trigger.of else status
        whose = f"{who}'s" if trigger.of else "its"
        event = _EVENTS[trigger.when].format(who=who, whose=whose, status=status)
        if trigger.by:
            preposition = _PREPOSITIONS.get(trigger.when, "of" if "status" in event else "by")
            event += f" {preposition} {kind_in_words(trigger.by)}"
        words = replace(self, damage=_NUMBERS.get(trigger.when, self.damage))
        parts = [event]
        parts += [f"if {words.condition(trigger.condition)}"] if trigger.condition else []
        parts += [f"with a {trigger.chance}% chance"] * (trigger.chance != 100)
        parts += [f"{times(trigger.uses)} a {trigger.per}"] if trigger.uses else []
        attacked = trigger.when in ("struck", "targeted", "would_hurt") and not trigger.of
        for effect in trigger.effects:
            whom = self.recipient(effect.to or "self")
            whom = "the attacker" if attacked and effect.to == "target" else whom
            parts.append(words.effect(effect, whom))
        return ", ".join(parts)

    def traits(self, holder: Traits, aura: str | None = None) -> list[str]:
        """What holds all the time, without the triggers."""
        s = "" if aura else "s"
        shared = [bonuses_in_words(holder.bonuses)] if holder.bonuses.given() else []
        shared = [f"get {one}" for one in shared] if aura else shared
        shared += multipliers_in_words(f"take{s}", holder.takes)
        shared += multipliers_in_words(f"deal{s}", holder.deals)
        if holder.rolls == "sure":
            shared.append("cannot miss")
        elif holder.rolls:
            shared.append(f"roll{s} twice to hit and keep{s} the {_LUCK[holder.rolls]}")
        if holder.rolled_against == "sure":
            shared.append("cannot be missed")
        elif holder.rolled_against:
            kept = _LUCK[holder.rolled_against]
            shared.append(f"make{s} attackers roll twice and keep the {kept}")
        if holder.attackers:
            given = (_bonus(name, f"{by:+}") for name, by in holder.attackers if by)
            shared.append(f"give{s} attackers {' and '.join(given)}")
        if isinstance(holder, VaryingTraits):
            shared += (
                [f"counted {self.so_many(holder.for_each, 'times')}"] if holder.for_each else []
            )
            shared += [f"in strikes where {self.condition(holder.versus)}"] if holder.versus else []
        who = {"allies": "all other allies ", "foes": "all foes ", None: ""}[aura]
        own = ["reflects spells"] if holder.reflects else []
        if holder.forbids:
            own.append(f"cannot {' or '.join(_BANS.get(one, one) for one in holder.forbids)}")
        own += [f"pays {self.so_many(holder.costs, 'charges')} for a spell"] if holder.costs else []
        own += [f"can act only if {self.condition(holder.acts_if)}"] if holder.acts_if else []
        if holder.targeted_if:
            allowed = self.condition(holder.targeted_if).replace("the target", "the one who acts")
            own.append(f"can be targeted only if {allowed}")
        own += ["cannot be targeted"] * holder.untargetable
        own += [f"has a {holder.loses_turn}% chance to lose each turn"] * bool(holder.loses_turn)
        own += (f"can use the skill {self.nested(skill)}" for skill in holder.grants)
        subject = f"{self.owner} " if aura else ""
        return [who + one for one in shared] + [subject + one for one in own]


def in_brief(effect: Effect) -> Iterator[str]:
    """A word or two for each thing that it names, as on a button."""
    does = VERBS[effect.verb].label
    match effect.value:
        case Modifier() as modifier:
            yield from (f"{by:+} {title(key)}" for key, by in modifier.given().items())
        case Entry() as entry:
            yield f"{does} {entry.name}"
        case (Infliction(), *_):
            yield from (title(one.name) for one in effect.inflict)
        case (str(), *_):
            yield f"{does} {', '.join(effect.value)}"


def joined(*parts: Any) -> str:
    """The parts that are not empty or false."""
    return ", ".join(part for part in parts if part)


def element_in_words(element: str | None) -> str:
    if element is None:
        return ""
    return f"{element} element" if element in ELEMENTS else f"element {label(element)}"


@cache
def bundled_entry(kind: type[Entry], name: str) -> Entry | None:
    return kind.named(name) if Library("tension").find(kind.shelves, name) else None
