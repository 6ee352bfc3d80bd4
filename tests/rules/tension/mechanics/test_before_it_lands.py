"""Triggers that run at once: `targeted`, `would_hurt` and `would_heal`."""

import pytest
from homemade import blow, four, hp, on, rite, said, say, traits, trick, trigger, triggers
from scenes import COUNTER, CRIT, HIT, MISS, SLIP, duel

from foecraft.rules.narration import narrate

CANCEL = {"cancel": True}
JAB = {"name": "Jab", "power": 0}


def test_targeted_comes_once_for_each_target_before_any_roll():
    scene = duel(blow(hits=2), on("targeted", {"modify": {"armor": 5}}, {"hurt": "damage"}))
    assert hp(scene.do("Blow on Orc", HIT, HIT)) == [100, 80]
    assert len(scene.happened("triggers")) == 1


def test_it_comes_after_guard_and_interrupts():
    notices = on("targeted", say("me"))
    scene = four(orc=notices).change("Imp", guarding="orc")
    assert said(scene.do("Sword on Orc", HIT)) == []
    scene = duel(None, notices | {"skills": SLIP}).change("Orc", held=1)
    assert said(scene.do("Sword on Orc").do("Slip", 4)) == []


def test_if_the_attacker_falls_the_strike_fizzles():
    ann = blow(target="foes", on_use=[say("done")]) | {"hp": 10}
    scene = four(ann, orc=on("targeted", {"strike": JAB, "to": "target"})).do("Blow", HIT)
    assert (hp(scene), said(scene)) == ([0, 100, 100, 100], [])
    assert scene.happened("fizzles")


def test_a_cancelled_strike_does_nothing_to_that_target_and_its_cost_stays_paid():
    ann = blow(target="foes", cost=2, on_use=[{"hurt": 1, "to": "target"}])
    scene = four(ann, orc=on("targeted", CANCEL)).do("Blow", HIT)
    assert (hp(scene), scene["Ann"].charges) == ([100, 100, 100, 84], 1)


def test_would_hurt_comes_after_the_block_and_before_the_shield_with_any_overkill():
    orc = on("would_hurt", {"hurt": "damage", "to": "target"}, {"change": "damage - 2"})
    scene = duel(None, orc).change("Orc", stance="blocking", shield=3)
    assert hp(scene.do("Sword on Orc", HIT)) == [93, 98]
    assert hp(four(orc=orc | {"hp": 1}).do("Sword on Orc", HIT), "Ann") == [85]


def test_it_is_not_raised_by_a_miss_a_hit_for_0_or_an_effect():
    orc = on("would_hurt", say("ow"))
    assert said(duel(None, orc).do("Sword on Orc", MISS)) == []
    assert said(duel(None, orc | {"armor": 15}).do("Sword on Orc", HIT)) == []
    assert said(duel(trick({"hurt": 5}), orc).do("Trick on Orc", HIT)) == []


def test_last_breath_holds_once():
    orc = on("would_hurt", {"change": "self.hp - 1"}, only_if="damage >= self.hp", uses=1)
    scene = duel({"spd": 20}, orc | {"hp": 9})
    assert scene.do("Sword on Orc", HIT)["Orc"].hp == 1
    assert scene.do("Sword on Orc", HIT).fight.outcome == "party"


def test_a_change_holds_for_what_follows_and_a_cancel_stops_later_triggers():
    halve = trigger("would_hurt", {"change": "damage / 2"}, {"hurt": "damage", "to": "target"})
    assert hp(duel(None, triggers(halve, halve)).do("Sword on Orc", HIT)) == [90, 97]
    orc = triggers(trigger("would_hurt", CANCEL), trigger("would_hurt", say("late")))
    scene = duel(blow(on_hit=[say("landed")]), orc).do("Blow on Orc", HIT)
    assert (hp(scene), said(scene)) == ([100, 100], ["landed"])


