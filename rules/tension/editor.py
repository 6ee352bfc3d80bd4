"""A game master's changes to a Tension sheet in mid-fight."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..editor import Editor
from ..errors import InputError
from ..files.document import Document
from ..files.library import Library
from ..files.names import slug
from .combatant import TOTALS, TensionCombatant, with_item
from .encounter import TensionEncounter
from .mechanics.traits import CustomStatus
from .words import STATS


class TensionEditor(Editor):
    gifts = ("items", "spells", "skills")

    def stats(self, combatant: TensionCombatant) -> dict[str, int]:
        return {stat: combatant.attribute(stat) for stat in TOTALS}

    def with_stats(
        self, combatant: TensionCombatant, stats: Mapping[str, int], max_hp: int
    ) -> TensionCombatant:
        own = {stat: total - combatant.added_to(stat) for stat, total in stats.items()}
        short = {stat: gap for stat, gap in combatant.shortfall.items() if stat not in own}
        return combatant.changed(
            stats=dict(combatant.stats) | {k: max(n, 0) for k, n in own.items() if k in STATS},
            **{defence: max(n, 0) for defence, n in own.items() if defence not in STATS},
            shortfall=short | {stat: -n for stat, n in own.items() if n < 0},
            max_hp=max_hp if stats.get("body") == 0 else combatant.max_hp,
            # What it started with may not fit the new stats, and the fight's state has replaced it.
            hp=None,
            charges=None,
        )

    def with_max_hp(self, combatant: TensionCombatant, max_hp: int) -> TensionCombatant:
        return combatant.changed(max_hp=max_hp, hp=None)

    def with_gift(self, combatant: TensionCombatant, shelf: str, written: Any) -> TensionCombatant:
        gift: Any = TensionEncounter.kinds[shelf].read(Document(written, "the gift"))
        if shelf == "items" and slug(gift.name) in (slug(one.name) for one in combatant.items):
            return combatant.changed(items=with_item(combatant.items, gift))
        if any(slug(slot.ability.name) == slug(gift.name) for slot in combatant.slots()):
            raise InputError(f"{combatant.name} already has {gift.name}")
        return combatant.changed(**{shelf: [*getattr(combatant, shelf), gift]})

    def put_off_turn(self, state: dict[str, Any]) -> None:
        if state["extra_turn"]:
            raise InputError("An extra turn cannot be put off. Let it end first.")
        state["units"][state["turn"]]["put_off"] = state["actions_left"]
        state |= {"actions_left": 0, "phase": "between_turns"}

    def ready_for(
        self, encounter: TensionEncounter, members: Sequence[Any], extras: Mapping[str, Any]
    ) -> TensionEncounter:
        """A bundled status that nobody in the fight could inflict is added to the encounter."""
        in_play = {status.name for status in encounter.statuses_in_play(members)}
        bundled = Library(encounter.ruleset).names("statuses")
        new = [
            name for name in extras.get("statuses", ()) if name in bundled and name not in in_play
        ]
        statuses = [*encounter.statuses, *map(CustomStatus.named, new)]
        return encounter.changed(statuses=statuses) if new else encounter
