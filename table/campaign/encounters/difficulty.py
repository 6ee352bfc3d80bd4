"""How hard an encounter is and how to change that, as set-up shows them."""

import re
from typing import Any

from ....analysis.balance import Tuning, measuring
from ....analysis.matches import Progress
from ....rules.encounter import Encounter
from ....rules.wording import as_chance, capital

_NAMED_LEVERS = re.compile(r"Try allowing .*")


def difficulty(
    encounter: Encounter[Any], fights: int | None = None, progress: Progress | None = None
) -> dict[str, Any]:
    """From so many fights for each kind of play, or else from as many as fit in a moment."""
    if fights:
        found = measuring.balance(encounter, fights=fights, progress=progress)
    else:
        found = measuring.difficulty(encounter)
    plays, average = found.plays.values(), found.plays["average"].win
    return {
        "label": found.verdict.capitalize(),
        "rank": found.threat_rank,
        "summary": found.summary,
        "rows": [
            {"play": f"{capital(name)} play", "chance": win.value, "text": as_chance(win.value)}
            for name, win in ((one.name, one.win) for one in plays)
        ],
        "fights": min(one.fights for one in plays),
        "likely": f"{as_chance(average.low)} to {as_chance(average.high)}",
    }


def proposal(tuning: Tuning) -> dict[str, Any]:
    before = tuning.win_before
    return {
        "reached": tuning.reached,
        "reason": _NAMED_LEVERS.sub("Try letting more change.", tuning.reason),
        "changes": tuning.changes,
        "before": as_chance(before.value),
        "after": as_chance(tuning.win.value),
        "fights": tuning.after.plays[tuning.play].fights,
    }
