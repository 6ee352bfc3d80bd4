"""Expected values are worked out by hand. A released feature must keep every one of them."""

import random

import numpy as np
import pytest
from scenes import SLIP, fighter, hexing

from foecraft.agents.features.released.columns import COLUMNS as FEATURES
from foecraft.agents.features.released.extractor import ReleasedExtractor
from foecraft.agents.player import Fights
from foecraft.rules.fight import Fight
from foecraft.rules.loading import bundled_encounters

SCALE = 80 / 3  # Ann and Bob have 20 HP, and the Orc 40


def squashed(value):
    return value / (1 + abs(value) / 3)


def look(fight):
    fights = Fights(fight.states, fight.setup.table_array, np.zeros(1, np.int32), [fight.setup])
    return ReleasedExtractor(1).extract(fights, np.zeros(1, np.int64), np.ones(1, bool))


def named(group, row):
    return {
        name: float(value)
        for name, value in zip(FEATURES[group], row, strict=True)
        if abs(value) > 1e-6
    }


def option(fight, label):
    labels = [action.label for action in fight.actions()]
    return named("option", look(fight).options[labels.index(label)])


def skirmish(orc=None, field=None, **ann):
    """A hit by Ann deals 10 (80%), by Bob 5 (50%), and by the Orc all 20 HP of either (50%)."""

    def armed(name, power, accuracy, **keys):
        weapon = {"name": "Blade", "power": power, "accuracy": accuracy, "crit": 0}
        return fighter(name, weapon=weapon, max_hp=None) | keys

    def stats(**changes):
        return {"stats": fighter("", **changes)["stats"]}

    party = [armed("Ann", 5, 80, **stats(spd=12), **ann), armed("Bob", 0, 50, **stats(spd=8))]
    enemies = [armed("Orc", 0, 50, **stats(body=20), armor=5, **orc or {})]
    return Fight({"ruleset": "tension", "party": party, "enemies": enemies, "field": field})


def test_the_situation():
    assert named("situation", look(skirmish()).situations[0]) == pytest.approx(
        {
            "round_number": squashed(1 / 8),
            "clock": 1 / 50,
            "allies": squashed(2 / 3),
            "foes": squashed(1 / 3),
            "head_lead": 1 / 3,
            "offence_lead": 0.5 / 20.5,
            "race_lead": 0.5 / 20.5,
            "own_pace": squashed(2 * 10.5 / 40),
            "foe_pace": squashed(2 * 10 / 40),
            "initiative": (8 / 3 + 5 / 3 - 10) / (8 / 3 + 5 / 3 + 10),
            "best_worth": squashed(2 * 8 / SCALE),
        },
        rel=1e-4,
    )


def test_the_combatants():
    ann, bob, orc = (named("unit", row) for row in look(skirmish()).units)
    assert orc == pytest.approx(
        {
            "health": 1,
            "hp": squashed(1.5),
            "hp_share": 1,
            "blow": squashed(3 * 10 / SCALE),
            "offence": squashed(3 * 10 / SCALE),
            "offence_share": 1,
            "lethality": 0.5,
            "exposure": squashed(10.5 / 40),
            "exposure_soon": squashed(8 / 40),  # Bob acts after it
            "focus": squashed(10.5 / 40),
            "focus_soon": squashed(8 / 40),
            "priority": 1,
            "blow_at_actor": 0.5,
            "charges": squashed(3 / 6),
        },
        rel=1e-4,
    )
    assert (ann["is_actor"], ann["is_ally"], bob["is_ally"], ann["peril"]) == (1, 1, 1, 0.5)
    assert ann["focus"] == pytest.approx(squashed(0.5)) and "focus" not in bob
    assert (ann["wait"], bob["wait"]) == pytest.approx((2 / 3, 1 / 3))


def spell(**keys):
    return {"spells": [{"name": "Hex", "cost": 0, "accuracy": 100} | keys]}


