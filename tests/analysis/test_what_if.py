import pytest

from foecraft.analysis import vary
from foecraft.analysis.playing import PlayTerms, play
from foecraft.analysis.solver.game import StrategyGame
from foecraft.analysis.solver.strategies import ATTACK, Strategy
from foecraft.analysis.strength import HANDICAP, edge, strength, times
from foecraft.rules.errors import InputError
from foecraft.rules.loading import load_encounter

STATS = {"body": 10, "mind": 10, "dex": 10, "wis": 10, "spd": 10, "cha": 10}


def mirror(weapon="Pike 0/100/0", hp=40, **house_rules):
    fighter = {"stats": STATS, "weapon": weapon, "max_hp": hp}
    sides = {"party": [{"name": "Ash"} | fighter], "enemies": [{"name": "Rook"} | fighter]}
    return {"ruleset": "tension", "house_rules": house_rules, **sides}


def test_a_mirror_shows_a_change_in_its_rounds_and_says_so():
    variants = [{"Pike.power": 0}, {"Pike.power": 10}, {"enemies.Pike.power": 10}]
    first, both, one = vary(mirror(), variants, "script", "script", fights=10)
    assert [result.mean_rounds for result in (first, both, one)] == [4, 2, 2]
    assert (both.change.value, one.change.value) == (0, -1)
    assert "sides are alike" in both.notes[0]
    assert "--adapt" in both.notes[1]
    assert one.notes == ()
    assert one.as_json()["entries"] == {"enemies.Pike.power": 10}


def test_sides_that_adapt_find_the_draw_that_fixed_play_hides():
    fight, variants = mirror("Pike 0/85/10", max_rounds=12), [{"evade_on": 4}, {"evade_on": 1}]
    assert vary(fight, variants, "greedy", "greedy", fights=200)[1].draws == 0
    usual, sure = vary(fight, variants, fights=200, adapt=True)
    assert (usual.draws < 20, sure.draws > 100) == (True, True)
    with pytest.raises(InputError, match="name no agent"):
        vary(fight, variants, "greedy", adapt=True)


def test_twice_the_damage_is_an_edge_of_log_two():
    # With 400 HP a fight is long, so that who strikes first hardly counts.
    def edge_with(power):
        data = mirror(hp=400, max_rounds=200)
        data["party"][0]["weapon"] = f"Pike {power}/100/0"
        lineup = StrategyGame(load_encounter(data)).lineup(
            "party", Strategy(ATTACK), Strategy(ATTACK)
        )
        return edge(play([lineup], 0, range(1000), None, PlayTerms(HANDICAP))[1] == 0)

    assert strength(edge_with(10) - edge_with(0), share=1) == pytest.approx(2, abs=0.06)
    assert strength(0.28768, share=1 / 3) == pytest.approx(2, abs=0.001)


def test_strengths_in_words():
    said = [times(value) for value in (0.05, 0.48, 0.98, 1.42, 2.05, 3.8)]
    assert said == [
        "not nearly",
        "about half",
        "about",
        "about 1.4 times",
        "about twice",
        "about 4 times",
    ]
