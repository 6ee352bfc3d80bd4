import json
from pathlib import Path

import numpy as np
import pytest

from foecraft.agents.lineup import Lineup
from foecraft.agents.player import Player
from foecraft.agents.registry import make_player
from foecraft.env.batch import Batch
from foecraft.rules.errors import InputError

CASES = Path(__file__).parents[1] / "cases"


def hold(batch):
    return batch.step(0, batch.states["actor"])


def endings(batch, steps, step=hold):
    ended = []
    for _ in range(steps):
        ended.append(batch.slots["ended"][step(batch)[1]])
    return np.concatenate(ended)


class GreedyFromOutside(Player):
    name, largest = "outside", 0

    def decide(self, fight):
        greedy = make_player("greedy")
        return Lineup.of_sides(fight.setup, greedy, greedy).decide(fight)

    def decide_many(self, fights, places):
        self.largest = max(self.largest, len(places))
        return super().decide_many(fights, places)


@pytest.mark.parametrize(("side", "sign"), [("party", 1), ("enemies", -1)])
def test_rewards_match_an_exactly_solved_duel(side, sign):
    exact = json.loads((CASES / "expected.json").read_text())["plain-duel"]
    batch = Batch([CASES / "plain-duel.yaml"], 2000, side=side, restart="never")
    batch.reset(0)
    total = 0
    while not batch.waiting().all():
        total += batch.step(1, 1 - batch.states["actor"])[0]
    assert total.mean() == pytest.approx(sign * (exact["party"] - exact["enemies"]), abs=0.085)
    assert set(total) == {-1, 1}


def test_sides_encounters_and_opponents_are_drawn_as_asked(duel):
    opponents = ["greedy", "random", "script"]
    batch = Batch([duel(), duel()], 2000, side="either", opponents=opponents, weights=[3, 0, 1])
    batch.reset(0)
    assert np.bincount(batch.slots["opponent"]) / 2000 == pytest.approx([0.75, 0, 0.25], abs=0.04)
    pairs = np.bincount(2 * batch.slots["side"] + batch.tables_index)
    assert pairs / 2000 == pytest.approx([0.25] * 4, abs=0.04)


@pytest.mark.parametrize(("restart", "fights"), [("same-step", 24), ("next-step", 12)])
def test_no_fight_goes_uncounted_though_the_learner_never_moves(duel, restart, fights):
    batch = Batch([duel(bob={"hp": 1})], 4, side="enemies", restart=restart)
    batch.reset(0)
    ended = endings(batch, 6)
    assert ended["number"].tolist() == [at // 4 for at in range(fights)]
    assert not ended["outcome"].any()


def test_an_outside_opponent_answers_in_batches_and_plays_the_same_fights():
    outside, results = GreedyFromOutside(), []
    for opponent in ("greedy", outside):
        batch = Batch(["duel", "mirror-2v2"], 8, side="either", opponents=[opponent, "random"])
        batch.reset(5)
        results.append((endings(batch, 20).tolist(), batch.states["units"]["hp"].tolist()))
    assert results[0] == results[1] and results[0][0]
    assert outside.largest > 1


def test_a_batch_plays_on_after_an_opponent_raises(duel):
    class Flaky(GreedyFromOutside):
        def decide(self, fight):
            if self.broken:
                raise OSError
            return super().decide(fight)

    flaky = Flaky()
    batch = Batch([duel()], 8, opponents=[GreedyFromOutside(), flaky])
    batch.reset(0)
    flaky.broken = True
    with pytest.raises(OSError):
        hold(batch)
    flaky.broken = False
    batch.step(99, 99)
    assert batch.states["units"]["hp"][:, :2].tolist() == [[5, 20]] * 8


def test_fights_under_way_outlast_a_change_of_mix_and_opponents(duel):
    class Pacifist:
        def act(self, view, actions):
            return actions[0]

    batch = Batch([duel()], 3)
    batch.reset(0)
    hold(batch)
    batch.set_encounters([duel(max_rounds=4)])
    batch.set_opponents([Pacifist()])
    assert endings(batch, 1)[["outcome", "rounds"]].tolist() == [(1, 2)] * 3
    assert endings(batch, 4)[["outcome", "rounds"]].tolist() == [(2, 4)] * 3
    batch.set_encounters(batch.setups[:1])
    assert len(batch.table_array) == 1


@pytest.mark.parametrize(("move", "target"), [(-5, 0), (64, 0), (1, -1), (1, 65), (1, 0), (9, 1)])
def test_what_is_not_on_the_menu_holds(duel, move, target):
    batch = Batch([duel()], 1)
    batch.reset(0)
    batch.step(move, target)
    assert batch.slots["illegal"][0]
    assert batch.states["units"]["hp"][0, :2].tolist() == [5, 20]


def test_bad_changes_are_refused(duel):
    batch = Batch([duel()], 1)
    with pytest.raises(InputError, match="keeps to tension"):
        batch.set_encounters(["psy-duel"])
    for weights in ([0], [1, 1], [-1], [np.nan]):
        with pytest.raises(InputError, match="weight"):
            batch.set_opponents(["random"], weights)
