import json
from pathlib import Path

import pytest

from foecraft.analysis.solver import sampler

MINE = """ruleset: psy
name: <i>Mine
house_rules: {modifier_very_easy: -9, modifier_easy: -8}
party:
- {use: Soldier, powers: [{name: <b>Puff, level: 1}]}
enemies: [Soldier]
"""


@pytest.fixture
def run(foecraft):
    Path("mine.yaml").write_text(MINE)
    return foecraft


def test_json_is_alone_on_standard_output(run):
    printed = run("probe mine.yaml --effort 0.15 --json --no-report --workers 1")
    [finding] = json.loads(printed)["findings"]
    assert (finding["kind"], finding["subject"], finding["effect"]) == ("useless", "<b>Puff", 0)
    assert finding["interval"][0] < 0 < finding["interval"][1]
    assert [finding["fix"][key] for key in ("number", "old", "new")] == ["level", 1, 3]
    assert [path.name for path in Path().iterdir()] == ["mine.yaml"]


def test_it_writes_a_report_and_scripts_that_play_and_keeps_an_edited_one(run):
    Path("mine-probe-party.yaml").write_text("my own")
    said = run("probe mine.yaml --effort 0.15 --workers 1 --set out_at=6")
    assert said.startswith("<i>Mine: 1 finding\n")
    assert "Fix: Change <b>Puff's level from 1 to 3." in said
    assert Path("mine-probe-party.yaml").read_text() == "my own"
    play = "simulate mine.yaml --set out_at=6 --party mine-probe-party-2.yaml"
    assert f"foecraft {play}" in said
    run(f"{play} --fights 10")
    page = Path("mine-probe.html").read_text()
    assert "Useless: &lt;b&gt;Puff" in page
    assert "<b>" not in page
    assert "<i>" not in page


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--report mine.yaml/page.html", "cannot be written"),
        ("--report mine.yaml", "must end in .html"),
        ("--effort 0", "the effort must be from"),
        ("--effort nan", "the effort must be from"),
        ("--workers 0", "number of workers"),
        ("--set out_ta=3", "out_at"),
    ],
)
def test_bad_input_is_refused_before_any_fight(run, monkeypatch, options, message):
    monkeypatch.setattr(sampler, "play_matches", None)
    assert message in run(f"probe mine.yaml {options}", status=2)
