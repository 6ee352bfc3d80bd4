"""A seat learns nothing that the players' view hides."""

import json
import random
import re

import pytest
from seating import KAIN, ROSA, Group, answered, new_id, orc

from foecraft.rules.fight import Fight
from foecraft.rules.loading import bundled_encounters, load_encounter
from foecraft.table import guard
from foecraft.table.seats.odds import plain_odds

OPAQUE = r"\bh?[0-9a-f]{16}\b"


def without_ids(answer):
    return json.loads(re.sub(OPAQUE, "", json.dumps(answer)))


def test_a_seats_page_is_the_same_whatever_is_hidden(client, play_on):
    watches = {"tactics": [{"do": "hold"}], "concealed": True}
    rosa = ROSA | {"skills": ["Quick Heal"], "spells": ["Bolt", "Mirage"], "hp": 30}
    seen = []
    for enemies in (
        [orc(max_hp=900, hp=890)],
        [orc(max_hp=990, hp=900, immune=["illusion"], magic_resist=40, description="A prince")],
        [orc(max_hp=900, hp=890, **watches), orc(max_hp=900, hp=890), orc("Spy", **watches)],
    ):
        group = Group(client, KAIN, rosa)
        ann = group.seat("Ann", *group.members)
        group.start(*enemies)
        group.open()
        pages = []
        for _ in range(12):
            play_on()
            pages.append(without_ids(ann.fight()))
            ann.act("Pass" if "Pass" in ann.options() else "Hold")
        seen.append(pages)
    assert {page["decision"]["kind"] for page in seen[0]} == {"turn", "interrupt"}
    assert seen[0] == seen[1]
    assert seen[0] == seen[2]


@pytest.mark.parametrize("terms", [{}, {"monsters_answer": False}])
def test_no_answer_to_a_move_shows_the_table_waiting_on_a_hidden_enemy(client, play_on, terms):
    """The spy's turn is between the heroes', it rolls real dice, and Sweep rolls against it."""
    burning = {"statuses": {"burn": "light"}}
    sweep = {"name": "Sweep", "power": 0, "target": "foes", "accuracy": 90, "crit": 0}
    kain = KAIN | {"stats": KAIN["stats"] | {"spd": 16}, "skills": [sweep, "Quick Heal"]}
    holds = {"tactics": [{"do": "hold"}], "max_hp": 900}
    spy = orc("Spy", concealed=True, stats=KAIN["stats"], **holds, **burning)
    seen = []
    for enemies in ([orc(**holds)], [orc(**holds), spy]):
        group = Group(client, kain, ROSA | burning)
        ann = group.seat("Ann", *group.members)
        group.start(*enemies, real_dice=["party", "enemies"], house_rules={"max_actions": 1})
        group.do("edit", who="kain", hp=30)
        group.do("prefer", review=True)
        group.open(**terms)
        answers = []
        for number in range(14):
            if (decision := ann.decision()) is None:
                group.do("auto"), play_on()
            elif decision["kind"] == "die":
                answers.append(ann.roll(min(decision["sides"], 10))["fights"])
            else:
                wanted = ("Sweep" if number == 0 else None, "Pass", "Hold")
                answers.append(ann.act(next(filter(ann.options().get, wanted)))["fights"])
        seen.append(without_ids(answers))
    assert {page["decision"]["kind"] for (page,) in seen[0] if page["decision"]} == {
        *("turn", "interrupt", "die")
    }
    assert seen[0] == seen[1]


def test_what_the_gm_does_unseen_does_not_show_even_as_a_change(group, ann):
    group.start(orc(hp=90), orc("Spy", concealed=True))
    group.open()
    version, choice = ann.get("/fights")["version"], ann.choice("Blade on Orc")
    group.do("edit", who="spy", hp="5")
    group.do("edit", who="orc", hp="80")
    group.do("add", side="enemies", combatant="Goblin", concealed_on_arrival=True)
    assert ann.get("/fights", seen=version).keys() == {"version", "now"}
    answered(ann.send("POST", "/move", choice))


def test_a_hidden_enemy_cannot_be_aimed_at_by_player_or_stand_in(group, ann, play_on, wait):
    group.start(orc(), orc("Spy", hp=1))
    group.open(stand_in_after=1000, monsters_answer=False)
    at_the_spy = ann.options()["Blade on Spy"]
    group.do("edit", who="spy", conceal=True)
    answers = [ann.send("POST", "/move", ann.deciding(option=o)) for o in (at_the_spy, new_id())]
    assert answers[0].status_code == 400 and answers[0].text == answers[1].text
    play_on(), wait(1001), play_on()
    assert ann.decision() is None and group.hp()["Spy"] == 1


def test_somebody_unseen_who_strikes_can_be_countered(client, play_on):
    group = Group(client, KAIN | {"skills": ["Counter"]})
    ann = group.seat("Ann", *group.members)
    group.start(orc("Spy", concealed=True), orc())
    group.open()
    ann.act("Hold"), play_on()
    assert set(ann.options()) == {"Counter on something unseen", "Pass"}
    assert "spy" not in json.dumps(ann.fight()).lower()


