import json
import math
import re
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given
from random_encounters import SEEDS, Author, seeded
from scenes import BOLT, SLIP, Scene, duel, fighter, hexing

from foecraft.agents.action_values import action_values
from foecraft.agents.advice import rank, trial_fights, win_chance
from foecraft.agents.lineup import Lineup
from foecraft.agents.player import Player, RankedAction
from foecraft.agents.registry import make_player
from foecraft.rules.fight import Fight
from foecraft.rules.wording import as_chance

CASES = Path(__file__).parents[1] / "cases"
GAIN = r", adds about (\d+) in 100 to its side's chances"
LAVA = {"name": "Lava", "damage": "9", "escape": {"stat": "spd", "grade": "easy"}}


def reasons(scene, agent="greedy"):
    options = rank(make_player(agent), scene.fight)
    told = {option.action.label: option.reason.partition(": ")[2] for option in options}
    return {label: re.sub(GAIN, "", reason) for label, reason in told.items()}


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
            "40% to inflict Burn (Orc resists)",
        ),
        # 1d8 + 10 - 16 is above 0 on two faces.
        (
            {"spells": [hexing("stun", "light")]},
            {"body": 16},
            "Hex on Orc",
            "25% to inflict Stun (Orc resists)",
        ),
        (
            {"spells": [hexing("burn", "light")]},
            {"statuses": {"burn": "severe"}},
            "Hex on Orc",
            "0% to inflict Burn (Orc has it worse already)",
        ),
        (
            {"items": ["Potion x2"], "hp": 90},
            {},
            "Potion on Ann",
            "Ann regains 10 HP, 2 uses left",
        ),
        ({}, {}, "Evade", "may dodge each blow until its next turn"),
        ({"skills": [SLIP]}, {}, "Hold", "keeps 1 action for Slip"),
    ],
)
def test_a_reason_gives_the_real_numbers(ann, orc, label, expected):
    assert reasons(duel(ann, orc))[label] == expected


def test_a_reason_tells_of_a_guard_a_feat_and_an_interrupt():
    guarded = Scene([fighter("Ann"), fighter("Bo")], [fighter("Orc")]).do("Guard Bo").do("Hold")
    assert reasons(guarded)["Sword on Bo"].endswith("damage expected, Ann takes the blow for Bo")
    caught = duel({"hazard": "Lava"}, field={"hazards": [LAVA]})
    assert reasons(caught)["Escape"].partition(",")[0] == "about 45% that Ann gets out of Lava"
    struck = duel({"skills": [SLIP]}).do("Hold").do("Sword on Ann")
    assert reasons(struck)["Slip"] == "75% to work, about 12 less damage taken"  # 0.75 x 16.35


def test_a_near_certainty_is_not_called_certain():
    chances = [as_chance(chance) for chance in (0, 0.001, 0.5, 0.999, 1)]
    assert chances == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_player_can_give_its_own_order_and_grounds():
    class Pacifist(Player):
        name = "pacifist"

        def rate(self, fight):
            return [RankedAction(0, 0, 0.25, "Violence solves nothing")]

    first, second, *_ = rank(Pacifist(), duel().fight)
    assert (first.action.kind, first.win_chance) == ("hold", 0.25)
    assert first.reason.endswith("; 25% to win. Violence solves nothing")
    assert (second.action.label, second.win_chance) == ("Sword on Orc", None)


@pytest.mark.parametrize("ruleset", ["tension", "psy"])
@seeded(6)
@given(seed=SEEDS)
def test_every_agent_ranks_every_action_of_any_fight(ruleset, seed):
    author = Author(seed)
    fight = Fight(author.encounter(ruleset), seed)
    names = ["auto", "random", "script", "greedy", "controller@careless", "coward", "guided@8"]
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
        found = action_values(fight)
        assert all(math.isfinite(value.worth) for value in found.values.values())
        assert 0 <= win_chance(fight, rollouts=2) <= 1
        fight.apply(author.action(fight))


@pytest.mark.parametrize("case", ["plain-duel", "psy-duel"])
def test_the_win_chance_is_the_exact_one_and_blind_to_the_dice(case):
    exact = json.loads((CASES / "expected.json").read_text())[case]
    fight, script = Fight(CASES / f"{case}.yaml", endless=True), make_player("script")
    lineup = Lineup.of_sides(fight.setup, script, script)
    outcomes = list(islice(trial_fights(fight, lineup), 20_000))
    assert outcomes.count("party") / 20_000 == pytest.approx(exact["party"], abs=0.015)
    fight.states["dice"] += 1
    assert list(islice(trial_fights(fight, lineup), 100)) == outcomes[:100]
    assert win_chance(fight, "enemies") == pytest.approx(1 - win_chance(fight))


def test_a_reason_says_what_a_defence_gains():
    """Burn ends Orc before its second blow. Only evading, one in two, saves Ann."""
    doom = {"name": "Doom", "power": 500, "accuracy": 100, "crit": 0}
    orc = {"weapon": doom, "hp": 6, "armor": 99, "statuses": {"burn": "severe"}}
    jab = {"name": "Jab", "power": 0, "crit": 0}
    scene = duel({"weapon": jab}, orc, house={"burn_severe": "3"})
    best = rank(make_player("tactician"), scene.fight)[0]
    assert best.action.kind == "evade"
    assert int(re.search(GAIN, best.reason)[1]) == pytest.approx(50, abs=10)


def test_a_finished_fight_has_a_sure_result_and_no_options():
    fight = duel(orc={"hp": 1}).do("Sword on Orc", 10).fight
    assert (win_chance(fight), win_chance(fight, "enemies")) == (1, 0)
    assert rank(make_player("search"), fight) == []


def test_an_area_gives_the_number_that_it_should_drop_and_immunity_is_named():
    fight = Fight(Path(__file__).parents[1] / "faults" / "area-odds.yaml")
    told = {one.action.label: one.reason for one in rank(make_player("greedy"), fight)}
    assert "2.1 of them expected to drop" in told["Fireball"]  # 70% for each of three goblins
    assert "0% to inflict Charm (Skeleton is immune)" in told["Lullaby on Skeleton"]


def test_a_reason_tells_what_home_made_effects_and_triggers_would_do():
    leech = BOLT | {"accuracy": 50, "on_hit": [{"heal": "50% of damage", "to": "self"}]}
    thorns = {"when": "struck", "by": "melee", "effects": [{"hurt": 3, "to": "target"}]}
    spines = {"passives": [{"name": "Spines", "triggers": [thorns]}]}
    told = reasons(duel({"spells": [leech], "hp": 50}, spines))
    assert "about 50% that Ann regains 7 HP" in told["Bolt on Orc"]
    assert "about 85% that Ann loses 3 HP" in told["Sword on Orc"]
