"""Home-made statuses, shields, cooldowns, wind-ups, forms, arrivals and goals at the table."""

import json

import pytest

SLEEP = {"name": "Doze", "group": "mental", "turns": 2, "forbids": "all", "ends_on": "hurt"}
AVALANCHE = {
    "name": "Avalanche",
    "power": 3,
    "crit": 0,
    "target": "foe",
    "windup": 1,
    "cooldown": 3,
}
SPINES = {
    "name": "Spines",
    "triggers": [{"when": "struck", "effects": [{"hurt": "1d4", "to": "target"}]}],
}


def seen(gm, name):
    card = next(one for one in gm.watch()["fighters"] if one["name"] == name)
    return [mark["text"] for mark in card["marks"]]


def odds(gm, name, target=None):
    return next(one["odds"] for one in gm.move(name)["targets"] if one["id"] == target)


@pytest.fixture
def troll(start, duel):
    """When the ogre falls, it rises as a troll with 60 HP, Body 30 and a Claw."""
    ogre = duel["enemies"][0]
    troll = {"name": "Troll", "stats": ogre["stats"] | {"body": 30}, "weapon": "Claw 1/100/0"}
    rise = {"when": "down", "effects": [{"become": troll}, {"revive": 100}]}
    ogre["passives"] = [{"name": "Second life", "triggers": [rise]}]
    return start(duel)


def test_an_areas_odds_count_those_dropped_and_say_why_a_status_cannot_work(start):
    stats = {"body": 10, "mind": 20, "dex": 10, "wis": 20, "spd": 19, "cha": 8}
    mage = {"name": "Mage", "stats": stats, "spells": ["Fireball", "Lullaby"]}
    enemies = [{"use": "Goblin", "count": 3, "hp": 5}, "Skeleton"]
    gm = start({"ruleset": "tension", "party": [mage], "enemies": enemies})
    assert "drops 2.1 on average" in odds(gm, "Fireball")
    assert odds(gm, "Lullaby", "skeleton") == ["0% to work", "Skeleton is immune to Charm"]


def test_a_home_made_status_is_shown_edited_and_played(start, duel):
    duel["party"][0]["skills"] = [{"name": "Hum", "accuracy": 60, "inflicts": "Doze"}]
    duel["enemies"][0]["resists"] = ["mental"]
    gm = start(duel | {"statuses": [SLEEP]})
    assert odds(gm, "Hum", "ogre") == ["30% to work", "Ogre resists Doze"]
    assert gm.act("Hum", "ogre", 20)["pending"]["prompt"].endswith("take hold against Ogre")
    assert gm.roll(3)["turn"]["who"] == "hero"
    assert (gm.marks("ogre"), seen(gm, "Ogre")) == (["Doze (1 turn)"], ["Doze"])
    gm.do("edit", who="ogre", statuses={"Doze": {"turns": "+2", "amend": True}})
    assert gm.marks("ogre") == ["Doze (3 turns)"]
    gm.do("edit", who="ogre", statuses={"Doze": None})
    assert gm.act("Tension")["turn"]["who"] == "ogre"


def test_a_bundled_status_and_a_shield_can_be_given_in_a_plain_fight(gm):
    gm.do("edit", who="ogre", shield=8, statuses={"Silence": {"turns": 5}})
    assert gm.marks("ogre") == ["Shield 8", "Silence (5 turns)"]
    assert seen(gm, "Ogre") == ["Shielded", "Silence"]
    gm.act("Blade", "ogre", 10)
    assert gm.card("ogre")["hp"] == 30 - (20 - 8)


def test_a_wind_up_is_for_all_to_see_and_a_ruling_can_end_it_or_a_cooldown(start, duel):
    duel["enemies"][0]["skills"] = [AVALANCHE]
    gm = start(duel)
    gm.act("Tension")
    assert gm.move("Avalanche")["note"] == "Winds up for 1 turn · Cooldown 3"
    gm.act("Avalanche", "hero")
    winding = "Winding up Avalanche on Hero (1 turn)"
    assert gm.marks("ogre") == [winding, "Avalanche cools down (3 turns)"]
    assert seen(gm, "Ogre") == [winding]
    assert gm.act("Hold")["pending"]["prompt"] == "Ogre rolls a d20 to hit Hero"
    gm.do("cancel")
    gm.do("edit", who="ogre", winding=False, cooldowns={"skill Avalanche": None})
    gm.act("Hold")
    assert "targets" in gm.move("Avalanche")


