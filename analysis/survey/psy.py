"""Teams for a survey of Psy, where a power belongs to a character and nobody has a level."""

from typing import Any

from ...rules.files.library import Library
from ...rules.psy.encounter import Power, PsyCombatant
from ...rules.seeds import Chance
from .drafting import TEAM, Drafter, ShelfEntry


class PsyDrafter(Drafter):
    shelves = ("powers", "characters", "monsters")
    paired = ("powers",)

    def model(self, shelf: str) -> Any:
        return Power if shelf == "powers" else PsyCombatant

    def stock(self, shelf: str, library: Library) -> list[Any]:
        if shelf != "powers":
            return super().stock(shelf, library)
        owners = [one for kind in self.shelves[1:] for one in self.stock(kind, library)]
        powers = [power for one in owners for power in one.powers if not power.undiscovered]
        return list({power.name: power for power in powers}.values())

    def fighters(self, level: int, number: int, role: str) -> tuple[Any, ...]:
        return tuple(self._fighter(f"Ally {at}", number) for at in range(TEAM))

    def foes(self, level: int, number: int, count: int) -> tuple[Any, ...]:
        return tuple(self._fighter(f"Foe {at}", number) for at in range(count))

    def _fighter(self, name: str, number: int) -> PsyCombatant:
        chance = Chance(f"survey {self.seed} {number} {name}")
        power = {"name": f"{name}'s power", "level": chance.between(2, 4)}
        power["targets"] = chance.pick(("body", "mind"))
        ranks = {rank: chance.between(2, 4) for rank in ("physical", "mental")}
        return PsyCombatant.model_validate({"name": name, **ranks, "powers": [power]})

    def prepared(self, holder: PsyCombatant, candidate: ShelfEntry) -> PsyCombatant:
        if candidate.shelf != "powers" or candidate.entry.helps:
            return holder
        # With no strength to fall back on, a weak power shows.
        return holder.model_copy(update={"physical": 2})

    def given(self, holder: PsyCombatant, candidate: ShelfEntry) -> PsyCombatant:
        if candidate.shelf != "powers":
            return candidate.entry.model_copy(update={"count": 1, "arrives": None, "tactics": ()})
        kept = holder.powers if candidate.entry.helps else holder.powers[1:]
        return holder.model_copy(update={"powers": (*kept, candidate.entry)})


DRAFTER = PsyDrafter
