"""Random encounters over the whole language end, keep their invariants and replay."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import assume, given
from random_encounters import SEEDS, seeded
from random_mechanics import Extender, Inventor, Tinkerer

from foecraft.rules import Fight, GivenDice, InputError, load_encounter, narrate
from foecraft.rules.generators import KINDS, generate_homemade
from foecraft.rules.lint import lint_encounter
from foecraft.rules.tension.mechanics.traits import CustomStatus

BOTH = pytest.mark.parametrize("ruleset", ["tension", "psy"])


def invented(seed, ruleset):
    """An author and its encounter, which is None if it is past a limit."""
    author = (Inventor, Tinkerer, Extender, Tinkerer)[seed % 4](seed)
    try:
        return author, load_encounter(author.encounter(ruleset))
    except InputError as error:
        assert "limit" in str(error)
        return author, None


def check_fighter(one, encounter):
    assert 0 <= one.hp <= one.max_hp and one.shield >= 0
    assert one.hp > 0 or not one.standing
    assert (one.hp, one.shield) == (0, 0) or one.presence != "down"
    if encounter.ruleset == "psy":
        return
    assert 0 <= one.tension <= encounter.house_rules.max_tension
    assert min(one.charges, one.held, *one.uses.values()) >= 0
    rules = {one.name: one for one in (CustomStatus.counter("Heat"), *encounter.statuses)}
    for name, held in one.statuses.items():
        fewest, most = (rules[name].fewest, rules[name].most_stacks) if name in rules else (1, 1)
        assert fewest <= held.stacks <= most and held.stacks
        assert one.presence != "down" or rules[name].group == "counter"
    assert one.presence != "down" or not (one.tension or one.winding)


def play(fight, author):
    """Plays at random to the end, and gives all that happened."""
    encounter, events = fight.setup.encounter, list(fight.events)
    while not fight.outcome:
        view, actions = fight.view(), fight.actions()
        assert view.me.standing and actions[0].kind == "hold"
        assert len({action.label for action in actions}) == len(actions)
        assert not {one.move for one in actions} & {one.move for one, _ in fight.refusals()}
        for one in view.fighters.values():
            check_fighter(one, encounter)
        action, before = author.action(fight), fight.states.tobytes()
        assert 0 <= fight.preview(action).chance <= 1 + 1e-9
        assert fight.states.tobytes() == before
        events += fight.apply(action)
        assert fight.states["decisions"][0] < 20_000
    sides = {one.side for one in fight.view().fighters.values() if one.standing}
    assert encounter.goals or fight.outcome == (min(sides) if len(sides) == 1 else "draw")
    assert fight.round <= encounter.house_rules.max_rounds
    assert [event for event in events if event.kind == "ends"] == events[-1:]
    return events


@BOTH
@seeded(14)
@given(seed=SEEDS)
def test_a_wild_fight_ends_and_keeps_its_invariants(ruleset, seed):
    author, encounter = invented(seed, ruleset)
    assume(encounter)
    assert load_encounter(encounter.as_data()).as_data() == encounter.as_data()
    assert all(found.text for found in lint_encounter(encounter))
    fight = Fight(encounter, seed)
    events = play(fight, author)
    assert all(1 <= event.amount <= event.sides for event in events if event.kind == "roll")
    assert bool(narrate(events, fight.names, rolls=True)) == bool(events)
    fight.afterwards("party"), fight.afterwards("enemies")


@BOTH
@seeded(8)
@given(seed=SEEDS)
def test_a_copy_a_saved_fight_and_given_dice_all_go_the_same_way(ruleset, seed):
    author, encounter = invented(seed, ruleset)
    assume(encounter)
    fight = Fight(encounter, seed)
    copy, saved = fight.copy(), fight.to_json()
    loaded = Fight.from_json(saved)
    by_hand = Fight.from_json(saved | {"state": saved["state"] | {"dice": "1"}})
    while not fight.outcome and fight.states["decisions"][0] < 100:
        if author.random() < (0.15 if fight.view().reacting else 0.05):
            loaded = Fight.from_json(json.loads(json.dumps(loaded.to_json())))
            assert loaded.events == []
        assert loaded.actions() == copy.actions() == fight.actions()
        action = author.action(fight)
        events = fight.apply(action)
        dice = GivenDice([event.amount for event in events if event.kind == "roll"])
        assert loaded.apply(action) == by_hand.apply(action, dice) == events
        copy.apply(action)
        assert loaded.view() == fight.view()
    assert loaded.to_json() == copy.to_json() == fight.to_json()


@BOTH
@pytest.mark.parametrize("kind", KINDS)
def test_a_generated_fight_ends_and_keeps_its_invariants(ruleset, kind):
    encounter = generate_homemade(0, kind, ruleset, whole_language=True)
    assert play(Fight(encounter.with_house_rules({"max_rounds": 8})), Inventor(0))


def told(seeds):
    fights = [(*invented(seed, "tension"), seed) for seed in seeds]
    return str([play(Fight(one, seed), author) for author, one, seed in fights if one])


@pytest.mark.needs_jit
def test_the_same_things_happen_with_the_jit_off():
    program = f"from {Path(__file__).stem} import told; print(told(range(2)))"
    folders = os.pathsep.join(map(str, (Path(__file__).parent, *sys.path)))
    settings = os.environ | {"NUMBA_DISABLE_JIT": "1", "PYTHONPATH": folders}
    done = subprocess.run([sys.executable, "-P", "-c", program], env=settings, capture_output=True)
    assert done.stdout.decode().strip() == told(range(2)) != "[]", done.stderr.decode()
