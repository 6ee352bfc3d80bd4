"""The public benchmark, and recorded fights."""

import minari
import numpy as np
import pytest

from foecraft import training
from foecraft.env import EncounterEnv, Layout, from_model
from foecraft.rules import InputError
from foecraft.rules.seeds import TEST_SEEDS, TRAINING_SEEDS, TUNING_SEEDS
from foecraft.training import recording, scoring
from foecraft.training.rosters import mixed_rosters


@pytest.fixture(autouse=True)
def few(monkeypatch):
    for split, seeds in scoring.SPLITS.items():
        monkeypatch.setitem(scoring.SPLITS, split, seeds[::4][:4])


@pytest.mark.parametrize(
    ("split", "seeds"),
    [("train", TRAINING_SEEDS), ("validation", TUNING_SEEDS), ("test", TEST_SEEDS)],
)
def test_each_split_keeps_to_its_own_seeds(split, seeds):
    names = [one.name for one in training.benchmark_encounters(split)]
    assert all(int(name.split()[-1]) in seeds for name in names)
    assert [name.startswith("Home-made") for name in names] == [False] * 4 + [True] * 4


def test_rosters_are_the_first_of_the_training_split(monkeypatch):
    monkeypatch.setitem(scoring.SPLITS, "train", TRAINING_SEEDS[:3])
    assert mixed_rosters("tension", TRAINING_SEEDS, 6, 0.5) == training.benchmark_encounters()
    assert len(mixed_rosters("psy", TRAINING_SEEDS, 2, 0.0)) == 2


def test_greedy_scores_exactly_a_half_and_one_who_only_holds_less():
    class Idler:
        def act(self, view, actions):
            return actions[0]

    result = training.benchmark("greedy", fights=5)
    assert [one.score.value for one in result.suites.values()] == [0.5, 0.5]
    assert (result.as_json()["fights"], result.as_json()["encounters"]) == (2 * 5 * 8, 8)
    assert training.benchmark(Idler(), suite="Plain", fights=1).score.value == 0


def test_a_model_that_cannot_play_every_encounter_is_not_scored_on_the_rest():
    small = from_model(lambda seen, masks: masks, Layout("tension", 4, 16))
    with pytest.raises(InputError, match="needs max_combatants"):
        training.benchmark(small, fights=1)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"split": "tset"}, "Did you mean 'test'"),
        ({"suite": "plain", "ruleset": "psy"}, "unknown suite"),
        ({"ruleset": "chess"}, "unknown ruleset"),
        ({"fights": 0}, "from 1 to"),
    ],
)
def test_bad_settings_are_named(settings, cause):
    with pytest.raises(InputError, match=cause):
        training.benchmark("greedy", **settings)


@pytest.mark.parametrize("shape", ["flat", "dict"])
def test_a_recorded_episode_replays_in_an_environment(tmp_path, monkeypatch, shape):
    monkeypatch.setattr(recording, "_AT_ONCE", 2)
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path))
    game = {"side": "either", "opponent": ["greedy", "random"], "version": 1, "observation": shape}
    training.record(
        "greedy", ["duel", "mirror-2v2"], tmp_path / "duels-v0", fights=3, seed=7, **game
    )
    data, env = minari.load_dataset("duels-v0"), EncounterEnv(["duel", "mirror-2v2"], **game)
    assert data.total_episodes == 3 and data.action_space == env.action_space
    assert Layout(**data.storage.metadata["foecraft_layout"]) == env.layout
    for number, episode in enumerate(data):
        steps = [env.reset(seed=7 + number)]
        for action in episode.actions:
            assert action == env.action_of("greedy")
            steps.append(env.step(action))
        for at, (seen, *_) in enumerate(steps):
            kept = episode.observations
            np.testing.assert_equal(
                {k: kept[k][at] for k in kept} if shape == "dict" else kept[at], seen
            )
        np.testing.assert_equal(
            episode.infos["action_mask"], [it[-1]["action_mask"] for it in steps]
        )
        assert [*zip(episode.rewards, episode.terminations, strict=True)] == [
            it[1:3] for it in steps[1:]
        ]


def test_a_data_set_gives_back_its_environment(tmp_path):
    game = {"side": "enemies", "opponent": "random", "house_rules": {"max_rounds": 2}}
    data = training.record("greedy", "mirror-2v2", tmp_path / "a", fights=1, version=1, **game)
    env, episode = data.recover_environment(), data[0]
    seen = [env.reset(seed=0)[0], *(env.step(action)[0] for action in episode.actions)]
    np.testing.assert_equal(np.stack(seen), episode.observations)


def test_a_recording_that_fails_leaves_nothing_and_replaces_nothing(tmp_path):
    class Broken:
        def act(self, view, actions):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        training.record(Broken(), "duel", tmp_path / "a")
    assert not [*tmp_path.iterdir()]
    with pytest.raises(InputError, match="is there already"):
        training.record("greedy", "duel", tmp_path)
