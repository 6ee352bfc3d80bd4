import pytest

from foecraft.analysis.probe.subjects import all_subjects
from foecraft.analysis.probe.useless import find_useless
from foecraft.analysis.solver.game import StrategyGame
from foecraft.analysis.solver.sampler import Sampler
from foecraft.analysis.solver.solving import Solved
from foecraft.analysis.solver.strategies import ATTACK, Strategy
from foecraft.analysis.workers import open_workers
from foecraft.rules.loading import load_encounter

STATS = {"body": 15, "mind": 30, "dex": 10, "wis": 15, "spd": 10, "cha": 10}
BOLT = {"name": "Bolt", "power": 5, "accuracy": 85}
SIGH = {"name": "X", "power": 2, "stat": "none", "uses": 1, "save": {"stat": "dex", "against": 15}}


def why_useless(encounter):
    """The finding about X, or nothing."""
    game = StrategyGame(load_encounter(encounter))
    with open_workers(1) as workers:
        sampler = Sampler(0, workers, 0.1)
        solved = Solved(
            sampler, game, {"party": [Strategy(ATTACK)], "enemies": [Strategy(ATTACK)]}, 10
        )
        found = find_useless(sampler, solved, all_subjects(game))
        return "".join(one.summary for one in found if one.subject == "X")


@pytest.mark.parametrize(
    ("hero", "cause"),
    [
        ({"spells": [BOLT, BOLT | {"name": "X", "power": 4}]}, "Bolt is at least as good"),
        ({"spells": [BOLT, BOLT | {"name": "X", "cost": 2}]}, "Bolt is at least as good"),
        ({"spells": [BOLT | {"inflicts": "burn"}, BOLT | {"name": "X"}]}, "Bolt is at least"),
        ({"spells": ["Heal", {"name": "X", "heals": 0, "cost": 2}]}, "Heal is at least as good"),
        ({"spells": ["Barrier", {"name": "X", "modifies": {"armor": 2}}]}, "Barrier is at least"),
        ({"skills": [{"name": "X", "power": 5, "accuracy": 80}]}, "Sword is at least as good"),
        (
            {
                "weapon": "Sword 5/85/20",
                "skills": [{"name": "X", "power": 5, "accuracy": 70, "crit": 20}],
            },
            "Sword is at least as good",
        ),
        ({"weapon": "Sword 5/85/20", "skills": [{"name": "X", "power": 6, "accuracy": 85}]}, None),
        ({"spare_weapons": "X 4/85/0"}, "Sword is at least as good"),
        ({"spells": [{"name": "X", "power": 30, "accuracy": 10}]}, "as strong as Sword"),
        ({"spells": [BOLT | {"name": "X", "cost": 11}]}, "its `cost` keeps"),
        ({"spells": [{"name": "X", "accuracy": 0, "inflicts": "burn"}]}, "its accuracy is 0%"),
        ({"spells": [BOLT, {"name": "X", "power": 3, "accuracy": 100}]}, None),
        ({"spells": [BOLT, BOLT | {"name": "X", "power": 4, "cost": 0}]}, None),
        ({"spells": [BOLT, BOLT | {"name": "X", "power": 4, "inflicts": "burn"}]}, None),
        ({"spells": [BOLT, BOLT | {"name": "X", "power": 4, "target": "foes"}]}, None),
        ({"spells": [BOLT | {"uses": 1}, BOLT | {"name": "X", "power": 4}]}, None),
        ({"spells": [BOLT, BOLT | {"name": "X"}]}, None),
        ({"spells": [BOLT | {"name": "X", "power": 3}]}, None),
        ({"items": [{"name": "X", "cures": "poison"}]}, None),
        ({"skills": [{"name": "X", "power": 30, "requires": "self.hp > 100%"}]}, "`requires`"),
        ({"skills": [{"name": "X", "power": 30, "requires": "self.hp < 50%"}]}, None),
        ({"skills": [{"name": "X", "power": 6, "windup": 3}]}, "as strong as Sword"),
        ({"passives": [{"name": "X", "if": "round > 99", "bonuses": {"armor": 4}}]}, "`if`"),
        ({"passives": [{"name": "X", "if": "round > 1", "bonuses": {"armor": 4}}]}, None),
        ({"passives": [{"name": "X", "takes": {"fire": "50%"}}]}, None),
        ({"skills": [{"name": "X", "with": "weapon", "power": 3, "uses": 1}]}, None),
        (
            {"skills": [{"name": "X", "with": "weapon", "deals": {"all": 30}, "cooldown": 3}]},
            "Sword",
        ),
        ({"spells": [BOLT | {"recharge": 20}, BOLT | {"name": "X", "power": 4}]}, None),
        ({"skills": [{"name": "X", "with": "weapon", "deals": {"undead": 300}}]}, None),
        ({"skills": [SIGH]}, "as strong as Sword"),
        ({"weapon": "X 0/50/0", "skills": [BOLT]}, None),
    ],
)
def test_an_entry_is_useless_only_for_a_cause_on_the_sheet(hero, cause):
    fighter = {"stats": STATS, "weapon": "Sword 5/85/0", "armor": 5, "magic_resist": 5}
    sides = {"party": [{"name": "Ash"} | fighter | hero], "enemies": [{"name": "Rook"} | fighter]}
    found = why_useless({"ruleset": "tension", **sides})
    assert cause in found if cause else not found


@pytest.mark.parametrize(("targets", "useless"), [("body", True), ("mind", False)])
def test_a_weak_power_is_useless_unless_it_aims_elsewhere(targets, useless):
    hero = {"use": "Soldier", "powers": [{"name": "X", "level": 1, "targets": targets}]}
    assert bool(why_useless({"ruleset": "psy", "party": [hero], "enemies": ["Soldier"]})) == useless
