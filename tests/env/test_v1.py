"""What `Encounter-v1` shows. Expected values are from docs/observations.md and the rules."""

from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from random_mechanics import Tinkerer

from foecraft.env import EncounterAECEnv, EncounterVectorEnv, Layout
from foecraft.rules import Fight, InputError, load_encounter
from foecraft.rules.generators import KINDS, generate_homemade

CASES = sorted((Path(__file__).parents[1] / "cases/mechanics").glob("*.yaml"))
LAYOUT = Layout("tension", 4, 4, version=1)
ME, FOE = "combatant_0", "combatant_3"
SLEEP = {"name": "Sleep", "group": "mental", "turns": 2, "forbids": "all", "ends_on": "hurt"}


def shown(fight, row, place=None, layout=LAYOUT):
    """That row's entries that are not 0."""
    pairs = zip(layout.observation_names(), layout.observe(fight, place)[0].tolist(), strict=True)
    split = ((*name.rpartition("."), value) for name, value in pairs)
    return {column: value for owner, _, column, value in split if owner == row and value}


def assert_shows(fight, row, place=None, layout=LAYOUT, **expected):
    entries = shown(fight, row, place, layout)
    assert {key: entries.get(key, 0) for key in expected} == pytest.approx(expected, abs=1e-6)


def take(fight, *names):
    for name in names:
        fight.apply(next(one for one in fight.actions() if one.name == name))
    return fight


def test_every_entry_of_a_foes_ability(duel):
    leech = {"name": "Leech", "power": 4, "accuracy": 90, "crit": 5, "cost": 2, "uses": 3}
    leech |= {"hits": 2, "cooldown": 3, "requires": "round > 1", "inflicts": "burn"}
    leech["on_hit"] = [{"heal": "2 + 50% of damage", "to": "self"}, {"hurt": "1d4", "chance": 50}]
    leech["on_use"] = [{"hurt": 6}, {"modify": {"armor": -4, "turns": 2}, "to": "foes"}]
    numbers = {"uses": 3 / 5, "cost": 0.2, "power": (4 + 10) / 20, "accuracy": 0.9, "crit": 0.05}
    numbers |= {"hits": 2 / 4, "cooldown": 1}
    flags = dict.fromkeys(("known", "hostile", "aimed", "magical", "spell", "requires"), 1)
    effects = {"heal": 2 / 20, "of_damage": 0.5, "hurt": 2.5 / 2 / 20, "recoil": 6 / 20}
    effects |= {"weaken_defence": 0.4, "turns": 2 / 5, "spreads": 1, "burn": 1.5 / 3}
    expected = numbers | flags | {f"effect_{key}": value for key, value in effects.items()}
    fight = Fight(duel(bob={"spells": [leech]}))
    assert shown(fight, f"{FOE}.ability_1") == pytest.approx(expected)


def test_previews_line_up_with_the_actions_and_count_a_weakness(duel):
    oily = {"name": "Oily", "takes": {"fire": "200%", "melee": "50%"}}
    spark = {"name": "Spark", "power": 1, "accuracy": 50, "element": "fire", "ranged": False}
    fight = Fight(duel(ann={"spells": [spark]}, bob={"passives": [oily]}))
    assert_shows(fight, FOE, weakness=1, takes_melee=-1, resistance=0)
    assert shown(fight, f"ability_0.{FOE}") == pytest.approx({"chance": 1, "damage": 7 / 20})
    assert_shows(fight, f"ability_1.{FOE}", chance=0.5, damage=0.5, drops=0.5)
    tables, mask = Layout("tension", 4, 4, 1, "dict").observe(fight)
    assert ((tables["previews"][:, 0] > 0) == mask[1:17]).all()
    assert not shown(fight, f"ability_0.{FOE}", place=1)


