import numpy as np
import pytest
from pettingzoo import test as suite

from foecraft.env import EncounterAECEnv


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mix", ["lich-tomb", "psy-skirmish", ["duel", "goblin-ambush"]])
def test_it_passes_pettingzoos_tests(mix):
    suite.api_test(EncounterAECEnv(mix, shaping=0.5), num_cycles=300)
    suite.seed_test(lambda: EncounterAECEnv(mix), num_cycles=20)


def test_the_fallen_share_their_sides_result(duel, fighter):
    encounter = duel(ann={"hp": 1})
    encounter["party"].append(fighter("Cy", 10))
    env, turns, totals = EncounterAECEnv(encounter), [], {}
    env.reset(seed=0)
    for agent in env.agent_iter():
        _, reward, terminated, _, info = env.last()
        totals[agent] = totals.get(agent, 0) + reward
        if terminated:
            assert info["outcome"] == "party"
            env.step(None)
        else:
            turns.append(info["name"])
            env.step(next(n for n, act in env.legal_actions().items() if act.kind == "attack"))
    assert turns == ["Ann", "Bob", "Cy"]
    assert totals == {"party_0": 1, "party_1": 1, "enemies_0": -1}


def test_each_agent_sees_from_its_own_place(duel):
    env = EncounterAECEnv(duel(bob={"hp": 5}))
    env.reset(seed=0)
    own_hp = env.layout.observation_names().index("combatant_0.hp_share")
    assert [env.observe(agent)["observation"][own_hp] for agent in env.agents] == [1, 0.25]
    assert np.flatnonzero(env.observe("enemies_0")["action_mask"]).tolist() == [0]


def test_an_illegal_action_is_flagged_for_its_agent(duel):
    env = EncounterAECEnv(duel())
    env.reset(seed=0)
    env.step(1)
    env.step(2)
    assert [env.infos[agent]["illegal_action"] for agent in env.agents] == [True, False]
