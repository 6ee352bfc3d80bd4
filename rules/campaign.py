"""An encounter that names a campaign, and takes its party, house rules and library from there."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from .encounter import SIDES, Encounter
from .errors import InputError
from .files.document import Document, PlacedError, read_document
from .files.library import Entry, ReadContext
from .files.model import Model, Name, Several, keyed, one_of
from .files.names import is_yaml, named_in, slug
from .language.conditions import SUBJECTS, asked_in
from .language.mentions import unquoted, with_mentions
from .registry import RULESETS

SETTINGS, LIBRARY, PARTY = "campaign.yaml", "library.yaml", "party"
CAMPAIGN_FORMAT = 2
CAMPAIGN_KEYS = ("campaign", "left_out", "own_party")
"""The keys of an encounter file that only a campaign gives a meaning."""
MEMBER_KEYS = ("member", "even_if_absent")
_NEVER = "round < 0"
_PROSE = ("name", "aliases", "description", "say", "player", "notes")
Data = dict[str, Any]
Away = Callable[[], list[str]]
"""Gives the names of the members, and former members, who are not in an encounter."""


class CampaignSettings(Model):
    """What `campaign.yaml` holds. The id of a member or an encounter is its file's stem."""

    newest_format = CAMPAIGN_FORMAT

    format: Annotated[int, Field(ge=1, le=CAMPAIGN_FORMAT)] = 1
    ruleset: Annotated[str, one_of(RULESETS, "ruleset")]
    name: Name
    house_rules: dict[str, Any] = Field(default_factory=dict)
    party: tuple[str, ...] = ()
    """Their order. A file that is not listed comes last, as it does among the `encounters`."""
    absent: tuple[str, ...] = ()
    removed: dict[str, str] = Field(default_factory=dict)
    """The names of former members by id. Goals may still speak of them."""
    encounters: tuple[str, ...] = ()

    def is_absent(self, member: str) -> bool:
        return slug(member) in _slugs(self.absent)


@lru_cache(maxsize=64)
def _slugs(ids: tuple[str, ...]) -> set[str]:
    return set(map(slug, ids))


def in_order(ids: Iterable[str], order: Sequence[str]) -> list[str]:
    places = {slug(key): at for at, key in enumerate(order)}
    return sorted(ids, key=lambda key: places.get(slug(key), len(places)))


class Selection(Model):
    """Who of the party does not join an encounter."""

    left_out: Several[str] = ()
    own_party: bool = False


class _MemberRow(Model):
    member: str | None = None
    even_if_absent: bool = False


def _part_of(kind: type[Model], data: Data) -> Any:
    return kind.read(Document({key: data.get(key) for key in kind.model_fields}, "the encounter"))


def selection(encounter: Data) -> Selection:
    return _part_of(Selection, encounter)


def as_row(written: Any) -> Data:
    return keyed(written) if isinstance(written, dict) else {"use": written}


def member_in(document: Document) -> Data:
    """The character in a member's file, as it is written."""
    found = as_row(document.data).get("characters")
    found = found[0] if isinstance(found, list) and len(found) == 1 else found
    if not isinstance(found, dict):
        raise document.error(["characters"], "a member's file holds one character")
    return keyed(found)


def party_rows(encounter: Data, members: Sequence[str], settings: CampaignSettings) -> list[Data]:
    """Its own rows, with one for each member who joins by being in the party and not absent."""
    ids, chosen = {slug(key): key for key in members}, selection(encounter)
    rows = [
        row | {"member": ids.get(slug(str(row["member"])), str(row["member"]))}
        if "member" in row
        else row
        for row in encounter["party"]
    ]
    settled = {*map(slug, chosen.left_out), *(slug(row.get("member", "")) for row in rows)}
    for rank, key in enumerate(() if chosen.own_party else members):
        if slug(key) not in settled and not settings.is_absent(key):
            earlier = [at for at, row in enumerate(rows) if row.get("member") in members[:rank]]
            rows.insert(max(earlier, default=-1) + 1, {"member": key})
    return rows


def takes_part(row: Data, members: Collection[str], settings: CampaignSettings) -> bool:
    if "member" not in row:
        return True
    wanted = not settings.is_absent(row["member"]) or _part_of(_MemberRow, row).even_if_absent
    return wanted and row["member"] in members


def with_campaign(document: Document, path: Path) -> tuple[Document, list[Document], Away]:
    """The encounter with the party and the house rules of the `campaign.yaml` at `path` written
    in, the campaign's library, and who is away."""
    document.check_title(CAMPAIGN_KEYS)
    settings, folder = CampaignSettings.read(read_document(path)), path.absolute().parent
    found = {one.stem: one for one in sorted((folder / PARTY).glob("[!.]*")) if is_yaml(one.name)}
    members, data = in_order(found, settings.party), keyed(document.data)
    own, rules = data.get("party") or [], data.get("house_rules") or {}
    if not isinstance(own, list):
        raise document.error(["party"], "must be a list")
    own = [*map(as_row, own)]
    for at, row in enumerate(own):
        if "member" in row and slug(str(row["member"])) not in map(
            slug, (*members, *settings.removed)
        ):
            raise document.error(["party", at, "member"], f"no such file in {folder / PARTY}")
    listed = party_rows(data | {"party": own}, members, settings)
    rows = [row for row in listed if takes_part(row, members, settings)]
    data["party"] = [
        {key: row[key] for key in row if key not in MEMBER_KEYS}
        | ({"sheet": str(found[row["member"]])} if "member" in row else {})
        for row in rows
    ]
    if isinstance(rules, dict):
        data["house_rules"] = keyed(settings.house_rules) | keyed(rules)

    def away() -> list[str]:
        names = [_name_on(found[key]) for key in found.keys() - {row.get("member") for row in rows}]
        names += [str(row["name"]) for row in listed if row.get("name") and row not in rows]
        return [*names, *settings.removed.values()]

    # The party's rows have moved, so its faults are placed at its first line.
    lines = {at: line for at, line in document.lines.items() if at[:1] != ("party",) or not at[1:]}
    kept = {key: data[key] for key in data if key not in CAMPAIGN_KEYS}
    libraries = [read_document(folder / LIBRARY)] if (folder / LIBRARY).exists() else []
    return replace(document, data=kept, lines=lines), libraries, away


