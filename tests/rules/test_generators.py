"""Generated encounters in the language of home-made mechanics."""

import hashlib
import json
from functools import cache

import pytest

from foecraft.rules import InputError, load_encounter
from foecraft.rules.files.nesting import parts
from foecraft.rules.generators import KINDS, generate_homemade
from foecraft.rules.seeds import TEST_SEEDS, TRAINING_SEEDS
from foecraft.rules.tension.abilities import Ability
from foecraft.rules.tension.mechanics.effects import VERBS, Effect
from foecraft.rules.tension.mechanics.traits import CustomStatus, Traits, Trigger
from foecraft.rules.tension.words import TRIGGER_EVENTS

BOTH = pytest.mark.parametrize("ruleset", ["tension", "psy"])


@cache
def sample(ruleset, kind, **options):
    return [generate_homemade(seed, kind, ruleset, **options) for seed in TRAINING_SEEDS[:12]]


@BOTH
@pytest.mark.parametrize("kind", KINDS)
def test_each_seed_has_an_encounter_of_its_own_that_reads_back_equal(ruleset, kind):
    first, *others = (one.as_data() for one in sample(ruleset, kind))
    assert generate_homemade(0, kind, ruleset).as_data() == first
    assert load_encounter(first).as_data() == first
    assert all(other["enemies"] != first["enemies"] for other in others)


@BOTH
def test_each_kind_is_what_it_says(ruleset):
    assert all(one.party == one.enemies for one in sample(ruleset, "mirror"))
    assert all(len(one.party) != len(one.enemies) for one in sample(ruleset, "uneven"))
    assert all(len(one.party) >= len(one.enemies) for one in sample(ruleset, "boss"))
    assert all(one.goals for one in sample(ruleset, "goal"))


@pytest.mark.parametrize(
    ("ruleset", "digest"), [("tension", "d6b002a87189d7f7"), ("psy", "4af8bda9ea5e7175")]
)
def test_the_held_out_encounters_never_change(ruleset, digest):
    made = [generate_homemade(seed, kind, ruleset) for kind in KINDS for seed in TEST_SEEDS[::5]]
    text = json.dumps([one.as_data() for one in made], sort_keys=True)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == digest


def test_between_them_they_use_the_whole_language():
    made = [one for kind in KINDS for one in sample("tension", kind, whole_language=True)]
    found = [part for one in made for part, _ in parts(one)]

    def unused(model, keys):
        return set(keys).difference(*(p.model_fields_set for p in found if isinstance(p, model)))

    assert {part.when for part in found if isinstance(part, Trigger)} == set(TRIGGER_EVENTS[:12])
    verbs = {part.verb for part in found if isinstance(part, Effect)}
    first = list(VERBS)[: list(VERBS).index("set")]  # later ones would change the seeds' fights
    assert set(first) - verbs == {"restore", "hide", "reveal", "flee", "say"}
    assert not unused(Ability, ("with_", "save", "recharge", "free", "per"))
    assert unused(Traits, Traits.model_fields) == {"attackers", "costs", "acts_if", "targeted_if"}
    assert not unused(CustomStatus, ["shake_off"])
    assert any(one.house_rules.order_once for one in made)
    assert any(isinstance(who.max_hp, str) for one in made for who in one.enemies)
    assert all(one.party == one.enemies for one in made[:12])
    assert all(load_encounter(one.as_data()).as_data() == one.as_data() for one in made[::8])


@pytest.mark.parametrize("arguments", [("mirorr", "tension"), ("mirror", "tensoin")])
def test_a_misspelt_argument_gets_a_hint(arguments):
    with pytest.raises(InputError, match="Did you mean"):
        generate_homemade(0, *arguments)
