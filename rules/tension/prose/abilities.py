"""Reads a weapon, a spell, a skill or an item."""

import re
from collections.abc import Collection
from typing import Any

from ..abilities import Ability, Item, Skill, Spell, Weapon
from ..mechanics.spelling import SHORT_KEYS
from ..words import STATUSES
from .aiming import Aim
from .binding import attach, bind
from .damage import StrikeReader, stat_and_rest
from .effects import before_the_hit, effects_of
from .parts import DEEDS, Context, Data, Part, Parts, Unclear, key, opens_as_written
from .phrases.conditions import IT, UNSAID
from .values import NO_SAVE, condition_text, own_stat, refuse_crit_factor
from .vocabulary import ELEMENTS

_OWN_HITS = ({"when": "hit"}, {"when": "hit", "by": "crit"})
_LIMITS = ("uses", "per", "cooldown", "recharge", "requires")
_OF_ITS_USE = ("cost", *_LIMITS, "windup", "free", "on_use")
_OF_ITS_TURN = ("status", "forbids", "must_target", "rolls")
_HP = {"hp", "health", "hit"}
_LOW_DIFFICULTY = 18


class AbilityReader:
    def __init__(self, parts: Parts, kind: type[Ability], context: Context) -> None:
        for event in (one for one in parts.of("when") if _may_be_a_verb(one)):
            # Such a word is a verb, unless something that lasts goes on to be said of it.
            if not (
                parts.of("turns")
                and any(
                    one.clause == event.clause and one.words[0] != "for" for one in parts.of(*DEEDS)
                )
            ):
                parts += [key(element=event.value["by"])] if "by" in event.value else []
                event.kind, event.value = "attack", "hits" if "hits" in event.words else "swings"
        # A sheet is written with `strikes twice` or `strikes 3 times`, which is at each target.
        self.words = {"twice" if word == "times" else word for part in parts for word in part.words}
        bind(parts, context, is_ability=True)
        parts.take("lead_in")
        self.parts, self.kind, self.context = parts, kind, context
        # Foecraft writes a whole weapon's limits after a semicolon, with nothing beside them.
        limits = [one for one in parts.of("key") if one.value.keys() & {"per", "cooldown"}]
        self.limits_part = any(
            "once" in one.words or any(near.kind != "key" for near in parts.beside(one)[0])
            for one in limits[:1]
        )
        self.deeds = parts.take(*DEEDS)
        self.data = parts.take_keys({*kind.model_fields, *kind.written_fields()} - {"ability"})
        self.strike = StrikeReader(kind, context, parts, self.deeds, self.data)

    def read(self, people: Collection[str] = ()) -> Data:
        """Its keys, and under `needs_target` the aim, in case the model would imply another.

        `people` are those of whom its description speaks.
        """
        parts, data, strike = self.parts, self.data, self.strike
        data |= {"stat": own_stat(data["stat"], None, self.context)} if "stat" in data else {}
        for deed in (one for one in self.deeds if one.voice == "leading"):
            if "windup" in data or any(aim.clause == deed.clause for aim in parts.of("aim")):
                raise Unclear("it is not clear whose attack this is, or when", deed)
        self._take_events()
        strike.read_power()
        parts.take("blow")
        self._take_sizes()
        strike.read_numbers()
        aims, is_skill = parts.take("aim"), self.kind is Skill
        at_random = [one for one in aims if one.who == "random foe" and strike.strikes]
        aims = [one for one in aims if one not in at_random]
        aim = Aim(aims, self.deeds, strike.strikes, is_skill, people, self.context)
        self._take_accuracy(aim)
        self._take_requirements(aim)
        if not aim.hostile and any(one.when or one.kind == "ends_on" for one in self.deeds):
            self._refuse_strike_keys()
        self._check_turns(aim)
        self._confirm_deeds(aim)
        self._put_conditions_before_the_hit()
        save = self._take_save()
        effects = list(effects_of(self.deeds, aim.recipient, self.context))
        if effects and not strike.strikes and "makes_strike" not in data:
            _refuse_loose_ends([effect for _, effect in effects], aim)
        for lead, effect in effects:
            self._place(lead, effect, aim, save)
        data |= {"target": aim.named} if aim.named else {}
        if data.get("hits", 1) == data.get("max_targets") != 1 and "twice" not in self.words:
            del data["hits"]  # `two arrows, two targets`
        if "max_targets" in data:
            data["target"] = {"foes": "foe", "allies": "ally"}.get(aim.target, aim.target)
        is_list = any("by" in one.words and "and" in one.words for one in self.deeds)  # `by 3 each`
        if aim.target in ("foes", "allies") or data.keys() & {"hits", "max_targets"} or is_list:
            parts.take("each")
        if data.get("free") and (data.get("uses"), data.get("per")) == (1, "turn"):
            del data["uses"], data["per"]  # as any free action is
        parts.take_keys(["spends" if strike.strikes else "harmless"])
        parts.take_keys(["consumed"] * any(deed.kind == "shield" for deed in self.deeds))
        parts.discard([one for one in parts.of("timing") if one.value == "hit" and strike.strikes])
        has_more = aim.named or effects or data.keys() & {"hits", "max_targets"}
        if self.kind is Weapon and has_more and self.limits_part:
            raise Unclear("it is not clear what is limited; for an ability, write 'Use:' before it")
        if at_random and aim.named is None and self.kind is not Weapon:
            return self._at_random()
        if at_random:
            raise Unclear("it is not clear at whom it is aimed", at_random[0])
        return data | {"needs_target": aim.target}

    def _at_random(self) -> Data:
        """Nobody is chosen, so its strike is an effect that finds a foe for each hit."""
        usual = {"damage": "magical", "stat": "wis", "ranged": True} if self.kind is Spell else {}
        usual = {"stat": "none"} if self.kind is Item else usual
        own = {key: self.data.pop(key) for key in _OF_ITS_USE if key in self.data}
        effect = {"to": "random_foe", "times": self.data.pop("hits", 1)}
        effect["strike"] = {"name": self.context.name} | usual | self.data
        return own | {"on_use": [effect, *own.get("on_use", ())], "target": "self"}

    def _check_turns(self, aim: Aim) -> None:
        """`Until my next turn` is counted by the holder, which matters between its turns."""
        for deed in self.deeds:
            is_mine = deed.turns and {"my", "your"} & set(deed.turns.words)
            matters = not deed.is_of_a_strike and deed.kind not in _OF_ITS_TURN
            if is_mine and matters and "self" not in (aim.target, aim.recipient(deed)):
                self.context.confirm("It would end after its holder's next turn.", deed.turns)

    def _confirm_deeds(self, aim: Aim) -> None:
        """Each of these has a second reading, which the game master must rule out."""
        is_for_allies = not (aim.hostile or aim.target == "self" or opens_as_written(aim.aims))
        if "answers" in self.data and any(
            one.words[0] in ("at", "targeting", "against") for one in aim.aims if one.words
        ):
            self.context.confirm("It would answer whoever that is aimed at.", aim.aims[0])
        for deed in self.deeds:
            said = " ".join(deed.words)
            is_harm = deed.kind == "status" and deed.value["name"] in STATUSES and not deed.when
            if deed.kind == "forbids" and re.fullmatch(r"skip\w* (my|this) turn", said):
                self.context.confirm("Its user would lose the next turn as well.", deed)
            elif deed.kind == "cure" and "or" in deed.words:
                self.context.confirm("It would cure all of these at once.", deed)
            elif deed.kind == "shield" and self.kind is Item and said.startswith("block"):
                self.context.confirm("It would be used up, and stop that much in all.", deed)
            elif re.match(r"(reduce|lower|cut)s? damage by", said) and not (deed.who or aim.named):
                raise Unclear("it is not clear whether this damage is dealt or taken", deed)
            elif deed.kind == "heal" and re.search(r"\bup to \d|^heal\w* one( them| us)?$", said):
                raise Unclear("it is not clear how much this is", deed)
            elif self.strike.strikes and deed.is_of_a_strike and deed.turns and said[:4] == "for ":
                raise Unclear("it is not clear whether this is the strike's, or lasts", deed)
            elif is_harm and is_for_allies and aim.recipient(deed) == "target":
                self.context.confirm("An ally would suffer this.", deed)

    def _put_conditions_before_the_hit(self) -> None:
        """`If the target is above half HP` is meant of the time before the strike hurt it."""
        for deed in self.deeds if self.strike.strikes else ():
            needs = deed.condition if deed.kind != "damage" else None
            if needs and "target.hp >" in needs.value and not needs.bracketed:
                needs.value = before_the_hit(needs.value)

    def _refuse_strike_keys(self) -> None:
        """Beside help that lasts, they are about later strikes, which no status can change so."""
        if keys := [key for key in ("accuracy", "crit", "damage", "hits") if key in self.data]:
            raise Unclear(f"it strikes nobody, so it is not clear whose {keys[0]} this is")

    def _take_events(self) -> None:
        """An interrupt answers a strike by itself, and a weapon's `when it hits` is its own hit."""
        answers = self.data.get("interrupt")
        events = [deed.when for deed in self.deeds if deed.when] + self.parts.of("when")
        for event in dict.fromkeys(events):
            deeds = [deed for deed in self.deeds if deed.when is event]
            lasts = any(deed.turns for deed in deeds) or any(
                one.voice == "leading" for one in self.deeds
            )
            at_once = self.kind is Weapon or not lasts
            if event.voice == "attacks" and not at_once and "by" not in event.value:
                # `My attacks deal more` is how its numbers change, and waits for nothing.
                for deed in (one for one in deeds if one.is_of_a_strike and one.helps):
                    deed.when, deed.who = None, deed.who or "self"
                continue
            if (
                answers
                and event.value["when"] in ("struck", "targeted")
                and event.value.get("of") != "foe"
            ):
                if "after" in event.words:
                    self.context.confirm("An interrupt comes before the hit, or the miss.", event)
                self.data |= {"by": event.value["by"]} if "by" in event.value else {}
                if "of" in event.value:
                    self.parts.append(Part("aim", who="ally"))
            elif answers and (event.value["when"], event.value.get("of")) == ("acts", "foe"):
                self.data |= {"answers": "action", "by": event.value["by"]}
            elif event.value in _OWN_HITS and at_once and deeds:
                on_crit = Part("if", "action.crit", text=event.text)
                for deed in deeds:
                    deed.timing = Part("timing", "hit")
                    if "by" in event.value:
                        refuse_crit_factor(deed)
                        attach(deed, "condition", on_crit)
            elif event.value == {"when": "kill"} and at_once and deeds:
                for deed in deeds:
                    deed.timing = Part("timing", "kill")
            elif event.value == {"when": "down"} and [one.kind for one in deeds] == ["revive"]:
                event.value["uses"], deeds[0].turns = 1, deeds[0].turns or Part("turns")
                deeds[0].who = "self"
                continue
            elif at_once:
                raise Unclear("an ability cannot wait for an event, unless it says how long", event)
            else:
                continue
            self.parts.discard([event])
            for deed in deeds:
                deed.when = None
        if (
            answers
            and not self.deeds
            and "power" not in self.data
            and self.parts.take_keys(["sure"])
        ):
            self.data.pop("accuracy")
            self.data["makes_strike"] = "hit"
        for deed in [one for one in self.deeds if answers and not (one.chance or one.condition)]:
            if deed.kind == "cancel" and "answers" in self.data:
                deed.kind, deed.value, deed.timing = (
                    "effect",
                    {"cancel": True},
                    Part("timing", "use"),
                )
            elif deed.kind == "cancel":
                self.data["makes_strike"] = "miss"
                self.deeds.remove(deed)
            elif deed.kind == "strike" and "factor" in deed.value:
                self.parts += [Part("aim", who="attacker"), Part("attack", "swings")]
                share = deed.value["factor"]
                self.data |= {"deals": {"all": share}} if share != 100 else {}
                self.deeds.remove(deed)

    def _take_sizes(self) -> None:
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
            elif (
                "power" in self.data
                and self.kind is not Weapon
                and not deed.value["amount"]
                and (deed.who != "self" or deed.clause == 1)
            ):
                stat = "self.wis + " * (self.data.get("stat") != "none")
                deed.value["amount"] = f"{stat}{self.data.pop('power')}".replace("+ -", "- ")
        if heals and not self.strike.strikes and not opens_as_written(self.parts.of("aim")):
            if "crit" in self.data or self.data.get("stat", "none") not in ("none", "wis"):
                raise Unclear("write all of the amount, as in 'heals CHA + 4'", heals[0])
            if self.data.pop("stat", None) == "none":  # `heals 12 flat`
                self.data.pop("damage", None)
                for deed in heals:
                    deed.value["exact"] = True

    def _take_accuracy(self, aim: Aim) -> None:
        """A percentage alone is the accuracy, unless it could be the chance of an effect."""
        for deed in self.deeds[:1] if not self.strike.strikes else ():
            if deed.kind == "status" and deed.value["name"] == "charm" and deed.chance:
                self.parts.append(deed.chance)  # one roll both hits and charms
                deed.chance = None
        for part in self.parts.of("percent", "chance"):
            if not aim.hostile or "accuracy" in self.data or "with" in self.data:
                return
            effects = [one for one in self.deeds if one.clause < part.clause and not one.chance]
            if self.strike.strikes and (effects or part.kind == "chance"):
                options = {"Its accuracy": None} | {f"'{one.text}'": one for one in effects[-1:]}
                if deed := self.context.ask("What is this the chance of?", part, options):
                    deed.chance = part
                    self.parts.remove(part)
                    continue
            self.data["accuracy"] = part.value
            self.parts.remove(part)

    def _take_requirements(self, aim: Aim) -> None:
        """A condition that leads up to a plain strike is a condition for using it."""
        for condition in (one.condition for one in self.deeds if one.condition):
            if re.search(r"(?i)\bthe (ally|friend|enemy|foe)\b", condition.text):  # and not any
                condition.value = condition.value.replace(f"{aim.target}.", "target.")
        needs = self.parts.take("requires")
        needs += [Part("requires", text, text="usable only if") for text in aim.requires]
        if self.strike.strikes and not self.deeds:
            needs += [one for one in self.parts.of("if") if one.clause == 1]
            self.parts.discard(needs)
        for need in needs:
            if "usable only if" not in need.text:  # there `a foe` is any, and here the one aimed at
                need.value = need.value.replace(f"{aim.target}.", "target.").replace(UNSAID, "self")
            text = condition_text(need, None if IT in need.value else "self", self.context)
            self.data["requires"] = " and ".join(filter(None, (self.data.get("requires"), text)))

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
            raise Unclear(NO_SAVE, parts[0])
        save["stat"] = own_stat(save["stat"], parts[0], self.context)
        if isinstance(save["against"], int) and save["against"] <= _LOW_DIFFICULTY:
            cause = f"a save is a d20 plus the whole stat, so most will reach {save['against']}"
            self.context.remarks.append(f"{cause}; an average feat is 30")
        self.parts.discard([one for one in self.parts.of("timing") if one.value == "failed"])
        for deed in (one for one in self.deeds if one.kind == "shake_off" and not one.value):
            deed.value = {"stat": save["stat"], "against": save["against"]}
        failed = [deed for deed in self.deeds if deed.moment == "failed"]
        aimed = [one for one in self.deeds if not one.helps and one.who != "self"]
        if self.strike.strikes and aimed and not (save.get("halves") or self.strike.needs_failure):
            if not failed:
                options = {"All of it": [], "Only its effects": aimed}
                failed = self.context.ask("What does the save stop?", parts[0], options)
            for deed in failed:
                deed.timing = Part("timing", "failed")
            if failed:
                return save
        if "accuracy" in self.data:
            raise Unclear("it has both a save and a roll to hit", parts[0])
        self.data["save"] = save
        return None

    def _place(self, lead: Part, effect: Data, aim: Aim, save: Data | None) -> None:
        """Under one of the ability's short keys where that says the same, or else in a list."""
        (verb, value), moment, to = next(iter(effect.items())), lead.moment, effect.pop("to")
        if lead.kind in ("cancel", "change") or (verb == "strike" and "factor" in lead.value):
            raise Unclear("only an interrupt or a passive can answer a strike", lead)
        if any(
            f"target.{one['status']}" in effect.get("if", "")
            for one in self.data.get("inflicts", ())
        ):
            raise Unclear("it is not clear whether its own status counts", lead.condition)
        if moment == "kill":
            struck = "target" if to in ("self", "target") else "other"
            effect["if"] = " and ".join(filter(None, (f"{struck}.down", effect.get("if"))))
        if moment == "failed" and save:
            strike = {"name": self.context.name, "target": "foe", "save": save, "on_hit": [effect]}
            effect, verb = {"strike": strike}, "strike"
        elif moment == "failed" and "save" not in self.data:
            raise Unclear("it has no save to fail", lead.timing)
        short = to == "target" and moment not in ("use", "then") and len(effect) == 1
        if verb == "heal" and to == "target" and not aim.hostile and not lead.value.get("exact"):
            stat, power = stat_and_rest(value)
            # Bandages are no magic, so a skill's `10 HP` are just so many.
            is_whole = not stat and (_HP & set(lead.words) or "for" in lead.words)
            power = value if self.kind is Skill and is_whole else power
            if isinstance(power, int) and stat in (None, None if self.kind is Item else "wis"):
                if short and "heals" not in self.data:
                    self.data["heals"] = power
                    return
                effect["heal"] = value if stat or self.kind is Item else f"self.wis + {value}"
        if short and verb in SHORT_KEYS and _has_short_key(verb, value, aim):
            held = self.data.get(name := SHORT_KEYS[verb])
            if held is None or isinstance(held, list):
                self.data[name] = [*held, *value] if held else value
                return
        # Unless the words say, a gain is earned by a hit, and a price or a boost comes anyway.
        earned = verb in ("heal", "restore") and aim.target == "foe" and "hits" not in self.data
        earned = earned or (
            verb == "restore" and lead.words[0].startswith(("steal", "drain", "siphon"))
        )
        earned = earned or (verb in ("hurt", "heal", "shield") and "damage" in value)
        earned = earned or verb == "say"
        on_hit = moment != "use" and (moment or to == "target" or earned or self.kind is Weapon)
        name, usual = ("on_hit", "target") if on_hit else ("on_use", "self")
        self.data.setdefault(name, []).append(effect | ({} if to == usual else {"to": to}))


