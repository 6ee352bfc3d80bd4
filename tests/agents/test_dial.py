from collections import Counter
from itertools import pairwise

import pytest
from scenes import BOLT, Scene, fighter

from foecraft.agents.advice import rank
from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player
from foecraft.analysis import simulate
from foecraft.rules.encounter import DIAL

PSY_TEAM = [
    {"name": "Brute", "physical": 4, "mental": 1, "powers": [{"name": "Spark", "level": 2}]},
    {"name": "Seer", "physical": 2, "mental": 4, "powers": [{"name": "Lance", "level": 4}]},
    {"name": "Youth", "physical": 3, "mental": 2, "powers": [{"name": "Push", "level": 1}]},
]
PSY_MIRROR = {"ruleset": "psy", "party": PSY_TEAM, "enemies": PSY_TEAM}


class FirstStrike:
    def act(self, view, actions):
        return actions[1]


def scene(**ann):
    party = [fighter("Ann", spells=[BOLT], hp=99, items=["Potion"], **ann), fighter("Bo")]
    return Scene(party, [fighter("Orc", hp=40), fighter("Imp"), fighter("Elf", hp=90)]).fight


def habits(agent, fight, times=200):
    player, counts = make_player(agent), Counter()
    lineup = Lineup.of_sides(fight.setup, player, player)
    for stream in range(times):
        fight.states["agent_rng"] = stream
        counts[lineup.act(fight).label] += 1
    return counts


@pytest.mark.parametrize(
    ("encounter", "agent", "fights"),
    [
        ("mirror-3v3", "tactician", 6000),
        ("mirror-4v4", "berserker", 12_000),
        (PSY_MIRROR, "tactician", 6000),
    ],
)
def test_the_five_steps_come_out_in_order(encounter, agent, fights):
    scores = [
        simulate(encounter, f"{agent}@{step}", f"{agent}@average", fights=fights, workers=1).score()
        for step in DIAL
    ]
    assert all(worse.high < better.low for worse, better in pairwise(scores))


@pytest.mark.parametrize("agent", ["tactician", "greedy", "script", FirstStrike()])
def test_any_agent_slips_when_careless_and_never_when_ruthless(agent):
    steady = habits(agent, scene(), 20)
    assert habits(make_player(agent, dial="ruthless"), scene(), 20) == steady
    careless = habits(make_player(agent, dial="careless"), scene())
    assert len(careless) > 3
    assert careless.most_common(1)[0][0] in steady


def test_even_a_blunderer_does_nothing_absurd():
    counts = habits("tactician@blundering", scene())
    assert not {"Hold", "Potion on Ann"} & set(counts)
    assert sum(times for label, times in counts.items() if " on " in label) > 100


def test_auto_plays_each_combatant_at_its_own_dial_unless_given_one():
    assert len(habits("auto", scene())) == 1
    assert habits("auto", scene(dial="careless")) == habits("tactician@careless", scene())
    assert len(habits("auto@ruthless", scene(dial="careless"))) == 1


@pytest.mark.parametrize("agent", ["tactician", "search@30", FirstStrike()])
def test_advice_owns_up_to_a_lapse(choice, agent):
    fight, player, lapses = scene(), make_player(agent, dial="careless"), 0
    for stream in range(20):
        fight.states["agent_rng"] = stream
        first = rank(player, fight)[0]
        assert first.action.label == choice(player, fight)
        assert ("lapse" in first.reason) == (first.action.label != choice(agent, fight))
        lapses += "lapse" in first.reason
    assert 0 < lapses < 20
