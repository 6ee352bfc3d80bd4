"""A rename changes all that meant the thing, and nothing that only sounds like it."""

import pytest

from foecraft.table.campaign import renames

STATS = dict.fromkeys(("body", "mind", "dex", "wis", "spd", "cha"), 12)
PSY = {"physical": 3, "mental": 3}


def hag(campaign, **keys):
    campaign.change("save_entry", shelf="monsters", data={"name": "Hag", "stats": STATS} | keys)


def saved(campaign, name="Hag"):
    return campaign.ask("open", form="TensionCombatant", written=name)


def actions(one):
    return [tactic.do for tactic in one.tactics]


@pytest.mark.parametrize(
    "amount",
    [
        "min(5, WHO.hp) + 9-WHO.level",
        "max(1,self.hp,WHO.hp)*WHO.dex",
        "Old Aria.hp + 50% of WHO.lost_hp",
    ],
)
def test_a_name_is_found_wherever_the_grammar_finds_it(campaign, amount):
    campaign.join("Aria")
    hag(campaign, skills=[{"name": "Spite", "power": amount.replace("WHO", "Aria")}])
    for old, new, written in (("Aria", "Süß & Co.", '"Süß & Co."'), ("Süß & Co.", "Bo", "Bo")):
        campaign.edit("party", "aria", name=new)
        assert saved(campaign)["skills"][0]["power"] == amount.replace("WHO", written), old


@pytest.mark.parametrize("name", ["Ally", "Target", "Self", "Weakest Foe", "Party"])
def test_a_member_who_is_called_like_a_keyword_leaves_the_keyword_alone(campaign, name):
    key = campaign.join(name)
    tactics = [{"if": "ally.hp < 50%", "do": "attack", "target": "weakest foe"}]
    hag(campaign, skills=[{"name": "Spite", "power": "target.dex + self.dex"}], tactics=tactics)
    encounter = campaign.save(campaign.draft(enemies=["Hag"], ambush="party"))
    before = campaign.as_commands_read(encounter)
    campaign.edit("party", key, name="Alison")
    after = campaign.as_commands_read(encounter)
    assert (after.enemies, after.ambush) == (before.enemies, "party")
    assert "could not tell Foe" in campaign.refused(**campaign.editing("party", key, name="Foe"))


def test_a_tactics_verb_says_which_shelf_it_means(campaign):
    for shelf, name in (("skills", "Guard"), ("skills", "Zap"), ("items", "Grog")):
        campaign.change("save_entry", shelf=shelf, data={"name": name, "power": 1})
    tactics = [{"do": one} for one in ("guard", "skill Guard", "cast Zap", "item Strong Grog")]
    own = {"spells": [{"name": "Zap", "power": 2}], "items": [{"name": "Strong Grog", "heals": 3}]}
    hag(campaign, skills=["Guard", "Zap"], tactics=tactics, spent={"Strong Grog": 1}, **own)
    for shelf, name in (("skills", "Guard"), ("skills", "Zap"), ("items", "Grog")):
        campaign.edit(shelf, name, name=f"New {name}")
    after = saved(campaign)
    expected = ["guard", "skill New Guard", "cast Zap", "item Strong Grog"]
    assert ([one["do"] for one in after["tactics"]], after["spent"]) == (
        expected,
        {"Strong Grog": 1},
    )


def test_a_psy_power_takes_its_tactics_along(new_campaign):
    campaign, casts = new_campaign("psy"), [{"do": "cast Frost"}]
    frost, rime = [{"name": "Frost", "level": 3}], [{"name": "Rime", "level": 5, "mental": True}]
    vesna = PSY | {"name": "Vesna", "powers": frost, "tactics": casts}
    campaign.change("join", characters=[vesna, vesna | {"name": "Ilya"}])
    rows = [{"member": key, "tactics": [*casts, {"do": "hold"}]} for key in ("vesna", "ilya")]
    key = campaign.save(campaign.draft(party=rows, enemies=[vesna | {"name": "Wraith"}]))
    typed = {
        "form": "PsyCombatant",
        "renames": [{"shelf": "powers", "old": "Frost", "new": "Rime"}],
    }
    assert "fault" not in campaign.ask("read", written=vesna | {"powers": rime}, **typed)
    closed = campaign.ask("close", written=vesna, data=vesna | {"powers": rime}, **typed)
    assert closed["tactics"] == [{"do": "cast Rime"}]
    copy = {
        "data": vesna | {"name": "Shade", "powers": rime},
        "base": {"revision": 0, "data": vesna, "renames": typed["renames"]},
    }
    campaign.change("save_entry", shelf="monsters", **copy)
    assert (
        campaign.ask("open", form="PsyCombatant", written="Shade")["tactics"] == closed["tactics"]
    )
    change = campaign.edit("party", "vesna", ("powers", "Frost", "Rime"), powers=rime)
    assert campaign.member("vesna")["tactics"] == [{"do": "cast Rime"}]
    read = campaign.as_commands_read(key)
    firsts = [actions(one)[0] for one in (*read.party, *read.enemies)]
    assert firsts == ["cast Rime", "cast Frost", "cast Frost"]
    campaign.change("undo", change=change["id"])
    assert actions(campaign.as_commands_read(key).party[0]) == ["cast Frost", "hold"]


