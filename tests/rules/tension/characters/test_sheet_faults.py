"""Sheets that were once misread, and a party whose spells are in its players' own words."""

import random
from pathlib import Path

import pytest
from meanings import basic, meaning

from foecraft.rules.errors import InputError
from foecraft.rules.loading import load_encounter
from foecraft.rules.registry import RULESETS
from foecraft.rules.tension.characters import parse_sheet, read_sheet

SHEETS = Path(__file__).parents[3] / "sheets"
TENSION = RULESETS["tension"]


def fault(name):
    return read_sheet(SHEETS / "faults" / f"{name}.txt")


def text_of(name):
    return (SHEETS / f"{name}.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "lines",
    [
        "- Bolt\n  A bolt of force.\n  Power: 9",
        "- Bolt\nA bolt of force.\nPower: 9",
        "Bolt\nType: Attack\nDescription: A bolt of force.\nPower: 9",
        "[list][*][b]Bolt[/b][list][*]A bolt of force.[*]Power: 9[/list][/list]",
        "| Name | Power | Effect |\n|-|-|-|\n| Bolt | 9 | A bolt of force. |",
    ],
)
def test_lines_under_a_spell_belong_to_it(lines):
    text = text_of("faults/lines-under-a-spell").partition("- Bolt")[0] + lines
    who, warnings = parse_sheet(text)
    assert ([(one.name, one.power) for one in who.spells], warnings) == ([("Bolt", 9)], ())


def test_a_spells_level_is_not_the_characters():
    who, warnings = fault("spell-level")
    assert (who.level, [spell.name for spell in who.spells]) == (1, ["Bolt"])
    assert any("Level: 3" in warning for warning in warnings)


@pytest.mark.parametrize(
    ("name", "armor", "weapon", "spares"),
    [
        ("armor-under-an-item", 13, "Longsword", []),
        ("two-suits", 7, None, ["Chain Mail"]),
        ("unequipped", 0, "Longsword", ["Dagger", "Chain Mail"]),
    ],
)
def test_what_is_worn_and_in_hand(name, armor, weapon, spares):
    who, warnings = fault(name)
    assert (who.attribute("armor"), who.weapon and who.weapon.name, warnings) == (armor, weapon, ())
    assert [one.name for one in (*who.spare_weapons, *who.spare_gear)] == spares


def test_a_power_alone_does_not_make_a_ward_an_attack():
    who, warnings = fault("support-spell")
    assert who.spells == ()
    assert ["not known what it does" in warning for warning in warnings] == [True, True]


def test_a_number_that_is_also_a_price_is_a_warning():
    who, warnings = fault("prices")
    assert [item.uses for item in who.items] == [1, 1]
    assert ["also its price" in warning for warning in warnings] == [True, True]


def test_a_heal_in_percent():
    (soothe,) = fault("percent-heal").character.spells
    assert (basic(soothe, "mend"), soothe.on_hit[0].heal) == (None, "25% of target.max_hp")


def test_the_players_words_beat_the_library():
    who, warnings = fault("library-names")
    spells = {spell.name: spell for spell in who.spells}
    fireball, barrier, heal = spells["Fireball"], spells["Barrier"], spells["Heal"]
    assert (fireball.power, fireball.aim, fireball.cost, basic(fireball, "inflict")) == (
        6,
        "foe",
        2,
        None,
    )
    assert (basic(barrier, "modify"), barrier.on_hit[0].shield) == (None, "20")
    assert (basic(heal, "mend"), heal.aim, heal.cost) == (3, "allies", 3)
    assert ("Slow" in spells, who.all_skills()) == (False, [])
    assert sum("is kept, but not simulated" in warning for warning in warnings) == 2


@pytest.mark.parametrize("name", ["table-cells", "table-mod"])
def test_tables_are_read_cell_by_cell(name):
    assert list(dict(fault(name).character.stats).values())[:4] == [14, 15, 12, 16]


def test_a_name_from_a_title():
    who, warnings = fault("title-name")
    assert (who.name, who.level, warnings) == ("Kael Dunn", 2, ())
    assert (who.race.name, who.character_class.name) == ("Human", "Fighter")


def test_the_forms_empty_slots_are_ignored():
    who, warnings = fault("empty-slots")
    assert (who.level, who.proficiencies, who.notes, len(warnings)) == (1, (), {}, 1)


def each_turn(effect):
    return [{"when": "turn_start", "effects": [effect]}]


