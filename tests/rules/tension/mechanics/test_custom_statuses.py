"""Home-made statuses. Ann's Trick gives the Orc one that is called Rot."""

import pytest
from homemade import (
    YES,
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
    trick,
    trigger,
)
from scenes import HIT, MISS, duel

GIVES = trick({"inflict": "Rot"})


def rotting(orc=None, *dice, ann=None, **keys):
    scene = duel(GIVES | (ann or {}), orc, statuses=[{"name": "Rot"} | keys])
    return scene.do("Trick on Orc", HIT, *dice)


def turns_held(scene, name="Orc"):
    """Counting its turn that is under way. Everyone holds."""
    count = 0
    while stacks(scene, name, "Rot") and count < 9:
        count += 1
        scene.wait_for(name)
    return count


@pytest.mark.parametrize(
    ("group", "covering"),
    [(None, {"physical", "all"}), ("mental", {"mental", "all"}), ("good", {"good"})],
)
@pytest.mark.parametrize("word", ["Rot", "physical", "mental", "good", "all"])
def test_cures_immune_and_recovers_take_its_name_or_its_group(group, covering, word):
    keys, left = {"group": group} if group else {}, int(word not in {"Rot", *covering})
    assert stacks(rotting({"immune": word}, **keys), "Orc", "Rot") == left
    assert stacks(rotting(rite({"cure": word}), **keys).do("Rite"), "Orc", "Rot") == left
    scene = rotting({"skills": [{"name": "Purge", "cures": word}]}, **keys)
    assert scene.targets("Purge") == ["Orc"] * (1 - left)
    scene = rotting({"recovers": {word: 50}}, **keys).do("Hold", *[YES] * (1 - left))
    assert stacks(scene, "Orc", "Rot") == left


@pytest.mark.parametrize("word", ["Rot", "physical", "all"])
def test_one_who_resists_takes_it_only_on_3_or_4(word):
    scenes = [rotting({"resists": word}, face) for face in (1, 2, 3, 4)]
    assert [stacks(scene, "Orc", "Rot") for scene in scenes] == [0, 0, 1, 1]
    assert scenes[0].rolled == [20, 4]


def test_resisting_all_leaves_a_good_one_alone():
    assert stacks(rotting({"resists": "all"}, group="good"), "Orc", "Rot") == 1


def test_an_ability_that_gives_only_good_ones_is_help():
    statuses = [{"name": "Luck", "group": "good"}, {"name": "Rot"}]
    scene = four({"spells": [{"name": "Gift", "inflicts": "Luck"}]}, statuses=statuses)
    assert stacks(scene.do("Gift on Bea"), "Bea", "Luck") == 1
    scene = four({"spells": [{"name": "Gift", "inflicts": ["Luck", "Rot"]}]}, statuses=statuses)
    assert scene.targets("Gift") == ["Orc", "Imp"]


def test_it_lasts_so_many_of_its_holders_turns_or_else_for_good():
    assert [turns_held(rotting(**keys)) for keys in ({"turns": 1}, {"turns": 3}, {})] == [1, 3, 9]


def test_given_in_its_holders_own_turn_it_lasts_as_long_as_a_boost():
    ann = rite({"inflict": "Rot"}, {"modify": {"armor": 1, "turns": 2}})
    scene, seen = duel(ann, statuses=[{"name": "Rot", "turns": 2}]).do("Rite"), []
    for _ in range(8):
        assert stacks(scene, "Ann", "Rot") == len(scene["Ann"].boosts)
        seen.append(stacks(scene, "Ann", "Rot"))
        scene.do("Hold")
    assert seen[0] == 1 and seen[-1] == 0


@pytest.mark.parametrize("event", ["fight_start", "round_start"])
def test_one_given_as_a_round_starts_counts_that_rounds_turn(event):
    scene = duel(on(event, {"inflict": "Rot"}, uses=1), statuses=[{"name": "Rot", "turns": 2}])
    assert turns_held(scene, "Ann") == 2


def test_an_inflictions_own_turns_replace_the_statuss():
    ann = {"skills": [{"name": "Trick", "inflicts": {"status": "Rot", "turns": 3}}]}
    assert turns_held(rotting(ann=ann, turns=1)) == 3


