"""What the whole of a file has, which a warning about one part may need to know."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...files.library import Library
from ...files.names import as_key
from ...language.amounts import asked_by, parse_amount
from ...language.conditions import asked_in
from ...tension.abilities import Ability, Spell
from ...tension.encounter import TensionEncounter
from ...tension.mechanics.amounts import amounts_in
from ...tension.mechanics.effects import Effect, Infliction
from ...tension.mechanics.statuses import named
from ...tension.mechanics.traits import CustomStatus
from ..findings import Site, conditions_in


class Survey:
    def __init__(self, sites: Sequence[Site], encounter: TensionEncounter | None) -> None:
        self.encounter = encounter
        """None for an entry of a library."""
        parts = [site.part for site in sites]
        self.statuses = [part for part in parts if isinstance(part, CustomStatus)]
        self.inflicted = {as_key(part.name) for part in parts if isinstance(part, Infliction)}
        self.asked = {word for part in parts for _, word in quantities_in(part)}
        """Every quantity in a condition or an amount."""
        self.elements = {word for part in parts if (word := vars(part).get("element"))}
        self.tags = {tag for part in parts for tag in vars(part).get("tags", ())}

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

    def is_good(self, infliction: Infliction) -> bool | None:
        """None for a status that is made elsewhere."""
        if not infliction.is_custom:
            return False
        status = self.status(infliction)
        return status and status.group == "good"

    def helps(self, effect: Effect) -> bool:
        """Whether it is plainly welcome to its recipient."""
        if effect.modify:
            return min(effect.modify.given().values()) > 0
        if effect.inflict:
            return all(map(self.is_good, effect.inflict))
        welcome = ("heal", "shield", "restore", "hide", "summon", "revive")
        return effect.verb in welcome or effect.tension > 0

    def harms(self, effect: Effect) -> bool:
        if effect.modify:
            return max(effect.modify.given().values()) < 0
        if effect.inflict:
            return all(self.is_good(one) is False for one in effect.inflict)
        return effect.verb in ("hurt", "drain", "dispel", "steal", "strike", "reveal")

    def has_allies(self, site: Site) -> bool:
        """False only where the part is sure to be alone on its side."""
        if self.encounter is None or site.place[0] not in ("party", "enemies"):
            return True
        roster = self.encounter.roster()
        return sum(one.side == site.place[0] and not one.form for one in roster) > 1


def quantities_in(part: Any) -> Iterator[tuple[str, str]]:
    """Each quantity of a combatant that it asks for, with the key that it stands under."""
    asked = [(key, asked_in(text)) for key, text in conditions_in(part)]
    asked += [(key, asked_by(parse_amount(text))) for key, text in amounts_in(part)]
    return ((key, one.quantity) for key, several in asked for one in several if one.subject)


def kinds_of(ability: Ability) -> set[str | None]:
    """The words by which `takes`, `deals` and `by` may know its strikes."""
    spell = "spell" if isinstance(ability, Spell) else None
    return {"all", spell, "ranged" if ability.ranged else "melee", ability.damage, ability.element}
