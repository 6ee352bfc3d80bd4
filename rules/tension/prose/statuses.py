"""Turns what lasts into boosts, the rules' statuses and home-made ones."""

from collections.abc import Callable
from dataclasses import dataclass

from ...files.names import as_key, slug
from ...language.conditions import SHARED_QUANTITIES
from ..mechanics.traits import CustomStatus
from ..words import GROUPS, QUANTITIES, STATUSES
from .binding import answers_attacker, helps, is_trait
from .context import Context
from .drafts import EACH_TURN, Data, Draft, add_trait
from .facts import Fact
from .vocabulary import PLAIN_STATUSES, STOCK_STATUSES

USUAL_TURNS = {"boost": 3, "status": 2}
STATUS_TRAITS = ("bonuses", "takes", "deals", "forbids", "reflects")
STATUS_TRAITS += ("ends_on", "must_target", "stacks", "group")


@dataclass
class Statuses:
    context: Context
    friendly: bool
    """Whether they are given by an ability that is aimed at friends."""
    triggers_of: Callable[[list[Fact]], list[Data]]

    def infliction(self, draft: Draft) -> Data | None:
        deed, name = draft.lead, draft.status or ""
        said = {key: deed.value[key] for key in ("degree", "d4") if key in deed.value}
        turns = {"turns": deed.turns.value} if deed.turns and deed.turns.value else {}
        if name in STATUSES:
            if deed.turns and (name == "charm" or (deed.turns.value is None and name != "stun")):
                said |= turns
                deed.turns.use()
            elif deed.turns and not deed.turns.used:
                deed.turns.why_not = f"{name.title()} lasts as the rules say, whatever its turns"
            if deed.chance and not (said or deed.value.get("rolled") or name == "charm"):
                self.context.guesses.append(
                    f"no degree is given, so after the {deed.chance.value}% the d4 is rolled "
                    f"too, and may give none; for that chance in all, write 'light {name.title()}'"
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
            return self._status(draft)
        if status:
            deed.use(deed.turns if turns else None)
        return {"status": status} | turns if status else None

    def lasting(self, draft: Draft) -> Data | None:
        turns = next((deed.turns for deed in (draft.lead, *draft.deeds) if deed.turns), None)
        boosts = all(is_trait(deed, "bonuses") for deed in draft.deeds)
        if draft.status is None and boosts and (turns is None or turns.value is not None):
            data: Data = {}
            for deed in draft.deeds:
                add_trait(data, deed)
            return {"modify": data["bonuses"] | {"turns": self._turns(turns, "boost")}}
        infliction = self._status(draft)
        return infliction and {"inflict": [infliction]}

    def _turns(self, turns: Fact | None, what: str) -> int | None:
        if turns is None:
            usual = USUAL_TURNS[what]
            self.context.guesses.append(
                f"it does not say how long it lasts, so it is read as 'for {usual} turns'"
            )
        return turns.use() if turns else USUAL_TURNS[what]

    def _status(self, draft: Draft) -> Data | None:
        """A home-made status, from the player's words and what its name usually means."""
        name = draft.status if draft.status not in (None, *STATUSES) else self.context.name
        data: Data = {}
        for deed in draft.deeds:
            if is_trait(deed, *STATUS_TRAITS) and deed.condition in (None, draft.lead.condition):
                add_trait(data, deed)
        repeated = [deed for deed in draft.deeds if deed.kind != "trait"]
        for deed in repeated:
            mine = deed.who == "self" and draft.to == "target" and not self.friendly
            if deed.when and deed.when.value["when"] in EACH_TURN:
                deed.who = "source" if mine and helps(deed) else "self"
        if triggers := self.triggers_of(repeated):
            data["triggers"] = triggers
        stock = STOCK_STATUSES.get(draft.status or "", {})
        if not (data.keys() | stock.keys()) - {"group", "stacks", "ends_on"}:
            draft.lead.why_not = (
                f"it does not say what {draft.status or 'this'} does; write, for example, "
                f"'inflicts {draft.status or name} (2 damage each turn) for 3 turns'"
            )
            for deed in draft.deeds:
                deed.used = False
            return None
        assumed = (
            stock.keys() - data.keys() - {"group"} - ({"forbids"} if name == "Sleep" else set())
        )
        if assumed and name not in PLAIN_STATUSES:
            usual = "wakes when hurt" if name == "Sleep" else "cannot act"
            self.context.guesses.append(f"{name} is taken to mean '{usual}'; say so to be sure")
        turns = next((deed.turns for deed in (draft.lead, *draft.deeds) if deed.turns), None)
        data = (
            {"name": _free_name(name or ""), "group": _group(draft, self.friendly)} | stock | data
        )
        if turns or not data.get("ends_on") or "ends_on" in assumed:
            data["turns"] = self._turns(turns, "status")
        draft.lead.use()
        return {"status": {key: value for key, value in data.items() if value is not None}}


def _group(draft: Draft, friendly: bool) -> str:
    if any(
        is_trait(deed, "must_target") or deed.value == ("forbids", ["cast"]) for deed in draft.deeds
    ):
        return "mental"
    kinds = {answers_attacker(deed) or helps(deed) for deed in draft.deeds}
    wanted = True in kinds and (friendly or draft.to in ("self", "allies"))
    return "good" if wanted or False not in kinds else "physical"


def _free_name(name: str) -> str:
    """A status cannot be called by a word of the rules, as a spell can."""
    taken = as_key(name) in (*STATUSES, *GROUPS, *QUANTITIES, *SHARED_QUANTITIES)
    return f"{name} Effect" if taken or not slug(name) else name
