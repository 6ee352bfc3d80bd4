"""Whole probes of small fights, whose answers can be worked out by hand."""

from dataclasses import replace
from pathlib import Path

import pytest

from foecraft.agents.registry import make_player
from foecraft.analysis import Estimate, simulate
from foecraft.analysis.probe import probe
from foecraft.analysis.probe.report import introduce
from foecraft.analysis.probe.results import ScriptTrial
from foecraft.rules.errors import InputError

STATS = {"body": 15, "mind": 30, "dex": 10, "wis": 15, "spd": 10, "cha": 10}


def duel(hero=(), foe=(), **house_rules):
    fighter = {"stats": STATS, "weapon": "Sword 5/85/10", "armor": 8, "magic_resist": 8}
    return {
        "ruleset": "tension",
        "house_rules": house_rules,
        "party": [{"name": "Ash"} | fighter | dict(hero)],
        "enemies": [{"name": "Rook"} | fighter | dict(foe)],
    }


def quick(encounter, **options):
    return probe(encounter, **{"effort": 0.1, "workers": 1} | options)


def named(result):
    return {(one.kind, one.subject) for one in result.findings}


def holds(estimate, truth):
    return estimate.low <= truth <= estimate.high


def test_a_sound_fight_has_measurements_and_no_findings():
    # Any hit kills, half of the time: the first to strike wins 1/2 + 1/8 + ... = 2/3.
    deadly = {"weapon": "Pike 5/50/0", "max_hp": 5}
    result = quick(duel(deadly, deadly, tension_armor=0))
    assert result.findings == ()
    assert holds(result.score, 2 / 3)
    assert holds(result.first_move.edge, 2 / 3 - 1 / 3)
    worths = {one.name: one for one in result.worths if one.side == "party"}
    assert worths["Pike"].verdict == "useful"
    assert holds(worths["Pike"].loss, 2 / 3)
    assert worths["Tension"].verdict == "not needed"
    assert [script.sentence for script in result.scripts] == ["Always attack."] * 2
    # Two strikes first: 3/4 / (1 - 1/8) = 6/7.
    [double] = [one for one in result.cliffs if (one.stat, one.new) == ("SPD", 20)]
    assert holds(double.change, 6 / 7 - 2 / 3)
    assert all(one.change.value == 0 for one in result.builds if one.stat == "CHA")


def test_an_overpowered_spell_is_named_and_its_fix_works():
    def with_spell(**numbers):
        spell = {"name": "Glint", "power": 40, "accuracy": 100} | numbers
        return duel({"max_hp": 50}, {"max_hp": 50, "spells": [spell]})

    result = quick(with_spell(), effort=0.2)
    assert named(result) == {("essential", "Glint"), ("dominant", "Glint")}
    assert result.scripts[1].sentence == "Cast Glint; otherwise attack."
    assert result.scripts[0].verdict == "lopsided"
    fix = result.findings[0].fix
    assert (fix.owner, fix.old) == ("Glint", {"power": 40, "accuracy": 100}[fix.number])
    before, after = (
        simulate(one, "greedy", "greedy", fights=2000, seed=9).score("enemies").value
        for one in (with_spell(), with_spell(**{fix.number: fix.new}))
    )
    assert after < before - 0.05


def test_a_free_heal_is_measured_against_an_ordinary_heal():
    # An attack in its place would be worth more still, since the healer's weapon is poor.
    # The fight is long, so that an ordinary heal runs out of charges.
    def healer(**numbers):
        spell = {"name": "Murmur", "target": "self"} | numbers
        foe = {"max_hp": 70, "weapon": "Twig 0/60/10", "spells": [spell]}
        return duel({"max_hp": 90}, foe, max_tension=0)

    assert ("essential", "Murmur") in named(quick(healer(heals=45, cost=0)))
    assert "Murmur" not in {subject for _, subject in named(quick(healer(heals=2, cost=3)))}


