"""Psy's answers to what the analyses ask."""

from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import Any

from ..rules.encounter import Encounter
from ..rules.engine.records import Array
from ..rules.psy.encounter import DIFFICULTIES, RANKS, Power, PsyCombatant
from ..rules.psy.tables import FIRST_POWER
from ..rules.setup import Setup
from .editing.tree import Data, Path
from .knowledge import DAMAGE, HEALING, SUPPORT, Knowledge, StatStep, WhenToUse

_USUAL_LEVEL = 4  # the highest that most bundled powers have
_PLAIN = {"name", "description", "level", "mental", "targets"}


class PsyKnowledge(Knowledge):
    keys = MappingProxyType({"powers": ("powers",)})
    left_behind = MappingProxyType({"arrives": None})
    rules_behind = MappingProxyType(
        {
            "first_mover": {"out_at": 60, "injury_harm": 1},
            "stalemate": {"modifier_arduous": 0, "scratch_harm": 9, "scratch_on": 11, "out_at": 1},
        }
    )
    stat_unit = "one rank"

    def ability_of(self, setup: Setup, who: int, move: int) -> Any:
        powers = setup.members[who].combatant.powers
        return powers[move - FIRST_POWER] if 0 <= move - FIRST_POWER < len(powers) else None

    def entries(self, combatant: PsyCombatant) -> Iterator[tuple[str, Any]]:
        return (("powers", power) for power in combatant.powers if not power.undiscovered)

    def purpose(self, entry: Any) -> str:
        return HEALING if entry.heals else SUPPORT if entry.helps else DAMAGE

    def occasions(self, entry: Any, aimed: bool, picks: Sequence[str]) -> Iterator[WhenToUse]:
        if entry is None or entry.undiscovered:
            return
        if entry.helps:
            yield from (WhenToUse(f"target.hp < {share}%", "weakest ally") for share in (50, 101))
            yield WhenToUse("round == 1", "self")
            return
        yield from super().occasions(entry, aimed, picks)
        for rank in RANKS if picks else ():
            yield from (WhenToUse(f"target.{rank} < {limit}") for limit in (3, 4))

    def plain_damage(self, entry: Any) -> str | None:
        if entry is None:
            return "body"
        return entry.targets if entry.as_data().keys() <= _PLAIN else None

    def stand_ins(self, shelf: str, entry: Power, holder: Any) -> list[Data]:
        usual = {key: value for key, value in entry.as_data().items() if key in _PLAIN}
        return [usual | {"name": f"a power of level {_USUAL_LEVEL}", "level": _USUAL_LEVEL}]

    def stats(self, combatant: PsyCombatant, encounter: Any) -> dict[Path, int]:
        return {(rank,): getattr(combatant, rank) for rank in RANKS}

    def spending(self, combatant: PsyCombatant) -> Iterator[StatStep]:
        ranks: list[tuple[str, Path, int]] = [
            (one, (one,), getattr(combatant, one)) for one in RANKS
        ]
        for at, power in enumerate(combatant.powers):
            if not power.undiscovered:
                ranks.append((f"{power.name} level", ("powers", at, "level"), power.level))
        for name, path, value in ranks:
            old = min(value, len(DIFFICULTIES) - 1)  # at the top, what its last rank bought
            yield StatStep(name, path, old, old + 1)

    def cliffs(self, setup: Setup, who: int) -> Iterator[StatStep]:
        for rank in RANKS:
            yield StatStep(rank, (rank,), 1, 2, "leaves very easy")
            yield StatStep(rank, (rank,), 4, 5, "reaches arduous")

    def harmless_fight(self, party: Encounter[Any]) -> Data:
        return {"enemies": [{"name": "Nobody", "physical": 1, "mental": 1}]}

    def remedy(self, entry: Any) -> str | None:
        return "heal" if entry.heals and not entry.undiscovered else None

    def rest(self, ends: Array, setup: Setup) -> None:
        super().rest(ends, setup)
        for who in setup.places("party"):
            ends["units"]["injuries"][:, who] = 0


KNOWLEDGE = PsyKnowledge()
