import hashlib
import json
from statistics import median

import pytest

from foecraft.rules.errors import InputError
from foecraft.rules.loading import load_encounter
from foecraft.rules.seeds import TEST_SEEDS, TRAINING_SEEDS, TUNING_SEEDS
from foecraft.rules.tension.characters.heroes import CLASSES, generate_character
from foecraft.rules.tension.characters.monsters import ROLES, generate_monster
from foecraft.rules.tension.characters.rosters import KINDS, generate_encounter
from foecraft.rules.tension.house import STANDARD
from foecraft.rules.tension.words import STATS

DIGESTS = {"mirror": "74ca94da007479ca", "uneven": "100b00a2b34a7414", "boss": "e371d86d827b8e49"}


def without_prose(data):
    if isinstance(data, dict):
        return {k: without_prose(v) for k, v in data.items() if k not in ("description", "aliases")}
    return [without_prose(value) for value in data] if isinstance(data, list) else data


def digest(kind):
    encounters = [without_prose(generate_encounter(seed, kind).as_data()) for seed in TEST_SEEDS]
    return hashlib.sha256(json.dumps(encounters, sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize("kind", KINDS)
def test_the_benchmark_rosters_never_change(kind):
    """They are made of library entries, so changing one's numbers voids the published scores."""
    assert digest(kind) == DIGESTS[kind]


def test_seed_ranges_never_meet():
    assert TRAINING_SEEDS[-1] < TUNING_SEEDS[0] <= TUNING_SEEDS[-1] < TEST_SEEDS[0] == 1_000_000
    assert len(TEST_SEEDS) == 36


@pytest.mark.parametrize("level", [1, 2, 9, 20, 100])
@pytest.mark.parametrize("calling", CLASSES)
def test_a_generated_character_is_legal(calling, level):
    for seed in range(3):
        hero = generate_character(seed, level, calling.lower())
        assert (hero.level, hero.character_class.name) == (level, calling)
        gained = level - 1
        stats = [getattr(hero.stats, s) - getattr(hero.race.modifiers, s) for s in STATS]
        assert all(s >= low + gained for s, low in zip(stats, (10, 10, 8, 8, 8, 8), strict=True))
        assert 52 + 11 * gained <= sum(stats) <= 120 + 17 * gained
        wares = [hero.weapon, *hero.spare_weapons, *hero.gear]
        worth = sum(w.price for w in wares) + sum(i.price * i.uses for i in hero.items)
        assert 0.7 * worth <= 200 * level - hero.funds <= worth
        assert hero.load() <= 5 * hero.attribute("body")
        points = sum((0, 1, 2, 4, 6, 9, 12)[skill.level] for skill in hero.proficiencies)
        assert 20 * points + hero.skill_experience == 50 * gained
        assert len(hero.proficiencies) <= 6
        assert len(hero.slots()) <= 16
        assert bool(hero.spells) == (calling in ("Magus", "Healer"))


@pytest.mark.parametrize("role", ROLES)
def test_monsters_of_a_role_differ_by_seed_and_grow_with_level(role):
    young = [generate_monster(seed, 2, role) for seed in range(8)]
    old = [generate_monster(seed, 18, role) for seed in range(8)]
    assert len({json.dumps(monster.as_data()) for monster in young}) == 8
    assert young[0] == generate_monster(0, 2, role)
    assert min(monster.armor for monster in old) > max(monster.armor for monster in young)


def test_a_boss_has_hp_for_the_whole_party():
    boss = generate_monster(1, 5, boss_for=3)
    assert boss.full_hp(STANDARD) == 4 * boss.stats.body


@pytest.mark.parametrize("level", [5, 10, 20])
def test_armor_keeps_fighters_standing_past_two_hits(level):
    fighters = [generate_character(seed, level, "Fighter") for seed in range(10)]
    shares = [
        (a.attribute("body") + a.weapon.power - b.attribute("armor")) / b.full_hp(STANDARD)
        for a in fighters
        for b in fighters
    ]
    assert 1 / 8 < median(shares) < 1 / 2


def test_kinds_of_encounter():
    for seed in range(8):
        mirror, uneven, boss = (generate_encounter(seed, kind) for kind in KINDS)
        assert mirror.party == mirror.enemies
        assert len(mirror.party) == 2 + seed % 4
        assert len(uneven.party) != len(uneven.enemies)
        assert boss.enemies[0].level > max(member.level for member in boss.party)
        assert load_encounter(boss.as_data()) == boss


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: generate_character(1, 0), "from 1 to 100"),
        (lambda: generate_character(1, 1, "Figter"), "Did you mean 'Fighter'"),
        (lambda: generate_monster(1, 1, "brut"), "Did you mean 'brute'"),
        (lambda: generate_encounter(1, "miror"), "Did you mean 'mirror'"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(InputError, match=message):
        call()
