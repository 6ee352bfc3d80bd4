"""What a campaign asks of its ruleset. A ruleset with no part here gets these defaults."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, Literal, NamedTuple

from ...rules.files.document import Document
from ...rules.files.library import Library
from ...rules.files.model import Model
from ...rules.registry import RULESETS


@dataclass(frozen=True)
class PartyContext:
    """The campaign's rules and content, under which a character changes between fights."""

    house: Any
    library: Library
    party: Mapping[str, Any]
    """The members who are here, by id."""


class Activity(Model):
    """Something that a character does between fights. Its fields are what the GM is asked."""

    needs_engine: ClassVar[bool] = False
    permission: ClassVar[Literal["may_spend", "may_shop"] | None] = None
    """What lets a player do it from their seat."""

    def carry_out(self, key: str, context: PartyContext) -> tuple[dict[str, Any], str]:
        """The members whom it changes, by id, when the one with this id does it."""
        changed, said = self.apply(context.party[key], context)
        return {key: changed}, said

    def apply(self, character: Any, context: PartyContext) -> tuple[Any, str]:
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
class PanelRow:
    title: str
    detail: str = ""
    offers: Sequence[Offer] = ()


@dataclass(frozen=True)
class Panel:
    """One tab of a character's page."""

    title: str
    note: str = ""
    offers: Sequence[Offer] = ()
    rows: Sequence[PanelRow] = ()


class Resource(NamedTuple):
    """A number of a character's that a fight adds to or takes from."""

    key: str
    name: str = ""
    """Where each entry on the shelf `key` has such a number."""


class CampaignPart:
    awards: ClassVar[Mapping[str, str]] = {}
    """The titles of a character's numbers that a fight adds to, by key."""
    earnings: ClassVar[Mapping[str, str]] = {}
    """Likewise, all that the campaign counts up and a player's own sheet may leave out."""
    resource_keys: ClassVar[tuple[str, ...]] = ()
    """The keys of a combatant that its `resources` stand for."""
    situation: ClassVar[tuple[str, ...]] = ("count", "concealed", "arrives")
    """The keys of a combatant that belong to one encounter and not to the combatant."""
    activities: ClassVar[Sequence[type[Activity]]] = ()
    party_offers: ClassVar[Sequence[Offer]] = ()
    """What the whole party can do at once."""

    def wording(self) -> dict[str, Any]:
        """What the forms take from the rules. The ruleset's file in `wording` adds to it."""
        return {}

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

    def resources(self, one: Any, house: Any) -> dict[Resource, int]:
        return {Resource(key): getattr(one, key) for key in self.resource_keys}

    def with_resources(
        self, data: dict[str, Any], resources: Mapping[Resource, int], fighter: Any, house: Any
    ) -> Any:
        """The character of that data with those resources. What is new comes from the `fighter`."""
        numbers = {key: resources[Resource(key)] for key in self.resource_keys}
        return fighter.read(Document(data | numbers, fighter.name))

    def change_in_words(self, resource: Resource, by: int) -> str:
        return f"{by:+} {resource.key}"

    def as_known(self, one: Any) -> Any:
        """Without what its own player is still to find out."""
        return one

    def rested(self, one: Any, house: Any) -> Any:
        return one

    def reward(self, party: Sequence[Any], foe: Any, house: Any) -> tuple[str, dict[str, int]]:
        """Why an enemy is worth what it is, and what each of the party gets for it."""
        return "", {}

    def panels(self, one: Any, context: PartyContext) -> list[Panel]:
        return []


@cache
def part_for(ruleset: str) -> CampaignPart:
    module = RULESETS[ruleset].part("foecraft.table.campaign")
    return module.PART if module else CampaignPart()
