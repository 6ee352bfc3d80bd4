"""A new name reaches all that spoke of the old one, and no change leaves anything unreadable.

Files take the new name in the same change. What the pages keep or hold says at which revision it
was made, and takes every later name when it is read.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import asdict, replace
from functools import partial
from typing import Any, NamedTuple

from ...rules.campaign import LIBRARY
from ...rules.errors import InputError
from ...rules.files.document import PlacedError
from ...rules.files.model import keyed
from ...rules.files.names import as_key, named_in, slug
from ...rules.language.conditions import SUBJECTS
from ...rules.loading import as_list
from .builder.forms import SCENE
from .builder.messages import name_in
from .builder.references import Renaming, confuses, holds, parts_of
from .campaign import Campaign
from .encounters.encounter_files import own_data, saved_draft, saved_encounters
from .encounters.review import resolve
from .files import drafts, history
from .files.storage import FolderStore
from .merging import PartRename
from .wording import COMBATANTS


def rename(campaign: Campaign, renaming: Renaming, written_after: float | None = None) -> None:
    """`written_after` keeps to the files that were last written after that time."""
    if renaming.old == renaming.new:
        return
    if renaming.shelf in COMBATANTS and written_after is None:
        _check_new_name(campaign, renaming)
    if renaming.in_library and slug(renaming.old) in map(slug, campaign.member_names().values()):
        renaming = replace(renaming, mentions=renaming.shelf not in campaign.combatant_kind.shelves)
    names = [LIBRARY, *campaign.ordered("party").values(), *saved_encounters(campaign).values()]
    if written_after is not None:
        paths = {
            one: campaign.store.folder / one for one in names if one not in campaign.store.files
        }
        names = [
            k for k, path in paths.items() if path.exists() and path.stat().st_mtime > written_after
        ]
    for name in names:
        try:
            follow_in_file(campaign, name, [renaming])
        except InputError as error:
            cause = f"A file that speaks of {renaming.old} would miss the new name. Mend it first."
            raise InputError(f"{cause} {error}") from None
    if renaming.in_library:
        saved = f"entry/{renaming.shelf}/saved/"
        drafts.move_draft(campaign, saved + renaming.old, saved + renaming.new)
    key = f"{history.revision(campaign.store) + 1:09}"
    earlier = campaign.store.get("renames", key) or ()
    campaign.store.put("renames", key, [*earlier, asdict(renaming)])


def _check_new_name(campaign: Campaign, renaming: Renaming) -> None:
    """Once two have one name, no later rename can tell what was said of which."""
    if slug(new := renaming.new) == slug(renaming.old):
        return
    others = [f"the word “{word}”" for word in SUBJECTS if word == as_key(new)] + [
        f"the {new} of {one.title}"
        for one in holders(campaign, [new])
        if confuses(renaming, one.form, one.written)
    ]
    if others:
        cause = f"Goals and tactics could not tell {new} from {others[0]}."
        raise InputError(f"{cause} Choose another name.")


def with_renamed_parts(
    campaign: Campaign, form: str, written: Any, renames: Sequence[PartRename]
) -> Any:
    """Its own tactics and the like follow the parts that were renamed in it."""
    return followed(_of_parts(campaign, form, written, renames), form, written)


def rename_parts(
    campaign: Campaign, owner: str, form: str, written: Any, renames: Sequence[PartRename]
) -> None:
    """For a saved entry or member. All that is made from it follows its renamed parts."""
    for renaming in _of_parts(campaign, form, written, renames):
        if renaming.shelf not in COMBATANTS:
            rename(campaign, replace(renaming, owners=_made_from(campaign, owner)))


def _of_parts(
    campaign: Campaign, form: str, written: Any, renames: Sequence[PartRename]
) -> Iterator[Renaming]:
    """A name that one of its parts bears still, or again, goes on meaning that part."""
    ruleset = campaign.ruleset.name
    parts = list(parts_of(ruleset, form, written))[1:] if renames else ()
    borne = {(shelf, slug(name_in(one.data))) for one in parts for shelf in one.shelves}
    for one in renames:
        if (one.shelf, slug(one.old)) not in borne:
            yield Renaming(ruleset, one.shelf, one.old, one.new, in_library=False)


def _made_from(campaign: Campaign, owner: str) -> list[str]:
    ruleset, owners = campaign.ruleset.name, [owner]
    others = {
        f"party/{key}": (campaign.combatant_form, campaign.written_member(key))
        for key in campaign.member_names()
    }
    for shelf, entries in campaign.shelves().items():
        others |= {name_in(one): (campaign.kinds[shelf].__name__, one) for one in entries}
    for name in owners:
        named = (key for key, (_, written) in others.items() if named_in(written, [name]))
        owners += [k for k in named if k not in owners and holds(ruleset, *others[k], [name])]
    return owners


def since(campaign: Campaign, revision: int | None, until: float = float("inf")) -> list[Renaming]:
    """In order. Without a `revision` there are none."""
    return [
        Renaming(**one)
        for key, made in campaign.store.all("renames").items()
        for one in made
        if revision is not None and revision < int(key) <= until
    ]


def followed(renamings: Iterable[Renaming], form: str, written: Any) -> Any:
    for renaming in renamings:
        written = renaming.of(form, written)
    return written


def follow_in_file(campaign: Campaign, name: str, renamings: list[Renaming]) -> None:
    if not named_in(_content(campaign, name), [one.old for one in renamings]):
        return
    document = campaign.store.document(name)
    if not isinstance(data := document.data, dict):
        raise document.error([], "must be a set of `key: value` pairs")
    if name.startswith("encounters/"):
        data = data if own_data(campaign, document) is None else followed(renamings, SCENE, data)
    else:
        data = keyed(data)
        for shelf in campaign.kinds.keys() & data.keys():
            entries = data[shelf] if isinstance(data[shelf] or [], list) else [data[shelf]]
            form = campaign.kinds[shelf].__name__
            data[shelf] = entries and [followed(renamings, form, one) for one in entries]
    if data != document.data:
        campaign.store.write_data(name, data)
        campaign.read_again()


class EntryUser(NamedTuple):
    """Something that can name the library's entries."""

    title: str
    form: str
    written: Any
    read: Callable[[], Any]

    def fault(self) -> str | None:
        try:
            self.read()
        except InputError as error:
            return str(error)
        return None


