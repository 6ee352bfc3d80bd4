"""Setting up an encounter."""

import json
import re
from pathlib import Path

import pytest
from fastapi import Request

from foecraft.analysis.balance import tune
from foecraft.rules.loading import bundled_encounters, load_encounter
from foecraft.rules.recipes import recipes
from foecraft.table.agent_catalog import AgentCatalog
from foecraft.table.launch import first_page

FILE_SYNTAX = re.compile(r"`| > |#\d|\w_\w|\{")


def test_a_bundled_encounter_comes_through_the_page_unchanged(one_off):
    for name in bundled_encounters():
        original = load_encounter(name)
        page = one_off(original.ruleset)
        draft = page.draft(source=name)
        draft |= page.ask("open", form="Scene", written=draft)
        assert page.as_commands_read(page.save(draft)).as_data() == original.as_data()


def test_saving_again_updates_the_file_and_a_copy_is_another(one_off, duel, tmp_path):
    page = one_off()
    key = page.save(duel | {"name": "../../Bridge"})
    page.save(page.draft(key, ambush="party"), key)
    copy = page.change("copy", within="encounters", subject=key)["subject"]
    assert sorted(path.name for path in tmp_path.rglob("*.yaml")) == [
        "bridge-2.yaml",
        "bridge.yaml",
    ]
    assert page.as_commands_read(key).ambush == page.as_commands_read(copy).ambush == "party"


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("tavern-brawl", "Orc Berserker skips the tactic “interact Shove into the hearth”"),
        ("swamp-retreat", "Seasoned Fighter does not start with hazard Bog"),
    ],
)
def test_another_field_leaves_out_what_needed_the_old_one(one_off, name, note):
    page = one_off()
    for field in (None, "Forest"):
        draft = page.draft(source=name, field=field)
        review = page.set_up("review", draft)
        assert review["ready"] and len(review["notes"]) == 1 and note in review["notes"][0]
        assert page.as_commands_read(page.save(draft)).field.name == (field or "Field")
    assert page.fight(draft)


def test_a_tactic_aimed_at_somebody_who_is_not_there_is_skipped(one_off, duel):
    duel["enemies"][0]["tactics"] = [{"do": "attack", "target": "Aria"}, {"do": "block"}]
    page = one_off()
    assert "Ogre skips the tactic “attack”" in page.set_up("review", duel)["notes"][0]
    assert [one.do for one in page.as_commands_read(page.save(duel)).enemies[0].tactics] == [
        "block"
    ]


def test_rows_follow_the_house_rules_and_name_those_that_changed(one_off, duel):
    review = one_off().set_up("review", duel | {"house_rules": {"hp_per_body": 3}})
    assert [review[side][0]["summary"] for side in ("party", "enemies")] == [
        "Level 1 · 60 HP",
        "Level 7 · 45 HP",
    ]
    assert review["rules"] == [
        {"meaning": "Max HP for each point of Body", "value": "3", "usual": "2", "own": True}
    ]


def test_more_hp_than_the_rules_allow_is_full_health(one_off, duel, sit):
    duel["party"][0]["hp"] = 48
    page = one_off()
    review = page.set_up("review", duel)
    assert review["party"][0]["summary"] == "Level 1 · 40 HP"
    assert "Hero does not start with HP 48" in review["notes"][0]
    assert sit(page.fight(duel)).card("hero")["hp"] == 40


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"weapon": {"name": "Club", "accuracy": "x"}}, "Ogre › Weapon: Accuracy must be a whole"),
        ({"magic_resist": -1}, "Ogre: Magic resist must be at least 0"),
        ({"spells": [{"name": "Hex"}]}, "give it “Power”, “Heals” or another effect"),
        ({"spells": ["Hael"]}, "Did you mean “Heal”?"),
        (
            {"skills": [{"name": "Roar", "on_use": [{}]}]},
            "Ogre › Roar › Effect 1: Say what it does.",
        ),
        ({"skills": [{"name": "Sip", "on_use": [{"heal": "lots"}]}]}, "the amount “lots”."),
        ({"arrives": "Slime.down"}, "slime"),
        ({"count": 32}, "limit of 32 combatants"),
    ],
)
def test_a_fault_is_told_in_the_words_of_the_forms(one_off, duel, change, said):
    duel["enemies"][0] |= change
    review = one_off().set_up("review", duel)
    assert not review["ready"] and review["party"][0]["name"] == "Hero"
    assert said in review["fault"]
    assert not FILE_SYNTAX.search(review["fault"])


def test_an_enemy_that_is_hidden_in_set_up_is_saved_so_and_starts_so(one_off, duel, sit):
    duel["enemies"].append({"use": "Goblin", "concealed": True})
    page = one_off()
    gm = sit(page.fight(page.draft(page.save(duel))))
    assert gm.card("goblin") and "Goblin" not in json.dumps(gm.watch())


