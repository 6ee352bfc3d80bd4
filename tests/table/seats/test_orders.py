"""Orders and standing answers."""

import pytest
from seating import KAIN, ROSA, Group, answered, orc

MEND = {"name": "Mend", "heals": 0, "uses": 1}  # it heals Rosa's WIS of 10


@pytest.fixture
def group(client):
    return Group(client, KAIN, ROSA | {"spells": [MEND]})


def heal_or_attack(bob, **more):
    kain = bob.handle("Kain")
    heal = {"if": f"{kain}.hp < 50%", "do": "cast Mend", "target": kain}
    answered(bob.leave("Rosa", heal, {"do": "attack", "target": "weakest foe"}, **more))


@pytest.mark.parametrize(("before", "after", "brute"), [(19, 29, 60), (20, 20, 35)])
def test_heal_him_if_he_is_below_half_or_else_attack_the_weakest(
    group, ann, bob, play_on, before, after, brute
):
    group.start(orc(), orc("Brute", hp=60))
    group.open(monsters_answer=False)
    group.do("edit", who="kain", hp=str(before))
    heal_or_attack(bob, prose="Hold on!")
    ann.act("Hold"), play_on()
    assert group.hp() == {"Kain": after, "Rosa": 40, "Orc": 100, "Brute": brute}
    assert "Hold on!" in group.told()
    assert bob.fight()["characters"][0]["orders"] is None


def test_orders_last_one_turn_or_every_turn(group, ann, bob, play_on):
    group.start(orc(max_hp=500))
    group.open()
    answered(bob.leave("Rosa", {"do": "attack"}, every_turn=True))
    answered(ann.leave("Kain", {"do": "attack"}))
    play_on()
    assert group.hp()["Orc"] == 500, "those left during a turn are for the next"
    ann.act("Hold"), play_on()
    assert (ann.fight()["round"], group.hp()["Orc"]) == (3, 500 - 3 * 25)
    assert ann.decision()["asks_again"] is None


def test_an_order_that_is_no_longer_legal_asks_again(group, ann, bob, play_on):
    group.start(orc(hp=1), orc("Brute"))
    group.open()
    answered(bob.leave("Rosa", {"do": "attack", "target": bob.handle("Orc")}))
    ann.act("Blade on Orc"), play_on()
    assert bob.decision()["asks_again"] == "Order 1 cannot be carried out now."
    assert group.hp()["Brute"] == 100
    bob.act("Hold")
    assert bob.fight()["characters"][0]["orders"] is None


def test_a_heal_that_is_called_for_but_used_up_is_not_passed_over(group, ann, bob, play_on):
    group.start(orc())
    group.open()
    group.do("edit", who="kain", hp="15")
    heal_or_attack(bob, every_turn=True)
    for _ in range(2):
        ann.act("Hold"), play_on()
    assert group.hp() == {"Kain": 15 + 10 - 12, "Rosa": 40, "Orc": 100}
    assert bob.decision()["asks_again"]


def test_an_order_with_no_condition_gives_way_to_the_next(group, ann, bob, play_on):
    group.start(orc())
    group.open()
    answered(bob.leave("Rosa", {"do": "cast Mend"}, {"do": "attack"}))
    ann.act("Hold"), play_on()
    assert group.hp()["Orc"] == 75


def test_orders_know_only_what_the_players_see(group, ann, bob, play_on):
    """Both in sight are "Wounded", and the one with least HP is hidden."""
    spy = orc("Spy", hp=1, concealed=True, tactics=[{"do": "hold"}])
    group.start(spy, orc(hp=70), orc("Brute", hp=55))
    group.open(monsters_answer=False)
    answered(bob.leave("Rosa", {"do": "attack", "target": "weakest foe"}))
    ann.act("Hold"), play_on()
    assert group.hp() == {"Kain": 40, "Rosa": 40, "Spy": 1, "Orc": 45, "Brute": 55}


@pytest.mark.parametrize(
    "rule",
    [
        {"if": "foe.hp < 30", "do": "attack"},
        {"if": "foes > 1", "do": "attack"},
        {"if": "target.poison", "do": "attack"},
        {"do": "attack", "chance": 50},
        {"do": "dance"},
    ],
)
def test_an_order_cannot_ask_anything_else(group, bob, rule):
    group.start(orc())
    group.open()
    assert bob.leave("Rosa", rule).status_code == 400


def test_only_ones_own_characters_take_orders(group, bob):
    group.start(orc())
    group.open()
    assert {bob.leave(name, {"do": "hold"}).status_code for name in ("Kain", "Orc")} == {400}


def test_orders_wait_for_approval_and_are_not_sent_again_once_refused(group, ann, bob, play_on):
    group.start(orc())
    group.open(approval=True)
    answered(bob.leave("Rosa", {"do": "attack"}, every_turn=True))
    group.do("act", who="kain", move=0), play_on()
    assert group.panel()["proposal"]["by"] == "orders" and group.hp()["Orc"] == 100
    answered(group.judge(False)), play_on()
    assert group.panel()["proposal"] is None and bob.decision()["sent_back"]


def test_standing_answers_hold_in_every_fight(client, play_on):
    group = Group(client, KAIN | {"skills": ["Perfect Evade"]})
    ann = group.seat("Ann", *group.members)
    group.start(orc())
    group.open()
    ann.act("Hold"), play_on()
    assert ann.decision()["kind"] == "interrupt"
    ann.answer("Kain", {"if": "self.hp < 50%", "do": "skill Perfect Evade"}, otherwise="pass")
    play_on()
    assert group.hp()["Kain"] == 28 and "Perfect Evade" not in group.told()
    group.start(orc())
    group.open()
    group.do("edit", who="kain", hp="19")
    ann.act("Hold"), play_on()
    assert "Perfect Evade" in group.told()


@pytest.mark.parametrize(
    ("condition", "target", "before", "after"),
    [
        ("target.hp < 50%", "weakest ally", (15, 10), (15, 20)),
        ("target.hp < 50%", "weakest ally", (20, 30), (20, 30)),
        ("target.hp < 50%", "weakest ally", (0, 30), (0, 30)),
        ("ally.hp < 75%", "first ally", (29, 10), (39, 10)),
        ("ally.hp < 75%", "first ally", (30, 10), (30, 10)),
        ("ally.down", "self", (0, 20), (0, 30)),
        ("self.hp < 25%", "self", (40, 9), (40, 19)),
    ],
)
def test_whom_a_condition_asks_about(group, bob, play_on, condition, target, before, after):
    """The pairs are Kain's and Rosa's HP. If she heals nobody, she attacks."""
    group.start(orc())
    group.open(monsters_answer=False)
    heal = {"if": condition, "do": "cast Mend", "target": target}
    answered(bob.leave("Rosa", heal, {"do": "attack"}))
    group.do("act", who="kain", move=0)
    for who, hp in zip(("kain", "rosa"), before, strict=True):
        group.do("edit", who=who, hp=str(hp))
    play_on()
    assert tuple(group.hp().values()) == (*after, 75 if before == after else 100)


def test_an_answer_whose_ability_has_gone_asks_the_player(client, play_on):
    group = Group(client, KAIN | {"skills": [{"use": "Perfect Evade", "name": "Slip"}]})
    ann = group.seat("Ann", *group.members)
    group.start(orc())
    group.open()
    ann.answer("Kain", {"do": "skill Perfect Evade"}, otherwise="pass")
    ann.act("Hold"), play_on()
    assert (ann.decision()["kind"], group.hp()["Kain"]) == ("interrupt", 40)
