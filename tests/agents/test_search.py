import pickle
from pathlib import Path

import numpy as np
import pytest
from scenes import SLIP, Scene, duel, fighter

from foecraft.agents import search
from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player
from foecraft.agents.search import Search
from foecraft.analysis import simulate
from foecraft.analysis.playing import play
from foecraft.rules.engine.bits import bit
from foecraft.rules.fight import Fight
from foecraft.rules.loading import load_encounter
from foecraft.rules.setup import Setup


def sure(name, power, accuracy=100, **keys):
    return {"name": name, "power": power, "accuracy": accuracy, "crit": 0} | keys


KILLER = {"weapon": sure("Doom", 500), "hp": 10}
"""Falls to any hit, and otherwise ends the fight on its turn."""


def gamble():
    return duel({"weapon": sure("Long shot", 0, 45), "skills": [sure("Fair shot", 0, 55)]}, KILLER)


def test_it_cannot_foresee_the_dice():
    """Whatever the next d20 is, and so whichever shot would hit, it thinks exactly the same."""
    fight, player = gamble().fight, Search(100)
    ratings, results = player.rate(fight), set()
    for dice in range(40):
        fight.states["dice"] = dice
        assert player.rate(fight) == ratings
        future = fight.copy()
        future.apply(future.action(*ratings[0][:2]))
        results.add(future.outcome)
    assert results == {"party", None}


@pytest.mark.parametrize("encounter", ["mirror-3v3", "psy-skirmish"])
def test_no_decision_of_a_whole_fight_depends_on_the_dice_to_come(encounter):
    fight, player = Fight(encounter, 3), make_player("guided@200")
    while not fight.outcome:
        other = fight.copy()
        other.states["dice"], other.states["rolled"] = 12345, 678
        before, ratings = fight.states.tobytes(), player.rate(fight)
        assert fight.states.tobytes() == before
        assert player.rate(other) == ratings
        fight.apply(fight.action(*ratings[0][:2]))


def test_it_wins_a_coin_toss_no_more_often_than_the_coin_allows():
    score = simulate(gamble().fight.setup.encounter, "search@20", "script", fights=1000).score()
    assert score.low < 0.55
    assert score.high > 0.45


def test_its_win_chances_are_the_odds_of_the_dice():
    fight = gamble().fight
    chances = {fight.action(*one[:2]).name: one.win_chance for one in Search(20_000).rate(fight)}
    assert next(iter(chances)) == "Fair shot"
    assert chances["Fair shot"] == pytest.approx(0.55, abs=0.02)
    assert chances["Long shot"] == pytest.approx(0.45, abs=0.02)


def test_it_plans_a_turn_of_two_actions(choice):
    """Two jabs make 20. Only the boost and then a jab make the 25 that win."""
    rage = {"name": "Rage", "modifies": {"power": 15}, "target": "self"}
    scene = duel({"weapon": sure("Jab", 0), "skills": [rage], "spd": 20}, KILLER | {"hp": 25})
    assert choice("greedy", scene) == "Jab on Orc"
    assert choice("search", scene) == "Rage"


def test_it_holds_an_action_for_an_interrupt_and_then_uses_it(choice):
    """Burn will finish Orc at the start of its second turn, so Ann need only live through one."""
    orc = KILLER | {"hp": 6, "armor": 99, "statuses": {"burn": "severe"}}
    scene = duel({"weapon": sure("Jab", 0), "skills": [SLIP]}, orc, house={"burn_severe": "3"})
    assert choice("search", scene) == "Hold"
    assert choice("search", scene.do("Hold").do("Doom on Ann")) == "Slip"


def test_with_the_win_sure_it_still_fights_on(choice):
    scene = duel({"max_hp": 5000}, {"hp": 40})
    assert choice("search", scene) == "Sword on Orc"


