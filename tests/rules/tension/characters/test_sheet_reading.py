import re
from pathlib import Path

import pytest
from meanings import basic

from foecraft.rules.errors import InputError
from foecraft.rules.loading import ContentWarning, load_encounter
from foecraft.rules.tension.characters import parse_sheet, read_sheet
from foecraft.rules.tension.house import STANDARD

SHEETS = Path(__file__).parents[3] / "sheets"
ARIA = (SHEETS / "aria.txt").read_text(encoding="utf-8")
STATS = "Body: 18\nMind: 11\nDEX: 13\nWIS: 10\nSPD: 15\nCHA: 9"
SWORD, POTIONS, SPELLS = "- Longsword (6/85/10)", "- Potion x2", "Spell Power Cap: 22"
PROFICIENCY = "L. Sword -\nLevel: 2\nPoints to advance: 2"


def aria_with(old, new):
    assert old in ARIA
    return parse_sheet(ARIA.replace(old, new))


def totals(character):
    names = ("body", "mind", "dex", "wis", "spd", "cha", "armor", "magic_resist")
    return [character.attribute(name) for name in names]


def numbers(weapon):
    return weapon.power, weapon.accuracy, weapon.crit


def test_aria():
    aria, warnings = read_sheet(SHEETS / "aria.txt")
    assert (aria.name, aria.player, aria.gender) == ("Aria Voss", "quillfeather", "Female")
    assert (aria.level, aria.character_class.name, aria.race.name) == (3, "Fighter", "Human")
    assert (aria.hp, aria.full_hp(STANDARD), aria.experience) == (31, 36, 140)
    assert totals(aria) == [18, 11, 13, 10, 15, 9, 6, 0]
    assert numbers(aria.weapon) == (6, 85, 10)
    assert [(item.name, item.uses) for item in aria.items] == [("Potion", 2)]
    assert [skill.name for skill in aria.all_skills()] == ["Perfect Aim"]
    assert [(known.name, known.level) for known in aria.proficiencies] == [("L. Sword", 2)]
    assert (warnings, aria.notes) == ((), {})


def test_tamsin():
    tamsin, warnings = read_sheet(SHEETS / "tamsin.txt")
    assert (tamsin.name, tamsin.player) == ("Tamsin Ó Briain", "mossy_owl")
    assert (tamsin.level, tamsin.character_class.name) == (1, "Magus")
    assert (tamsin.hp, tamsin.full_hp(STANDARD)) == (None, 24)
    assert totals(tamsin) == [12, 17, 8, 19, 11, 14, 2, 1]
    assert numbers(tamsin.weapon) == (2, 90, 5)
    assert tamsin.spells == ()
    assert tamsin.notes["spells"] == ("Thornwhisper - calls brambles to trip someone",)
    assert re.search("line 27: 'Thornwhisper' .* not simulated", warnings[-1])


def test_the_blank_form_has_no_values_and_its_hints_are_none():
    form = (SHEETS / "blank.txt").read_text(encoding="utf-8")
    with pytest.raises(InputError, match="no value for Name, Body, Mind, DEX, WIS, SPD, CHA"):
        parse_sheet(form)
    for label, value in zip(
        ("Body", "Mind", "DEX", "WIS", "SPD", "CHA"), range(11, 17), strict=True
    ):
        form = re.sub(f"{label}:.*", rf"\g<0> {value}", form)
    filled, warnings = parse_sheet(
        form.replace("Name:", "Name: Bo").replace("Level:", "Level: 4", 1)
    )
    assert (totals(filled), filled.level) == ([11, 12, 13, 14, 15, 16, 0, 0], 4)
    assert (filled.race, filled.player, filled.proficiencies, filled.notes) == (None, None, (), {})
    assert warnings == ()


