"""Reads a weapon, a spell, a skill or an item."""

import re
from dataclasses import replace
from typing import Any

from ..abilities import Ability, Item, Skill, Weapon
from ..words import STATS, STATUSES
from .aiming import Aim
from .binding import bind
from .effects import (
    add_trait,
    amount_text,
    condition_text,
    effects_of,
    extra_damage,
    own_stat,
    whose_party,
)
from .parts import DEEDS, Context, Data, Part, Parts, Unclear, key
from .phrases.conditions import IT, UNSAID
from .vocabulary import ELEMENTS, PLAIN_ELEMENTS

_SHORT_KEYS = {"revive": "revives", "cure": "cures", "restore": "restores", "inflict": "inflicts"}
_SHORT_KEYS |= {"drain": "drains", "modify": "modifies", "reveal": "reveals", "hide": "hides"}
_SHORT_KEYS |= {"summon": "summons"}
_STAT = re.compile(rf"(?:^| \+ )self\.({'|'.join(STATS)})(?= [-+]|$)")
_LOW_DIFFICULTY = 18
NO_POWER = "no power is given. How much damage does it deal?"
POWERS = {"The weapon's": {"with": "weapon"}, **{f"Power {n}": {"power": n} for n in (4, 8, 14)}}
POWERS |= {"None": {}}


def stat_and_rest(amount: str) -> tuple[str | None, Any]:
    """`4 + WIS` is the stat and a power of 4. A power that is a whole number is given as one."""
    found = _STAT.search(amount)
    rest = (_STAT.sub("", amount, 1).removeprefix(" + ").strip() or "0") if found else amount
    is_whole = re.fullmatch(r"(?:- )?\d+", rest)
    return found and found[1], int(rest.replace(" ", "")) if is_whole else rest


