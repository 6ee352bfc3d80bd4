"""Refuses an encounter whose worst case could overflow the queue or the loot."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from ...encounter import SIDES
from ...engine.bits import each, has
from ...errors import InputError
from ...limits import MAX_HITS, MAX_LOOT, MAX_QUEUE, MAX_TIMES
from ..engine import state, verbs
from ..words import AT_ONCE_EVENTS, TRIGGER_EVENTS
from .writer import Writer


def check_bounds(writer: Writer) -> None:
    case = _WorstCase(writer)
    if (queued := case.queued()) > MAX_QUEUE:
        cause = f"one action could set off {queued:,} triggers, past the limit of {MAX_QUEUE:,}"
        raise InputError(f"{cause}; use fewer hits, targets or triggers")
    if case.loot() > MAX_LOOT:
        raise InputError(f"more than the limit of {MAX_LOOT} pairs of a thief and an item to steal")


def _rows(table: Any, span: Any) -> Any:
    return table[span.start : span.stop]


class _WorstCase:
    """Anyone may have every status, and the worst of the hazards and of the forms."""

    def __init__(self, writer: Writer) -> None:
        self.writer, self.tables = writer, writer.tables
        self.sheets = self.tables.sheets[: len(writer.members)]
        self.is_form = [member.form for member in writer.members]
        self.sides = [member.side for member in writer.members if not member.form]
        self.side_size = max(Counter(self.sides).values())
        rows = self.sheets[0].traits.tolist()
        self.statuses = self._traits(rows[state.FIRST_STATUS_TRAIT : state.FIRST_HAZARD_TRAIT])
        self.hazards = self._traits(rows[state.FIRST_HAZARD_TRAIT : state.FIRST_AURA])
        self.own = [
            self._traits(sheet.traits[: state.FIRST_STATUS_TRAIT].tolist()) for sheet in self.sheets
        ]
        self.listeners = [self._listeners(event) for event in range(len(TRIGGER_EVENTS))]
        falling = self.listeners[state.ON_DOWN] + self.listeners[state.ON_KILL]
        self.per_wound = max(self.listeners[state.ON_HURT], falling)

    def _traits(self, rows: Iterable[int]) -> list[list[tuple[int, int]]]:
        """For each, the `when` and `of` of its triggers."""
        spans = (self.tables.traits[row].triggers for row in rows if row)
        return [_rows(self.tables.triggers, span)[["when", "of"]].tolist() for span in spans]

    def _each_fighter(self, by_sheet: list[int]) -> list[int]:
        pairs = list(zip(by_sheet, self.is_form, strict=True))
        in_a_form = max((count for count, is_form in pairs if is_form), default=0)
        return [max(count, in_a_form) for count, is_form in pairs if not is_form]

    def _triggers(self, wanted: Any) -> list[int]:
        """For each fighter, the most such triggers that it could have at once."""

        def count(traits: list[Any]) -> list[int]:
            return [sum(map(wanted, triggers)) for triggers in traits]

        shared = sum(count(self.statuses)) + max(count(self.hazards), default=0)
        return self._each_fighter([int(shared + sum(count(own))) for own in self.own])

    def _listeners(self, event: int) -> int:
        """The most triggers that one such event could set off."""
        if not has(self.tables.heard, event):
            return 0
        own, allies, foes, *others = (
            self._triggers(lambda one, of=of: one == (event, of))
            for of in range(state.OF_TARGET + 1)
        )

        def on(side: str, counts: list[int]) -> int:
            return sum(count for count, its in zip(counts, self.sides, strict=True) if its == side)

        return (
            max(own)
            + sum(map(sum, others))
            + max(on(side, allies) + on(other, foes) for side, other in (SIDES, SIDES[::-1]))
        )

    def _heard(self, *events: str) -> int:
        return sum(self.listeners[TRIGGER_EVENTS.index(event)] for event in events)

    def queued(self) -> int:
        actions, interrupts = [0], []
        for sheet in self.sheets:
            costs = {
                move: self._of_ability(sheet.abilities[move]) for move in each(sheet.ability_moves)
            }
            actions += costs.values()
            interrupts.append(sum(costs[move] for move in each(sheet.interrupt_moves)))
        action = max(actions) + sum(self._each_fighter(interrupts))
        action += self._heard("acts") * (1 + len(self.sides))
        timed = len(self.sides) * max(map(self._heard, ("fight_start", "round_start", "round_end")))
        # While the queue runs, each trigger can join it once more.
        return max(action, timed, 3 * self.per_wound) + sum(self._triggers(lambda _: True))

    def _of_ability(self, ability: Any) -> int:
        is_area = ability.aim in (state.FOES, state.ALLIES) and not ability.from_effect
        targets = self.side_size if is_area else min(int(ability.max_targets) or 1, self.side_size)
        per_hit = self.per_wound * int(ability.damages) + self._of_clauses(ability.on_hit, 1)
        at_once = self._heard(*AT_ONCE_EVENTS)
        per_hit += at_once * self.per_wound
        if ability.strikes and not ability.from_effect:
            per_hit += max(self._heard("hit", "struck"), self._heard("miss", "missed"))
        hits = MAX_HITS if ability.hit_count.terms.stop else int(ability.hits)
        return targets * hits * per_hit + self._of_clauses(ability.on_use, targets)

    def _of_clauses(self, span: Any, targets: int) -> int:
        total = 0
        for clause in _rows(self.tables.clauses, span):
            to = self.tables.clauses[clause.leader].to
            recipients = self.side_size if to in (state.TO_FOES, state.TO_ALLIES) else targets
            recipients = len(self.sides) if to == state.TO_EVERYONE else recipients
            recipients *= MAX_TIMES if clause.times.terms.stop else int(clause.times.fixed)
            effect = self.tables.effects[clause.effects.start]
            if effect.kind == verbs.HURT:
                total += recipients * self.per_wound
            elif effect.kind == verbs.STRIKE:
                total += recipients * self._of_ability(self.tables.strikes[effect.what])
            else:
                events = ("healed", "gets_status", "loses_status", "arrives")
                total += (
                    recipients
                    * int(clause.effects.stop - clause.effects.start)
                    * self._heard(*events)
                )
        return total

    def loot(self) -> int:
        """Only a crowd of thieves among a crowd of items comes near the limit."""
        effects = self.tables.effects[: self.writer.used("effects")]
        if not any(effect.kind == verbs.STEAL for effect in effects):
            return 0
        fighters = [member.combatant for member in self.writer.members]
        thieves = sum(any(effect.steal for effect in one.effects()) for one in fighters) or len(
            fighters
        )
        return sum(min(item.uses or 0, thieves) for one in fighters for item in one.items)
