"""The probe's parts that need no search: each against values worked out by hand."""

import pickle

import numpy as np
import pytest

from foecraft.agents.lineup import Lineup
from foecraft.agents.registry import make_player
from foecraft.analysis.intervals import Estimate
from foecraft.analysis.matches import play_matches
from foecraft.analysis.probe.abilities import all_subjects, mean_damage
from foecraft.analysis.probe.game import Game
from foecraft.analysis.probe.lab import Lab
from foecraft.analysis.probe.matrix_game import equilibrium
from foecraft.analysis.probe.numbers import ladder, weakening, weakening_body
from foecraft.analysis.probe.payoffs import dominance
from foecraft.analysis.probe.results import Trial
from foecraft.analysis.probe.scripts import tactics_file, verdict_on
from foecraft.analysis.probe.strategies import ATTACK, TACTICIAN, Order, Strategy
from foecraft.analysis.probe.useless import why_useless
from foecraft.analysis.probe.vocabulary import vocabulary
from foecraft.analysis.probe.wording import sentence
from foecraft.analysis.probe.yardstick import Yardstick
from foecraft.analysis.workers import open_workers
from foecraft.rules.files.document import write_document
from foecraft.rules.loading import bundled_encounters, load_encounter

STATS = {"body": 15, "mind": 30, "dex": 10, "wis": 15, "spd": 10, "cha": 10}
BOLT = {"name": "Bolt", "power": 5, "accuracy": 85}


@pytest.fixture
def lab():
    with open_workers(1) as workers:
        yield Lab(0, workers, 1.0)


def duel(**hero):
    fighter = {"stats": STATS, "weapon": "Sword 5/85/0", "armor": 5, "magic_resist": 5}
    sides = {"party": [{"name": "Ash"} | fighter | hero], "enemies": [{"name": "Rook"} | fighter]}
    return Game(load_encounter({"ruleset": "tension", **sides}))


def subject(game, name):
    return next(one for one in all_subjects(game) if one.name == name)


def test_the_equilibrium_of_a_game_solved_by_hand():
    # Rows are indifferent when 0.9q + 0.2(1 - q) = 0.3q + 0.6(1 - q), and columns likewise.
    rows, columns, value = equilibrium(np.array([[0.9, 0.2, 1.0], [0.3, 0.6, 1.0]]))
    assert rows == pytest.approx([0.3, 0.7])
    assert columns == pytest.approx([0.4, 0.6, 0])
    assert value == pytest.approx(0.48)


@pytest.mark.parametrize(("hedge", "dominated"), [(0.35, True), (0.5, False), (0.6, False)])
def test_a_strategy_is_dominated_by_a_mixture_only_if_it_is_surely_behind(lab, hedge, dominated):
    chances = np.array([[0.9, 0.1], [0.1, 0.9], [hedge, hedge]])
    trial, final = (np.random.default_rng(1).random((2, 3, 2, 2000)) < chances[..., None]) * 1.0
    mix, margin = dominance(lab, trial, final, 2)
    assert mix == pytest.approx([0.5, 0.5, 0] if dominated else [0, 0, 0], abs=0.05)
    assert (margin is not None) == dominated


def test_more_claims_widen_an_interval_and_no_dice_come_twice(lab):
    scores = np.tile([0.0, 1.0], 5000)
    assert lab.mean(scores).high == pytest.approx(0.5 + 1.96 * 0.005, abs=1e-4)
    assert lab.claiming(50).mean(scores).high == pytest.approx(0.5 + 3.29 * 0.005, abs=1e-4)
    thrown = [*lab.dice(100), *lab.hurried().dice(100), *lab.claiming(3).dice(100)]
    assert len(set(thrown)) == len(thrown) == 225


@pytest.mark.parametrize(
    ("hero", "cause"),
    [
        ({"spells": [BOLT, BOLT | {"name": "X", "power": 4}]}, "Bolt is at least as good"),
        ({"spells": [BOLT, BOLT | {"name": "X", "cost": 2}]}, "Bolt is at least as good"),
        ({"spells": [BOLT | {"inflicts": "burn"}, BOLT | {"name": "X"}]}, "Bolt is at least"),
        ({"spells": ["Heal", {"name": "X", "heals": 0, "cost": 2}]}, "Heal is at least as good"),
        ({"spells": ["Barrier", {"name": "X", "modifies": {"armor": 2}}]}, "Barrier is at least"),
        ({"skills": [{"name": "X", "power": 5, "accuracy": 80}]}, "Sword is at least as good"),
        (
            {
                "weapon": "Sword 5/85/20",
                "skills": [{"name": "X", "power": 5, "accuracy": 70, "crit": 20}],
            },
            "Sword is at least as good",
        ),
        ({"weapon": "Sword 5/85/20", "skills": [{"name": "X", "power": 6, "accuracy": 85}]}, None),
        ({"spare_weapons": "X 4/85/0"}, "Sword is at least as good"),
        ({"spells": [{"name": "X", "power": 30, "accuracy": 5}]}, "far more damage"),
        ({"spells": [BOLT | {"name": "X", "cost": 11}]}, "can hold only 10"),
        ({"spells": [{"name": "X", "accuracy": 0, "inflicts": "burn"}]}, "cannot hit"),
        ({"spells": [BOLT, {"name": "X", "power": 3, "accuracy": 100}]}, None),
        ({"spells": [BOLT, BOLT | {"name": "X", "power": 4, "cost": 0}]}, None),
        ({"spells": [BOLT, BOLT | {"name": "X", "power": 4, "inflicts": "burn"}]}, None),
        ({"spells": [BOLT, BOLT | {"name": "X", "power": 4, "target": "foes"}]}, None),
        ({"spells": [BOLT | {"uses": 1}, BOLT | {"name": "X", "power": 4}]}, None),
        ({"spells": [BOLT, BOLT | {"name": "X"}]}, None),
        ({"spells": [BOLT | {"name": "X", "power": 3}]}, None),
        ({"items": [{"name": "X", "cures": "poison"}]}, None),
        ({"weapon": "X 0/50/0", "skills": [BOLT]}, None),
    ],
)
def test_an_ability_is_useless_only_for_a_cause_on_the_sheet(hero, cause):
    game = duel(**hero)
    found = why_useless(game, subject(game, "X"))
    assert cause in found.words if cause else found is None


