import pytest


def _fighter(name, spd, **more):
    """Its sure blow takes 5 + 10 = 15 off the 20 HP of another like it."""
    stats = {"body": 10, "mind": 10, "dex": 10, "wis": 10, "spd": spd, "cha": 10}
    weapon = {"name": "Club", "power": 5, "accuracy": 100, "crit": 0}
    return {"name": name, "stats": stats, "weapon": weapon} | more


@pytest.fixture
def fighter():
    return _fighter


@pytest.fixture
def duel():
    """A fight without luck. Ann moves first, and two blows drop either of them."""

    def make(ann=None, bob=None, **house_rules):
        return {
            "ruleset": "tension",
            "party": [_fighter("Ann", 12, **ann or {})],
            "enemies": [_fighter("Bob", 11, **bob or {})],
            "house_rules": house_rules,
        }

    return make
