"""Hearing of an action, stopping, turning or repeating it, and changing what it costs."""

import pytest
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
    sword,
    traits,
    trick,
    trigger,
    triggers,
)
from scenes import CRIT, HIT, MISS, SLIP, Scene, fighter

from foecraft.rules import Fight, InputError, narrate

FIRE = {"name": "Flame", "power": 5, "cost": 2, "element": "fire"}
MEND = {"name": "Mend", "heals": 0, "cost": 1}
CASTER = {"spells": [FIRE, MEND], "hp": 50, "mind": 12}
"""It has 4 charges."""


def test_every_action_but_a_hold_is_heard_once():
    bleeding = on("acts", {"hurt": 3}) | {"spare_weapons": "Dagger"} | blow(free=True)
    for label, dice in (("Sword on Orc", [MISS]), ("Block", []), ("Tension", [])):
        assert four(bleeding).do(label, *dice)["Ann"].hp == 97
    for label, dice in (("Guard Bea", []), ("Blow on Orc", [HIT])):
        assert four(bleeding).do(label, *dice)["Ann"].hp == 97
    scene = four(bleeding)
    assert scene.do(next(one for one in scene.menu if "Dagger" in one))["Ann"].hp == 97
    assert four(bleeding).do("Hold")["Ann"].hp == 100


@pytest.mark.parametrize(
    ("word", "heard"),
    [
        *[("cast", "Flame Mend"), ("attack", "Sword"), ("fire", "Flame"), ("Mend", "Mend")],
        *[("healing", "Mend"), ("harmful", "Flame Sword"), ("defend", "Block")],
        *[("strike", "Flame Sword"), ("single", "Flame Mend Sword"), ("area", "")],
    ],
)
def test_an_action_is_known_by_its_kind_element_and_name(word, heard):
    uses = {"Flame on Orc": [HIT], "Mend on Ann": [], "Sword on Orc": [HIT], "Block": []}
    for keys in ({"by": word}, {"only_if": f"action.{word}"}):
        orc = on("acts", say("heard"), of="foe", **keys)
        found = [one for one in uses if said(four(CASTER, orc=orc).do(one, *uses[one]))]
        assert " ".join(one.split()[0] for one in found) == heard


def test_a_listener_knows_the_cost_the_one_who_acts_and_its_target():
    effects = {"hurt": "3 * action.cost", "to": "target"}, {"heal": 1, "to": "other"}
    scene = four(CASTER, orc=on("acts", *effects, of="foe")).do("Flame on Imp", HIT)
    assert hp(scene) == [44, 100, 100, 86]


def test_two_actions_can_be_told_apart():
    again = say("same") | {"if": "action.id == self.Last"}
    ann = CASTER | on("acts", again, {"set": {"Last": "action.id"}})
    scene = four(ann).do("Mend on Ann").wait_for("Ann")
    assert not said(scene.do("Sword on Orc", HIT))
    assert said(scene.wait_for("Ann").do("Sword on Imp", MISS)) == ["same"]


def test_a_status_does_not_hear_the_action_that_gives_it():
    song = {"name": "Song", "group": "good", "triggers": trigger("acts", {"cure": "Song"})}
    scene = four(rite({"inflict": song})).do("Rite")
    assert stacks(scene, "Ann", "Song") == 1
    assert stacks(scene.wait_for("Ann").do("Block"), "Ann", "Song") == 0


def test_a_cancelled_action_is_spent_and_paid_for():
    orc = on("would_act", {"cancel": True}, of="foe")
    scene = four(CASTER | on("acts", say("done")), orc=orc).do("Mend on Ann")
    assert (scene["Ann"].hp, scene["Ann"].charges, scene.actor, said(scene)) == (50, 3, "Bea", [])
    told = narrate(scene.fight.events, scene.fight.names)
    assert told[:2] == ["Ann casts Mend.", "Orc's Knack 0: It comes to nothing."]
    assert scene.do("Block")["Bea"].stance is None
    assert scene.actor == "Orc"


def test_one_who_falls_as_it_is_about_to_act_does_nothing():
    scene = four({"hp": 3} | on("would_act", {"hurt": 3})).do("Sword on Orc")
    assert hp(scene) == [0, 100, 100, 100]


