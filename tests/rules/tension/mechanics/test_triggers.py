"""When each event happens, who hears it, and how the queue runs."""

from fractions import Fraction

import pytest
from homemade import (
    BOLT,
    NO,
    SLEEP,
    YES,
    blow,
    four,
    hp,
    hp_of,
    on,
    rite,
    said,
    say,
    stacks,
    starts_with,
    sword,
    traits,
    trick,
    trigger,
    triggers,
)
from scenes import COUNTER, CRIT, HIT, MISS, duel, fighter

PRICK = {"hurt": 1, "to": "target"}
"""Shows who the event's target is."""
ESCAPE = {"escape": {"stat": "body", "grade": "easy"}}
WORKS = 2


def tells(*events, prefix=""):
    return triggers(*(trigger(event, say(prefix + event)) for event in events))


def test_fight_start_comes_first_in_round_1_and_round_start_in_every_round():
    first = trigger("fight_start", say("fight"), only_if="round == 1")
    scene = duel(tells("round_start"), triggers(first))
    assert said(scene) == ["fight", "round_start"]
    assert said(scene.do("Hold").do("Hold")) == ["round_start"]


@pytest.mark.parametrize("event", ["fight_start", "round_start"])
def test_the_start_comes_before_the_order_is_fixed_and_its_target_is_itself(event):
    scene = duel(None, on(event, {"modify": {"spd": 1}}, PRICK))
    assert (scene.order, hp(scene)) == (["Orc", "Ann"], [100, 99])


def test_turn_start_comes_after_burn_poison_and_hazards():
    orc = on("turn_start", {"heal": "self.lost_hp"})
    orc |= {"statuses": {"burn": "light", "poison": "light"}, "hazard": "Pit"}
    scene = duel(None, orc, field={"hazards": [{"name": "Pit", "damage": "1d6"} | ESCAPE]})
    assert scene.do("Hold", 2, 2, 6)["Orc"].hp == 100


def test_turn_end_comes_before_statuses_count_down():
    orc = triggers(trigger("turn_end", say("still"), only_if="self.Rot"))
    scene = duel(trick({"inflict": {"name": "Rot", "turns": 1}}), orc).do("Trick on Orc", HIT)
    assert (said(scene.do("Hold")), stacks(scene, "Orc", "Rot")) == (["still"], 0)


@pytest.mark.parametrize(
    "loss",
    [
        {"inflict": SLEEP},
        {"inflict": {"status": "charm", "degree": "normal"}},
        {"modify": {"spd": -10}},
    ],
)
def test_a_lost_turn_has_its_start_and_its_end(loss):
    scene = duel(trick(loss), tells("turn_start", "turn_end")).do("Trick on Orc", HIT)
    assert (scene.actor, said(scene)) == ("Ann", ["turn_start", "turn_end"])


@pytest.mark.parametrize("event", ["turn_start", "turn_end"])
@pytest.mark.parametrize(
    ("of", "after"), [({}, [100, 99, 100, 100]), ({"of": "ally"}, [99, 100, 100, 100])]
)
def test_a_turns_target_is_whose_turn_it_is(event, of, after):
    scene = four(bea=on(event, PRICK, **of)).do("Hold").do("Hold")
    assert hp(scene) == after


def test_of_foe_listens_to_each_foe():
    scene = four(on("turn_end", PRICK, of="foe")).wait_for("Ann")
    assert hp(scene) == [100, 100, 99, 99]


def test_hit_and_struck_come_even_for_0_and_their_target_is_the_other_one():
    scene = duel(on("hit", PRICK), on("struck", {"hurt": 2, "to": "target"}) | {"armor": 99})
    assert hp(scene.do("Sword on Orc", HIT)) == [98, 99]


def test_a_miss_and_an_evaded_strike_raise_nothing():
    scene = duel(tells("hit"), tells("struck", "hurt"))
    assert said(scene.do("Sword on Orc", MISS)) == []
    assert said(scene.do("Evade").do("Sword on Orc", HIT, 6)) == []


