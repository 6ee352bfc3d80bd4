"""Campaigns of format 1 open whole. The release that wrote the samples also read their encounters,
and `campaign-1-rich.json` holds what it made of them."""

import json
import os
import shutil
from pathlib import Path

import pytest

from foecraft.rules.loading import load_encounter
from foecraft.table.campaign.folder import id_of

FORMATS = Path(__file__).parents[2] / "formats"
AS_READ = json.loads((FORMATS / "campaign-1-rich.json").read_text())


@pytest.fixture
def sample(one_off, tmp_path):
    def sample(name):
        folder = shutil.copytree(FORMATS / name, tmp_path / "campaigns" / "sample")
        return one_off(id_of(folder)), folder

    return sample


def names(side):
    return [one.name for one in side]


def check_encounters(folder):
    for key, data in AS_READ.items():
        assert load_encounter(folder / f"encounters/{key}.yaml") == load_encounter(data), key


def test_the_small_sample(sample, client):
    page, folder = sample("campaign-1")
    about = page.get()
    assert [(one["name"], one["absent"]) for one in about["party"]] == [("Brann", 1), ("Aria", 0)]
    assert about["party"][1]["summary"] == "Level 1 · 40/51 HP"
    assert [one["title"] for one in about["drafts"]] == ["Unfinished"]
    assert names(page.as_commands_read("bog").enemies) == ["Bog Hag"]
    page.change("undo", change=page.get("/history")["changes"][0]["id"])
    assert page.get()["party"][1]["summary"] == "Level 1 · 51 HP"
    (folder / "campaign.yaml").write_text("format: 3\nnovelty: 1\n")
    assert "a newer one may" in client.get("/api/home").json()["campaigns"][0]["error"]


def test_encounters_read_the_same_before_and_after_and_then_follow_the_campaign(sample):
    page, folder = sample("campaign-1-rich")
    check_encounters(folder)
    page.get()
    check_encounters(folder)
    text = (folder / "encounters/bog.yaml").read_text()
    assert "# Session 4" in text and "# they wait in the reeds" in text and "aria" not in text
    kept = {"campaign.yaml", "library.yaml", "records.sqlite", "party", "encounters", "games"}
    assert {path.name for path in folder.iterdir()} == kept
    page.join("Finn")
    page.change("rules", rules={"hp_per_body": 5})
    read = {key: page.as_commands_read(key) for key in AS_READ}
    assert names(read["bog"].party) == ["Aria Voss", "Brann", "Cora", "Finn"]
    assert names(read["split"].party) == ["Cora", "Novice Fighter", "Brann", "Finn"]
    assert names(read["rescue"].party) == ["Aria Voss", "Brann", "Cora", "Dain", "Finn"]
    assert names(read["strangers"].party) == ["Novice Rogue"]
    assert [read[key].house_rules.hp_per_body for key in ("bog", "own-rules")] == [5, 4]


def test_the_pages_records_come_along(sample, client):
    page, _ = sample("campaign-1-rich")
    past = page.get("/history")
    assert len(past["changes"]) == len(list((FORMATS / "campaign-1-rich/history").iterdir()))
    page.change("undo", change=past["changes"][0]["id"])
    assert page.member("cora")["funds"] == 100

    games = {game["title"]: game for game in page.get()["games"]}
    assert {title: game["waiting"] for title, game in games.items()} == {"Given": 0, "Waiting": 1}
    for title, awards in (("Given", {"extra": {"funds": 30}}), ("Waiting", {})):
        page.change("results", game=games[title]["id"], awards=awards)
    assert (page.member("brann")["hp"], page.member("brann")["funds"]) == (36, 130)

    page.edit("monsters", "Bog Hag", name="Granny")
    page.edit("spells", "Hex", name="Curse")
    draft = page.ask("setup", draft="setup/new/1")["data"]
    assert [row["member"] for row in draft["party"]] == ["aria-voss", "cora"]
    assert draft["enemies"] == [{"use": "Granny"}]
    opened = page.ask("setup", draft="setup/saved/bog", encounter="bog")
    page.change("save_encounter", encounter="bog", data=opened["data"], base=opened["base"])
    assert page.as_commands_read("bog").description == "Mist."
    spell = page.ask("edit", form="Spell", written="Curse", draft="entry/spells/saved/Curse")
    assert (spell["data"]["name"], spell["data"]["power"]) == ("Curse", 6)

    expected = {"Old cave", "Edda", "Newt", "Dropped", "Thrown away"}
    assert {one["name"] for one in past["removed"]} == expected
    for one in past["removed"]:
        page.change("restore", subject=one["id"])
    cave = page.as_commands_read("old-cave")
    assert (names(cave.enemies), cave.party[-1].name) == (["Granny"], "Edda")
    assert page.ask("open", form="TensionCombatant", written="Newt")["spells"] == ["Curse"]
    assert len(page.get()["games"]) == 3
    assert "Thrown away" in [one["title"] for one in page.get()["drafts"]]
    assert page.get("/sheet", id="aria-voss", style="posted")["text"].startswith("User - quill")


@pytest.mark.parametrize("steps", [0, 3, 20])
def test_a_crash_in_the_middle_loses_nothing(sample, client, monkeypatch, steps):
    page, folder = sample("campaign-1-rich")
    left = iter(range(steps))

    def doomed(step):
        def run(*paths):
            if next(left, None) is None:
                raise SystemError("the power failed")
            step(*paths)

        return run

    with monkeypatch.context() as patch, pytest.raises(SystemError):
        for name in ("replace", "unlink"):
            patch.setattr(os, name, doomed(getattr(os, name)))
        page.get()
    assert len(page.get("/history")["removed"]) == 5
    check_encounters(folder)


def test_an_encounter_with_a_typo_follows_once_it_is_mended(sample):
    page, folder = sample("campaign-1-rich")
    path = folder / "encounters/bog.yaml"
    path.write_text((good := path.read_text()) + "field: [")
    assert "not valid YAML" in page.get("/encounters")["own"][0]["error"]
    path.write_text(good)
    page.save(page.draft("bog"), "bog")
    page.join("Finn")
    assert names(page.as_commands_read("bog").party)[-1] == "Finn"