def _name_on(path: Path) -> str:
    try:
        return Entry.name_in(member_in(read_document(path)))
    except ValueError:
        return path.stem


@dataclass(frozen=True)
class Omission:
    """A part of a campaign's encounter that has no meaning today, and is left out of the fight."""

    note: str
    place: tuple[str | int, ...] = ()
    """The side, the row and the key, where it was one combatant's."""
    rest: Any = None
    """What that key holds without it."""


def read_fitted(
    kind: type[Encounter[Any]], document: Document, reading: ReadContext, away: Away
) -> tuple[Encounter[Any], list[Omission]]:
    """Leaves out what does not fit the field and the rules, or speaks of those who are `away`."""
    data, omissions, stand_ins = dict(document.data), [], None

    def read(model: Any, written: Any) -> Any:
        fresh = replace(reading, entries=0, forms={})
        return model.read(replace(document, data=written), fresh)

    while True:
        try:
            encounter = read(kind, data)
            break
        except PlacedError as error:
            if stand_ins is None and (stand_ins := _named(away(), data, reading)):
                # With them in it, every other name is checked as usual.
                like = {"use": reading.library.names("monsters")[0], "tactics": None}
                data["party"] = [*data["party"], *(like | {"name": name} for name in stand_ins)]
                continue
            if len(error.place) < 3 or error.place[0] not in SIDES:
                raise
            side, at = str(error.place[0]), int(error.place[1])
            row = data[side][at]
            try:
                omission = _omission(read(kind.kinds["characters"], row), error)
            except InputError:
                raise error from None
            row = as_row(row) | {str(error.place[2]): omission.rest}
            data[side] = [*data[side][:at], row, *data[side][at + 1 :]]
            omissions.append(omission)
    if not stand_ins:
        return encounter, omissions
    whole = encounter.as_data()
    del whole["party"][-len(stand_ins) :]
    here = {slug(one["name"]) for side in SIDES for one in whole[side]}
    pruner = _Pruner(kind, {slug(name): name for name in stand_ins if slug(name) not in here}, [])
    return read(kind, pruner.pruned(whole)), [*omissions, *dict.fromkeys(pruner.omissions)]


def _named(names: Sequence[str], data: Data, reading: ReadContext) -> list[str]:
    held = [data, *(one.data for one in reading.library.own)]
    return [name for name in named_in(held, dict.fromkeys(names)) if name and data.get("party")]


def _omission(one: Any, error: PlacedError) -> Omission:
    key = str(error.place[2])
    if key == "tactics" and len(error.place) > 3:
        tactics = [tactic.as_data() for tactic in one.tactics]
        skipped = tactics.pop(int(error.place[3]))["do"]
        note = f"{one.name} skips the tactic “{skipped}”: {error.cause}"
        return Omission(note, error.place[:3], tactics)
    if (
        len(error.place) > 3
        or not isinstance(one.as_data().get(key), int | str)
        or key == "arrives"
    ):
        raise error
    what = f"{key.upper() if len(key) == 2 else key} {getattr(one, key)}"
    note = f"{one.name} does not start with {what}, which this encounter does not allow."
    return Omission(note, error.place)


def _subjects(condition: str | None) -> list[str]:
    return [one.subject for one in asked_in(condition) if one.subject]


@dataclass
class _Pruner:
    kind: type[Encounter[Any]]
    away: dict[str, str]
    omissions: list[Omission]

    def pruned(self, data: Any, key: str = "", owner: str = "") -> Any:
        if isinstance(data, list):
            kept = (one for one in data if not self._goes(one, key, owner))
            return [self.pruned(one, key, owner) for one in kept]
        if isinstance(data, dict):
            owner = data.get("name", owner)
            return {k: v if k in _PROSE else self.pruned(v, k, owner) for k, v in data.items()}
        if key == "arrives" and self._misses(_subjects(data), f"{owner} is there from the start"):
            return None
        if key in ("if", "requires") and isinstance(data, str):
            return _NEVER if self._misses(_subjects(data), f"{owner} ignores them") else data
        if isinstance(data, str):
            return with_mentions(data, False, lambda one: self._zero_for(one.subject, owner))
        return data

    def _zero_for(self, subject: str, owner: str) -> str | None:
        return "0" if self._misses([unquoted(subject)], f"{owner} counts them as 0") else None

    def _goes(self, item: Any, key: str, owner: str) -> bool:
        if key == "goals":
            goal = RULESETS[self.kind.kinds["characters"].ruleset].describe(item["if"])
            return self._misses(_subjects(item["if"]), f"the goal “{goal}” is left out")
        if key == "tactics":
            names = [*_subjects(item.get("if")), item.get("target", "")]
            return self._misses(names, f"{owner} skips the tactic “{item['do']}”")
        return key == "ambush" and self._misses([item], "they do not ambush")

    def _misses(self, names: Iterable[str], outcome: str) -> bool:
        found = (self.away.get(slug(one)) for one in names if one not in SUBJECTS)
        if name := next(filter(None, found), None):
            self.omissions.append(Omission(f"{name} is not in this fight, so {outcome}."))
        return bool(name)