def test_a_hit_is_heard_before_its_effects():
    rot = {"name": "Rot", "triggers": [trigger("struck", say("rot"))]}
    assert said(duel(sword(inflicts=rot)).do("Sword on Orc", HIT)) == []
    scene = duel(
        sword(on_hit=[{"dispel": True}]), starts_with({"inflict": rot | {"group": "good"}})
    )
    assert said(scene.do("Sword on Orc", HIT)) == ["rot"]


def test_a_hit_is_heard_after_its_damage():
    orc = traits({"if": "self.hp < 90%", "triggers": [trigger("struck", say("low"))]})
    assert said(duel(None, orc).do("Sword on Orc", HIT)) == ["low"]


@pytest.mark.parametrize(
    ("orc", "lines"),
    [({}, ["hurt"]), ({"armor": 99}, []), ({"hp": 5}, ["down"])],
)
def test_hurt_needs_it_to_lose_hp_and_still_stand(orc, lines):
    assert said(four(orc=tells("hurt", "down") | orc).do("Sword on Orc", HIT)) == lines


def test_what_a_shield_takes_raises_no_hurt():
    orc = triggers(trigger("fight_start", {"shield": 15}), trigger("hurt", say("ow")))
    assert said(duel(None, orc).do("Sword on Orc", HIT)) == []


def test_the_target_of_hurt_is_who_caused_it_or_else_itself():
    assert hp(duel(None, on("hurt", PRICK)).do("Sword on Orc", HIT)) == [99, 85]
    scene = duel(None, on("hurt", PRICK) | {"statuses": {"burn": "light"}})
    assert hp(scene.do("Hold", 2)) == [100, 97]


def test_the_target_of_down_is_who_caused_it_or_else_itself():
    assert hp(four(orc=on("down", PRICK) | {"hp": 5}).do("Sword on Orc", HIT))[0] == 99
    orc = on("down", {"revive": 50, "to": "target"}) | {"statuses": {"burn": "light"}, "hp": 1}
    assert duel(None, orc).do("Hold", 2)["Orc"].hp == 50


def test_down_is_heard_before_the_statuses_are_lost():
    rot = {"name": "Rot", "triggers": [trigger("down", {"heal": 9, "to": "source"})]}
    scene = four(trick({"inflict": rot}) | {"hp": 50}, orc={"hp": 5}).do("Trick on Orc", HIT)
    assert scene.do("Sword on Orc", HIT)["Ann"].hp == 59


def test_a_summon_that_vanishes_with_its_caster_does_not_go_down():
    ann = starts_with({"summon": fighter("Wolf", **tells("down"))}) | rite({"hurt": 100})
    scene = four(ann, orc=on("down", say("a foe"), of="foe")).do("Rite")
    assert (said(scene), scene["Wolf"].standing) == (["a foe"], False)


def test_kill_comes_just_after_down_and_its_target_is_the_fallen():
    ann = triggers(
        trigger("hit", say("hit")), trigger("kill", say("kill"), {"heal": "target.max_hp"})
    )
    scene = four(ann | {"hp": 50}, orc=tells("down") | {"max_hp": 7}).do("Sword on Orc", HIT)
    assert (said(scene), scene["Ann"].hp) == (["down", "kill", "hit"], 57)


def test_bringing_down_an_ally_is_no_kill():
    scene = four(rite({"hurt": 5, "to": "allies"}) | tells("kill"), {"hp": 5})
    assert said(scene.do("Rite")) == []


@pytest.mark.parametrize(
    ("event", "of", "after"),
    [
        ("hit", "ally", [99, 100, 85, 100]),
        ("struck", "foe", [100, 100, 84, 100]),
        ("hurt", "foe", [100, 100, 84, 100]),
        ("hit", "foe", [100, 100, 85, 100]),
        ("hurt", "ally", [100, 100, 85, 100]),
    ],
)
def test_of_listens_for_somebody_elses_event_and_targets_that_somebody(event, of, after):
    assert hp(four(bea=on(event, PRICK, of=of)).do("Sword on Orc", HIT)) == after


def test_of_ally_is_another():
    assert said(four(on("hit", say("hit"), of="ally")).do("Sword on Orc", HIT)) == []


