"""A campaign's files: they follow its pages, and the commands read them."""

from pathlib import Path

import pytest
from meanings import basic

from foecraft.table.campaign.folder import id_of

FORMATS = Path(__file__).parents[2] / "formats"
HAG = {"name": "Bog Hag", "stats": dict.fromkeys(("body", "mind", "dex", "wis", "spd", "cha"), 12)}


@pytest.fixture
def bog(campaign):
    """Its encounter has a monster, who has a spell, which gives a status. All are the GM's own."""
    campaign.join("Aria")
    campaign.join("Brann")
    for shelf, data in (
        ("statuses", {"name": "Rot", "turns": 2, "bonuses": {"armor": -2}}),
        ("spells", {"name": "Fire", "power": 3, "element": "fire", "inflicts": ["Rot"]}),
        (
            "monsters",
            HAG | {"spells": ["Fire"], "tactics": [{"if": "not foe.rot", "do": "cast Fire"}]},
        ),
    ):
        campaign.change("save_entry", shelf=shelf, data=data)
    goals = [{"if": "Bog Hag.down", "wins": "party"}]
    campaign.save(
        campaign.draft(name="Bog", enemies=[{"use": "Bog Hag"}, {"use": "Goblin"}], goals=goals)
    )
    return campaign


def names(side):
    return [one.name for one in side]


def test_an_edited_entry_changes_wherever_it_is_used(bog):
    bog.edit("spells", "Fire", power=9)
    bog.edit("statuses", "Rot", turns=5)
    read = bog.as_commands_read("bog")
    assert (read.enemies[0].spells[0].power, read.statuses[0].turns) == (9, 5)


def test_a_new_name_reaches_all_that_used_the_old_one(bog):
    bog.edit("spells", "Fire", name="Hex")
    bog.edit("statuses", "Rot", name="Deep Rot")
    bog.edit("monsters", "Bog Hag", name="Granny")
    read = bog.as_commands_read("bog")
    spell, tactic = read.enemies[0].spells[0], read.enemies[0].tactics[0]
    assert (spell.name, spell.element, basic(spell, "inflict")[0].name) == (
        "Hex",
        "fire",
        "Deep Rot",
    )
    assert (tactic.do, tactic.condition) == ("cast Hex", "not foe.Deep Rot")
    assert (read.enemies[0].name, read.goals[0].condition) == ("Granny", "Granny.down")


def test_what_is_in_use_stays_and_says_where(bog):
    for shelf, name, user in (
        ("statuses", "Rot", "Fire"),
        ("spells", "Fire", "Bog Hag"),
        ("monsters", "Bog Hag", "the encounter Bog"),
    ):
        assert f"{name} is used by {user}" in bog.refused("remove", within=shelf, subject=name)
    assert "called Bog Hag already" in bog.refused("save_entry", shelf="characters", data=HAG)


def test_encounter_files_follow_the_party_and_the_house_rules(bog):
    own = bog.save(bog.draft("bog", name="Own rules", house_rules={"hp_per_body": 4}))
    bog.change("rules", rules={"hp_per_body": 3, "max_tension": 5})
    bog.join("Cora")
    bog.change("absent", member="aria", absent=True)
    bog.change("reorder", within="party", subject="cora", by=-1)
    bog.act("brann", "Heal", amount=-11)
    for key, per_body in (("bog", 3), (own, 4)):
        read = bog.as_commands_read(key)
        assert [(one.name, one.hp) for one in read.party] == [("Cora", None), ("Brann", 51 - 11)]
        assert read.house_rules.as_data() == {"hp_per_body": per_body, "max_tension": 5}
    bog.change("absent", member="aria", absent=False)
    assert names(bog.as_commands_read("bog").party) == ["Aria", "Cora", "Brann"]


def test_a_lower_hp_rule_leaves_nobody_above_their_most(bog):
    bog.change("rules", rules={"hp_per_body": 3})
    bog.act("aria", "Heal", amount=-3)
    assert "Aria had 48 HP" in bog.change("rules", rules={"hp_per_body": None})["said"]
    assert bog.as_commands_read("bog").party[0].hp is None


def test_whatever_is_removed_can_be_brought_back(bog, client):
    game = bog.fight(bog.draft("bog"))
    before = bog.as_commands_read("bog")
    for within, subject in (
        ("games", bog.get()["games"][0]["file"]),
        ("party", "brann"),
        ("encounters", "bog"),
        ("monsters", "Bog Hag"),
    ):
        bog.change("remove", within=within, subject=subject)
    assert client.get(f"/api/games/{game}").status_code == 404
    removed = {one["noun"]: one for one in bog.get("/history")["removed"]}
    assert sorted(one["name"] for one in removed.values()) == ["Bog", "Bog", "Bog Hag", "Brann"]
    for noun in ("Party member", "From the library", "Encounter", "Fight"):
        bog.change("restore", subject=removed[noun]["id"])
    assert bog.as_commands_read("bog") == before
    assert client.get(f"/api/games/{game}").status_code == 200
    assert client.delete(bog.path).status_code == 200
    (gone,) = client.get("/api/home").json()["removed_campaigns"]
    client.post(f"/api/campaigns/{gone['id']}/restore")
    assert bog.as_commands_read("bog") == before


def test_an_encounter_that_comes_back_has_todays_party(bog):
    bog.change("remove", within="encounters", subject="bog")
    (removed,) = bog.get("/history")["removed"]
    bog.change("remove", within="party", subject="aria")
    bog.join("Cora")
    bog.change("restore", subject=removed["id"])
    assert names(bog.as_commands_read("bog").party) == ["Brann", "Cora"]


