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
from ....rules.tension.mechanics.effects import VERBS
from ....rules.tension.mechanics.verbs import HARMS, HELPS
from ....rules.tension.words import ACTION_WORDS, DAMAGE_TYPES, SETTABLE
from ....rules.wording import counted
from ..parts import CampaignPart, Panel, PartyContext
from . import activities, panels
from .remedies import UseRemedy
from .resources import TensionResources

_KINDS = ("fire", "ice", "water", "lightning", "forest", "grave", *DAMAGE_TYPES)
_KINDS += ("melee", "ranged", "spell")


class TensionPart(TensionResources):
    awards = MappingProxyType(
        {"experience": "EXP", "skill_experience": "Skill EXP", "funds": "Funds"}
    )
    earnings = MappingProxyType(awards | {"points": "Unspent points"})
    situation = (*CampaignPart.situation, "invisible", "cover", "hazard")
    activities = (*activities.ALL, UseRemedy)
    party_offers = (
        replace(panels.REST, label="Everybody rests"),
        replace(panels.AWARD, label="Award everybody"),
    )

    def wording(self) -> dict[str, Any]:
        groups = {HARMS: "Harm", HELPS: "Help"}
        fields: dict[str, dict[str, Any]] = {
            verb: {"label": one.label, "group": groups.get(one.polarity, "")}
            for verb, one in VERBS.items()
        }
        fields["set"]["examples"] = fields["add"]["examples"] = SETTABLE
        fields["by"] = {"examples": (*_KINDS, *ACTION_WORDS)}
        return {"fields": fields, "forms": {"Effect": {"one_of": list(VERBS)}}}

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

    def rested(self, one: TensionCombatant, house: TensionRules) -> TensionCombatant:
        return rest(one, house)

    def reward(self, party: Sequence[Any], foe: Any, house: Any) -> tuple[str, dict[str, int]]:
        award = award_for(party, [foe], house)
        gives = {"experience": award.experience, "skill_experience": award.skill_experience}
        return f"Level {foe.level}, threat rank {award.ranks[0]}", gives

    def panels(self, one: TensionCombatant, context: PartyContext) -> list[Panel]:
        return [make(one, context) for make in panels.ALL]
