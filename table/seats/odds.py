"""Odds that give nothing away: those of a character's sheet in a fight with nobody real in it."""

import json
from functools import lru_cache
from typing import Any, NamedTuple

from ...rules.errors import InputError
from ...rules.fight import Fight
from ...rules.files.document import Document
from ...rules.loading import read_encounter
from ..campaign.entries import without
from ..campaign.parts import part_for
from ..rulesets import presenter_of
from ..views import choices

_OF_THE_REAL_FIGHT = ("tactics", "persona", "statuses", "aliases")
_MOST_PASSES = 20


class Odds(NamedTuple):
    told: list[str]
    aims: str | None
    """foe or ally, for a move with a target."""


def plain_odds(fight: Fight, who: str) -> dict[tuple[str, str], Odds]:
    """By kind and name, for the moves that the character could make in such a fight."""
    encounter, presenter = fight.setup.encounter, presenter_of(fight)
    if not presenter.plain_sides:
        return {}
    part, (ally, foe) = part_for(encounter.ruleset), presenter.plain_sides
    sheet = part.rested(presenter.combatant(who), encounter.house_rules).as_data()
    plain = {
        "ruleset": encounter.ruleset,
        "house_rules": encounter.house_rules.as_data(),
        "party": [without(sheet, part.situation + _OF_THE_REAL_FIGHT), {"name": "An ally", **ally}],
        "enemies": [{"name": "A foe", **foe}],
    }
    statuses = {"statuses": list(encounter.listed_statuses().values())}
    # Only where the sheet needs them, since the enemies' statuses may name those enemies.
    return _odds_of(json.dumps(plain)) or _odds_of(json.dumps(plain | statuses))


@lru_cache(maxsize=64)
def _odds_of(written: str) -> dict[tuple[str, str], Odds]:
    if (fight := _plain_fight(json.loads(written))) is None:
        return {}
    presenter, found = presenter_of(fight), {}
    # The last target is the foe, or else the wounded ally.
    for action in sorted(fight.actions(), key=lambda action: action.place):
        side = action.target and presenter.view.fighters[action.target].side
        aims = {"party": "ally", "enemies": "foe"}.get(side or "")
        found[action.kind, action.name] = Odds(choices.odds(presenter, action), aims)
    return found


def _plain_fight(data: dict[str, Any]) -> Fight | None:
    """At the character's first turn. There is none if its sheet speaks of somebody else."""
    try:
        fight = Fight(read_encounter(Document(data, "odds"), None))
    except InputError:
        return None
    for _ in range(_MOST_PASSES):
        if fight.outcome:
            break
        if fight.actor is fight.setup.members[0] and not fight.view().reacting:
            return fight
        fight.apply(fight.actions()[0])
    return None
