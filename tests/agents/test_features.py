"""The features that new policies read. Everybody has 100 HP, so one HP is 0.01 of the scale."""

import numpy as np
import pytest
from features import Seen, extract, sure
from scenes import COUNTER, SLIP, hexing

from foecraft.agents.features.columns import COLUMNS
from foecraft.agents.features.trials import TRIAL_DICE
from foecraft.rules.engine.chance import below, draw
from foecraft.rules.fight import Fight
from foecraft.rules.generators import KINDS, generate_homemade


def squashed(value):
    return pytest.approx(3 * value / (3 + abs(value)), abs=1e-5)


@np.errstate(over="ignore")
def test_the_trial_dice_are_spread_over_a_d20():
    assert [1 + below(draw(stream, 1), 20) for stream in TRIAL_DICE] == [13, 18, 8, 3]


def test_a_plain_strike_changes_only_hp():
    club = Seen([sure("Ann")], [sure("Orc")]).options["Club on Orc"]
    assert (club["damage"], club["foe_hp"]) == (squashed(0.6), squashed(-0.6))
    later = COLUMNS["option"][slice(*map(COLUMNS["option"].index, ("lasts", "swing")))]
    assert not any(club[name] for name in later)


def test_the_last_blow_wins():
    assert Seen([sure("Ann")], [sure("Orc", hp=20)]).options["Club on Orc"]["wins"] == 1


def test_a_block_halves_the_next_blow():
    assert Seen([sure("Ann")], [sure("Orc")]).options["Block"]["foe_offence"] == squashed(-0.6)


@pytest.mark.parametrize(("turns", "late"), [(1, 0), (5, -1.2)])
def test_a_lost_turn_counts_for_as_long_as_it_lasts(turns, late):
    spell = hexing("charm", "normal", turns=turns) | {"accuracy": 100}
    charm = Seen([sure("Ann", spells=[spell])], [sure("Orc")]).options["Hex on Orc"]
    assert (charm["foe_offence"], charm["foe_late_offence"]) == (squashed(-1.2), squashed(late))


def test_a_status_on_the_immune_changes_nothing():
    spell = hexing("charm", "normal")
    seen = Seen(
        [sure("Ann", spells=[spell])],
        [sure("Orc", passives=[{"name": "Calm", "immune": ["charm"]}])],
    )
    assert seen.options["Hex on Orc"]["swing"] == 0


def test_danger_counts_only_those_who_act_first_as_soon():
    seen = Seen([sure("Ann", spd=12), sure("Bob", spd=8)], [sure("Orc")])
    assert seen.units["Ann"]["exposure_soon"] == seen.units["Bob"]["exposure_soon"] == squashed(0.2)
    assert seen.units["Orc"]["exposure"] == squashed(0.4)
    assert seen.units["Orc"]["exposure_soon"] == squashed(0.2)


def test_an_interrupt_sees_the_strike_that_it_would_answer():
    seen = Seen([sure("Ann", skills=[SLIP, COUNTER])], [sure("Orc")], ["Hold", "Club on Ann"])
    assert seen.units["Ann"]["incoming"] == squashed(0.4)
    slip = next(row for label, row in seen.options.items() if label.startswith("Slip"))
    assert slip["own_hp"] > 0


class TestInventedMechanics:
    def test_a_home_made_status(self):
        sleep = {"name": "Doze", "turns": 1, "forbids": "all"}
        spell = {"name": "Lull", "cost": 0, "accuracy": 100, "inflicts": "Doze"}
        seen = Seen([sure("Ann", spells=[spell])], [sure("Orc")], statuses=[sleep])
        assert seen.options["Lull on Orc"]["foe_offence"] == squashed(-1.2)

    def test_thorns(self):
        thorns = {"when": "struck", "effects": [{"hurt": 7, "to": "target"}]}
        seen = Seen(
            [sure("Ann")], [sure("Orc", passives=[{"name": "Spines", "triggers": [thorns]}])]
        )
        assert seen.options["Club on Orc"]["own_hp"] == squashed(-0.21)

    def test_a_wind_up(self):
        slam = {"name": "Slam", "power": 40, "accuracy": 100, "crit": 0, "windup": 1}
        seen = Seen([sure("Ann", skills=[slam])], [sure("Orc")])
        assert seen.options["Slam on Orc"]["foe_drift"] == squashed(-1.5)

    def test_goals(self):
        goals = [{"if": "Chief.down", "wins": "party"}, {"if": "round > 8", "wins": "enemies"}]
        seen = Seen([sure("Ann")], [sure("Orc"), sure("Chief")], goals=goals)
        assert (seen.units["Chief"]["vital"], seen.units["Orc"]["vital"]) == (1, 0)
        assert seen.situation["waiting_loses"] == pytest.approx(4 / (4 + 8))

    def test_arrivals(self):
        seen = Seen([sure("Ann")], [sure("Orc"), sure("Imp", arrives="round >= 3")])
        assert seen.situation["foe_growth"] == squashed(1)


def test_features_are_bounded_and_tell_nothing_of_the_dice_or_the_round_limit():
    random = np.random.default_rng(0)
    encounters = ["lich-tomb", "cliff-raid", "swamp-retreat", "tunnel"]
    encounters += [generate_homemade(seed, kind) for seed in range(3) for kind in KINDS]
    for encounter in encounters:
        fight = Fight(encounter)
        while not fight.outcome and fight.view().round < 5:
            before, other = fight.states.tobytes(), fight.copy()
            other.states["dice"] += 1
            other.states["round_limit"] = other.states["round_number"]
            ours, theirs, brief = extract(fight), extract(other), extract(fight, False)
            assert fight.states.tobytes() == before
            assert all(np.array_equal(*pair) for pair in zip(ours, theirs, strict=True))
            assert all(np.array_equal(*pair) for pair in zip(ours[:2], brief[:2], strict=True))
            assert all(np.abs(rows).max() <= 3 for rows in ours[:3])
            fight.apply(fight.actions()[random.integers(len(fight.actions()))])