class AbilityReader:
    def __init__(self, parts: Parts, kind: type[Ability], context: Context) -> None:
        self.parts = parts
        self.kind = kind
        self.context = context
        self.data: Data = {}
        self.deeds: list[Part] = []
        self.power_needs_failure = False

    def read(self) -> Data:
        """Its keys, and under `needs_target` the aim, in case the model would imply another."""
        parts = self.parts
        for event in parts.of("when"):
            own = [one for one in parts.of(*DEEDS) if one.clause == event.clause]
            if (
                event.voice == "attacks"
                and len(event.words) == 1
                and "by" not in event.value
                and not (own and parts.of("turns"))
            ):
                event.kind, event.value = "attack", "hits" if "hits" in event.words else "swings"
        bind(parts, self.context, is_ability=True)
        parts.take("lead_in")
        self.deeds = parts.take(*DEEDS)
        self.data = parts.take_keys(self.kind.model_fields.keys() - {"ability"})
        if "stat" in self.data:
            self.data["stat"] = own_stat(self.data["stat"], None, self.context)
        for deed in self.deeds:
            if deed.kind == "ends_on" and any(aim.clause == deed.clause for aim in parts.of("aim")):
                raise Unclear("only a holder's own next attack can be changed", deed)
            if deed.kind == "ends_on" and deed.value == ["hit"] and "windup" in self.data:
                raise Unclear(
                    "it is not clear whether the wait is the action that this takes", deed
                )
        self._take_events()
        self._take_power()
        self._take_weapon()
        self._take_heal()
        self._take_own_numbers()
        aim = Aim(parts.take("aim"), self.deeds, self.strikes, self.kind, self.context)
        self._take_element()
        self._take_accuracy(aim)
        self._take_requirements(aim)
        save = self._take_save()
        for lead, effect in effects_of(self.deeds, aim.recipient, self.context):
            self._place(lead, effect, aim, save)
        if aim.is_named:
            self.data["target"] = aim.target
        if self.data.get("max_targets"):
            self.data["target"] = {"foes": "foe", "allies": "ally"}.get(aim.target, aim.target)
        if aim.target in ("foes", "allies") or self.data.keys() & {"hits", "max_targets"}:
            parts.take("each")
        if not self.strikes:
            parts.take_keys(["harmless"])
        else:
            parts[:] = (part for part in parts if (part.kind, part.value) != ("timing", "hit"))
        return self.data | {"needs_target": aim.target}

    @property
    def strikes(self) -> bool:
        """Whether it deals damage."""
        return bool(self.data.keys() & {"power", "with"}) or self.kind is Weapon

    def _set(self, part: Part, **values: Any) -> None:
        for name, value in values.items():
            if self.data.setdefault(name, value) != value:
                raise Unclear(f"its {name} is given twice", part)

    def _take_events(self) -> None:
        """An interrupt answers a strike by itself, and a weapon's `when it hits` is its own hit."""
        answers = self.data.get("interrupt")
        events = [deed.when for deed in self.deeds if deed.when] + self.parts.of("when")
        for event in dict.fromkeys(events):
            deeds = [deed for deed in self.deeds if deed.when is event]
            at_once = self.kind is Weapon or not any(deed.turns for deed in deeds)
            if event.voice == "attacks" and not at_once and "by" not in event.value:
                # `My attacks deal more` is how its numbers change, and waits for nothing.
                for deed in (one for one in deeds if one.is_of_a_strike and one.helps):
                    deed.when, deed.who = None, deed.who or "self"
                continue
            if answers and event.value["when"] == "struck" and event.value.get("of") != "foe":
                self.data |= {"by": event.value["by"]} if "by" in event.value else {}
                if "of" in event.value:
                    self.parts.append(Part("aim", who="ally"))
            elif event.value == {"when": "hit"} and at_once and deeds:
                for deed in deeds:
                    deed.timing = Part("timing", "hit")
            elif at_once:
                raise Unclear("an ability cannot wait for an event, unless it says how long", event)
            else:
                continue
            self.parts[:] = (part for part in self.parts if part is not event)
            for deed in deeds:
                deed.when = None
        for deed in [one for one in self.deeds if answers and not (one.chance or one.condition)]:
            if deed.kind == "cancel":
                self.data["makes_strike"] = "miss"
                self.deeds.remove(deed)
            elif deed.kind == "strike" and "factor" in deed.value:
                self.parts += [Part("aim", who="attacker"), Part("attack", "swings")]
                self.data |= (
                    {"deals": {"all": deed.value["factor"]}} if deed.value["factor"] != 100 else {}
                )
                self.deeds.remove(deed)

    def _take_power(self) -> None:
        """The first plain damage to a foe is its power."""
        for deed in [one for one in self.deeds if one.kind == "damage"]:
            said = deed.value
            if deed.who in (None, "his") and deed.voice == "passive" and self.strikes:
                deed.who = "self"
            if said.get("instead"):
                power = self.data.get("power")
                if not (deed.condition and isinstance(power, int) and int(said["amount"]) > power):
                    raise Unclear("it is not clear when it deals this", deed)
                deed.value = {"amount": str(int(said["amount"]) - power), "extra": True}
            is_all = self.deeds == [deed] and not (self.strikes or self.parts.of("attack"))
            if is_all and not (deed.repeat or deed.when or said.get("extra")):
                # What all of it hangs on is its accuracy, or a condition for using it.
                self.parts += [key(accuracy=deed.chance.value)] if deed.chance else []
                self.parts += [replace(deed.condition, kind="requires")] if deed.condition else []
                self.data |= (
                    self.parts.take_keys(["accuracy"]) if "accuracy" not in self.data else {}
                )
                deed.chance = deed.condition = None
            if deed.who == "party":
                deed.who = whose_party(deed, False, self.context)
            waits = deed.repeat or deed.when or deed.chance or deed.condition
            if waits or deed.turns or deed.who in ("self", "ally", "allies", "us", "random foe"):
                continue
            if deed.who in (None, "unknown") and deed.voice == "passive":
                options = {"The target": "target", "Its user": "self"}
                deed.who = self.context.ask("Who takes this damage?", deed, options)
            stat, power = stat_and_rest(amount_text(deed, said["amount"], "target", self.context))
            if said.get("extra") and not ("element" in said or stat or "power" in self.data):
                deed.kind, deed.value, deed.voice, deed.who = (
                    "bonuses",
                    {"power": power},
                    "bare",
                    None,
                )
            if said.get("extra") or deed.who == "self" or re.search("target|damage", str(power)):
                continue
            if "power" in self.data and self.data["power"] != power:
                if "element" in said or deed.who == "foes":
                    continue
                raise Unclear("its damage is given twice", deed)
            keys = {name: said[name] for name in ("element", "damage") if name in said}
            is_whole = isinstance(power, str) and "power" not in deed.words  # as dice are
            if stat or is_whole or said.get("exact"):
                keys["stat"] = stat or "none"
            self._set(deed, power=power, **keys | ({"damage": "pure"} if said.get("exact") else {}))
            self.power_needs_failure = bool(deed.timing and deed.timing.value == "failed")
            self.parts += [replace(deed, kind="aim")] * (deed.who not in (None, "his"))
            self.deeds.remove(deed)
        if self.parts.take_keys(["exact"]):
            raise Unclear(NO_POWER)

    def _take_weapon(self) -> None:
        """A skill that strikes and has no power of its own is a strike of the weapon in hand."""
        attacks = self.parts.take("attack")
        verbs = {part.value for part in attacks}
        if uses := self.parts.take_keys(["applies_to"]).get("applies_to"):
            if len(uses) > 1 or uses[0] in ("spells", "skills"):
                raise Unclear("only a passive's bonus can be kept to some kinds of strike")
            said = {"element": uses[0]} if uses[0] in ELEMENTS else {}
            self.data |= said or (
                {"ranged": uses == ["ranged"]} if uses[0] in ("ranged", "melee") else {}
            )
            verbs |= set() if said else {"weapon"}
        if self.strikes:
            return
        own = [deed for deed in self.deeds if self._is_own_number(deed) and deed.helps is not None]
        scaled = any(
            not {"damage", "dmg"}.isdisjoint(deed.words)
            and deed.voice != "active"
            and deed.words[0][:4] != "gain"
            for deed in own
        )
        ticks = any(deed.kind in ("damage", "hurt") for deed in self.deeds)
        alone = len(own) == len(self.deeds)
        if self.kind is not Skill:
            verbs -= {"hits", "swings"} if not alone else set()
        if (
            "weapon" in verbs
            or (self.kind is Skill and (scaled or "swings" in verbs))
            or (self.kind is Skill and verbs == {"hits"} and (alone or "hits" in self.data))
        ):
            self.data["with"] = "weapon"
        elif not ticks and (verbs or (self.kind is Skill and any(deed.helps for deed in own))):
            self.data |= self.context.ask(NO_POWER, next(iter([*attacks, *own]), None), POWERS)

    def _is_own_number(self, deed: Part) -> bool:
        """With no duration, `+10% crit` or `double damage` can only be the strike's."""
        if deed.turns or deed.when or deed.repeat or deed.who not in (None, "it", "self"):
            return False
        at = self.deeds.index(deed)
        later = [one.kind for one in self.deeds[at + 1 : at + 2]]
        if "stacks" in later or any(
            one.kind == "ends_on" and one.value == ["hit"] and one.sentence == deed.sentence
            for one in self.deeds
        ):
            return False
        if at and self.deeds[at - 1].kind == "status" and not deed.helps and deed.link != "but":
            return False
        return deed.is_of_a_strike and (deed.voice != "active" or bool(deed.helps))

    def _take_own_numbers(self) -> None:
        for deed in [one for one in self.deeds if self.strikes and self._is_own_number(one)]:
            if deed.chance or deed.condition:
                self.deeds[self.deeds.index(deed)] = extra_damage(deed)
                continue
            if deed.kind == "deals":
                add_trait(self.data, deed, self.context)
            elif "with" in self.data:
                if self.data.keys() & deed.value.keys():
                    raise Unclear("this is given twice", deed)
                deed.kind = "added"
                continue
            elif deed.value.keys() == {"crit"} and deed.helps:
                self.data["crit"] = self.data.get("crit", 0) + deed.value["crit"]
            else:
                raise Unclear("give the strike's own total, or say for how long this lasts", deed)
            self.deeds.remove(deed)
        sure = self.parts.take_keys(["sure"])
        is_total = ("accuracy" in self.data and not sure) or self.data.get("crit", 100) != 100
        if "with" in self.data and is_total:
            cause = "a weapon's strike has the weapon's accuracy and crit"
            raise Unclear(f"{cause}; write the change, as in '-20% accuracy'")
        for deed in [one for one in self.deeds if one.kind == "added"]:
            self._set(deed, **deed.value)
            self.deeds.remove(deed)
        if "with" in self.data:
            self.data.pop("ranged", None)

    def _take_heal(self) -> None:
        """`Heals an ally` takes its amount from a later phrase, or from the spell's power."""
        revivals = [deed for deed in self.deeds if deed.kind == "revive"]
        if len(revivals) == 2 and revivals[0].value is None:
            revivals[0].value = revivals[1].value
            self.deeds.remove(revivals[1])
        heals = [deed for deed in self.deeds if deed.kind == "heal"]
        sized = [one for one in heals if one.value["amount"] and not one.value.get("implied")]
        for deed in [one for one in heals if one not in sized]:
            if sized and sized[0].who in (None, "it", deed.who):
                sized[0].who = deed.who or sized[0].who
                self.deeds.remove(deed)
            elif "power" in self.data and not deed.value["amount"] and deed.who != "self":
                deed.value["amount"] = f"self.wis + {self.data.pop('power')}".replace("+ -", "- ")

    def _take_element(self) -> None:
        looks = self.parts.take("look")
        given = {
            PLAIN_ELEMENTS[word] for one in looks for word in one.words if word in PLAIN_ELEMENTS
        }
        if given and self.strikes and "element" not in self.data:
            options = {element.title(): element for element in sorted(given)}
            only = given.pop() if len(given) == 1 else None
            self.data["element"] = only or self.context.ask("Which element?", looks[0], options)

    def _take_accuracy(self, aim: Aim) -> None:
        """A percentage alone is the accuracy, unless it could be the chance of an effect."""
        for part in self.parts.of("percent", "chance"):
            if not aim.hostile or "accuracy" in self.data or "with" in self.data:
                return
            effects = [one for one in self.deeds if one.clause < part.clause and not one.chance]
            if self.strikes and (effects or part.kind == "chance"):
                options = {"Its accuracy": None} | {f"'{one.text}'": one for one in effects[-1:]}
                if deed := self.context.ask("What is this the chance of?", part, options):
                    deed.chance = part
                    self.parts.remove(part)
                    continue
            self.data["accuracy"] = part.value
            self.parts.remove(part)

    def _take_requirements(self, aim: Aim) -> None:
        """A condition that leads up to all that it does is a condition for using it."""
        needs = self.parts.take("requires")
        if self.strikes and not self.deeds:
            needs += [one for one in self.parts.of("if") if one.clause == 1]
            self.parts[:] = (part for part in self.parts if part not in needs)
        texts = []
        for need in needs:
            text = need.value.replace(UNSAID, "self").replace("foe.", "target.")
            text = text.replace("ally.", "target.") if aim.target == "ally" else text
            is_old = "usable only if" in need.text
            need.value = need.value if is_old else text
            texts.append(condition_text(need, None if IT in text else "self", self.context))
        self.data |= {"requires": " and ".join(texts)} if texts else {}

    def _take_save(self) -> Data | None:
        """Gives the save back if the damage comes anyway, and only the effects hang on it."""
        parts = self.parts.take("save")
        if not parts:
            return None
        save: Data = {}
        for part in parts:
            if any(save.setdefault(name, value) != value for name, value in part.value.items()):
                raise Unclear("it has two different saves", part)
        if not save.keys() >= {"stat", "against"}:
            raise Unclear("a save needs a stat and a number, as in 'DEX save DC 25'", parts[0])
        save["stat"] = own_stat(save["stat"], parts[0], self.context)
        if isinstance(save["against"], int) and save["against"] <= _LOW_DIFFICULTY:
            cause = f"a save is a d20 plus the whole stat, so most will reach {save['against']}"
            self.context.remarks.append(f"{cause}; an average feat is 30")
        self.parts[:] = (one for one in self.parts if (one.kind, one.value) != ("timing", "failed"))
        for deed in (one for one in self.deeds if one.kind == "shake_off" and not one.value):
            deed.value = {"stat": save["stat"], "against": save["against"]}
        failed = [deed for deed in self.deeds if deed.timing and deed.timing.value == "failed"]
        aimed = [one for one in self.deeds if not one.helps and one.who != "self"]
        if self.strikes and aimed and not save.get("halves") and not self.power_needs_failure:
            if not failed:
                options = {"All of it": [], "Only its effects": aimed}
                failed = self.context.ask("What does the save stop?", parts[0], options)
            for deed in failed:
                deed.timing = Part("timing", "failed")
            if failed:
                return save
        if "accuracy" in self.data:
            raise Unclear(
                "a save stands in place of the roll to hit, so it has no accuracy", parts[0]
            )
        self.data["save"] = save
        return None

    def _place(self, lead: Part, effect: Data, aim: Aim, save: Data | None) -> None:
        """Under one of the ability's short keys where that says the same, or else in a list."""
        verb, value = next(iter(effect.items()))
        timing = lead.timing.value if lead.timing else None
        to = effect.pop("to")
        if timing == "kill":
            effect["if"] = " and ".join(filter(None, ("target.down", effect.get("if"))))
        if timing == "failed" and save:
            strike = {"name": self.context.name, "target": "foe", "save": save, "on_hit": [effect]}
            effect, verb = {"strike": strike}, "strike"
        elif timing == "failed" and "save" not in self.data:
            raise Unclear("it has no save to fail", lead.timing)
        if verb in ("cancel", "change") or (verb == "strike" and "factor" in lead.value):
            raise Unclear(
                "this answers a strike, so it needs to be an interrupt or a passive", lead
            )
        short = to == "target" and timing not in ("use", "then") and len(effect) == 1
        if verb == "heal" and to == "target" and not aim.hostile and not lead.value.get("exact"):
            stat, power = stat_and_rest(value)
            if (
                isinstance(power, int)
                and stat in (None, "wis")
                and (self.kind is not Item or not stat)
            ):
                if short and "heals" not in self.data:
                    self.data["heals"] = power
                    return
                effect["heal"] = value if stat or self.kind is Item else f"self.wis + {value}"
        if short and verb in _SHORT_KEYS and _has_short_key(verb, value, aim):
            held = self.data.get(name := _SHORT_KEYS[verb])
            if held is None or isinstance(held, list):
                self.data[name] = [*held, *value] if held else value
                return
        # Unless the words say, a gain is earned by a hit, and a price or a boost comes anyway.
        earned = verb in ("heal", "restore") and aim.target == "foe" and "hits" not in self.data
        earned = earned or "damage" in str(value) * (verb in ("hurt", "heal", "shield"))
        if timing != "use" and (timing or to == "target" or earned or self.kind is Weapon):
            self.data.setdefault("on_hit", []).append(
                effect | ({} if to == "target" else {"to": to})
            )
        else:
            self.data.setdefault("on_use", []).append(effect | ({} if to == "self" else {"to": to}))


def _has_short_key(verb: str, value: Any, aim: Aim) -> bool:
    """The short keys either harm a foe or help a friend."""
    if verb == "inflict":
        return aim.hostile or all(one["status"] not in STATUSES for one in value)
    if verb == "summon":
        return aim.target == "self"
    return verb in ("modify", "reveal") or (verb == "drain") == aim.hostile
