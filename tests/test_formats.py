"""Files of each released format open, and those of a later one are refused as that.

The samples of sheets, fights, games, tactics, personas, policies and runs are opened beside the
tests of their own code.
"""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from foecraft.agents import make_player
from foecraft.rules import Fight, InputError, load_encounter
from foecraft.rules.tension.characters import parse_sheet, read_sheet
from foecraft.training.folder import RunFolder
from foecraft.training.preset import load_preset

FORMATS = Path(__file__).parent / "formats"
LATER = "format 1, not 2"


def test_format_1_of_a_tension_encounter_and_its_library():
    view = Fight(FORMATS / "encounter-1-tension.yaml").view()
    ann, hag = view.fighters["ann"], view.fighters["bog-hag-2"]
    assert (ann.hp, ann.max_hp, ann.statuses["poison"].degree) == (20, 12 * 3, "light")
    assert (ann.stats["armor"], ann.stats["spd"], ann.uses["Tonic"]) == (3, 15 - 4, 2)
    assert (hag.max_hp, hag.charges, hag.stats["armor"]) == (10 * 3, 18 // 3, 2)
    assert view.me.side == "enemies"


def test_format_1_of_a_psy_encounter():
    fight = Fight(FORMATS / "encounter-1-psy.yaml")
    assert list(fight.names.values()) == ["Ilsa", "Thug 1", "Thug 2"]
    ilsa = fight.view().fighters["ilsa"]
    assert (ilsa.stats["physical"], ilsa.stats["mental"], ilsa.injuries) == (2, 5, 1)


def test_format_1_of_a_preset():
    with pytest.warns(UserWarning, match="width, fights_at_once.* now do nothing"):
        preset = load_preset(FORMATS / "preset-1.yaml")
    assert (preset.side, preset.opponents, preset.steps) == ("both", ("greedy", "self"), 1000)


def with_library(path):
    load_encounter({"ruleset": "tension", "library": str(path)})


def as_run(path):
    shutil.copy(path, path.with_name("run.yaml"))
    RunFolder(path.parent).reopen()


@pytest.mark.parametrize(
    ("opener", "rest"),
    [
        (load_encounter, "ruleset: a third"),
        (with_library, "ruleset: tension"),
        (read_sheet, "characters: []"),
        (make_player, "tactics: []"),
        (make_player, "persona: Bard"),
        (load_preset, "side: both"),
        (as_run, "seed: 0"),
    ],
)
def test_a_later_file_is_refused_for_its_version_and_not_its_new_keys(tmp_path, opener, rest):
    (path := tmp_path / "later.yaml").write_text(f"novelty: 1\nformat: 2\n{rest}\n")
    with pytest.raises(InputError, match=LATER):
        opener(path)


def test_a_later_sheet_fight_or_policy_is_refused(tmp_path):
    with pytest.raises(InputError, match="format 2, not 3"):
        parse_sheet("Name: Ann\nSheet format: 3\nMight: 12")
    with pytest.raises(InputError, match=LATER):
        Fight.from_json({"format": 2, "novelty": 1})
    path = tmp_path / "later.safetensors"
    save_file({"novelty": np.zeros(1, np.int8)}, path, {"foecraft": json.dumps({"format": 4})})
    with pytest.raises(InputError, match="format 3, not 4"):
        make_player(path)
