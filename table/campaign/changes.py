"""What a page can ask to have changed in a campaign. Each change is saved whole, and once."""

from typing import Any, Literal, NamedTuple

from ...rules.errors import InputError
from ...rules.files.names import slug
from ..requests import Key, Request
from . import library, party
from .builder.editing import opened
from .campaign import Campaign, Data
from .encounters.encounter_files import check_shape, keeping_in_step, open_saved, write_encounter
from .encounters.review import resolve
from .entries import merged, unused_name, written_out
from .files import drafts, history, removed
from .files.storage import Missing, stem
from .folder import DataFolder
from .overview import encounter_names


class Outcome(NamedTuple):
    said: str
    subject: str | None = None
    """The id of what was made or changed."""


class Change(Request):
    id: Key
    draft: str | None = None
    """The key of the draft that this saves, which is then forgotten."""

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        raise NotImplementedError


def carry_out(campaign: Campaign, folder: DataFolder, change: Change) -> Data:
    """A request that is sent again gets its first answer, and changes nothing."""
    if (done := history.find(campaign.files, change.id)) is None:
        said, subject = change.apply(campaign, folder)
        drafts.forget_draft(campaign, change.draft)
        done = history.record(campaign.files, change.id, said, subject)
    can_undo = bool(done.texts or done.moves)
    return {"id": change.id, "said": done.said, "subject": done.subject, "can_undo": can_undo}


class Rename(Change):
    type: Literal["rename"]
    name: str

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        campaign.change_settings(name=self.name)
        return Outcome(f"The campaign is now called {campaign.settings.name}.")


class SetRules(Change):
    type: Literal["rules"]
    rules: Data

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        house, notes = campaign.read(type(campaign.house()), self.rules), []
        with keeping_in_step(campaign):
            campaign.change_settings(house_rules=house.as_data())
            for card in party.members(campaign):
                if "fault" not in card:
                    notes += party.update_member(campaign, card["id"], campaign.member(card["id"]))
        return Outcome(" ".join(["The house rules were changed.", *notes]))


class SaveEncounter(Change):
    type: Literal["save_encounter"]
    encounter: str | None = None
    data: Data

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        found = resolve(campaign, check_shape(self.data))
        if name := campaign.ordered("encounters").get(self.encounter or ""):
            write_encounter(campaign, name, found.draft)
            return Outcome(f"Saved {found.encounter.name}.", self.encounter)
        return Outcome(f"Saved {found.encounter.name}.", add_encounter(campaign, found.draft))


def add_encounter(campaign: Campaign, draft: Data, after: str | None = None) -> str:
    """Gives its id."""
    order = list(campaign.ordered("encounters"))
    title = str(draft.get("name") or "")
    name = campaign.files.free_name("encounters", title, ".yaml", "removed/encounters")
    order.insert(order.index(after) + 1 if after else len(order), stem(name))
    write_encounter(campaign, name, draft)
    campaign.change_settings(encounters=order)
    return stem(name)


class SaveEntry(Change):
    type: Literal["save_entry"]
    shelf: str
    replaces: str | None = None
    data: Data

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        if campaign.one_off:
            raise InputError("Only a campaign has a library.")
        name = library.save_entry(campaign, self.shelf, self.data, self.replaces)
        return Outcome(f"Saved {name} in the library.", name)


class Join(Change):
    type: Literal["join"]
    characters: list[Data | str]
    posted: str | None = None
    """The player's own sheet, where there is one character."""

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        said, key = [], None
        with keeping_in_step(campaign):
            for written in self.characters:
                # A member is a copy, so that later changes to the library leave it alone.
                data = opened(campaign, campaign.combatant_kind.__name__, written)
                key, notes = party.join(campaign, data, self.posted)
                said += [f"{campaign.member(key).name} joined the party.", *notes]
        return Outcome(" ".join(said), key)


class SaveMember(Change):
    type: Literal["save_member"]
    member: str
    before: Data
    """The member when the form was opened. What has changed since then is kept."""
    data: Data
    posted: str | None = None

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        kind = campaign.combatant_kind
        now = opened(campaign, kind.__name__, campaign.written_member(self.member))
        data = {k: v for k, v in merged(now, self.before, self.data).items() if v is not None}
        one = campaign.read_strictly(kind, data)
        party.check_name(campaign, self.member, one.name)
        party.write_member(campaign, self.member, data)
        party.keep_posted(campaign, self.member, self.posted)
        notes = party.update_member(campaign, self.member, one)
        return Outcome(" ".join([f"Saved {one.name}.", *notes]), self.member)


