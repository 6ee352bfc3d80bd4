import copy
import pickle

import gymnasium
import numpy as np
import pytest

from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player
from foecraft.env import EncounterEnv
from foecraft.rules.errors import InputError
from foecraft.rules.fight import Fight

HOLD, STRIKE = 0, 2  # in a duel, ability 0 on row 1


def rewards_of(env, action):
    env.reset(seed=0)
    rewards, done = [], False
    while not done:
        _, reward, done, truncated, info = env.step(action)
        rewards.append(reward)
        assert truncated is False
    return rewards, info


def history(env, seed, steps=60):
    env.action_space.seed(0)
    seen, info = [], env.reset(seed=seed)[1]
    for _ in range(steps):
        observation, reward, done, _, info = env.step(env.action_space.sample(info["action_mask"]))
        seen.append((observation.tobytes(), reward))
        if done:
            info = env.reset()[1]
    return seen


@pytest.mark.parametrize(
    ("side", "action", "rewards", "outcome"),
    [
        ("party", STRIKE, [0, 1], "party"),
        ("party", HOLD, [0, -1], "enemies"),
        ("enemies", STRIKE, [-1], "party"),
    ],
)
def test_the_result_reaches_the_learner_whoever_struck_last(duel, side, action, rewards, outcome):
    earned, info = rewards_of(EncounterEnv(duel(), side), action)
    assert earned == rewards
    assert (info["outcome"], info["side"], info["rounds"]) == (outcome, side, 2)
    assert info["is_success"] is (side == outcome)


def test_a_win_for_the_enemies_is_their_reward(duel):
    assert rewards_of(EncounterEnv(duel(ann={"hp": 15}), "Enemies", "greedy"), STRIKE)[0] == [1]


def test_a_draw_comes_at_the_house_rules_limit_and_pays_as_a_loss(duel):
    passive = duel(bob={"tactics": [{"do": "hold"}]})
    rewards, info = rewards_of(EncounterEnv(passive, house_rules={"max_rounds": 3}), HOLD)
    assert rewards == [0, 0, -1]
    assert (info["outcome"], info["is_success"]) == ("draw", False)
    env = EncounterEnv(passive, house_rules={"max_rounds": 1}, reward={"loss": -5})
    assert rewards_of(env, HOLD)[0] == [-5]


def test_a_fight_lost_before_the_first_move_takes_one_step(duel):
    env = EncounterEnv(duel(bob={"hp": 1}), "enemies", shaping=1.0, strict=True)
    observation, info = env.reset(seed=0)
    assert observation in env.observation_space
    assert np.flatnonzero(info["action_mask"]).tolist() == [HOLD]
    assert rewards_of(env, HOLD)[0] == [-1]


def test_shaping_is_the_discounted_change_in_the_lead(duel):
    # Bob meets his first decision at 5/20 against 10/20, and then at 5/20 against 10/20 again.
    start = duel(ann={"hp": 10, "tactics": [{"if": "round > 1", "do": "hold"}]}, max_rounds=2)
    env = EncounterEnv(start, "enemies", shaping=2.0, gamma=0.9, reward={"draw": 0})
    potential = 2.0 * (5 / 20 - 10 / 20)
    assert rewards_of(env, HOLD)[0] == pytest.approx([0.9 * potential - potential, -potential])


def test_shaping_leaves_the_discounted_return_as_it_was():
    env = EncounterEnv("mirror-3v3", opponent="random", shaping=1.0, gamma=0.9)
    env.reset(seed=0)
    fighters = env.fight().view().fighters.values()
    health = {
        side: sum(f.hp for f in fighters if f.side == side)
        / sum(f.max_hp for f in fighters if f.side == side)
        for side in ("party", "enemies")
    }
    rewards, info = rewards_of(env, HOLD)
    assert info["outcome"] == "enemies" and np.count_nonzero(rewards) > 2
    expected = -(0.9 ** (len(rewards) - 1)) - (health["party"] - health["enemies"])
    assert np.polyval(rewards[::-1], 0.9) == pytest.approx(expected, abs=1e-5)


def test_an_illegal_action_holds_and_is_flagged(duel):
    env, twin = EncounterEnv(duel()), EncounterEnv(duel())
    env.reset(seed=0), twin.reset(seed=0)
    at_itself, held = env.step(1), twin.step(HOLD)
    assert (at_itself[4]["illegal_action"], held[4]["illegal_action"]) == (True, False)
    assert (at_itself[0] == held[0]).all()


def test_strict_refuses_an_illegal_action_and_changes_nothing(duel):
    env = EncounterEnv(duel(), strict=True)
    env.reset(seed=0)
    before = env.fight().to_json()
    with pytest.raises(InputError, match=r"action 1 \(ability_0.combatant_0\) is not legal"):
        env.step(1)
    assert env.fight().to_json() == before


