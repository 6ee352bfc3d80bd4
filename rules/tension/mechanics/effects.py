"""Effects: one verb each, with whom it goes to and when."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ...files.library import Entry, Library, ReadContext, in_library
from ...files.model import (
    AnyCase,
    Fault,
    Model,
    Name,
    Percent,
    Positive,
    Prose,
    Several,
    Word,
    keyed,
    one_of,
)
from ...files.names import as_key, slug
from ...files.nesting import Nested
from ...language.amounts import AmountText, FormulaText, OrAmount, estimate
from ...language.conditions import ConditionText
from ...limits import MAX_COMBATANTS, MAX_EFFECTS, MAX_EXTRA_ACTIONS, MAX_TIMES
from ..words import (
    AT_ONCE_EVENTS,
    CHANGEABLE,
    DEGREES,
    FOLLOWING,
    PICKS,
    RECIPIENTS,
    SETTABLE,
    STATS,
    STATUSES,
)
from .adjustments import Delay, Numbers, Prolonging, Transfer
from .bonuses import Change, Modifier
from .verbs import HARMS, HELPS, NEITHER, Verb

Degree = Annotated[str, one_of(DEGREES, "degree")]
StatusOrGroup = Word
"""Home-made statuses count too, so only the encounter can tell whether it names one."""
PercentChance = Annotated[Percent, Field(le=100)]
Revival = Annotated[Percent, Field(ge=1, le=100)]
Pick = Annotated[str, one_of(PICKS, "pick")]
Charges = Annotated[int | str, OrAmount(Positive)]
Recipient = Annotated[str, one_of(RECIPIENTS, "recipient")]


def _read_status(kind: type[Entry], written: Any, reading: ReadContext | None) -> Any:
    if not isinstance(written, str):
        return kind.model_validate(written, context=reading)
    return as_key(written) if as_key(written) in STATUSES else _BareName(name=written).name


def _read_skill(kind: type[Entry], written: Any, reading: ReadContext | None) -> Any:
    if isinstance(written, str):
        return _BareName(name=written).name
    return kind.model_validate(written, context=reading)


def _read_summon(kind: type[Entry], written: Any, reading: ReadContext | None) -> Any:
    reading = reading or ReadContext(Library(kind.ruleset))
    if reading.summoned:
        # A summon cannot summon, so a monster that calls its own kind ends here.
        return kind.model_validate(
            {"name": "Nothing", "stats": dict.fromkeys(STATS, 0), "max_hp": 1}
        )
    reading.summoned = True
    try:
        summon: Any = kind.model_validate(written, context=reading)
    finally:
        reading.summoned = False
    if summon.hp == 0:
        raise Fault("a summon needs at least 1 HP to stand", "hp")
    return summon


def _read_form(kind: type[Entry], written: Any, reading: ReadContext | None) -> Any:
    """A form that has been met already stays a name, since forms may name each other."""
    if reading is None or reading.keeps_forms:
        named = isinstance(written, str)
        return (
            _BareName(name=written).name if named else kind.model_validate(written, context=reading)
        )
    if isinstance(written, str):
        if slug(written) in reading.forms or not in_library(kind, written, reading):
            return _BareName(name=written).name
    elif any(written is other for other in reading.forms.values()):
        return next(name for name, other in reading.forms.items() if other is written)
    name = written if isinstance(written, str) else kind.name_in(written)
    reading.forms[slug(name)] = written
    if reading.form_depth >= MAX_COMBATANTS:
        return _BareName(name=name).name  # the encounter has no room for so many, and will say so
    reading.form_depth += 1
    try:
        return kind.model_validate(written, context=reading)
    finally:
        reading.form_depth -= 1


class _BareName(Model):
    name: Name


Summon = Annotated[Any, Nested("tension", "monsters", _read_summon)]
"""A TensionCombatant."""


class Infliction(Model):
    status: Annotated[Any, Nested("tension", "statuses", _read_status)]
    """One of the seven in lower case, the name of a home-made one, or a CustomStatus."""
    d4: tuple[Degree, Degree, Degree, Degree] | None = None
    degree: Degree | None = None
    """A sure degree, in place of the d4. A Charm is light unless this says otherwise."""
    turns: Positive | None = None
    """How long it lasts, if not as the rules or the status say. A Charm's usual is 2."""
    stacks: Annotated[int | str, OrAmount(Annotated[Positive, Field(le=100)])] = 1
    """So many of a home-made status are added."""

    @classmethod
    def expand(cls, written: Any, context: Any) -> Any:
        whole = isinstance(written, dict) and ("name" in written or "use" in written)
        return {"status": written} if whole or isinstance(written, str) else written

    @property
    def name(self) -> str:
        return self.status if isinstance(self.status, str) else self.status.name

    @property
    def is_custom(self) -> bool:
        return self.status not in STATUSES

    @property
    def polarity(self) -> int:
        """NEITHER for a home-made status that is only named, whose group is written elsewhere."""
        if isinstance(self.status, str):
            return NEITHER if self.is_custom else HARMS
        return self.status.polarity

    @property
    def faces(self) -> tuple[str, ...]:
        if self.degree or self.status == "charm":
            return (self.degree or "light",) * 4
        return self.d4 or DEGREES

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.is_custom:
            return self
        if self.stacks != 1:
            raise Fault("only a home-made status has `stacks`; the seven have degrees", "stacks")
        if self.d4 and (self.degree or self.status == "charm"):
            raise Fault("no d4 is rolled for a Charm, or where a `degree` is given", "d4")
        if self.turns and self.status == "stun":
            raise Fault(
                "a Stun wears off by actions, as its degree says, and takes no `turns`", "turns"
            )
        return self


