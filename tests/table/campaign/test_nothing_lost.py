"""Ordinary steps in an unlucky order: results, two tabs, renames, near names and comments."""

from contextlib import closing

import pytest
from meanings import basic

from foecraft.rules.loading import ContentWarning
from foecraft.table.campaign.files import history
from foecraft.table.campaign.files.storage import FolderStore

STATS = dict.fromkeys(("body", "mind", "dex", "wis", "spd", "cha"), 12)
COMBATANT = "TensionCombatant"


def names(side):
    return [one.name for one in side]


def abilities(campaign):
    return campaign.get()["party"][0]["text"].replace("\N{NO-BREAK SPACE}", " ")


def finish(campaign, gm):
    gm.do("end", outcome="party")
    campaign.change("results", game=gm.key, awards={})


@pytest.fixture
def fight(campaign, sit):
    campaign.join("Aria", max_hp=58, funds=100, items=["Potion x2"])
    return lambda: sit(campaign.fight(campaign.draft(enemies=["Ooze"])))


def drink(gm, name="Potion"):
    gm.do("edit", who="aria", hp=1)
    gm.act(name, "aria")


def test_a_potion_that_was_drunk_is_one_fewer_whatever_happened_since(campaign, fight):
    drink(first := fight())
    campaign.act("aria", "Rest")
    finish(campaign, first)
    assert abilities(campaign) == "Blade, Potion"
    drink(second := fight())
    campaign.act("aria", "Rest")
    for _ in range(2):
        campaign.act("aria", "Buy", ware="Potion")
    finish(campaign, second)
    assert (abilities(campaign), campaign.member("aria")["funds"]) == ("Blade, Potion ×2", 62)


def test_the_wounds_of_two_open_fights_add_up(campaign, fight, client):
    fights = fight(), fight()
    for gm, lost in zip(fights, (40, 5), strict=True):
        gm.do("edit", who="aria", hp=58 - lost)
    assert client.post(fights[0].path + "/aftermath").json()["party"][0]["changes"] == [
        "40 HP lost"
    ]
    for gm in fights:
        finish(campaign, gm)
    assert campaign.member("aria")["hp"] == 13


def test_a_name_from_a_fight_that_another_member_has_holds_up_no_award(campaign, fight):
    (gm := fight()).do("edit", who="aria", name="Brann", hp=50)
    campaign.join("Brann")
    finish(campaign, gm)
    assert [campaign.member("aria")[key] for key in ("name", "hp")] == ["Aria", 50]


def test_two_tabs_keep_each_others_changes_and_a_clash_is_asked_about(campaign):
    campaign.join("Aria")
    key = campaign.save(campaign.draft(enemies=[{"use": "Goblin"}, {"use": "Wolf"}]))
    stale = campaign.ask("setup", draft="none", encounter=key)
    campaign.save(stale["data"] | {"enemies": [{"use": "Goblin", "count": 3}, "Wolf"]}, key)
    campaign.join("Brann")

    def save(*enemies, **more):
        data = stale["data"] | {"enemies": enemies, "ambush": "party"}
        return campaign.send("save_encounter", encounter=key, data=data, base=stale["base"], **more)

    assert save("Goblin", "Ogre").status_code == 200
    read = campaign.as_commands_read(key)
    assert [(one.name, one.count) for one in read.enemies] == [("Goblin", 3), ("Ogre", 1)]
    assert (names(read.party), read.ambush) == (["Aria", "Brann"], "party")
    clash = save({"use": "Goblin", "count": 2}, "Ogre")
    assert clash.status_code == 409 and "enemies › Goblin › How many" in clash.json()["error"]
    save({"use": "Goblin", "count": 2}, "Ogre", prefer="mine")
    assert campaign.as_commands_read(key).enemies[0].count == 2
    assert "made from" in campaign.refused("save_encounter", encounter=key, data=stale["data"])


