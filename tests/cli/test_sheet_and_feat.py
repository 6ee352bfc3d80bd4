import json
import re
import shutil
from pathlib import Path

import pytest

from foecraft.rules.loading import load_encounter
from foecraft.rules.registry import RULESETS
from foecraft.rules.tension.characters import generate_character, generate_monster, read_sheet

SHEETS = Path(__file__).parents[1] / "sheets"


@pytest.fixture(autouse=True)
def sheets(tmp_path):
    shutil.copytree(SHEETS, tmp_path, dirs_exist_ok=True)


def saved(name):
    return read_sheet(name).character


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_a_new_character(foecraft):
    foecraft(
        "sheet new Bo --class fighter --race dwarf --rolls 3,17,9,20,1,12 --assign CHA,body "
        "--buy longsword --buy 'potion x2' --spell bolt --player me --out bo.md"
    )
    bo = saved("bo.md")
    assert dict(bo.stats) == {"body": 19, "mind": 10, "dex": 9, "wis": 8, "spd": 10, "cha": 20}
    assert (bo.funds, bo.armor, bo.spells[0].name, bo.player) == (200 - 72 - 36, 1, "Bolt", "me")
    assert "**Name:** Bo" in Path("bo.md").read_text()


def test_a_seed_repeats_the_rolls(foecraft):
    first, again, other = (foecraft(f"sheet new Bo --class rogue --seed {n}") for n in (1, 1, 2))
    assert first == again != other


def test_generating(foecraft):
    foecraft("sheet generate mage --level 7 --seed 3 --out a.txt")
    foecraft("sheet generate Brute --level 9 --seed 4 --boss-for 3 --out b.json")
    assert saved("a.txt") == generate_character(3, 7, "Magus")
    assert saved("b.json") == generate_monster(4, 9, "brute", 3)


@pytest.mark.parametrize("name", ["t.txt", "t.bbcode", "t.md", "t.yaml", "t.json"])
def test_every_form_is_a_sheet_and_keeps_its_form_when_changed(foecraft, name):
    foecraft(f"sheet show tamsin.txt --out {name}")
    assert saved(name) == saved("tamsin.txt")
    text = Path(name).read_text(encoding="utf-8")
    foecraft(f"sheet award {name} --funds 777")
    assert saved(name) == saved("tamsin.txt").changed(funds=777)
    assert Path(name).read_text(encoding="utf-8")[:20] == text[:20]


def test_a_sheet_in_yaml_is_a_library_too(foecraft):
    foecraft("sheet show aria.txt --out aria.yaml")
    sides = {"party": ["Aria Voss"], "enemies": [{"sheet": "aria.yaml"}]}
    encounter = load_encounter({"ruleset": "tension", "library": "aria.yaml", **sides})
    assert encounter.party == encounter.enemies == (saved("aria.txt"),)


def test_checking(foecraft):
    said = foecraft("sheet check aria.txt tamsin.txt")
    assert "Aria Voss, level 3 Fighter. All of it is understood." in said
    assert "line 27: 'Thornwhisper'" in said
    assert "= Longsword: power 6, 85% to hit, 10% crit" in said
    (checked,) = json.loads(foecraft("sheet check nyx.txt --json"))
    meteor = next(line for line in checked["lines"] if line["number"] == 33)
    assert meteor["description"] == "Meteor: on all foes, power 20; costs 5 charges, wind-up 1 turn"
    assert "no value for Name" in foecraft("sheet check aria.txt blank.txt", 2)
    assert "a good sheet for Aria Voss" in foecraft("check aria.txt")


def test_from_a_fight_to_a_new_level(foecraft):
    # The party's level is 2: three of rank B, one of A and one of S.
    said = foecraft(
        "sheet award aria.txt tamsin.txt ./aria.txt --defeated 'Goblin x3' --defeated 7 --rank s"
    )
    assert "Each gets 180 EXP and 45 skill EXP" in said
    assert (saved("aria.txt").experience, saved("tamsin.txt").experience) == (320, 180)
    assert "Tamsin Ó Briain needs 20 more EXP" in foecraft("sheet level-up aria.txt tamsin.txt")
    grown = saved("aria.txt")
    assert (grown.level, grown.experience, grown.points) == (4, 120, 5)
    assert grown.stats.body in (19, 20)
    assert "Keen Edge" in foecraft("sheet spend aria.txt Body=2 speed 'l. sword' hunting")
    aria = saved("aria.txt")
    assert (aria.stats.body - grown.stats.body, aria.stats.spd - grown.stats.spd) == (2, 1)
    assert [known.level for known in aria.proficiencies] == [3, 1]
    assert (aria.points, aria.skill_experience) == (1, 5)