def test_a_part_of_an_entry_is_followed_by_all_that_is_made_from_the_entry(campaign):
    def ring(spell, status):
        return {"name": spell, "power": 2, "inflicts": [{"status": {"name": status}}]}

    campaign.join("Aria")
    campaign.change(
        "save_entry", shelf="gear", data={"name": "Band", "ability": ring("Zap", "Rot")}
    )
    hag(campaign, gear=["Band"], tactics=[{"do": "equip Zap"}])
    row, goal = (
        {"use": "Hag", "tactics": [{"do": "equip Zap"}]},
        {"if": "Aria.Rot", "wins": "enemies"},
    )
    key = campaign.save(campaign.draft(enemies=["Hag", row], goals=[goal]))
    renamed = ("statuses", "Rot", "Mould"), ("spells", "Zap", "Jolt")
    campaign.edit("gear", "Band", *renamed, ability=ring("Jolt", "Mould"))
    read = campaign.as_commands_read(key)
    assert [actions(one) for one in read.enemies] == [["equip Jolt"]] * 2
    assert read.goals[0].condition == "Aria.Mould"


def test_an_item_that_is_renamed_during_a_fight_is_still_used_up(campaign, sit):
    grog = {"name": "Grog", "heals": 5, "uses": 3}
    campaign.join("Aria", items=[grog], hp=1, spent={"Grog": 1})
    gm = sit(campaign.fight(campaign.draft(enemies=["Ooze"])))
    gm.act("Grog", "aria")
    campaign.edit("party", "aria", ("items", "Grog", "Rum"), items=[grog | {"name": "Rum"}])
    gm.do("end", outcome="party")
    campaign.change("results", game=gm.key, awards={})
    assert campaign.member("aria")["spent"] == {"Rum": 2}


def test_an_amount_counts_a_member_who_is_away_as_0(campaign):
    for name in ("Aria", "Bo"):
        campaign.join(name)
    hag(campaign, skills=[{"name": "Spite", "power": "Aria.lost_hp + Bo.lost_hp"}])
    key = campaign.save(campaign.draft(enemies=["Hag"]))
    campaign.change("absent", member="aria", absent=True)
    with pytest.warns(UserWarning, match="Aria is not in this fight, so Spite counts them as 0"):
        assert campaign.as_commands_read(key).enemies[0].skills[0].power == "0 + Bo.lost_hp"


def test_only_a_change_of_words_has_the_encounters_read(campaign, monkeypatch):
    campaign.join("Aria")
    hag(campaign, spells=[{"name": "Hex", "inflicts": [{"status": {"name": "Rot"}}]}])
    campaign.save(campaign.draft(enemies=["Hag", {"use": "Wolf", "immune": ["Rot"]}]))
    assert "would not work" in campaign.refused(**campaign.editing("monsters", "Hag", spells=[]))
    monkeypatch.delattr(renames, "resolve")
    campaign.edit("monsters", "Hag", armor=7, description="Older.")
    assert saved(campaign)["armor"] == 7


@pytest.mark.parametrize("name", ["Wolf", "Bo"])
def test_no_rename_makes_a_goal_mean_somebody_else(campaign, name):
    for one in ("Aria", "Bo", "Cy"):
        campaign.join(one)
    goals = [{"if": "Aria.down and Bo.down", "wins": "enemies"}]
    campaign.save(campaign.draft(name="Den", enemies=["Wolf"], goals=goals))
    campaign.change("remove", within="party", subject="bo")
    refusal = campaign.refused(**campaign.editing("party", "aria", name=name))
    assert f"from the {name} of the encounter Den" in refusal
    campaign.edit("party", "cy", name="Wolf")


def test_a_part_that_takes_the_place_of_a_similar_one_is_no_rename(campaign):
    hag(campaign, skills=[{"name": "Jab", "power": 2}])
    campaign.join("Aria")
    key = campaign.save(campaign.draft(enemies=[{"use": "Hag", "tactics": [{"do": "skill Jab"}]}]))
    campaign.edit("monsters", "Hag", skills=[{"name": "Kick", "power": 2}])
    assert campaign.draft(key)["enemies"][0]["tactics"] == [{"do": "skill Jab"}]


def test_the_encounters_on_a_librarys_field_follow_its_hazards_and_no_others_do(campaign):
    def cave(hazard, deed):
        pit = {"name": hazard, "damage": "1d6", "escape": {"stat": "body", "grade": "easy"}}
        return {"hazards": [pit], "interactions": [{"name": deed, "hazard": "Pit"}]}

    campaign.join("Aria")
    campaign.change("save_entry", shelf="fields", data={"name": "Cave"} | cave("Pit", "Shove"))
    row = {"use": "Goblin", "hazard": "Pit", "tactics": [{"do": "interact Shove"}]}
    fields = ("Cave", cave("Pit", "Shove"))
    keys = [campaign.save(campaign.draft(enemies=[row], field=field)) for field in fields]
    renamed = ("hazards", "Pit", "Well"), ("interactions", "Shove", "Trip")
    campaign.edit("fields", "Cave", *renamed, **cave("Well", "Trip"))
    goblins = [campaign.as_commands_read(key).enemies[0] for key in keys]
    assert [(one.hazard, *actions(one)) for one in goblins] == [
        ("Well", "interact Trip"),
        ("Pit", "interact Shove"),
    ]