def test_a_draft_that_was_left_does_not_come_back_over_later_changes(campaign, client):
    def edit(count, **more):
        row = {"use": "Goblin", "count": count}
        return campaign.ask("edit", form=COMBATANT, written=row, draft="row", **more)

    def leave(**changes):
        draft = {"key": "row", "form": COMBATANT, "base": base, "data": base["data"] | changes}
        client.put(campaign.path + "/draft", json={"draft": draft})

    base = edit(3)["base"]
    leave(armor=9)
    assert [edit(1)["data"][key] for key in ("count", "armor")] == [1, 9]
    leave(count=4)
    assert (edit(1)["data"]["count"], edit(1)["conflicts"]) == (1, ["How many"])
    assert edit(1, prefer="mine")["data"]["count"] == 4


@pytest.fixture
def lair(campaign):
    """Every kind of place speaks of Aria, the Hag, Rot or Grog."""
    campaign.change("save_entry", shelf="statuses", data={"name": "Rot", "stacks": 3})
    campaign.change("save_entry", shelf="items", data={"name": "Grog", "heals": 5})
    campaign.join("Aria", items=["Grog x2"], spent={"Grog": 1})
    campaign.join("Brann")
    hex_ = {"name": "Hex", "inflicts": ["Rot"], "on_hit": [{"add": {"Rot": "2 + target.rot"}}]}
    tactics = [{"if": "not foe.Rot and Aria.hp > 5", "do": "cast Hex", "target": "Aria"}]
    hag = {"name": "Hag", "stats": STATS, "spells": [hex_], "tactics": tactics}
    campaign.change("save_entry", shelf="monsters", data=hag)
    enemies = [{"use": "Hag", "count": 2}, {"use": "Wolf", "arrives": "Hag 1.hp < 50%"}]
    goals = [{"if": "Hag.down", "wins": "party"}, {"if": "aria.down", "wins": "enemies"}]
    campaign.save(campaign.draft(name="Hag", enemies=enemies, goals=goals, ambush=["Aria"]))
    return campaign


def rename_all(lair):
    lair.edit("party", "aria", name="Lady Voss")
    for shelf, old, new in (("monsters", "Hag", "Granny"), ("statuses", "Rot", "Mould")):
        lair.edit(shelf, old, name=new)
    lair.edit("items", "Grog", name="Rum")


def check_renamed(lair):
    read = lair.as_commands_read("hag")
    hag, wolf = read.enemies
    assert [goal.condition for goal in read.goals] == ["Granny.down", "Lady Voss.down"]
    assert (wolf.arrives, read.ambush) == ("Granny 1.hp < 50%", ("Lady Voss",))
    tactic = hag.tactics[0]
    assert (tactic.condition, tactic.target) == ("not foe.Mould and Lady Voss.hp > 5", "Lady Voss")
    assert hag.spells[0].on_hit[-1].add == {"Mould": "2 + target.Mould"}
    assert (read.party[0].items[0].uses, read.party[0].spent) == (2, {"Rum": 1})


def test_a_rename_reaches_goals_tactics_amounts_and_waves(lair):
    rename_all(lair)
    check_renamed(lair)


@pytest.mark.parametrize("name", ["Dazed!", "Shock and Awe", "Mr. X (old)", "Rot+", 'The "Rot"'])
def test_a_rename_works_to_and_from_any_name(lair, name):
    def rename(shelf, old, new):
        lair.edit(shelf, old, name=new)
        return lair.as_commands_read("hag")

    before = rename("statuses", "Rot", "Mould")
    for shelf, old in (("statuses", "Mould"), ("monsters", "Hag")):
        assert rename(shelf, old, name) != before == rename(shelf, name, old)


def test_a_rename_reaches_removed_things_and_a_stale_tab(lair):
    stale = lair.ask("setup", draft="none", encounter="hag")
    lair.change("remove", within="encounters", subject="hag")
    rename_all(lair)
    lair.change("save_entry", shelf="monsters", data={"name": "Hag", "stats": STATS})
    lair.change("restore", subject=lair.get("/history")["removed"][0]["id"])
    check_renamed(lair)
    lair.change("save_encounter", encounter="hag", base=stale["base"], data=stale["data"])
    check_renamed(lair)


