"""Turns, dice, overrides and undo."""

import pytest


def scene(view):
    return {key: view[key] for key in ("fighters", "order", "turn", "log", "round", "outcome")}


def test_odds_and_refusals_are_shown(gm):
    # 17 faces hit. 15 of them deal 20, and both crits drop the ogre's 30 HP.
    odds = ["85% to hit", f"{(15 * 20 + 2 * 30) / 20:.1f} average damage", "10% to drop"]
    assert gm.move("Blade")["targets"] == [{"id": "ogre", "odds": odds}]
    assert "no target" in gm.move("Guard")["refusal"]
    assert "no target" in gm.refused("act", who="hero", move=gm.move("Guard")["move"])
    assert "Hero" in gm.refused("act", who="ogre", move=1, target="hero")


def test_real_dice_are_asked_for_one_at_a_time(gm):
    pending = gm.act("Blade", "ogre")["pending"]
    assert (pending["who"], pending["sides"], pending["purpose"]) == ("Hero", 20, "to hit")
    assert "1 to 20" in gm.refused("die", result=21)
    assert "die is waited for" in gm.refused("auto")
    assert gm.roll(19)["pending"]["purpose"] == "for crit damage"
    assert gm.get()["pending"] == gm.view["pending"]
    assert gm.card("ogre")["hp"] == 30
    gm.roll(3)
    assert f"A critical hit on Ogre for {(20 + 3) * 2}!" in gm.told()[1]
    assert gm.view["outcome"] == "party"


def test_each_side_has_its_own_kind_of_dice(start, duel):
    gm = start(duel, real_dice=["party"])
    gm.act("Blade", "ogre", 2)
    assert gm.do("auto")["pending"] is None
    assert [die["by_hand"] for die in gm.dice()[:2]] == [True, False]
    gm.do("prefer", real_dice=[])
    assert gm.act("Blade", "ogre")["pending"] is None


def test_the_page_can_roll_a_real_die_after_all(start, duel):
    by_page, asked = start(duel, real_dice=[]), start(duel)
    by_page.act("Blade", "ogre")
    asked.act("Blade", "ogre", None)
    assert asked.dice()[0]["result"] == by_page.dice()[0]["result"]


def test_poison_before_the_first_decision_is_rolled_with_real_dice(start, duel):
    duel["party"][0]["statuses"] = {"poison": "severe"}
    gm = start(duel)
    assert gm.view["pending"]["sides"] == 6
    gm.roll(5)
    assert gm.card("hero")["hp"] == 40 - (5 + 2)


def test_undo_takes_back_one_real_die_and_cancel_all(gm):
    before = scene(gm.view)
    gm.act("Blade", "ogre", 20)
    assert scene(gm.do("cancel")) == before
    gm.act("Blade", "ogre", 20)
    assert gm.do("undo")["pending"]["purpose"] == "to hit"
    assert scene(gm.do("undo")) == before
    assert "nothing to undo" in gm.refused("undo")


@pytest.mark.parametrize("name", ["goblin-ambush", "psy-skirmish"])
def test_undo_and_redo_restore_everything_dice_included(start, name):
    gm = start(name, real_dice=[])
    scenes = [scene(gm.view), *(scene(gm.do("auto")) for _ in range(10))]
    assert gm.dice()
    assert [scene(gm.do("undo")) for _ in range(10)] == scenes[-2::-1]
    assert [scene(gm.do("redo")) for _ in range(10)] == scenes[1:]
    assert "nothing to redo" in gm.refused("redo")
    rolled, told = [die["result"] for die in gm.dice()], gm.told()
    for command in ["undo"] * 10 + ["auto"] * 10:
        gm.do(command)
    assert ([die["result"] for die in gm.dice()], gm.told()) == (rolled, told)


def test_a_new_action_ends_what_could_be_redone(gm):
    gm.act("Tension")
    assert gm.do("undo")["can_redo"]
    assert not gm.act("Block")["can_redo"]


def test_an_interrupt_is_offered_when_it_can_be_used(start, duel):
    duel["party"][0]["skills"] = ["Perfect Evade"]
    gm = start(duel)
    assert "only answers a strike" in gm.move("Perfect Evade")["refusal"]
    gm.act("Hold")
    turn = gm.do("auto")["turn"]
    assert (turn["who"], turn["of"], turn["reacting"], turn["actions"]) == ("hero", "ogre", True, 1)
    assert [move["name"] for move in turn["moves"]] == ["Perfect Evade", "Pass"]
    assert gm.watch()["prompt"] == "Hero may interrupt."
    gm.act("Perfect Evade", gm.move("Perfect Evade")["targets"][0]["id"], 3)
    assert "It misses Hero." in gm.told()[-2]


def test_undo_after_the_last_real_die_takes_back_that_die_alone(sturdy):
    gm = sturdy
    done = scene(gm.act("Blade", "ogre", 20, 3))
    assert gm.do("undo")["pending"]["purpose"] == "for crit damage"
    assert scene(gm.do("redo")) == done
    gm.do("undo")
    gm.roll(5)
    assert gm.card("ogre")["hp"] == 99 - (20 + 5) * 2
    # Further back, Undo goes an action at a time.
    gm.act("Cudgel", "hero", 10)
    assert gm.do("undo")["pending"]["who"] == "Ogre"
    assert gm.do("undo")["turn"]["who"] == "ogre"
    assert gm.do("undo")["turn"]["who"] == "hero"


def test_a_players_words_go_with_the_move_and_listeners_hear_of_it(gm, state):
    heard = []
    state.folder.listeners.append(heard.append)
    gm.do("act", who="hero", move=0, prose=" I wait\nand {see}. ")
    gm.refused("act", who="hero", move=0)
    assert gm.told(gm.watch())[1:] == ["Hero: I wait and {see}.", "Hero holds back."]
    assert heard == [state.folder.game(gm.key)]


def test_the_debrief_names_the_roll_that_turned_the_fight(start, duel):
    """Each drops the other with a hit, and Hero strikes first: 0.85 / (1 - 0.15 * 0.15) = 87%."""
    duel["party"][0] |= {"hp": 1, "tactics": [{"do": "attack"}]}
    duel["enemies"][0]["hp"] = 1
    gm = start(duel)
    gm.act("Blade", "ogre", 1)
    gm.do("improvise", text="Rain.")
    gm.act("Cudgel", "hero", 10)
    debrief = gm.get("/debrief")
    assert debrief["rounds"] == [{"round": 1, "chance": pytest.approx(0.87, abs=0.12)}]
    assert debrief["end"] == 0
    largest = max(debrief["moments"], key=lambda one: one["before"] - one["after"])
    assert (largest["kind"], "It misses Ogre." in largest["text"]) == ("roll", True)
