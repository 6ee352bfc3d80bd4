"""The choices for a line that waits, the game master's readings, and the assistant's answers."""

import json
from pathlib import Path

import pytest
from meanings import basic

from foecraft.rules.errors import InputError
from foecraft.rules.files.library import Library
from foecraft.rules.mending import checked, choices_for, prompt_for, read_answer
from foecraft.rules.mending.assistant import _guide, reference
from foecraft.rules.registry import RULESETS
from foecraft.rules.tension.abilities import Skill
from foecraft.rules.tension.characters import read_sheet
from foecraft.rules.tension.mechanics.effects import VERBS

LIBRARY = Library("tension")
HEAD = "Name: Tess\nLevel: 1\nBody 14, Mind 15, DEX 12, WIS 14, SPD 11, CHA 9\nSpells:\n"
FLARE = "Flare - deals 25 damage to the whole party, 2 uses"
SHEET = f"{HEAD}- {FLARE}\n- Zap: power 3\n- Jab: power 4. Always goes first.\n"
FLARE_ANSWER = {"line": 5, "name": "Flare", "kind": "spell", "power": 25, "target": "foes"}
JAB_ANSWER = {"line": 7, "name": "Jab", "kind": "spell", "power": 4, "leaves_out": "going first"}
IN_LINES = f"{json.dumps(FLARE_ANSWER)}\n{json.dumps(JAB_ANSWER)}"


def lines(text=SHEET):
    return RULESETS["tension"].read_sheet(text).lines


def choices(words, shelf="spells"):
    (line,) = RULESETS["tension"].read_words(words, shelf)
    return dict(choices_for(line, LIBRARY))


def test_a_question_has_an_entry_for_each_answer():
    foes, own = choices(FLARE).values()
    assert (foes.aim, foes.power, own.aim, own.on_hit[0].hurt) == ("foes", 25, "allies", "25")
    turns = [
        basic(one, "modify") and basic(one, "modify").turns
        for one in [*choices("Rust: -3 armor").values()][:4]
    ]
    assert turns == [1, 2, 3, None]


def test_a_hint_of_another_target_or_kind_is_asked_about():
    def answers(text, shelf="spells", count=2):
        return [*choices(text, shelf).values()][:count]

    assert [one.aim for one in answers("Boom: Explodes for 10 damage.")] == ["foe", "foes"]
    assert [one.aim for one in answers("Red Tonic: Restores 15 HP.", "items")] == ["self", "ally"]
    assert [one.noun for one in answers("Firepot: 2d6 damage", "equipment")] == ["weapon", "item"]
    assert [one.hits for one in answers("Darts: A volley of darts, 3 damage each.")] == [1, 2]


def test_a_line_may_be_played_without_its_unread_words_or_as_another_kind():
    assert choices("Jab: power 4. Always goes first.")["Without 'Always goes first.'"].power == 4
    assert choices("Guard: take half damage", "skills")["As a passive"].takes == {"all": 50}


def test_a_recipe_is_filled_with_the_players_numbers():
    found = choices("Fork (2 MP): power 7, 70% accuracy. It arcs like lightning between foes.")
    fork = found["Like the recipe 'Chain lightning'"]
    assert (fork.name, fork.power, fork.accuracy, fork.cost, fork.max_targets) == (
        "Fork",
        7,
        70,
        2,
        3,
    )


def test_the_prompt_has_every_key_and_only_the_lines_that_wait():
    prompt = prompt_for(lines(), LIBRARY)
    keys = list(Skill.written_fields())
    assert [key for key in (*keys[3:], *VERBS) if f" {key}: " not in prompt] == []
    assert prompt.endswith(f"5. [spells] {FLARE}\n7. [spells] Jab: power 4. Always goes first.\n")
    assert ("Tess" in prompt, len(prompt) < 13_000) == (False, True)


def test_the_prompts_notes_and_examples_fit_the_models():
    guide, listed = _guide("tension"), "\n".join(reference("tension"))
    notes = [note for model in guide["models"].values() for note in model.get("keys", {}).values()]
    assert [note for note in notes if note not in listed] == []
    for example in (one for one in guide["examples"] if "cannot" not in one):
        keys = {k: v for k, v in example.items() if k not in ("line", "kind", "leaves_out")}
        assert checked(example["kind"], keys, LIBRARY).name == example["name"]