SAME = {
    STATS: [
        "Body 18, Mind 11, DEX 13, WIS 10, SPD 15, CHA 9",
        "BOD 18 | MND 11 | Dexterity 13 | Wisdom 10 | Speed 15 | Charisma 9",
        "18 Body / 11 Mind / 13 Dex / 10 Wis / 15 Spd / 9 Cha",
        "Body/Mind/DEX/WIS/SPD/CHA: 18/11/13/10/15/9",
        "Stats: Cha 9 Spd 15 Wis 10 Dex 13 Mind 11 Body 18",
        "Body (18) Mind (11) Dex (13) Wis (10) Spd (15) Cha (9)",
        "[Body: 18] [Mind: 11] [Dex: 13] [Wis: 10] [Spd: 15] [Cha: 9]",
        "Body-18\nMind - 11\nDex=13\nWis; 10\nSpd\t15\nCha.....9",
        "|Body|Mind|DEX|WIS|SPD|CHA|\n|---|---|---|---|---|---|\n|18|11|13|10|15|9|",
    ],
    "Body: 18": [
        *("[b]Body[/b]: [color=red]18[/color]", "**Body:** 18", "* __Body__: `18`", "💪 Body: 18"),
        *("Body: 16+2", "Body:\n18", "[tr][td]Body[/td][td]18[/td][/tr]", "Body: 18 (10 minimum)"),
    ],
    "HP: 31/36": [
        *("HP 31 / 36", "HP: 31 of 36", "HP: 31\nMax HP: 36", "Health: 31/36", "H.P.: 31/36"),
        *("31/36 HP", "HP: 36 (currently 31)", "HP: 36 (31 left)", "HP: 31 (max 36)"),
    ],
    "Level: 3": ["Lv. 3", "Lvl3"],
    "Armor: 6": ["Armour: 6", "Def: 6", "Armor: 6 (natural)"],
    SWORD: [
        *(
            "Longsword",
            "• Long sword 6/85%/10%",
            "Weapon: Longsword (6-85-10)",
            "6/85/10 Longsword",
        ),
        *("- Longsword (ATK 6, 85% acc, Crit: 10%)", "[list][*]Longsword – 6 / 85 / 10[/list]"),
        "- Longsword\n  Power: 6\n  Accuracy: 85%\n  Crit: 10%",
        "Longsword\nPower: 6\nAccuracy: 85%\nCrit: 10%",
        "- Longsword\n  - power six\n  - eighty-five percent to hit",
        "| Weapon | Power | Accuracy | Crit |\n|--|--|--|--|\n| Longsword | 6 | 85% | |",
    ],
    POTIONS: [
        "2x Potion",
        "- 2 Potions",
        "Two potions",
        "Potion (2)",
        "Potions: 2",
        "Potion\nPotion",
    ],
    PROFICIENCY: [
        *("L. Sword - Level 2", "Longsword Lv2", "L. Sword (2)", "L. Sword: 2", "L. Sword II"),
        *("Level 2 L. Sword", "Name: L. Sword\nLevel: 2"),
    ],
    "--- Equipment -": ["## Equipment", "[b]INVENTORY[/b]", "Equipment:", "=== Gear ==="],
}


@pytest.mark.parametrize(("old", "new"), [(old, new) for old in SAME for new in SAME[old]])
def test_other_ways_of_typing_give_the_same_character(old, new):
    assert aria_with(old, new) == parse_sheet(ARIA)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: text.replace(" ", "\xa0"),
        lambda text: "> " + text.replace("\n", "\n> "),
        lambda text: f"[quote=quillfeather]{text}[/quote]",
        lambda text: f"```\n{text}```",
        lambda text: "".join(reversed(re.split(r"(?=--- [A-Z])", text))),
    ],
)
def test_other_ways_of_saving_and_ordering_give_the_same_character(save):
    assert parse_sheet(save(ARIA)) == parse_sheet(ARIA)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        *[("Body: 18", f"Body: {v}", "line 13: Body is") for v in ("16 -> 18", "16 (18)", "18.5")],
        *[("Body: 18", f"Body: {v}", "line 13: Body is") for v in ("1d20", "18/20", "high", "-3")],
        ("HP: 31/36", "HP: 36/31", "line 7: HP is 36, above its maximum"),
        ("HP: 31/36", "HP: 2x Body", "line 7: HP is '2x Body'"),
        ("CHA: 9", "CHA: 9\nBody: 17", "line 19: Body is '17' here and '18' on line 13"),
        ("CHA: 9", "", "no value for CHA"),
        (PROFICIENCY, f"{PROFICIENCY}\n{PROFICIENCY}", "listed twice"),
        ("CHA: 9", "CHA: 9\nSheet format: 3", "reads format 2, not 3"),
        ("Aria Voss", "Aria\x1b[2J", "line 2: holds a control character"),
        pytest.param(POTIONS, "Rope\n" * 201, "limit of 200 entries", id="entries"),
        pytest.param(POTIONS, "a\n" * 2001, "at most 2,000 lines", id="lines"),
        pytest.param(POTIONS, "a" * 10_001, "at most 10,000 characters", id="line"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(InputError, match=cause):
        aria_with(old, new)


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        ("Name: Aria Voss", "Name: Aria Voss | Age: 22", "Age: 22"),
        ("Name: Aria Voss", "Hello!\nName: Aria Voss\nLuck: 4", "Luck: 4"),
        ("Body: 18", "Body: [s]16[/s] 18", "16"),
        ("Body: 18", "Body: 18 (+2 with ring)", "+2 with ring"),
        (POTIONS, f"{POTIONS}\n- Rope (50 feet)", "Rope"),
        ("- Perfect Aim", "- Perfect Aim\n- Juggling: three at once", "Juggling"),
    ],
)
def test_what_cannot_be_simulated_is_kept_and_reported(old, new, kept):
    character, warnings = aria_with(old, new)
    assert any(kept in note for notes in character.notes.values() for note in notes)
    assert any(kept in warning for warning in warnings)
    assert character.changed(notes={}) == parse_sheet(ARIA).character


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("HP: 31/36", "HP 20/24", "max HP is 24, but Body 18 gives 36"),
        ("HP: 31/36", "HP: 31", "read as wounded, 31/36"),
        ("Spell Cap: 3", "Spell Cap: 4", "Spell Cap is 4, but Mind 11 gives 3"),
        (SPELLS, "Spell Power Cap: 20", "is 20, but Mind 11 gives 22"),
        ("140/200", "140/300", "out of 300, but a level costs 200"),
        ("advance: 2", "advance: 1", "level 3 of 'L. Sword' costs 2"),
        (POTIONS, "- Chain Mail", "Armor is 6, though gear and passives give 11"),
        (POTIONS, "- Potion x90", "load of 96 is above the capacity of 90"),
        (SWORD, "- Iron Sword (5/85/10)", "'L. Sword' does not apply to 'Iron Sword'"),
        ("Race: Human", "Race: Catfolk", "'Catfolk' is in no library"),
    ],
)
def test_a_disagreement_is_a_warning(old, new, warning):
    assert any(warning in given for given in aria_with(old, new).warnings)


