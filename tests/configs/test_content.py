"""The bundled content is valid, and between them its entries use every rule."""

from collections import defaultdict
from functools import cache

import pytest
from meanings import basic
from pydantic import BaseModel

from foecraft import configs
from foecraft.rules.encounter import Combatant, HouseRules
from foecraft.rules.files.document import read_document
from foecraft.rules.files.library import Entry, Library
from foecraft.rules.files.names import slug
from foecraft.rules.loading import bundled_encounters, load_encounter, open_libraries
from foecraft.rules.recipes import recipes
from foecraft.rules.registry import RULESETS
from foecraft.rules.tactics import NAMING_VERBS, PICKS, PLAIN_VERBS, Tactic
from foecraft.rules.tension import words
from foecraft.rules.tension.abilities import Ability, Weapon
from foecraft.rules.tension.mechanics.bonuses import Bonuses, Modifier
from foecraft.rules.tension.mechanics.effects import Infliction
from foecraft.rules.tension.passives import Defences

SHELVES = [
    (ruleset, shelf)
    for ruleset, encounter in ((name, one.encounter) for name, one in RULESETS.items())
    for shelf in encounter.kinds
    if (configs.FOLDER / ruleset / f"{shelf}.yaml").exists()
]
# A monster's manner, and what a player's sheet keeps between fights.
NOT_RULES = {"persona", "player", "gender", "notes", "shortfall", "concealed"}
NOT_RULES |= {"experience", "skill_experience", "points", "funds"}
CLASSES = ("Fighter", "Marksman", "Magus", "Healer", "Rogue")


@cache
def entries(shelf, ruleset="tension"):
    kind = RULESETS[ruleset].encounter.kinds[shelf]
    return [kind.named(name) for name in Library(ruleset).names(shelf)]


def parts(value):
    if isinstance(value, BaseModel):
        yield value
        value = tuple(vars(value).values())
    if isinstance(value, tuple):
        for part in value:
            yield from parts(part)


@cache
def everything(kind=BaseModel):
    shelved = [entry for ruleset, shelf in SHELVES for entry in entries(shelf, ruleset)]
    duel = load_encounter("duel")
    cooked = [recipe.added_to(duel, "enemies", 0) for recipe in recipes("tension")]
    found = parts((*shelved, *map(load_encounter, bundled_encounters()), *cooked))
    return [part for part in found if isinstance(part, kind)]


@pytest.mark.parametrize(("ruleset", "shelf"), SHELVES)
def test_a_shelf_is_a_valid_library(ruleset, shelf):
    path = configs.FOLDER / ruleset / f"{shelf}.yaml"
    document = read_document(path)
    open_libraries(ruleset, [document])
    assert list(document.data) == ["format", "ruleset", shelf]


@pytest.mark.parametrize("name", bundled_encounters())
def test_an_encounter_is_described_and_reads_back_equal(name):
    encounter = load_encounter(name)
    assert encounter.description
    assert load_encounter(encounter.as_data()).as_data() == encounter.as_data()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_combatant_can_take_the_field(ruleset):
    names = [name for shelf in Combatant.shelves for name in Library(ruleset).names(shelf)]
    assert len(set(map(slug, names))) == len(names)
    for name in names:
        encounter = load_encounter({"ruleset": ruleset, "party": [name], "enemies": [name]})
        assert [member.name for member in encounter.roster()[:2]] == [f"{name} 1", f"{name} 2"]


def test_every_key_is_used():
    used, known = defaultdict(set), defaultdict(set)
    for part in everything():
        if isinstance(part, HouseRules):
            continue
        for key in type(part).model_fields:
            # A key belongs to the class that first declares it.
            owners = [c for c in type(part).__mro__ if key in getattr(c, "model_fields", ())]
            owner = Bonuses if owners[-1] is Modifier and key != "turns" else owners[-1]
            known[owner].add(key)
            used[owner] |= {key} & part.model_fields_set
    unused = {(owner.__name__, key) for owner in known for key in known[owner] - used[owner]}
    assert {Ability, Bonuses, Defences, Entry} <= known.keys()
    assert {(owner, key) for owner, key in unused if key not in NOT_RULES} == set()


def test_every_word_is_used():
    abilities, inflictions = everything(Ability), everything(Infliction)
    assert {ability.aim for ability in abilities} == set(words.TARGETS)
    assert {ability.damage for ability in abilities} == set(words.DAMAGE_TYPES)
    inflicted = {(one.name, degree) for one in inflictions for degree in one.faces}
    assert inflicted >= {(s, degree) for s in words.STATUSES for degree in words.DEGREES[1:]}
    tactics = everything(Tactic)
    assert {tactic.verb for tactic in tactics} == {*PLAIN_VERBS, *NAMING_VERBS}
    assert {tactic.pick[0] for tactic in tactics if tactic.pick} == set(PICKS)


def test_staves_and_wands_are_weakest_and_have_an_ability():
    staves = [weapon for weapon in entries("weapons") if weapon.kind == "staff"]
    assert staves and all(staff.ability or basic(staff, "drain") for staff in staves)
    assert max(staff.power for staff in staves) <= min(
        weapon.power for weapon in entries("weapons") if weapon.kind != "staff"
    )


def test_proficiencies_have_six_levels_that_act_in_a_fight():
    scopes = {"weapons", "spells", "skills", "melee", "ranged"}
    scopes |= {weapon.kind for weapon in everything(Weapon)}
    for proficiency in entries("proficiencies"):
        assert len(proficiency.grants) == 6
        for passive in (grant.passive for grant in proficiency.grants if grant.passive):
            assert passive.bonuses.given() or passive.resists or passive.immune or passive.recovers
            assert set(passive.applies_to) <= scopes


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_picks_real_things_and_can_afford_a_kit(name):
    [picks] = [entry.picks for entry in entries("classes") if entry.name == name]
    kinds = RULESETS["tension"].encounter.kinds
    picked = {shelf: [kinds[shelf].named(pick) for pick in picks[shelf]] for shelf in picks}
    suits = [piece for piece in picked["gear"] if "suit" in piece.tags]
    kit = [min(thing.price for thing in shelf) for shelf in (picked["weapons"], suits)]
    assert sum(kit) + 2 * kinds["items"].named("Potion").price <= 200


@pytest.mark.parametrize("name", CLASSES)
def test_characters_follow_the_level_rules(name):
    characters = [one for one in entries("characters") if one.character_class.name == name]
    assert [one.level for one in characters] == [1, 5, 10, 20]
    for one in characters:
        gains = one.level - 1
        levels = [level for skill in one.proficiencies for level in range(1, skill.level + 1)]
        points = sum((level + 1) // 2 for level in levels) + sum(vars(one.stats).values())
        # Rolls total 52 to 120, and each level adds 6d2 and 5 points.
        assert 52 + 11 * gains <= points <= 120 + 17 * gains
        assert one.load() <= 5 * one.stats.body


def test_twenty_monsters_fight_differently():
    styles = {(str(monster.slots()), monster.tactics) for monster in entries("monsters")}
    assert len(styles) == len(entries("monsters")) >= 20


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_mirror_has_equal_sides(size):
    encounter = load_encounter(f"mirror-{size}v{size}")
    party, enemies = (
        [one.as_data() | {"name": ""} for one in side]
        for side in (encounter.party, encounter.enemies)
    )
    assert party == enemies and len(party) == size
    assert all(3 <= len(one.slots()) <= 5 for one in encounter.party)


def test_the_horde_is_six_against_twelve():
    sides = [member.side for member in load_encounter("horde").roster()]
    assert (sides.count("party"), sides.count("enemies")) == (6, 12)
