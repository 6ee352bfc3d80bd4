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


PIP = (SHEETS / "pip.txt").read_text()


def with_entry(who, key, at, **changes):
    entries = list(getattr(who, key))
    entries[at : at + 1] = [entries[at].changed(**changes)] if changes else []
    return who.changed(**{key: entries})


@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        (lambda pip: pip.changed(name="Pippa"), 'Pip "Fingers" Tallow', "Pippa"),
        (lambda pip: pip.changed(gender="female"), "male", "female"),
        (
            lambda pip: pip.changed(weapon=pip.weapon.changed(power=4, crit=25)),
            "3/95/20",
            "4/95/25",
        ),
        (lambda pip: with_entry(pip, "skills", 0, name="Filch"), "Mug", "Filch"),
        (
            lambda pip: pip.changed(weapon="Mace 6/80/5"),
            "Twin Daggers 3/95/20 (attacks twice)",
            "Mace (6/80/5)",
        ),
        (lambda pip: with_entry(pip, "skills", 0, power=7), "Mug: power 2", "Mug: power 7"),
        (lambda pip: with_entry(pip, "spare_weapons", 0), "- Sling 2/80/5\n", ""),
        (lambda pip: pip.changed(persona="coward", tactics=[{"do": "evade"}]), "", ""),
    ],
)
def test_an_edit_by_the_gm_changes_only_its_own_words(change, old, new):
    assert updated(change(parse_sheet(PIP).character), PIP) == PIP.replace(old, new)


@pytest.mark.parametrize(("name", "spare"), [("pip", "Jerkin"), ("nyx", "robe"), ("sera", "Habit")])
def test_bought_armor_takes_the_place_of_what_a_sheet_wears(name, spare):
    text = (SHEETS / f"{name}.txt").read_text()
    who = parse_sheet(text).character
    helmed = who.changed(gear=[*who.gear, {"name": "Iron Helm", "armor": 1}], funds=500)
    bought = buy(helmed, find_ware("Leather Armor"))
    assert bought.attribute("armor") == who.attribute("armor") - who.gear[0].armor + 7 + 1
    assert spare in bought.spare_gear[0].name
    assert updated(bought, text).startswith(text[:40])
