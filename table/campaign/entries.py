"""Entries as lists show them, and as a campaign's files keep them."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from ...rules.encounter import Combatant
from ...rules.errors import InputError
from ...rules.files.library import Entry
from ...rules.files.model import Model
from ...rules.files.names import slug
from ...rules.limits import MAX_NAME
from ...rules.lint import LintWarning
from ...rules.wording import capital
from .builder.messages import FormData
from .campaign import Campaign, Data

# An entry that differs from the library's only in these is still that entry.
_OWNERS_KEYS = {"count", "uses", "level"}


def summary(campaign: Campaign, entry: Model, house: Any = None) -> Data:
    """Its name, a line to put beside that, and what it does."""
    shown = {"name": getattr(entry, "name", ""), "description": getattr(entry, "description", "")}
    if not isinstance(entry, Combatant):
        return shown | {"text": capital(campaign.ruleset.describe(entry, named=False))}
    house, part = house or campaign.house(), campaign.part
    facts = " · ".join(map(capital, part.facts(entry, house)))
    return shown | {"summary": facts, "text": ", ".join(part.abilities(entry, house))}


def summary_of(campaign: Campaign, kind: type[Model], name: str, house: Any) -> Data:
    """As `summary`, or with the `fault` of an entry that cannot be read."""
    try:
        return campaign.remembered(
            (kind, name, house), lambda: summary(campaign, campaign.read(kind, name), house)
        )
    except InputError as error:
        return {"name": name, "fault": str(error)}


def in_form_words(campaign: Campaign, entry: Model, findings: Iterable[LintWarning]) -> list[str]:
    """Warnings of what is legal, but cannot mean what it says."""
    data = FormData(entry.as_data(), campaign.ruleset.name)
    return [str(data.error(place, text)) for place, text in findings]


def written_out(campaign: Campaign, entry: Model) -> Data:
    """All of its own keys. The library's entries inside it go by name, and so follow edits."""
    data = entry.as_data()
    for name, info in type(entry).model_fields.items():
        # Where a field's type is open, a bare name need not mean the library's entry.
        if (key := info.alias or name) in data and info.annotation is not Any:
            data[key] = _part(campaign, getattr(entry, name), data[key])
    return data


def shortened(campaign: Campaign, entry: Model, use: str | None = None) -> Any:
    """As `written_out`, but by name where the library has it, or as its changes to `use`."""
    data = written_out(campaign, entry)
    if not isinstance(entry, Entry):
        return data
    name = use or entry.name
    if campaign.library.find(entry.shelves, name) is None:
        return data
    try:
        base, own = campaign.read(type(entry), {"use": name}).as_data(), entry.as_data()
        changes = {key: data.get(key) for key in own | base if own.get(key) != base.get(key)}
        if "name" in changes and "aliases" not in own:
            changes.pop("aliases", None)
        short = {"use": name} | changes if changes else name
        fits = use or changes.keys() <= _OWNERS_KEYS
        return short if fits and campaign.read(type(entry), short).as_data() == own else data
    except InputError:
        return data


def _part(campaign: Campaign, value: Any, dumped: Any) -> Any:
    if isinstance(value, Model) and isinstance(dumped, dict):
        return shortened(campaign, value)
    if isinstance(value, tuple) and isinstance(dumped, list):
        listed = [one for one in value if not getattr(one, "short_key", "")]
        return [_part(campaign, *pair) for pair in zip(listed, dumped, strict=True)]
    return dumped


def without(data: Mapping[str, Any], keys: Collection[str]) -> Data:
    return {key: value for key, value in data.items() if key not in keys}


def changes_from(base: Data, data: Data) -> Data:
    """The keys of `data` that differ from `base`. None takes a key away."""
    changes = {key: data.get(key) for key in data | base if data.get(key) != base.get(key)}
    if isinstance(stats := changes.get("stats"), dict) and isinstance(base.get("stats"), dict):
        changes["stats"] = changes_from(base["stats"], stats)
    return changes


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, or else the name with a number."""
    used = set(map(slug, taken))
    numbered = (f"{name[: MAX_NAME - 5]} {number}" for number in range(2, len(used) + 3))
    return next(one for one in (name, *numbered) if slug(one) not in used)
