"""What can happen in a fight at the table: an action, or one of the GM's rulings."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from ...rules import rulings
from ...rules.encounter import Side
from ...rules.engine.bits import each
from ...rules.engine.words import FLEE, SURRENDER
from ...rules.errors import InputError
from ...rules.events import GivenDice
from ...rules.fight import Fight
from ...rules.files.model import Prose
from ...rules.limits import MAX_NUMBER
from ...rules.view import Action, Event, Fighter
from ..rulesets import presenter_of
from .base_command import BaseFightCommand, check_present, one_line, told, twin
from .editing import work_out
from .notes import AddNote, RemoveNote

Presence = Literal["standing", "down", "absent", "fled", "surrendered"]
_PRESENCE_EVENTS = {"absent": "leaves", "fled": "flees", "surrendered": "surrenders"}


class Begin(BaseFightCommand):
    type: Literal["begin"] = "begin"
    seed: int

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        return Fight(fight.setup.encounter, self.seed, endless=True, dice=dice)

    def concealed(self, already: set[str], before: Fight, after: Fight) -> set[str]:
        return _concealed_by_file(after)


class Act(BaseFightCommand):
    type: Literal["act"] = "act"
    who: str
    move: int
    target: str | None = None
    prose: Annotated[Prose, Field(max_length=1000)] | None = None
    """The player's own words for it."""

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        after = _turn_of(self.who, fight)
        after.apply(self.action_in(fight), dice)
        words = one_line(self.prose or "")
        return told(after, Event("describes", self.who, what=words)) if words else after

    def action_in(self, fight: Fight) -> Action:
        state = fight.states[0]
        if self.move in (FLEE, SURRENDER):  # the autopilot's, under the house rule `morale`
            return fight.action(self.move, state["actor"])
        for place in each(state["menu"][self.move]) if self.move in each(state["moves"]) else ():
            if (action := fight.action(self.move, place)).target == self.target:
                return action
        reasons = {action.move: reason for action, reason in fight.refusals()}
        raise InputError(reasons.get(self.move, "That action is not allowed now."))

    @property
    def actor(self) -> str | None:
        return self.who


class Improvise(BaseFightCommand):
    """With `who`, it takes one of that combatant's actions. Without, it is only narration."""

    type: Literal["improvise"]
    who: str | None = None
    text: Annotated[Prose, Field(max_length=1000)]

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        if not (text := one_line(self.text)):
            raise InputError("Say what happens.")
        if self.who is None:
            return told(twin(fight), Event("remark", what=text))
        after = _turn_of(self.who, fight)
        after.improvise(dice)
        return told(after, Event("improvises", self.who, what=text))

    @property
    def actor(self) -> str | None:
        return self.who


class Add(BaseFightCommand):
    type: Literal["add"]
    side: Side
    combatant: dict[str, Any] | str
    concealed_on_arrival: bool = False

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        after = rulings.add(fight, self.combatant, self.side, dice)
        arrivals = _arrivals(fight, after)
        return told(after, *(Event("joins", who, what=self.side) for who in arrivals))

    def concealed(self, already: set[str], before: Fight, after: Fight) -> set[str]:
        arrivals = set(_arrivals(before, after))
        return already | (
            arrivals if self.concealed_on_arrival else arrivals & _concealed_by_file(after)
        )


class Edit(BaseFightCommand):
    """Beside these, it takes the fields and groups of the ruleset's form, as they were typed."""

    model_config = ConfigDict(extra="allow")

    type: Literal["edit"]
    who: str
    name: str | None = None
    conceal: bool | None = None
    side: Side | None = None
    presence: Presence | None = None
    correction: bool = False
    """Whether every number is only set, with nothing following from it."""

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        check_present(fight, self.who)
        presenter = presenter_of(fight)
        old = presenter.view.fighters[self.who]
        changes = work_out(presenter, self.who, self.model_extra or {}, self.correction)
        own = self.model_dump(include={"name", "side", "presence"}, exclude_none=True)
        fields = presenter.unit_fields(self.who, changes.values | own)
        after = _without_own_heals(rulings.change(fight, self.who, dice, **fields))
        new = after.view().fighters[self.who]
        words = [f"renamed from {old.name}"] * (self.name is not None and self.name != old.name)
        words += changes.told
        if self.conceal is not None:
            words.append("hidden from the players" if self.conceal else "shown to the players")
        ruling = [Event("ruling", self.who, what=", ".join(words))] * bool(words)
        return told(after, *ruling, *self._moves(old, new))

    def concealed(self, already: set[str], before: Fight, after: Fight) -> set[str]:
        if self.conceal is None:
            return already
        return already | {self.who} if self.conceal else already - {self.who}

    def _moves(self, old: Fighter, new: Fighter) -> Iterator[Event]:
        if new.side != old.side:
            yield Event("turns", self.who, what=new.side)
        if new.standing and not old.standing:
            yield Event("arrives" if old.arriving else "returns", self.who)
        elif self.presence in _PRESENCE_EVENTS and self.presence != old.presence:
            yield Event(_PRESENCE_EVENTS[self.presence], self.who)
        elif self.presence == "down" and old.standing:
            yield Event("falls", self.who)


