"""What a game master's ruling means for one ruleset's sheets."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from .errors import InputError


class Editor:
    """As it stands, it suits a ruleset whose sheets cannot be changed in a fight."""

    gifts: ClassVar[tuple[str, ...]] = ()
    """The shelves whose entries a combatant can be given."""
    keeps_wounds: ClassVar[bool] = False
    """Whether HP follows from wounds, so that any change of it must make or mend some."""

    def stats(self, combatant: Any) -> dict[str, int]:
        """The numbers that can be changed, as its sheet shows them."""
        return {}

    def with_stats(self, combatant: Any, stats: Mapping[str, int], max_hp: int) -> Any:
        """The combatant with those totals. `max_hp` is what it has in the fight."""
        return combatant.changed(**stats)

    def with_max_hp(self, combatant: Any, max_hp: int) -> Any:
        """The combatant as it is to be after the fight, once its max HP has been changed."""
        return combatant

    def with_gift(self, combatant: Any, shelf: str, written: Any) -> Any:
        """The combatant with one more entry, given as a library name or a mapping."""
        raise InputError(f"{combatant.name} cannot be given {shelf}")

    def ready_for(self, encounter: Any, members: Sequence[Any], extras: Mapping[str, Any]) -> Any:
        """The encounter with whatever content these fields of a saved state name."""
        return encounter

    def put_off_turn(self, state: dict[str, Any]) -> None:
        """Change a saved state so that the turn in hand stops, to go on when it next comes up."""
        state["actions_left"] = 0

    def implied_hp(self, encounter: Any, fighter: Any, changes: Mapping[str, Any]) -> int:
        """The HP that follows from changes to other fields of its state."""
        return fighter.hp