def test_totals_on_a_sheet_hold_its_gear_already():
    aria = aria_with(POTIONS, "- Leather Jerkin (+4 Armor)").character
    assert (aria.armor, aria.attribute("armor")) == (2, 6)
    aria = aria_with(POTIONS, "- Ring of Might (+2 Body)\n- Old Mail (spare, 4 armor)").character
    assert (aria.stats.body, aria.attribute("body"), aria.armor) == (16, 18, 6)
    assert [piece.name for piece in aria.spare_gear] == ["Old Mail"]


@pytest.mark.parametrize(
    ("line", "power", "heals"),
    [
        ("Ice Dart (power 5, 80% accuracy, cost 2)", 5, None),
        ("Ice Dart: 5/80/0", 5, None),
        ("Heal (power 5)", None, 5),
        ("Cure Wounds (5/100/0)", None, 5),
        ("Dew (Power 5) - heals an ally", None, 5),
        ("Health Drain (power 5, target foe)", 5, None),
    ],
)
def test_a_spell_of_ones_own(line, power, heals):
    (spell,) = aria_with(SPELLS, f"{SPELLS}\n- {line}").character.spells
    assert (spell.power, basic(spell, "mend")) == (power, heals)


@pytest.mark.parametrize(
    ("line", "ranged", "kind"),
    [
        ("Hunting Bow (5/80/10)", True, "bow"),
        ("Pistol (5/80/10)", True, None),
        ("Javelin (5/80/10, melee)", False, None),
        ("Iron Sword (5/80/10, kind longsword)", False, "longsword"),
    ],
)
def test_a_weapon_of_ones_own(line, ranged, kind):
    weapon = aria_with(SWORD, line).character.weapon
    assert (numbers(weapon), weapon.ranged, weapon.kind) == ((5, 80, 10), ranged, kind)


def test_an_encounter_names_sheets_and_reads_them_with_its_library_and_rules(tmp_path):
    (tmp_path / "aria.txt").write_text(ARIA.replace("31/36", "50/54"))
    (tmp_path / "tamsin.txt").write_bytes((SHEETS / "tamsin.txt").read_bytes())
    (tmp_path / "ours.yaml").write_text(
        "ruleset: tension\nspells: [{name: Thornwhisper, power: 3}]"
    )
    (tmp_path / "fight.yaml").write_text(
        "ruleset: tension\nlibrary: ours.yaml\nhouse_rules: {hp_per_body: 3}\n"
        "party: [{sheet: aria.txt}, {sheet: tamsin.txt, hp: 5}]\nenemies: [goblin]"
    )
    with pytest.warns(ContentWarning) as caught:
        aria, tamsin = load_encounter(tmp_path / "fight.yaml").party
    assert all("tamsin.txt" in str(warning.message) for warning in caught)
    assert (aria.hp, aria.max_hp, tamsin.hp, tamsin.spells[0].power) == (50, None, 5, 3)
    (tmp_path / "aria.txt").unlink()
    with pytest.raises(InputError, match=r"fight\.yaml, line 4: .*aria\.txt: cannot be read"):
        load_encounter(tmp_path / "fight.yaml")
