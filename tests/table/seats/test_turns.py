"""Players act for themselves, and the GM stays in charge."""

import pytest
from seating import KAIN, Group, answered, new_id, orc

from foecraft.table.games.store import GameStore, StoreError
from foecraft.table.seats import autoplay


def test_a_fight_is_closed_until_the_gm_opens_it(group, ann, play_on):
    group.start(orc(), ambush="enemies")
    play_on()
    assert ann.get("/fights")["fights"] == [] and group.hp()["Kain"] == 40
    group.open()
    stale = (play_on(), ann.choice("Blade on Orc"))[1]
    group.open(is_open=False)
    assert ann.get("/fights")["fights"] == []
    assert ann.send("POST", "/move", stale).status_code == 409


def test_players_act_in_turn_and_the_monsters_answer(group, ann, bob, play_on):
    group.start(orc())
    group.open()
    assert bob.decision() is None
    ann.act("Blade on Orc", prose="For <b>the</b> ford!")
    assert ann.decision() is None
    bob.act("Blade on Orc")
    play_on()
    assert group.hp() == {"Kain": 28, "Rosa": 40, "Orc": 50}
    assert "For <b>the</b> ford!" in str(bob.fight()["log"])
    assert ann.decision()["kind"] == "turn"


def test_monsters_can_be_left_to_the_gm(group, ann, bob, play_on):
    group.start(orc())
    group.open(monsters_answer=False)
    ann.act("Hold"), bob.act("Hold"), play_on()
    assert group.view()["turn"]["who"] == "orc"


def test_a_retry_a_second_tap_and_anothers_move_change_nothing(group, ann, bob, play_on):
    group.start(orc())
    group.open()
    choice = ann.choice("Blade on Orc")
    assert bob.send("POST", "/move", choice).status_code == 409
    assert [ann.send("POST", "/move", choice).status_code for _ in range(2)] == [200, 200]
    bob.act("Hold"), play_on()
    assert ann.send("POST", "/move", choice | {"id": new_id()}).status_code == 409
    assert group.hp()["Orc"] == 75


def test_a_second_tap_does_not_spend_a_second_action(client):
    group = Group(client, KAIN | {"stats": KAIN["stats"] | {"spd": 60}})
    ann = group.seat("Ann", *group.members)
    group.start(orc(armor=99))
    group.open()
    choice = ann.choice("Blade on Orc")
    answered(ann.send("POST", "/move", choice))
    assert ann.decision() is not None
    assert ann.send("POST", "/move", choice | {"id": new_id()}).status_code == 409


def test_a_player_types_only_their_own_dice(client, play_on):
    group = Group(client, KAIN | {"weapon": "Blade 5/85/0"})
    ann, eve = group.seat("Ann", *group.members), group.seat("Eve")
    group.start(orc(weapon="Cudgel 3/85/0"), real_dice=["party", "enemies"])
    group.open()
    assert ann.send("POST", "/die", ann.deciding(result=20)).status_code == 400
    ann.act("Blade on Orc")
    assert ann.decision()["prompt"] == "Kain rolls a d20 to hit Orc."
    assert "1 to 20" in ann.send("POST", "/die", ann.deciding(result=21)).json()["error"]
    assert eve.send("POST", "/die", ann.deciding(result=20)).status_code == 409
    ann.roll(4), play_on()
    assert group.hp()["Orc"] == 75
    assert group.view()["pending"]["who"] == "Orc" and ann.decision() is None


def test_approval(group, ann, bob):
    group.start(orc())
    group.open(approval=True)
    ann.act("Block")
    first = group.panel()["proposal"]["id"]
    answered(ann.send("POST", "/take-back", ann.deciding()))
    ann.act("Blade on Orc", prose="Die!")
    assert group.judge(True, first).status_code == 400, "the GM approves only what they saw"
    assert "Die!" not in str(bob.fight()) and group.hp()["Orc"] == 100
    answered(group.judge(False, note="You dropped your sword."))
    assert ann.decision()["sent_back"] == "You dropped your sword."
    ann.act("Blade on Orc", prose="Die!")
    second = group.panel()["proposal"]["id"]
    assert [group.judge(True, second).status_code for _ in range(2)] == [200, 200]
    assert group.hp()["Orc"] == 75 and "Die!" in group.told()


def test_a_move_that_waits_is_void_once_the_gm_has_played_that_turn(group, ann):
    group.start(orc())
    group.open(approval=True)
    ann.act("Blade on Orc")
    waiting = group.panel()["proposal"]["id"]
    group.do("act", who="kain", move=0)
    assert group.panel()["proposal"] is None
    assert group.judge(True, waiting).status_code == 400


def test_a_move_that_waits_outlasts_the_rulings_that_leave_it_legal(client):
    group = Group(client, KAIN | {"items": ["Fire Flask"]})
    ann = group.seat("Ann", *group.members)
    group.start(orc(), orc("Imp"))
    group.open(approval=True)
    ann.act("Blade on Imp")
    group.do("edit", who="imp", presence="fled")
    assert group.panel()["proposal"] is None and "Blade on Imp" in ann.decision()["asks_again"]
    ann.act("Block")
    answered(group.judge(False, note="No shield."))
    group.do("note", who="kain", text="Shield lost")
    assert ann.decision()["sent_back"] == "No shield."
    ann.act("Fire Flask on Orc", prose="Burn!")
    group.do("edit", who="orc", hp="-30")
    group.do("give", who="kain", shelf="spells", entry="Bolt")
    assert ann.decision()["proposal"]["prose"] == "Burn!" and not ann.decision()["asks_again"]
    answered(group.judge(True))
    assert "Burn! Kain uses Fire Flask" in group.told()