def holders(
    campaign: Campaign, names: Iterable[str], encounters: bool = True
) -> Iterator[EntryUser]:
    """Those that may use any of the names, if only through other entries."""
    entries = [(shelf, one) for shelf, own in campaign.shelves().items() for one in own]
    wanted, new = set(names), set(names)
    while new:
        found = [pair for pair in entries if named_in(pair[1], new)]
        entries = [pair for pair in entries if not any(pair is one for one in found)]
        new = {name for _, written in found for name in _names_of(written)} - wanted
        wanted |= new
        for shelf, written in found:
            kind, name = campaign.kinds[shelf], _names_of(written)[0]
            read = partial(campaign.read_strictly, kind, {"use": name})
            yield EntryUser(name, kind.__name__, written, read)
    for key, name in campaign.member_names().items():
        if named_in(written := campaign.written_member(key), wanted):
            yield EntryUser(name, campaign.combatant_form, written, partial(campaign.member, key))
    for name in saved_encounters(campaign).values() if encounters else ():
        with suppress(InputError):
            if named_in(_content(campaign, name), wanted):
                draft = saved_draft(campaign, name)
                read = partial(resolve, campaign, draft)
                yield EntryUser(f"the encounter {draft['name']}", SCENE, draft, read)


def _content(campaign: Campaign, name: str) -> Any:
    """A file's data, or else its lines."""
    try:
        return campaign.store.document(name).data
    except InputError:
        return (campaign.store.text(name) or "").split()


def _names_of(written: Any) -> list[str]:
    keys = keyed(written) if isinstance(written, dict) else {}
    return [name_in(keys or written), *map(str, as_list(keys.get("aliases") or []))]


def check_files(campaign: Campaign) -> None:
    """Refuses members that come back from earlier and need an entry that has gone since."""
    for key, name in campaign.ordered("party").items():
        try:
            if name in campaign.store.files:
                campaign.member(key)
        except PlacedError as error:
            raise InputError(f"Bring back what they need first. {error}") from None


def check_nothing_breaks(campaign: Campaign) -> None:
    """Refuses the waiting changes to the library if something that could be read no longer can."""
    if LIBRARY not in campaign.store.files:
        return
    with closing(FolderStore(campaign.store.folder)) as store:
        saved = Campaign(store)
        old, new = saved.shelves(), campaign.shelves()
        gone, come = (
            [one for shelf in these for one in these[shelf] if one not in others.get(shelf, ())]
            for these, others in ((old, new), (new, old))
        )
        names = [name for one in (*gone, *come) for name in _names_of(one)]
        # An encounter fits itself to other numbers, and there can be hundreds to read.
        users = holders(campaign, names, encounters=_words_of(gone) != _words_of(come))
        if faults := {one.title: fault for one in users if (fault := one.fault())}:
            for one in holders(saved, names):
                if one.title in faults and not one.fault():
                    raise InputError(f"That would not work for {one.title}. {faults[one.title]}")


def _words_of(data: Any) -> Any:
    """Without its numbers and descriptions."""
    if isinstance(data, dict):
        kept = (key for key in data if key != "description" and not str(data[key]).isdecimal())
        return {key: _words_of(data[key]) for key in kept}
    return [*map(_words_of, data)] if isinstance(data, list) else data
