import json
from pathlib import Path

import numpy as np
import pytest

from foecraft.agents.lineup import Lineup
from foecraft.agents.player import Player
from foecraft.agents.registry import make_player
from foecraft.env import EncounterVectorEnv
from foecraft.rules.errors import InputError

CASES = Path(__file__).parents[1] / "cases"


HOLD, STRIKE = 0, 2  # in a duel, ability 0 on row 1


def step(envs, action=HOLD):
    return envs.step(np.full(envs.num_envs, action))


def endings(envs, steps, keys=("outcome", "rounds")):
    """What `info` says of each fight that ends while the learner holds."""
    ended = []
    for _ in range(steps):
        *_, done, _, info = step(envs)
        info = info.get("final_info", info)
        ended += [tuple(info[key][at] for key in keys) for at in np.flatnonzero(done)]
    return ended


def hit_points(envs):
    fights = map(envs.fight, range(envs.num_envs))
    return [[one.hp for one in fight.view().fighters.values()] for fight in fights]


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
    envs = EncounterVectorEnv(2000, CASES / "plain-duel.yaml", side, autoreset_mode="Disabled")
    envs.reset(seed=0)
    total, over = 0, np.zeros(2000, bool)
    while not over.all():
        _, rewards, done, *_ = step(envs, STRIKE)
        total, over = total + rewards, over | done
    assert total.mean() == pytest.approx(sign * (exact["party"] - exact["enemies"]), abs=0.085)
    assert set(total) == {-1, 1}


def test_sides_encounters_and_opponents_are_drawn_as_asked(duel):
    envs = EncounterVectorEnv(2000, [duel(max_rounds=1)] * 2, "either", "greedy")
    envs.set_opponents(["greedy", "random", "script"], [3, 0, 1])
    envs.reset(seed=0)
    sides, encounters, opponents = zip(
        *endings(envs, 1, ("side", "encounter", "opponent")), strict=True
    )
    assert np.bincount(opponents) / 2000 == pytest.approx([0.75, 0, 0.25], abs=0.04)
    pairs = np.bincount(2 * (np.array(sides) == "party") + encounters)
    assert pairs / 2000 == pytest.approx([0.25] * 4, abs=0.04)


@pytest.mark.parametrize(("mode", "fights"), [("SameStep", 24), ("NextStep", 12)])
def test_no_fight_goes_uncounted_though_the_learner_never_moves(duel, mode, fights):
    envs = EncounterVectorEnv(4, duel(bob={"hp": 1}), "enemies", autoreset_mode=mode)
    envs.reset(seed=0)
    assert endings(envs, 6) == [("party", 1)] * fights


def test_an_outside_opponent_answers_in_batches_and_plays_the_same_fights():
    outside, results = GreedyFromOutside(), []
    for opponent, threads in ("greedy", 1), (outside, 1), (outside, 2):
        mix, pool = ["duel", "mirror-2v2"], [opponent, "random"]
        envs = EncounterVectorEnv(8, mix, "either", pool, threads=threads)
        envs.reset(seed=5)
        results.append((endings(envs, 20), step(envs)[0].tolist()))
    assert results[0] == results[1] == results[2] and results[0][0]
    assert outside.largest > 1


def test_a_batch_plays_on_after_an_opponent_raises(duel):
    class Flaky(GreedyFromOutside):
        def decide(self, fight):
            if self.broken:
                raise OSError
            return super().decide(fight)

    flaky = Flaky()
    envs = EncounterVectorEnv(8, duel(), opponent=[GreedyFromOutside(), flaky])
    envs.reset(seed=0)
    flaky.broken = True
    with pytest.raises(OSError):
        step(envs)
    flaky.broken = False
    step(envs, STRIKE)
    assert hit_points(envs) == [[5, 20]] * 8


def test_fights_under_way_outlast_a_change_of_mix_and_opponents(duel):
    class Pacifist:
        def act(self, view, actions):
            return actions[0]

    envs = EncounterVectorEnv(3, duel(), autoreset_mode="SameStep")
    envs.reset(seed=0)
    step(envs)
    envs.set_encounters(duel(max_rounds=4))
    envs.set_opponents(Pacifist())
    assert endings(envs, 1) == [("enemies", 2)] * 3
    assert endings(envs, 4) == [("draw", 4)] * 3
    envs.set_encounters(envs.fight(0).setup)
    assert len(envs._core.batch.table_array) == 1


def test_what_is_not_on_the_menu_holds(duel):
    envs = EncounterVectorEnv(31, duel(), max_combatants=4, can_flee=True)
    legal = envs.reset(seed=0)[1]["action_mask"][0]
    illegal = envs.step(np.arange(len(legal)))[-1]["illegal_action"]
    assert (illegal == (legal == 0)).all()
    assert {tuple(hit_points(envs)[at]) for at in np.flatnonzero(illegal)} == {(5, 20)}


def test_bad_changes_are_refused(duel):
    envs = EncounterVectorEnv(1, duel())
    with pytest.raises(InputError, match="is a psy encounter"):
        envs.set_encounters("psy-duel")
    for weights in ([0], [1, 1], [-1], [np.nan]):
        with pytest.raises(InputError, match="weight"):
            envs.set_opponents("random", weights)
