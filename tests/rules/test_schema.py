"""The editors' schema accepts what the reader does, and marks the common mistakes."""

import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from foecraft import configs
from foecraft.rules.schema import json_schema

jsonschema = pytest.importorskip("jsonschema")

FILES = [
    *sorted(configs.FOLDER.glob("encounters/*.yaml")),
    *sorted(configs.FOLDER.glob("tension/*.yaml")),
    *sorted(configs.FOLDER.glob("psy/*.yaml")),
    *sorted((Path(__file__).parents[1] / "cases").glob("*.yaml")),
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


@pytest.mark.parametrize(
    "data",
    [
        fight({"use": "Goblin", "armour": 3}),
        fight({"name": "Nobody"}),
        fight({"use": "Goblin", "count": 33}),
        fight({"use": "Goblin", "armor": 10_000}),
        fight({"use": "Goblin", "weapon": {"accuracy": 87}}),
        fight({"use": "Goblin", "weapon": {"accuracy": "87%"}}),
        fight({"use": "Goblin", "weapon": {"inflicts": {"status": "burn", "degree": "awful"}}}),
        fight({"use": "Goblin", "tactics": [{"do": "hold"}] * 17}),
        fight("Goblin", party=[]),
        fight("Goblin", house_rules={"out_at": 3}),
        fight({"use": "Seer", "mental": 6}, ruleset="psy"),
        {"ruleset": "tension", "spels": []},
        {"ruleset": "chess"},
    ],
)
def test_mistakes_are_marked(validator, data):
    assert not validator.is_valid(data)
