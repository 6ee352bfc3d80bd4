"""How hard an encounter is, as set-up shows it."""

from typing import Any

from ...analysis.balance import measuring
from ...rules.encounter import Encounter
from ...rules.wording import as_chance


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
