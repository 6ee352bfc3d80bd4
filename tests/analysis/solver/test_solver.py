"""The solver's parts, each against values worked out by hand."""

import pickle

import numpy as np
import pytest

from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player
from foecraft.analysis.intervals import Estimate
from foecraft.analysis.matches import play_matches
from foecraft.analysis.probe.payoffs import dominance
from foecraft.analysis.probe.results import ScriptTrial
from foecraft.analysis.probe.scripts import tactics_file, verdict_on
from foecraft.analysis.solver.game import StrategyGame
from foecraft.analysis.solver.matrix_game import equilibrium
from foecraft.analysis.solver.sampler import Sampler
from foecraft.analysis.solver.strategies import ATTACK, TACTICIAN, ScriptRule, Strategy
from foecraft.analysis.solver.vocabulary import vocabulary
from foecraft.analysis.solver.wording import sentence
from foecraft.analysis.workers import open_workers
from foecraft.rules.files.document import write_document
from foecraft.rules.loading import bundled_encounters, load_encounter


@pytest.fixture
def sampler():
    with open_workers(1) as workers:
        yield Sampler(0, workers, 1.0)


def test_the_equilibrium_of_a_game_solved_by_hand():
    # Rows are indifferent when 0.9q + 0.2(1 - q) = 0.3q + 0.6(1 - q), and columns likewise.
    rows, columns, value = equilibrium(np.array([[0.9, 0.2, 1.0], [0.3, 0.6, 1.0]]))
    assert rows == pytest.approx([0.3, 0.7])
    assert columns == pytest.approx([0.4, 0.6, 0])
    assert value == pytest.approx(0.48)


@pytest.mark.parametrize(("hedge", "dominated"), [(0.35, True), (0.5, False), (0.6, False)])
def test_a_strategy_is_dominated_by_a_mixture_only_if_it_is_surely_behind(
    sampler, hedge, dominated
):
    chances = np.array([[0.9, 0.1], [0.1, 0.9], [hedge, hedge]])
    trial, final = (np.random.default_rng(1).random((2, 3, 2, 2000)) < chances[..., None]) * 1.0
    mix, margin = dominance(sampler, trial, final, 2)
    assert mix == pytest.approx([0.5, 0.5, 0] if dominated else [0, 0, 0], abs=0.05)
    assert (margin is not None) == dominated


def test_more_claims_widen_an_interval_and_no_dice_come_twice(sampler):
    scores = np.tile([0.0, 1.0], 5000)
    assert sampler.mean(scores).high == pytest.approx(0.5 + 1.96 * 0.005, abs=1e-4)
    assert sampler.claiming(50).mean(scores).high == pytest.approx(0.5 + 3.29 * 0.005, abs=1e-4)
    thrown = [*sampler.dice(100), *sampler.hurried().dice(100), *sampler.claiming(3).dice(100)]
    assert len(set(thrown)) == len(thrown) == 225


def test_a_script_reads_as_a_sentence():
    rules = (
        ScriptRule("tension", "self.tension < 3", None, "Ash"),
        ScriptRule("cast Heal", "target.hp < 50%", "weakest ally"),
        ScriptRule("attack", None, "weakest foe"),
    )
    assert sentence(Strategy(ATTACK, rules)) == (
        "Have Ash build Tension below 3 stacks; otherwise cast Heal on the weakest ally if that "
        "one is below 50% HP; otherwise attack the weakest foe."
    )
    assert sentence(Strategy(ATTACK, (ScriptRule("skill Tap"),))) == "Use Tap; otherwise attack."


@pytest.mark.parametrize("name", bundled_encounters())
def test_every_rule_that_is_tried_is_legal_and_has_words(name):
    game = StrategyGame(load_encounter(name))
    for side in ("party", "enemies"):
        for edit in vocabulary(game, side):
            assert not set("<=_") & set(sentence(Strategy(TACTICIAN, edit)))


def test_a_written_script_plays_the_same_fights_as_the_one_that_was_measured(sampler, tmp_path):
    game = StrategyGame(load_encounter("goblin-ambush"))
    rules = (
        ScriptRule("cast Mirage", "round == 1"),
        ScriptRule("tension", "self.tension < 1", None, "Goblin"),
        ScriptRule("attack", None, "Novice Healer"),
    )
    script = Strategy(ATTACK, rules)
    write_document(tmp_path / "script.yaml", tactics_file(game, "enemies", script))
    written = make_player(tmp_path / "script.yaml")
    measured = game.lineup("enemies", script, Strategy("greedy"))
    lineups = [
        measured,
        pickle.loads(pickle.dumps(measured)),  # as a cluster gets it
        Lineup.of_sides(game.setup, make_player("greedy"), written),
        game.lineup("enemies", Strategy(ATTACK), Strategy("greedy")),
    ]
    first, *rest = (
        r.tallies.tobytes() for r in play_matches(lineups, 0, range(200), sampler.workers)
    )
    assert [tally == first for tally in rest] == [True, True, False]


@pytest.mark.parametrize(
    ("rival", "shortfall", "verdict"),
    [
        ("search@40", (0.01, -0.02, 0.04), "dominant"),
        ("search@40", (0.05, 0.01, 0.09), "not dominant"),
        ("search@40", (0.03, -0.02, 0.08), "undecided"),
        ("search@40", (0.0, -0.3, 0.3), "undecided"),
        ("tactician", (0.0, -0.01, 0.01), "undecided"),
    ],
)
def test_a_script_is_dominant_only_if_it_holds_against_every_opponent(rival, shortfall, verdict):
    gaps = (Estimate(-0.2, -0.25, -0.15), Estimate(*shortfall))
    assert verdict_on(rival, [ScriptTrial("foe", 100, 0.5, 0.5, gap) for gap in gaps])[0] == verdict
