"""What can happen in a fight at the table: an action, or one of the GM's rulings."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from ...rules import rulings
from ...rules.encounter import Side
from ...rules.errors import InputError
from ...rules.events import GivenDice
from ...rules.fight import Fight
from ...rules.files.model import Number, Positive, Prose
from ...rules.narration import title
from ...rules.view import Event
from ..requests import Request

Presence = Literal["standing", "down", "absent", "fled", "surrendered"]
_PRESENCE_EVENTS = {"absent": "leaves", "fled": "flees", "surrendered": "surrenders"}


class BaseFightCommand(Request):
    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        """The fight afterwards, with the events. `fight` itself stays as it is."""
        raise NotImplementedError

    def concealed(self, already: set[str], before: Fight, after: Fight) -> set[str]:
        return already


class Begin(BaseFightCommand):
    type: Literal["begin"] = "begin"
    seed: int

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        return Fight(fight.setup.encounter, self.seed, endless=True, dice=dice)


class Act(BaseFightCommand):
    type: Literal["act"] = "act"
    who: str
    move: int
    target: str | None = None

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        after = _turn_of(self.who, fight)
        for action in fight.actions():
            if (action.move, action.target) == (self.move, self.target):
                after.apply(action, dice)
                return after
        reasons = {action.move: reason for action, reason in fight.refusals()}
        raise InputError(reasons.get(self.move, "That action is not allowed now."))


class Improvise(BaseFightCommand):
    """With `who`, it takes one of that combatant's actions. Without, it is only narration."""

    type: Literal["improvise"]
    who: str | None = None
    text: Annotated[Prose, Field(max_length=1000)]

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        if not (text := " ".join(self.text.split())):
            raise InputError("Say what happens.")
        if self.who is None:
            return _told(_twin(fight), Event("remark", what=text))
        after = _turn_of(self.who, fight)
        after.improvise(dice)
        return _told(after, Event("improvises", self.who, what=text))


class Add(BaseFightCommand):
    type: Literal["add"]
    side: Side
    combatant: dict[str, Any] | str
    concealed_on_arrival: bool = False

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        after = rulings.add(fight, self.combatant, self.side, dice)
        arrivals = _arrivals(fight, after)
        return _told(after, *(Event("joins", who, what=self.side) for who in arrivals))

    def concealed(self, already: set[str], before: Fight, after: Fight) -> set[str]:
        return already.union(_arrivals(before, after) if self.concealed_on_arrival else ())


class Status(Request):
    degree: Literal["light", "normal", "severe"]
    amount: Number = 0
    """At 0, this and `turns` are as the rules say."""
    turns: Number = 0


class Boost(Request):
    amount: Annotated[int, Field(ge=-9999, le=9999)]
    turns: Positive


class Edit(BaseFightCommand):
    """Only the fields that are given change."""

    type: Literal["edit"]
    who: str
    name: str | None = None
    conceal: bool | None = None
    side: Side | None = None
    presence: Presence | None = None
    stats: dict[str, Number] | None = None
    hp: Number | None = None
    max_hp: Positive | None = None
    charges: Number | None = None
    tension: Annotated[int, Field(ge=0, le=100)] | None = None
    statuses: dict[str, Status] | None = None
    boosts: dict[str, Boost] | None = None
    charmer: str | None = None
    stance: Literal["none", "blocking", "evading"] | None = None
    invisible: bool | None = None
    injuries: Number | None = None
    scratches: Number | None = None

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        changes = self.model_dump(exclude={"type", "who", "conceal"}, exclude_none=True)
        after = rulings.change(fight, self.who, dice, **changes)
        return _told(after, *self._events(fight, after))

    def concealed(self, already: set[str], before: Fight, after: Fight) -> set[str]:
        if self.conceal is None:
            return already
        return already | {self.who} if self.conceal else already - {self.who}

    def _events(self, before: Fight, after: Fight) -> Iterator[Event]:
        old, new = (fight.view().fighters[self.who] for fight in (before, after))
        if changes := list(self._changes(before, old, new)):
            yield Event("ruling", self.who, what=", ".join(changes))
        if new.side != old.side:
            yield Event("turns", self.who, what=new.side)
        if new.standing and not old.standing:
            yield Event("returns", self.who)
        elif self.presence in _PRESENCE_EVENTS and self.presence != old.presence:
            yield Event(_PRESENCE_EVENTS[self.presence], self.who)
        elif self.presence == "down" and old.standing:
            yield Event("falls", self.who)

    def _changes(self, before: Fight, old: Any, new: Any) -> Iterator[str]:
        if new.name != old.name:
            yield f"renamed from {old.name}"
        labels = {"hp": "HP", "max_hp": "max HP"}
        for key in ("hp", "max_hp", "charges", "tension", "injuries", "scratches"):
            if (value := getattr(self, key)) is not None:
                yield f"{labels.get(key, key)} {getattr(old, key)} → {value}"
        sheet = before.setup.members[before.setup.ids.index(self.who)].combatant
        for stat, value in (self.stats or {}).items():
            yield f"{title(stat)} {before.setup.ruleset.editor.stats(sheet)[stat]} → {value}"
        if self.statuses is not None:
            yield from (f"no {title(key)}" for key in old.statuses if key not in self.statuses)
            for key, status in self.statuses.items():
                if old.statuses.get(key) != new.statuses.get(key):
                    yield f"{status.degree} {title(key)}"
        if self.boosts is not None:
            told = [f"{boost.amount:+} {title(key)}" for key, boost in self.boosts.items()]
            yield from told or ["no boosts"]
        if self.charmer:
            yield f"charmed by {before.names[self.charmer]}"
        if self.stance:
            yield "no stance" if self.stance == "none" else self.stance
        if self.invisible is not None:
            yield "invisible" if self.invisible else "visible"
        if self.conceal is not None:
            yield "hidden from the players" if self.conceal else "shown to the players"


class Give(BaseFightCommand):
    type: Literal["give"]
    who: str
    shelf: Literal["items", "spells", "skills"]
    name: str

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        after = rulings.give(fight, self.who, self.shelf, self.name, dice)
        return _told(after, Event("ruling", self.who, what=f"gains {self.name}"))


class End(BaseFightCommand):
    type: Literal["end"]
    outcome: Literal["party", "enemies", "draw"]

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        if fight.outcome:
            raise InputError("The fight is already over.")
        return rulings.end(fight, self.outcome)


FightCommand = Act | Improvise | Add | Edit | Give | End
read_fight_command = TypeAdapter[Begin | FightCommand](
    Annotated[Begin | FightCommand, Field(discriminator="type")]
).validate_python


def _twin(fight: Fight) -> Fight:
    return Fight.over(fight.setup, fight.states.copy())


def _turn_of(who: str, fight: Fight) -> Fight:
    if fight.actor is None:
        raise InputError("The fight is over.")
    if fight.actor.id != who:
        raise InputError(f"It is {fight.actor.name} who must decide.")
    return _twin(fight)


def _told(fight: Fight, *first: Event) -> Fight:
    fight.events = [*first, *fight.events]
    return fight


def _arrivals(before: Fight, after: Fight) -> list[str]:
    return [one.id for one in after.setup.members[len(before.setup.members) :] if not one.summoner]