def test_shopping(foecraft):
    foecraft("sheet award aria.txt --funds 300")
    assert ["Chain", "Mail", "116", "30"] in [
        line.split()[:4] for line in foecraft("sheet shop aria.txt").splitlines()
    ]
    assert "Longsword is now a spare" in foecraft("sheet buy aria.txt 'chain mail' spear --wield")
    aria = saved("aria.txt")
    assert (aria.funds, aria.attribute("armor"), aria.weapon.name) == (300 - 116 - 58, 17, "Spear")


def test_rest_and_cure(foecraft):
    Path("aria.txt").write_text(f"Status: light poison\n{Path('aria.txt').read_text()}")
    assert "does not cure Poison" in foecraft("sheet rest aria.txt")
    assert (saved("aria.txt").hp, saved("aria.txt").statuses) == (None, {"poison": "light"})
    assert "Nothing changed" in foecraft("sheet cure aria.txt --status burn")
    foecraft("sheet cure aria.txt")
    assert saved("aria.txt").statuses == {}


def test_every_earlier_sheet_is_kept(foecraft):
    versions = []
    for _ in range(2):
        versions.append(Path("tamsin.txt").read_bytes())
        foecraft("sheet award tamsin.txt --experience 5")
    assert [Path(f"old-sheets/tamsin.{n}.txt").read_bytes() for n in (1, 2)] == versions
    assert "[b]Name:[/b]" in Path("tamsin.txt").read_text(encoding="utf-8")


