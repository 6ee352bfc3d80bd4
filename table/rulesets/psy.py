"""Psy at the table."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...rules.psy.encounter import DIFFICULTIES
from ...rules.view import Action, Event
from ...rules.wording import counted
from ..games.records import Mark
from .form import Form, FormField, choice
from .presenter import Audience, Presenter

_LEVELS = {level: word.replace("_", " ") for level, word in enumerate(DIFFICULTIES, 1)}
_MEDIUM = {"physical": 3, "mental": 3}
_SENTENCES = {
    ("acts", "cast"): "{who} uses {what}{on}.",
    ("acts", "hold"): "{who} passes.",
    ("falls", ""): "{who} is out!",
    ("heals", ""): "{whom} is healed of {amount} harm.",
    ("shields", ""): "{whom} has a ward against {amount} harm.",
    ("absorbs", ""): "{whom}'s ward stops {amount} harm.",
}


class PsyPresenter(Presenter):
    health_unit = "left"
    health_label = "Harm it can still take"
    harm = "harm"
    shield = "ward"
    down = "Out"
    plain_sides = (_MEDIUM | {"injuries": 2}, _MEDIUM)
    about_odds = "against a foe of medium difficulty"

    def tell(self, event: Event, names: Mapping[str, str], modifiers: bool = True) -> str:
        if (sentence := _SENTENCES.get((event.kind, event.how))) is None:
            return super().tell(event, names, modifiers)
        who, whom = names[event.who or ""], names.get(event.whom or "")
        on = f" on {whom}" if whom and event.whom != event.who else ""
        return sentence.format(who=who, whom=whom, what=event.what, amount=event.amount, on=on)

    def marks(self, fighter: Any, audience: Audience) -> Iterator[Mark]:
        yield from super().marks(fighter, audience)
        if fighter.pinned:
            yield Mark("status", "Pinned", "It loses its next turn.")
        if audience.numbers and fighter.injuries:
            yield Mark("status", counted(fighter.injuries, "injury", "injuries"))
        if audience.numbers and fighter.scratches:
            yield Mark("status", counted(fighter.scratches, "scratch", "scratches"))

    def not_yet_had(self, who: str) -> set[str]:
        return {power.name for power in self.combatant(who).powers if power.undiscovered}

    def notes(self, action: Action) -> Iterator[str]:
        yield from super().notes(action)
        me: Any = self.view.me
        if action.name in me.uses:
            yield f"{me.uses[action.name]} left"

    def about(self, action: Action) -> str:
        return self._entries(self.view.me.id).get(action.name, "")

    def form(self, who: str) -> Form:
        fighter: Any = self.view.fighters[who]
        plain = super().form(who)
        wounds = [
            FormField(k, k.capitalize(), getattr(fighter, k)) for k in ("injuries", "scratches")
        ]
        stats = [choice(stat.key, stat.label, stat.value, _LEVELS) for stat in plain.stats]
        ward = FormField("shield", "Ward", fighter.shield)
        pinned = FormField("pinned", "Pinned", fighter.pinned, "flag", hint="loses its next turn")
        return Form([*plain.fields, *wounds, ward, pinned], stats, entries=self._entries(who))

    def _entries(self, who: str) -> dict[str, str]:
        powers = self.combatant(who).powers
        return {power.name: self.ruleset.describe(power, named=False) for power in powers}


PRESENTER = PsyPresenter
