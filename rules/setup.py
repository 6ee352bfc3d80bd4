"""An encounter made ready to be fought any number of times."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from .encounter import SIDES, Encounter, Member, Side
from .engine.bits import bit
from .engine.kernel import kernel
from .engine.records import NOBODY, Array, blank, dotted
from .engine.saving import SavedNames, move_keys
from .engine.words import ABSENT, KINDS, ONGOING, STANDING
from .interface import settle
from .registry import RULESETS


class Setup:
    """The tables that compiled code reads, and the names behind their numbers. Threads share it."""

    def __init__(
        self,
        encounter: Encounter[Any],
        members: Sequence[Member[Any]] | None = None,
        banned: Mapping[int, int] | None = None,
    ) -> None:
        """`banned` gives, by place, a set of moves to keep off that combatant's menu."""
        self.encounter = encounter
        self.members = tuple(encounter.with_kept_places(members) if members else encounter.roster())
        self.banned = dict(banned or {})
        self.ruleset = RULESETS[encounter.ruleset]
        self.ids = [member.id for member in self.members]
        self.moves = [self.ruleset.moves(member.combatant, encounter) for member in self.members]
        self.table_array = blank(self.ruleset.tables)
        tables = dotted(self.table_array, self.ruleset.tables)
        self.writer = self.ruleset.writer(tables, encounter, self.members)
        self._write()

    def __reduce__(self) -> tuple[Any, ...]:
        return Setup, (self.encounter, self.members, self.banned)

    def places(self, side: Side) -> list[int]:
        return [who for who, member in enumerate(self.members) if member.side == side]

    def new_states(self, length: int = 1) -> Array:
        return blank(self.ruleset.state, length)

    @cached_property
    def saved_names(self) -> SavedNames:
        return SavedNames(
            self.ids, [move_keys(moves) for moves in self.moves], self.writer.saved_names
        )

    def _write(self) -> None:
        tables = self.writer.tables
        opening = tables.opening
        opening.outcome, opening.turn, opening.count = ONGOING, NOBODY, len(self.members)
        opening.round_limit = self.encounter.house_rules.max_rounds
        opening.order[:] = [NOBODY] * len(opening.order)
        for who, member in enumerate(self.members):
            unit, sheet = opening.units[who], tables.sheets[who]
            unit.form = who
            unit.side = SIDES.index(member.side)
            unit.presence = ABSENT if member.summoner or member.combatant.arrives else STANDING
            unit.arriving = bool(member.combatant.arrives and not member.summoner)
            unit.banned = self.banned.get(who, 0)
            for number, move in self.moves[who].items():
                sheet.kinds[number] = KINDS.index(move.kind)
                sheet.aimed_moves |= bit(number) if move.aimed else 0
        self.writer.write()
        settle_state(self.table_array["opening"], self.table_array)


@kernel
def settle_state(fights: Array, table_array: Array) -> None:
    settle(fights[0], table_array[0])
