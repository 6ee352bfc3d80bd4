import pytest

from foecraft.analysis.editing.numbers import ladder, numbers_of
from foecraft.analysis.editing.settings import reread, with_settings
from foecraft.rules.errors import InputError
from foecraft.rules.loading import load_encounter

LEECH = {"name": "Leech", "power": 4, "on_hit": [{"heal": "50% of damage", "to": "self"}]}
COIN = {"name": "St. Ives Coin", "bonuses": {"crit": 80}, "takes": {"fire": "50%"}}


@pytest.fixture(scope="module")
def fight():
    hero = {"use": "Novice Rogue", "name": "Ash", "spells": [LEECH], "passives": [COIN]}
    hero |= {"weapon": "Dagger", "proficiencies": ["Dagger"]}
    foes = [{"use": "Bandit", "weapon": "Dagger"}, "Goblin"]
    return load_encounter({"ruleset": "tension", "party": [hero], "enemies": foes})


def changed(fight, key, value):
    return with_settings([fight], {key: value})[0]


@pytest.mark.parametrize(
    ("key", "powers"),
    [("Dagger.power", (9, 9)), ("party.dagger.Power", (9, 3)), ("Bandit.Dagger.power", (3, 9))],
)
def test_an_entry_changes_for_all_who_have_it_unless_an_owner_is_named(fight, key, powers):
    new = changed(fight, key, "9")
    assert (new.party[0].weapon.power, new.enemies[0].weapon.power) == powers


def test_a_number_is_found_by_its_last_key_or_written_where_there_was_none(fight):
    assert changed(fight, "Goblin.body", "30").enemies[1].stats.body == 30
    assert changed(fight, "st. ives coin.crit", "5%").party[0].passives[0].bonuses.crit == 5
    assert changed(fight, "Leech.heal", "2d6").party[0].spells[0].on_hit[0].heal == "2d6"
    assert changed(fight, "Leech.on_hit.1.chance", "50").party[0].spells[0].on_hit[0].chance == 50
    assert changed(fight, "Dagger.cooldown", "1").party[0].weapon.cooldown == 1
    assert changed(fight, "Potion.uses", "7").enemies[0].items[0].uses == 7


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("Daggre.power", "1", "Did you mean 'Dagger'"),
        ("Leech.pwoer", "1", "Did you mean 'power'"),
        ("Leech.accuracy", "83.5", "whole"),
        ("enemies.Leech.power", "1", "nothing in the enemies is called 'Leech'"),
        ("Leech.on_hit.5.chance", "50", "Leech"),
    ],
)
def test_a_setting_that_cannot_be_made_says_why(fight, key, value, message):
    with pytest.raises(InputError, match=message):
        changed(fight, key, value)


def test_in_a_day_only_one_encounter_needs_the_entry(fight):
    duel = load_encounter("mirror-2v2")
    first, second = with_settings([duel, fight], {"Leech.power": 1, "max_rounds": 9})
    assert (first.party, first.house_rules.max_rounds) == (duel.party, 9)
    assert second.party[0].spells[0].power == 1


def test_a_number_is_weakened_towards_doing_nothing_and_a_limit_upwards(fight):
    hero = fight.party[0]
    numbers = [
        one for entry in (*hero.spells, *hero.passives) for one in numbers_of(entry, weaker=True)
    ]
    assert {one.key: one.values[-1] for one in numbers} == {
        **{"cost": 13, "power": -10, "accuracy": 5, "on_hit.heal": 0, "uses": 1},
        **{"bonuses.crit": 0, "takes.fire": 100},
    }
    for number in numbers:
        new = number.values[0]
        direct = reread(fight, number.set_in(fight.as_data(), new))
        assert direct != fight
        assert changed(fight, *number.setting(new).split("=")) == direct


def test_a_fix_s_setting_changes_just_what_the_fix_did():
    flow = {"name": "Flow", "triggers": [{"when": "hit", "effects": [{"add": {"Combo": 2}}]}]}
    other = {"name": "Flow", "bonuses": {"power": 1}}
    call = {"name": "Call", "summons": "Goblin"}
    hero = {"use": "Novice Rogue", "spells": [call], "passives": [flow]}
    sides = {"party": [hero], "enemies": [{"use": "Goblin", "passives": [other]}]}
    fight = load_encounter({"ruleset": "tension", **sides})
    [hero] = fight.party
    numbers = [one for it in (*hero.spells, *hero.passives) for one in numbers_of(it, weaker=True)]
    for key in ("triggers.effects.add.Combo", "triggers.uses", "stats.body"):
        [number] = [one for one in numbers if one.key == key]
        new = changed(fight, *number.setting(1).split("="))
        assert new.party == reread(fight, number.set_in(fight.as_data(), 1)).party != fight.party
        assert new.enemies == fight.enemies


def test_ladders_go_outward_in_legal_steps():
    assert ladder(("accuracy",), 20, 5) == [15, 10, 5]
    assert ladder(("cost",), 1, 3) == [2, 3]
    assert ladder(("power",), 4, 4) == []
    long = ladder(("power",), 9999, 0)
    assert (long[-1], len(long) <= 17, long == sorted(set(long), reverse=True)) == (0, True, True)