def test_it_is_gone_after_the_fight():
    scene = duel(starts_with({"inflict": "Rot"}), {"hp": 5}, statuses=[{"name": "Rot"}])
    assert not scene.do("Sword on Orc", HIT).fight.afterwards()["ann"].statuses


@pytest.mark.parametrize(("keys", "counts"), [({"stacks": 3}, [1, 2, 3, 3]), ({}, [1, 1, 1, 1])])
def test_each_infliction_adds_a_stack_and_bonuses_count_for_each(keys, counts):
    scene = duel(GIVES, statuses=[{"name": "Rot", "bonuses": {"dex": -2}} | keys])
    for count in counts:
        scene.do("Trick on Orc", HIT).do("Hold")
        assert (stacks(scene, "Orc", "Rot"), scene["Orc"].stats["dex"]) == (count, 10 - 2 * count)


def test_its_other_traits_count_once():
    keys = {"stacks": 3, "takes": {"all": "200%"}, "triggers": [trigger("hurt", say("ow"))]}
    scene = rotting(**keys).do("Hold").do("Trick on Orc", HIT).do("Hold").do("Sword on Orc", HIT)
    assert (scene["Orc"].hp, said(scene)) == (70, ["ow"])


@pytest.mark.parametrize("ending", ["hurt", "struck", "hit"])
@pytest.mark.parametrize("event", ["hurt", "struck", "hit", "miss"])
def test_it_ends_on_its_event_and_no_other(ending, event):
    ann = {"skills": rite({"hurt": 1, "to": "foes"})["skills"] + trick(say("tap"))["skills"]}
    statuses = [{"name": "Rot", "ends_on": ending}]
    scene = duel(ann, starts_with({"inflict": "Rot"}), statuses=statuses)
    steps = {
        "hurt": lambda: scene.do("Rite"),
        "struck": lambda: scene.do("Trick on Orc", HIT),
        "hit": lambda: scene.do("Hold").do("Sword on Ann", HIT),
        "miss": lambda: scene.do("Sword on Orc", MISS).do("Sword on Ann", MISS),
    }
    assert stacks(steps[event](), "Orc", "Rot") == (ending != event)


def test_it_ends_once_that_events_triggers_are_queued():
    keys = {
        "ends_on": "hurt",
        "takes": {"all": "200%"},
        "triggers": [trigger("hurt", say("awake"))],
    }
    scene = rotting(ann=sword(hits=2), **keys).do("Hold").do("Sword on Orc", HIT, HIT)
    assert (scene["Orc"].hp, said(scene)) == (100 - 30 - 15, ["awake"])


def test_the_hit_that_gives_it_does_not_end_it():
    statuses = [{"name": "Rot", "ends_on": ["hurt", "struck"]}]
    scene = duel(sword(inflicts="Rot"), statuses=statuses).do("Sword on Orc", HIT)
    assert stacks(scene, "Orc", "Rot") == 1


def taunted(bea=None, ann=None, orc=None):
    """Bea has taunted the Orc, whose turn it is."""
    statuses = [{"name": "Rot", "must_target": "source", "turns": 2}]
    return four(ann, GIVES | (bea or {}), orc, statuses=statuses).do("Hold").do("Trick on Orc", HIT)


def test_must_target_keeps_single_target_strikes_to_the_source():
    scene = taunted(orc=blow(target="foes") | {"spells": [{"name": "Mend", "heals": 0}], "hp": 50})
    assert (scene.targets("Sword"), scene.targets("Mend")) == (["Bea"], ["Orc"])
    assert hp(scene.do("Blow", HIT, HIT))[:2] == [85, 85]


@pytest.mark.parametrize("exit_", [{"hide": True}, {"hurt": 100}, {"flee": True}])
def test_must_target_lets_go_while_the_source_is_no_legal_target(exit_):
    assert taunted(on("turn_end", exit_)).targets("Sword") == ["Ann"]


def test_given_again_it_starts_afresh_under_the_new_source():
    scene = taunted(ann=GIVES).wait_for("Ann").do("Trick on Orc", HIT).do("Hold")
    assert scene.targets("Sword") == ["Ann"]
    assert turns_held(scene) == 2


def test_it_is_lost_when_down():
    scene = rotting(on("down", {"revive": 50}) | {"hp": 5}).do("Hold").do("Sword on Orc", HIT)
    assert (scene["Orc"].hp, stacks(scene, "Orc", "Rot")) == (50, 0)
