"""Effects: one verb each, with whom it goes to and when."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from ...files.library import Entry, Library, Reading, in_library
from ...files.model import (
    Bonus,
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
from ...language.amounts import AmountText
from ...language.conditions import ConditionText
from ...limits import MAX_EFFECTS
from ..words import DEGREES, RECIPIENTS, STATS, STATUSES
from .bonuses import Modifier

Degree = Annotated[str, one_of(DEGREES, "degree")]
StatusOrGroup = Word
"""Home-made statuses count too, so only the encounter can tell whether it names one."""
Chance = Annotated[Percent, Field(le=100)]
Revival = Annotated[Percent, Field(ge=5, le=100)]


def _read_status(kind: type[Entry], written: Any, reading: Reading | None) -> Any:
    if not isinstance(written, str):
        return kind.model_validate(written, context=reading)
    return as_key(written) if as_key(written) in STATUSES else _Named(name=written).name


def _read_skill(kind: type[Entry], written: Any, reading: Reading | None) -> Any:
    if isinstance(written, str):
        return _Named(name=written).name
    return kind.model_validate(written, context=reading)


def _read_summon(kind: type[Entry], written: Any, reading: Reading | None) -> Any:
    reading = reading or Reading(Library(kind.ruleset))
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
    if summon.count > 1:
        raise Fault("a summoning targets its caster and brings one creature")
    if summon.hp == 0:
        raise Fault("a summon needs at least 1 HP to stand", "hp")
    return summon


def _read_form(kind: type[Entry], written: Any, reading: Reading | None) -> Any:
    """A form that has been met already stays a name, since forms may name each other."""
    if reading is None or reading.keeps_forms:
        named = isinstance(written, str)
        return _Named(name=written).name if named else kind.model_validate(written, context=reading)
    if isinstance(written, str):
        if slug(written) in reading.forms or not in_library(kind, written, reading):
            return _Named(name=written).name
    elif any(written is other for other in reading.forms.values()):
        return next(name for name, other in reading.forms.items() if other is written)
    name = written if isinstance(written, str) else kind.name_in(written)
    reading.forms[slug(name)] = written
    reading.form_depth += 1
    try:
        return kind.model_validate(written, context=reading)
    finally:
        reading.form_depth -= 1


class _Named(Model):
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
    """How long a Charm lasts (2 turns unless given), or a home-made status."""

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
    def faces(self) -> tuple[str, ...]:
        if self.degree or self.status == "charm":
            return (self.degree or "light",) * 4
        return self.d4 or DEGREES

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.is_custom:
            return self
        if self.d4 and (self.degree or self.status == "charm"):
            raise Fault("no d4 is rolled for a Charm, or where a `degree` is given", "d4")
        if self.turns and self.status != "charm":
            raise Fault("only a Charm takes `turns`; the others last as the rules say", "turns")
        return self


def is_good(written: Any, reading: Reading | None) -> bool:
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
    hurt: AmountText | None = None
    heal: AmountText | None = None
    shield: AmountText | None = None
    revive: Revival | None = None
    inflict: Annotated[Several[Infliction], Field(max_length=MAX_EFFECTS)] = ()
    cure: Several[StatusOrGroup] = ()
    modify: Modifier | None = None
    restore: Positive | None = None
    drain: Positive | None = None
    hide: bool = False
    reveal: bool = False
    summon: Summon = None
    tension: Bonus = 0
    dispel: bool = False
    steal: bool = False
    strike: Annotated[Any, Nested("tension", "skills", _read_skill)] = None
    """A Skill, or the name of one of the user's own abilities."""
    become: Annotated[Any, Nested("tension", "monsters", _read_form)] = None
    """A TensionCombatant, or the name of one that stands elsewhere in the encounter."""
    flee: bool = False
    say: Annotated[Prose, Field(max_length=500)] | None = None

    to: Annotated[str, one_of(RECIPIENTS, "recipient")] | None = None
    """By default `target` in `on_hit`, and `self` elsewhere."""
    condition: ConditionText | None = Field(None, alias="if")
    chance: Chance = 100

    @property
    def verb(self) -> str:
        return next(self._verbs())

    @property
    def value(self) -> Any:
        """What stands after its verb."""
        return getattr(self, self.verb)

    def _verbs(self) -> Iterator[str]:
        return (verb for verb in VERBS if getattr(self, verb))

    @model_validator(mode="after")
    def _check(self) -> Self:
        verbs = list(self._verbs())
        if not verbs:
            raise Fault(f"an effect needs one of these verbs: {', '.join(VERBS)}")
        if len(verbs) > 1:
            cause = f"an effect has one verb, so list `{verbs[0]}` and `{verbs[1]}` as two effects"
            raise Fault(cause, verbs[1])
        if self.modify and not self.modify.given():
            raise Fault("changes nothing; give it a stat, as in {armor: -4}", "modify")
        if self.strike and not isinstance(self.strike, str) and not self.strike.strikes:
            raise Fault(f"'{self.strike.name}' is not aimed at a foe, so it is no strike", "strike")
        return self


VERBS = tuple(Effect.model_fields)[: tuple(Effect.model_fields).index("to")]
Effects = Annotated[Several[Effect], Field(max_length=MAX_EFFECTS)]


def _without_source(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    for at, effect in enumerate(effects):
        if effect.to == "source":
            raise Fault("only a status has a `source`; use `self` or `target`", at, "to")
    return effects


OwnEffects = Annotated[Effects, AfterValidator(_without_source)]