@pytest.mark.parametrize("how", ["passage", "taunt"])
def test_somebody_unseen_who_bars_the_way_can_be_struck(client, play_on, how):
    group = Group(client, KAIN)
    ann = group.seat("Ann", *group.members)
    if how == "passage":
        group.start(orc("Spy", concealed=True), orc(), field={"narrow": 1})
    else:
        goad = {
            "name": "Goad",
            "inflicts": [{"status": {"name": "Irked", "must_target": "source"}}],
        }
        group.start(
            orc(),
            orc(
                "Spy",
                concealed=True,
                skills=[goad],
                tactics=[{"if": "round > 0", "do": "skill Goad"}],
            ),
        )
    group.open()
    if how == "taunt":
        assert "Blade on something unseen" not in ann.options()
        ann.act("Hold"), play_on()
    assert "Blade on Orc" not in ann.options() and "spy" not in json.dumps(ann.fight()).lower()
    ann.act("Blade on something unseen")
    assert group.hp()["Spy"] == 100 - 25


def test_an_error_for_the_gm_never_reaches_a_seat(group, ann, state):
    group.start(orc())
    group.open()
    next(state.folder.path.rglob("*.foecraft")).write_text("no longer a game, but long enough")
    next(state.folder.path.rglob("party/kain.yaml")).write_text("characters: [{secret: 1}]")
    for route in ("/fights", f"/character?id={group.members[0]}"):
        answer = ann.send("GET", route)
        assert answer.json() == {"error": "The table could not do that. Tell your GM."}


@pytest.mark.parametrize(
    ("ruleset", "hero", "foe", "odds"),
    [
        # 17 faces of 20 hit, for 20 + 5.
        ("tension", KAIN | {"weapon": "Blade 5/85/0"}, orc(armor=9, cover=40), (85, 21.25)),
        # It hits on 9 to 20. A medium foe then takes 3 harm on 5 faces and 1 on 5, or dodges.
        ("psy", {"name": "Vesna", "physical": 4, "mental": 3}, "Novice", (30, 0.6)),
    ],
)
def test_odds_are_those_of_the_sheet_alone(client, play_on, ruleset, hero, foe, odds):
    group = Group(client, hero, ruleset=ruleset)
    ann = group.seat("Ann", *group.members)
    group.start({"name": foe, "physical": 1, "mental": 1} if ruleset == "psy" else foe)
    group.open(), play_on()
    told = ann.decision()["moves"][0]["odds"]
    assert told[0] == f"{odds[0]}% to hit"
    assert float(told[1].split()[0]) == pytest.approx(odds[1], abs=0.051)


def test_every_bundled_hero_has_odds():
    for name in bundled_encounters():
        fight = Fight(load_encounter(name))
        for member in fight.setup.members:
            if member.side == "party" and not member.summoner and not member.form:
                assert plain_odds(fight, member.id), (name, member.name)


@pytest.mark.parametrize("name", ["ember-throne", "hags-hollow", "psy-rescue"])
def test_random_play_is_never_refused_never_stuck_and_never_names_the_hidden(
    client, play_on, name, monkeypatch
):
    monkeypatch.setattr(guard.SEAT_READS, "amount", 10_000)
    chance, encounter = random.Random(name), load_encounter(name).as_data()
    encounter["enemies"].append(encounter["enemies"][0] | {"name": "Zyx", "concealed": True})
    group = Group(client, ruleset=encounter["ruleset"])
    ann = group.seat("Ann")
    group.start(**encounter, real_dice=["party"])
    group.open(lent=dict.fromkeys(group.panel()["holders"], ann.id))
    for _ in range(40):
        play_on()
        fight = ann.fight()
        assert "zyx" not in json.dumps(fight).lower()
        if fight["is_over"]:
            break
        if fight["decision"]["kind"] == "die":
            ann.roll(chance.randint(1, fight["decision"]["sides"]))
        else:
            ann.act(chance.choice(list(ann.options())))
    assert fight["round"] > 1


def test_a_skill_that_an_enemy_could_lend_is_secret_until_it_is_lent(client, play_on):
    curse = {"name": "Thirst", "grants": [{"name": "Drink Blood", "power": 3}]}
    bite = {"name": "Bite", "power": 1, "accuracy": 100, "inflicts": [{"status": curse}]}
    group = Group(client, KAIN)
    ann = group.seat("Ann", *group.members)
    group.start(orc(skills=[bite], tactics=[{"do": "skill Bite"}]))
    group.open()
    assert "Drink Blood" not in json.dumps(ann.fight())
    ann.act("Hold"), play_on()
    assert "Drink Blood on Orc" in ann.options()
    assert "skill Drink Blood" in [one["do"] for one in ann.fight()["characters"][0]["repertoire"]]