class SetAbsent(Change):
    type: Literal["absent"]
    member: str
    absent: bool

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        campaign.file_of("party", self.member)
        others = [key for key in campaign.settings.absent if slug(key) != slug(self.member)]
        with keeping_in_step(campaign):
            campaign.change_settings(absent=others + [self.member] * self.absent)
        name = party.member_names(campaign).get(self.member, self.member)
        return Outcome(f"{name} sits out the next fights." if self.absent else f"{name} is back.")


class Act(Change):
    type: Literal["act"]
    member: str | None = None
    """By default, everybody who is not absent."""
    activity: str
    values: Data = {}  # noqa: RUF012

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        keys = [self.member] if self.member else campaign.present()
        return Outcome(party.act(campaign, keys, self.activity, self.values))


class _OfOne(Change):
    """Is about one thing in a list. `within` is `party`, `encounters` or a library's shelf."""

    within: str
    subject: str


class Copy(_OfOne):
    type: Literal["copy"]

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        if self.within == "encounters":
            draft = open_saved(campaign, self.subject)
            name = unused_name(str(draft["name"]), encounter_names(campaign))
            key = add_encounter(campaign, draft | {"name": name}, after=self.subject)
        elif self.within == "party":
            with keeping_in_step(campaign):
                key, _ = party.join(campaign, written_out(campaign, campaign.member(self.subject)))
            name = campaign.member(key).name
        else:
            key = name = library.copy_entry(campaign, self.within, self.subject)
        return Outcome(f"Made the copy {name}.", key)


class Reorder(_OfOne):
    type: Literal["reorder"]
    by: Literal[-1, 1]

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        if self.within in ("party", "encounters"):
            campaign.file_of(self.within, self.subject)
            order = list(campaign.ordered(self.within))
            with keeping_in_step(campaign):
                moved = self._moved(order, order.index(self.subject))
                campaign.change_settings(**{self.within: moved})
        else:
            shelves, at = campaign.shelves(), library.place_of(campaign, self.within, self.subject)
            campaign.write_shelves(shelves | {self.within: self._moved(shelves[self.within], at)})
        return Outcome(f"Changed the order of the {self.within}.")

    def _moved(self, order: list[Any], at: int) -> list[Any]:
        order.insert(max(0, at + self.by), order.pop(at))
        return order


class Remove(_OfOne):
    """It can also be `within` the `games`, the saved `parties` or the `drafts`."""

    type: Literal["remove"]

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        match self.within:
            case "party" | "encounters":
                name = campaign.file_of(self.within, self.subject)
                with keeping_in_step(campaign):
                    title = removed.remove_file(campaign, self.within, name)
            case "games" | "parties":
                if (name := f"{self.within}/{self.subject}") not in campaign.files.names(
                    self.within, ""
                ):
                    raise Missing("That is not among this folder's saved files.")
                title = removed.remove_file(campaign, self.within, name)
            case "drafts":
                draft = drafts.set_aside(campaign, self.subject)
                return Outcome(f"Discarded the draft of {draft.title}." if draft else "Discarded.")
            case shelf:
                removed.remove_entry(campaign, shelf, title := self.subject)
        return Outcome(f"Removed {title}.")


class Restore(Change):
    type: Literal["restore"]
    subject: str

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        return Outcome(f"Brought back {removed.restore(campaign, self.subject)}.")


class Undo(Change):
    type: Literal["undo"]
    change: str

    def apply(self, campaign: Campaign, folder: DataFolder) -> Outcome:
        with library.breaking_nothing(campaign):
            undone = history.undo(campaign.files, self.change)
            campaign.read_again()
        return Outcome(f"Undone: {undone.said}")


AnyChange = (
    Rename
    | SetRules
    | SaveEncounter
    | SaveEntry
    | Join
    | SaveMember
    | SetAbsent
    | Act
    | Copy
    | Reorder
    | Remove
    | Restore
    | Undo
)
