"""Changing a roll, and playing again what followed it."""

from pathlib import Path

import pytest

from foecraft.table.games.game import Game
from foecraft.table.views.gm_view import gm_view
from foecraft.table.views.posts import post

BLAST = {
    "name": "Blast",
    "power": 0,
    "accuracy": 85,
    "crit": 0,
    "target": "foes",
    "inflicts": "burn",
}


def scene(view):
    return {key: view[key] for key in ("fighters", "order", "turn", "log", "round", "outcome")}


@pytest.fixture
def crowd(start, duel):
    duel["party"][0]["skills"] = [BLAST]
    duel["enemies"][0] |= {"count": 2, "max_hp": 99}
    return start(duel, real_dice=["party"])


def test_an_override_replays_what_followed_with_the_same_dice(gm):
    gm.act("Blade", "ogre", 2)
    gm.act("Cudgel", "hero", 10)
    before = scene(gm.view)
    assert gm.forecast(0, 12) == {"will_go": [], "may_go": []}
    assert gm.override(0, 12)["notice"] is None
    assert (gm.card("ogre")["hp"], gm.card("hero")["hp"]) == (30 - 20, 40 - 18)
    assert [(die["result"], die["was"]) for die in gm.dice()] == [(12, 2), (10, None)]
    assert scene(gm.do("undo")) == before


def test_an_override_asks_for_new_dice_and_drops_what_no_longer_fits(gm):
    gm.act("Blade", "ogre", 2)
    gm.act("Cudgel", "hero", 10)
    assert gm.override(0, 20)["pending"]["purpose"] == "for crit damage"
    assert "1 later step had to go" in gm.roll(1)["notice"]
    assert (gm.view["outcome"], gm.card("hero")["hp"]) == ("party", 40)
    assert gm.override(0, 1)["outcome"] is None
    assert [(die["result"], die["was"]) for die in gm.dice()] == [(1, 2)]
    die = gm.dice()[0]
    assert "1 to 20" in gm.refused("override", step=die["step"], roll=0, result=0)
    assert "no longer" in gm.refused("override", step=die["step"], roll=1, result=1)


@pytest.mark.parametrize(("typed", "hp"), [("-3", 99 - 3), ("+3", 99), (20, 20)])
def test_a_change_of_hp_is_made_again_as_it_was_meant(sturdy, typed, hp):
    sturdy.act("Blade", "ogre", 20, 2)
    sturdy.do("edit", who="ogre", hp=typed)
    sturdy.override(0, 1)
    assert sturdy.card("ogre")["hp"] == hp


def test_an_edit_does_not_bring_back_an_overridden_status_or_boost(start, duel):
    stuns = {"status": "stun", "degree": "light"}
    duel["party"][0]["weapon"] = {"name": "Mace", "inflicts": stuns, "modifies": {"armor": -2}}
    gm = start(duel)
    gm.act("Mace", "ogre", 10, 1)
    statuses = {"burn": {"degree": "severe"}, "stun": {"turns": 1, "amend": True}}
    gm.do("edit", who="ogre", statuses=statuses, boosts={"dex": {"amount": 2, "turns": 2}})
    assert (
        gm.told()[-1]
        == "Ogre: Burn (degree severe), Stun (turns 2 → 1), DEX boost (change 2, turns 2)."
    )
    assert len(gm.marks("ogre")) == 4
    gm.override(0, 1)
    # The ogre is up, and the turn in which a boost is given does not count.
    assert gm.marks("ogre") == ["Severe Burn (until cured)", "+2 DEX (3 turns)"]


def test_a_die_stays_with_its_target(crowd):
    assert crowd.act("Blast", None, 10)["pending"]["prompt"] == (
        "Hero rolls a d4 for the status's degree against Ogre 1"
    )
    assert crowd.roll(4)["pending"]["prompt"] == "Hero rolls a d20 to hit Ogre 2"
    crowd.roll(11, 2)
    second = crowd.marks("ogre-2")
    assert crowd.marks("ogre-1") != second != []
    crowd.override(0, 1)
    assert (crowd.marks("ogre-1"), crowd.marks("ogre-2")) == ([], second)
    assert crowd.override(0, 10)["pending"]["against"] == "Ogre 1"


def test_a_mistyped_real_die_is_corrected_and_the_others_stay(crowd):
    crowd.act("Blast", None, 10, 4, 11)
    pending = crowd.do("override", roll=0, result=1)["pending"]
    assert (pending["against"], pending["sides"]) == ("Ogre 2", 4)
    crowd.roll(2)
    assert [(die["result"], die["was"]) for die in crowd.dice()] == [
        (1, None),
        (11, None),
        (2, None),
    ]


