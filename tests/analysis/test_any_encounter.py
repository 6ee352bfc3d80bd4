"""Every analysis gives a result, or refuses in words, on random encounters of any kind."""

import json
import os
import re

import pytest
from random_mechanics import CUSTOM, Inventor

from foecraft.analysis.balance import balance, tune, write_balance_report
from foecraft.analysis.probe import probe, write_probe_report
from foecraft.analysis.survey import assess
from foecraft.rules import InputError, load_encounter

# FOECRAFT_SEEDS=100 tries more, and Psy too.
SEEDS = range(1, 1 + int(os.environ.get("FOECRAFT_SEEDS", 1)))
STATUSES = ("Slow (greater)", "Dazed!", "Shock and Awe", "St. Elmo's 50% <b>")
NAMES = {
    "party 0": "Dr. No, or {Yes}",
    "enemies 0": "weakest foe?",
    "Art 0": "attack",
    "Art 1": "$5",
}
NAMES |= dict(zip(CUSTOM, STATUSES, strict=True))
LEAST = {"effort": 0.02, "workers": 1}


def renamed(data):
    if isinstance(data, dict):
        return {renamed(key): renamed(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [renamed(one) for one in data]
    if not isinstance(data, str):
        return data
    return NAMES.get(data) or re.sub("|".join(NAMES), lambda old: f'"{NAMES[old[0]]}"', data)


def awkward(seed, ruleset="tension"):
    """The first of a seed's encounters that is small, and within the limits."""
    for number in range(100 * seed, 100 * seed + 100):
        written = Inventor(number).encounter(ruleset)
        written["house_rules"] = written.get("house_rules", {}) | {"max_rounds": 8}
        try:
            encounter = load_encounter(renamed(written))
        except InputError as error:
            assert re.search("limit|unknown quantity", str(error))
            continue
        if len(encounter.roster()) <= 6:
            return encounter


@pytest.mark.parametrize("ruleset", ["tension", "psy"][: len(SEEDS)])
@pytest.mark.parametrize("seed", SEEDS)
def test_the_probe_balance_and_tuning_end_in_a_report(seed, ruleset, tmp_path):
    encounter, page = awkward(seed, ruleset), tmp_path / "page.html"
    for found in (balance(encounter, fights=20), tune(encounter, 0.6, quick=True)):
        write_balance_report(page, found)
        assert json.dumps(found.as_json(), allow_nan=False) and "<b>" not in page.read_text()
    try:
        found = probe(encounter, **LEAST)
    except InputError as error:
        assert "over before anyone acts" in str(error)
        return
    write_probe_report(page, found)
    assert json.dumps(found.as_json(), allow_nan=False) and "<b>" not in page.read_text()


@pytest.mark.parametrize("seed", SEEDS)
def test_any_entry_is_assessed(seed, tmp_path):
    encounter = awkward(seed)
    library = {"ruleset": "tension", "statuses": [one.as_data() for one in encounter.statuses]}
    (path := tmp_path / "library.yaml").write_text(json.dumps(library))
    shelves = ("spells", "skills", "passives", "items", "gear")
    held = [(at, one) for who in encounter.party for at in shelves for one in getattr(who, at)]
    shelf, entry = held[seed % len(held)] if held else ("spells", "Bolt")
    try:
        found = assess(entry, shelf, library=path, **LEAST)
    except InputError as error:  # it asks about somebody, or a tag, of its own encounter
        assert re.search("unknown (subject|quantity)", str(error))
        return
    assert json.dumps(found.as_json(), allow_nan=False)
