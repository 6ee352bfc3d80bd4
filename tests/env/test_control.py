"""What a practitioner steers: rewards, events, the next fight, copies, and agents' choices."""

import numpy as np
import pytest

from foecraft.agents import make_player
from foecraft.analysis import simulate
from foecraft.env import EncounterEnv, EncounterVectorEnv, Layout, from_model
from foecraft.rules import Fight, InputError, load_encounter

HOLD, STRIKE = 0, 2  # in a duel, ability 0 on row 1


class Pacifist:
    def act(self, view, actions):
        return actions[0]


def play(env, action, **reset):
    env.reset(**reset)
    rewards, done = [], False
    while not done:
        _, reward, done, _, info = env.step(env.action_of(action) if action == "greedy" else action)
        rewards.append(reward)
    return rewards, info


@pytest.mark.parametrize(
    ("opponent", "action", "rewards"),
    [
        ("greedy", STRIKE, [-0.01, 2 * (1 - 0.5 * 2 / 4) - 0.01]),
        ("greedy", HOLD, [-0.01, -3.01]),
        (Pacifist(), HOLD, [-0.01, -0.01, -0.01, -0.76]),
    ],
)
def test_each_result_has_its_own_reward(duel, opponent, action, rewards):
    reward = {"win": 2, "loss": -3, "draw": -0.75, "step": -0.01, "sooner": 0.5}
    env = EncounterEnv(duel(max_rounds=4), opponent=opponent, reward=reward)
    assert play(env, action)[0] == pytest.approx(rewards)


@pytest.mark.parametrize(
    ("opponent", "action", "last"),
    [("greedy", STRIKE, 1 + 2 * 5 / 20), ("greedy", HOLD, -1 - 2), (Pacifist(), HOLD, -1 - 2)],
)
def test_the_margin_is_the_winners_hp_and_a_draw_is_the_worst_loss(duel, opponent, action, last):
    env = EncounterEnv(duel(max_rounds=4), opponent=opponent, reward={"margin": 2})
    assert play(env, action)[0][-1] == last


@pytest.mark.parametrize(
    ("reward", "message"),
    [
        ({"drw": -1}, "Did you mean 'draw'"),
        ({"draw": "-1"}, "must be a number"),
        ({"win": float("nan")}, "must be a number"),
        ({"sooner": 2}, "from 0 to 1"),
        (-1, "is a mapping"),
    ],
)
def test_a_bad_reward_is_named(reward, message):
    with pytest.raises(InputError, match=message):
        EncounterEnv(reward=reward)


@pytest.mark.parametrize("opponent", ["greedy", "search@20"])
def test_a_step_tells_its_events_and_none_of_an_agents_trials(duel, opponent):
    env = EncounterEnv(duel(ann={"hp": 15}), opponent=opponent, events=True)
    assert env.reset(seed=0)[1]["events"][0].kind == "round"
    events = env.step(STRIKE)[4]["events"]
    told = [(one.kind, one.who, one.amount) for one in events if one.kind in ("hits", "falls")]
    assert told == [("hits", "ann", 15), ("hits", "bob", 15), ("falls", "ann", 0)]


def test_a_curriculum_changes_later_fights_only(duel):
    env = EncounterEnv(duel(), house_rules={"max_rounds": 3})
    env.reset(seed=0)
    env.set_encounters([duel(), duel(bob={"hp": 1})], weights=[0, 1])
    env.set_opponents(Pacifist())
    env.step(HOLD)
    info = env.step(HOLD)[4]
    assert (info["outcome"], info["encounter"], info["opponent"]) == ("enemies", -1, -1)
    rewards, info = play(env, HOLD)
    assert (rewards, info["encounter"], info["opponent"]) == ([0, 0, -1], 1, 0)
    with pytest.raises(InputError, match="needs max_combatants of 8"):
        env.set_encounters("mirror-4v4")
    assert play(env, STRIKE)[0] == [1]


def test_options_choose_one_episode(duel):
    env = EncounterEnv([duel(), duel(max_rounds=1)], "either", "greedy")
    options = {"encounter": duel(max_rounds=7), "opponent": Pacifist(), "side": "enemies"}
    info = play(env, HOLD, seed=0, options=options)[1]
    assert (info["outcome"], info["rounds"], info["side"]) == ("draw", 7, "enemies")
    assert {play(env, HOLD)[1]["rounds"] for _ in range(12)} == {1, 2}
    assert {play(env, HOLD, options={"encounter": 1})[1]["rounds"] for _ in range(6)} == {1}


def test_a_reset_plays_on_from_a_given_fight():
    fight = Fight("mirror-2v2", 5, number=17)
    env = EncounterEnv(["duel", "mirror-2v2"], fight.actor.side)
    env.reset(seed=5, options={"fight": 17, "encounter": 1})
    assert env.fight().to_json() == fight.to_json()
    while fight.round < 2 or fight.actor.side != env.fight().actor.side:
        fight.apply(fight.actions()[1 % len(fight.actions())])
    saved = fight.to_json()
    for given in (fight, saved):
        env.reset(options={"fight": given})
        assert env.fight().to_json() == saved
    assert play(env, "greedy", options={"fight": fight}) and fight.to_json() == saved


