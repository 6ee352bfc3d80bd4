"""A fight as the table shows it, for a ruleset that adds nothing of its own."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from ...rules.fight import Fight
from ...rules.narration import tell
from ...rules.rulings import saved_state
from ...rules.view import Action, Event, Fighter, View
from ...rules.wording import title
from ..games.records import Mark
from .form import Form, FormField


class Audience(NamedTuple):
    """How much a card tells."""

    names: Mapping[str, str]
    """By id, the only combatants that may be mentioned."""
    numbers: bool
    """Whether health and durations are exact."""
    is_gm: bool


class Presenter:
    health_unit: ClassVar[str] = "HP"
    """Follows the numbers on a card, as in "12/30 HP"."""
    health_label: ClassVar[str] = "HP"
    harm: ClassVar[str] = "damage"
    shield: ClassVar[str] = "shield"
    down: ClassVar[str] = "Down"
    plain_sides: ClassVar[tuple[Mapping[str, Any], ...]] = ()
    """A wounded ally and a foe. Players' odds are given for these, and never for a real enemy."""
    about_odds: ClassVar[str] = ""
    """Follows those odds, to say what they leave out."""

    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.ruleset, self.encounter = fight.setup.ruleset, fight.setup.encounter

    @cached_property
    def view(self) -> View:
        return self.fight.view()

    @cached_property
    def state(self) -> dict[str, Any]:
        return saved_state(self.fight)

    def combatant(self, who: str) -> Any:
        """Its sheet as it is now, which is another's if it has changed form."""
        setup = self.fight.setup
        return setup.members[self.fight.form_of(setup.ids.index(who))].combatant

    def tell(self, event: Event, names: Mapping[str, str], modifiers: bool = True) -> str:
        if event.kind == "shields" and event.how == "vaguely":
            return f"{names[event.whom or '']} is {self.shield}ed."
        return tell(event, names, modifiers)

    def marks(self, fighter: Fighter, audience: Audience) -> Iterator[Mark]:
        if fighter.form:
            yield Mark("secret", f"As {fighter.form}")
        if fighter.shield:
            name = self.shield.capitalize()
            text = f"{name} {fighter.shield}" if audience.numbers else f"{name}ed"
            yield Mark("boost", text, of="shield")

    def ground(self) -> str:
        """What the place of the fight does, in words."""
        return ""

    def place(self) -> str | None:
        """The name of where the fight is."""
        return None

    def actions_left(self) -> int:
        """How many actions the one who must decide has."""
        return self.view.actions_left

    def answers_a_strike(self) -> bool:
        """Whether the decision at hand is about interrupting a strike."""
        return False

    def declared_targets(self) -> set[str]:
        """Those at whom that strike is aimed."""
        return set()

    def is_interrupt(self, action: Action) -> bool:
        return False

    def interrupts(self, who: str) -> set[str]:
        """The names of its abilities that can interrupt."""
        return set()

    def not_yet_had(self, who: str) -> set[str]:
        """The names of its moves that it has still to discover or be lent, which are secret."""
        return set()

    def limits_targets(self) -> bool:
        """Whether the actor may be kept from attacking one foe by another."""
        return False

    def has_odds(self, action: Action) -> bool:
        return action.kind != "hold"

    def deals_damage(self, action: Action) -> bool:
        return action.kind == "attack" or self.fight.preview(action).damage > 0

    def lands_by(self, action: Action) -> str:
        """What its chance is of, as in "85% to hit"."""
        return "to hit" if self.deals_damage(action) else "to work"

    def only_inflicts(self, action: Action) -> bool:
        """Whether it comes to nothing unless a status takes hold."""
        return False

    def reaches_several(self, action: Action) -> bool:
        return False

    def notes(self, action: Action) -> Iterator[str]:
        """What to say under a move's name."""
        if action.kind == "hold":
            yield "Do nothing"

    def about(self, action: Action) -> str:
        """All that a move does."""
        return ""

    def form(self, who: str) -> Form:
        fighter = self.view.fighters[who]
        stats = [
            FormField(
                key, title(key), total, hint=_if_changed(total, fighter.stats.get(key, total))
            )
            for key, total in self.ruleset.editor.stats(self.combatant(who)).items()
        ]
        return Form([FormField("hp", self.health_label, fighter.hp, most=fighter.max_hp)], stats)

    def unit_fields(self, who: str, values: dict[str, Any]) -> dict[str, Any]:
        """The fields of the saved state that these values of its form stand for."""
        return values


def _if_changed(on_sheet: int, now: int) -> str:
    return "" if now == on_sheet else f"now {now}"
