import numpy as np
import pytest
import torch
from scenes import fighter

from foecraft import training
from foecraft.agents.features.columns import COLUMNS
from foecraft.agents.features.extractor import TrialExtractor
from foecraft.agents.learned.policy_network import shapes
from foecraft.agents.policy import Policy, shipped_policy
from foecraft.analysis import simulate
from foecraft.env.batch import Batch
from foecraft.rules import Fight
from foecraft.rules.seeds import TRAINING_SEEDS, TUNING_SEEDS
from foecraft.training.job import make_job
from foecraft.training.network import Decisions, Network
from foecraft.training.objective import payoffs
from foecraft.training.preset import Preset, load_preset, presets
from foecraft.training.rosters import training_rosters, tuning_rosters
from foecraft.training.trainer import Trainer

TINY = Preset(fights_at_once=16, rollout=4, width=8)
LULLABY = {"name": "Lullaby", "cost": 0, "accuracy": 100}
LULLABY["inflicts"] = {"status": "charm", "degree": "normal", "turns": 5}
PUZZLE = {
    "ruleset": "tension",
    "party": [fighter("Ann", spells=[LULLABY], hp=10, spd=11)],
    "enemies": [fighter("Ogre", hp=40)],
}
"""`greedy` trades blows and loses. Putting the Ogre to sleep first wins."""


def test_torch_and_the_compiled_network_agree():
    random = np.random.default_rng(0)
    sizes = shapes(10, COLUMNS)
    weights = {key: random.normal(0, 0.3, size).astype("f4") for key, size in sizes.items()}
    batch, compiled = Batch(["lich-tomb", "horde"], 70, opponents=()), Policy("tension", weights)
    batch.reset(0)
    for _ in range(4):
        seen = TrialExtractor(70).extract(batch.fights, batch.places, np.ones(70, bool))
        with torch.no_grad():
            log_odds, odds = Network(weights)(Decisions.of(seen))
        values = compiled.values_of(batch.fights, batch.places)
        chosen = compiled.decide_many(batch.fights, batch.places)
        for at, choice in enumerate(zip(*chosen, strict=True)):
            fight = batch.fights.fight(at)
            scores = torch.tensor(compiled.scores(fight)).log_softmax(0)
            assert torch.allclose(odds[at, : len(scores)], scores, atol=1e-3)
            assert odds[at, len(scores) :].exp().sum() == 0
            assert choice == compiled.decide(fight)
            own_first = values[at] if fight.view().me.side == "party" else values[at, ::-1]
            assert own_first == pytest.approx(log_odds[at].sigmoid().numpy(), abs=1e-4)
        batch.step(*chosen)


@pytest.mark.parametrize(
    ("side", "opponent", "lookahead", "steps"),
    # In self-play it first learns only to keep the Ogre asleep.
    [("party", "greedy", 0, 20_000), ("enemies", "self", 3, 40_000)],
)
def test_it_learns_what_it_did_not_know(side, opponent, lookahead, steps):
    puzzle = (
        PUZZLE
        if side == "party"
        else PUZZLE | {"party": PUZZLE["enemies"], "enemies": PUZZLE["party"]}
    )
    preset = Preset(fights_at_once=128, rollout=8, lookahead=lookahead, selves=1, width=16)

    def wins_after(steps):
        policy = training.train(puzzle, side=side, opponent=opponent, steps=steps, preset=preset)
        players = {"party": "greedy", "enemies": "greedy", side: policy}
        return simulate(puzzle, **players, fights=300).score(side)

    assert wins_after(1).high < 0.3
    assert wins_after(steps).low > 0.8


def test_the_critic_learns_the_chance_of_winning():
    """Each hits half the time and drops the other, so the first to strike wins 2 times in 3."""
    dagger = {"name": "Dagger", "power": 5, "accuracy": 50, "crit": 0}
    sides = {
        "party": [fighter("Ann", hp=5, weapon=dagger)],
        "enemies": [fighter("Orc", hp=5, weapon=dagger)],
    }
    duel = {"ruleset": "tension"} | sides
    preset = Preset(fights_at_once=128, rollout=8, round_cost=0, width=16)
    policy, fight = training.train(duel, side="party", steps=20_000, preset=preset), Fight(duel)
    values = policy.values(fight.states, fight.setup.table_array)[0]
    assert values == pytest.approx([2 / 3, 1 / 3], abs=0.08)