def test_a_vector_plays_one_fight_out_on_different_dice():
    fight = Fight("duel", 1)
    envs = EncounterVectorEnv(16, "duel", fight.actor.side, "greedy")
    observations, _ = envs.reset(seed=0, options={"fight": fight})
    assert (observations == envs.layout.observe(fight)[0]).all()
    for _ in range(2):
        observations = envs.step(envs.actions_of("greedy"))[0]
    assert len(np.unique(observations, axis=0)) > 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"encouter": "duel"}, "Did you mean 'encounter'"),
        ({"encounter": 1}, "no encounter 1"),
        ({"encounter": "horde"}, "needs max_combatants"),
        ({"encounter": "psy-duel"}, "is a psy encounter"),
        ({"side": "enemies"}, "side='either'"),
        ({"fight": "duel"}, "is a Fight, its JSON or its number"),
    ],
)
def test_a_bad_option_is_named_and_changes_nothing(options, message):
    env = EncounterEnv("duel")
    env.reset(seed=0)
    before = env.fight().to_json()
    with pytest.raises(InputError, match=message):
        env.reset(seed=1, options=options)
    assert env.fight().to_json() == before


def test_a_planners_copy_has_other_dice_and_leaves_the_original_alone():
    def future(env):
        return b"".join(env.step(env.action_of("greedy"))[0].tobytes() for _ in range(6))

    env, untouched = (EncounterEnv("mirror-3v3", opponent="greedy", events=True) for _ in range(2))
    observation, _ = env.reset(seed=0)
    untouched.reset(seed=0)
    assert (env.layout.observe(env.copy().fight())[0] == observation).all()
    futures = [future(env.copy(seed)) for seed in (None, None, 0, 1, 1)]
    assert futures[3] == futures[4] and len({*futures, real := future(env)}) == 5
    assert real == future(untouched)


@pytest.mark.parametrize(
    ("agent", "morale"),
    [
        ("greedy", False),
        ("random", False),
        ("search@10", False),
        (Pacifist(), False),
        ("coward", True),
    ],
)
def test_a_teachers_actions_are_those_that_it_takes_in_a_simulation(agent, morale):
    encounter = load_encounter("mirror-2v2", {"morale": morale})
    env, endings, taken = EncounterEnv(encounter, opponent="greedy", strict=True), [], set()
    for number in range(5):
        env.reset(seed=3, options={"fight": number})
        done = False
        while not done:
            taken.add(env.layout.action_names()[action := env.action_of(agent)])
            _, _, done, _, info = env.step(action)
        endings.append((info["rounds"], info["is_success"]))
    expected = simulate(encounter, agent, "greedy", fights=5, seed=3, workers=1)
    assert np.mean(endings, 0) == pytest.approx([expected.mean_rounds, expected.party_wins / 5])
    assert bool(taken & {"flee", "surrender"}) == morale


def test_under_morale_the_learner_may_leave_as_its_opponent_may(duel):
    env = EncounterEnv([duel(morale=True), duel()], events=True)
    *_, flee, surrender = range(env.action_space.n)
    assert env.action_space.n == EncounterEnv(duel()).action_space.n + 2
    assert Layout.of_spaces("tension", env.observation_space, env.action_space) == env.layout
    for number, kind in (flee, "flee"), (surrender, "surrender"):
        env.reset(options={"encounter": 0})
        action = env.legal_actions()[number]
        assert (action.kind, env.layout.number(env.fight(), action)) == (kind, number)
        _, reward, done, _, info = env.step(number)
        assert (reward, done) == (-1, True) and f"{kind}s" in [one.kind for one in info["events"]]
    assert not env.reset(options={"encounter": 1})[1]["action_mask"][flee:].any()
    assert env.step(flee)[4]["illegal_action"]
    with pytest.raises(InputError, match="can_flee=True"):
        EncounterEnv(duel()).set_encounters(duel(morale=True))


def test_a_label_is_no_action(duel):
    fight = Fight(duel())
    for use in fight.apply, fight.preview, lambda it: Layout("tension", 2, 1).number(fight, it):
        with pytest.raises(InputError, match="'Hold' is no Action"):
            use("Hold")


@pytest.mark.parametrize("shape", ["flat", "dict"])
def test_an_agent_is_shown_what_its_model_trained_on(shape):
    env = EncounterEnv("mirror-2v2", opponent="greedy", version=1, observation=shape)
    layout, shown = env.layout, []

    class Wrapped:
        def act(self, view, actions):
            shown.append(layout.observe(view))
            return layout.action(view, np.flatnonzero(shown[-1][1])[-1])

    def last_legal(observations, masks):
        return np.broadcast_to(np.arange(masks.shape[1]), masks.shape)

    observation, info = env.reset(seed=0)
    for _ in range(8):
        number = env.action_of(Wrapped())
        np.testing.assert_equal(shown[-1], (observation, info["action_mask"]))
        assert number == env.action_of(from_model(last_legal, layout))
        assert number == np.flatnonzero(info["action_mask"])[-1]
        observation, *_, info = env.step(number)


def test_a_model_samples_by_its_logits_and_can_be_an_opponent(duel):
    def three_to_one(observations, masks):
        logits = np.full(masks.shape, -np.inf)
        logits[:, [HOLD, STRIKE]] = np.log([1, 3])
        return logits

    model = from_model(three_to_one, Layout("tension", 2, 1), deterministic=False)
    envs = EncounterVectorEnv(1000, duel(ann={"hp": 1}), opponent=make_player(model))
    envs.reset(seed=0)
    assert envs.step(np.zeros(1000, int))[2].mean() == pytest.approx(0.75, abs=0.045)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ([[0, 0]], "must return the shape"),
        ([99], "from 0 to 16"),
        ([[np.nan] * 17], "not a number"),
    ],
)
def test_a_models_bad_answer_is_named(duel, answer, message):
    with pytest.raises(InputError, match=message):
        simulate(duel(), from_model(lambda *_: answer, Layout("tension", 2, 1)), fights=1)
