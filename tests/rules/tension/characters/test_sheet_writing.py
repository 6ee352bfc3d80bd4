import re
from pathlib import Path

import pytest
from meanings import basic

from foecraft.rules.files.library import Library
from foecraft.rules.files.markup import STYLES
from foecraft.rules.tension.characters import (
    generate_character,
    generate_monster,
    parse_sheet,
    read_sheet,
    write_sheet,
)
from foecraft.rules.tension.combatant import TensionCombatant
from foecraft.rules.tension.words import STATS

TESTS = Path(__file__).parents[3]
HOSTILE = [
    *("[/b]", "[b]x[/b]", "[url=x]y[/url]", "[s]", "<script>alert(1)</script>", "**x**", "`x`"),
    *("~~a~~", "&amp;", "a\\", '"q"', "{a}", "(", "-", "None", "Body: 3", "Level 2", "Potion x2"),
    *("1/2/3", "a, b", "A | Age: 3", "(10 minimum)", "--- Stats -", "a  b", "a\u2060b", "Heal me"),
]


def everywhere(text):
    """A character with that text in every place where a player can put any."""
    return TensionCombatant.model_validate(
        {
            **dict.fromkeys(("name", "player", "gender"), text),
            **{key: {"name": text} for key in ("race", "passives", "proficiencies")},
            "stats": dict.fromkeys(STATS, 10),
            "weapon": {"name": text, "power": 3},
            "spells": {"name": text, "power": 2, "description": text},
            "items": {"name": f"{text} oil", "heals": 3, "uses": 2},
            "spent": {f"{text} oil": 1},
            "notes": {"notes": [text], "equipment": [text]},
        }
    )


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("name", ["aria", "tamsin"])
def test_the_samples_read_back_equal(name, style):
    character = read_sheet(TESTS / "sheets" / f"{name}.txt").character
    assert parse_sheet(write_sheet(character, style)).character == character


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("generate", [generate_character, generate_monster])
def test_generated_ones_read_back_equal_with_no_warning(generate, style):
    for seed in range(8):
        made = generate(seed, 1 + 4 * seed)
        assert parse_sheet(write_sheet(made, style)) == (made, ())


def test_all_that_are_bundled_read_back_equal():
    for at, name in enumerate(Library("tension").names("monsters", "characters")):
        bundled = TensionCombatant.named(name)
        assert parse_sheet(write_sheet(bundled, STYLES[at % 3])).character == bundled


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("text", HOSTILE)
def test_any_text_reads_back_equal(text, style):
    assert parse_sheet(write_sheet(everywhere(text), style)).character == everywhere(text)


def test_a_players_text_is_no_markup():
    hostile = everywhere("[/b][img]x[/img] <script> **a** [a](b)")
    bbcode = re.sub(r"(?m)^(?:--- )?\[b\][\w :]+\[/b\]", "", write_sheet(hostile, "bbcode"))
    assert "img]" in bbcode
    assert not re.search(r"\[/?\w", bbcode)
    markdown = re.sub(r"(?m)^- \*\*[\w :]+\*\*|\\.", "", write_sheet(hostile, "markdown"))
    assert "script" in markdown
    assert not re.search(r"[<*\[]", markdown)


@pytest.mark.parametrize("name", ["sheet-1.txt", "sheet-1.yaml"])
def test_the_first_format_still_opens(name):
    hero, warnings = read_sheet(TESTS / "formats" / name)
    assert (hero.name, hero.hp, hero.max_hp, hero.charges, hero.funds) == ("Wren", 9, 30, 1, 35)
    assert (hero.statuses, hero.spent) == ({"poison": "light"}, {"Potion": 1})
    assert (hero.weapon.name, hero.spare_weapons[0].name) == ("Spear", "Sling")
    assert (hero.armor, hero.attribute("armor"), hero.element) == (0, 4, "forest")
    assert (basic(hero.spells[0], "inflict")[0].turns, hero.proficiencies[0].level, warnings) == (
        3,
        2,
        (),
    )
