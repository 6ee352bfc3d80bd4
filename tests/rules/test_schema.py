"""The editors' schema accepts what the reader does, and marks the common mistakes."""

import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from foecraft import configs
from foecraft.rules.generators import KINDS, generate_homemade
from foecraft.rules.recipes import recipes
from foecraft.rules.schema import json_schema

jsonschema = pytest.importorskip("jsonschema")

FILES = [
    *sorted(configs.FOLDER.glob("encounters/*.yaml")),
    *sorted(configs.FOLDER.glob("tension/*.yaml")),
    *sorted(configs.FOLDER.glob("psy/*.yaml")),
    *sorted((Path(__file__).parents[1] / "cases").rglob("*.yaml")),
]


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(json.dumps(json_schema()))
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def fight(enemy, **keys):
    return {"ruleset": "tension", "party": ["Novice Fighter"], "enemies": [enemy]} | keys


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_our_files_are_valid(validator, path):
    validator.validate(YAML(typ="safe").load(path))


def test_short_forms_are_valid(validator):
    enemy = {
        "sheet": "aria.txt",
        "stats": {"spd": 30},
        "weapon": "Longsword (6/85/10)",
        "spells": {"name": "Hex", "accuracy": "85%", "inflicts": "dim"},
        "items": ["Potion x2"],
    }
    validator.validate(fight(enemy, library="mine.yaml", field="Forest"))


def test_the_recipes_and_generated_encounters_are_valid(validator):
    for recipe in recipes("tension"):
        validator.validate(fight({"use": "Goblin"} | recipe.combatant, **recipe.encounter))
    for recipe in recipes("psy"):
        psy = {"ruleset": "psy", "party": ["Seer"]} | recipe.encounter
        validator.validate(fight({"use": "Seer"} | recipe.combatant, **psy))
    validator.validate(generate_homemade(1, "boss", whole_language=True).as_data())
    for kind in KINDS:
        for ruleset in ("tension", "psy"):
            validator.validate(generate_homemade(1, kind, ruleset).as_data())


def test_the_reference_example_is_valid(validator):
    page = (Path(__file__).parents[2] / "docs/mechanics.md").read_text("utf-8")
    validator.validate(YAML(typ="safe").load(page.split("```")[1].removeprefix("yaml")))


def with_effect(effect):
    return fight({"use": "Goblin", "weapon": {"on_hit": [effect]}})


@pytest.mark.parametrize(
    "data",
    [
        fight({"use": "Goblin", "armour": 3}),
        fight({"name": "Nobody"}),
        fight({"use": "Goblin", "count": 33}),
        fight({"use": "Goblin", "armor": 10_000}),
        fight({"use": "Goblin", "weapon": {"accuracy": 87.5}}),
        fight({"use": "Goblin", "weapon": {"accuracy": "87.5%"}}),
        fight({"use": "Goblin", "weapon": {"inflicts": {"status": "burn", "degree": "awful"}}}),
        fight({"use": "Goblin", "tactics": [{"do": "hold"}] * 17}),
        fight({"use": "Goblin", "weapon": {"hits": 11}}),
        fight({"use": "Goblin", "passives": {"name": "Ow", "triggers": {"when": "death"}}}),
        with_effect({"to": "self"}),
        with_effect({"hurt": 1, "heal": 1}),
        with_effect({"hurt": 1, "to": "everybody"}),
        with_effect({"hurt": 1, "chance": 133}),
        with_effect({"one_of": [[{"hurt": 1}], [{"hurts": 1}]]}),
        with_effect({"break_": True}),
        fight({"use": "Goblin", "skills": {"name": "Cut", "with": "sword"}}),
        fight({"use": "Goblin", "weapon": {"save": {"stat": "luck", "against": 20}}}),
        fight({"use": "Goblin", "weapon": {"save": {"stat": "dex"}}}),
        fight({"use": "Goblin", "weapon": {"recharge": 101}}),
        fight({"use": "Goblin", "weapon": {"power": 10_000}}),
        fight({"use": "Goblin", "weapon": {"power": 4.5}}),
        fight("Goblin", statuses=[{"name": "Rot", "rolls": "twice"}]),
        with_effect({"become": {"name": "Bear"}}),
        fight("Goblin", goals=[{"if": "round > 3", "wins": "nobody"}]),
        fight("Goblin", statuses=[{"name": "Rot", "group": "bad"}]),
        fight("Goblin", party=[]),
        fight("Goblin", house_rules={"out_at": 3}),
        fight({"use": "Seer", "mental": 6}, ruleset="psy"),
        {"ruleset": "tension", "spels": []},
        {"ruleset": "chess"},
    ],
)
def test_mistakes_are_marked(validator, data):
    assert not validator.is_valid(data)