def test_it_answers_the_model_of_its_opponent():
    """Orc's script strikes Ann, who falls only if she stays open. Left to choose, it strikes Bo."""
    party = [fighter("Ann", hp=30, body=0), fighter("Bo", hp=30, body=90, spd=8)]
    orc = fighter("Orc", weapon=sure("Doom", 40), spd=9, tactics=[{"do": "attack"}])
    fight = Scene(party, [orc]).fight

    def label(opponent):
        return fight.action(*Search(opponent=make_player(opponent)).decide(fight)).label

    assert label("tactician") == "Guard Bo"
    assert label("script") != "Guard Bo"


def test_it_keeps_to_the_moves_that_are_not_banned():
    """Without Fair shot, the second of its abilities, the 45% of Long shot is the best left."""
    setup = Setup(gamble().fight.setup.encounter, banned={0: bit(2)})
    tallies, _ = play([Lineup.of_sides(setup, Search(200), make_player("script"))], 0, range(10))
    assert tallies["units"]["uses"][0, 0, 1:3].tolist() == [10, 0]


def clocked(monkeypatch):
    """A list of the imagined decisions of each call, which take 0.01 ms each by the clock."""
    spent, real = [], search._RolloutResults.play

    def counting(self, field, count):
        spent.append(len(field) * count * search.DEPTH)
        real(self, field, count)

    monkeypatch.setattr(search._RolloutResults, "play", counting)
    monkeypatch.setattr(search.time, "perf_counter", lambda: sum(spent) * 1e-5)
    return spent


@pytest.mark.parametrize("budget", [500, 5000])
def test_it_spends_its_budget_and_no_more(monkeypatch, budget):
    spent = clocked(monkeypatch)
    make_player(f"guided@{budget}").decide(Fight("mirror-4v4"))
    assert 0.7 * budget <= sum(spent) <= budget


def test_it_keeps_to_its_time(monkeypatch):
    spent = clocked(monkeypatch)
    make_player("guided@50ms").decide(Fight("mirror-4v4"))
    assert 4900 <= sum(spent) <= 5100


def test_threads_and_pickling_change_nothing():
    encounter, player = load_encounter("mirror-2v2"), make_player("guided@200")
    alone = simulate(encounter, player, "greedy", fights=24, workers=1)
    assert simulate(encounter, player, "greedy", fights=24, workers=3) == alone
    assert simulate(encounter, pickle.loads(pickle.dumps(player)), "greedy", fights=24) == alone


def test_it_ends_a_rollout_of_an_endless_stalemate():
    wall = {"weapon": sure("Jab", 0), "armor": 99}
    fight = Fight(duel(wall, wall, house={"tension_crit": 0}).fight.setup.encounter, endless=True)
    assert np.isclose(Search(50).rate(fight)[0].win_chance, 0.5, atol=0.1)


def test_a_draw_is_no_better_to_it_than_a_loss(choice):
    """Blocking lasts out the one round. A swing wins 10% of the time, and otherwise loses."""
    ann = {"weapon": sure("Swing", 0, 10), "hp": 15}
    scene = duel(ann, {"weapon": sure("Club", 10), "hp": 5}, house={"max_rounds": 1})
    assert choice("search", scene) == "Swing on Orc"


PUZZLES = Path(__file__).parents[2] / "benchmarks" / "puzzles" / "later-tuning"


def test_it_counts_on_an_ally_to_renew_a_taunt(choice):
    # Were the taunt left to lapse, the archer would do best to gather tension for its armor.
    fight = Fight(PUZZLES / "taunt-for-the-archer.yaml", seed=1)
    fight.apply(next(one for one in fight.actions() if one.label == "Taunt on Bear"))
    assert choice("search", fight) == "Blade on Bear"


def test_it_stacks_marks_for_a_finisher():
    result = simulate(PUZZLES / "stack-and-execute.yaml", "search", "script", fights=10)
    assert result.party_wins >= 7  # the line wins 0.96, and hitting hardest 0.1