def test_a_ward_is_named_though_it_drives_the_foe_to_stall():
    # Against a foe that only stalls it is never needed, so the foe has to think again too.
    ward = {"name": "Crouch", "target": "self", "modifies": {"armor": 90, "turns": 9}}
    hero = {"stats": STATS | {"spd": 11}, "max_hp": 40, "armor": 4, "skills": [ward]}
    result = quick(duel(hero, {"max_hp": 56, "armor": 4}), effort=0.3)
    assert ("essential", "Crouch") in named(result)
    assert "Crouch" in result.scripts[0].sentence


def test_a_turtle_is_a_stalemate_that_names_the_action():
    result = quick(duel({"stats": STATS | {"body": 12}}, evade_on=1, max_rounds=12))
    [stalemate] = [one for one in result.findings if one.kind == "stalemate"]
    assert stalemate.subject == "Evade (evade_on)"
    assert stalemate.effect.value > 0.95
    assert (stalemate.fix.number, stalemate.fix.old) == ("evade_on", 1)


def test_in_a_lopsided_fight_no_script_is_called_dominant():
    beast, prey = ({"name": n, "physical": p, "mental": 3} for n, p in (("Bear", 5), ("Hare", 1)))
    result = quick({"ruleset": "psy", "party": [prey], "enemies": [beast]})
    assert named(result) == {("lopsided", "the enemies (Bear's physical)")}
    assert [script.verdict for script in result.scripts] == ["lopsided"] * 2


def test_a_sure_first_blow_is_a_finding():
    deadly = {"weapon": "Pike 20/95/0"}  # 27 of 27 HP
    result = quick(duel(deadly | {"max_hp": 27}, deadly | {"max_hp": 27}))
    [finding] = [one for one in result.findings if one.kind == "first_mover"]
    assert holds(finding.effect, 2 * 0.95 / (1 - 0.05**2) - 1)


def test_the_result_is_the_same_on_any_number_of_workers_and_a_trained_answer_is_tried():
    asked = []

    def train(encounter, opponent, side):
        asked.append(side)
        return make_player("greedy")

    one, three = (quick("psy-duel", effort=0.02, workers=n, train=train) for n in (1, 3))
    assert one == three
    assert asked == ["enemies", "party"] * 2
    assert "a policy trained against it" in [trial.opponent for trial in one.scripts[0].trials]


@pytest.mark.parametrize(
    ("file", "culprit"), [("lucky-coin", "Lucky Coin"), ("free-revive", "Phoenix Call")]
)
def test_a_passive_or_a_revive_is_named_and_the_table_agrees(file, culprit):
    result = quick(Path(__file__).parents[2] / "faults" / f"{file}.yaml", effort=0.05)
    [finding] = [one for one in result.findings if one.kind == "essential"]
    [row] = [one for one in result.worths if one.verdict == "essential"]
    assert (finding.subject, row.name, finding.effect) == (culprit, culprit, row.loss)


def test_a_fight_that_is_already_over_is_refused():
    with pytest.raises(InputError, match="over before anyone acts"):
        quick(duel({"hp": 0}))


@pytest.mark.parametrize("file", ["probe-multiplier", "probe-status-name"])
def test_a_multiplier_or_an_odd_name_is_no_obstacle(file):
    result = quick(Path(__file__).parents[2] / "faults" / f"{file}.yaml", effort=0.02)
    assert {"Tap", "Zap"} & {one.name for one in result.worths}


def test_a_script_that_one_opponent_beats_is_not_called_good():
    script = quick("psy-duel", effort=0.02).scripts[0]
    even, far = Estimate(0, -0.01, 0.01), Estimate(0.81, 0.7, 0.9)
    beaten = replace(script, behind=even, trials=(ScriptTrial("greedy", 100, 0.1, 0.91, far),))
    assert "falls 81 points" in introduce(beaten)
    assert "Shortest good script" in introduce(replace(beaten, trials=()))


@pytest.mark.parametrize(
    ("file", "culprit"),
    [("cheap-summon", "Call Champion (Champion)"), ("party-potions", "Mega Potion")],
)
def test_a_cheap_summon_or_endless_potions_are_named(file, culprit):
    result = quick(Path(__file__).parents[2] / "faults" / f"{file}.yaml", effort=0.1)
    assert ("essential", culprit) in named(result)
