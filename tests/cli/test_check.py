"""`foecraft check` on files that are legal, but draw warnings."""

import shutil
from pathlib import Path

import pytest

from foecraft import configs
from foecraft.cli.main import main


def check(capsys, *paths):
    with pytest.raises(SystemExit) as ended:
        main(["check", *map(str, paths)])
    assert ended.value.code == 0
    printed = capsys.readouterr()
    return printed.out, printed.err.splitlines()


@pytest.fixture(autouse=True)
def _kept_warnings(monkeypatch):
    monkeypatch.setattr("warnings.showwarning", None)  # `main` replaces it


def test_the_way_that_a_warning_shows_is_the_way_to_write_it(capsys, tmp_path):
    path = Path(shutil.copy(Path(__file__).with_name("buffs-the-foe.yaml"), tmp_path))
    verdict, (boost, immunity) = check(capsys, path)
    assert "with 2 warnings" in verdict
    assert "line 3: party > #1 > skills > #1 > modifies" in boost and "line 5" in immunity
    text = path.read_text().replace("modifies: {power: 5}", boost.split("`")[-2])
    path.write_text(text.replace("immune: [physical]", immunity.split("`")[-2]))
    assert check(capsys, path) == (f"{path}: a good Tension encounter, 1 against 1\n", [])


def test_a_librarys_entries_draw_warnings_too(capsys, tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(
        "ruleset: tension\nSpells:\n- {use: Bolt}\n- {name: Mend, heals: 2, accuracy: 80}"
    )
    _, (warning,) = check(capsys, path)
    assert "line 4: spells > #2 > accuracy" in warning


def test_the_bundled_shelves_draw_none(capsys):
    assert check(capsys, *configs.FOLDER.glob("tension/*.yaml"))[1] == []


def test_a_script_with_no_rules_is_a_tactics_file(capsys, tmp_path):
    (path := tmp_path / "script.yaml").write_text("{format: 1, name: Always attack}\n")
    assert check(capsys, path) == (f"{path}: a good tactics file\n", [])
