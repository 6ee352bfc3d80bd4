"""What `auto` and the personas add to the look-ahead: restraint, variety and morale."""

from collections import Counter
from pathlib import Path

import pytest
from scenes import BOLT, Scene, duel, fighter, hexing

from foecraft.agents import make_player, rank
from foecraft.agents.lineup import Lineup
from foecraft.agents.personas import InCharacter
from foecraft.agents.styles.persona_file import Persona
from foecraft.analysis import simulate
from foecraft.rules.fight import Fight

FAULTS = Path(__file__).parents[1] / "faults"
LAVA = {"name": "Lava", "damage": "40", "escape": {"stat": "spd", "grade": "simple"}}


def decisions(encounter, agent, fights, party="greedy"):
    """Each view in which the enemies decide, with the action that they take."""
    players = make_player(party), make_player(agent)
    first = Fight(encounter)
    lineup = Lineup.of_sides(first.setup, *players)
    for number in range(fights):
        fight = first.copy()
        fight.states["dice"] = fight.states["agent_rng"] = number + 1
        while not fight.outcome:
            action = lineup.act(fight)
            if fight.actor.side == "enemies":
                yield fight.view(), action
            fight.apply(action)


def persona(**weights):
    return InCharacter(Persona(persona="Moody", weights=weights))


@pytest.mark.parametrize("agent", ["auto", "auto@blundering"])
def test_an_ability_named_only_under_a_condition_is_kept_for_it(choice, agent):
    skill = {"name": "Desperation", "power": 40, "uses": 1}
    boss = {"skills": [skill], "tactics": [{"if": "self.hp < 50%", "do": "skill Desperation"}]}
    fight = duel(boss).fight
    for stream in range(10):
        fight.states["agent_rng"] = stream
        assert choice(agent, fight) != "Desperation on Orc"
    assert choice("tactician", fight) == choice("auto", duel(boss | {"hp": 49}))


def test_the_boss_of_the_gated_move_waits_until_it_is_below_half():
    for agent, waits in (("auto", True), ("tactician", False)):
        made = decisions(FAULTS / "gated-move.yaml", agent, 10)
        hp = [view.me.hp for view, action in made if action.name == "Desperation"]
        assert (max(hp, default=0) < 100) == waits


def test_an_ability_that_another_rule_names_freely_is_not_kept(choice):
    rules = [{"if": "round > 9", "do": "cast Bolt"}, {"do": "cast Bolt", "target": "Nobody Here"}]
    ann = fighter("Ann", spells=[BOLT], tactics=rules)
    foes = [fighter("Orc", armor=14), fighter("Nobody Here", hp=0)]
    assert choice("auto", Scene([ann], foes)) == "Bolt on Orc"


def test_a_rule_passes_over_the_immune_and_is_skipped_if_all_are(choice):
    ann = fighter("Ann", spells=[hexing("charm", "normal")], tactics=[{"do": "cast Hex"}])
    orc, imp = fighter("Orc", immune="mental"), fighter("Imp")
    assert choice("script", Scene([ann], [orc, imp])) == "Hex on Orc"
    assert choice("auto", Scene([ann], [orc, imp])) == "Hex on Imp"
    assert choice("auto", Scene([ann], [orc])) == "Sword on Orc"


def test_a_rule_is_not_skipped_for_poor_odds(choice):
    unlikely = {"status": "burn", "d4": ["none", "none", "none", "light"]}
    spell = {"name": "Spark", "accuracy": 10, "inflicts": unlikely}
    assert choice("auto", duel({"spells": [spell], "tactics": [{"do": "cast Spark"}]})) == (
        "Spark on Orc"
    )


def test_no_siren_charms_the_immune_fighter():
    casts = Counter(
        (action.name, action.target)
        for _, action in decisions(FAULTS / "immune-target.yaml", "auto", 5)
    )
    assert casts["Dominate", "seasoned-rogue"] > 0
    charms = ("Dominate", "Lullaby", "Beguile")
    assert not any(casts[name, "seasoned-fighter"] for name in charms)


@pytest.mark.parametrize(("orc_hp", "expected"), [(100, "Escape"), (5, "Sword on Orc")])
def test_tactics_give_way_to_leaving_a_hazard_unless_the_blow_ends_it(choice, orc_hp, expected):
    ann = {"hazard": "Lava", "max_hp": 200, "tactics": [{"do": "attack"}]}
    assert choice("auto", duel(ann, {"hp": orc_hp}, field={"hazards": [LAVA]})) == expected


def openings(agent):
    breath = {"name": "Breath", "power": 12, "accuracy": 85}
    sides = {"party": [fighter("Ann", max_hp=900)], "enemies": [fighter("Drake", skills=[breath])]}
    encounter = {"ruleset": "tension"} | sides
    return [action.name for view, action in decisions(encounter, agent, 6) if view.round <= 4]


