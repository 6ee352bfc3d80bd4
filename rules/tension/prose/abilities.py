"""Reads a weapon, a spell, a skill or an item."""

import re
from dataclasses import replace
from typing import Any

from ..abilities import Ability, Item, Skill, Weapon
from ..words import STATS, STATUSES
from .aiming import Aim
from .binding import FRIENDS, bind, helps
from .context import Context
from .drafts import EACH_TURN, Data, Draft, add_effect, condition_text
from .effects import Effects
from .facts import Fact
from .keys import take_keys
from .passage import Passage
from .traits import cast_by_use

_SHORTHAND = {"revive": "revives", "cure": "cures", "restore": "restores", "inflict": "inflicts"}
_SHORTHAND |= {"drain": "drains", "modify": "modifies", "reveal": "reveals", "hide": "hides"}
_SHORTHAND |= {"summon": "summons"}
_STAT_AND_NUMBER = re.compile(
    r"(?:(?P<first>\d+) \+ )?(?:(?:self|\{unsure\})\.(?P<stat>\w+))(?: (?P<last>[-+] \d+))?"
)


def stat_and_number(amount: str) -> tuple[str | None, int] | None:
    """`4`, `WIS + 4` and `4 + WIS` are each a power, with the stat that is named."""
    if amount.isdecimal():
        return None, int(amount)
    found = _STAT_AND_NUMBER.fullmatch(amount)
    if not found or found["stat"] not in STATS or (found["first"] and found["last"]):
        return None
    return found["stat"], int((found["first"] or found["last"] or "0").replace(" ", ""))


