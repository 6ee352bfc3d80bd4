from pathlib import Path

import pytest
from scenes import BOLT, SLIP, Scene, duel, fighter

from foecraft.rules.errors import InputError

FORMATS = Path(__file__).parents[1] / "formats"


def skirmish(*tactics, **ann):
    party = [fighter("Ann", spells=[BOLT], tactics=list(tactics), **ann), fighter("Bo", hp=29)]
    return Scene(party, [fighter("Orc", hp=60), fighter("Imp", hp=20), fighter("Ogre")])


@pytest.mark.parametrize(
    ("tactic", "expected"),
    [
        ({"do": "cast bolt"}, "Bolt on Orc"),
        ({"do": "attack", "target": "weakest foe"}, "Sword on Imp"),
        ({"do": "attack", "target": "strongest foe"}, "Sword on Ogre"),
        ({"do": "attack", "target": "imp"}, "Sword on Imp"),
        ({"do": "guard"}, "Guard Bo"),
        ({"if": "ally.hp < 30%", "do": "block"}, "Block"),
        ({"if": "ally.hp < 29%", "do": "block"}, "Sword on Orc"),
        ({"if": "self.hp < 30%", "do": "block"}, "Sword on Orc"),
        ({"if": "foe.hp <= 20", "do": "evade"}, "Evade"),
        ({"if": "target.hp > 60", "do": "cast Bolt"}, "Bolt on Ogre"),
        ({"if": "round == 1 and foes == 3 and allies == 1", "do": "tension"}, "Tension"),
        ({"if": "round == 1 and foes != 3", "do": "tension"}, "Sword on Orc"),
        ({"if": "not self.poison", "do": "hold"}, "Hold"),
    ],
)
def test_a_rule_fires_where_its_condition_holds(choice, tactic, expected):
    assert choice("script", skirmish(tactic)) == expected


def test_an_illegal_action_gives_way_to_the_next_rule(choice):
    rules = {"do": "cast Bolt"}, {"do": "block"}
    assert choice("script", skirmish(*rules)) == "Bolt on Orc"
    assert choice("script", skirmish(*rules, charges=0)) == "Block"


def test_with_nobody_to_attack_it_holds(choice):
    assert choice("script", duel(orc={"invisible": True})) == "Hold"


@pytest.mark.parametrize(
    ("rules", "expected"), [(["hold", "skill Slip"], "Slip"), (["hold"], "Pass")]
)
def test_only_interrupt_skills_apply_at_an_interrupt(choice, rules, expected):
    scene = duel({"skills": [SLIP], "tactics": [{"do": rule} for rule in rules]})
    assert choice("script", scene.do("Hold").do("Sword on Ann")) == expected


def test_script_ignores_persona_and_dial(choice):
    assert choice("script", skirmish(persona="hunter", dial="blundering")) == "Sword on Orc"


def test_a_tactics_file_replaces_everybodys_own(choice):
    path, scene = FORMATS / "tactics-1.yaml", skirmish({"do": "evade"})
    assert choice(path, scene) == "Sword on Imp"
    assert choice(path, scene.do("Hold")) == "Block"  # Bo, who is named in the file


def test_a_tactics_file_for_the_other_ruleset_is_refused(choice, tmp_path):
    (path := tmp_path / "psy.yaml").write_text("tactics: [{if: self.injuries, do: hold}]")
    with pytest.raises(InputError, match="rule 1: unknown quantity 'injuries'"):
        choice(path, duel())
