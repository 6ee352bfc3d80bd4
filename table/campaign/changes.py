"""What a page can ask to have changed in a campaign. Each change is saved whole, and once."""

from dataclasses import replace
from typing import Any, Literal, NamedTuple

from ...rules.errors import InputError
from ...rules.files.names import slug
from ..requests import Key, Request
from . import library, party, renames
from .builder.editing import opened
from .builder.forms import SCENE
from .campaign import Campaign, Data
from .encounters import encounter_files as files
from .encounters.review import resolve
from .entries import unused_name, without, written_out
from .files import drafts, history, removed
from .files.storage import stem
from .folder import DataFolder
from .merging import Base, Conflict, Merge, Preference
from .overview import encounters


class Reply(NamedTuple):
    said: str
    subject: str | None = None
    """The id of what was made or changed."""


class Change(Request):
    id: Key
    draft: str | None = None
    """The key of the draft that this saves, which is then forgotten."""
    seen: str | None = None
    """That draft's stamp."""

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        raise NotImplementedError


def carry_out(campaign: Campaign, folder: DataFolder, change: Change) -> Data:
    """A request that is sent again gets its first answer, and changes nothing."""
    if (done := history.find(campaign.store, change.id)) is None:
        drafts.forget_draft(campaign, change.draft or "", change.seen)
        said, subject = change.apply(campaign, folder)
        renames.check_nothing_breaks(campaign)
        done = history.record(campaign.store, change.id, said, subject)
    can_undo = bool(done.digests)
    return {"id": change.id, "said": done.said, "subject": done.subject, "can_undo": can_undo}


class _Save(Change):
    data: Data
    base: Base | None = None
    """What `data` was made from. Only something new has none."""
    prefer: Preference | None = None
    """The GM's choice, after a conflict."""

    def renamed(self, campaign: Campaign, form: str, written: Any) -> Any:
        revision = self.base and self.base.revision
        return renames.followed(renames.since(campaign, revision), form, written)

    def merged(self, campaign: Campaign, form: str, now: Data) -> Data:
        if self.base is None:
            raise InputError("That does not say what it was made from. Reload the page.")
        base, mine = (self.renamed(campaign, form, one) for one in (self.base.data, self.data))
        if form == SCENE:
            base, mine, now = (files.stored_form(campaign, one) for one in (base, mine, now))
        merge = Merge(campaign.ruleset.name, base, mine, now, self.prefer or "mine")
        if merge.conflicts and not self.prefer:
            raise Conflict(merge.conflicts)
        if form == SCENE:
            return merge.data
        return renames.with_renamed_parts(campaign, form, now, merge.data)


class Rename(Change):
    type: Literal["rename"]
    name: str

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        campaign.change_settings(name=self.name)
        return Reply(f"The campaign is now called {campaign.settings.name}.")


class SetRules(Change):
    type: Literal["rules"]
    rules: Data
    """Only those to change. None gives a rule its usual value."""

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        campaign.change_settings(house_rules=campaign.house(self.rules).as_data())
        notes = [
            note
            for card in party.members(campaign)
            if "fault" not in card
            for note in party.update_member(campaign, card["id"], campaign.member(card["id"]))
        ]
        return Reply(" ".join(["The house rules were changed.", *notes]))


class SaveEncounter(_Save):
    type: Literal["save_encounter"]
    encounter: str | None = None

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        name = campaign.ordered("encounters").get(self.encounter or "")
        if name:
            now = files.with_party(campaign, files.open_saved(campaign, name))
            data = self.merged(campaign, SCENE, now)
        else:
            data = self.renamed(campaign, SCENE, self.data)
        draft = files.with_party(campaign, files.check_shape(data))
        found = resolve(campaign, draft)
        # A campaign's encounter is fitted whenever it is read, so it can keep what is left out.
        key = write_encounter(campaign, found.fitted if campaign.one_off else draft, name)
        return Reply(f"Saved {found.encounter.name}.", key)


def write_encounter(campaign: Campaign, draft: Data, name: str | None, after: str = "") -> str:
    """Gives its id. Without a file's `name` it is a new one."""
    if name is None:
        order = list(campaign.ordered("encounters"))
        taken = {stem(one["key"]) for one in removed.removed(campaign)}
        name = campaign.store.free_name("encounters", str(draft.get("name") or ""), taken)
        order.insert(order.index(after) + 1 if after else len(order), stem(name))
        campaign.change_settings(encounters=order)
    campaign.store.write_data(name, files.file_data(campaign, files.stored_form(campaign, draft)))
    return stem(name)


class SaveEntry(_Save):
    type: Literal["save_entry"]
    shelf: str
    replaces: str | None = None
    as_copy: bool = False
    """It then gets a name that no entry has, so that it takes the place of none."""

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        if campaign.one_off:
            raise InputError("Only a campaign has a library.")
        kind, old, now = library.kind_of(campaign, self.shelf), None, {}
        if self.replaces:
            old = self.renamed(campaign, kind.__name__, self.replaces)
            library.place_of(campaign, self.shelf, old)
            now = opened(campaign, kind.__name__, old)
            data = self.merged(campaign, kind.__name__, now)
        else:
            data = self.renamed(campaign, kind.__name__, self.data)
            data = renames.with_renamed_parts(
                campaign, kind.__name__, self.base and self.base.data, data
            )
        hidden = not old and campaign.library.find(kind.shelves, str(data.get("name")))
        if hidden and self.as_copy:
            free = unused_name(f"My {data['name']}", campaign.library.names(*kind.shelves))
            data, hidden = without(data, ["aliases"]) | {"name": free}, None
        name = library.save_entry(campaign, self.shelf, data, old)
        renames.rename_parts(campaign, name, kind.__name__, now, data)
        note = " It takes the place of the ready-made one in this campaign." if hidden else ""
        return Reply(f"Saved {name} in the library.{note}", name)