def test_a_triggers_die_is_real_and_can_be_overridden(start, duel):
    duel["enemies"][0]["passives"] = [SPINES]
    gm = start(duel)
    assert gm.act("Blade", "ogre", 10)["pending"]["who"] == "Ogre"
    gm.roll(3)
    assert (gm.told()[-1], gm.card("hero")["hp"]) == ("Ogre's Spines: Hero loses 3 HP.", 37)
    gm.do("edit", who="ogre", conceal=True)
    assert "Spines" not in json.dumps(gm.watch()) and "Hero loses 3 HP." in gm.told(gm.watch())
    gm.override(0, 1)
    assert gm.card("hero")["hp"] == 40


def test_each_hit_keeps_its_own_dice(start, duel):
    duel["party"][0]["skills"] = [
        {"name": "Flurry", "power": 0, "hits": 2, "accuracy": 85, "crit": 10}
    ]
    duel["enemies"][0]["max_hp"] = 99
    gm = start(duel)
    gm.act("Flurry", "ogre", 20, 1, 20, 9)
    gm.override(0, 1)
    assert gm.card("ogre")["hp"] == 99 - 2 * (20 - 5 + 9)


def test_a_second_form_is_played_edited_and_undone(troll):
    gm = troll
    gm.do("edit", who="ogre", hp="-30")
    assert (gm.card("ogre")["hp"], seen(gm, "Ogre")) == (60, ["As Troll"])
    assert [card["id"] for card in gm.view["fighters"]] == ["hero", "ogre"]
    gm.do("edit", who="ogre", stats={"body": "+2"})
    while gm.view["turn"]["who"] == "hero":
        gm.act("Hold")
    gm.do("give", who="ogre", shelf="items", entry="Potion")
    assert gm.move("Potion")
    gm.act("Claw", "hero", 10)
    assert gm.card("hero")["hp"] == 40 - (32 + 1)
    while gm.view["can_undo"]:
        gm.do("undo")
    assert (gm.card("ogre")["hp"], gm.marks("ogre")) == (30, [])


def test_a_wave_is_the_gms_secret_until_it_arrives_or_is_called_in(start, duel):
    duel["enemies"].append({"use": "Wolf", "count": 2, "arrives": "round >= 2"})
    gm = start(duel)
    assert gm.card("wolf-1")["health"] == "Still to come"
    assert gm.view["briefing"]["arrivals"][0] == "Wolf 1, once it is round 2 or later"
    assert "Wolf" not in json.dumps(gm.watch())
    gm.do("edit", who="wolf-2", presence="standing")
    assert gm.told(gm.watch())[-1] == "Wolf arrives!"
    gm.act("Hold")
    gm.act("Hold")
    assert [line for line in gm.told() if "arrives" in line] == [
        "Wolf 2 arrives!",
        "Wolf 1 arrives!",
    ]


def test_a_ruling_can_meet_a_goal_and_another_can_undo_that(start, duel):
    gm = start(duel | {"goals": [{"if": "Ogre.hp < 50%", "wins": "party"}]})
    assert len(gm.view["briefing"]["goals"]) == 1
    assert gm.do("edit", who="ogre", hp=14)["outcome"] == "party"
    gm.do("edit", who="hero", hp=9)
    assert sum("decides the fight" in line for line in gm.told()) == 1
    assert gm.do("edit", who="ogre", hp=15)["turn"]["who"] == "hero"


def test_psys_wards_and_pins(start):
    ward = {"name": "Veil", "level": 3, "wards": 2, "uses": 1}
    party = [{"name": "Vesna", "physical": 4, "mental": 3, "powers": [ward]}]
    gm = start({"ruleset": "psy", "party": party, "enemies": ["Stray Hound"]})
    gm.do("edit", who="stray-hound", pinned=True)
    assert gm.marks("stray-hound") == ["Pinned"] and gm.move("Veil")["note"] == "1 left"
    assert gm.act("Veil", "vesna", 20)["turn"]["who"] == "vesna"
    assert "Vesna uses Veil. Vesna has a ward against 2 harm." in gm.told()
    assert gm.marks("vesna") == ["Ward 2"]


BREATH = {"name": "Breath", "target": "foes", "power": "2d6", "stat": "none", "recharge": 33}
BREATH["save"] = {"stat": "dex", "against": 21, "halves": True}


