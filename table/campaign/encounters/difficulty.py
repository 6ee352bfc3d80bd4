"""How hard an encounter is and how to change that, as set-up shows them."""

import re
from typing import Any

from ....analysis.balance import Tuning, measuring
from ....rules.encounter import Encounter
from ....rules.wording import as_chance

_NAMED_LEVERS = re.compile(r"Try allowing .*")


def difficulty(encounter: Encounter[Any]) -> dict[str, Any]:
    found = measuring.difficulty(encounter)
    plays = found.plays.values()
    return {
        "label": found.verdict.capitalize(),
        "rank": found.threat_rank,
        "summary": found.summary,
        "rows": [
            {
                "play": f"{one.name.capitalize()} play",
                "chance": one.win.value,
                "text": as_chance(one.win.value),
            }
            for one in plays
        ],
        "fights": min(one.fights for one in plays),
    }


def proposal(tuning: Tuning) -> dict[str, Any]:
    before = tuning.before.plays[tuning.play].win
    return {
        "reached": tuning.reached,
        "reason": _NAMED_LEVERS.sub("Try letting more change.", tuning.reason),
        "changes": tuning.changes,
        "before": as_chance(before.value),
        "after": as_chance(tuning.win.value),
        "fights": tuning.after.plays[tuning.play].fights,
    }
