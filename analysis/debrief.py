"""What each combatant and each ability did, over the fights of one encounter."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from ..rules.encounter import Side
from ..rules.engine.records import Array
from ..rules.engine.words import FIRST_ABILITY, GUARD
from ..rules.setup import Setup
from ..rules.wording import as_chance, counted, listed
from .playing import PlayTerms
from .wording import Table

WATCHED = PlayTerms(watched=2_000)
"""Damage and healing are means over a run's first fights, since watching slows them."""


@dataclass(frozen=True)
class CombatantDebrief:
    """Means for one fight. Damage leaves out overkill and what a shield took."""

    name: str
    side: Side
    dealt: float
    taken: float
    healed: float
    down: float
    hp_left: float


@dataclass(frozen=True)
class AbilityDebrief:
    owner: str
    """Copies of a monster count together."""
    name: str
    uses: float
    """In one fight, on average."""
    was_legal: bool


@dataclass(frozen=True)
class Debrief:
    combatants: tuple[CombatantDebrief, ...]
    abilities: tuple[AbilityDebrief, ...]
    rounds: Mapping[int, int]
    """By length, the number of fights."""

    @classmethod
    def of(cls, setup: Setup, tally: Array) -> "Debrief":
        units, members = tally["units"], setup.members
        fights, watched = max(int(tally["outcomes"].sum()), 1), max(int(tally["watched"]), 1)
        combatants = tuple(
            CombatantDebrief(
                *(one.name, one.side),
                *(int(units[key][who]) / watched for key in ("dealt", "taken", "healed")),
                *(int(units[key][who]) / fights for key in ("downs", "hp_left")),
            )
            for who, one in enumerate(members)
            if not one.summoner or units["dealt"][who] or units["taken"][who]
        )
        uses, offers = Counter[tuple[Side, str, str]](), Counter[tuple[Side, str, str]]()
        for who, member in enumerate(members):
            acted = units["uses"][who].any() or not member.summoner
            for number, move in setup.moves[who].items():
                if acted and FIRST_ABILITY <= number < GUARD:
                    key = member.side, member.combatant.name, move.name
                    uses[key] += int(units["uses"][who, number])
                    offers[key] += int(units["offers"][who, number])
        abilities = tuple(
            AbilityDebrief(*key[1:], uses[key] / fights, bool(uses[key] or offers[key]))
            for key in uses
        )
        lengths = {at: count for at, count in enumerate(tally["lengths"].tolist()) if count}
        return cls(combatants, abilities, lengths)

    @property
    def rounds_in_words(self) -> str:
        lengths, counts = list(self.rounds), list(self.rounds.values())
        shares = np.cumsum(counts) / sum(counts)
        low, high = (lengths[np.searchsorted(shares, share)] for share in (0.1, 0.9))
        usual = f"{low} to " * (low < high) + counted(high, "round")
        return f"Four fights in five last {usual}, and the longest {lengths[-1]}."

    @property
    def unused(self) -> list[str]:
        """A sentence for each who has abilities that it never used."""
        said = []
        for owner, own in groupby(self.abilities, lambda one: one.owner):
            unused = [(one.name, one.was_legal) for one in own if not one.uses]
            idle, barred = ([name for name, was in unused if was == legal] for legal in (1, 0))
            clauses = [f"never used {listed(idle, 'or')}"] if idle else []
            clauses += [f"had no chance to use {listed(barred, 'or')}"] if barred else []
            said += [f"{owner} {', and '.join(clauses)}."] if clauses else []
        return said

    def combatant_table(self) -> Table:
        rows = [
            [
                one.name,
                *(f"{figure:.1f}" for figure in (one.dealt, one.taken, one.healed)),
                *(as_chance(one.down), f"{one.hp_left:.1f}"),
            ]
            for one in self.combatants
        ]
        return ["Combatant", "Deals", "Takes", "Heals", "Ends down", "HP left"], rows

    def ability_table(self) -> Table:
        used: dict[str, list[str]] = {}
        for one in sorted(self.abilities, key=lambda one: -one.uses):
            figure = f"{one.uses:.1f}" if one.uses >= 0.05 else "<0.1"
            used.setdefault(one.owner, []).extend([f"{one.name} {figure}"] * bool(one.uses))
        owners = dict.fromkeys(one.owner for one in self.abilities if one.uses)
        return ["Combatant", "Uses in a fight"], [[one, ", ".join(used[one])] for one in owners]
