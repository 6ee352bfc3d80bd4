"""The GM's word."""

import re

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
        now = {stat["key"]: (stat["value"], stat["hint"]) for stat in gm.form("hero")["stats"]}
        assert (now["armor"], now["body"], gm.card("hero")["hp"]) == ((total, ""), (0, ""), 39)


def test_a_given_item_can_be_used_at_once_and_adds_to_those_that_are_left(gm):
    gm.do("edit", who="hero", hp=5)
    gm.do("give", who="hero", shelf="items", entry="Potion")
    assert gm.told()[-1] == "Hero: gains Potion."
    gm.act("Potion", "hero")
    assert gm.card("hero")["hp"] == 5 + 20
    gm.act("Hold")
    assert "targets" not in gm.move("Potion")
    gm.do("give", who="hero", shelf="items", entry="Potion")
    gm.act("Potion", "hero")
    assert gm.card("hero")["hp"] == 40


def test_a_given_spell_leaves_what_is_spent_where_it_was(start, duel):
    duel["party"][0] |= {"items": "Potion", "spent": {"Potion": 1}, "hp": 5}
    gm = start(duel)
    gm.do("give", who="hero", shelf="spells", entry="Bolt")
    assert ["targets" in gm.move(name) for name in ("Bolt", "Potion")] == [True, False]
    assert "already has Bolt" in gm.refused("give", who="hero", shelf="spells", entry="bolt")
    assert "Did you mean 'Bolt'" in gm.refused("give", who="ogre", shelf="spells", entry="Blot")
    assert "Bolt" not in [move["name"] for move in gm.do("undo")["turn"]["moves"]]


def test_a_status_without_an_amount_is_rolled(gm):
    assert (
        gm.do("edit", who="ogre", statuses={"stun": {"degree": "light"}})["pending"]["sides"] == 8
    )
    gm.roll(4)
    assert "Light Stun (−4 SPD, 2 turns)" in gm.marks("ogre")
    gm.do("edit", who="ogre", statuses={"stun": None})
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
        ({"hp": 31}, "HP goes from 0 to 30, not 31"),
        ({"hp": "lots"}, "whole number"),
        ({"tension": 50}, "Tension goes from 0 to 10, not 50"),
        ({"statuses": {"burn": {"turns": 2}}}, "turns"),
        ({"statuses": ["burn"]}, "by name"),
        ({"name": "hero"}, "already called"),
        ({"name": " "}, "blank"),
        ({"stats": {"luck": 3}}, "unknown stat"),
        ({"statuses": {"sleep": {"degree": "light"}}}, "sleep"),
        ({"statuses": {"charm": {"charmer": "nobody"}}}, "nobody"),
    ],
)
def test_an_impossible_ruling_says_why_and_changes_nothing(gm, change, cause):
    assert cause in gm.refused("edit", who="ogre", **change)


def test_a_psy_wound_counts_on_top_of_a_change_of_harm_and_is_told_in_psys_words(start):
    gm = start("psy-duel")
    one, other = (card["id"] for card in gm.view["fighters"])
    name = gm.card(one)["name"]
    gm.do("edit", who=one, hp=6)
    gm.do("edit", who=one, scratches=1)
    assert gm.card(one)["hp"] == 5
    assert gm.told()[-1] == f"{name}: Harm it can still take 6 → 5, Scratches 0 → 1."
    assert gm.act("Pass") and gm.told()[-1].endswith(" passes.")
    gm.do("edit", who=other, injuries=4)
    assert gm.told()[-2].endswith(" is out!") and gm.card(other)["health"] == "Out"
    gm.do("edit", who=other, injuries="-1")
    assert gm.card(other)["hp"] == 9 - 3 * 3
    gm.do("edit", who=other, injuries="-1")
    assert gm.card(other)["hp"] == 9 - 2 * 3


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ({"max_hp": 50, "hp": "+14"}, "HP 30 → 44, Max HP 30 → 50"),
        ({"max_hp": "-10"}, "HP 30 → 20, Max HP 30 → 20"),
        ({"hp": " − 4 "}, "HP 30 → 26"),
        ({"hp": "+99", "tension": "+50"}, "HP 30 → 30, Tension 0 → 10"),
        ({"stats": {"armor": "-9"}}, "Armor 5 → 0"),
        ({"boosts": {"dex": {"amount": "-2", "turns": "1"}}}, "DEX boost (change -2, turns 1)"),
    ],
)
def test_the_log_tells_the_numbers_that_were_really_set(gm, typed, told):
    gm.do("edit", who="ogre", **typed)
    assert gm.told()[-1] == f"Ogre: {told}."
    form = gm.form("ogre")
    now = {one["label"]: one["value"] for one in (*form["fields"], *form["stats"])}
    for label, value in re.findall(r"(\w[\w ]*) \d+ → (\d+)", told):
        assert now[label] == int(value)