class Adjust(BaseFightCommand):
    """Several combatants lose or gain HP at one moment, as from a trap or a blessing."""

    type: Literal["adjust"]
    hp: Annotated[
        dict[str, Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]], Field(min_length=1)
    ]
    """The change, by id."""
    text: Annotated[Prose, Field(max_length=1000)] = ""
    correction: bool = False

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        presenter, text = presenter_of(fight), one_line(self.text)
        fields, events = {}, [Event("remark", what=text)] * bool(text)
        for who, change in self.hp.items():
            check_present(fight, who)
            old = presenter.view.fighters[who]
            changes = work_out(presenter, who, {"hp": f"{change:+}"}, self.correction)
            fields[who] = changes.values
            events.append(Event("ruling", who, what=", ".join(changes.told)))
            if old.presence == "down" and changes.values["hp"]:
                events.append(Event("returns", who))
        return told(_without_own_heals(rulings.change_all(fight, fields, dice)), *events)


class Give(BaseFightCommand):
    type: Literal["give"]
    who: str
    shelf: str
    entry: dict[str, Any] | str
    """Written out, or the name of a bundled one."""

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        after = rulings.give(fight, self.who, self.shelf, self.entry, dice)
        name = self.entry if isinstance(self.entry, str) else self.entry.get("name", "something")
        return told(after, Event("ruling", self.who, what=f"gains {name}"))


class Reorder(BaseFightCommand):
    """For this round, it has its turn just before another's, or else last."""

    type: Literal["reorder"]
    who: str
    before: str | None = None

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        check_present(fight, self.who)
        after = rulings.reorder(fight, self.who, self.before, dice)
        place = f"before {fight.names[self.before]}" if self.before else "last"
        return told(after, Event("ruling", self.who, what=f"acts {place} in this round"))


class End(BaseFightCommand):
    type: Literal["end"]
    outcome: Literal["party", "enemies", "draw"]

    def perform(self, fight: Fight, dice: GivenDice) -> Fight:
        if fight.outcome:
            raise InputError("The fight is already over.")
        return rulings.end(fight, self.outcome)


FightCommand = Act | Improvise | Add | Edit | Adjust | Give | Reorder | AddNote | RemoveNote | End
_STORED = TypeAdapter[Begin | FightCommand](
    Annotated[Begin | FightCommand, Field(discriminator="type")]
)


def read_fight_command(stored: dict[str, Any]) -> BaseFightCommand:
    try:
        return _STORED.validate_python(stored)
    except ValidationError:
        raise InputError("This Foecraft cannot play that step again.") from None


def _concealed_by_file(fight: Fight) -> set[str]:
    return {member.id for member in fight.setup.members if member.combatant.concealed}


def _turn_of(who: str, fight: Fight) -> Fight:
    if fight.actor is None:
        raise InputError("The fight is over.")
    if fight.actor.id != who:
        raise InputError(f"It is {fight.actor.name} who must decide.")
    return twin(fight)


def _without_own_heals(fight: Fight) -> Fight:
    """A ruling tells of its own healing, and to the GM alone. What triggers heal stays."""
    kinds = [event.kind for event in fight.events]
    own = kinds.index("triggers") if "triggers" in kinds else len(kinds)
    fight.events[:own] = [event for event in fight.events[:own] if event.kind != "heals"]
    return fight


def _arrivals(before: Fight, after: Fight) -> list[str]:
    return [one.id for one in after.setup.members[len(before.setup.members) :] if not one.summoner]
