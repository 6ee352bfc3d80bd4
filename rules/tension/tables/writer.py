"""What every part of writing Tension's tables shares: how statuses and words are numbered."""

from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import Any

from ...encounter import Member
from ...engine import words
from ...engine.bits import bit, first
from ...engine.expressions import LABEL, OF_RULESET
from ...errors import InputError
from ...language.conditions import SHARED_QUANTITIES
from ...limits import MAX_KINDS_NAMED, MAX_STATUSES
from ...table_writer import TableWriter, as_set
from ..combatant import Slot
from ..encounter import TensionEncounter
from ..engine import records, state
from ..engine.occasions import FACT_BITS, FACT_MASK
from ..engine.quantities import STACKS_OF
from ..mechanics.effects import Infliction
from ..mechanics.statuses import covered, named
from ..words import (
    ABOUT_TO_LAND,
    DEGREES,
    FACTS,
    MODIFIABLE,
    RESERVED,
    STATUSES,
    TRIGGER_EVENTS,
    statuses_in,
)


class Writer(TableWriter):
    encounter: TensionEncounter  # pyright: ignore[reportIncompatibleVariableOverride]

    def __init__(
        self, tables: Any, encounter: TensionEncounter, members: Sequence[Member[Any]]
    ) -> None:
        super().__init__(tables, encounter, members)
        self.statuses = encounter.statuses_in_play(members)
        if len(self.statuses) > MAX_STATUSES:
            raise InputError(f"more than the limit of {MAX_STATUSES} home-made statuses")
        self.status_names: list[str] = list(STATUSES)
        for status in self.statuses:
            # The first of a name keeps it, so that a newcomer's namesake renames nothing.
            numbered = (f"{status.name} {number}" for number in count(2))
            free = (one for one in chain([status.name], numbered) if one not in self.status_names)
            self.status_names.append(next(free))
        self.saved_names["statuses"] = self.status_names[state.FIRST_CUSTOM :]
        self.kinds = {"crit": state.CRIT_KIND, "strike": state.STRIKE_KIND, "miss": state.MISS_KIND}
        """A bit for each word that some trait or trigger asks about."""
        self.abilities: list[tuple[records.AbilityRecord, Slot]] = []
        """All that are written. They learn their kinds last, when every word has its bit."""
        self.heals: list[tuple[records.EffectRecord, list[str]]] = []
        """Likewise for spells' `heals`, each with the words that it is known by."""
        self.triggers: list[tuple[records.TriggerRecord, str]] = []
        """Likewise, each with the name of its trait."""
        self.multiplied: set[str] = set()
        """The words in `takes` and `deals`."""
        self.delays = False
        """Whether an effect can give any ability a cooldown."""
        self.strikes: list[tuple[Any, int | None]] = []
        """What `strike` effects use: a skill or a name, and the place that has the effect."""
        self.strike_effects: list[tuple[records.EffectRecord, int]] = []
        """Each with its number in `strikes`."""

    def strike_number(self, written: Any, holder: int | None) -> int:
        if (written, holder) not in self.strikes:
            self.strikes.append((written, holder))
        return self.strikes.index((written, holder))

    def kind_set(self, named_kinds: Iterable[str]) -> int:
        for word in (named_kinds := list(named_kinds)):
            if word not in self.kinds and len(self.kinds) > MAX_KINDS_NAMED + 2:
                raise InputError(f"more than the limit of {MAX_KINDS_NAMED} kinds of strike named")
            self.kinds.setdefault(word, bit(len(self.kinds)))
        return sum({self.kinds[word] for word in named_kinds})

    def status_set(self, status_words: Iterable[str]) -> int:
        """The statuses that a list of names and groups covers."""
        status_words = tuple(status_words)
        seven = (STATUSES.index(one) for one in statuses_in(status_words) if one in STATUSES)
        custom = (at for word in status_words for at in covered(word, self.statuses))
        return as_set(seven) | as_set(custom) << state.FIRST_CUSTOM

    def custom_status(self, infliction: Infliction) -> int:
        """Its place among the home-made statuses."""
        if not isinstance(infliction.status, str):
            return [one.as_data() for one in self.statuses].index(infliction.status.as_data())
        if not (places := named(infliction.status, self.statuses)):
            raise InputError(f"this fight has no status called '{infliction.status}'")
        return places[0]

    def measure_of(self, quantity: str) -> tuple[int, int]:
        if quantity in (*RESERVED, *SHARED_QUANTITIES):
            return super().measure_of(quantity)
        if places := named(quantity, self.statuses):
            return OF_RULESET, STACKS_OF + (as_set(places) << state.FIRST_CUSTOM)
        members = enumerate(self.members)
        tagged = as_set(at for at, one in members if quantity in one.combatant.labels())
        return (LABEL, tagged) if tagged else super().measure_of(quantity)

    def fact_of(self, word: str) -> dict[str, Any]:
        if word in FACTS:  # which the way of a plain strike does not note
            self.tables.is_elaborate = True
            self.tables.follows_actions |= word == "paid"
            return {"kind": 1, "which": FACT_BITS * FACTS.index(word), "named": FACT_MASK}
        return {"which": first(self.kind_set([word])), "named": 1}

    def known_kinds(self, words: Iterable[object]) -> int:
        """The set of those words that anything asks about."""
        return sum({self.kinds.get(str(word), 0) for word in words if word})

    def word_for(self, kind: int, what: int) -> tuple[str, str]:
        if kind == words.AFFLICTS:
            status, degree = divmod(what, len(DEGREES))
            return self.status_names[status], DEGREES[degree] if degree else ""
        if kind in (words.RESISTS, words.RECOVERS, words.SUFFERS):
            return self.status_names[what], ""
        if kind in (words.MODIFIES, words.WEARS_OFF):
            return MODIFIABLE[what], ""
        if kind in (words.CHANGES, words.CANCELS):
            return ABOUT_TO_LAND.get(TRIGGER_EVENTS[what], ""), ""
        if kind in (words.CAUGHT, words.ESCAPES, words.HAZARD_HURTS):
            hazards = self.encounter.field.hazards
            return hazards[what - 1].name if what <= len(hazards) else "a hazard", ""
        return "", ""
