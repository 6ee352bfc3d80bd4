import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from foecraft.env import EncounterVectorEnv, batch
from foecraft.env.layout import ONLY_PLACE, alone
from foecraft.env.observations.writing import THE_ACTOR, observe
from foecraft.rules.errors import InputError

ID = "foecraft/Encounter-v0"
SIZE = 4


def own_info(info, at):
    """One environment's share of a vector's `info`: the keys whose twins say so."""
    keys = [key for key in info if not key.startswith("_") and info[f"_{key}"][at]]
    return {k: own_info(info[k], at) if k == "final_info" else info[k][at] for k in keys}


def assert_same(ours, theirs):
    (*arrays, info), (*expected, their_info) = ours, theirs
    assert data_equivalence(arrays, expected, exact=True)
    for at in range(SIZE):
        np.testing.assert_equal(own_info(info, at), own_info(their_info, at))


def written_afresh(layout, fight):
    """The observation and the mask, written over zeros."""
    entries = np.zeros((1, layout.observation_size), np.float32)
    masks, constants = np.zeros((1, layout.action_count), np.int8), layout.constants([fight.setup])
    outputs = entries, masks, ONLY_PLACE
    observe(alone(fight)[:3], ONLY_PLACE, THE_ACTOR, constants, outputs, np.empty(0, np.float32))
    return entries[0], masks[0]


@pytest.mark.parametrize("mode", list(AutoresetMode))
@pytest.mark.parametrize(
    ("name", "seed", "more"),
    [
        ("v0", 5, {"events": True, "render_mode": "ansi"}),
        ("v1", [5, 3, 3, 8], {"observation": "dict"}),
    ],
)
def test_it_behaves_as_gymnasiums_own_vector_of_single_environments(mode, name, seed, more):
    settings = {"encounter": ["duel", "mirror-2v2"], "side": "either", "shaping": 0.5} | more
    settings |= {"opponent": ["greedy", "random"], "max_episode_steps": 5}
    name = f"foecraft/Encounter-{name}"
    ours = gymnasium.make_vec(name, SIZE, autoreset_mode=mode, threads=3, **settings)
    theirs = gymnasium.make_vec(name, SIZE, "sync", {"autoreset_mode": mode}, **settings)
    both, endings = (ours, theirs), np.zeros(2, int)
    assert isinstance(ours, EncounterVectorEnv) and ours.metadata == theirs.metadata | {
        "render_modes": ["ansi", "rgb_array"]
    }
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    assert_same(*(env.reset(seed=seed) for env in both))
    for step in range(24):
        assert data_equivalence(*(env.call("action_masks") for env in both))
        assert tuple(ours.actions_of("greedy")) == theirs.call("action_of", "greedy")
        actions = ours.actions_of("greedy") + (np.arange(SIZE) == step % 8)  # some are illegal
        assert_same(stepped := ours.step(actions), theirs.step(actions))
        assert not ours.render_mode or ours.render() == theirs.render()
        endings += stepped[2].sum(), stepped[3].sum()
        if mode == AutoresetMode.DISABLED and (over := stepped[2] | stepped[3]).any():
            assert_same(*(env.reset(options={"reset_mask": over}) for env in both))
        if step == 7:
            some = {"reset_mask": np.arange(SIZE) < 2, "encounter": 1}
            assert_same(*(env.reset(seed=[1, None, 2, 4], options=dict(some)) for env in both))
        if step == 12:
            for env in both:
                env.call("set_opponents", "script")
    assert endings.all()
    ours.set_attr("level", [1, 2, 3, 4])
    assert ours.get_attr("level") == (1, 2, 3, 4)
    assert ours.get_attr("action_space") == theirs.get_attr("action_space")
    assert ours.get_attr("np_random_seed") == theirs.get_attr("np_random_seed")
    assert ours.get_attr("spec")[0].id == name
    assert ours.get_attr("metadata")[0]["render_modes"] == ["ansi", "human", "rgb_array"]


def test_without_autoreset_a_fight_ends_once(duel):
    envs, strict = (
        EncounterVectorEnv(
            2, duel(bob={"tactics": [{"do": "hold"}]}), autoreset_mode="Disabled", strict=one
        )
        for one in (False, True)
    )
    envs.reset(seed=0), strict.reset(seed=0)
    steps = [envs.step([2, action]) for action in (0, 0, 0, 2, 2)]
    assert [step[2].tolist() for step in steps] == [[0, 0], [1, 0], [0, 0], [0, 0], [0, 1]]
    assert sum(step[1] for step in steps).tolist() == [1, 1]
    assert steps[-1][4]["_outcome"].tolist() == [False, True]
    strict.step([2, 0]), strict.step([2, 0])
    for env in envs, strict:
        with pytest.raises(gymnasium.error.ResetNeeded, match="environment 0"):
            env.step([0, 0])