def test_a_home_made_status_shows_as_what_it_does_and_counts_down(duel):
    slumber = {"name": "Slumber", "cooldown": 2, "inflicts": SLEEP}
    fight = Fight(duel(ann={"spells": [slumber]}))
    assert_shows(fight, f"{ME}.ability_1", effect_restricts=1, effect_turns=2 / 5, legal=1)
    take(fight, "Slumber")  # Bob loses a turn, so Ann decides again
    assert_shows(fight, FOE, bad_stacks=1 / 3, bad_turns=1 / 5, forbids_all=1, ends_early=1)
    assert_shows(fight, f"{ME}.ability_1", cooldown_left=2 / 3, legal=0)
    take(fight, "Club")
    assert_shows(fight, ME, bad_stacks=0, forbids_all=0, deciding=1, hp=0.05)


def test_names_do_not_show(duel):
    def observed(name):
        spell = {"name": f"{name} song", "inflicts": SLEEP | {"name": name}}
        return LAYOUT.observe(take(Fight(duel(ann={"spells": [spell]})), f"{name} song"))[0]

    assert (observed("Sleep") == observed("Torpor")).all()


def test_shields_boosts_taunts_and_wind_ups(duel):
    taunt = {"name": "Taunted", "must_target": "source"}
    effects = [{"shield": 8}, {"modify": {"evasion": 10, "turns": 4}}]
    brace = {"name": "Brace", "inflicts": taunt, "on_use": effects}
    slam = {"name": "Slam", "power": 9, "windup": 2}
    fight = take(Fight(duel(ann={"skills": [brace]}, bob={"skills": [slam]})), "Brace")
    assert_shows(fight, FOE, shield=8 / 20, evasion=0.5, boost_turns=4 / 5, compels=1)
    assert_shows(fight, ME, must_target=1, bad_turns=10 / 5)
    take(fight, "Slam")
    assert_shows(fight, FOE, winding=1)
    assert_shows(fight, ME, wound_up_at=1)
    assert_shows(fight, f"{FOE}.ability_1", declared=1, windup=1)
    assert_shows(take(fight, "Hold"), FOE, winding=0.5)


def test_triggers_and_passives_show_while_they_can_act(duel, fighter):
    thorns = {"when": "struck", "uses": 1, "effects": [{"hurt": 4, "to": "target"}]}
    rage = {"name": "Rage", "if": "self.hp < 50%", "deals": {"all": "200%"}}
    banner = {"name": "Banner", "aura": "allies", "takes": {"physical": "50%"}}
    encounter = duel(bob={"passives": [{"name": "Spines", "triggers": [thorns]}, rage, banner]})
    encounter["enemies"].append(fighter("Cy", 10))
    fight = Fight(encounter)
    assert_shows(fight, FOE, when_struck=1, trigger_hurt=0.2, dormant=1, deals=0, aura=1)
    assert_shows(fight, FOE, takes_physical=0)
    assert_shows(fight, "combatant_2", takes_physical=-1, aura=0)
    take(fight, "Club")
    assert_shows(fight, FOE, place=0, when_struck=0, trigger_hurt=0, dormant=0, deals=1)


def test_a_form_shows_before_and_after_it_is_taken(duel, fighter):
    beast = fighter("Beast", 11) | {"weapon": {"name": "Maw", "power": 30}}
    change = {"name": "Moon", "triggers": [{"when": "hurt", "effects": [{"become": beast}]}]}
    fight = Fight(duel(bob={"passives": [change]}))
    assert_shows(fight, FOE, when_hurt=1, trigger_become=1)
    assert_shows(fight, "combatant_2", form=1, standing=0, weapon_power=1.5)
    assert_shows(fight, f"{FOE}.ability_0", power=15 / 20)
    assert_shows(take(fight, "Club"), f"{FOE}.ability_0", place=0, power=40 / 20)
    assert EncounterAECEnv(fight.setup.encounter).possible_agents == ["party_0", "enemies_0"]


