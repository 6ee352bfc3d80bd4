"""A fight at a limit plays, and a file past one is refused when it is read."""

import json
import math

import pytest
from homemade import blow, hp, rite, said, say, stacks, starts_with, traits, trigger, triggers
from scenes import HIT, Scene, duel, fighter

from foecraft.rules import InputError, limits, load_encounter


def refused(ann=None, orc=None, **keys):
    sides = {"party": [fighter("Ann", **ann or {})], "enemies": [fighter("Orc", **orc or {})]}
    with pytest.raises(InputError, match=r"limit|at most"):
        load_encounter({"ruleset": "tension"} | sides | keys)


def marks(count):
    return [{"name": f"Mark {at}", "bonuses": {"armor": 1}} for at in range(count)]


def test_16_statuses():
    names = [status["name"] for status in marks(16)]
    scene = duel(rite({"inflict": names[:8]}, {"inflict": names[8:]}), statuses=marks(16))
    assert (scene.do("Rite")["Ann"].stats["armor"], stacks(scene, "Ann", "Mark 15")) == (16, 1)
    refused(statuses=marks(limits.MAX_STATUSES + 1))


def test_8_effects_in_a_list():
    assert duel(rite(*[{"hurt": 1}] * 8)).do("Rite")["Ann"].hp == 92
    refused(rite(*[{"hurt": 1}] * (limits.MAX_EFFECTS + 1)))


def test_10_hits_each_heard_by_8_triggers():
    orc = triggers(*[trigger("struck", say("ow"))] * 8) | {"max_hp": 200}
    scene = duel(blow(hits=10), orc).do("Blow on Orc", *[HIT] * 10)
    assert (scene["Orc"].hp, len(said(scene))) == (50, 80)
    refused(blow(hits=limits.MAX_HITS + 1))
    refused(triggers(*[trigger("struck", say("ow"))] * (limits.MAX_TRIGGERS + 1)))


def test_32_combatants_with_8_triggers_each():
    busy = triggers(*[trigger("turn_end", {"hurt": 1}, of="foe")] * 8) | {"count": 16}
    scene = Scene([fighter("Ann", **busy)], [fighter("Orc", **busy)]).do("Hold")
    assert hp(scene, "Ann 16", "Orc 1", "Orc 16") == [100, 92, 92]


def chain(length):
    """Each form can become the next."""
    form = fighter("Last")
    for at in range(length - 1):
        form = fighter(f"Form {at}", **rite({"become": form}))
    return rite({"become": form})


def test_a_form_takes_one_of_the_32_places():
    scene = Scene([fighter("Ann", **chain(2))], [fighter("Orc", count=29)])
    assert scene.do("Rite").fight.outcome is None
    refused(chain(3), {"count": 29})


def test_a_queue_that_could_overflow_is_refused():
    listens = triggers(*[trigger("struck", say("ow"), of="ally")] * 8) | {"count": 31}
    refused(blow(hits=10, target="foes"), listens)


def test_large_multipliers_are_exact():
    orc = traits(*[{"takes": {"all": "1000%"}}] * 2, *[{"takes": {"melee": "10%"}}] * 2)
    assert duel(None, orc).do("Sword on Orc", HIT)["Orc"].hp == 85


@pytest.mark.parametrize("percents", [[115] * 8, [115, 87, 133, 71] * 4, [9973] * 8, [1] * 12])
def test_any_number_of_multipliers_can_meet(percents):
    orc = traits(*({"takes": {"all": percent}} for percent in percents)) | {"max_hp": 9999}
    damage = 15 * math.prod(percents) // 100 ** len(percents)
    assert duel(None, orc).do("Sword on Orc", HIT)["Orc"].hp == max(9999 - damage, 0)


def test_the_largest_amounts_do_not_wrap_round():
    huge = " * ".join(["9999% of self.shield"] * 8)
    growth = starts_with({"shield": 9999}, *[{"shield": huge}] * 7)
    scene = duel(growth | rite({"hurt": huge, "to": "foes"}))
    assert scene["Ann"].shield >= 9999
    assert scene.do("Rite").fight.outcome == "party"


def test_a_fight_in_which_nobody_can_ever_act_ends():
    frozen = traits({"forbids": "all", "triggers": [trigger("turn_end", say("zzz"))]})
    scene = duel(frozen, frozen, house={"max_rounds": 6})
    while not scene.fight.outcome:
        assert list(scene.menu) == ["Hold"]
        scene.do("Hold")
    assert (scene.fight.outcome, scene.fight.round) == ("draw", 6)


def library_of_forms(folder, length):
    forms = [
        {"use": "Goblin", "name": f"F{at}"}
        | (rite({"become": f"F{at + 1}"}) if at + 1 < length else {})
        for at in range(length)
    ]
    (folder / "forms.json").write_text(json.dumps({"ruleset": "tension", "monsters": forms}))
    sides = {"party": ["Goblin"], "enemies": ["F0"]}
    return {"ruleset": "tension", "library": str(folder / "forms.json")} | sides


def test_a_chain_of_forms_may_fill_the_fight_and_a_longer_one_names_the_limit(tmp_path):
    assert len(load_encounter(library_of_forms(tmp_path, 31)).roster()) == 32
    for length in (40, 150):
        with pytest.raises(InputError, match="limit of 32 combatants"):
            load_encounter(library_of_forms(tmp_path, length))
