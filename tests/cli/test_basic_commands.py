import json
import subprocess
import sys
from pathlib import Path

import pytest

GOOD = """\
ruleset: tension
party:
- name: Aria
  stats: {body: 10, mind: 10, dex: 10, wis: 10, spd: 11, cha: 10}
  weapon: {power: 0, accuracy: 100, crit: 0}
enemies:
- name: Orc
  stats: {body: 8, mind: 10, dex: 10, wis: 10, spd: 10, cha: 10}
  weapon: {power: 0, accuracy: 100, crit: 0}
"""
SCRIPTS = "--party script --enemies script"


def written(text):
    Path("mine.yaml").write_text(text)
    return "mine.yaml"


def test_fight_tells_each_blow(foecraft):
    told = foecraft(f"fight {written(GOOD)} {SCRIPTS} --seed 1")
    assert told.count("Aria attacks Orc with Weapon. It hits Orc for 10.") == 2
    assert told.count("It hits Aria for 8.") == 1
    assert "Orc is down!\n  The party wins." in told


def test_a_seed_replays_a_fight(foecraft):
    told = foecraft("fight goblin-ambush")
    seed = told.splitlines()[0].rpartition("seed ")[2].rstrip(")")
    assert foecraft(f"fight goblin-ambush --seed {seed}") == told


def test_psy_tells_injuries_from_scratches(foecraft):
    told = foecraft("fight psy-skirmish --seed 1")
    assert "is injured!" in told
    assert "with a scratch" in told


def test_names_are_not_read_as_markup(foecraft):
    file = written(GOOD.replace("Aria", "'[/b] :smile: [red]'"))
    for command in ("fight", "simulate --fights 2"):
        assert "[/b] :smile: [red]" in foecraft(f"{command} {file} {SCRIPTS}")


def test_simulate_prints_one_json_object(foecraft):
    result = json.loads(foecraft(f"simulate {written(GOOD)} {SCRIPTS} --fights 9 --json"))
    counts = {"fights": 9, "party_wins": 9, "enemy_wins": 0, "draws": 0, "mean_rounds": 2}
    assert counts.items() <= result.items()


def test_set_and_vary_change_house_rules(foecraft):
    line = f"simulate {written(GOOD)} {SCRIPTS} --fights 9"
    assert json.loads(foecraft(f"{line} --set max_rounds=1 --json"))["draws"] == 9
    variants = json.loads(foecraft(f"{line} --vary max_rounds=1,2 --json"))["variants"]
    assert [one["party_score"] for one in variants] == [0.5, 1]
    assert variants[1]["change"] == 0.5
    assert "+50.0" in foecraft(f"{line} --vary max_rounds=1,2")


def test_an_agent_in_the_users_folder_plays(foecraft):
    Path("pacifist.py").write_text(
        "class Agent:\n    def act(self, view, actions):\n        return actions[0]\n"
    )
    line = f"simulate {written(GOOD)} --party pacifist:Agent --enemies script --fights 3 --json"
    assert json.loads(foecraft(line))["enemy_wins"] == 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("  weapon:", "  wepon:", "line 5: party > #1 > wepon: unknown key"),
        ("- name: Orc", "- spells: [Firebol]\n  name: Orc", "Did you mean 'Firebolt'?"),
        (GOOD[GOOD.index("enemies") :], "enemies: []", "this side is empty"),
        ("accuracy: 100", "accuracy: 87.5%", "whole"),
        ("body: 10", "body: 10000", "9,999"),
        ("- name: Orc", "- count: 32\n  name: Orc", "limit of 32 combatants"),
        ("Aria", "[" * 5000, "nested"),
        ("name: Aria", "name: &a [*a]", "line 3"),
    ],
)
@pytest.mark.parametrize("command", ["check", "simulate"])
def test_a_bad_file_exits_2_with_its_place_and_cause(foecraft, command, old, new, message):
    said = foecraft(f"{command} {written(GOOD.replace(old, new, 1))}", 2)
    assert said.startswith("Error: mine.yaml, line ")
    assert message in said


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("fight goblin-ambsh", "Did you mean 'goblin-ambush'?"),
        ("fight duel --party gredy", "Did you mean 'greedy'?"),
        ("fight duel --set max_round=3", "Did you mean 'max_rounds'?"),
        ("fight duel --set max_rounds", "KEY=VALUE"),
        ("simulate duel --vary max_rounds=1,x", "max_rounds"),
        ("simulate duel --vary max_rounds=1 --vary max_rounds=2", "twice"),
        ("list monster", "Did you mean 'monsters'?"),
    ],
)
def test_a_bad_argument_exits_2_with_its_cause(foecraft, line, message):
    assert message in foecraft(line, 2)


def test_list_rules_gives_every_default(foecraft):
    rules = json.loads(foecraft("list rules --json"))
    defaults = {(rule["ruleset"], rule["rule"]): rule["default"] for rule in rules}
    assert defaults["tension", "inherit_actions"] is False
    assert (defaults["tension", "max_rounds"], defaults["psy", "out_at"]) == (50, 9)
    assert "crit_pierces" in foecraft("list rules")


@pytest.mark.parametrize(
    ("topic", "entry"),
    [("", "goblin-ambush"), ("monsters", "Goblin"), ("agents", "greedy"), ("spells", "Firebolt")],
)
def test_list(foecraft, topic, entry):
    assert entry in foecraft(f"list {topic}")


@pytest.mark.parametrize("line", ["--help", "simulate no-such-file.yaml", "sheet show Goblin"])
def test_what_fights_nothing_loads_neither_numba_nor_torch(line):
    command = [sys.executable, "-X", "importtime", "-m", "foecraft", *line.split()]
    imports = subprocess.run(command, capture_output=True, text=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "typer" in loaded
    assert not loaded & {"numba", "torch", "rich"}
