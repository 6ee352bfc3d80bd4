"""Effects, triggers and traits in plain words."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from ....files.library import Entry, Library
from ....language.amounts import Roll, parse_amount
from ....phrases.conditions import amount_in_words, condition_in_words
from ....phrases.quoting import as_name, quoted
from ....wording import counted, listed
from ...mechanics.bonuses import Bonuses, Modifier
from ...mechanics.effects import VERBS, Effect, Infliction
from ...mechanics.traits import Traits, Trigger
from ...words import DAMAGE_TYPES, STATUSES
from ..vocabulary import ELEMENTS, TAGS
from ..vocabulary import STATUSES as STATUS_WORDS

TITLES = {"body": "Body", "mind": "Mind", "armor": "Armor", "magic_resist": "Magic Resist"}
TITLES |= {stat: stat.upper() for stat in ("dex", "wis", "spd", "cha")}
_RECIPIENTS = {"target": "the target", "source": "the source", "foes": "all foes"}
_RECIPIENTS |= {"allies": "all allies", "random_foe": "a random foe"}
_RECIPIENTS |= {"random_ally": "a random ally"}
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
    "targeted": "when {who} is about to be struck at",
    "would_hurt": "when {who} would be hurt by a hit",
    "would_heal": "when {who} would be healed",
}
_BANS = {"all": "act", "cast": "cast spells", "skill": "use skills", "item": "use items"}
_BANS |= {"equipment": "use equipment", "tension": "build tension"}
_GROUPS = {"all": "all statuses", "physical": "physical statuses", "mental": "mental statuses"}
_GROUPS |= {"good": "good statuses by name"}


def times(count: int | str) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def label(word: str) -> str:
    return word if word.isalpha() and len(word) > 3 else quoted(word)


def bonuses_in_words(bonuses: Bonuses | Modifier) -> str:
    def one(name: str, by: int) -> str:
        if name == "actions":
            return f"{by:+} {'action' if abs(by) == 1 else 'actions'}"
        return f"{by:+}{'%' * (name in ('accuracy', 'crit', 'evasion'))} {TITLES.get(name, name)}"

    return " and ".join(one(name, by) for name, by in bonuses.given().items())


def kind_in_words(kind: str) -> str:
    if kind in (*ELEMENTS, *DAMAGE_TYPES, "melee", "ranged"):
        return f"{kind} strikes"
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
        title = word.replace("_", " ").title()
        known = word in STATUSES or (title in STATUS_WORDS and bundled(("statuses",), word))
        return _GROUPS.get(word) or (title if known else f"the status {as_name(title)}")

    return listed(map(one, words))


class EffectWords:
    """`owner` is what `self` is called. `nested` gives an entry inside another, with its name."""

    def __init__(self, owner: str, nested: Callable[[Any], str]) -> None:
        self.owner = owner
        self.nested = nested

    def condition(self, text: str) -> str:
        return condition_in_words(text, self.owner, STATUSES)

    def amount(self, text: str) -> str:
        return amount_in_words(parse_amount(text), text, self.owner)

    def effect(self, effect: Effect, whom: str | None, exact: bool = False) -> str:
        """`whom` is the recipient, or None where that goes without saying."""
        words = self._verb(effect.verb, effect.value, whom, exact)
        limits = [f"{effect.chance}% chance"] * (effect.chance != 100)
        limits += [f"if {self.condition(effect.condition)}"] if effect.condition else []
        return f"{words} ({', '.join(limits)})" if limits else words

    def recipient(self, to: str) -> str:
        return _RECIPIENTS.get(to, self.owner)

    def _verb(self, verb: str, value: Any, whom: str | None, exact: bool) -> str:
        named = whom or "the target"
        s = "" if named.startswith("all ") else "s"

        def beside(preposition: str = "") -> str:
            return f" {preposition} {whom}".replace("  ", " ") if whom else ""

        places = {"named": named, "s": s, "whom": beside(), "to": beside("to")}
        if verb == "summon" and whom != self.owner:
            said = self._value(verb, value, whom, exact) + beside("on behalf of")
        else:
            said = self._value(verb, value, whom, exact)
        return VERBS[verb].wording.format_map(places | {"from": beside("from"), "value": said})

    def _value(self, verb: str, value: Any, whom: str | None, exact: bool) -> str:
        if verb in ("hurt", "heal", "shield", "change"):
            amount, plain = self.amount(value), isinstance(parse_amount(value), int | Roll)
            return {
                "hurt": f"{amount} HP" if plain else f"HP equal to {amount}",
                "heal": f"{'exactly ' * exact}{amount}{' HP' * plain}",
                "shield": f"{'of' if plain else 'equal to'} {amount}",
            }.get(verb, amount)
        if verb == "inflict":
            return " and ".join(self.infliction(one, whom) for one in value)
        if verb == "modify":
            return f"{bonuses_in_words(value)} for {counted(value.turns, 'turn')}"
        if verb == "tension":
            s = "" if (whom or "").startswith("all ") else "s"
            return f"{'gain' if value > 0 else 'lose'}{s} {abs(value)}"
        if verb in ("restore", "drain", "act"):
            return counted(value, "action" if verb == "act" else "charge")
        if verb in ("summon", "strike", "become"):
            return as_name(value) if isinstance(value, str) else self.nested(value)
        if verb == "one_of":
            lists = ([self.effect(e, e.to and self.recipient(e.to)) for e in one] for one in value)
            return " or ".join(f"({' and '.join(one) or 'nothing'})" for one in lists)
        return (
            ailments_in_words(value)
            if verb == "cure"
            else quoted(value)
            if verb == "say"
            else value
        )

    def infliction(self, one: Infliction, whom: str | None) -> str:
        lasting = f" for {counted(one.turns, 'turn')}" if one.turns else ""
        on = f" on {whom}" if whom else ""
        if not one.is_custom:
            roll = f" by the d4 {'/'.join(one.d4)}" if one.d4 else ""
            roll = roll or " by the d4" * (not one.degree and one.status != "charm")
            status = " ".join(filter(None, (one.degree, one.status.title())))
            return f"inflicts {status}{roll}{on}{lasting}"
        if isinstance(one.status, str):
            return f"applies the status {as_name(one.status)}{on}{lasting}"
        verb = "gives" if one.status.group == "good" else "inflicts"
        return f"{verb} {self.nested(one.status)}{on.replace('on', 'to', verb == 'gives')}{lasting}"

    def trigger(self, trigger: Trigger) -> str:
        who = {"ally": "an ally", "foe": "a foe", None: "it"}[trigger.of]
        event = _EVENTS[trigger.when].format(who=who, whose=f"{who}'s" if trigger.of else "its")
        if trigger.by:
            event += f" {'with' if trigger.when == 'hit' else 'by'} {kind_in_words(trigger.by)}"
        parts = [event]
        parts += [f"if {self.condition(trigger.condition)}"] if trigger.condition else []
        parts += [f"with a {trigger.chance}% chance"] * (trigger.chance != 100)
        parts += [f"{times(trigger.uses)} a fight"] if trigger.uses else []
        attacked = trigger.when == "struck" and not trigger.of
        for effect in trigger.effects:
            whom = self.recipient(effect.to or "self")
            whom = "the attacker" if attacked and effect.to == "target" else whom
            parts.append(self.effect(effect, whom))
        return ", ".join(parts)

    def traits(self, holder: Traits, aura: str | None = None) -> list[str]:
        """What holds all the time, without the triggers."""
        s = "" if aura else "s"
        shared = [bonuses_in_words(holder.bonuses)] if holder.bonuses.given() else []
        shared = [f"get {one}" for one in shared] if aura else shared
        shared += multipliers_in_words(f"take{s}", holder.takes)
        shared += multipliers_in_words(f"deal{s}", holder.deals)
        who = {"allies": "all other allies ", "foes": "all foes ", None: ""}[aura]
        own = ["reflects spells"] if holder.reflects else []
        if holder.forbids:
            own.append(f"cannot {' or '.join(_BANS.get(one, one) for one in holder.forbids)}")
        subject = f"{self.owner} " if aura else ""
        return [who + one for one in shared] + [subject + one for one in own]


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