def test_the_fallen_are_given_nothing_that_would_vanish_at_once(gm):
    gm.do("edit", who="ogre", hp=0)
    assert "not fighting" in gm.refused("edit", who="ogre", statuses={"burn": {}})


def test_several_are_damaged_or_healed_at_one_moment(start, duel):
    duel["enemies"][0]["count"] = 2
    gm = start(duel)
    gm.do("adjust", hp={"hero": -12, "ogre-1": -35, "ogre-2": -6}, text="The roof falls in.")
    assert [card["hp"] for card in gm.view["fighters"]] == [28, 0, 24]
    assert gm.told(gm.watch())[1:] == ["The roof falls in.", "Ogre 1 is down!"]
    gm.do("adjust", hp={"hero": 20, "ogre-1": 20})
    assert [card["hp"] for card in gm.view["fighters"]] == [40, 20, 24]
    gm.do("undo")
    assert [card["hp"] for card in gm.do("undo")["fighters"]] == [40, 30, 30]


def test_changed_house_rules_are_shown(start, duel):
    gm = start(duel | {"house_rules": {"crit_multiplier": 3, "crit_die": 20}})
    shown = {"meaning": "Multiplies a crit's damage", "value": "3", "usual": "2"}
    assert gm.view["briefing"]["house_rules"] == [shown]


def up_next(gm):
    return [one["id"] for one in gm.view["order"] if one["place"] in ("now", "next")]


def test_the_order_can_be_changed_for_a_round(start, duel):
    duel["enemies"][0]["count"] = 3
    gm = start(duel)
    gm.do("reorder", who="ogre-3", before="ogre-1")
    gm.act("Hold")
    gm.do("reorder", who="ogre-1")
    gm.do("reorder", who="hero", before="ogre-1")
    assert up_next(gm) == ["ogre-3", "ogre-2", "hero", "ogre-1"]
    gm.act("Hold")
    assert "no turn to come" in gm.refused("reorder", who="hero", before="ogre-3")
    for who in up_next(gm):
        gm.do("act", who=who, move=0)
    assert (gm.view["round"], up_next(gm)) == (2, ["hero", "ogre-1", "ogre-2", "ogre-3"])


def test_a_countdown_runs_out_and_a_secret_note_stays_with_the_gm(gm):
    gm.do("note", text="The bridge falls", rounds=2)
    gm.do("note", text="Has the key", who="ogre", secret=True)
    gm.do("note", text="Soaked", who="hero")
    assert gm.watch()["notes"] == ["The bridge falls (in 2 rounds)"]
    assert (gm.marks("ogre"), gm.marks("hero")) == (["Has the key"], ["Soaked"])
    for _ in range(3):
        gm.act("Hold")
    assert "Notes\n\n• The bridge falls (in 1 round)" in gm.post_of(round=2)
    assert gm.act("Hold")["notes"] == []
    assert gm.told(gm.watch())[-2:] == ["Round 3", "The bridge falls: the time has come."]
    assert len(gm.do("undo")["notes"]) == 1
    gm.do("remove_note", text="Has the key", who="ogre")
    assert gm.marks("ogre") == [] and "key" not in f"{gm.watch()}{gm.post_of()}"


