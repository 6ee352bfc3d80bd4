"""What every ruleset promises, on random encounters under random legal play."""

import json

import pytest
from hypothesis import given
from random_encounters import SEEDS, Author, seeded

from foecraft.rules.errors import InputError
from foecraft.rules.events import GivenDice
from foecraft.rules.fight import Fight
from foecraft.rules.narration import narrate
from foecraft.rules.registry import RULESETS

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)


def check_menu(fight):
    view, actions = fight.view(), fight.actions()
    assert view.me.standing
    assert actions[0].kind == "hold"
    assert len({action.label for action in actions}) == len(actions)
    refused = {action.move for action, reason in fight.refusals() if reason}
    offered = {action.move for action in actions}
    assert refused == set(fight.setup.moves[fight.setup.ids.index(view.actor)]) - offered


def check_fighters(view):
    for one in view.fighters.values():
        assert 0 <= one.hp <= one.max_hp
        assert one.presence == "absent" or one.standing == (one.hp > 0)


def check_ending(fight, events):
    view, limit = fight.view(), fight.setup.encounter.house_rules.max_rounds
    sides = {one.side for one in view.fighters.values() if one.standing}
    assert fight.outcome == (min(sides) if len(sides) == 1 else "draw")
    assert fight.round == limit if len(sides) == 2 else fight.round <= limit
    # A fight in which a side starts down has no events at all.
    assert [event for event in events if event.kind == "ends"] == events[-1:]
    assert fight.actions() == []


@seeded(40)
@given(seed=SEEDS)
def test_a_fight_keeps_its_promises_and_ends(ruleset, seed):
    author = Author(seed)
    fight = Fight(author.encounter(ruleset), seed)
    events = list(fight.events)
    while not fight.outcome:
        check_menu(fight)
        action, before = author.action(fight), fight.states.tobytes()
        odds = fight.preview(action)
        assert 0 <= odds.chance <= 1 + 1e-9 and min(odds) >= 0
        assert fight.states.tobytes() == before
        events += fight.apply(action)
        check_fighters(fight.view())
        assert len(events) < 100_000
    check_ending(fight, events)
    assert all(1 <= event.amount <= event.sides for event in events if event.kind == "roll")
    assert bool(narrate(events, fight.names, rolls=True)) == bool(events)
    with pytest.raises(InputError):
        fight.improvise()


@seeded(15)
@given(seed=SEEDS)
def test_a_replay_a_copy_a_saved_fight_and_given_dice_all_go_the_same_way(ruleset, seed):
    author = Author(seed)
    fight = Fight(author.encounter(ruleset), seed)
    replay, copy, saved = Fight(fight.setup.encounter, seed), fight.copy(), fight.to_json()
    assert replay.events == fight.events
    loaded = Fight.from_json(saved)
    by_hand = Fight.from_json(saved | {"state": saved["state"] | {"dice": "1"}})
    while not fight.outcome and fight.states["decisions"][0] < 150:
        if author.random() < (0.2 if fight.view().reacting else 0.05):
            loaded = Fight.from_json(json.loads(json.dumps(loaded.to_json())))
            assert loaded.events == []
        assert loaded.actions() == copy.actions() == fight.actions()
        action = author.action(fight)
        events = fight.apply(action)
        dice = GivenDice([event.amount for event in events if event.kind == "roll"])
        assert replay.apply(action) == loaded.apply(action) == by_hand.apply(action, dice) == events
        copy.apply(action)
        assert loaded.view() == fight.view()
    assert loaded.to_json() == copy.to_json() == fight.to_json()