def test_confusion_turns_a_strike_on_a_friend_who_can_still_answer_it():
    confused = on("would_act", {"redirect": True, "to": "random ally"}, by="strike")
    scene = four(confused, on("would_hurt", {"change": 4})).do("Sword on Orc", HIT)
    assert hp(scene) == [100, 96, 100, 100]


def test_a_lightning_rod_draws_a_strike_that_is_aimed_at_an_ally():
    rod = on("targeted", {"redirect": True}, of="ally", by="fire")
    assert hp(four(CASTER, imp=rod).do("Flame on Orc", HIT), "Orc", "Imp") == [100, 85]
    assert hp(four(CASTER, imp=rod).do("Sword on Orc", HIT), "Orc", "Imp") == [85, 100]


def answering(*effects, **keys):
    skill = {"name": "Answer", "interrupt": True, "answers": "action", "on_use": list(effects)}
    return {"spd": 11, "skills": [skill | keys]}


def test_a_counterspell_answers_only_a_foes_spell():
    keys = {"by": "cast", "requires": "action.cost < 2 and other.hp < 100"}
    scene = four(CASTER, orc=answering({"cancel": True}, **keys)).do("Hold").do("Mend on Ann")
    saved = Fight.from_json(scene.fight.to_json())
    assert [action.label for action in saved.actions()] == list(scene.menu) == ["Pass", "Answer"]
    assert (scene.do("Answer", 2)["Ann"].hp, scene["Ann"].charges) == (50, 3)
    scene = scene.wait_for("Ann").do("Mend on Ann").do("Answer", 1)
    assert scene["Ann"].hp == 60
    assert scene.wait_for("Ann").do("Flame on Orc", HIT).actor == "Bea"


def test_an_ordinary_interrupt_is_not_asked_about_a_heal():
    orc = answering({"cancel": True})
    orc["skills"].append(SLIP)
    assert list(four(CASTER, orc=orc).do("Hold").do("Mend on Ann").menu) == ["Pass", "Answer"]


def test_a_bodyguard_steps_in():
    scene = four(orc=answering({"redirect": True})).do("Hold").do("Sword on Imp")
    assert hp(scene.do("Answer", 4, HIT), "Orc", "Imp") == [85, 100]


def test_an_echo_repeats_a_spell_at_a_share_and_for_free():
    echo = CASTER | on("acts", {"repeat": 50, "to": "target"}, by="cast")
    scene = four(echo).do("Flame on Imp", HIT, HIT)
    assert (scene["Imp"].hp, scene["Ann"].charges) == (100 - 15 - 7, 2)
    assert four(echo).do("Mend on Ann")["Ann"].hp == 50 + 10 + 5


def test_a_later_echo_goes_to_the_old_target_or_else_the_first():
    echo = CASTER | on("turn_start", {"repeat": 100})
    scene = four(echo, imp={"hp": 20}).do("Flame on Imp", HIT).do("Hold").do("Hold").do("Hold", HIT)
    assert hp(scene, "Orc", "Imp") == [100, 0]
    assert scene.do("Hold").do("Hold").do("Hold", HIT)["Orc"].hp == 85


def test_a_stolen_spell_is_cast_with_the_thiefs_stats():
    thief = on("acts", {"copy": True, "to": "target"}, of="foe", by="cast") | {"wis": 20}
    scene = four(CASTER, orc=thief | trick({"repeat": 100})).do("Flame on Imp", HIT)
    scene.fight = Fight.from_json(scene.wait_for("Orc").fight.to_json())
    assert scene.do("Trick on Bea", HIT, HIT)["Bea"].hp == 100 - 20  # the cap of Mind 10


def test_costs_change_the_menu_and_what_is_paid():
    cheap = traits({"costs": "action.cost - 2 * action.fire"})
    scene = four(CASTER | cheap | {"charges": 0})
    assert scene.targets("Mend") == [] and scene["Ann"].costs == {"Flame": 0, "Mend": 1}
    assert scene.do("Flame on Orc", HIT)["Ann"].charges == 0
    dear = traits({"costs": "2 * action.cost"}, {"costs": "action.cost + 1"})
    assert four(CASTER | dear).targets("Flame") == []
    assert four(CASTER | dear).do("Mend on Ann")["Ann"].charges == 1


