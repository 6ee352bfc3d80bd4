"""The builder's forms, and what it reads back."""

from pathlib import Path

import pytest

from foecraft.rules.files.document import read_document
from foecraft.rules.files.library import Library
from foecraft.rules.loading import load_encounter
from foecraft.rules.registry import RULESETS
from foecraft.table.campaign.builder.editing import opened
from foecraft.table.campaign.builder.forms import forms
from foecraft.table.campaign.campaign import Campaign
from foecraft.table.campaign.files.storage import FolderStore

CASES = sorted((Path(__file__).parents[2] / "cases" / "mechanics").glob("*.yaml"))


@pytest.mark.parametrize("ruleset", ["tension", "psy"])
def test_every_bundled_entry_comes_through_its_form_unchanged(ruleset, tmp_path):
    campaign = Campaign(FolderStore(tmp_path), one_off=ruleset)
    for shelf, kind in RULESETS[ruleset].encounter.kinds.items():
        for name in Library(ruleset).names(shelf):
            assert campaign.read(kind, opened(campaign, kind.__name__, name)) == kind.named(name)


def test_every_worked_mechanic_comes_through_the_forms_unchanged(tmp_path):
    campaign = Campaign(FolderStore(tmp_path), one_off="tension")
    assert len(CASES) > 10
    for path in CASES:
        data = read_document(path).data
        with campaign.scene(data):
            edited = data | opened(campaign, "Scene", data)
            for side in ("party", "enemies"):
                edited[side] = [opened(campaign, "TensionCombatant", row) for row in data[side]]
        assert load_encounter(edited).as_data() == load_encounter(path).as_data(), path.name


def test_forms_come_from_the_models_with_their_limits():
    def control(ruleset, form, key):
        return next(one["control"] for one in forms(ruleset)[form]["fields"] if one["key"] == key)

    chance = {"kind": "number", "min": 0, "max": 100, "step": 1, "unit": "%"}
    assert control("tension", "Trigger", "chance") == chance
    assert control("tension", "Effect", "become")["form"] == "TensionCombatant"
    assert control("psy", "Goal", "if")["kind"] == "condition"
    assert [level for level, _ in control("psy", "Power", "level")["options"]] == [1, 2, 3, 4, 5]


def test_a_form_opens_on_its_own_options_however_they_were_spelt(one_off):
    written = {"Name": "Ilsa", "Physical": "Very Easy", "mental": "4", "concealed": "yes"}
    data = one_off("psy").ask("open", form="PsyCombatant", written=written)
    assert data == {"name": "Ilsa", "physical": 1, "mental": 4, "concealed": True}


def test_the_examples_that_the_pages_show_are_understood(one_off, client):
    for ruleset in ("tension", "psy"):
        page, shown = one_off(ruleset), client.get(f"/api/vocabulary/{ruleset}").json()
        lines = page.ask("read-sheet", text=shown["sheet_example"])["lines"]
        for shelf, text in shown["word_examples"].items():
            lines += page.ask("words", shelf=shelf, text=text)
        assert lines and all(line["description"] and not line["warnings"] for line in lines)


def test_an_edited_row_keeps_only_its_changes(campaign):
    def close(written, **changes):
        data = campaign.ask("open", form="TensionCombatant", written=written)
        data |= changes | {"stats": data["stats"] | {"body": 30}}
        return campaign.ask("close", form="TensionCombatant", written=written, data=data)

    edited = close({"use": "Goblin", "count": 2}, name="Chief", tactics=None)
    assert edited == {
        "use": "Goblin",
        "name": "Chief",
        "count": 2,
        "stats": {"body": 30},
        "tactics": None,
    }
    member = {"member": campaign.join("Aria")}
    assert close(member, cover=20) == member | {"cover": 20, "stats": {"body": 30}}


def test_words_become_an_entry_that_is_read_back(campaign):
    (line,) = campaign.ask("words", shelf="spells", text="Nettle: power 3, 85% to hit")
    assert (line["data"]["power"], line["data"]["accuracy"], line["warnings"]) == (3, 85, [])
    read = campaign.ask("read", form="Spell", written=line["data"] | {"power": 7})
    assert "7" in read["in_full"] and "85%" in read["in_full"]
    misspelt = campaign.ask("read", form="Spell", written=line["data"] | {"inflicts": "Slepe"})
    assert "Did you mean “Sleep”?" in misspelt["fault"]


def test_is_this_fair_measures_the_whole_entry_and_gives_back_only_the_fix(campaign):
    """The spell is nothing without the campaign's own status."""
    campaign.change("save_entry", shelf="statuses", data={"name": "Rot", "forbids": "all"})
    spell = {"name": "Hex", "target": "foes", "inflicts": ["Rot"]}
    found = campaign.ask("assess", shelf="spells", form="Spell", written=spell)
    assert (found["verdict"], found["summary"][:10]) == ("strong", "Too strong")
    assert set(found["changes"]) == {"accuracy"}


def test_a_monster_with_home_made_parts_can_join_a_fight_that_has_begun(campaign, gm):
    campaign.change("save_entry", shelf="statuses", data={"name": "Rot", "turns": 2})
    hag = {"use": "Goblin", "name": "Hag", "spells": [{"name": "Hex", "inflicts": ["Rot"]}]}
    campaign.change("save_entry", shelf="monsters", data=hag)
    gm.do(
        "add",
        side="enemies",
        combatant=campaign.ask("in-full", form="TensionCombatant", written="Hag"),
    )
    assert gm.card("hag")["hp"] == 22