def test_goals_and_arrivals_are_seen_from_each_side(duel, fighter):
    encounter = duel()
    encounter["enemies"].append(fighter("Cy", 10, arrives="round >= 3 and Bob.hp < 15"))
    encounter["goals"] = [
        {"if": "round > 6", "wins": "party"},
        {"if": "Ann.down and party <= 1", "wins": "enemies"},
    ]
    fight = Fight(encounter)
    assert shown(fight, "goal_0") == pytest.approx({"wins": 1, "rounds_left": 0.6})
    assert shown(fight, "goal_1") == {"wins": -1, "down": 1, "allies": -2 / 4}
    assert shown(fight, "goal_1", place=1) == {"wins": 1, "down": 1, "foes": -2 / 4}
    assert_shows(fight, ME, goal_loses=1, goal_wins=0)
    assert_shows(fight, FOE, brings_arrival=1)
    waiting = {"arriving": 1, "arrival_rounds_left": 0.2, "arrival_hp_share": 0.75, "max_hp": 0.2}
    assert_shows(fight, "combatant_2", standing=0, **waiting)
    take(fight, "Club", "Hold", "Hold", "Hold")
    assert_shows(fight, "combatant_2", standing=1, arriving=0, arrival_rounds_left=0)
    assert_shows(fight, "goal_0", rounds_left=0.4)


def test_psys_powers():
    mend = {"name": "Mend", "level": 4, "heals": 3, "uses": 2}
    ada, cole = ({"name": name, "physical": 3, "mental": 3} for name in ("Ada", "Cole"))
    fight = Fight({"ruleset": "psy", "party": [ada], "enemies": [cole | {"powers": [mend]}]})
    expected = {"heals": 0.3, "uses": 2 / 5, "modifier": 2 / 5, "hostile": 0}
    assert_shows(fight, "combatant_1.ability_1", layout=Layout("psy", 2, 2, 1), **expected)


@pytest.mark.parametrize("ruleset", ["tension", "psy"])
def test_both_versions_play_home_made_encounters_alike(ruleset):
    mix = [generate_homemade(seed, kind, ruleset) for seed in range(2) for kind in KINDS]
    mix += CASES if ruleset == "tension" else []
    old, new = (
        EncounterVectorEnv(48, mix, "either", "random", version=version, observation="dict")
        for version in (0, 1)
    )
    old.reset(seed=list(range(48)))
    new.reset(seed=0)
    width = len(old.layout.column_names()["combatants"])
    for _ in range(40):
        actions = old.actions_of("random")
        (before, *rest, info), (after, *same, _) = old.step(actions), new.step(actions)
        assert after in new.observation_space and not info["illegal_action"].any()
        np.testing.assert_equal(rest, same)
        standing = before["combatants"][..., 1] == 1
        assert (before["combatants"][standing] == after["combatants"][standing][:, :width]).all()
    for at in range(48):
        alone = new.layout.observe(new.fight(at))[0]
        np.testing.assert_equal(alone, {key: table[at] for key, table in after.items()})


def test_dice_saves_weapon_skills_and_reactions_show_in_the_nearest_columns(duel):
    save = {"stat": "dex", "against": 21, "halves": True}
    breath = {"name": "Breath", "power": "6d6", "stat": "none", "save": save, "recharge": 50}
    cut = {"name": "Cut", "with": "weapon", "power": 2, "accuracy": -10, "on_hit": {"break": True}}
    ward = {"when": "would_hurt", "effects": {"cancel": True}}
    bob = {"skills": [breath, cut], "weapon": {"power": 5, "accuracy": 80}}
    fight = Fight(duel(bob=bob | {"passives": {"name": "Ward", "triggers": ward}}))
    assert_shows(fight, f"{FOE}.ability_1", power=21 / 20, accuracy=0.75, cooldown=1 / 3)
    assert_shows(fight, f"{FOE}.ability_2", power=17 / 20, accuracy=0.7, effect_dispel=1)
    assert_shows(fight, FOE, when_struck=1, trigger_shield=16 / 20)


def test_whatever_the_language_can_say_has_a_column():
    mix = []
    for seed in range(8):
        with suppress(InputError):  # some are past a limit
            mix.append(load_encounter(Tinkerer(seed).encounter("tension")))
    envs = EncounterVectorEnv(16, mix, "either", "random", version=1)
    assert envs.reset(seed=0)[0] in envs.observation_space
    for _ in range(8):
        assert envs.step(envs.actions_of("random"))[0] in envs.observation_space
