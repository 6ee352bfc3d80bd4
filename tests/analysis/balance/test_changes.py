from itertools import product
from math import exp
from pathlib import Path

import numpy as np
import pytest

from foecraft.analysis.balance.changes import CHANGEABLE, AllowedChanges, read_aspects
from foecraft.analysis.balance.psy import PsyLevels
from foecraft.analysis.balance.search import PlanSearch
from foecraft.analysis.balance.tension import levelled
from foecraft.analysis.balance.tuning import read_target
from foecraft.rules.errors import InputError
from foecraft.rules.loading import load_encounter
from foecraft.rules.psy.encounter import PsyCombatant
from foecraft.rules.tension.house import STANDARD, TensionRules

FAULTS = Path(__file__).parents[2] / "faults"
STATS = {"body": 20, "mind": 4, "dex": 10, "wis": 10, "spd": 6, "cha": 0}


def encounter(*enemies):
    return load_encounter({"ruleset": "tension", "party": ["Bandit"], "enemies": list(enemies)})


def allowed(loaded, *options):
    return AllowedChanges([loaded], *options)


def brute(**keys):
    return encounter({"name": "Brute", "level": 5, "stats": STATS, **keys}).enemies[0]


def test_a_level_is_the_mean_roll_and_five_points_shared_by_the_stats():
    # Two levels: 3 to each stat, and 10 points shared 20:4:10:10:6:0.
    stats = {"body": 27, "mind": 8, "dex": 15, "wis": 15, "spd": 10, "cha": 3}
    assert levelled(brute(), 2, STANDARD) == {"level": 7, "stats": stats}


def test_levels_come_off_the_same_way_but_leave_every_stat_something():
    stats = {"body": 13, "mind": 1, "dex": 5, "wis": 5, "spd": 2, "cha": 0}
    assert levelled(brute(), -2, STANDARD) == {"level": 3, "stats": stats}


def test_quarters_of_a_level_move_only_the_stats():
    # Half a level: 0.75 to each stat, and 2.5 points.
    stats = {"body": 22, "mind": 5, "dex": 11, "wis": 11, "spd": 7, "cha": 1}
    assert levelled(brute(), 0, STANDARD, quarters=2) == {"stats": stats}


def test_levels_follow_the_house_rules():
    assert levelled(brute(), 1, TensionRules(level_die=5, level_points=0))["stats"]["body"] == 23


def test_written_hp_keeps_its_proportion_and_charges_fit_the_reserve():
    changes = levelled(brute(max_hp=100, hp=40, charges=1), -2, STANDARD)
    assert (changes["max_hp"], changes["hp"], changes["charges"]) == (65, 26, 0)


def test_dice_of_hp_stay_and_their_mean_keeps_its_proportion():
    # Body falls to 65%, so a mean of 100 loses 35 and one of 70 loses 24.5.
    assert levelled(brute(max_hp="20d6 + 30"), -2, STANDARD)["max_hp"] == "20d6 - 5"
    assert levelled(brute(max_hp="20d6"), -2, STANDARD)["max_hp"] == "20d6 - 24"


def test_psy_moves_along_its_difficulties_and_leaves_undiscovered_powers():
    seer = PsyCombatant.named("Seer")
    assert PsyLevels().keys(seer, {"physical": -1}, None) == {"physical": "very easy"}
    lance, foresight = seer.changed(**PsyLevels().keys(seer, {"powers": 1}, None)).powers
    assert (lance.level, foresight) == (5, seer.powers[1])


def test_levels_that_do_not_divide_evenly_go_to_the_last_copies():
    changes = allowed(encounter({"use": "Goblin", "count": 3}), ["level"])
    roster = changes.applied((4, 0))[0].roster()[1:]
    assert [(one.name, one.combatant.level) for one in roster] == [
        ("Goblin 1", 2),
        ("Goblin 2", 2),
        ("Goblin 3", 3),
    ]
    assert changes.in_words((4, 0)) == [
        "Goblin (2 of 3): level 2 instead of 1",
        "Goblin (1 of 3): level 3 instead of 1",
    ]


def test_no_step_passes_a_limit():
    changes = allowed(encounter("Goblin"), CHANGEABLE)
    assert [variable.what for variable in changes.variables] == [
        "count",
        "level",
        "quarters",
        "dial",
    ]
    for plan, variable, way in [
        ((0, 0, 0, 0), 0, -1),  # no enemies
        ((30, 0, 0, 0), 0, 1),  # 33 combatants
        ((0, 0, 0, 0), 1, -1),  # level 0
        ((0, 0, 0, 0), 3, 1),  # past ruthless
        ((0, 0, 0, -4), 3, -1),  # past blundering
    ]:
        assert changes.stepped(plan, variable, way) is None
        assert changes.stepped(plan, variable, -way) is not None


def test_a_kept_enemy_has_no_knobs():
    loaded = encounter("Goblin", "Wolf")
    assert {variable.entry for variable in allowed(loaded, CHANGEABLE, ["GOBLIN"]).variables} == {1}
    with pytest.raises(InputError, match="Did you mean 'Wolf'"):
        allowed(loaded, CHANGEABLE, ["wolff"])