def test_undo_stops_the_monsters_until_the_gm_goes_on(group, ann, bob, play_on):
    group.start(orc())
    group.open()
    ann.act("Hold"), bob.act("Hold"), play_on()
    group.do("undo"), play_on()
    assert group.hp()["Kain"] == 40 and group.view()["can_redo"]
    assert "undid" in group.panel()["stopped"]
    answered(group.client.post(f"{group.game}/seats/resume")), play_on()
    assert group.hp()["Kain"] == 28 and group.panel()["stopped"] is None


def test_nobody_acts_on_what_they_have_not_been_shown(group, ann, play_on):
    group.start(orc())
    group.open()
    choice = ann.choice("Blade on Orc")
    group.do("prefer", paused=True)
    assert ann.decision() is None
    assert ann.send("POST", "/move", choice).status_code == 409


def test_the_gm_lends_a_fighter_and_a_summon_goes_with_its_summoner(client, play_on):
    call = {"name": "Call", "cost": 0, "summons": orc("Hound", tactics=[])}
    group = Group(client, KAIN | {"spells": [call]})
    ann, eve = group.seat("Ann", *group.members), group.seat("Eve")
    group.start(orc())
    group.open()
    ann.act("Call"), play_on()
    assert len(ann.fight()["characters"]) == 2 and eve.get("/fights")["fights"] == []
    group.open(lent={"kain": eve.id})
    assert ann.get("/fights")["fights"] == [] and len(eve.fight()["characters"]) == 2


def test_the_stand_in_waits_its_time_and_then_takes_the_whole_round(client, play_on, wait):
    group = Group(client, KAIN | {"stats": KAIN["stats"] | {"spd": 60}})
    ann = group.seat("Ann", *group.members)
    answered(ann.send("PUT", "/preferences", {"style": "berserker"}))
    assert ann.send("PUT", "/preferences", {"style": "os:system"}).status_code == 400
    group.start(orc(max_hp=500))
    group.open(stand_in_after=3600)
    actions = (play_on(), ann.decision()["actions"])[1]
    wait(3590), play_on()
    assert group.hp()["Orc"] == 500 and 0 < group.panel()["seconds_left"] <= 10
    wait(11), play_on()
    assert actions > 1 and group.hp()["Orc"] == 500 - 25 * actions
    assert ann.fight()["round"] == 2 and group.panel()["seconds_left"] > 3500


def test_time_does_not_run_out_while_the_table_is_off(group, ann, app, play_on, wait, monkeypatch):
    group.start(orc())
    group.open(stand_in_after=3600)
    play_on(), wait(86400)
    monkeypatch.setattr(app.state.table, "started", ann.get("/fights")["now"])
    play_on()
    assert ann.decision() is not None
    wait(601), play_on()
    assert ann.decision() is None


@pytest.mark.parametrize("how", ["orders", "preference"])
def test_the_table_rolls_for_a_player_who_is_away(client, play_on, how):
    group = Group(client, KAIN | {"weapon": "Blade 5/85/0"})
    ann = group.seat("Ann", *group.members)
    group.start(orc(), real_dice=["party"], ambush="enemies")
    group.open()
    if how == "orders":
        answered(ann.leave("Kain", {"do": "attack"}))
    else:
        answered(ann.send("PUT", "/preferences", {"table_rolls": True}))
        play_on(), ann.act("Blade on Orc")
    play_on()
    assert "Kain attacks" in group.told() and ann.decision()["kind"] == "turn"


def test_a_fight_that_cannot_end_stops(client, play_on):
    group = Group(client, KAIN | {"armor": 99})
    ann = group.seat("Ann", *group.members)
    group.start(orc(), ambush="enemies")
    group.open()
    answered(ann.leave("Kain", {"do": "hold"}, every_turn=True))
    play_on()
    assert group.view()["round"] == 1 + autoplay.MOST_ROUNDS_ALONE
    assert "played itself" in group.panel()["stopped"]


def test_a_failure_is_shown_to_the_gm_and_tried_again(group, ann, app, play_on, monkeypatch):
    def fail(*_):
        raise StoreError("the disk is full")

    group.start(orc(), ambush="enemies")
    group.open()
    monkeypatch.setattr(autoplay, "_RETRY_AFTER", 0)
    with monkeypatch.context() as broken:
        broken.setattr(GameStore, "keep_header", fail)
        assert not app.state.autoplay.play_each_once()
    assert group.panel()["failure"] == "the disk is full" and group.hp()["Kain"] == 40
    play_on()
    assert group.panel()["failure"] is None and group.hp()["Kain"] == 28


def test_players_roll_the_dice_that_open_a_fight(group, ann, bob):
    group.start(orc(), real_dice=["party"], house_rules={"order": "1d6 + self.spd"})
    group.open()
    assert (ann.decision()["prompt"], bob.decision()) == ("Kain rolls a d6 for the order.", None)
    ann.roll(1), bob.roll(6)
    assert (ann.decision(), bob.decision()["kind"]) == (None, "turn")


@pytest.mark.parametrize("morale", [True, False])
def test_unattended_monsters_heed_their_morale_if_the_gm_wants(group, ann, bob, play_on, morale):
    group.start(orc(), orc("Runt", persona="coward", hp=1))
    group.open(morale=morale)
    play_on()
    assert [one["who"] for one in group.view()["morale"]] == ["runt"], "it waits for its turn"
    ann.act("Hold"), bob.act("Hold"), play_on()
    assert ("Runt attacks" in group.told()) != morale
    assert (group.view()["fighters"][-1]["presence"] in ("fled", "surrendered")) == morale
