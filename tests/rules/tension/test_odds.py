"""Every face of every die, against icepool's exact distributions. Previews must agree too."""

import pytest
from icepool import Die, d
from scenes import COUNTER, SWORD, Scene, duel, fighter, hexing


def exact(die):
    return {outcome: die.probability(outcome) for outcome in die if die.quantity(outcome)}


def strike(margin, hit_on, crit_on, cap=9999, stance=None, pierces=True, times=2, sides=20, cut=2):
    """The damage of a strike, as the rules give it."""
    plain = Die([max(margin, 0)])
    crit = ((max(margin, 0) if pierces else margin) + d(sides)) * times
    landed = [(die.map(lambda n: min(max(n, 0), cap))) for die in (plain, crit)]
    if stance == "blocking":
        landed = [die // cut for die in landed]
    if stance == "evading":
        landed = [(d(6) >= 4).if_else(0, die) for die in landed]
    return d(20).map(lambda face: 0 if face < hit_on else landed[face >= crit_on])


# What the Orc has, the stance or house rules, and the same strike for icepool.
STRIKES = {
    "plain": ("weapon", {"armor": 4}, {}, strike(11, 4, 19)),
    "overkill": ("weapon", {"hp": 15}, {}, strike(15, 4, 19)),
    "only a crit drops": ("weapon", {"hp": 45}, {}, strike(15, 4, 19)),
    "armored": ("weapon", {"armor": 22, "hp": 30}, {}, strike(-7, 4, 19)),
    "no piercing": (
        *("weapon", {"armor": 22, "hp": 20}, {"crit_pierces": False}),
        strike(-7, 4, 19, pierces=False),
    ),
    "behind cover": ("weapon", {"cover": 80}, {}, strike(15, 20, 19)),
    "evading": ("weapon", {"hp": 40}, {}, strike(15, 4, 19, stance="evading")),
    "blocking": ("weapon", {"hp": 25}, {}, strike(15, 4, 19, stance="blocking")),
    "blocking a triple": (
        *("weapon", {"hp": 29}, {"crit_multiplier": 3, "crit_die": 6}),
        strike(15, 4, 19, stance="blocking", times=3, sides=6),
    ),
    "capped": ("spells", {"magic_resist": 12}, {}, strike(3, 4, 19, cap=20)),
    "capped at its HP": ("spells", {"magic_resist": 12, "hp": 20}, {}, strike(3, 4, 19, cap=20)),
    "blocking a capped spell": (
        *("spells", {"magic_resist": 12, "hp": 9}, {"spell_cap_per_mind": 3, "block_divisor": 4}),
        strike(3, 4, 19, cap=30, stance="blocking", cut=4),
    ),
}


@pytest.mark.parametrize("name", STRIKES)
def test_damage_and_its_preview(name):
    shelf, orc, house, damage = STRIKES[name]
    scene = duel({"weapon": None, shelf: SWORD}, orc, house=house)
    if name.startswith(("evading", "blocking")):
        scene.change("Orc", stance=name.split()[0])
    hp = scene["Orc"].hp
    lost = damage.map(lambda n: min(n, hp))
    assert scene.outcomes("Sword on Orc", lambda view: hp - view.fighters["orc"].hp) == exact(lost)
    odds = scene.fight.preview(scene.menu["Sword on Orc"])
    drops = float(lost.probability(hp))
    assert odds.chance == pytest.approx({"evading": 0.425, "behind cover": 0.05}.get(name, 0.85))
    assert odds[1:] == pytest.approx((float(lost.mean()), 0, drops, 100 * drops))


def test_a_preview_follows_the_guard_and_counts_tension():
    enemies = [fighter("Orc"), fighter("Rat", spd=11, armor=3)]
    scene = Scene([fighter("Ann")], enemies).do("Guard Orc")
    scene.change("Ann", tension=4).change("Rat", tension=1)
    odds = scene.fight.preview(scene.menu["Sword on Orc"])
    assert odds.damage == pytest.approx(float(strike(9, 4, 15).mean()))


def test_a_preview_adds_up_an_area():
    enemies = [fighter("Orc", hp=15), fighter("Rat", cover=20)]
    scene = Scene([fighter("Ann", weapon=SWORD | {"target": "foes"})], enemies)
    damage = 0.85 * 15 + float(strike(15, 8, 19).mean())
    assert scene.fight.preview(scene.menu["Sword"]) == pytest.approx((0.75, damage, 0, 0.85, 85))


def test_a_preview_of_an_interrupt_counts_the_d4():
    scene = duel({"skills": COUNTER}).do("Hold").do("Sword on Ann")
    assert scene.fight.preview(scene.menu["Counter on Orc"]) == pytest.approx((0.75, 7.5, 0, 0, 0))


def test_previews_of_help_and_feats():
    spells = [{"name": "Mend", "heals": 3}, {"name": "Raise", "revives": 25, "heals": 0}]
    field = {"interactions": {"name": "Duck", "cover": 5, "feat": {"stat": "dex", "grade": "easy"}}}
    party = [fighter("Ann", hp=95, spells=spells), fighter("Bob", hp=0), fighter("Cat", hp=1)]
    scene = Scene(party, [fighter("Orc")], field=field)
    odds = {label: scene.fight.preview(action) for label, action in scene.menu.items()}
    healing = [odds[label].healing for label in ("Mend on Ann", "Mend on Cat", "Raise on Bob")]
    assert healing == [5, 13, 35]
    assert odds["Duck"].chance == pytest.approx(float((10 + d(20) >= 22).probability(True)))


@pytest.mark.needs_jit
@pytest.mark.parametrize(
    ("status", "degree", "reduction"),
    [
        ("stun", "light", d(8) + 10 - 14),
        ("stun", "normal", 3 @ d(8) + 10 - 14),
        ("stun", "severe", 2 @ d(20) + 10 - 14),
        ("shock", "light", d(6) + 2),
        ("shock", "normal", 2 @ d(8) + 8),
        ("shock", "severe", d(20) + d(6) + 14),
        ("dim", "light", 2 @ d(10) - 12),
        ("dim", "normal", 2 @ d(20) + 5 - 12),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_reduction(status, degree, reduction):
    def amount(view):
        return sum(affliction.amount for affliction in view.fighters["orc"].statuses.values())

    scene = duel({"spd": 20, "spells": hexing(status, degree)}, {"body": 14, "wis": 12})
    assert scene.outcomes("Hex on Orc", amount, 10) == exact(reduction.map(lambda n: max(n, 0)))


@pytest.mark.parametrize("status", ["burn", "poison"])
def test_the_first_turns_damage_from_the_d4_on(status):
    scene = duel({"spells": {"name": "Hex", "accuracy": 60, "inflicts": status}})
    suffered = (d(20) >= 9).if_else(Die([0, d(2), d(4) + 1, d(6) + 2]), 0)
    assert scene.outcomes("Hex on Orc", lambda v: 100 - v.fighters["orc"].hp) == exact(suffered)