def is_good(written: Any, reading: ReadContext | None) -> bool:
    """Whether an infliction that has not been read yet gives a status of the group `good`."""
    library = reading.library if reading else Library("tension")
    data = written.as_data() if isinstance(written, Model) else written
    if isinstance(data, dict):
        data = keyed(data)
        if "group" in data or not data.keys() & {"status", "use"}:
            return as_key(data.get("group")) == "good"
        return is_good(data.get("status") or data.get("use"), reading)
    listed = reading.listed.get(slug(str(data))) if reading else None
    found = listed or library.find(("statuses",), str(data))
    if found and slug(str(found.get("use"))) == slug(str(data)) and "group" not in found:
        found = listed and library.find(("statuses",), str(data))
    return bool(found) and is_good(found, reading)


class Effect(Model):
    hurt: Annotated[
        AmountText | None, Verb(HARMS, "Takes HP", "{named} lose{s} {value:HP}", "strike")
    ] = None
    heal: Annotated[
        AmountText | None, Verb(HELPS, "Heals", "heals{whom} for {exactly}{value:points}", "heal")
    ] = None
    shield: Annotated[
        AmountText | None, Verb(HELPS, "Gives a shield", "gives{whom} a shield {value:of}")
    ] = None
    revive: Annotated[
        Revival | None, Verb(HELPS, "Revives with", "revives{whom} with {value}% HP", "revive")
    ] = None
    inflict: Annotated[
        Several[Infliction],
        Field(max_length=MAX_EFFECTS),
        Verb(NEITHER, "Gives a status", "{value}"),
    ] = ()
    cure: Annotated[
        Several[StatusOrGroup], Verb(HELPS, "Cures", "cures {value}{from}", "cure")
    ] = ()
    modify: Annotated[Modifier | None, Verb(NEITHER, "Changes stats", "gives{whom} {value}")] = None
    restore: Annotated[
        Charges | None, Verb(HELPS, "Restores charges", "restores {value:charge}{to}")
    ] = None
    drain: Annotated[
        Charges | None, Verb(HARMS, "Drains charges", "drains {value:charge}{from}")
    ] = None
    hide: Annotated[bool, Verb(HELPS, "Makes invisible", "makes {named} invisible", "hide")] = False
    reveal: Annotated[bool, Verb(HARMS, "Reveals", "reveals {named}", "reveal")] = False
    summon: Annotated[Summon, Verb(HELPS, "Summons", "summons {value}{behalf}", "summon")] = None
    tension: Annotated[Change, Verb(NEITHER, "Adds tension", "{named} {value:tension}")] = 0
    dispel: Annotated[
        bool, Verb(HARMS, "Dispels boosts and shields", "removes all buffs{from}")
    ] = False
    steal: Annotated[bool, Verb(HARMS, "Steals an item", "steals an item{from}")] = False
    strike: Annotated[
        Any,
        Nested("tension", "skills", _read_skill),
        Verb(HARMS, "Strikes with", "strikes {named} with {value} for free", "strike"),
    ] = None
    """A Skill, or the name of one of the user's own abilities."""
    become: Annotated[
        Any,
        Nested("tension", "monsters", _read_form),
        Verb(NEITHER, "Turns into", "{named} transform{s} into {value}"),
    ] = None
    """A TensionCombatant, or the name of one that stands elsewhere in the encounter."""
    flee: Annotated[bool, Verb(NEITHER, "Flees", "{named} flee{s} the fight")] = False
    say: Annotated[
        Annotated[Prose, Field(max_length=500)] | None,
        Verb(NEITHER, "Adds to the story", "says {value:quoted}", "talk"),
    ] = None
    act: Annotated[
        Annotated[Positive, Field(le=MAX_EXTRA_ACTIONS)] | None,
        Verb(
            HELPS,
            "Gives an extra turn of actions",
            "{named} take{s} an extra turn of {value:action}",
        ),
    ] = None
    break_: Annotated[bool, Verb(HARMS, "Breaks a wind-up", "breaks the wind-up of {named}")] = (
        Field(False, alias="break")
    )
    change: Annotated[
        AmountText | None,
        Verb(
            NEITHER,
            "Changes the number to",
            "that amount becomes {value:amount}",
            has_recipient=False,
        ),
    ] = None
    cancel: Annotated[bool, Verb(NEITHER, "Cancels it", "it is cancelled", has_recipient=False)] = (
        False
    )
    one_of: Annotated[
        tuple[Annotated[Several[Self], Field(max_length=MAX_EFFECTS)], ...],
        Field(max_length=MAX_EFFECTS),
        Verb(NEITHER, "One of these at random", "at random, either {value}", has_recipient=False),
    ] = ()
    mend: Annotated[
        Change | None, Verb(HELPS, "Heals, with WIS added", "heals{whom} {value:mended}", "heal")
    ] = None
    set_: Annotated[Numbers, Verb(NEITHER, "Sets a number", "{value:set}")] = Field(
        default_factory=dict, alias="set"
    )
    add: Annotated[Numbers, Verb(NEITHER, "Adds to a number", "{value:add}")] = Field(
        default_factory=dict
    )
    transfer: Annotated[Transfer | None, Verb(NEITHER, "Moves statuses", "{value} to {named}")] = (
        None
    )
    prolong: Annotated[
        Prolonging | None, Verb(NEITHER, "Makes statuses last longer", "{value}")
    ] = None
    cooldown: Annotated[Delay | None, Verb(NEITHER, "Changes a cooldown", "{value}")] = None
    order: Annotated[
        Annotated[Literal["first", "last"], AnyCase] | None,
        Verb(NEITHER, "Moves its next turn", "the next turn of {named} comes {value:bare}"),
    ] = None
    copy_: Annotated[
        bool, Verb(NEITHER, "Copies its last ability", "copies the last ability of {named}")
    ] = Field(False, alias="copy")
    repeat: Annotated[
        Annotated[Percent, Field(ge=1, le=1000)] | None,
        Verb(
            NEITHER,
            "Repeats an ability at",
            "repeats its copied or last ability for free at {value}% strength{on}",
        ),
    ] = None
    redirect: Annotated[bool, Verb(NEITHER, "Redirects it", "it goes to {named} instead")] = False

    to: Recipient | None = None
    """By default `target` in `on_hit`, and `self` elsewhere."""
    condition: ConditionText | None = Field(None, alias="if")
    chance: PercentChance = 100
    pick: Pick | None = None
    """It goes to only one of the recipients who meet its `if`."""
    by: FormulaText | None = None
    """What `lowest` and `highest` compare, if not `target.hp`."""
    only: Annotated[Positive, Field(le=MAX_EFFECTS)] | None = None
    """Of the statuses that it would cure, move or prolong, so many are drawn."""
    times: Annotated[int | str, OrAmount(Annotated[Positive, Field(le=MAX_TIMES)])] = 1

    @property
    def verb(self) -> str:
        return next(self._verbs())

    @property
    def value(self) -> Any:
        """What stands after its verb."""
        return getattr(self, _FIELDS[self.verb])

    @property
    def counted(self) -> list[str]:
        """The statuses and counters that it sets or adds to."""
        return [name for name in (*self.set_, *self.add) if name not in SETTABLE]

    @property
    def purpose(self) -> str:
        """What personas and the analysis call it, if not a boost or a weakening."""
        return VERBS[self.verb].purpose

    @property
    def polarities(self) -> set[int]:
        """Of each thing that it does to its recipient."""
        if self.modify or self.tension:
            changes = self.modify.given().values() if self.modify else [estimate(self.tension)]
            return {HELPS if change > 0 else HARMS for change in changes}
        return {one.polarity for one in self.inflict} or {VERBS[self.verb].polarity}

    @property
    def polarity(self) -> int:
        """HELPS or HARMS where it plainly does that to its recipient, or else NEITHER."""
        signs = self.polarities
        return signs.pop() if len(signs) == 1 else NEITHER

    def _verbs(self) -> Iterator[str]:
        values = self.__dict__
        has_power = values["mend"] is not None  # which may be 0
        return (v for v, field in _FIELDS.items() if values[field] or (has_power and v == "mend"))

    def _going_to(self, to: str | None) -> Self:
        """The `to` of a `one_of` is the default of the effects in its lists."""
        to = self.to or to
        lists = tuple(tuple(one._going_to(to) for one in effects) for effects in self.one_of)
        return self.model_copy(update={"one_of": lists, "to": None} if lists else {"to": to})

    @model_validator(mode="after")
    def _check(self) -> Self:
        verbs = list(self._verbs())
        if not verbs:
            raise Fault(f"an effect needs one of these verbs: {', '.join(VERBS)}", code="no verb")
        if len(verbs) > 1:
            cause = f"an effect has one verb, so list `{verbs[0]}` and `{verbs[1]}` as two effects"
            raise Fault(cause, verbs[1])
        if self.modify and not self.modify.amounts():
            cause = "changes nothing; give it a stat, as in {armor: -4}"
            raise Fault(cause, "modify", code="no change")
        if self.strike and not isinstance(self.strike, str) and not self.strike.strikes:
            raise Fault(f"'{self.strike.name}' is not aimed at a foe, so it is no strike", "strike")
        if self.pick and self.to in ("self", "source", "other", "random_foe", "random_ally"):
            raise Fault("it picks one of several, as with `to: foes`", "pick")
        if self.only and not (self.cure or self.transfer or self.prolong):
            raise Fault("goes with `cure`, `transfer` or `prolong`", "only")
        if self.by and self.pick in (None, "random"):
            raise Fault("says what is compared, so give it `pick: lowest` or `pick: highest`", "by")
        if self.one_of and (self.pick or self.times != 1):
            cause = "a `one_of` runs once; put this on its effects, or on one before it"
            raise Fault(cause, "pick" if self.pick else "times")
        return self._going_to(None) if self.one_of and self.to else self


