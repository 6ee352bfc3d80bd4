"""Encounters in the language of home-made mechanics, made from a seed.

They use no bundled content and play no fights, so a seed's encounter stays the same when the
library or the engine changes. `rules/seeds.py` says which seeds are held out.
"""

from typing import Any

from ..encounter import Encounter
from ..errors import InputError, known_word
from ..files.document import Document
from ..loading import read_encounter
from ..registry import RULESETS
from ..seeds import Chance

KINDS = ("mirror", "uneven", "boss", "goal")


def generate_homemade(
    seed: int, kind: str = "mirror", ruleset: str = "tension", *, whole_language: bool = False
) -> Encounter[Any]:
    """An encounter whose sides are of about equal strength, by a rough estimate.

    `mirror` has the same team on both sides, and `uneven` a few against more and weaker ones.
    `boss` is a party against one strong foe and its helpers. In `goal`, the party must hold out,
    win in time, protect somebody or bring down a leader.

    With `whole_language`, Tension's combatants also have weapon skills, dice, saves, reactions
    and extra turns.
    """
    kind = known_word(kind, KINDS, "kind of encounter")
    ruleset = known_word(ruleset, RULESETS, "ruleset")
    generator = RULESETS[ruleset].part(__name__)
    if generator is None:
        raise InputError(f"the ruleset '{ruleset}' has no generator of encounters")
    name = f"Home-made {kind} {seed}"
    chance = Chance(f"home-made {ruleset} {kind} {seed}")
    data = generator.encounter(seed, kind, chance, whole_language)
    return read_encounter(Document({"ruleset": ruleset, "name": name} | data, name), None)
