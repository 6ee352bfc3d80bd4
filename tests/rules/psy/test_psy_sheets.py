from pathlib import Path

import pytest

from foecraft.rules.errors import InputError
from foecraft.rules.files.library import Library
from foecraft.rules.files.markup import STYLES
from foecraft.rules.loading import load_encounter, load_sheet
from foecraft.rules.mending import prompt_for, read_answer
from foecraft.rules.psy.encounter import Power, PsyCombatant
from foecraft.rules.registry import RULESETS

PSY = RULESETS["psy"]
IRIS = PsyCombatant(
    name="Iris",
    physical=2,
    mental=4,
    powers=[
        {"name": "Mind Lance", "level": 4, "mental": True, "targets": "mind"},
        {"name": "Foresight", "level": "undiscovered"},
    ],
)
POST = """[b]Name:[/b] Iris
[b]Physical:[/b] easy (2)
[b]Mental difficulty:[/b] Difficult
[b]Powers:[/b]
- Mind Lance - level 4, requires mental force, attacks the mind
- Foresight (undiscovered)
"""


@pytest.mark.parametrize(
    "text",
    [
        POST,
        "# Iris\nPhysically easy and mentally difficult\n"
        "Powers: Mind Lance (4/5, mental, targets mind), Foresight (undiscovered)",
        "Name: Iris\r\nPhysical 2 | Mental 4\r\n## Powers\r\nMind Lance\r\n  Level: four\r\n"
        "  Mental. Targets the mind.\r\nForesight: not yet discovered",
        "name: Iris\nphysical: easy\nmental: 4\npowers:\n"
        "- {name: Mind Lance, level: 4, mental: true, targets: mind}\n"
        "- {name: Foresight, level: undiscovered}",
    ],
)
def test_ways_of_posting_a_character(text):
    sheet = PSY.read_sheet(text)
    assert (sheet.character.as_data(), sheet.warnings) == (IRIS.as_data(), ())


def test_what_is_not_understood_is_a_warning_and_is_named(tmp_path):
    text = POST + "- Flight\n- Glare: level 2, blinds for 3 turns\n"
    sheet = PSY.read_sheet(text)
    assert [power.name for power in sheet.character.powers] == ["Mind Lance", "Foresight"]
    assert "line 7: 'Flight' is kept, but not simulated" in sheet.warnings[0]
    assert "line 8: 'Glare' is kept, but not simulated: 'blinds for 3 turns'" in sheet.warnings[1]
    (tmp_path / "iris.txt").write_text(text)
    (tmp_path / "it.yaml").write_text("ruleset: psy\nparty: [{sheet: iris.txt}]\nenemies: [Seer]")
    with pytest.warns(UserWarning):
        encounter = load_encounter(tmp_path / "it.yaml")
    assert PSY.not_simulated(encounter)[0] == "Iris: Flight"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("easy (2)", "easy (3)", "no value for Physical"),
        ("Difficult\n", "Difficult\nMental: 2\n", "line 4: Mental is given twice"),
    ],
)
def test_an_unclear_difficulty_is_refused(old, new, cause):
    with pytest.raises(InputError, match=cause):
        PSY.read_sheet(POST.replace(old, new))


@pytest.mark.parametrize(
    "keys",
    [{"pins": True}, {"heals": 3, "uses": 1}, {"wards": 2, "mental": True}, {"undiscovered": True}],
)
def test_a_described_power_reads_back(keys):
    power = Power(name="Hand of 2 Moons", level=3, **keys)
    (line,) = PSY.read_words(PSY.describe(power), "powers")
    assert (line.entry, line.warnings) == (power, ())


def test_written_sheets_read_back():
    bundled = map(PsyCombatant.named, Library("psy").names("characters", "monsters"))
    for at, who in enumerate((IRIS, IRIS, IRIS, *bundled)):
        text = PSY.write_sheet(who, STYLES[at % 3])
        assert PSY.read_sheet(text).character.as_data() == who.as_data()
    assert "[b]Physical:[/b] easy (2)" in PSY.write_sheet(IRIS, "bbcode")


def test_an_injury_changes_one_line_of_the_players_own_sheet():
    hurt = PSY.write_sheet(IRIS.changed(injuries=1), original=POST)
    assert hurt == POST.replace("[b]Powers", "[b]Injuries:[/b] 1\n[b]Powers")
    assert PSY.write_sheet(IRIS.changed(injuries=2), original=hurt) == hurt.replace("] 1", "] 2")


LANCE, FORESIGHT = IRIS.powers


@pytest.mark.parametrize(
    ("changes", "old", "new"),
    [
        ({"name": "Ivy"}, "Iris", "Ivy"),
        ({"physical": 3}, "easy (2)", "medium (3)"),
        ({"mental": 5}, "] Difficult", "] Arduous"),
        ({"powers": [LANCE.changed(level=5), FORESIGHT]}, "level 4", "level 5"),
        ({"powers": [LANCE, FORESIGHT.changed(undiscovered=False)]}, "undiscovered", "level 1"),
        ({"powers": [LANCE]}, "- Foresight (undiscovered)\n", ""),
    ],
)
def test_growth_changes_only_its_own_words(changes, old, new):
    assert PSY.write_sheet(IRIS.changed(**changes), original=POST) == POST.replace(old, new)


def test_a_new_power_gets_a_line_under_the_others():
    grown = IRIS.changed(powers=[*IRIS.powers, {"name": "Frost", "level": 2}])
    text = PSY.write_sheet(grown, original=POST)
    assert text.startswith(f"{POST}- Frost") and PSY.read_sheet(text).character == grown


def test_a_discovered_power_that_had_a_level_does_not_get_it_twice():
    post = f"{POST}- Ward: level 2, undiscovered\n"
    *others, ward = PSY.read_sheet(post).character.powers
    grown = IRIS.changed(powers=[*others, ward.changed(undiscovered=False)])
    assert PSY.write_sheet(grown, original=post) == f"{POST}- Ward: level 2\n"


def test_a_power_with_description_is_played_and_is_no_note():
    sheet = PSY.read_sheet(f"{POST}- Lift: level 3, moves things with her mind\n")
    assert (sheet.character.powers[-1].level, sheet.character.notes) == (3, {})


def test_a_line_that_waits_has_choices_and_keeps_the_one_taken(foecraft):
    Path("iris.txt").write_text(f"{POST}- Balm: level 2, heals a friend of 4 cuts\n- Flight\n")
    listed = foecraft("sheet mend iris.txt")
    assert ("7a  It heals 4" in listed, "8e  Level 5" in listed) == (True, True)
    foecraft("sheet mend iris.txt --take 7a --take 8e")
    sheet = load_sheet(Path("iris.txt"), Library("psy"), None)
    balm, flight = sheet.character.powers[2:]
    assert (balm.level, balm.heals, flight.level, sheet.warnings) == (2, 4, 5, ())


def test_an_assistants_answer_is_checked():
    lines, library = PSY.read_sheet(f"{POST}- Vines: level 2, pins twice\n").lines, Library("psy")
    prompt = prompt_for(lines, library)
    assert ("pins: true" in prompt, "7. [powers] Vines" in prompt) == (True, True)
    answer = '{"line": 7, "name": "Vines", "kind": "power", "level": 2, "pins": true, "uses": 2}'
    assert read_answer(answer, lines, library)[0].entry == Power(
        name="Vines", level=2, pins=True, uses=2
    )
    assert read_answer(answer.replace('l": 2', 'l": 9'), lines, library)[0].entry is None
