"""The values on a sheet that follow from others: totals, HP and caps."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ...combatant import TOTALS, TensionCombatant
from ...house import TensionRules
from ...words import STATS
from .figures import FIXED, Figure
from .form import TITLES
from .layout import SheetLayout

PLAIN_NUMBERS = ("level", "experience", "skill_experience", "points", "funds")


def figures_of(who: TensionCombatant, house: TensionRules) -> dict[str, tuple[int, int | None]]:
    """Each number that its sheet can show, and what that is out of."""
    return {
        **{key: (getattr(who, key), None) for key in PLAIN_NUMBERS},
        **{key: (who.attribute(key), None) for key in TOTALS},
        "max_hp": (who.full_hp(house), None),
        "hp": (who.hp_left(house), who.full_hp(house)),
        "charges": (who.charges_left(house), who.full_charges(house)),
        "power_cap": (who.attribute("mind") * house.spell_cap_per_mind, None),
    }


def as_written(value: int, out_of: int | None) -> str:
    return str(value) if out_of is None else f"{value}/{out_of}"


@dataclass
class DerivedValues:
    """Puts them in `data`, the character being read, and warns where they disagree."""

    layout: SheetLayout
    figures: dict[str, Figure]
    house: TensionRules
    data: dict[str, Any]
    warn: Callable[[int, str], None]

    def take_totals(self, character: TensionCombatant) -> None:
        """A sheet's stats and defences already hold its gear and passives."""
        self.data["shortfall"] = {}
        for key in TOTALS:
            if not (figure := self.figures.get(key)):
                continue
            added = character.added_to(key)
            holder = self.data["stats"] if key in STATS else self.data
            holder[key] = max(0, figure.value - added)
            if figure.value < added:
                self.data["shortfall"][key] = added - figure.value
                cause = f"{TITLES[key]} is {figure.value}, though gear and passives give {added}"
                self.warn(figure.number, f"{cause}; the sheet's {figure.value} is used")

    def take_hp(self, character: TensionCombatant) -> None:
        hp, maximum = self.figures.get("hp"), self.figures.get("max_hp")
        if (figure := hp or maximum) is None:
            return
        usual = character.full_hp(self.house)
        rule = f"Body {character.attribute('body')} gives {usual}"
        stated = {hp and hp.out_of, maximum and maximum.value} - {None}
        if len(stated) > 1:
            raise self.layout.error(figure.number, "HP and Max HP give two different maximums")
        full = max(usual, figure.value) if not stated else stated.pop() or 0
        if figure.value > full:
            cause = f"HP is {figure.value}, above its maximum of {full}; write it as current/max"
            raise self.layout.error(figure.number, cause)
        if full != usual or figure.remark == FIXED:
            self.data["max_hp"] = full
            if figure.remark != FIXED:
                self.warn(figure.number, f"max HP is {full}, but {rule}; the sheet's is used")
        if figure.value < full:
            self.data["hp"] = figure.value
            if figure.out_of is None and maximum is None:
                wounded = f"it is read as wounded, {figure.value}/{full}"
                self.warn(figure.number, f"HP is {figure.value}, but {rule}; {wounded}")

    def take_caps(self, character: TensionCombatant) -> None:
        """These follow from the stats, so the sheet's are only checked."""
        mind, reserve = character.attribute("mind"), character.full_charges(self.house)
        rules = {
            "charges": (reserve, f"Mind {mind} gives"),
            "power_cap": (mind * self.house.spell_cap_per_mind, f"Mind {mind} gives"),
            "experience": (self.house.level_experience, "a level costs"),
        }
        for key, (due, rule) in rules.items():
            if (figure := self.figures.get(key)) is None:
                continue
            lone = due if key == "experience" else figure.value
            if (stated := lone if figure.out_of is None else figure.out_of) != due:
                what = "is out of" if key == "experience" else "is"
                self.warn(figure.number, f"{TITLES[key]} {what} {stated}, but {rule} {due}")
            if key == "charges" and figure.value < min(figure.out_of or 0, reserve):
                self.data["charges"] = figure.value
        if (load := character.load()) > (capacity := character.capacity(self.house)):
            self.warn(0, f"a load of {load} is above the capacity of {capacity}, which cuts SPD")
