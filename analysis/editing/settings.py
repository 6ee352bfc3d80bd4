"""Applies `--set` and `--vary`: a house rule, or one number of any entry, as `Longsword.power`."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...rules.encounter import SIDES, Encounter
from ...rules.errors import InputError, suggest
from ...rules.files.document import Document
from ...rules.files.names import as_key
from .tree import Data, Path, dotted, entries_in, find, key_of, leaves, value_at, with_value

_UNSET = "none"


def names_entry(key: str) -> bool:
    return "." in key


def house_rules_set(settings: Mapping[str, Any], changed: Encounter[Any]) -> dict[str, Any]:
    """The house rules among the settings, as the changed encounter has read them."""
    keys = (as_key(key) for key in settings if not names_entry(key))
    return {key: getattr(changed.house_rules, key) for key in keys}


def with_settings(
    encounters: Sequence[Encounter[Any]], settings: Mapping[str, Any]
) -> list[Encounter[Any]]:
    """An entry changes for all who have it, and at least one of the encounters must."""
    rules = {key: value for key, value in settings.items() if not names_entry(key)}
    changed = [one.with_house_rules(rules) for one in encounters]
    for key in filter(names_entry, settings):
        edited = [_with_setting(one, key, settings[key]) for one in changed]
        if not any(edited):
            raise _unknown(changed, key)
        changed = [new or old for new, old in zip(edited, changed, strict=True)]
    return changed


def reread(encounter: Encounter[Any], data: Data, source: str = "") -> Encounter[Any]:
    """An edited copy of the encounter's data, checked. Raises InputError."""
    return encounter.read(Document(data, source or encounter.name))


def _with_setting(encounter: Encounter[Any], key: str, value: Any) -> Encounter[Any] | None:
    """None where the encounter has no such entry."""
    data = encounter.as_data()
    owners, words = _owners(data, key.split("."))
    if not owners:
        return None
    wanted = tuple(int(word) - 1 if word.strip().isdecimal() else as_key(word) for word in words)
    new = None if as_key(value) == _UNSET and wanted[-1] != "stat" else value
    places = {owner: _place(value_at(data, owner), wanted, key) for owner in owners}
    # Namesakes may differ: a Dagger is a weapon and a proficiency, and only one has a power.
    if shelves := {key_of(owner) for owner, place in places.items() if place}:
        groups = [shelves]
    else:
        groups = [set(map(key_of, owners)), *({key_of(owner)} for owner in owners)]
    paths = {owner: owner + (place or wanted) for owner, place in places.items()}
    fitting = {owner: path for owner, path in paths.items() if value_at(data, path[:-1])}
    failures = []
    for group in groups:
        edited = data
        for owner, path in (fitting or paths).items():
            edited = with_value(edited, path, new) if key_of(owner) in group else edited
        try:
            return reread(encounter, edited, f"{key}={value}")
        except InputError as error:
            failures.append(error)
    raise failures[0]


def _owners(data: Data, words: list[str]) -> tuple[list[Path], list[str]]:
    """The entries that the first words name, each within the last, and the words that are left."""
    owners: list[Path] = []
    scopes: list[Path] = [()]
    if as_key(words[0]) in SIDES and len(words) > 2:
        scopes, words = [(as_key(words[0]),)], words[1:]
    length = len(words) - 1  # a name may itself hold dots, so the longest is tried first
    while length > 0:
        name = ".".join(words[:length])
        if found := [path for scope in scopes for path in find(data, name, scope)]:
            owners, scopes, words = found, found, words[length:]
            length = len(words)
        length -= 1
    return owners, words


def _place(entry: Data, wanted: Path, key: str) -> Path | None:
    """Where the entry has that value written. Its last keys are enough if only one ends so."""
    if value_at(entry, wanted) is not None:
        return wanted
    spelt = {
        path: tuple(step if isinstance(step, int) else as_key(step) for step in path)
        for path, _ in leaves(entry)
    }
    found = [
        path
        for path, steps in spelt.items()
        if wanted in (steps, tuple(one for one in steps if isinstance(one, str))[-len(wanted) :])
    ]
    if len(found) > 1:
        choices = " or ".join(f"{entry['name']}.{dotted(path)}" for path in found)
        raise InputError(f"{key} could mean several numbers; write {choices}")
    return found[0] if found else None


def _unknown(encounters: Sequence[Encounter[Any]], key: str) -> InputError:
    names = [entry["name"] for one in encounters for _, entry in entries_in(one.as_data())]
    words = key.split(".")
    name = words[1] if as_key(words[0]) in SIDES and len(words) > 2 else words[0]
    where = f"the {as_key(words[0])}" if name != words[0] else "the encounter"
    return InputError(f"{key}: nothing in {where} is called '{name}'. {suggest(name, names)}")
