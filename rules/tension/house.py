"""Every number in Tension, as a house rule."""

from typing import Annotated

from pydantic import AfterValidator, Field

from ..dice import MAX_SIDES
from ..encounter import HouseRules, rule
from ..files.model import Bonus, DiceText, Number, Percent, Positive
from ..language.amounts import AmountText, asked_by, parse_amount, refuse_asking

Sides = Annotated[Positive, Field(le=MAX_SIDES)]
Factor = Annotated[Positive, Field(le=100)]


def _ones_own(text: str) -> str:
    refuse_asking(asked_by(parse_amount(text)), ["target", "damage"], "the order has no target")
    return text


Order = Annotated[AmountText, AfterValidator(_ones_own)]


class TensionRules(HouseRules):
    hp_per_body: Factor = rule(2, "Max HP for each point of Body")
    mind_per_charge: Positive = rule(3, "Mind for each spell charge")
    base_charges: Number = rule(0, "Spell charges that everyone has besides")
    spell_cap_per_mind: Factor = rule(2, "Most damage or healing of a spell, for each Mind")
    capacity_per_body: Positive = rule(5, "Weight carried for each point of Body")
    overloaded_divisor: Positive = rule(2, "Divides the SPD of anyone over capacity")
    bare_power: Number = rule(0, "Power of bare hands")
    bare_accuracy: Percent = rule(90, "Accuracy of bare hands")
    bare_crit: Percent = rule(5, "Crit rate of bare hands")

    order: Order = rule(
        "self.spd", "What each combatant's place in the order goes by, highest first"
    )
    order_once: bool = rule(False, "The first round's results for the order stand for the fight")
    extra_action_ratio: Factor = rule(2, "Times the next lower SPD that earns an extra action")
    max_actions: Annotated[Positive, Field(le=10)] = rule(4, "Most actions in a turn")
    inherit_actions: bool = rule(False, "Nobody has fewer actions than someone slower")
    defend_within: Number = rule(2, "Defend must be one of the first so many actions")
    block_divisor: Positive = rule(2, "Divides the damage to a blocker")
    evade_die: Sides = rule(6, "The die rolled to evade")
    evade_on: Positive = rule(4, "The least roll that evades")
    interrupt_die: Sides = rule(4, "The die rolled for an interrupt")
    interrupt_on: Positive = rule(2, "The least roll on which an interrupt works")

    max_tension: Annotated[Number, Field(le=100)] = rule(10, "Most stacks of tension")
    tension_crit: Percent = rule(5, "Crit rate for each stack")
    tension_armor: Number = rule(3, "Armor for each stack")
    tension_magic_resist: Number = rule(3, "Magic resist for each stack")

    ranged_weapon_dex: Positive = rule(12, "DEX for each 5% of a ranged weapon's accuracy")
    ranged_magic_dex: Positive = rule(20, "DEX for each 5% of ranged magic's accuracy")
    crit_die: Sides = rule(20, "The die that a crit adds to damage")
    crit_multiplier: Factor = rule(2, "Multiplies a crit's damage")
    crit_pierces: bool = rule(True, "Damage is raised to 0 before a crit's die is added")
    status_needs_damage: bool = rule(False, "A weapon's hit for 0 inflicts no status")

    stun_light: DiceText = rule("1d8", "SPD lost to a light Stun")
    stun_normal: DiceText = rule("3d8", "SPD lost to a normal Stun")
    stun_severe: DiceText = rule("2d20", "SPD lost to a severe Stun")
    stun_turns_light: Positive = rule(2, "Turns or actions that a light Stun lasts")
    stun_turns_normal: Positive = rule(3, "Turns or actions that a normal Stun lasts")
    stun_turns_severe: Positive = rule(4, "Turns or actions that a severe Stun lasts")
    shock_light: DiceText = rule("1d6+2", "DEX lost to a light Shock")
    shock_normal: DiceText = rule("2d8+8", "DEX lost to a normal Shock")
    shock_severe: DiceText = rule("1d20+1d6+14", "DEX lost to a severe Shock")
    burn_light: DiceText = rule("1d2", "Damage each turn from a light Burn")
    burn_normal: DiceText = rule("1d4+1", "Damage each turn from a normal Burn")
    burn_severe: DiceText = rule("1d6+2", "Damage each turn from a severe Burn")
    poison_light: DiceText = rule("1d2", "Damage each turn from a light Poison")
    poison_normal: DiceText = rule("1d4+1", "Damage each turn from a normal Poison")
    poison_severe: DiceText = rule("1d6+2", "Damage each turn from a severe Poison")
    dim_light: DiceText = rule("2d10", "Mind lost to a light Dim")
    dim_normal: DiceText = rule("2d20+5", "Mind lost to a normal Dim")
    dim_severe: DiceText = rule("5d20+11", "Mind lost to a severe Dim")
    illusion_light: Percent = rule(25, "Accuracy lost to a light Illusion")
    illusion_normal: Percent = rule(40, "Accuracy lost to a normal Illusion")
    illusion_severe: Percent = rule(55, "Accuracy lost to a severe Illusion")
    illusion_wis: Positive = rule(10, "The defender's WIS for each 5% less Illusion")
    charm_cha: Positive = rule(5, "The charmer's CHA for each 5% more accuracy")
    charm_wis: Positive = rule(5, "The defender's WIS for each 5% less accuracy of a Charm")

    feat_die: Sides = rule(20, "The die rolled for a feat")
    feat_simple: Number = rule(15, "The total that a Simple feat needs")
    feat_easy: Number = rule(22, "The total that an Easy feat needs")
    feat_average: Number = rule(30, "The total that an Average feat needs")
    feat_trained: Number = rule(38, "The total that a Trained feat needs")
    feat_challenging: Number = rule(47, "The total that a Challenging feat needs")
    feat_heroic: Number = rule(56, "The total that a Heroic feat needs")
    feat_legendary: Number = rule(64, "The total that a Legendary feat needs")
    feat_godly: Number = rule(75, "The total that a Godly feat needs")

    creation_die: Sides = rule(20, "The die rolled for each stat of a new character")
    minimum_body: Number = rule(10, "A lower roll for Body is raised to this")
    minimum_mind: Number = rule(10, "A lower roll for Mind is raised to this")
    minimum_dex: Number = rule(8, "A lower roll for DEX is raised to this")
    minimum_wis: Number = rule(8, "A lower roll for WIS is raised to this")
    minimum_spd: Number = rule(8, "A lower roll for SPD is raised to this")
    minimum_cha: Number = rule(8, "A lower roll for CHA is raised to this")
    starting_funds: Number = rule(200, "What a new character has to spend")
    funds_per_level: Number = rule(200, "More funds for a generated character, each later level")
    discount_cha: Positive = rule(2, "CHA for each 1% off prices")
    max_discount: Annotated[Number, Field(le=100)] = rule(30, "Most percent off prices")
    rest_cures: bool = rule(False, "A rest also cures Burn and Poison")

    level_experience: Positive = rule(200, "Experience that a level costs")
    level_die: Sides = rule(2, "The die that each stat gains at a new level")
    level_points: Number = rule(5, "Points for stats or proficiencies at a new level")
    point_skill_experience: Positive = rule(20, "Skill experience that makes a proficiency point")
    practice_skill_experience: Number = rule(1, "Skill experience for revealing a hidden foe")
    proficiency_cost_step: Positive = rule(2, "Proficiency levels before the cost rises by 1")
    max_proficiencies: Number = rule(6, "Most proficiencies of one character")

    rank_e_from: Bonus = rule(-19, "Least levels above the party for threat rank E")
    rank_d_from: Bonus = rule(-14, "Least levels above the party for threat rank D")
    rank_c_from: Bonus = rule(-9, "Least levels above the party for threat rank C")
    rank_b_from: Bonus = rule(-4, "Least levels above the party for threat rank B")
    rank_a_from: Bonus = rule(5, "Least levels above the party for threat rank A")
    rank_s_from: Bonus = rule(10, "Least levels above the party for threat rank S")
    experience_f: Number = rule(0, "Experience for an enemy of rank F")
    experience_e: Number = rule(2, "Experience for an enemy of rank E")
    experience_d: Number = rule(5, "Experience for an enemy of rank D")
    experience_c: Number = rule(10, "Experience for an enemy of rank C")
    experience_b: Number = rule(20, "Experience for an enemy of rank B")
    experience_a: Number = rule(40, "Experience for an enemy of rank A")
    experience_s: Number = rule(80, "Experience for an enemy of rank S")
    skill_experience_f: Number = rule(0, "Skill experience for an enemy of rank F")
    skill_experience_e: Number = rule(1, "Skill experience for an enemy of rank E")
    skill_experience_d: Number = rule(2, "Skill experience for an enemy of rank D")
    skill_experience_c: Number = rule(3, "Skill experience for an enemy of rank C")
    skill_experience_b: Number = rule(5, "Skill experience for an enemy of rank B")
    skill_experience_a: Number = rule(10, "Skill experience for an enemy of rank A")
    skill_experience_s: Number = rule(20, "Skill experience for an enemy of rank S")

    @property
    def crit_way(self) -> float:
        return 1 / self.crit_die

    @property
    def bare_hands(self) -> tuple[int, int, int]:
        return self.bare_power, self.bare_accuracy, self.bare_crit

    @property
    def evading_face(self) -> float:
        evades = max(self.evade_die - self.evade_on + 1, 0) / self.evade_die
        return 0.05 * (1.0 - evades)

    @property
    def blocked_multiplier(self) -> int:
        whole, rest = divmod(self.crit_multiplier, self.block_divisor)
        return 0 if rest else whole

    def feat_total(self, grade: str) -> int:
        return getattr(self, f"feat_{grade}")

    def minimum(self, stat: str) -> int:
        return getattr(self, f"minimum_{stat}")


STANDARD = TensionRules()
