"""Psy at the table."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...rules.psy.encounter import DIFFICULTIES
from ...rules.view import Action, Event
from ...rules.wording import counted
from .form import Field, Form, choice
from .presenter import Audience, Mark, Presenter

_LEVELS = {level: word.replace("_", " ") for level, word in enumerate(DIFFICULTIES, 1)}
_SENTENCES = {
    ("acts", "cast"): "{who} uses {what}{on}.",
    ("acts", "hold"): "{who} passes.",
    ("falls", ""): "{who} is out!",
}


class PsyPresenter(Presenter):
    health_unit = "left"
    health_label = "Harm it can still take"
    harm = "harm"
    down = "Out"

    def tell(self, event: Event, names: Mapping[str, str], modifiers: bool = True) -> str:
        if (sentence := _SENTENCES.get((event.kind, event.how))) is None:
            return super().tell(event, names, modifiers)
        on = f" on {names[event.whom]}" if event.whom and event.whom != event.who else ""
        return sentence.format(who=names[event.who or ""], what=event.what, on=on)

    def marks(self, fighter: Any, audience: Audience) -> Iterator[Mark]:
        if audience.numbers and fighter.injuries:
            yield Mark("status", counted(fighter.injuries, "injury", "injuries"))
        if audience.numbers and fighter.scratches:
            yield Mark("status", counted(fighter.scratches, "scratch", "scratches"))

    def about(self, action: Action) -> str:
        return self._entries(self.view.me.id).get(action.name, "")

    def form(self, who: str) -> Form:
        fighter: Any = self.view.fighters[who]
        plain = super().form(who)
        wounds = [Field(k, k.capitalize(), getattr(fighter, k)) for k in ("injuries", "scratches")]
        stats = [choice(stat.key, stat.label, stat.value, _LEVELS) for stat in plain.stats]
        return Form([*plain.fields, *wounds], stats, entries=self._entries(who))

    def _entries(self, who: str) -> dict[str, str]:
        powers = self.combatant(who).powers
        return {power.name: self.ruleset.describe(power, named=False) for power in powers}


PRESENTER = PsyPresenter