def _in_order(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    if effects and (to := next(flattened(effects[:1]), effects[0]).to) in FOLLOWING:
        raise Fault(f"`{to}` speaks of the effect before, and this is the first", 0, "to")
    return effects


Effects = Annotated[Several[Effect], Field(max_length=MAX_EFFECTS), AfterValidator(_in_order)]
_MARKS = {
    (info.alias or name, name): mark
    for name, info in Effect.model_fields.items()
    for mark in info.metadata
    if isinstance(mark, Verb)
}
VERBS = {verb: mark for (verb, _), mark in _MARKS.items()}
"""The engine numbers them in this order."""
_FIELDS = dict(_MARKS.keys())


def flattened(effects: Iterable[Effect]) -> Iterator[Effect]:
    """With those of all its lists in place of each `one_of`."""
    for effect in effects:
        yield from flattened(e for one in effect.one_of for e in one) if effect.one_of else [effect]


def refuse_verbs(effects: Iterable[Effect], verbs: Iterable[str], why: str, *place: str) -> None:
    for at, effect in enumerate(effects):
        if refused := {one.verb for one in flattened([effect])}.intersection(verbs):
            raise Fault(f"`{min(refused)}` {why}", *place, at)


def _an_abilitys(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    for at, effect in enumerate(effects):
        if any(one.to == "source" for one in flattened([effect])):
            raise Fault("only a status has a `source`; use `self` or `target`", at, "to")
    refuse_verbs(effects, ["change"], NEEDS_ITS_EVENT["change"])
    return effects


NEEDS_ITS_EVENT = {
    "change": f"works only in a trigger on one of these: {', '.join(CHANGEABLE)}",
    "cancel": f"works only in an interrupt, or in a trigger on: {', '.join(AT_ONCE_EVENTS)}",
    "redirect": "works only in an interrupt, or in a trigger on `targeted` or `would_act`",
}
OwnEffects = Annotated[Effects, AfterValidator(_an_abilitys)]
