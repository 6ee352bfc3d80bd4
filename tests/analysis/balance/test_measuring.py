import json
from pathlib import Path

import pytest

from foecraft.analysis import simulate
from foecraft.analysis.balance import Balance, Play, balance
from foecraft.analysis.balance.measuring import PLAYS, difficulty
from foecraft.analysis.balance.results import CharacterResult
from foecraft.analysis.intervals import rate

CASES = Path(__file__).parents[2] / "cases"
STATS = {"body": 10, "mind": 9, "dex": 10, "wis": 10, "spd": 10, "cha": 10}


@pytest.mark.parametrize("case", ["bodyguard", "psy-duel"])
def test_chances_match_the_exact_ones(case):
    exact = json.loads((CASES / "expected.json").read_text())[case]
    found = balance(CASES / f"{case}.yaml", party="script", enemies="script", fights=4_000)
    play = found.plays["script"]
    assert play.win.value == pytest.approx(exact["party"], abs=0.025)
    assert play.wipe.value == pytest.approx(exact["enemies"], abs=0.025)
    assert list(found.plays) == ["careless", "average", "expert", "script"]


def test_what_is_left_after_a_fight_with_no_luck_in_it():
    """The imp hits Mote for 15, Mote's two-charge spell drops it, and Pip started down."""
    zap = {"name": "Zap", "power": 10, "accuracy": 100, "cost": 2}
    mote = {"name": "Mote", "stats": STATS, "spells": [zap], "tactics": [{"do": "cast Zap"}]}
    imp = {"name": "Imp", "level": 6, "stats": STATS | {"spd": 11}, "max_hp": 5}
    party = [mote, {"name": "Pip", "stats": STATS, "hp": 0}]
    written = {"ruleset": "tension", "party": party, "enemies": [imp | {"weapon": "Claw 5/100/0"}]}
    found = balance(written, party="script", enemies="script", fights=20)
    play = found.plays["script"]
    assert [(one.down.value, one.hp_left, one.charges_left) for one in play.party] == [
        (0, 5, 1),
        (1, 0, 0),
    ]
    assert (play.win.value, play.mean_rounds, play.hp_left) == (1, 1, 5 / 40)
    assert found.threat_rank == "A"  # five levels above the party


def test_each_play_is_what_simulate_gives_for_its_agent():
    found = balance("goblin-ambush", fights=300, seed=4, workers=2)
    for name, agent in PLAYS.items():
        wins = simulate("goblin-ambush", agent, fights=300, seed=4, workers=1).party_wins
        assert found.plays[name].win.value == wins / 300


def test_better_play_wins_more():
    careless, average, expert = balance("mirror-3v3", fights=1_500).plays.values()
    assert careless.win.high < average.win.low
    assert average.win.high < expert.win.low


def test_the_quick_look_is_the_start_of_the_long_one():
    quick = difficulty("psy-skirmish")
    assert quick == balance("psy-skirmish", fights=quick.plays["average"].fights)
    assert quick.threat_rank is None


@pytest.mark.parametrize(
    ("wins", "draws", "downs", "verdict"),
    [
        (100, 0, 10, "trivial"),
        (100, 0, 60, "easy"),
        (90, 0, 10, "easy"),
        (89, 0, 11, "fair"),
        (50, 0, 50, "hard"),
        (44, 0, 56, "deadly"),
        (9, 0, 91, "hopeless"),
        (9, 60, 31, "stalemate"),
    ],
)
def test_verdicts(wins, draws, downs, verdict):
    chances = (rate(count, 100) for count in (wins, *[100 - wins - draws] * 2, draws))
    play = Play(
        "average",
        "agent",
        100,
        *chances,
        5,
        (CharacterResult("Aria", rate(downs, 100), 1, 2, 0, 0),),
        (),
    )
    found = Balance("Fight", "psy", 0, "auto", dict.fromkeys(PLAYS, play), (), (), 50, "", ())
    assert found.verdict == verdict
    assert f"is wiped out in {100 - wins - draws}%" in found.summary
