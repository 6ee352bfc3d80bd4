"""What a page can ask to have changed in a campaign. Each change is saved whole, and once.

A save has the `base` that its `data` was made from, and after a conflict the GM's preference.
`within` is `party`, `encounters` or a library's shelf, and `subject` one thing there.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from inspect import signature
from operator import or_
from typing import Annotated, Any, Literal, NamedTuple

from fastapi import Body

from ...rules.errors import InputError
from ...rules.files.names import slug
from ..requests import Key, request_for
from . import library, party, renames
from .aftermath import Aftermath, Awards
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


_CHANGES: dict[str, Callable[..., Reply]] = {}


def change(function: Callable[..., Reply]) -> Callable[..., Reply]:
    """Its name is the request's `type`, and its parameters are the other keys."""
    return _CHANGES.setdefault(function.__name__, function)


def any_change() -> Any:
    """The type of a request for a change. `draft` and `seen` say which draft it saves."""
    shared = {"id": (Key, ...), "draft": (str, ""), "seen": (str | None, None)}
    kinds = (
        request_for(function, ("campaign", "folder"), type=(Literal[name], ...), **shared)
        for name, function in _CHANGES.items()
    )
    return Annotated[reduce(or_, kinds), Body(discriminator="type")]


def carry_out(campaign: Campaign, folder: DataFolder, id: str, type: str, **given: Any) -> Data:
    """A request that is sent again gets its first answer, and changes nothing."""
    if (done := history.find(campaign.store, id)) is None:
        drafts.forget_draft(campaign, given.pop("draft", ""), given.pop("seen", None))
        if "folder" in signature(_CHANGES[type]).parameters:
            given["folder"] = folder
        reply = _CHANGES[type](campaign, **given)
        renames.check_nothing_breaks(campaign)
        done = history.record(campaign.store, id, *reply)
    return {"id": id, "said": done.said, "subject": done.subject, "can_undo": bool(done.digests)}


def _merged(
    campaign: Campaign,
    form: str,
    data: Data,
    base: Base | None,
    now: Data | None,
    prefer: Preference | None,
) -> Data:
    """`data` with today's names, and with what has changed elsewhere between `base` and `now`."""
    since = renames.since(campaign, base and base.revision)
    data = renames.followed(since, form, data)
    if now is not None:
        if base is None:
            raise InputError("That does not say what it was made from. Reload the page.")
        versions = [renames.followed(since, form, base.data), data, now]
        if form == SCENE:
            versions = [files.stored_form(campaign, one) for one in versions]
        merge = Merge(campaign.ruleset.name, *versions, prefer=prefer or "mine")
        if merge.conflicts and not prefer:
            raise Conflict(merge.conflicts)
        data = merge.data
    return renames.with_renamed_parts(campaign, form, data, base.renames if base else ())


@change
def rename(campaign: Campaign, name: str) -> Reply:
    campaign.change_settings(name=name)
    return Reply(f"The campaign is now called {campaign.settings.name}.")


@change
def rules(campaign: Campaign, rules: Data) -> Reply:
    """Only those to change are given. None gives a rule its usual value."""
    campaign.change_settings(house_rules=campaign.house(rules).as_data())
    said = ["The house rules were changed."]
    for key in [card["id"] for card in party.members(campaign) if "fault" not in card]:
        said += party.update_member(campaign, key, campaign.member(key))
    return Reply(" ".join(said))


@change
def save_encounter(
    campaign: Campaign,
    data: Data,
    encounter: str | None = None,
    base: Base | None = None,
    prefer: Preference | None = None,
) -> Reply:
    name = campaign.ordered("encounters").get(encounter or "")
    now = files.saved_draft(campaign, name) if name else None
    data = files.check_shape(_merged(campaign, SCENE, data, base, now, prefer))
    found = resolve(campaign, files.with_party(campaign, data))
    # A campaign's encounter is fitted whenever it is read, so it can keep what is left out.
    key = write_encounter(campaign, found.fitted if campaign.one_off else found.draft, name)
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


@change
def save_entry(
    campaign: Campaign,
    shelf: str,
    data: Data,
    replaces: str | None = None,
    as_copy: bool = False,
    base: Base | None = None,
    prefer: Preference | None = None,
) -> Reply:
    """A copy gets a name that no entry has, so that it takes the place of none."""
    if campaign.one_off:
        raise InputError("Only a campaign has a library.")
    kind, now = library.kind_of(campaign, shelf), None
    form = kind.__name__
    if replaces:
        old = renames.followed(renames.since(campaign, base and base.revision), form, replaces)
        library.place_of(campaign, shelf, old)
        replaces, now = old, opened(campaign, form, old)
    data = _merged(campaign, form, data, base, now, prefer)
    hidden = not replaces and campaign.library.find(kind.shelves, str(data.get("name")))
    if hidden and as_copy:
        free = unused_name(f"My {data['name']}", campaign.library.names(*kind.shelves))
        data, hidden = without(data, ["aliases"]) | {"name": free}, None
    name = library.save_entry(campaign, shelf, data, replaces)
    renames.rename_parts(campaign, name, form, data, base.renames if base and replaces else ())
    note = " It takes the place of the ready-made one in this campaign." if hidden else ""
    return Reply(f"Saved {name} in the library.{note}", name)


