"""What the whole of a file has, which a warning about one part may need to know."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from ...files.library import Entry, Library
from ...files.names import as_key
from ...language.amounts import asked_by, parse_amount
from ...language.conditions import asked_in, conditions_in
from ...tension.abilities import Ability, Spell
from ...tension.combatant import TensionCombatant
from ...tension.encounter import TensionEncounter
from ...tension.mechanics.amounts import amounts_in
from ...tension.mechanics.effects import Effect, Infliction
from ...tension.mechanics.statuses import named
from ...tension.mechanics.traits import CustomStatus, Traits
from ...tension.mechanics.verbs import NEITHER
from ...tension.words import STRIKE_KINDS
from ..findings import Site


class LintContext:
    def __init__(self, sites: Sequence[Site], encounter: TensionEncounter | None) -> None:
        self.encounter = encounter
        """None for an entry of a library."""
        self.roster = encounter.roster() if encounter else ()
        parts = [site.part for site in sites]
        self.statuses = [part for part in parts if isinstance(part, CustomStatus)]
        self.inflicted = {as_key(part.name) for part in parts if isinstance(part, Infliction)}
        self.counted = {
            as_key(name) for one in parts if isinstance(one, Effect) for name in one.counted
        }
        self.inflicted |= self.counted
        self.names = {as_key(part.name) for part in parts if isinstance(part, Entry)}
        self.asked = {word for part in parts for _, word in quantities_in(part)}
        """Every quantity in a condition or an amount."""
        self.elements = {word for part in parts if (word := vars(part).get("element"))}
        self.kinds = {*STRIKE_KINDS, *self.elements, *bundled_words("element")}
        self.tags = {tag for part in parts for tag in vars(part).get("tags", ())}
        self.granted = [
            skill for part in parts if isinstance(part, Traits) for skill in part.grants
        ]

    def status(self, infliction: Infliction) -> CustomStatus | None:
        """The home-made status that it gives, where that is known."""
        if isinstance(infliction.status, CustomStatus):
            return infliction.status
        return self.status_named(infliction.name)

    def status_named(self, name: str) -> CustomStatus | None:
        if found := named(name, self.statuses):
            return self.statuses[found[0]]
        bundled = Library("tension").find(CustomStatus.shelves, name)
        return CustomStatus.named(name) if bundled else None

    def polarities(self, effect: Effect) -> set[int]:
        """As the effect's own, but it also knows the statuses that are only named."""
        given = ((one, self.status(one) if one.is_custom else None) for one in effect.inflict)
        return {(status or one).polarity for one, status in given} or effect.polarities

    def polarity(self, effect: Effect) -> int:
        signs = self.polarities(effect)
        return signs.pop() if len(signs) == 1 else NEITHER

    def opponents(self, site: Site) -> list[TensionCombatant]:
        """Those whom the part could be used on. For a library's entry there are none."""
        return [one.combatant for one in self.roster if one.side != site.place[0]]

    def has_allies(self, site: Site) -> bool:
        """False only where the part is sure to be alone on its side."""
        if self.encounter is None or site.place[0] not in ("party", "enemies"):
            return True
        return sum(one.side == site.place[0] and not one.form for one in self.roster) > 1


def quantities_in(part: Any, of_action: bool = False) -> Iterator[tuple[str, str]]:
    """Each quantity that it asks of a combatant, or else of the action, with its key."""
    asked = [(key, asked_in(text)) for key, text in conditions_in(part)]
    asked += [(key, asked_by(parse_amount(text))) for key, text in amounts_in(part)]
    return (
        (key, one.quantity)
        for key, several in asked
        for one in several
        if one.subject and (one.subject == "action") == of_action
    )


def as_listed(effect: Effect, **keys: Any) -> str:
    """A basic effect as an `on_hit` that can be pasted, with more keys."""
    value = [one.name for one in effect.inflict] or effect.as_data()[effect.verb]
    return "on_hit: " + re.sub(r'"([\w .+-]+)"', r"\1", json.dumps([{effect.verb: value} | keys]))


def uses_damage(part: Any) -> str | None:
    """The first of its keys whose amount has `damage` in it."""
    amounts = ((key, asked_by(parse_amount(text))) for key, text in amounts_in(part))
    return next((key for key, asked in amounts if (None, "damage") in asked), None)


def kinds_of(ability: Ability) -> set[str | None]:
    """The words by which `takes`, `deals` and `by` may know its strikes."""
    spell = "spell" if isinstance(ability, Spell) else None
    return {"all", spell, "ranged" if ability.ranged else "melee", ability.damage, ability.element}


@cache
def bundled_words(key: str) -> frozenset[str]:
    """The bundled elements, or tags. A bane of the undead is no slip in a fight without any."""
    library = Library("tension")
    entries = [
        one for shelf in ("monsters", "spells", "gear") for one in library.shelf(shelf).values()
    ]
    written: list[Any] = [entry[key] for entry in entries if key in entry]
    return frozenset(word for one in written for word in ([one] if isinstance(one, str) else one))