HEX = {"cast": 1, "chance": 1}
BRAMBLES = {
    "name": "Thicket",
    "hazards": [{"name": "Thorns", "damage": "2d4", "escape": {"stat": "spd", "grade": "easy"}}],
    "interactions": [
        {"name": "Shove", "feat": {"stat": "body", "grade": "simple"}, "hazard": "Thorns"}
    ],
}
OPTIONS = {
    "attack": (
        {},
        "Blade on Orc",
        {"attack": 1, "worth": 1, "is_best": 1, "chance": 0.8, "damage": squashed(24 / SCALE)}
        | {"bite": 0.2, "offence_worn": squashed(0.8)},
    ),
    "block": (
        {},
        "Block",
        {
            "block": 1,
            "chance": 1,
            "defence_gain": squashed(15 / SCALE),
            "safety_gain": squashed(0.5),
        },
    ),
    # One face in 20 now crits, for 35.5 on average and not 10. The Orc's hit falls to 17.
    "tension": (
        {},
        "Tension",
        {"tension": 1, "chance": 1, "offence_gain": squashed(15 * 25.5 / 20 / SCALE)}
        | {"defence_gain": squashed(4.5 / SCALE), "safety_gain": squashed(0.5)},
    ),
    "armor broken": (
        spell(modifies={"armor": -4, "turns": 2}, cost=1),
        "Hex on Orc",
        HEX
        | {
            "cost": 1 / 3,
            "defence_gain": squashed(3 * (3.2 + 2) / SCALE),
            "duration": squashed(0.5),
        },
    ),
    # At SPD 4 the Orc is half as fast as Bob, who gains an action.
    "slowed": (
        spell(modifies={"spd": -6, "turns": 2}),
        "Hex on Orc",
        HEX
        | {
            "tempo_gain": squashed(15 / SCALE),
            "speed_gain": squashed(1.2),
            "duration": squashed(0.5),
        },
    ),
    # 25% less 5% for its WIS leaves the Orc 30% to hit, so its blow falls by 4.
    "illusion": (
        spell(**hexing("illusion", "light")),
        "Hex on Orc",
        HEX
        | {"hinders": squashed(1), "offence_gain": squashed(60 / SCALE), "duration": squashed(1.5)},
    ),
    "poison on half of a d4": (
        spell(inflicts={"status": "poison", "d4": ["none", "none", "light", "normal"]}),
        "Hex on Orc",
        HEX
        | {"hinders": squashed(0.5), "bleeding": squashed(3 * (1.5 + 3.5) / 4 / 40)}
        | {"duration": squashed(1.5)},
    ),
    "immune": (spell(inflicts="poison") | {"orc": {"immune": "poison"}}, "Hex on Orc", HEX),
    "already poisoned": (
        spell(inflicts="poison") | {"orc": {"statuses": {"poison": "severe"}}},
        "Hex on Orc",
        HEX,
    ),
    "put to sleep": (
        spell(**hexing("charm", "normal", turns=2)),
        "Hex on Orc",
        HEX
        | {"hinders": squashed(1), "charms": squashed(1), "turns_denied": squashed(4)}
        | {"duration": squashed(0.5)},
    ),
    "a potion with 15 to spare": (
        {"hp": 15, "items": [{"name": "Flask", "heals": 20, "uses": 2}]},
        "Flask on Ann",
        {"item": 1, "chance": 1, "worth": 5 / 8, "healing": squashed(15 / SCALE)}
        | {"overheal": squashed(45 / SCALE), "scarcity": 0.5},
    ),
    "a hazard": (
        {"field": BRAMBLES},
        "Shove on Orc",
        {"interact": 1, "chance": 0.8, "bleeding": squashed(3 * 0.8 * 5 / 40)},
    ),
}


@pytest.mark.parametrize(("keys", "label", "expected"), OPTIONS.values(), ids=OPTIONS)
def test_an_option(keys, label, expected):
    assert option(skirmish(**keys), label) == pytest.approx(expected, rel=1e-4)


def test_a_dodge_is_worth_the_strike_that_it_may_stop():
    fight = skirmish(skills=[SLIP])
    for label in ("Hold", "Blade on Ann"):
        fight.apply(next(action for action in fight.actions() if action.label == label))
    dodge = named("option", look(fight).options[1])
    assert dodge["damage_swing"] == pytest.approx(squashed(3 * 0.75 * 10 / SCALE))
    assert dodge["drop_swing"] == pytest.approx(squashed(0.75 * 0.5))
    assert named("situation", look(fight).situations[0])["striking"] == 1


@pytest.mark.parametrize("name", bundled_encounters())
def test_every_legal_action_is_listed_and_nothing_is_touched(name):
    choose = random.Random(name).choice
    fight = Fight(name, seed=1).copy()
    for _ in range(60):
        before, sight, actions = fight.states.tobytes(), look(fight), fight.actions()
        assert fight.states.tobytes() == before
        assert sight.choices[:, :2].tolist() == [[one.move, one.place] for one in actions]
        assert all((np.abs(rows) <= 3).all() for rows in sight[:3])
        other_dice = fight.copy()
        other_dice.states["dice"] += 1
        assert all(map(np.array_equal, look(other_dice), sight))
        fight.apply(choose(actions))
        if fight.outcome:
            break
