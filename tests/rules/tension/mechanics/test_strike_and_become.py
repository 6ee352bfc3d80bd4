"""The two verbs that bring in a whole entry."""

from homemade import (
    BOLT,
    blow,
    four,
    hp,
    on,
    rite,
    said,
    say,
    stacks,
    starts_with,
    sword,
    traits,
    trigger,
    triggers,
    when,
)
from scenes import HIT, MISS, SLIP, SWORD, duel, fighter

JAB = {"name": "Jab", "power": 2, "accuracy": 50}
LANDS = 11
BEAR = fighter("Bear", body=30, mind=18, max_hp=60, weapon=SWORD | {"name": "Paw"})


def jabs(ability=JAB):
    return rite({"strike": ability, "to": "foes"})


def test_a_strike_that_is_written_out_is_rolled_as_a_skill():
    assert hp(four(jabs(), imp={"armor": 3}).do("Rite", LANDS - 1, LANDS)) == [100, 100, 100, 91]


def test_a_strike_by_name_is_the_users_own_and_is_free():
    bolt = BOLT | {"cost": 3, "uses": 1, "cooldown": 5}
    scene = duel(jabs("Bolt") | {"spells": [bolt], "wis": 12}).do("Rite", HIT).do("Hold")
    assert (scene["Orc"].hp, scene["Ann"].charges, scene.targets("Bolt")) == (83, 3, ["Orc"])


def test_a_strike_has_its_abilitys_effects():
    scene = duel(jabs(JAB | {"on_hit": [{"hurt": 1}]}))
    assert scene.do("Rite", LANDS)["Orc"].hp == 87


def test_a_strike_needs_no_reach():
    scene = four(jabs(), imp={"invisible": True}, field={"narrow": 1})
    assert scene.do("Rite", MISS, LANDS)["Imp"].hp == 88


def test_a_strike_meets_no_guard_or_interrupt():
    scene = four(jabs(), orc={"skills": [SLIP]}).do("Hold").do("Hold").do("Hold").do("Guard Orc")
    assert hp(scene.do("Rite", LANDS, MISS)) == [100, 100, 88, 100]


def test_a_strike_meets_evading_and_blocking():
    scene = four(jabs()).do("Hold").do("Hold").do("Evade").do("Block")
    assert hp(scene.do("Rite", LANDS, 6, LANDS)) == [100, 100, 100, 94]


def test_a_strike_has_tensions_crit_without_spending_it():
    riposte = trigger("struck", {"strike": JAB, "to": "target"})
    orc = triggers(trigger("fight_start", {"tension": 2}), riposte)
    scene = duel(None, orc).do("Sword on Orc", HIT, 19, 3)
    assert (scene["Ann"].hp, scene["Orc"].tension) == (100 - (12 + 3) * 2, 2)


def test_a_strike_keeps_cover_and_invisibility():
    ann = on("turn_end", {"strike": JAB, "to": "foes"}) | {"cover": 25, "invisible": True}
    scene = duel(ann).do("Hold", LANDS)
    assert (scene["Orc"].hp, scene["Ann"].cover, scene["Ann"].hidden) == (88, 25, True)


def test_a_strike_raises_hurt_but_no_hit_or_struck():
    orc = triggers(trigger("struck", say("struck")), trigger("hurt", say("hurt")))
    assert said(duel(jabs() | on("hit", say("hit")), orc).do("Rite", LANDS)) == ["hurt"]


def test_a_strikes_own_strike_effects_do_nothing():
    scene = duel(sword(on_hit=[{"strike": "Sword"}]))
    assert scene.do("Sword on Orc", HIT, HIT)["Orc"].hp == 70


def test_become_takes_the_whole_sheet():
    bear = BEAR | {"armor": 4} | traits({"takes": {"all": "200%"}})
    scene = duel(rite({"become": bear}) | on("struck", say("old"))).do("Rite")
    scene.do("Sword on Bear" if "Sword on Bear" in scene.menu else "Sword on Ann", HIT)
    me = scene.view.me
    assert (me.hp, me.max_hp, me.stats["body"], said(scene)) == (60 - 22, 60, 30, [])
    assert "Rite" not in scene.menu
    assert scene.do("Paw on Orc", HIT)["Orc"].hp == 65


def test_become_gives_full_charges_fresh_uses_and_no_cooldown():
    shift = {"name": "Shift", "uses": 1, "cooldown": 9, "on_use": [{"become": "Fox"}]}
    fox = fighter("Fox", mind=18, skills=[shift | {"name": "Reset"}])
    ann = {"skills": [shift | {"on_use": [{"become": fox}]}], "charges": 0}
    scene = duel(ann).do("Shift").do("Hold")
    assert scene.view.me.charges == 6
    assert "Reset" in scene.do("Reset").do("Hold").menu


def test_become_ends_a_wind_up():
    bear = BEAR | blow(windup=1)
    scene = duel(blow(windup=1) | on("struck", {"become": bear})).do("Blow on Orc")
    scene.do("Sword on Ann", HIT)
    assert (scene.view.actor, scene["Orc"].hp) == ("ann", 100)


def test_become_keeps_id_side_place_hp_statuses_and_boosts():
    gifts = {"inflict": ["Rot", {"status": "illusion", "degree": "light"}]}, {"modify": {"wis": 3}}
    bea = starts_with(*gifts, {"hurt": 70})
    ann = rite(when("target.hp < 50%", {"become": fighter("Sloth", spd=6), "to": "allies"}))
    scene = four(ann, bea, statuses=[{"name": "Rot"}]).do("Rite")
    me = scene.view.me
    assert (me.id, me.side, me.hp, me.stats["spd"], me.stats["wis"]) == ("bea", "party", 30, 6, 13)
    assert "illusion" in me.statuses and stacks(scene, me.name, "Rot") == 1
    assert scene.view.order == ("ann", "bea", "orc", "imp")


def test_one_who_has_become_another_answers_to_both_names():
    orc = rite(when("Ann.hp == 60", say("Ann")), when("Bear.hp == 60", say("Bear")))
    scene = duel(rite({"become": BEAR}), orc)
    assert said(scene.do("Hold").do("Rite")) == []
    assert said(scene.do("Rite").do("Rite")) == ["Ann", "Bear"]


def test_a_second_life():
    scene = duel(None, on("down", {"become": BEAR}, {"revive": 100}) | {"hp": 5})
    orc = scene.do("Sword on Orc", HIT).view.fighters["orc"]
    assert (scene.fight.outcome, orc.hp, orc.stats["body"]) == (None, 60, 30)


def test_forms_may_name_each_other():
    wolf = fighter("Wolf", body=20, **rite({"become": "Ann"}))
    scene, bodies = duel(rite({"become": wolf})), []
    for _ in range(4):
        bodies.append(scene.do("Rite").do("Hold").view.me.stats["body"])
    assert bodies == [20, 10, 20, 10]
