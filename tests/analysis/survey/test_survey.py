"""Small surveys of libraries whose outliers can be told from their numbers."""

import json
from pathlib import Path

import pytest

from foecraft.analysis.survey import assess, survey
from foecraft.rules.errors import InputError
from foecraft.rules.real_levels import real_level
from foecraft.rules.tension.combatant import TensionCombatant

QUICK = {"effort": 0.05, "workers": 1}
OIL = """ruleset: tension
statuses: [{name: Oiled, turns: 3, takes: {fire: 500%}}]
skills: [{name: Oil, target: foes, inflicts: Oiled}]
"""
PSY = """ruleset: psy
characters:
- {name: <b>Titan, physical: 5, mental: 5, powers: [{name: Smash, level: 5}]}
- {name: Clerk, physical: 3, mental: 3, powers: [{name: Stamp, level: 3}]}
"""


def test_a_spell_that_sets_a_foes_hp_is_compared_as_one_that_takes_it():
    def peers(effect):
        spell = {"name": "Gravity", "target": "foe", "on_hit": [effect]}
        return assess(json.dumps(spell), "spell", level=3, **QUICK).as_json()["peers"]

    assert peers({"set": {"hp": "target.hp / 2"}}) == peers({"hurt": "target.hp / 2"})


def test_a_spell_of_thrice_the_damage_is_too_strong_and_its_fix_is_fair():
    # A drafted caster of level 3 does about 20 with a Bolt, so this is three times that.
    found = assess("Doom: power 45, 85% to hit, ranged, 2 charges", "spell", level=3, effort=0.2)
    assert (found.verdict, found.findings[0].subject) == ("strong", "Doom")
    assert "its holder at level 3 is" in found.summary
    assert found.fair[found.fix.number] == found.fix.new
    assert assess(found.fair, "spells", level=3, seed=1, **QUICK).verdict == "ordinary"


def test_a_free_heal_of_the_whole_party_is_too_strong_and_shines_where_fights_last():
    restore = {"name": "Full Restore", "target": "allies", "on_hit": [{"heal": 999}]}
    found = assess(restore, "skills", **QUICK)
    assert found.verdict == "strong"
    assert found.by_scenario["long"] > found.by_scenario["even"]
    assert "It shines" in found.summary


@pytest.mark.parametrize(
    ("shelf", "keys", "verdict"),
    [
        ("spells", {"target": "ally", "cost": 3, "on_hit": [{"heal": 1}]}, "useless"),
        ("spells", {"accuracy": 80, "inflicts": {"status": "charm", "turns": 3}}, "ordinary"),
        ("spells", {"accuracy": 85, "inflicts": {"status": "burn", "degree": "light"}}, "ordinary"),
        ("skills", {"target": "self", "on_hit": [{"hurt": 999}]}, "harmful"),
        ("skills", {"target": "ally", "cooldown": 3, "on_hit": [{"act": 1}]}, "ordinary"),
        ("skills", {"free": True, "power": 3, "stat": "none", "damage": "pure"}, "ordinary"),
        ("passives", {"if": "round >= 40", "bonuses": {"power": 9}}, "useless"),
        ("passives", {"if": "self.cover > 0", "bonuses": {"power": 9}}, "unknown"),
        ("passives", {"deals": {"undead": 150}}, "ordinary"),
    ],
)
def test_what_does_nothing_is_told_from_what_waits_for_its_moment(shelf, keys, verdict):
    found = assess({"name": "It"} | keys, shelf, effort=0.2, workers=1)
    assert found.verdict == verdict
    assert found.strength.low < found.strength.high


def test_oil_and_fire_are_a_combo_though_casters_have_fire_of_their_own(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(OIL)
    [found] = survey(path, only="pairs", effort=0.02, workers=1).findings
    assert found.kind == "combo"
    assert "Oil" in found.subject


def test_a_monster_with_a_tenth_level_hero_s_sheet_has_about_that_level():
    found = assess({"use": "Veteran Marksman", "name": "Sniper", "level": 2}, "monsters", **QUICK)
    assert found.verdict == "strong"
    assert 7 <= found.fix.new <= 13


def test_a_library_in_psy_names_its_outlier_and_nothing_else(foecraft):
    Path("mine.yaml").write_text(PSY)
    printed = foecraft("survey mine.yaml --shelf characters --effort 0.1 --json")
    result = json.loads(printed)
    assert [(one["kind"], one["subject"]) for one in result["findings"]] == [("strong", "<b>Titan")]
    assert [(one["name"], one["tier"] == "S") for one in result["ratings"]] == [
        ("<b>Titan", True),
        ("Clerk", False),
    ]
    page = Path("mine-survey.html").read_text()
    assert ("&lt;b&gt;Titan" in page, "<b>" in page) == (True, False)
    alone = survey("mine.yaml", only="characters", effort=0.1, workers=1)
    assert json.loads(json.dumps(alone.as_json())) == result


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("survey --shelf spels", "Did you mean 'spells'"),
        ("survey --level 3", "give --entry too"),
        ("survey --entry Zap", "give its shelf"),
        ("survey --entry '{name: Zap, powr: 3}' --shelf spells", "Did you mean 'power'"),
        ("survey --entry Bolt --level 0", "from 1 to 100"),
        ("survey --ruleset chess", "unknown ruleset"),
        ("survey nowhere.yaml", "nowhere.yaml"),
    ],
)
def test_refusals(foecraft, line, message):
    assert message in foecraft(line, status=2)


def test_an_encounter_or_an_empty_library_is_refused(tmp_path):
    (tmp_path / "fight.yaml").write_text("ruleset: psy\nparty: [Seer]\nenemies: [Seer]\n")
    (tmp_path / "empty.yaml").write_text("ruleset: psy\n")
    with pytest.raises(InputError, match="foecraft probe"):
        survey(tmp_path / "fight.yaml")
    with pytest.raises(InputError, match="nothing to survey"):
        survey(tmp_path / "empty.yaml")


def test_the_bestiary_marks_a_weak_monster_only_while_it_is_unchanged(foecraft):
    rows = {one["name"]: one for one in json.loads(foecraft("list monsters --json"))}
    assert rows["Necromancer"]["fights_like_level"] <= rows["Necromancer"]["level"] - 3
    assert rows["Young Dragon"]["fights_like_level"] == ""
    assert real_level(TensionCombatant.named("Necromancer").changed(count=2))
    assert not real_level(TensionCombatant.named("Necromancer").changed(max_hp=300))
