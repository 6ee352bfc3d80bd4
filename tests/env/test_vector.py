import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from foecraft.env import EncounterVectorEnv
from foecraft.rules.errors import InputError

ID = "foecraft/Encounter-v0"


def assert_same(ours, theirs):
    """Values under a twin key's False mean nothing."""
    assert ours.keys() == theirs.keys()
    for key in [key for key in theirs if not key.startswith("_")]:
        some = theirs[f"_{key}"]
        assert (ours[f"_{key}"] == some).all()
        if isinstance(theirs[key], dict):
            assert_same(ours[key], theirs[key])
        else:
            assert all(map(np.array_equal, ours[key][some], theirs[key][some]))


@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_it_behaves_as_gymnasiums_own_vector_of_single_environments(duel, mode):
    settings = {"encounter": duel(bob={"tactics": [{"do": "hold"}]}, max_rounds=4), "shaping": 0.5}
    ours = gymnasium.make_vec(ID, 5, autoreset_mode=mode, **settings)
    theirs = gymnasium.make_vec(ID, 5, "sync", {"autoreset_mode": mode}, **settings)
    assert isinstance(ours, EncounterVectorEnv) and ours.metadata["autoreset_mode"] == mode
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    assert (ours.reset(seed=0)[0] == theirs.reset(seed=0)[0]).all()
    for actions in np.random.default_rng(0).integers(0, 3, (20, 5)):
        *arrays, info = ours.step(actions)
        *expected, their_info = theirs.step(actions)
        for array, other in zip(arrays, expected, strict=True):
            assert array.dtype == other.dtype and (array == other).all()
        # Theirs has no flag for an environment that was only reset.
        if (flags := their_info.pop("illegal_action", None)) is not None:
            flagged = their_info.pop("_illegal_action")
            assert (info["illegal_action"][flagged] == flags[flagged]).all()
        del info["illegal_action"], info["_illegal_action"]
        for key in ("action_mask", "_action_mask", "illegal_action", "_illegal_action"):
            their_info.get("final_info", {}).pop(key, None)
        assert_same(info, their_info)
        if mode == AutoresetMode.DISABLED and (done := arrays[2]).any():
            first = [env.reset(options={"reset_mask": done})[0] for env in (ours, theirs)]
            assert (first[0] == first[1]).all()


@pytest.mark.parametrize("mix", [["duel", "horde", "lich-tomb"], ["psy-duel", "psy-hunt"]])
def test_each_row_shows_its_own_fight_of_a_mix(mix):
    env = gymnasium.make_vec(ID, 12, encounter=mix, side="either", opponent="random", strict=True)
    env.action_space.seed(0)
    observations, info = env.reset(seed=0)
    assert len({env.fight(at).setup.encounter.name for at in range(12)}) == len(mix)
    for _ in range(25):
        assert observations in env.observation_space
        assert (env.action_masks() == info["action_mask"]).all()
        for at in range(12):
            observation, mask = env.layout.observe(env.fight(at))
            assert (observation == observations[at]).all()
            assert (mask == info["action_mask"][at]).all()
        actions = [env.single_action_space.sample(mask) for mask in info["action_mask"]]
        observations, *_, info = env.step(actions)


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


def test_it_renders_each_fight(duel):
    env = EncounterVectorEnv(2, duel(), render_mode="ansi")
    env.reset(seed=0)
    env.step([2, 0])
    assert [text.count(" 5/20") for text in env.render()] == [2, 1]