def test_a_sheet_is_not_changed_if_no_copy_can_be_kept_or_in_a_dry_run(foecraft):
    before = files()
    assert "31/36 -> 36/36" in foecraft("sheet rest aria.txt --dry-run")
    assert files() == before
    Path("old-sheets").write_text("a file in the folder's place")
    assert "cannot be written" in foecraft("sheet rest aria.txt", 2)
    assert saved("aria.txt").hp == 31


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("sheet new Bo --class fighter --out aria.txt", "a file of that name already"),
        ("sheet new Bo --class fighter --rolls 1,2,3", "needs 6 rolls, not 3"),
        ("sheet new Bo --class fighter --rolls 1,2,3,4,5,x", "not 'x'"),
        ("sheet new Bo --class figter", "Did you mean 'Fighter'"),
        ("sheet new Bo --class rogue --buy flamebrand --out bo.txt", "Flamebrand costs"),
        ("sheet generate brut", "Did you mean 'brute'"),
        ("sheet generate rogue --level 0", "from 1 to 100"),
        ("sheet show aria.txt --as pdf", "unknown form"),
        ("sheet show aria.txt --as json --out a.txt", "must end in .json"),
        ("sheet show gobln", "Did you mean 'Goblin'"),
        ("sheet award aria.txt", "say what was earned"),
        ("sheet award aria.txt --rank AB", "unknown threat rank"),
        ("sheet award aria.txt blank.txt --rank A", "blank.txt: no value"),
        ("sheet award tamsin.txt aria.txt --experience 9900", "at most 9,999"),
        ("sheet spend aria.txt body=2", "takes 2 points, and Aria Voss has 0"),
        ("sheet spend aria.txt archry", "Did you mean 'Archery'"),
        ("sheet buy aria.txt 'potion x0'", "at least one"),
        ("sheet rest aria.txt --set rest_cure=true", "Did you mean 'rest_cures'"),
        ("feat aria.txt", "name the stat"),
        ("feat aria.txt luck", "unknown stat"),
        ("feat 12 --grade hard", "unknown grade"),
        ("feat 12 --die 21", "cannot be rolled on a d20"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_no_file(foecraft, command, cause):
    before = files()
    assert cause in foecraft(command, 2)
    assert files() == before


def test_the_chances_of_a_feat(foecraft):
    # Body 18, and 2 for a Fighter's Athletic
    odds = json.loads(foecraft("feat aria.txt Body --json"))
    assert [row["chance"] for row in odds["grades"]] == [1, 0.95, 0.55, 0.15, 0, 0, 0, 0]
    assert foecraft("feat 18 --bonus 2 --grade Average").split()[-3:] == ["Average", "30", "55%"]


def test_a_feat_with_a_minimum(foecraft):
    # WIS 10 and SPD 15
    assert "takes WIS 11 to notice, not 10" in foecraft(
        "feat aria.txt body --minimum wis=11 --roll"
    )
    assert "Success" in foecraft("feat aria.txt body --minimum spd=15 --grade easy --die 9")
    unmet = json.loads(foecraft("feat 12 --minimum 13 --json"))
    assert {row["chance"] for row in unmet["grades"]} == {0}


def test_several_sheets_change_together_or_not_at_all(foecraft, monkeypatch):
    before, replace = files(), Path.replace

    def fails_for_tamsin(draft, target):
        if target.name == "tamsin.txt" and b"EXP:[/b] 5" in draft.read_bytes():
            raise OSError(28, "No space left on device")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", fails_for_tamsin)
    assert "No space left" in foecraft("sheet award aria.txt tamsin.txt --experience 5", 2)
    assert files() == before


def test_an_update_keeps_bytes_comments_and_permissions(foecraft):
    posted = b"\xef\xbb\xbf" + Path("nyx.txt").read_bytes().replace(b"\n", b"\r\n")
    Path("nyx.txt").write_bytes(posted)
    Path("nyx.txt").chmod(0o640)
    written = "# Ours\ncharacters:\n- use: Goblin  # a pet\n  experience: 3 # so far\n  name: Gob\n"
    Path("gob.yaml").write_text(written)
    foecraft("sheet award nyx.txt gob.yaml --experience 5")
    foecraft("sheet award gob.yaml --skill-experience 2")
    assert Path("nyx.txt").read_bytes() == posted.replace(b"EXP: 20", b"EXP: 25")
    assert Path("nyx.txt").stat().st_mode & 0o777 == 0o640
    assert Path("gob.yaml").read_text() == written.replace("3", "8") + "  skill_experience: 2\n"


def test_rolling_a_feat(foecraft):
    assert "= 30\nSuccess" in foecraft("feat aria.txt body --grade average --die 10")
    assert "= 29\nFailure" in foecraft("feat aria.txt body --grade average --die 9")
    assert "reached: Easy" in foecraft("feat 20 --die 9")
    rolled = json.loads(foecraft("feat 20 --roll --json"))
    assert rolled["total"] == 20 + rolled["die"]
    assert [row["success"] for row in rolled["grades"]] == [
        rolled["total"] >= needs for needs in (15, 22, 30, 38, 47, 56, 64, 75)
    ]


def test_the_examples_in_the_manual_work(foecraft):
    page = (SHEETS.parents[1] / "docs" / "characters.md").read_text(encoding="utf-8")
    examples = dict(re.findall(r"(?s)```(\w+)\n(.*?)```", page))
    Path("aria.txt").unlink()
    for command in examples["console"].splitlines():
        foecraft(command.removeprefix("foecraft "))
    assert saved("aria.txt").level == 2
    Path("aria.txt").write_text(examples["text"])
    aria, warnings = read_sheet("aria.txt")
    assert (aria.charges, aria.statuses, warnings) == (1, {"poison": "light"}, ())
    exec(examples["python"], {})
    Path("iris.txt").write_text(examples["psy"])
    assert "Iris. All of it is understood." in foecraft("sheet check iris.txt")
    rows = re.findall(r"(?m)^\| (Spells|Skills|Passives|Equipment) \| `(.*)` \| (.*) \|$", page)
    assert len(rows) > 5
    for shelf, words, played in rows:
        (line,) = RULESETS["tension"].read_words(words, shelf.lower())
        assert (line.description.partition(": ")[2], line.warnings) == (played, ())
