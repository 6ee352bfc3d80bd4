"""An ability's strike: its power, its element, and whether it is the weapon's."""

import re
from dataclasses import dataclass, replace
from typing import Any

from ..abilities import Ability, Skill, Weapon
from ..words import STATS
from .binding import UNKNOWN
from .parts import Context, Data, Part, Parts, Unclear, opens_as_written
from .values import add_trait, amount_text, extra_damage, whose_party
from .vocabulary import ELEMENTS, PLAIN_ELEMENTS

NO_POWER = "no power is given. How much damage does it deal?"
POWERS = {"The weapon's": {"with": "weapon"}, **{f"Power {n}": {"power": n} for n in (4, 8, 14)}}
POWERS |= {"None": {}}
_STAT = re.compile(rf"(?:^| \+ )self\.({'|'.join(STATS)})(?= [-+]|$)")


def stat_and_rest(amount: str) -> tuple[str | None, Any]:
    """`4 + WIS` is the stat and a power of 4. A power that is a whole number is given as one."""
    found = _STAT.search(amount)
    rest = (_STAT.sub("", amount, 1).removeprefix(" + ").strip() or "0") if found else amount
    is_whole = re.fullmatch(r"(?:- )?\d+", rest)
    return found and found[1], int(rest.replace(" ", "")) if is_whole else rest


