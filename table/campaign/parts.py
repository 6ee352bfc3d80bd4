"""What a campaign asks of its ruleset. A ruleset with no part here gets these defaults."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, NamedTuple

from ...rules.files.document import Document
from ...rules.files.library import Library
from ...rules.files.model import Model
from ...rules.registry import RULESETS


@dataclass(frozen=True)
class Wording:
    """How a form shows one key of a file."""

    label: str
    hint: str = ""
    group: str = ""
    """The heading under which the menu of further keys offers it."""
    examples: tuple[str, ...] = ()
    noun: str = ""
    """What one part of its list is called."""
    options: Mapping[Any, str] = field(default_factory=dict)
    """Labels by value, where the key takes one of a few values that need saying differently."""
    unset: str = "As usual"
    """What a choice is called while it has no value."""
    otherwise: str = ""
    """The label of a last option, which opens the key's own control."""
    impersonal: bool = False
    """Whether its condition belongs to nobody, and so can only speak of others by name."""
    names_from: tuple[str, ...] = ()
    """The shelves whose entries its text may name."""
    displaces: tuple[str, ...] = ()
    """The keys that go when it is added, as they would mean something else or nothing."""


@dataclass(frozen=True)
class Layout:
    """How a form starts."""

    shown: tuple[str, ...] = ()
    """The keys that it shows even while they are empty, in this order."""
    blank: Mapping[str, Any] = field(default_factory=dict)
    """What a new entry holds."""
    one_of: tuple[str, ...] = ()
    """The keys of which it has exactly one."""


@dataclass(frozen=True)
class Surroundings:
    """The campaign's rules and content, under which a character changes between fights."""

    house: Any
    library: Library
    party: Mapping[str, Any]
    """The members who are here, by id."""


class Activity(Model):
    """Something that a character does between fights. Its fields are what the GM is asked."""

    needs_engine: ClassVar[bool] = False

    def carry_out(self, key: str, around: Surroundings) -> tuple[dict[str, Any], str]:
        """The members whom it changes, by id, when the one with this id does it."""
        changed, said = self.apply(around.party[key], around)
        return {key: changed}, said

    def apply(self, character: Any, around: Surroundings) -> tuple[Any, str]:
        """The character afterwards, and a sentence that says what happened."""
        raise NotImplementedError


@dataclass(frozen=True)
class Offer:
    """A button that starts an activity."""

    label: str
    activity: type[Activity]
    values: Mapping[str, Any] = field(default_factory=dict)
    asks: tuple[str, ...] = ()
    """The activity's fields that the GM fills in first."""
    possible: bool = True


@dataclass(frozen=True)
class Row:
    title: str
    detail: str = ""
    offers: Sequence[Offer] = ()


@dataclass(frozen=True)
class Panel:
    """One tab of a character's page."""

    title: str
    note: str = ""
    offers: Sequence[Offer] = ()
    rows: Sequence[Row] = ()


class Amount(NamedTuple):
    """A number of a character's that a fight adds to or takes from."""

    key: str
    name: str = ""
    """Where each entry on the shelf `key` has such a number."""


class CampaignPart:
    about: ClassVar[str] = ""
    """One line that helps a GM to choose the ruleset."""
    sheet_example: ClassVar[str] = ""
    word_examples: ClassVar[Mapping[str, str]] = {}
    """By shelf, for those whose entries can be typed in words."""
    wording: ClassVar[Mapping[str, Wording]] = {}
    """By key, or by `Model.key` where one model differs."""
    words: ClassVar[Mapping[str, str]] = {}
    """How the words of files are shown, where that is not as they are written."""
    measurable: ClassVar[tuple[str, ...]] = ()
    """The shelves whose entries "Is this fair?" can measure."""
    flags: ClassVar[tuple[str, ...]] = ()
    """The quantities of conditions that are either so or not."""
    causes: ClassVar[Mapping[str, str]] = {}
    """What to say in place of a fault that only makes sense in a file, by its code."""
    layouts: ClassVar[Mapping[str, Layout]] = {}
    """By the name of a model, or of one of its bases."""
    awards: ClassVar[Mapping[str, str]] = {}
    """The titles of a character's numbers that a fight adds to, by key."""
    amount_keys: ClassVar[tuple[str, ...]] = ()
    """The keys of a combatant that its `amounts` stand for."""
    situation: ClassVar[tuple[str, ...]] = ("count", "concealed", "arrives")
    """The keys of a combatant that belong to one encounter and not to the combatant."""
    activities: ClassVar[Sequence[type[Activity]]] = ()
    party_offers: ClassVar[Sequence[Offer]] = ()
    """What the whole party can do at once."""

    def facts(self, one: Any, house: Any) -> list[str]:
        """A few words each, for the line beside a combatant's name."""
        return []

    def abilities(self, one: Any, house: Any) -> list[str]:
        return []

    def health(self, one: Any, house: Any) -> float:
        """The share of its full health that it has."""
        return 1.0

    def progress(self, one: Any, house: Any) -> tuple[list[str], list[str]]:
        """What a party member has earned, and what waits for a decision."""
        return [], []

    def excess(self, one: Any, house: Any) -> dict[str, str]:
        """The keys that are above what these rules allow it, each with a note on dropping it."""
        return {}

    def amounts(self, one: Any, house: Any) -> dict[Amount, int]:
        return {Amount(key): getattr(one, key) for key in self.amount_keys}

    def with_amounts(
        self, data: dict[str, Any], amounts: Mapping[Amount, int], fighter: Any, house: Any
    ) -> Any:
        """The character of that data with those amounts. What is new comes from the `fighter`."""
        numbers = {key: amounts[Amount(key)] for key in self.amount_keys}
        return fighter.read(Document(data | numbers, fighter.name))

    def change_in_words(self, amount: Amount, by: int) -> str:
        return f"{by:+} {self.words.get(amount.key, amount.key)}"

    def rested(self, one: Any, house: Any) -> Any:
        return one

    def reward(self, party: Sequence[Any], foe: Any, house: Any) -> tuple[str, dict[str, int]]:
        """Why an enemy is worth what it is, and what each of the party gets for it."""
        return "", {}

    def panels(self, one: Any, around: Surroundings) -> list[Panel]:
        return []


@cache
def part_for(ruleset: str) -> CampaignPart:
    module = RULESETS[ruleset].part("foecraft.table.campaign")
    return module.PART if module else CampaignPart()
