"""The GM's word."""

import pytest


def test_numbers_change_and_count_in_the_next_strike(gm):
    gm.do("edit", who="hero", tension=2, stats={"body": 10})
    gm.do("edit", who="ogre", hp=25, stats={"armor": 8})
    assert gm.told()[-1] == "Ogre: HP 30 → 25, Armor 5 → 8."
    assert gm.card("hero")["max_hp"] == 40
    assert "Tension 2" in gm.marks("hero")
    gm.act("Blade", "ogre", 10)
    assert gm.card("ogre")["hp"] == 25 - (10 + 5 - 8)


def test_a_stat_is_its_total_whatever_gear_gives(start, duel):
    duel["party"][0] |= {"gear": [{"name": "Mail", "armor": 6}], "hp": 39}
    gm = start(duel)
    for total in (2, 9):
        gm.do("edit", who="hero", stats={"armor": total, "body": 0})
        now = {stat["key"]: (stat["sheet"], stat["now"]) for stat in gm.card("hero")["stats"]}
        assert (now["armor"], now["body"], gm.card("hero")["hp"]) == ((total, total), (0, 0), 39)


def test_a_given_item_can_be_used_at_once_and_adds_to_those_that_are_left(gm):
    gm.do("edit", who="hero", hp=5)
    gm.do("give", who="hero", shelf="items", name="Potion")
    assert gm.told()[-1] == "Hero: gains Potion."
    gm.act("Potion", "hero")
    assert gm.card("hero")["hp"] == 5 + 20
    gm.act("Hold")
    assert "targets" not in gm.move("Potion")
    gm.do("give", who="hero", shelf="items", name="Potion")
    gm.act("Potion", "hero")
    assert gm.card("hero")["hp"] == 40


def test_a_given_spell_leaves_what_is_spent_where_it_was(start, duel):
    duel["party"][0] |= {"items": "Potion", "spent": {"Potion": 1}, "hp": 5}
    gm = start(duel)
    gm.do("give", who="hero", shelf="spells", name="Bolt")
    assert ["targets" in gm.move(name) for name in ("Bolt", "Potion")] == [True, False]
    assert "already has Bolt" in gm.refused("give", who="hero", shelf="spells", name="bolt")
    assert "Did you mean 'Bolt'" in gm.refused("give", who="ogre", shelf="spells", name="Blot")
    assert "Bolt" not in [move["name"] for move in gm.do("undo")["turn"]["moves"]]


def test_a_status_without_an_amount_is_rolled(gm):
    assert (
        gm.do("edit", who="ogre", statuses={"stun": {"degree": "light"}})["pending"]["sides"] == 8
    )
    gm.roll(4)
    assert "Light Stun (−4 SPD, 2 turns)" in gm.marks("ogre")
    gm.do("edit", who="ogre", statuses={})
    assert gm.told()[-1] == "Ogre: no Stun."


@pytest.mark.parametrize(
    "ruling",
    [
        {"type": "add", "side": "enemies", "combatant": {"use": "Wolf", "count": 2}},
        {"type": "edit", "who": "goblin-3", "presence": "absent"},
        {"type": "edit", "who": "goblin-2", "name": "Snaggle"},
        {"type": "edit", "who": "goblin-2", "conceal": True},
        {"type": "edit", "who": "goblin-2", "side": "party"},
    ],
)
def test_the_turn_and_durations_are_not_disturbed(start, ruling):
    gm = start("goblin-ambush", real_dice=[])
    stun, boost = {"degree": "normal", "amount": 1, "turns": 3}, {"amount": 2, "turns": 2}
    gm.do("edit", who="novice-healer", statuses={"stun": stun}, boosts={"dex": boost})
    before, healer = gm.view, gm.card("novice-healer")
    after = gm.do(**ruling)
    assert (after["round"], gm.card("novice-healer")) == (before["round"], healer)
    assert [after["turn"][k] for k in ("who", "actions")] == [
        before["turn"][k] for k in ("who", "actions")
    ]
    assert [one for one in after["order"] if one["place"] != "later"] == [
        one for one in before["order"] if gm.card(one["id"])["standing"]
    ]
    assert gm.do("undo")["fighters"] == before["fighters"]


def test_a_reinforcement_acts_from_the_next_round(gm):
    gm.do("add", side="enemies", combatant="Wolf")
    assert gm.view["order"][-1] == {"id": "wolf", "place": "later"}
    gm.act("Hold")
    assert gm.act("Hold")["turn"]["who"] == "wolf"
    assert "room for 32" in gm.refused("add", side="party", combatant={"use": "Wolf", "count": 30})


def test_an_improvised_action_takes_an_action_and_narration_none(gm):
    assert gm.do("improvise", text="Thunder {rolls}.")["turn"]["who"] == "hero"
    assert gm.do("improvise", who="hero", text="Cuts the rope.")["turn"]["who"] == "ogre"
    assert gm.told(gm.watch())[1:] == ["Thunder {rolls}.", "Hero: Cuts the rope."]


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ({"presence": "fled"}, "Ogre flees!"),
        ({"presence": "surrendered"}, "Ogre surrenders."),
        ({"side": "party"}, "Ogre goes over to the party!"),
        ({"hp": 0}, "Ogre is down!"),
        ({"presence": "down"}, "Ogre is down!"),
    ],
)
def test_the_last_enemy_can_stop_fighting_in_many_ways(gm, change, sentence):
    assert gm.do("edit", who="ogre", **change)["outcome"] == "party"
    gm.do("edit", who="hero", name="Victor")
    assert gm.told(gm.watch())[1:] == [sentence, "The party wins."]
    assert gm.do("edit", who="ogre", side="enemies", presence="standing", hp=5)["outcome"] is None


def test_a_fight_ends_by_ruling(gm):
    assert gm.do("end", outcome="draw")["turn"] is None
    assert gm.told()[-1] == "It is a draw."
    assert gm.do("edit", who="hero", hp=3)["outcome"] == "draw"
    assert "over" in gm.refused("auto")


def test_psy_harm_follows_injuries_and_scratches(start):
    gm = start("psy-skirmish")
    who = gm.view["fighters"][0]["id"]
    gm.do("edit", who=who, injuries=2, scratches=1, stats={"mental": 1})
    assert gm.card(who)["hp"] == 9 - 2 * 3 - 1
    assert gm.marks(who) == ["2 injuries", "1 scratch"]
    assert "tension" in gm.refused("edit", who=who, tension=1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hp": 31}, "max HP of 30"),
        ({"hp": -1}, "hp"),
        ({"name": "hero"}, "already called"),
        ({"name": " "}, "blank"),
        ({"stats": {"luck": 3}}, "unknown stat"),
        ({"statuses": {"sleep": {"degree": "light"}}}, "sleep"),
        ({"charmer": "nobody"}, "nobody"),
    ],
)
def test_an_impossible_ruling_says_why_and_changes_nothing(gm, change, cause):
    assert cause in gm.refused("edit", who="ogre", **change)