@dataclass
class StrikeReader:
    """Moves what it can from `parts` and `deeds` to `data`, the ability's keys."""

    kind: type[Ability]
    context: Context
    parts: Parts
    deeds: list[Part]
    data: Data
    needs_failure: bool = False
    """Whether the words say that its damage comes only on a failed save."""

    @property
    def strikes(self) -> bool:
        return bool(self.data.keys() & {"power", "with"}) or self.kind is Weapon

    def read_power(self) -> None:
        is_blow = self.parts.of("blow", "attack") or self.data.keys() & {"element", "accuracy"}
        for deed in self.deeds[:1] if is_blow and not self.strikes else ():
            stat = deed.words[0]  # `Body + 4` lasts no turns, so it is no boost
            if (
                deed.kind == "bonuses"
                and list(deed.value) == [stat]
                and deed.helps
                and not deed.turns
            ):
                deed.kind, deed.value = "damage", {"amount": f"self.{stat} + {deed.value[stat]}"}
        for deed in [one for one in self.deeds if one.kind == "damage"]:
            self._settle(deed)
            waits = deed.repeat or deed.when or deed.chance or deed.condition or deed.turns
            waits = waits or deed.moment == "kill"
            if not (
                waits or deed.who in ("self", "ally", "allies", "us", "other foes", "another foe")
            ):
                self._take_power(deed)
        self._take_weapon()

    def _set(self, part: Part | None, **values: Any) -> None:
        for name, value in values.items():
            if self.data.setdefault(name, value) != value:
                raise Unclear(f"its {name} is given twice", part)

    def _settle(self, deed: Part) -> None:
        """Who takes the damage, and what it hangs on."""
        if deed.who == "party":
            deed.who = whose_party(deed, False, self.context)
        elif deed.who in (None, "his") and deed.voice == "passive" and self.strikes:
            deed.who = "self"
        elif deed.who in (None, "unknown") and deed.voice == "passive" and not deed.repeat:
            options = {"The target": "target", "Its user": "self"}
            deed.who = self.context.ask("Who takes this damage?", deed, options)
        if deed.value.get("instead") and deed.condition and isinstance(self.data.get("power"), int):
            more = int(deed.value["amount"]) - self.data["power"]
            deed.value = {"amount": str(more), "extra": True} if more > 0 else deed.value
        is_all = self.deeds == [deed] and not (self.strikes or self.parts.of("attack"))
        if is_all and not (deed.repeat or deed.when or deed.value.get("extra")):
            # What all of it hangs on is its accuracy, or a condition for using it.
            self._set(deed, **{"accuracy": deed.chance.value} if deed.chance else {})
            self.parts += [replace(deed.condition, kind="requires")] if deed.condition else []
            deed.chance = deed.condition = None

    def _take_power(self, deed: Part) -> None:
        """The first plain damage to a foe is its power. Any other stays, to be an effect."""
        said = deed.value
        stat, power = stat_and_rest(amount_text(deed, said["amount"], "target", self.context))
        if said.get("extra") and not ("element" in said or stat or "power" in self.data):
            added = replace(deed, kind="bonuses", value={"power": power}, voice="bare", who=None)
            self.deeds[self.deeds.index(deed)] = added
        is_second = self.data.get("power", power) != power and (
            "element" in said or deed.who == "foes"
        )
        if (
            is_second
            or said.keys() & {"extra", "instead"}
            or re.search("target|damage", str(power))
        ):
            return
        is_joined = deed.link == "and" or deed.words[1:2] == ("for",)
        if "power" in self.data and is_joined and not self.parts.of("save"):
            raise Unclear("its power is given twice", deed)
        keys = {name: said[name] for name in ("element", "damage") if name in said}
        is_whole = isinstance(power, str) and {"power", "pow", "base", "bp"}.isdisjoint(
            deed.words
        )  # as dice are
        keys |= {"stat": stat or "none"} if stat or is_whole or said.get("exact") else {}
        self._set(deed, power=power, **({"damage": "pure"} if said.get("exact") else {}) | keys)
        self.needs_failure = deed.moment == "failed"
        self.parts += [replace(deed, kind="aim")] * (deed.who not in (None, "his"))
        self.deeds.remove(deed)

    def _take_weapon(self) -> None:
        """A skill that strikes and has no power of its own is a strike of the weapon in hand."""
        attacks = self.parts.take("attack")
        verbs = {part.value for part in attacks}
        for part in self.parts.of("key"):
            if "applies_to" in part.value and "only" in part.words:
                raise Unclear("an ability cannot be kept to some kinds of weapon", part)
        for aim in self.parts.of("aim"):
            if aim.who == "self" and any(aim.text == one.text for one in attacks):
                raise Unclear("it does not say how much its user suffers", aim)
        for use in self.parts.take_keys(["applies_to"]).get("applies_to", ()):
            if use in ("spells", "skills") or self.data.get("element", use) != use in ELEMENTS:
                raise Unclear("only a passive's bonus can be kept to some kinds of strike")
            self.data |= {"element": use} if use in ELEMENTS else {}
            self.data |= {"ranged": True} if use == "ranged" else {}
            verbs |= set() if use in ELEMENTS else {"weapon"}
        if "weapon" in verbs and "power" in self.data and self.kind is Skill:
            options = {"Yes": {"with": "weapon"}, "No": {}}
            if armed := self.context.ask(
                "Is the weapon's damage added?", next(iter(attacks), None), options
            ):
                self.data |= armed
                self.data.pop("stat", None)
        if self.strikes:
            return
        own = [deed for deed in self.deeds if self._is_own_number(deed)]
        alone, is_skill = len(own) == len(self.deeds), self.kind is Skill
        scaled = any(
            {"damage", "dmg"} & set(one.words) and (one.voice != "active" or one.words[0] == "adds")
            for one in own
        )
        scaled = scaled and not any(one.words[0].startswith("gain") for one in own)
        if scaled and self.data.get("interrupt") and not (verbs or any(one.helps for one in own)):
            raise Unclear("it is not clear whether this damage is dealt or taken", own[0])
        swings = (
            scaled or "swings" in verbs or (verbs == {"hits"} and (alone or "hits" in self.data))
        )
        verbs -= set() if is_skill or alone else {"hits", "swings"}  # as a spell that hits all foes
        # As a sheet is written: `on a foe, strikes twice; inflicts Burn` has no damage.
        is_written = opens_as_written(self.parts.of("aim"))
        if is_written and not alone and all(one.words[:1] == ("strikes",) for one in attacks):
            verbs, swings = verbs - {"swings"}, scaled
        is_sure_crit = self.data.get("crit") == 100 and not is_written
        swings = swings or is_sure_crit or (alone and self.parts.mentions("added"))
        pierces = is_skill and not self.deeds[len(own) :] and self.parts.mentions("pierces")
        swings = swings or pierces or (alone and is_skill and self.data.get("damage") == "pure")
        hurts = any(deed.kind in ("damage", "hurt") for deed in self.deeds)
        if "weapon" in verbs or (is_skill and swings):
            self.data["with"] = "weapon"
        elif not hurts and (verbs or (is_skill and any(deed.helps for deed in own))):
            self.data |= self.context.ask(NO_POWER, next(iter([*attacks, *own]), None), POWERS)

    def _is_own_number(self, deed: Part) -> bool:
        """With no duration, `+10% crit` or `double damage` can only be the strike's."""
        if deed.turns or deed.when or deed.repeat or deed.who not in (None, "it", "self", UNKNOWN):
            return False
        at = self.deeds.index(deed)
        near = [one for one in self.deeds if one.sentence == deed.sentence]
        lasts = any(one.kind == "ends_after" or one.value == ["hit"] for one in near)
        lasts = lasts or any(one.kind == "stacks" for one in self.deeds[at + 1 : at + 2])
        explains = at and self.deeds[at - 1].kind == "status" and deed.link != "but"
        if lasts or (explains and self.deeds[at - 1].helps) or "dealt" in deed.words:
            return False
        if not deed.helps and (explains or deed.voice == "active"):
            return False
        return deed.is_of_a_strike

    def read_numbers(self) -> None:
        sure, armed = self.parts.take_keys(["sure"]), "with" in self.data
        if stat := self.parts.take_keys(["added"]).get("added"):  # a weapon has its stat already
            self._set(None, **{"power": f"self.{stat}"} if armed else {"stat": stat})
        if armed and self.data.get("crit") == 0:
            self.data["crit"] = -100
        elif armed and (
            ("accuracy" in self.data and not sure) or self.data.get("crit", 100) != 100
        ):
            cause = "a weapon's strike has the weapon's accuracy and crit"
            raise Unclear(f"{cause}; write the change, as in '-20% accuracy'")
        for deed in [one for one in self.deeds if self.strikes and self._is_own_number(one)]:
            if deed.chance or deed.condition:
                self.deeds[self.deeds.index(deed)] = extra_damage(deed)
                continue
            if deed.kind == "deals":
                add_trait(self.data, deed, self.context)
            elif armed:
                self._set(deed, **deed.value)
            elif list(deed.value) == ["crit"] and str(deed.value["crit"]).isdigit():
                self.data["crit"] = self.data.get("crit", 0) + deed.value["crit"]
            else:
                raise Unclear("give the strike's own total, or say for how long this lasts", deed)
            self.deeds.remove(deed)
        if armed:
            self.data.pop("ranged", None)
        usual = self.data.get("damage", self.kind.model_fields["damage"].default)
        defence = {"physical": "armor", "magical": "magic_resist"}.get(
            "physical" if armed else usual
        )
        if self.strikes and (self.parts.mentions("pierces") or [""])[0] == defence:
            _, share = self.parts.take_keys(["pierces"])["pierces"]  # that much more gets through
            self.data["power"] = f"{self.data.get('power', 0)} + {share}".removeprefix("0 + ")
        looks = self.parts.take("look")
        given = {PLAIN_ELEMENTS.get(word) for look in looks for word in look.words} - {None}
        if given and self.strikes and "element" not in self.data:
            options = {str(element).title(): element for element in sorted(given, key=str)}
            only = given.pop() if len(given) == 1 else None
            self.data["element"] = only or self.context.ask("Which element?", looks[0], options)
