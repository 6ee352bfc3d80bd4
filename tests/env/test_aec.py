import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from pettingzoo import test as suite

from foecraft.env import EncounterAECEnv


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mix", ["lich-tomb", "psy-skirmish", ["duel", "goblin-ambush"]])
def test_it_passes_pettingzoos_tests(mix):
    suite.api_test(EncounterAECEnv(mix, shaping=0.5, version=1), num_cycles=300)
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


def returns_of(env, gamma):
    """Each agent's return, discounted at its own decisions, and the lead at its first one."""
    env.reset(seed=2)
    returns, decisions, leads = {}, {}, {}
    for agent in env.agent_iter():
        _, reward, terminated, _, _ = env.last()
        taken = decisions[agent] = decisions.get(agent, -1) + 1
        returns[agent] = returns.get(agent, 0) + reward * gamma ** max(taken - 1, 0)
        if not terminated and not taken:
            view = env.fight().view()
            sides = [
                [f for f in view.fighters.values() if (f.side == view.me.side) == own]
                for own in (1, 0)
            ]
            own, other = (sum(f.hp for f in it) / sum(f.max_hp for f in it) for it in sides)
            leads[agent] = own - other
        env.step(None if terminated else env.action_of("greedy"))
    return returns, leads


def test_shaping_moves_each_agents_return_by_a_constant_alone():
    plain, leads = returns_of(EncounterAECEnv("mirror-3v3", gamma=0.8), 0.8)
    shaped, _ = returns_of(EncounterAECEnv("mirror-3v3", gamma=0.8, shaping=2), 0.8)
    assert any(leads.values())
    expected = {agent: value - 2 * leads.get(agent, 0) for agent, value in plain.items()}
    assert shaped == pytest.approx(expected, abs=1e-5)


def test_a_draw_pays_both_sides_alike(duel):
    env = EncounterAECEnv(duel(max_rounds=1), reward={"draw": -0.5, "step": -0.25})
    env.reset(seed=0)
    env.step(0)
    env.step(0)
    assert env.rewards == {"party_0": -0.5, "enemies_0": -0.75}
    assert env.last()[1] == -0.75


def test_the_state_keeps_its_rows_whoever_decides(duel):
    env = EncounterAECEnv(duel(bob={"hp": 18}), version=1)
    env.reset(seed=0)
    names = env.layout.observation_names()
    wanted = [names.index(f"combatant_{row}.{key}") for key in ("hp", "deciding") for row in (0, 1)]
    assert env.state()[wanted] == pytest.approx([0.2, 0.18, 1, 0])
    env.step(2)
    assert env.state()[wanted] == pytest.approx([0.2, 0.03, 0, 1])
    assert env.state() in env.state_space


def test_a_larger_encounter_brings_its_agents():
    env = EncounterAECEnv("duel", max_combatants=4, max_abilities=8)
    env.set_encounters("mirror-2v2")
    env.reset(seed=0)
    assert env.agents == env.possible_agents == ["party_0", "party_1", "enemies_0", "enemies_1"]
    with pytest.raises(ValueError, match="unknown option"):
        env.reset(options={"sead": 1})


def test_it_must_be_reset_first():
    game = EncounterAECEnv("duel")
    for use in (lambda: game.step(0)), (lambda: game.observe("party_0")), game.state:
        with pytest.raises(ResetNeeded):
            use()