def test_difficulty_is_known_before_starting(one_off, duel):
    alone = one_off().set_up("difficulty", duel, fights=100)
    duel["enemies"][0]["count"] = 8
    crowd = one_off().set_up("difficulty", duel, fights=100)
    assert (alone["rank"], crowd["label"]) == ("A", "Hopeless")  # six levels above the party
    assert all(row["chance"] > 0.3 for row in alone["rows"])


@pytest.mark.needs_jit
def test_tuning_gives_a_draft_that_wins_as_often_as_asked(campaign):
    campaign.change("join", characters=["Novice Fighter", "Novice Rogue"])
    draft = campaign.draft(enemies=[{"use": "Goblin", "count": 5, "concealed": True}])
    found = campaign.set_up("tune", draft, target=75)
    assert found["reached"] and found["changes"] and found["data"]["party"] == draft["party"]
    assert all(row["use"] == "Goblin" and row["concealed"] for row in found["data"]["enemies"])
    judged = campaign.set_up("difficulty", found["data"], fights=1000)
    assert judged["rows"][1]["chance"] == pytest.approx(0.75, abs=0.1)
    low, high = (int(one.rstrip("%")) for one in judged["likely"].split(" to "))
    assert 4 <= high - low <= 7  # 2 * 1.96 * sqrt(0.75 * 0.25 / 1000), with both ends rounded


def test_trial_fights_stop_when_their_page_has_gone(client, duel, monkeypatch):
    async def gone(_):
        return True

    monkeypatch.setattr(Request, "is_disconnected", gone)
    answer = client.post("/api/difficulty", json={"encounter": duel, "fights": 20})
    assert "stopped waiting" in answer.json()["error"]


def test_a_recipe_for_a_boss_or_a_scene_can_be_given_to_a_row(one_off):
    page = one_off()
    draft = page.draft(source="duel", enemies=[{"use": "Ogre"}, {"use": "Goblin"}])
    plain = load_encounter(draft | {"ruleset": "tension"})
    for recipe in (one for one in recipes("tension") if one.shelf is None):
        changed = page.set_up("recipe", draft, recipe=recipe.name, side="enemies", row=0)
        assert changed["enemies"][0]["use"] == "Ogre"
        read = load_encounter(changed | {"ruleset": "tension"})
        assert read.as_data() == recipe.added_to(plain, "enemies", 0).as_data(), recipe.name


def test_a_broken_file_is_listed_with_its_fault(client, tmp_path):
    for name in (
        "games/a.foecraft",
        "encounters/a.yaml",
        "parties/a.yaml",
        "campaigns/a/campaign.yaml",
    ):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("ruleset: chess\n" * 99)
    home = client.get("/api/home").json()
    for kind in ("games", "encounters", "parties", "campaigns"):
        assert [str(tmp_path / kind) in one["error"] for one in home[kind]] == [True]


def test_a_page_names_only_the_persona_files_that_the_gm_did(
    client, app, duel, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(app.state.table, "agents", AgentCatalog())
    monkeypatch.setattr(app.state.table, "given", None)
    Path("grim.yaml").write_text("persona: Grim")
    duel["enemies"][0]["persona"] = "grim.yaml"
    start = {"encounter": duel, "id": "a-request"}
    for route, body in (("/api/difficulty", {"encounter": duel}), ("/api/games", start)):
        assert "unknown persona 'grim.yaml'" in client.post(route, json=body).json()["error"]
    Path("mine.yaml").write_text(json.dumps(duel))
    first_page(app.state.table, "mine.yaml", {})
    duel["enemies"][0]["persona"] = str(tmp_path / "grim.yaml")  # as the page is given it
    assert client.post("/api/games", json=start).status_code == 200


@pytest.mark.needs_jit
def test_a_campaigns_encounter_is_tuned_into_a_file_that_still_follows_it(campaign, tmp_path):
    campaign.change("join", characters=["Novice Fighter", "Novice Rogue"])
    key = campaign.save(campaign.draft(enemies=[{"use": "Goblin", "count": 5}]))
    tuning = tune(campaign.folder / f"encounters/{key}.yaml", 0.75, fights=1, quick=True)
    tuning.save(path := tmp_path / "tuned.yaml")
    campaign.join("Cora")
    assert [one.name for one in load_encounter(path).party][-1] == "Cora"


def test_set_up_marks_who_starts_down_and_whose_skill_was_set(campaign):
    campaign.join("Aria", hp=0)
    campaign.join("Bo", hp=1)
    shown = campaign.set_up("review", campaign.draft(enemies=[{"use": "Wolf", "dial": "sharp"}]))
    assert [row["down"] for row in shown["party"]] == [True, False]
    assert shown["enemies"][0]["dial"] == "sharp"