@pytest.mark.parametrize(("targets", "useless"), [("body", True), ("mind", False)])
def test_a_weak_power_is_useless_unless_it_aims_elsewhere(targets, useless):
    hero = {"use": "Soldier", "powers": [{"name": "X", "level": 2, "targets": targets}]}
    game = Game(load_encounter({"ruleset": "psy", "party": [hero], "enemies": ["Soldier"]}))
    assert bool(why_useless(game, subject(game, "X"))) == useless


def test_the_yardstick_hits_three_tenths_harder_than_an_ordinary_attack():
    game = duel(spells=[{"name": "X", "inflicts": "stun", "cost": 2}])
    yardstick = Yardstick(game, subject(game, "X"))
    # The sword does 15 + 5 - 5 = 15, and 1.3 times that is 19.5 = WIS 15 + power - 5.
    assert yardstick.strong() in (9, 10)
    assert yardstick.even() == 5
    tamed = Game(yardstick.put_in(game.encounter, 5))
    [spell] = tamed.encounter.party[0].spells
    assert (spell.inflicts, spell.cost) == ((), 2)
    assert mean_damage(tamed, 0, 2) == pytest.approx(0.85 * 15)


def test_ladders_go_outward_in_legal_steps():
    assert ladder("accuracy", 20, 5) == [15, 10, 5]
    assert ladder("cost", 1, 3) == [2, 3]
    assert ladder("power", 4, 4) == []
    long = ladder("power", 9999, 0)
    assert (long[0], long[-1]) == (9998, 0)
    assert len(long) <= 66


def test_an_ability_changes_for_all_who_have_it_and_a_stat_for_one_side():
    mirror = load_encounter("mirror-2v2")
    bash = next(one for one in mirror.party[0].all_skills() if one.name == "Shield Bash")
    uses = next(one for one in weakening(bash) if one.key == "uses")
    changed = uses.set_to(mirror, 1).changed()
    for fighter in (changed.party[0], changed.enemies[0]):
        assert [one.uses for one in fighter.all_skills() if one.name == "Shield Bash"] == [1]
    [body] = weakening_body(mirror.party[0], "party", ["body"])
    changed = body.set_to(mirror, 7)
    assert (changed.party[0].stats.body, changed.enemies) == (7, mirror.enemies)


def test_a_script_reads_as_a_sentence():
    orders = (
        Order("tension", "self.tension < 3", None, "Ash"),
        Order("cast Heal", "target.hp < 50%", "weakest ally"),
        Order("attack", None, "weakest foe"),
    )
    assert sentence(Strategy(ATTACK, orders)) == (
        "Have Ash build Tension below 3 stacks; otherwise cast Heal on the weakest ally if that "
        "one is below 50% HP; otherwise attack the weakest foe."
    )
    assert sentence(Strategy(ATTACK, (Order("skill Tap"),))) == "Use Tap; otherwise attack."


@pytest.mark.parametrize("name", bundled_encounters())
def test_every_rule_that_is_tried_is_legal_and_has_words(name):
    game = Game(load_encounter(name))
    for side in ("party", "enemies"):
        for edit in vocabulary(game, side):
            assert not set("<=_") & set(sentence(Strategy(TACTICIAN, edit)))


def test_a_written_script_plays_the_same_fights_as_the_one_that_was_measured(lab, tmp_path):
    game = Game(load_encounter("goblin-ambush"))
    orders = (
        Order("cast Mirage", "round == 1"),
        Order("tension", "self.tension < 1", None, "Goblin"),
        Order("attack", None, "Novice Healer"),
    )
    script = Strategy(ATTACK, orders)
    write_document(tmp_path / "script.yaml", tactics_file(game, "enemies", script))
    written = make_player(tmp_path / "script.yaml")
    measured = game.lineup("enemies", script, Strategy("greedy"))
    lineups = [
        measured,
        pickle.loads(pickle.dumps(measured)),  # as a cluster gets it
        Lineup.of_sides(game.setup, make_player("greedy"), written),
        game.lineup("enemies", Strategy(ATTACK), Strategy("greedy")),
    ]
    first, *rest = (r.tallies.tobytes() for r in play_matches(lineups, 0, range(200), lab.workers))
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
    assert verdict_on(rival, [Trial("foe", 100, 0.5, 0.5, gap) for gap in gaps])[0] == verdict
