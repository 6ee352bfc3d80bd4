import csv
from dataclasses import replace

import pytest

from foecraft.agents.registry import make_player
from foecraft.analysis import simulate
from foecraft.analysis.arena import arena, write_arena_csv, write_arena_report
from foecraft.analysis.arena.sizes import usual_fights
from foecraft.rules.errors import InputError
from foecraft.rules.loading import load_encounter
from foecraft.rules.setup import Setup

BOTH = ["mirror-2v2", "psy-skirmish"]


class Idler:
    def act(self, view, actions):
        return actions[0]


def test_a_score_is_that_of_both_sides_on_the_same_dice():
    found = arena("goblin-ambush", ["script", "greedy"], fights=300, seed=3)
    as_party = simulate("goblin-ambush", "greedy", "script", fights=300, seed=3)
    as_enemies = simulate("goblin-ambush", "script", "greedy", fights=300, seed=3)
    mean = (as_party.score("party").value + as_enemies.score("enemies").value) / 2
    assert found.score("greedy", "script").value == pytest.approx(mean)
    assert found.score("script", "greedy").value == pytest.approx(1 - mean)
    pairing = found.agents["greedy"].against["script"]
    assert (pairing.wins, pairing.fights) == (as_party.party_wins + as_enemies.enemy_wins, 600)


def test_an_agent_ties_exactly_with_itself():
    found = arena(BOTH, ["greedy", "greedy"], fights=50)
    assert found.score("greedy", "greedy (2)").value == 0.5
    assert "do not tell it apart from greedy (2)" in found.summary


def test_the_result_is_the_same_on_any_number_of_workers():
    def without_times(workers):
        found = arena(BOTH, ["random", "script", "greedy"], fights=700, workers=workers)
        return [replace(one, seconds_per_decision=0) for one in found.agents.values()]

    assert without_times(1) == without_times(3)


def test_a_users_agent_enters_and_its_actions_are_counted():
    shares = []
    found = arena(BOTH, [Idler(), "script"], fights=3, progress=shares.append)
    winner, idler = found.agents.values()
    assert (idler.name, idler.actions, idler.score.value) == ("Idler", {"hold": 1}, 0)
    assert winner.rating.low > idler.rating.high
    assert idler.seconds_per_decision > 0
    assert sum(winner.abilities.values()) == pytest.approx(1)
    assert sum(shares) == pytest.approx(1)


def test_resampling_encounters_allows_for_how_they_differ():
    def width(resample):
        encounters = ["psy-duel", "mirror-2v2"] * 5
        found = arena(encounters, ["greedy", "script"], fights=1_000, resample=resample)
        score = found.score("greedy", "script")
        return score.high - score.low

    assert width("encounters") > 2 * width("dice")


def test_slow_agents_fight_less_by_default():
    setups = [Setup(load_encounter(name)) for name in BOTH]
    agents = ["greedy", Idler(), "search", "search@careless", "search@40ms"]
    sizes = [usual_fights(make_player(agent), setups, rivals=2) for agent in agents]
    assert sizes == [1_000, 150, 20, 20, 10]
    found = arena(load_encounter("psy-duel", {"max_rounds": 1}), ["greedy", "random", Idler()])
    fights = {name: one.fights for name, one in found.agents["random"].against.items()}
    assert fights == {"greedy": 4_000, "Idler": 600}


def test_names_stay_text_in_the_spreadsheet_and_the_page(tmp_path):
    names = {"=1+1": "greedy", "<b>竜</b>, $x$": "random"}
    found = arena(BOTH, names, fights=100)
    write_arena_csv(tmp_path / "out.csv", found)
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    assert (first["agent"], second["agent"]) == ("'=1+1", "<b>竜</b>, $x$")
    assert float(second["vs =1+1"]) == pytest.approx(1 - found.agents["=1+1"].score.value)
    write_arena_report(tmp_path / "out.html", found)
    page = (tmp_path / "out.html").read_text()
    assert "<b>" not in page
    assert "&lt;b&gt;竜&lt;/b&gt;, $x$</span>" in page


@pytest.mark.parametrize(
    ("agents", "options", "cause"),
    [
        (["greedy"], {}, "from 2 to 20 agents"),
        (["greedy", "gredy"], {}, "Did you mean 'greedy'"),
        (["greedy", "random"], {"fights": 0}, "from 1 to 100,000"),
        (["greedy", "random"], {"resample": "encounters"}, "at least 10"),
    ],
)
def test_refusals(agents, options, cause):
    with pytest.raises(InputError, match=cause):
        arena(BOTH, agents, **options)