def test_by_and_chance_apply():
    eater = on("would_hurt", {"heal": "damage"}, CANCEL, by="fire") | {"hp": 50}
    assert duel(blow(element="fire"), eater).do("Blow on Orc", HIT)["Orc"].hp == 65
    assert duel(blow(), eater).do("Blow on Orc", HIT)["Orc"].hp == 35
    lucky = on("would_hurt", CANCEL, by="crit", chance=50)
    assert duel(None, lucky).do("Sword on Orc", CRIT, 5, 11)["Orc"].hp == 100


def test_with_of_the_target_is_the_one_it_would_happen_to():
    martyr = on("would_hurt", {"hurt": "damage"}, {"shield": 1, "to": "target"}, CANCEL, of="ally")
    scene = four(imp=martyr | {"hp": 5}).do("Sword on Orc", HIT)
    assert (hp(scene), scene["Orc"].shield) == ([100, 100, 100, 0], 1)


def test_would_heal_has_the_number_before_max_hp_limits_it():
    spill = on("would_heal", {"shield": "damage - self.lost_hp"}) | {"hp": 95}
    scene = duel(spill | rite({"heal": 20})).do("Rite")
    assert (scene["Ann"].hp, scene["Ann"].shield) == (100, 15)


def test_it_answers_any_healing_but_a_revive():
    cursed = on("would_heal", {"hurt": "damage"}, CANCEL)
    mend = {"spells": [{"name": "Mend", "heals": 2}, {"name": "Rise", "revives": 50}]}
    assert four(mend, cursed | {"hp": 50}).do("Mend on Bea")["Bea"].hp == 38
    assert four(mend, cursed | {"hp": 0}).do("Rise on Bea")["Bea"].hp == 50


def test_while_one_runs_none_of_the_three_is_raised():
    counter = trigger("targeted", {"strike": JAB, "to": "target"}, {"heal": 5})
    both = triggers(counter, trigger("would_hurt", CANCEL), trigger("would_heal", CANCEL))
    scene = duel(both, both | {"hp": 50}).do("Sword on Orc", HIT, HIT)
    assert hp(scene) == [90, 55]


def test_a_triggers_strike_can_be_answered_at_once():
    scene = duel(on("would_hurt", {"change": 1}), on("struck", {"strike": JAB, "to": "target"}))
    assert hp(scene.do("Sword on Orc", HIT, HIT)) == [99, 85]


def test_one_who_can_do_nothing_makes_no_strike_from_a_trigger():
    riposte = trigger("struck", {"strike": JAB, "to": "target"}, {"hurt": 1, "to": "target"})
    statue = traits({"forbids": "all", "triggers": [riposte]})
    assert hp(duel(None, statue).do("Sword on Orc", HIT)) == [99, 85]


@pytest.mark.parametrize(
    ("orc", "dice", "answer", "result"),
    [
        (on("would_hurt", {"change": 3}), [HIT], "The damage becomes 3.", "It hits Orc for 3."),
        (on("would_hurt", CANCEL), [HIT], "The damage comes to nothing.", "It hits Orc for 0."),
        (
            on("targeted", {"strike": JAB, "to": "target"}),
            [HIT, MISS],
            "Orc strikes Ann with Jab. It hits Ann for 10.",
            "It misses Orc.",
        ),
    ],
)
def test_the_log_says_what_changed_and_whose_strike_goes_on(orc, dice, answer, result):
    fight = duel(None, orc).do("Sword on Orc", *dice).fight
    assert narrate(fight.events, fight.names) == [
        "Ann attacks Orc with Sword.",
        f"Orc's Knack 0: {answer}",
        f"Ann follows through with Sword. {result}",
    ]


def test_the_log_tells_a_counter_that_was_answered_from_the_strike_that_it_answers():
    scene = duel(on("would_hurt", {"change": 1}), {"skills": COUNTER}).change("Orc", held=1)
    fight = scene.do("Sword on Orc").do("Counter on Ann", 4, HIT, HIT).fight
    assert narrate(fight.events, fight.names)[1:4] == [
        "Ann's Knack 0: The damage becomes 1.",
        "Orc follows through with Counter. It hits Ann for 1.",
        "Ann follows through with Sword. It hits Orc for 15.",
    ]
