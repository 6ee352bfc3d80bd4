"""Several encounters in a row, fought by one party without a rest."""

from collections.abc import Sequence
from typing import Any

from ..rules.encounter import Encounter
from ..rules.errors import InputError
from ..rules.limits import MAX_COMBATANTS

MAX_ENCOUNTERS = 20


def as_day(encounters: Sequence[Encounter[Any]]) -> list[Encounter[Any]]:
    """The encounters, each with the party of the first in place of its own."""
    if not 1 <= len(encounters) <= MAX_ENCOUNTERS:
        raise InputError(f"a day has from 1 to {MAX_ENCOUNTERS} encounters")
    first, *later = encounters
    # Cover and hazards belong to the first field.
    left_behind = {"cover": 0, "hazard": None} if first.ruleset == "tension" else {}
    party = tuple(entry.model_copy(update=left_behind) for entry in first.party)
    day = [first]
    for encounter in later:
        if encounter.ruleset != first.ruleset:
            cause = (
                f"{first.name} is for {first.ruleset} and {encounter.name} for {encounter.ruleset}"
            )
            raise InputError(f"a day is played under one ruleset, but {cause}")
        day.append(encounter.model_copy(update={"party": party}))
        if len(day[-1].roster()) > MAX_COMBATANTS:
            cause = f"more than the limit of {MAX_COMBATANTS} combatants, with summons"
            raise InputError(f"{encounter.name}: the day's party makes it {cause}")
    return day