def test_a_draw_is_worth_no_more_than_a_loss():
    def ending(ann_does, **house):
        axe = {"name": "Axe", "power": 10, "accuracy": 100, "crit": 0}
        sides = {
            "party": [fighter("Ann", hp=40, weapon=axe)],
            "enemies": [fighter("Orc", weapon=axe)],
        }
        fight = Fight({"ruleset": "tension", "house_rules": house} | sides)
        while not fight.outcome:
            kind = ann_does if fight.view().me.name == "Ann" else "attack"
            fight.apply(next(one for one in fight.actions() if one.kind == kind))
        return payoffs(fight.states, np.array([0]))[0].tolist()

    assert ending("attack", max_rounds=1) == [0, 0]
    assert ending("hold") == [0, 1]
    assert ending("attack") == pytest.approx([0.05 * 0.4, 1])  # two blows of 20 before she falls


def test_a_seed_gives_one_policy_and_leaves_global_chance_alone():
    before = torch.get_rng_state(), np.random.get_state()[1].copy()
    first, again, other = (
        training.train("duel", steps=200, preset=TINY, seed=seed).weights for seed in (1, 1, 2)
    )
    assert all(np.array_equal(first[name], again[name]) for name in first)
    assert not np.array_equal(first["score"], other["score"])
    assert torch.equal(before[0], torch.get_rng_state())
    assert np.array_equal(before[1], np.random.get_state()[1])


def test_the_pool_gains_past_selves_and_exploiters():
    preset = TINY.overridden(
        steps=640, selves=3, exploiters=1, opponents=["self", "greedy"], side="both"
    )
    trainer = Trainer(make_job(["mirror-2v2"], preset))
    trainer.run()
    (greedy, itself, *others), shares = trainer.pool()
    assert (greedy.name, itself) == ("greedy", None)
    assert shares == pytest.approx([1 / 2, 1 / 6, 1 / 6, 1 / 6, 0.05])
    assert len({one.weights["score"].tobytes() for one in others}) == 3


def test_it_draws_more_of_what_it_hoped_to_win_and_did_not():
    easy = PUZZLE | {"party": [fighter("Ann")], "enemies": [fighter("Imp", hp=1)]}
    stalled = easy | {"house_rules": {"max_rounds": 1}, "enemies": [fighter("Imp", armor=99, hp=1)]}
    trainer = Trainer(make_job([easy, stalled], TINY.overridden(steps=600, side="party", regret=1)))
    trainer.run()
    assert trainer.matches.regrets[1] > 5 * trainer.matches.regrets[0]
    assert (trainer.matches.fights.tables_index == 1).mean() > 0.7


def test_the_finalist_with_the_best_worst_encounters_is_kept(monkeypatch):
    monkeypatch.setattr(Trainer, "_worst_wins", lambda _, one: -abs(one.notes["steps"] - 256))
    preset = TINY.overridden(steps=320, finalists=3, opponents="self", selves=1)
    assert training.train("duel", preset=preset).notes["steps"] == 256


def test_a_start_is_fine_tuned_and_left_alone():
    start = shipped_policy("tension")
    before, tuned = start.weights["unit"].copy(), training.train("duel", start="general", steps=1)
    assert tuned.notes["preset"]["learning_rate"] == load_preset("fine-tune").learning_rate
    assert 0 < np.abs(tuned.weights["unit"] - before).max() < 0.1
    assert np.array_equal(start.weights["unit"], before)


def test_fights_lost_before_the_first_move_are_counted():
    doomed = PUZZLE | {"ambush": "enemies"}
    doomed["enemies"] = [fighter("Ogre", weapon={"name": "Axe", "power": 50, "accuracy": 100})]
    trainer = Trainer(make_job([doomed], TINY.overridden(steps=128, side="party")))
    assert all(np.isfinite(one).all() for one in trainer.run().weights.values())
    result = trainer.final_evaluation()
    assert (result.wins.value, result.draws, result.rounds, result.fights) == (0, 0, 1, 4000)


def test_rosters_keep_to_their_own_seeds():
    def seeds(encounters):
        ends = (one.name.split()[-1] for one in encounters)
        return [int(end) for end in ends if end.isdigit()]

    rosters = list(training_rosters("tension", 12, seed=0, homemade=0.5))
    assert seeds(rosters) and all(seed in TRAINING_SEEDS for seed in seeds(rosters))
    assert all(seed in TUNING_SEEDS for seed in seeds(tuning_rosters("tension", 0.5)))
    assert all(one.party == one.enemies for one in rosters if one.name.startswith("Mirror"))


def test_the_presets_load():
    assert {"default", "quick", "self-play", "fine-tune", "general"} <= set(presets())
    assert all(load_preset(name).description for name in presets())
