"""Before a fight and after it."""

import json
from pathlib import Path

import pytest

from foecraft.rules.loading import bundled_encounters, load_encounter
from foecraft.table.agent_catalog import AgentCatalog
from foecraft.table.launch import first_page

SHEETS = Path(__file__).parents[1] / "sheets"


def written(entries):
    return [entry["data"] | {"count": entry["count"]} for entry in entries]


@pytest.mark.parametrize("name", bundled_encounters())
def test_a_bundled_encounter_comes_through_the_page_unchanged(client, name):
    draft = client.get(f"/api/encounters/{name}").json()
    draft |= {side: written(draft[side]) for side in ("party", "enemies")}
    saved = client.post("/api/encounters", json={"encounter": draft}).json()["file"]
    assert load_encounter(saved).as_data() == load_encounter(name).as_data()


def test_saving_never_replaces_a_file(client, duel, tmp_path):
    duel["name"] = "../../Bridge"
    drafts = (duel, duel, duel | {"ambush": "party"})
    files = [client.post("/api/encounters", json={"encounter": d}).json()["file"] for d in drafts]
    names = ("bridge.yaml", "bridge.yaml", "bridge-2.yaml")
    assert files == [str(tmp_path / "encounters" / name) for name in names]
    key = client.get("/api/shelf").json()["encounters"][0]["id"]
    assert Path(client.delete(f"/api/shelf/encounters/{key}").json()["file"]).exists()
    assert len(client.get("/api/shelf").json()["encounters"]) == 1


def test_a_broken_file_on_the_shelf_is_listed_with_its_fault(client, tmp_path):
    for name in ("games/a.foecraft", "encounters/a.yaml", "parties/a.yaml"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text("ruleset: chess\n" * 99)
    shelf = client.get("/api/shelf").json()
    assert all("a." in shelf[kind][0]["error"] for kind in ("games", "encounters", "parties"))


def test_a_party_typed_by_hand_is_read_like_any_file(client, tmp_path):
    (tmp_path / "parties").mkdir()
    text = "\ufeffOur band\r\nRuleset: PSY\r\nCharacters:\r\n- {Use: seer, Name: Ada}\r\n"
    (tmp_path / "parties" / "band.yaml").write_bytes(text.encode())
    assert [one["name"] for one in client.get("/api/parties").json()[0]["members"]] == ["Ada"]


def test_pasted_sheets(client):
    def paste(ruleset, text):
        return client.post("/api/read/sheet", json={"ruleset": ruleset, "text": text}).json()

    aria = paste("tension", (SHEETS / "aria.txt").read_text())
    assert (aria["name"], aria["summary"]) == ("Aria Voss", "Level 3 · 31/36 HP")
    vesna = paste("psy", "Name: Vesna\r\nPHYSICAL: Easy\r\nMental: 4\r\n")
    assert vesna["summary"] == "Physical easy · Mental difficult"
    assert all("the sheet" in paste(rules, "Hello!")["error"] for rules in ("tension", "psy"))


def test_difficulty_is_known_before_starting(client, duel):
    def judge():
        return client.post("/api/difficulty", json={"encounter": duel}).json()

    alone = judge()
    duel["enemies"][0]["count"] = 8
    crowd = judge()
    assert (alone["rank"], crowd["label"]) == ("A", "Hopeless")  # six levels above the party
    assert all(row["chance"] > 0.3 for row in alone["rows"])


def test_experience_goes_by_threat_rank(start, duel):
    duel["enemies"] += ["Goblin", {"use": "Goblin", "name": "Runner"}]
    gm = start(duel)
    for who, presence in (("ogre", "down"), ("goblin", "surrendered"), ("runner", "fled")):
        gm.do("edit", who=who, presence=presence)

    def award(**reckoning):
        found = gm.client.post(gm.path + "/aftermath", json=reckoning).json()
        assert [row["rank"] for row in found["enemies"]] == ["A", "B", "B"]
        return found["award"]["experience"], found["award"]["skill_experience"]

    assert award() == (40 + 20, 10 + 5)
    assert award(defeated=["runner"], experience=7) == (20 + 7, 5)


def test_the_party_takes_its_wounds_to_the_next_fight(client, start, duel):
    gm = start(duel)
    gm.act("Blade", "ogre", 10)
    gm.act("Cudgel", "hero", 10)
    gm.do("edit", who="hero", name="Sir Hero", statuses={"poison": {"degree": "light"}})
    gm.act("Blade", "ogre", 10)
    for _ in range(2):
        client.post(gm.path + "/party", json={"name": "The brave"})
    (party,) = client.get("/api/parties").json()
    assert party["members"][0]["data"]["experience"] == 40
    assert party["rested"][0]["summary"].startswith("Level 1 · 40 HP")
    again = start(duel | {"party": written(party["members"])})
    again.roll(2)
    assert again.card("sir-hero")["hp"] == 40 - 18 - 2


def test_psy_keeps_injuries_and_not_scratches(client, start):
    gm = start("psy-duel")
    gm.do("edit", who=gm.view["fighters"][0]["id"], injuries=1, scratches=2)
    gm.do("end", outcome="party")
    assert client.post(gm.path + "/aftermath", json={}).json()["award"] is None
    client.post(gm.path + "/party", json={"name": "Band"})
    (party,) = client.get("/api/parties").json()
    again = start({"ruleset": "psy", "party": written(party["members"]), "enemies": ["Soldier"]})
    assert again.view["fighters"][0]["hp"] == 9 - 3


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