def test_variety_keeps_a_monster_from_repeating_its_best_move():
    assert set(openings("tactician")) == {"Breath"}
    varied = openings(persona(variety=1))
    assert set(varied) == {"Breath", "Sword"}
    assert all(len(set(varied[at : at + 4])) == 2 for at in range(0, len(varied), 4))


def test_spread_keeps_a_pack_from_all_falling_on_the_mage():
    party = [fighter("Mage", body=20, spd=9), fighter("Ann", spd=9), fighter("Bo", spd=9)]
    encounter = {"ruleset": "tension", "party": party, "enemies": [fighter("Wolf", count=3)]}

    def share_on_the_mage(agent):
        aims = [act.target for view, act in decisions(encounter, agent, 8) if view.round == 1]
        return aims.count("mage") / len(aims)

    assert share_on_the_mage("tactician") == 1 > share_on_the_mage("showman")
    assert share_on_the_mage(persona(spread=2)) < 0.55


def test_morale_acts_in_simulations_only_under_its_house_rule():
    """The coward is below 35% from the start, so it runs at its first turn."""
    sides = {
        "party": [fighter("Ann", spd=9)],
        "enemies": [fighter("Orc", hp=30, armor=99, body=99, persona="coward")],
    }
    encounter = {"ruleset": "tension"} | sides
    assert simulate(encounter, "greedy", "auto", fights=50, workers=1).party_wins < 25
    ruled = encounter | {"house_rules": {"morale": True}}
    for agent in ("auto", "auto@blundering"):
        result = simulate(ruled, "greedy", agent, fights=50, workers=1)
        assert (result.party_wins, result.mean_rounds) == (50, 1)
    assert rank(make_player("auto"), Fight(ruled))[0].action in Fight(ruled).actions()


def test_it_takes_the_long_shot_that_alone_can_win(choice):
    """Ann falls to the next blow unless she drops Orc now, and only the wild swing can."""
    wild = {"name": "Wild swing", "power": 20, "accuracy": 30, "crit": 0}
    sure = {"name": "Jab", "power": 19, "accuracy": 100, "crit": 0}
    doom = {"name": "Doom", "power": 500, "accuracy": 100}
    scene = duel({"weapon": sure, "skills": [wild]}, {"hp": 30, "weapon": doom})
    assert choice("auto", scene) == "Wild swing on Orc"


def test_a_tactic_takes_the_best_target_unless_it_names_one(choice):
    foes = [fighter("Orc"), fighter("Imp", hp=1, body=60)]
    assert (
        choice("auto", Scene([fighter("Ann", tactics=[{"do": "attack"}])], foes)) == "Sword on Imp"
    )
    for keys in ({"persona": "mindless"}, {"tactics": [{"do": "attack", "target": "Orc"}]}):
        assert choice("auto", Scene([fighter("Ann", **keys)], foes)) == "Sword on Orc"


def test_an_acolyte_wards_its_failing_boss_and_not_an_unhurt_beetle(choice):
    ward = {"name": "Ward", "cost": 0, "modifies": {"armor": 12, "turns": 3}}
    acolyte = fighter("Acolyte", spd=20, armor=40, spells=[ward], tactics=[{"do": "cast Ward"}])
    side = [fighter("Beetle", body=2, armor=40), acolyte, fighter("Boss", body=40, hp=35)]
    assert choice("auto", Scene(side, [fighter("Orc", count=2, spd=11)])) == "Ward on Boss"


@pytest.mark.parametrize(("name", "most"), [("ignored-skill", 0.05), ("rare-effect", 0.8)])
def test_goblins_use_the_deadly_skill_that_their_tactics_or_its_odds_would_hide(name, most):
    """Left to their knives they lose over 95%. Scripted to use the rare one, 76%."""
    assert simulate(FAULTS / f"{name}.yaml", fights=1000).party_wins < most * 1000


def test_a_tactic_with_a_condition_is_not_overruled_by_an_ability_that_it_leaves_out(choice):
    doom = [{"name": "Doom", "power": 500, "accuracy": 100}]
    assert choice("auto", duel({"skills": doom, "tactics": [{"do": "attack"}]})) == "Doom on Orc"
    rule = {"if": "round == 1", "do": "attack"}
    assert choice("auto", duel({"skills": doom, "tactics": [rule]})) == "Sword on Orc"


def test_a_boss_shows_its_kit_when_that_costs_little():
    powers = {"Breath": 30, "Tail": 26, "Sneeze": 0}
    skills = [{"name": name, "power": power, "accuracy": 85} for name, power in powers.items()]
    boss = fighter("Drake", skills=skills, max_hp=400, weapon=None)
    sides = {"party": [fighter("Ann", count=3, max_hp=200)], "enemies": [boss]}
    used = {action.name for _, action in decisions({"ruleset": "tension"} | sides, "auto", 1)}
    assert used >= {"Breath", "Tail"}