def _may_be_a_verb(event: Part) -> bool:
    """As in `hits one foe` and `lightning strikes one foe`."""
    subject, verb = event.words[:-1], event.words[-1]
    return verb in ("hits", "attacks", "strikes") and set(subject) <= set(ELEMENTS)


def _refuse_loose_ends(effects: list[Data], aim: Aim) -> None:
    """With no strike, its effects must reach its target and have the numbers that they ask for."""
    if opens_as_written(aim.aims):
        return
    if aim.target != "self" and all(one["to"] != "target" for one in effects):
        raise Unclear("it is not clear what happens to the one at whom it is aimed")
    for at, effect in enumerate(effects):
        amount = str(effect.get("hurt") or effect.get("heal"))
        hurt = any("hurt" in one and one["to"] == "target" for one in effects[:at])
        spent = any("tension" in one for one in effects[:at])
        if ("damage" in amount and not hurt) or ("tension" in amount and spent):
            raise Unclear("it is not clear how much this is")


def _has_short_key(verb: str, value: Any, aim: Aim) -> bool:
    """The short keys either harm a foe or help a friend."""
    if verb == "inflict":
        return aim.hostile or all(one["status"] not in STATUSES for one in value)
    if verb == "summon":
        return aim.target == "self"
    return verb in ("modify", "reveal") or (verb == "drain") == aim.hostile