def test_a_ruling_goes_if_its_time_no_longer_comes_and_that_is_told_beforehand(start, duel):
    duel["enemies"][0]["count"] = 2
    gm = start(duel)
    gm.act("Blade", "ogre-1", 20, 5)
    gm.do("improvise", text="The crowd gasps.")
    gm.act("Cudgel", "hero", 10)
    gm.do("edit", who="hero", hp="-3")
    gm.act("Hold")
    gm.act("Hold")
    assert gm.do("add", side="enemies", combatant="Wolf")["round"] == 3
    assert gm.forecast(0, 1) == {
        "will_go": [
            "Ogre 2 attacks Hero with Cudgel. It hits Hero for 18.",
            *("Hero: HP 22 → 19.", "Hero holds back.", "Ogre 2 holds back."),
            "Wolf joins the enemies.",
        ],
        "may_go": [],
    }
    assert gm.get() | {"notice": None} == gm.view
    assert gm.override(0, 1)["turn"]["who"] == "ogre-1"
    assert gm.told()[2:] == ["The crowd gasps."]
    assert [card["hp"] for card in gm.view["fighters"]] == [40, 30, 30]


def test_a_ruling_waits_for_the_action_that_it_followed(start, duel):
    duel["enemies"][0]["count"] = 3
    gm = start(duel)
    gm.act("Blade", "ogre-1", 20, 5)
    gm.do("improvise", who="ogre-2", text="Kicks sand.")
    gm.do("edit", who="hero", hp="-3")
    assert gm.forecast(0, 1)["will_go"] == ["Ogre 2: Kicks sand.", "Hero: HP 40 → 37."]


def test_a_ruling_keeps_its_round_when_somebody_falls_earlier(start, duel):
    duel["enemies"][0] |= {"count": 2, "max_hp": 20}
    gm = start(duel)
    gm.act("Blade", "ogre-1", 1)
    for _ in range(4):
        gm.act("Hold")
    gm.do("improvise", text="Rain.")
    gm.override(0, 10)
    assert gm.told()[2:] == ["Ogre 2 holds back.", "Round 2", "Hero holds back.", "Rain."]


def test_what_is_played_again_takes_little_room_and_reads_back_the_same(start, duel, state):
    duel["party"][0]["max_hp"] = duel["enemies"][0]["max_hp"] = 9999
    gm = start(duel, real_dice=[])
    for _ in range(30):
        gm.act("Blade", "ogre")
        gm.act("Cudgel", "hero")
    file = Path(gm.view["file"])
    size = file.stat().st_size
    for result in (1, 10):
        assert gm.override(0, result)["notice"] is None
    assert file.stat().st_size < 1.3 * size
    with Game(file).open() as table:
        assert gm_view(table, state.agents) | {"notice": None} == gm.view
        assert post(table, 7, "plain", False) == [gm.post_of(round=7)]


def test_the_others_actions_stay_when_an_override_downs_somebody(start, duel):
    duel["enemies"][0] |= {"count": 2, "max_hp": 50}
    gm = start(duel)
    gm.act("Blade", "ogre-1", 2)
    gm.act("Tension")
    gm.act("Cudgel", "hero", 10)
    gm.act("Blade", "ogre-2", 10)
    assert gm.forecast(0, 20) == {"will_go": [], "may_go": ["Ogre 1 builds tension to 1."]}
    gm.override(0, 20)
    gm.roll(5)
    assert [card["hp"] for card in gm.view["fighters"]] == [40 - 18, 0, 50 - 20]


def test_a_later_step_asks_for_a_real_die_that_it_now_needs(start, duel):
    duel["party"][0]["weapon"] = {
        "name": "Torch",
        "inflicts": {"status": "burn", "degree": "light"},
    }
    duel["party"][0]["count"], duel["enemies"][0]["max_hp"] = 2, 99
    gm = start(duel)
    gm.act("Torch", "ogre", 1)
    gm.act("Hold")
    gm.do("improvise", text="Smoke.")
    assert gm.override(0, 10)["pending"]["prompt"] == "Ogre rolls a d2 for damage suffered"
    assert gm.roll(2)["notice"] is None
    assert gm.told()[-2:] == ["Ogre takes 2 from Burn.", "Smoke."]


def test_a_die_that_an_override_adds_is_not_one_that_was_seen_already(start, duel):
    duel["party"][0]["max_hp"] = duel["enemies"][0]["max_hp"] = 999
    same = 0
    for seed in range(6):
        gm = start(duel, real_dice=[], seed=seed)
        gm.act("Blade", "ogre")
        gm.override(0, 10)
        gm.act("Cudgel", "hero")
        gm.override(0, 20)
        _, for_the_crit, the_ogres = gm.dice()[:3]
        same += for_the_crit["result"] == the_ogres["result"]
    assert same < 3