def test_a_masked_reset_with_a_seed_leaves_the_others_later_fights_alone():
    played = []
    for seed in (None, 9):
        envs = gymnasium.make_vec(ID, 2, encounter="duel")
        envs.reset(seed=0)
        envs.reset(seed=seed, options={"reset_mask": np.array([True, False])})
        played.append(np.array([envs.step(envs.actions_of("greedy"))[0] for _ in range(30)]))
    assert (played[0][:, 1] == played[1][:, 1]).all()
    assert (played[0][:, 0] != played[1][:, 0]).any()


@pytest.mark.parametrize("cache_bytes", [0, 2**30])
@pytest.mark.parametrize("version", [0, 1])
@pytest.mark.parametrize("mix", [["duel", "horde", "ember-throne"], ["psy-duel", "psy-hunt"]])
def test_each_row_is_its_own_fight_written_afresh(monkeypatch, mix, version, cache_bytes):
    """Streamed rows share a scratch row, so nothing of one fight may be left for the next."""
    monkeypatch.setattr(batch, "_CACHE_BYTES", cache_bytes)
    env = EncounterVectorEnv(12, mix, "either", "random", strict=True, version=version)
    env.action_space.seed(0)
    observations, info = env.reset(seed=0)
    assert len({env.fight(at).setup.encounter.name for at in range(12)}) == len(mix)
    for _ in range(25):
        assert observations in env.observation_space
        assert (env.action_masks() == info["action_mask"]).all()
        for at in range(12):
            observation, mask = written_afresh(env.layout, env.fight(at))
            assert (observation == observations[at]).all()
            assert (mask == info["action_mask"][at]).all()
        actions = [env.single_action_space.sample(mask) for mask in info["action_mask"]]
        observations[:] = 7  # it is the user's, to change and to keep
        kept, (observations, *_, info) = observations, env.step(actions)
        assert (kept == 7).all()


def test_any_view_keeps_its_observation_and_only_released_memory_is_reused(monkeypatch):
    monkeypatch.setattr(batch, "_CACHE_BYTES", 0)
    env = EncounterVectorEnv(4, "mirror-2v2", opponent="greedy", version=1, observation="dict")
    views = [env.reset(seed=0)[0]["combatants"][1, :2], env.step([0] * 4)[0]["scene"].data]
    copies = [np.array(view) for view in views]
    later = {env.step(env.actions_of("greedy"))[0]["scene"].ctypes.data for _ in range(8)}
    np.testing.assert_equal([*map(np.array, views)], copies)
    assert len(later) == 2


def test_gymnasiums_wrappers_count_its_episodes(duel):
    env = DictInfoToList(RecordEpisodeStatistics(gymnasium.make_vec(ID, 2, encounter=duel())))
    env.reset(seed=0)
    env.step([2, 0])
    infos = env.step([2, 0])[-1]
    assert [(info["episode"]["r"], info["outcome"]) for info in infos] == [
        (1, "party"),
        (-1, "enemies"),
    ]


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([0], "expected 2 actions"),
        ([0, 2**32], "whole number"),
        ([-1, 0], "whole number"),
        ([0.0, 2.0], "whole number"),
        ([0, 1], "environment 1: action 1"),
    ],
)
def test_bad_actions_are_refused(duel, actions, message):
    env = EncounterVectorEnv(2, duel(), strict=True)
    env.reset(seed=0)
    with pytest.raises(InputError, match=message):
        env.step(actions)


@pytest.mark.parametrize("written", ["SAME_STEP", "SameStep", "same-step"])
def test_an_autoreset_mode_is_known_by_any_spelling(written):
    envs = EncounterVectorEnv(1, "duel", "both", "greedy", autoreset_mode=written)
    assert envs.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP


def test_it_renders_each_fight(duel):
    env = EncounterVectorEnv(2, duel(), render_mode="ansi")
    env.reset(seed=0)
    env.step([2, 0])
    assert [text.count(" 5/20") for text in env.render()] == [2, 1]