@pytest.mark.parametrize("event", ["hit", "struck"])
@pytest.mark.parametrize(
    ("label", "dice", "kinds"),
    [
        ("Sword on Orc", [HIT], ["melee", "physical", "all"]),
        ("Sword on Orc", [CRIT, 1], ["melee", "physical", "crit", "all"]),
        ("Bolt on Orc", [HIT], ["ranged", "spell", "fire", "all"]),
    ],
)
def test_by_keeps_a_trigger_to_a_kind_or_a_crit(event, label, dice, kinds):
    words = ("melee", "ranged", "spell", "physical", "fire", "crit", "all")
    hears = triggers(*(trigger(event, say(word), by=word) for word in words))
    ann = {"spells": [BOLT | {"ranged": True, "element": "fire"}]}
    assert said(duel(ann | hears, hears).do(label, *dice)) == kinds


def test_listeners_join_in_file_order():
    ann, bea, imp = (
        on("hurt", say(name), of=of)
        for name, of in (("Ann", "foe"), ("Bea", "foe"), ("Imp", "ally"))
    )
    scene = four(ann, bea | {"spd": 12}, on("hurt", say("Orc")), imp | {"spd": 11})
    assert said(scene.do("Sword on Orc", HIT)) == ["Ann", "Bea", "Orc", "Imp"]


def test_each_listener_has_its_passives_gear_statuses_as_listed_and_hazard():
    def teller(name):
        return {"name": name, "triggers": [trigger("struck", say(name))]}

    opening = {
        "name": "Opening",
        "triggers": [trigger("fight_start", {"inflict": ["Ague", "Rot"]})],
    }
    orc = {
        "hazard": "Pit",
        "gear": [teller("Ring")],
        "passives": [teller("Wit"), opening, teller("Art")],
    }
    keys = {
        "statuses": [teller("Rot"), teller("Ague")],
        "field": {"hazards": [teller("Pit") | ESCAPE]},
    }
    scene = duel(None, orc, **keys).do("Sword on Orc", HIT)
    assert said(scene) == ["Wit", "Art", "Ring", "Rot", "Ague", "Pit"]


def test_one_hit_raises_hurt_then_hit_then_struck():
    scene = duel(tells("hit"), tells("struck", "hurt")).do("Sword on Orc", HIT)
    assert said(scene) == ["hurt", "hit", "struck"]


def test_the_queue_waits_for_all_of_an_actions_hits_and_effects():
    ann = sword(hits=2, on_hit=[say("on hit")], on_use=[say("on use")])
    scene = duel(ann, tells("struck")).do("Sword on Orc", HIT, HIT)
    assert said(scene) == ["on hit", "on hit", "on use", "struck", "struck"]


def test_the_queue_waits_for_the_spending_of_tension():
    ann = triggers(trigger("fight_start", {"tension": 3}), trigger("hit", {"tension": 1}))
    assert duel(ann).do("Sword on Orc", HIT)["Ann"].tension == 1


def test_the_queue_waits_for_the_action_that_an_interrupt_answers():
    scene = duel(sword(on_use=[say("on use")]) | tells("struck"), {"skills": [COUNTER]})
    scene.do("Hold").do("Hold").do("Sword on Orc").do("Counter on Ann", WORKS, HIT, HIT)
    assert said(scene) == ["on use", "struck"]


def test_a_turns_opening_damage_is_one_step():
    orc = on("hurt", {"heal": 50}) | {"statuses": {"burn": "light", "poison": "light"}, "hp": 3}
    assert duel(None, orc).do("Hold", 2, 2).fight.outcome == "party"


def test_the_queue_is_first_in_first_out():
    orc = triggers(trigger("hurt", say("first"), PRICK), trigger("struck", say("second")))
    assert said(duel(tells("hurt"), orc).do("Sword on Orc", HIT)) == ["first", "second", "hurt"]


def test_a_condition_is_checked_when_the_triggers_place_comes():
    orc = triggers(
        trigger("hurt", {"heal": 50}),
        trigger("hurt", say("hurt"), only_if="self.hp < 100%"),
        trigger("hurt", say("whole"), only_if="self.hp == 100%"),
    )
    assert said(duel(None, orc).do("Sword on Orc", HIT)) == ["whole"]


