"""What either release wrote on a sheet reads as the entry that it was written from."""

import json
from pathlib import Path

import pytest
from meanings import basic, meaning

from foecraft.rules.encounter import Goal
from foecraft.rules.registry import RULESETS
from foecraft.rules.tension.characters import parse_sheet, write_sheet

TENSION = RULESETS["tension"]
FORMATS = Path(__file__).parents[3] / "formats"
HEAD = "Name: Bo\nLevel: 1\nBody 99, Mind 20, DEX 20, WIS 20, SPD 20, CHA 20\nSheet format: 1\n"


@pytest.mark.parametrize(
    "name", ["sheet-1-keys.json", "sheet-1-words.json", "sheet-1-effects.json"]
)
def test_stored_lines(name):
    for stored in json.loads((FORMATS / name).read_text(encoding="utf-8")):
        sheet = TENSION.read_sheet(f"{HEAD}--- {stored['section']} -\n- {stored['text']}")
        (entry,) = [line.entry for line in sheet.lines if line.entry]
        assert meaning(entry) == meaning(type(entry).model_validate(stored["means"])), stored[
            "text"
        ]


def test_a_boost_has_three_turns_unsaid_only_in_the_first_format():
    text = f"{HEAD}Spells:\n- Mire (-8 SPD)"
    assert basic(parse_sheet(text).character.spells[0], "modify").turns == 3
    assert parse_sheet(text.replace("format: 1", "format: 2")).character.spells == ()


def test_the_second_format():
    hero, warnings = parse_sheet((FORMATS / "sheet-2.txt").read_text(encoding="utf-8"))
    assert (hero.skills[0].with_, hero.skills[0].per, hero.spells[0].power) == (
        "weapon",
        "fight",
        "3d6",
    )
    assert (hero.spells[0].save.against, warnings) == (26, ())
    assert parse_sheet(write_sheet(hero)).character == hero


@pytest.mark.parametrize(
    "condition",
    ["Merchant.down", "not Old King.fled", "party < 2", "every 3 rounds", "Ogre 2.lost_hp >= 30"],
)
def test_a_goal_reads_back(condition):
    goal = Goal(condition=condition, wins="enemies")
    (line,) = TENSION.read_words(TENSION.describe(goal), "goals")
    assert meaning(line.entry) == meaning(goal)