def test_no_undo_takes_away_what_is_in_use(bog):
    made = bog.change("save_entry", shelf="monsters", data=HAG | {"name": "Newt"})["id"]
    bog.save(bog.draft("bog", enemies=["Newt", "Bog Hag"]), "bog")
    assert "would not work for the encounter Bog" in bog.refused("undo", change=made)


def test_a_change_is_undone_unless_a_later_one_touched_its_files(bog):
    first = bog.change("act", member="aria", activity="GiveAward", values={"funds": 5})["id"]
    second = bog.change("act", member="aria", activity="GiveAward", values={"funds": 7})["id"]
    bog.change("remove", within="party", subject="brann")
    assert "later change" in bog.refused("undo", change=first)
    bog.change("undo", change=second)
    assert bog.member("aria")["funds"] == 5


def test_a_request_that_is_sent_again_changes_nothing(bog):
    award = {
        "id": "one-and-only",
        "member": "aria",
        "activity": "GiveAward",
        "values": {"funds": 5},
    }
    assert bog.change("act", **award) == bog.change("act", **award)
    assert bog.member("aria")["funds"] == 5


def test_copies_and_order(bog):
    for within, subject in (("party", "aria"), ("encounters", "bog"), ("spells", "Fire")):
        copy = bog.change("copy", within=within, subject=subject)["subject"]
        bog.change("reorder", within=within, subject=copy, by=-1)
    assert [one["name"] for one in bog.get()["party"]] == ["Aria", "Aria 2", "Brann"]
    assert [one["name"] for one in bog.get("/encounters")["own"]] == ["Bog 2", "Bog"]
    assert [one["name"] for one in bog.get("/shelves/spells", own=True)] == ["Fire 2", "Fire"]


def test_an_encounter_from_another_campaign_brings_what_it_needs(bog, new_campaign):
    bog.change("save_entry", shelf="spells", data={"name": "Unused", "power": 1})
    sequel = new_campaign(name="Sequel")
    sequel.join("Dara")
    key = sequel.change("bring_in", source=bog.key, within="encounters", subject="bog")["subject"]
    read = sequel.as_commands_read(key)
    assert (names(read.party), read.enemies) == (["Dara"], bog.as_commands_read("bog").enemies)
    assert sequel.get()["shelves"] == {"monsters": 1, "spells": 1, "statuses": 1}


def test_a_draft_follows_the_party_and_another_tabs_work_is_kept(bog, client):
    base = {"revision": bog.get()["revision"], "data": {}}

    def keep(tab, name, seen=""):
        draft = {"key": "k", "title": name, "tab": tab, "stamp": name, "form": "Scene"}
        draft |= {"data": bog.draft("bog", name=name), "base": base}
        return client.put(bog.path + "/draft", json={"draft": draft, "seen": seen}).json()[
            "clashed"
        ]

    assert [keep("one", "A"), keep("two", "B", seen="A"), keep("one", "C", "A")] == [0, 0, 1]
    bog.change("absent", member="aria", absent=True)
    bog.edit("monsters", "Bog Hag", name="Granny")
    draft = bog.ask("setup", draft="k")["data"]
    assert (draft["name"], draft["party"]) == ("C", [{"member": "brann"}])
    assert draft["enemies"][0] == {"use": "Granny"}
    (lost,) = bog.get("/history")["removed"]
    bog.change("restore", subject=lost["id"])
    assert bog.ask("setup", draft="k")["data"]["name"] == "B"
    assert [one["name"] for one in bog.get("/history")["removed"]] == ["C"]


def test_the_earlier_tables_files_open_in_a_campaign(campaign, client, tmp_path, sit):
    party = "\ufeffOur band\r\nRuleset: TENSION\r\nCharacters:\r\n"
    party += "- {Use: goblin, Name: Hero, HP: 30}\r\n"
    for name, content in (
        ("parties/band.yaml", party.encode()),
        ("removed/old-band.yaml", party.encode()),
        ("encounters/old.yaml", (FORMATS / "encounter-1-tension.yaml").read_bytes()),
        ("encounters/library-1.yaml", (FORMATS / "library-1.yaml").read_bytes()),
        ("games/old.foecraft", (FORMATS / "game-1.foecraft").read_bytes()),
    ):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    assert [one["noun"] for one in client.get("/api/home").json()["removed"]] == ["Saved party"]

    def bring(within, subject):
        return campaign.change("bring_in", source="tension", within=within, subject=subject)

    campaign.change("rules", rules={"hp_per_body": 3})
    bring("parties", "band.yaml")
    assert campaign.get()["party"][0]["summary"] == "Level 1 · 30/33 HP"
    assert "Bog Hag" in names(
        campaign.as_commands_read(bring("encounters", "old")["subject"]).enemies
    )
    game = sit(bring("games", id_of(tmp_path / "games/old.foecraft"))["subject"])
    assert (game.card("hero")["hp"], len(campaign.get()["games"])) == (22, 1)


def test_files_that_were_edited_by_hand_are_read_like_any_other(bog):
    settings = "\ufeffName: Mine\r\nRuleset: Tension\r\nParty: [Brann, ARIA]\r\nAbsent: [Aria]\r\n"
    (bog.folder / "campaign.yaml").write_bytes(settings.encode())
    (bog.folder / "party" / "Broken One.yaml").write_text(
        "ruleset: tension\ncharacters: [{name: X}]"
    )
    (bog.folder / "encounters" / "New.yaml").write_text("Ruleset: tension\nName:\nEnemies: [Wolf]")
    party = bog.get()["party"]
    assert [(one["name"], one["absent"]) for one in party[:2]] == [("Brann", False), ("Aria", True)]
    assert party[2]["fault"] == "Stats is missing."
    assert [one["name"] for one in bog.get("/encounters")["own"]] == ["New", "Bog"]
