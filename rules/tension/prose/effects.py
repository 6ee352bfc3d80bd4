"""Turns deeds into effects, and those that answer events into triggers."""

import re
from collections.abc import Callable
from typing import Any

from ..abilities import Skill
from ..combatant import TensionCombatant
from .binding import FOES, FRIENDS, chain, helps, is_trait
from .context import Context
from .drafts import EACH_TURN, Data, Draft, add_effect, condition_text, group_of, known_statuses
from .facts import Fact
from .phrases.nouns import RECIPIENT, UNSURE
from .statuses import Statuses

_WITH_ANOTHER = ("hit", "struck", "hurt", "down", "kill")


class Effects:
    """The effects of one ability or one trigger."""

    def __init__(self, context: Context, event: Fact | None = None, friendly: bool = False) -> None:
        self.statuses = Statuses(context, friendly, lambda d: triggers_of(d, context, holder=True))
        self.context = context
        self.event = event

    def drafts(self, deeds: list[Fact], recipient: Callable[[Fact], str | None]) -> list[Draft]:
        placed = [(deed, to) for deed in deeds if (to := recipient(deed))]
        drafts = [Draft(deed, to) for deed, to in placed if not self.lasts(deed)]
        # How a status ends may be said before what it does.
        for deed, to in sorted(placed, key=lambda one: is_trait(one[0], "ends_on", "stacks")):
            if not self.lasts(deed):
                continue
            listens = deed.kind != "trait"
            fitting = [draft for draft in drafts if draft.takes_in(deed, to, listens)]
            before = [draft for draft in fitting if draft.lead.start <= deed.start]
            if not fitting:
                drafts.append(Draft(deed, to))
            (before[-1] if before else (fitting or drafts[-1:])[0]).deeds.append(deed)
        return sorted(drafts, key=lambda draft: draft.lead.start)

    def lasts(self, deed: Fact) -> bool:
        """A trait, or what happens again and again, needs a status to hold it."""
        if deed.kind == "trait":
            return True
        if deed.when is None or deed.when is self.event:
            return False
        if deed.when.value["when"] in EACH_TURN:
            return deed.kind != "status" or deed.turns is not None
        return deed.turns is not None and (deed.when.value["when"] != "hit" or not deed.when.used)

    def effect(self, draft: Draft, shared: list[Fact] | None = None) -> Data | None:
        """With its `to`. `shared` are conditions and chances that its trigger has taken."""
        lead = draft.lead
        if (data := self.statuses.lasting(draft) if draft.deeds else self._verb(draft)) is None:
            return None
        if lead.kind != "status" and draft.deeds and lead.kind != "trait":
            return data | {"to": draft.to}  # its qualifiers went into the status's trigger
        if conditions := [one for one in chain(lead.condition) if one not in (shared or ())]:
            unsaid = "self" if self.event or draft.to == "self" else "target"
            data["if"] = condition_text(conditions, unsaid, self.context)
        if chances := [one for one in chain(lead.chance) if one not in (shared or ())]:
            data["chance"] = chances[-1].use()
        return data | {"to": draft.to}

    def _verb(self, draft: Draft) -> Data | None:
        deed = draft.lead
        if deed.kind == "status":
            infliction = self.statuses.infliction(draft)
            return infliction and {"inflict": [infliction]}
        verb, value = ("hurt", deed.value["amount"]) if deed.kind == "damage" else deed.value
        if verb in ("hurt", "heal", "shield"):
            value = self._amount(deed, value.removeprefix("="), draft.to)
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


def triggers_of(deeds: list[Fact], context: Context, holder: bool = False) -> list[Data]:
    """`holder` is for a status that an ability gives, whose target is then the trigger's owner."""
    events = dict.fromkeys(deed.when for deed in deeds if deed.when)
    made = (_trigger(one, [d for d in deeds if d.when is one], context, holder) for one in events)
    return [trigger for trigger in made if trigger]


def _trigger(event: Fact, deeds: list[Fact], context: Context, holder: bool) -> Data | None:
    # What comes before every deed and holds for all of them is the trigger's own.
    leading = [*chain(deeds[0].condition), *chain(deeds[0].chance)]
    shared = [
        one
        for one in leading
        if all(one in (*chain(deed.condition), *chain(deed.chance)) for deed in deeds)
        and (one.start <= deeds[0].start or not one.bracketed)
    ]
    effects = Effects(context, event)
    drafts = effects.drafts(deeds, lambda deed: _recipient(deed, event.value, context, holder))
    made: list[tuple[Data, Fact]] = []
    for draft in drafts:
        if effect := effects.effect(draft, shared):
            add_effect(made, effect, draft.lead, "self")
    if not made:
        return None
    trigger = dict(event.use())
    if conditions := [one for one in shared if one.kind == "if"]:
        trigger["if"] = condition_text(conditions, "target" if "of" in trigger else "self", context)
    if chances := [one for one in shared if one.kind == "chance"]:
        trigger["chance"] = chances[0].use()
    return trigger | {"effects": [effect for effect, _ in made]}


def _recipient(deed: Fact, event: Data, context: Context, holder: bool) -> str | None:
    """Where the words do not say, help goes to the owner and harm to whoever else took part."""
    if group := group_of(deed, context):
        return group
    who, other = deed.who, event["when"] in _WITH_ANOTHER or "of" in event
    if who == "self" or (holder and who in FRIENDS):
        return "self"
    if who is None or who == "it" or (deed.inferred and helps(deed) and who not in FRIENDS):
        if event.get("of") == "ally" and who == "it":
            return "target"
        own = who is None and deed.receives and deed.opening[:4] in ("take", "lose", "suff")
        return "target" if other and helps(deed) is False and not own else "self"
    if who == "target" or (other and who in (FRIENDS if event.get("of") == "ally" else FOES)):
        return "target"
    deed.why_not = "it does not say which one; write 'a random foe', 'all allies' or the like"
    return None