def test_a_boss_that_is_renamed_in_set_up_keeps_its_goals_unless_a_namesake_is_left(lair):
    def goal(*enemies):
        draft = lair.draft("hag", enemies=enemies)
        names = {"shelf": "monsters", "old": "Hag", "new": "Queen"}
        renamed = lair.ask("renamed", form="Scene", written=draft, **names)
        assert renamed["enemies"] == list(enemies)
        return renamed["goals"][0]["if"]

    assert goal({"use": "Hag", "name": "Queen"}) == "Queen.down"
    assert goal({"use": "Hag", "name": "Queen"}, {"use": "Hag"}) == "Hag.down"


@pytest.mark.parametrize("going", [{"type": "absent", "absent": True}, {"type": "remove"}])
def test_what_speaks_of_a_member_who_is_away_waits_for_them(lair, going):
    before = lair.as_commands_read("hag")
    whom = {"member": "aria"} if "absent" in going else {"within": "party", "subject": "aria"}
    gone = lair.change(**going, **whom)
    review = lair.set_up("review", lair.draft("hag"))
    assert review["ready"] and "Aria is not in this fight, so the goal" in " ".join(review["notes"])
    lair.save(lair.draft("hag", description="Saved meanwhile."), "hag")
    with pytest.warns(ContentWarning, match="Aria is not in this fight"):
        read = lair.as_commands_read("hag")
    assert (names(read.party), len(read.goals), read.enemies[0].tactics) == (["Brann"], 1, ())
    lair.change("undo", change=gone["id"])
    assert lair.as_commands_read("hag") == before.changed(description="Saved meanwhile.")


def test_a_member_who_comes_back_to_a_namesake_gets_a_number(campaign, sit):
    campaign.change("remove", within="party", subject=campaign.join("Aria", funds=1))
    assert campaign.join("Aria", funds=2) == "aria-2"
    campaign.change("restore", subject=campaign.get("/history")["removed"][0]["id"])
    gm = sit(campaign.fight(campaign.draft(enemies=["Ooze"])))
    gm.do("end", outcome="party")
    campaign.change("results", game=gm.key, awards={"extra": {"funds": 10}})
    party = [campaign.member(key) for key in ("aria", "aria-2")]
    assert [(one["name"], one["funds"]) for one in party] == [("Aria 2", 11), ("Aria", 12)]


@pytest.mark.parametrize(("one", "other"), [("Potion", "Potion+"), ("कील", "कुल"), ("ก่", "ก้")])
def test_near_names_are_different_things(campaign, one, other):
    for name, heals in ((one, 7), (other, 99)):
        campaign.change("save_entry", shelf="items", data={"name": name, "heals": heals})
    campaign.join("Aria", items=[one, other])
    read = campaign.as_commands_read(campaign.save(campaign.draft(enemies=["Wolf"])))
    assert [(item.name, basic(item, "mend")) for item in read.party[0].items] == [
        (one, 7),
        (other, 99),
    ]


def test_nothing_takes_a_ready_made_entrys_place_by_accident(campaign):
    refusal = campaign.refused("save_entry", shelf="items", data={"name": "Potion!", "heals": 9})
    assert "would be taken for the ready-made Potion" in refusal
    campaign.join("Aria")
    key = campaign.save(campaign.draft(enemies=["Goblin"]))
    before = campaign.as_commands_read(key)
    data = campaign.ask("open", form=COMBATANT, written="Goblin") | {"armor": 9}
    copy = campaign.change("save_entry", shelf="monsters", data=data, as_copy=True)["subject"]
    row = campaign.ask("close", form=COMBATANT, written={"use": copy}, data=data)
    assert (row, campaign.as_commands_read(key)) == ({"use": "My Goblin", "name": "Goblin"}, before)
    assert "would be taken" in campaign.refused(**campaign.editing("monsters", copy, name="Wolf"))