@pytest.mark.parametrize("action", [-1, 10**12, 1.5, None, "hold", [0, 1]])
def test_what_is_no_action_at_all_raises(duel, action):
    env = EncounterEnv(duel())
    env.reset(seed=0)
    with pytest.raises(InputError, match="whole number from 0 to 16"):
        env.step(action)


def test_what_was_returned_is_the_callers_to_keep_or_change(duel):
    env = EncounterEnv(duel())
    observation, info = env.reset(seed=0)
    kept, mask = observation.copy(), info["action_mask"].copy()
    info["action_mask"][:] = 0
    assert mask.dtype == np.int8 and (env.action_masks() == mask).all()
    env.step(np.array(STRIKE))
    assert (observation == kept).all()


@pytest.mark.parametrize("encounter", ["goblin-ambush", "psy-skirmish"])
def test_episodes_are_the_seeds_fights_in_order(encounter):
    env = EncounterEnv(encounter, "enemies", "random")
    for number in range(3):
        env.reset(seed=7 if number == 0 else None)
        fight, done = Fight(encounter, 7, number=number), False
        lineup = Lineup.of_sides(fight.setup, make_player("random"), make_player("greedy"))
        while not fight.outcome:
            action = lineup.act(fight)
            if fight.actor.side == "enemies":
                assert not done
                _, _, done, _, info = env.step(env.layout.number(fight, action))
            fight.apply(action)
        assert done and (info["outcome"], info["rounds"]) == (fight.outcome, fight.round)


def test_a_seed_fixes_the_mix_the_side_the_opponent_and_the_dice():
    env = EncounterEnv(["duel", "mirror-2v2"], "either", ["random", "greedy"])
    assert history(env, 1) == history(env, 1) != history(env, 2)
    assert history(EncounterEnv(), None) != history(EncounterEnv(), None)


def test_a_users_agent_can_be_the_opponent(duel):
    class Pacifist:
        def act(self, view, actions):
            assert view.me.name == "Ann"
            return actions[0]

    assert rewards_of(EncounterEnv(duel(), "enemies", Pacifist()), STRIKE)[0] == [0, 1]


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alone(clone):
    env = EncounterEnv("mirror-2v2", render_mode="ansi")
    env.reset(seed=3)
    twin = clone(env)
    ahead = [(env.step(HOLD)[0].tolist(), env.render()) for _ in range(3)]
    assert ahead == [(twin.step(HOLD)[0].tolist(), twin.render()) for _ in range(3)]


def test_rendering_tells_the_latest_step(duel, capsys):
    env = EncounterEnv(duel(), render_mode="ansi")
    env.reset(seed=0)
    env.step(STRIKE)
    text = env.render()
    assert "Ann attacks Bob with Club. It hits Bob for 15." in text and "5/20" in text
    assert "Bob attacks Ann" in text
    env.step(STRIKE)
    assert "Bob attacks Ann" not in env.render()
    shown = EncounterEnv(duel(), render_mode="human")
    shown.reset(seed=0)
    shown.step(STRIKE)
    assert text in capsys.readouterr().out


def test_rendering_changes_no_fight():
    assert history(EncounterEnv(render_mode="ansi"), 4) == history(EncounterEnv(), 4)


def test_a_step_needs_a_reset_at_first_and_after_an_ending(duel):
    env = EncounterEnv(duel())
    for _ in range(2):
        with pytest.raises(gymnasium.error.ResetNeeded):
            env.step(HOLD)
        rewards_of(env, HOLD)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"side": "enemy"}, "Did you mean 'enemies'"),
        ({"opponent": "gready"}, "Did you mean 'greedy'"),
        ({"opponent": []}, "at least one opponent"),
        ({"encounter": []}, "at least one encounter"),
        ({"encounter": ["duel", "psy-duel"]}, "one ruleset"),
        ({"encounter": "mirror-4v4", "max_combatants": 7}, "needs max_combatants of 8"),
        ({"encounter": "mirror-4v4", "max_abilities": 1}, "needs max_abilities"),
        ({"max_combatants": 33}, "from 1 to 32"),
        ({"house_rules": {"max_round": 3}}, "max_rounds"),
        ({"shaping": -1}, "shaping"),
        ({"render_mode": "video"}, "unknown render mode"),
    ],
)
def test_bad_settings_are_named(settings, message):
    with pytest.raises(InputError, match=message):
        EncounterEnv(**settings)


def test_a_misspelt_argument_is_named():
    with pytest.raises(TypeError, match="Did you mean 'shaping'"):
        EncounterEnv(shapping=1)
