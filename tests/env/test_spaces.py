from itertools import product

import numpy as np
import pytest

from foecraft.env import EncounterEnv, Layout
from foecraft.rules.errors import InputError
from foecraft.rules.fight import Fight
from foecraft.rules.loading import bundled_encounters


def named(layout, observation):
    return dict(zip(layout.observation_names(), observation.tolist(), strict=True))


def rows(view, width):
    """By the documented order."""
    me, everyone = view.me, view.fighters.values()
    allies = [f for f in everyone if f.side == me.side and f is not me]
    foes = [f for f in everyone if f.side != me.side]
    return dict(enumerate([me, *allies])) | {width - 1 - at: f for at, f in enumerate(foes)}


def check_fighter(entries, fighter, me):
    expected = {"side": 1 if fighter.side == me.side else -1, "standing": fighter.standing}
    expected["down"] = fighter.presence == "down"
    expected["hp_share"] = fighter.standing * fighter.hp / fighter.max_hp
    if fighter.standing and hasattr(fighter, "tension"):
        degrees = {"light": 1 / 3, "normal": 2 / 3, "severe": 1}
        expected |= {name: value / 20 for name, value in list(fighter.stats.items())[:11]}
        expected |= {
            name: degrees[status.degree]
            for name, status in fighter.statuses.items()
            if name.islower()
        }
        expected |= {"tension": fighter.tension / 4, "charges": fighter.charges / 10}
        expected |= {stance: fighter.stance == stance for stance in ("blocking", "evading")}
        expected |= {"hp": fighter.hp / 100, "hidden": fighter.hidden, "held": fighter.held / 2}
    elif fighter.standing:
        expected |= {name: value / 10 for name, value in fighter.stats.items()}
        expected |= {"injuries": fighter.injuries / 4, "scratches": fighter.scratches / 4}
    assert np.allclose([entries(key) for key in expected], list(expected.values())), expected


@pytest.mark.parametrize("encounter", bundled_encounters())
def test_observations_and_masks_agree_with_the_fight(encounter):
    env = EncounterEnv(encounter, "either", "random")
    layout, action_names = env.layout, env.layout.action_names()
    env.action_space.seed(0)
    observation, info = env.reset(seed=0)
    for _ in range(30):
        fight, mask = env.fight(), info["action_mask"]
        assert observation in env.observation_space and mask[0] == 1
        if not fight.outcome:
            view, legal = fight.view(), np.flatnonzero(mask).tolist()
            placed, entries = rows(view, layout.max_combatants), named(layout, observation)
            assert all(map(np.array_equal, layout.observe(fight), (observation, mask)))
            meanings = [layout.action(fight, number) for number in legal]
            assert len(meanings) == len(fight.actions()) and set(meanings) == set(fight.actions())
            for number, action in zip(legal, meanings, strict=True):
                row = int(action_names[number].partition(".combatant_")[2] or 0)
                assert placed[row].id == (action.target or view.actor)
            for row, fighter in placed.items():
                check_fighter(lambda key: entries[f"combatant_{row}.{key}"], fighter, view.me)  # noqa: B023
        observation, _, done, _, info = env.step(env.action_space.sample(mask))
        assert not info["illegal_action"]
        if done:
            observation, info = env.reset()


def test_every_entry_of_a_small_fight(duel):
    fight = Fight(duel(ann={"items": "Potion x2"}, bob={"hp": 5}, max_rounds=10))
    layout = Layout("tension", 3, 4)
    entries = named(layout, layout.observe(fight)[0])
    scene = {"round_number": 1 / 50, "round_limit": 10 / 50, "time_used": 0.1, "actions_left": 0.5}
    both = dict.fromkeys(("body", "mind", "dex", "wis", "cha"), 0.5)
    both |= {"standing": 1, "weapon_power": 0.25, "charges": fight.view().me.charges / 10}
    expected = {
        "scene": scene,
        "combatant_0": both | {"side": 1, "hp": 0.2, "hp_share": 1, "spd": 0.6, "has_turn": 1},
        "combatant_2": both
        | {"side": -1, "hp": 0.05, "hp_share": 0.25, "spd": 0.55, "yet_to_act": 1},
        "ability_0": {"uses": 1, "power": 0.25, "accuracy": 1, "hostile": 1, "wielded": 1},
        "ability_1": {"uses": 0.4, "accuracy": 1, "heals": 1, "has_effects": 1},
    }
    flat = {f"{part}.{name}": it for part in expected for name, it in expected[part].items()}
    assert {name: value for name, value in entries.items() if value} == pytest.approx(flat)


def test_an_interrupt_shows_the_strike(duel):
    env = EncounterEnv(duel(ann={"skills": "Perfect Evade"}))
    env.reset(seed=0)
    entries = named(env.layout, env.step(0)[0])
    while not entries["scene.striking"]:
        entries = named(env.layout, env.step(0)[0])
    keys = ("scene.reacting", "scene.strike_power", "combatant_0.targeted", "combatant_1.has_turn")
    assert [entries[key] for key in keys] == [1, 0.25, 1, 1]
    assert [action.name for action in env.legal_actions().values()] == ["Pass", "Perfect Evade"]


def test_a_guard_shows_on_both(duel, fighter):
    encounter = duel()
    encounter["party"].append(fighter("Cy", 12))
    env = EncounterEnv(encounter)
    env.reset(seed=0)
    entries = named(env.layout, env.step(env.layout.action_names().index("guard.combatant_1"))[0])
    assert [name for name, value in entries.items() if "guard" in name and value] == [
        "combatant_0.guarded",
        "combatant_1.guarding",
    ]


def test_huge_numbers_stay_inside_the_space(duel):
    env = EncounterEnv(duel(bob={"armor": 9999}))
    observation, _ = env.reset(seed=0)
    assert observation in env.observation_space
    assert named(env.layout, observation)["combatant_1.armor"] == 100


def test_pinned_sizes_give_every_encounter_the_same_spaces():
    duel, crowd = (EncounterEnv(e, max_combatants=20, max_abilities=9) for e in ("duel", "horde"))
    assert duel.observation_space == crowd.observation_space
    assert duel.action_space == crowd.action_space
    assert duel.action_space.n == 1 + 9 * 20 + 20 + 4 + 4 * 20


@pytest.mark.parametrize("ruleset", ["tension", "psy"])
def test_spaces_tell_their_layout(ruleset):
    sizes = product(range(1, 33), range(1, 17), (0, 1))
    layouts = [Layout(ruleset, *one) for one in sizes]
    assert len({(one.observation_size, one.action_count) for one in layouts}) == len(layouts)
    layout = Layout(ruleset, 7, 3, 1, "dict")
    spaces = layout.observation_space(), layout.action_space()
    assert Layout.of_spaces(ruleset, *spaces) == layout
    with pytest.raises(InputError, match="not the spaces"):
        Layout.of_spaces("psy" if ruleset == "tension" else "tension", *spaces)


def test_a_number_that_is_not_legal_means_hold(duel):
    fight, layout = Fight(duel()), Layout("tension", 5, 2)
    kinds = [layout.action(fight, number).kind for number in range(layout.action_count)]
    assert [kind for kind in kinds if kind != "hold"] == ["attack", "block", "evade", "tension"]


def test_a_fight_that_does_not_fit_is_refused():
    with pytest.raises(InputError, match="needs max_combatants of 8"):
        Layout("tension", 2, 16).observe(Fight("mirror-4v4"))
    with pytest.raises(InputError, match="is a psy encounter"):
        Layout("tension", 32, 16).observe(Fight("psy-duel"))