def test_a_save_is_the_targets_real_die_and_a_recharge_is_the_gms_secret(start, duel):
    duel["enemies"][0]["skills"] = [BREATH]
    gm = start(duel)
    gm.act("Hold")
    assert odds(gm, "Breath")[0] == "50% that the save fails"  # DEX 10 needs an 11
    assert gm.act("Breath")["pending"]["prompt"] == "Hero rolls a d20 to save"
    gm.roll(11, 6, 4)
    assert gm.card("hero")["hp"] == 40 - (6 + 4) // 2
    assert gm.override(0, 10)["pending"] is None and gm.card("hero")["hp"] == 40 - (6 + 4)
    assert (gm.marks("ogre"), seen(gm, "Ogre")) == (["Breath is recharging"], [])
    assert gm.act("Hold")["pending"]["prompt"] == "Ogre rolls a d100 to recharge"
    assert "1 to 100" in gm.refused("die", result=101)
    gm.roll(100 - 33)
    assert gm.told()[-1] == "Ogre rolls."
    gm.override(3, 100 - 32)
    assert gm.told()[-1] == "Ogre's Breath is ready again."
    assert "recharge" not in json.dumps(gm.watch()) and "ready" not in gm.post_of()
    gm.do("edit", who="ogre", conceal=True)
    assert gm.told(gm.watch())[2] == (
        "Something unseen makes its move. Hero fails the save. It hits Hero for 10."
    )


def test_an_enemys_counters_are_the_gms_secret(start, duel):
    duel["enemies"][0]["skills"] = [{"name": "Brood", "on_use": [{"add": {"Spite": "0 - 1d4"}}]}]
    gm = start(duel)
    gm.act("Hold")
    assert gm.act("Brood")["pending"]["prompt"] == "Ogre rolls a d4 for an effect's amount"
    gm.roll(3)
    assert (gm.marks("ogre"), seen(gm, "Ogre")) == (["Spite −3"], [])
    assert "Ogre's Spite is now -3." in " ".join(gm.told())
    assert "Spite" not in json.dumps(gm.watch())


def test_both_dice_of_a_double_roll_stay_with_their_strike(start, duel):
    """The first blow marks the ogre, and the later ones are then rolled twice."""
    flurry = {"name": "Flurry", "power": 0, "hits": 3, "accuracy": 85, "crit": 0}
    duel["party"][0]["skills"] = [flurry | {"inflicts": "Marked"}]
    duel["enemies"][0]["max_hp"] = 99
    gm = start(duel | {"statuses": [{"name": "Marked", "rolled_against": "best"}]})
    assert gm.act("Flurry", "ogre", 10, 2)["pending"]["prompt"] == (
        "Hero rolls a d20 again to hit Ogre"
    )
    gm.roll(11, 3, 12)
    assert gm.card("ogre")["hp"] == 99 - 3 * 15
    assert gm.override(0, 1)["pending"] is None
    assert [die["result"] for die in gm.dice()] == [1, 2, 3] and gm.card("ogre")["hp"] == 99


def test_an_extra_turn_shows_in_the_order(start, duel):
    hero = duel["party"][0]
    rally = {"name": "Rally", "target": "ally", "on_hit": [{"act": 1}]}
    duel["party"] = [hero, hero | {"name": "Bard", "skills": [rally]}]
    gm = start(duel)
    gm.act("Hold")
    order = gm.act("Rally", "hero")["order"]
    assert [(one["id"], one["place"]) for one in order] == [
        *(("bard", "done"), ("hero", "now"), ("ogre", "next"))
    ]
    assert "extra turn" in gm.refused("reorder", who="ogre", before="hero")


def test_an_enemys_rolled_max_hp_is_not_shown_to_the_players(start, duel):
    duel["enemies"][0]["max_hp"] = "2d12 + 20"
    gm = start(duel)
    gm.roll(12, 11)
    assert gm.card("ogre")["max_hp"] == 43 and gm.told(gm.watch()) == ["Round 1"]


def test_a_move_is_described_without_its_price_and_weight(start, duel):
    duel["party"][0]["weapon"] = {"name": "Blade", "power": 5, "price": 80, "weight": 6}
    about = start(duel).move("Blade")["about"]
    assert about.startswith("Power 5") and "price" not in about and "weight" not in about
