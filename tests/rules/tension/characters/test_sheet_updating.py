from pathlib import Path

import pytest

from foecraft.rules.registry import RULESETS
from foecraft.rules.tension.characters import parse_sheet, rest
from foecraft.rules.tension.characters.creation import buy, find_ware

SHEETS = Path(__file__).parents[3] / "sheets"
POST = "\r\n".join(
    [
        "\ufeff[center][size=18][color=#181818]Kael[/color][/size] [img]http://x.io/18.png[/img][/center]",
        "[b]Name:[/b] [url=http://x.io/36]Kael[/url]",
        "[b]Level:[/b] 2",
        "[b]EXP:[/b]",
        "[b]HP:[/b] [size=36]36[/size]",
        "[b]Body:[/b] [s]16[/s] [size=18]18[/size]",
        "Mind 12, DEX 12, WIS 12, SPD 10+2, CHA 12",
        "[spoiler=Equipment]",
        "- Longsword (equipped)",
        "- Leather Armor",
        "- Two potions",
        "- Antidote",
        "- 350 gold",
        "[/spoiler]",
        "Skills:",
        "- Shove: power 3, twice per battle",
        "Proficiencies:",
        "L. Sword -",
        "Level: 2",
        "Points to advance: 2",
        "",
    ]
)
KAEL = parse_sheet(POST).character


def updated(character, text=POST):
    return RULESETS["tension"].write_sheet(character, original=text)


def with_stats(**stats):
    return KAEL.changed(stats=dict(KAEL.stats) | stats)


@pytest.mark.parametrize(
    ("after", "changes"),
    [
        (KAEL, {}),
        (KAEL.changed(hp=9), {"]36[/size]": "]9/36[/size]"}),
        (with_stats(body=19), {"]18[/size]": "]19[/size]", "]36[/size]": "]38[/size]"}),
        (with_stats(wis=13, spd=14), {"WIS 12, SPD 10+2": "WIS 13, SPD 12+2"}),
        (KAEL.changed(funds=20, level=3), {"350 gold": "20 gold", "Level:[/b] 2": "Level:[/b] 3"}),
        (KAEL.changed(experience=40), {"EXP:[/b]": "EXP:[/b] 40"}),
        (KAEL.changed(points=5), {"[b]EXP": "[b]Unspent points:[/b] 5\r\n[b]EXP"}),
        (KAEL.changed(charges=1), {"[b]EXP": "[b]Spell Cap:[/b] 1/4\r\n[b]EXP"}),
        (
            KAEL.changed(statuses={"burn": "light"}),
            {"[b]EXP": "[b]Status:[/b] Burn (light)\r\n[b]EXP"},
        ),
        (
            KAEL.changed(spent={"Potion": 1, "Antidote": 1, "Shove": 1}),
            {"Two pot": "1 pot", "Antidote": "Antidote x0", "battle": "battle (1 of 2 left)"},
        ),
        (
            KAEL.changed(proficiencies=[{"use": "L. Sword", "level": 4}]),
            {"Level: 2\r\nPoints to advance: 2": "Level: 4\r\nPoints to advance: 3"},
        ),
        (
            # CHA 12 takes 6% off the prices of 120 and 60.
            buy(buy(KAEL, find_ware("Chain Mail")), find_ware("Spear"), wield=True),
            {
                "(equipped)": "(spare)",
                "Leather Armor": "Leather Armor (spare)",
                "- 350 gold": "- 180 gold\r\n- Spear (5/90/5)\r\n- Chain Mail",
            },
        ),
    ],
)
def test_an_update_changes_what_has_changed_and_no_other_byte(after, changes):
    expected = POST
    for old, new in changes.items():
        assert expected.count(old) == 1
        expected = expected.replace(old, new)
    assert updated(after) == expected


def test_a_rest_takes_off_what_a_fight_added():
    weary = updated(KAEL.changed(hp=9, spent={"Shove": 2}))
    assert updated(rest(parse_sheet(weary).character), weary) == POST.replace("]36[/s", "]36/36[/s")


@pytest.mark.parametrize("name", ["table-cells", "table-mod"])
def test_a_number_in_a_table_changes_in_its_cell(name):
    text = (SHEETS / "faults" / f"{name}.txt").read_text(encoding="utf-8")
    before = parse_sheet(text).character
    after = before.changed(stats=dict(before.stats) | {"wis": 17})
    assert updated(after, text) == text.replace("16", "17")


@pytest.mark.parametrize("name", ["brann", "nyx", "pip", "sera", "tamsin"])
def test_the_samples_keep_their_words(name):
    text = (SHEETS / f"{name}.txt").read_text(encoding="utf-8")
    before = parse_sheet(text).character
    new = updated(before.changed(hp=5, experience=177), text)
    differing = [b for a, b in zip(text.splitlines(), new.splitlines(), strict=True) if a != b]
    assert [("HP" in line, "177" in line) for line in differing] == [(True, False), (False, True)]


def test_a_change_that_no_edit_can_make_gives_a_whole_new_sheet():
    renamed = KAEL.changed(name="Leak")
    assert parse_sheet(updated(renamed)).character == renamed
