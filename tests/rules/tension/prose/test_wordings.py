"""A player's words are played as they are meant, or not at all."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest
from meanings import judge, meaning
from ruamel.yaml import YAML

from foecraft.rules.loading import load_encounter
from foecraft.rules.phrases.naming import split_name
from foecraft.rules.registry import RULESETS
from foecraft.rules.tension.abilities import Spell

SHEETS = Path(__file__).parents[3] / "sheets"
UNREADABLE = [
    *("always goes first", "goes last", "only under a full moon", "but not on Tuesdays"),
    *("unless the GM objects", "the floor turns to lava", "xyzzy", "plugh frobs the wibble"),
    *("needs a free hand", "knocks the target back 2 squares", "it smells of old socks"),
    *("her grandmother taught her this", "ignores half of what it is told", "in the rain"),
    *("for every 6 points of damage you mend", "dealing 30 damage to him cancels it"),
    *("the target drops whatever it holds", "or so they say", "range 30", "costs a finger"),
    *("does not work on kings", "twice as loud", "Aria must be holding a torch", "50 50 50"),
]
LIMITING = [
    *("only at night", "not in daylight", "fire stops it", "fliers are safe", "daggers only"),
    *("she must be singing", "undead are harmed", "I have to go pick it up", "knockback"),
    *("always goes last", "hurts me as well", "can be dodged", "the caster ages a year"),
    *("with a shield", "when she is wet", "under a full moon", "it shatters after a crit"),
    *("and I fall over", "but it is slow", "the enemy drops its sword", "useless against kings"),
]


def wordings(name):
    return json.loads((SHEETS / name).read_text(encoding="utf-8"))


def voices():
    load = YAML(typ="safe").load
    for line in (SHEETS / "voices.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            section, _, rest = line.partition(" ")
            text, _, means = rest.partition(" ==> ")
            means = load(means) and {"name": split_name(text).name} | load(means)
            yield {"section": section, "text": text, "means": means, "statuses": []}


VOICES = list(voices())


def read(text, shelf="spells"):
    (line,) = RULESETS["tension"].read_words(text, shelf)
    return line


def test_wordings_in_many_voices_are_read_as_meant():
    assert [one["text"] for one in VOICES if judge(one)[0] != "right"] == []


def test_whatever_is_played_can_stand_in_an_encounter():
    others = [
        "Nap: cures paralysis and confusion",
        "Gore: power 3, double damage if the target is slowed",
    ]
    entries = [judge(one)[1].entry for one in VOICES] + [read(text).entry for text in others]
    entries = [entry for entry in entries if entry and entry.noun != "weapon"]
    for at in range(0, len(entries), 8):
        hero = {"use": "Seasoned Fighter", "spells": [], "skills": [], "passives": [], "items": []}
        for number, entry in enumerate(entries[at : at + 8]):
            hero[entry.shelves[0]].append(entry.as_data() | {"name": f"Art {number}"})
        load_encounter({"ruleset": "tension", "party": [hero], "enemies": ["Goblin"]})


@pytest.mark.parametrize(("name", "least"), [("wordings.json", 46), ("fresh-wordings.json", 88)])
def test_other_wordings_are_read_as_meant_or_held(name, least):
    verdicts = Counter(judge(wording)[0] for wording in wordings(name))
    assert verdicts["wrong"] == 0
    assert verdicts["right"] >= least


def test_an_unreadable_clause_always_warns_and_gives_the_same_entry_or_none():
    dice, played = random.Random(24), 0
    for wording in [one for one in VOICES if one["means"]] * 2:
        name, rest, _ = split_name(wording["text"])
        shelf, rest = wording["section"].lower(), rest.lstrip(" :-–—|/!").rstrip(".")
        clause = dice.choice(UNREADABLE)
        stops = [at for at, sign in enumerate(rest) if sign == "." and rest[at + 1] == " "]
        at = dice.choice([*stops, len(rest)])
        words = dice.choice(
            [
                f"{clause.capitalize()}. {rest}",
                f"{clause}, {rest}",
                *(f"{rest[:at]}{join}{clause}{rest[at:]}" for join in (", ", " and ", "; ", " ")),
                f"{rest[:at]}. {clause.capitalize()}{rest[at:]}",
                f"{rest[:at]} ({clause}){rest[at:]}",
            ]
        )
        before, after = read(f"{name}: {rest}", shelf), read(f"{name}: {words}", shelf)
        assert set(after.warnings) - set(before.warnings), words
        if after.entry:
            played += 1
            assert meaning(after.entry) == meaning(before.entry), words
            assert any(word in after.warnings[-1].lower() for word in clause.split()[-2:]), words
    assert played > 10


def test_a_clause_that_may_limit_or_add_to_the_rest_holds_the_entry():
    dice, readable = random.Random(24), [one for one in VOICES if one["means"]]
    for clause in LIMITING * 5:
        wording = dice.choice(readable)
        text = wording["text"].rstrip(".") + dice.choice(
            [f", {clause}", f". {clause.capitalize()}"]
        )
        assert read(text, wording["section"].lower()).entry is None, text


@pytest.mark.parametrize(
    "text",
    [
        "Zap | Pow 4 | Acc 80 | 2 MP",
        "Zap (two charges): eighty percent accuracy, a power of four",
        "Zap power 4 accuracy 80 cost 2",
        "[b]Zap[/b] – A crackling bolt. 4 dmg / 80% to hit / costs 2",
        "Zap\n  Power: 4\n  Accuracy: 80%\n  Cost: 2",
        "Zap\n- power 4\n- 80% to hit\n- 2 charges",
        "~*Zap*~ Power 4, 80% to hit! Costs 2",
        "Zap // Power 4. 80% to hit. Costs 2.",
        "► Zap ..... Power 4, 80% to hit, 2 MP",
    ],
)
def test_order_and_separators_make_no_difference(text):
    line = read(text)
    assert meaning(line.entry) == meaning(Spell(name="Zap", power=4, accuracy=80, cost=2))
    assert line.warnings == ()


def test_description_is_kept_and_named():
    line = read("Zap: Her grandmother taught her this. Power 4.")
    assert (line.entry.power, line.entry.description) == (4, "Her grandmother taught her this.")
    assert "'Her grandmother taught her this.' is taken for description" in line.warnings[0]


def test_a_low_save_is_played_as_written_with_a_remark():
    line = read("Zap: 2d6 damage, DEX save DC 13 for half")
    assert (line.entry.save.against, "most will reach 13" in line.warnings[0]) == (13, True)


def test_a_ward_against_the_next_hit_is_not_spent_on_a_miss():
    ward = read("Bubble: cancels the next hit on an ally").entry.as_data()["inflicts"][0]["status"]
    assert [trigger["when"] for trigger in ward["triggers"]] == ["would_hurt"]


@pytest.mark.parametrize(
    ("shelf", "lines", "means"),
    [
        ("passives", ["Panic", "Below 10 HP, speed goes up by 8."], "Panic: +8 SPD below 10 HP"),
        ("spells", ["Grace", "Type: Healing", "Base Power: 4"], "Grace: heals 4"),
        ("skills", ["Wall", "Recast: 5 turns", "Gain 2 Tension."], "Wall: gain 2 Tension, cd 5"),
        ("equipment", ["Plate", "DEF +8", "M.DEF +2"], "Plate: +8 Armor, +2 Magic Resist"),
        ("equipment", ["Pin", "Power 7", "On kill: regain 5 HP"], "Pin: power 7, on a kill heal 5"),
    ],
)
@pytest.mark.parametrize("bullet", ["", "- "])
def test_the_lines_under_a_name_are_one_entry(shelf, lines, means, bullet):
    text = bullet + "\n".join(lines)
    head = "Name: Bo\nBody 12, Mind 12, DEX 12, WIS 12, SPD 12, CHA 12\n"
    sheet = RULESETS["tension"].read_sheet(f"{head}{shelf.title()}:\n{text}\n")
    (on_a_sheet,) = [line for line in sheet.lines if line.shelf]
    for line in (on_a_sheet, read(text, shelf)):
        assert line.entry is None or meaning(line.entry) == meaning(read(means, shelf).entry)
    assert on_a_sheet.description == read(text, shelf).description


@pytest.mark.parametrize(
    ("shelf", "text", "means"),
    [
        ("passives", "Stone Skin\n*Hard as the hills.*\n+2 Armor.", ["Stone Skin: +2 Armor"]),
        ("spells", "Zap\n- Power 4\n- Cost 2", ["Zap: power 4, cost 2"]),
        ("spells", "Zap\nPower: 4\n- Mend: heals 3", ["Zap: power 4", "Mend: heals 3"]),
        ("spells", "- Zap\n  - power 4\n- Mend: heals 3", ["Zap: power 4", "Mend: heals 3"]),
        ("spells", "Zap: power 4\nHit Back -- power 2", ["Zap: power 4", "Hit Back: power 2"]),
        (
            "spells",
            "zap\npower 4\n\nold ice pick\npower 2",
            ["zap: power 4", "old ice pick: pow 2"],
        ),
        ("spells", "Zap\nPower: 4\nNotes: once per fight", ["Zap: power 4, once per fight"]),
        ("spells", "- Zap: power 4\nNote: once per fight", ["Zap: power 4, once per fight"]),
        ("equipment", "Coat\nSlot: Torso\nArmor: +7\nMagic Resist: +0", ["Coat: +7 Armor"]),
        ("passives", "Tough\nSource: Fighter class\nEffect: +2 Armor", ["Tough: +2 Armor"]),
    ],
)
def test_a_block_ends_where_the_next_entry_begins(shelf, text, means):
    head = "Name: Bo\nBody 12, Mind 12, DEX 12, WIS 12, SPD 12, CHA 12\n"
    sheet = RULESETS["tension"].read_sheet(f"{head}{shelf.title()}:\n{text}\n")
    meant = [meaning(read(one, shelf).entry) for one in means]
    assert [meaning(line.entry) for line in sheet.lines if line.shelf] == meant
    assert [meaning(line.entry) for line in RULESETS["tension"].read_words(text, shelf)] == meant


def test_a_bonus_on_gear_can_be_kept_to_spells():
    hat = read("Hat: adds 3 to the power of all my spells", "equipment").entry
    assert (hat.bonuses.power, hat.applies_to, hat.triggers) == (3, ("spells",), ())