@pytest.mark.parametrize("name", ["???", "CON", "nul", "Com1", ": a", "# 1", "- x", "007", "null"])
def test_any_name_makes_files_that_can_be_read_anywhere(campaign, name):
    campaign.change("save_entry", shelf="monsters", data={"name": name, "stats": STATS})
    member = campaign.join(name)
    key = campaign.save(campaign.draft(name=name, enemies=[name]))
    read = campaign.as_commands_read(key)
    assert (read.name, read.party[0].name, read.enemies[0].name) == (name,) * 3
    assert not {member, key} & {"con", "nul", "com1"}


def test_other_files_are_left_alone_and_a_save_keeps_comments(campaign):
    campaign.join("Aria")
    path = campaign.folder / f"encounters/{campaign.save(campaign.draft(enemies=['Wolf']))}.yaml"
    text = "# Session 4\r\nRuleset: tension\r\ncampaign: ../campaign.yaml\r\nname: Den\r\n\r\n"
    text += "Enemies:\r\n  # the mother\r\n  - use: Wolf  # limps\r\n    count: 1 # or two?\r\n"
    path.write_bytes(f"{text}field: [".encode())
    campaign.join("Brann")
    campaign.change("rules", rules={"hp_per_body": 3})
    path.write_bytes(text.encode())
    read = campaign.as_commands_read(path.stem)
    assert (names(read.party), read.house_rules.hp_per_body) == (["Aria", "Brann"], 3)
    campaign.save(campaign.draft(path.stem, enemies=[{"use": "Wolf", "count": 2}]), path.stem)
    saved = path.read_bytes().decode().replace("format: 1\r\n", "")
    assert saved == text.replace("count: 1", "count: 2")


def test_a_rename_waits_for_a_file_that_cannot_be_read(lair):
    path = lair.folder / "encounters/hag.yaml"
    path.write_text(path.read_text() + "field: [")
    assert "hag.yaml" in lair.refused(**lair.editing("monsters", "Hag", name="Granny"))


def test_a_member_who_is_changed_in_set_up_is_marked_and_follows_in_all_else(campaign):
    campaign.join("Aria")
    row, before = {"member": "aria"}, campaign.member("aria")
    campaign.act("aria", "Heal", amount=-4)
    row = campaign.ask(
        "close", form=COMBATANT, written=row, before=before, data=before | {"armor": 3}
    )
    assert row == {"member": "aria", "armor": 3}
    review = campaign.set_up("review", campaign.draft(party=[row], enemies=["Wolf"]))
    assert review["party"][0]["changed"] == ["Armor"]


def test_members_who_are_left_out_stay_out_and_newcomers_join(campaign):
    for name in ("Aria", "Brann"):
        campaign.join(name)
    some = campaign.draft(party=[{"member": "brann"}], left_out=["aria"], enemies=["Wolf"])
    none = some | {"party": ["Goblin"], "left_out": ["aria", "brann"]}
    keys = campaign.save(some), campaign.save(none)
    campaign.join("Cora")
    parties = [names(campaign.as_commands_read(key).party) for key in keys]
    assert parties == [["Brann", "Cora"], ["Goblin"]]


@pytest.mark.parametrize(("own", "party"), [("No", ["Aria", "Brann", "Cora"]), ("Yes", ["Brann"])])
def test_a_choice_of_party_that_was_typed_in_a_file_outlasts_a_save(campaign, own, party):
    for name in ("Aria", "Brann"):
        campaign.join(name)
    key = campaign.save(campaign.draft(enemies=["Wolf"]))
    with (campaign.folder / f"encounters/{key}.yaml").open("a") as file:
        file.write(f"Own Party: {own}\nParty: [{{Member: Brann}}]\n")
    campaign.save(campaign.draft(key, description="Saved."), key)
    campaign.join("Cora")
    assert names(campaign.as_commands_read(key).party) == party


def test_history_lists_all_that_it_keeps(campaign):
    with closing(FolderStore(campaign.folder)) as store:
        for number in range(203):
            history.record(store, f"request-{number}", str(number), None)
        store.commit()
    said = [one["said"] for one in campaign.get("/history")["changes"]]
    assert said == [str(number) for number in range(202, 2, -1)]