@pytest.mark.parametrize(
    "answer",
    [
        IN_LINES,
        f"Sure! Here they are {{as asked}}:\r\n\r\n```json\r\n{IN_LINES}\r\n```\r\nAnything else?",
        json.dumps([FLARE_ANSWER, JAB_ANSWER], indent=2),
        json.dumps([JAB_ANSWER, FLARE_ANSWER], sort_keys=True),
        IN_LINES.replace('{"', "{“").replace('":', "”:").replace("}", ",}"),
        IN_LINES.replace("leaves_out", r"leaves\_out"),
        IN_LINES.replace('"line": 5', '"line": 2'),
        "Here:\n```yaml\n"
        + "\n".join(f"- {one}" for one in IN_LINES.replace('"', "").split("\n"))
        + "\n```",
    ],
)
def test_an_answer_is_taken_as_people_paste_it(answer):
    flare, jab = read_answer(answer, lines(), LIBRARY)
    assert (flare.entry.power, flare.entry.aim, flare.remarks) == (25, "foes", ())
    assert (jab.entry.name, jab.remarks) == ("Jab", ("the assistant leaves out: going first",))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"powr": 3}, "Did you mean 'power'"),
        ({"inflicts": "Gloom"}, "Gloom"),
        ({"kind": "monster"}, "must be one of"),
        ({"cannot": "no map"}, "no map"),
        ({"name": "Another"}, "nothing readable"),
    ],
)
def test_a_bad_answer_gives_no_entry(changes, cause):
    flare = read_answer(json.dumps(FLARE_ANSWER | changes), lines(), LIBRARY)[0]
    assert (flare.entry, cause in flare.remarks[0]) == (None, True)


@pytest.mark.parametrize("answer", ["I cannot help.", "", '{"line": ' * 3000, "x" * 200_001])
def test_what_is_no_answer_is_refused(answer):
    with pytest.raises(InputError, match="answer"):
        read_answer(answer, lines(), LIBRARY)


def test_a_reading_leaves_the_sheet_alone_and_outlasts_a_new_paste(foecraft):
    sheet = Path("tess.txt")
    sheet.write_text(SHEET)
    assert "5a  Its user's foes" in foecraft("sheet mend tess.txt")
    assert "no choice '5z'" in foecraft("sheet mend tess.txt --take 5z", 2)
    foecraft("sheet mend tess.txt --take 5a")
    assert sheet.read_text() == SHEET
    sheet.write_text(
        f"{HEAD}* **Flare**  - Deals 25 damage to the whole party, 2 uses (1 of 2 left)"
    )
    tess, warnings = read_sheet(sheet)
    assert (tess.spells[0].aim, tess.uses_left(tess.spells[0]), warnings) == ("foes", 1, ())
    foecraft("sheet rest tess.txt")
    assert sheet.read_text().endswith("* **Flare**  - Deals 25 damage to the whole party, 2 uses")
    assert "to the whole party" in foecraft("sheet show tess.txt")
    foecraft("sheet mend tess.txt --forget 5")
    assert read_sheet(sheet).character.spells == ()


def test_other_numbers_are_other_words(foecraft):
    Path("tess.txt").write_text(SHEET)
    foecraft("sheet mend tess.txt --take 5a")
    Path("tess.txt").write_text(SHEET.replace("25", "50"))
    assert [one.name for one in read_sheet("tess.txt").character.spells] == ["Zap"]


def test_an_answer_counts_only_once_it_is_accepted(foecraft):
    Path("tess.txt").write_text(SHEET)
    Path("reply.txt").write_text(IN_LINES)
    assert FLARE in foecraft("sheet mend tess.txt --prompt")
    assert "= spell: on all foes, power 25" in foecraft("sheet mend tess.txt --answer reply.txt")
    assert not Path("readings.yaml").exists()
    foecraft("sheet mend tess.txt --answer reply.txt --accept 7")
    assert [one.name for one in read_sheet("tess.txt").character.spells] == ["Zap", "Jab"]


def test_the_stored_readings_still_open(tmp_path):
    stored = Path(__file__).parents[1] / "formats" / "readings-1.yaml"
    (tmp_path / "readings.yaml").write_bytes(stored.read_bytes())
    (tmp_path / "tess.txt").write_text(SHEET)
    assert read_sheet(tmp_path / "tess.txt").character.spells[0].power == 25
    (tmp_path / "readings.yaml").write_text("format: 2")
    with pytest.raises(InputError, match=r"readings\.yaml.*format 1, not 2"):
        read_sheet(tmp_path / "tess.txt")