PARTY = {
    "brann": {
        "Giant's Blood": {"triggers": each_turn({"heal": 2})},
        "Last Stand": {"if": "self.hp < 25%", "bonuses": {"power": 5}},
        "Taunt": {
            "target": "foes",
            "cooldown": 3,
            "inflicts": {"name": "Taunted", "turns": 2, "must_target": "source"},
        },
        "Double Slash": {"power": 3, "accuracy": 70, "hits": 2},
        "Reckless Swing": {"power": 14, "accuracy": 75, "on_use": {"hurt": 5}},
        "Riposte": {"interrupt": True, "target": "attacker", "by": "melee", "power": 4},
    },
    "nyx": {
        "Bone Wand": {"power": 1, "accuracy": 90, "crit": 5, "drains": 2},
        "Sunlight Weakness": {"takes": {"holy": 200}},
        "Vampiric Touch": {"power": 4, "accuracy": 90, "cost": 2, "element": "dark"}
        | {"on_hit": {"heal": "50% of damage", "to": "self"}},
        "Chain Lightning": {"power": 2, "accuracy": 75, "cost": 3}
        | {"max_targets": 3, "inflicts": "shock"},
        "Sleep": {"cost": 2, "accuracy": 65}
        | {"inflicts": {"name": "Sleep", "turns": 2, "forbids": "all", "ends_on": "hurt"}},
        "Mirror Ward": {"cost": 2, "target": "self"}
        | {"inflicts": {"name": "M", "group": "good", "reflects": "spell", "ends_on": "reflect"}},
        "Meteor": {"power": 20, "cost": 5, "target": "foes", "windup": 1},
    },
    "pip": {
        "Twin Daggers": {"use": "Dagger", "hits": 2},
        "Slippery": {"bonuses": {"evasion": 15}},
        "Mug": {"power": 2, "accuracy": 90, "on_hit": {"steal": True}},
        "Assassinate": {"power": 5, "accuracy": 85, "uses": 1, "per": "fight"}
        | {"on_hit": {"hurt": "target.hp", "if": "target.hp < 25%"}},
        "Poisoned Blade": {"power": 1, "accuracy": 90}
        | {"on_hit": {"inflict": "poison", "chance": 50}},
    },
    "sera": {
        "Willow Staff": {"power": 2, "accuracy": 90, "crit": 5, "ability": "Heal"},
        "Aura of Calm": {"aura": "allies", "bonuses": {"magic_resist": 2}},
        "Mend": {"heals": 4},
        "Regrowth": {"cost": 2}
        | {
            "inflicts": {
                "name": "R",
                "group": "good",
                "turns": 3,
                "triggers": each_turn({"heal": 5}),
            }
        },
        "Divine Shield": {"cost": 2, "target": "ally", "on_hit": {"shield": 15}},
        "Resurrection": {"revives": 25, "cost": 5},
        "Holy Ray": {"power": 3, "accuracy": 90, "deals": {"undead": 200}},
        "Purify": {"cures": ["poison", "burn"]},
        "Dispel": {"target": "foe", "on_hit": {"dispel": True}},
    },
}


@pytest.mark.parametrize("name", PARTY)
def test_the_party_does_what_its_words_say(name):
    sheet = TENSION.read_sheet(text_of(name))
    entries = {line.entry.name: line.entry for line in sheet.lines if line.entry}
    for title, keys in PARTY[name].items():
        meant = type(entries[title]).model_validate({"name": title} | keys)
        assert meaning(entries[title], loose=True) == meaning(meant, loose=True)
    assert sheet.character.notes == {}


def test_what_is_not_simulated_stays_with_the_character():
    text = text_of("tamsin") + "• Kick: power 3. Knocks the target back 2 squares\n"
    sides = {"party": [parse_sheet(text).character], "enemies": ["Goblin"]}
    stored = load_encounter({"ruleset": "tension", **sides}).as_data()
    assert TENSION.not_simulated(load_encounter(stored)) == [
        "Tamsin Ó Briain: Thornwhisper - calls brambles to trip someone",
        "Tamsin Ó Briain: Kick: power 3. Knocks the target back 2 squares",
    ]


def test_mangled_sheets_are_read_or_refused_and_never_crash():
    dice = random.Random(13)
    texts = [text_of(name) for name in PARTY]
    pieces = [*" ".join(texts).split(), *'()[]{}"|%\n\t:', "[td]", "[tr]", "9" * 30, "1d0", "\n  "]
    read = 0
    for _ in range(40):
        words = dice.choice(texts).split(" ")
        for _ in range(8):
            words.insert(dice.randrange(40, len(words)), dice.choice(pieces))
        try:
            read += bool(TENSION.read_sheet(" ".join(words)).lines)
        except InputError as error:
            assert str(error).startswith("the sheet")
    assert read > 20