@pytest.mark.parametrize("written", [0.75, "0.75", ".75", "0,75", "75%", " 75 % ", "75"])
def test_targets(written):
    assert read_target(written) == 0.75


@pytest.mark.parametrize("written", ["", "often", "-0.2", "150%", "1.5", "nan", "1e2", "75%%"])
def test_bad_targets(written):
    with pytest.raises(InputError, match="or 75%"):
        read_target(written)


def test_levers_are_read_as_typed():
    assert read_aspects(["Skill dial, Levels"]) == ["level", "dial"]
    with pytest.raises(InputError, match="Did you mean 'count'"):
        read_aspects("cuont")


def searched(changes, chance, target, bias=0):
    """A search in a made-up game, where each plan's true chance of a win is known."""
    dice = np.random.default_rng(1)

    def wins(plans, numbers, studied):
        chances = (
            chance(plan) + bias * np.tanh(np.abs(np.subtract(plan, studied)).sum() / 30)
            for plan in plans
        )
        return [dice.binomial(len(numbers), min(max(one, 0), 1)) for one in chances]

    search = PlanSearch(changes, target, wins)
    return search, search.run()


@pytest.mark.parametrize("target", [0.1, 0.3, 0.5, 0.8, 0.95])
def test_the_search_finds_a_change_as_small_as_any(target):
    ogre = {"use": "Ogre", "level": 5, "max_hp": 40}  # no boss, so it may be copied
    changes = allowed(encounter({"use": "Wolf", "count": 3}, ogre), ["count", "level"])

    def chance(plan):
        return 1 / (1 + exp(np.dot(plan, (1.3, 0.27, 0.2, 2.5, 0.6, 0.15)) - 0.7))

    _, found = searched(changes, chance, target)
    plans = product(range(-2, 4), range(-2, 9), [0], range(2), range(-6, 7), [0])
    smallest = min(changes.size(plan) for plan in plans if abs(chance(plan) - target) < 0.01)
    assert abs(chance(found.plan) - target) <= 0.03
    assert found.size <= smallest


def test_the_search_goes_far_when_nothing_near_makes_a_difference():
    changes = allowed(encounter({"use": "Goblin", "count": 4}), ["level"])
    _, found = searched(changes, lambda plan: 1 / (1 + exp((plan[0] - 150) / 10)), 0.5)
    assert found.plan[0] in (149, 150, 151)


@pytest.mark.parametrize("bias", [-0.2, -0.04, 0.04, 0.2])
def test_a_screening_that_is_off_is_corrected_by_a_few_studies(bias):
    changes = allowed(encounter({"use": "Goblin", "count": 4}), ["level"])
    search, found = searched(changes, lambda plan: 0.9 - plan[0] / 100, 0.6, bias)
    assert 27 <= found.plan[0] <= 33
    assert sum(one.is_finalist for one in search.tried.values()) < len(search.tried) / 3


def test_the_search_does_not_settle_for_a_near_miss():
    changes = allowed(encounter("Goblin"), ["dial"])
    search, found = searched(changes, lambda plan: (0.2, 0.465, 0.535, 0.7, 0.9)[-plan[0]], 0.5)
    assert found is None
    assert search.complete
    assert [one.plan for one in search.nearest()] == [(-1,), (-2,)]


def counts_allowed(loaded):
    variables = allowed(loaded, ["count"]).variables
    return {
        loaded.enemies[one.entry].name: loaded.enemies[one.entry].count + one.least
        for one in variables
    }


def test_tuning_leaves_those_whom_the_story_names_and_can_thin_a_wave():
    # A goal names the Lich King, and his ward the Crystals.
    assert counts_allowed(load_encounter(FAULTS / "lich.yaml")) == {"Skeleton": 1}
    assert counts_allowed(load_encounter("slime-pit")) == {"Slime": 1}
    assert counts_allowed(load_encounter("caravan-escort"))["Cutpurse"] == 1  # lies in ambush


def test_a_lone_boss_is_neither_copied_nor_left_out():
    assert counts_allowed(encounter("Young Dragon", "Goblin")) == {"Goblin": 0}
    assert counts_allowed(encounter({"use": "Goblin", "tags": "boss"}, "Wolf")) == {"Wolf": 0}
    chief = {"use": "Goblin", "name": "Chief", "level": 2}
    assert counts_allowed(encounter(chief, "Goblin")) == {"Goblin": 0}


def test_one_whom_only_an_amount_names_is_neither_copied_nor_left_out():
    avenger = {"use": "Goblin", "skills": {"name": "Avenge", "power": "Wolf.lost_hp"}}
    assert counts_allowed(encounter(avenger, "Wolf")) == {"Goblin": 0}


def test_the_search_gives_up_only_at_the_bounds():
    changes = allowed(load_encounter("caravan-escort"), CHANGEABLE)
    search, found = searched(changes, lambda plan: 0.1, 0.7)
    assert found is None
    assert search.has_reached_bounds(-1)

    # Only what is nearly the weakest version will do.
    weakest = min(map(sum, search.tried))
    _, found = searched(changes, lambda plan: 0.7 if sum(plan) <= weakest + 2 else 0.1, 0.7)
    assert found
