"""What a campaign shows and keeps of a Tension combatant."""

from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from ....rules.real_levels import real_level
from ....rules.tension.characters.advancement import levels_due, proficiency_points
from ....rules.tension.characters.experience import award_for
from ....rules.tension.characters.recovery import rest
from ....rules.tension.combatant import TensionCombatant
from ....rules.tension.house import TensionRules
from ....rules.wording import counted
from ..parts import Amount, CampaignPart, Panel, Surroundings
from . import activities, panels
from .amounts import AMOUNT_KEYS, amounts_of, change_in_words, with_amounts
from .tending import Tend
from .wording import CAUSES, FLAGS, LAYOUTS, SHEET_EXAMPLE, WORD_EXAMPLES, WORDING, WORDS


class TensionPart(CampaignPart):
    about = "Six stats, weapons, spells and levels"
    sheet_example = SHEET_EXAMPLE
    word_examples = WORD_EXAMPLES
    wording = WORDING
    words = WORDS
    causes = CAUSES
    flags = FLAGS
    measurable = (
        "monsters",
        "spells",
        "skills",
        "passives",
        "weapons",
        "gear",
        "items",
        "races",
        "classes",
    )
    layouts = LAYOUTS
    awards = MappingProxyType(
        {"experience": "EXP", "skill_experience": "Skill EXP", "funds": "Funds"}
    )
    situation = (*CampaignPart.situation, "invisible", "cover", "hazard")
    amount_keys = AMOUNT_KEYS
    activities = (*activities.ALL, Tend)
    party_offers = (
        replace(panels.REST, label="Everybody rests"),
        replace(panels.AWARD, label="Award everybody"),
    )

    def facts(self, one: TensionCombatant, house: TensionRules) -> list[str]:
        full = one.full_hp(house)
        facts = [f"level {one.level}", f"{full} HP" if one.hp is None else f"{one.hp}/{full} HP"]
        if level := real_level(one):
            facts[0] += f" (fights like {level})"
        if one.charges is not None:
            facts.append(f"{one.charges}/{one.full_charges(house)} charges")
        return facts + [f"{degree} {name.capitalize()}" for name, degree in one.statuses.items()]

    def abilities(self, one: TensionCombatant, house: TensionRules) -> list[str]:
        left = {slot.ability.name: one.uses_left(slot.ability) for slot in one.slots(house)}
        items = {item.name for item in one.items}
        return [
            f"{name}\N{NO-BREAK SPACE}×{uses}" if name in items and uses not in (None, 1) else name
            for name, uses in left.items()
            if uses != 0 or name not in items
        ] + [passive.name for passive in one.passives]

    def health(self, one: TensionCombatant, house: TensionRules) -> float:
        return 1.0 if one.hp is None else min(1.0, one.hp / max(one.full_hp(house), 1))

    def progress(self, one: TensionCombatant, house: TensionRules) -> tuple[list[str], list[str]]:
        earned = [f"{one.experience}/{house.level_experience} EXP"]
        earned += [f"{one.skill_experience} skill EXP", f"{one.funds} funds"]
        due, points = levels_due(one, house), proficiency_points(one, house)
        waiting = [f"{counted(due, 'level')} to take"] if due else []
        return earned, waiting + ([f"{counted(points, 'point')} to spend"] if points else [])

    def excess(self, one: TensionCombatant, house: TensionRules) -> dict[str, str]:
        most = {"hp": (one.full_hp(house), "HP"), "charges": (one.full_charges(house), "charges")}
        return {
            key: f"{one.name} had {has} {unit}, but these rules allow {full}, so starts with that."
            for key, (full, unit) in most.items()
            if (has := getattr(one, key) or 0) > full
        }

    def amounts(self, one: TensionCombatant, house: TensionRules) -> dict[Amount, int]:
        return amounts_of(one, house)

    def with_amounts(self, data: Any, amounts: Any, fighter: Any, house: Any) -> TensionCombatant:
        return with_amounts(data, amounts, fighter, house)

    def change_in_words(self, amount: Amount, by: int) -> str:
        return change_in_words(amount, by)

    def rested(self, one: TensionCombatant, house: TensionRules) -> TensionCombatant:
        return rest(one, house)

    def reward(self, party: Sequence[Any], foe: Any, house: Any) -> tuple[str, dict[str, int]]:
        award = award_for(party, [foe], house)
        gives = {"experience": award.experience, "skill_experience": award.skill_experience}
        return f"Level {foe.level}, threat rank {award.ranks[0]}", gives

    def panels(self, one: TensionCombatant, around: Surroundings) -> list[Panel]:
        return [make(one, around) for make in panels.ALL]
