"""Psy has no levels, so a monster moves along the five difficulties."""

from collections.abc import Iterator
from typing import Any

from ...rules.psy.encounter import DIFFICULTIES, RANKS, PsyCombatant, difficulty_in_words
from .levels import Levels, LevelScale


class PsyLevels(Levels):
    def scales(self, enemy: PsyCombatant) -> Iterator[LevelScale]:
        ranks = {rank: [getattr(enemy, rank)] for rank in RANKS}
        ranks["powers"] = [power.level for power in enemy.powers if not power.undiscovered]
        for what, own in ranks.items():
            if own:
                yield LevelScale(what, 1 - max(own), len(DIFFICULTIES) - min(own))

    def keys(self, enemy: PsyCombatant, steps: dict[str, int], house: Any) -> dict[str, Any]:
        keys: dict[str, Any] = {
            rank: difficulty_in_words(getattr(enemy, rank) + steps[rank])
            for rank in RANKS
            if steps.get(rank)
        }
        if steps.get("powers"):
            keys["powers"] = [power.as_data() for power in enemy.powers]
            for power in keys["powers"]:
                if not power.get("undiscovered"):
                    power["level"] = min(
                        max(power["level"] + steps["powers"], 1), len(DIFFICULTIES)
                    )
        return keys

    def in_words(self, enemy: PsyCombatant, keys: dict[str, Any]) -> Iterator[str]:
        for rank in RANKS:
            if rank in keys:
                yield f"{rank} {keys[rank]} instead of {difficulty_in_words(getattr(enemy, rank))}"
        for was, power in zip(enemy.powers, keys.get("powers", ()), strict=False):
            if power["level"] != was.level:
                yield f"{was.name} at level {power['level']} instead of {was.level}"


LEVELS = PsyLevels()
