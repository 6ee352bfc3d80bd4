import shutil
from pathlib import Path

import pytest

from foecraft.analysis import simulate
from foecraft.analysis.balance import tune
from foecraft.analysis.balance.measuring import PLAYS
from foecraft.rules.errors import InputError
from foecraft.rules.loading import load_encounter

TESTS = Path(__file__).parents[2]
DUEL = TESTS / "cases" / "plain-duel.yaml"  # the party wins 66.4% under `script`
SCRIPTED = {"party": "script", "enemies": "script"}


def test_a_tuned_file_meets_its_target_on_fresh_seeds(tmp_path):
    tuning = tune("psy-skirmish", "80%", party="careless", house_rules={"Out at": "6"}, fights=5000)
    assert tuning.reached
    tuning.save(path := tmp_path / "new.yaml")
    assert load_encounter(path).house_rules.out_at == 6
    assert simulate(path, PLAYS["careless"], fights=5000).party_wins / 5000 == tuning.win.value
    fresh = simulate(path, PLAYS["careless"], seed=99)
    assert fresh.party_wins / fresh.fights == pytest.approx(0.8, abs=0.03)


def test_only_what_is_allowed_changes():
    tuning = tune("psy-skirmish", 0.3, change="level", keep=["soldier"], fights=5000, **SCRIPTED)
    old, new = load_encounter("psy-skirmish"), tuning.encounter
    assert tuning.changes
    written = simulate(old, fights=5000, **SCRIPTED).party_wins / 5000
    assert tuning.before.plays["script"].win.value == written
    assert tuning.win_before.value == pytest.approx(written, abs=0.04)
    assert (new.party, new.enemies[0]) == (old.party, old.enemies[0])
    assert [(one.count, one.dial) for one in new.enemies] == [(1, None)] * 3


def test_a_fight_that_is_on_target_is_left_alone():
    tuning = tune(DUEL, 0.66, **SCRIPTED)
    assert (tuning.reached, tuning.changes, tuning.tried) == (True, (), 1)


@pytest.mark.parametrize(
    ("target", "change", "reason"),
    [
        (0.95, "count", "cannot be made weak enough.*wins only 6[67]%"),
        (0.4, "count", "too coarse.*to about 6[4-9]%.*allowing level to"),
    ],
)
def test_it_says_why_a_target_cannot_be_met(target, change, reason):
    tuning = tune(DUEL, target, change=change, **SCRIPTED)
    assert not tuning.reached
    with pytest.raises(InputError, match=reason):
        tuning.save("never.yaml")


def test_an_enemy_that_tactics_name_is_never_left_out():
    hunter = {"use": "Soldier", "tactics": [{"do": "attack", "target": "Brawler"}]}
    written = {"ruleset": "psy", "party": [hunter], "enemies": ["Brawler", "Stray Hound"]}
    tuning = tune(written, 0.99, change="count", **SCRIPTED)
    assert [one.name for one in tuning.encounter.enemies] == ["Brawler"]


@pytest.mark.filterwarnings("ignore::foecraft.rules.loading.ContentWarning")
def test_the_new_file_finds_the_files_that_it_names_from_another_folder(tmp_path):
    (home := tmp_path / "campaign").mkdir()
    shutil.copy(TESTS / "sheets" / "aria.txt", home)
    (home / "bog.yaml").write_text("ruleset: tension\nmonsters: [{use: Goblin, name: Bogling}]")
    old = "ruleset: tension\nlibrary: bog.yaml\nparty:\n- {sheet: aria.txt}\n"
    old += "enemies:\n- {use: Bogling, persona: grim.yaml}\n"
    (home / "ford.yaml").write_text(old)
    (home / "grim.yaml").write_text("persona: Grim")
    tuning = tune(home / "ford.yaml", 0.01, change="count", **SCRIPTED)
    tuning.save(path := tmp_path / "out" / "deep" / "ford.yaml")
    assert "library: ../../campaign/bog.yaml" in path.read_text()
    assert "- {sheet: ../../campaign/aria.txt}" in path.read_text()
    assert "persona: ../../campaign/grim.yaml" in path.read_text()
    assert load_encounter(path).as_data() == tuning.encounter.as_data()

    with pytest.raises(InputError, match="exists already"):
        tuning.save(home / "ford.yaml")
    assert (home / "ford.yaml").read_text() == old

    (home / "bog.yaml").unlink()
    tuning.save(path := tmp_path / "alone.yaml")
    assert load_encounter(path).as_data() == tuning.encounter.as_data()