class Join(Change):
    type: Literal["join"]
    characters: list[Data | str]
    posted: str | None = None
    """The player's own sheet, where there is one character."""

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        said, key = [], None
        for written in self.characters:
            # A member is a copy, so that later changes to the library leave it alone.
            data = opened(campaign, campaign.combatant_kind.__name__, written)
            key, notes = party.join(campaign, data, self.posted)
            said += [f"{campaign.member(key).name} joined the party.", *notes]
        return Reply(" ".join(said), key)


class SaveMember(_Save):
    type: Literal["save_member"]
    member: str
    posted: str | None = None

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        kind = campaign.combatant_kind
        now = opened(campaign, kind.__name__, campaign.written_member(self.member))
        data = {k: v for k, v in self.merged(campaign, kind.__name__, now).items() if v is not None}
        campaign.read_strictly(kind, data)
        party.write_member(campaign, self.member, data)
        renames.rename_parts(campaign, f"party/{self.member}", kind.__name__, now, data)
        party.keep_posted(campaign, self.member, self.posted)
        notes = party.update_member(campaign, self.member, one := campaign.member(self.member))
        return Reply(" ".join([f"Saved {one.name}.", *notes]), self.member)


class SetAbsent(Change):
    type: Literal["absent"]
    member: str
    absent: bool

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        campaign.file_of("party", self.member)
        others = [key for key in campaign.settings.absent if slug(key) != slug(self.member)]
        campaign.change_settings(absent=others + [self.member] * self.absent)
        name = campaign.member_names().get(self.member, self.member)
        return Reply(f"{name} sits out the next fights." if self.absent else f"{name} is back.")


class Act(Change):
    type: Literal["act"]
    member: str | None = None
    """By default, everybody who is not absent."""
    activity: str
    values: Data = {}  # noqa: RUF012

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        keys = [self.member] if self.member else campaign.present()
        return Reply(party.act(campaign, keys, self.activity, self.values))


class _OfOne(Change):
    """Is about one thing in a list. `within` is `party`, `encounters` or a library's shelf."""

    within: str
    subject: str


class Copy(_OfOne):
    type: Literal["copy"]

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        if self.within == "encounters":
            data = files.open_saved(campaign, campaign.file_of(self.within, self.subject))
            name = unused_name(str(data["name"]), (one["name"] for one in encounters(campaign)))
            draft = files.with_party(campaign, data | {"name": name})
            key = write_encounter(campaign, draft, None, after=self.subject)
        elif self.within == "party":
            key, _ = party.join(campaign, written_out(campaign, campaign.member(self.subject)))
            name = campaign.member(key).name
        else:
            key = name = library.copy_entry(campaign, self.within, self.subject)
        return Reply(f"Made the copy {name}.", key)


class Reorder(_OfOne):
    type: Literal["reorder"]
    by: Literal[-1, 1]

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        if self.within in ("party", "encounters"):
            campaign.file_of(self.within, self.subject)
            order = list(campaign.ordered(self.within))
            campaign.change_settings(**{self.within: self._moved(order, order.index(self.subject))})
        else:
            shelves, at = campaign.shelves(), library.place_of(campaign, self.within, self.subject)
            campaign.write_shelves(shelves | {self.within: self._moved(shelves[self.within], at)})
        return Reply(f"Changed the order of the {self.within}.")

    def _moved(self, order: list[Any], at: int) -> list[Any]:
        order.insert(max(0, at + self.by), order.pop(at))
        return order


class Remove(_OfOne):
    """It can also be `within` the `games`, the saved `parties` or the `drafts`."""

    type: Literal["remove"]

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        if self.within != "drafts":
            return Reply(f"Removed {removed.remove(campaign, self.within, self.subject)}.")
        draft = drafts.set_aside(campaign, self.subject)
        return Reply(f"Discarded the draft of {draft.title}." if draft else "Discarded.")


class Restore(Change):
    type: Literal["restore"]
    subject: str

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        return Reply(f"Brought back {removed.restore(campaign, self.subject)}.")


class Undo(Change):
    type: Literal["undo"]
    change: str

    def apply(self, campaign: Campaign, folder: DataFolder) -> Reply:
        store, names = campaign.store, campaign.member_names()
        undone = history.undo(store, self.change)
        campaign.read_again()
        for name in [one for one in store.files if one.endswith((".yaml", ".yml"))]:
            renames.follow_in_file(campaign, name, renames.since(campaign, undone.revision))
        for one in reversed(renames.since(campaign, undone.revision - 1, until=undone.revision)):
            renames.rename(campaign, replace(one, old=one.new, new=one.old), undone.when)
        for key, name in campaign.member_names().items():
            if names.get(key) != name:
                party.check_name(campaign, key, name)
        renames.check_files(campaign)
        return Reply(f"Undone: {undone.said}")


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
