"""Whatever is described in words reads back as the same entry."""

from pathlib import Path

import pytest
from meanings import meaning
from random_mechanics import Inventor

from foecraft.rules.encounter import Combatant, Goal
from foecraft.rules.files.library import Entry, Library
from foecraft.rules.files.nesting import parts
from foecraft.rules.loading import load_encounter
from foecraft.rules.registry import RULESETS
from foecraft.rules.tension.abilities import Spell
from foecraft.rules.tension.field import Field
from foecraft.rules.tension.mechanics.traits import Trigger

TENSION = RULESETS["tension"]
CASES = Path(__file__).parents[3] / "cases" / "mechanics"


def check_all(wholes):
    entries = [part for whole in wholes for part, _ in parts(whole) if isinstance(part, Entry)]
    # A combatant's words repeat those of all that it holds, so one in six is enough.
    chosen = [one for one in entries if isinstance(one, Combatant)][::6]
    chosen += (one for one in entries if not isinstance(one, Field | Combatant))
    described = {TENSION.describe(one): one for one in chosen}
    assert len(described) > 30
    for words, entry in described.items():
        (line,) = TENSION.read_words(words, entry.shelves[0])
        assert meaning(line.entry) == meaning(entry), words
        assert all("needs somebody called" in warning for warning in line.warnings)


def test_the_bundled_entries():
    library, kinds = Library("tension"), TENSION.encounter.kinds
    check_all(kind.named(name) for shelf, kind in kinds.items() for name in library.names(shelf))


def test_the_worked_cases():
    check_all(map(load_encounter, sorted(CASES.glob("*.yaml"))))


def test_random_encounters_over_the_whole_language():
    check_all(load_encounter(Inventor(seed).encounter("tension")) for seed in (1, 2))


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (
            Spell(
                name="Leech", power=4, accuracy=90, on_hit={"heal": "50% of damage", "to": "self"}
            ),
            "Leech: power 4, 90% to hit; heals its user for half the damage",
        ),
        (
            Trigger(when="struck", by="melee", effects={"hurt": "1d4", "to": "target"}),
            "when it is struck by melee strikes, the attacker loses 1d4 HP",
        ),
        (
            Goal(condition="Goblin Chief.hp < 50% and round > 6", wins="party"),
            "the party wins if Goblin Chief's HP is below 50% and it is past round 6",
        ),
        ("enemies == 0", "none of the enemies is standing"),
    ],
)
def test_the_words_themselves(entry, words):
    assert TENSION.describe(entry) == words


@pytest.mark.parametrize(
    "condition",
    ["Merchant.down", "not Old King.fled", "party < 2", "every 3 rounds", "Ogre 2.lost_hp >= 30"],
)
def test_a_goal_reads_back(condition):
    goal = Goal(condition=condition, wins="enemies")
    (line,) = TENSION.read_words(TENSION.describe(goal), "goals")
    assert meaning(line.entry) == meaning(goal)
