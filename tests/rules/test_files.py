"""Encounter and library files: ordinary variants read the same, and bad ones say why."""

import json
import re
import unicodedata
from pathlib import Path

import pytest
from meanings import basic

from foecraft.rules.errors import InputError
from foecraft.rules.files.disk import write_whole
from foecraft.rules.files.document import read_document, write_document
from foecraft.rules.language.conditions import conjuncts
from foecraft.rules.loading import load_encounter
from foecraft.rules.registry import RULESETS
from foecraft.rules.schema import json_schema
from foecraft.rules.tactics import Tactic

CLEAN = """\
format: 1
ruleset: tension
name: Café brawl
party:
- name: Zoë
  stats: {body: 12, mind: 10, dex: 14, wis: 10, spd: 12, cha: 8}
  magic_resist: 2
  weapon: {name: Old bow, power: 4, accuracy: 85, ranged: true}
  spells: [Firebolt]
  tactics:
  - {if: self.hp < 30%, do: cast Firebolt, target: weakest foe}
enemies:
- {use: Goblin, count: 2}
"""
GOBLINS = "{use: Goblin, count: 2}"


@pytest.fixture
def read(tmp_path):
    def read(text, library=None):
        if library:
            (tmp_path / "mine.yaml").write_text(f"ruleset: tension\n{library}", "utf-8")
            text += "library: mine.yaml\n"
        (tmp_path / "fight.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_encounter(tmp_path / "fight.yaml")

    return read


def refusal(read, *written):
    with pytest.raises(InputError) as raised:
        read(*written)
    return str(raised.value)


def test_a_clean_file_gives_what_it_says(read):
    encounter = read(CLEAN)
    [zoe] = encounter.party
    assert (zoe.stats.dex, zoe.magic_resist, zoe.weapon.accuracy) == (14, 2, 85)
    assert (zoe.spells[0].element, zoe.spells[0].damage) == ("fire", "magical")
    assert [(member.id, member.name) for member in encounter.roster()] == [
        ("zoë", "Zoë"),
        ("goblin-1", "Goblin 1"),
        ("goblin-2", "Goblin 2"),
    ]


VARIANTS = {
    "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "blank lines and trailing spaces": "\n\n" + CLEAN.replace("\n", " \t\n\n"),
    "title": "Friday's fight\n==============\n" + CLEAN,
    "a title that starts as a key does": "Ambush at the ford\n" + CLEAN,
    "a title in lower case": "party night\n" + CLEAN,
    "comments": "# To do: more rats\n" + "# and more\n" * 60 + "---\n" + CLEAN,
    "markdown fence": f"```yaml\n{CLEAN}```\n",
    "forum code tags": f"[CODE]\n{CLEAN}[/CODE]",
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "full-width letters": CLEAN.replace("tension", "ｔｅｎｓｉｏｎ"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "tab after a colon": CLEAN.replace(": ", ":\t"),
    "capital keys": CLEAN.replace("magic_resist", "Magic Resist").replace("dex", "DEX"),
    "capital words": CLEAN.replace("tension", "Tension").replace("true", "Yes"),
    "library names": CLEAN.replace("[Firebolt]", "FIREBOLT").replace("Goblin", "goblin"),
    "percent sign": CLEAN.replace("85", "85 %"),
    "quoted and signed numbers": CLEAN.replace("85", "'85'").replace("power: 4", "power: +4"),
    "blank value": CLEAN + "ambush:\n",
    "merged alias": CLEAN.replace("{body: 12,", "{<<: &base {body: 12, mind: 1},"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_reads_the_same(read, variant):
    assert read(VARIANTS[variant]) == read(CLEAN)


@pytest.mark.parametrize("line", ["ambush enemies", "field = Forest", "library bog.yaml"])
def test_a_first_key_without_its_colon_is_not_taken_for_a_title(read, line):
    key = line.split()[0]
    assert f"line 2: put a colon after '{key}'" in refusal(read, f"Friday\n{line}\n{CLEAN}")
    capitals = f"{line.capitalize()}\n{CLEAN.replace('party', 'Party')}"
    assert f"line 1: put a colon after '{key}'" in refusal(read, capitals)


def test_a_monster_s_tactic_lapses_with_the_ability_that_it_names(read):
    fox = "- {use: Goblin, name: Fox, skills: Track, tactics: [{do: skill Track}, {do: evade}]}"

    def tactics(changes):
        [own] = read(
            CLEAN.replace(GOBLINS, f"{{use: Fox, {changes}}}"), f"monsters:\n{fox}\n"
        ).enemies
        return [tactic.do for tactic in own.tactics]

    assert tactics("skills: Sunder") == ["evade"]
    assert tactics("skills: [Sunder, track]") == tactics("armor: 9") == ["skill Track", "evade"]


def test_json_may_spell_an_emoji_in_escapes(read):
    sides = {"party": [{"use": "Goblin", "name": "Gob 🐸"}], "enemies": ["Goblin"]}
    assert read(json.dumps({"ruleset": "tension", **sides})).party[0].name == "Gob 🐸"


def test_json_and_our_own_writing_read_the_same(read, tmp_path):
    encounter = read(CLEAN)
    assert read(json.dumps(encounter.as_data(), indent=2)) == encounter
    write_document(tmp_path / "copy.yaml", encounter.as_data())
    assert load_encounter(tmp_path / "copy.yaml") == encounter


@pytest.mark.parametrize("name", ["No", "007", "1e3", "2024-01-02"])
def test_a_name_stays_as_typed(read, name):
    assert read(CLEAN.replace("Zoë", name)).party[0].name == name


SUMMONER = "{name: Call, summons: {use: Wolf, tactics: [{do: cast Heal}]}}"
FAULTS = [
    ("magic_resist", "magic_resits", 7, "unknown key 'magic_resits'. Did you mean 'magic_resist'?"),
    ("[Firebolt]", "[Firebolt, Firbal]", 9, "unknown spell 'Firbal'. Did you mean 'Fireball'?"),
    ("use: Goblin", "use: Gobin", 13, "Did you mean 'Goblin'?"),
    (f"\n- {GOBLINS}", " []", 12, "this side is empty"),
    (f"\n- {GOBLINS}", "", 12, "this side is empty"),
    ("85", "87.5%", 8, "must be a whole number"),
    ("85", "0.85", 8, "accuracy: must be a whole number, not '0.85'"),
    ("body: 12", "body: 10000", 6, "body: must be at most 9,999"),
    ("body: 12", "body: " + "9" * 5000, 6, "body: is far too large"),
    ("body: 12", "body: -1", 6, "body: must be at least 0"),
    ("body: 12", "body:12", 6, "Put a space after the colon."),
    ("body: 12, ", "", 6, "body: is missing"),
    ("body: 12", "body: 12, Body: 13", 6, "the key 'Body' is repeated"),
    ("magic_resist: 2", "hp: 25", 7, "25 is above its max HP of 24"),
    ("count: 2", "count: 32", 13, "more than the limit of 32 combatants"),
    ("count: 2", "count: 9999", 13, "count: must be at most 32"),
    ("count: 2", "count: 16, spells: Summon Wolf", 13, "32 combatants, with summons"),
    ("[Firebolt]", f"[{'Firebolt, ' * 16}]", 5, "17 abilities are more than the limit of 16"),
    ("[Firebolt]", "[{name: Firebolt}]", 9, "'Firebolt' does nothing"),
    ("[Firebolt]", f"[Firebolt, {SUMMONER}]", 9, "Wolf has no 'Heal' for 'cast'"),
    ("[Firebolt]", "{name: Call, summons: Wlof}", 9, "summons: unknown monster or character"),
    ("cast Firebolt", "cast Heal", 11, "Zoë has no 'Heal' for 'cast'"),
    ("cast Firebolt", "atack", 11, "Did you mean 'attack'?"),
    ("weakest foe", "Gobin 2", 11, "Did you mean 'Goblin 2'?"),
    ("self.hp < 30%", "self.tensoin < 3", 11, "Did you mean 'tension'?"),
    ("self.hp < 30%", "__import__('os')", 11, "cannot read the condition"),
    ("self.hp < 30%", "self.hp < 3 xor round > 2", 11, "cannot read the condition"),
    ("  tactics:\n", "  tactics:\n" + "  - {do: hold}\n" * 16, 10, "the limit of 16 entries"),
    ("format: 1", "format: 2", 1, "reads format 1, not 2"),
    ("tension", "tensoin", 2, "Did you mean 'tension'?"),
    ("Zoë", '"Zo\\e[31m"', 5, "holds a control character"),
    ("  magic_resist", "\tmagic_resist", 7, "indent with spaces, not tabs"),
    ("enemies:", "---\nenemies:", 12, "a second document starts here"),
    ("Café brawl", "[" * 100_000, 3, "nested deeper than the limit of 20"),
    ("Café brawl", "&loop [*loop]", 3, "the alias *loop is unknown or inside itself"),
]


@pytest.mark.parametrize(("old", "new", "line", "cause"), FAULTS, ids=[f[3] for f in FAULTS])
def test_a_fault_gives_file_line_and_cause(read, old, new, line, cause):
    message = refusal(read, CLEAN.replace(old, new, 1))
    assert f"fight.yaml, line {line}: " in message
    assert cause in message


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(99))
UNREADABLE = {
    "more than the limit of 50,000 values": BOMB,
    "larger than the limit of 1 MB": CLEAN + "#" * 1_000_000,
    "line 3: not UTF-8": CLEAN.encode("cp1252"),
    "save the file as UTF-8": CLEAN.encode("utf-16"),
    "the file is empty": "# a comment\n" * 100,
    "must be a set of `key: value` pairs": "- Goblin\n",
    "ruleset: is missing": "party: [Goblin]\n",
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_file_is_named(read, cause):
    message = refusal(read, UNREADABLE[cause])
    assert "fight.yaml" in message and cause in message


def test_a_named_files_fault_is_placed_at_its_name(read, tmp_path):
    (tmp_path / "gob.yaml").write_text("use: Goblin\narmour: 3\n")
    text = CLEAN.replace(GOBLINS, "sheet: gob.yaml")
    assert re.search(r"enemies > #1 > sheet: \S+gob.yaml, line 2: armour", refusal(read, text))
    assert "cannot be read" in refusal(read, CLEAN + 'library: "a\\0b"\n')


def test_an_unknown_encounter_gets_the_nearest_name():
    assert "Did you mean 'goblin-ambush'?" in refusal(load_encounter, "goblin-ambsh")


def test_an_override_replaces_a_key_but_stats_change_one_by_one(read):
    written = "{use: Goblin, stats: {SPD: 30}, weapon: Longsword (7/80/5), items: Potion x3}"
    [goblin] = read(CLEAN.replace(GOBLINS, written)).enemies
    assert (goblin.stats.spd, goblin.stats.body, goblin.items[0].uses) == (30, 11, 3)
    weapon = goblin.weapon
    assert (weapon.kind, weapon.power, weapon.accuracy, weapon.crit) == ("longsword", 7, 80, 5)


@pytest.mark.parametrize(
    "library",
    [
        "monsters: [{use: Goblin, armor: 9}]",
        "monsters: [{name: goblin, use: Goblin, armor: 9}]",
        "characters: [{name: Goblin, use: Bandit, armor: 9}]",
        "Monsters: [{Name: Gob, Aliases: Goblin, Use: Bandit, Armor: 9}]",
    ],
)
def test_a_users_entry_hides_ours(read, library):
    assert read(CLEAN, library).enemies[0].armor == 9
    assert read(CLEAN).enemies[0].armor == 4


def test_an_alias_follows_a_replaced_entry(read):
    text = CLEAN.replace("count: 2", "items: Healing Potion")
    assert basic(read(text, "items: [{name: Potion, heals: 7}]").enemies[0].items[0], "mend") == 7


def test_names_that_multiply_are_refused(read):
    library = f"""\
monsters: [{{name: Sage, use: Goblin, proficiencies: [{"Lore, " * 64}]}}]
proficiencies: [{{name: Lore, grants: [{"{skill: Call}, " * 64}]}}]
skills: [{{name: Call, summons: Sage}}]
"""
    assert "more than the limit of 20,000 entries" in refusal(read, CLEAN, library)


@pytest.mark.parametrize("spell", ["Whistle", "{name: Shout, summons: Goblin}"])
def test_a_monster_may_summon_its_own_kind(read, spell):
    library = f"monsters: [{{use: Goblin, spells: [{spell}]}}]\n"
    library += "spells: [{name: Whistle, summons: Goblin}]\n"
    summoners = [member.summoner for member in read(CLEAN, library).roster()]
    assert summoners == [None, None, None, "goblin-1", "goblin-2"]


@pytest.mark.parametrize(
    ("library", "cause"),
    [
        ("spells: [{name: Hex, powr: 3}]", "Did you mean 'power'?"),
        ("spels: []", "Did you mean 'spells'?"),
        ("spells: {Hex: {power: 3}}", "must be a list"),
        ("spells: [{name: Hex, power: 3}, {name: HEX, power: 4}]", "the name 'HEX' is repeated"),
        ("spells: [{name: A, use: B}, {name: B, use: A}]", "is based on itself"),
        ("weapons: [{power: 3}]", "needs a `name` of its own"),
        ("characters: [{use: Goblin, armor: 9}]", "needs a `name` of its own"),
    ],
)
def test_a_librarys_fault_is_found_even_if_unused(read, library, cause):
    message = refusal(read, CLEAN, library)
    assert "mine.yaml, line 2: " in message and cause in message


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("self.hp<30%", [("self", "hp", "<", 30, True)]),
        ("NOT Target.Poison", [("target", "poison", "==", 0, False)]),
        ("ally.burn and round = 3", [("ally", "burn", ">", 0, False), (None, "round", "==", 3, 0)]),
        ("foes ≥ 2", [(None, "foes", ">=", 2, False)]),
    ],
)
def test_conditions(written, meant):
    assert list(conjuncts(Tactic(condition=written, do="hold").condition)) == meant


def psy(**character):
    return {"ruleset": "psy", "party": [{"use": "Seer"} | character], "enemies": ["Brawler"]}


@pytest.mark.parametrize(("written", "level"), [("Very Easy", 1), ("medium", 3), ("5", 5), (2, 2)])
def test_a_psy_difficulty_is_a_word_or_a_number(written, level):
    assert load_encounter(psy(physical=written)).party[0].physical == level


@pytest.mark.parametrize(
    ("character", "cause"),
    [
        ({"physical": 6}, "must be at most 5"),
        ({"physical": 0}, "must be at least 1"),
        ({"mental": "ardous"}, "Did you mean 'arduous'?"),
        ({"tactics": [{"do": "block"}]}, "Psy has no 'block'"),
    ],
)
def test_psy_faults(character, cause):
    assert cause in refusal(load_encounter, psy(**character))


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "fight.yaml"
    write_whole(path, "name: old")
    with pytest.raises(UnicodeError):
        write_whole(path, "name: \ud800")
    assert read_document(path).data == {"name": "old"}
    assert list(tmp_path.iterdir()) == [path]


MANUAL = (Path(__file__).parents[2] / "docs" / "files.md").read_text("utf-8")


def test_the_manuals_examples_load(read):
    *encounters, library = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    assert [len(read(text).roster()) for text in encounters] == [6, 2, 2]
    shelves = library.partition("ruleset: tension\n")[2]
    hag, goblin = read(CLEAN.replace(GOBLINS, "Bog Hag\n- Goblin"), shelves).enemies
    assert (hag.spells[0].power, goblin.armor) == (3, 6)
    [shown] = re.findall(r"^ford\.yaml(.*)", MANUAL, re.MULTILINE)
    assert refusal(read, encounters[0].replace("Heal", "Hael")).endswith(shown)


MECHANICS = (Path(__file__).parents[2] / "docs" / "mechanics.md").read_text("utf-8")


def test_the_example_of_mechanics_reads(read):
    [example] = re.findall(r"```yaml\n(.*?)```", MECHANICS, re.DOTALL)
    assert [member.name for member in read(example).roster()][-1] == "Ogre"


def test_the_manual_names_every_key_and_quantity():
    words = {
        quantity
        for encounter in (one.encounter for one in RULESETS.values())
        for quantity in encounter.quantities
    }
    for name, definition in json_schema()["$defs"].items():
        if not name.endswith("Rules"):
            words |= (definition.get("properties") or definition["anyOf"][0]["properties"]).keys()
    assert {
        word for word in words if not re.search(rf"[`{{ ]{word}[`:]", MANUAL + MECHANICS)
    } == set()
