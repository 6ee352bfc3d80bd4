"""Turns deeds into effects, and those that last into boosts and home-made statuses."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from ...conditions import SHARED_QUANTITIES, SUBJECTS, parse_conditions
from ...files.names import as_key, slug
from ..abilities import Skill
from ..combatant import TensionCombatant
from ..mechanics.traits import CustomStatus
from ..words import GROUPS, QUANTITIES, STATUSES
from .binding import answers_attacker, chain, helps, is_trait
from .context import Context
from .facts import Fact
from .phrases.conditions import UNSAID
from .phrases.nouns import RECIPIENT, UNSURE
from .vocabulary import PLAIN_STATUSES, STOCK_STATUSES
from .vocabulary import STATUSES as STATUS_WORDS

Data = dict[str, Any]
USUAL_TURNS = {"boost": 3, "status": 2}
STATUS_TRAITS = ("bonuses", "takes", "deals", "forbids", "reflects")
STATUS_TRAITS += ("ends_on", "must_target", "stacks", "group")
EACH_TURN = ("turn_start", "turn_end")
_GROUPS_OF = {"foes": "foes", "some foes": "foes", "allies": "allies", "party": "allies"}
_GROUPS_OF |= {"random foe": "random_foe", "random ally": "random_ally", "source": "source"}


def add_trait(data: Data, deed: Fact) -> None:
    """Two numbers for one thing cannot both be meant, so the second stays unused."""
    name, value = deed.value
    held = data.get(name)
    if isinstance(value, dict):
        if any((held or {}).get(key, number) != number for key, number in value.items()):
            deed.why_not = "it gives a second number for the same thing"
            return
        value = (held or {}) | value
    elif isinstance(value, list):
        value = list(dict.fromkeys([*(held or ()), *value]))
    data[name] = value
    deed.use()


def known_statuses(deed: Fact, names: list[str], context: Context) -> list[str]:
    """An encounter is refused for naming a status that it does not have."""
    library = context.library
    unknown = [n for n in names if n in STATUS_WORDS and n not in STATUSES]
    unknown = [n for n in unknown if not library.find(CustomStatus.shelves, n)]
    deed.why_not = f"there is no status called {' or '.join(unknown)}"
    if 0 < len(unknown) < len(names):
        context.guesses.append(f"{deed.why_not}, so that is left out")
    return [name for name in names if name not in unknown]


def condition_text(conditions: list[Fact], unsaid: str, context: Context) -> str:
    text = " and ".join(fact.use() for fact in conditions).replace(UNSAID, unsaid)
    for name in {one.subject for one in parse_conditions(text)} - {None, *SUBJECTS}:
        context.guesses.append(f"it needs somebody called '{name}' in the fight")
    return text


def group_of(deed: Fact, context: Context) -> str | None:
    """The `to` of a deed for several, or for somebody at random."""
    if deed.who in ("others", "some allies"):
        context.guesses.append("what goes to the allies goes to its user as well")
        return "allies"
    return _GROUPS_OF.get(deed.who or "")


def add_effect(effects: list[tuple[Data, Fact]], made: Data, lead: Fact, usual: str) -> None:
    """Statuses that are named together share one roll of their chance. `usual` needs no `to`."""
    made = {key: value for key, value in made.items() if (key, value) != ("to", usual)}
    last, before = effects[-1] if effects else ({}, lead)
    together = "inflict" in last and "inflict" in made and before.clause == lead.clause
    if together and last | {"inflict": None} == made | {"inflict": None}:
        last["inflict"] += made["inflict"]
    else:
        effects.append((made, lead))


@dataclass
class Gift:
    """One effect in the making. Several deeds make one, if they describe a boost or a status."""

    lead: Fact
    to: str
    deeds: list[Fact] = field(default_factory=list)

    @property
    def status(self) -> str | None:
        return self.lead.value["status"] if self.lead.kind == "status" else None

    def takes_in(self, deed: Fact, to: str, listens: bool) -> bool:
        """Whether a lasting deed is part of this gift."""
        if is_trait(deed, "ends_on", "stacks", "group"):
            return bool(self.status or self.deeds) and self.status not in STATUSES
        if deed.kind == "status" or (to != self.to and deed.who not in (None, "it", "target")):
            return False
        if self.status is None:
            alike = (deed.chance, deed.condition) == (self.lead.chance, self.lead.condition)
            timed = deed.turns is None or deed.turns is self.deeds[0].turns if self.deeds else False
            return timed and to == self.to and (alike or listens)
        if self.lead.value.keys() & {"definition", "cited"} or (
            to != self.to and not deed.bracketed
        ):
            return False
        if self.status in STATUSES:
            bleeds = self.status in ("burn", "poison") and listens and not helps(deed)
            return bleeds or (self.status == "stun" and is_trait(deed, "forbids"))
        complete = STOCK_STATUSES.get(self.status, {}).keys() - {"group"}
        return deed.bracketed or not (complete and is_trait(deed, "bonuses"))


class Effects:
    """The effects of one ability or one trigger."""

    def __init__(self, context: Context, event: Fact | None = None, friendly: bool = False) -> None:
        self.friendly = friendly
        self.context = context
        self.event = event

    def gifts(self, deeds: list[Fact], recipient: Callable[[Fact], str | None]) -> list[Gift]:
        placed = [(deed, to) for deed in deeds if (to := recipient(deed))]
        gifts = [Gift(deed, to) for deed, to in placed if not self.lasts(deed)]
        # How a status ends may be said before what it does.
        for deed, to in sorted(placed, key=lambda one: is_trait(one[0], "ends_on", "stacks")):
            if not self.lasts(deed):
                continue
            listens = deed.kind != "trait"
            fitting = [gift for gift in gifts if gift.takes_in(deed, to, listens)]
            before = [gift for gift in fitting if gift.lead.start <= deed.start]
            if not fitting:
                gifts.append(Gift(deed, to))
            (before[-1] if before else (fitting or gifts[-1:])[0]).deeds.append(deed)
        return sorted(gifts, key=lambda gift: gift.lead.start)

    def lasts(self, deed: Fact) -> bool:
        """A trait, or what happens again and again, needs a status to hold it."""
        if deed.kind == "trait":
            return True
        if deed.when is None or deed.when is self.event:
            return False
        if deed.when.value["when"] in EACH_TURN:
            return deed.kind != "status" or deed.turns is not None
        return deed.turns is not None and (deed.when.value["when"] != "hit" or not deed.when.used)

    def effect(self, gift: Gift, shared: list[Fact] | None = None) -> Data | None:
        """With its `to`. `shared` are conditions and chances that its trigger has taken."""
        lead = gift.lead
        if (data := self._lasting(gift) if gift.deeds else self._verb(gift)) is None:
            return None
        if lead.kind != "status" and gift.deeds and lead.kind != "trait":
            return data | {"to": gift.to}  # its qualifiers went into the status's trigger
        if conditions := [one for one in chain(lead.condition) if one not in (shared or ())]:
            unsaid = "self" if self.event or gift.to == "self" else "target"
            data["if"] = condition_text(conditions, unsaid, self.context)
        if chances := [one for one in chain(lead.chance) if one not in (shared or ())]:
            data["chance"] = chances[-1].use()
        return data | {"to": gift.to}

    def _verb(self, gift: Gift) -> Data | None:
        deed = gift.lead
        if deed.kind == "status":
            infliction = self._infliction(gift)
            return infliction and {"inflict": [infliction]}
        verb, value = ("hurt", deed.value["amount"]) if deed.kind == "damage" else deed.value
        if verb in ("hurt", "heal", "shield"):
            value = self._amount(deed, value.removeprefix("="), gift.to)
        elif verb in ("summon", "become"):
            name, group = value
            value = self.context.nested(TensionCombatant, name, group)
            value = value or (name if verb == "become" and deed.opening == "transforms" else None)
            deed.why_not = f"no library has a creature called '{name}'"
        elif verb == "cure":
            value = known_statuses(deed, value, self.context) or None
        elif verb == "strike":
            value = self._strike(deed, value)
        if value is None:
            return None
        deed.use()
        return {verb: value}

    def _amount(self, deed: Fact, amount: str, to: str) -> str | int | None:
        if amount == "power":
            deed.why_not = "it does not say how much; write, for example, 'heals 5'"
            return None
        if UNSURE in amount and to != "self" and "hp" in amount:
            self.context.guesses.append(
                "'his' or 'her' HP is read as the target's; for the user's, write 'own'"
            )
        recipient = "self" if to == "self" else "target"
        amount = re.sub(re.escape(UNSURE) + r"(?=\.\w*hp)", recipient, amount)
        amount = amount.replace(UNSURE, "self").replace(RECIPIENT, recipient)
        return int(amount) if amount.isdecimal() else amount

    def _strike(self, deed: Fact, value: Data) -> Any:
        if not value.get("counter"):
            written = value["definition"] and self.context.nested(Skill, *value.values())
            return written if value["definition"] else value["name"]
        weapon, numbers = self.context.weapon, value.get("numbers") or {}
        if "power" not in numbers and weapon is None:
            deed.why_not = "it does not say how hard; write, for example, 'strikes back at power 4'"
            return None
        if "power" not in numbers and weapon is not None:
            if not (numbers or value["factor"]):
                return weapon.name
            numbers = weapon.model_dump(include={"power", "accuracy", "crit", "ranged"}) | numbers
        scaled = {"deals": {"all": value["factor"]}} if value["factor"] else {}
        return {"name": self.context.name} | numbers | scaled

    def _infliction(self, gift: Gift) -> Data | None:
        deed, name = gift.lead, gift.status or ""
        said = {key: deed.value[key] for key in ("degree", "d4") if key in deed.value}
        turns = {"turns": deed.turns.value} if deed.turns and deed.turns.value else {}
        if name in STATUSES:
            if deed.turns and (name == "charm" or (deed.turns.value is None and name != "stun")):
                said |= turns
                deed.turns.use()
            elif deed.turns and not deed.turns.used:
                deed.turns.why_not = f"{name.title()} lasts as the rules say, whatever its turns"
            if deed.chance and not (said or deed.value.get("rolled") or name == "charm"):
                said["degree"] = "light"
                self.context.guesses.append(
                    f"no degree is given, so it is light {name.title()}; write, for example, "
                    f"'{deed.chance.value}% chance to inflict normal {name.title()}'"
                )
            deed.use()
            return {"status": name} | said
        if "definition" in deed.value:
            status = self.context.nested(CustomStatus, name, deed.value["definition"])
        elif deed.value.get("cited"):
            status = name
        elif (known := self.context.library.find(CustomStatus.shelves, name)) and not (
            STOCK_STATUSES.get(name, {}).keys() - {"group"}
        ):
            status = known["name"]
            self.context.guesses.append(
                f"it does not say what {name} does, so the library's {status} is used; say what "
                f"it does, or write 'applies the status {status}'"
            )
        else:
            return self._status(gift)
        if status:
            deed.use(deed.turns if turns else None)
        return status and {"status": status} | turns

    def _lasting(self, gift: Gift) -> Data | None:
        turns = next((deed.turns for deed in (gift.lead, *gift.deeds) if deed.turns), None)
        boosts = all(is_trait(deed, "bonuses") for deed in gift.deeds)
        if gift.status is None and boosts and (turns is None or turns.value is not None):
            data: Data = {}
            for deed in gift.deeds:
                add_trait(data, deed)
            return {"modify": data["bonuses"] | {"turns": self._turns(turns, "boost")}}
        infliction = self._status(gift)
        return infliction and {"inflict": [infliction]}

    def _turns(self, turns: Fact | None, what: str) -> int | None:
        if turns is None:
            usual = USUAL_TURNS[what]
            self.context.guesses.append(
                f"it does not say how long it lasts, so it is read as 'for {usual} turns'"
            )
        return turns.use() if turns else USUAL_TURNS[what]

    def _status(self, gift: Gift) -> Data | None:
        """A home-made status, from the player's words and what its name usually means."""
        from .triggers import triggers_of

        name = gift.status if gift.status not in (None, *STATUSES) else self.context.name
        data: Data = {}
        for deed in gift.deeds:
            if is_trait(deed, *STATUS_TRAITS) and deed.condition in (None, gift.lead.condition):
                add_trait(data, deed)
        repeated = [deed for deed in gift.deeds if deed.kind != "trait"]
        for deed in repeated:
            mine = deed.who == "self" and gift.to == "target" and not self.friendly
            if deed.when and deed.when.value["when"] in EACH_TURN:
                deed.who = "source" if mine and helps(deed) else "self"
        if triggers := triggers_of(repeated, self.context, holder=True):
            data["triggers"] = triggers
        stock = STOCK_STATUSES.get(gift.status or "", {})
        if not (data.keys() | stock.keys()) - {"group", "stacks", "ends_on"}:
            gift.lead.why_not = (
                f"it does not say what {gift.status or 'this'} does; write, for example, "
                f"'inflicts {gift.status or name} (2 damage each turn) for 3 turns'"
            )
            for deed in gift.deeds:
                deed.used = False
            return None
        assumed = (
            stock.keys() - data.keys() - {"group"} - ({"forbids"} if name == "Sleep" else set())
        )
        if assumed and name not in PLAIN_STATUSES:
            usual = "wakes when hurt" if name == "Sleep" else "cannot act"
            self.context.guesses.append(f"{name} is taken to mean '{usual}'; say so to be sure")
        turns = next((deed.turns for deed in (gift.lead, *gift.deeds) if deed.turns), None)
        data = {"name": _free_name(name or ""), "group": _group(gift, self.friendly)} | stock | data
        if turns or not data.get("ends_on") or "ends_on" in assumed:
            data["turns"] = self._turns(turns, "status")
        gift.lead.use()
        return {"status": {key: value for key, value in data.items() if value is not None}}


def _group(gift: Gift, friendly: bool) -> str:
    if any(
        is_trait(deed, "must_target") or deed.value == ("forbids", ["cast"]) for deed in gift.deeds
    ):
        return "mental"
    kinds = {answers_attacker(deed) or helps(deed) for deed in gift.deeds}
    wanted = True in kinds and (friendly or gift.to in ("self", "allies"))
    return "good" if wanted or False not in kinds else "physical"


def _free_name(name: str) -> str:
    """A status cannot be called by a word of the rules, as a spell can."""
    taken = as_key(name) in (*STATUSES, *GROUPS, *QUANTITIES, *SHARED_QUANTITIES)
    return f"{name} Effect" if taken or not slug(name) else name
