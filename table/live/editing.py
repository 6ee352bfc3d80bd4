"""From what the GM typed in a combatant's form to its new values, on the fight as it stands.

An edit is stored as it was typed, such as "3 less HP" or "add Poison", and is worked out again
whenever it is played on another state.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from ...rules import rulings
from ...rules.errors import InputError, suggest
from ..rulesets.form import FormField, FormRow, Group
from ..rulesets.presenter import Presenter

_NUMBER = re.compile(r"([+-]?)(\d{1,9})")
Part = TypeVar("Part", FormField, FormRow)


@dataclass
class FormChanges:
    values: dict[str, Any] = field(default_factory=dict)
    """By the key of a field or a group of the form, and `stats`."""
    told: list[str] = field(default_factory=list)
    """Each change in words, for the log."""


def work_out(
    presenter: Presenter, who: str, typed: Mapping[str, Any], correction: bool
) -> FormChanges:
    form, changes = presenter.form(who), FormChanges()
    health, *others = form.fields
    groups = {group.key: group for group in form.groups}
    for key, value in typed.items():
        if key in groups:
            _change_group(groups[key], value, changes, correction)
        elif key == "stats":
            stats = _changed(form.stats, value, "stat")
            changes.values[key] = {stat.key: new for stat, new in stats}
            changes.told += _in_words(stats)
        elif key != health.key:
            own = _changed(others, {key: value}, "field")
            changes.values |= {one.key: new for one, new in own}
            changes.told += _in_words(own)
    # Last, because it adds to what the other changes imply, and must fit a new max HP.
    hp = rulings.implied_hp(presenter.fight, who, changes.values)
    wanted = hp
    if health.key in typed:
        most = changes.values.get("max_hp", health.most)
        wanted = _new_value(replace(health, value=hp, most=most), typed[health.key])
    if wanted == health.value and health.key not in typed:
        return changes
    changes.values[health.key] = wanted
    changes.told[:0] = _in_words([(health, wanted)])
    fighter, editor = presenter.view.fighters[who], presenter.ruleset.editor
    is_felt = _is_a_change(typed.get(health.key)) or editor.keeps_wounds
    if is_felt and not correction and wanted != hp:
        # One who is down is not healed but brought back, and then has the wounds that are left.
        felt = hp if fighter.standing and hp else wanted
        changes.values |= {health.key: felt, "hp_change": wanted - felt}
    return changes


def _change_group(group: Group, typed: Any, changes: FormChanges, correction: bool) -> None:
    """A row is removed by None, and otherwise added or replaced, unless it only says `amend`."""
    rows = {row.key: row.values for row in group.rows if row.present}
    for key, given in _mapping(typed).items():
        row = _find(group.rows, key, group.noun)
        if given is None:
            changes.told += [f"no {row.title}"] * row.present
            rows.pop(key, None)
            continue
        parts = dict(_mapping(given))
        amends = parts.pop("amend", False)
        if amends and not row.present:
            continue
        afresh = row.present and not amends  # what was rolled for the old one does not count
        fields = [replace(one, value=0) if afresh and one.blank else one for one in row.fields]
        changed = _changed(fields, parts, "field")
        rows[key] = {one.key: one.value for one in fields} | {one.key: new for one, new in changed}
        if amends:
            details = list(_in_words(changed))
        else:
            given_values = [(one, rows[key][one.key]) for one in fields if rows[key][one.key]]
            details = [f"{one.label} {one.in_words(value)}" for one, value in given_values]
        changes.told.append(row.title + (f" ({', '.join(details)})" if details else ""))
        if row.outlasts_this_turn and rows[key]["turns"] and not (amends or correction):
            rows[key]["turns"] += 1
    changes.values[group.key] = rows


def _changed(fields: Sequence[FormField], typed: Any, noun: str) -> list[tuple[FormField, Any]]:
    found = [(_find(fields, key, noun), value) for key, value in _mapping(typed).items()]
    return [(one, _new_value(one, value)) for one, value in found]


def _in_words(changed: Sequence[tuple[FormField, Any]]) -> Iterator[str]:
    for one, new in changed:
        yield f"{one.label} {one.in_words(one.value)} → {one.in_words(new)}"


def _new_value(one: FormField, typed: Any) -> Any:
    if one.kind == "number":
        return _new_number(one, typed)
    allowed = [False, True] if one.kind == "flag" else [value for value, _ in one.options]
    if typed not in allowed:
        hint = suggest(str(typed), map(str, allowed))
        raise InputError(f"{one.label} cannot be '{typed}'. {hint}")
    return typed


def _is_a_change(typed: Any) -> bool:
    return isinstance(typed, str) and typed.lstrip()[:1] in ("+", "-", "−", "–")


def _new_number(one: FormField, typed: Any) -> int:
    """A sign makes it a change, which stops at the limits. A plain number must be within them."""
    if type(typed) is int:
        number = typed
    elif match := _NUMBER.fullmatch(re.sub("[−–]", "-", "".join(str(typed).split()))):
        number = int(match[0])
        if match[1] and one.least >= 0:
            return min(max(one.value + number, one.least), one.most)
    else:
        raise InputError(f"{one.label} must be a whole number, or a change such as -5 or +3.")
    if not one.least <= number <= one.most:
        raise InputError(f"{one.label} goes from {one.least} to {one.most}, not {number}.")
    return number


def _find(parts: Sequence[Part], key: str, noun: str) -> Part:
    known = {part.key: part for part in parts}
    if key not in known:
        raise InputError(f"unknown {noun} '{key}'. {suggest(key, known)}")
    return known[key]


def _mapping(typed: Any) -> Mapping[str, Any]:
    if not isinstance(typed, Mapping):
        raise InputError(f"expected changes by name, not '{typed}'")
    return typed