def test_uses_are_checked_when_the_triggers_place_comes_and_are_for_the_fight():
    scene = duel(sword(hits=2), on("struck", say("ow"), uses=3))
    heard = [
        len(said(scene.do("Sword on Orc", HIT, HIT))) + len(said(scene.do("Hold")))
        for _ in range(3)
    ]
    assert heard == [2, 1, 0]


def test_a_use_goes_only_when_the_trigger_fires():
    scene = duel(None, on("struck", say("ow"), uses=1, chance=50, only_if="round > 1"))
    assert said(scene.do("Sword on Orc", HIT)) == []
    assert said(scene.do("Hold").do("Sword on Orc", HIT, NO)) == []
    assert said(scene.do("Hold").do("Sword on Orc", HIT, YES)) == ["ow"]
    assert said(scene.do("Hold").do("Sword on Orc", HIT)) == []


def test_each_holder_has_its_own_uses_and_a_status_given_again_has_no_more():
    rot = {"name": "Rot", "turns": 1, "triggers": [trigger("turn_start", {"hurt": 1}, uses=1)]}
    scene = four(rite({"inflict": "Rot", "to": "foes"}), statuses=[rot])
    assert hp(scene.do("Rite").wait_for("Ann").do("Rite").wait_for("Ann")) == [100, 100, 99, 99]


def test_a_triggers_chance_is_one_roll_for_all_its_effects():
    scene = duel(on("turn_end", {"hurt": 1}, {"hurt": 2}, chance=30))
    assert scene.outcomes("Hold", hp_of("Ann")) == {97: Fraction(3, 10), 100: Fraction(7, 10)}


def test_a_trigger_runs_even_if_its_status_or_passive_has_gone():
    rot = {"name": "Rot", "triggers": [trigger("hurt", say("status"))]}
    orc = triggers(
        trigger("fight_start", {"inflict": rot}),
        trigger("hurt", {"cure": "Rot"}, {"become": fighter("Bear")}),
        trigger("hurt", say("passive")),
    )
    assert said(duel(None, orc).do("Sword on Orc", HIT)) == ["passive", "status"]


def test_a_trigger_is_dropped_if_its_owner_has_fallen_unless_it_answers_its_own_down():
    orc = triggers(
        *(trigger(event, say(event)) for event in ("hurt", "struck", "down")),
        trigger("down", say("ally"), of="ally"),
    )
    scene = four(blow(target="foes", hits=2), orc=orc | {"hp": 20}, imp={"hp": 5})
    assert said(scene.do("Blow", HIT, HIT, HIT)) == ["down"]


def test_a_trigger_is_dropped_if_its_owner_has_fled():
    orc = triggers(trigger("hurt", {"flee": True}), trigger("struck", say("late")))
    assert said(four(orc=orc).do("Sword on Orc", HIT)) == []


def test_a_chain_ends_because_no_trigger_joins_a_running_queue_twice():
    thorns = on("hurt", PRICK)
    scene = duel(thorns, thorns)
    assert hp(scene.do("Sword on Orc", HIT)) == [99, 84]
    assert hp(scene.do("Sword on Ann", HIT)) == [83, 83]


def test_a_trigger_that_has_been_in_the_queue_stays_out_even_if_it_did_not_fire():
    orc = triggers(
        trigger("hurt", say("low"), only_if="self.hp < 50%"), trigger("struck", {"hurt": 40})
    )
    assert said(duel(None, orc).do("Sword on Orc", HIT)) == []


def test_one_status_is_a_trigger_of_its_own_on_each_holder():
    rot = {"name": "Rot", "triggers": [trigger("hurt", {"hurt": 1, "to": "allies"})]}
    scene = four(starts_with({"inflict": "Rot", "to": "foes"}), statuses=[rot])
    assert hp(scene.do("Sword on Orc", HIT)) == [100, 100, 83, 98]


def test_endless_rebirths_and_death_blasts_end():
    phoenix = on("down", {"revive": 5}, {"hurt": 99, "to": "foes"}) | {"hp": 5}
    scene = duel(phoenix, phoenix).do("Sword on Orc", HIT)
    assert (scene.fight.outcome, hp(scene)) == ("party", [5, 0])