@change
def join(campaign: Campaign, characters: list[Data | str], posted: str | None = None) -> Reply:
    """`posted` is the player's own sheet, where there is one character."""
    said, key = [], None
    for written in characters:
        # A member is a copy, so that later changes to the library leave it alone.
        key, notes = party.join(
            campaign, opened(campaign, campaign.combatant_form, written), posted
        )
        said += [f"{campaign.member(key).name} joined the party.", *notes]
    return Reply(" ".join(said), key)


@change
def save_member(
    campaign: Campaign,
    member: str,
    data: Data,
    base: Base,
    posted: str | None = None,
    prefer: Preference | None = None,
) -> Reply:
    form = campaign.combatant_form
    now = opened(campaign, form, campaign.written_member(member))
    merged = _merged(campaign, form, data, base, now, prefer)
    data = {key: value for key, value in merged.items() if value is not None}
    campaign.read_strictly(campaign.combatant_kind, data)
    party.write_member(campaign, member, data)
    renames.rename_parts(campaign, f"party/{member}", form, data, base.renames)
    party.keep_posted(campaign, member, posted)
    notes = party.update_member(campaign, member, one := campaign.member(member))
    return Reply(" ".join([f"Saved {one.name}.", *notes]), member)


@change
def absent(campaign: Campaign, member: str, absent: bool) -> Reply:
    campaign.file_of("party", member)
    others = [key for key in campaign.settings.absent if slug(key) != slug(member)]
    campaign.change_settings(absent=others + [member] * absent)
    name = campaign.member_names().get(member, member)
    return Reply(f"{name} sits out the next fights." if absent else f"{name} is back.")


@change
def act(
    campaign: Campaign, activity: str, member: str | None = None, values: Data | None = None
) -> Reply:
    """Without a `member`, everybody who is not absent does it."""
    keys = [member] if member else campaign.present()
    return Reply(party.act(campaign, keys, activity, values or {}))


@change
def results(campaign: Campaign, folder: DataFolder, game: str, awards: Awards) -> Reply:
    saved = folder.game(game)
    if campaign.one_off or saved.path.parent.parent != campaign.store.folder:
        raise InputError("That fight is not in this campaign.")
    with saved.open() as table:
        fight = table.fight(table.head).copy()
    return Reply(Aftermath(campaign, saved.path, fight, awards).give())


@change
def copy(campaign: Campaign, within: str, subject: str) -> Reply:
    if within == "encounters":
        draft = files.saved_draft(campaign, campaign.file_of(within, subject))
        name = unused_name(str(draft["name"]), (one["name"] for one in encounters(campaign)))
        key = write_encounter(campaign, draft | {"name": name}, None, after=subject)
    elif within == "party":
        key, _ = party.join(campaign, written_out(campaign, campaign.member(subject)))
        name = campaign.member(key).name
    else:
        key = name = library.copy_entry(campaign, within, subject)
    return Reply(f"Made the copy {name}.", key)


@change
def reorder(campaign: Campaign, within: str, subject: str, by: Literal[-1, 1]) -> Reply:
    def moved(order: list[Any], at: int) -> dict[str, list[Any]]:
        order.insert(max(0, at + by), order.pop(at))
        return {within: order}

    if within in ("party", "encounters"):
        campaign.file_of(within, subject)
        order = list(campaign.ordered(within))
        campaign.change_settings(**moved(order, order.index(subject)))
    else:
        shelves, at = campaign.shelves(), library.place_of(campaign, within, subject)
        campaign.write_shelves(shelves | moved(shelves[within], at))
    return Reply(f"Changed the order of the {within}.")


@change
def remove(campaign: Campaign, within: str, subject: str) -> Reply:
    """It can also be `within` the `games`, the saved `parties` or the `drafts`."""
    if within != "drafts":
        return Reply(f"Removed {removed.remove(campaign, within, subject)}.")
    draft = drafts.set_aside(campaign, subject)
    return Reply(f"Discarded the draft of {draft.title}." if draft else "Discarded.")


@change
def restore(campaign: Campaign, subject: str) -> Reply:
    return Reply(f"Brought back {removed.restore(campaign, subject)}.")


@change
def undo(campaign: Campaign, change: str) -> Reply:
    store, names = campaign.store, campaign.member_names()
    undone = history.undo(store, change)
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