@pytest.mark.parametrize(("whose_turn", "turns"), [("hero", 2), ("ogre", 3)])
def test_a_status_given_in_its_holders_turn_does_not_count_that_turn(gm, whose_turn, turns):
    if whose_turn == "ogre":
        gm.act("Hold")
    gm.do("edit", who="ogre", statuses={"Silence": {"turns": 2}})
    ogres_turns = 0
    while gm.marks("ogre"):
        ogres_turns += gm.view["turn"]["who"] == "ogre"
        gm.act("Hold")
    assert ogres_turns == turns


def test_one_who_acts_now_leaves_the_turn_in_hand_as_it_was(start, duel):
    hero = duel["party"][0]
    hero |= {"stats": hero["stats"] | {"spd": 20}, "statuses": {"burn": "light"}}
    gm = start(duel)
    gm.roll(2)
    gm.act("Blade", "ogre", 1)
    assert gm.do("reorder", who="ogre", before="hero")["turn"]["who"] == "ogre"
    turn = gm.act("Hold")["turn"]
    assert (turn["who"], turn["actions"], gm.card("hero")["hp"]) == ("hero", 1, 40 - 2)
    assert gm.act("Hold", None, 1)["round"] == 2


def test_in_psy_somebody_acts_now_too(start):
    gm = start("psy-skirmish")
    first, *between, last = up_next(gm)
    gm.do("reorder", who=last, before=first)
    assert up_next(gm) == [last, first, *between]
    assert gm.act("Pass")["turn"]["who"] == first


@pytest.mark.parametrize(
    ("ruling", "is_felt"),
    [
        ({"type": "edit", "who": "ogre", "hp": "-5"}, True),
        ({"type": "adjust", "hp": {"ogre": -5}}, True),
        ({"type": "edit", "who": "ogre", "hp": "25"}, False),
        ({"type": "adjust", "hp": {"ogre": -5}, "correction": True}, False),
    ],
)
def test_damage_by_ruling_is_felt_and_a_correction_is_not(start, duel, ruling, is_felt):
    rage = {"when": "hurt", "effects": [{"shield": "damage", "to": "self"}]}
    duel["enemies"][0]["passives"] = [{"name": "Rage", "triggers": [rage]}]
    gm = start(duel)
    gm.do("edit", who="ogre", statuses={"Sleep": {"turns": 3}})
    gm.do(**ruling)
    assert gm.marks("ogre") == (["Shield 5"] if is_felt else ["Sleep (3 turns)"])
    assert gm.card("ogre")["hp"] == 25


def test_a_boss_who_is_hurt_by_ruling_takes_his_second_form(start):
    gm = start("ember-throne", real_dice=[])
    boss = next(card["id"] for card in gm.view["fighters"] if card["max_hp"] == 380)
    gm.do("adjust", hp={boss: -200})
    assert any(mark.startswith("As ") for mark in gm.marks(boss))


def test_a_trap_that_drops_everybody_is_a_draw_and_a_heal_is_not_told(gm):
    assert gm.do("adjust", hp={"ogre": -99, "hero": -99})["outcome"] == "draw"
    gm.do("undo")
    gm.do("adjust", hp={"hero": -9})
    gm.do("adjust", hp={"hero": 4})
    assert (gm.told()[-1], gm.told(gm.watch())) == ("Hero: HP 31 → 35.", ["Round 1"])


def test_in_psy_a_ruling_makes_and_mends_wounds(start):
    gm = start("psy-skirmish")
    who = gm.view["fighters"][0]["id"]
    gm.do("adjust", hp={who: -4})
    assert gm.marks(who) == ["1 injury", "1 scratch"]
    gm.do("adjust", hp={who: 2})
    assert gm.marks(who) == ["2 scratches"]
    gm.do("edit", who=who, hp=0)
    for healed, wounds in ((1, ["2 injuries", "2 scratches"]), (6, ["1 injury"])):
        gm.do("edit", who=who, hp=f"+{healed}")
        assert (gm.card(who)["hp"], gm.marks(who)) == (healed, wounds)
        gm.do("undo")
