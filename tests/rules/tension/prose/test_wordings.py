import json
from collections import Counter
from pathlib import Path

import pytest
from meanings import judge, meaning

from foecraft.rules.registry import RULESETS
from foecraft.rules.tension.abilities import Spell
from foecraft.rules.tension.prose.reading import EXAMPLES

SHEETS = Path(__file__).parents[3] / "sheets"


def wordings(name):
    return json.loads((SHEETS / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("wording", wordings("wordings.json"), ids=lambda one: one["text"][:20])
def test_the_sample_wordings_are_read_as_meant(wording):
    verdict, found = judge(wording)
    assert verdict == "right"
    assert bool(found.warnings) == (wording["means"] is None)


def test_wordings_in_other_voices_are_never_misread_without_a_warning():
    verdicts = Counter(judge(wording)[0] for wording in wordings("fresh-wordings.json"))
    assert verdicts["wrong"] == 0
    assert verdicts["right"] >= 95


def read(text, shelf="spells"):
    (line,) = RULESETS["tension"].read_words(text, shelf)
    return line


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("Zap: power 4, power 6", "power 6"),
        ("Zap: power 4, range 30", "range 30"),
        ("Zap: power 4. Disarms traps.", "Disarms traps"),
        ("Zap: power 4. The target drops whatever it holds.", "The target drops"),
        ("Zap: power 4 (+2 if the target is wet)", "+2 if the target is wet"),
        ("Zap: power 4. On a miss, I take 3 damage", "On a miss"),
        ("Zap: power 4, double damage if the target is below 50% HP", "double damage"),
        ("Zap: power 4. Does not inflict burn.", "Does not inflict burn"),
        ("Zap: hits a random enemy for 4 damage", "not clear whom"),
        ("Zap: power 4, cures Paralysis", "no status called Paralysis"),
    ],
)
def test_what_is_not_used_is_a_warning_and_changes_nothing_else(text, unused):
    line = read(text)
    assert meaning(line.entry) == meaning(Spell(name="Zap", power=4))
    assert unused in " ".join(line.warnings)


def test_a_target_that_is_stunned_is_no_condition():
    line = read("Zap: power 4, and the target is stunned")
    assert meaning(line.entry) == meaning(Spell(name="Zap", power=4, inflicts="stun"))


@pytest.mark.parametrize(
    "words", ["+2 DEX at night", "In forests, +2 armor", "+2 power against the king", "+10% Body"]
)
def test_a_passive_with_an_unknown_condition_is_not_played_as_if_it_had_none(words):
    line = read(f"Knack: {words}", "passives")
    assert (line.entry, len(line.warnings)) == (None, 1)


@pytest.mark.parametrize(
    "text",
    [
        "Zap | Pow 4 | Acc 80 | 2 MP",
        "Zap (two charges): eighty percent accuracy, a power of four",
        "Zap power 4 accuracy 80 cost 2",
        "[b]Zap[/b] – A burning coal. 4 dmg / 80% to hit / costs 2",
        "Zap\n  Power: 4\n  Accuracy: 80%\n  Cost: 2",
    ],
)
def test_order_separators_and_flavour_make_no_difference(text):
    line = read(text)
    assert meaning(line.entry) == meaning(Spell(name="Zap", power=4, accuracy=80, cost=2))
    assert line.warnings == ()


@pytest.mark.parametrize(
    ("noun", "words"),
    [(noun, words) for noun, several in EXAMPLES.items() for words in several.split("' or '")],
)
def test_the_wordings_that_warnings_suggest_work(noun, words):
    line = read(f"Zap: {words}", noun if noun == "gear" else f"{noun}s")
    assert (line.entry is not None, line.warnings) == (True, ())