class AbilityReader:
    def __init__(self, passage: Passage, kind: type[Ability], context: Context) -> None:
        self.passage = passage
        self.kind = kind
        self.context = context
        self.deeds = bind(passage, only_is_if=False)
        self.data = take_keys(passage, [key for key in kind.model_fields if key != "ability"])

    def read(self) -> Data:
        """Its keys, and under `needs_target` the aim, in case the model would imply another."""
        self._take_interrupt()
        self._take_power()
        self._take_own_numbers()
        self._take_heal()
        strikes = "power" in self.data or self.kind is Weapon
        aim = Aim(self.passage, self.deeds, strikes, self.data.get("target"), self.context)
        if aim.is_named:
            self.data["target"] = aim.target
        elif aim.target == "ally" and self.kind is Skill and not self.data.get("interrupt"):
            cause = "it does not say for whom, so it is for any ally"
            if {deed.kind for deed in self.deeds} == {"trait"}:
                self.context.guesses.append(f"{cause}; write 'on an ally' or 'on self'")
        for event in self.passage.of("when"):
            event.used = event.used or (event.value == {"when": "hit"} and aim.hostile)
        effects = Effects(self.context, friendly=not aim.hostile)
        for draft in effects.drafts([deed for deed in self.deeds if _fits(deed)], aim.recipient):
            self._place(draft, effects, aim)
        for name in self.data.keys() & {"on_hit", "on_use"}:
            self.data[name] = [made for made, _ in self.data[name]]
        self._take_the_rest(aim)
        aim.settle("max_targets" in self.data)
        return self.data | {"needs_target": aim.target}

    def _drop(self, deed: Fact) -> None:
        deed.use()
        self.deeds.remove(deed)

    def _take_interrupt(self) -> None:
        """An interrupt answers a strike by itself, so `when hit` needs no trigger."""
        if not self.data.get("interrupt"):
            return
        for event in self.passage.of("when"):
            if event.value["when"] != "struck":
                continue
            if (by := event.value.get("by")) and "by" in self.kind.model_fields:
                self.data["by"] = by
            elif by:
                self.context.guesses.append(f"an interrupt answers any strike, and not only {by}")
            self.data |= {"target": "ally"} if event.value.get("of") == "ally" else {}
            event.use()
            for deed in self.deeds:
                deed.when = None if deed.when is event else deed.when
        for deed in [one for one in self.deeds if one.kind == "effect"]:
            if deed.value[0] == "strike" and deed.value[1].get("counter"):
                weapon, factor = self.context.weapon, deed.value[1]["factor"]
                if weapon and "power" not in self.data and not self.passage.of("damage"):
                    self.data = weapon.model_dump(include={"power", "accuracy", "crit"}) | self.data
                self.data |= {"target": "attacker"} | ({"deals": {"all": factor}} if factor else {})
                self._drop(deed)

    def _take_power(self) -> None:
        """The first plain damage is its power. Any other is taken past all defences."""
        for deed in [one for one in self.deeds if one.kind == "damage"]:
            said = deed.value
            at_once = deed.when is None or deed.when.value == {"when": "hit"}
            if deed.who is None and deed.opening in ("take", "suffer"):
                deed.who = "self"
            if deed.who in FRIENDS or not at_once:
                continue
            power = stat_and_number(said["amount"])
            plain = not (deed.chance or deed.condition or said.get("extra"))
            if power and plain and self.data.get("power", power[1]) == power[1]:
                sorts = {key: said[key] for key in ("element", "damage", "stat") if key in said}
                sorts |= {"element": said["status"].lower()} if "status" in said else {}
                self.data |= {"power": power[1]} | sorts
                if power[0] and power[0] != self._usual_stat():
                    self.data["stat"] = power[0]
                if deed.who not in (None, "it"):
                    self.passage.add(replace(deed, kind="aim", value=None))
                deed.use(deed.when)
                self._drop(deed)
            elif not any(one.value.get("damage") == "pure" for one in self.passage.of("key")):
                self.context.guesses.append(
                    f"'{self.passage.words_of(deed)}' is read as HP that the target loses, "
                    f"past all "
                    "defences; for an ordinary strike, write, for example, 'power 5'"
                )

    def _usual_stat(self) -> str:
        return "wis" if self.kind.noun == "spell" else "dex" if self.data.get("ranged") else "body"

    def _take_own_numbers(self) -> None:
        """Beside a power and with no duration, `+10% crit` or `double damage` is the strike's."""
        strikes = "power" in self.data or self.kind is Weapon
        for deed in [one for one in self.deeds if one.kind == "trait"]:
            name, value = deed.value
            if not strikes or deed.turns or deed.when or deed.who not in (None, "it"):
                continue
            if deed.condition or deed.chance:
                if name == "deals" or (name == "bonuses" and helps(deed)):
                    deed.why_not = "a strike's own numbers cannot hang on a condition or a chance"
                    self.deeds.remove(deed)
            elif name == "deals":
                self.data["deals"] = self.data.get("deals", {}) | value
                self._drop(deed)
            elif name == "bonuses" and value.keys() == {"crit"} and helps(deed):
                self.data["crit"] = self.data.get("crit", 0) + value["crit"]
                self._drop(deed)
            elif name == "bonuses" and (helps(deed) or "accuracy" in value):
                deed.why_not = "say for how long, as in 'for 2 turns', or give the strike's total"
                self.deeds.remove(deed)

    def _take_heal(self) -> None:
        """Players give a healing spell a power too, and that is no damage."""
        for deed in [one for one in self.deeds if one.value == ("heal", "power")]:
            figures = [fact for fact in self.passage.of("key") if "hp_figure" in fact.value]
            if figures:
                deed.value = ("heal", str(figures[0].use()["hp_figure"]))
            elif "power" in self.data and deed.who != "self":
                deed.value = ("heal", f"self.wis + {self.data.pop('power')}".replace("+ -", "- "))
            elif heals := [one for one in self.deeds if one is not deed and _heals(one)]:
                heals[0].who = heals[0].who or deed.who
                self._drop(deed)

    def _place(self, draft: Draft, effects: Effects, aim: Aim) -> None:
        """Under one of the ability's short keys where that says the same, or else in a list."""
        lead = draft.lead
        timing = lead.timing.use() if lead.timing else None
        plain = timing in (None, "later") and not (lead.chance or lead.condition)
        short = plain and draft.to == "target"
        if draft.to == "target" and _heals(lead) and not (draft.deeds or aim.hostile):
            power = stat_and_number(lead.value[1])
            if power and power[0] in (None, "wis") and short and "heals" not in self.data:
                self.data["heals"] = power[1]
                lead.use()
                return
            if power and power[0] is None and self.kind is not Item:
                lead.value = ("heal", f"self.wis + {power[1]}")  # as any other heal does
        if (made := effects.effect(draft)) is None:
            return
        verb, value = next(iter(made.items()))
        if short and verb in _SHORTHAND and _has_short_key(verb, value, aim):
            held = self.data.get(key := _SHORTHAND[verb])
            if held is None or held is True or isinstance(held, list):
                self.data[key] = [*held, *value] if isinstance(held, list) else value
                return
        if timing != "on_use" and (
            timing == "listed" or self._follows_a_hit(draft, verb, value, aim)
        ):
            add_effect(self.data.setdefault("on_hit", []), made, lead, "target")
        else:
            add_effect(self.data.setdefault("on_use", []), made, lead, "self")

    def _follows_a_hit(self, draft: Draft, verb: str, value: Any, aim: Aim) -> bool:
        """Unless the words say, a gain is earned by a hit, and a price is paid anyway."""
        when, timing = draft.lead.when, draft.lead.timing
        if draft.to == "target" or (when and when.used and when.value["when"] == "hit"):
            return True
        if verb in ("hurt", "heal", "shield") and "damage" in str(value):
            return True
        earned = self.kind is Weapon or (aim.hostile and verb in ("heal", "restore"))
        return earned and timing is None and verb != "hurt"

    def _take_the_rest(self, aim: Aim) -> None:
        facts = self.passage.of("requires")
        loose = [fact for fact in self.passage.of("if") if not fact.used]
        limits_a_deed = any(fact.condition for fact in self.passage.facts if fact.acts)
        if loose and not (facts or limits_a_deed or any(k.why_not for k in self.passage.of("key"))):
            facts = loose  # all that a condition could limit is the use of it
            self.context.guesses.append("its condition is read as 'usable only if ...'")
            for event in self.passage.of("when"):
                event.used = event.used or event.start == loose[0].start
        if facts:
            self.data["requires"] = condition_text(facts, "self", self.context)
        for fact in self.passage.of("key"):
            if "bare_percent" in fact.value and aim.hostile and "accuracy" not in self.data:
                self.data["accuracy"] = percent = fact.use()["bare_percent"]
                fact.guess = f"a bare {percent}% is read as accuracy; write '{percent}% accuracy'"
            elif "harmless" in fact.value and "power" not in self.data:
                fact.use()
        if "ability" in self.kind.model_fields:
            self.data |= cast_by_use(self.passage, self.context)


def _heals(deed: Fact) -> bool:
    return deed.kind == "effect" and deed.value[0] == "heal"


def _fits(deed: Fact) -> bool:
    event = deed.when
    if event is None or event.used or deed.turns or event.value["when"] in EACH_TURN:
        return True
    deed.why_not = "an ability cannot wait for an event; list it under Passives"
    return False


def _has_short_key(verb: str, value: Any, aim: Aim) -> bool:
    """The short keys either harm a foe or help a friend."""
    if verb == "inflict":
        return aim.hostile or all(one["status"] not in STATUSES for one in value)
    if verb == "summon":
        return aim.target == "self"
    return verb in ("modify", "reveal") or (verb == "drain") == aim.hostile