def test_blood_pays_for_missing_charges():
    missing = "(action.cost - action.paid)"
    keys = {"costs": "min(action.cost, self.charges)"}
    blood = traits(keys | {"triggers": trigger("acts", {"hurt": f"6 * {missing}"})})
    scene = four(CASTER | blood | {"charges": 1}).do("Flame on Orc", HIT)
    assert (scene["Ann"].hp, scene["Ann"].charges, scene["Orc"].hp) == (44, 0, 85)


def test_acts_if_narrows_actions_and_targets():
    scene = four(CASTER | traits({"acts_if": "not action.fire and not action.defend"}))
    assert not {"Flame on Orc", "Block", "Evade"} & scene.menu.keys()
    assert {"Mend on Ann", "Sword on Orc", "Tension", "Hold"} <= scene.menu.keys()
    duel = traits({"acts_if": "not action.harmful or target.id == Imp.id"})
    scene = four(duel | blow(target="foes"))
    assert scene.targets("Sword") == ["Imp"]
    assert hp(scene.do("Blow", HIT), "Orc", "Imp") == [100, 85]


def test_targeted_if_keeps_away_friends_and_foes():
    flier = traits({"targeted_if": "not action.melee"})
    scene = four(CASTER, traits({"targeted_if": "not action.helpful"}) | {"hp": 5}, flier)
    assert [scene.targets(one) for one in ("Sword", "Flame", "Mend")] == [
        ["Imp"],
        ["Orc", "Imp"],
        ["Ann"],
    ]


def test_a_cooldown_can_be_cut_and_given():
    ready = on("kill", {"cooldown": {"of": "Blow", "turns": -9}})
    scene = four(blow(cooldown=3) | ready, orc={"hp": 5}).do("Blow on Orc", HIT)
    assert scene.wait_for("Ann").targets("Blow") == ["Imp"]
    scene = four(orc=trick({"cooldown": {"of": "last", "turns": 2}})).do("Sword on Orc", MISS)
    scene.wait_for("Orc").do("Trick on Ann", HIT)
    assert [scene.wait_for("Ann").targets("Sword") for _ in range(3)] == [[], [], ["Orc", "Imp"]]


def test_a_crit_and_the_die_are_known_to_a_strikes_effects():
    ann = sword(
        on_hit=[{"hurt": 7, "if": "action.crit"}], on_use=say("1") | {"if": "action.roll == 1"}
    )
    assert four(ann).do("Sword on Orc", HIT)["Orc"].hp == 85
    assert four(ann).do("Sword on Orc", CRIT, 1)["Orc"].hp == 100 - 32 - 7
    assert said(four(ann).do("Sword on Orc", MISS)) == ["1"]


def test_the_preview_of_a_status_that_needs_a_crit():
    scene = four(sword(on_hit=[{"inflict": "Sleep", "if": "action.crit"}]))
    (chance,) = scene.fight.preview(scene.menu["Sword on Orc"]).statuses
    assert chance.chance == pytest.approx(0.1)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        (blow(on_hit={"redirect": True}), "`redirect` works only in an interrupt"),
        (on("would_hurt", {"redirect": True}), "`redirect` works only"),
        (on("would_act", {"change": 1}), "`change` works only"),
        (blow(answers="action"), "needs `interrupt: true`"),
        (traits({"costs": "1d4"}), "cannot roll dice"),
        (traits({"if": "action.fire", "bonuses": {"armor": 1}}), "no effect is under way"),
        (triggers(trigger("round_end", say("x"), by="fire")), "takes no `by`"),
    ],
)
def test_what_has_no_meaning_is_refused(keys, cause):
    with pytest.raises(InputError, match=cause):
        four(keys)


def test_a_combatant_keeps_a_name_that_is_also_a_word():
    ann = fighter("Ann", spells=[BOLT | {"power": "Source.hp"}])
    scene = Scene([ann], [fighter("Orc"), fighter("Source", hp=3)])
    assert scene.do("Bolt on Orc", HIT)["Orc"].hp == 87