def played(name):
    """What each line plays, and the warnings of those that play nothing."""
    lines = TENSION.read_sheet(text_of(f"faults/{name}")).lines
    assert not any(line.entry and line.warnings for line in lines)
    held = {line.text.split()[0].rstrip(":"): line.warnings[0] for line in lines if line.warnings}
    return {line.entry.name: line.entry for line in lines if line.entry}, held


def is_meant(entry, **keys):
    meant = type(entry).model_validate({"name": entry.name} | keys)
    return meaning(entry, loose=True) == meaning(meant, loose=True)


def test_what_is_warned_of_is_not_played():
    entries, held = played("not-simulated-but-is")
    assert list(entries) == ["Longsword", "Falcon Slash", "Counter"]
    assert list(held) == ["Megaflare", "Chain", "One", "Second"]


def test_percentages_and_fractions():
    entries, held = played("percent-and-fraction")
    assert is_meant(entries["Ram"], power=9, on_hit={"hurt": "damage / 3", "to": "self"})
    assert (list(held), "For how long?" in held["Sap"]) == (["Kind", "Sap"], True)


def test_skills_that_use_the_weapon():
    entries, held = played("weapon-words")
    meant = {
        "Heavy Blow": {"deals": {"all": 150}},
        "Double Cut": {"hits": 2},
        "Venom Edge": {"inflicts": "poison"},
        "Leg Sweep": {"modifies": {"spd": -4, "turns": 2}},
        "Whirlwind": {"target": "foes"},
        "Power Attack": {"power": 5, "accuracy": -20},
    }
    assert all(
        is_meant(entries[name], **keys, **{"with": "weapon"}) for name, keys in meant.items()
    )
    assert held == {}


def test_what_the_words_plainly_give_is_played_and_what_they_leave_open_is_asked():
    entries, held = played("silent")
    assert (entries["Mug"].with_, entries["Armor Break"].with_) == ("weapon", "weapon")
    assert (entries["Firaga"].element, entries["Firaga"].aim) == ("fire", "foes")
    assert "Whose party?" in held["Megaflare"]


def test_once_per_battle():
    assert is_meant(played("once-per-battle")[0]["Big Hit"], power=30, uses=1, per="fight")


def test_freezing_and_paralysis_are_harmful():
    harm = {"name": "Any", "group": "physical", "turns": 1, "forbids": "all"}
    assert [is_meant(one, power=4, inflicts=harm) for one in played("freezes")[0].values()] == [
        True
    ] * 2


def test_no_rule_passes_for_flavour():
    entries, held = played("dropped-as-flavour")
    assert is_meant(entries["Pebble"], power=7, accuracy=90, stat="none", damage="pure")
    assert ("Always goes first" in held["Jab"], "Goes last" in held["Heave"]) == (True, True)


def test_a_dash_before_a_number_is_a_bullet():
    who = fault("tight-bullets").character
    assert (who.funds, [(one.name, one.uses) for one in who.items]) == (15, [("Potion", 2)])
    assert who.gear[0].price == 60
    assert is_meant(who.spells[0], power="8 + 50% of target.magic_resist")


def test_a_warning_gives_the_real_cause():
    entries, held = played("wrong-advice")
    assert "no power is given" in held["Pyre"]
    assert "'Always leaves the foe with at least 1 HP.'" in held["Mercy"]
    assert basic(entries["Rouse"], "revive") == 100


def test_another_games_stats_are_named():
    with pytest.raises(
        InputError, match=r"no value for Body, Mind, SPD;.* no STR, CON, INT, AGI and LUK"
    ):
        fault("other-stats")


def test_a_races_traits():
    race = "Race: Dhampir (+2 DEX, immune to poison, takes double damage from holy)"
    who, warnings = parse_sheet(text_of("aria").replace("Race: Human", race))
    assert (who.race.modifiers.given(), who.attribute("dex"), warnings) == ({"dex": 2}, 13, ())
    assert is_meant(who.all_passives()[0], immune="poison", takes={"holy": 200})
    who, warnings = parse_sheet(text_of("aria").replace("Human", "Dhampir (+2 armor at night)"))
    assert (who.race.passives, who.notes["passives"]) == ((), ("On Race: (+2 armor at night)",))
