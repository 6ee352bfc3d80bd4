import json
import math
import re
from pathlib import Path

import pytest
from hypothesis import given
from random_encounters import SEEDS, Author, seeded
from scenes import BOLT, SLIP, Scene, duel, fighter, hexing

from foecraft.agents.advice import rank, win_chance
from foecraft.agents.lineup import Lineup
from foecraft.agents.opinion import opinion, seat_for
from foecraft.agents.player import Player, Rating
from foecraft.agents.registry import make_player
from foecraft.rules.fight import Fight
from foecraft.rules.wording import as_chance

CASES = Path(__file__).parents[1] / "cases"
LAVA = {"name": "Lava", "damage": "9", "escape": {"stat": "spd", "grade": "easy"}}


def reasons(scene, agent="greedy"):
    options = rank(make_player(agent), scene.fight)
    return {option.action.label: option.reason.partition(": ")[2] for option in options}


@pytest.mark.parametrize(
    ("ann", "orc", "label", "expected"),
    [
        # 0.75 x 15, and 0.1 x 20 for a crit, which always drops.
        ({}, {"hp": 20}, "Sword on Orc", "85% to hit, 13 damage expected, 10% to drop Orc"),
        (
            {"spells": [BOLT | {"accuracy": 50}]},
            {},
            "Bolt on Orc",
            "50% to hit, 7 damage expected, for 1 of 3 charges",
        ),
        # Three faces of the d4 inflict it, and resisting takes away the light one.
        (
            {"spells": [{"name": "Hex", "cost": 0, "accuracy": 80, "inflicts": "burn"}]},
            {"resists": "burn"},
            "Hex on Orc",
            "80% to hit, 40% to inflict Burn",
        ),
        # 1d8 + 10 - 16 is above 0 on two faces.
        (
            {"spells": [hexing("stun", "light")]},
            {"body": 16},
            "Hex on Orc",
            "100% to hit, 25% to inflict Stun",
        ),
        (
            {"spells": [hexing("burn", "light")]},
            {"statuses": {"burn": "severe"}},
            "Hex on Orc",
            "100% to hit, 0% to renew or worsen Burn",
        ),
        (
            {"items": ["Potion x2"], "hp": 90},
            {},
            "Potion on Ann",
            "restores 10 HP (90 of 100 left), 2 uses left",
        ),
        # 0.75 x 15 + 0.1 x 51
        ({}, {}, "Evade", "50% to avoid each strike, with about 16 damage likely from Orc"),
        ({"skills": [SLIP]}, {}, "Hold", "keeps 1 action for Slip"),
    ],
)
def test_a_reason_gives_the_real_numbers(ann, orc, label, expected):
    assert reasons(duel(ann, orc))[label] == expected


def test_a_reason_tells_of_a_guard_a_feat_and_an_interrupt():
    guarded = Scene([fighter("Ann"), fighter("Bo")], [fighter("Orc")]).do("Guard Bo").do("Hold")
    assert reasons(guarded)["Sword on Bo"].startswith("Ann guards and takes it, 85% to hit")
    caught = duel({"hazard": "Lava"}, field={"hazards": [LAVA]})
    assert reasons(caught)["Escape"] == "45% to get out of Lava"  # 12 or more, with SPD 10
    struck = duel({"skills": [SLIP]}).do("Hold").do("Sword on Ann")
    assert reasons(struck)["Slip"] == "75% to make Orc's Sword miss"


def test_a_near_certainty_is_not_called_certain():
    chances = [as_chance(chance) for chance in (0, 0.001, 0.5, 0.999, 1)]
    assert chances == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_player_can_give_its_own_order_and_grounds():
    class Pacifist(Player):
        name = "pacifist"

        def rate(self, fight):
            return [Rating(0, 0, 0.25, "Violence solves nothing")]

    first, second, *_ = rank(Pacifist(), duel().fight)
    assert (first.action.kind, first.win_chance) == ("hold", 0.25)
    assert first.reason.endswith("; 25% to win. Violence solves nothing")
    assert (second.action.label, second.win_chance) == ("Sword on Orc", None)


@pytest.mark.parametrize("ruleset", ["tension", "psy"])
@seeded(25)
@given(seed=SEEDS)
def test_every_agent_ranks_every_action_of_any_fight(ruleset, seed):
    author = Author(seed)
    fight = Fight(author.encounter(ruleset), seed)
    names = ["auto", "random", "script", "greedy", "controller@careless", "coward", "search@8"]
    players = [make_player(name) for name in names]
    for _ in range(12):
        if fight.outcome:
            break
        player, before = author.choice(players), fight.states.tobytes()
        options = rank(player, fight)
        assert fight.states.tobytes() == before
        assert options[0].action == Lineup.of_sides(fight.setup, player, player).act(fight)
        assert sorted(one.action.label for one in options) == sorted(
            action.label for action in fight.actions()
        )
        assert not any(re.search(r"\b(nan|inf|np)\b|: $", one.reason) for one in options)
        assert all(map(math.isfinite, opinion(fight, seat_for(None, fight, 0)).worths.values()))
        assert 0 <= win_chance(fight, rollouts=2) <= 1
        fight.apply(author.action(fight))


@pytest.mark.parametrize("case", ["plain-duel", "psy-duel"])
def test_the_win_chance_is_the_exact_one_and_blind_to_the_dice(case):
    exact = json.loads((CASES / "expected.json").read_text())[case]
    fight, script = Fight(CASES / f"{case}.yaml", endless=True), make_player("script")
    lineup = Lineup.of_sides(fight.setup, script, script)
    chance = win_chance(fight, "party", lineup=lineup, rollouts=20_000)
    assert chance == pytest.approx(exact["party"] + exact["draw"] / 2, abs=0.015)
    fight.states["dice"] += 1
    assert win_chance(fight, "enemies", lineup=lineup, rollouts=20_000) == pytest.approx(1 - chance)


def test_a_finished_fight_has_a_sure_result_and_no_options():
    fight = duel(orc={"hp": 1}).do("Sword on Orc", 10).fight
    assert (win_chance(fight), win_chance(fight, "enemies")) == (1, 0)
    assert rank(make_player("search"), fight) == []
